- name: Customer 1
  turns:
  - say: buenas veci
    outcome: [social]
    cites_count: 0
  - say: tenis pa correr de mujer
    every_record:
    - field: deporte
      op: eq
      value: [Running, Trail]
    - {field: genero, op: eq, value: Mujer}
  - say: en 37
    every_record:
    - field: deporte
      op: eq
      value: [Running, Trail]
    - {field: genero, op: eq, value: Mujer}
    - {field: talla, op: eq, value: 37}
  - say: max 400 mil
    every_record:
    - {field: deporte, op: eq, value: Running}
    - {field: genero, op: eq, value: Mujer}
    - {field: talla, op: eq, value: 37}
    - {field: precio_cop, op: lte, value: 400000}
  - say: reciben nequi?
    outcome: answered
    has: [Nequi]
- name: Customer 2
  turns:
  - say: q guayos manejan
    every_record:
    - {field: title, op: contains, value: guayos}
  - say: pa sintetica
    every_record:
    - {field: title, op: contains, value: guayos}
    - {field: descripcion, op: contains, value: sintética}
  - say: son pa un niño
    every_record:
    - {field: title, op: contains, value: guayos}
    - {field: descripcion, op: contains, value: sintética}
    - {field: genero, op: eq, value: Niños}
  - say: a como esos
    outcome: answered
    every_record:
    - {field: title, op: contains, value: guayos}
    - {field: descripcion, op: contains, value: sintética}
    - {field: genero, op: eq, value: Niños}
    has: ['129900']
  - say: y si no le quedan?
    outcome: answered
    has: [30 días]
- name: Customer 3
  turns:
  - say: precio pegasus
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Pegasus}
    has: ['649900']
  - say: cuanto pesan
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Pegasus}
    has: ['297']
  - {say: 'hay en 43?', outcome: answered}
  - say: y 42
    every_record:
    - {field: title, op: contains, value: Pegasus}
    - {field: talla, op: eq, value: 42}
  - say: envio a cali cuanto
    outcome: answered
    has: ['15000']
  - say: listo mil gracias
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: zapatillas de basket
    every_record:
    - {field: deporte, op: eq, value: Baloncesto}
  - say: q no sean nike
    every_record:
    - {field: deporte, op: eq, value: Baloncesto}
    - {field: marca, op: ne, value: Nike}
  - say: de q color son
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Lockdown}
    has: [negro]
  - {say: 'mandan a ecuador?', outcome: answered}
  - say: tienen patines
    outcome: [declined, clarifying]
    cites_count: 0
- name: Customer 5
  turns:
  - say: asics tienen?
    every_record:
    - {field: marca, op: eq, value: Asics}
  - say: soy pronador cual sirve
    every_record:
    - {field: title, op: contains, value: Kayano}
  - say: q valen
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Kayano}
    has: ['829900']
  - {say: descuento x estudiante hay, outcome: answered}
  - say: domingo abren?
    outcome: answered
    has: ['11', '17']
- name: Customer 6
  turns:
  - say: algo impermeable pa montaña
    every_record:
    - {field: title, op: contains, value: Moab}
  - say: y pal gym
    every_record:
    - {field: deporte, op: eq, value: Entrenamiento}
  - say: los mas baratos
    outcome: answered
    every_record:
    - {field: deporte, op: eq, value: Entrenamiento}
    has: ['249900']
  - say: garantia de cuanto
    outcome: answered
    has: [90 días]
  - {say: 'me cobraron doble, necesito un asesor', outcome: answered, cites_count: 0}
