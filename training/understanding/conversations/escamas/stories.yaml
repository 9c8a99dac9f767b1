- name: Customer 1
  turns:
  - say: Buenas tardes veci, imaginese que mi niña de 8 años paso el año con puras notas altas y le prometi pececitos. Vivimos en un piso 11, ando buscando una pecera que no se me pase de 400 mil
    every_record:
    - {field: Categoría, op: eq, value: Acuarios}
    - {field: Precio, op: lte, value: 400000}
  - say: que ya traiga la luz, no quiero andar comprando cosas aparte
    every_record:
    - {field: Categoría, op: eq, value: Acuarios}
    - {field: Precio, op: lte, value: 400000}
    - {field: Descripción, op: contains, value: luz LED}
  - say: la de 40 litros a como es
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Acuario panorámico 40 litros}
    has: ['215000']
  - say: y si le pago por nequi no hay lio?
    outcome: answered
    cites_any: ['Envíos, pagos y garantías']
    has: [Nequi]
  - say: ah y me dijeron q toca echarle unas gotas al agua de la llave pa q no se mueran, de eso manejan?
    every_record:
    - {field: title, op: contains, value: Anticloro}
- name: Customer 2
  turns:
  - say: q mas parce, llevo 6 años en el hobby y anoche se me quemo el filtro con el apagon, tengo 14 peces ahi aguantando. q filtros tienen eheim o fluval
    every_record:
    - {field: Categoría, op: eq, value: Filtros}
    - field: Marca
      op: eq
      value: [Eheim, Fluval]
  - say: de cascada no, esos me hacen mucha bulla
    every_record:
    - {field: Categoría, op: eq, value: Filtros}
    - field: Marca
      op: eq
      value: [Eheim, Fluval]
    - {field: title, op: contains, value: canister}
  - say: el mas baratico de esos dos?
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Filtro canister Classic 250}
    has: ['620000']
  - say: cuanto me sube el recibo de la luz con ese prendido todo el dia
    outcome: [declined, clarifying]
  - say: y si se me daña cuanto tiempo de garantia dan
    outcome: answered
    cites_any: ['Envíos, pagos y garantías']
    has: [6 meses]
- name: Customer 3
  turns:
  - say: Hola, mi hermano se fue pa Canada y me dejo su gecko de 3 años en una caja, pobrecito. muestreme terrarios y de una vez digame cuanto vale el envio a Bucaramanga
    outcome: answered
    cites_any: ['Envíos, pagos y garantías']
    has: ['17000']
  - say: de vidrio mejor, el acrilico se raya todo
    every_record:
    - {field: title, op: contains, value: Terrario de vidrio}
  - say: uy el mas grande cuanto vale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: 90x45x45}
    has: ['1350000']
  - say: jaja no. y algo pa calentarle el piso de noche sin q le alumbre?
    every_record:
    - {field: title, op: contains, value: Manta térmica}
  - say: listo pues, mil gracias, muy queridos. apenas me paguen la quincena encargo el terrario y la manta
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: ola buenas, mi novia cumple 25 el viernes y quiere un pez beta, de q colores les quedan
    every_record:
    - {field: title, op: contains, value: Betta Halfmoon}
  - say: el azulito q precio tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Betta Halfmoon azul}
    has: ['38000']
  - say: ella esta en manizales, me lo pueden mandar vivo hasta alla?
    outcome: answered
    cites_any: ['Envíos, pagos y garantías']
    has: [no se envían]
  - say: ah que embarrada. entonces pa mi tortuga, q comida tienen de menos de 50 lucas
    every_record:
    - {field: title, op: contains, value: Alimento para tortuga}
    - {field: Precio, op: lt, value: 50000}
  - say: y de casualidad venden hamsters?
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - {say: 'Que falta de respeto, pague un calentador hace 12 dias y ni llega ni contestan. Necesito que me atienda una persona y no una maquina', cites_count: 0}
  - say: bueno mientras me llaman. me voy 10 dias pa Santa Marta y no tengo quien le eche la comida a los peces, hay algun aparato q lo haga solo?
    every_record:
    - {field: title, op: contains, value: Comedero automático}
  - say: el digital en cuanto sale
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Comedero automático digital}
    has: ['98000']
  - say: este lunes q es festivo hasta q hora abren
    outcome: answered
    cites_any: ['Envíos, pagos y garantías']
    has: ['2:00']
  - say: y q tienen de la marca seachem
    every_record:
    - {field: Marca, op: eq, value: Seachem}
