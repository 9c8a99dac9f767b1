- name: Customer 1
  turns:
  - say: Buenas tardes, disculpen la molestia. Tengo 63 años, vivo en Toronto desde el 74 y mi padre trabajo toda la vida en un frigorifico. Quisiera saber si tienen testimonios de gente que trabajo ahi
    every_record:
    - {field: title, op: contains, value: frigorífico}
  - say: solo los que pueda escuchar por internet, que no puedo viajar
    every_record:
    - {field: title, op: contains, value: frigorífico}
    - {field: Acceso, op: eq, value: En línea}
  - say: el del capataz cuanto dura
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Julio Acosta}
    has: ['46']
  - say: cuanto me cobrarian por mandarme una copia en cd
    outcome: [declined, clarifying]
  - say: ta, les agradezco de corazon, me emociona que alguien haya guardado esas voces del frigorifico. un abrazo
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: bo q tal, estoy armando un podcast con 2 amigos, vamos por el capitulo 15, y precisamos audios de murga o candombe
    every_record:
    - field: Tema
      op: eq
      value: [Carnaval, Candombe]
  - say: de antes del 70
    every_record:
    - field: Tema
      op: eq
      value: [Carnaval, Candombe]
    - {field: Año, op: lt, value: 1970}
  - say: cual es el mas viejo de todos esos
    outcome: answered
    cites_any: [Llamadas de Barrio Sur]
    every_record:
    - field: Tema
      op: eq
      value: [Carnaval, Candombe]
    - {field: Año, op: lt, value: 1970}
    has: ['1957']
  - say: y quien lo grabo
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Llamadas de Barrio Sur}
    has: [Villagrán]
  - say: de rock nacional de los 80 tienen algo?
    outcome: [declined, clarifying]
- name: Customer 3
  turns:
  - say: Hola! soy tesista de la UBA, entrego en 3 meses y estoy al horno. busco publicaciones sobre cuando las mujeres peleaban por poder votar
    every_record:
    - {field: title, op: contains, value: Ellas Dicen}
  - say: alguna de esas esta sin digitalizar?
    every_record:
    - {field: title, op: contains, value: Ellas Dicen}
    - {field: Digitalizado, op: eq, value: 'No'}
  - say: cuantas paginas tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: 'Ellas Dicen, tomo III'}
    has: ['164']
  - say: en enero abre la sala? asi me cruzo en el buquebus
    outcome: [declined, clarifying]
  - say: ok. y para otro capitulo, prensa anarquista hay?
    every_record:
    - {field: title, op: contains, value: El Yunque}
- name: Customer 4
  turns:
  - say: buenas, mi abuelo cumple 90 y es enfermo del futbol, le queremos hacer un video entre los 11 nietos. que tienen de futbol?
    every_record:
    - {field: Tema, op: eq, value: Fútbol}
  - say: revistas no, algo pa escuchar
    every_record:
    - {field: Tema, op: eq, value: Fútbol}
    - {field: Tipo de documento, op: eq, value: Programa de radio}
  - say: el de maracana quien lo relata
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Relato de los festejos de Maracaná}
    has: [Scarpa]
  - say: y a mi abuela le encantaban las novelas q pasaban por la radio, quedo alguna?
    every_record:
    - {field: title, op: contains, value: Radioteatro}
  - {say: 'impecable. me pasas con algun funcionario del archivo asi coordino lo de los radioteatros?', cites_count: 0}
- name: Customer 5
  turns:
  - say: Estimados, les escribo desde Vigo. Un tío abuelo emigró con 17 años y le perdimos la pista, creemos que acabó en Salto. ¿Conservan diarios de allí?
    every_record:
    - {field: Tipo de documento, op: eq, value: Diario}
    - {field: Departamento, op: eq, value: Salto}
  - say: entre 1915 y 1935 mas o menos
    every_record:
    - {field: Tipo de documento, op: eq, value: Diario}
    - {field: Departamento, op: eq, value: Salto}
    - {field: Año, op: gte, value: 1915}
    - {field: Año, op: lte, value: 1935}
  - say: del de 1930 deme la signatura
    outcome: answered
    every_record:
    - {field: title, op: eq, value: 'El Eco del Norte, año 1930'}
    has: [ASP-P-141]
  - say: por curiosidad, cuantas entrevistas tienen en total en el archivo?
    outcome: answered
    has: ['11']
  - say: hay alguna a alguien que viniera de Galicia?
    every_record:
    - {field: title, op: contains, value: Carmen Outeiro}
