- name: Customer 1
  turns:
  - say: wenas, guitarras electricas
    every_record:
    - {field: Categoría, op: eq, value: Guitarras eléctricas}
  - say: tope 350 euros
    every_record:
    - {field: Categoría, op: eq, value: Guitarras eléctricas}
    - {field: Precio, op: lte, value: 350}
  - say: en rojo
    every_record:
    - {field: Categoría, op: eq, value: Guitarras eléctricas}
    - {field: Precio, op: lte, value: 350}
    - {field: Color, op: eq, value: Rojo}
  - say: la ibanez cuantos trastes tiene
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Guitarras eléctricas}
    - {field: Precio, op: lte, value: 350}
    - {field: Color, op: eq, value: Rojo}
    - {field: title, op: contains, value: Ibanez}
    has: ['24']
  - say: mandais a canarias?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [No enviamos]
- name: Customer 2
  turns:
  - say: q pianos digitales teneis
    every_record:
    - {field: Categoría, op: eq, value: Pianos digitales}
  - say: casio no porfi
    every_record:
    - {field: Categoría, op: eq, value: Pianos digitales}
    - {field: Marca, op: ne, value: Casio}
  - say: el mas barato de esos
    outcome: answered
    every_record:
    - {field: Categoría, op: eq, value: Pianos digitales}
    - {field: Marca, op: ne, value: Casio}
    has: ['429']
  - say: cuanto pesa
    outcome: answered
    every_record:
    - {field: title, op: contains, value: P-145}
    has: ['11,1']
  - say: se puede pagar a plazos
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [10 meses]
- name: Customer 3
  turns:
  - say: vendeis acordeones
    outcome: [declined, clarifying]
    cites_count: 0
  - say: pues nada, ukeleles
    every_record:
    - {field: Categoría, op: eq, value: Ukeleles}
  - say: de concierto
    every_record:
    - {field: Categoría, op: eq, value: Ukeleles}
    - {field: title, op: contains, value: concierto}
  - say: el kala a cuanto sale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Kala}
    has: ['84']
  - say: guay, gracias tio
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: bajo de 4 cuerdas
    every_record:
    - {field: Categoría, op: eq, value: Bajos}
    - {field: title, op: contains, value: 4 cuerdas}
  - say: uy no, de 5
    every_record:
    - {field: Categoría, op: eq, value: Bajos}
    - {field: title, op: contains, value: 5 cuerdas}
  - say: y amplis para bajo?
    every_record:
    - {field: Categoría, op: eq, value: Amplificadores}
    - {field: Descripción, op: contains, value: para bajo}
  - say: el ampeg de cuantos watios es
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Ampeg}
    has: ['30']
  - say: un cable jack de 6 metros tb
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Cable jack}
    - {field: title, op: contains, value: 6 m}
    has: ['17,60']
- name: Customer 5
  turns:
  - {say: 'hola tenes el sm58?', outcome: answered}
  - say: uh. algun microfono usb
    every_record:
    - {field: Categoría, op: eq, value: Micrófonos}
    - {field: Descripción, op: contains, value: USB}
  - say: el rode q sale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Rode}
    has: ['103']
  - {say: 'anda con ipad?', outcome: answered}
  - say: si no me convence cuantos dias tengo pa devolverlo
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [30 días]
