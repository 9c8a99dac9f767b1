- name: Customer 1
  turns:
  - say: Que tal buenas tardes, mire me robaron mi Jetta 2015 afuera de la chamba y apenas me pago el seguro. Ahora quiero una SUV, cuento con 320 mil
    every_record:
    - {field: Tipo, op: eq, value: SUV}
    - {field: Precio, op: lte, value: 320000}
  - say: q no sea renault y de 2020 pa aca
    every_record:
    - {field: Tipo, op: eq, value: SUV}
    - {field: Precio, op: lte, value: 320000}
    - {field: Marca, op: ne, value: Renault}
    - {field: Año, op: gte, value: 2020}
  - say: cual esta menos corrida
    outcome: answered
    cites_any: [Nissan Kicks Exclusive 2022]
    every_record:
    - {field: Tipo, op: eq, value: SUV}
    - {field: Precio, op: lte, value: 320000}
    - {field: Marca, op: ne, value: Renault}
    - {field: Año, op: gte, value: 2020}
    has: ['33644']
  - say: esa no ha tenido choques?
    outcome: [declined, clarifying]
  - say: con cuanto me la guardan en lo q junto los papeles
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['4000']
- name: Customer 2
  turns:
  - say: buenas jefe, vendo verdura en la central y subo como 40 cajas diario desde atlixco, ando buscando una camioneta de batea, estandar
    every_record:
    - {field: Tipo, op: eq, value: Pickup}
    - {field: Transmisión, op: eq, value: Estándar}
  - say: la saveiro no, esta muy chiquita
    every_record:
    - {field: Tipo, op: eq, value: Pickup}
    - {field: Transmisión, op: eq, value: Estándar}
    - {field: Modelo, op: ne, value: Saveiro}
  - say: la roja en cuanto me la deja y donde la tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Ford Ranger XLT 4x4 2017}
    has: ['341900', Tlaxcala]
  - say: la neta estoy en buro, aun asi me dan credito?
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['40']
  - say: sale pues, se agradece la atencion, lo platico con mi señora lo de la ranger y le aviso
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: holi, una preguntita, mi roomie trae un mazda y me encanto. cuantos mazda tienen ahorita?
    outcome: answered
    has: ['8']
  - say: enseñame nomas las cx30
    every_record:
    - {field: Modelo, op: eq, value: CX-30}
  - say: la blanca q año es y cuantos dueños tuvo
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Mazda CX-30 i Grand Touring 2021}
    has: ['2021']
  - say: puedo llevar a mi tio q es mecanico a q la cheque?
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: [mecánico de confianza]
  - say: y el seguro como en cuanto me saldria al año
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: Hola, soy colombiano, llegue a Puebla hace 5 meses por trabajo y ya me canse del bus. Me interesa un Swift o un Rio, y de paso cuenteme a cuantos meses lo financian
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['48']
  - say: automatico eso si, con estos trancones
    every_record:
    - field: Modelo
      op: eq
      value: [Swift, Rio]
    - {field: Transmisión, op: eq, value: Automática}
  - say: alguno con menos de 80 mil km?
    every_record:
    - field: Modelo
      op: eq
      value: [Swift, Rio]
    - {field: Transmisión, op: eq, value: Automática}
    - {field: Kilometraje, op: lt, value: 80000}
  - say: pensandolo bien la gasolina esta carisima, deje asi esos. que hibridos hay
    every_record:
    - {field: Combustible, op: eq, value: Híbrido}
  - say: el ultimo modelo que tengan de esos cuanto vale
    outcome: answered
    cites_any: [Toyota Corolla Hybrid LE 2023]
    every_record:
    - {field: Combustible, op: eq, value: Híbrido}
    has: ['391900']
- name: Customer 5
  turns:
  - {say: 'oiga ya ni la amuelan, desde marzo me traen a puras vueltas con la factura del Versa que les compre. quiero levantar una queja', cites_count: 0}
  - say: aja. y nomas por saber, cuanto cobran por ponerlo a mi nombre
    outcome: answered
    cites_any: [Preguntas frecuentes]
    has: ['2300']
  - say: mi comadre hace transporte escolar y me encargo preguntar por algo de 7 pasajeros o mas, abajo de 300
    every_record:
    - {field: Pasajeros, op: gte, value: 7}
    - {field: Precio, op: lt, value: 300000}
  - say: la honda cuanto kilometraje tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Honda BR-V Prime 2017}
    has: ['124005']
  - say: motos no manejan vdd? es pa mi chavo
    outcome: [declined, clarifying]
