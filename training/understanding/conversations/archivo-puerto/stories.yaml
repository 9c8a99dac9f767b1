- name: Customer 1
  turns:
  - say: Buenas tardes, les escribo desde Buenos Aires, tengo 71 años y estoy tramitando la ciudadania italiana. Mi bisabuelo bajo de un barco en ese puerto, tienen algo donde figure la gente que llegaba?
    cites_any: ['Listas de pasajeros, 1895', 'Listas de pasajeros, 1908', 'Listas de pasajeros, 1913', 'Listas de pasajeros, 1926']
    every_record:
    - field: title
      op: contains
      value: [Listas de pasajeros, entradas y salidas]
  - say: las de pasajeros, habra sido entre 1905 y 1915
    every_record:
    - {field: title, op: contains, value: Listas de pasajeros}
    - {field: año, op: gte, value: 1905}
    - {field: año, op: lte, value: 1915}
  - say: la de 1913 cuantas hojas tiene
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Listas de pasajeros}
    - {field: año, op: eq, value: 1913}
    has: ['96']
  - say: yo no puedo viajar, me la pueden escanear y mandar por mail? q sale
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: ['0,75']
  - say: y la apostilla cuanto la cobran?
    outcome: [declined, clarifying]
  - say: son un amor, muchisimas gracias, ojala aparezca el nono en esas listas
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: hola q tal, estoy en 3ro de bachillerato y el licen nos mando un deber de 10 hojas sobre barcos que se hundieron por aqui, hay algo?
    every_record:
    - {field: title, op: contains, value: naufragio}
  - say: cual es el mas antiguo
    outcome: answered
    cites_any: ['Sumario por el naufragio de la goleta Carmelita, 1884']
    every_record:
    - {field: title, op: contains, value: naufragio}
    has: ['1884']
  - say: y en el del vapor cuanta gente murio
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Albatros}
    has: ['23']
  - say: si voy le puedo tomar fotos con el celu?
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: [flash]
  - say: chevere. mi ñaña en cambio necesita de incendios o terremotos
    every_record:
    - field: title
      op: contains
      value: [incendio, terremoto]
- name: Customer 3
  turns:
  - say: Buenos dias, voy a abrir una cevicheria de 12 mesas y quiero decorar con fotos antiguas del puerto. cuantas fotografias tienen?
    outcome: answered
    has: ['8']
  - say: muestreme las de antes de 1930
    every_record:
    - {field: tipo_documental, op: eq, value: Fotografía}
    - {field: año, op: lt, value: 1930}
  - say: solo las que ya esten digitalizadas
    every_record:
    - {field: tipo_documental, op: eq, value: Fotografía}
    - {field: año, op: lt, value: 1930}
    - {field: digitalizado, op: eq, value: Sí}
  - say: la de los señores cargando sacos quien la tomo
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Estibadores}
    has: [Rosendo Zambrano]
  - say: mi abuelita dejo un baul con cartas y retratos, ustedes reciben eso?
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: [comité]
- name: Customer 4
  turns:
  - say: Estimados, soy doctoranda en Sevilla y estare alli solo 3 dias. Me interesan las exportaciones de cacao o de tagua, y querria saber tambien que horario tiene la sala
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: ['16']
  - say: la tagua dejadla, solo las polizas de cacao y de 1900 en adelante
    every_record:
    - {field: title, op: contains, value: exportación de cacao}
    - {field: año, op: gte, value: 1900}
  - say: la mas reciente en que estado esta y que signatura tiene
    outcome: answered
    every_record:
    - {field: title, op: contains, value: exportación de cacao}
    - {field: año, op: eq, value: 1922}
    has: [Frágil, AHPG-0021]
  - say: otra cosa, para un articulo aparte, algo sobre epidemias?
    every_record:
    - {field: alcance_y_contenido, op: contains, value: epidemia}
  - say: que no sea de fiebre amarilla, eso ya lo tengo muy visto
    every_record:
    - {field: title, op: contains, value: bubónica}
- name: Customer 5
  turns:
  - {say: 'pague hace un mes por una copia certificada del libro de bautismos y hasta ahorita nada, ya es el colmo, con quien puedo hablar', cites_count: 0}
  - say: ya bueno. ahora ando buscando cuando se casaron mis bisabuelos, tienen los libros de la iglesia de eso?
    every_record:
    - {field: title, op: contains, value: matrimonios}
  - say: el de 1890 esta escaneado? en q estado esta
    outcome: answered
    every_record:
    - {field: title, op: contains, value: matrimonios}
    - {field: año, op: eq, value: 1890}
    has: [Frágil]
  - say: me lo prestan pa llevarmelo el fin de semana a la casa?
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: [no se prestan]
  - say: hay parqueadero ahi?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: buenas, soy arquitecto del municipio de Manta, llevamos 2 años restaurando casas patrimoniales. que planos tienen?
    every_record:
    - {field: tipo_documental, op: eq, value: Plano}
  - say: los del ingeniero lindner nomas
    every_record:
    - {field: tipo_documental, op: eq, value: Plano}
    - {field: productor, op: contains, value: Lindner}
  - say: el del tren de que año es
    outcome: answered
    every_record:
    - {field: title, op: contains, value: estación del ferrocarril}
    has: ['1914']
  - say: y periodicos de los años 20 habra?
    every_record:
    - {field: tipo_documental, op: eq, value: Periódico}
    - {field: año, op: gte, value: 1920}
    - {field: año, op: lte, value: 1929}
  - say: mi esposa es profe y quiere llevar a sus guaguas de la escuela, cuantos pueden ir
    outcome: answered
    cites_any: [Consulta y servicios del Archivo]
    has: ['25']
