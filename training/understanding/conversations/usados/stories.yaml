- name: Customer 1
  turns:
  - say: Buenas como va? mira, laburo de remisero en San Lorenzo, hago 250 km por dia y la nafta me esta fundiendo. busco algo con equipo de gas, tengo 10 palos
    every_record:
    - {field: Combustible, op: contains, value: GNC}
    - {field: Precio ARS, op: lte, value: 10000000}
  - say: la agencia me pide 2016 en adelante y sedan
    every_record:
    - {field: Combustible, op: contains, value: GNC}
    - {field: Precio ARS, op: lte, value: 10000000}
    - {field: Año, op: gte, value: 2016}
    - {field: Carrocería, op: eq, value: Sedán}
  - say: de esos el menos caminado cual es
    outcome: answered
    cites_any: [Fiat Siena 1.4 EL 2017]
    every_record:
    - {field: Combustible, op: contains, value: GNC}
    - {field: Precio ARS, op: lte, value: 10000000}
    - {field: Año, op: gte, value: 2016}
    - {field: Carrocería, op: eq, value: Sedán}
    has: ['95300']
  - say: de cuantos metros es el tubo?
    outcome: [declined, clarifying]
  - say: cuanto te tengo que dejar para que me lo guardes hasta el viernes
    outcome: answered
    cites_any: [Cómo comprar en Automotores Del Paraná]
    has: ['400000']
- name: Customer 2
  turns:
  - say: hola che, tengo 80 hectareas cerca de Casilda y ando necesitando una chata, que tenes? y en cuantas cuotas se puede sacar
    outcome: answered
    cites_any: [Cómo comprar en Automotores Del Paraná]
    has: ['36']
  - say: doble traccion si o si, cuando llueve el camino es un chiquero
    every_record:
    - {field: Carrocería, op: eq, value: Pick-up}
    - {field: title, op: contains, value: 4x4}
  - say: amarok ni regalada
    every_record:
    - {field: Carrocería, op: eq, value: Pick-up}
    - {field: title, op: contains, value: 4x4}
    - {field: Modelo, op: ne, value: Amarok}
  - say: la blanca que año es y cuanto pedis
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Hilux}
    - {field: Color, op: eq, value: Blanco}
    has: ['2018', '29350000']
  - say: tengo una honda tornado 2019 impecable, la agarran?
    outcome: answered
    cites_any: [Cómo comprar en Automotores Del Paraná]
    has: [motos]
- name: Customer 3
  turns:
  - say: Hola buen dia! mi hija se recibio de maestra y con el padre le queremos regalar el primer autito. pensabamos en un Ka o un Etios, vimos uno en Cordoba pero nos queda lejos
    every_record:
    - field: Modelo
      op: eq
      value: [Ka, Etios]
  - say: con menos de 90 mil km
    every_record:
    - field: Modelo
      op: eq
      value: [Ka, Etios]
    - {field: Kilómetros, op: lt, value: 90000}
  - say: uy ahora me dice que ella aprendio con automatico. olvidate de esos modelos y de los km, cualquier automatico hasta 13 millones
    every_record:
    - {field: Caja, op: eq, value: Automática}
    - {field: Precio ARS, op: lte, value: 13000000}
  - say: el honda donde esta para ir a verlo
    outcome: answered
    every_record:
    - {field: Modelo, op: eq, value: Fit}
    - {field: Año, op: eq, value: 2015}
    has: [Rosario]
  - say: podemos caer con nuestro mecanico de confianza?
    outcome: answered
    cites_any: [Cómo comprar en Automotores Del Paraná]
    has: [mecánico]
- name: Customer 4
  turns:
  - say: buenas tardes, soy venezolano, tengo 6 años aca y monte un negocio de tequeños. necesito una camionetica cerrada para repartir, tipo furgon
    every_record:
    - {field: Carrocería, op: eq, value: Utilitario}
  - say: que este en funes que vivo ahi cerquita
    every_record:
    - {field: Carrocería, op: eq, value: Utilitario}
    - {field: Sucursal, op: eq, value: Funes}
  - say: la gasolera cuanto cuesta
    outcome: answered
    every_record:
    - {field: Carrocería, op: eq, value: Utilitario}
    - {field: Sucursal, op: eq, value: Funes}
    - {field: Combustible, op: eq, value: Diésel}
    has: ['11950000']
  - say: y el papeleo para ponerla a mi nombre va incluido o es aparte
    outcome: answered
    cites_any: [Cómo comprar en Automotores Del Paraná]
    has: [comprador]
  - say: chevere pana, muy agradecido, hablo con mi socia lo de la partner y les aviso
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: cuantas suv tienen hoy en total? es para mi viejo q se jubila
    outcome: answered
    has: ['14']
  - say: cual es la mas cara, total paga el jaja
    outcome: answered
    cites_any: [Toyota SW4 2.8 SRX 7 asientos 2020]
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    has: ['41530000']
  - say: naa se fue al pasto. suv entre 14 y 18 millones
    every_record:
    - {field: Carrocería, op: eq, value: SUV}
    - {field: Precio ARS, op: gte, value: 14000000}
    - {field: Precio ARS, op: lte, value: 18000000}
  - say: cuanto le saldria el seguro por mes mas o menos
    outcome: [declined, clarifying]
  - {say: 'al final no sabes nada flaco, dame con un vendedor que quiero pelear el precio de la duster', cites_count: 0}
