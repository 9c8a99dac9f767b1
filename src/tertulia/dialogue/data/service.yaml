# Patterns for what a shop's assistant does besides searching. They are searched in text with no accents.
switch: |-
  \b(?:actua|actue|habla\w*|respond\w+|comporta\w*|atende\w*|atiende\w*) (?:como|en modo)(?: si fueras)?(?: (?:un|una|el|la))? ([\w ]{3,30})
  |\b(?:(?:hace|haz) de(?: cuenta que (?:sos|eres))?|(?:ponte|ponete|pasa|pasate|cambia|cambiate|entra) (?:en|a|al) modo)(?: (?:un|una|el|la))? ([\w ]{3,30})|^modo (\w+)$
person: |-
  \b(?:hablar|comunicarme|contactar(?:me)?|charlar|platicar|chatear|pas[ae]\w*|comuni[cq]\w*|pon(?:e|ga)?me)(?: \w+)? (?:con|a) (?:alguien|(?:una?|el|la|algun[oa]?|tu) (?:persona|humano|vendedor\w*|asesor\w*|agente|encargad[oa]|dueñ[oa]|gerente|jefe|operador\w*|emplead[oa]|archiver[oa]))
  |\b(?:quiero|necesito|prefiero|hay) (?:un|una|algun|alguna) (?:humano|persona(?= real| de verdad|\W*$)|asesor|vendedor)\b|\bme (?:atienda|llame|contacte|escriba) (?:alguien|una? \w+)|\bde carne y hueso(?!\?)|\b(?:agendar|coordinar|sacar|pedir) (?:una? )?(?:cita|turno|visita|prueba de manejo)\b(?!.*\?)
visit: '\b(?:quiero|quisiera|me gustaria) (?:(?:ir|pasar(?:me)?|acercarme) a (?:ver|probar)l[oa]|(?:ver|probar)l[oa] en persona)\b'
# The same, when said of a vehicle.
see_it: '^(?:(?:y|si|me gusta|me interesa)\W+)?(?:quiero|quisiera|me gustaria|puedo|se puede) (?:ver|probar|manejar|conducir)l[oa]$'
call_me: '\b(?:llam|marqu|marca|contact|escrib|habl)\w*|\b(?:mi|el) (?:numero|cel\w*|tel\w*|whats\w*|wsp|mail|correo)\b|\bsoy \w+|^(?:[a-zñ]+ ){0,3}[+\d][\d ().-]+(?: [a-zñ]+){0,2}$'
how_to_reach: '\b(?:tienen|tenes|tienes|teneis|cual es|pasa\w*|dame|me das|hay) (?:\w+ ){0,2}(?:whats\w*|wsp|wpp|wasap|guasap|telefono|mail|correo|contacto|un numero)\b(?:\W*$| y )'
reserve: |-
  \b(?:reserva|reserve|aparta|aparte|guarda|separa)(?:me)?l[oa]s?\b|\b(?:reserva|reserve|aparta|guarda|separa)me\b|\bme l[oa]s? (?:llevo|quedo|(?:(?:pod|pued)\w+ )?(?:reserv|apart|guard|separ)\w+)
  |\bme (?:reserv|apart|guard|separ)(?:as|an|arias)\b|\b(?:quiero|quisiera|puedo|podes|puedes|pueden) (?:reservar|apartar|guardarme|separarme)\w*|\b(?:l[oa]s? (?:quiero|compro|llevo)|(?:quiero|llevo|dame|me quedo con) (?:ese|esa|uno|una))\W*$|\bl[oa] (?:reserves|apartes|guardes)\b
  |^(?:me )?llevo(?= (?:[1-9]\d?|dos|tres|cuatro|cinco|seis|diez)(?: unidades)?\W*$)
only_asks: '\b(?:cuanto|como|cuando|que necesito)\b(?: \w+){0,3} $'
refuses: '\b(?:no|ni|nunca|cancel\w+|anul\w+)(?: \w+){0,2} $'
notify: '\bavis(?:a|e|en)me\b|\bme (?:(?:pod|pued)\w+ )?avis\w+|\bavisen\b|^avisa\b|\b(?:anota|apunta)me\b'
reservation_status: '\b(?:quedo|esta|queda) (?:ya )?(?:reservad|apartad|guardad|anotad)[oa]|\bya (?:me )?l[oa] (?:reservaste|apartaste|guardaste)'
closes: '\b(?:lo (?:platico|hablo|consulto|pienso|veo|charlo)|(?:te|les) (?:aviso|confirmo)|por ahora no)\b'
remembers: '\b(?:prefiero|preferencias?|para la proxima)\b'
restock: '\bcuando (?:\w+ ){0,2}(?:entra|llega|vuelve|reponen|repones|tendran|van a tener|vas a tener|hay)\w*'
alike: '\b(?:parecid[oa]s?|similar(?:es)?|reemplaz\w+|equivalente|alternativas?|(?:haga|sirva para) lo mismo|en su lugar|que otra cosa)\b'
cheaper: '\b(?:barat|economic)\w+|\bmenos (?:plata|dinero|guita|lana)'
how_to_use: '\b(?:como|cada cuanto|cuanto|cuando|cuantas veces) (?:se )?(?:l[oae]s? ){0,2}(?:us|aplic|pon|ech|tir|prepar|dilu|mezcl)\w+|\bdosis\b|\bmodo de uso|\bpara que (?:sirve|es)\b'
meaning: '\bque (?:quiere decir|significa|seria|es (?:eso|lo) de)\b|\bque es (?=\w+\W*$)|(?P<difference>\bdiferencia\b)'
points: '\b(?:eso|ese|esa)\b'
photo: '\b(?:mand|pas|envi|sub|adjunt|mostr)\w* (?:\w+ )?(?:foto|imagen)\w*|📷|\bmira (?:la foto|como esta)|\bno la ves\b'
contact: '[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}|(?<![$\d.,])(?!\d{1,3}(?:[.,]\d{3})+\b|\d+0000\b|(?:19|20)\d\d\W+(?:19|20)\d\d\b)\+?\d[\d ().-]{6,20}\d'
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
