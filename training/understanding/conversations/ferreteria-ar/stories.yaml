- name: Moving in
  turns:
  - say: "Hola buenas! mira nos mudamos hace 2 meses a un depto de 3 ambientes y el inquilino anterior dejo las paredes a la miseria, asi que ando buscando latex para interior, que tenes?"
    outcome: answered
    cites_any:
    - Látex interior
    every_record:
    - field: title
      op: contains
      value:
      - Látex interior
      - Látex antihongos
  - say: "tengo dos nenes que me rayan todo, mejor uno que se pueda lavar viste"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: lavable
  - say: "y el tacho de 20 a cuanto se me va?"
    outcome: answered
    cites_any:
    - lavable blanco Albatros 20 L
    has:
    - '152000'
  - say: "uh salado jaja. se puede en cuotas o tengo que gatillar todo junto?"
    outcome: answered
    has:
    - '6'
  - say: "listo genio mil gracias, lo hablo con mi señora y el finde nos damos una vuelta"
    outcome: social
    cites_count: 0
- name: Drill for the father
  turns:
  - say: "che mi viejo cumple 70 el domingo y le quiero regalar un taladro porque el suyo es del 85, tengo hasta 100 lucas"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Taladro
    - field: price
      op: lte
      value: 100000
  - say: "que no sea yaguar porfa que con esa marca ya me clave una vez"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Taladro
    - field: Marca
      op: ne
      value: Yaguar
    - field: price
      op: lte
      value: 100000
  - say: "el que va sin cable que garantia trae?"
    outcome: answered
    cites_any:
    - Taladro inalámbrico
    has:
    - '24'
  - say: "pará, me dice mi hermana que ya le compro uno ella. amoladoras que hay? olvidate del presupuesto y de la marca"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Amoladora
  - say: "tirame la mas barata de esas nomas"
    outcome: answered
    cites_any:
    - Amoladora angular Yaguar 700
    has:
    - '47800'
- name: Leaking roof
  turns:
  - say: "Buen día, con la tormenta del martes me empezó a gotear el techo justo arriba de la cama, tengo 3 baldes en la pieza. Qué le puedo pasar a la terraza para que no filtre más?"
    outcome: answered
    cites_any:
    - Membrana líquida
  - say: "roja no, que queda horrible"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Membrana líquida
    - field: title
      op: contains
      value: blanca
  - say: "y eso cuantas manos lleva mas o menos"
    outcome: answered
    has:
    - '3'
  - say: "yo estoy en Funes, cuanto me cobran para traermelo hasta aca?"
    outcome: answered
    has:
    - '8200'
  - say: "y no tendran algun techista de confianza para recomendarme? yo con la cintura no me subo"
    outcome:
    - declined
    - clarifying
- name: Gate and brushes
  turns:
  - say: "holaa tengo la reja del frente toda oxidada, hace como 10 años que nadie la toca, que se le pone?"
    outcome: answered
    cites_any:
    - Convertidor de óxido
  - say: "dale y despues le quiero dar esmalte negro o blanco, todavia no me decido, mostrame"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Esmalte
    - field: title
      op: contains
      value:
      - negro
      - blanco
  - say: "de litro nomas que es chiquita"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Esmalte
    - field: title
      op: contains
      value:
      - negro 1 L
      - blanco 1 L
  - say: "ah y nesecito pinseles tambien, ya que estamos"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Pincel
  - say: "si caigo el sabado despues del futbol del nene hasta que hora los engancho?"
    outcome: answered
    has:
    - '13'
- name: Ladder
  turns:
  - say: "Buenas tardes, soy encargado de un edificio de 12 pisos y el consorcio por fin me aprobó comprar una escalera, qué manejan?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Escalera
  - say: "de madera ni loco, pesan un monton"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Escalera de aluminio
  - say: "la mas alta cual seria"
    outcome: answered
    cites_any:
    - aluminio Altura 8 escalones
  - say: "y esa cuanto peso se banca? yo ando por los 95"
    outcome: answered
    has:
    - '120'
  - say: "el administrador me pide factura A si o si, ustedes hacen?"
    outcome: answered
    has:
    - CUIT
- name: Angry customer
  turns:
  - say: "la verdad un desastre, pague el lunes dos tachos de latex, me quede toda la mañana esperando y no vino nadie"
    cites_count: 0
  - say: "no quiero hablar con una maquina, pasame con alguien del local"
    cites_count: 0
  - say: "bueno mientras tanto decime, si llega y no lo abro cuantos dias tengo para cambiarlo?"
    outcome: answered
    has:
    - '30'
  - say: "otra cosa nada que ver, se me tapo el inodoro y tengo gente a cenar, algo para destapar?"
    outcome: answered
    cites_any:
    - Sopapa
    - destapacañerías
  - say: "bueno gracias, y disculpa la calentura que vos no tenes la culpa"
    outcome: social
    cites_count: 0
- name: Uruguayan with a pool
  turns:
  - say: "Buenas, soy de Paysandú pero heredé una casita acá en Rosario con una piscina de cemento toda descascarada, tienen con qué pintarla?"
    outcome: answered
    cites_any:
    - Pintura para piletas
  - say: "bo y cuanto hay que esperar pa llenarla despues? los gurises estan como locos"
    outcome: answered
    has:
    - '7'
  - say: "cloro en pastillas tienen tambien?"
    outcome:
    - declined
    - clarifying
  - say: "ta, no importa. y una de esas maquinas que tiran agua a presion para limpiar el patio?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Hidrolavadora
  - say: "la de 110 cuanto sale y si pago en efectivo me hacen algo?"
    outcome: answered
    has:
    - '139000'
    - '15'
- name: Two things at once
  turns:
  - say: "hola q tal, mañana arranco a pintar con mi cuñado y me faltan rodillos y cinta de enmascarar, tenes?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - Rodillo
      - Cinta de enmascarar
  - say: "de los rodillos alguno que no salpique? la otra vez quede hecho un dalmata"
    outcome: answered
    cites_any:
    - Rodillo antigota
  - say: "y para tapar los agujeritos que dejaron los cuadros en la pared q se usa"
    outcome: answered
    cites_any:
    - Enduido
  - say: "en el baño el techo se me llena de moho negro, hay alguna pintura para eso o es al pedo?"
    outcome: answered
    cites_any:
    - antihongos
  - say: "tienen estacionamiento? voy con la chata y por ahi nunca hay lugar"
    outcome:
    - declined
    - clarifying
- name: Workshop
  turns:
  - say: "Estimados, me jubilé después de 35 años en el banco y me estoy armando un tallercito. Quisiera ver herramientas eléctricas de entre 50 y 90 mil pesos"
    outcome: answered
    every_record:
    - field: Rubro
      op: eq
      value: Herramientas eléctricas
    - field: price
      op: between
      value:
      - 50000
      - 90000
  - say: "de esas solamente las Kraftor, que me las recomendó mi yerno"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Kraftor
    - field: price
      op: between
      value:
      - 50000
      - 90000
  - say: "y por curiosidad, sin tope de precio, cuál es la Kraftor más cara que tienen?"
    outcome: answered
    cites_any:
    - Kraftor 2200
    has:
    - '198000'
  - say: "también me tienta aprender a soldar, soldadoras inverter trabajan?"
    outcome:
    - declined
    - clarifying
  - say: "Muy amable, da gusto que lo atiendan a uno con paciencia. Que tenga buena tarde"
    outcome: social
    cites_count: 0
- name: Terse padlocks
  turns:
  - say: "candados"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Candado
  - say: "menos de 15000"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Candado
    - field: price
      op: lt
      value: 15000
  - say: "el de 40"
    outcome: answered
    cites_any:
    - Forjac 40 mm
    has:
    - '12300'
  - say: "direccion"
    outcome: answered
    has:
    - '4870'
  - say: "gracias"
    outcome: social
    cites_count: 0
- name: Terse varnish
  turns:
  - say: "barniz"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Barniz
  - say: "4 litros"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Barniz marino Ferrolux 4 L
  - say: "precio aguarras 1 l"
    outcome: answered
    cites_any:
    - Aguarrás
    has:
    - '6100'
  - say: "envio gratis?"
    outcome: answered
    has:
    - '120000'
  - say: "motosierra"
    outcome:
    - declined
    - clarifying
- name: Terse tools
  turns:
  - say: "herramientas manuales"
    outcome: answered
    every_record:
    - field: Rubro
      op: eq
      value: Herramientas manuales
  - say: "llave francesa"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Llave francesa
  - say: "la mas grande"
    outcome: answered
    cites_any:
    - 12 pulgadas
  - say: "alquilan andamios?"
    outcome:
    - declined
    - clarifying
  - say: "un vendedor"
    cites_count: 0
