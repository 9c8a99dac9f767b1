- name: "Regalo para el padre"
  turns:
    - say: "Holaa como va? el domingo cumple 70 mi viejo, se jubilo del banco y se la pasa leyendo policiales, que tenes?"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": "Policial"}]
    - say: "de Balmaceda no que ya los tiene todos"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": "Policial"}, {"field": "Autor", "op": "ne", "value": "Irene Balmaceda"}]
    - say: "el del ajedrez de que va"
      outcome: "answered"
      cites_any: ["El ajedrecista mudo"]
      has: ["asesino"]
    - say: "me lo envuelven para regalo?"
      outcome: "answered"
      has: ["sin cargo"]
    - say: "genios totales, mil gracias, le va a encantar"
      outcome: "social"
      cites_count: 0

- name: "Chicos"
  turns:
    - say: "tengo una nena de 3 que no se duerme ni a palos, algun cuentito para la noche?"
      outcome: "answered"
      cites_any: ["El carpincho"]
    - say: "y encima estoy embarazada y anda re celosa"
      outcome: "answered"
      cites_any: ["Llega un hermanito"]
    - say: "cuanto sale ese"
      outcome: "answered"
      cites_any: ["Llega un hermanito"]
      has: ["12500"]
    - say: "la moto a caballito cuanto esta? es capital"
      outcome: "answered"
      has: ["3800"]
    - say: "apaga la luz del living"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Saga"
  turns:
    - say: "que tenes de bruno aldecoa"
      outcome: "answered"
      every_record: [{"field": "Autor", "op": "eq", "value": "Bruno Aldecoa"}]
    - say: "por cual arranco?"
      outcome: "answered"
      cites_any: ["El trono de ceniza"]
    - say: "cuantas paginas tiene el primero de la saga"
      outcome: "answered"
      cites_any: ["El trono de ceniza"]
      has: ["624"]
    - say: "cuando sale el cuarto?"
      outcome: ["declined", "clarifying"]
    - say: "hay cuotas?"
      outcome: "answered"
      has: ["3 cuotas"]

- name: "Duelo"
  turns:
    - say: "Buenas. Hace 2 meses fallecio el marido de mi mejor amiga y no se como acompañarla, pense en regalarle un libro"
      outcome: "answered"
      cites_any: ["La silla vacía"]
    - say: "esa autora tiene otro?"
      outcome: "answered"
      cites_any: ["Bajar un cambio"]
    - say: "y para mi algo, que a las 4 de la mañana sigo mirando el techo"
      outcome: "answered"
      cites_any: ["Dormir de corrido", "Bajar un cambio"]
    - say: "si ya lo tiene lo puede cambiar?"
      outcome: "answered"
      has: ["30 días"]
    - say: "sos un amor, ojala mi ex me hubiera escuchado asi"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Cocina"
  turns:
    - say: "buenas buenas, todo tranqui? que calor eh"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "libros de cocina tenes?"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": "Cocina"}]
    - say: "es para mi cuñada que no puede comer harina de trigo"
      outcome: "answered"
      cites_any: ["Rico y sin TACC"]
    - say: "y para mi hermano que se cree el rey de la parrilla"
      outcome: "answered"
      cites_any: ["Fuego lento"]
    - say: "por transferencia me haces algun descuento?"
      outcome: "answered"
      has: ["10"]

- name: "Historia"
  turns:
    - say: "mi hijo tiene que hacer un tp para 5to año sobre la guerra con los ingleses del 82, hay algo?"
      outcome: "answered"
      cites_any: ["Malvinas"]
    - say: "y sobre la dictadura"
      outcome: "answered"
      cites_any: ["Los años de plomo"]
    - say: "quien lo escribio"
      outcome: "answered"
      cites_any: ["Los años de plomo"]
      has: ["Montenegro"]
    - say: "lo tenes en pdf o ebook?"
      outcome: ["declined", "clarifying"]
    - say: "cual es la capital de australia"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Presupuesto"
  turns:
    - say: "ando re seca, que hay por menos de 15 lucas"
      outcome: "answered"
      every_record: [{"field": "price", "op": "lte", "value": 15000}]
    - say: "que no sea infantil"
      outcome: "answered"
      every_record: [{"field": "price", "op": "lte", "value": 15000}, {"field": "Género", "op": "ne", "value": "Infantil"}]
    - say: "el de futbol cuanto esta"
      outcome: "answered"
      cites_any: ["Potrero"]
      has: ["14500"]
    - say: "puedo pasar a buscarlo? por donde estan"
      outcome: "answered"
      has: ["Almagro"]
    - say: "compran usados? tengo 2 cajas"
      outcome: ["declined", "clarifying"]

- name: "Reclamo"
  turns:
    - say: "hace 12 dias que pague y el libro no aparece, un desastre la atencion"
      cites_count: 0
    - say: "cuanto se supone que tarda a Neuquen"
      outcome: "answered"
      has: ["7 días"]
    - say: "y el anterior me vino con hojas en blanco, las fallas de imprenta las cubren?"
      outcome: "answered"
      has: ["sin cargo"]
    - say: "quiero que me atienda un humano"
      cites_count: 0
    - say: "sos mas inutil que cenicero de moto"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Terror o ciencia ficción"
  turns:
    - say: "hola! busco terror o ciencia ficcion, lo que sea pa un viaje de 14 horas en bondi"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": ["Terror", "Ciencia ficción"]}]
    - say: "algo cortito, menos de 200 paginas"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": ["Terror", "Ciencia ficción"]}, {"field": "Páginas", "op": "lt", "value": 200}]
    - say: "el de los robots de quien es"
      outcome: "answered"
      cites_any: ["Los robots"]
      has: ["Kessler"]
    - say: "que mas hay de el"
      outcome: "answered"
      cites_any: ["Pampa orbital"]
    - say: "y de stephen king nada?"
      outcome: ["declined", "clarifying"]

- name: "Desde Chile"
  turns:
    - say: "Hola, soy de Chile, mi polola ama las novelas de amor y estamos de aniversario el 14, cachai alguna?"
      outcome: "answered"
      cites_any: ["Un verano en Cariló", "Cartas desde Lisboa", "Odiarte", "La milonga"]
    - say: "la mas barata de las romanticas"
      outcome: "answered"
      cites_any: ["La milonga"]
    - say: "mandan a Santiago de Chile?"
      outcome: "answered"
      has: ["exterior"]
    - say: "ya, viajo el finde entonces, el sabado hasta que hora abren"
      outcome: "answered"
      has: ["14"]
    - say: "pideme un taxi al aeropuerto"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Sobrinos"
  turns:
    - say: "mi sobrina de 12 se termino harry potter y quiere algo parecido"
      outcome: "answered"
      cites_any: ["Academia de hechiceros", "El trono de ceniza", "La bruja del salitral"]
    - say: "y para el hermano de 7 fanatico de los tiranosaurios"
      outcome: "answered"
      cites_any: ["Dinosaurios"]
    - say: "es tapa dura?"
      outcome: "answered"
      cites_any: ["Dinosaurios"]
      has: ["dura"]
    - say: "a partir de cuanto no pago envio"
      outcome: "answered"
      has: ["65000"]
    - say: "joya, me salvaste la navidad, gracias!!"
      outcome: "social"
      cites_count: 0

- name: "Editorial"
  turns:
    - say: "que tienen de la editorial tinta negra"
      outcome: "answered"
      every_record: [{"field": "Editorial", "op": "eq", "value": "Tinta Negra"}]
    - say: "solo los de terror"
      outcome: "answered"
      every_record: [{"field": "Editorial", "op": "eq", "value": "Tinta Negra"}, {"field": "Género", "op": "eq", "value": "Terror"}]
    - say: "cuantos libros de irene balmaceda tienen?"
      outcome: "answered"
      has: ["3"]
    - say: "el que pasa en tigre cual era"
      outcome: "answered"
      cites_any: ["Sangre en el Delta"]
    - say: "viene firmado por la autora?"
      outcome: ["declined", "clarifying"]

- name: "Club de lectura"
  turns:
    - say: "Estimados, coordino un grupo de 9 jubiladas en Tandil y este mes nos toca novela historica. Que nos pueden ofrecer?"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": "Novela histórica"}]
    - say: "alguna sobre los tanos que vinieron en barco, como mi nono"
      outcome: "answered"
      cites_any: ["Conventillo"]
    - say: "de que editorial es"
      outcome: "answered"
      cites_any: ["Conventillo"]
      has: ["Sudestada Libros"]
    - say: "existe en letra grande?"
      outcome: ["declined", "clarifying"]
    - say: "cuanto cuesta el correo hasta aca"
      outcome: "answered"
      has: ["7200"]

- name: "Plata"
  turns:
    - say: "no llego a fin de mes nunca, algun libro pa aprender a manejar la guita? y toman mercado pago?"
      outcome: "answered"
      cites_any: ["Que el sueldo alcance"]
    - say: "y si me quiero poner un kiosco"
      outcome: "answered"
      cites_any: ["Emprender sin red"]
    - say: "tirame 6 numeros para el quini"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "cual es el libro mas caro que tienen, de chusma nomas"
      outcome: "answered"
      cites_any: ["Filete porteño"]
    - say: "y el mas barato"
      outcome: "answered"
      cites_any: ["Chau, pañal"]

- name: "Título olvidado"
  turns:
    - say: "busco uno que escuche en la radio, no me acuerdo el nombre, de una costurera que era espia de san martin"
      outcome: "answered"
      cites_any: ["La bordadora de Cuyo"]
    - say: "ese!! precio?"
      outcome: "answered"
      cites_any: ["La bordadora de Cuyo"]
      has: ["34900"]
    - say: "tambien tenes el relojero de barsobia?"
      outcome: "answered"
      cites_any: ["El relojero de Varsovia"]
    - say: "y rayuela de cortazar"
      outcome: ["declined", "clarifying"]
    - say: "a que hora juega boca hoy"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Amigo invisible"
  turns:
    - say: "tengo amigo invisible en la ofi, somos 25, me toco un pibe re futbolero"
      outcome: "answered"
      cites_any: ["Potrero", "La tercera estrella"]
    - say: "no para, me dicen que prefiere comics"
      outcome: "answered"
      every_record: [{"field": "Género", "op": "eq", "value": "Historieta"}]
    - say: "hasta 20 mil"
      outcome: "answered"
      cites_any: ["Gato porteño"]
      every_record: [{"field": "price", "op": "lte", "value": 20000}]
    - say: "venden rompecabezas o agendas?"
      outcome: ["declined", "clarifying"]
    - say: "dale, llevo el del gato entonces. gracias por el aguante"
      outcome: "social"
      cites_count: 0
