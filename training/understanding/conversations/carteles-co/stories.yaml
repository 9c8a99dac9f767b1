- name: "Teatro digitalizado"
  turns:
    - say: "teatro"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Teatro"}
    - say: "solo digitalizados"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Teatro"}
        - {field: "Digitalizado", op: eq, value: "Sí"}
    - say: "de medellin"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "y de manizales"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Teatro"}
        - {field: "Digitalizado", op: eq, value: "Sí"}
        - {field: "Ciudad", op: eq, value: "Manizales"}
    - say: "horario de la sala"
      outcome: answered
      has: ["8:30"]

- name: "Estudiantes por década"
  turns:
    - say: "movimiento estudiantil"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Movimiento estudiantil"}
    - say: "de los 70"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Movimiento estudiantil"}
        - {field: "Año", op: gte, value: 1970}
        - {field: "Año", op: lte, value: 1979}
    - say: "cuantos son"
      outcome: answered
      has: ["5"]
    - say: "en pasto"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "ciclismo"
      outcome: answered
      cites_any: ["escarabajos"]

- name: "Una pieza en detalle"
  turns:
    - say: "batalla de flores"
      outcome: answered
      cites_any: ["Batalla de Flores"]
    - say: "quien lo diseño"
      outcome: answered
      has: ["Ovidio Charris"]
    - say: "cuanto mide"
      outcome: declined
    - say: "cuanto vale una copia"
      outcome: answered
      has: ["18000"]
    - say: "batalla de boyaca"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Volantes"
  turns:
    - say: "bolantes"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Volante"}
    - say: "de cali"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Volante"}
        - {field: "Ciudad", op: eq, value: "Cali"}
    - say: "sin digitalizar"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Volante"}
        - {field: "Ciudad", op: eq, value: "Cali"}
        - {field: "Digitalizado", op: eq, value: "No"}
    - say: "el mas viejo"
      outcome: answered
      cites_any: ["Taller de creación colectiva"]
    - say: "cuantos periodicos hay en total"
      outcome: answered
      has: ["6"]

- name: "Festivales que no están"
  turns:
    - say: "festival vallenato"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "carteles de musica"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Tema", op: eq, value: "Música"}
    - say: "el mas reciente"
      outcome: answered
      cites_any: ["Festival de marimba del Pacífico"]
    - say: "esta digitalizado?"
      outcome: answered
      cites_any: ["marimba"]
    - say: "toca pedir cita?"
      outcome: answered
      has: ["3"]

- name: "Prensa de Barranquilla"
  turns:
    - say: "recortes de prensa"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Recorte de prensa"}
    - say: "barranqilla"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Recorte de prensa"}
        - {field: "Ciudad", op: eq, value: "Barranquilla"}
    - say: "digitalizados"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "ajedrez"
      outcome: answered
      cites_any: ["ajedrez"]
    - say: "de q año es"
      outcome: answered
      has: ["1979"]

- name: "Salud y extremos"
  turns:
    - say: "carteles de salud"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Tema", op: eq, value: "Salud"}
    - say: "despues del 2000"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "vacuna covid"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "lo mas antiguo del archivo"
      outcome: answered
      cites_any: ["Huelga en los talleres del ferrocarril"]
    - say: "hay parqueadero"
      outcome: declined

- name: "Restaurados"
  turns:
    - say: "carteles restaurados"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Restaurado", op: eq, value: "Sí"}
    - say: "cuantos"
      outcome: answered
      has: ["6"]
    - say: "puedo tomar fotos"
      outcome: answered
      has: ["flash"]
    - say: "rio amazonas"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "sindicalismo"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Sindicalismo"}

- name: "Tesis sobre mujeres"
  turns:
    - say: "Buenas tardes, estoy haciendo mi tesis y busco material del tema mujeres"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Mujeres"}
    - say: "Vivo lejos, así que me sirve solo lo que esté digitalizado"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Mujeres"}
        - {field: "Digitalizado", op: eq, value: "Sí"}
    - say: "¿Y entre eso hay algún volante?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Ah, qué pesar. ¿Y carteles?"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Mujeres"}
        - {field: "Digitalizado", op: eq, value: "Sí"}
        - {field: "Tipo", op: eq, value: "Cartel"}
    - say: "¿Cuánto se demoran en entregar una copia digital?"
      outcome: answered
      has: ["10"]

- name: "Investigador mexicano y el cine"
  turns:
    - say: "Hola, escribo desde México, ¿qué carteles de cine conservan?"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Tema", op: eq, value: "Cine"}
    - say: "Platíqueme del ciclo de cine cubano"
      outcome: answered
      cites_any: ["cine cubano"]
    - say: "¿De cuántos ejemplares fue el tiraje?"
      outcome: answered
      has: ["300"]
    - say: "¿Y se sabe cuánta gente asistió a las funciones?"
      outcome: declined
    - say: "¿Tendrán algo de cine japonés?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Exposición sobre Bogotá"
  turns:
    - say: "Estamos montando una exposición y necesito carteles de Bogotá"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Ciudad", op: eq, value: "Bogotá"}
    - say: "Que sean reproducibles, porque van en el catálogo impreso"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Ciudad", op: eq, value: "Bogotá"}
        - {field: "Reproducible", op: eq, value: "Sí"}
    - say: "¿Cuántas piezas me dejan ver por sesión?"
      outcome: answered
      has: ["8"]
    - say: "Listo. De esos carteles, déjeme los anteriores a 1970"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Cartel"}
        - {field: "Ciudad", op: eq, value: "Bogotá"}
        - {field: "Reproducible", op: eq, value: "Sí"}
        - {field: "Año", op: lt, value: 1970}
    - say: "¿Alguno de ellos es de teatro?"
      outcome: [declined, clarifying]
      cites_count: 0

- name: "Periódicos"
  turns:
    - say: "Buenos días, quisiera saber qué periódicos guardan ustedes"
      outcome: answered
      every_record:
        - {field: "Tipo", op: eq, value: "Periódico"}
    - say: "¿Cuál es el más reciente de todos esos?"
      outcome: answered
      cites_any: ["Hoja Verde, número 7"]
    - say: "¿Cuántas páginas tiene ese número?"
      outcome: answered
      has: ["20"]
    - say: "¿Me lo puedo llevar prestado a la casa unos días?"
      outcome: [answered, declined]
      has: ["domicilio"]
    - say: "Mi abuelo trabajó en el ferrocarril, ¿hay algo de eso?"
      outcome: answered
      cites_any: ["talleres del ferrocarril"]

- name: "Profesora y la paz"
  turns:
    - say: "Soy profesora de colegio y preparo una clase sobre la paz, ¿qué tienen?"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Paz"}
    - say: "Me interesan más que todo los de 2016"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Paz"}
        - {field: "Año", op: eq, value: 2016}
    - say: "¿De ese año hay recortes de prensa sobre el tema?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Yo no soy de la universidad, ¿igual puedo ir a consultar?"
      outcome: answered
      has: ["cualquier persona"]
    - say: "¿Cuántas piezas digitalizadas hay en todo el archivo?"
      outcome: answered
      has: ["38"]

- name: "Caleño nostálgico"
  turns:
    - say: "Mirá, ve, quiero ver todo lo que tengan de Cali"
      outcome: answered
      every_record:
        - {field: "Ciudad", op: eq, value: "Cali"}
    - say: "¿Cuántos de esos son carteles?"
      outcome: answered
      has: ["4"]
    - say: "Contame del de la noche de salsa, que yo creo que fui"
      outcome: answered
      cites_any: ["Noche de salsa"]
    - say: "¿Qué orquesta tocaba esa vez?"
      outcome: answered
      has: ["Sonora del Puente"]
    - say: "¿Y a qué hora empezó el concierto?"
      outcome: declined

- name: "Fiestas populares"
  turns:
    - say: "Hola, ¿tienen algo del Carnaval de Riosucio?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Bueno, entonces enséñeme lo que haya de fiestas populares"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Fiestas populares"}
    - say: "Solo lo que todavía no está digitalizado, por favor"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Fiestas populares"}
        - {field: "Digitalizado", op: eq, value: "No"}
    - say: "¿Algo de eso es posterior a 1990?"
      outcome: [declined, clarifying]
      cites_count: 0
    - say: "Tengo unos afiches viejos de mi papá, ¿reciben donaciones?"
      outcome: answered
      has: ["comité"]

- name: "Medio ambiente"
  turns:
    - say: "Estoy escribiendo un artículo sobre medio ambiente y busco fuentes"
      outcome: answered
      every_record:
        - {field: "Tema", op: eq, value: "Medio ambiente"}
    - say: "¿Cuál es la pieza más antigua sobre eso?"
      outcome: answered
      cites_any: ["Salvemos el río Magdalena"]
    - say: "¿Quién hizo el dibujo? Quisiera darle el crédito"
      outcome: declined
    - say: "¿Y cuál es la pieza más reciente de toda la colección?"
      outcome: answered
      cites_any: ["Presupuesto digno ya"]
    - say: "Muy amables, muchas gracias por la ayuda"
      outcome: social
