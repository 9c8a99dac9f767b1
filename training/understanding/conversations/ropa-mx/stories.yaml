- name: Boda de la prima
  turns:
  - say: "Holaa buenas tardes, fíjate que el 23 se casa mi prima en Cuernavaca, ya tengo los zapatos dorados pero me falta el vestido, cuáles manejas?"
    every_record:
    - field: Categoría
      op: eq
      value: Vestidos
  - say: "rojo no porque las damas van de rojo y me matan jaja"
    every_record:
    - field: Categoría
      op: eq
      value: Vestidos
    - field: Color
      op: ne
      value: Rojo
  - say: "soy talla mediana y me late más en verde"
    every_record:
    - field: Categoría
      op: eq
      value: Vestidos
    - field: Color
      op: eq
      value: Verde
    - field: Talla
      op: eq
      value: M
  - say: "el largo de qué tela es y en cuánto sale?"
    cites_any:
    - Gala
    outcome: answered
    has:
    - '1690'
    - Satín
  - say: "oye y si me llega y no me cierra, qué hago, me lo cambian?"
    outcome: answered
    has:
    - '30'
- name: Empezar a correr
  turns:
  - say: "que onda, tengo 42 años y 95 kilos y el doc ya me regañó, ocupo unos tenis pa salir a correr"
    cites_any:
    - Rarámuri
  - say: "del 28"
    every_record:
    - field: Categoría
      op: eq
      value: Tenis
    - field: Talla
      op: eq
      value: 28
  - say: "y en negro los tendras? es que los claros se me ensucian bien gacho"
    every_record:
    - field: Categoría
      op: eq
      value: Tenis
    - field: Talla
      op: eq
      value: 28
    - field: Color
      op: eq
      value: Negro
  - say: "va, y cuanto me cobran de envio a Hermosillo"
    outcome: answered
    has:
    - '129'
  - say: "sale pues, te rifaste, al rato hago el pedido, gracias carnal"
    cites_count: 0
- name: Viaje con frío
  turns:
  - say: "Mi marido se va 3 semanas a Chihuahua por trabajo en pleno enero y es súper friolento, qué chamarras tienen para hombre?"
    every_record:
    - field: Categoría
      op: eq
      value: Chamarras
    - field: Departamento
      op: eq
      value: Hombre
  - say: "es grandote, usa extra grande"
    every_record:
    - field: Categoría
      op: eq
      value: Chamarras
    - field: Talla
      op: eq
      value: XG
  - say: "y ya de paso algo para mí para no mojarme cuando llueve, que ando en bici"
    cites_any:
    - Xalapa
  - say: "en amarillo talla CH"
    every_record:
    - field: title
      op: contains
      value: Xalapa
    - field: Color
      op: eq
      value: Amarillo
    - field: Talla
      op: eq
      value: CH
  - say: "si me llevo las dos lo puedo sacar a meses o cómo está la cosa"
    outcome: answered
    has:
    - '3'
- name: Regreso a clases
  turns:
  - say: "ay hola, ya entran a clases el lunes y mi chamaco destrozó los tenis otra vez, tienes para niño?"
    every_record:
    - field: Categoría
      op: eq
      value: Tenis
    - field: Departamento
      op: eq
      value: Niños
  - say: "número 20"
    every_record:
    - field: title
      op: contains
      value: Recreo
    - field: Talla
      op: eq
      value: 20
  - say: "y una sudadera para él, tiene 7 años pero usa talla 8"
    every_record:
    - field: Categoría
      op: eq
      value: Sudaderas
    - field: Talla
      op: eq
      value: 8
  - say: "mochilas o loncheras no manejan de pura casualidad?"
    outcome:
    - declined
    - clarifying
  - say: "ahorita ando corta de lana, se puede apartar con una parte?"
    outcome: answered
    has:
    - '20'
- name: Botas para la obra
  turns:
  - say: "botas de hombre"
    every_record:
    - field: Categoría
      op: eq
      value: Botas
    - field: Departamento
      op: eq
      value: Hombre
  - say: "es que entro a jalar a una obra y me piden de las que traen fierro en la punta"
    cites_any:
    - Acero
  - say: "y las vaqueras esas en cuanto andan, nomas por no dejar"
    cites_any:
    - Sonora
    outcome: answered
    has:
    - '2490'
  - say: "hay en café del 27?"
    every_record:
    - field: Categoría
      op: eq
      value: Botas
    - field: Color
      op: eq
      value: Café
    - field: Talla
      op: eq
      value: 27
  - say: "no tengo tarjeta jefe, se puede pagar en el oxxo o algo asi"
    outcome: answered
    has:
    - OXXO
- name: Argentina de visita
  turns:
  - say: "Hola che, soy de Rosario y estoy 10 días en Guadalajara, se me perdió la valija y necesito remeras de hombre"
    every_record:
    - field: Categoría
      op: eq
      value: Playeras
    - field: Departamento
      op: eq
      value: Hombre
  - say: "bárbaro, y un jean de hombre talle 32 tenés?"
    every_record:
    - field: Categoría
      op: eq
      value: Pantalones
    - field: Talla
      op: eq
      value: 32
  - say: "dónde queda el local así me lo pruebo, estoy parando cerca de la catedral"
    outcome: answered
    has:
    - Chapultepec
  - say: "y si me queda largo ahí mismo me hacen el dobladillo?"
    outcome:
    - declined
    - clarifying
  - say: "calcetines?"
    outcome:
    - declined
    - clarifying
- name: Pedido equivocado
  turns:
  - say: "oigan qué poca, pedí una blusa blanca M y me mandaron una roja chica y además manchada, ya van dos veces"
    cites_count: 0
  - say: "no quiero ver más ropa, quiero que me atienda una persona de carne y hueso"
    cites_count: 0
  - say: "horario"
    outcome: answered
    has:
    - '11'
  - say: "bueno ya, y la blusa bordada cómo se lava para no echarla a perder"
    cites_any:
    - Oaxaca
    outcome: answered
    has:
    - fría
  - say: "ok pues gracias, a ver si ahora sí, que tengas bonita tarde"
    cites_count: 0
- name: Regalo para mamá
  turns:
  - say: "Buen día, se acerca el 10 de mayo y entre mis 3 hermanos y yo queremos darle algo a mi mamá, qué tienen de mujer que sea de piel?"
    every_record:
    - field: Departamento
      op: eq
      value: Mujer
    - field: Material
      op: eq
      value: Piel
  - say: "mmm no, mejor veamos botas o zapatillas de dama, ella calza del 24"
    every_record:
    - field: Categoría
      op: eq
      value:
      - Botas
      - Zapatillas
    - field: Talla
      op: eq
      value: 24
  - say: "las de charol qué tan alto tienen el tacón? es que anda mal de la rodilla"
    cites_any:
    - Polanco
    outcome: answered
    has:
    - '9'
  - say: "uy no, entonces algo planito y fresco, tipo sandalia"
    cites_any:
    - Huaraches
  - say: "me lo podrían envolver para regalo con una tarjetita?"
    outcome:
    - declined
    - clarifying
- name: Sin rodeos
  turns:
  - say: "camisas"
    every_record:
    - field: Categoría
      op: eq
      value: Camisas
  - say: "de lino"
    every_record:
    - field: Categoría
      op: eq
      value: Camisas
    - field: Material
      op: eq
      value: Lino
  - say: "azul talla G"
    every_record:
    - field: title
      op: contains
      value: Guayabera
    - field: Color
      op: eq
      value: Azul
    - field: Talla
      op: eq
      value: G
  - say: "precio?"
    cites_any:
    - Guayabera
    outcome: answered
    has:
    - '949'
  - say: "esta padre, y a partir de cuanto ya no me cobran el envio?"
    outcome: answered
    has:
    - '1500'
- name: Quincena corta
  turns:
  - say: "hola amix me quedan 600 pesitos de la quincena y quiero estrenar, que hay de mujer que me alcance"
    every_record:
    - field: Departamento
      op: eq
      value: Mujer
    - field: price
      op: lte
      value: 600
  - say: "y lo mas barato de toda la tienda que es? aunque sea de hombre"
    cites_any:
    - Tulum
  - say: "nomas pa soñar, cual es la chamarra mas cara"
    cites_any:
    - biker
  - say: "tenis blancos de mujer"
    every_record:
    - field: Categoría
      op: eq
      value: Tenis
    - field: Color
      op: eq
      value: Blanco
    - field: Departamento
      op: eq
      value: Mujer
  - say: "dan descuento con credencial de estudiante o algo?"
    outcome:
    - declined
    - clarifying
- name: Por marca
  turns:
  - say: "Mi comadre me recomendó mucho la marca Casa Itzá, ella se compró como 4 cosas el año pasado, me enseñas qué tienen de esa?"
    every_record:
    - field: Marca
      op: eq
      value: Casa Itzá
  - say: "de ahí nada más lo de caballero porfis, es para mi suegro"
    every_record:
    - field: Marca
      op: eq
      value: Casa Itzá
    - field: Departamento
      op: eq
      value: Hombre
  - say: "olvídalo, dice mi esposo que ya tiene mil. Mejor vestidos de menos de mil pesos, y dime también con qué paquetería mandan"
    every_record:
    - field: Categoría
      op: eq
      value: Vestidos
    - field: price
      op: lte
      value: 1000
  - say: "el beige"
    cites_any:
    - Coyoacán
  - say: "trajes de baño"
    outcome:
    - declined
    - clarifying
