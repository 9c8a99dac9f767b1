# The words that open a condition, a hedge or a cause, as regular expressions. Every word is written without accents.

# What a qualifier does not reach across.
breaks: pero, aunque, sin embargo, no obstante, mientras que, si bien, asi que, por eso, de modo que, en cambio

conditions:
  # What follows must hold, or is left out.
  opening: >
    (?<!como )(?<!por )(?<!saber )(?<!ver )si(?! bien| no es que), siempre que, siempre y cuando, a condicion de,
    con la condicion de, con tal de, en (?:el )?caso de, a menos que, a no ser que, salvo, excepto, (?:a|con) excepcion de,
    previ[oa](?= \w+(?:cion|ago|iso|erva|itud|ita)\b), con(?= \w+ previ[oa]\b), sujet[oa]s? a, hasta agotar,
    mientras(?! que| tanto)
  # The same, but for a sentence that tells of the past.
  timeless: cuando(?! (?:lo )?(?:quier|dese|prefier)), para quien(?:es)?
  # A gerund, unless one of these comes before it: "cambiamos la talla presentando el ticket".
  before_no_gerund: est\w+, sig\w+, segu\w+, continu\w+, va, van, ve, ir, acab\w+, termin\w+, llev\w+, vien\w+
  # These make a condition of the next phrase with a preposition.
  only: (?<!no )(?<!un )(?<!tan )solo, (?<!no )solamente, unicamente, exclusivamente, exclusiv[oa]s?, reservad[oa]s?
  # So does a bargain.
  bargains: >
    gratis, gratuit\w+, sin (?:cargo|cost[eo]|recargo|intereses), no tiene cost[eo], descuento, mitad de precio,
    incluid[oa]s?, ilimitad[oa]s?
  phrase: para, con, en, al?, desde, hasta, durante, por, los, las, \w+ndo
  # A claim that has one of these keeps a condition, perhaps in other words.
  kept: >
    depend\w+, condicion(?:ad\w+|es)?, requisitos?, requier\w+, necesit\w+, necesari\w+, quien(?:es)?, para que, hasta que,
    ciert[oa]s, algun[oa]s, determinad[oa]s, bajo \w+, casi, en general

hedges:
  doubt: >
    quizas?, tal vez, acaso, a lo mejor, (?:probable|posible|segura|presunta|supuesta|aparente|previsible)mente,
    presunt[oa]s?, al parecer, parecen?(?! (?:bien|mal|una?)\b), por lo visto, en principio, puede que, es (?:posible|probable) que,
    lo mas probable, podrian?, habrian?(?= \w+[dtc]h?o\b), se (?:dice|rumorea|especula|espera|preve) que,
    se (?:le )?atribuyen?, (?:cree(?:n|mos)?|^creo|supongo|suponemos|se supone|sospech[ao]\w*|piens[ao]n?|pensamos) que,
    sugieren? que, apuntan? a que, temen? que, no (?:se )?descartan?, se plantean?,
    (?:estudian?|estudiando|valoran?|valorando|evaluan?|evaluando|barajan?|planean?)(?= \w+[aei]r\b),
    segun (?:la (?:tradicion|leyenda)|(?:los )?rumores|algun[oa]s \w+)
  habit: suelen?, normalmente, generalmente, habitualmente, por lo general, a veces, en ocasiones, casi siempre, a menudo
  # "Puede causar", where "se puede lavar" and "puede lavarse" only allow.
  possibility: (?<!se )(?<!no )(?:pueden?|pudo|pudieron)(?= \w*[aei]r\b)
  part: (?<!en )algun[oa]s, la mayoria, la mayor parte, en parte, ^(?:una )?parte del?
  # A claim that has one of these, or any of the above, does not state the matter as sure.
  kept: >
    p(?:ued|od[rei]|ud)\w+, pos?ib\w+, probab\w+, segun, de acuerdo con, cree\w*, sospech\w+, apunta\w*, sugi?er\w+, parec\w+, tem(?:e|en|or),
    riesgos?, atribu\w+, tradicion, leyenda, estim\w+, calcul\w+, previst[oa]s?, esper\w+, (?:se|ten?d|hab|esta|ha)rian?, indicios?, hipotesis,
    opin\w+, impresion, consider\w+, supuest\w+,
    habitual(?:es)?, normal(?:es)?, comun(?:es)?, frecuen\w+, tiend(?:e|en) a, acostumbra\w*, aproximadamente, alrededor, unos, unas, hacia,
    ciert[oa]s, vari[oa]s, much[oa]s, hay \w+ que, parte, parcial\w*, permit\w+, admit\w+, capa[zc]\w*, opcion, estudia\w*, valora\w*, casi

causes:
  # What follows is the cause.
  opening: >
    porque, ya que, puesto que, dado que, pues, debido al?, a causa del?, por (?:culpa|causa) del?, gracias al?, a raiz del?,
    (?:como|a) (?:consecuencia|resultado) del?, por (?:motivos?|razon|razones)(?: del?)?, se deb(?:e|en|io|ieron) al?,
    con (?:el )?(?:fin|objetivo|motivo) de, para (?:evitar|prevenir|impedir)
  # "Por" may also lead to a means, a place or a time.
  loose: >
    por(?! (?:lo|eso|ello|ahora|ejemplo|tanto|ultim|otr|su parte|el (?:momento|contrario)|separado|adelantado|escrito|completo|favor|supuesto|defecto|cierto|fin))
  # What follows is the effect.
  effect: lo (?:que|cual), por lo (?:que|tanto), por eso, asi que, de modo que, provoc\w+, caus[ao]\w*, ocasion[ao]\w*, hacen? que, hizo que

# What makes a claim hold with no exception.
sweeping: >
  tod[oa]s (?:l[oa]s|sus|tus|nuestr[oa]s), tod[oa] (?:el|la), cualquiera?, siempre(?! que| y cuando), nunca, jamas, ningun[oa]?, nadie,
  totalmente, completamente, sin (?:excepcion|limite|condicion|restriccion)\w*, sea cual sea
