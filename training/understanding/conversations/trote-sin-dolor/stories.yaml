- name: Customer 1
  turns:
  - say: Hola Javi! te leo hace caleta. tengo 47, trabajo parada en una farmacia y hace 2 meses que al bajarme de la cama siento como un clavo en el talon, despues se me pasa. que sera?
    cites_any: [Fascitis plantar]
  - say: y q puedo hacer en la casa pa q se me quite
    outcome: answered
    cites_any: [Fascitis plantar]
    has: [botella]
  - say: se demora mucho en sanar?
    outcome: answered
    cites_any: [Fascitis plantar]
    has: ['6', '9']
  - say: cuanto sale la sesion de ondas de choque, la cubre fonasa?
    outcome: [declined, clarifying]
  - say: ya oh, gracias linda, hoy mismo meto la botella al freezer. te cuento como sigue el talon
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: wena, peso 96 kilos, no hago deporte desde el colegio y aposte un asado con los de la pega a q termino una corrida. por donde parto si nunca he corrido?
    cites_any: [De cero a 5K]
  - say: cuantas veces a la semana hay q salir
    outcome: answered
    cites_any: [De cero a 5K]
    has: ['3']
  - say: y si me resfrio y pierdo una semana parto de nuevo?
    outcome: answered
    cites_any: [De cero a 5K]
    has: [repite]
  - say: ayer probe y me dio un dolor brigido debajo de las costillas, como se corta eso
    outcome: answered
    cites_any: [Puntada al costado]
    has: [presiona]
  - say: es q habia almorzado recien jaja cuanto hay q esperar
    outcome: answered
    cites_any: [Puntada al costado]
    has: [2 horas]
- name: Customer 3
  turns:
  - say: ayuda porfa, hoy bajando el manquehue con mi pololo pise mal una piedra y se me doblo el pie, lo tengo como empanada. le pongo un guatero caliente?
    outcome: answered
    cites_any: [Esguince de tobillo en el cerro]
    has: [no apliques calor]
  - say: como cacho si tengo q ir a la posta
    outcome: answered
    cites_any: [Esguince de tobillo en el cerro]
    has: [4 pasos]
  - say: si es leve en cuanto vuelvo a trotar
    outcome: answered
    cites_any: [Esguince de tobillo en el cerro]
    has: [3 semanas]
  - say: cuantos mg de ibuprofeno me tomo
    outcome: [declined, clarifying]
  - say: otra cosa, de tanta bajada se me puso morada la uña del dedo gordo, me la saco?
    outcome: answered
    cites_any: ['Ampollas, rozaduras y uñas negras']
    has: [no la arranques]
- name: Customer 4
  turns:
  - say: Hola, te escribo de Mendoza, cruzo en abril a correr mis primeros 42 con 3 amigas. cada cuanto me tengo que clavar un gel?
    outcome: answered
    cites_any: [Qué comer y tomar en un maratón]
    has: ['40']
  - say: me caen re mal a la panza, hay otra cosa?
    outcome: answered
    cites_any: [Qué comer y tomar en un maratón]
    has: [membrillo]
  - say: y esa mañana q desayuno
    outcome: answered
    cites_any: [Qué comer y tomar en un maratón]
    has: [marraqueta]
  - say: mis zapas ya tienen como 900 km pero se ven joya, tiran o compro otras?
    outcome: answered
    cites_any: [Cuándo cambiar las zapatillas]
    has: ['600', '800']
  - say: cuanto sale la inscripcion al maraton de santiago?
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - say: q onda, soy de cdmx y ando 6 meses en santiago por chamba. siempre como al km 5 me empieza a arder la rodilla por el lado de afuera, y de bajada peor, me paro y se quita. q tengo?
    cites_any: [Síndrome de la banda iliotibial]
  - say: le doy con el rodillo ahi donde duele o nel
    outcome: answered
    cites_any: [Síndrome de la banda iliotibial]
    has: [no pases]
  - say: oye y hoy dijeron en las noticias q hay preemergencia, puedo salir igual?
    outcome: answered
    cites_any: [Correr con esmog y frío]
    has: [no corras]
  - say: y los dias normales a q hora esta menos cochino el aire
    outcome: answered
    cites_any: [Correr con esmog y frío]
    has: ['14', '17']
  - say: q reloj con gps me recomiendas, garmin o coros
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: hola, pase de 15 a 40 km semanales de puro entusiasmado y ahora me duelen las canillas por dentro, cuanto tengo q parar?
    outcome: answered
    cites_any: ['Periostitis tibial: el dolor de canillas']
    has: [2 semanas]
  - say: y mientras q hago pa no perder el training
    outcome: answered
    cites_any: ['Periostitis tibial: el dolor de canillas']
    has: [nadar]
  - say: mi señora anda con el tendon de atras del talon tieso y gordo, q ejercicios le sirven
    outcome: answered
    cites_any: [Tendinopatía de Aquiles]
    has: [excéntricos]
  - say: ella puede seguir trotando o no
    outcome: answered
    cites_any: [Tendinopatía de Aquiles]
    has: [trotar suave]
  - {say: 'igual prefiero hablarlo con una persona de verdad, me pueden contactar con alguien?', cites_count: 0}
