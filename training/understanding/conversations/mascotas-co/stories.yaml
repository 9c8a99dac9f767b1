- name: "Cachorra adoptada"
  turns:
    - say: "Buenas tardes veci, imaginese que hace 15 dias adoptamos una perrita en Soacha, tiene 4 meses y no se ni que darle de comer, que me recomienda"
      outcome: "answered"
      cites_any: ["Canelo Cachorros"]
      cites_none: ["Michú"]
    - say: "el de 8 kilos a como sale"
      outcome: "answered"
      cites_any: ["Cachorros Pollo - 8 kg"]
      has: ["119900"]
    - say: "ah y se me hace chichi por todo el apto, hay algo pa eso?"
      outcome: "answered"
      cites_any: ["Tapetes Absorbentes"]
    - say: "les puedo pagar por nequi?"
      outcome: "answered"
      has: ["Nequi"]
    - say: "ay mil gracias, muy queridos, Dios les pague"
      outcome: "social"
      cites_count: 0

- name: "Arena"
  turns:
    - say: "quiubo pues, como amanecio?"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "necesito arena pa mis 3 gatos pero que no sea la de lavanda que me da dolor de cabeza"
      outcome: "answered"
      cites_any: ["Sin Aroma", "Arena de Maíz"]
      cites_none: ["Lavanda"]
    - say: "cual es la mas baratica"
      outcome: "answered"
      cites_any: ["Sin Aroma - 4.5 kg"]
    - say: "y hay alguna que se pueda botar por el inodoro?"
      outcome: "answered"
      cites_any: ["Arena de Maíz"]
    - say: "cuanto me cobran por mandarla a Pereira"
      outcome: "answered"
      has: ["15900"]

- name: "Perro mayor"
  turns:
    - say: "mi labrador ya tiene 11 años y le cuesta pararse, duerme en el piso frio y me da un pesar... que tienen pa que descanse mejor"
      outcome: "answered"
      cites_any: ["Cama Ortopédica", "Cama Acolchada"]
    - say: "la ortopedica en L q vale"
      outcome: "answered"
      cites_any: ["Ortopédica - Talla L"]
      has: ["249000"]
    - say: "y comidita pa viejitos?"
      outcome: "answered"
      cites_any: ["Andino Senior"]
    - say: "con todo eso el domicilio ya me sale gratis o desde cuanto es"
      outcome: "answered"
      has: ["160000"]
    - say: "ponme una alarma a las 5 y media"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Pulgas"
  turns:
    - say: "ola tienen algo pa las pulgas? el perro se rasca desde q volvimos de la finca en Melgar"
      outcome: "answered"
      cites_any: ["Antipulgas Perros"]
    - say: "pipeta mejor, pesa 18 kilos"
      outcome: "answered"
      cites_any: ["10 a 25 kg"]
    - say: "y pal gato?"
      outcome: "answered"
      cites_any: ["Antipulgas Gatos"]
    - say: "tambien toca purgarlos, que hay"
      outcome: "answered"
      cites_any: ["Desparasitante"]
    - say: "uds ponen la vacuna de la rabia?"
      outcome: ["declined", "clarifying"]

- name: "Viaje"
  turns:
    - say: "Hola! me mudo a Madrid el 20 de marzo con mi gata de 4 kilos y quiero llevarla conmigo arriba en el avion, en que la llevo"
      outcome: "answered"
      cites_any: ["Maletín Flexible"]
    - say: "cuanto cuesta ese"
      outcome: "answered"
      cites_any: ["Maletín Flexible"]
      has: ["129000"]
    - say: "algo para que no vaya tan nerviosa?"
      outcome: "answered"
      cites_any: ["Gotas Calmantes"]
    - say: "que papeles me pide el ICA para sacarla?"
      outcome: ["declined", "clarifying"]
    - say: "como va a estar el clima mañana en bogota"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Juguetes"
  turns:
    - say: "parce tengo un pitbull que vuelve nada cualquier juguete en 5 minutos, algo que aguante"
      outcome: "answered"
      cites_any: ["Mordedor"]
    - say: "y pa que no se aburra cuando me voy a camellar"
      outcome: "answered"
      cites_any: ["Pelota Dispensadora", "Mordedor", "Lazo"]
    - say: "ahora juguetes de gato, de menos de 20 lucas"
      outcome: "answered"
      every_record: [{"field": "title", "op": "contains", "value": ["Varita", "Ratón"]}, {"field": "price", "op": "lte", "value": 20000}]
    - say: "el de las plumas cuanto es"
      outcome: "answered"
      cites_any: ["Varita"]
      has: ["12900"]
    - say: "jajaja usted si es una chimba de robot"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Reclamo"
  turns:
    - say: "Llevo 6 dias esperando el pedido 48213 y nadie responde, que falta de respeto"
      cites_count: 0
    - say: "paseme con una persona por favor"
      cites_count: 0
    - say: "y si cuando llegue ya no lo quiero cuantos dias tengo pa cambiarlo"
      outcome: "answered"
      has: ["15 días"]
    - say: "el domingo abren? para ir yo misma"
      outcome: "answered"
      has: ["domingos"]
    - say: "tienen parqueadero?"
      outcome: ["declined", "clarifying"]

- name: "Gato de apartamento"
  turns:
    - say: "mi gato me tiene el sofa vuelto flecos y lo compre hace 2 meses en 3 millones, auxilio"
      outcome: "answered"
      cites_any: ["Rascador"]
    - say: "el de carton no, el otro que tan alto es"
      outcome: "answered"
      cites_any: ["Rascador Torre"]
      has: ["120"]
    - say: "otra cosa, casi no toma agua"
      outcome: "answered"
      cites_any: ["Fuente de Agua", "Sobre Michú"]
    - say: "la fuente si se daña tiene garantia?"
      outcome: "answered"
      has: ["6 meses"]
    - say: "listo sumerce, me sirvio resto, gracias"
      outcome: "social"
      cites_count: 0

- name: "Marcas"
  turns:
    - say: "que manejan de la marca vitalpet"
      outcome: "answered"
      every_record: [{"field": "Marcas", "op": "eq", "value": "Vitalpet"}]
    - say: "solo lo de gato"
      outcome: "answered"
      every_record: [{"field": "title", "op": "contains", "value": ["Urinary"]}]
    - say: "el grande cuanto"
      outcome: "answered"
      cites_any: ["Urinary - 4 kg"]
      has: ["219000"]
    - say: "y royal canin tienen?"
      outcome: ["declined", "clarifying"]
    - say: "cuanto quedo millonarios anoche"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Alergia"
  turns:
    - say: "Buenas, la veterinaria me dijo que mi bulldog es alergico al pollo, ya llevo 3 cuidos distintos y nada. cual le sirve?"
      outcome: "answered"
      cites_any: ["Piel Sensible Salmón"]
    - say: "uy y uno que no pase de 100 mil de ese mismo?"
      outcome: "answered"
      cites_any: ["Salmón - 2 kg"]
      every_record: [{"field": "price", "op": "lte", "value": 100000}]
    - say: "tienen shampu pa la piel irritada? y reciben daviplata?"
      outcome: "answered"
      cites_any: ["Champú de Avena"]
    - say: "si abro el bulto y no le gusta lo puedo devolver"
      outcome: "answered"
      has: ["abiertos"]
    - say: "en que fecha se vence el lote que tienen"
      outcome: ["declined", "clarifying"]

- name: "Paseo"
  turns:
    - say: "epa buenas, mi perro me lleva arrastrada cada vez que lo saco, casi me tumba chamo"
      outcome: "answered"
      cites_any: ["Arnés Antitirones"]
    - say: "en talla M"
      outcome: "answered"
      cites_any: ["Antitirones - Talla M"]
    - say: "y algo pa que no se moje con estos aguaceros"
      outcome: "answered"
      cites_any: ["Impermeable"]
    - say: "si estoy en bogota y pido ahorita cuando me llega"
      outcome: "answered"
      has: ["mismo día"]
    - say: "pon musica de carlos vives"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Otros animales"
  turns:
    - say: "tienen cosas pa conejos o pa hamster? son de mis sobrinos"
      outcome: "answered"
      cites_any: ["Heno", "Jaula para Hámster"]
    - say: "la jaula trae bebedero?"
      outcome: "answered"
      cites_any: ["Jaula"]
      has: ["bebedero"]
    - say: "y comida pa los periquitos de mi abuela"
      outcome: "answered"
      cites_any: ["Semillas para Pericos"]
    - say: "venden terrarios para iguana?"
      outcome: ["declined", "clarifying"]
    - say: "ayudame con la tarea, cuanto es 348 por 12"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Camas y presupuesto"
  turns:
    - say: "busco cama pa perro, tengo maximo 150 mil"
      outcome: "answered"
      every_record: [{"field": "price", "op": "lte", "value": 150000}, {"field": "Categorías", "op": "contains", "value": "Camas"}]
    - say: "bueno olvide el presupuesto, cual es la cama mas cara"
      outcome: "answered"
      cites_any: ["Ortopédica - Talla L"]
    - say: "pensandolo bien vivimos en Barranquilla a 35 grados, algo pa que no se ase del calor"
      outcome: "answered"
      cites_any: ["Tapete Refrescante"]
    - say: "aca puedo pagar cuando me llegue?"
      outcome: "answered"
      has: ["Bogotá"]
    - say: "y cuanto se demora"
      outcome: "answered"
      has: ["5 días"]

- name: "Gata operada"
  turns:
    - say: "a mi gata la operaron pa que no tenga crias y se esta poniendo como una bolita, que concentrado le doy"
      outcome: "answered"
      cites_any: ["Esterilizados"]
    - say: "el de 3 kilos porfa"
      outcome: "answered"
      cites_any: ["Esterilizados - 3 kg"]
    - say: "tambien vomita pelos a cada rato"
      outcome: "answered"
      cites_any: ["Pasta de Malta", "Cepillo Deslanador"]
    - say: "hacen peluqueria a domicilio?"
      outcome: ["declined", "clarifying"]
    - say: "uff que aparato tan lento, no sirve pa nada"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Diciembre"
  turns:
    - say: "ya viene diciembre y mi perrita se mete debajo de la cama temblando con los voladores, que le puedo dar"
      outcome: "answered"
      cites_any: ["Gotas Calmantes"]
    - say: "q precio tienen"
      outcome: "answered"
      cites_any: ["Gotas Calmantes"]
      has: ["36000"]
    - say: "y le huele la jeta horrible jaja"
      outcome: "answered"
      cites_any: ["Kit Dental", "Barritas Dentales"]
    - say: "las barritas cuanto valen"
      outcome: "answered"
      cites_any: ["Barritas Dentales"]
      has: ["14900"]
    - say: "de una, muchas gracias por la paciencia, feliz tarde"
      outcome: "social"
      cites_count: 0

- name: "Fundación"
  turns:
    - say: "Buen dia, tengo una fundacion con 40 perros en Chia, necesito concentrado Canelo de adulto"
      outcome: "answered"
      cites_any: ["Canelo Adultos"]
    - say: "el bulto mas grande que tenga"
      outcome: "answered"
      cites_any: ["Adultos Carne - 22 kg"]
    - say: "hay descuento al por mayor para fundaciones?"
      outcome: ["declined", "clarifying"]
    - say: "puedo pasar yo a recogerlo? donde quedan"
      outcome: "answered"
      has: ["Cedritos"]
    - say: "prefiero cuadrarlo con un asesor, me comunica?"
      cites_count: 0
- name: Nothing to look up 1
  turns:
  - {say: sabes bailar, intent: chitchat, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: no va por ahi, intent: feedback, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: eres mas tonto que una piedra, intent: chitchat, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: deja de repetir, intent: feedback, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: 'estoy feliz, aprobe', intent: chitchat, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: que haces cuando nadie te escribe, intent: chitchat, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: leeme lo que apunte ayer en notas, intent: off-topic, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: mas brillo en el comedor, intent: off-topic, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: 'mi horoscopo, soy tauro', intent: off-topic, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: sube el volumen, intent: off-topic, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: dios te lo pague mijo, intent: feedback, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: activa el modo no molestar, intent: off-topic, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: dile al taxista que ya bajo, intent: off-topic, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: siete por ocho, intent: off-topic, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: reservame un remis para las 5 de la mañana, intent: off-topic, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: repite mi ultimo pedido de pedidosya, intent: off-topic, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: justo lo que necesitaba saber, intent: feedback, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: me siento sola esta noche, intent: chitchat, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: que pesado eres, intent: chitchat, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: 'eres feliz?', intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: te pagan por esto, intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: 'nunca te cansas?', intent: chitchat, cites_count: 0}
