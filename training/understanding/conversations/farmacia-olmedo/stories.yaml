- name: Customer 1
  turns:
  - say: Hola guapas, el dia 3 nos vamos 15 dias a Cadiz con los mellizos, que son blancos como la leche, y el año pasado se me achicharraron. que crema de sol teneis para crios?
    every_record:
    - {field: Familia, op: eq, value: Solares}
    - {field: Público, op: eq, value: Infantil}
  - say: en spray mejor q no se estan quietos
    every_record:
    - {field: Familia, op: eq, value: Solares}
    - {field: Público, op: eq, value: Infantil}
    - {field: title, op: contains, value: Spray}
  - say: el de isdin a partir de q edad es y q vale
    outcome: answered
    cites_any: [Isdin Fotoprotector Pediatrics Spray SPF50 250 ml]
    has: [6 meses, '25,90']
  - say: si cojo dos me cobrais portes? vivo en burgos
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [gratis]
  - say: ay y otra cosa, han mandado nota del cole de q hay bichitos en las cabezas y el mio no para de rascarse, q le echo
    every_record:
    - {field: Descripción, op: contains, value: piojos}
- name: Customer 2
  turns:
  - say: buenas, el jueves hago 25 años de casada y mi marido lleva toda la vida oliendo a lo mismo jajaja. queria un perfume para el, q no se me vaya de 65 euros
    every_record:
    - {field: Familia, op: eq, value: Perfumes}
    - field: Público
      op: eq
      value: [Hombre, Unisex]
    - {field: PVP, op: lte, value: 65}
  - say: agua brava ni de broma q es la de mi suegro. algo de hugo boss o de rabanne
    every_record:
    - {field: Familia, op: eq, value: Perfumes}
    - field: Público
      op: eq
      value: [Hombre, Unisex]
    - {field: PVP, op: lte, value: 65}
    - field: Marca
      op: eq
      value: [Hugo Boss, Rabanne]
  - say: el boss en el bote grande cuanto es
    outcome: answered
    cites_any: [Hugo Boss Boss Bottled Eau de Toilette 100 ml]
    has: ['64,90']
  - say: y si lo abre y no le gusta lo puedo devolver?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [no admite]
  - say: vale pues me arriesgo con el boss, gracias por la paciencia maja, ya os dire si acerte
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: Buenos dias, disculpe, soy colombiana y cuido a un señor de 88 años aqui en Palencia. la doctora dijo que hay que tomarle la presion 2 veces al dia, tienen el aparatico para eso?
    every_record:
    - {field: title, op: contains, value: Tensiómetro}
  - say: de muñeca no, dijo q esos fallan
    every_record:
    - {field: title, op: contains, value: Tensiómetro de Brazo}
  - say: el mas economico de los dos cual viene siendo
    outcome: answered
    cites_any: [Beurer Tensiómetro de Brazo BM 28]
    has: ['36,50']
  - say: eso se lo cubre la seguridad social?
    outcome: [declined, clarifying]
  - say: tambien se le mueve la caja de dientes cuando come, hay algun pegante? y hasta q hora abren el sabado
    outcome: answered
    cites_any: [Corega Crema Fijadora Prótesis 70 g]
- name: Customer 4
  turns:
  - say: holaa tengo 17 y la graduacion es en 3 semanas y se me ha puesto la cara como una paella, llena de granos, q teneis q funcione porfa
    every_record:
    - {field: Descripción, op: contains, value: acné}
  - say: menos de 15 pavos q lo pago yo
    every_record:
    - {field: Descripción, op: contains, value: acné}
    - {field: PVP, op: lt, value: 15}
  - say: el de cerabe q lleva
    outcome: answered
    cites_any: [CeraVe Gel Control Imperfecciones 40 ml]
    has: [salicílico]
  - say: lo puedo usar si estoy tomando roacutan?
    outcome: [declined, clarifying]
  - say: vale le pregunto al derma. se puede x bizum? no tengo tarjeta
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [Bizum]
- name: Customer 5
  turns:
  - {say: 'Pedi el lunes una crema de Vichy y unos pañales, me habeis cobrado 2 veces y encima el paquete ha llegado abierto. Estoy hasta las narices, de verdad'}
  - {say: 'que no, que me llame la farmaceutica, no quiero contarle lo de los pañales a una maquina'}
  - say: en fin. los dodot para un bebe q ya pesa 12 kilos cuales son
    cites_any: [Dodot Pañales Sensitive Talla 4 48 uds]
  - say: y tiene el culete rojisimo el pobre, algo para eso
    every_record:
    - field: title
      op: contains
      value: [Pomada Protectora, Pasta al Agua]
  - say: el termometro de braun, el de la frente, os queda?
    outcome: answered
    has: [Braun]
- name: Customer 6
  turns:
  - say: Hola, que tal? soy argentina, vivo en Mallorca hace 4 años. desde que tuve a la nena se me cae el pelo a mechones, tapo la rejilla de la ducha, tenes algo?
    every_record:
    - {field: title, op: contains, value: Anticaída}
  - say: ampollas no q me olvido de ponermelas, shampoo nomas
    every_record:
    - {field: title, op: contains, value: Champú Anticaída}
  - say: el de quinina cuanto sale y de cuanto es el envase
    outcome: answered
    cites_any: [Klorane Champú Anticaída con Quinina 400 ml]
    has: ['15,95', '400']
  - say: y hasta aca cuanto me sale el envio
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['8,50']
  - say: ah y para mi vieja q viene de visita, tenes tintura para las canas?
    outcome: [declined, clarifying]
