- name: Family roots
  turns:
  - say: "Buenas tardes, le escribo desde Chicago, mi abuelita falleció de 94 años y siempre contaba que su familia era de allá. Tienen censos o listas de la gente que vivía en el pueblo?"
    outcome: answered
    cites_any:
    - Padrón de habitantes
  - say: "de 1900 para adelante, los de antes no me sirven"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Padrón
    - field: Año
      op: gte
      value: 1900
  - say: "el de habitantes de 1930 qué datos trae?"
    outcome: answered
    cites_any:
    - Padrón de habitantes, 1930
    has:
    - oficio
  - say: "como no puedo viajar, cuánto me cobran por mandarme la imagen al correo?"
    outcome: answered
    has:
    - '35'
  - say: "Dios se lo pague, no sabe lo que significa esto para mi mamá y para mí"
    outcome: social
    cites_count: 0
- name: Homework
  turns:
  - say: "ola me dejaron una tarea pa mañana y vale 30% de la calificacion, ocupo cosas de la revolucion en el pueblo"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - defensa de la villa
      - villistas
      - Lucio Beltrán
  - say: "no ai fotos? esq la letra de antes no le entiendo"
    outcome: answered
    cites_any:
    - tropas villistas
    every_record:
    - field: Tipo de documento
      op: eq
      value: Fotografía
  - say: "y esa kien la tomo"
    outcome: answered
    has:
    - Ochoa
  - say: "oye y la carta del general beltran q les pedia o q"
    outcome: answered
    cites_any:
    - Lucio Beltrán
    has:
    - caballos
  - say: "a q hora cierran? salgo de la secu a la 1"
    outcome: answered
    has:
    - '15'
- name: Architect
  turns:
  - say: "Hola, qué tal. Soy arquitecta, llevo 2 años con mi tesis en Guadalajara y ando tras los planos que tengan, los que sean"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Plano
  - say: "nada más los del siglo XIX porfa"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Plano
    - field: Año
      op: between
      value:
      - 1800
      - 1900
  - say: "y cuál viene siendo el más viejito?"
    outcome: answered
    cites_any:
    - Plano general de la villa, 1868
  - say: "ahora enséñame los planos de Ramón Alcocer, ya sin importar la fecha"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Plano
    - field: Autor
      op: eq
      value: Ramón Alcocer
  - say: "si voy les puedo sacar fotos con mi cel o me regañan?"
    outcome: answered
    has:
    - flash
- name: Restaurant walls
  turns:
  - say: "Qué tal joven, voy a abrir una fonda de 10 mesas y quiero adornarla con fotos antiguas de la plaza de armas o del mercado"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Fotografía
    - field: title
      op: contains
      value:
      - plaza de armas
      - mercado
  - say: "que sean de antes de 1930, entre más viejas mejor"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Fotografía
    - field: title
      op: contains
      value:
      - plaza de armas
      - mercado
    - field: Año
      op: lt
      value: 1930
  - say: "pensándolo bien quedarían más padres unos carteles, de cualquier época, qué hay?"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Cartel
  - say: "de toros no porque mi hija me mata"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Cartel de la feria
  - say: "y ustedes me los enmarcan ahí mismo?"
    outcome:
    - declined
    - clarifying
- name: Epidemics
  turns:
  - say: "Buenos días, soy médico en Salamanca, España, y preparo una charla para 200 colegas. ¿Conserváis algo sobre epidemias?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - cólera
      - influenza
  - say: "dejando aparte el cólera, que ya lo tengo muy visto"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: influenza
  - say: "¿cuánto tiempo tuvieron cerradas las escuelas?"
    outcome: answered
    has:
    - '40'
  - say: "¿y se sabe cuánta gente murió en total?"
    outcome:
    - declined
    - clarifying
  - say: "iré en octubre, ¿qué me pedís para entrar a consultar siendo extranjero?"
    outcome: answered
    has:
    - pasaporte
- name: Land dispute
  turns:
  - say: "mire, traemos un pleito con un primo desde hace 15 años por un terreno y el licenciado me dijo que buscara lo que haya de la hacienda La Noria"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: La Noria
  - say: "el plano no, los puros papeles del juzgado"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Expediente por linderos
  - say: "el mas reciente de esos contra que familia fue?"
    outcome: answered
    cites_any:
    - La Noria, 1909
    has:
    - Escandón
  - say: "lo ocupo certificado, en cuanto sale y cuanto se tardan?"
    outcome: answered
    has:
    - '180'
    - '8'
  - say: "y usted cree que con eso gano el juicio?"
    outcome:
    - declined
    - clarifying
- name: Annoyed visitor
  turns:
  - say: "Fui el martes desde el rancho, 2 horas de camión, y la señorita de la entrada me trató pésimo. Qué falta de respeto"
    cites_count: 0
  - say: "comuníqueme con el director o con una persona de verdad"
    cites_count: 0
  - say: "a ver pues, yo lo que buscaba era algo de cuando se salió el río y se llenó de agua el barrio"
    outcome: answered
    cites_any:
    - inundación
  - say: "la del 58, que es la que me tocó de chamaco"
    outcome: answered
    cites_any:
    - San Juan, 1958
  - say: "ándele, esa mera. Muchas gracias y dispense el coraje"
    outcome: social
    cites_count: 0
- name: Teacher
  turns:
  - say: "Hola buen día! Soy maestra de 5to y tengo 32 chamacos bien inquietos, se puede llevarlos de visita? de cuántos son los grupos?"
    outcome: answered
    has:
    - '25'
  - say: "les encantan los trenes, tienen algo de eso para enseñarles?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: ferrocarril
  - say: "solo lo que ya esté digitalizado, para ponerlo en el proyector"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: ferrocarril
    - field: Digitalizado
      op: eq
      value: Sí
  - say: "otra cosita, siempre me preguntan quién fue el primer alcalde y nunca sé jaja"
    outcome: answered
    has:
    - Barragán
  - say: "tienen rampa? uno de mis niños usa silla de ruedas"
    outcome:
    - declined
    - clarifying
- name: Colombian researcher
  turns:
  - say: "Cordial saludo, soy de Medellín y escribo una novela sobre un señor que se fue a trabajar a Estados Unidos, ¿tendrán cartas de migrantes de esos?"
    outcome: answered
    cites_any:
    - braceros
  - say: "uy qué nota. ¿y de los cristeros hay alguna cosita?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: cierre de templos
  - say: "también me contaron de una fotógrafa, Eulalia Montaño, regáleme lo que tengan de ella"
    outcome: answered
    every_record:
    - field: Autor
      op: eq
      value: Eulalia Montaño
  - say: "pero solo de los años cincuenta, que es cuando pasa mi historia"
    outcome: answered
    every_record:
    - field: Autor
      op: eq
      value: Eulalia Montaño
    - field: Año
      op: between
      value:
      - 1950
      - 1959
  - say: "¿y grabaciones de radio o películas guardan?"
    outcome:
    - declined
    - clarifying
- name: Terse minutes
  turns:
  - say: "actas de cabildo"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Acta
  - say: "sobre agua"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: abasto de agua
  - say: "1924"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: abasto de agua, 1924
  - say: "horario"
    outcome: answered
    has:
    - '9'
    - '15'
  - say: "gracias"
    outcome: social
    cites_count: 0
- name: Terse oldest
  turns:
  - say: "documento más antiguo"
    outcome: answered
    cites_any:
    - erección del municipio
  - say: "expedientes"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Expediente
  - say: "entre 1860 y 1880"
    outcome: answered
    every_record:
    - field: Tipo de documento
      op: eq
      value: Expediente
    - field: Año
      op: between
      value:
      - 1860
      - 1880
  - say: "códices prehispánicos"
    outcome:
    - declined
    - clarifying
  - say: "dirección"
    outcome: answered
    has:
    - '214'
- name: Terse places
  turns:
  - say: "panteon"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: panteón
  - say: "fotos parroquia"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: parroquia
  - say: "padron extranjeros 1933"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: extranjeros, 1933
  - say: "hay wifi?"
    outcome:
    - declined
    - clarifying
  - say: "no sirves"
    cites_count: 0
