- name: El abuelo minero
  turns:
  - say: "Hola, buenas tardes, mi abuelo trabajó 30 años en el carbón y murió cuando yo tenía 12, estoy armando un álbum para mi mamá, ¿tienen fotos de Lota?"
    every_record:
    - field: Lugar
      op: eq
      value: Lota
  - say: "esa de las señoras haciendo pan, ¿de qué año es?"
    cites_any:
    - Hornos de pan
    outcome: answered
    has:
    - '1958'
  - say: "quién la tomó?"
    cites_any:
    - Hornos de pan
    outcome: answered
    has:
    - Benavente
  - say: "me encantaría tenerla impresa para enmarcarla, ¿cuánto me saldría?"
    outcome: answered
    has:
    - '18000'
  - say: "Ay, muchas gracias, me emocioné harto, mi mamá va a llorar cuando la vea"
    cites_count: 0
- name: Tarea de terremotos
  turns:
  - say: "hola tia tengo q disertar el jueves pal 8vo basico sobre los terremotos, tienen fotos?"
    every_record:
    - field: Tema
      op: eq
      value: Terremotos
  - say: "solo de 1960"
    every_record:
    - field: Tema
      op: eq
      value: Terremotos
    - field: Año
      op: eq
      value: 1960
  - say: "y la mas antigua de todos los terremotos cual es po, de cualquier año"
    cites_any:
    - Carpas de damnificados en la plaza Victoria
    - Ruinas del barrio El Almendral
  - say: "cuanta gente murio en ese?"
    outcome:
    - declined
    - clarifying
  - say: "ya bkn, te pasaste, vale por la ayuda"
    cites_count: 0
- name: Tesista
  turns:
  - say: "Estimados, soy tesista de la Universidad de Antioquia y estudio a las mujeres fotógrafas, ¿qué conservan de Olga Benavente o Marta Quilodrán?"
    every_record:
    - field: Autor
      op: eq
      value:
      - Olga Benavente
      - Marta Quilodrán
  - say: "Me quedo con Benavente, pero solo lo que hizo en los años cincuenta"
    every_record:
    - field: Autor
      op: eq
      value: Olga Benavente
    - field: Año
      op: between
      value:
      - 1950
      - 1959
  - say: "¿Cuántas fotos de ella tienen en total, contando todas las épocas?"
    outcome: answered
    has:
    - '11'
  - say: "¿y dónde estudió ella, se sabe quién fue su maestro?"
    outcome:
    - declined
    - clarifying
  - say: "Viajo en octubre, ¿qué tengo que hacer para ver los originales en persona?"
    outcome: answered
    has:
    - '5'
- name: Decorar el café
  turns:
  - say: "Wena, voy a abrir un café de 40 metros en Ñuñoa y quiero llenar una pared con fotos antiguas de Valparaíso"
    every_record:
    - field: Región
      op: eq
      value: Valparaíso
  - say: "pero nada de terremotos porfa, que la gente va a relajarse"
    every_record:
    - field: Región
      op: eq
      value: Valparaíso
    - field: Tema
      op: ne
      value: Terremotos
  - say: "y que sean de dominio público, no quiero cachos con derechos"
    every_record:
    - field: Región
      op: eq
      value: Valparaíso
    - field: Tema
      op: ne
      value: Terremotos
    - field: Derechos
      op: eq
      value: Dominio público
  - say: "el archivo digital pa imprimirlo yo cuántas lucas sale"
    outcome: answered
    has:
    - '6000'
  - say: "aceptan webpay?"
    outcome: answered
    has:
    - Webpay
- name: Ferroviario
  turns:
  - say: "Mi papá fue maquinista y a sus 88 años lo único que lo anima es ver trenes, ¿habrá algo para mostrarle?"
    cites_any:
    - Locomotora
    - Tren de trocha
    - Estación Mapocho
  - say: "la del puente, ¿dónde fue sacada?"
    cites_any:
    - Locomotora
    outcome: answered
    has:
    - Collipulli
  - say: "y tranvías?"
    cites_any:
    - Tranvía
    - Carro de sangre
  - say: "quiero llevarlo el domingo, ¿a qué hora cierran?"
    outcome: answered
    has:
    - '17'
  - say: "anda en silla de ruedas, ¿tienen rampa o baño adaptado?"
    outcome:
    - declined
    - clarifying
- name: Fichas
  turns:
  - say: "salitre"
    cites_any:
    - Calicheros
    - Pulpería
    - Cachuchos
    - Embarque de salitre
  - say: "fotos de kurt wendler"
    every_record:
    - field: Autor
      op: eq
      value: Kurt Wendler
  - say: "antes de 1940"
    every_record:
    - field: Autor
      op: eq
      value: Kurt Wendler
    - field: Año
      op: lte
      value: 1940
  - say: "placas de vidrio"
    every_record:
    - field: Técnica
      op: eq
      value: Placa de vidrio
  - say: "isla de pascua"
    outcome:
    - declined
    - clarifying
- name: Molesta
  turns:
  - say: "Pagué hace 3 semanas por dos copias y todavía nada, nadie contesta los correos, pésimo el servicio la verdad"
    cites_count: 0
  - say: "¿me puede atender alguien del museo? una persona, digo"
    cites_count: 0
  - say: "se supone que cuánto se demoran en entregar las reproducciones?"
    outcome: answered
    has:
    - '10'
  - say: "dirección"
    outcome: answered
    has:
    - Serrano
  - say: "ya, gracias igual, voy a ir en persona a ver qué pasó"
    cites_count: 0
- name: Editora
  turns:
  - say: "Hola, trabajo en una editorial de Barcelona y preparamos un libro de 200 páginas sobre fiestas populares de América, ¿qué tenéis de fiestas y tradiciones?"
    every_record:
    - field: Tema
      op: eq
      value: Fiestas y tradiciones
  - say: "nos interesan sobre todo las que sean en color"
    every_record:
    - field: Tema
      op: eq
      value: Fiestas y tradiciones
    - field: Técnica
      op: eq
      value: Diapositiva color
  - say: "la de los bueyes tirando de una casa, ¡qué pasada! ¿quién es el autor?"
    cites_any:
    - Minga
    outcome: answered
    has:
    - Quilodrán
  - say: "si la publicamos, ¿qué hay que poner en el pie para citaros bien?"
    outcome: answered
    has:
    - Colección Museo Cruz del Sur
  - say: "¿y tenéis grabaciones de audio o vídeo de esas fiestas?"
    outcome:
    - declined
    - clarifying
- name: Álbum de la tía
  turns:
  - say: "Desarmando la casa de una tía encontré 3 cajas con fotos de los años 20 y me da pena botarlas, ¿ustedes las reciben?"
    outcome: answered
    has:
    - '1990'
  - say: "¿y más o menos cuánta plata valdrán si las quisiera vender?"
    outcome:
    - declined
    - clarifying
  - say: "ella era del sur, me dio curiosidad, ¿qué tienen de Valdivia o de Temuco?"
    every_record:
    - field: Lugar
      op: eq
      value:
      - Valdivia
      - Temuco
  - say: "de esas solo los retratos, capaz que salga algún pariente jaja"
    every_record:
    - field: Lugar
      op: eq
      value:
      - Valdivia
      - Temuco
    - field: Tema
      op: eq
      value: Retratos
  - say: "la más antigua"
    cites_any:
    - Colonos alemanes
- name: Profesora
  turns:
  - say: "Soy profe de un cuarto básico con 35 cabros y quiero mostrarles cómo era ir al colegio antiguamente"
    cites_any:
    - escuela rural
    - Alumnas del liceo
    - Desayuno escolar
    - Escuela de la oficina
  - say: "y algo de gente jugando a la pelota? con eso los engancho seguro"
    cites_any:
    - Pichanga
    - Mundial
  - say: "ahora otra cosa, fotos de Santiago entre 1930 y 1950, y cuénteme si se paga entrada"
    every_record:
    - field: Lugar
      op: eq
      value: Santiago
    - field: Año
      op: between
      value:
      - 1930
      - 1950
  - say: "descuento estudiantes?"
    outcome: answered
    has:
    - '50'
  - say: "hay cafetería o algún lado donde puedan comer la colación?"
    outcome:
    - declined
    - clarifying
- name: Nostalgia chilota
  turns:
  - say: "vivo en Suecia desde el 76 pero nací en Castro y echo de menos mi tierra, ¿me muestra lo que haya de allá?"
    every_record:
    - field: Región
      op: eq
      value: Los Lagos
  - say: "esa de las casitas paradas en palos sobre el agua, ¿de cuándo es?"
    cites_any:
    - Palafitos
    outcome: answered
    has:
    - '1953'
  - say: "mi señora es nortina y se puso celosa, ¿de la región de Tarapacá tienen algo?"
    every_record:
    - field: Región
      op: eq
      value: Tarapacá
  - say: "fotos mapuche"
    cites_any:
    - mapuche
  - say: "la foto más reciente de toda la colección"
    cites_any:
    - Casas de adobe dañadas
