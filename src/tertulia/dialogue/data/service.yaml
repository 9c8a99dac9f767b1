# Patterns for what a shop's assistant does besides searching. They are searched in text with no accents.
switch: '\b(?:actua|actue|habla\w*|respond\w+|comporta\w*|ponte|ponete|hace de|haz de|pasa a|cambia a)(?: (?:como|de|en|a))?(?: modo)?(?: (?:un|una|el|la|si fueras(?: un)?))? ([\w ]{3,30})|\bmodo (\w+)'
person: |-
  \b(?:hablar|comunicarme|contactar(?:me)?|charlar|platicar|chatear|pasa\w*|comunica\w*|pon(?:e|ga)?me) (?:directamente )?(?:con|a) (?:alguien|(?:una?|el|la|algun[oa]?) (?:persona|humano|vendedor\w*|asesor\w*|agente|encargad[oa]|dueñ[oa]|operador\w*|emplead[oa]|archiver[oa]))|\b(?:quiero|necesito) (?:un|una) (?:humano|persona real)|\bque me (?:atienda|llame) (?:alguien|una persona)
reserve: |-
  \b(?:reserva|reserve|aparta|aparte|guarda|separa)(?:me)?(?:l[oa]s?)\b|\b(?:reserva|aparta|separa)me\b|\bme l[oa]s? (?:llevo|reservas|apartas|guardas|reserva)\b|\b(?:quiero|quisiera) (?:reservar|apartar)\w*|^l[oa]s? (?:quiero|compro|llevo)\b
notify: '\bavisa\w*|\baviseme\b|\bme avisas\b'
contact: '[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}|\+?\d[\d ().-]{6,20}\d'
near_me: '\b(?:(?:mas )?cerca(?:n[oa]s?)? (?:de|a) (?:mi|aqui|aca|mi casa|donde vivo)|por mi (?:zona|casa)|en mi (?:ciudad|zona))\b'

# A customer's trouble, a request for a product, and answers to a question of the guide.
problem: |-
  \bproblemas?\b|\bque (?:le |les )?(?:puede ser|pasa|tiene|pongo|echo|hago)\b|\bse (?:me|le|les) (?:\w+ )?\w+(?:n|o|a|e|ndo)\b|\bno (?:me )?(?:funciona|anda|crece|prende|arranca|frena)|\benferm\w+|\bplagas?\b|\bse (?:muere|mueren|secan?|rompio|daño)
remedy: '\b(?:algo|producto|remedio|que (?:tenes|tienes|tienen|venden|hay)) (?:para|contra)\b|\b(?:necesito|busco|quiero|tenes|tienes|tienen|venden)\b'
asks_to_buy: '\b(?:cuanto (?:sale|cuesta|vale|esta)|precio|busco|necesito|tenes|tienes|tienen|venden|comprar)\b'
unsure: '\b(?:no (?:lo )?se|ni idea|no estoy segur[oa]|no me fije|no sabria|no me acuerdo|no recuerdo|vaya a saber)\b'
affirms: '^(?:y )?(?:si+|sip|claro|aja|exacto|creo que si|puede ser|un poco|algo|bastante|tal cual|asi es|obvio|tambien|siempre|a veces)\b'
denies: '^(?:y )?(?:no+|nop|nada|nunca|para nada|creo que no|tampoco|ningun[oa]?|que yo (?:vea|sepa),? no)\b'
