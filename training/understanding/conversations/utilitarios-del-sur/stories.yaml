- name: Customer 1
  turns:
  - say: Hola buenas, tengo una parcela de 5 hectareas pa Cunco adentro y en invierno el camino es puro barro, ya quede pegado 3 veces con el auto. busco camioneta con doble traccion, hasta 18 palos
    every_record:
    - {field: tipo, op: eq, value: Camioneta}
    - {field: traccion, op: eq, value: 4x4}
    - {field: precio, op: lte, value: 18000000}
  - say: toyota o mitsubishi nomas, a las chinas no les tengo fe
    every_record:
    - {field: tipo, op: eq, value: Camioneta}
    - {field: traccion, op: eq, value: 4x4}
    - {field: precio, op: lte, value: 18000000}
    - field: marca
      op: eq
      value: [Toyota, Mitsubishi]
  - say: cual es la menos carreteada, la de menos km
    outcome: answered
    cites_any: [Mitsubishi L200 Katana 2021]
    every_record:
    - {field: tipo, op: eq, value: Camioneta}
    - {field: traccion, op: eq, value: 4x4}
    - {field: precio, op: lte, value: 18000000}
    - field: marca
      op: eq
      value: [Toyota, Mitsubishi]
    has: ['77300']
  - say: chuta esta en santiago. cuanto me cobran por traerla a la de temuco
    outcome: answered
    cites_any: [Cómo comprar]
    has: ['120000']
  - say: ya po, bacan, lo converso con la patrona y le aviso por la katana. se paso, gracias
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: wenas, con mi pareja partimos hace 8 meses vendiendo tortas y ya no nos caben en el yaris. necesitamos un furgon pa repartir, tope 9 millones. y cuanto hay q dar de pie?
    outcome: answered
    cites_any: [Cómo comprar]
    has: ['25']
  - say: de los furgones muestrame solo los petroleros
    every_record:
    - {field: tipo, op: eq, value: Furgón}
    - {field: precio, op: lte, value: 9000000}
    - {field: combustible, op: eq, value: Diésel}
  - say: el citroen cuantos kilos carga y de q año es
    outcome: answered
    cites_any: [Citroën Berlingo 1.6 HDi 2018]
    has: ['750', '2018']
  - say: sabis q, pensandolo bien en verano se nos derrite todo. olvida el tope, tienen alguno q mantenga helada la carga?
    every_record:
    - {field: title, op: contains, value: Frigorífico}
  - say: el peugeot tiene la resolucion sanitaria al dia?
    outcome: [declined, clarifying]
- name: Customer 3
  turns:
  - say: Buenas tardes estimado, jubile despues de 30 años en Codelco y quiero hacer traslados de turistas a las viñas. Necesito algo donde entren minimo 12 personas
    every_record:
    - {field: asientos, op: gte, value: 12}
  - say: del 2019 en adelante, por el permiso
    every_record:
    - {field: asientos, op: gte, value: 12}
    - {field: año, op: gte, value: 2019}
  - say: y el mas barato de esos donde lo tienen
    outcome: answered
    cites_any: [Hyundai H-1 GL 2020]
    every_record:
    - {field: asientos, op: gte, value: 12}
    - {field: año, op: gte, value: 2019}
    has: [Santiago]
  - say: ahi atienden el sabado? hasta q hora
    outcome: answered
    cites_any: [Cómo comprar]
    has: ['17']
  - say: con cuanta plata me lo guardan pa q no se lo lleve otro
    outcome: answered
    cites_any: [Cómo comprar]
    has: ['250000']
- name: Customer 4
  turns:
  - say: hola vi el aviso en marketplace. soy de mendoza pero vivo en curico hace 7 años, siempre tuve chata y quiero volver a una, ranger o amarok, q tenes?
    every_record:
    - field: title
      op: contains
      value: [Ranger, Amarok]
  - say: q no tenga q andar pasando cambios, tengo la rodilla operada
    every_record:
    - field: title
      op: contains
      value: [Ranger, Amarok]
    - {field: transmision, op: eq, value: Automática}
  - say: la roja cuantos dueños tuvo y a cuanto esta
    outcome: answered
    cites_any: [Ford Ranger XLT 2021]
    has: ['2', '23900000']
  - say: tuvo algun choque?
    outcome: [declined, clarifying]
  - say: tengo un corsa 2010 con 150 mil km, me lo toman?
    outcome: answered
    cites_any: [Cómo comprar]
    has: ['2013']
- name: Customer 5
  turns:
  - {say: 'les compre una navara en marzo y todavia no sale la transferencia, me sacaron un parte por su culpa. son unos chantas, si no me llama el jefe de local voy al sernac'}
  - say: y mas encima se le murio la bateria, eso entra en la garantia o tampoco
    outcome: answered
    cites_any: [Cómo comprar]
    has: [no cubre]
  - {say: 'ya filo. en la pega me pidieron cotizar furgones de los q se enchufan, cuantos tienen?', outcome: answered}
  - say: cual de los dos anda mas sin cargar
    outcome: answered
    cites_any: [Maxus eDeliver 3 2023]
    has: ['300']
  - say: y lo arriendan por mes o es solo venta? cuanto saldria el arriendo
    outcome: [declined, clarifying]
