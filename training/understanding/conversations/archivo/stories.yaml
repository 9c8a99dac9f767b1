- name: Customer 1
  turns:
  - say: Hola, buenas tardes. Vivo en Suecia hace 45 años y mi abuelo fue minero del carbón, murió cuando yo tenía 8. Quisiera saber si tienen las listas de los que estaban inscritos en el sindicato
    every_record:
    - {field: Tipo documental, op: eq, value: Registro}
    - {field: Fondo, op: contains, value: Carbón}
  - say: él era de Lota
    every_record:
    - {field: Tipo documental, op: eq, value: Registro}
    - {field: Fondo, op: contains, value: Carbón}
    - {field: Lugar, op: eq, value: Lota}
  - say: el más antiguo en qué estado se encuentra?
    outcome: answered
    every_record:
    - {field: Tipo documental, op: eq, value: Registro}
    - {field: Fondo, op: contains, value: Carbón}
    - {field: Año, op: eq, value: 1938}
    has: [Frágil]
  - say: no puedo viajar, cuánto cobran por escanear y mandármelo al mail
    outcome: answered
    cites_any: [Consulta del Archivo Histórico Sindical]
    has: ['350']
  - say: y saben en qué cementerio quedó enterrado? se llamaba Anselmo Riquelme
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: wena, estudio diseño en la usach, voy en 4to y pal titulo necesito carteles antiguos, cachai si tienen?
    every_record:
    - {field: Tipo documental, op: eq, value: Afiche}
  - say: de los 80 nomas
    every_record:
    - {field: Tipo documental, op: eq, value: Afiche}
    - {field: Año, op: gte, value: 1980}
    - {field: Año, op: lte, value: 1989}
  - say: y q no sean de stgo
    every_record:
    - {field: Tipo documental, op: eq, value: Afiche}
    - {field: Año, op: gte, value: 1980}
    - {field: Año, op: lte, value: 1989}
    - {field: Lugar, op: ne, value: Santiago}
  - say: quien lo hizo ese
    outcome: answered
    every_record:
    - {field: title, op: eq, value: 'Afiche de paro nacional, Valparaíso, 1986'}
    has: [Rosa Ibarra]
  - say: puedo llegar el lunes asi nomas a verlo?
    outcome: answered
    cites_any: [Consulta del Archivo Histórico Sindical]
    has: [martes]
- name: Customer 3
  turns:
  - say: Buen día, escribo desde Montevideo, preparo un documental de 50 minutos sobre las trabajadoras de las fábricas textiles. ¿Qué material conservan?
    every_record:
    - {field: Fondo, op: eq, value: Sindicato Textil}
  - say: solo imágenes, papeles no
    every_record:
    - {field: Fondo, op: eq, value: Sindicato Textil}
    - {field: Tipo documental, op: eq, value: Fotografía}
  - say: de esas las que ya estén escaneadas
    every_record:
    - {field: Fondo, op: eq, value: Sindicato Textil}
    - {field: Tipo documental, op: eq, value: Fotografía}
    - {field: Digitalizado, op: eq, value: Sí}
  - say: ¿y audios de las ollas comunes tienen?
    every_record:
    - {field: title, op: contains, value: ollas comunes}
  - say: ¿me pasás el teléfono de Marta Neira para entrevistarla?
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: buenas, a mi papa lo tomaron preso despues del golpe por ser dirigente, nunca quiso hablar de eso y fallecio en 2019. hay algo sobre los detenidos en dictadura?
    cites_any: ['Informe sobre dirigentes detenidos, Santiago, 1974', 'Informe sobre dirigentes detenidos, Concepción, 1976', 'Informe sobre dirigentes detenidos, Santiago, 1982']
    every_record:
    - field: title
      op: contains
      value: [dirigentes detenidos, relegados, exilio]
  - say: el de conce en que caja esta
    outcome: answered
    every_record:
    - {field: title, op: contains, value: dirigentes detenidos}
    - {field: Lugar, op: eq, value: Concepción}
    has: ['26']
  - say: dice restringido, que tengo que llevar pa que me dejen verlo
    outcome: answered
    cites_any: [Consulta del Archivo Histórico Sindical]
    has: [parentesco]
  - {say: 'prefiero conversarlo con alguien del archivo, es un tema delicado pa mi', cites_count: 0}
  - say: gracias de corazon, no sabe lo que significa pa la familia que guarden estos informes
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: hola soy profe de un 2do medio, quiero llevar algo de las salitreras a la clase. tienen diarios de esa epoca? y a que hora cierra la sala
    outcome: answered
    cites_any: [Consulta del Archivo Histórico Sindical]
    has: ['17']
  - say: anteriores a 1930
    every_record:
    - {field: Tipo documental, op: eq, value: Periódico}
    - {field: Fondo, op: contains, value: Salitre}
    - {field: Año, op: lt, value: 1930}
  - say: me los prestan pa llevarlos al liceo un par de dias?
    outcome: answered
    cites_any: [Consulta del Archivo Histórico Sindical]
    has: [no se prestan]
  - say: ya, y de todo el archivo cual es el documento mas viejo
    outcome: answered
    cites_any: ['Pliego de peticiones pampino, Iquique, 1919']
    every_record:
    - {field: Año, op: gte, value: 1800}
    has: ['1919']
  - say: ah y pa mi suegro q es pelotero, algo de futbol?
    every_record:
    - {field: title, op: contains, value: fútbol}
