- name: Customer 1
  turns:
  - say: q suv tienen
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
  - say: automatica nomas
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Transmisión, op: eq, value: Automática}
  - say: hasta 22 mil dolares
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Transmisión, op: eq, value: Automática}
    - {field: Precio USD, op: lte, value: 22000}
  - say: la de menos km
    outcome: answered
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Transmisión, op: eq, value: Automática}
    - {field: Precio USD, op: lte, value: 22000}
    has: ['43130']
  - say: cuanto de inicial
    outcome: answered
    has: ['25']
- name: Customer 2
  turns:
  - say: buenas joven
    outcome: [social]
    cites_count: 0
  - say: hay hilux?
    every_record:
    - {field: Modelo, op: eq, value: Hilux}
  - say: la mas nueva
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Hilux}
    has: ['2023']
  - say: cuanto recorrido tiene
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Hilux}
    has: ['27426']
  - say: reciben mi carro en parte d pago
    outcome: answered
    has: ['2012']
- name: Customer 3
  turns:
  - say: carro a gnv pa taxi
    every_record:
    - {field: Combustible, op: eq, value: GNV}
  - say: del 2017 pa arriba
    every_record:
    - {field: Combustible, op: eq, value: GNV}
    - {field: Año, op: gte, value: 2017}
  - say: toyota hay?
    every_record:
    - {field: Combustible, op: eq, value: GNV}
    - {field: Año, op: gte, value: 2017}
    - {field: Marca, op: eq, value: Toyota}
  - say: cuanto ta
    outcome: answered
    every_record:
    - {field: Combustible, op: eq, value: GNV}
    - {field: Año, op: gte, value: 2017}
    - {field: Marca, op: eq, value: Toyota}
    has: ['9900']
  - {say: 'viene con soat?', outcome: answered}
  - say: con cuanto lo separo
    outcome: answered
    has: ['300']
- name: Customer 4
  turns:
  - say: cuantos kia tienen
    outcome: answered
    every_record:
    - {field: Marca, op: eq, value: Kia}
    has: ['12']
  - say: solo mecanicos
    every_record:
    - {field: Marca, op: eq, value: Kia}
    - {field: Transmisión, op: eq, value: Mecánica}
  - say: el mas comodo de precio
    outcome: answered
    every_record:
    - {field: Marca, op: eq, value: Kia}
    - {field: Transmisión, op: eq, value: Mecánica}
    has: ['5850']
  - say: dan garantia?
    outcome: answered
    has: [6 meses]
  - say: ya pe gracias
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: tienen bmw
    outcome: [declined, clarifying]
    cites_count: 0
  - say: algo de 7 asientos o mas
    every_record:
    - {field: Asientos, op: gte, value: 7}
  - say: q sea petrolero
    every_record:
    - {field: Asientos, op: gte, value: 7}
    - {field: Combustible, op: eq, value: Diésel}
  - say: se puede probar?
    outcome: answered
    has: [cita]
  - {say: quiero hablar c alguien, outcome: answered, cites_count: 0}
- name: Customer 6
  turns:
  - say: pickup 4x4
    every_record:
    - {field: Carrocería, op: eq, value: Pick-up}
    - {field: Tracción, op: eq, value: 4x4}
  - say: toyota no
    every_record:
    - {field: Carrocería, op: eq, value: Pick-up}
    - {field: Tracción, op: eq, value: 4x4}
    - {field: Marca, op: ne, value: Toyota}
  - {say: a cuanto las compraron uds}
  - say: swift entre 2017 y 2020
    every_record:
    - {field: Modelo, op: eq, value: Swift}
    - {field: Año, op: gte, value: 2017}
    - {field: Año, op: lte, value: 2020}
  - say: direccion d los olivos
    outcome: answered
    has: [Izaguirre]
