- name: La hija se va a estudiar
  turns:
  - say: "Buenas, somos de Tacuarembó y mi hija de 18 arranca facultad en marzo, andamos buscando algo para alquilarle en Cordón o Centro"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value:
      - Cordón
      - Centro
  - say: "va a vivir sola así que con un monoambiente le sobra"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value:
      - Cordón
      - Centro
    - field: dormitorios
      op: eq
      value: 0
  - say: "el de Guayabos cuánto paga de gastos comunes?"
    cites_any:
    - calle Guayabos
    outcome: answered
    has:
    - '2110'
  - say: "yo soy maestra, funcionaria pública, qué garantía me aceptan?"
    outcome: answered
    has:
    - Contaduría
  - say: "Bueno, muchísimas gracias, muy amables, lo hablo con el padre y les escribo"
    cites_count: 0
- name: Con perro
  turns:
  - say: "hola bo, me separé hace 2 meses y me quedé con el perro, preciso alquilar algo donde me lo dejen tener"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: acepta_mascotas
      op: eq
      value: Sí
  - say: "de dos cuartos, porque los findes vienen los gurises"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: acepta_mascotas
      op: eq
      value: Sí
    - field: dormitorios
      op: eq
      value: 2
  - say: "ta pero no puedo pagar mas de 30 mil por mes"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: acepta_mascotas
      op: eq
      value: Sí
    - field: dormitorios
      op: eq
      value: 2
    - field: precio
      op: lte
      value: 30000
  - say: "el más barato"
    cites_any:
    - Apartamento 2 dormitorios en La Blanqueada, calle Garibaldi
  - say: "y si me gusta cuanta plata hay que dejar para que me lo guarden"
    outcome: answered
    has:
    - '8000'
- name: Inversor porteño
  turns:
  - say: "Qué tal, les escribo de Buenos Aires, vendí un PH en Palermo y quiero comprar un depto en Montevideo, tengo hasta 150 mil dólares"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: precio
      op: lte
      value: 150000
  - say: "en el Centro no, me dijeron que de noche queda muerto"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: precio
      op: lte
      value: 150000
    - field: barrio
      op: ne
      value: Centro
  - say: "ustedes qué porcentaje se llevan en una compra?"
    outcome: answered
    has:
    - '3'
  - say: "y comprando me dan la residencia fiscal? cuántos años de exención son?"
    outcome:
    - declined
    - clarifying
  - say: "prefiero seguirlo por teléfono con un agente, me puede llamar alguien?"
    cites_count: 0
- name: Familia que crece
  turns:
  - say: "Estamos esperando el tercero y en 55 metros ya no entramos jaja, queremos comprar uno de 3 dormitorios"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: dormitorios
      op: eq
      value: 3
  - say: "nos gustaría por Malvín o Buceo que están los abuelos cerca"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: dormitorios
      op: eq
      value: 3
    - field: barrio
      op: eq
      value:
      - Malvín
      - Buceo
  - say: "el de Malvín cuántos metros tiene?"
    cites_any:
    - calle Río de la Plata
    outcome: answered
    has:
    - '100'
  - say: "y el precio?"
    cites_any:
    - calle Río de la Plata
    outcome: answered
    has:
    - '268500'
  - say: "nos encantó, cómo hacemos para ir a verlo, hay que avisar antes?"
    outcome: answered
    has:
    - '48'
- name: Telegrama
  turns:
  - say: "alquiler pocitos"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value: Pocitos
  - say: "2 dormitorios"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value: Pocitos
    - field: dormitorios
      op: eq
      value: 2
  - say: "y en buceo?"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value: Buceo
    - field: dormitorios
      op: eq
      value: 2
  - say: "garantías"
    outcome: answered
    has:
    - ANDA
  - say: "ese de buceo de que año es el edificio? no quiero nada con caños viejos"
    outcome:
    - declined
    - clarifying
- name: Española trasladada
  turns:
  - say: "Hola, me traslada la empresa desde Valencia y llego el día 12 con dos maletas y nada más, necesito un piso de alquiler que ya venga con muebles"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: amueblado
      op: eq
      value: Sí
  - say: "estudio no, por favor, que teletrabajo y quiero al menos una habitación aparte"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: amueblado
      op: eq
      value: Sí
    - field: dormitorios
      op: gte
      value: 1
  - say: "¿y por cuánto tiempo se firma el contrato allí normalmente con vosotros?"
    outcome: answered
    has:
    - '24'
  - say: "¿el de la calle Chucarro a cuánto sale al mes?"
    cites_any:
    - calle Chucarro
    outcome: answered
    has:
    - '25200'
  - say: "Genial, pues mil gracias, de verdad, me habéis quitado un peso de encima"
    cites_count: 0
- name: Jubilados frente al mar
  turns:
  - say: "Con mi señora nos jubilamos después de 40 años en Durazno y el sueño es comprar algo desde donde se vea el mar"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: descripcion
      op: contains
      value: vista al mar
  - say: "tenemos auto así que con lugar para guardarlo sí o sí"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: descripcion
      op: contains
      value: vista al mar
    - field: garaje
      op: eq
      value: Sí
  - say: "y de esos cuál es el más grande de todos"
    cites_any:
    - Apartamento 3 dormitorios en Punta Carretas, calle Miñones
  - say: "mi señora pregunta si no tendrán mejor una chacra por Piriápolis"
    outcome:
    - declined
    - clarifying
  - say: "dirección de la oficina"
    outcome: answered
    has:
    - '2417'
- name: Plantado
  turns:
  - say: "una vergüenza, estuve 40 minutos abajo de la lluvia en la puerta del edificio y el de la inmobiliaria nunca apareció"
    cites_count: 0
  - say: "pasame con alguien"
    cites_count: 0
  - say: "los sabados estan? porque voy a ir personalmente"
    outcome: answered
    has:
    - '13'
  - say: "igual sigo precisando techo, que hay para alquilar en la blanqeada"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value: La Blanqueada
  - say: "con garaje"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: barrio
      op: eq
      value: La Blanqueada
    - field: garaje
      op: eq
      value: Sí
- name: Curioso
  turns:
  - say: "por chusmear nomás, cuál es el apartamento más caro que tienen a la venta?"
    cites_any:
    - Apartamento 3 dormitorios en Carrasco, calle Cooper
  - say: "pah salado. y el más barato para comprar?"
    cites_any:
    - Monoambiente en Cordón, calle Charrúa
  - say: "cuantos apartamentos tienen en venta en carrasco?"
    outcome: answered
    has:
    - '4'
  - say: "bueno bajemos a tierra, mostrame alquileres entre 18 y 24 mil pesos en cualquier barrio"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: precio
      op: between
      value:
      - 18000
      - 24000
  - say: "locales comerciales?"
    outcome:
    - declined
    - clarifying
- name: El asador
  turns:
  - say: "buenas! soy de hacer asado todos los domingos para 10, busco alquilar algo que tenga parrillero"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: descripcion
      op: contains
      value: parrillero
  - say: "sabés qué, me dijo mi viejo que me presta, así que lo mismo pero para comprar"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: descripcion
      op: contains
      value: parrillero
  - say: "que tenga más de 60 metros, y decime también cuánto cobran de comisión"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: descripcion
      op: contains
      value: parrillero
    - field: superficie_m2
      op: gte
      value: 60
  - say: "y qué tasa me da el banco si saco un hipotecario a 20 años?"
    outcome:
    - declined
    - clarifying
  - say: "gracias"
    cites_count: 0
- name: Compartir entre amigas
  turns:
  - say: "holaa somos 3 amigas, laburamos en Tres Cruces y queremos alquilar juntas, un cuarto para cada una"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: dormitorios
      op: gte
      value: 3
  - say: "ni carrasco ni punta carretas q no nos da el sueldo"
    every_record:
    - field: operacion
      op: eq
      value: Alquiler
    - field: dormitorios
      op: gte
      value: 3
    - field: barrio
      op: ne
      value:
      - Carrasco
      - Punta Carretas
  - say: "el de cordón, qué piso es?"
    cites_any:
    - calle Yaro
    outcome: answered
    has:
    - '6'
  - say: "y q omnibus pasan por la puerta de ese?"
    outcome:
    - declined
    - clarifying
  - say: "monoambientes en venta"
    every_record:
    - field: operacion
      op: eq
      value: Venta
    - field: dormitorios
      op: eq
      value: 0
