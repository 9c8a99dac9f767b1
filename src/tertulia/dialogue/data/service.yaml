# Patterns for what a shop's assistant does besides searching. They are searched in text with no accents.
switch: |-
  \b(?:actua|actue|habla\w*|respond\w+|comporta\w*|atende\w*|atiende\w*) (?:como|en modo)(?: si fueras)?(?: (?:un|una|el|la))? ([\w ]{3,30})
  |\b(?:(?:hace|haz) de(?: cuenta que (?:sos|eres))?|(?:ponte|ponete|pasa|pasate|cambia|cambiate|entra) (?:en|a|al) modo)(?: (?:un|una|el|la))? ([\w ]{3,30})|^modo (\w+)$
person: |-
  \b(?:hablar|comunicarme|contactar(?:me)?|charlar|platicar|chatear|pas[ae]\w*|comuni[cq]\w*|pon(?:e|ga)?me)(?: \w+)? (?:con|a) (?:alguien|(?:una?|el|la|algun[oa]?|tu) (?:persona|humano|vendedor\w*|asesor\w*|agente|encargad[oa]|dueñ[oa]|gerente|jefe|operador\w*|emplead[oa]|archiver[oa]))
  |\b(?:quiero|necesito|prefiero|hay) (?:un|una|algun|alguna) (?:humano|persona(?= real| de verdad|\W*$)|asesor|vendedor)\b|\bme (?:atienda|llame|contacte|escriba) (?:alguien|una? \w+)|\bde carne y hueso(?!\?)
  |\bque me (?:llamen?|contacten?|marquen?|escriban)\b|\bme (?:pueden|podrian|podran) (?:llamar|contactar|marcar)\b|\b(?:pueden|podrian) (?:llamar|contactar|marcar)me\b|^(?:llam|contact|marqu)enme\b|^(?:llama|marca)me(?: al? [+\d ().-]+)?\W*$
# The same, at a shop's counter. In a blog these are topics.
person_tersely: |-
  ^(?:con )?(?:una? )?(?:humano|persona real|asesor|operador|agente)(?: humano)?[.! ]*$|^hablar con el equipo
appointment: '\b(?:agendar|agendame|coordinar|sacar|pedir|reservar|reservame|(?:quiero|quisiera)(?: hacer)?(?= (?:una? |la )?prueba)) (?:una? |la )?(?:cita|turno|visita|prueba de manejo)\b(?!.*\?)'
visit: '\b(?:quiero|quisiera|me gustaria) (?:(?:ir|pasar(?:me)?|acercarme) a (?:ver|probar)l[oa]|(?:ver|probar)l[oa] en persona)\b'
# The same, when said of a vehicle.
see_it: '^(?:(?:y|si|me gusta|me interesa)\W+)?(?:quiero|quisiera|me gustaria|puedo|se puede) (?:ver|probar|manejar|conducir)l[oa]$'
call_me: '\b(?:llam|marqu|marca|contact|escrib|habl)\w*|\b(?:mi|el) (?:numero|cel\w*|tel\w*|whats\w*|wsp|mail|correo)\b|\bsoy \w+|^(?:[a-zñ]+ ){0,3}[+\d][\d ().-]+(?: [a-zñ]+){0,2}$'
how_to_reach: '\b(?:tienen|tenes|tienes|teneis|cual es|pasa\w*|dame|me das|hay) (?:\w+ ){0,2}(?:whats\w*|wsp|wpp|wasap|guasap|telefono|mail|correo|contacto|un numero)\b(?:\W*$| y )'
reserve: |-
  \b(?:reserva|reserve|aparta|aparte|guarda|separa)(?:me|n|nme)?l[oa]s?\b|\b(?:reserv|apart|guard|separ)(?:a|e|en)me\b|\bme l[oa]s? (?:llevo|quedo|(?:(?:pod|pued)\w+ )?(?:reserv|apart|guard|separ)\w+)
  |\bme (?:reserv|apart|guard|separ)(?:as|an|arias)\b|\b(?:quiero|quisiera|queria|necesito|me gustaria|puedo|podes|puedes|pueden?|podrias?) (?:reservar|apartar|guardarme|separarme|hacer (?:una|la) reserva(?: de\b)?)\w*|(?:^|(?<=, )|(?<=\bsi )|(?<=dale )|(?<=mejor )|(?<=listo )|(?<=\bno )|(?<=vez )|(?<=capaz ))l[oa]s? compro\W*$|\b(?:l[oa]s? (?:quiero(?: comprar| llevar)?|llevo)|quiero (?:comprar|llevar(?:me)?)l[oa]s?|(?:quiero|llevo|dame|me quedo con) (?:ese|esa|uno|una))\W*$|\bl[oa] (?:reserves|apartes|guardes)\b
  |^(?:me )?llevo(?= (?:[1-9]\d?|dos|tres|cuatro|cinco|seis|diez)(?: unidades)?\W*$)|^(?:(?:si|dale),? )?(?:reservar?|apartar)(?:l[oa]s?)?(?=\W*$| (?:el|la|los|las|un[oa]?|dos|tres|\d+)\b)|\bme (?:pod|pued)\w+ (?:reserv|apart|guard|separ)ar\b
# What comes before a request and makes it something less.
only_asks: '\b(?:cuanto|como|cuando|donde|que necesito|que pasa)\b(?: \w+){0,3} $|\bcuanto (?:\w+ ){0,3}$'
refuses: '\b(?:no|ni|nunca|cancel\w+|anul\w+)(?: \w+){0,2} $'
hedges: |-
  \b(?:capaz|quizas?|tal vez|a lo mejor|puede que|de pronto|creo que|no se|despues|luego|otro (?:lado|dia|sitio|lugar)|otra (?:tienda|parte))\b|\w(?<!\bsi)(?<!dale)(?<!\bque) si $
  |\bsi (?:me|te|le|lo|la|es|esta|hay|tiene\w*|baja\w*|sirve|llega|consigo|cobro|no) (?!l[oa]s? $|$)
unwilling: '\bno (?:quiero|necesito|hace falta|me|prefiero)\b(?! \w+(?: \w+){0,4}[,.;])(?: (?:que|me))* ?(?:habl|comunic|contact|pas|llam|atiend|un )'
just_one: '\bun[oa]\W*$'
bare_place: '\W*([1-9])\W*$'
# What follows a request and makes it something less.
on_condition: '\b(?:si|siempre que|solo si) (?!(?:se )?p[uo]e?d|no es molestia|es posible|queres|quieres)\w|^\W*no\W*$'
swaps: '\bcambi(?:a|e|ar)(?:me)?(?:l[oa]s?| la reserva) (?:por|a)\b(?! \d+\W*$)'
# Every record of a list of two, three or four, with a group for each size.
whole_list: '[ ,]*+(?:(amb[oa]s|l[oa]s (?:dos|2))|(l[oa]s (?:tres|3))|(l[oa]s (?:cuatro|4)))(?: (?:productos|cosas))?[ ,.!?]*+'
and_also: '(?:,| y)(?: tambien)? (?=(?:el|la|los|las|un[oa]?|\d{1,3}|dos|tres|cuatro|cinco|seis) )'
of_price: '\b(?:baj[ae]n?|precio|ofertas?|descuentos?|promo\w*|rebaj\w+)\b'
when_called: '\b(?:cuando|a que hora|en cuanto|cuanto tardan en)(?: tiempo)? (?:me (?:van a )?(?:llam|contact|escrib|respond|confirm)\w+|(?:llamar|contactar|responder|confirmar)(?:me)?\b)'
supposes: '^si (?:me )?l[oa]s? \w+.*\?'
may_one: '\bse (?:puede|pueden|podra) (?:reservar|apartar)\W*$|\b(?:hacen|toman|aceptan) (?:reservas|apartados)\W*$'
notify: '\bavis(?:a|e|en|ar)me\b|\bme (?:(?:pod|pued)\w+ )?avis\w+|\bavisen\b|^avisa\b|\b(?:anota|apunta)me\b|\blista de espera\b'
when_back: '\b(?:cuando|si|apenas|en cuanto|ni bien) (?:\w+ ){0,2}?(?:entr|lleg|vuelv|repon|ingres|hay|teng|tien|est)\w*(?: (?:stock|de nuevo|disponible|mas|a (?:entrar|haber|tener)))?|\blista de espera\b'
reservation_status: |-
  \b(?:quedo|esta|queda) (?:ya )?(?:reservad|apartad|guardad|anotad)[oa]|\bya (?:me )?l[oa] (?:reservaste|apartaste|guardaste)|\b(?:que|cuant[oa]s) (?:tengo (?:reservad|apartad)\w+|(?:te |me )?(?:reserve|aparte|reservaste|apartaste)\b)
  |^(?:y |ver |cuales son |como (?:va|esta) |que paso con |estado de )?mis? (?:reservas?|apartados?)\W*$

# Quantities, in text whose numbers are in digits. The group `count` holds the figure.
count_idioms: {un par: "2", media docena: "6", una docena: "12", uno solo: "1", una sola: "1", una unidad: "1"}
count_first: '^\W*(?:(?:solo|mejor|unos|unas|otr[oa]s) )?(?:x ?)?(?P<count>\d{1,4}|un[oa](?=\W*$| mas\b)|otr[oa](?=\W*$| mas\b))\b(?![.,]\d)(?: unidades)?(?P<more> mas\b)?(?: del?\b)?'
count_last: '(?:\bx ?(?=\d{1,3}\W*$)|\b(?=\d{1,4} unidades\b))(?<!\dx)(?<!\d x )(?P<count>\d{1,4})(?: unidades)?(?: del?\b)?'
count_of: |-
  (?:^|\b(?:comprar|quiero|queria|quisiera|necesito|ocupo|preciso|busco|dame|deme|ponme|llevar|llevo|pedir|salen?|cuestan?|valen?|por|tenes|tienes|tienen|precio de) )
  (?P<count>\d{1,3}) (?:(?:unidades|bolsas|botellas|cajas|paquetes|frascos|latas) )?(?:del? )?(?:l[oa]s? )?(?P<word>[a-zñ]{3,})
count_alone: |-
  ^(?P<lead>(?:[a-zñ]+\W{1,3}){0,5}?)(?P<count>\d{1,4}|un[oa])(?: unidad(?:es)?)?(?P<more> mas)?
  (?:\W{1,3}(?P<tail>nomas|no mas|mejor|entonces|en total|(?:en vez de|en lugar de|y no|no) \d+))?\W*$
# The words that may stand before a quantity on its own: those that ask for it, those that add it, and the rest.
count_asks: '\b(?:quiero|necesito|dame|deme|ponme|poneme|pone|pon|llevo|sean?|son|eran|serian|mejor|solo|solamente|perdon|realidad|equivoque|digo|cambia\w*|deja\w*|hace\w*|haz\w*|subi\w*|sube\w*|baja\w*|agrega\w*|suma\w*|añade\w*)\b'
count_adds: '\b(?:agrega|suma|añade)\w*|\botr[oa]s\b'
count_links: '\b(?:que|en|a|me|pero|no|otr[oa]s|la cantidad|la reserva)\b'

# Taking a request back. In much of America "cancelar" is also to pay.
cancel: |-
  \b(?:cancel|anul|borr|elimin|quit|sac|retir(?=a )|olvid|desha|liber)\w* (?:de )?(?:(?:l[oa]s?|el|mis?|es[ae]|tod[oa]s l[oa]s) )?(?P<named>reserva(?:cion)?|apartado|aviso|lista de espera)(?:s|es)?\b
  |\b(?:da\w* de baja|ya no (?:quiero|necesito)|no quiero(?: mas)?) (?:la|el|mis?) (?P<unwanted>reserva|apartado|aviso)|\b(?:cancel|anul)(?:a|ar|e|en|o|ame)?(?:l[oa]s?|mel[oa]s?)?\b
pays: '\b(?:tarjeta|efectivo|transferencia|cuotas?|debito|credito|contra ?entrega|nequi|yape|dolares|al (?:recibir|retirar|recoger))\b'
regrets: '\bme arrepenti\b|\bcambie de (?:idea|opinion)\b|\b(?:ya|al final|mejor) no (?:me )?l[oa]s? (?:voy a )?(?:quier|necesit|llev|compr|reserv|apart|guard)\w+|\bno l[oa]s? (?:quiero|necesito) mas\b'
unwants: '\b(?:ya no|no) (?:quiero|necesito|voy a llevar) (?=(?:el|la|los|las) )'
no_call: '\bno (?:hace falta que |quiero que |necesito que )?me (?:(?P<notice>avis)|llam|contact|escrib)e[sn]\b|\bya no (?:quiero|necesito) hablar\b'
wonders: '\b(?:como|puedo|puede|podria|podre|si|cuando|hasta)\b(?!,) (?:\w+ ){0,3}$'
everything: '\b(?:tod[oa]s?|amb[oa]s|l[oa]s (?:dos|tres)|reservas)\b'
cancel_padding: '\b(?:por favor|gracias|mejor|nomas|entonces|pedido|hice|pedi|recien|quiero|necesito|arrepenti|final|perdon)\b|\b(?:porque|ya que|que ya|ya)\b.*'
keeps: '\bno (?:\w+ ){0,2}$'
the_first: '^\W*(?:(?:el|la|lo) )?(?:primer[oa]?|1)\W*$'
the_last: '^\W*(?:(?:el|la|lo) )?ultim[oa]\W*$'
the_second: '^\W*(?:(?:el|la|lo) )?(?:segund[oa]|2)\W*$'
negates: '\b(?:no|ni|ningun[oa]?|menos|salvo|excepto)\b'

# What is said around a contact.
own_name: '\b(?:soy|me llamo|mi nombre es|a nombre de) [a-zñ]+(?: [a-zñ]{3,})?'
introduces: '\b(?:(?:mi|el|al?) )?(?:numero|cel\w*|tel\w*|whats\w*|wsp|e?mail|correo)(?: es)?\b|\b(?:al?|es|este es)\s*$'
corrects: '\b(?:perdon\w*|disculp\w+|equivoque|mal|error|correg\w+|corrij\w+|corrige|correcto|cambi\w+|mejor|en realidad|digo|otro|este|anota\w*)\b|^\W*(?:no\W+)?(?:es|era)\b|^\W*no\b'
not_a_contact: '\b(?:dni|cuit|cuil|rut|rfc|cedula|documento|cbu|pedido|orden|factura|codigo|tarjeta|no(?: es| era)?(?: el)?)(?: es| numero| nro)?[ :#]*$'
half_a_contact: '^(?:es )?(?:\+?\d[\d -]{3,7}\d|\S+@\S*)$'
withholds: '\b(?:no|sin) (?:\w+ ){0,4}(?:telefono|numero|datos|correo|mail|celular|contacto)\b|^prefiero (?:que )?no\b'
closes: '\b(?:lo (?:platico|hablo|consulto|pienso|veo|charlo)|(?:te|les) (?:aviso|confirmo)|por ahora no)\b'
remembers: '\b(?:prefiero|preferencias?|para la proxima)\b'
restock: '\bcuando (?:\w+ ){0,2}(?:entra|llega|vuelve|reponen|repones|tendran|van a tener|vas a tener|hay)\w*'
alike: '\b(?:parecid[oa]s?|similar(?:es)?|reemplaz\w+|equivalente|alternativas?|(?:haga|sirva para) lo mismo|en su lugar|que otra cosa)\b'
cheaper: '\b(?:barat|economic)\w+|\bmenos (?:plata|dinero|guita|lana)'
how_to_use: '\b(?:como|cada cuanto|cuanto|cuando|cuantas veces) (?:se )?(?:l[oae]s? ){0,2}(?:us|aplic|pon|ech|tir|prepar|dilu|mezcl)\w+|\bdosis\b|\bmodo de uso|\bpara que (?:sirve|es)\b'
meaning: '\bque (?:quiere decir|significa|seria|es (?:eso|lo) de)\b|\bque es (?=\w+\W*$)|(?P<difference>\bdiferencia\b)'
points: '\b(?:eso|ese|esa)\b'
photo: '\b(?:mand|pas|envi|sub|adjunt|mostr)\w* (?:\w+ )?(?:foto|imagen)\w*|📷|\bmira (?:la foto|como esta)|\bno la ves\b'
contact: '[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}|(?<![$\d.,])(?!(?<!\+)[2-9] \d{10}\b|\d{1,3}(?:[.,]\d{3})+\b|\d+0000\b|(?:19|20)\d\d\W+(?:19|20)\d\d\b)\+?\d[\d ().-]{6,20}\d'
a_place: '(?:y )?(?:del? )?(?:el |la )?(?:primer|segund|tercer|cuart|quint|ultim)[oa]'
wants_a_list: '\b(?:tienen?|tienes|tenes|hay|busco|quiero|ver|muestra\w*|enseña\w*|mostra\w*|ahora)\b'
near_me: |-
  \b(?:(?:mas )?cerca(?:n[oa]s?)? (?:de|a) (?:mi casa|mi|aqui|aca|donde (?:vivo|estoy))|cercan[oa]s?(?!\W*\w)|cerca(?!\W*\w)|cerquita(?: de (?:mi casa|mi|aqui))?|por (?:mis? (?:zona|casa|rumbos?)|donde vivo|aqui cerca)|en mi (?:ciudad|zona))\b(?! (?:trabajo|oficina))

# A customer's trouble: said outright, or told as what is happening to something of theirs.
problem: |-
  \bproblemas?\b|\bque (?:le |les )?(?:puede ser|pasa|pongo|echo|hago)\b|(?<!cuanto )(?<!como )(?<!cuando )\bse (?:me|le|les) (?!ocurr|va de|pasa de)\w+|\bno (?:me )?(?:funciona|anda|crece|prende|arranca|frena|florece|brota)|\benferm\w+|\bplagas?\b(?! y hongos)|\bse (?:muere|mueren|murio|secan?|seco|rompio|daño)\b
story: |-
  \bmis? (?!hij|espos|novi|mama|papa|presupuesto|pedido|compra|tope|idea|nombre|numero)\w+ (?:\w+ ){0,2}(?:estan?|tienen?|anda|viene|quedo|se \w+|no \w+|hace|parece)\b|\bme (?:esta|estan) \w+ndo|\b(?:me|le|les) (?:salen|salieron|salio|aparec\w+|agarro|entro|crecieron)\b
  |\btengo (?:un|una|unos|unas|el|la|los|las) (?!presupuesto|pregunta|duda|consulta)\w+ (?:\w+ ){0,4}(?:que (?:se|no|esta|tiene)|llen[oa]s?|con (?:las?|los|unas|unos))\b|\bme (?:mande una|pase (?:de|con) (?:el|la|agua|\w+o)\b)|\btienen? (?:unos |unas |como )?(?:bich|manch|hong)\w+|\bllen[oa]s? de\b
observes: '^(?:\w+,? )?(?:tengo|veo|vi|encontre|hay|tiene|aparecieron|salieron) \w+ \w+'
asks_to_buy: '\b(?:cuanto (?:sale|cuesta|vale|esta|duele)n?|precio|busco|buscaba|necesito|quiero (?!saber)|tenes|tienes|tendras|venden|vendes|hay algo|algo (?:para|contra)|comprar|reserv\w+)|^(?:y )?tienen\b'
remedy: '\b(?:algo|producto|remedio|veneno|que (?:me \w+|tenes|tienes|tienen|venden|hay|uso|sirve))(?: \w+){0,2} (?:para|contra)\b'

# Answers to a question of the guide, and what is asked of its conclusion.
unsure: '\b(?:no (?:lo )?se(?! (?!que|si|bien|decir|como|cual|la verdad)\w)|ni idea|no estoy segur[oa]|no me (?:fije|di cuenta)|no sabria|no me acuerdo|no recuerdo|vaya a saber|no mire)\b'
affirms: '^\W*(?:y |si )?(?:(?:si+)+|sip|see+|claro|aja|exacto|eso|creo que si|me parece que si|puede ser|un po\w+o|algo|bastante|tal cual|asi es|obvio|tambien|siempre|a veces)\b'
denies: '^\W*(?:y )?(?:no+|nop|nah?|nel|nada|nunca|para nada|creo que no|me parece que no|tampoco|ningun[oa]?|que yo (?:vea|sepa),? no)\b'
denies_another: '^\W*(?:no|nunca) (?:le |la |lo )?(?:puse|eche|hice|di|compre|entiendo|tengo idea)\b'
prefers: '\b(?:prefiero|mejor|que sea|algo (?:mas )?\w+)\b'
what_to_do: '\bque (?:le |les |me )?(?:pongo|echo|tiro|doy|hago|aplico|compro|uso|recomend\w+|recomiend\w+|puedo (?:poner|echar|tirar|dar|hacer)\w*)\b|(?<!sirve )(?<!sirven )\b(?:para|contra) eso\b|\bque producto\b|\balgo para \w+rl[oa]s?\b|\bmostra\w* lo que (?:haya|tengas)|\bcomo (?:l[oa]s? |se )?(?:soluciono|arreglo|curo|salvo|saco|combato|elimino|cura|arregla|soluciona)\b'
a_part: '(?:y )?(?:l[oa]s?|el) (?:de|otr[oa]s?|demas|resto)\b'
may_i: '^\W*(?:y )?(?:se )?(?:puede|pueden|puedo) \w+r\b'
prevention: '\b(?:preven\w+|previen\w+|evit\w+)|\bno (?:me |le )?(?:vuelva|pase|vuelvan|aparezcan?)\b'
outlook: '\b(?:se (?:salva|recupera|cura|va a \w+|puede (?:salvar|recuperar|curar))|tiene (?:arreglo|solucion|cura)|es grave|cuanto tarda|la (?:pierdo|perdi))\w*'
