- name: "Cerveza de litro"
  turns:
    - say: "cerveza norteña"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "NORTEÑA"}
    - say: "la de litro"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "NORTEÑA"}
        - {field: "title", op: contains, value: "1L"}
    - say: "y la caja?"
      outcome: answered
      has: ["1380"]
    - say: "fernet"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "FERNET"}
    - say: "el de 450"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "FERNET"}
        - {field: "title", op: contains, value: "450ML"}

- name: "Whisky por marca y tamaño"
  turns:
    - say: "wisky"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "WHISKY"}
    - say: "jameson"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "JAMESON"}
    - say: "el de litro"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "JAMESON"}
        - {field: "title", op: contains, value: "1L"}
    - say: "a menos de 600"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "hacen envios"
      outcome: declined

- name: "Tannat"
  turns:
    - say: "tannat"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "TANNAT"}
    - say: "cuantos hay"
      outcome: answered
      has: ["6"]
    - say: "el mas barato"
      outcome: answered
      cites_any: ["VINO DON PASCUAL TANNAT TTO. 375ML"]
    - say: "que cosecha es"
      outcome: declined
    - say: "agua salus"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "SALUS"}

- name: "Refrescos por tamaño"
  turns:
    - say: "coca"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "COCA COLA"}
    - say: "zero"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "COCA COLA ZERO"}
    - say: "en lata"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "la de 600"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "COCA COLA ZERO"}
        - {field: "title", op: contains, value: "600ML"}
    - say: "cuantas trae la caja"
      outcome: answered
      has: ["12"]

- name: "Marcas que no están"
  turns:
    - say: "cerveza heineken"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "stella"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "STELLA ARTOIS"}
    - say: "en lata?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "agua de coco"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "energizantes"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "ENERGIZANTES"}

- name: "Extremos de la lista"
  turns:
    - say: "gin"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "GIN"}
    - say: "el mas caro"
      outcome: answered
      cites_any: ["GIN BOMBAY SAPPHIRE 750ML"]
    - say: "lo mas barato del catalogo"
      outcome: answered
      cites_any: ["AGUA NATIVA S/GAS 500ML"]
    - say: "cuantos vinos tienen"
      outcome: answered
      has: ["14"]
    - say: "vino malbec"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Vodka y ron"
  turns:
    - say: "vodka absolut"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "ABSOLUT"}
    - say: "750"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "ABSOLUT"}
        - {field: "title", op: contains, value: "750ML"}
    - say: "q graduacion tiene"
      outcome: declined
    - say: "ron"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "RON"}
    - say: "havana de litro"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Latas"
  turns:
    - say: "cervesas en lata"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "CERVEZAS"}
        - {field: "title", op: contains, value: "LATA"}
    - say: "zillertal"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "ZILLERTAL"}
        - {field: "title", op: contains, value: "LATA"}
    - say: "menos de 50 pesos"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "jugo de durazno"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "ta gracias"
      outcome: social

- name: "Vinos para el restaurante"
  turns:
    - say: "Buenas, tengo una parrillada y ando buscando vinos de Don Pascual"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "DON PASCUAL"}
    - say: "¿De esos tenés algún merlot?"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "DON PASCUAL"}
        - {field: "title", op: contains, value: "MERLOT"}
    - say: "Bárbaro, ¿a cuánto me queda la caja?"
      outcome: answered
      has: ["1420"]
    - say: "¿Y ese mismo no viene en botella de 375?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Preciso agua Nativa para las mesas"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "NATIVA"}

- name: "Casamiento"
  turns:
    - say: "Hola, se casa mi hermana y quería ver qué espumantes tienen"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "ESPUMANTES"}
    - say: "¿Cuál es el más barato? Somos un montón"
      outcome: answered
      cites_any: ["ESPUM. MEDIO Y MEDIO ROLDOS 750ML"]
    - say: "¿Cuántas botellas vienen en la caja de ese?"
      outcome: answered
      has: ["6"]
    - say: "¿Se pueden devolver las que sobren sin abrir?"
      outcome: declined
    - say: "El suegro toma Chivas, mostrame lo que haya"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "CHIVAS REGAL"}

- name: "Regalo de whisky"
  turns:
    - say: "Che, quiero regalar un Johnnie Walker, ¿cuáles tenés?"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "JOHNNIE WALKER"}
    - say: "Mejor etiqueta negra, que es para mi jefe"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "WALKER ET NEGRA"}
    - say: "¿Hay alguno de esos por menos de 1000 pesos la botella?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "¿Y el Johnnie Walker etiqueta azul lo trabajan?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "¿Cuál es la botella más cara de todo el catálogo?"
      outcome: answered
      cites_any: ["WHISKY CHIVAS REGAL 18A 750ML"]

- name: "Almacén de barrio"
  turns:
    - say: "Buen día, estoy surtiendo el almacén, pasame los refrescos"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "REFRESCOS"}
    - say: "Solamente los de 600 ml, que son los que más salen"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "REFRESCOS"}
        - {field: "title", op: contains, value: "600ML"}
    - say: "¿Cuántos distintos son esos?"
      outcome: answered
      has: ["4"]
    - say: "¿Y de Paso de los Toros hay en ese tamaño?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "¿Cuál es la compra mínima para que me lo traigan?"
      outcome: declined

- name: "Barra de tragos"
  turns:
    - say: "Hola, soy argentino y abro un bar en Rocha, ¿tienen Fernet Branca?"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "BRANCA"}
    - say: "Me sirve el de litro, ¿cuánto sale la botella?"
      outcome: answered
      cites_any: ["BRANCA 1L"]
      has: ["725"]
    - say: "¿Y si llevo la caja cerrada?"
      outcome: answered
      has: ["4050"]
    - say: "¿Gin Tanqueray manejan ustedes?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Necesito vermouth Martini para los negronis"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "MARTINI"}

- name: "Cervezas para el club"
  turns:
    - say: "Para la cantina del club queremos cervezas de litro"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "CERVEZAS"}
        - {field: "title", op: contains, value: "1L"}
    - say: "Que no pasen de 160 pesos la botella, andamos cortos"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "CERVEZAS"}
        - {field: "title", op: contains, value: "1L"}
        - {field: "PRECIO BOTELLA", op: lte, value: 160}
    - say: "¿Alguna Corona que entre en eso?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Bueno, dale, Patricia entonces"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "PATRICIA"}
        - {field: "title", op: contains, value: "1L"}
    - say: "¿Cuántas cervezas distintas tienen en toda la lista?"
      outcome: answered
      has: ["16"]

- name: "Turista y los Garzón"
  turns:
    - say: "Hola, vengo de Chile y me recomendaron los vinos de Garzón"
      outcome: answered
      every_record:
        - {field: "MARCA", op: eq, value: "GARZON"}
    - say: "¿Cuál de ellos es el más caro?"
      outcome: answered
      cites_any: ["VINO GARZON TANNAT RVA. TTO. 1.5L"]
    - say: "¿Cuántos meses de barrica tiene?"
      outcome: declined
    - say: "¿Tendrán algún Garzón rosado?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Los niños quieren jugo de manzana"
      outcome: answered
      cites_any: ["DAIRYCO MANZANA"]

- name: "Aguas para la oficina"
  turns:
    - say: "Buenas tardes, necesito agua sin gas para una oficina"
      outcome: answered
      every_record:
        - {field: "RUBRO", op: eq, value: "AGUAS"}
        - {field: "title", op: contains, value: "S/GAS"}
    - say: "¿La tienen en bidón? Así rinde más"
      outcome: answered
      every_record:
        - {field: "title", op: contains, value: "BIDON"}
    - say: "¿Cuántos quedan en stock de ese?"
      outcome: answered
      has: ["42"]
    - say: "¿Y agua Perrier, para las reuniones?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "¿Hasta qué hora está abierto el depósito?"
      outcome: declined
