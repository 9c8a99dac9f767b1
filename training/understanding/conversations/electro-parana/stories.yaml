- name: Customer 1
  turns:
  - say: buenas tardess
    outcome: [social]
    cites_count: 0
  - say: lamparitas led hay?
    every_record:
    - {field: Rubro, op: eq, value: Lámparas}
  - say: calidas de 12w
    every_record:
    - {field: title, op: contains, value: Lámpara LED}
    - {field: title, op: contains, value: cálida}
    - {field: title, op: contains, value: 12W}
  - say: la philips cuanto
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Lámpara LED}
    - {field: title, op: contains, value: cálida}
    - {field: title, op: contains, value: 12W}
    - {field: title, op: contains, value: Philips}
    has: ['2990']
  - say: q garantia tiene
    outcome: answered
    has: [2 años]
- name: Customer 2
  turns:
  - say: reflectores p el patio
    every_record:
    - {field: Rubro, op: eq, value: Reflectores}
  - say: de 50w o mas
    every_record:
    - {field: Rubro, op: eq, value: Reflectores}
    - {field: Potencia (W), op: gte, value: 50}
  - say: el mas economico?
    outcome: answered
    every_record:
    - {field: Rubro, op: eq, value: Reflectores}
    - {field: Potencia (W), op: gte, value: 50}
    has: ['17600']
  - say: y alguno con sensor
    outcome: answered
    every_record:
    - {field: Rubro, op: eq, value: Reflectores}
    - {field: title, op: contains, value: sensor}
    has: ['22400']
  - say: x transferencia hay dto?
    outcome: answered
    has: ['12']
- name: Customer 3
  turns:
  - say: termica de 20
    every_record:
    - {field: title, op: contains, value: térmica}
    - {field: title, op: contains, value: 20A}
  - say: no perdon 25
    every_record:
    - {field: title, op: contains, value: térmica}
    - {field: title, op: contains, value: 25A}
  - say: la de sica
    outcome: answered
    every_record:
    - {field: title, op: contains, value: térmica}
    - {field: title, op: contains, value: 25A}
    - {field: title, op: contains, value: Sica}
    has: ['7800']
  - say: y disyuntor de 40?
    every_record:
    - {field: title, op: contains, value: disyuntor}
    - {field: title, op: contains, value: 40A}
  - say: hacen factura a?
    outcome: answered
    has: [factura A]
  - say: joya grax
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: ventiladores d techo
    every_record:
    - {field: title, op: contains, value: ventilador}
  - say: con luz
    every_record:
    - {field: title, op: contains, value: ventilador}
    - {field: title, op: contains, value: con luz}
  - say: el de madera q sale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: ventilador}
    - {field: title, op: contains, value: madera}
    has: ['139000']
  - {say: 'lo instalan ustedes?', outcome: answered}
  - say: cuotas tenes?
    outcome: answered
    has: [3 cuotas]
- name: Customer 5
  turns:
  - say: cable 2,5 el rollo
    every_record:
    - {field: title, op: contains, value: cable unipolar}
    - {field: title, op: contains, value: '2,5'}
  - say: en celeste
    outcome: answered
    every_record:
    - {field: title, op: contains, value: cable unipolar}
    - {field: title, op: contains, value: '2,5'}
    - {field: title, op: contains, value: celeste}
    has: ['61500']
  - say: y de 4?
    outcome: answered
    every_record:
    - {field: title, op: contains, value: cable unipolar}
    - {field: title, op: contains, value: 4 mm}
    - {field: title, op: contains, value: celeste}
    has: ['96800']
  - say: venden paneles solares
    outcome: [declined, clarifying]
    cites_count: 0
  - say: sabado a q hora cierran
    outcome: answered
    has: ['13']
- name: Customer 6
  turns:
  - say: colgantes menos de 50 lucas
    every_record:
    - {field: title, op: contains, value: colgante}
    - {field: Precio, op: lte, value: 50000}
  - say: negro no
    every_record:
    - {field: title, op: contains, value: colgante}
    - {field: Precio, op: lte, value: 50000}
    - {field: title, op: not_contains, value: negro}
  - say: algo xa cortes de luz?
    every_record:
    - {field: title, op: contains, value: emergencia}
  - say: la de 60 cuanto dura
    outcome: answered
    every_record:
    - {field: title, op: contains, value: emergencia 60}
    has: [12 horas]
  - {say: pasame con un vendedor porfa, outcome: answered, cites_count: 0}
