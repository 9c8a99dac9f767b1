# Every word here is written without accents, as search keys are.

# Words that say nothing of a subject. "estado" and "sentido" do, so they are not here.
stop: >
  a al algo algun alguna algunas alguno algunos alguien ambos ambas ante aquel aquella aquellas aquello aquellos aqui
  aca ahi alla alli asi aun aunque bajo cada casi como con conmigo contigo contra cual cuales cualquier cualquiera
  cuan cuando cuanta cuantas cuanto cuantos cuya cuyas cuyo cuyos de del desde donde adonde durante e el ella ellas
  ello ellos en entonces entre era eran eras eres es esa esas ese eso esos esta estaba estaban estamos estan estar
  estas este esten esto estos estoy estuvo estuvieron fue fuera fueron fui ha haber habia habian habra habria hacia han
  has hasta hay haya hayan he hemos hubo hubiera la las le les lo los mas me mediante mi mia mias mio mios mis muy
  ni no nos nosotros nuestra nuestras nuestro nuestros o os para pero por porque pues que quien quienes se sea sean
  segun ser sera seran seria serian si sido siendo sin sino sobre sois somos son sos soy su sus suya suyo tal tambien
  tampoco tan tanto te ti tras tu tus tuya tuyo u un una unas uno unos usted ustedes vos vosotros y ya yo
  tengo tiene tienen tienes tenes teneis tenemos tenia tenian tener tuvo tuvieron tenga tengan
  puedo puede pueden puedes podes podemos podria podrias podrian podia pudo pueda puedan
  hago hace hacen haces hacer hizo hicieron hiciste haga hacerlo va van voy vas

# Words that tie a phrase to the one before it, and others that only a phrase can follow.
linking: a al con de del e en o para por que sin u y
leading: el la las los mi mis un una unas unos

# Names that would lose their meaning with their punctuation.
symbols: {"c++": cpp, "c#": csharp, "f#": fsharp}

# Verbs whose forms the stemmer cannot bring together: the infinitive, then those forms.
irregular:
  abrir: abrimos abrirse abierto abierta abiertos abiertas
  atender: atiende atienden atendemos
  aprobar: aprueba aprueban
  apretar: aprieta aprietan apriete aprieten
  caber: cabe caben quepa quepan quepamos
  caer: cae caen cayo cayeron caiga caigan caigo caerse
  calentar: calienta calientan calienten
  colgar: cuelga cuelgan cuelgo cuelgue
  cerrar: cierra cierran cierro cierre
  comenzar: comienza comienzan comienzo
  conducir: condujo condujeron conduzco
  conseguir: consigo consigue consiguen consiguio consiguieron
  construir: construye construyen construyo construyeron
  contener: contiene contienen contuvo
  convertir: convierte convierten convierto convirtio convirtieron
  costar: cuesta cuestan cueste
  dar: da dan dio dieron doy
  decir: dice dicen dices dijo dijeron dijiste
  descubrir: descubierto descubierta
  detener: detiene detengo detuvo detuvieron
  devolver: devuelve devuelven devuelvo devuelto
  despertar: despierta despiertan despierte
  doler: duele duelen duela
  dormir: duerme duermen duermo duerma duerman durmiendo
  elegir: elige eligen elijo eligio eligieron
  empezar: empieza empiezan empiezo
  encender: enciende encienden enciendo
  encontrar: encuentra encuentran encuentro
  escribir: escrito escrita escritos escritas
  introducir: introdujo introdujeron introduzco
  hervir: hierve hierven hierva
  jugar: juega juegan juegue jueguen
  llover: llueve llueva
  leer: lee leen leo leyo leyeron
  mantener: mantiene mantienen mantengo mantuvo
  medir: mide miden mido midio
  moler: muele muelen
  morder: muerde muerden muerda
  morir: muere mueren murio murieron muerte muerto muertos muera mueran
  mostrar: muestra muestran muestro
  mover: mueve mueven muevo mueva
  obtener: obtiene obtienen obtengo obtuvo obtuvieron
  oler: huele huelen huela
  pedir: pide piden pido pidio pidieron
  perder: pierde pierden pierdo pierda
  poner: pongo ponga puso puse pusiste pusieron
  preferir: prefiere prefieren prefieres prefiero
  probar: pruebo prueben
  producir: produjo produjeron
  proponer: propuso propusieron
  querer: quiero quiere quieres quieren quiso quisiera
  recomendar: recomienda recomiendan recomiendas recomiendo
  reducir: redujo redujeron reduzco
  regar: riega riegan riego
  requerir: requiere requieren
  resolver: resuelve resuelven resuelvo resuelto
  seguir: sigue siguen sigo siguio
  sentar: sienta sientan
  servir: sirve sirven sirvo sirvio sirva
  soltar: suelta sueltan suelte
  sonar: suena suenan suene
  traducir: tradujo tradujiste traduje traduzco
  traer: trae traen traigo traiga traigan
  usar: usa usan usas uso usos use usen usaba usaban usaste usaron usando usado usada usados usadas usarlo usarla usamos
  venir: viene vienen vengo
  ver: veo ves ve ven vio vieron
  volar: vuela vuelan vuele
  volver: vuelve vuelven vuelvo

# A full stop after one of these does not end a sentence.
titles: sr sra srta sres dr dra dres d dª dña prof profa lic ing arq gral tte cnel fr sto sta mr mrs uds vds
abbreviations: >
  cap st ms jr ud vd
  av avda pza ctra dpto depto num nro no n tel pag pags p pp vol vols art arts fig ed ej aprox max min vs cf op cit
  ee uu ss aa rr hh ca c ltda inc co corp hnos cia ref

months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
weekdays: lunes martes miércoles jueves viernes sábado domingo

# Words that tell that a product is one pair, so that "un par" of it is one and not two.
pairs: >
  par pares calzado zapato zapatos zapatilla zapatillas tenis championes bota botas botin botines borcegos sandalia
  sandalias ojotas chanclas chancletas huaraches alpargatas pantuflas mocasines tacones medias calcetin calcetines
  calcetas soquetes guante guantes aros aretes pendientes zarcillos lentes gafas anteojos patines mancuernas
