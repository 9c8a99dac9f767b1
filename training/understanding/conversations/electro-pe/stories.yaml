- name: La refri malograda
  turns:
  - say: "Buenas tardes señorita, fíjese que mi refri de 14 años se malogró ayer con el apagón y se me está pudriendo todo, somos 5 en la casa, qué refrigeradoras tiene?"
    every_record:
    - field: LINEA
      op: eq
      value: REFRIGERADORAS
  - say: "uy pero mi esposo dice que de 1600 soles no podemos pasar"
    every_record:
    - field: LINEA
      op: eq
      value: REFRIGERADORAS
    - field: price
      op: lte
      value: 1600
  - say: "y que no sea indurama porfa, esa es justo la que se me malogró"
    every_record:
    - field: LINEA
      op: eq
      value: REFRIGERADORAS
    - field: price
      op: lte
      value: 1600
    - field: MARCA
      op: ne
      value: INDURAMA
  - say: "la samsung, garantía?"
    cites_any:
    - RT31
    outcome: answered
    has:
    - '24'
  - say: "ay muchísimas gracias, me ha salvado, ahorita converso con mi esposo y le aviso ya"
    cites_count: 0
- name: Tele para el partido
  turns:
  - say: "habla causa, el 15 juega Perú y caen como 10 patas a mi jato, necesito una tele de 55 pulgadas"
    every_record:
    - field: LINEA
      op: eq
      value: TELEVISORES
    - field: title
      op: contains
      value: '55'
  - say: "de esas cual es la mas baratita pe"
    cites_any:
    - 55C655
  - say: "ya y si soy de Lima como me la mandan, cuanto demora"
    outcome: answered
    has:
    - Shalom
  - say: "pensandolo bien que sea lo que dios quiera, cual es el tv mas caro que tienen"
    cites_any:
    - TV OLED 65" 4K 120HZ OLED65C3
  - say: "cuotas sin intereses?"
    outcome: answered
    has:
    - BBVA
- name: Laptop para la hija
  turns:
  - say: "Hola, mi hija de 17 acaba de ingresar a la UNSA y ya no puede seguir haciendo sus trabajos en el celular, busco una laptop que no pase de 2 mil soles"
    every_record:
    - field: LINEA
      op: eq
      value: LAPTOPS
    - field: price
      op: lte
      value: 2000
  - say: "su primo que sabe de esto me dice que sea hp o asus nomás"
    every_record:
    - field: LINEA
      op: eq
      value: LAPTOPS
    - field: price
      op: lte
      value: 2000
    - field: MARCA
      op: eq
      value:
      - HP
      - ASUS
  - say: "la vivobook esa en cuánto me la deja"
    cites_any:
    - VIVOBOOK
    outcome: answered
    has:
    - '1699'
  - say: "y cuántas horas le dura la batería? es que para todo el día en la universidad"
    outcome:
    - declined
    - clarifying
  - say: "aceptan yape"
    outcome: answered
    has:
    - Yape
- name: Lavadora con prisa
  turns:
  - say: "lavadoras"
    every_record:
    - field: LINEA
      op: eq
      value: LAVADORAS
  - say: "mi cuñada tiene una mabe y le salió malaza, yo prefiero lg o samsung"
    every_record:
    - field: LINEA
      op: eq
      value: LAVADORAS
    - field: MARCA
      op: eq
      value:
      - LG
      - SAMSUNG
  - say: "tienes alguna de carga frontal? es que va debajo de un tablero"
    every_record:
    - field: LINEA
      op: eq
      value: LAVADORAS
    - field: title
      op: contains
      value: FRONT
  - say: "oiga y si me traigo la nueva ustedes me reciben la vieja como parte de pago?"
    outcome:
    - declined
    - clarifying
  - say: "ya mejor páseme con un vendedor de verdad que quiero negociar"
    cites_count: 0
- name: Celular para la mamá
  turns:
  - say: "hola chamo, soy venezolano, tengo 6 años aquí y quiero regalarle un teléfono a mi mamá que cumple 70, algo de menos de 500 soles"
    every_record:
    - field: LINEA
      op: eq
      value: CELULARES
    - field: price
      op: lte
      value: 500
  - say: "y xiaomi?"
    every_record:
    - field: LINEA
      op: eq
      value: CELULARES
    - field: MARCA
      op: eq
      value: XIAOMI
  - say: "ahora pa mi, que iphones tienes y cuanto sale el delivery aqui en arequipa"
    every_record:
    - field: title
      op: contains
      value: IPHONE
  - say: "y si a ella no le gusta el suyo cuantos dias tengo pa cambiarlo"
    outcome: answered
    has:
    - '7'
  - say: "chevere mi pana, mil gracias por la paciencia, dios te lo pague"
    cites_count: 0
- name: Equipar el depa
  turns:
  - say: "me mudo sola por primera vez y el doctor me prohibió la grasa, tienen de esas cosas para hacer papas fritas sin aceite?"
    every_record:
    - field: LINEA
      op: eq
      value: FREIDORAS DE AIRE
  - say: "la de 6 litros y pico a cuanto esta"
    cites_any:
    - HD9270
    outcome: answered
    has:
    - '549'
  - say: "tambien necesito algo para hacerme mis jugos y batidos en la mañana"
    every_record:
    - field: LINEA
      op: eq
      value: LICUADORAS
  - say: "solo oster"
    every_record:
    - field: LINEA
      op: eq
      value: LICUADORAS
    - field: MARCA
      op: eq
      value: OSTER
  - say: "y de casualidad colchones de 2 plazas no venden?"
    outcome:
    - declined
    - clarifying
- name: Ducha fría
  turns:
  - say: "Buenas noches, con este frío ya no aguanto bañarme con agua helada, qué tienen para que salga caliente la ducha"
    every_record:
    - field: LINEA
      op: eq
      value: TERMAS
  - say: "a gas no porque a mi edificio no llega, que sea eléctrica"
    every_record:
    - field: LINEA
      op: eq
      value: TERMAS
    - field: title
      op: contains
      value: ELECT
  - say: "y ustedes mismos me la instalan? cuánto me cobrarían por eso"
    outcome: answered
    has:
    - '90'
  - say: "dirección de la tienda"
    outcome: answered
    has:
    - Piérola
  - say: "horario domingo"
    outcome: answered
    has:
    - '14'
- name: Reclamo
  turns:
  - say: "Es el colmo, pagué una cocina hace 9 días y hasta ahorita nadie me la trae, son unos informales"
    cites_count: 0
  - say: "quiero un asesor"
    cites_count: 0
  - say: "bueno mientras me responden, mi hermana quiere saber qué cocinas de 6 hornillas hay"
    every_record:
    - field: LINEA
      op: eq
      value: COCINAS
    - field: title
      op: contains
      value: 6 HORN
  - say: "la bosch no, muy cara, la otra cuánto era"
    cites_any:
    - GALICIA
    outcome: answered
    has:
    - '1699'
  - say: "ya gracias, disculpa que me haya alterado, no es contigo la cosa"
    cites_count: 0
- name: Al grano
  turns:
  - say: "microondas"
    every_record:
    - field: LINEA
      op: eq
      value: MICROONDAS
  - say: "el más barato"
    cites_any:
    - MS2032
  - say: "parlantes jbl"
    every_record:
    - field: title
      op: contains
      value: PARLANTE
    - field: MARCA
      op: eq
      value: JBL
  - say: "quiero uno para llevar a la playa en Mejía, somos 8 y pusimos chanchita, tenemos hasta 500 lucas"
    every_record:
    - field: title
      op: contains
      value: PARLANTE
    - field: price
      op: lte
      value: 500
  - say: "play 5?"
    outcome:
    - declined
    - clarifying
- name: El hospedaje
  turns:
  - say: "Estimados, administro un hospedaje de 12 habitaciones en Yanahuara y estamos renovando, quisiera ver televisores de 32 pulgadas"
    every_record:
    - field: LINEA
      op: eq
      value: TELEVISORES
    - field: title
      op: contains
      value: '32'
  - say: "del hisense cuántas unidades les quedan? porque me llevaría varios"
    cites_any:
    - 32A4K
    outcome: answered
    has:
    - '6'
  - say: "lo compraría a nombre de la empresa, me pueden dar factura?"
    outcome: answered
    has:
    - RUC
  - say: "aparte para los cuartos que dan al sol, ventiladores o aspiradoras, enséñeme lo que tenga de los dos"
    every_record:
    - field: LINEA
      op: eq
      value:
      - VENTILADORES
      - ASPIRADORAS
  - say: "y si voy con la camioneta a recoger, tienen cochera para clientes?"
    outcome:
    - declined
    - clarifying
- name: Gamer indeciso
  turns:
  - say: "bro mi pc de hace 8 años ya no corre nada, tienes laptos gamer?"
    every_record:
    - field: title
      op: contains
      value: GAMER
  - say: "la de la 4060 cuanto esta"
    cites_any:
    - NITRO
    outcome: answered
    has:
    - '4799'
  - say: "asu no me alcanza jaja olvidalo, mejor cambio de celu, algo entre 800 y 1100"
    every_record:
    - field: LINEA
      op: eq
      value: CELULARES
    - field: price
      op: between
      value:
      - 800
      - 1100
  - say: "por curiosidad cuantos modelos de celular manejan en total, de cualquier precio"
    outcome: answered
    has:
    - '9'
  - say: "audifonos bluetooth"
    every_record:
    - field: title
      op: contains
      value: AUDIF
