# Patterns and words are matched against text with no accents.

# What a question asks for. The first that matches wins.
kinds:
  definition: '^(?:y |a )?(?:que (?:es|son|significa|significan|quiere decir|se entiende por)|en que consiste|de que (?:va|trata)|para que sirve|definicion|explica\w*|quien (?:es|fue|era))\b|\bque (?:es|son|significa)$'
  date: '\b(?:cuando|(?:que|cual) (?:ano|año|dia|fecha|mes|siglo|decada|epoca|hora)s?|horarios?)\b'
  amount: '\b(?:cuant[oa]s?|cuan|(?:que|cual es (?:el|la)) (?:edad|porcentaje|cantidad|numero|precio|version|puerto|tamaño|distancia|nota|temperatura|ip|telefono))\b'
  steps: '\b(?:como (?!se llama|se conoce|se denomina|es |era |son |fue |eran |esta )|comandos?\b|codigo\b|pasos\b|pasame\b|instalar\b|ejemplo\b|script\b|receta\b|que hago\b|tutorial\b)|^(?:y )?para \w+[aei]r\w{0,3}\b'
  name: '\b(?:quien(?:es)?|donde|como se llama\w*|nombre|(?:que|cual) (?:empresa|ciudad|pais|pueblo|marca|modelo|autor|equipo|programa|lugar|libreria|plataforma))\b'
  list: '\b(?:cuales|ventajas|desventajas|requisitos|ingredientes|tipos|caracteristicas|diferencias?|beneficios)\b'
  which: '^(?:y )?(?:\w+ )?(?:que \w+ (?:\w+ ){0,3}?(?:tiene|tenia|lleva|llevaba|trae|traia|puso|pusiste|usa|usas|uso|usaste|utiliza|utilizo|eligio|elegiste|compro|instalo|recomienda|recomiendas)|con que \w+)\b'

# A request for a definition, as its group, and the words that only ask for it again. Matched with its accents.
echo: |-
  (.{0,40}?\bqu[eé] (?:es|son|significa)\b.{0,60}?)(?:[?,¿ ]{1,4}(?:[ye] ¿?)?
  (?:(?:para|de) qu[eé] (?:me |te )?(?:sirven?|es|son|se (?:usa|utiliza|trata)n?)|c[oó]mo funcionan?|qu[eé] hacen?|en qu[eé] consisten?|exactamente)){1,3}[?.! ]{0,4}

# What a name with no article is for, which a text tells where it says what that is.
purpose: {asks: '^\W{0,3}(?:y )?para qu[eé] sirve (?!(?:el|la|lo|un|una|es[aeo]|est[aeo])\b)(?=\w+\W{0,3}$)', means: 'qué es '}

# What a sentence must hold to answer each kind.
answers:
  date: '\b(?:1\d{3}|20\d\d|\d{1,2}:\d\d|siglos?|decada|años|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|lunes|martes|miercoles|jueves|viernes|sabados?|domingos?|primavera|verano|otoño|invierno)\b'
  amount: '\d|\b(?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|dieci\w+|veint\w+|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|ciento|\w+cient[oa]s|mil|miles|millon|millones|mitad|medio|media|tercio|docena|gratis|gratuit[oa])\b'
  definition: '\b(?:es|son|fue|era) (?:un|una|el|la|los|las)\b|\b(?:significa|consiste|se define|se trata de|sirve para|permite|se conoce|se llama|se denomina)\b'

asks_price: '\b(?:precios?|cuestan?|costo|coste|costaba|valen?|valia|cobran?|pago|pagaste|(?:sale|salen|salio) )'
has_price: '[$€£¥₡₲%]|\b(?:s/|q|bs|gs|usd|eur)\.? ?\d|\b(?:euros?|dolar(?:es)?|pesos|libras|soles|bolivianos|quetzales|colones|guaranies|lempiras|pesetas|yenes|usd|eur|millones|gratis|gratuit[oa]s?|cargo|cost[eo]s?|cuestan?|precios?|tarifas?)\b'
story: '\b(?:mi|mis|me|yo|tengo|quiero|queremos|voy|vamos|estoy|somos|tenemos|nos|necesito|hago|pongo|puedo|podemos)\b'
leans: '^(?:y|pero|o sea)\b|\b(?:es[aeo]s?|esto|ahi|alli|entonces|les?|algun[oa]|cual(?:es)?(?! (?:es|son)))\b|\b(?:me|te|se|nos) l[oa]s?\b|\blo (?!que|de|mas)\w|\w[aei]r(?:me|se)?l[oae]s?\b'
asks_latest: '\b(?:ahora|ahorita|actual|actuales|actualmente|hoy|ultim[oa]s?|al final|finalmente|acabo|definitiv[oa]|todavia|sigue|vigente|reciente)\b'

# Talk about the asking, which the content is not expected to repeat.
asking: >
  saber sabes sabe sabeis sabrias decir decirme dime decime digame dices explicar explicas explicame explicarme contar
  contarme cuentame contame pasame pasas dame quiero quisiera queria necesito necesitaria gustaria busco buscaba
  buscando pregunta duda consulta favor gracias hola buenas oye che ayuda ayudar ayudarme ayudas informacion idea
  cosa cosas tipo forma manera llama llamaba llaman llamado nombre ejemplo exactamente significa debo deberia debe
  conviene recomiendas recomienda recomendas post posts articulo articulos entrada blog noticia autor verdad bien
  ahora ahorita actualmente hoy todo toda todos todas otro otra otros otras mismo misma mucho mucha muchos muchas poco
  receta trae lleva queda dice pasa paso onda

before_nouns: el la los las un una unos unas al del de en con sin por para a mi mis su sus tu tus algun alguna

# A sentence that opens with one of these leans on the one before it.
leaning: >
  es son fue era tiene este esta estos estas ese esa esos esas esto eso ello su sus ella ellos ellas dicho dicha dichos dichas ambos
  tambien ademas alli ahi entonces asi lo le pero aunque luego despues posteriormente

# The terms of a business, whose answer may share no word with the question: how each is asked, what its section is
# called, what its text looks like, and words that find it on a large site.
matters:
  hours:
    asks: '\bhorarios?\b|\b(?:abren|abris|abierto|cierran|cerrais|atienden|atendeis)\b|\b(?:a|hasta|desde) que hora (?:estan|estais|abre|cierra|trabajan)'
    heading: 'horario|cuando (?:abrimos|atendemos)|^cuando$'
    says: '\b\d{1,2}(?:[:.]\d\d)? ?(?:h|hs|am|a\. m\.)? ?(?:a|-|–|hasta) ?(?:las )?\d{1,2}(?:[:.]\d\d| ?h\b| ?hs\b| ?pm| p\. m)|\b(?:lunes|martes|viernes|sabados?|domingos?)\b.{0,25}\d|\bcerrad[oa]s?\b'
    words: horario abrimos atención lunes
  address:
    asks: |-
      \bdireccion\b(?! (?:ip|de correo|web|mac))|\bubica|\bsucursal|\bcomo lleg[oa]r?$|\btienda fisica|\b(?:tienen|teneis) local
      |\bdonde (?:estan|estais|quedan|se encuentran|los encuentro|os encuentro|(?:esta|queda|es) (?:el|la|su|vuestr[oa]) (?:local|tienda|negocio|oficina))\b
    heading: 'donde|ubicacion|direccion|como llegar|visita|sucursal|locales|encuentra|encontra'
    says: '\b(?:calle|avenida|av|avda|blvd|bulevar|carrera|plaza|paseo|jiron|jr|carretera|esquina)\b.{0,30}\d|\b(?:estamos|quedamos|encontraras|encontras|ubicados) en\b|\bdireccion:'
    words: dirección ubicación calle avenida sucursal
  contact:
    asks: '\b(?:su|vuestro|un|algun|el|tienen|teneis) (?:telefono|whatsapp|correo|mail|email)\b|^(?:telefono|whatsapp)|\bcontact|\bme comunico|\bque numero (?:llamo|marco)'
    heading: 'contact|escribi?e?nos|llama(?:nos|me)'
    says: '\w@\w|\d{2,4}[ -]\d{3,4}[ -]?\d{3,4}|\b\d{4}-\d{4}\b|\b\d{9,10}\b|whatsapp'
    words: contacto teléfono whatsapp
  shipping:
    asks: '\b(?:envios?|envian|enviais|mandan|mandais|despach\w+|delivery|a domicilio|entregan|repart(?:o|en|is)|portes|flete|me llega(?:ria)?|llegan (?:a|hasta))\b'
    heading: 'envio|despacho|entrega|reparto|delivery'
    says: '\b(?:envi(?:os?|amos)|mandamos|despach\w+|delivery|a domicilio|entrega\w*|repart\w+|portes|flete|dias habiles|laborables)\b'
    words: envío despacho entrega reparto
  payment:
    asks: '\b(?:(?:formas?|medios?|metodos?) de pago|(?:como|con que) (?:se |puedo |les |os )*(?:puede )?pag\w+|(?:puedo|puede|podria) pagar)\b'
    heading: '\bpag(?:o|ar|a)\b|\bpagos\b'
    says: '\b(?:efectivo|tarjetas?|transferencia|debito|contado|cuotas)\b'
    words: pago efectivo tarjeta transferencia
  returns:
    asks: '\b(?:devol\w+|devuelv\w+|reembols\w+|me arrepien\w+|(?:hacen|haceis) cambios|(?:l[oa]s? puedo cambiar|puedo cambiarl[oa]s?))\b|\b(?:llego|vino|llegaron|vinieron) (?:\w+ ){0,3}(?:rot|rajad|fallad|dañad|vencid)[oa]s?\b'
    heading: 'devol|\bcambios\b|reembolso|retracto|desistimiento'
    says: '\b(?:devol\w+|reembols\w+|reintegr\w+|cambi(?:os?|ar\w*|amos)|desistir|regresarl[oa]|repon\w+)\b'
    words: devolución cambio reembolso
