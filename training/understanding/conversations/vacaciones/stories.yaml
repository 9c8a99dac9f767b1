- name: Customer 1
  turns:
  - say: cabañas en punta del diablo
    every_record:
    - {field: Tipo, op: eq, value: Cabaña}
    - {field: Localidad, op: eq, value: Punta del Diablo}
  - say: somos 4
    every_record:
    - {field: Tipo, op: eq, value: Cabaña}
    - {field: Localidad, op: eq, value: Punta del Diablo}
    - {field: Huéspedes, op: gte, value: 4}
  - say: vamos con la perra
    every_record:
    - {field: Tipo, op: eq, value: Cabaña}
    - {field: Localidad, op: eq, value: Punta del Diablo}
    - {field: Huéspedes, op: gte, value: 4}
    - {field: Acepta mascotas, op: eq, value: Sí}
  - say: la mas barata cuanto la noche
    outcome: answered
    every_record:
    - {field: Tipo, op: eq, value: Cabaña}
    - {field: Localidad, op: eq, value: Punta del Diablo}
    - {field: Huéspedes, op: gte, value: 4}
    - {field: Acepta mascotas, op: eq, value: Sí}
    has: ['99']
  - say: de cuanto es la seña
    outcome: answered
    cites_any: [Reservas y estadía]
    has: ['30']
- name: Customer 2
  turns:
  - say: holis buenas noches
    outcome: [social]
    cites_count: 0
  - say: depto en punta del este
    every_record:
    - {field: Tipo, op: eq, value: Apartamento}
    - {field: Localidad, op: eq, value: Punta del Este}
  - say: con pileta
    every_record:
    - {field: Tipo, op: eq, value: Apartamento}
    - {field: Localidad, op: eq, value: Punta del Este}
    - {field: Piscina, op: eq, value: Sí}
  - say: el mas cerca de la playa
    outcome: answered
    every_record:
    - {field: Tipo, op: eq, value: Apartamento}
    - {field: Localidad, op: eq, value: Punta del Este}
    - {field: Piscina, op: eq, value: Sí}
    has: ['110']
  - say: minimo cuantas noches ahi
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Apartamento Aguaviva}
    has: ['2']
- name: Customer 3
  turns:
  - say: tienen algo en cabo polonio
    outcome: [declined, clarifying]
    cites_count: 0
  - say: ta, casas en la paloma o la pedrera
    every_record:
    - {field: Tipo, op: eq, value: Casa}
    - field: Localidad
      op: eq
      value: [La Paloma, La Pedrera]
  - say: 3 dormitorios o mas
    every_record:
    - {field: Tipo, op: eq, value: Casa}
    - field: Localidad
      op: eq
      value: [La Paloma, La Pedrera]
    - {field: Dormitorios, op: gte, value: 3}
  - say: q no pase de 170 dolares la noche
    every_record:
    - {field: Tipo, op: eq, value: Casa}
    - field: Localidad
      op: eq
      value: [La Paloma, La Pedrera]
    - {field: Dormitorios, op: gte, value: 3}
    - {field: Precio por noche (USD), op: lte, value: 170}
  - say: hay q llevar sabanas?
    outcome: answered
    cites_any: [Reservas y estadía]
    has: [no están incluidas]
- name: Customer 4
  turns:
  - say: info de la casa el tala
    every_record:
    - {field: title, op: contains, value: Casa El Tala}
  - say: cuanta gente entra
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Casa El Tala}
    has: ['8']
  - {say: 'tiene cuna?', outcome: answered}
  - {say: me das el telefono del propietario, outcome: answered}
  - say: a q hora se puede entrar
    outcome: answered
    cites_any: [Reservas y estadía]
    has: ['15:00']
- name: Customer 5
  turns:
  - say: algo en piriapolis entre 80 y 130 la noche
    every_record:
    - {field: Precio por noche (USD), op: gte, value: 80}
    - {field: Precio por noche (USD), op: lte, value: 130}
    - {field: Localidad, op: eq, value: Piriápolis}
  - say: y en atlantida?
    every_record:
    - {field: Precio por noche (USD), op: gte, value: 80}
    - {field: Precio por noche (USD), op: lte, value: 130}
    - {field: Localidad, op: eq, value: Atlántida}
  - say: apartamento no
    every_record:
    - {field: Precio por noche (USD), op: gte, value: 80}
    - {field: Precio por noche (USD), op: lte, value: 130}
    - {field: Localidad, op: eq, value: Atlántida}
    - {field: Tipo, op: ne, value: Apartamento}
  - say: si cancelo me devuelven la plata?
    outcome: answered
    cites_any: [Reservas y estadía]
    has: [21 días]
  - say: impecable, gracias che
    outcome: [social]
    cites_count: 0
