title: Guía de averías de la bicicleta
url: https://taller.example/guia
topics: [bicicleta, bici, rueda, freno, cadena, pedal, cambio]

signs:
  ruido:
    says: [ruido, suena, chirría, rechina, chilla, chirrido, cruje, traquetea]
  al_frenar:
    says: [al frenar, cuando freno, frenando, en las frenadas, apretar la maneta, tocar el freno]
  al_pedalear:
    says: [al pedalear, cuando pedaleo, pedaleando, dar pedales, cada pedalada, en las subidas]
  frena_poco:
    says: [frena poco, frena mal, no frena, tarda en parar, frenos flojos, frenos débiles]
  pastillas_finas:
    says: [pastillas finas, pastillas lisas, pastillas delgadas, zapatas lisas, metal contra metal, zapatas comidas]
  roce:
    says: [roza, rozando, roce, rueda frenada, disco torcido, disco doblado]
  oxido:
    says: [óxido, oxidada, cadena reseca, cadena naranja, herrumbre, eslabones duros]
  pesada:
    says: [va pesada, va lenta, cuesta avanzar, se siente dura, rueda mal, se arrastra]
  salta:
    says: [salta, patina, se sale la cadena, da tirones, brinca, se zafa]
  cambia_mal:
    says: [cambia mal, no entran las marchas, cambia sola, tarda en cambiar, cambios duros, marchas imprecisas]
  muchos_km:
    says: [cadena vieja, cadena original, miles de kilómetros, dientes afilados, dientes gastados, años de uso]
  pierde_aire:
    says: [pierde aire, se desinfla, rueda baja, rueda blanda, pierde presión, amanece desinflada]
  clavo:
    says: [clavo, espina, vidrio, cristal, alambre clavado, tachuela]
  lubrica:
    says: [la lubrico, la engraso, pongo aceite, uso lubricante, echo aceite, uso cera]
  no_lubrica:
    says: [no la lubrico, nunca la engraso, no pongo aceite, no tengo lubricante, nunca la lubriqué, sin lubricar]
    advice: Conviene lubricar la cadena cada 200 km y después de rodar con lluvia.
    remedy_tags: [Lubricante]

questions:
  momento: {ask: "¿Cuándo lo notas: al frenar o al pedalear?", options: [al_frenar, al_pedalear]}
  pastillas: {ask: "¿Las pastillas se ven muy finas?", if_yes: pastillas_finas}
  roce: {ask: "Si levantas la rueda y la haces girar, ¿roza el disco?", if_yes: roce}
  oxido: {ask: "¿La cadena se ve reseca u oxidada?", if_yes: oxido}
  salta: {ask: "¿La cadena salta cuando haces fuerza?", if_yes: salta}
  marchas: {ask: "¿Les cuesta entrar a las marchas?", if_yes: cambia_mal}
  uso: {ask: "¿La cadena lleva más de 3000 km?", if_yes: muchos_km}
  aire: {ask: "¿Alguna rueda pierde aire?", if_yes: pierde_aire}
  lubricacion: {ask: "¿Lubricas la cadena con regularidad?", if_yes: lubrica, if_no: no_lubrica}

causes:
  - name: desgaste de las pastillas
    also_called: [pastillas gastadas]
    signs: [pastillas_finas, frena_poco, al_frenar, ruido]
    explanation: Cuando se acaba el material de la pastilla, el soporte toca el disco y la bici tarda más en parar.
    use: Cambia las dos pastillas antes de volver a salir y asiéntalas con varias frenadas suaves.
    prevention: Revísalas cada mes y cámbialas antes de que quede un milímetro de material.
    remedy_tags: [Pastillas]
  - name: un freno descentrado
    also_called: [pinza descentrada, freno desalineado]
    signs: [roce, al_frenar, ruido, pesada]
    explanation: La pinza no está alineada con el disco y una pastilla lo toca en cada vuelta.
    use: Afloja los dos tornillos de la pinza, aprieta la maneta y vuelve a ajustarlos sin soltarla.
    prevention: Comprueba que el eje quede bien asentado cada vez que montes la rueda.
    remedy_tags: []
  - name: falta de lubricación
    also_called: [cadena seca, falta de aceite]
    signs: [oxido, al_pedalear, ruido, pesada]
    confirm: lubricacion
    explanation: Sin lubricante los eslabones rozan entre sí, chirrían y se oxidan.
    use: Limpia y seca la cadena, pon una gota en cada eslabón y retira lo que sobre.
    prevention: Guarda la bici seca y bajo techo.
    remedy_tags: [Lubricante]
  - name: desgaste de la cadena
    also_called: [cadena estirada, cadena gastada]
    signs: [salta, muchos_km, al_pedalear]
    confirm: uso
    explanation: Con el uso la cadena se alarga y deja de encajar en los dientes.
    use: Cámbiala por una de las mismas velocidades. Si sigue saltando, revisa los piñones.
    prevention: Mide el desgaste cada 500 km.
    remedy_tags: [Cadena]
  - name: un cambio desajustado
    also_called: [desviador desajustado, cambio desregulado]
    signs: [cambia_mal, salta, al_pedalear, ruido]
    explanation: El cable ha perdido tensión y deja la cadena entre dos piñones.
    use: Gira el tensor de cuarto en cuarto de vuelta hasta que las marchas entren bien. Si el cable está deshilachado, cámbialo.
    prevention: No apoyes la bici sobre el lado del cambio.
    remedy_tags: [CableCambio]
  - name: un pinchazo
    also_called: [pinchadura, ponchadura, cámara pinchada]
    signs: [pierde_aire, clavo, pesada]
    explanation: Algo ha perforado la cámara y el aire se escapa.
    use: Saca lo que haya quedado en la cubierta y pon un parche o una cámara nueva.
    prevention: Revisa la presión una vez por semana.
    remedy_tags: [Pinchazo]

tags:
  Pastillas: un recambio para frenos de disco
  Lubricante: para que la cadena gire suave y no se oxide
  Cadena: un recambio para una cadena gastada
  CableCambio: para que las marchas vuelvan a entrar con precisión
  Pinchazo: para reparar una rueda pinchada
  Herramienta: una herramienta para el mantenimiento en casa
  Limpieza: para quitar grasa y suciedad
  Lluvia: resistente al agua y al barro
