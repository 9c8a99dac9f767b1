# Closed classes of Spanish. Each list is one string of words; "_" joins the words of a phrase.
prepositions: >-
  a á al ante bajo con contra de del desde en entre hacia hasta para por sin sobre tras según durante
masculine_determiners: el al del un aquel este ese nuestro otro
feminine_determiners: la una aquella esta esa nuestra otra
possessives: su mi tu
plural_determiners: los las unos unas aquellos aquellas estos estas esos esas sus mis tus nuestros nuestras varios varias
indefinites: un una otro otra
clitics: me te se le les la las lo los nos os
negations: no ni nunca jamás tampoco sin nadie
subordinators: >-
  que quien quienes cual cuyo cuya cuando como porque si mientras aunque donde pues apenas conforme
relatives: que quien cual
conjunctions: y e o u ó pero mas sino ni
adverbs: >-
  entonces luego después ya también aún aun todavía siempre ahora así bien mal muy más menos tan casi sólo solo allí
  aquí ahí allá acá antes pronto tarde hoy ayer mañana anoche enseguida además quizá quizás acaso despacio mucho poco
  fuera dentro lejos cerca delante detrás encima debajo arriba abajo adelante atrás tanto demasiado incluso
  asimismo afuera adentro enfrente alrededor recién anteayer anteanoche entretanto temprano
other_words: >-
  yo tú él ella ellos ellas usted ustedes vos nosotros nosotras vosotros vosotras mí ti sí esto eso aquello éste ésta
  ése ésa aquél aquélla algo nada alguien todo toda todos todas cada uno dos tres cuatro cinco ambos ambas qué quién
  cómo cuándo dónde cuánto cuánta cuál ah oh ay eh ea bah uf ja ji hola adiós bueno claro vaya venga vamos anda mira
  oye vale gracias perdón ojalá cierto verdad conque tal algún alguna alguno algunos algunas ningún ninguna ninguno
  muchos muchas pobre querido querida ud vd uds vds v capítulo parte fin buenos buenas mío mía exacto perfecto
# Nouns that follow a determiner at the head of a clause without being its subject: "Aquella tarde la besó".
time_nouns: >-
  día noche tarde mañana vez veces momento instante rato año mes semana hora horas días años meses minuto minutos segundo
  segundos tiempo lunes martes miércoles jueves viernes sábado domingo verano invierno otoño primavera madrugada poco
masculine_pronouns: él éste aquél
feminine_pronouns: ella ésta aquélla
first_person: yo mí conmigo
# What comes before one's own name.
introductions: me_llamo me_llaman mi_nombre_es llamadme llámenme
familiar_address: >-
  tú te ti contigo tu tus tuyo tuya eres estás tienes quieres sabes puedes has vas ves crees dices haces piensas dime
  oye ven vete déjame sos tenés querés sabés podés
formal_address: usted ud vd oiga mire dígame perdone
# What makes the next adjective describe the speaker, or the person addressed.
self_copulas: soy estoy estuve fui siento quedo quedé sigo
other_copulas: eres estás estabas eras seas estés sos pareces
intensifiers: ser persona maldito maldita gran verdadero verdadera auténtico auténtica muy tan más bastante demasiado un una poco algo bien usted tú yo qué el la lo mi
# Words that turn a statement into a wish, a doubt or a condition.
hypotheticals: si quizá quizás acaso ojalá tal_vez parecían parecía creía creían quería querían deseaba esperaba soñaba
common_spanish: el los las y del con una por su pero le lo al es muy yo qué él ella había dijo sus cuando más sin
common_foreign: >-
  the and of to was that with she his her you it is não uma com os do da em ele ela você et les des est pas une dans je
  vous il elle che di non per della è gli und der die das nicht ich amb els què és seva unha
headings:
  chapter: capítulo capitulo cap tratado tranco jornada episodio
  part: parte libro tomo volumen
  opening: prólogo prologo prefacio introducción preludio
  closing: epílogo epilogo conclusión
numbers: >-
  uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete dieciocho
  diecinueve veinte veintiuno veintidos veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve
tens: treinta cuarenta cincuenta sesenta setenta ochenta noventa
ordinals: primer segund tercer cuart quint sext septim octav noven decim undecim duodecim
# Words that may stand between a form of address and the punctuation around it.
before_vocative: >-
  mi querido querida pobre buen buena amigo amiga oh ay ah oye mira hola adiós gracias sí no di dime pero amado amada
  estimado estimada so señor señora
after_vocative: mío mía querido querida
# Common adjectives whose ending gives away a person's gender, less that ending.
adjective_stems: segur sol loc hart list buen mal tont viej enferm muert viv tranquil guap hermos bonit lind fe dispuest
# After a verb of speech, these begin a speaker who has no name.
somebody: uno una un otro otra alguien alguno alguna
# "Inés de mi alma".
dear_things: alma vida corazón entrañas
# Words with which a turn takes up what another has just said.
answering: sí no pues claro bueno ya porque cierto nada eso cómo verdad
# Words by which narration refers to the speech before it.
pointing_back: esto eso así estas aquello
