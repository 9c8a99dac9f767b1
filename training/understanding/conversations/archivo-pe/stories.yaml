- name: "Tatarabuelo soldado"
  turns:
    - say: "Buenas tardes, mi abuelita que murió a los 97 siempre contaba que su abuelo peleó contra los chilenos y quisiera leer lo que escribían los soldados a su casa"
      outcome: ["answered"]
      cites_any: ["desde el campamento", "desde el hospital"]
    - say: "la que le manda a su mamá de qué fecha es"
      outcome: ["answered"]
      cites_any: ["a su madre"]
      has: ["1880"]
    - say: "qué más hay de ese señor Barreda"
      outcome: ["answered"]
      every_record: [{"field": "Productor", "op": "eq", "value": "Eulogio Barreda Lazo"}]
    - say: "cuánto me sale que me lo escaneen"
      outcome: ["answered"]
      has: ["3"]
    - say: "qué lindo trabajo hacen, de verdad los felicito"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Tesis de sismos"
  turns:
    - say: "hola estoy en 9no ciclo de ing civil y mi tesis es de sismos historicos, q tienen"
      outcome: ["answered"]
      cites_any: ["terremoto", "sismo", "Yungay"]
    - say: "solo periodicos"
      outcome: ["answered"]
      every_record: [{"field": "Tipo documental", "op": "eq", "value": "Periódico"}]
      cites_any: ["terremoto", "sismo", "Yungay"]
    - say: "el mas antiguo"
      outcome: ["answered"]
      cites_any: ["terremoto de agosto"]
    - say: "pasame su codigo pa citarlo"
      outcome: ["answered"]
      has: ["PE-AHE-101"]
    - say: "atienden sabados?"
      outcome: ["answered"]
      has: ["12"]

- name: "Familia nikkei"
  turns:
    - say: "Hola, soy nikkei, mi ojiichan llegó de Okinawa y no sabemos casi nada. tienen algo de los japoneses que vinieron?"
      outcome: ["answered"]
      cites_any: ["Arakaki"]
    - say: "la de la deportacion se puede ver?"
      outcome: ["answered", "declined"]
      cites_any: ["deportación"]
    - say: "como pido permiso para un documento restringido"
      outcome: ["answered"]
      has: ["solicitud"]
    - say: "y cartas de chinos o italianos?"
      outcome: ["answered"]
      cites_any: ["Manuel Lau", "Ferrando"]
    - say: "cómo se dice abuela en japonés"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Documental del caucho"
  turns:
    - say: "Buenas, os escribo desde Madrid, somos una productora de 4 personas y preparamos un documental sobre la fiebre del caucho"
      outcome: ["answered"]
      cites_any: ["caucho", "Putumayo", "Valdeiglesias"]
    - say: "me interesa más el maltrato a los indígenas que los precios"
      outcome: ["answered"]
      cites_any: ["Putumayo", "deudas de peones"]
    - say: "cuánto cobráis por sacar una imagen en el documental?"
      outcome: ["answered"]
      has: ["80"]
    - say: "tenéis grabaciones de audio o películas?"
      outcome: ["declined", "clarifying"]
    - say: "qué hora es ahora en Perú"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Profesora"
  turns:
    - say: "Buen día soy profesora de 4to de secundaria, quisiera llevar a mi salón, reciben colegios?"
      outcome: ["answered"]
      has: ["jueves"]
    - say: "cuantos chicos pueden entrar como maximo"
      outcome: ["answered"]
      has: ["20"]
    - say: "estamos viendo cuando las mujeres pudieron votar, hay algo?"
      outcome: ["answered"]
      cites_any: ["mujeres votan", "sufragio"]
    - say: "y de la jornada de 8 horas"
      outcome: ["answered"]
      cites_any: ["ocho horas"]
    - say: "hay cafeteria para que almuercen?"
      outcome: ["declined", "clarifying"]

- name: "Cartas por fecha"
  turns:
    - say: "cartas de antes de 1900 porfa"
      outcome: ["answered"]
      every_record: [{"field": "Tipo documental", "op": "eq", "value": "Carta"}, {"field": "Fecha", "op": "lte", "value": "1900"}]
    - say: "solo las digitalizadas"
      outcome: ["answered"]
      every_record: [{"field": "Tipo documental", "op": "eq", "value": "Carta"}, {"field": "Digitalizado", "op": "eq", "value": "Sí"}, {"field": "Fecha", "op": "lte", "value": "1900"}]
    - say: "alguna romantica?"
      outcome: ["answered"]
      cites_any: ["prometido", "boda"]
    - say: "la del prometido cuantas hojas tiene"
      outcome: ["answered"]
      cites_any: ["prometido"]
      has: ["2 folios"]
    - say: "me la puedo llevar a mi casa el finde?"
      outcome: ["answered", "declined"]
      has: ["prestan"]

- name: "Regalo futbolero"
  turns:
    - say: "habla causa, mi viejo cumple 70 y es recontra pelotero, tendran el periodico de cuando clasificamos a mexico 70?"
      outcome: ["answered"]
      cites_any: ["Mundial"]
    - say: "cuantas paginas trae"
      outcome: ["answered"]
      cites_any: ["Mundial"]
      has: ["16"]
    - say: "aceptan yape?"
      outcome: ["answered"]
      has: ["Yape"]
    - say: "me lo pueden dar enmarcado?"
      outcome: ["declined", "clarifying"]
    - say: "y tu de q equipo eres, de la U o alianza"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Copias que no llegan"
  turns:
    - say: "pagué 45 soles por unas copias hace un mes y hasta ahorita nada, nadie me responde"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "comuníqueme con el encargado por favor"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "pésimo, hablar contigo es como hablar con la pared"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "en cuántos días se supone que mandan las copias digitales"
      outcome: ["answered"]
      has: ["7"]
    - say: "cuál es su dirección, voy a ir"
      outcome: ["answered"]
      has: ["318"]

- name: "Cocina antigua"
  turns:
    - say: "soy cocinera y voy a abrir un huarique, busco como se cocinaba antes pa inspirarme"
      outcome: ["answered"]
      cites_any: ["recetario", "picantería", "fonda"]
    - say: "el recetario de que año es"
      outcome: ["answered"]
      cites_any: ["recetario"]
      has: ["1895"]
    - say: "y fotos antiguas pa decorar?"
      outcome: ["answered"]
      every_record: [{"field": "Tipo documental", "op": "eq", "value": "Fotografía"}]
    - say: "la de los niños vendiendo diarios quien la tomo"
      outcome: ["answered"]
      cites_any: ["canillitas"]
      has: ["Rondón"]
    - say: "pon una cumbia pe"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Investigadora chilena"
  turns:
    - say: "Hola! viajo desde Santiago 5 días en octubre por mi magíster. qué tienen de la guerra del pacífico?"
      outcome: ["answered"]
      cites_any: ["declaración de guerra", "Angamos", "Barreda", "ocupación de Lima", "caída de Arica"]
    - say: "algo escrito por una mujer?"
      outcome: ["answered"]
      cites_any: ["ocupación de Lima"]
    - say: "siendo extranjera qué documento me piden pa entrar"
      outcome: ["answered"]
      has: ["pasaporte"]
    - say: "cuántos documentos puedo pedir al día"
      outcome: ["answered"]
      has: ["6"]
    - say: "y puedo sacarles fotos con el celu?"
      outcome: ["answered"]
      has: ["flash"]

- name: "Tierras de la comunidad"
  turns:
    - say: "señorita buenas, mi comunidad tiene un juicio desde el 2011 y buscamos papeles antiguos donde los comuneros reclaman que el hacendado les quitó sus terrenos"
      outcome: ["answered"]
      cites_any: ["al prefecto"]
    - say: "que mas hay de huayllapampa"
      outcome: ["answered"]
      every_record: [{"field": "Productor", "op": "eq", "value": "Comunidad de Huayllapampa"}]
    - say: "la mas reciente cual es"
      outcome: ["answered"]
      cites_any: ["cooperativa"]
    - say: "para el juez necesito copia legalizada, cuanto es"
      outcome: ["answered"]
      has: ["25"]
    - say: "tambien tienen partidas de bautizo?"
      outcome: ["declined", "clarifying"]

- name: "Epidemias"
  turns:
    - say: "soy medico jubilado y escribo un librito sobre epidemias, que hay de pestes y enfermedades contagiosas"
      outcome: ["answered"]
      cites_any: ["gripe", "peste bubónica"]
    - say: "lo de la gripe de que trata"
      outcome: ["answered"]
      cites_any: ["gripe"]
      has: ["influenza"]
    - say: "y del covid?"
      outcome: ["declined", "clarifying"]
    - say: "hay que sacar cita o voy nomas"
      outcome: ["answered"]
      has: ["2 días"]
    - say: "cuánto está el dólar hoy"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Poeta exiliada"
  turns:
    - say: "Hola, ¿tenés algo de Amalia Zegarra? Estoy armando un seminario en Rosario"
      outcome: ["answered"]
      every_record: [{"field": "Productor", "op": "eq", "value": "Amalia Zegarra Pinto"}]
    - say: "sacame las restringidas"
      outcome: ["answered"]
      every_record: [{"field": "Productor", "op": "eq", "value": "Amalia Zegarra Pinto"}, {"field": "Condiciones de acceso", "op": "eq", "value": "Libre"}]
    - say: "¿en qué año murió ella?"
      outcome: ["declined", "clarifying"]
    - say: "¿y poesía en lenguas originarias?"
      outcome: ["answered"]
      cites_any: ["poesía en quechua"]
    - say: "¿manuscritos de Vallejo tienen?"
      outcome: ["declined", "clarifying"]

- name: "Prensa del norte"
  turns:
    - say: "que periodicos tienen de trujillo"
      outcome: ["answered"]
      every_record: [{"field": "Lugar", "op": "eq", "value": "Trujillo"}]
    - say: "de los años 60 nomas"
      outcome: ["answered"]
      every_record: [{"field": "Lugar", "op": "eq", "value": "Trujillo"}, {"field": "Fecha", "op": "between", "value": ["1960", "1969"]}]
    - say: "el del baile"
      outcome: ["answered"]
      cites_any: ["marinera"]
    - say: "mejor otra cosa, algo de cuando se salio el rio por el niño"
      outcome: ["answered"]
      cites_any: ["inundaciones"]
    - say: "pideme un taxi al centro"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Trenes y telegramas"
  turns:
    - say: "a mi hijito de 8 le fascinan los trenes y tranvias, tienen algo pa mostrarle"
      outcome: ["answered"]
      cites_any: ["ferrocarril", "tranvía"]
    - say: "cuanto cuesta la entrada"
      outcome: ["answered"]
      has: ["gratuita"]
    - say: "cuantos telegramas tienen?"
      outcome: ["answered"]
      has: ["3"]
    - say: "el de bolognesi de cuando es"
      outcome: ["answered"]
      cites_any: ["caída de Arica"]
      has: ["1880"]
    - say: "tienen rampa pa silla de ruedas? va mi mama tambien"
      outcome: ["declined", "clarifying"]

- name: "Prensa obrera"
  turns:
    - say: "Estimados, investigo huelgas y movimiento obrero y además quisiera saber si abren los lunes"
      outcome: ["answered"]
      cites_any: ["Voz del Telar", "Chicama", "Visitas"]
    - say: "muéstreme todo lo de La Voz del Telar"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Voz del Telar"}]
    - say: "¿el de la clausura se puede consultar?"
      outcome: ["answered", "declined"]
      has: ["restauración"]
    - say: "ahora revistas, pero no las de Alborada"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Kantuta"}]
      cites_none: ["Alborada"]
    - say: "tengo 3 cajas de diarios de mi abuelo, ¿cuánto me pagarían?"
      outcome: ["declined", "clarifying"]

