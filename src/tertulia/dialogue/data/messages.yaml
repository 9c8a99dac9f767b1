# Kinds of message that are known by their wording. Patterns are matched against text with no accents.

# A request for documents, with the topic as its group.
posts:
  - |-
    ^(?:y )?(?:no )?(?:tenes|tienes|tienen|tiene|teneis|tendras|tendran|hay|habra|has escrito|han escrito|escribiste|escribieron|publicaste|has publicado|han publicado
    |busco|buscaba|estoy buscando|quiero(?: leer| ver)?|quisiera(?: leer| ver)?|necesito|me interesan?|me recomiendas|recomiendame|recomendame|muestrame|mostrame|pasame|dame)? ?
    (?:algo(?: escrito| publicado| mas| para leer)?|informacion|material|contenido|(?:algun[oa]?s? |una? |unos |el |la |los |las |otr[oa]s? |mas |que |cuales )?(?:posts?|articulos?|entradas?|publicaci(?:on|ones)|notas?|textos?|tutorial(?:es)?|guias?|recetas|noticias?|lecturas?))
    (?: (?:hay|tienes|tenes|tienen|teneis|has escrito))?\s
    (?:sobre|acerca del?|del?|con|para|en|relacionad[oa]s? con|que (?:hablen?|traten?|explique)(?: del?| sobre)?) (.+)
  - '^(?:y )?que (?:hay|tienes|tenes|tienen|teneis|has escrito|escribiste)(?: escrito| publicado)? (?:sobre|acerca del?|del?) (.+)'
  - '^(?:y )?(?:quiero|quisiera|me gustaria) (?:leer|aprender|informarme) (?:sobre|acerca del?|del?) (.+)'
  - '^(?:\w+,? ){0,3}(?:queria|buscaba|era|decia|me refiero a|me referia a|mejor) (?:el|la|lo|los|las) del? (.+)'
  - '^(?:y )?(?:hablas|hablan|hablais|se habla|escribes|escribis) (?:sobre|del?) (.+)'
  - '^(?:y )?(?:hay|tienes|tenes|tienen|teneis) algun[oa]? (?!ejemplo(?: de es\w+| mas)?$)(.+)'
defines: '\b(?:es|son|era|fue|se trata|consiste|sirve|permite)\b'
to_read: '\b(?:sobre|acerca|leer|posts?|guias?|tutorial(?:es)?)\b'
posts_tail: ' (?:hay|tienes|tenes|tienen|teneis|por aqui|en el (?:blog|sitio)|en la (?:web|pagina)|hech[oa]s? por (?:ti|vos))$'

# A request for what a document, or the one at hand, is about.
overview: |-
  ^(?:y )?(?:de que (?:se )?(?:trata|va|habla)|resum(?:e|ime|eme|en de|en)|(?:hazme|haceme|dame) un resumen(?: del?)?|que dice)\b ?(.*)
this_page: '^(?:(?:de )?(?:est[aeo]|es[aeo]|el|la) ?(?:post|articulo|entrada|pagina|texto|nota|documento)?|)$'

# A visitor saying what they are into, which asks nothing yet.
interest: '^(?:yo )?(?:estoy|ando) (?:aprendiendo|estudiando|empezando|leyendo|investigando)(?: (?:sobre|con|a|de))? ([^,?]{1,40})$'

# What is asked of a shop's or an archive's pages rather than of its catalogue.
business: |-
  envios?|envian|enviar|envias|mandan|despach\w+|delivery|domicilio|entregan?|reparto|retir(?:ar|o)|pasar a buscar|me l[oa] (?:guardan|aguantan)|recoger|horarios?|abren|abierto|cierran|atienden|(?:a|hasta) que hora
  |pagos?|pagar (?:con|en|por|(?:\S+ ){1,3}(?:al|por) mes)|tarjetas? de|con tarjeta|aceptan|transferencia|efectivo|cuotas|mensualidades|meses sin intereses|mercado ?pago|factura\w*|enganche
  |mi pedido|me llego|(?:llego|vino) (?:\w+ )?(?:rot|rajad|fallad|abiert|vencid)[oa]s?|reclamo|me llega|cuanto (?:tarda|demora)|requisitos?|que (?:papeles|documentos) (?:me |te |se )?(?:pid|ped|necesit)\w+|direccion|iva|impuestos?|devol\w+|reembolso|garantias?|cambiar(?:lo|la)|(?:puedo|puede|pueden) cambiar|hacen cambios|el cambio (?!manual|automatico|es )|los cambios|sucursales|local|donde (?:estan|estais|quedan|se encuentran)(?: ustedes| ubicados|$)|donde (?:esta|queda) (?:la|su|vuestra) tienda|telefono|whatsapp|contacto|a cuenta|parte de pago|vender(?:les?|os|te)? mi|(?:compran|comprais|tasan|tasais) (?:mi|coches|autos|carros|usados)|permuta\w*|prueba de manejo|cuando puedo (?:pasar|ir)|pedido minimo|compra minima|cita previa
# The heading under which each of those is told, for a section that shares no word with the question.
terms:
  - {asks: 'direccion|local|sucursales|donde ', heading: 'donde|ubicacion|direccion|como llegar|visita|sucursales'}
  - {asks: 'horario|abren|abierto|cierran|atienden|que hora', heading: 'horario|cuando (?:abrimos|atendemos)'}
  - {asks: 'telefono|whatsapp|contacto', heading: 'contact|escribi?e?nos|llama(?:nos|me)'}
  - {asks: 'envi|mandan|despach|delivery|domicilio|entrega|reparto', heading: 'envio|despacho|entrega|reparto|delivery'}
  - {asks: '^pag', heading: '\bpag(?:o|ar)'}
  - {asks: 'devol|reembolso|cambi', heading: 'devoluci|\bcambios\b|reembolso'}
# Questions that a quotation answers only if it has certain words: "vender mi auto" shares its own with any dealer's page.
must_say:
  - {asks: 'descuent|rebaj', says: 'descuent|rebaj|\d ?% (?:off|menos)'}
  - asks: '\bvender\w* mi |(?:compran|comprais|tasan|tasais) (?:mi|coches|autos|carros|usados)'
    says: 'a cuenta|parte de pago|permuta|compra(?:mos|n)\b|tomamos|recibimos|tasa|valu[aeo]|consigna|\bvender\b|\b[ts]u (?:auto|coche|carro|vehiculo|usado)'
# A vehicle that the visitor has and offers, which is not one to look for.
trade_in: '^(?:tengo|traigo) (?:un|una|mi) [^?]*\b(?:a cuenta|parte de pago|permuta|compran|comprais|tasan|tasais)\b'
# A question on whether there are discounts, which the pages may answer though it sounds like haggling.
discounts: '\b(?:algun|hay|tienen|hacen|dan) (?:algun )?descuento'
# The place or the means of payment that a question on the terms is about.
condition_of_sale: '\b(?:aceptan|reciben|toman|con|a|hasta) (\w{4,})'
explanation: |-
  como (?!(?:de|un|una|el|la|los|las|ese|esa|este|esta|maximo|minimo|mucho|para|a|por|en|\d+|es|esta|sale)\b)\w+|por que|^(?:y )?(?:se puede|puedo) (?!ver\b)\w+r|cuant[oa]s? (?:horas|veces|dias|tiempo|agua)|cada cuanto|que (?:le )?(?:hago|pongo|echo|debo|pasa)|conviene|hay que|tengo que|debo|se (?:cuida|riega|poda|planta|usa)\w*|cuidados?|cuando (?:se|debo|hay que)|que (?:es|son) (?:un|una|el|la|los|las)

# A message that leans on the last answer, and one that mends the last question.
leans: |-
  ^(?:y|pero|entonces|ahora) |\b(?:eso|esto|ese|esa|este|esta|ahi|ello|su|sus|aqui)\b|\b(?:le|lo|la|los|las|les) \w+(?:o|a|e|an|en|ste|ron)(?: \w+)?$|\w{3,}[aei]rl[oae]s?\b|\bel$
corrects: '^(?:no|mejor|pero|sin|con|en|para|perdon|digo|me refiero|que no|prefiero)\b'
# One that puts the last question about another subject.
swaps: '^y (?!(?:con|sin|si|en|para)\b)|quise decir|queria decir|me refiero|me referia'
# One that puts it about another case, which is its group.
other_case: |-
  (?:y |(?:y )?(?:es[eao] |tambien )?(?:funciona|sirve|anda|vale|se puede)(?: tambien)? |y (?:si es|si lo hago|que tal|como (?:es|seria)) )
  (?:en|con|para|sin|desde|usando) (?:(?:el|la|los|las|un|una|mi) )?([\w.+#-]+(?: [\w.]+)?)
# Whole messages that ask for an example from the document at hand, or for more of it.
example: |-
  (?:y )?(?:(?:me )?(?:(?:puedes|podes|podrias|puede) )?(?:da|de|pon|pone|muestra|mostra|pasa)r?(?:me|s)? |(?:tienes|tenes|tiene|hay|quiero) )?
  (?:(?:un|algun|otro|el) )?(?:ejemplos?|codigo)(?: de (?:eso|esto|codigo|uso)| mas| concreto| practico)?|(?:como )?por ejemplo
go_on: '(?:y )?(?:(?:como (?:lo hago|se hace)|amplia|amplialo|sigue|segui|continua)|(?:algo |que |un poco )?mas(?: (?:detalles|informacion|sobre eso|de eso))?)'
# A plain question about one thing.
about_a_name: |-
  (?:y )?(?:que (?:es|son|significa)|para que sirve|como (?:se )?(?:instal|configur|actualiz|desinstal|us|funcion)(?:o|a|ar))
  (?: (?:el|la|los|las|un|una))? [\w.+#-]+(?: \w+)?
# A call for help with the assistant itself.
help: '(?:ayuda\W*)?(?:no (?:entiendo|se) )?como (?:funciona|se usa|uso|va) (?:esto|este (?:chat|asistente|bot))|ayuda|help'
# Asking what one is talking to, which always gets the truth.
identity: |-
  \b(?:eres|sos|es usted|seras|hablo con|estoy hablando con|chateo con) (?:una? )?(?:bot|robot|chatbot|ia|inteligencia artificial|maquina|human[oa]|persona|real)\b|\bcomo te llamas\b|\bcon quien (?:hablo|estoy hablando)\b

# A request for what there is as a whole. One that is `vague` may be about the search in force instead.
survey: |-
  (?:y )?(?:(?P<writings>(?:de|sobre) que (?:se )?(?:va|trata|habla|es) (?:el|este|esta|la|tu|su) (?:blog|sitio(?: web)?|web)
  |(?:de |sobre )?(?:que|cuales) temas (?:hay|se \w+|(?:toc|trat|habl|escrib|cubr|tien|ten)\w+)|(?:de|sobre) que escrib\w+)
  |que (?:cosas |productos |tipo de (?:cosas|productos) |es lo que )?(?:venden|vendes|vendeis|ofrecen|manejan)
  |que (?:hay|tienen|tienes|tenes|teneis|contiene|puedo encontrar)(?: en)? (?:el|la|este|esta|su|tu) (?:catalogo|coleccion|archivo|tienda|inventario|blog|sitio)
  |(?P<vague>que (?:cosas |productos )?(?:tienen|teneis)))(?: (?:aqui|aca|ustedes|en (?:el|este|la|esta) (?:blog|sitio|web|tienda)))?
# The concepts that best sum up each kind of table, and what the tags of documents are called.
sorted_by:
  shop: category subcategory operation brand
  cars: brand body
  archive: fonds doc_type subjects category
  blog: category subjects tags
tag_label: tema

# Whole messages that ask about a document itself, and the words for it that may follow.
byline:
  author: 'quien (?:l[oa]s? )?(?:escribio|escribe|firma|publico|redacto)|(?:quien|cual) es (?:el|la|su) autora?|de quien (?:es|son)'
  date: 'de (?:cuando|que (?:fecha|año|ano)) (?:es|son)|(?:cuando|en que (?:fecha|año|ano)) (?:se |l[oa]s? |fue )?(?:publi(?:co|caron|caste|cad[oa])|escri(?:bio|biste|bieron|t[oa]))|que fecha tiene'
  link: '(?:(?:me )?(?:pasa|da|manda|envia|comparte)(?:me|s)? |tienes |tenes |cual es )?(?:el |la |su )?(?:link|enlace|url|liga)|donde (?:l[oa] (?:leo|puedo leer)|puedo leerl[oa])(?: (?:enter|complet)[oa])?'
this_document: '(?:es[eao]|est[eao]|(?:es[ea]|est[ea]|el|la) (?:post|articulo|entrada|texto|nota|pagina))'
# A request for someone's documents, with their name as its group.
by_author: |-
  (?:y )?(?:que (?:mas |otr[oa]s \w+ )?(?:escribio|ha escrito|publico|ha publicado)|(?:\w+ ){0,3}(?:escrit|publicad|firmad)[oa]s? por
  |(?:\w+ ){0,2}(?:posts?|articulos|entradas|textos|notas) de) (.{2,60})
