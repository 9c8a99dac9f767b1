- name: Customer 1
  turns:
  - say: que onda bro, mi 1060 ya dio lo que tenia que dar despues de 7 años y me cayeron 15 mil de aguinaldo pero a la grafica nomas le quiero meter 7 mil, que hay
    every_record:
    - {field: categoria, op: eq, value: Tarjetas de video}
    - {field: precio_mxn, op: lte, value: 7000}
  - say: nvidia, las radeon no me laten
    every_record:
    - {field: categoria, op: eq, value: Tarjetas de video}
    - {field: precio_mxn, op: lte, value: 7000}
    - {field: title, op: contains, value: GeForce}
  - say: la mas bara de esas cuanto cuesta
    outcome: answered
    cites_any: [Tarjeta de video GeForce RTX 3050 Dual 6GB]
    every_record:
    - {field: categoria, op: eq, value: Tarjetas de video}
    - {field: precio_mxn, op: lte, value: 7000}
    - {field: title, op: contains, value: GeForce}
    has: ['3599']
  - say: y esa de cuantos watts pide la fuente
    outcome: answered
    every_record:
    - {field: title, op: contains, value: RTX 3050}
    has: ['450']
  - say: se arma a meses? tengo tarjeta de credito
    outcome: answered
    cites_any: [Políticas de Pixel Norte]
    has: ['6']
- name: Customer 2
  turns:
  - say: Buenas tardes joven, yo de esto no sé nada. Mi nieta cumple 15 el día 20 y me pidió unos audífonos de esos para jugar pero que no lleven cable
    every_record:
    - {field: categoria, op: eq, value: Audífonos}
    - {field: conexion, op: eq, value: Inalámbrico}
  - say: los rositas cuánto cuestan y cuánto les dura la pila
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Audífonos Barracuda X Rosa}
    has: ['1999', '50']
  - say: ¿y un teclado de ese mismo color?
    every_record:
    - {field: categoria, op: eq, value: Teclados}
    - {field: color, op: eq, value: Rosa}
  - say: no manejo tarjeta, ¿puedo ir a depositar a la tiendita del oxxo?
    outcome: answered
    cites_any: [Políticas de Pixel Norte]
    has: [OXXO]
  - say: Ay qué amable, Dios lo bendiga, mi niña va a estar feliz con sus audífonos y su teclado
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: hola voy a armar mi primer pc, pasame los ryzen q tengas y dime cuanto cobran x armarla ustedes xq me da miedo regarla
    outcome: answered
    cites_any: [Políticas de Pixel Norte]
    has: ['650']
  - say: solo los am4
    every_record:
    - {field: categoria, op: eq, value: Procesadores}
    - {field: marca, op: eq, value: AMD}
    - {field: descripcion, op: contains, value: AM4}
  - say: y una mother que le quede a esos
    every_record:
    - {field: categoria, op: eq, value: Tarjetas madre}
    - {field: descripcion, op: contains, value: AM4}
  - say: ram de 16 o 32, ddr4, pero no de laptop eh
    every_record:
    - {field: categoria, op: eq, value: Memorias RAM}
    - field: title
      op: contains
      value: [16GB, 32GB]
    - {field: title, op: contains, value: DDR4}
    - {field: title, op: not_contains, value: SODIMM}
  - say: con todo eso a cuantos fps me corre el warzone
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: buenas, soy colombiano pero vivo en Saltillo, trabajo 10 horas frente al compu y de noche juego. busco una pantalla de 27 que no pase de 5000 pesos
    every_record:
    - {field: categoria, op: eq, value: Monitores}
    - {field: title, op: contains, value: '27'}
    - {field: precio_mxn, op: lte, value: 5000}
  - say: la curva cuantos meses de garantia trae
    outcome: answered
    every_record:
    - {field: categoria, op: eq, value: Monitores}
    - {field: title, op: contains, value: '27'}
    - {field: title, op: contains, value: curvo}
    has: ['36']
  - say: otra cosa parce, aca se va la luz a cada rato y se me apaga todo de una, tienen algo pa eso?
    every_record:
    - {field: title, op: contains, value: No break}
  - say: el de 1000 cuantos quedan
    outcome: answered
    every_record:
    - {field: title, op: contains, value: 1000VA}
    has: ['8']
  - say: me reciben mi monitor viejo como parte de pago?
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - {say: 'no manchen me cobraron 2 veces el ssd y llevo toda la semana mandando correos, pesimo servicio, pasenme con alguien de verdad', cites_count: 0}
  - say: va. en lo q me contestan, ocupo un raton inalambrico q no sea razer
    every_record:
    - {field: categoria, op: eq, value: Mouse}
    - {field: conexion, op: eq, value: Inalámbrico}
    - {field: marca, op: ne, value: Razer}
  - say: nel sabes q, mejor con cable, me choca andar cambiando pilas
    every_record:
    - {field: categoria, op: eq, value: Mouse}
    - {field: conexion, op: eq, value: Alámbrico}
  - say: el moradito en cuanto
    outcome: answered
    every_record:
    - {field: categoria, op: eq, value: Mouse}
    - {field: color, op: eq, value: Lila}
    has: ['439']
  - say: y cuantas tarjetas de video distintas manejan contando las agotadas
    outcome: answered
    has: ['8']
