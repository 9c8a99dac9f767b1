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
speech:
  plain: >-
    decir preguntar exclamar gritar murmurar susurrar musitar balbucir balbucear tartamudear farfullar mascullar chillar
    vociferar bramar rugir gruñir refunfuñar rezongar suspirar sollozar gemir observar indicar apuntar comentar afirmar
    asegurar declarar manifestar explicar advertir anunciar ordenar mandar suplicar rogar pedir implorar proponer sugerir
    aconsejar confesar admitir reconocer inquirir interrogar indagar saludar despedir llamar hablar contar opinar
    sentenciar espetar soltar escupir bromear ironizar burlar reír sonreír quejar lamentar disculpar excusar empezar
    comenzar prorrumpir proferir pronunciar articular aclarar precisar puntualizar informar prometer jurar amenazar
    exigir animar tranquilizar consolar reprochar increpar regañar reñir mentir aventurar insinuar recordar zanjar
    sisear bufar resoplar jadear canturrear clamar aullar ladrar intervenir terciar señalar ofrecer invitar urgir
    apremiar acusar insultar agradecer felicitar calcular decidir confirmar extrañar sorprender interesar expresar
    exponer repetir concluir terminar leer cuchichear interpelar notar
  reply: >-
    responder contestar replicar reponer objetar protestar interrumpir atajar cortar asentir negar conceder convenir
    corregir rebatir contradecir saltar argüir aceptar defender
  continuation: añadir agregar proseguir continuar seguir insistir rematar reanudar
  thought: pensar reflexionar meditar cavilar discurrir razonar imaginar
# With these, or with a reflexive pronoun on one of the inward verbs, what is said is only thought.
inward_phrases: >-
  para_sí entre_sí entre_mí para_mí para_sus_adentros para_mis_adentros en_su_interior a_sí_mismo a_sí_misma
  consigo_mismo consigo_misma mentalmente para_su_sayo para_su_capote para_su_coleto
inward_verbs: decir preguntar repetir
silence: callar enmudecer
# Verbs whose dative is the one the narration goes on about: "A Ana le pareció bien, y dijo".
experiencer: parecer gustar doler ocurrir extrañar costar importar molestar sorprender agradar temblar faltar
# Verbs that lend their subject and pronouns to the infinitive or gerund after them, which does take place.
auxiliaries: volver empezar comenzar acabar seguir continuar quedar echar apresurar atrever limitar acercar correr lograr
# Verbs plain enough to be a tag with no dash before them.
bare_tags: >-
  decir preguntar exclamar responder contestar replicar reponer añadir agregar proseguir continuar murmurar gritar
  interrumpir observar
irregular_unreal:
  {hubiera: haber, hubiese: haber, habría: haber, fuese: ser, sería: ser, pudiera: poder, pudiese: poder, podría: poder,
   tuviera: tener, tuviese: tener, tendría: tener, estuviera: estar, estuviese: estar, quisiera: querer, dijera: decir,
   dijese: decir, diría: decir, hiciera: hacer, hiciese: hacer, haría: hacer, supiera: saber, viera: ver, diera: dar}
# After "Ana miró a Luis" either of them may speak, whereas after "Ana se acercó a Luis" it is she.
watching: mirar observar contemplar ver oír escuchar
