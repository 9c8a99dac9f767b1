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
# After "Ana miró a Luis" either of them may speak, whereas after "Ana se acercó a Luis" it is she.
watching: mirar observar contemplar ver oír escuchar
# Verbs of speech that an animal may be the subject of.
cries: ladrar aullar gruñir gemir bufar rugir bramar resoplar jadear chillar saltar seguir
entering: entrar llegar aparecer asomar acudir presentar venir
# What the one who is being spoken to does.
listening: escuchar oír atender asentir palidecer ruborizar sonrojar temblar estremecer
