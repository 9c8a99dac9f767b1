- name: Customer 1
  turns:
  - say: Hola buenas tardes, fijese que el sabado es la piñata de mi ahijado, van a ser como 40 invitados, y el niño anda loco con los dinosaurios, no habla de otra cosa. que tienen?
    every_record:
    - {field: title, op: contains, value: Dinosaurio}
  - say: cumple 5, y q no pase de 500 varos
    every_record:
    - {field: title, op: contains, value: Dinosaurio}
    - {field: Precio, op: lte, value: 500}
    - {field: Edad mínima, op: lte, value: 5}
  - say: la cubeta cuantos trae
    outcome: answered
    cites_any: [Cubeta de Dinosaurios]
    has: ['24']
  - say: me lo pueden mandar ya envuelto? cobran aparte?
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['35']
  - say: ay q linda, muchas gracias, con la cubeta de dinos voy a quedar como la mejor madrina
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: q onda, mi chavo saco 10 en todo y le prometi un lego, ya tiene como 6 de city asi q de esos no. de star wars o de harry potter q manejan
    every_record:
    - field: title
      op: contains
      value: [LEGO Star Wars, LEGO Harry Potter]
  - say: cual trae mas piezas
    outcome: answered
    cites_any: [LEGO Star Wars Halcón Milenario]
    has: ['1353']
  - say: ay wey. hay meses sin intereses?
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: [3 meses]
  - say: no pues mejor el mas baratito de star wars
    outcome: answered
    cites_any: [LEGO Star Wars Caza X-Wing]
    has: ['1149']
  - say: y con ese el envio a monterrey en cuanto me sale
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['139']
- name: Customer 3
  turns:
  - say: buenas noches, disculpe, soy abuelita de 3 y ya ando viendo lo de Reyes porque luego todo se acaba. la mas chica pidio una muñeca, pero barbie no porque su mama no quiere
    every_record:
    - field: Categoría
      op: eq
      value: [Muñecas]
    - {field: title, op: not_contains, value: Barbie}
  - say: que no ocupe pilas, luego es un gastadero
    every_record:
    - field: Categoría
      op: eq
      value: [Muñecas]
    - {field: title, op: not_contains, value: Barbie}
    - {field: Requiere pilas, op: eq, value: 'No'}
  - say: la de trapo de que tamaño es y cuanto cuesta
    outcome: answered
    cites_any: [Muñeca Lele Artesanal]
    has: ['25', '279']
  - say: la puedo ir pagando de a poquito y que me la guarden? con cuanto seria
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['20']
  - say: y el mayor quiere una cosa para ver la luna y los planetas, no se como se llama
    cites_any: [Telescopio Explorador 50 mm]
- name: Customer 4
  turns:
  - say: Hola! soy española, llevo 2 años en Cholula y este finde nos vamos a una cabaña sin wifi. busco algun juego de mesa, que teneis?
    every_record:
    - {field: Categoría, op: eq, value: Juegos de mesa}
  - say: vamos a ser 8, q podamos jugar todos a la vez
    cites_any: [UNO, Lotería Mexicana, Dixit]
    every_record:
    - field: title
      op: eq
      value: [UNO, Lotería Mexicana, Dixit, Jenga]
  - say: el dixit cuanto dura la partida
    outcome: answered
    cites_any: [Dixit]
    has: ['30']
  - say: y para mi un puzzle de mil piezas, el q este mejor de precio
    outcome: answered
    cites_any: [Rompecabezas Noche Estrellada]
    has: ['389']
  - say: paso yo en coche a por ello, teneis parking?
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - {say: 'oigan el carro de control remoto q les compre pal cumple de mi hijo no prendio ni una vez, el niño llorando enfrente de todos. que poca, paseme con un encargado'}
  - say: lo compre hace 40 dias, si vino mal de fabrica todavia me lo reponen?
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['90']
  - say: va. de control remoto tienen alguno q se cargue con cable en vez de pilas? carro, no dron
    every_record:
    - {field: title, op: eq, value: Carro de Control Remoto Acrobático}
  - say: ese cuanto tarda en cargar
    outcome: [declined, clarifying]
  - say: y de patinetas electricas q manejan
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: hola q tal, les escribo desde guatemala, mi hermana vive alla en puebla y su bebe de 7 meses anda babeando y mordiendo todo xq le estan saliendo los dientes, q le puedo regalar?
    cites_any: [Sonaja Mordedera de Llaves]
  - say: y un peluche tambien, de menos de 400
    every_record:
    - {field: Categoría, op: eq, value: Peluches}
    - {field: Precio, op: lt, value: 400}
  - say: el del capibara lo tienen ahorita?
    outcome: answered
    has: [Capibara]
  - say: lastima. el rosado se puede meter a la lavadora?
    outcome: answered
    cites_any: [Peluche Ajolote Rosa]
  - say: va pues, buena onda, le mando el ajolote y la mordedera a mi sobrina. q les vaya bien
    outcome: [social]
    cites_count: 0
