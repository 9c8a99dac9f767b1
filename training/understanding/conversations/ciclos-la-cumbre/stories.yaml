- name: Customer 1
  turns:
  - say: Buenas veci, que pena la hora. cumpli 46 y el medico me mando a bajar 12 kilos, los del trabajo salen los domingos a la trocha y me quiero pegar. busco una de montaña, tengo hasta 2 millones
    every_record:
    - {field: Categoría, op: contains, value: Montaña}
    - {field: Precio, op: lte, value: 2000000}
  - say: q los frenos sean hidraulicos, me dijeron q los de guaya no sirven pa bajar
    every_record:
    - {field: Categoría, op: contains, value: Montaña}
    - {field: Precio, op: lte, value: 2000000}
    - {field: Frenos, op: eq, value: Disco hidráulico}
  - say: soy talla M
    every_record:
    - {field: Categoría, op: contains, value: Montaña}
    - {field: Precio, op: lte, value: 2000000}
    - {field: Frenos, op: eq, value: Disco hidráulico}
    - {field: Talla, op: eq, value: M}
  - say: la verde cuanto pesa y en cuanto me queda
    outcome: answered
    cites_any: [Bicicleta Optimus Aquila 29 talla M]
    has: ['13,9', '1890000']
  - say: y eso se puede sacar con addi? a cuantas cuotas
    outcome: answered
    cites_any: ['Envíos, pagos y taller']
    has: ['6']
- name: Customer 2
  turns:
  - say: hola! me pase a un apartaestudio de 28 metros en un quinto piso y no tengo donde meter nada, necesito una cicla de esas q se doblan y quedan chiquitas
    every_record:
    - {field: Categoría, op: contains, value: Plegable}
  - say: cual es la mas livianita, es q me toca subirla al hombro
    outcome: answered
    cites_any: [Bicicleta Tern Link A7]
    has: ['12,1']
  - say: esa me la dejan entrar al transmilenio en hora pico?
    outcome: [declined, clarifying]
  - say: ah y algo pa amarrarla y q no me la roben, ya me han robado 2. de guaya no q eso lo cortan de una
    every_record:
    - {field: title, op: contains, value: Candado}
    - {field: title, op: not_contains, value: guaya}
  - say: listo mil gracias, el sabado paso por la tern y el candado. muy queridos
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: Que mas parceros, llevo 6 años dandole a una GW de aluminio y ya subi Letras dos veces, me llego la prima y quiero dar el salto a una de ruta en carbono
    every_record:
    - {field: Categoría, op: contains, value: Ruta}
    - {field: Material, op: eq, value: Carbono}
  - say: scott no, a un amigo se le fisuro
    every_record:
    - {field: Categoría, op: contains, value: Ruta}
    - {field: Material, op: eq, value: Carbono}
    - {field: Marca, op: ne, value: Scott}
  - say: de esas la q menos cueste
    outcome: answered
    cites_any: [Bicicleta Orbea Orca M30 talla M]
    every_record:
    - {field: Categoría, op: contains, value: Ruta}
    - {field: Material, op: eq, value: Carbono}
    - {field: Marca, op: ne, value: Scott}
    has: ['9950000']
  - say: yo vivo en manizales, cuanto vale q me la manden y cuanto se demora
    outcome: answered
    cites_any: ['Envíos, pagos y taller']
    has: ['65000', '3', '5']
  - say: me reciben la mia como parte de pago?
    outcome: [declined, clarifying]
  - say: bueno. y como aca llueve tanto, tienen el aparato ese pa montar la bici en la sala y pedalear sin salir?
    cites_any: [Rodillo magnético Elite Novo Force]
- name: Customer 4
  turns:
  - say: buenas tardes, mi nieta cumple 5 añitos el 20 y le prometi su primera bicicleta con rueditas de apoyo. que tienen? y de una vez digame si abren el domingo
    outcome: answered
    cites_any: [Bicicleta GW Fairy 16, Bicicleta GW Bugs 16]
    has: ['7']
  - say: la rosadita a como es
    outcome: answered
    cites_any: [Bicicleta GW Fairy 16]
    has: ['429000']
  - say: y un casco pa ella q no sea de adulto
    every_record:
    - {field: title, op: eq, value: Casco infantil GW Dino}
  - say: el hermanito tiene año y medio y mi hija lo quiere llevar sentado atras en la bici de ella, hay algo pa eso?
    cites_any: [Silla portabebé Polisport Koolah]
  - say: hasta cuantos kilos aguanta
    outcome: answered
    cites_any: [Silla portabebé Polisport Koolah]
    has: ['22']
- name: Customer 5
  turns:
  - {say: 'oiga deje mi trek marlin en el taller hace 9 dias y nadie me da razon, llamo y me cuelgan, que falta de respeto. necesito q me responda el administrador'}
  - say: bueno quedo pendiente. mientras tanto, soy venezolano y hago domicilios 10 horas al dia, ya las piernas no me dan chamo, q tienen con motor
    every_record:
    - {field: Categoría, op: contains, value: Eléctrica}
  - say: nooo tan caro no, maximo 4 palos
    every_record:
    - {field: Categoría, op: contains, value: Eléctrica}
    - {field: Precio, op: lte, value: 4000000}
  - say: la blanca cuantos km rinde con una carga
    outcome: answered
    cites_any: [Bicicleta Starker Urban E talla M]
    has: ['50']
  - say: y la bateria de repuesto cuanto vale
    outcome: [declined, clarifying]
