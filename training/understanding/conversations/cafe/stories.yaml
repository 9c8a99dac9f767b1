- name: Customer 1
  turns:
  - say: Buenas! Acabamos de reformar la cocina, 4 meses de obra, y resulta que la cafetera de mi abuela no va en la placa de induccion. Busco una italiana de las de toda la vida que si funcione
    every_record:
    - {field: title, op: contains, value: Cafetera italiana}
    - {field: Apto inducción, op: eq, value: Sí}
  - say: de 6 tazas, que los findes vienen mis suegros
    every_record:
    - {field: title, op: contains, value: Cafetera italiana}
    - {field: Apto inducción, op: eq, value: Sí}
    - {field: title, op: contains, value: 6 tazas}
  - say: la bialetti se puede meter al lavaplatos?
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Cafetera italiana Venus 6 tazas}
    has: [lavavajillas]
  - say: y cafe pa estrenarla, colombia o brasil, pero ya molido que no tengo con que
    every_record:
    - {field: Familia, op: eq, value: Café}
    - field: Origen
      op: eq
      value: [Colombia, Brasil]
    - {field: title, op: contains, value: molido}
  - say: a partir de cuanto me ahorro los portes
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['45']
- name: Customer 2
  turns:
  - say: hola, el cardiologo me ha quitado la cafeina con 58 años y yo me tomaba 5 al dia, un drama. teneis algun cafe que pueda tomar?
    every_record:
    - {field: Familia, op: eq, value: Café}
    - {field: Cafeína, op: eq, value: 'No'}
  - say: el paquete grande a cuanto sale
    outcome: answered
    every_record:
    - {field: Familia, op: eq, value: Café}
    - {field: Cafeína, op: eq, value: 'No'}
    - {field: title, op: contains, value: 1 kg}
    has: ['35']
  - say: y alguna hierba para coger el sueño? que no pego ojo
    cites_any: [Infusión Buenas Noches 100 g, Infusión Buenas Noches 250 g]
    every_record:
    - {field: Familia, op: eq, value: Infusión}
  - say: eso se puede mezclar con el sintrom?
    outcome: [declined, clarifying]
  - say: vale majo, pues muchas gracias por la paciencia, ya le preguntare al medico lo de la valeriana
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: Hola, soy argentina y mi mejor amiga vive en Burgos, cumple 40 y le quiero mandar una tetera. cuales tenes? y me la pueden envolver para regalo, cuanto sale eso?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['2']
  - say: de vidrio no que tiene dos gatos y rompen todo
    every_record:
    - {field: Familia, op: eq, value: Teteras}
    - {field: Material, op: ne, value: Vidrio}
  - say: la roja cuanto esta
    outcome: answered
    every_record:
    - {field: Familia, op: eq, value: Teteras}
    - {field: title, op: contains, value: roja}
    has: ['38.50']
  - say: sumale un te verde, japones si puede ser, hasta 10 euros
    every_record:
    - {field: Familia, op: eq, value: Té verde}
    - {field: Origen, op: eq, value: Japón}
    - {field: PVP (€), op: lte, value: 10}
  - say: y ese como se prepara, cuanto lo tiene que dejar
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Sencha}
    has: ['2', '75']
- name: Customer 4
  turns:
  - say: wenas, me independizo el dia 1 y no tengo ni donde freir un huevo. q teneis
    cites_any: [Sartén Efficient 20 cm, Sartén Efficient 24 cm, Sartén Efficient 28 cm, Sartén Mineral B 24 cm, Sartén Mineral B 28 cm, Sartén Básica 20 cm, Sartén Básica 24 cm, Sartén Básica 28 cm]
    every_record:
    - {field: Familia, op: eq, value: Sartenes}
  - say: de 24 o de 28, la de 20 es enana
    every_record:
    - {field: Familia, op: eq, value: Sartenes}
    - field: title
      op: contains
      value: [24 cm, 28 cm]
  - say: ostras espera q el piso es de induccion
    every_record:
    - {field: Familia, op: eq, value: Sartenes}
    - field: title
      op: contains
      value: [24 cm, 28 cm]
    - {field: Apto inducción, op: eq, value: Sí}
  - say: la mas tirada de precio de esas
    outcome: answered
    cites_any: [Sartén Efficient 24 cm]
    every_record:
    - {field: Familia, op: eq, value: Sartenes}
    - field: title
      op: contains
      value: [24 cm, 28 cm]
    - {field: Apto inducción, op: eq, value: Sí}
    has: ['27.00']
  - say: el piso esta en tenerife eh, llega hasta alli?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [Canarias]
- name: Customer 5
  turns:
  - say: Buenos días. Me regalaron 3 kilos de café de Guatemala sin moler y no tengo aparato para molerlo. ¿Qué me ofrecen?
    every_record:
    - {field: Familia, op: eq, value: Molinillos}
  - say: Nada de darle a la manivela, que tengo artrosis. De enchufe.
    every_record:
    - {field: Familia, op: eq, value: Molinillos}
    - {field: title, op: contains, value: eléctrico}
  - say: ¿El Baratza hace mucho ruido? Me levanto a las 6 y los demás duermen
    outcome: [declined, clarifying]
  - say: Por curiosidad, ¿cuál es la cafetera más cara que tienen?
    outcome: answered
    cites_any: [Cafetera superautomática Magnifica S]
    every_record:
    - {field: Familia, op: eq, value: Cafeteras}
    has: ['349.00']
  - {say: 'Madre mía. Prefiero que me llame alguien de la tienda y me lo explique, yo con estas máquinas no me entiendo', cites_count: 0}
- name: Customer 6
  turns:
  - say: me acaba de llegar el paquete y una de las tazas viene hecha añicos, que hago ahora
    outcome: answered
    cites_any: [Condiciones de compra]
    has: [foto]
  - say: ok luego os la mando. oye ya que estoy, que tes negros teneis
    every_record:
    - {field: Familia, op: eq, value: Té negro}
  - say: el que lleva canela, en bolsa de cuarto, precio?
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Té negro Chai 250 g}
    has: ['13.90']
  - say: si me acerco el sabado por la tarde os pillo abiertos?
    outcome: answered
    cites_any: [Condiciones de compra]
    has: ['14']
  - say: y haceis catas o cursos de barista?
    outcome: [declined, clarifying]
