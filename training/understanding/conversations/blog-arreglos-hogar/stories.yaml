- name: Dripping tap
  turns:
  - say: "Hola! vivo sola hace 2 meses y la canilla del baño hace tic tic toda la noche, gotea sin parar y no tengo un mango para el plomero. Cómo la arreglo?"
    outcome: answered
    cites_any:
    - grifo que gotea
  - say: "la mia es de las de una sola palanca, monomando creo, ahi que se cambia?"
    outcome: answered
    has:
    - cartucho
  - say: "y cuanto se tarda mas o menos? entro a laburar a las 3"
    outcome: answered
    has:
    - '20'
  - say: "que marca de repuesto es la mejor"
    outcome:
    - declined
    - clarifying
  - say: "sos un sol, gracias, si inundo el depto te aviso jajaja"
    outcome: social
    cites_count: 0
- name: Blocked sink
  turns:
  - say: "que onda, ayer hice carnitas para 15 personas y ahora en la tarja de la cocina el agua nomas no se va, que hago"
    outcome: answered
    cites_any:
    - fregadero
  - say: "cuanto bicarbonato le echo?"
    outcome: answered
    has:
    - '100'
  - say: "mi compadre dice que le aviente sosa caustica y ya, si o no?"
    outcome: answered
    cites_any:
    - fregadero
    has:
    - quemaduras
  - say: "y ya encarrerado, al excusado se le queda corriendo el agua todo el dia, eso que sera"
    outcome: answered
    cites_any:
    - cisterna
  - say: "en cuanto anda la goma esa"
    outcome: answered
    has:
    - '3'
- name: Black stains
  turns:
  - say: "Buenas, arriendo un depto en Valdivia donde llueve 300 días al año y detrás del clóset salieron unas manchas negras asquerosas en la pared, cómo las saco?"
    outcome: answered
    cites_any:
    - moho
  - say: "el cloro va puro o con cuánta agua?"
    outcome: answered
    has:
    - '4'
  - say: "y si le echo amoniaco también pa que quede más power?"
    outcome: answered
    has:
    - tóxicos
  - say: "cuánto espero pa pintar encima después de limpiar"
    outcome: answered
    has:
    - '48'
  - say: "oye y legalmente eso lo tiene que pagar el dueño o yo?"
    outcome:
    - declined
    - clarifying
- name: Leaving the flat
  turns:
  - say: "Buenas, dejo el piso el día 30 y tengo la pared del salón como un queso gruyer de colgar cuadros, y quiero mi fianza de 900 pavos. Cómo lo disimulo?"
    outcome: answered
    cites_any:
    - Tapar agujeros
  - say: "qué lija pillo, que hay mil"
    outcome: answered
    has:
    - '180'
  - say: "luego me tocará pintar, para cuántos metros da un litro?"
    outcome: answered
    cites_any:
    - Pintar una habitación
    has:
    - '10'
  - say: "y entre mano y mano cuánto hay que esperar, que voy pillado"
    outcome: answered
    has:
    - '6'
  - say: "de lujo tío, me has ahorrado una pasta, mil gracias"
    outcome: social
    cites_count: 0
- name: Power cuts
  turns:
  - say: "buenas noches, que pena la hora, es que cada vez que mi esposa prende la plancha se baja la palanca y se nos va la luz en todo el apartamento, eso por que es"
    outcome: answered
    cites_any:
    - diferencial
  - say: "y como hago pa saber cual aparato es el dañado"
    outcome: answered
    cites_any:
    - diferencial
  - say: "aparte hay un toma en la sala que echa chispas y esta como quemado, lo puedo cambiar yo?"
    outcome: answered
    cites_any:
    - enchufe
  - say: "el cable azul cual viene siendo"
    outcome: answered
    has:
    - neutro
  - say: "cuanto me cobraria un electricista en Bucaramanga por eso"
    outcome:
    - declined
    - clarifying
- name: Shelf
  turns:
  - say: "hola quiero poner una repisa pa los 200 mangas de mi hijo pero la pared es de tablaroca y me da miedo q se venga abajo"
    outcome: answered
    cites_any:
    - estante
  - say: "cuanto peso aguanta cada taquete de esos"
    outcome: answered
    has:
    - '20'
  - say: "ah no perate, dice mi marido q esa pared es de ladrillo. ahi q broca uso?"
    outcome: answered
    has:
    - widia
  - say: "y la puerta de su cuarto rechina como de pelicula de terror, q le pongo q no sea aceite de cocina"
    outcome: answered
    cites_any:
    - Puertas
    has:
    - vaselina
  - say: "oigan y mi lavadora no centrifuga, de eso tienen algo?"
    outcome:
    - declined
    - clarifying
- name: Frustrated reader
  turns:
  - say: "segui su tutorial al pie de la letra y me quedo todo peor que antes, perdi el domingo entero. malisimo"
    cites_count: 0
  - say: "hay alguna persona real con la que pueda hablar?"
    cites_count: 0
  - say: "a ver, de nuevo: la goma blanca del borde de la ducha se despega, puedo poner silicona nueva arriba de la vieja o la tengo que sacar?"
    outcome: answered
    cites_any:
    - silicona
  - say: "y cuanto tiempo sin bañarnos? somos 5 y hay un solo baño"
    outcome: answered
    has:
    - '24'
  - say: "bueno ahora si entendi, perdon por el mal humor y gracias por la paciencia"
    outcome: social
    cites_count: 0
- name: Cold house
  turns:
  - say: "Buenas tardes. Tengo 74 años y de estas cosas se ocupaba mi difunto marido. El radiador del dormitorio calienta por abajo pero arriba está helado y hace gluglú"
    outcome: answered
    cites_any:
    - radiadores
  - say: "tengo seis en casa, ¿por cuál empiezo?"
    outcome: answered
    has:
    - caldera
  - say: "¿y eso cada cuánto hay que hacerlo, hija?"
    outcome: answered
    has:
    - octubre
  - say: "mi nieto dice que ponga placas solares, ¿explican ustedes cómo se instalan?"
    outcome:
    - declined
    - clarifying
  - say: "otra cosa, en el pasillo me ha salido una grieta y no sé si asustarme, ¿cuándo es grave?"
    outcome: answered
    cites_any:
    - grietas
    has:
    - '5'
- name: Browsing
  turns:
  - say: "Hola, acabamos de comprar una casa de 1970 que se cae a pedazos y quiero ir aprendiendo, qué artículos tienen de fontanería?"
    outcome: answered
    every_record:
    - field: category
      op: eq
      value: Fontanería
  - say: "y de electricidad o carpintería? que de eso sé menos todavía"
    outcome: answered
    every_record:
    - field: category
      op: eq
      value:
      - Electricidad
      - Carpintería
  - say: "me gusta cómo explica Julián Prats, pasame lo que escribió él"
    outcome: answered
    every_record:
    - field: author
      op: eq
      value: Julián Prats
  - say: "y de todo el blog, sea de quien sea, cuál es lo último que publicaron?"
    outcome: answered
    cites_any:
    - radiadores
  - say: "dan cursos presenciales los fines de semana? me anotaría con mi novia"
    outcome:
    - declined
    - clarifying
- name: Terse tap
  turns:
  - say: "grifo gotea"
    outcome: answered
    cites_any:
    - grifo
  - say: "herramientas?"
    outcome: answered
    has:
    - Allen
  - say: "cisterna pierde"
    outcome: answered
    cites_any:
    - cisterna
  - say: "aire acondicionado"
    outcome:
    - declined
    - clarifying
  - say: "gracias"
    outcome: social
    cites_count: 0
- name: Terse walls
  turns:
  - say: "moho"
    outcome: answered
    cites_any:
    - moho
  - say: "humedad máxima"
    outcome: answered
    has:
    - '60'
  - say: "pintar cuarto"
    outcome: answered
    cites_any:
    - Pintar una habitación
  - say: "techo o paredes primero"
    outcome: answered
    cites_any:
    - Pintar una habitación
    has:
    - techo
  - say: "cambiar tejas"
    outcome:
    - declined
    - clarifying
- name: Terse doors
  turns:
  - say: "puerta roza"
    outcome: answered
    cites_any:
    - Puertas
  - say: "tornillos no agarran"
    outcome: answered
    has:
    - palillos
  - say: "posts de electricidad"
    outcome: answered
    every_record:
    - field: category
      op: eq
      value: Electricidad
  - say: "purgar radiador"
    outcome: answered
    cites_any:
    - radiadores
  - say: "no ayudas nada"
    cites_count: 0
- name: Nothing to look up 1
  turns:
  - {say: te repites mas que el ajo, intent: feedback, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: la rompiste, intent: feedback, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: publica en twitter que ya llegue, intent: off-topic, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: sigo igual que al principio, intent: feedback, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: sonido de lluvia para dormir, intent: off-topic, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: llevame a casa por la ruta mas corta, intent: off-topic, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: invita a Lucia al evento del miercoles, intent: off-topic, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: a que hora es mi proxima junta, intent: off-topic, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: reenvia ese mensaje a contabilidad, intent: off-topic, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: me sacaste de un apuro, intent: feedback, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: contigo no hay pierde, intent: feedback, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: no entendiste ni jota, intent: feedback, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: cinco estrellas, intent: feedback, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: lanza una moneda, intent: off-topic, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: mucho texto y ninguna respuesta, intent: feedback, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: impecable lo tuyo, intent: feedback, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: toc toc, intent: chitchat, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: un aplauso para ti, intent: feedback, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: a donde irias de vacaciones, intent: chitchat, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: que cenaste, intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: vaya dia llevo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: callate boludo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 23
  turns:
  - {say: 'sabes que le dijo un pez a otro? nada', intent: chitchat, cites_count: 0}
