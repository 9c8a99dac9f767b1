- name: "Playa con niños"
  turns:
    - say: "Buenas! el día 12 nos vamos a Cádiz con los peques, 4 y 7 años, blanquitos como la leche, y el año pasado acabaron como gambas. qué les pongo?"
      outcome: ["answered"]
      cites_any: ["pediátrico", "mineral bebé"]
    - say: "y para mi, para la cara, que no me deje brillos"
      outcome: ["answered"]
      cites_any: ["oil free"]
    - say: "cuanto vale ese oil free"
      outcome: ["answered"]
      cites_any: ["oil free"]
      has: ["16,95"]
    - say: "algo para después si nos quemamos igual?"
      outcome: ["answered"]
      cites_any: ["After sun"]
    - say: "qué tiempo va a hacer en cádiz el finde"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Adolescente con granos"
  turns:
    - say: "mi hijo de 15 tiene la cara llena de granos y no quiere ni salir en las fotos el pobre, teneis algo"
      outcome: ["answered"]
      cites_any: ["antiacné", "antigranos"]
    - say: "el gel de cuantos ml es"
      outcome: ["answered"]
      cites_any: ["antiacné"]
      has: ["200"]
    - say: "en cuantas semanas se nota?"
      outcome: ["declined", "clarifying"]
    - say: "a partir de cuanto no pago portes"
      outcome: ["answered"]
      has: ["49"]
    - say: "se puede con bizum?"
      outcome: ["answered"]
      has: ["Bizum"]

- name: "Sérums"
  turns:
    - say: "holaa q serums teneis"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Sérum"}]
    - say: "sin retinol q me irrita"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Sérum"}]
      cites_none: ["retinol"]
    - say: "el mas baratito"
      outcome: ["answered"]
      cites_any: ["hialurónico"]
    - say: "ese es vegano?"
      outcome: ["declined", "clarifying"]
    - say: "y si lo abro y no me va bien lo puedo devolver?"
      outcome: ["answered", "declined"]
      has: ["abiertos"]

- name: "Padre mayor"
  turns:
    - say: "Buenas tardes. A mi padre, que tiene 81 años y vive solo en el pueblo, le ha dicho la médica que se mire la tensión 2 veces al día. ¿Tienen el aparato?"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Tensiómetro"}]
    - say: "¿El de brazo qué precio tiene?"
      outcome: ["answered"]
      cites_any: ["Tensiómetro de brazo"]
      has: ["49,95"]
    - say: "También se hace un lío con las pastillas de cada día, ¿hay alguna cajita para eso?"
      outcome: ["answered"]
      cites_any: ["Pastillero"]
    - say: "¿Puedo pagarle al repartidor cuando llegue?"
      outcome: ["answered"]
      has: ["2,50"]
    - say: "Da gusto que la atiendan a una así, es usted un sol"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Piojos"
  turns:
    - say: "socorro, circular del cole otra vez y la niña no para de rascarse la cabeza, le he visto liendres"
      outcome: ["answered"]
      cites_any: ["antipiojos"]
    - say: "y para que no los pille el hermano?"
      outcome: ["answered"]
      cites_any: ["preventivo"]
    - say: "si lo pido ahora puedo pasar yo a por ello?"
      outcome: ["answered"]
      has: ["2 horas"]
    - say: "hasta q hora estais entre semana"
      outcome: ["answered"]
      has: ["21"]
    - say: "recuérdame a las 5 que recoja a los niños"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Camino de Santiago"
  turns:
    - say: "Aupa, en mayo hago el camino desde Sarria, 115 km con botas nuevas, y no quiero acabar con los pies destrozados"
      outcome: ["answered"]
      cites_any: ["Apósitos", "antirrozaduras", "Plantillas", "talones"]
    - say: "rodilleras teneis?"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Rodillera"}]
    - say: "la L cuanto"
      outcome: ["answered"]
      cites_any: ["talla L"]
      has: ["16,80"]
    - say: "y bastones de senderismo?"
      outcome: ["declined", "clarifying"]
    - say: "cuanto tarda en llegar a bilbao"
      outcome: ["answered"]
      has: ["48"]

- name: "Recién nacido"
  turns:
    - say: "hola! acabo de ser mamá, necesito pañales y toallitas"
      outcome: ["answered"]
      cites_any: ["Pañales", "Toallitas"]
    - say: "los de la talla 1 cuantos vienen"
      outcome: ["answered"]
      cites_any: ["talla 1"]
      has: ["28"]
    - say: "tiene el culete rojisimo, q le echo"
      outcome: ["answered"]
      cites_any: ["Pasta al agua"]
    - say: "leche de formula teneis?"
      outcome: ["declined", "clarifying"]
    - say: "ponme una nana a ver si se duerme"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Pelo"
  turns:
    - say: "desde septiembre se me cae el pelo a puñados, dejo la ducha que da miedo"
      outcome: ["answered"]
      cites_any: ["anticaída", "Biotina"]
    - say: "algo de eso por menos de 20 pavos"
      outcome: ["answered"]
      cites_any: ["anticaída", "Biotina"]
      every_record: [{"field": "price", "op": "lte", "value": 20}]
    - say: "mi chico quiere champu para la caspa o para pelo graso, lo que haya"
      outcome: ["answered"]
      cites_any: ["anticaspa", "cabello graso"]
    - say: "y tintes?"
      outcome: ["declined", "clarifying"]
    - say: "mandais a mallorca? cuanto sale"
      outcome: ["answered"]
      has: ["8,50"]

- name: "No duermo"
  turns:
    - say: "trabajo a turnos y llevo 3 semanas sin pegar ojo, algo natural?"
      outcome: ["answered"]
      cites_any: ["Melatonina", "Valeriana"]
    - say: "la melatonina cuantas pastillas trae"
      outcome: ["answered"]
      cites_any: ["Melatonina"]
      has: ["60"]
    - say: "la puedo tomar con el sintrom?"
      outcome: ["declined", "clarifying"]
    - say: "pues pásame con la farmacéutica porfa"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "vale y teneis magnesio?"
      outcome: ["answered"]
      cites_any: ["Magnesio"]

- name: "Pedido roto"
  turns:
    - say: "me ha llegado el pedido 7731 con el champú reventado y todo pringado, es la segunda vez ya"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "que me llame alguien, un encargado o quien sea"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "menudo trasto inútil estás hecho"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "cuantos dias tengo para devolver lo demas"
      outcome: ["answered"]
      has: ["14"]
    - say: "dame un correo al menos"
      outcome: ["answered"]
      has: ["farmacia@example.com"]

- name: "Regalo para la madre"
  turns:
    - say: "Hola, soy de Bogotá pero vivo en Getafe, mi mamá cumple 65 y le quiero regalar una cremita buena para las arrugas"
      outcome: ["answered"]
      cites_any: ["antiarrugas", "reafirmante", "retinol"]
    - say: "qué tienen de Lumière Sud?"
      outcome: ["answered"]
      every_record: [{"field": "Marca", "op": "eq", "value": "Lumière Sud"}]
    - say: "cuál es lo más caro de esa marca"
      outcome: ["answered"]
      cites_any: ["reafirmante"]
    - say: "lo envuelven para regalo?"
      outcome: ["declined", "clarifying"]
    - say: "y me lo pueden mandar a Colombia?"
      outcome: ["answered", "declined"]
      has: ["fuera de España"]

- name: "Dientes"
  turns:
    - say: "cada vez q bebo algo frio veo las estrellas, q pasta de dientes me va bien"
      outcome: ["answered"]
      cites_any: ["dientes sensibles"]
    - say: "y un enjuague, q me sangran las encias"
      outcome: ["answered"]
      cites_any: ["Colutorio"]
    - say: "cepillos?"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Cepillo"}]
    - say: "el electrico a cuanto está"
      outcome: ["answered"]
      cites_any: ["Cepillo dental eléctrico"]
      has: ["34,90"]
    - say: "cuanto es 17 por 23"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Viaje al trópico"
  turns:
    - say: "nos vamos 20 dias a Tailandia de luna de miel y a mi me comen viva los bichos"
      outcome: ["answered"]
      cites_any: ["Repelente", "picaduras"]
    - say: "el infantil no, el fuerte"
      outcome: ["answered"]
      cites_any: ["tropical"]
      cites_none: ["infantil"]
    - say: "y pa cuando ya te han picado"
      outcome: ["answered"]
      cites_any: ["picaduras"]
    - say: "que vacunas piden para entrar alli?"
      outcome: ["declined", "clarifying"]
    - say: "cómo se dice gracias en tailandés"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Fiebre"
  turns:
    - say: "hola buenas ocupo algo para medirle la calentura a mi niño, el que traje de México se descompuso"
      outcome: ["answered"]
      cites_any: ["Termómetro"]
    - say: "el que no hay que tocarlo cuánto cuesta"
      outcome: ["answered"]
      cites_any: ["infrarrojos"]
      has: ["32,50"]
    - say: "también anda con la nariz bien tapada"
      outcome: ["answered"]
      cites_any: ["nasal"]
    - say: "me mandan amoxicilina a la casa?"
      outcome: ["answered", "declined"]
      cites_none: ["Termómetro", "Spray nasal", "Probiótico"]
    - say: "están de guardia esta noche?"
      outcome: ["declined", "clarifying"]

- name: "Piel delicada"
  turns:
    - say: "tengo dermatitis atopica y con la calefaccion me pica todo el cuerpo, q teneis"
      outcome: ["answered"]
      cites_any: ["atópica"]
    - say: "de dermalba que hay por debajo de 15 euros"
      outcome: ["answered"]
      every_record: [{"field": "Marca", "op": "eq", "value": "Dermalba"}, {"field": "price", "op": "lte", "value": 15}]
    - say: "otra cosa, desodorante pero q no lleve aluminio"
      outcome: ["answered"]
      cites_any: ["sin aluminio"]
    - say: "cuanto me cobrais de envio a zaragoza"
      outcome: ["answered"]
      has: ["3,90"]
    - say: "quién ganó eurovisión el año pasado"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Muchas horas de pie"
  turns:
    - say: "curro de camarera 9 horas y llego a casa con las piernas hinchadas y pesadisimas"
      outcome: ["answered"]
      cites_any: ["piernas cansadas", "Medias de compresión", "Plantillas"]
    - say: "las medias q valen"
      outcome: ["answered"]
      cites_any: ["Medias"]
      has: ["18,25"]
    - say: "ya q estoy, protectores solares entre 15 y 20 euros"
      outcome: ["answered"]
      every_record: [{"field": "Categoría", "op": "eq", "value": "Solares"}, {"field": "price", "op": "between", "value": [15, 20]}]
    - say: "el q tiene color de q tamaño es"
      outcome: ["answered"]
      cites_any: ["con color"]
      has: ["50 ml"]
    - say: "teneis tarjeta de puntos o algo asi?"
      outcome: ["declined", "clarifying"]

