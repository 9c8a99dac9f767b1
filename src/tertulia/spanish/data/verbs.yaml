# Irregular forms, in the order: preterite yo, él, ellos; present yo, él, ellos; imperfect; gerund. "-" is regular.
irregular:
  decir: dije dijo dijeron digo dice dicen - diciendo
  maldecir: maldije maldijo maldijeron maldigo - - - -
  bendecir: bendije bendijo bendijeron bendigo - - - -
  contradecir: contradije contradijo contradijeron contradigo - - - -
  hacer: hice hizo hicieron hago - - - -
  poner: puse puso pusieron pongo - - - -
  reponer: repuse repuso repusieron repongo - - - -
  proponer: propuse propuso propusieron propongo - - - -
  exponer: expuse expuso expusieron expongo - - - -
  suponer: supuse supuso supusieron supongo - - - -
  disponer: dispuse dispuso dispusieron dispongo - - - -
  tener: tuve tuvo tuvieron tengo tiene tienen - -
  detener: detuve detuvo detuvieron detengo - - - -
  sostener: sostuve sostuvo sostuvieron sostengo - - - -
  contener: contuve contuvo contuvieron contengo - - - -
  mantener: mantuve mantuvo mantuvieron mantengo - - - -
  retener: retuve retuvo retuvieron retengo - - - -
  venir: vine vino vinieron vengo viene vienen - viniendo
  intervenir: intervine intervino intervinieron intervengo interviene - - -
  convenir: convine convino convinieron - - - - -
  estar: estuve estuvo estuvieron estoy está están - -
  andar: anduve anduvo anduvieron - - - - -
  poder: pude pudo pudieron puedo puede pueden - pudiendo
  querer: quise quiso quisieron quiero quiere quieren - -
  saber: supe supo supieron sé sabe saben - -
  traer: traje trajo trajeron traigo - - - trayendo
  contraer: contraje contrajo contrajeron - - - - -
  enemistar: enemisté enemistó enemistaron - - - - -
  ennoviar: ennovié ennovió ennoviaron - - - - -
  atraer: atraje atrajo atrajeron atraigo - - - atrayendo
  conducir: conduje condujo condujeron conduzco - - - -
  haber: hube hubo hubieron he ha han había habiendo
  ser: fui fue/fué fueron soy es son era siendo
  ir: "- - - voy va van iba yendo"
  dar: di/dí dio/dió dieron doy da dan daba dando
  ver: vi/ví vio/vió vieron veo ve ven veía viendo
  reír: reí rio/rió rieron río ríe ríen reía riendo
  sonreír: sonreí sonrió sonrieron sonrío sonríe sonríen sonreía sonriendo
  oír: oí oyó oyeron oigo oye oyen oía oyendo
  seguir: "- - - sigo - - - -"
  proseguir: "- - - prosigo - - - -"
  continuar: "- - - continúo continúa continúan - -"
  espiar: "espié espió - espío espía - - -"
  coger: "- - - cojo - - - -"
  salir: "- - - salgo - - - -"
# Words that end like a verb and are nearly always something else.
not_verbs: >-
  para como entre sobre una uno bajo tarde casa cara cosa nada fuera así aquí allí ahí café bebé mí sí qué porqué día
  tía mía vía alegría compañía cuando mando bando blando lugar mujer ayer hogar mar par bar pesar placer azar collar
  militar familiar particular singular solo sola río traje este esta era_de puerta calle agua sala mesa cocina
  parte frente media medio cerca tanto rato paso tono modo tema forma cuenta libro falta vista ella

irregular_unreal:
  {hubiera: haber, hubiese: haber, habría: haber, fuese: ser, sería: ser, pudiera: poder, pudiese: poder, podría: poder,
   tuviera: tener, tuviese: tener, tendría: tener, estuviera: estar, estuviese: estar, quisiera: querer, dijera: decir,
   dijese: decir, diría: decir, hiciera: hacer, hiciese: hacer, haría: hacer, supiera: saber, viera: ver, diera: dar}
