- name: Customer 1
  turns:
  - say: Buenas, acabamos de heredar la casa del pueblo de mi suegro, a 40 km de Talavera, y aquello es una selva. Busco un cortacesped de gasolina, que alli no hay enchufe ni nada
    every_record:
    - {field: Familia, op: eq, value: Cortacéspedes}
    - {field: Alimentación, op: eq, value: Gasolina}
  - say: son unos 1200 metros de cesped, que pueda con eso
    every_record:
    - {field: Familia, op: eq, value: Cortacéspedes}
    - {field: Alimentación, op: eq, value: Gasolina}
    - {field: Superficie máx. (m²), op: gte, value: 1200}
  - say: el mas baratito de esos
    outcome: answered
    cites_any: [Cortacésped Grass 600 Garland]
    every_record:
    - {field: Familia, op: eq, value: Cortacéspedes}
    - {field: Alimentación, op: eq, value: Gasolina}
    - {field: Superficie máx. (m²), op: gte, value: 1200}
    has: ['389']
  - say: se puede pagar a plazos?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['10']
  - say: y si lo arranco, lo pruebo y no me convence lo puedo devolver?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [combustible]
  - say: vale. y para las zarzas de la linde q teneis
    every_record:
    - {field: Descripción, op: contains, value: zarzas}
- name: Customer 2
  turns:
  - say: hola, tengo 62 años y dos hernias y estoy hasta el moño de pasar la pertiga. quiero un cacharro de esos que limpian la piscina solos
    every_record:
    - {field: Familia, op: eq, value: Limpiafondos}
  - say: que suba por las paredes tambien
    every_record:
    - {field: Familia, op: eq, value: Limpiafondos}
    - {field: Descripción, op: contains, value: paredes}
  - say: alguno sin cable?
    every_record:
    - {field: title, op: contains, value: Scuba S1}
  - say: cuanto pesa? q lo tengo q sacar yo del agua
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Scuba S1}
    has: ['7.1']
  - say: hace mucho ruido? cuantos decibelios
    outcome: [declined, clarifying]
- name: Customer 3
  turns:
  - say: socorro, hemos vuelto de 15 dias en gandia y el agua de la piscina esta verde como un pure, el sabado tengo 20 invitados. que le echo
    every_record:
    - {field: Descripción, op: contains, value: agua verde}
  - say: el de choque de 5 kilos q vale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Cloro de choque}
    - {field: title, op: contains, value: 5 kg}
    has: ['34.5']
  - say: y los portes? cuanto tarda en llegar
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['7,95', '72']
  - say: ah y el ph lo tengo por las nubes, algo pa bajarlo
    every_record:
    - {field: title, op: contains, value: Reductor de pH}
  - say: genial majo, me has salvado la barbacoa, ahora mismo pido el cloro. mil gracias
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: wenas, queria una motosierra stihl o husqvarna pa la leña y ya de paso saber q cobrais por afilar la cadena de la vieja
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['6']
  - say: de menos de 350 pavos
    every_record:
    - {field: Familia, op: eq, value: Motosierras}
    - field: Marca
      op: eq
      value: [Stihl, Husqvarna]
    - {field: PVP, op: lt, value: 350}
  - say: pensandolo mejor la marca me da igual, pero de gasolina no que los vecinos se quejan
    every_record:
    - {field: Familia, op: eq, value: Motosierras}
    - {field: PVP, op: lt, value: 350}
    - {field: Alimentación, op: ne, value: Gasolina}
  - say: la que menos pese
    outcome: answered
    cites_any: [Motosierra DUC254 Makita]
    every_record:
    - {field: Familia, op: eq, value: Motosierras}
    - {field: PVP, op: lt, value: 350}
    - {field: Alimentación, op: ne, value: Gasolina}
    has: ['2.8']
  - say: a tenerife la mandais? es pa la finca de mi hermano
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [Canarias]
- name: Customer 5
  turns:
  - {say: Me llego ayer la depuradora con la tapa rajada y llevo toda la mañana llamando sin que lo coja nadie. 279 euros tirados. Pasadme con el encargado, cites_count: 0}
  - say: en fin. aparte de eso me quiero pasar a la sal, que cloradores hay para una piscina de 50 metros cubicos
    every_record:
    - {field: Familia, op: eq, value: Cloradores salinos}
    - {field: Volumen máx. piscina (m³), op: gte, value: 50}
  - say: el del wifi cuanto es
    outcome: answered
    every_record:
    - {field: title, op: contains, value: eXO iQ}
    has: ['1390']
  - say: y cuanto cobrais por venir a instalarlo
    outcome: [declined, clarifying]
  - say: teneis jacuzzis hinchables?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: Hola, soy argentino, hace 2 años que vivo en Toledo y laburo 12 horas por dia, no tengo tiempo de nada. tenes algun robot que corte el pasto solo?
    every_record:
    - {field: Familia, op: eq, value: Robots cortacésped}
  - say: hasta 900 euros llego
    every_record:
    - {field: Familia, op: eq, value: Robots cortacésped}
    - {field: PVP, op: lte, value: 900}
  - say: el worx cuantos metros cubre y q pendiente se banca
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Landroid}
    has: ['700', '35']
  - say: che y para podar el cerco, q mide como 3 metros y no me quiero subir a una escalera
    cites_any: [Cortasetos de pértiga GE-HH 18 Einhell]
    every_record:
    - {field: Familia, op: eq, value: Cortasetos}
  - say: tengo una bordeadora q compre en el leroy y no arranca, ustedes me la miran igual?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [otros comercios]
