- name: Customer 1
  turns:
  - say: fotos d estrellas como
    cites_any: [Cómo fotografiar la Vía Láctea]
  - say: q iso
    outcome: answered
    cites_any: [Cómo fotografiar la Vía Láctea]
    has: ['3200']
  - say: y cuantos segundos
    outcome: answered
    cites_any: [Cómo fotografiar la Vía Láctea]
    has: ['20']
  - say: mejor epoca?
    outcome: answered
    cites_any: [Cómo fotografiar la Vía Láctea]
    has: [mayo, septiembre]
  - say: genial graciaas
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: q camara pa empezar
    outcome: answered
    cites_any: [Tu primera cámara sin arruinarte]
    has: [a6000]
  - say: cuanto sale
    outcome: answered
    cites_any: [Tu primera cámara sin arruinarte]
    has: ['320']
  - say: la bateria aguanta?
    outcome: answered
    cites_any: [Tu primera cámara sin arruinarte]
    has: ['300']
  - say: y tripode cual
    outcome: answered
    cites_any: [El trípode que llevo de viaje]
    has: [Sirui]
  - say: pesa mucho?
    outcome: answered
    cites_any: [El trípode que llevo de viaje]
    has: ['900']
- name: Customer 3
  turns:
  - say: ey buenas
    outcome: [social]
    cites_count: 0
  - say: revelar carretes en casa
    cites_any: [Revelar blanco y negro en casa]
  - say: a q temperatura
    outcome: answered
    cites_any: [Revelar blanco y negro en casa]
    has: ['20']
  - say: el fijador donde lo tiro
    outcome: answered
    cites_any: [Revelar blanco y negro en casa]
    has: [punto limpio]
  - say: algo de drones?
    outcome: [declined, clarifying]
    cites_count: 0
- name: Customer 4
  turns:
  - say: tengo manchas en el sensor
    cites_any: [Limpiar el sensor sin miedo]
  - say: aire comprimido vale?
    outcome: answered
    cites_any: [Limpiar el sensor sin miedo]
    has: [nunca]
  - say: q cobran x limpiarlo
    outcome: answered
    cites_any: [Limpiar el sensor sin miedo]
    has: ['45']
  - say: programa gratis pa editar
    outcome: answered
    cites_any: [RAW o JPEG]
    has: [Darktable]
  - say: y q nube usas
    outcome: answered
    cites_any: [Copias de seguridad para no llorar]
    has: [Backblaze]
- name: Customer 5
  turns:
  - say: algo sobre pajaros
    cites_any: [Grullas en Gallocanta]
  - say: q mes ir
    outcome: answered
    cites_any: [Grullas en Gallocanta]
    has: [febrero]
  - say: el hide cuanto
    outcome: answered
    cites_any: [Grullas en Gallocanta]
    has: ['35']
  - {say: 'hotel x ahi cerca?', outcome: answered}
  - say: lente pa retratos cual
    outcome: answered
    cites_any: [Retratos con luz de ventana]
    has: ['85']
- name: Customer 6
  turns:
  - say: agua efecto seda
    cites_any: [Efecto seda en cascadas]
  - say: q filtro
    outcome: answered
    cites_any: [Efecto seda en cascadas]
    has: [ND]
  - say: foto callejera tenes algo
    cites_any: [Fotografía callejera en el Rastro]
  - say: a q hora conviene ir
    outcome: answered
    cites_any: [Fotografía callejera en el Rastro]
    has: ['9']
  - {say: cuanto cobras x una boda, outcome: answered}
- name: Nothing to look up 1
  turns:
  - {say: te ganaste el cielo, intent: feedback, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: 'no esperaba tanto de un chat, bravo', intent: feedback, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: mueve la reunion con Andres al lunes, intent: off-topic, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: para eso no preguntaba, intent: feedback, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: ni cerca, intent: feedback, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: cual es tu color favorito, intent: chitchat, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: eres lo maximo, intent: feedback, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: quede mas que conforme, intent: feedback, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: baja las luces al treinta por ciento, intent: off-topic, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: agrega huevos a la lista del super, intent: off-topic, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: 'quiero sushi a domicilio, abre rappi', intent: off-topic, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: vacia la carpeta de spam, intent: off-topic, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: eres de perros o de gatos, intent: chitchat, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: odio los lunes, intent: chitchat, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: te botaste con esa explicacion, intent: feedback, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: redacta un email para pedir vacaciones, intent: off-topic, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: 'que paciencia me tuviste, un sol', intent: feedback, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: manda al robot a aspirar el salon, intent: off-topic, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: ando nerviosa y no se por que, intent: chitchat, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: te gusta el futbol, intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: 'tienes novia?', intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: casate conmigo jaja, intent: chitchat, cites_count: 0}
- name: Nothing to look up 23
  turns:
  - {say: dime algo bonito, intent: chitchat, cites_count: 0}
