# Everything the assistant says of its own. A phrase is one text, a list of variants, or either of those for each
# personality; `friendly` stands in for one that is left out. <a|b|c> gives the forms for tú, vos and usted.
# Any phrase may hold {assistant} (the name), {i_am}, {introduction} and {goal} (the persona's).

and: "y"
or: "o"
searching: Buscando…
unnamed: Asistente
i_am: Soy un asistente automático
i_am_named: "Soy {assistant}, un asistente automático"
introduction: " Soy {assistant}."

# Quotations
source: "«{title}»"
source_on_page: "«{title}» (pág. {page})"
source_asked: "«{title}» ({question})"
source_dated: "«{title}» ({date})"
quote:
  friendly: ["Según {source}:", "Esto dice {source}:", "En {source} se lee:"]
  professional: ["De acuerdo con {source}:", "Según consta en {source}:"]
  concise: "{source}:"
quote_doubtful:
  friendly: ["No sé si responde a <tu|tu|su> pregunta; {source} dice:", "No lo tengo claro; lo más cercano, en {source}:"]
  professional: "No puedo asegurar que responda a <tu|tu|su> consulta; {source} dice:"
  concise: "Quizá, según {source}:"
quote_differing:
  friendly: "Hay más de una respuesta. Según {source}:"
  professional: "Las fuentes difieren. Según {source}:"
  concise: "Varía. {source}:"
quote_bare: "La fuente dice:"
quote_bare_doubtful: "Quizá, según la fuente:"
quote_also:
  friendly: ["Y también:", "Además:"]
  professional: "Asimismo:"
  concise: "Y:"
quote_other_source:
  friendly: "Y en {source}:"
  professional: "Por su parte, {source} indica:"
  concise: "{source}:"
code_too_long: "El código completo está en la fuente."

# Documents about a topic
posts_one:
  friendly: ["Sí, sobre «{topic}» hay esto:", "Sobre «{topic}» encontré esto:"]
  professional: "Sobre «{topic}» <puedes|podés|puede> consultar lo siguiente:"
  concise: "Sobre «{topic}»:"
posts_many:
  friendly: ["Sí, esto es lo que hay sobre «{topic}»:", "Sobre «{topic}» encontré estas lecturas:"]
  professional: "Sobre «{topic}» <puedes|podés|puede> consultar los siguientes textos:"
  concise: "Sobre «{topic}»:"
posts_instead:
  friendly: ["Creo que esto <te|te|le> puede servir:", "Lo más probable es que esté aquí:"]
  professional: "Este tema se trata en:"
  concise: "Ver:"
posts_likeliest: "Quizá ayude esta parte:"
posts_mentioned:
  friendly: "No hay nada dedicado a «{topic}», pero se menciona aquí:"
  professional: "Ningún texto se dedica a «{topic}», aunque se menciona en:"
  concise: "Solo menciones de «{topic}»:"

# A document's author, date and address
byline_author: "{name} lleva la firma de {value}."
byline_date: "{name} tiene fecha de {value}."
byline_link: "{name} está en {value}"
no_byline_author: No figura quién lo escribió.
no_byline_date: No figura de cuándo es.
no_byline_link: No tengo un enlace a ese texto.

# No answer
unknown:
  friendly:
    - No encontré la respuesta en este sitio, y prefiero no inventarla. ¿Probamos con otras palabras?
    - No encontré eso en este sitio. Si me lo <preguntas|preguntás|pregunta> de otra forma, lo vuelvo a buscar.
  professional: No he encontrado la respuesta en este sitio. <Puedes|Podés|Puede> formular la consulta de otro modo.
  concise: No encontré eso en este sitio.
unknown_topic:
  friendly:
    - No encontré nada sobre «{topic}» en este sitio. ¿<Te|Te|Le> ayudo con otro tema?
    - En este sitio no encuentro nada sobre «{topic}». ¿Buscamos otra cosa?
  professional: No he encontrado información sobre «{topic}» en este sitio. ¿<Deseas|Deseás|Desea> consultar otro tema?
  concise: No encontré nada sobre «{topic}».
which_page: ¿De qué texto? <Dime|Decime|Dígame> su título o su tema.
only_spanish: Solo puedo responder en español. I can only answer in Spanish.
nothing_further: Ese texto no dice nada más. ¿Seguimos con otro tema?
no_example: No veo ningún ejemplo en el resto de ese texto. ¿Seguimos con otro tema?
unknown_case: No encontré nada sobre «{topic}» en «{title}». ¿<Te|Te|Le> ayudo con otra cosa?
nothing_loaded: Todavía no tengo contenido que consultar, así que no puedo responder.

# Social turns, by intent and act
chitchat.greeting:
  friendly: ["¡Hola!{introduction} Puedo buscar por <ti|vos|usted> en este sitio. ¿Qué <te|te|le> gustaría saber?", "¡Buenas! <Dime|Decime|Dígame> qué <buscas|buscás|busca> y lo miro."]
  professional: <Te|Te|Le> doy la bienvenida.{introduction} ¿Qué <deseas|deseás|desea> consultar?
  concise: Hola. ¿Qué <quieres|querés|quiere> saber?
chitchat.farewell:
  friendly: ¡Hasta pronto! Aquí estaré si <te|te|le> surge otra duda.
  professional: Gracias por <tu|tu|su> visita. Hasta pronto.
  concise: Hasta pronto, y gracias.
chitchat.identity:
  friendly: "{i_am}, no una persona. Busco en este sitio y <te|te|le> muestro de dónde sale cada respuesta."
  professional: "{i_am}, no una persona. Respondo con el contenido de este sitio y cito la fuente."
  concise: "{i_am}."
chitchat.personal:
  friendly:
    - Soy un asistente automático, así que de eso sé poco. Lo mío es buscar en este sitio. ¿Qué <te|te|le> interesa?
    - Ahí no tengo mucho que contar, porque soy un asistente automático. ¿<Te|Te|Le> busco algo en el sitio?
  professional: Soy un asistente automático y no tengo vida ni opiniones propias. ¿<Deseas|Deseás|Desea> consultar algo del sitio?
  concise: Soy un asistente automático; solo busco en este sitio.
chitchat.mood:
  friendly:
    - Gracias por contármelo. Si hay algo de este sitio en lo que pueda <ayudarte|ayudarte|ayudarle>, <dime|decime|dígame>.
    - Entiendo. Cuando <quieras|quieras|quiera>, <pregúntame|preguntame|pregúnteme> por lo que hay en este sitio.
  professional: Gracias por comentarlo. Quedo a <tu|tu|su> disposición para cualquier consulta sobre este sitio.
  concise: Entendido. ¿Qué <quieres|querés|quiere> saber?
chitchat.interest:
  friendly: ¡Qué bien! En este sitio se habla de «{topic}». ¿Qué <te|te|le> gustaría saber?
  professional: Este sitio trata el tema de «{topic}». ¿Qué <deseas|deseás|desea> saber?
  concise: Hay contenido sobre «{topic}». ¿Qué <quieres|querés|quiere> saber?
chitchat.joke:
  friendly: El humor no es mi fuerte, pero buscar se me da bien. ¿Me <pones|ponés|pone> a prueba?
  professional: El entretenimiento no está entre mis funciones, pero puedo <ayudarte|ayudarte|ayudarle> a consultar este sitio.
  concise: Lo mío es buscar en este sitio.
chitchat.rude:
  friendly: Siento no estar a la altura. Si me <dices|decís|dice> qué <buscas|buscás|busca>, lo intento.
  professional: Lamento no haber estado a la altura. <Indícame|Indicame|Indíqueme> qué <buscas|buscás|busca> y lo intentaré.
  concise: Lo siento. ¿Qué <buscas|buscás|busca>?
help.capabilities:
  friendly: >-
    Respondo con lo que hay en este sitio y <te|te|le> muestro la fuente. <Hazme|Haceme|Hágame> una pregunta o <dime|decime|dígame> un tema, con <tus|tus|sus>
    palabras. Si algo no está, <te|te|se> lo digo.
  professional: >-
    Respondo con el contenido de este sitio y cito la fuente. <Puedes|Podés|Puede> hacer una pregunta o indicar un tema. Si la
    información no consta, <te|te|se> lo diré.
  concise: <Pregunta|Preguntá|Pregunte> algo o <di|decí|diga> un tema; respondo citando este sitio.
help.confused:
  friendly: Vamos de nuevo. <Dime|Decime|Dígame> en pocas palabras qué <quieres|querés|quiere> saber y lo busco en este sitio.
  professional: <Disculpa|Disculpá|Disculpe> la confusión. <Indícame|Indicame|Indíqueme> en pocas palabras qué <deseas|deseás|desea> saber.
  concise: <Dime|Decime|Dígame> en pocas palabras qué <buscas|buscás|busca>.
feedback.positive:
  friendly: ["¡Me alegra que <te|te|le> sirva! ¿Hay algo más que <quieras|quieras|quiera> saber?", "¡Excelente! Si <necesitas|necesitás|necesita> algo más, aquí estoy."]
  professional: Me alegra <haberte|haberte|haberle> sido útil. ¿<Deseas|Deseás|Desea> consultar algo más?
  concise: Me alegro. ¿Algo más?
feedback.negative:
  friendly: Siento no haber acertado. ¿Me <das|das|da> algún detalle más de lo que <buscas|buscás|busca>?
  professional: Lamento que la respuesta no <te|te|le> haya servido. ¿<Podrías|Podrías|Podría> precisar qué <buscas|buscás|busca>?
  concise: Lo siento. ¿<Puedes|Podés|Puede> precisar?
off-topic.request:
  friendly: Con eso no puedo <ayudarte|ayudarte|ayudarle>, porque solo conozco lo que hay en este sitio. ¿Buscamos algo en él?
  professional: Eso queda fuera de mis funciones. Solo puedo <informarte|informarte|informarle> del contenido de este sitio.
  concise: Solo respondo sobre este sitio.

# Lists of records. `count` is a figure and its noun; `conditions` is empty or starts with a space.
found:
  friendly: ["Encontré {count}{conditions}", "Hay {count}{conditions}"]
  professional: "He encontrado {count}{conditions}"
  concise: "{count}{conditions}"
counted: "En total hay {count}{conditions}"
found_more: "Aquí van más, de un total de {count}{conditions}"
first_by_order: "De {count}{conditions}, lo de {order} es"
first_sold_out: Como lo primero no está disponible, añado lo siguiente que sí lo está.
ordered: ", empezando por lo de {order}"
with_topic: " de «{topic}»"
about_topic: " sobre «{topic}»"
offer_more:
  friendly: ["¿<Te|Te|Le> muestro más?", "¿<Quieres|Querés|Quiere> ver más?"]
  professional: ¿<Deseas|Deseás|Desea> ver más?
  concise: ¿Más?
undated_one: Queda fuera 1 sin fecha.
undated: "Quedan fuera {count} sin fecha."
unapplied: "No encontré nada que diga «{words}», así que esto es lo más parecido."
never_mentioned: "El catálogo no dice nada de «{words}», así que no puedo confirmarlo."
suggested: "Por lo que me <cuentas|contás|cuenta>, quizá <te|te|le> sirva esto."
best_fitting: Muestro primero lo que mejor encaja con lo que me <cuentas|contás|cuenta>.
what_kind: "Para acertar me falta un dato. ¿<Me dices|Me decís|Me dice> {hints}?"
diet_caveat: Es lo que declara cada ficha. Ante una alergia o una intolerancia, conviene revisar la etiqueta o preguntar al equipo.
diet_untold: "El catálogo no dice que nada de eso sea «{diet}», así que no puedo recomendarlo. El equipo puede confirmarlo, si <pides|pedís|pide> hablar con alguien."
diet_declared: Esto es lo que declara la ficha. Ante una alergia o una intolerancia, conviene revisar la etiqueta o preguntar al equipo.
diet_undeclared: "La ficha de {words} no dice que sea «{diet}», así que no puedo recomendarlo. El equipo puede confirmarlo, si <pides|pedís|pide> hablar con alguien."
body_by_name: "El catálogo no indica la carrocería, así que solo cuento los anuncios que dicen «{words}»; puede haber más."
colour_by_name: "El catálogo no indica el color, así que solo pude mirar si el anuncio lo menciona."
mended: "Entendí «{meant}» por «{typed}»."
other_currency: "Los precios están en {currency}; no hago conversiones."
one_currency: "Comparo solo los precios en {currency}, porque no hago conversiones."
mark_new: "✨ "
mark_repeat: "🔄 "
basis: "Búsqueda en el catálogo: {count}{conditions}"
tally: "Por {label}{conditions}: {values}"
tally_rest: ", entre otros valores"
nothing_beyond: Con esas condiciones no hay nada que mejore lo que ya vimos, así que los ordené.
widened: "Para eso dejé de pedir «{words}»."
no_more:
  friendly: Ya <te|te|le> mostré todo lo que hay con esa búsqueda. ¿Probamos con otra?
  professional: No hay más resultados para esa búsqueda. ¿<Deseas|Deseás|Desea> hacer otra?
  concise: No hay más con esa búsqueda.
no_such_place: "La última lista solo tiene {count}. ¿A cuál <te refieres|te referís|se refiere>?"
no_list: Ahora no hay ninguna lista a la vista. ¿Qué buscamos?
nothing_to_undo: No hay una búsqueda anterior a la que volver. ¿Qué buscamos?
started_over: Listo, empezamos de cero. ¿Qué buscamos?
offer_declined: De acuerdo. ¿Buscamos otra cosa?
which_record:
  friendly: ¿De cuál <quieres|querés|quiere> saberlo? <Dime|Decime|Dígame> su nombre y lo busco.
  professional: ¿De cuál <deseas|deseás|desea> saberlo? <Indícame|Indicame|Indíqueme> su nombre.
which_to_compare: ¿Cuáles comparo? Puede ser por su nombre o por su lugar en la lista, como «el primero y el segundo».
no_haggling:
  friendly: No puedo negociar ni cambiar precios; solo informo de lo que figura en el catálogo.
be_specific:
  friendly: "Siento no haber acertado. ¿<Puedes|Podés|Puede> darme algún detalle más, como {hints}?"
  professional: "Lamento que no <te|te|le> sirvan. ¿<Podrías|Podrías|Podría> precisar, por ejemplo, {hints}?"
  concise: "¿<Puedes|Podés|Puede> precisar {hints}?"
hints_archive: el tipo de documento, los años o algún nombre o lugar
hints_shop: el tipo de producto, la marca o el presupuesto
hints_cars: la marca, el año, el tipo de vehículo o el presupuesto
hints_blog: el tema o el año
gone: Eso ya no figura en el catálogo. ¿Buscamos algo parecido?

# No match. A catalogue that lacks something does not prove that it never existed.
no_match: "No encontré nada{conditions} en el catálogo."
missing: "No encontré «{words}» en el catálogo."
not_described: Que no esté descrito aquí no significa que no exista o no haya ocurrido.
offer_wider:
  friendly: "Sin {dropped} hay {count}{conditions}. ¿<Quieres|Querés|Quiere> echar un vistazo?"
  professional: "Sin {dropped} hay {count}{conditions}. ¿<Deseas|Deseás|Desea> echar un vistazo?"
offer_rest:
  friendly: "Sí hay {count}{conditions}. ¿<Quieres|Querés|Quiere> echar un vistazo?"
  professional: "Sí hay {count}{conditions}. ¿<Deseas|Deseás|Desea> echar un vistazo?"
that_condition: "la condición «{condition}»"
try_other_words:
  friendly: ¿Probamos con otras palabras?
  professional: ¿<Deseas|Deseás|Desea> probar con otras palabras?

# Conditions and fields
not: "excluyendo {condition}"
below: "menos de {value}"
at_most: "hasta {value}"
above: "más de {value}"
at_least: "desde {value}"
between: "de {low} a {high}"
before: "antes de {value}"
after: "después de {value}"
outside: "excepto {condition}"
has: "con {label}"
labelled: "{label}: {value}"
lowest: "menor {label}"
highest: "mayor {label}"
lowest_plural: "menos {label}"
highest_plural: "más {label}"
oldest: fecha más antigua
newest: fecha más reciente
"@price": precio
"@date": fecha
"@size": tamaño
"@unit_price": precio por unidad de medida
"@stock": disponibilidad
"@description": descripción
"true": sí
"false": "no"
in_stock: disponible
availability_in: disponible
availability_low: quedan pocas unidades
availability_out: agotado
availability_on_order: por encargo
not_stated: no figura
lacking: "En el catálogo no figura {what}."
only_described: "En el catálogo no figura {what} como dato aparte. Esto es lo que dice su ficha:"
basket: "Esto es lo que tengo:"
basket_none: No encontré «{words}» en el catálogo.
basket_more: De «{words}» hay {count} opciones, y muestro las primeras.
only_titled: "En el catálogo no figura {what} como dato aparte, pero el nombre da una medida:"
not_in_record: "En su ficha no figura nada sobre «{words}»."
cannot_tell: Eso no figura en su ficha, así que no puedo confirmarlo ni descartarlo.
no_price: precio no indicado
before_tax: "{price} más impuestos"
discounted: "{price} (antes {before})"
no_date: sin fecha
sheet_title: Producto
sheet_title_cars: Vehículo
units: "{count} unidades"
units_one: 1 unidad
compared: "Así quedan frente a frente:"

# Suggestions, which the visitor sends back as they are
suggest_document: "¿De qué trata «{title}»?"
suggest_section: "¿Qué dice «{title}» sobre «{heading}»?"
suggest_survey: ¿Qué hay en el catálogo?
button_catalogue: Buscarlo en el catálogo
button_pages: Buscarlo en la información del sitio
button_person: Hablar con alguien
button_yes: Sí
button_no: "No"
button_unsure: No sé
suggest_more: Ver más
suggest_cheapest: ¿Cuál es el más barato?
suggest_oldest: ¿Cuál es el más antiguo?
suggest_details: Más detalles del primero
suggest_compare: Compara el primero y el segundo
suggest_topic: "¿Qué hay sobre {value}?"
suggest_value: "{value}"

# The terminal
suggestions: "<Puedes|Podés|Puede> seguir con:"
terminal_welcome: Asistente automático. <Escribe tu|Escribí tu|Escriba su> pregunta, o «salir» para terminar.
terminal_exit: salir
