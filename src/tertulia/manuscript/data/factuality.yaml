# What keeps the narrator from vouching for something. In a phrase, "_" joins words and "|" separates choices.
# Verbs whose "que…" need not be true, unlike that of saber, ver or recordar.
verbs: >-
  creer pensar suponer sospechar opinar figurar presumir conjeturar dudar temer recelar decir contar comentar murmurar
  rumorear cuchichear chismorrear asegurar afirmar jurar insinuar sugerir sostener pretender inventar mentir negar
  fingir simular aparentar parecer desear esperar querer prometer apostar imaginar
dreaming: soñar fantasear delirar
# With these the narrator is the one who tells: "hay que decir que".
own_voice: decir diré digo digamos diremos
# Other words that do the same before "que".
leads: >-
  rumor|rumores|voz|bulo|chisme|chismes|habladurías|calumnia|mentira|leyenda|sospecha|sospechas|idea|impresión|sensación|creencia_de
  ilusión|esperanza|temor|miedo|fantasía|sueño|pesadilla_de convencid@|segur@|persuadid@_de
  mentira|falso|posible|probable|imposible|puede no_era|es_verdad|cierto por_hecho|sentado|supuesto
  sueño|pesadilla_en sueño|pesadilla_en_el|la
# Where a rumour goes: "se decía en el pueblo que".
settings: pueblo barrio aldea ciudad villa lugar oficina casa calle mundo gente lenguas vecinos vecinas partes baja
# With these, "que" is no longer the verb's: "lo que", "desde que".
other_uses: lo el la los las desde hasta para sin más menos antes mientras
before_nouns: dio dar daba dado di una un el al del su en
# These cast doubt on the whole statement, wherever they stand in it.
hedges: >-
  según_decía|decían|dicen|contaba|contaban|cuentan|creía|creían|parecía|parece|murmuraban|aseguraban
  según_se_decía|dice|contaba|cuenta|rumoreaba|murmuraba|creía|comentaba
  según_el|la|los|las_rumor|rumores|gente|malas|habladurías|vecinos|vecinas|chismes
  al_parecer supuestamente presuntamente en_apariencia a_decir_de
  o_eso|así_decía|decían|creía|creían|creyó|pensaba|pensaban|parecía o_eso|así_se o_al_menos_eso
  ,_decían|dicen|murmuraban|rumoreaban_,|. ,_se_decía|dice|rumoreaba|murmuraba_,|.
in_dream: en_sueños en_el|su|mi|aquel|ese|un_sueño|delirio en_la|su|mi|aquella|una_pesadilla|imaginación|fantasía en_sus|mis_sueños|fantasías|pesadillas
# What takes back the statement before it, and what takes back a deed too.
denials: >-
  era|es|resultó_mentira|falso no_era|es_verdad|cierto|así no_lo_eran|era|son|estaban|estaba todo_era_mentira|falso
  era|es_un|una_rumor|bulo|mentira|calumnia|invención nada_más_falso nada_más_lejos
awakenings: >-
  era|fue_un|una_sueño|pesadilla|fantasía era|fue_solo|sólo_un|una_sueño|pesadilla|fantasía
  solo|sólo|todo_era|fue_un|una_sueño|pesadilla|fantasía había_sido_un|una_sueño|pesadilla
  solo|sólo|todo_había_sido_un|una_sueño|pesadilla
# Where the narrator speaks for themselves again.
turns: ; pero aunque mas sino
