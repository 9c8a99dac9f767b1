- name: "Samsung por capacidad hasta que no hay"
  turns:
    - say: "celulares samsung"
      outcome: answered
      every_record:
        - {field: "Marca", op: eq, value: "Samsung"}
        - {field: "Categoría", op: eq, value: "Celulares"}
    - say: "y de 64?"
      outcome: answered
      every_record:
        - {field: "Marca", op: eq, value: "Samsung"}
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Capacidad", op: eq, value: "64 GB"}
    - say: "en rosado"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "verde entonces"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "A06"}
        - {field: "Capacidad", op: eq, value: "64 GB"}
        - {field: "Color", op: eq, value: "Verde"}
    - say: "cuanto el envio a departamentos"
      outcome: answered
      has: ["40"]

- name: "iPhone sin presupuesto"
  turns:
    - say: "tienen iphon 15"
      outcome: answered
      cites_any: ["iPhone 15"]
    - say: "de 256"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "iPhone 15"}
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Capacidad", op: eq, value: "256 GB"}
    - say: "menos de 3000"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "bosinas"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Bocinas"}
    - say: "la mas cara"
      outcome: answered
      cites_any: ["Bocina JBL Flip 6 Negro", "Bocina JBL Flip 6 Rojo"]

- name: "Datos del Redmi Note"
  turns:
    - say: "redmi note 13 azul 256"
      outcome: answered
      cites_any: ["Redmi Note 13 256GB Azul"]
      has: ["1699"]
    - say: "cuantos megapixeles"
      outcome: answered
      has: ["108"]
    - say: "cuanto pesa"
      outcome: declined
    - say: "se puede en cuotas"
      outcome: answered
      has: ["12"]
    - say: "relojes"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Relojes"}

- name: "Motorola: conteo y extremos"
  turns:
    - say: "motorola"
      outcome: answered
      every_record:
        - {field: "Marca", op: eq, value: "Motorola"}
    - say: "cuantos son"
      outcome: answered
      has: ["7"]
    - say: "el mas barato"
      outcome: answered
      cites_any: ["Motorola Moto E14 64GB Gris"]
    - say: "lo mas caro de la tienda"
      outcome: answered
      cites_any: ["iPhone 16 Pro Max 512GB Dorado"]
    - say: "tienen huawei"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Cosas que comparten una palabra"
  turns:
    - say: "cargador de laptop"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "cargador pa carro"
      outcome: answered
      cites_any: ["Cargador para carro"]
    - say: "cuantos puertos tiene"
      outcome: answered
      has: ["dos puertos"]
    - say: "cable hdmi"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "memorias de 128"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Memorias"}
        - {field: "Capacidad", op: eq, value: "128 GB"}

- name: "Audífonos y garantía"
  turns:
    - say: "audifonos"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Audífonos"}
    - say: "jbl"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Audífonos"}
        - {field: "Marca", op: eq, value: "JBL"}
    - say: "rojos?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "blancos"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Audífonos"}
        - {field: "Marca", op: eq, value: "JBL"}
        - {field: "Color", op: eq, value: "Blanco"}
    - say: "cuanto dura la bateria"
      outcome: answered
      has: ["57"]

- name: "Tablets con pregunta en medio"
  turns:
    - say: "tablets"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Tablets"}
    - say: "de 64"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Tablets"}
        - {field: "Capacidad", op: eq, value: "64 GB"}
    - say: "horario del sabado"
      outcome: answered
      has: ["14:00"]
    - say: "solo samsung"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Tablets"}
        - {field: "Capacidad", op: eq, value: "64 GB"}
        - {field: "Marca", op: eq, value: "Samsung"}
    - say: "y de 512"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Honor y productos ausentes"
  turns:
    - say: "honor"
      outcome: answered
      every_record:
        - {field: "Marca", op: eq, value: "Honor"}
    - say: "en azul"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "galaxy z flip"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "cuantas tablets tienen en total"
      outcome: answered
      has: ["8"]
    - say: "grasias"
      outcome: social

- name: "Regalo para la mamá"
  turns:
    - say: "Buenas tardes, ando buscando un celular para mi mamá que no pase de Q1000"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "price", op: lte, value: 1000}
    - say: "Ella siempre ha usado Xiaomi, ¿cuáles hay de esa marca?"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "price", op: lte, value: 1000}
        - {field: "Marca", op: eq, value: "Xiaomi"}
    - say: "Fíjese que guarda muchas fotos, ¿de esos hay alguno de 256 GB?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Va pues, entonces de 128 GB está bien"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "price", op: lte, value: 1000}
        - {field: "Marca", op: eq, value: "Xiaomi"}
        - {field: "Capacidad", op: eq, value: "128 GB"}
    - say: "¿Y cuánto tiempo de garantía le dan a los celulares?"
      outcome: answered
      has: ["18"]

- name: "El S24 Ultra en detalle"
  turns:
    - say: "Hola, me interesa el Galaxy S24 Ultra de 512 en gris, ¿a cómo lo tienen?"
      outcome: answered
      cites_any: ["S24 Ultra 512GB Gris"]
      has: ["10299"]
    - say: "¿De cuántos megapíxeles es la cámara de ese?"
      outcome: answered
      has: ["200"]
    - say: "Qué chilero. ¿Y en qué país lo fabrican?"
      outcome: declined
    - say: "Si no me convence, ¿cuántos días tengo para devolverlo?"
      outcome: answered
      has: ["7"]
    - say: "Mi hijo anda pidiendo unos audífonos Sony"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Audífonos"}
        - {field: "Marca", op: eq, value: "Sony"}

- name: "Bocina para el paseo"
  turns:
    - say: "Qué onda, quiero una bocina para llevar al lago el fin de semana"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Bocinas"}
    - say: "Que sea roja, porfa, es el color de mi novia"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Bocinas"}
        - {field: "Color", op: eq, value: "Rojo"}
    - say: "¿Y de esas no habrá una de menos de 200 quetzales?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Ni modo. ¿Cuántas horas suena la JBL Go 4?"
      outcome: answered
      has: ["7"]
    - say: "¿Ustedes venden relojes Garmin?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Comparar precios de Xiaomi"
  turns:
    - say: "Buen día, quisiera ver los celulares Xiaomi que manejan"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Marca", op: eq, value: "Xiaomi"}
    - say: "Solo los azules, si me hace el favor"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Marca", op: eq, value: "Xiaomi"}
        - {field: "Color", op: eq, value: "Azul"}
    - say: "¿Cuántos hay así en total?"
      outcome: answered
      has: ["5"]
    - say: "¿Y de esos cuál es el más caro?"
      outcome: answered
      cites_any: ["Xiaomi Redmi Note 13 256GB Azul"]
    - say: "Por curiosidad, ¿cuál es el producto más barato de toda la tienda?"
      outcome: answered
      cites_any: ["Vidrio templado Nillkin para Galaxy A55"]

- name: "Estuche y pago"
  turns:
    - say: "Se me rajó la funda, ¿tienen estuches para el Galaxy A16?"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "Estuche Nillkin para Galaxy A16"}
    - say: "¿De qué material son, disculpe?"
      outcome: answered
      has: ["silicón"]
    - say: "Me gustaría en rosado, ¿hay?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Vivo en la capital, ¿puedo pagar contra entrega?"
      outcome: answered
      has: ["contra entrega"]
    - say: "Necesito un vidrio templado para iPhone 13"
      outcome: answered
      cites_any: ["Vidrio templado Spigen"]

- name: "Clienta salvadoreña y Apple"
  turns:
    - say: "Hola, estoy de visita desde El Salvador y busco un celular Apple rosado"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Marca", op: eq, value: "Apple"}
        - {field: "Color", op: eq, value: "Rosado"}
    - say: "¿A partir de qué monto el envío sale gratis?"
      outcome: answered
      has: ["1500"]
    - say: "De los que me enseñó, ¿hay alguno de 256 GB?"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Celulares"}
        - {field: "Marca", op: eq, value: "Apple"}
        - {field: "Color", op: eq, value: "Rosado"}
        - {field: "Capacidad", op: eq, value: "256 GB"}
    - say: "¿Ese funciona con eSIM? Es que viajo seguido"
      outcome: answered
      has: ["eSIM"]
    - say: "¿Y tendrán el Apple Pencil?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Tablet para la escuela"
  turns:
    - say: "Mire, a mi nena le pidieron una tablet en el colegio, ¿hay Lenovo?"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Tablets"}
        - {field: "Marca", op: eq, value: "Lenovo"}
    - say: "¿De qué tamaño es la pantalla?"
      outcome: answered
      has: ["11"]
    - say: "¿De cuántos mAh es la batería de esa?"
      outcome: declined
    - say: "¿La tienen en blanco? Es que así la quiere"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Un cable USB-C de dos metros me hace falta"
      outcome: answered
      cites_any: ["Cable Ugreen"]

- name: "Cargadores y catálogo entero"
  turns:
    - say: "Oiga, ¿de casualidad venden relojes de pared?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Bueno, muéstreme los cargadores que tengan"
      outcome: answered
      every_record:
        - {field: "Categoría", op: eq, value: "Cargadores"}
    - say: "¿Cuál es el más económico de esos?"
      outcome: answered
      cites_any: ["Cargador para carro Anker 30W Negro"]
    - say: "¿Cuántos productos tienen en todo el catálogo?"
      outcome: answered
      has: ["95"]
    - say: "¿Dan descuento a estudiantes con carné?"
      outcome: declined
