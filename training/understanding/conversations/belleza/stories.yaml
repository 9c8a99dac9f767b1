- name: Customer 1
  turns:
  - say: Hola srta buenas noches, le cuento que mi esposo trabaja en un banco hace 12 años y usa terno negro, y se le llenan los hombros de escamitas blancas, que roche. que champu le puedo comprar
    every_record:
    - {field: Categoría, op: eq, value: Shampoo}
    - {field: Indicado para, op: contains, value: caspa}
  - say: el mas baratito nomas, por si no le hace nada
    outcome: answered
    cites_any: [Shampoo Anticaspa Árbol de Té Recamier 300 ml]
    every_record:
    - {field: Categoría, op: eq, value: Shampoo}
    - {field: Indicado para, op: contains, value: caspa}
    has: ['33.90']
  - say: puedo yapear?
    outcome: answered
    cites_any: ['Delivery, pagos y cambios']
    has: [Yape]
  - say: ya y para mi un bloqueador, a mediodia ya tengo la cara recontra grasosa
    every_record:
    - {field: Categoría, op: eq, value: Protector solar}
    - {field: Indicado para, op: contains, value: grasa}
  - say: el de la roche se puede usar dando de lactar?
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: buenas, el sabado 14 es la promo de mi hijita y estoy llena de canas 😩 quiero pintarme el pelo, negro o chocolate
    every_record:
    - {field: Categoría, op: eq, value: Tinte}
    - field: title
      op: contains
      value: [Negro, Chocolate]
  - say: garnier no porfa, la otra vez me ardio horrible
    every_record:
    - {field: Categoría, op: eq, value: Tinte}
    - field: title
      op: contains
      value: [Negro, Chocolate]
    - {field: Marca, op: ne, value: Garnier}
  - say: alguno sin amoniaco?
    every_record:
    - {field: Categoría, op: eq, value: Tinte}
    - field: title
      op: contains
      value: [Negro, Chocolate]
    - {field: Marca, op: eq, value: Sumaq}
  - say: el negro cuanto esta y cuantas lavadas dura
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Tinte Vegetal Sumaq Negro}
    has: ['44', '20']
  - say: y si lo abro y no me gusta el tono me lo cambian?
    outcome: answered
    cites_any: ['Delivery, pagos y cambios']
    has: [higiene]
- name: Customer 3
  turns:
  - say: hola les escribo de Huaraz, aca no se consigue nada. q planchas de pelo tienen y cuanto me sale el envio hasta aca
    outcome: answered
    cites_any: ['Delivery, pagos y cambios']
    has: ['18']
  - say: tengo 200 lucas como maximo
    every_record:
    - {field: Categoría, op: eq, value: Plancha de cabello}
    - {field: Precio (S/), op: lte, value: 200}
  - say: la de ceramica hasta cuantos grados llega
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Cerámica Keratina}
    has: ['210']
  - say: y algo pa echarme antes asi no se me quema el pelo con el calor
    every_record:
    - {field: Categoría, op: eq, value: Protector térmico}
  - say: ya señorita mil gracias, apenas me depositen la grati le pido la plancha, bendiciones
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: Holaa soy chilena, llevo 2 meses en Lima y con esta humedad mis rulos son un desastre, que tienen pa pelo crespo?
    every_record:
    - {field: Indicado para, op: contains, value: rizado}
  - say: shampoo ya tengo, muestrame lo demas
    every_record:
    - {field: Indicado para, op: contains, value: rizado}
    - {field: Categoría, op: ne, value: Shampoo}
  - say: que sea vegano y menos de 30 soles
    every_record:
    - {field: Indicado para, op: contains, value: rizado}
    - {field: Categoría, op: ne, value: Shampoo}
    - {field: Vegano, op: eq, value: Sí}
    - {field: Precio (S/), op: lt, value: 30}
  - say: ya filo con el pelo, mejor un labial rojo
    every_record:
    - {field: Categoría, op: eq, value: Labial}
    - {field: title, op: contains, value: Rojo}
  - say: el mate a cuanto esta
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Labial SuperStay Matte Maybelline Rojo}
    has: ['49.90']
- name: Customer 5
  turns:
  - {say: 'oiga pedi una mascarilla hace 9 dias, ya me descontaron la plata y hasta ahora nada, son unos informales, quiero que me atienda una persona'}
  - say: ya bueno espero. mi mama de 63 quiere algo para las manchas de la cara, hay?
    every_record:
    - {field: Descripción, op: contains, value: manchas}
  - say: asu, porque tan caro el mela b3? cuanto era el otro
    outcome: answered
    cites_any: [Sérum Vitamina C Antimanchas Garnier 30 ml]
    has: ['56.90']
  - say: cuantos productos de vichy manejan en total
    outcome: answered
    has: ['4']
  - say: tambien venden perfumes de hombre?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: amiga se casa mi hermana en Paracas y fijo voy a llorar las 3 horas, necesito un rimel q no se corra con las lagrimas
    cites_any: [Máscara de Pestañas Sky High Maybelline A Prueba de Agua]
    every_record:
    - {field: Categoría, op: eq, value: Máscara de pestañas}
  - say: y con q me lo saco despues, algun desmaquillante
    every_record:
    - {field: title, op: contains, value: Micelar}
  - say: desde cuanto me sale gratis el delivery? estoy en surco
    outcome: answered
    cites_any: ['Delivery, pagos y cambios']
    has: ['149']
  - say: a ver entonces una secadora tb, la mas chiquita pa llevar en la maleta
    cites_any: [Secadora de Viaje 1200 W Siegen]
    every_record:
    - {field: Categoría, op: eq, value: Secadora}
  - say: si recojo en tienda tienen estacionamiento?
    outcome: [declined, clarifying]
