- name: Customer 1
  turns:
  - say: Hola buenas tardes, disculpe, le escribo por mi papa que tiene 84 años y vive solo en Tome, pone la tele a todo chancho y ya no nos escucha ni el timbre. que aparatos tienen para que oiga mejor?
    every_record:
    - {field: Categoría, op: eq, value: Audífonos}
  - say: q se cargue como el celular ojala, con las pilitas no se maneja
    every_record:
    - {field: Categoría, op: eq, value: Audífonos}
    - {field: Recargable, op: eq, value: Sí}
  - say: entre los 3 hermanos juntamos un millon, mas de eso no
    every_record:
    - {field: Categoría, op: eq, value: Audífonos}
    - {field: Recargable, op: eq, value: Sí}
    - {field: Precio, op: lte, value: 1000000}
  - say: el oticon cuantas horas le dura la carga
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Zircon}
    has: ['20']
  - say: y si no se acostumbra? lo puede probar un tiempo?
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['30']
  - say: fonasa bonifica algo de eso?
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: wena, el finde se me cayeron los ray ban al lago pescando jajaj. ando buscando lentes de sol polarizados de cualquier marca, q no pasen de 60 lucas
    every_record:
    - {field: Categoría, op: eq, value: Lentes de sol}
    - {field: Polarizado, op: eq, value: Sí}
    - {field: Precio, op: lte, value: 60000}
  - say: los de madera cuanto salen
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Maitencillo}
    has: ['36990']
  - say: soy de coyhaique, cuanto me sale q me los manden
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['5900']
  - say: sabis q, filo con el presupuesto, muestrame los oakley polarizados
    every_record:
    - {field: Categoría, op: eq, value: Lentes de sol}
    - {field: Polarizado, op: eq, value: Sí}
    - {field: Marca, op: eq, value: Oakley}
  - say: ya bacan, te pasaste, a fin de mes cuando me paguen voy por los holbrook
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: hola!! a mi hijo le recetaron lentes y ya lleva 2 marcos quebrados en el colegio, es un terremoto. tienen armazones de niño que no se rompan?
    every_record:
    - {field: Categoría, op: eq, value: Armazones ópticos}
    - {field: Público, op: eq, value: Niños}
    - {field: Descripción, op: contains, value: irrompible}
  - say: rosado no porfa, azul o verde
    every_record:
    - {field: Categoría, op: eq, value: Armazones ópticos}
    - {field: Público, op: eq, value: Niños}
    - {field: Descripción, op: contains, value: irrompible}
    - field: Color
      op: eq
      value: [Azul, Verde]
  - say: el verde pa q edad es y a cuanto esta
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Nano Arcade Verde}
    has: ['6', '10', '72990']
  - say: la receta es de hace 8 meses, me sirve todavia?
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['12']
  - say: y aprovechando, para mi algo pa que no se me empañen los vidrios con la mascarilla
    every_record:
    - {field: title, op: contains, value: antiempañante}
- name: Customer 4
  turns:
  - say: Buenas, soy venezolana y llevo 6 años aca en conce, necesito lentes de contacto para astigmatismo y de una vez digame en cuantas cuotas se puede pagar
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['6']
  - say: de los que duran el mes, los diarios no me rinden
    every_record:
    - {field: Categoría, op: eq, value: Lentes de contacto}
    - {field: Descripción, op: contains, value: astigmatismo}
    - {field: Reemplazo, op: eq, value: Mensual}
  - say: cual es el mas economico
    outcome: answered
    cites_any: [Lentes de contacto Biofinity Toric caja 6]
    every_record:
    - {field: Categoría, op: eq, value: Lentes de contacto}
    - {field: Descripción, op: contains, value: astigmatismo}
    - {field: Reemplazo, op: eq, value: Mensual}
    has: ['45490']
  - say: y el liquido pa guardarlos? renu u optifree el que tengan
    every_record:
    - field: title
      op: contains
      value: [Renu, Opti-Free]
  - say: si abro la caja y me molestan me los cambian?
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: [no tienen cambio]
- name: Customer 5
  turns:
  - {say: 'oiga encargue unos multifocales hace 5 semanas, me han hecho ir 3 veces por las puras y nadie da la cara. pesimo servicio, voy a ir al sernac', cites_count: 0}
  - {say: 'no quiero un bot, quiero q me llame una persona', cites_count: 0}
  - say: ya, mientras tanto necesito pilas 312 pal audifono de mi señora
    every_record:
    - {field: Categoría, op: eq, value: Pilas}
    - {field: title, op: contains, value: '312'}
  - say: las power one a cuanto
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Power One 312}
    has: ['5290']
  - say: el sabado hasta q hora los pillo
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['14']
- name: Customer 6
  turns:
  - say: buen dia, cuantos audifonos distintos manejan? es para un informe del hogar de ancianos donde trabajo
    outcome: answered
    has: ['9']
  - say: y el mas caro cual vendria siendo
    outcome: answered
    cites_any: [Audífono Oticon Own 3 CIC]
    every_record:
    - {field: Categoría, op: eq, value: Audífonos}
    has: ['1350000']
  - say: cuanto cobran por el examen ese pa ver cuanto escucha uno
    outcome: answered
    cites_any: ['Atención, despachos y garantías']
    has: ['22000']
  - say: otra cosita, para mi busco marcos de titanio, paso 10 horas al computador y los mios me pesan. oakley no que son muy toscos
    every_record:
    - {field: Categoría, op: eq, value: Armazones ópticos}
    - {field: Material, op: eq, value: Titanio}
    - {field: Marca, op: ne, value: Oakley}
  - say: el lila en que pais lo fabrican
    outcome: [declined, clarifying]
