# How a question is compared with those that the owner has answered. Written without accents.

title: Preguntas frecuentes

# Words that change nothing in what is asked.
courtesies: '\b(?:hola|buen(?:[oa]s)? (?:dias?|tardes|noches)|que tal|(?:muchas |mil )?gracias|por favor|disculp[ae]n?|perdon)\b'
filler: >
  saber sabes sabe decir decirme dime decime digame quiero quisiera queria gustaria necesito necesitaria busco buscaba
  pregunta preguntar duda consulta consultar buenas oye che informacion posible posibilidad chance
  forma manera opcion servicio lugar sitio local tienda negocio blog pagina dia existe cuentan contais disponible
  disponen haceis podeis hare realizan realizas tendran tendras actualmente ahora todavia casualidad acaso

# Verbs that a question may have or lack. Two questions with verbs of different lines are not the same, and one
# with none asks what is on offer.
verbs:
  allowing: aceptar pagar pago abonar admitir recibir tomar permitir dejan dejar entrar llevar ir venir
  offering: vender venta ofrecer dar das dais dictar brindar impartir organizar manejar trabajar comprar conseguir

# What a question asks for. The first that matches wins.
kinds:
  price: '\b(?:precios?|cuestan?|costo|coste|tarifas?|cuanto (?:\w+ )?(?:salen?|valen?|cobra\w*))\b'
  meaning: '\bque (?:es|son|significa)\b'
  cause: '\bpor que\b'
  time: '\b(?:cuando|que (?:hora|dias?|fecha)|horarios?)\b'
  amount: '\bcuant[oa]s?\b'
  place: '\ba?donde\b'
  person: '\bquien(?:es)?\b'
  way: '\bcomo\b'
# Those that a yes-or-no question's answer usually covers: "¿dónde estaciono?" and "¿hay estacionamiento?".
mild_kinds: place way
price_words: precio cuesta costo coste tarifa sale vale cobra

# Stop words that turn a question round.
turning: sin contra
# A question that has one of these, a letter, a name, a figure or a day is only the same as another that has it too.
particular: mayor menor grande chico pequeño nuevo usado antes despues
days: lunes martes miercoles jueves viernes sabado domingo
# What can follow the letter of "factura a", and never the preposition.
after_a_letter: a b c con de del en es o para por y

# Synonyms for what visitors ask of any business, besides the general ones.
same:
  - estacionamiento estacionar aparcamiento aparcar aparco parking parqueadero parquear cochera garaje
  - curso taller clase capacitacion
  - newsletter boletin
  - mayor mayorista mayoreo
  - menor minorista menudeo
  - mascota animal
  - criptomoneda cripto crypto
  - particular privado individual
  - feriado festivo
  - extranjero exterior internacional
  - empleo vacante
