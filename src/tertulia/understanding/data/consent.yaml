# Answers to an offer, as phrases with no accents. A message is an answer only if it is made wholly of these, so
# "sale" is a yes and "cuánto sale" is not.
sure: >
  si, sii, sip, sipi, sep, see, zi, yes, claro que si, obvio que si, por supuesto, desde luego, como no, obvio,
  dale, y dale, dalee, asi es, de una, metele, mandale, hagale, hagamosle, orale, andale, simon, arre, va que va, sale y vale, adelante,
  hacelo, hazlo, hagalo, por favor, si quiero, si lo quiero, si me interesa, confirmo, confirmado, acepto, afirmativo
# A yes on its own, and a mere "I see" with a word of `musing`.
plain: >
  ok, okk, okey, okay, oka, oki, okis, bueno, vale, va, sale, venga, listo, ya, claro, de acuerdo, me parece bien,
  me parece perfecto, me parece genial, trato hecho, hecho
# Enough to be shown something, and not enough to ask anything of staff.
faint: >
  y si, y bueno, bien, va bien, sale bien, muy bien, esta bien, ta bien, ta, perfecto, genial, joya, barbaro, buenisimo, excelente, chevere, bacan, super, me parece,
  me interesa, me gustaria, estaria bien, estaria bueno, por que no, creo que si, 👍, 👌, ✅
# A yes to being shown something, and to nothing else.
shows: >
  a ver, ver, veamos, quiero ver, quiero verlos, quiero verlas, muestrame, mostrame, muestreme, muestra, mostra, muestramelos,
  muestramelas, mostramelos, mostramelas, enseñame, enseñamelos, enseñamelas, pasame, pasamelo, pasamelos, decime, dime
refuses: >
  no, noo, nop, nope, nah, na, nel, nones, paso, deja, dejalo, deja asi, dejalo asi, para nada, ni ahi, mejor no, ahora no, por ahora no,
  todavia no, aun no, de momento no, claro que no, obvio que no, por supuesto que no, creo que no, parece que no, va a ser que no,
  no quiero, no hace falta, no es necesario, no te preocupes, asi esta bien, esta bien asi, asi nomas, ya lo tengo, ya la tengo, ya tengo, 👎, ❌
postpones: >
  lo voy a pensar, lo pienso, me lo pienso, me lo voy a pensar, lo tengo que pensar, dejame pensarlo, dejame pensar, dejame ver,
  lo consulto, lo voy a consultar, te aviso, les aviso, te digo, te confirmo, despues veo, ya veremos, despues, luego,
  mañana, ahorita, mas tarde, mas adelante, otro dia, no se, tal vez, quizas, capaz, puede ser, 🤔
musing: ah, aah, ahh, ha, oh, m, mm, mmm, hm, hmm, eh, aja
thanks: gracias, muchas gracias, mil gracias, te agradezco
# With "dale" they change nothing, but "sale para mañana" is a question.
plans: >
  para mañana, para hoy, paso mañana, paso hoy, paso a la tarde, paso mas tarde, mañana paso, hoy paso, voy mañana,
  a buscarlo, a retirarlo, a recogerlo, por el, lo paso a buscar, lo busco, lo retiro, lo recojo
# They change nothing.
padding: >
  pues, ps, po, pe, nomas, no mas, entonces, mejor, che, wey, guey, parce, tio, tia, amigo, amiga, bro, capo, genio, señor,
  señora, jaja, jeje, si no es molestia, si se puede, si puedes, si podes
