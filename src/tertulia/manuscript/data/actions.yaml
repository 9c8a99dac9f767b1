# What one character does to another in narration: `verbs: [type, score]`, with a score from -1 to 1.
# The other person is the verb's pronoun ("la abrazó"), follows "a", or owns a part of the body that it names.
direct:
  abrazar besar acariciar besuquear achuchar arrullar: [physical, 0.7]
  estrechar arropar acunar: [physical, 0.4]
  tocar rozar sujetar agarrar asir coger apretar zarandear palmear pellizcar sacudir: [physical, 0]
  empujar: [physical, -0.4]
  abofetear golpear morder pegar apalear azotar patear estrangular apuñalar acuchillar arañar escupir agredir: [physical, -0.8]
  mirar observar contemplar examinar espiar escrutar vigilar escudriñar: [observation, 0]
  saludar llamar seguir acompañar visitar despedir telefonear: [action, 0]
  sonreír ayudar consolar felicitar animar cuidar proteger defender perdonar tranquilizar bendecir guiñar: [action, 0.3]
  ignorar rechazar regañar reprender reñir reprochar esquivar desairar: [action, -0.35]
  insultar amenazar humillar maldecir traicionar atacar increpar fulminar disparar matar herir maltratar: [action, -0.7]
  regalar obsequiar: [gift, 0.4]
  entregar ofrecer prestar devolver tender alargar: [gift, 0]
  recordar imaginar evocar: [thought, 0]
  añorar admirar compadecer: [thought, 0.4]
  amar adorar: [thought, 0.6]
  odiar aborrecer detestar despreciar: [thought, -0.6]
# `verb preposition`, with the other person after the preposition.
prepositional:
  pensar en: [thought, 0]
  acordar de: [thought, 0]
  soñar con: [thought, 0.2]
  desconfiar de: [thought, -0.3]
  sospechar de: [thought, -0.3]
  fijar en: [observation, 0]
  acercar a: [action, 0]
  aproximar a: [action, 0]
  despedir de: [action, 0]
  burlar de: [action, -0.4]
  abalanzar sobre: [physical, -0.3]
  encarar con: [action, -0.3]
  abrazar a: [physical, 0.7]
# Verbs that take their meaning from a noun after them. These come first.
with_noun:
  - verbs: dar plantar estampar depositar poner cubrir llenar colmar hacer fundir
    nouns: beso besos besito abrazo abrazos caricia caricias achuchón
    is: [physical, 0.7]
  - verbs: dar propinar pegar soltar asestar descargar arrear sacudir lanzar derribar tumbar apartar atizar encajar moler
    nouns: >-
      bofetada bofetón bofetadas puñetazo puñetazos golpe golpes patada patadas empujón paliza tortazo guantazo cachetada
      puntapié puñalada navajazo coscorrón empellón manotazo codazo cabezazo rodillazo palos
    is: [physical, -0.8]
  - verbs: arrojar refugiar lanzar caer acoger recibir rodear
    nouns: brazos
    is: [physical, 0.6]
  - verbs: estrechar apretar oprimir
    nouns: brazos pecho corazón seno
    is: [physical, 0.7]
  - verbs: cruzar tirar arrojar lanzar partir romper
    nouns: cara
    is: [physical, -0.8]
  - verbs: dar tender alargar ofrecer estrechar apretar
    nouns: mano manos diestra palmada palmadas palmadita palmaditas brazo
    is: [physical, 0.25]
  - verbs: tomar coger agarrar asir poner pasar apoyar posar rodear echar sostener tirar sacudir secar oprimir sujetar retener ceñir enlazar enjugar
    nouns: mano manos brazo brazos hombro hombros cintura cuello muñeca barbilla mejilla pelo cabeza lágrimas talle
    is: [physical, 0]
  - verbs: dar volver
    nouns: espalda
    is: [action, -0.35]
  - verbs: dar
    nouns: gracias pésame bienvenida enhorabuena bendición sorpresa
    is: [action, 0.3]
  - verbs: lanzar dirigir echar clavar fijar devolver sostener posar
    nouns: mirada ojos vista ojeada vistazo
    is: [observation, 0]
  - verbs: dirigir dedicar devolver
    nouns: sonrisa saludo
    is: [action, 0.3]
  - verbs: dar pasar traer llevar dejar enviar mandar servir comprar acercar
    nouns: >-
      carta cartas sobre nota papel papeles libro llave llaves dinero moneda monedas billete billetes regalo flor flores
      ramo anillo collar caja paquete vaso copa taza café pan pañuelo foto fotografía retrato carpeta cuaderno bolsa
      cigarro cigarrillo limosna dulce dulces duro duros peseta pesetas botella tarjeta
    is: [gift, 0]
# Turns of phrase in which the verb is nothing done to anyone: words that follow it.
idioms:
  tocar: turno suerte lotería vez
  llamar: atención
  prestar: atención oído oídos
  seguir: corriente juego
  pegar: fuego oído ojo
  recordar: que
  imaginar: que
  observar: que
  tender: trampa lazo
  ofrecer: que
  entregar: alma
  matar: tiempo
  coger: vuelo desprevenido desprevenida sorpresa nuevas
# Verbs for which "le" is the owner or the receiver of something, so that "lo" and "la" are things.
dative_only: entregar ofrecer prestar devolver tender alargar regalar obsequiar guiñar reprochar
# With "le" these mean something else: "le tocó ir", "le recordaba a su padre".
not_with_le: recordar imaginar
# Verbs whose "lo" or "la" is hardly ever a thing.
only_to_people: >-
  abrazar besar achuchar abofetear acompañar saludar consolar felicitar ayudar perdonar tranquilizar regañar reprender
  insultar amenazar humillar increpar sonreír
# Verbs that make a passive with a participle.
passives: ser ir ver sentir quedar
body: >-
  mano manos brazo brazos cabeza cara rostro frente mejilla mejillas labios boca ojos pelo cabello cabellos hombro hombros
  cuello cintura espalda pies rodilla rodillas cuerpo
# A sentence that opens with one of these after a speech goes on about the speaker.
continuers: y luego después diciendo dicho al
