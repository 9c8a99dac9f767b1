- name: "Tomates"
  turns:
    - say: "Buenas! me acabo de mudar a un 4º en Getafe con una terraza de 8 metros y me ha dado por plantar tomates, por donde empiezo"
      outcome: "answered"
      cites_any: ["Tomates en maceta"]
    - say: "de cuantos litros el tiesto?"
      outcome: "answered"
      cites_any: ["Tomates en maceta"]
      has: ["20"]
    - say: "a mi padre se le ponen negros por abajo, eso por que es"
      outcome: "answered"
      cites_any: ["Tomates en maceta"]
      has: ["calcio"]
    - say: "y los brotes esos que salen en el sobaco de las ramas se quitan?"
      outcome: "answered"
      cites_any: ["Tomates en maceta"]
    - say: "jo pues mil gracias, asi da gusto"
      outcome: "social"
      cites_count: 0

- name: "Bichos"
  turns:
    - say: "tengo los brotes llenos de bichitos verdes y todo pringoso, que asco, que les echo"
      outcome: "answered"
      cites_any: ["Pulgón"]
    - say: "cuanto jabon le pongo"
      outcome: "answered"
      cites_any: ["Pulgón"]
      has: ["20"]
    - say: "y cada cuanto"
      outcome: "answered"
      cites_any: ["Pulgón"]
      has: ["5 días"]
    - say: "en otra hay como pelotitas de algodon"
      outcome: "answered"
      cites_any: ["Pulgón"]
      has: ["alcohol"]
    - say: "pon un temporizador de 12 minutos para los macarrones"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Vacaciones"
  turns:
    - say: "nos vamos del 1 al 30 de agosto a Conil con los crios y no tengo a quien dejarle las llaves, se me van a morir todas las macetas"
      outcome: "answered"
      cites_any: ["vacaciones"]
    - say: "el goteo ese sale muy caro?"
      outcome: "answered"
      cites_any: ["vacaciones"]
      has: ["35"]
    - say: "y si al final son solo 4 dias, algo mas casero?"
      outcome: "answered"
      cites_any: ["vacaciones"]
      has: ["botella"]
    - say: "va a llover el finde en cadiz?"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "que marca de programador es la mejor"
      outcome: ["declined", "clarifying"]

- name: "Piso oscuro"
  turns:
    - say: "hola maja, que tal llevas el lunes"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "vivo en un bajo que es una cueva y se me muere hasta el plastico, que planta me pongo"
      outcome: "answered"
      cites_any: ["poca luz"]
    - say: "pero tengo un gato que lo muerde todo"
      outcome: "answered"
      cites_any: ["poca luz"]
      has: ["aspidistra"]
    - say: "la sansevieria cada cuanto se riega"
      outcome: "answered"
      cites_any: ["poca luz"]
      has: ["20"]
    - say: "me vendeis una? cuanto cuesta con envio a Lugo"
      outcome: ["declined", "clarifying"]

- name: "Rosales"
  turns:
    - say: "Mi madre, que tiene 84 años, ya no puede con sus rosales y me toca a mi. en que mes se les mete la tijera?"
      outcome: "answered"
      cites_any: ["rosales"]
      has: ["febrero"]
    - say: "a que altura los dejo"
      outcome: "answered"
      cites_any: ["rosales"]
      has: ["40"]
    - say: "tienen como harina por las hojas"
      outcome: "answered"
      cites_any: ["rosales"]
      has: ["oídio"]
    - say: "y un olivo como se injerta?"
      outcome: ["declined", "clarifying"]
    - say: "muchisimas gracias, se lo cuento a ella que le hara ilusion"
      outcome: "social"
      cites_count: 0

- name: "Compost"
  turns:
    - say: "che quiero aprovechar las cascaras y los restos de la cocina para hacer abono, como se hace"
      outcome: "answered"
      cites_any: ["Compost"]
    - say: "le puedo tirar las sobras de carne del asado?"
      outcome: "answered"
      cites_any: ["Compost"]
      has: ["carne"]
    - say: "el de mi vieja larga una baranda a podrido terrible"
      outcome: "answered"
      cites_any: ["Compost"]
      has: ["cartón"]
    - say: "y en un depto sin patio se puede?"
      outcome: "answered"
      cites_any: ["Compost"]
      has: ["lombrices"]
    - say: "contame un chiste"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Limonero"
  turns:
    - say: "mi limonero esta amarillo pero con las venas verdes, me costo 45 euros y me da una rabia"
      outcome: "answered"
      cites_any: ["limonero"]
      has: ["hierro"]
    - say: "tambien tira los limoncitos cuando son como canicas"
      outcome: "answered"
      cites_any: ["limonero"]
    - say: "cada cuanto lo abono"
      outcome: "answered"
      cites_any: ["limonero"]
      has: ["15"]
    - say: "vivo en Soria y dan 6 bajo cero, con que lo tapo"
      outcome: "answered"
      cites_any: ["heladas"]
    - say: "llama a mi hermana"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Aromáticas"
  turns:
    - say: "xq se me muere siempre la albaca del mercadona"
      outcome: "answered"
      cites_any: ["Aromáticas"]
    - say: "la hierbabuena la puedo poner con ella o mejor aparte?"
      outcome: "answered"
      cites_any: ["Aromáticas"]
      has: ["solas"]
    - say: "sembre perejil hace 10 dias y no sale na"
      outcome: "answered"
      cites_any: ["Aromáticas"]
      has: ["4 semanas"]
    - say: "cuanto tiempo se cuece un huevo duro"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "y si me sobra mucha albahaca como la guardo"
      outcome: "answered"
      cites_any: ["Aromáticas"]
      has: ["congel"]

- name: "Sequía"
  turns:
    - say: "Hola, escribo desde Monterrey, aca estamos a 40 grados y nos cortan el agua, el pasto ya se me seco todo. que pongo que aguante?"
      outcome: "answered"
      cites_any: ["sin césped"]
    - say: "algo que puedan pisar mis chamacos"
      outcome: "answered"
      cites_any: ["sin césped"]
      has: ["lippia"]
    - say: "cuantas por metro"
      outcome: "answered"
      cites_any: ["sin césped"]
      has: ["4"]
    - say: "y pa que no salga hierba mala"
      outcome: "answered"
      cites_any: ["sin césped"]
    - say: "cuanto cobran por instalar pasto sintetico"
      outcome: ["declined", "clarifying"]

- name: "Orquídea"
  turns:
    - say: "me regalaron una orquidea por el dia de la madre y se ha quedado en un palo pelao, la tiro?"
      outcome: "answered"
      cites_any: ["Orquídeas"]
    - say: "sigue verde, por donde corto"
      outcome: "answered"
      cites_any: ["Orquídeas"]
      has: ["segundo nudo"]
    - say: "mi cuñada la riega con hielos, eso va bien?"
      outcome: "answered"
      cites_any: ["Orquídeas"]
      has: ["hielo"]
    - say: "y las raices que se salen por fuera?"
      outcome: "answered"
      cites_any: ["Orquídeas"]
    - say: "eres un sol, sabes mas que mi cuñada jajaja"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Geranios"
  turns:
    - say: "los geranios tienen agujeros en los tallos y estan como huecos, llevo 30 años con ellos y nunca vi cosa igual"
      outcome: "answered"
      cites_any: ["Geranios"]
    - say: "con que los fumigo"
      outcome: "answered"
      cites_any: ["Geranios"]
      has: ["Bacillus"]
    - say: "puedo sacar plantas nuevas de los trozos sanos?"
      outcome: "answered"
      cites_any: ["Geranios"]
    - say: "y las hortensias como se ponen azules"
      outcome: ["declined", "clarifying"]
    - say: "habria forma de hablar con una persona de verdad?"
      cites_count: 0

- name: "Otoño"
  turns:
    - say: "soy profe de un cole con 25 peques y queremos sembrar algo en octubre que salga rapidito"
      outcome: "answered"
      cites_any: ["Qué sembrar"]
    - say: "los rabanitos cuanto tardan"
      outcome: "answered"
      cites_any: ["Qué sembrar"]
      has: ["30"]
    - say: "y los ajos cuando van"
      outcome: "answered"
      cites_any: ["Qué sembrar"]
      has: ["noviembre"]
    - say: "algo se nos come las lechugas por la noche y deja babas"
      outcome: "answered"
      cites_any: ["Qué sembrar"]
      has: ["cerveza"]
    - say: "como se dice buenos dias en aleman"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Helada"
  turns:
    - say: "anoche cayo una pelona tremenda y la buganvilla ha amanecido negra, esta muerta?"
      outcome: "answered"
      cites_any: ["heladas"]
    - say: "la podo ya o me espero"
      outcome: "answered"
      cites_any: ["heladas"]
      has: ["marzo"]
    - say: "para las demas, plastico o manta?"
      outcome: "answered"
      cites_any: ["heladas"]
      has: ["manta"]
    - say: "pues el año pasado os hice caso y se me murieron tres, estoy muy descontento"
      cites_count: 0
    - say: "bah, menudo trasto estas hecho"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Curioseando"
  turns:
    - say: "que teneis sobre plagas?"
      outcome: "answered"
      cites_any: ["Pulgón", "Geranios"]
    - say: "y de huerto"
      outcome: "answered"
      cites_any: ["Tomates en maceta", "Aromáticas", "Qué sembrar"]
    - say: "cual es la ultima entrada que habeis publicado"
      outcome: "answered"
      cites_any: ["Qué sembrar"]
    - say: "hay algo de bonsais?"
      outcome: ["declined", "clarifying"]
    - say: "dais talleres presenciales en Valencia?"
      outcome: ["declined", "clarifying"]

- name: "Dos dudas"
  turns:
    - say: "dos cositas porfa: el poto se me pone amarillo y ademas quiero saber si es malo para el perro"
      outcome: "answered"
      cites_any: ["poca luz"]
    - say: "como se cuando toca regarlo"
      outcome: "answered"
      cites_any: ["poca luz"]
      has: ["dedo"]
    - say: "cambiando de tema, los posos del cafe valen para algo?"
      outcome: "answered"
      cites_any: ["Compost"]
    - say: "y eso cuanto tarda en estar listo"
      outcome: "answered"
      cites_any: ["Compost"]
      has: ["6 meses"]
    - say: "genial, me has resuelto la tarde, un abrazo"
      outcome: "social"
      cites_count: 0

- name: "Casa del pueblo"
  turns:
    - say: "hemos heredado la casa del pueblo en Cuenca y me gustaria que vinieran abejas y mariposas, que planto"
      outcome: "answered"
      cites_any: ["sin césped"]
    - say: "en que epoca se ponen"
      outcome: "answered"
      cites_any: ["sin césped"]
      has: ["otoño"]
    - say: "hay topos en la parcela, como los echo"
      outcome: ["declined", "clarifying"]
    - say: "las mariquitas son buenas o las quito?"
      outcome: "answered"
      cites_any: ["Pulgón"]
    - say: "hace falta permiso del ayuntamiento para talar un pino?"
      outcome: ["declined", "clarifying"]
- name: Nothing to look up 1
  turns:
  - {say: pausa el audiolibro, intent: off-topic, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: va a llover esta tarde, intent: off-topic, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: me caiste del cielo, intent: feedback, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: pasa 70 fahrenheit a celsius, intent: off-topic, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: cuando es tu cumpleaños, intent: chitchat, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: cancela todos mis eventos de mañana, intent: off-topic, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: vete a freir esparragos, intent: chitchat, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: enciende el enchufe de la cocina, intent: off-topic, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: guarda este tema en favoritas, intent: off-topic, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: no das una, intent: feedback, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: tengo una resaca monumental, intent: chitchat, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: frio frio, intent: feedback, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: otra vez lo mismo, intent: feedback, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: 'ya salio mi hamburguesa de glovo?', intent: off-topic, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: a que hora pasa el proximo bus, intent: off-topic, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: pide dos de pastor y una horchata en didi, intent: off-topic, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: divide 860 entre cinco personas, intent: off-topic, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: borra la lista de pendientes, intent: off-topic, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: me aburro, intent: chitchat, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: jajaja me meo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: hazme reir, intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: te cae bien Alexa, intent: chitchat, cites_count: 0}
- name: Nothing to look up 23
  turns:
  - {say: tienes el cerebro de adorno, intent: chitchat, cites_count: 0}
