- name: Customer 1
  turns:
  - say: de cuanto debe ser el fondo de emergencia
    outcome: answered
    cites_any: [Cómo armar tu fondo de emergencia]
    has: [4 meses]
  - say: y si soy freelance
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Cómo armar tu fondo de emergencia}
    has: [8 meses]
  - say: donde lo guardo
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Cómo armar tu fondo de emergencia}
    has: [liquidez diaria]
  - say: otra cosa, q son los gastos hormiga
    outcome: answered
    cites_any: ['Gastos hormiga: a dónde se va tu quincena']
    has: [compras pequeñas]
  - say: orale, gracias eh
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: algo sobre bitcoin?
    outcome: [declined, clarifying]
    cites_count: 0
  - say: bueno y de cetes
    cites_any: [Cetes para principiantes]
  - say: con cuanto puedo empezar
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Cetes para principiantes}
    has: ['100']
  - say: q papeles piden
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Cetes para principiantes}
    has: [INE, CURP]
  - {say: 'se puede abrir desde estados unidos?', outcome: answered}
- name: Customer 3
  turns:
  - say: debo en 3 lados y ya no se cual pagar primero
    cites_any: ['Salir de deudas: bola de nieve o avalancha']
  - say: como es lo de la avalancha
    outcome: answered
    every_record:
    - {field: title, op: eq, value: 'Salir de deudas: bola de nieve o avalancha'}
    has: [tasa más alta]
  - say: tu en cuanto tiempo saliste
    outcome: answered
    every_record:
    - {field: title, op: eq, value: 'Salir de deudas: bola de nieve o avalancha'}
    has: [19 meses]
  - say: q pasa si pago nomas el minimo de la tarjeta
    outcome: answered
    cites_any: ['Tarjeta de crédito: fecha de corte y pago mínimo']
    has: [7 años]
  - say: cuando se borra un atraso del buro
    outcome: answered
    cites_any: ['Buró de Crédito: mitos y verdades']
    has: [6 años]
- name: Customer 4
  turns:
  - say: me marcaron disque del banco pidiendo mi nip
    outcome: answered
    cites_any: [Fraudes bancarios por teléfono y mensaje]
    has: [nunca]
  - say: ya les di mis datos q hago
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Fraudes bancarios por teléfono y mensaje}
    has: [Bloquea]
  - say: cuanto tiempo tengo pa reclamar
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Fraudes bancarios por teléfono y mensaje}
    has: [90 días]
  - say: y hasta cuando me pueden pagar el aginaldo
    outcome: answered
    cites_any: [Qué hacer con el aguinaldo]
    has: [20 de diciembre]
  - say: y si no me lo dan
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Qué hacer con el aguinaldo}
    has: [Profedet]
