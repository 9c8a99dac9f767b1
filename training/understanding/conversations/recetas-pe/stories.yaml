- name: "Postres por año"
  turns:
    - say: "tienen algo sobre postres?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "postre"}
    - say: "de 2023"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "postre"}
        - {field: "date", op: eq, value: 2023}
    - say: "cuanto reposa la masa"
      outcome: answered
      has: ["2"]
    - say: "y postres de 2025"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "lomo saltado"
      outcome: answered
      cites_any: ["Lomo saltado"]

- name: "Ceviche"
  turns:
    - say: "sebiche"
      outcome: answered
      cites_any: ["Ceviche"]
    - say: "cuantos limones"
      outcome: answered
      has: ["12"]
    - say: "cuantas calorias"
      outcome: declined
    - say: "ceviche de conchas negras"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "algo con quinua"
      outcome: answered
      cites_any: ["quinua"]

- name: "Pollo"
  turns:
    - say: "algo sobre pollo?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "pollo"}
    - say: "de la selva"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "pollo"}
        - {field: "tags", op: eq, value: "selva"}
    - say: "del 2025"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "pollo a la brasa"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "bebidas"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "bebida"}

- name: "Vegetariano"
  turns:
    - say: "recetas vegetarianas"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "vegetariano"}
    - say: "cuantas son"
      outcome: answered
      has: ["6"]
    - say: "solo 2024"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "vegetariano"}
        - {field: "date", op: eq, value: 2024}
    - say: "la mas nueva"
      outcome: answered
      cites_any: ["Suspiro a la limeña"]
    - say: "q vino lleva el merengue"
      outcome: answered
      has: ["oporto"]

- name: "Arroces ausentes"
  turns:
    - say: "arroz chaufa"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "arroz con pollo"
      outcome: answered
      cites_any: ["Arroz con pollo"]
    - say: "q cerveza lleva"
      outcome: answered
      has: ["negra"]
    - say: "cuanto cuesta hacerlo"
      outcome: declined
    - say: "rocoto"
      outcome: answered
      cites_any: ["Rocoto"]

- name: "Sierra"
  turns:
    - say: "tienen algo de la sierra"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "sierra"}
    - say: "de 2022"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "y 2024?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "sierra"}
        - {field: "date", op: eq, value: 2024}
    - say: "a cuantos grados"
      outcome: answered
      has: ["180"]
    - say: "cuantas recetas tiene el blog"
      outcome: answered
      has: ["14"]

- name: "Maíz morado"
  turns:
    - say: "algo con maiz morado"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "maíz morado"}
    - say: "la de 2024"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "maíz morado"}
        - {field: "date", op: eq, value: 2024}
    - say: "cuanto dura en la refri"
      outcome: answered
      has: ["5"]
    - say: "chicha de jora"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "ultima receta del blog"
      outcome: answered
      cites_any: ["Chupe de quinua para el frío"]

- name: "Por autora"
  turns:
    - say: "recetas de nelida"
      outcome: answered
      every_record:
        - {field: "author", op: eq, value: "Nélida Quispe"}
    - say: "del 2023"
      outcome: answered
      every_record:
        - {field: "author", op: eq, value: "Nélida Quispe"}
        - {field: "date", op: eq, value: 2023}
    - say: "con etiqueta postre"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "pisco sour"
      outcome: answered
      cites_any: ["Pisco sour"]
    - say: "cuantas onzas de pisco"
      outcome: answered
      has: ["6"]

- name: "Verano"
  turns:
    - say: "Hola, con este calor no provoca nada, ¿tienen algo sobre recetas de verano?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "verano"}
    - say: "¿Cuáles de esas son de 2024?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "verano"}
        - {field: "date", op: eq, value: 2024}
    - say: "Me quedo con las que tengan la etiqueta pescado"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "verano"}
        - {field: "date", op: eq, value: 2024}
        - {field: "tags", op: eq, value: "pescado"}
    - say: "¿Cuánto rato hay que refrigerarla antes de desmoldar?"
      outcome: answered
      has: ["40"]
    - say: "Mi esposo se muere por los picarones"
      outcome: answered
      cites_any: ["Picarones"]

- name: "Española y la cocina criolla"
  turns:
    - say: "Buenas, os leo desde Valencia, ¿tenéis algo sobre comida criolla?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "criollo"}
    - say: "¿Y alguna de esas publicada en 2024?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Vale, pues las de 2022"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "criollo"}
        - {field: "date", op: eq, value: 2022}
    - say: "No tengo pan de molde en casa, ¿con qué lo sustituyo?"
      outcome: answered
      has: ["galletas de soda"]
    - say: "¿Y sabéis cuánta proteína aporta cada ración?"
      outcome: declined

- name: "Papas"
  turns:
    - say: "¿Tienen algo sobre papa? Me regalaron un saco enorme"
      outcome: answered
      cites_any: ["huancaína", "Causa"]
    - say: "Solo lo que publicaron en 2023, porfa"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "papa"}
        - {field: "date", op: eq, value: 2023}
    - say: "¿Cuánto queso fresco necesito para esa?"
      outcome: answered
      has: ["250"]
    - say: "¿Y la receta de la papa rellena la tienen?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Quiero una sopa para el frío"
      outcome: answered
      cites_any: ["Chupe"]

- name: "Las recetas de Teo"
  turns:
    - say: "Me encanta cómo escribe Teo Villacorta, ¿qué recetas son suyas?"
      outcome: answered
      every_record:
        - {field: "author", op: eq, value: "Teo Villacorta"}
    - say: "¿Cuántas ha publicado él en total?"
      outcome: answered
      has: ["5"]
    - say: "¿Cuál es la más antigua de esas?"
      outcome: answered
      cites_any: ["Mazamorra morada de octubre"]
    - say: "¿Con qué se espesa? Nunca la he preparado"
      outcome: answered
      has: ["harina de camote"]
    - say: "¿Cuál fue la primera receta de todo el blog?"
      outcome: answered
      cites_any: ["Ceviche de pescado clásico"]

- name: "Selva"
  turns:
    - say: "Hola, acabo de volver de Iquitos, ¿tienen algo sobre comida de la selva?"
      outcome: answered
      cites_any: ["Juane"]
    - say: "¿En qué hojas se envuelve eso?"
      outcome: answered
      has: ["bijao"]
    - say: "Vivo en Buenos Aires, ¿en qué tienda las consigo acá?"
      outcome: declined
    - say: "¿Y no tienen el tacacho con cecina?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Un postre con zapallo me vendría bárbaro"
      outcome: answered
      cites_any: ["Picarones"]

- name: "Bebidas para la reunión"
  turns:
    - say: "El sábado tengo reunión en casa, ¿tienen algo sobre bebidas?"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "bebida"}
    - say: "¿Hay alguna que sea del 2022?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Ya pues, la de 2025 entonces"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "bebida"}
        - {field: "date", op: eq, value: 2025}
    - say: "¿Para cuántos vasos alcanza?"
      outcome: answered
      has: ["2"]
    - say: "¿Tendrán también el maracuyá sour?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Carnes"
  turns:
    - say: "Buenas noches, ¿tienen algo sobre carne de res?"
      outcome: answered
      cites_any: ["Lomo saltado", "Rocoto"]
    - say: "Muéstrame solo las que llevan la etiqueta horno"
      outcome: answered
      every_record:
        - {field: "tags", op: eq, value: "carne"}
        - {field: "tags", op: eq, value: "horno"}
    - say: "Mis hijos no aguantan el ají, ¿cómo le quito el picante?"
      outcome: answered
      has: ["vinagre"]
    - say: "¿Cuánto tiempo aguanta congelado?"
      outcome: declined
    - say: "¿Tienen receta de carne seca, tipo charqui?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Un año del blog"
  turns:
    - say: "Recién descubro el blog, ¿qué publicaron en 2025?"
      outcome: answered
      every_record:
        - {field: "date", op: eq, value: 2025}
    - say: "¿Alguna de esas tiene la etiqueta pescado?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "¿Cuántos postres hay en todo el blog?"
      outcome: answered
      has: ["3"]
    - say: "Se me antojó un arroz con leche, ¿lo tienen?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Igual está lindo el blog, mil gracias"
      outcome: social
