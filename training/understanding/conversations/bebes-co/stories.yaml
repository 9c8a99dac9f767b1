- name: First-time mother
  turns:
  - say: "Hola buenas tardes, tengo 34 semanas, soy primeriza y vivo en un quinto piso sin ascensor jaja. Estoy buscando coche pero no me quiero pasar de 700 mil"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Coches
    - field: price
      op: lte
      value: 700000
  - say: "rosado no porque es niño y el papá pone problema"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Coches
    - field: price
      op: lte
      value: 700000
    - field: title
      op: not_contains
      value: rosado
  - say: "el que cabe en el avión cuánto pesa?"
    outcome: answered
    cites_any:
    - compacto de viaje
    has:
    - '6'
  - say: "y lo puedo ir pagando de a poquitos? manejan plan separe?"
    outcome: answered
    has:
    - '30'
  - say: "ay tan queridos, mil y mil gracias, que mi Dios les pague"
    outcome: social
    cites_count: 0
- name: Diapers
  turns:
  - say: "buenas veci me regala precio de pañales etapa 4, es q la niña ya va pa 14 meses y los otros le aprietan"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: etapa 4
  - say: "cuales aguantan toda la noche? amanece empapada"
    outcome: answered
    cites_any:
    - Pañales Noche Pequitas etapa 4
  - say: "y tiene la colita toda roja y quemada pobrecita, q le echo"
    outcome: answered
    cites_any:
    - antipañalitis
  - say: "cuanto vale el domicilio aca en medellin, estoy por belen"
    outcome: answered
    has:
    - '8000'
  - say: "les puedo pasar por nequi? no tengo efectivo"
    outcome: answered
    has:
    - Nequi
- name: Baby shower
  turns:
  - say: "Quiubo, me invitaron a un baby shower de una compañera de la oficina, somos 3 poniendo plata y yo de bebés no sé nada. Juguetes de menos de 100 lucas qué hay?"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Juguetes
    - field: price
      op: lt
      value: 100000
  - say: "el de las ovejitas qué hace o qué"
    outcome: answered
    cites_any:
    - Móvil musical
    has:
    - '16'
  - say: "mmm no, mejor ropita. bodys o pijamas, lo que haya"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - Body
      - Pijama
  - say: "que no sea ni azul ni rosado que no han dicho el sexo"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - Body
      - Pijama
    - field: title
      op: not_contains
      value:
      - azul
      - rosado
      - rosada
  - say: "y si no le sirve la talla cuánto tiempo tiene pa cambiarla?"
    outcome: answered
    has:
    - '20'
- name: Back to work
  turns:
  - say: "Hola, en 15 días se me acaba la licencia y quiero dejarle mi leche a la bebé con la abuela, tienen de esos aparatos para sacársela?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Extractor
  - say: "manual no, que me canso horrible"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Extractor de leche eléctrico
  - say: "el doble en cuánto sale"
    outcome: answered
    cites_any:
    - Lactia doble
    has:
    - '419000'
  - say: "también necesito tetero, pero ella sufre mucho de gases, cuál me sirve"
    outcome: answered
    cites_any:
    - anticólico
  - say: "y cuántas gotas de acetaminofén le puedo dar si pesa 6 kilos?"
    outcome:
    - declined
    - clarifying
- name: Grandmother in Spain
  turns:
  - say: "Buenas, escribo desde Valencia, en España. Mi hijo vive en Cali y me hace abuela en mayo, a mis 61! Quería regalarles la cuna, qué tenéis?"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Cunas
  - say: "me gustaría de esas que se pegan a la cama de los padres"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: colecho
  - say: "la beige viene con colchón? y qué precio tiene"
    outcome: answered
    cites_any:
    - colecho Arrullo beige
    has:
    - '569000'
  - say: "cuánto tardaría en llegarles a Cali?"
    outcome: answered
    has:
    - '3'
    - '5'
  - say: "y se la montáis vosotros allí? que mi hijo es un manazas"
    outcome:
    - declined
    - clarifying
- name: Damaged order
  turns:
  - say: "no pues qué belleza, el coche me llegó con una llanta partida y llevo 2 días escribiendo. Qué falta de seriedad"
    cites_count: 0
  - say: "páseme un asesor de carne y hueso hágame el favor"
    cites_count: 0
  - say: "eso cuánto tiempo tiene de garantía a todas estas?"
    outcome: answered
    has:
    - '18'
  - say: "dónde es que quedan ustedes pa llevarlo yo mismo"
    outcome: answered
    has:
    - Laureles
  - say: "bueno listo, allá les caigo, gracias por la colaboración"
    outcome: social
    cites_count: 0
- name: Road trip
  turns:
  - say: "Parce en diciembre nos vamos pa Santa Marta por tierra, 14 horas en un Duster con el bebé, necesito la silla del carro"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Sillas para carro
  - say: "cuál es la más baratica"
    outcome: answered
    cites_any:
    - básica Colibrí roja
    has:
    - '379000'
  - say: "y la que gira hasta cuántos kilos sirve?"
    outcome: answered
    cites_any:
    - Isofix
    has:
    - '36'
  - say: "ah y algo pa cargarlo caminando y tener las manos libres"
    outcome: answered
    cites_any:
    - Cargador ergonómico
    - Fular
  - say: "flotadores pa la piscina manejan?"
    outcome:
    - declined
    - clarifying
- name: Mexican father of twins
  turns:
  - say: "Qué tal, somos mexicanos recién llegados a Bogotá y nos acaban de decir que vienen gemelos!! tienen carriola para dos?"
    outcome: answered
    cites_any:
    - Coche doble
  - say: "acá hace un frío que no manches, algo calientito para que duerman?"
    outcome: answered
    cites_any:
    - Pijama térmica
  - say: "de las pijamas, la talla de 0 a 3 meses"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Pijama
    - field: title
      op: contains
      value: 0-3 meses
  - say: "desde cuánto es gratis el envío? porque voy a pedir todo doble"
    outcome: answered
    has:
    - '250000'
  - say: "y hacen algún descuento especial por gemelos?"
    outcome:
    - declined
    - clarifying
- name: Teething
  turns:
  - say: "holaa mi gordo tiene 7 meses, babea todo el dia y se mete todo a la boca, creo q le estan saliendo los dientes, tienen algo pa eso?"
    outcome: answered
    cites_any:
    - Mordedor
  - say: "y ya empezo con las papillas, necesito donde sentarlo a comer"
    outcome: answered
    cites_any:
    - Silla comedor
    cites_none:
    - Silla para carro
  - say: "la verde q vale"
    outcome: answered
    cites_any:
    - comedor Colibrí verde
    has:
    - '269000'
  - say: "ultima cosita, algo pa verlo desde la cocina cuando duerme en el cuarto"
    outcome: answered
    cites_any:
    - Monitor
  - say: "listo mi amor muchas gracias, apenas me paguen la quincena les escribo"
    outcome: social
    cites_count: 0
- name: Terse bottles
  turns:
  - say: "teteros"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Tetero
  - say: "de vidrio"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Tetero de vidrio
  - say: "8 oz"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: vidrio Lactia 8 oz
  - say: "contraentrega?"
    outcome: answered
    has:
    - Medellín
  - say: "gracias"
    outcome: social
    cites_count: 0
- name: Terse brand
  turns:
  - say: "marca tierrita"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Tierrita
  - say: "el mas caro"
    outcome: answered
    cites_any:
    - Fular
  - say: "pañitos"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Pañitos
  - say: "caminadores"
    outcome:
    - declined
    - clarifying
  - say: "abren domingo"
    outcome: answered
    has:
    - '10'
- name: Terse bath
  turns:
  - say: "bañera"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Bañera
  - say: "la azul"
    outcome: answered
    cites_any:
    - plegable Colibrí azul
  - say: "coches mas de un millon"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Coches
    - field: price
      op: gt
      value: 1000000
  - say: "bono de regalo?"
    outcome:
    - declined
    - clarifying
  - say: "asesor"
    cites_count: 0
