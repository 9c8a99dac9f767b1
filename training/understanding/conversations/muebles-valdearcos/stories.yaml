- name: Customer 1
  turns:
  - say: Buenas, a ver si me echais un cable. Tengo 58 tacos, el colchon tiene ya 16 años y me levanto doblado. Busco uno de 150 que sea durito
    every_record:
    - {field: Familia, op: eq, value: Colchones}
    - {field: Ancho (cm), op: eq, value: 150}
    - {field: Firmeza, op: eq, value: Alta}
  - say: visco no, que me aso en verano
    every_record:
    - {field: Familia, op: eq, value: Colchones}
    - {field: Ancho (cm), op: eq, value: 150}
    - {field: Firmeza, op: eq, value: Alta}
    - {field: Material, op: ne, value: Viscoelástica}
  - say: cuantos kilos aguanta ese? q yo ando por los 110
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Colchón Atlas 150x190}
    has: ['130']
  - say: y el viejo os lo llevais o me toca bajarlo a mi
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['25']
  - say: y si duermo en el un mes y no me hago?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['90']
- name: Customer 2
  turns:
  - say: holaa, nos acaban de dar las llaves del piso tras 2 años de obras 🎉 tenemos dos gatos que lo destrozan todo, hay algun sofa que aguante las uñas?
    every_record:
    - {field: title, op: contains, value: Sofá Bergen}
  - say: en azul o en beige, el gris me deprime
    every_record:
    - {field: title, op: contains, value: Sofá Bergen}
    - field: Color
      op: eq
      value: [Azul, Beige]
  - say: el azul cuanto mide de ancho
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Sofá Bergen 3 plazas azul}
    has: ['205']
  - say: es un cuarto sin ascensor eh, eso lo cobrais aparte?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['8']
  - say: vale. tb necesitamos mesa de comedor, de las que se abren, por menos de 300 pavos
    every_record:
    - {field: title, op: contains, value: Mesa de comedor extensible}
    - {field: PVP, op: lt, value: 300}
- name: Customer 3
  turns:
  - say: Buenas tardes, le escribo desde Caracas pero es para mi mamá que vive en Burgos. Tiene 84 años y ya le cuesta mucho pararse del asiento, tendran una butaca de esas con motor que la ayudan?
    every_record:
    - {field: title, op: contains, value: levantapersonas}
  - say: la marroncita que precio tiene
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Sillón levantapersonas Alza marrón}
    has: ['519']
  - say: cuanto demora en llegarle
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['7', '10']
  - say: y el motor cuantos años de garantia trae?
    outcome: [declined, clarifying]
  - {say: 'prefiero cuadrar lo del sillon con alguien por telefono, me puede comunicar con un vendedor por favor', cites_count: 0}
- name: Customer 4
  turns:
  - say: wenas, mi cuñao se nos planta en casa 3 semanas en navidad y no tengo donde meterle. q sofas cama teneis y se puede pagar con bizum?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [Bizum]
  - say: el mas barato, q tampoco quiero q se quede
    outcome: answered
    cites_any: [Sofá cama Clic gris]
    every_record:
    - {field: Familia, op: eq, value: Sofás cama}
    has: ['269']
  - say: mira no, cambio de plan, le dejo mi cama vieja y me pillo una de esas q se levantan pa guardar trastos debajo, de 135
    every_record:
    - {field: Familia, op: eq, value: Canapés}
    - {field: Ancho (cm), op: eq, value: 135}
  - say: blanco ni de coña
    every_record:
    - {field: Familia, op: eq, value: Canapés}
    - {field: Ancho (cm), op: eq, value: 135}
    - {field: Color, op: ne, value: Blanco}
  - say: genial majo, mil gracias, esta noche mido el cuarto y ya os digo algo del canape
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: Hola, mi hija se va a estudiar a Zaragoza, comparte con otras 3 y el cuarto es una caja de cerillas. necesito un armario que no pase de un metro de ancho
    every_record:
    - {field: Familia, op: eq, value: Armarios}
    - {field: Ancho (cm), op: lte, value: 100}
  - say: que fondo tiene el blanco
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Armario 2 puertas Básico blanco}
    has: ['52']
  - say: ella no ha cogido un destornillador en su vida, por cuanto se lo dejais montado
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['45']
  - say: y colchones de 90 cual es el mas economico
    outcome: answered
    cites_any: [Colchón Brisa 90x190]
    every_record:
    - {field: Familia, op: eq, value: Colchones}
    - {field: Ancho (cm), op: eq, value: 90}
    has: ['119']
  - say: teneis tambien neveras pequeñas o microondas?
    outcome: [declined, clarifying]
