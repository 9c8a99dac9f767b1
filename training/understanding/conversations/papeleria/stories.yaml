- name: Customer 1
  turns:
  - say: buenas veci como le va
    outcome: [social]
    cites_count: 0
  - say: me hacen falta cuadernos
    every_record:
    - {field: Categoría, op: eq, value: Cuadernos}
  - say: cuadriculados
    every_record:
    - {field: Categoría, op: eq, value: Cuadernos}
    - {field: title, op: contains, value: cuadriculado}
  - say: de 100 hojas
    every_record:
    - {field: Categoría, op: eq, value: Cuadernos}
    - {field: title, op: contains, value: cuadriculado}
    - {field: title, op: contains, value: 100 hojas}
  - say: el mas economico a como
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Cuadernos}
    - {field: title, op: contains, value: cuadriculado}
    - {field: title, op: contains, value: 100 hojas}
    has: ['6700']
- name: Customer 2
  turns:
  - say: q oleos manejan
    every_record:
    - {field: Categoría, op: eq, value: Pinturas}
    - {field: title, op: contains, value: Óleo}
  - say: blanco
    every_record:
    - {field: Categoría, op: eq, value: Pinturas}
    - {field: title, op: contains, value: Óleo}
    - {field: title, op: contains, value: Blanco}
  - say: el pebeo de 200 cuanto vale
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Pinturas}
    - {field: title, op: contains, value: Óleo}
    - {field: title, op: contains, value: Blanco}
    - {field: title, op: contains, value: Pébéo}
    - {field: title, op: contains, value: 200 ml}
    has: ['46900']
  - say: y un lienso de 50x70
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Lienzo}
    - {field: title, op: contains, value: 50x70}
    has: ['44600']
  - say: cuanto cobran el domicilio en bogota
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['8500']
- name: Customer 3
  turns:
  - say: venden aerografos?
    outcome: [declined, clarifying]
    cites_count: 0
  - say: ah bueno, caballetes
    every_record:
    - {field: title, op: contains, value: Caballete}
  - say: el de aluminio cuanto pesa
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Caballete}
    - {field: title, op: contains, value: aluminio}
    has: ['1,2']
  - {say: 'viene armado?', outcome: answered}
  - say: reciben nequi
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: [Nequi]
- name: Customer 4
  turns:
  - say: caja de colores x24 pa mi hija
    every_record:
    - {field: Categoría, op: eq, value: Lápices de colores}
    - {field: title, op: contains, value: x24}
  - say: prismacolor no, muy caros
    every_record:
    - {field: Categoría, op: eq, value: Lápices de colores}
    - {field: title, op: contains, value: x24}
    - {field: Marca, op: ne, value: Prismacolor}
  - say: los faber en cuanto
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Lápices de colores}
    - {field: title, op: contains, value: x24}
    - {field: title, op: contains, value: Faber}
    has: ['45800']
  - say: y los de 12?
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Lápices de colores}
    - {field: title, op: contains, value: Faber}
    - {field: title, op: contains, value: x12}
    has: ['23900']
  - say: listo muchas gracias, muy amable
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: acuarelas de menos de 30 mil
    every_record:
    - {field: Categoría, op: eq, value: Pinturas}
    - {field: title, op: contains, value: Acuarelas}
    - {field: Precio, op: lt, value: 30000}
  - say: las sakura traen pincel?
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Sakura}
    has: [pincel de agua]
  - {say: les queda la pluma lamy, outcome: answered}
  - say: hay descuento pa estudiantes
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['12']
  - say: el sabado hasta q hora atienden
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['15:00']
