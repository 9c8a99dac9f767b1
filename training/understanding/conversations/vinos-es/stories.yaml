- name: Comida con los suegros
  turns:
  - say: "Buenas, el domingo vienen mis suegros de Burgos, seremos 7 y voy a hacer cordero al horno, ¿qué vino le pongo para quedar bien?"
    every_record:
    - field: Familia
      op: eq
      value: Vino tinto
  - say: "mi suegro es muy de Ribera, el Rioja ni lo prueba"
    every_record:
    - field: Familia
      op: eq
      value: Vino tinto
    - field: Origen
      op: eq
      value: Ribera del Duero
  - say: "tampoco me quiero dejar más de 25 pavos por botella eh"
    every_record:
    - field: Origen
      op: eq
      value: Ribera del Duero
    - field: price
      op: lte
      value: 25
  - say: "si lo pido hoy ¿cuánto tarda en llegarme a Getafe?"
    outcome: answered
    has:
    - '48'
  - say: "Pues nada, majos, mil gracias, ya os contaré si me desheredan"
    cites_count: 0
- name: Mariscada
  turns:
  - say: "hola! me han regalado 2 kilos de percebes y unas nécoras y no tengo ni idea de vinos, un blanco que le pegue?"
    every_record:
    - field: Familia
      op: eq
      value: Vino blanco
  - say: "albariño o godello"
    every_record:
    - field: Uva
      op: eq
      value:
      - Albariño
      - Godello
  - say: "el mar de ardora ese como de frio hay que ponerlo"
    cites_any:
    - Mar de Ardora
    outcome: answered
    has:
    - '9'
  - say: "y si pillo una caja de doce me hacéis algo de precio?"
    outcome: answered
    has:
    - '10'
  - say: "bizum?"
    outcome: answered
    has:
    - Bizum
- name: Tabla de quesos
  turns:
  - say: "Estoy montando una cena de picoteo para 6 amigas y quiero hacer una tabla, ¿qué quesos tenéis?"
    every_record:
    - field: Familia
      op: eq
      value: Quesos
  - say: "ay, espera, que una está embarazada, solo de leche pasteurizada"
    every_record:
    - field: Familia
      op: eq
      value: Quesos
    - field: Descripción
      op: contains
      value: pasteurizada
  - say: "el de cabra ¿de dónde es?"
    cites_any:
    - payoya
    outcome: answered
    has:
    - Cádiz
  - say: "y algo de embutido sin gluten, que otra es celíaca, menudo grupo"
    every_record:
    - field: Familia
      op: eq
      value: Embutidos
    - field: Descripción
      op: contains
      value: sin gluten
  - say: "¿cuántas calorías tiene el lomo? es por apuntarlo en la app"
    outcome:
    - declined
    - clarifying
- name: El jamón
  turns:
  - say: "Qué tal, soy de Monterrey y ando 5 días por Madrid, mi papá me encargó un buen jamón, qué tienen?"
    every_record:
    - field: Familia
      op: eq
      value: Jamones
  - say: "cuál es el mero mero, el más caro de todos"
    cites_any:
    - Jamón de bellota 100% ibérico pieza 8 kg
  - say: "cuántos meses de curación?"
    cites_any:
    - 100% ibérico
    outcome: answered
    has:
    - '48'
  - say: "y ustedes me lo pueden dar ya rebanado? cuánto cobran por eso"
    outcome: answered
    has:
    - '35'
  - say: "y sí me lo dejan pasar en la aduana de México?"
    outcome:
    - declined
    - clarifying
- name: Brindis
  turns:
  - say: "mis padres hacen las bodas de oro el 19 y vamos a ser 40, necesito algo con burbujas para brindar"
    every_record:
    - field: Familia
      op: eq
      value: Cava
  - say: "que no sea semiseco, que eso empalaga"
    every_record:
    - field: Familia
      op: eq
      value: Cava
    - field: title
      op: not_contains
      value: Semiseco
  - say: "y por debajo de 10 euros, que son muchas botellas"
    every_record:
    - field: Familia
      op: eq
      value: Cava
    - field: title
      op: not_contains
      value: Semiseco
    - field: price
      op: lte
      value: 10
  - say: "la fiesta es en Mallorca, cuánto me clavais por mandarlo a Baleares?"
    outcome: answered
    has:
    - '16'
  - say: "copas tenéis?"
    outcome:
    - declined
    - clarifying
- name: Caja rota
  turns:
  - say: "Vaya tela, me ha llegado la caja chorreando y me habéis puesto perdida la alfombra, estoy que trino"
    cites_count: 0
  - say: "quiero hablar con el dueño o con alguien que no sea una máquina"
    cites_count: 0
  - say: "y lo que venía sin abrir, ¿cuántos días tengo para devolverlo?"
    outcome: answered
    has:
    - '14'
  - say: "dónde estáis"
    outcome: answered
    has:
    - Cervantes
  - say: "venga, vale, gracias por la ayuda y perdona el pronto"
    cites_count: 0
- name: Lista rápida
  turns:
  - say: "tintos rioja"
    every_record:
    - field: Familia
      op: eq
      value: Vino tinto
    - field: Origen
      op: eq
      value: Rioja
  - say: "el más barato"
    cites_any:
    - Valdecierzo Joven 2023
  - say: "vermut"
    every_record:
    - field: Familia
      op: eq
      value: Vermut
  - say: "aceite picual"
    every_record:
    - field: Familia
      op: eq
      value: Aceites
    - field: title
      op: contains
      value: Picual
  - say: "whisky"
    outcome:
    - declined
    - clarifying
- name: Regalo de empresa
  turns:
  - say: "Buenos días, llevo una gestoría de 9 empleados y este año quiero tener un detalle con ellos, ¿tienen cestas o cajas ya preparadas para regalar?"
    every_record:
    - field: Familia
      op: eq
      value: Lotes
  - say: "había pensado entre 40 y 70 euros por cabeza"
    every_record:
    - field: Familia
      op: eq
      value: Lotes
    - field: price
      op: between
      value:
      - 40
      - 70
  - say: "¿y ese qué lleva dentro exactamente?"
    cites_any:
    - Lote Castellano
    outcome: answered
    has:
    - manchego
  - say: "¿se le puede poner el logotipo de la gestoría a la caja?"
    outcome:
    - declined
    - clarifying
  - say: "¿a partir de qué importe no me cobran los portes?"
    outcome: answered
    has:
    - '80'
- name: La enterada
  turns:
  - say: "Estoy haciendo un curso de cata, llevo 3 clases y me han mandado probar tintos de garnacha, ¿qué tenéis?"
    every_record:
    - field: Familia
      op: eq
      value: Vino tinto
    - field: Uva
      op: eq
      value: Garnacha
  - say: "vale, y ahora de mencía, que es la de la semana que viene"
    every_record:
    - field: Uva
      op: eq
      value: Mencía
  - say: "por cierto, ¿cuántos rosados tenéis en total?"
    outcome: answered
    has:
    - '3'
  - say: "mi chico solo bebe ecológico, ¿hay algún tinto así? y dime de paso el horario de la tienda"
    every_record:
    - field: Familia
      op: eq
      value: Vino tinto
    - field: Descripción
      op: contains
      value: ecológico
  - say: "¿cuántos puntos Parker tiene el Cepa Minera?"
    outcome:
    - declined
    - clarifying
- name: Aperitivo
  turns:
  - say: "illo q el sabado vienen los colegas a ver el betis y quiero sacar unas latitas buenas, q conservas teneis"
    every_record:
    - field: Familia
      op: eq
      value: Conservas
  - say: "mejillones no q me dan alergia"
    every_record:
    - field: Familia
      op: eq
      value: Conservas
    - field: title
      op: not_contains
      value: Mejillones
  - say: "y pa beber un fino o una manzanilla, lo q haya"
    every_record:
    - field: title
      op: contains
      value:
      - Fino
      - Manzanilla
  - say: "chorizo picante"
    cites_any:
    - Chorizo picante
  - say: "ole tu, eres un maquina, gracias miarma"
    cites_count: 0
- name: Para la abuela
  turns:
  - say: "A mi abuela, que cumple 90, solo le gusta el vino dulcecito, de los de tomar con el postre, ¿tenéis algo así?"
    cites_any:
    - Pedro Ximénez
    - Dulce Abril
    - Semiseco
  - say: "el pedro ximénez, precio"
    cites_any:
    - Pedro Ximénez
    outcome: answered
    has:
    - 19,50
  - say: "cambiando de tema, para mí quiero un blanco que no sea verdejo, que estoy harta"
    every_record:
    - field: Familia
      op: eq
      value: Vino blanco
    - field: Uva
      op: ne
      value: Verdejo
  - say: "menos de 10 €"
    every_record:
    - field: Familia
      op: eq
      value: Vino blanco
    - field: Uva
      op: ne
      value: Verdejo
    - field: price
      op: lte
      value: 10
  - say: "ella vive en Tenerife, ¿se lo podéis mandar a Canarias directamente?"
    outcome: answered
    has:
    - Canarias
