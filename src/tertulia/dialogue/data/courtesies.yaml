# Patterns are matched against text with no accents. Those under `openings` and `closings` are cut from a message
# before it is searched, under the name of what they show.
openings:
  greeting: |-
    hola+|ola+(?! del? )|buen(?:[oa]s)? (?:dias?|tardes?|noches?)|(?:muy )?buenas(?= *(?:$|[,.!¿]|que|como|tien|ten|hay|busco|quiero|queria|estoy|necesito|me |una? ))|saludos|hey|ey|hello|que onda|quiubo|que mas(?=,)
    |que tal(?= *(?:$|[,.!?]))|como (?:estas|esta|estan|andas|va|te va|le va)(?= *(?:$|[,.!?]))
  thanks: |-
    (?:muchas |muchisimas |mil )?gracias(?: por (?:\w+ ){0,3}\w+(?= *(?:$|[,.!])))?|te agradezco|se agradece
    |(?:genial|perfecto|excelente|buenisimo|joya|barbaro|estupendo|de diez|bacan|chevere|super|listo|entendido)(?= *(?:$|[,.!]|y |gracias|muchas|mil ))
  new_subject: |-
    (?:y )?(?:una )?otra (?:cosa|pregunta|consulta|duda)|cambiando de tema|por cierto|aparte(?=[,:])|por otro lado
  filler: |-
    oye|oiga|oigan|che|mira|mire|disculpa|disculpe|disculpen|perdona|perdone|por favor|a ver|bueno|bue|pues|ok|okey|oka|vale(?=,)|ah|aja|eh|mm*|uy|uf|uh
    |jo|jolin|ostras|vaya|sorry|chin|chale|hijole|pucha|ups|ay|ya po|parce|wey|guey|amig[oa]|bro|jaja\w*|jeje\w*|entonces|(?:tengo |te hago |les hago )?una (?:pregunta|consulta|duda)|consulta(?=[,:])
  asking: |-
    (?:me )?(?:puedes|podes|podrias|podria|puede|pueden|sabrias) (?:decir|explicar|contar|indicar)(?:me)?(?: si)?
    |(?:me gustaria|quisiera|quiero|queria|necesito) (?:saber|preguntar|consultar)(?: si)?
    |(?:alguien )?(?:sabes|sabe|sabeis)(?: si)?(?= (?:que|cual|como|cuando|donde|cuant|quien|por que|en |de |a |hay))
    |dime|decime|digame|explicame|cuentame|contame
closings:
  thanks: '(?:muchas |mil )?gracias(?: de antemano)?|desde ya'
  filler: por favor|saludos|un saludo|jaja\w*|jeje\w*|alguna idea|che|wey|parce|cachai|po
