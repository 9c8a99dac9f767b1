- name: Para domicilios
  turns:
  - say: "Quiubo parce, me quedé sin camello hace 2 meses y me voy a meter a hacer domicilios, necesito una moto de máximo 5 palos"
    every_record:
    - field: price
      op: lte
      value: 5000000
  - say: "que tenga el soat al día porque no me queda ni pa eso"
    every_record:
    - field: price
      op: lte
      value: 5000000
    - field: SOAT vigente
      op: eq
      value: Sí
  - say: "de esas cuál es la menos rodada"
    cites_any:
    - AKT Dynamic Pro 125 2019
  - say: "y los papeles pa ponerla a mi nombre cuánto me valen"
    outcome: answered
    has:
    - '380000'
  - say: "listo mi hermano, Dios le pague, el sábado caigo por allá"
    cites_count: 0
- name: Primera moto
  turns:
  - say: "Hola buenas tardes, tengo 34 años y nunca he manejado moto, me da pánico eso de los cambios, tienen de las que son solo acelerar y frenar?"
    every_record:
    - field: Transmisión
      op: eq
      value: Automática
  - say: "mi novio dice que mire yamaha u honda"
    every_record:
    - field: Transmisión
      op: eq
      value: Automática
    - field: Marca
      op: eq
      value:
      - Yamaha
      - Honda
  - say: "con abs"
    every_record:
    - field: Transmisión
      op: eq
      value: Automática
    - field: ABS
      op: eq
      value: Sí
  - say: "y uno la puede ensayar antes de comprarla o cómo es"
    outcome: answered
    has:
    - A2
  - say: "ustedes dan clases para aprender a manejar?"
    outcome:
    - declined
    - clarifying
- name: El viajero
  turns:
  - say: "Buenas, con 4 amigos vamos a bajar hasta Ecuador en diciembre y mi 125 no da para eso, qué tienen tipo touring?"
    every_record:
    - field: Tipo
      op: eq
      value: Touring
  - say: "de 400 cc para arriba, que voy con parrillera y maletas"
    every_record:
    - field: Tipo
      op: eq
      value: Touring
    - field: Cilindraje
      op: gte
      value: 400
  - say: "la suzuki cuántos kilómetros tiene encima?"
    cites_any:
    - V-Strom
    outcome: answered
    has:
    - '23700'
  - say: "en qué sede está?"
    cites_any:
    - V-Strom
    outcome: answered
    has:
    - Medellín
  - say: "y me reciben la mía en parte de pago? es una 2019 bien tenida"
    outcome: answered
    has:
    - '2016'
- name: Pulsar
  turns:
  - say: "pulsar ns 200"
    every_record:
    - field: title
      op: contains
      value: Pulsar
  - say: "la más nueva"
    cites_any:
    - Bajaj Pulsar NS 200 2024
  - say: "uy bacana, y pa sacarla a credito cuanto toca dar de inicial"
    outcome: answered
    has:
    - '20'
  - say: "y si estoy reportado en datacredito igual me prestan?"
    outcome:
    - declined
    - clarifying
  - say: "hagale pues, comuniqueme con un asesor pa cuadrar eso"
    cites_count: 0
- name: La finca
  turns:
  - say: "Don, buenos días, vivo en una vereda a 40 minutos de Guarne y eso es pura trocha y pantano, qué moto me sirve pa eso"
    every_record:
    - field: Tipo
      op: eq
      value: Enduro
  - say: "akt no me muestre que ya tuve una y me sacó canas"
    every_record:
    - field: Tipo
      op: eq
      value: Enduro
    - field: Marca
      op: ne
      value: AKT
  - say: "y que sea del 2021 pa acá"
    every_record:
    - field: Tipo
      op: eq
      value: Enduro
    - field: Marca
      op: ne
      value: AKT
    - field: Año
      op: gte
      value: 2021
  - say: "si se me llega a dañar el motor al mes ustedes me responden?"
    outcome: answered
    has:
    - '90'
  - say: "cuatrimotos?"
    outcome:
    - declined
    - clarifying
- name: Cliente bravo
  turns:
  - say: "Qué piedra con ustedes, compré una NKD hace 20 días y ya está botando aceite, me tumbaron"
    cites_count: 0
  - say: "nada de robots, necesito al gerente o al que mande allá"
    cites_count: 0
  - say: "dirección sede bello"
    outcome: answered
    has:
    - Calle 50
  - say: "y hasta qué horas están hoy que salgo tarde del trabajo"
    outcome: answered
    has:
    - '18'
  - say: "bueno, gracias pues, esperemos que me solucionen"
    cites_count: 0
- name: Soñador
  turns:
  - say: "oe y cual es la nave mas cara q tienen alla"
    cites_any:
    - Yamaha MT-09 2018
  - say: "jajaja no pues ni vendiendo un riñon. muestreme deportivas mas bien"
    every_record:
    - field: Tipo
      op: eq
      value: Deportiva
  - say: "la kawasaki, precio"
    cites_any:
    - Ninja
    outcome: answered
    has:
    - '31000000'
  - say: "y esa cuanto levanta en recta, cual es la velocidad maxima"
    outcome:
    - declined
    - clarifying
  - say: "mejor algo aterrizado, una naked entre 8 y 14 millones"
    every_record:
    - field: Tipo
      op: eq
      value: Naked
    - field: price
      op: between
      value:
      - 8000000
      - 14000000
- name: Flota de mensajería
  turns:
  - say: "Cordial saludo, tengo una droguería con 3 puntos y necesito motos para los mensajeros, cuántas Boxer tienen en este momento?"
    outcome: answered
    has:
    - '4'
  - say: "y NKD cuáles hay? de paso me dice si reciben transferencia"
    every_record:
    - field: title
      op: contains
      value: NKD
  - say: "la más barata"
    cites_any:
    - AKT NKD 125 2018
  - say: "con cuánto me la guardan mientras me aprueba el contador?"
    outcome: answered
    has:
    - '500000'
  - say: "me la podrían mandar en camión hasta Montería? cuánto saldría"
    outcome:
    - declined
    - clarifying
- name: Corto
  turns:
  - say: "honda"
    every_record:
    - field: Marca
      op: eq
      value: Honda
  - say: "menos de 30000 km"
    every_record:
    - field: Marca
      op: eq
      value: Honda
    - field: Kilometraje
      op: lte
      value: 30000
  - say: "y suzuki?"
    every_record:
    - field: Marca
      op: eq
      value: Suzuki
  - say: "reciben nequi"
    outcome: answered
    has:
    - Nequi
  - say: "venden cascos"
    outcome:
    - declined
    - clarifying
- name: Cerca de casa
  turns:
  - say: "hola vale, llegué de Maracaibo hace 3 años y vivo en Itagüí, no tengo cómo moverme lejos, qué motos tienen en esa sede?"
    every_record:
    - field: Sede
      op: eq
      value: Itagüí
  - say: "alguna negra o roja? blanca ni de broma"
    every_record:
    - field: Sede
      op: eq
      value: Itagüí
    - field: Color
      op: eq
      value:
      - Negro
      - Rojo
  - say: "que no pase de 10 millones, gano 1.400.000 y no quiero ahogarme"
    every_record:
    - field: Sede
      op: eq
      value: Itagüí
    - field: Color
      op: eq
      value:
      - Negro
      - Rojo
    - field: price
      op: lte
      value: 10000000
  - say: "qué papeles me piden para financiarla y a cuántos meses da"
    outcome: answered
    has:
    - '36'
  - say: "fino, muchísimas gracias por la atención, de pana que sí"
    cites_count: 0
- name: Regalo de grado
  turns:
  - say: "Mi hijo se gradúa el 28 y lleva un año hablando de una KTM, yo de motos no sé nada, cuáles tienen?"
    every_record:
    - field: Marca
      op: eq
      value: KTM
  - say: "la 390 de qué año es y cuánto vale?"
    cites_any:
    - Duke 390
    outcome: answered
    has:
    - '18120000'
  - say: "ay no, eso es mucha moto para ese muchacho, muéstreme de cualquier marca pero de menos de 150 de cilindraje"
    every_record:
    - field: Cilindraje
      op: lte
      value: 150
  - say: "y que haya tenido un solo dueño, eso me recomendó mi cuñado"
    every_record:
    - field: Cilindraje
      op: lte
      value: 150
    - field: Observaciones
      op: contains
      value: Único dueño
  - say: "motos eléctricas?"
    outcome:
    - declined
    - clarifying
