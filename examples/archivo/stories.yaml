# Play with: tertulia test examples/archivo
# Like the records, these stories are model-written.

- name: A satisfied visitor
  turns:
    - say: dictadura 1973
      outcome: answered
      intent: question
      conversation_type: search
      follow_up: null
      topic: dictadura
      cites_count: 5
    - say: perfecto, con eso me alcanza, gracias
      conversation_type: follow_up_branch
      follow_up: satisfied
      cites_count: 0

- name: An unsatisfied visitor is asked for details, and gives them
  turns:
    - say: busco documentos de la dictadura de 1973
      filters: [{field: Fechas, op: between, value: [1973, 1973]}]
    - say: ninguno de estos me sirve
      outcome: clarifying
      conversation_type: follow_up_branch
      follow_up: unsatisfied
      cites_count: 0
    - say: mejor entre 1975 y 1980
      conversation_type: search
      topic: dictadura
      filters: [{field: Fechas, op: between, value: [1975, 1980]}]
      cites_count: 5
      has: ✨

- name: A complaint with details searches again at once
  turns:
    - say: dictadura
    - say: no me sirven, necesito cartas
      outcome: answered
      follow_up: unsatisfied
      every_record: {field: Tipo de documento, value: Carta}

- name: A correction replaces the topic
  turns:
    - say: dictadura
    - say: en realidad busco derechos humanos en 1980
      follow_up: refinement
      topic: derechos humanos
      filters: [{field: Fechas, value: 1980}]

- name: A new search drops the old filters
  turns:
    - say: informes de 1975
    - say: ahora otra cosa, ollas comunes
      follow_up: new_search
      filters: []
      every_record: {field: Fondo, op: contains, value: Pobladoras}

- name: Records that were shown before are marked
  turns:
    - say: dictadura 1973
    - say: solo los informes
      follow_up: refinement
      has: 🔄
      every_record: {field: Tipo de documento, value: Informe}

- name: More results, an order and a record's details
  turns:
    - say: derechos humanos
    - say: ¿hay otros?
      every_record: {field: is_new, value: true}
    - say: ¿cuál es el más antiguo?
      order: {field: Fechas, direction: asc}
      cites_any: Comunicado de constitución
    - say: ¿cuál es su código de referencia?
      has: CAQ-001

- name: What the catalogue lacks is not denied
  turns:
    - say: documentos sobre astronautas
      outcome: declined
      cites_count: 0
      has: [astronautas, no significa]

- name: A question about the archive goes to its page
  turns:
    - say: ¿A qué hora abre la sala de consulta?
      cites_any: Acerca del archivo
      has: "9:30"
