- name: Customer 1
  turns:
  - say: Buenas tardes, que pena la molestia. Me operaron la rodilla hace 8 meses y con 2 horas de trancon diarias ya no aguanto el clutch. busco un carro que haga los cambios solo, tengo hasta 45 millones
    every_record:
    - {field: Caja, op: eq, value: Automática}
    - {field: Precio, op: lte, value: 45000000}
  - say: renault no, ya tuve uno y vivia en el taller
    every_record:
    - {field: Caja, op: eq, value: Automática}
    - {field: Precio, op: lte, value: 45000000}
    - {field: Marca, op: ne, value: Renault}
  - say: cual tiene menos recorrido
    outcome: answered
    cites_any: [Volkswagen Gol 2021]
    every_record:
    - {field: Caja, op: eq, value: Automática}
    - {field: Precio, op: lte, value: 45000000}
    - {field: Marca, op: ne, value: Renault}
    has: ['55690']
  - say: ese en q termina la placa y en q sede esta? es por el pico y placa
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Volkswagen Gol 2021}
    has: ['5', Medellín]
  - say: uy y cuanto vale q me lo traigan a la sede de bogota
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: ['650000']
  - say: hasta cuando tiene el soat
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: quiubo, tengo una finca cafetera de 12 hectareas por Belen de Umbria y la trocha es brava. necesito una camioneta con platon 4x4
    every_record:
    - {field: Carrocería, op: eq, value: Pickup}
    - {field: Tracción, op: eq, value: 4x4}
  - say: modelo 2020 pa arriba
    every_record:
    - {field: Carrocería, op: eq, value: Pickup}
    - {field: Tracción, op: eq, value: 4x4}
    - {field: Modelo, op: gte, value: 2020}
  - say: hilux o ranger, las otras no me tramaron
    every_record:
    - {field: Carrocería, op: eq, value: Pickup}
    - {field: Tracción, op: eq, value: 4x4}
    - {field: Modelo, op: gte, value: 2020}
    - field: Línea
      op: eq
      value: [Hilux, Ranger]
  - say: la blanca en cuanto me la deja
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Toyota Hilux 2022}
    has: ['183800000']
  - say: tengo una moto xtz 2021, me la reciben en parte de pago?
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: [motos]
- name: Customer 3
  turns:
  - say: hola buenas, con los mellizos que vienen y mi mama que se vino a vivir con nosotros quedamos 7 en la casa, que tienen donde quepamos todos
    every_record:
    - {field: Puestos, op: gte, value: 7}
  - say: automatica y de maximo 90 palos
    every_record:
    - {field: Puestos, op: gte, value: 7}
    - {field: Caja, op: eq, value: Automática}
    - {field: Precio, op: lte, value: 90000000}
  - say: la suzuki cuantos km tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Suzuki Ertiga 2022}
    has: ['28590']
  - say: cuanto toca dar de inicial y a cuantos meses lo sacan
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: ['15', '72']
  - say: listo mi hermano, muy amable, lo hablo con mi señora y el sabado pasamos a mirar la ertiga
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: buenas, cuantos mazda tienen ahorita?
    outcome: answered
    has: ['9']
  - say: y el mas barato de todos esos cual es
    outcome: answered
    cites_any: [Mazda 2 Touring 2017]
    every_record:
    - {field: Marca, op: eq, value: Mazda}
    has: ['49000000']
  - say: ese ha tenido choques o reclamaciones?
    outcome: [declined, clarifying]
  - say: mmm mejor olvidese de mazda, la gasolina esta a 16 mil el galon. muestreme hibridos o electricos
    every_record:
    - field: Combustible
      op: eq
      value: [Híbrido, Eléctrico]
  - say: q esten en bogota
    every_record:
    - field: Combustible
      op: eq
      value: [Híbrido, Eléctrico]
    - {field: Sede, op: eq, value: Bogotá}
- name: Customer 5
  turns:
  - {say: 'Señores les compre una Duster en febrero y es la hora que no me entregan la tarjeta de propiedad, me tienen mamando gallo. Necesito que me comunique con el gerente YA', cites_count: 0}
  - say: y encima el embrague ya esta patinando, eso entra en la garantia?
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: [no cubre]
  - say: bueno. mi sobrina anda buscando su primer carrito, un picanto o un spark
    every_record:
    - field: Línea
      op: eq
      value: [Picanto, Spark GT]
  - say: con menos de 60 mil kilometros
    every_record:
    - field: Línea
      op: eq
      value: [Picanto, Spark GT]
    - {field: Kilometraje, op: lt, value: 60000}
  - say: el mas nuevo cuanto vale
    outcome: answered
    cites_any: [Kia Picanto 2023]
    every_record:
    - field: Línea
      op: eq
      value: [Picanto, Spark GT]
    - {field: Kilometraje, op: lt, value: 60000}
    has: ['52900000']
- name: Customer 6
  turns:
  - say: epa buenas, soy de maracaibo y tengo 5 años en colombia, quiero trabajar en plataformas. que logan tienen y cuanto sale el traspaso
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: ['780000']
  - say: tambien me sirve un versa, pero del 2020 en adelante cualquiera de los dos
    every_record:
    - field: Línea
      op: eq
      value: [Logan, Versa]
    - {field: Modelo, op: gte, value: 2020}
  - say: el azul es sincronico o automatico?
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Nissan Versa 2020}
  - say: cuantos km da por galon
    outcome: [declined, clarifying]
  - say: con cuanto me lo guardan mientras reuno la plata
    outcome: answered
    cites_any: [Cómo comprar en Usados El Guayacán]
    has: ['1500000']
