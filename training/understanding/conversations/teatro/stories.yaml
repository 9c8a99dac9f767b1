- name: Customer 1
  turns:
  - say: buenas q tienen de hamlet
    every_record:
    - {field: Obra, op: eq, value: Hamlet}
  - say: del montaje del 96
    every_record:
    - {field: Obra, op: eq, value: Hamlet}
    - {field: Año, op: eq, value: 1996}
  - say: quien lo dirigio
    outcome: answered
    every_record:
    - {field: Obra, op: eq, value: Hamlet}
    - {field: Año, op: eq, value: 1996}
    has: [Nélida Barandiarán]
  - say: hay video?
    every_record:
    - {field: Obra, op: eq, value: Hamlet}
    - {field: Año, op: eq, value: 1996}
    - {field: Tipo de documento, op: eq, value: Video}
  - {say: cuanto dura, outcome: answered}
- name: Customer 2
  turns:
  - say: afiches
    every_record:
    - {field: Tipo de documento, op: eq, value: Afiche}
  - say: de los 70
    every_record:
    - {field: Tipo de documento, op: eq, value: Afiche}
    - {field: Año, op: gte, value: 1970}
    - {field: Año, op: lte, value: 1979}
  - say: el mas antiguo de esos
    outcome: answered
    every_record:
    - {field: Tipo de documento, op: eq, value: Afiche}
    - {field: Año, op: gte, value: 1970}
    - {field: Año, op: lte, value: 1979}
    has: [Collacocha]
  - say: cuanto cuesta una copia digital
    outcome: answered
    cites_any: [Consulta del archivo]
    has: ['18']
  - say: ya, gracias señorita
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: hay algo de zarzuela
    outcome: [declined, clarifying]
    cites_count: 0
  - say: y de chejov
    every_record:
    - {field: Autor, op: contains, value: Chéjov}
  - say: sin los recortes
    every_record:
    - {field: Autor, op: contains, value: Chéjov}
    - {field: Tipo de documento, op: ne, value: Recorte de prensa}
  - say: solo lo digitalizado
    every_record:
    - {field: Autor, op: contains, value: Chéjov}
    - {field: Tipo de documento, op: ne, value: Recorte de prensa}
    - {field: Digitalizado, op: eq, value: Sí}
  - say: necesito cita pa ir?
    outcome: answered
    cites_any: [Consulta del archivo]
    has: [3 días]
- name: Customer 4
  turns:
  - say: pa mi tesis, montajes de nelida barandiaran
    every_record:
    - {field: Dirección escénica, op: contains, value: Barandiarán}
  - say: mmm no era eso lo q buscaba
    outcome: [clarifying]
    cites_count: 0
  - say: bocetos de vestuario
    every_record:
    - {field: Tipo de documento, op: eq, value: Boceto de vestuario}
  - say: el de antigona de q año es
    outcome: answered
    every_record:
    - {field: Tipo de documento, op: eq, value: Boceto de vestuario}
    - {field: Obra, op: eq, value: Antígona}
    has: ['1982']
  - say: me lo puedo llevar prestado
    outcome: answered
    cites_any: [Consulta del archivo]
    has: [no se prestan]
