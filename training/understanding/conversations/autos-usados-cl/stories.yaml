- name: First car
  turns:
  - say: "Hola! mi hija entró a la U en Curicó y son como 60 km todos los días, ando buscando un hatchback pa ella, ojalá no más de 7 palos"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Hatchback
    - field: price
      op: lte
      value: 7000000
  - say: "del 2018 pa arriba si po, no quiero cachos"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Hatchback
    - field: price
      op: lte
      value: 7000000
    - field: Año
      op: gte
      value: 2018
  - say: "el negro cuantos kilometros tiene?"
    outcome: answered
    cites_any:
    - Grand i10 1.2 2019
    has:
    - '62000'
  - say: "y si lo saco a credito cuanto hay que poner de pie?"
    outcome: answered
    has:
    - '20'
  - say: "ya bacán, se pasó, lo converso con la jefa y le aviso. Gracias!!"
    outcome: social
    cites_count: 0
- name: Farm pickup
  turns:
  - say: "Buenas tardes, tengo una parcela de 12 hectáreas en San Clemente y en invierno quedo pegado en el barro, necesito una camioneta 4x4"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Camioneta
    - field: Tracción
      op: eq
      value: 4x4
  - say: "roja no eso si, que esas son todas ex mineras"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Camioneta
    - field: Tracción
      op: eq
      value: 4x4
    - field: Color
      op: ne
      value: Rojo
  - say: "cual es la menos carreteada, la de menos kilometraje"
    outcome: answered
    cites_any:
    - Hilux 2.4 DX 2023
  - say: "chuta y la mas barata de las que no son rojas?"
    outcome: answered
    cites_any:
    - Katana 2019
    has:
    - '16490000'
  - say: "tengo una Nissan Terrano 2014, me la reciben en parte de pago?"
    outcome: answered
    has:
    - '2013'
- name: Growing family
  turns:
  - say: "hola, vienen mellizos y ya tenemos 3 cabros chicos, en el Yaris no cabemos ni a palos. tienen algo pa 7 personas?"
    outcome: answered
    cites_any:
    - X-Trail
    cites_none:
    - Yaris
  - say: "la plateada en cuanto la tienen"
    outcome: answered
    cites_any:
    - X-Trail 2.5 2019
    has:
    - '15490000'
  - say: "esa ha tenido algun choque?"
    outcome:
    - declined
    - clarifying
  - say: "con cuanta plata me la guardan mientras me pagan el bono?"
    outcome: answered
    has:
    - '200000'
  - say: "y el sabado hasta que hora atienden pa ir con la familia"
    outcome: answered
    has:
    - '14'
- name: Bad knee
  turns:
  - say: "Estimados, me operaron la rodilla izquierda en marzo y ya no puedo con el embrague. Busco un SUV que pase los cambios solo"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: SUV
    - field: Transmisión
      op: eq
      value: Automática
  - say: "Hyundai o Kia de preferencia, que siempre me han salido buenos"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: SUV
    - field: Transmisión
      op: eq
      value: Automática
    - field: Marca
      op: eq
      value:
      - Hyundai
      - Kia
  - say: "y que no pase de 15 millones"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: SUV
    - field: Transmisión
      op: eq
      value: Automática
    - field: Marca
      op: eq
      value:
      - Hyundai
      - Kia
    - field: price
      op: lte
      value: 15000000
  - say: "el petrolero de esos dos cuál es?"
    outcome: answered
    cites_any:
    - Sportage 2.0 CRDi 2019
  - say: "si me falla el motor al mes ustedes responden? por cuánto tiempo?"
    outcome: answered
    has:
    - '6'
- name: Venezuelan driver
  turns:
  - say: "Epa buenas, soy venezolano, tengo 4 años en Chile y quiero ponerme a hacer Uber, necesito un carro sedán del 2020 en adelante"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Sedán
    - field: Año
      op: gte
      value: 2020
  - say: "con menos de 50 mil km pana"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Sedán
    - field: Año
      op: gte
      value: 2020
    - field: Kilometraje
      op: lt
      value: 50000
  - say: "y de esos hay alguno hibrido? la gasolina esta carisima"
    outcome: answered
    every_record:
    - field: Combustible
      op: eq
      value: Híbrido
    - field: Kilometraje
      op: lt
      value: 50000
  - say: "que papeles me piden pa darme el credito?"
    outcome: answered
    has:
    - liquidaciones
  - say: "y la tasa de interes mensual de cuanto es"
    outcome:
    - declined
    - clarifying
- name: Complaint
  turns:
  - say: "oiga les compré un Sail hace 3 semanas y todavia no me llega el padrón, llamo y nadie contesta, son unos chantas"
    cites_count: 0
  - say: "quiero hablar con el jefe de local altiro"
    cites_count: 0
  - say: "y cuanto se supone que cuesta el tramite de la transferencia? pa ver si me cobraron de mas"
    outcome: answered
    has:
    - '135000'
  - say: "mi cuñado igual anda preguntando si venden motos"
    outcome:
    - declined
    - clarifying
  - say: "ya filo, gracias igual por responder a esta hora"
    outcome: social
    cites_count: 0
- name: Bakery van
  turns:
  - say: "wena, tengo una amasanderia y reparto a 15 almacenes en el auto de mi señora, ya me quiere echar jaja. algun furgon?"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Furgón
  - say: "tengo entre 9 y 12 millones"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Furgón
    - field: price
      op: between
      value:
      - 9000000
      - 12000000
  - say: "el gris cuanto aguanta de carga"
    outcome: answered
    cites_any:
    - Berlingo 1.6 HDi 2020
    has:
    - '800'
  - say: "sabi que mejor muestrame camionetas por esa misma plata"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Camioneta
    - field: price
      op: between
      value:
      - 9000000
      - 12000000
  - say: "se puede ir a probarla? que tengo que llevar"
    outcome: answered
    has:
    - licencia
- name: Toyota loyalist
  turns:
  - say: "Buen día, mi papá tuvo un Toyota 25 años y nunca lo dejó botado, así que quiero ver lo que tengan de esa marca nomás"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Toyota
  - say: "camionetas no, que vivo en depto y no me cabe"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Toyota
    - field: Carrocería
      op: ne
      value: Camioneta
  - say: "cuál sería el más nuevito de esos?"
    outcome: answered
    cites_any:
    - Híbrido 2023
  - say: "y ese cuánto rinde por litro? hay que enchufarlo?"
    outcome: answered
    has:
    - '24'
  - say: "me lo podrían mandar en camión a Coyhaique? cuánto saldría"
    outcome:
    - declined
    - clarifying
- name: Skier from Mendoza
  turns:
  - say: "Hola che, soy mendocino, me vine a laburar a Talca y subo a esquiar todos los findes. Subaru tenés algo?"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Subaru
  - say: "contame del verde, cuánto sale y cuántos km tiene"
    outcome: answered
    cites_any:
    - Forester 2.0 2015
    has:
    - '10790000'
    - '138000'
  - say: "mmm muy rodado. mostrame cualquier SUV 4x4, de la marca que sea, con menos de 80.000 km"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: SUV
    - field: Tracción
      op: eq
      value: 4x4
    - field: Kilometraje
      op: lt
      value: 80000
  - say: "en cuántas cuotas como máximo se puede y dónde queda el local?"
    outcome: answered
    has:
    - '48'
    - '2840'
  - say: "buenísimo loco, un lujo la atención, el lunes caigo por ahí"
    outcome: social
    cites_count: 0
- name: Terse Suzuki
  turns:
  - say: "suzuki swift"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Swift
  - say: "automatico"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Swift
    - field: Transmisión
      op: eq
      value: Automática
  - say: "km?"
    outcome: answered
    has:
    - '27000'
  - say: "garantia"
    outcome: answered
    has:
    - '6'
  - say: "ok gracias"
    outcome: social
    cites_count: 0
- name: Terse cheap
  turns:
  - say: "auto mas barato"
    outcome: answered
    cites_any:
    - Morning 1.2 EX 2015
  - say: "hasta 6 millones"
    outcome: answered
    every_record:
    - field: price
      op: lte
      value: 6000000
  - say: "solo blancos"
    outcome: answered
    every_record:
    - field: price
      op: lte
      value: 6000000
    - field: Color
      op: eq
      value: Blanco
  - say: "bmw"
    outcome:
    - declined
    - clarifying
  - say: "direccion"
    outcome: answered
    has:
    - '2840'
- name: Terse diesel
  turns:
  - say: "camionetas diesel"
    outcome: answered
    every_record:
    - field: Carrocería
      op: eq
      value: Camioneta
    - field: Combustible
      op: eq
      value: Diésel
  - say: "maxus"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Maxus
  - say: "la 2021"
    outcome: answered
    cites_any:
    - T60 2.8 2021
    has:
    - '12190000'
  - say: "incluye seguro?"
    outcome:
    - declined
    - clarifying
  - say: "ejecutivo por favor"
    cites_count: 0
