- name: Customer 1
  turns:
  - say: hola q camionetas tienen
    every_record:
    - {field: Carrocería, op: eq, value: Camioneta}
  - say: 4x4
    every_record:
    - {field: Carrocería, op: eq, value: Camioneta}
    - {field: Tracción, op: eq, value: 4x4}
  - say: hasta 20 palos
    every_record:
    - {field: Carrocería, op: eq, value: Camioneta}
    - {field: Tracción, op: eq, value: 4x4}
    - {field: Precio, op: lte, value: 20000000}
  - say: la con menos km
    outcome: answered
    every_record:
    - {field: Carrocería, op: eq, value: Camioneta}
    - {field: Tracción, op: eq, value: 4x4}
    - {field: Precio, op: lte, value: 20000000}
    has: ['25567']
  - say: de q color es
    outcome: answered
    every_record:
    - {field: Precio, op: eq, value: 15280000}
    has: [Rojo]
- name: Customer 2
  turns:
  - say: tienen suzuki swif?
    every_record:
    - {field: Modelo, op: eq, value: Swift}
  - say: mecanico
    every_record:
    - {field: Modelo, op: eq, value: Swift}
    - {field: Transmisión, op: eq, value: Manual}
  - say: cual sale mas barato
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Swift}
    - {field: Transmisión, op: eq, value: Manual}
    has: ['7250000']
  - {say: cuanto rinde por litro, outcome: answered}
  - say: cuanto hay q dar de pie
    outcome: answered
    cites_any: [Cómo comprar en Automotora Los Coigües]
    has: ['25']
- name: Customer 3
  turns:
  - say: algun bmw?
    outcome: [declined, clarifying]
    cites_count: 0
  - say: pucha ya. furgones
    every_record:
    - {field: Carrocería, op: eq, value: Furgón}
  - say: del 2020 pa arriba
    every_record:
    - {field: Carrocería, op: eq, value: Furgón}
    - {field: Año, op: gte, value: 2020}
  - say: reciben mi auto en parte de pago?
    outcome: answered
    cites_any: [Cómo comprar en Automotora Los Coigües]
    has: ['2014']
  - say: bacan, se paso, gracias
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: suv en temuco
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Sucursal, op: eq, value: Temuco}
  - say: me equivoque, en concepcion
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Sucursal, op: eq, value: Concepción}
  - say: q no sea mg
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Sucursal, op: eq, value: Concepción}
    - {field: Marca, op: ne, value: MG}
  - say: con camara de retroceso
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Sucursal, op: eq, value: Concepción}
    - {field: Marca, op: ne, value: MG}
    - {field: Cámara de retroceso, op: eq, value: Sí}
  - say: donde queda esa sucursal
    outcome: answered
    cites_any: [Cómo comprar en Automotora Los Coigües]
    has: [Paicaví]
- name: Customer 5
  turns:
  - say: yaris ordenados de menor a mayor precio
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Yaris}
    has: ['7150000', '7660000']
  - say: el segundo q kilometraje tiene
    outcome: answered
    every_record:
    - {field: Precio, op: eq, value: 7660000}
    has: ['150148']
  - say: q combustible usa
    outcome: answered
    every_record:
    - {field: Precio, op: eq, value: 7660000}
    has: [Bencina]
  - {say: y en cuanto lo compraron ustedes, outcome: answered}
  - say: y autos electricos cuantos hay
    outcome: answered
    every_record:
    - {field: Combustible, op: eq, value: Eléctrico}
    has: ['3']
