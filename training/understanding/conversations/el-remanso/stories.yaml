- name: Customer 1
  turns:
  - say: Hola che como va, despues de 9 años sin vacaciones nos vamos a Villa Gesell con mi señora y los dos nenes, son 370 km. necesito una carpa donde entremos los 4
    every_record:
    - {field: Rubro, op: eq, value: Carpas}
    - {field: Capacidad (personas), op: gte, value: 4}
  - say: tengo 150 lucas como mucho eh
    every_record:
    - {field: Rubro, op: eq, value: Carpas}
    - {field: Capacidad (personas), op: gte, value: 4}
    - {field: Precio, op: lte, value: 150000}
  - say: cual pesa menos
    outcome: answered
    cites_any: [Carpa Iglú Traful 4 personas]
    every_record:
    - {field: Rubro, op: eq, value: Carpas}
    - {field: Capacidad (personas), op: gte, value: 4}
    - {field: Precio, op: lte, value: 150000}
    has: ['4,2']
  - say: se puede garpar en cuotas?
    outcome: answered
    cites_any: [Cómo comprar en El Remanso]
    has: [6 cuotas]
  - say: sabes que, olvidate de la plata, soy un queso armando. quiero de esas que se arman solas
    every_record:
    - {field: title, op: contains, value: Carpa Instant}
    - {field: Capacidad (personas), op: gte, value: 4}
- name: Customer 2
  turns:
  - say: buenass, mi viejo cumple 70 y se la pasa en la laguna, le quiero regalar una caña pal pejerrey, yo no cazo una de pesca
    every_record:
    - {field: title, op: contains, value: Caña Pejerrey}
  - say: la mejorcita, o sea la mas cara q tengas
    outcome: answered
    cites_any: ['Caña Pejerrey Carbon 4,50 m']
    every_record:
    - {field: title, op: contains, value: Caña Pejerrey}
    has: ['168000']
  - say: si la mandan a tandil me cobran algo extra por ser caña?
    outcome: answered
    cites_any: [Cómo comprar en El Remanso]
    has: ['4500']
  - say: y un reel shimano u okuma, hasta 80 mil
    every_record:
    - {field: Rubro, op: eq, value: Reels}
    - field: Marca
      op: eq
      value: [Shimano, Okuma]
    - {field: Precio, op: lte, value: 80000}
  - say: el okuma cuantos rulemanes trae
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Reel frontal Ceymar 2500}
    has: ['8']
- name: Customer 3
  turns:
  - say: Hola! soy de Temuco pero ando viviendo aca hace 2 años. la ultima vez en El Chalten me congele po, busco un saco de dormir que aguante bajo cero
    cites_any: [Bolsa de dormir Tronador, Bolsa de dormir Glaciar]
    every_record:
    - {field: Rubro, op: eq, value: Bolsas de dormir}
    - {field: Temperatura límite (°C), op: lte, value: 0}
  - say: de pluma no porfa, soy vegana
    cites_any: [Bolsa de dormir Tronador]
    every_record:
    - {field: Rubro, op: eq, value: Bolsas de dormir}
    - {field: Temperatura límite (°C), op: lte, value: 0}
    - {field: Descripción, op: not_contains, value: pluma}
  - say: la tronador se puede meter a la lavadora?
    outcome: [declined, clarifying]
  - say: ya filo. y esas luces q van en la cabeza tienen?
    every_record:
    - {field: title, op: contains, value: Linterna frontal}
  - say: bacan, te pasaste, con el saco y la linterna quedo lista pal viaje. gracias!!
    outcome: [social]
    cites_count: 0
- name: Customer 4
  turns:
  - say: q haces maestro, el finde largo vamos 7 vagos al rio y necesito algo pa que no se caliente la birra, y decime si pagando en efectivo hay descuento
    outcome: answered
    cites_any: [Cómo comprar en El Remanso]
    has: ['12']
  - say: conservadoras q no sean coleman, q me arrancan la cabeza
    every_record:
    - {field: Rubro, op: eq, value: Conservadoras}
    - {field: Marca, op: ne, value: Coleman}
  - say: la grande cuanto banca el frio
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Conservadora Playera 34 litros}
    has: ['18']
  - say: el sabado a q hora abren asi paso antes de salir a la ruta
    outcome: answered
    cites_any: [Cómo comprar en El Remanso]
    has: ['6']
  - say: lombrices o mojarra viva tenes?
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - say: Buen dia. Una consulta cortita que estoy en el laburo, cuantos modelos de carpa tienen de la marca Doite?
    outcome: answered
    has: ['3']
  - say: la de una sola persona cuanto esta
    outcome: answered
    every_record:
    - {field: title, op: eq, value: Carpa Alta Montaña Lanín 1 personas}
    has: ['215000']
  - say: nada q ver pero el pantalon ese con botas pa meterse al agua lo tenes en 42?
    every_record:
    - {field: title, op: eq, value: Wader de neoprene talle 42}
  - say: y si me queda chico cuanto tiempo tengo pa cambiarlo
    outcome: answered
    cites_any: [Cómo comprar en El Remanso]
    has: ['30']
  - {say: 'igual te digo, el anafe q les compre en enero perdia gas y se hicieron los sotas, un desastre. pasame con el dueño', cites_count: 0}
