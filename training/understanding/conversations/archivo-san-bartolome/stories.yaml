- name: Customer 1
  turns:
  - say: Buenas tardes, les escribo desde Queens, llevo 22 años en Estados Unidos y estoy juntando papeles para una ciudadania. Necesito la fe de bautismo de mi bisabuelo, que era de Gualaceo
    every_record:
    - {field: Serie, op: eq, value: Bautismos}
    - {field: Lugar, op: eq, value: Gualaceo}
  - say: el nacio en 1874, en cual libro caeria
    outcome: answered
    cites_any: [Libro 3 de bautismos de Gualaceo]
    has: ['1856', '1889']
  - say: ese ya esta escaneado?
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Libro 3 de bautismos de Gualaceo}
  - say: el consulado me la pide sellada, certificada, cuanto cuesta y cuanto demora
    outcome: answered
    cites_any: [Consulta y reproducciones]
    has: ['12', '8']
  - say: y la apostilla me la tramitan ustedes?
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: hola buenas, estoy en 7mo ciclo de historia y mi tutor me cambio el tema a 2 meses de entregar :( ahora es sobre esclavos que consiguieron quedar libres, tienen papeles de eso?
    every_record:
    - {field: Serie, op: eq, value: Manumisiones}
  - say: el mas antiguo cual es
    outcome: answered
    cites_any: [Carta de libertad de María Antonia]
    has: ['1787']
  - say: cuanto le toco pagar a ella
    outcome: answered
    cites_any: [Carta de libertad de María Antonia]
    has: ['280']
  - say: puedo caer mañana nomas o toca sacar turno
    outcome: answered
    cites_any: [Consulta y reproducciones]
    has: [2 días]
  - say: chuta ya. de ley voy a ver esas cartas de libertad, dios le pague, me salvo la tesis
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: Estimados, mi abuelita, que murio de 97 en Guayaquil, siempre contaba que a la familia le quitaron una herencia. Quisiera ver que testamentos guardan de Paute o de Gualaceo
    every_record:
    - {field: Serie, op: eq, value: Testamentos}
    - field: Lugar
      op: eq
      value: [Paute, Gualaceo]
  - say: solo los de algun Vintimilla, q es nuestro apellido
    every_record:
    - {field: Serie, op: eq, value: Testamentos}
    - field: Lugar
      op: eq
      value: [Paute, Gualaceo]
    - {field: title, op: contains, value: Vintimilla}
  - say: la señora que fue lo que dejo?
    outcome: answered
    cites_any: [Testamento de Rosa Vintimilla]
    has: [cañaveral, '40']
  - say: cuantas hojas son y ante que notario fue
    outcome: answered
    cites_any: [Testamento de Rosa Vintimilla]
    has: ['6', Arízaga]
  - say: y esa casa a nombre de quien esta hoy en dia
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: buenos dias, soy el presidente de una junta de regantes, somos 140 socios, y el abogado nos pidio antecedentes. hay juicios o peleas antiguas por el agua?
    every_record:
    - {field: title, op: contains, value: Pleito por el agua}
  - say: alguno trae mapa o croquis
    outcome: answered
    cites_any: [Pleito por el agua de la acequia Grande]
    has: [plano]
  - say: a ese le puedo tomar fotos con el celular cuando vaya?
    outcome: answered
    cites_any: [Consulta y reproducciones]
    has: [flash]
  - say: aparte, ya por curiosidad mia, ventas de haciendas tienen? pero de Girón no
    every_record:
    - {field: title, op: eq, value: Venta de la hacienda El Carmen}
  - {say: 'oiga mande 3 correos por lo de la acequia y ni uno contestan, asi no se puede. deme con el archivero por favor'}
- name: Customer 5
  turns:
  - say: Hola, vivo en Murcia y me he enganchado a la genealogia. Mis tatarabuelos se casaron en San Blas y luego tuvieron 11 hijos, donde vendria apuntada la boda?
    every_record:
    - {field: Serie, op: eq, value: Matrimonios}
    - {field: Lugar, op: eq, value: San Blas}
  - say: y de cuando murieron? misma parroquia
    every_record:
    - {field: Serie, op: eq, value: Defunciones}
    - {field: Lugar, op: eq, value: San Blas}
  - say: el mas reciente de esos como esta de conservado
    outcome: answered
    cites_any: [Libro 3 de defunciones de San Blas]
    has: [humedad]
  - say: yo no puedo cruzar el charco, me lo podeis mirar vosotros? q cobrais
    outcome: answered
    cites_any: [Consulta y reproducciones]
    has: ['20']
  - say: teneis tambien listas de pasajeros de barcos? uno emigro a chile
    outcome: [declined, clarifying]
