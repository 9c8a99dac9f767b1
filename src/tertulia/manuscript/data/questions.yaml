# How editors ask about a book. Patterns match whole words with no accents; @ is a character's name.
# The first kind that matches wins.
kinds:
  unchecked: |-
    ortogra\w+|gramatica\w*|erratas?|tildes?|acentuacion|puntuacion|sintaxis|sintactic\w+|tipografi\w+|redaccion|
    concordancia|mal escrit\w+|muletillas?|cacofonias?|[ld]aismos?|leismos?|anacronismos?|plagios?|
    (?:errore?s?|fallos?|problemas?|faltas?|(?:in)?coheren\w+|inconsisten\w+|contradic\w+|revisar|corregir)
    (?: \S+){0,3} (?:estilo|ritmo|fechas?|cronolog\w+|temporal(?:es)?|historic[oa]s?|formato|comas|acentos|edades)
  alerts: |-
    alertas?|avisos?|advertencias?|(?:in)?coheren\w+|inconsisten\w+|incongruen\w+|contradic\w+|errore?s?|fallos?|
    problemas?|(?:no )?(?:encaja|cuadra|chirria)n?|(?:algo|nada|cosas?) (?:raro|extraño|rara)s?|revisar|corregir|
    intencionad\w+|cambios? bruscos?
  why: |-
    ^(?:y )?(?:por que|porque|como es eso|explicamelo|explica)(?: eso)?$|^(?:y )?por ?que|justific\w+
  worst: (?:lleva|trata)n? peor|peor (?:se (?:lleva|trata)n?|relacion|trato)|mas (?:hostil|tensa|conflictiva)\w*
  best: (?:lleva|trata)n? mejor|mejor (?:se (?:lleva|trata)n?|relacion|trato)|mas (?:afectuos|cariños)\w+
  busiest: |-
    (?:con quien(?:es)?|parejas?|relacion(?:es)?)(?: \S+){0,4} mas(?! cambi| evoluc)(?: importantes?)?|
    (?:parejas|relaciones) principales|personajes (?:sale|aparece|trata|coincide)n(?= con @)
  first: (?:se (?:v|encuentr|encontr|cruz)\w{1,6} (?:por )?)?primera vez|primer (?:encuentro|dialogo|contacto)|se conoc\w+|(?:empieza|comienza|empezo)n?|al principio
  last: ultima vez|ultimo (?:encuentro|dialogo|contacto)|(?:acaba|termina)(?:n|ron)?|al final
  narrator: quien (?:narra|cuenta)|quien es (?:el|la) narradora?|narradora?|primera persona
  fading: (?:desaparec|esfum)\w+|dejan? de (?:salir|aparecer)|no vuelven? a (?:salir|aparecer)
  quietest: (?:habla|sale|aparece|interviene)n? menos|menos (?:habla|sale|aparece|interviene)n?|secundarios
  presence: |-
    (?:que|cuales|cuantos) cap (?:no |nunca )?(?:@ (?:no )?)?(?:aparece|sale|esta|interviene|participa|figura)n?|
    (?:que|cuales|cuantos) cap (?:\S+ )?(?:faltan?|ausentes?)|cap (?:sin|con|de)(?= @)|
    (?:donde|cuando) (?:no |nunca )?(?:aparece|sale)n?(?= @)|
    ^(?:y )?(?:no )?(?:aparece|sale|interviene)n?(?= @)|(?<=@ )(?:no )?(?:aparece|sale|interviene)n?(?= en)
  cast: |-
    personajes|protagonistas?|reparto|elenco|personaje principal|
    quien(?:es)? (?:no |nunca )?(?:habla|sale|aparece|interviene)n?(?: mas)?(?!.*@)|quien(?:es)? faltan?
  length: cuantos cap|(?:cuantas|numero de) palabras|extension|(?:como|que tan) (?:es de )?larg[oa]
  count: cuant[oa]s (?:veces|interacciones|encuentros|dialogos)|cuanto (?=hablan?|interactuan?)|cuant[oa]s(?= abrazos| besos)
  evolution: |-
    evoluc\w+|cambi\w+|mejora\w*|empeora\w*|deteriora\w*|tendencia|trayectoria|arco|desarroll\w+|progres\w+|
    avanza\w*|a lo largo|(?:se )?lleva(?:n|ba|ban)?(?: (?:bien|mal))?|como (?:se |le |lo |la )?(?:trata|porta|comporta)n?|
    trato|tono|dinamica|(?:siente|piensa|opina) \S+ (?:por|de)(?= @)|reconcili\w+|(?:hacen|hicieron) las paces
  moments: ejemplos?|(?<!esa )escenas?|momentos|pasajes|interacciones|encuentros
  relations: relacion\w*|vinculos?|lazos?|que son
  profile: |-
    quien (?:es|era)|(?:hablame|cuentame|que sabes) (?:de|sobre)|ficha|perfil|que (?:pasa|ocurre|sucede)|resum\w+
  help: ayuda\w*|que (?:puedes|podes|sabes) hacer|que (?:te )?puedo preguntar\w*|como funcionas?|quien eres|eres un bot
  thanks: (?:muchas )?gracias|vale|ok|genial|perfecto|entendido|adios|chao|chau|hasta luego
  greeting: hola|buenas|buen(?:os|as)? (?:dias?|tardes|noches)|hey|que tal
  more: ^(?:y |ver |dame |dime |hay |cuentame |muestra\w* |que |alguna |algo )*(?:mas|otr[oa]s?|sigue|continua|siguientes)
bonds:
  enemy: enemig[oa]s?|enemist\w+
  friend: amig[oa]s?|amistad(?:es)?
  rival: rival\w*|adversari\w+
  lover: amantes?|novi[oa]s?|enamorad[oa]s?|romances?|(?:son|es|la) pareja(?! (?:que|con|mas))|amorosas?
  spouse: espos[oa]s?|marido|casad[oa]s?|matrimonios?|mujer(?= de @)
  parent: padres?|madres?|hij[oa]s?|papa|mama
  sibling: herman[oa]s?
  relative: familia\w*|parientes?|parentesco|prim[oa]s?|ti[oa]s?|sobrin[oa]s?|abuel[oa]s?|niet[oa]s?
  colleague: soci[oa]s?|colegas?|jef[ea]s?
  mentor: mentor\w*|discipul\w+
acts:
  physical: |-
    contacto(?: fisico)?|se tocan|abraz\w+|bes[aoe]\w*|acarici\w+|caricias?|golp\w+|peg[ao]\w*|a?bofet\w+
  gift: regal\w+|entreg\w+|obsequi\w+
  thought: piensan? en|pensamientos?
  observation: miran?|miradas?|observ\w+
  dialogue: dialog\w+|convers\w+|habla(?:n|ron)?(?! de)|(?:les?|se) (?:dicen?|dijo|dijeron)
sides:
  hostile: |-
    discut\w+|discusion\w*|pele\w+|riñ\w+|insult\w+|hostil\w*|odi[aoe]\w*|conflictos?|enfad\w+|enoj\w+|(?:mal)tratan?|
    tratan? mal|fri[oa]s?|frialdad|tension|tens[oa]s?|agred\w+|cruel\w*|despreci\w+|golp\w+|peg[ao]\w*|a?bofet\w+|grit\w+
  kind: cariñ\w+|carino\w*|afect\w+|tiern[oa]s?|ternura|amables?|cordial\w*|calid[oa]s?|tratan? bien|se (?:quieren|aman)|quiere a|ama a
# Each key is looked for in the words of an interaction.
gestures:
  abraz|abrac|brazos: abraz\w+
  \bbes[aoeu]: bes[aoe]\w*
  caric: acarici\w+|caricias?
  bofet: a?bofet\w+
chapters: |-
  (?:(?P<edge>desde|hasta|antes|despues|partir|entre) (?:de )?(?:el |los )?(?:cap )?|cap (?:de el |numero )?|
  (?:en|de|^y) el (?=\d+(?: (?:\d+|a|y|o|en|el|cap|hasta))*$))
  (?P<one>\d{1,4})(?P<others>(?: (?:(?:a|y|o|hasta|en|el|cap) +){0,4}\d{1,4})*)
ordinals: [primer primero, segundo, tercer tercero, cuarto, quinto, sexto, septimo, octavo, noveno, decimo]
improving: mejora\w*
deteriorating: empeora\w*|deteriora\w*
relationship: (?<!cap )relacion(?:es)? (?:entre|de|con)|se llevan?
name_place: |-
  (?:entre|de|con|a|sin|@ [ye]|^[ye]|es|evoluciona|aparece|sale|habla|interviene) NAME(?:$| [ye] | con | en )|\bNAME [ye] @
# These can only mean the alerts, whatever else is said. "Errores" and "problemas" can be of anything.
plainly_alerts: alertas?|avisos?|advertencias?|(?:in)?coheren\w+|inconsisten\w+|incongruen\w+|contradic\w+|intencionad\w+
# A question about what is not the case, unlike "¿no son amigos?" or "¿por qué no se hablan?".
negation: |-
  (?<!por )(?:que|quien(?:es)?|cual(?:es)?|donde|cuando|cuant[oa]s)(?: \S+){0,3} (?:no|nunca|jamas)
  (?! (?:encaja|cuadra|vuelve|este|estan? marcad|he |se llevan? bien))|
  (?:cap|personajes) sin|(?:cap|quien(?:es)?|personajes) (?:\S+ )?(?:faltan?|ausentes?)
bare_why: (?:y )?(?:por ?que|explicamel[oa])
which_chapters: (?:que|cuales|cuantos) cap|cap sin
# Whose relative is asked for.
whose: NOUN de @|(?:sus?|tiene) NOUN
# One entry of a list: "explícame la segunda", "la alerta 2".
item: |-
  ^(?:(?:y|a|de|en|por|que|porque|me|mas|sobre|ver|dime|dame|pasa|con|puedes|detalles?|hablame|cuentame|enseñame|
  explica(?:me|r|rme|s)?|muestra(?:me)?|amplia(?:me)?|cual|es) ){0,5}
  (?:(?:la|el) )?(?P<before>alerta |aviso )?(?:numero )?(?P<place>\d{1,3}|[a-z]{4,9})(?P<after> alerta| aviso)?(?: por favor)?$
item_places: [primer primero primera, segundo segunda, tercer tercero tercera, cuarto cuarta, quinto quinta, sexto sexta,
  septimo septima, octavo octava, noveno novena, decimo decima]
last_item: ultimo ultima
acts_on: |-
  ^[^@]*(?<!\ba )@ (?:\S+ ){0,3}a @|a quien(?:es)? (?:\S+ )+@
is_acted_on: a @
with_whom: |-
  (?:con|a) quien(?:es)?
# The answer is some people: "¿con quién habla?", "¿quién la abraza?".
asks_who: quien(?:es)?|(?:que|cuales) personajes
# It has a question word or a verb of its own, unlike "¿y Pedro en el 8?".
asks_anew: que(?! tal| hay de)|como|cuando|donde|quien(?:es)?|hacen?|dime|cuentame|muestrame
who_with_whom: quien(?:es)? .*quien(?:es)?
who_speaks: quien(?:es)? hablan?(?! (?:mas )?(?:con|a) )
continues: ^(?:y|e|pero|ahora|solo|tambien|que tal|lo mismo|con|en)
with_another: ^(?:y |pero |ahora )?(?:que tal |como (?:se lleva|es) |su (?:relacion|trato) )?(?:con|hacia|a) @|su (?:relacion|trato) con @
them: ell[oa]s|amb[oa]s|l[oa]s (?:dos|2)|sus?|suy[oa]s?|ella|es[ao]s? (?:relacion|pareja|personaje)
their: sus?|tiene|quien(?:es)?
there: ahi|alli|(?:ese|este|mismo) cap|esa escena
anyone: quien(?:es)?|alguien|(?:que|cuales|las) (?:relacion|relaciones|parejas?|personajes)|hay|todos|libro|novela|total
whole_book: en (?:todo el libro|toda la novela|general|total)$
# Words that add nothing to a question about the findings.
idle: >-
  cap libro novela obra manuscrito historia relato texto escena escenas momento momentos pasaje pasajes vez veces ejemplo
  ejemplos interaccion interacciones interactuan interactua encuentro encuentros encuentran coinciden aparece aparecen sale
  salen juntos juntas pareja parejas personaje principal principales importantes lista dime dame muestra muestrame enseñame
  cuentame explicame describe quiero quisiera saber ver puedes podrias decir decirme favor oye bueno entonces ahora solo
  tambien hay existe existen tiene tienen tengo debo deberia mantienen va van son eran era fue esta estan hace hacen hizo dan da
  pasa quien quienes cual cuales cuando donde como que cuanto alguien alguna algun alguno algo nada todo toda todos todas ambos
  ambas ellos ellas ella dos ahi alli mismo general total tipo clase entre hacia respecto sobre acerca durante mas mejor peor
  bien mal mucho muy siempre tal largo tiempo trata tratan relaciona detectado encontrado encontraste ves
  grave graves importante pendiente pendientes posible posibles nunca jamas
# Words whose misspellings are repaired.
vocabulary: >-
  relacion relaciones evoluciona evolucion cambia alerta alertas aviso avisos incoherencia incoherencias inconsistencias
  contradicciones problemas capitulo capitulos personaje personajes protagonista narrador enemigo enemiga enemigos enemigas
  amigo amiga amigos amigas rivales hermano hermana hermanos llevan tratan discuten pelean insulta abrazan abraza besan
  hablan veces cuantas cuando quien quienes primera ultima mejora empeora interacciones entre hostil
