- name: Customer 1
  turns:
  - say: teneis aceite d oliva
    every_record:
    - {field: title, op: contains, value: virgen extra}
  - say: la garrafa de 5
    outcome: answered
    every_record:
    - {field: title, op: contains, value: virgen extra}
    - {field: title, op: contains, value: 5 L}
    has: ['44.50']
  - say: de donde es
    outcome: answered
    every_record:
    - {field: title, op: contains, value: virgen extra}
    has: [Jaén]
  - say: pedido minimo hay?
    outcome: answered
    has: ['20']
  - say: vale graciass
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: un tinto
    every_record:
    - {field: title, op: contains, value: vino tinto}
  - say: menos de 10 pavos
    every_record:
    - {field: title, op: contains, value: vino tinto}
    - {field: PVP (€), op: lte, value: 10}
  - say: mejor blanco
    every_record:
    - {field: title, op: contains, value: vino blanco}
    - {field: PVP (€), op: lte, value: 10}
  - say: y birra sin alcohol
    every_record:
    - {field: title, op: contains, value: cerveza sin alcohol}
  - say: pack d 6 cuanto
    outcome: answered
    every_record:
    - {field: title, op: contains, value: cerveza sin alcohol}
    - {field: title, op: contains, value: pack 6}
    has: ['4.70']
- name: Customer 3
  turns:
  - say: q quesos hay
    every_record:
    - {field: Sección, op: eq, value: Quesos}
  - say: alguno de oveja?
    every_record:
    - {field: title, op: contains, value: manchego}
  - say: el de kilo
    outcome: answered
    every_record:
    - {field: title, op: contains, value: manchego}
    - {field: title, op: contains, value: 1 kg}
    has: ['24.90']
  - say: cuanta curacion lleva
    outcome: answered
    every_record:
    - {field: title, op: contains, value: manchego}
    has: [9 meses]
  - say: se puede bizum
    outcome: answered
    has: [Bizum]
- name: Customer 4
  turns:
  - say: holi buenas
    outcome: [social]
    cites_count: 0
  - say: macarrones xa celiacos
    every_record:
    - {field: title, op: contains, value: macarrones sin gluten}
  - say: y galletas?
    every_record:
    - {field: title, op: contains, value: galletas sin gluten}
  - say: llevan soja esas?
    outcome: answered
    every_record:
    - {field: title, op: contains, value: galletas sin gluten}
    has: [soja]
  - say: leche sin lactosa tb
    every_record:
    - {field: title, op: contains, value: sin lactosa}
  - say: portes gratis desde cuanto
    outcome: answered
    has: ['55']
- name: Customer 5
  turns:
  - say: jamon cual teneis
    every_record:
    - {field: title, op: contains, value: jamón}
  - say: el mas caro
    outcome: answered
    every_record:
    - {field: title, op: contains, value: jamón}
    has: ['33.90']
  - say: chorizo q no pique
    every_record:
    - {field: title, op: contains, value: chorizo dulce}
  - say: pañales vendeis?
    outcome: [declined, clarifying]
    cites_count: 0
  - {say: 'abris domingos?', outcome: answered}
- name: Customer 6
  turns:
  - say: arroz pa paella
    every_record:
    - {field: title, op: contains, value: arroz bomba}
  - say: medio kilo
    outcome: answered
    every_record:
    - {field: title, op: contains, value: arroz bomba}
    - {field: title, op: contains, value: 500 g}
    has: ['3.10']
  - {say: cuantas calorias tiene, outcome: answered}
  - say: cafe descafeinao
    outcome: answered
    every_record:
    - {field: title, op: contains, value: descafeinado}
    has: ['4.15']
  - {say: me llego fruta podrida q hago, outcome: answered}
