- name: Coeliac daughter
  turns:
  - say: "Hola buenas, a mi hija de 8 años le acaban de diagnosticar celiaquía y estoy más perdida que un pulpo en un garaje. Qué harinas tenéis que pueda tomar?"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Harinas
    - field: Sin gluten
      op: eq
      value: Sí
  - say: "la de almendra quítamela que en el cole no dejan llevar frutos secos"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - Harina de arroz
      - Harina de garbanzo
  - say: "y galletas para la merienda, que también pueda comer ella?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Galletas
    - field: Sin gluten
      op: eq
      value: Sí
  - say: "las de coco llevan huevo o algo asi?"
    outcome: answered
    cites_any:
    - Galletas de coco
    has:
    - huevo
  - say: "ay pues muchísimas gracias de verdad, me quedo bastante más tranquila, un besote"
    outcome: social
    cites_count: 0
- name: Giving up milk
  turns:
  - say: "buenass llevo 3 semanas sin tomar leche de vaca pq me sienta fatal, q bebidas vegetales teneis"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Bebidas vegetales
  - say: "de soja no xfa q sabe a carton"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Bebidas vegetales
    - field: title
      op: not_contains
      value: soja
  - say: "alguna q haga espumita pal cafe?"
    outcome: answered
    cites_any:
    - barista
  - say: "a partir de cuanto me salen gratis los portes? q no quiero pagar mas de envio q de compra"
    outcome: answered
    has:
    - '49'
  - say: "y os puedo hacer un bizum o como va"
    outcome: answered
    has:
    - Bizum
- name: Gym
  turns:
  - say: "Qué pasa tío, voy al gym 5 días a la semana, peso 82 kilos y no hay manera de coger músculo. Proteína en polvo tenéis?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Proteína
  - say: "es que mi novia es vegana y la vamos a compartir, así que tiene que valerle a ella"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Proteína de guisante
  - say: "el bote grande cuántos pavos son"
    outcome: answered
    cites_any:
    - guisante 1 kg
  - say: "y cuanta prote lleva cada dosis?"
    outcome: answered
    has:
    - '24'
  - say: "creatina no tendréis por un casual no?"
    outcome:
    - declined
    - clarifying
- name: Sleepless
  turns:
  - say: "Buenas noches, desde que me cambiaron el turno en la fábrica no pego ojo, me dan las 4 mirando el techo. Alguna infusión que me ayude?"
    outcome: answered
    cites_any:
    - valeriana
  - say: "cuanto rato hay que dejarla en el agua?"
    outcome: answered
    has:
    - '8'
  - say: "se puede tomar con el sintrom? es que lo tomo desde hace 2 años"
    outcome:
    - declined
    - clarifying
  - say: "vale se lo pregunto al médico. y para mi marido, que después de comer se hincha como un globo de gases?"
    outcome: answered
    cites_any:
    - manzanilla
  - say: "el sábado bajamos del pueblo, a qué hora cerráis?"
    outcome: answered
    has:
    - '14'
- name: Honey for the mother-in-law
  turns:
  - say: "Hola! Soy argentina, vivo en Mallorca hace 6 años y quiero quedar bien con mi suegra que es fanática de la miel, qué tienen?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Miel
  - say: "que no pase de 10 euros, tampoco la quiero tanto jaja"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Miel
    - field: price
      op: lte
      value: 10
  - say: "la oscura de dónde viene?"
    outcome: answered
    cites_any:
    - castaño
    has:
    - Bierzo
  - say: "y mandarla acá a Baleares cuánto me sale?"
    outcome: answered
    has:
    - '11'
  - say: "me la pueden envolver para regalo con una tarjetita?"
    outcome:
    - declined
    - clarifying
- name: Broken order
  turns:
  - say: "Estoy hasta las narices, es la segunda vez que me llega el paquete de harina reventado y todo perdido. Vaya tela"
    cites_count: 0
  - say: "que me llame un responsable hoy mismo, haced el favor"
    cites_count: 0
  - say: "lo demás está sin abrir, qué plazo tengo para devolverlo?"
    outcome: answered
    has:
    - '15'
  - say: "en fin. ya que estoy, lentejas o garbanzos de kilo os quedan?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - Lentejas
      - Garbanzos
    - field: title
      op: contains
      value: 1 kg
  - say: "los garbanzos cuánto los tengo que dejar a remojo, que siempre me quedan como balas"
    outcome: answered
    has:
    - '12'
- name: Vegan guest
  turns:
  - say: "hola, el viernes viene a cenar mi sobrino de Bilbao que se ha hecho vegano y yo soy de chuletón de toda la vida. qué le pongo en vez de carne?"
    outcome: answered
    cites_any:
    - Tofu
    - Seitán
    every_record:
    - field: Vegano
      op: eq
      value: Sí
  - say: "uy espera que me dice su madre que el gluten tampoco lo tolera"
    outcome: answered
    cites_any:
    - Tofu
    every_record:
    - field: Sin gluten
      op: eq
      value: Sí
  - say: "el ahumado ese qué tal, cuéntame"
    outcome: answered
    cites_any:
    - Tofu ahumado
  - say: "y de postre chocolate negro tenéis?"
    outcome: answered
    cites_any:
    - Chocolate negro
  - say: "fenomenal majo, me has salvado la cena, ya te contaré qué cara pone"
    outcome: social
    cites_count: 0
- name: Nuts at the office
  turns:
  - say: "Qué onda, soy mexicano y ando de intercambio, me la paso picando porquerías mientras estudio. Qué frutos secos manejan?"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Frutos secos
  - say: "nomás los ecológicos porfa"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Frutos secos
    - field: Ecológico
      op: eq
      value: Sí
  - say: "y de esos cuál es el más barato"
    outcome: answered
    cites_any:
    - Almendras crudas 250
  - say: "oye y hay descuento con credencial de estudiante?"
    outcome:
    - declined
    - clarifying
  - say: "ni modo. otra cosa, quiero bajarle al azúcar del café, algo que endulce y no tenga calorías?"
    outcome: answered
    cites_any:
    - Eritritol
    - Estevia
    cites_none:
    - Miel
- name: Supplements and tea
  turns:
  - say: "Buenos días, tengo 67 años y mi vecina Puri no para de hablarme del magnesio y del colágeno, ¿tienen ustedes alguna de las dos cosas?"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value:
      - magnesio
      - Colágeno
  - say: "enséñeme mejor todos los suplementos que tengan por debajo de 15 euros, que la pensión no da para más"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Suplementos
    - field: price
      op: lt
      value: 15
  - say: "déjelo, que yo no soy de pastillas. ¿Té verde tienen? el precio me da igual"
    outcome: answered
    cites_any:
    - sencha
    every_record:
    - field: title
      op: contains
      value:
      - Té verde
      - Té matcha
  - say: "¿y el matcha ese tan famoso de dónde lo traen?"
    outcome: answered
    cites_any:
    - matcha
    has:
    - Uji
  - say: "prefiero acercarme yo dando un paseo, ¿en qué calle están?"
    outcome: answered
    has:
    - Manifestación
- name: Terse oats
  turns:
  - say: "copos de avena"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Copos de avena
  - say: "sin gluten"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Copos de avena sin gluten
  - say: "kefir"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Kéfir
  - say: "envíos canarias"
    has:
    - Canarias
  - say: "vale gracias"
    outcome: social
    cites_count: 0
- name: Terse brand
  turns:
  - say: "productos Sojalia"
    outcome: answered
    every_record:
    - field: Marca
      op: eq
      value: Sojalia
  - say: "el más barato"
    outcome: answered
    cites_any:
    - Tofu firme 250
  - say: "b12"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: B12
  - say: "kombucha"
    outcome:
    - declined
    - clarifying
  - say: "horario"
    outcome: answered
    has:
    - '10'
    - '20'
- name: Terse flour
  turns:
  - say: "harinas ecológicas"
    outcome: answered
    every_record:
    - field: Categoría
      op: eq
      value: Harinas
    - field: Ecológico
      op: eq
      value: Sí
  - say: "de espelta"
    outcome: answered
    every_record:
    - field: title
      op: contains
      value: Harina de espelta
  - say: "la de 5 kg"
    outcome: answered
    cites_any:
    - espelta 5 kg
  - say: "hay nutricionista?"
    outcome:
    - declined
    - clarifying
  - say: "pésimo servicio"
    cites_count: 0
