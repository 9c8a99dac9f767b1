- name: "Primer auto"
  turns:
    - say: "Buenas tardes, fijese que mi hija cumple 19 y entra a la uni en Celaya, le quiero comprar un carrito de no mas de 200 mil"
      outcome: "answered"
      every_record: [{"field": "price", "op": "lte", "value": 200000}]
    - say: "pero automatico porque no le sabe al clutch"
      outcome: "answered"
      every_record: [{"field": "price", "op": "lte", "value": 200000}, {"field": "Transmisión", "op": "eq", "value": "Automática"}]
    - say: "el march cuantos km trae"
      outcome: "answered"
      cites_any: ["March Advance 2019"]
      has: ["81700"]
    - say: "que garantia dan"
      outcome: "answered"
      has: ["90 días"]
    - say: "muy amable joven, lo platico con mi señora y le aviso, gracias"
      outcome: "social"
      cites_count: 0

- name: "Familia grande"
  turns:
    - say: "somos 7 en la casa con mi suegra y ya no cabemos en el tsuru, que tienen donde quepamos todos"
      outcome: "answered"
      every_record: [{"field": "Asientos", "op": "gte", "value": 7}]
    - say: "q no pase de 300"
      outcome: "answered"
      every_record: [{"field": "Asientos", "op": "gte", "value": 7}, {"field": "price", "op": "lte", "value": 300000}]
    - say: "la mas barata?"
      outcome: "answered"
      cites_any: ["Avanza XLE 2018"]
    - say: "cuanto hay q dar de enganche"
      outcome: "answered"
      has: ["20"]
    - say: "cuentame un chiste de suegras"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Plataforma"
  turns:
    - say: "que onda wey como andas"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "ando buscando nave pa meterla de uber"
      outcome: "answered"
      cites_any: ["Versa", "Aveo", "Vento", "Rio", "Onix", "Prius", "Sentra"]
    - say: "a ver puros versa del 2020 pa arriba"
      outcome: "answered"
      every_record: [{"field": "Modelo", "op": "eq", "value": "Versa"}, {"field": "Año", "op": "gte", "value": 2020}]
    - say: "el estandar en cuanto sale"
      outcome: "answered"
      cites_any: ["Versa Sense 2023"]
      has: ["274000"]
    - say: "oye y si ando mal en buro si me sueltan el credito?"
      outcome: "answered"
      has: ["40"]

- name: "Troca"
  turns:
    - say: "ocupo una troca pal rancho, son 30 km de pura terraceria"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "Pickup"}]
    - say: "de diesel"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "Pickup"}, {"field": "Combustible", "op": "eq", "value": "Diésel"}]
    - say: "hay alguna automatica?"
      outcome: "answered"
      cites_any: ["Amarok"]
      every_record: [{"field": "Transmisión", "op": "eq", "value": "Automática"}]
    - say: "me agarran mi lobo 2016 a cuenta?"
      outcome: "answered"
      has: ["2014"]
    - say: "me la pueden mandar en madrina hasta Hermosillo?"
      outcome: ["declined", "clarifying"]

- name: "Gasolina cara"
  turns:
    - say: "gasto como 4 mil al mes en gasolina y ya me harte, tienen hibridos o electricos?"
      outcome: "answered"
      every_record: [{"field": "Combustible", "op": "eq", "value": ["Híbrido", "Eléctrico"]}]
    - say: "mejor solo electricos"
      outcome: "answered"
      every_record: [{"field": "Combustible", "op": "eq", "value": "Eléctrico"}]
    - say: "el jac cuanto aguanta con una carga"
      outcome: "answered"
      cites_any: ["E10X"]
      has: ["360"]
    - say: "cuanto cuesta cambiarle la bateria?"
      outcome: ["declined", "clarifying"]
    - say: "a cuanto esta el dolar hoy"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "SUV"
  turns:
    - say: "quiero una suv pero nissan no, tuve una y me salio malisima"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "SUV"}, {"field": "Marca", "op": "ne", "value": "Nissan"}]
    - say: "entre 300 y 400 mil"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "SUV"}, {"field": "Marca", "op": "ne", "value": "Nissan"}, {"field": "price", "op": "between", "value": [300000, 400000]}]
    - say: "la mazda trae quemacocos?"
      outcome: "answered"
      cites_any: ["CX-5"]
      has: ["quemacocos"]
    - say: "a cuantos meses maximo la puedo sacar"
      outcome: "answered"
      has: ["60"]
    - say: "y q papeles piden"
      outcome: "answered"
      has: ["INE"]

- name: "Queja"
  turns:
    - say: "les compre un carro hace 3 semanas y es hora que no me entregan la factura, son unos informales"
      cites_count: 0
    - say: "quiero hablar con el gerente ya"
      cites_count: 0
    - say: "a que hora cierran el sabado"
      outcome: "answered"
      has: ["15"]
    - say: "el cambio de propietario cuanto cuesta"
      outcome: ["declined", "clarifying"]
    - say: "ash, contigo no se puede, pinche maquina"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Deportivo"
  turns:
    - say: "me acabo de divorciar a los 50 y me quiero dar un gusto jaja algo deportivo que jale duro"
      outcome: "answered"
      cites_any: ["Mustang", "MX-5"]
    - say: "y descapotable?"
      outcome: "answered"
      cites_any: ["MX-5", "Wrangler"]
    - say: "el mx5 es manual o automatico"
      outcome: "answered"
      cites_any: ["MX-5"]
      has: ["Manual"]
    - say: "lo puedo ir a manejar antes? que llevo"
      outcome: "answered"
      has: ["licencia"]
    - say: "no tendran un porsche"
      outcome: ["declined", "clarifying"]

- name: "Extremos"
  turns:
    - say: "cual es el carro mas bara de todo el lote"
      outcome: "answered"
      cites_any: ["Beat LT 2018"]
    - say: "y el mas caro nomas por curiosidad"
      outcome: "answered"
      cites_any: ["Suburban"]
    - say: "cuanta gente le cabe"
      outcome: "answered"
      cites_any: ["Suburban"]
      has: ["8"]
    - say: "cuantos toyota tienen"
      outcome: "answered"
      has: ["8"]
    - say: "recuerdame comprar tortillas a las 2"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Honda o Mazda"
  turns:
    - say: "Hola, soy argentino, llegue hace 2 meses por laburo y necesito auto. tenes algo de honda o mazda?"
      outcome: "answered"
      every_record: [{"field": "Marca", "op": "eq", "value": ["Honda", "Mazda"]}]
    - say: "con caja manual che"
      outcome: "answered"
      every_record: [{"field": "Marca", "op": "eq", "value": ["Honda", "Mazda"]}, {"field": "Transmisión", "op": "eq", "value": "Manual"}]
    - say: "el fit cuanto sale"
      outcome: "answered"
      cites_any: ["Fit Fun 2018"]
      has: ["185000"]
    - say: "con cuanto te lo puedo señar para que me lo guarden"
      outcome: "answered"
      has: ["5000"]
    - say: "barbaro, mil gracias por la buena onda"
      outcome: "social"
      cites_count: 0

- name: "Pocos kilómetros"
  turns:
    - say: "busco sedan automatico con menos de 60 mil km"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "Sedán"}, {"field": "Transmisión", "op": "eq", "value": "Automática"}, {"field": "Kilometraje", "op": "lt", "value": 60000}]
    - say: "de kia hay?"
      outcome: "answered"
      every_record: [{"field": "Marca", "op": "eq", "value": "Kia"}, {"field": "Transmisión", "op": "eq", "value": "Automática"}, {"field": "Kilometraje", "op": "lt", "value": 60000}]
    - say: "cual es el menos caminado"
      outcome: "answered"
      cites_any: ["Kia Rio LX 2023"]
    - say: "viene con seguro incluido?"
      outcome: ["declined", "clarifying"]
    - say: "quien gano el america chivas"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Transporte de personal"
  turns:
    - say: "tengo un contrato pa llevar 12 trabajadores diario a una planta en El Marques, que unidad me sirve"
      outcome: "answered"
      cites_any: ["Urvan"]
    - say: "es de gasolina o diesel"
      outcome: "answered"
      cites_any: ["Urvan"]
      has: ["Diésel"]
    - say: "que interes manejan"
      outcome: "answered"
      has: ["14.9"]
    - say: "si me cae una lana y liquido antes me cobran multa?"
      outcome: "answered"
      has: ["sin penalización"]
    - say: "manejan arrendamiento puro para empresas?"
      outcome: ["declined", "clarifying"]

- name: "Color"
  turns:
    - say: "tienen carros rojos? es el color favorito de mi esposa"
      outcome: "answered"
      every_record: [{"field": "Color", "op": "eq", "value": "Rojo"}]
    - say: "o blanco tambien le gusta, a ver los blancos"
      outcome: "answered"
      every_record: [{"field": "Color", "op": "eq", "value": "Blanco"}]
    - say: "de menos de 250 mil"
      outcome: "answered"
      every_record: [{"field": "Color", "op": "eq", "value": "Blanco"}, {"field": "price", "op": "lte", "value": 250000}]
    - say: "escribeme un poema de amor pa nuestro aniversario"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "abren en domingo?"
      outcome: "answered"
      has: ["domingos"]

- name: "Jetta"
  turns:
    - say: "bnas tienen jeta? y aceptan transferencia?"
      outcome: "answered"
      cites_any: ["Jetta"]
    - say: "el mas nuevo"
      outcome: "answered"
      cites_any: ["Jetta Highline 2022"]
    - say: "cuantos dueños a tenido"
      outcome: "answered"
      cites_any: ["Jetta Highline 2022"]
      has: ["1"]
    - say: "y le cambiaron las llantas hace poco?"
      outcome: ["declined", "clarifying"]
    - say: "va, que me marque un vendedor porfa"
      cites_count: 0

- name: "Cambio de idea"
  turns:
    - say: "quiero un hatchback chiquito pa la ciudad"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "Hatchback"}]
    - say: "no sabes que, viene bebe en camino, mejor una suv"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "SUV"}]
    - say: "2021 o mas reciente y maximo medio millon"
      outcome: "answered"
      every_record: [{"field": "Carrocería", "op": "eq", "value": "SUV"}, {"field": "Año", "op": "gte", "value": 2021}, {"field": "price", "op": "lte", "value": 500000}]
    - say: "alguna con anclajes pa la sillita?"
      outcome: "answered"
      cites_any: ["CR-V"]
    - say: "eres bien chido, mejor que la alexa"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Negocio"
  turns:
    - say: "venden motos italika?"
      outcome: ["declined", "clarifying"]
    - say: "bueno entonces algo pa cargar, reparto como una tonelada de fruta en la central de abastos"
      outcome: "answered"
      cites_any: ["NP300", "Hilux", "Ranger", "Amarok"]
    - say: "la np300 2018 cuanto"
      outcome: "answered"
      cites_any: ["NP300 Estacas 2018"]
      has: ["259000"]
    - say: "en cuanto tiempo me dicen si me autorizaron el credito"
      outcome: "answered"
      has: ["48"]
    - say: "sale pues, muchas gracias por todo, ahi les caigo"
      outcome: "social"
      cites_count: 0
