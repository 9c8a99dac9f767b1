# Answers to "¿Querés que te lo reserve?", as people type them in several countries. Model-written.
accept: [
  si, sí, Sí., SI, siii, sii, sip, sipi, sisi, si si, sí sí sí, see, zi, "sí, por favor", si porfa, si xfa, si plis,
  "sí, gracias", si muchas gracias, si claro, claro, claro que sí, claro q si, "sí, claro que sí", por supuesto, desde luego,
  obvio, obvio que sí, dale, daleee, dale dale, dale si, "dale, porfa", dale che, bueno dale, ah dale, y dale, dale nomás,
  de una, "de una, parce", metele, mandale, ok, okey, oki, okis, okay, ok dale, bueno, weno, bueno si, bueno ya,
  vale, "vale, venga", venga, venga va, pues sí, pues vale, sí tío, va, va que va, sale, sale y vale, órale, órale pues, ándale,
  simón, simon wey, arre, sale pues, hágale, hagale pues, de una pues, listo, listo dale, sí señor, ya, ya po, sipo, ya pues, ya dale,
  de acuerdo, por favor, porfa, me parece bien, "sí, me parece perfecto", sí quiero, "si, hacelo", hazlo, adelante,
  "perfecto, dale", genial si, "si, si no es molestia", "dale, paso mañana a buscarlo", "sí, mejor", si 👍, "sí!!!", cómo no,
  así es, ps si, ya pe, va pues, sale vale, "chévere, sí",
]
do_not_accept: [
  cuanto sale, cuanto vale, y cuanto sale, cuando sale, a cuanto sale, sale caro, sale mucho, vale la pena, que vale, vale mucho,
  claro que no, claro q no, obvio que no, por supuesto que no, pues no, bueno no, ya no, si no, "sí, no", va a ser que no,
  "ok, lo voy a pensar", "bueno, lo pienso", "dale, lo pienso", "vale, me lo pienso", ok lo consulto, "listo, te aviso",
  bueno despues veo, "si, despues te digo", ok luego, dale mañana te confirmo, "va, déjame ver", ya veremos, "sale, ahorita te digo",
  ya lo tengo, ya tengo, ya veo, ya sé, ya compré, ya fue, ya vengo, ya vuelvo, ya está, ya lo vi, ya me voy, ya entendí,
  para que va, como va, que va, donde va, va bien, va con agua, ver, a ver, vamos a ver, quiero ver, una pregunta, una duda, una más,
  parece caro, me parece mucho, parece que no, bien caro, está bien así, así está bien, es bueno, que bueno, bueno es, muy bueno,
  "si?", "¿sí?", "vale?", "ok?", si pudiera, si tuviera plata, si baja, si me alcanza, si sirve, si es bueno, si pero no, "sí, pero después",
  "sí, pero cuánto sale", ok pero espera, dale espera, ok gracias, "bueno, gracias", listo gracias, vale gracias chao, bueno chau,
  ah ok, ah bueno, ah ya, mmm bueno, ok entiendo, claro entiendo, claro es caro, no, nop, nel, no gracias, mejor no, ahora no, paso,
  no sé, tal vez, puede ser, capaz, por favor no, por favor espera, de acuerdo con qué, muéstrame, si 👎, ok 🤔,
  no sé si lo quiero, capaz me lo llevo, tal vez lo compro, después te digo si me lo llevo, "si me lo llevo, ¿hay envío?",
  sale para mañana, va para hoy, ok y, y si, ok lo busco, mi amigo lo compro, reservalo si es orgánico, reservámelo no, son 2500,
  si me gusta lo compro, en otro lado lo compro, "¿se puede reservar?", todavía no me lo reserves, "¿qué pasa si me lo reservás?",
]
