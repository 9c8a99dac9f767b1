- name: Customer 1
  turns:
  - say: Hola buenas tardes, fijese que voy a ser madrina el 14 de junio en Cholula, vamos a ser como 80 y a mi me toca vestir a la criatura. que tiene para bautizo en talla 12 meses?
    every_record:
    - {field: categoria, op: eq, value: Bautizo}
    - {field: talla, op: eq, value: 12 meses}
  - say: que no pase de 1300 porque tambien me toca el bolo jaja
    every_record:
    - {field: categoria, op: eq, value: Bautizo}
    - {field: talla, op: eq, value: 12 meses}
    - {field: precio_mxn, op: lte, value: 1300}
  - say: el de lino trae gorrito?
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Ángel}
    - {field: talla, op: eq, value: 12 meses}
    has: [gorrito]
  - say: lo puedo apartar y lo voy pagando?
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['30', '21']
  - say: y cuanto me cobran por bordarle su nombre
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: holaa soy mama primeriza, mi bebe nacio hace 9 dias de 3 kilos 200 y todo le saca ronchitas 😭 tienen ropita para piel delicada?
    every_record:
    - {field: tela, op: eq, value: Algodón orgánico}
  - say: en talla de recien nacido
    every_record:
    - {field: tela, op: eq, value: Algodón orgánico}
    - {field: talla, op: eq, value: RN}
  - say: el amarillito q precio tiene
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Mameluco Luna}
    - {field: talla, op: eq, value: RN}
    has: ['279']
  - say: tambien se anda arañando toda la carita, hay algo pa eso?
    every_record:
    - {field: title, op: contains, value: manoplas}
  - say: no tengo tarjeta, se puede en el oxxo?
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: [OXXO]
  - say: ay mil gracias de verdad, que lindos, al rato que se duerma pido el mameluco
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: que tal, nos mudamos de merida a toluca y mi chamaco de 6 años no tiene nada pal frio. ocupo una chamarra de su talla
    every_record:
    - {field: categoria, op: eq, value: Chamarras}
    - {field: talla, op: eq, value: 6 años}
  - say: de mezclilla no, no le gustan
    every_record:
    - {field: categoria, op: eq, value: Chamarras}
    - {field: talla, op: eq, value: 6 años}
    - {field: tela, op: ne, value: Mezclilla}
  - say: la verde aguanta la lluvia? en cuanto sale
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Ranita}
    - {field: talla, op: eq, value: 6 años}
    has: ['419']
  - say: y pijamas en esa misma talla?
    every_record:
    - {field: categoria, op: eq, value: Pijamas}
    - {field: talla, op: eq, value: 6 años}
  - say: de cuanto tiene q ser la compra pa q no me cobren envio
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['999']
- name: Customer 4
  turns:
  - say: Buenas, le quiero regalar un vestido talla 4 a mi nieta, y tambien queria saber si lo envuelven para regalo y cuanto es
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['45']
  - say: rojo o amarillo, rosa ya tiene muchisimos
    every_record:
    - {field: categoria, op: eq, value: Vestidos}
    - {field: talla, op: eq, value: 4 años}
    - field: color
      op: eq
      value: [Rojo, Amarillo]
  - say: ay no perdon, me dice mi hija que ya es talla 6
    every_record:
    - {field: categoria, op: eq, value: Vestidos}
    - {field: talla, op: eq, value: 6 años}
    - field: color
      op: eq
      value: [Rojo, Amarillo]
  - say: el mas caro de los dos de que tela es
    outcome: answered
    cites_any: [Vestido de fiesta Estrella - 6 años]
    every_record:
    - {field: categoria, op: eq, value: Vestidos}
    - {field: talla, op: eq, value: 6 años}
    - field: color
      op: eq
      value: [Rojo, Amarillo]
    has: [Tul]
  - say: ellas viven en houston, se lo pueden mandar hasta alla?
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: [extranjero]
- name: Customer 5
  turns:
  - {say: 'oigan q poca, pedi 3 pañaleros y me llego uno manchado y los otros de otra talla, ya mande 4 correos y nada. quiero hablar con alguien', cites_count: 0}
  - say: bueno ok. en semana santa nos vamos a acapulco, q tienen pa q mi niña se meta a la alberca
    every_record:
    - {field: categoria, op: eq, value: Trajes de baño}
    - {field: genero, op: ne, value: Niño}
  - say: talla 2
    every_record:
    - {field: categoria, op: eq, value: Trajes de baño}
    - {field: genero, op: ne, value: Niño}
    - {field: talla, op: eq, value: 2 años}
  - say: y si no le queda ese lo puedo cambiar?
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: [no tienen cambio]
  - say: carriolas manejan?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: Hola buen dia, soy colombiana y aca no se como le dicen, busco esas pijamitas enterizas de bebe, mamelucos creo? en 6 meses. es para el baby shower de una compañera de la oficina
    every_record:
    - {field: categoria, op: eq, value: Mamelucos}
    - {field: talla, op: eq, value: 6 meses}
  - say: aun no saben si es niño o niña entonces q sirva para los dos
    every_record:
    - {field: categoria, op: eq, value: Mamelucos}
    - {field: talla, op: eq, value: 6 meses}
    - {field: genero, op: eq, value: Unisex}
  - say: cual es el mas abrigadito de esos
    cites_any: [Mameluco Osito - 6 meses]
    every_record:
    - {field: categoria, op: eq, value: Mamelucos}
    - {field: talla, op: eq, value: 6 meses}
    - {field: genero, op: eq, value: Unisex}
  - say: ese se puede meter a la secadora?
    outcome: [declined, clarifying]
  - say: listo, el domingo abren? a q horas
    outcome: answered
    cites_any: ['Envíos, pagos y cambios']
    has: ['11', '16']
