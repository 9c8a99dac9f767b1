# How visitors edit a search. Patterns are matched, as whole words, against text with no accents and with its numbers
# in digits. What a pattern takes is replaced by ¦, so no word is read twice.

# Taken first, in this order.
acts:
  haggle: |-
    te (?:doy|ofrezco|pago) .*|(?:si (?:llevo|compro|pago) .*)?(?:me )?(?:l[oa]s? )?(?:dejas|deja|dejan|dejarias|dejaria) (?:a|en) \$? ?\d.*|(?:me )?(?:haces|hace|hacen|harias|das|dan|hazme|haceme) (?:un |algun |una )?(?:descuent|precio|rebaj)\w*.*|(?:llevando|comprando|si llevo|si compro) .*(?:descuento|rebaja)\w*|^.*\bme l[oa] (?:igual|mejor|rebaj)a[sn]?|(?:es|son) negociables?|(?:ultimo|menos) precio|(?:ya )?es lo menos|(?:cuanto|cual) es lo menos|(?:re)?baj(?:a|e)(?:le|me) (?:algo|un poco|tantito|\d+).*|(?:algun|hay|tienen) descuentos? (?:si|por|en|pagando) .*
  alike: '(?:algo|un[oa]|algun[oa]?|otr[oa]) (?:parecid[oa]|similar|asi|igual)(?: a (?:es[eao]|est[eao]))?(?=,? (?:pero|en|con|sin|de|que sea)\b)'
  errand: '(?:estoy|ando|estamos) (?:haciendo|preparando|escribiendo) (?:un|una|mi|la|el) \w+(?: para (?:la|el|mi) \w+)?'
  thanks: '(?:1 mil |muchas |muchisimas )?gracias'
  undo: |-
    (?:quit|sac|saqu|borr|olvid|elimin|desha)\w* (?:lo ultimo|el ultimo filtro|ese filtro|ese ultimo(?: filtro)?|eso ultimo)|deshacer|deshaz|deshace(?:lo)?
    |(?:vuelve|vuelva|regrese|devuelvase|volve|volvamos|volver|regresa|regresate|regresame|volvete|regresemos|regresar|devuelvete)(?: mejor)? (?:atras|a (?:l[oa]s?) (?:anterior(?:es)?|de antes)|a la (?:busqueda|lista) (?:anterior|de antes)|al anterior|a como estaba)|(?:como|los de|las de) antes(?! del?\b)|atras(?= *$)
  reset: |-
    (?:empecemos|empezar|empieza|empeza|arranquemos|comencemos|partamos) (?:de nuevo|de 0|desde 0|otra vez)|(?:olvida\w*|borra\w*|quita\w*|saca\w*|limpia\w*) (?:de )?(?:todo|todos los filtros|los filtros)|sin filtros|nueva busqueda|reinicia\w*
  complaint: |-
    (?:est[oa]s |es[oa]s |eso |esto )?no me (?:sirven?|gustan?|convencen?|interesan?|late|laten|cierran?|tincan?|ayudan?)(?: (?:ningun[oa]|nada|mucho|es[oa]s?|est[oa]s?|ese|este|de)){0,6}(?: (?:resultados?|opciones))?(?= *(?:$|[,.!;]|pero|mejor|busco|quiero))
    |ningun[oa](?: de (?:es[oa]s|est[oa]s|ell[oa]s))?(?: me)? (?:sirve|gusta|convence|interesa|late)|no (?:es|era|son|eran) (?:eso |esto )?lo que (?:busc|quer|quier|necesit|pedi)\w*
    |no (?:es|era) eso|nada que ver|no encuentro (?:nada|lo que \w+)|no sirven?(?= *(?:$|[,.!]))
  satisfied: |-
    (?:est[oa]s|es[oa]s|ese|esa|eso|este|esta|con eso) (?:si )?(?:ya )?me (?:sirven?|alcanza|basta|vale)|(?:est[oa]s|es[oa]s) si(?= *(?:$|[,.!]))|(?:es|era) (?:justo )?lo que (?:busc|quer|necesit)\w*|(?<!cuanto )(?:eso es|es|era) todo|nada mas(?= *(?:$|[,.!]))|lo (?:voy a pensar|pienso)|me sirven?(?= *(?:$|[,.!]))(?<!no me sirve)(?<!no me sirven)
  compare: 'compar(?:a|ar|e|emos|as|ame|eme|arme|acion|ativa|ando|ad[oa]s?)(?:l[oa]s|mel[oa]s)?|(?:que |cual es la |en que se )?diferencian?s?(?: hay| tienen)?|versus|vs|son (?:lo mismo|iguales)|(?:que|cual) (?:\w+ ){1,2}(?:mas|menos|mejor)(?: \w+)?(?=[^.?]* o (?:el|la|es[ea]) )|cual (?:me )?(?:conviene|es mejor)(?: mas)?|cual (?:me )?(?:recomiendas?|recomendas|recomiendan|recomendais|aconsejas)(?= *(?:$|\?))'
  count: 'cuant[oa]s(?! ¦)|que cantidad de|cantidad de|numero de(?= \w+s\b)'
  of_those: '(?:de|entre) (?:es[oa]s|est[oa]s|ell[oa]s|amb[oa]s|l[oa]s (?:[23](?![\d.,])|anteriores|que me (?:mostraste|pasaste|diste|enseñaste)))'
  plainest: '(?<=el |la )(?:normal|normalito|basico|basica|comun|sencill[oa])'
  for_that: '(?:para|compatibles? con) (?:ese|esa|este|esta|el mismo)(?= *(?:$|[,.?]|\w+ *$))'
  of_all: 'de tod[oa]s?(?: l[oa]s)?(?: que (?:tienen|tengan|hay|tenes))?|en total|en general|del? (?:todo el )?(?:catalogo|inventario)|de (?:toda )?la tienda'

# Read after amounts and order, which use some of the same words.
more: |-
  (?:(?:muestra|mostra|enseña|ensena|pasa|da|ver|quiero ver|hay|tienes|tenes|tienen|tiene|que|algun[oa]?|algo|y|tira|busca)(?:me)? ){0,6}(?:mas|otr[oa]s?)(?: (?:opciones|resultados|modelos|alternativas|opcion))?(?: (?:hay|tienes|tenes|tienen|asi|parecid[oa]s?|similar(?:es)?))?(?= *(?:$|[?,.!¦]|que no|sin |por favor|de es))
  |(?:l[oa]s?|el) (?:siguientes?|demas|que (?:faltan|siguen?)|resto)|siguientes?|sigue(?= *$)|segui|continua|(?:son|es) tod[oa]s?(?= *\?)|solo (?:es[oa]s)(?= *\?)

# Left in the text. They say whether a message starts a search or goes on with one.
cues:
  afresh: |-
    busco|buscaba|buscando|necesito|necesitaba|ocupo|precisaria|en realidad|ahora|tambien|aparte|ademas quiero|venden|vendes|manejan|trabajan|que (?:tiene|tienen|hay en)|^(?:y )?(?:os |les |te )?quedan?(?! (?:el|la|los|las|en|algun\w*|stock)\b)
    |^(?:y )?(?:no )?(?:tienen|tenes|tienes|teneis|tiene|tendran|tendras|hay|quiero|queria|quisiera)(?! (?:decir|algun[oa]|un[oa] (?:que|con|de|mas)|en|con|de|que|mas|otr[oa]s?|algo (?:mas|con|que|en))\b)
  refine: |-
    ^(?:y |pero |mejor )?(?:que|con|sin|solo|solamente|unicamente|nomas|en|para|algun[oa]s?|cual(?:es)?|un[oa] (?:que|con|de))|pero|que (?:sean?|tengan?|hablen?|mencionen?|traten?)|solo|de preferencia|si es posible
  picks: '(?:^|(?<=^y )|(?<=quedan )|(?<=queda ))(?:el|la|los|las) (?:del?|que|con|sin|para)'
  rejects: |-
    ^(?:\w+,? )?(?:(?:no me (?:gusta|convence|sirve|interesa|late)|no quiero|descart\w+|(?:quita|saca)(?:me)?) (?:el|la) \w+|(?:el|la) \w+ no(?: me (?:gusta|convence|sirve|interesa|late))?)(?= *(?:$|[,.!]))
  qualifies: '^(?:y )?(?:del?|a)'
  adds: '^o|cualquiera de|(?:tambien|igual) (?:me )?(?:puede ser|sirve|vale)|puede ser|(?:agrega|suma|incluye|añade)(?:le)?'
  instead: 'mejor|perdon|en vez|en lugar|quise decir|queria decir|mentiras?|me equivoque|era|digo|cambia\w*|prefiero|^no,|^y'
  corrects: 'en realidad|queria decir|me refiero|mentiras?|le erre|mejor|perdon|en vez|en lugar|quise decir|me equivoque|cambia\w*'
  checks: |-
    (?:^|(?<=, ))(?:y |pero |no |¦+ )*(?:(?:me|le|se|lo|la) )?(?:es|son|esta|estan|tiene|trae|traen|viene|vienen|incluye|incluyen|sirve|sirven|acepta|aceptan|admite|admiten|permite|permiten|lleva|cuenta con|ha \w+|a \w+[ai]do|tuvo|puede|pueden|funciona|necesita|requiere|aguanta|figura|aparece|dice|menciona|cuanto|cuanta|cuantos|cuantas|que tal|que tan|como|cada cuanto|que \w+ (?:tiene|trae|es|usa|lleva|necesita))

# "Forget the price", "any brand", "another colour", "the same year". The group holds what is meant.
drop: |-
  (?:olvida(?:te|lo)?|olvide(?:se|mos)|quita(?:le)?|quite|saca(?:le)?|borra|elimina|ignora|deja|filo con|chao con|chau)(?: de)?(?: (?:lo|eso|el filtro|el tope|el limite|la condicion|el tema) del?)? ((?:(?!\b(?:y|pero|solo|mejor|que|cuant\w+|cual\w*|dame|muestra\w*|mostra\w*|quiero|busco|tienen|hay)\b)[^,.;?¦])+)
  |(?:ya )?(?:no (?:me )?importa|da igual|da lo mismo|me da igual|me da lo mismo|sin importar|no interesa|sin (?:limite|tope|filtro) de)(?: que sean?| si (?:es|son))? ((?:(?!\b(?:y|pero|solo|mejor|que|cuant\w+|cual\w*|dame|muestra\w*|mostra\w*|quiero|busco|tienen|hay)\b)[^,.;?¦])+)
  |(?:ya )?no (?:solo|solamente) ((?:[^,.;?¦])+)
  |(?:el|la|los|las) (\w+) (?:ya )?(?:no (?:me )?importan?|(?:me )?dan? (?:igual|lo mismo)|es lo de menos)
  |(?:de|en|con|a) (?:cualquier|tod[oa]s l[oa]s) (\w+)|cualquier (\w+)|(?:el|la) (\w+) que sea
other: '(aunque sean? |asi sean? )?(?:de |en |con )?otr[oa]s? (\w+)'
same: '(?:del? |en |con )?(?:(?:la|el) mism[oa]|es[ea] mism[oa]|es[ea]) (\w+)'
more_of: '(?:mas|otr[oa]s?)(?: \w+)? (?:del|de la) (\w+)(?= (?:del|de la) )'
# How many of a thing someone wants to buy, and the thing.
to_buy: |-
  (?:comprar|quiero|queria|quisiera|necesito|ocupo|dame|deme|ponme|llevar|llevo|pedir|tienen|tenes|tienes|salen|cuestan|valen|saldrian|costarian
  |(?:precio|valor|cuanto) (?:de|por)|cuanto (?:son|serian))(?: (?:los|las|unos|unas))? (\d{1,2}) ([a-zñ]{3,})
# What parts two products. With no article, "para perro y gato" would be two.
between_products: '(?:,? y|,)(?: tambien)? (?:(?:de )?un[oa]?s? |\d{1,2} (?=[a-zñ]{4,}))|,? y (?:del?|el|(?:de )?l(?:a|os|as))(?<! de) '
# What opens a list of uses or features, which are not products: "para el perro y el gato".
uses: '\b(?:para|con|sin|contra|tengo|entre) (?:el|la|los|las|un[oa]?s?|mis?|\d+) '
# What stands before or after an amount that is only a part of a vehicle's price, as their group, and its label.
instalment:
  before: |-
    ((?:mensualidad(?:es)?|cuotas?|letras?|pagos|enganche|entrada|anticipo|pie|inicial)(?: mensual(?:es)?)?)(?: (?:de|a|maxim[oa]s?|hasta|unos|como|menos|no mas|menor(?:es)?|es|sea|sean)){0,4}
  after: |-
    ((?:al|por|cada|x) mes|mensual(?:es)?|(?:a la|por) (?:quincena|semana)|(?:de|para(?: dar)?(?: (?:el|la|de))?|como) (?:enganche|entrada|anticipo|pie|(?:cuota )?inicial|cuota|mensualidad))
  label: el monto de las cuotas ni el del pago inicial
# The year next to the one in force.
next_year: '(?:(?:del?|en|el|al) )*(?:año|ano) (?:(siguiente|posterior|despues)|anterior|antes|previo)(?! (?:al?|del?)\b)'
pieces: unidad unidades uds piezas
undated: sin (?:fecha|fechar|datar)
in_stock: '(?:que (?:haya|tengan|este|esten) )?(?:(?:en|con) (?:stock|existencias?)|disponibles?|(?:para )?entrega inmediata)|que (?:si )?(?:haya|tengan) (?:stock|ahora|ya)|que no esten? (?:agotad|vendid|reservad|apartad)[oa]s?|que si (?:haya|tengan)'
sold_out: agotad[oa]s?|sin stock

ordinals: {primer: 1, segund: 2, tercer: 3, cuart: 4, quint: 5, ultim: -1, penultim: -2}
# Nouns that make an ordinal their own, and verbs that may follow a place given in digits.
take_ordinals: mano piso mitad guerra edicion parte
follow_places: cuesta sale vale trae viene
# Words of these patterns that titles have too. A run of words that holds one is first looked for as a title.
in_titles: mil no nunca nada sin mas menos todo todos antes despues siglo años donde cuando viejo nuevo
pointer: '(?:(?:de|a|con|en) )?(?:es[ea]|es[oa]s|este|eso|ese mismo|esa misma)(?! (?:año|ano))'

order:
  sort: 'ordena\w*|ordenad[oa]s?|acomoda\w*|organiza\w*|(?:arrancando|empezando|comenzando|partiendo) (?:por|con|del?|desde)'
  sorted_by: 'por (?:precio|fecha|año|kilometraje|km)(?= *$)'
  newest: '(?:lo|el|la|los|las) ultim[oa]s?(?= (?:articulo|post|entrada|publicacion|nota|que (?:publicaste|escribiste|subiste|salio)))|novedades'
  oldest: '(?:el|la|los|las) primer[oa]?s?(?= (?:articulo|post|entrada|publicacion|que (?:publicaste|escribiste)))|(?:en orden )?cronologic\w+'
  too: '(?:muy|demasiado|re|tan|bien|un poco|algo|medio|que|super|bastante)'
  by_cost: '(?:sale |esta )?mejor de precio|(?:menos|mas) (?:sale|salga|cuesta|cueste|vale|valga)n?|(?:sale|salga|cuesta|cueste|vale|valga)n? (?:menos|mas)(?! (?:de|que|o)\b)'
  too_dear: 'carisim[oa]s?|se (?:me )?(?:va|van|pasa|pasan|sale|salen) (?:de|del|de mi) (?:precio|presupuesto)|no me alcanza|es mucho|mucha (?:plata|lana|guita)'

# What stands before and after a figure. `below` and `above` leave the figure itself out.
before:
  at_most: |-
    hasta|maximo(?: de)?|max|como (?:maximo|mucho)|a lo (?:sumo|mucho|mas)|tope(?: de| es)?|(?:no|sin|ni) (?:\w+ ){0,3}?(?:mas|mayor(?:es)?|superior(?:es)?|arriba|despues) (?:del?|a|al|que)
    |(?:no|sin) (?:se |me )?(?:pase|pasen|pasar|pasarme|supere|superen|superar|exceda|suba)(?: del?)?|(?:me )?(?:estiro|estirarme|estirar|llego|llegar|subo|subir|subele|subilo|sube|subamos|bajale|bajalo)(?: el \w+)? (?:a|hasta)
  at_least: |-
    desde|minimo(?: de)?|al menos|por lo menos|como minimo|a partir del?|no (?:\w+ ){0,3}?(?:menos|menor(?:es)?|inferior(?:es)?|antes|anterior(?:es)?|mas (?:viej|antigu)[oa]s?) (?:del?|a|al|que)|no baje del?
  below: |-
    menos (?:del?|que)|menor(?:es)? (?:a|al|de|que)|inferior(?:es)? al?|(?:por )?(?:debajo|abajo) del?|bajo|antes del?|anterior(?:es)? al?|previos? al?|mas (?:barat|economic|viej|antigu|chic)[oa]s? (?:que|de)|<|menos
  above: |-
    mas (?:del?|que)|mayor(?:es)? (?:a|al|de|que)|superior(?:es)? al?|(?:por )?(?:encima|arriba) del?|despues del?|posterior(?:es)? al?|luego del?|mas (?:nuev[oa]|reciente|car[oa]|grande)s? (?:que|de)|supere|pase de|>
  about: 'alrededor del?|cerca del?|aprox|aproximadamente|mas o menos|como de|tipo|rondando|que ronde|en torno al?|por ahi del?|sobre(?= l)|hacia'
  budget: 'tengo|presupuesto(?: es)?(?: de)?|cuento con|dispongo de|gastar|pagar|invertir|me alcanza (?:con|para)|con|por|traigo'
after:
  at_least: |-
    (?:para|hacia|y) (?:arriba|adelante|aca)|en adelante|parriba|palante|o (?:mas(?: (?:nuev[oa]|reciente|grande)s?)?|superior(?:es)?|posterior(?:es)?|mayor|despues|mejor)(?! (?:o menos|barat|viej|antigu))|(?:como )?minimo|al menos|por lo menos|\+|a la fecha
  at_most: |-
    (?:para|hacia) (?:abajo|atras)|pabajo|o (?:menos|menor|inferior|anterior(?:es)?|antes|mas (?:barat|viej|antigu)[oa]s?)|(?:como )?(?:maximo|max)|como mucho|(?:de |como )?tope|a lo (?:sumo|mucho)|de presupuesto
  about: mas o menos|aprox|aproximadamente|y pico|y algo|por ahi

# Words that turn what follows into an exclusion, those that end the exclusion, and those after which "no" only asks.
negators: sacame quitame sacale quitale sacando quitando fuera no sin ni excepto salvo menos nada descarta descartando excluye excluyendo evita odio tampoco
resumers: perdona disculpa queria perdon sorry era digo espera puros puras pero sino mejor solo solamente prefiero si aunque
polite_no: tienen tenes tienes teneis tendran tendras tendra tendrias hay habra venden vendes manejan se queda quedan
# A clause that opens like this talks about the visitor, and sets no condition.
asides: |-
  no le hace|(?:ya (?:tengo|compre|probe|vi|lei)|porque|soy (?:el|la|un|una)|(?:es |son )?para (?:un |una |mi |la |el )?(?:tesis|trabajo|tarea|investigacion|regalo|regalar)\w*(?= *(?:$|[,.])))(?:(?!\b(?:necesito|busco|quiero|ocupo|tienen|tenes|hay)\b)[^,.;?])*

# In an archive, how someone is related to the visitor is no part of their name.
relative: |-
  (?:a|de|sobre) mis? (?:(?:tatar|bis)?abuel[oa]s?|antepasad[oa]s?|ancestros?|parientes?|familia(?:res)?|ti[oa](?: abuel[oa])?|[pm]adre)(?:,? (?:de apellido|apellido|que se llamaba|se llamaba|llamad[oa]))?

# What stands before the thing that is sought, and the words that may come between.
requests: >
  busco buscaba buscando buscamos necesito necesitaba ocupo preciso quiero queria quisiera tienen tenes tienes tiene teneis
  tendran tendras tendra tendrian tendrias hay habra venden vendes vende manejan manejas trabajan muestrame mostrame
  enseñame ensename pasame dame ver comprar consigo conseguir interesa interesan recomiendas mejor precio sale cuesta
  hubo existe existen figura vale cuantos cuantas sobre acerca
determiners: >
  un una unos unas el la los las algun alguna algunos algunas algo de del y o otro otra tambien cualquier aunque sea mas
  ¦ que solo
# A negation that comes after its word: "diésel no, por favor".
trailing_no: |-
  (?:ya )?(?:no|tampoco|ni (?:loc[oa]|hablar|de coña|de broma|de chiste|en pedo|a palos?|cagando|pensarlo|regalad[oa]|muert[oa]|verl[oa]s?)|nunca|para nada|jamas|fuera|(?:quita|saca|descarta)(?:me)?l[oa]s?)(?: (?:me |le |lo |la |los |las )*(?:quiero|gustan?|sirven?|interesan?|van?|gracias|por favor))?(?:$| porque| por que| ya que| que (?:me|le|se|ya|es|son|no)\b| y )

# Words that the patterns above depend on, which are mended when they are misspelt.
spelt: >
  barato barata baratos baratas economico economica economicos cuanto cuanta cuantos cuesta precio precios kilometraje
  kilometros primero primera segundo segunda tercero tercera ultimo antiguo reciente viejo nuevo menos hasta desde entre
  millones compara disponible adelante presupuesto maximo minimo tienen busco quiero necesito muestrame siglo decada
# A clause that opens like this tells a story, in which only a kind of thing or a column's value is a condition.
stories: es que|lo que pasa|resulta que|fijese que|fijate que
# What may stand between a question word and the field that it asks for.
asking_links: es son era tipo de otro otra otros otras el la los las
