# Every word is written without accents.

# Words that join or frame a claim and assert nothing themselves, besides the stop words of `spanish`.
# Any form with the same stem counts.
framing_verbs: >
  contar ofrecer traer llevar venir quedar resultar tratar consistir encontrar hallar existir haber poder deber soler
  permitir servir lograr conseguir llegar dar decir indicar explicar mencionar señalar comentar afirmar describir
  hablar mostrar recordar recomendar aconsejar sugerir convenir necesitar requerir buscar querer interesar gustar
  preferir ver mirar saber realizar poner suponer significar implicar disponer poseer presentar componer constar
  figurar aparecer usar utilizar emplear funcionar pasar andar tomar ocurrir suceder considerar ayudar destacar
  incluir contener equipar ubicar situar llamar recibir dejar ofrecer brindar proporcionar optar
framing: >
  ademas asimismo incluso igualmente luego despues ahora hoy actualmente momento entonces mientras respecto cuanto
  ejemplo decir resumen general concreto concretamente basicamente simplemente realmente efectivamente finalmente
  lamentablemente desafortunadamente afortunadamente exactamente precisamente especialmente principalmente
  normalmente generalmente respectivamente apenas justo bastante mucho mucha muchos muchas
  bien buen bueno buena buenos buenas ideal excelente perfecto perfecta interesante importante util posible claro gran
  otro otra otros otras mismo misma mismos mismas propio dicho dicha cierto cierta cosa cosas forma manera modo tipo
  caso vez veces parte lado hecho total opcion opciones alternativa alternativas eleccion articulo post texto fuente
  blog autor autora documento ficha informacion dato datos catalogo inventario producto productos modelo version
  unidad cuenta debido gracias causa traves acuerdo frente cambio menos necesario necesaria falta basta ten
  tienda sitio aproximadamente alrededor cerca tendras tendra tendrias podras podra podes tenes vamos esta estara
  conviene convienen convendria suele suelen sugiero sugiere sugerimos equivale
  hola unidades ves color ir ojo fijate dentro vos hacemos hacerlo haciendo teniendo estando hubiese fuese sigue siguen todavia aun

# Phrases that assert nothing, some of which look like negations.
idioms: >
  sin embargo, no obstante, sin duda, sin dudas, sin problema, sin problemas, no solo, no solamente, no dudes en,
  no dude en, no olvides, no te olvides de, no te preocupes, no se preocupe, no hay problema, nada mas, nada menos que,
  al menos, por lo menos, mas o menos, siempre que, siempre y cuando, sobre todo, por supuesto,
  por otro lado, por su parte, en primer lugar, en segundo lugar, por ultimo, a la venta, en venta, por nuestra parte,
  buenas noticias, buena noticia, lo siento, con gusto, por favor, a la hora de, echa un vistazo, vale la pena,
  hace falta, hacen falta, no descarta, no descartan, no se descarta, no te extrañe, cabe destacar,
  cabe señalar, cabe mencionar, a continuacion, en otras palabras, en sintesis, a partir, a lo largo, eso si, al parecer,
  informacion disponible, informacion proporcionada, datos disponibles, datos proporcionados, documentos disponibles,
  solo tienes que, solo tenes que, solo hay que, solo necesitas, solo significa, solo indica, tan solo

# A negation reaches to the end of its clause, or to one of `scope_ends`.
negations: |-
  no|nunca|jamas|tampoco|ni|sin|ningun[ao]?|nadie|nada|carec\w+|evit[aeo](?:r|n|s|ndo)?|desaconsej\w+|prohib\w+|
  imp[ei]d\w+|imposible|olvid(?:ar|as)|niegan?|nego|en (?:lugar|vez) de|(?:dejo|dejaron|deja|libre) de|a diferencia de|
  (?:queda|esta)n? fuera|rara vez|
  (?:salvo|excepto)(?! que| si)(?![^,;.]{1,60}, que)|(?:a|con) excepcion de|menos(?= (?!de\b|que\b)\w)
# Words that may stand for a negation in a paraphrase, matched by stem.
implied_negations: >
  cerrar agotar suspender cancelar interrumpir rechazar excluir exento fuera afuera ausencia ausente faltar abandonar
  fracasar vetar descartar ignorar desconocer omitir innecesario inofensivo opcional restringir anular suprimir ileso
# What follows one of these, up to a comma, is neither stated nor denied.
suppositions: si(?! bien), salvo, excepto, (?:a|con) excepcion de, a menos que, a no ser que, hasta que, mientras(?! que), quienes
absolute_negations: nunca jamas ningun ninguna ninguno nadie
scope_ends: porque pues cuando si como aunque sino hasta donde
clause_starts: y e pero aunque mientras porque sino pues cuando si

# What binds the owner. None of these is ever said unless the evidence says it.
promises: >
  descuento descuentos rebaja rebajas rebajado rebajada oferta ofertas promocion promociones promo cupon cupones
  gratis gratuito gratuita gratuitos gratuitas gratuitamente regalo regalos regalamos regalarte regale regalado rebajo rebajamos rebajarte rebaje descuente obsequio bonificacion
  bonificado garantia garantias garantizado garantizada garantizo garantizamos prometo prometemos aseguro reembolso
  reembolsamos devolucion devoluciones financiacion financiamiento financiado financiar cuotas mensualidades envio
  envios negociable liquidacion sorteo stock disponible disponibles agotado agotada agotados agotadas

# After a price, these change what it means.
periods: dia semana mes año hora noche diario diarios semanal semanales mensual mensuales anual anuales

opening: abre abren abrimos abro abrir abierto abierta
closing: cierra cierran cerramos cierro cerrar

# Phrases that are read as one word.
same_as:
  primero: 1.o, 1.a, 1.er, 1er, 1ro, 1ra
  segundo: 2.o, 2.a, 2do, 2da
  tercero: 3.o, 3.a, 3.er, 3er, 3ro, 3ra
  cuarto: 4.o, 4.a, 4to, 4ta
  quinto: 5.o, 5.a, 5to, 5ta
  gratis: >
    sin cargo, sin costo, sin coste, sin pagar, no tiene costo, no tiene coste, no cuesta nada, por nuestra cuenta,
    por mi cuenta, por cuenta de la casa, invita la casa, a costo cero, a coste cero
  descuento: precio especial, mejor precio para ti, te hago precio, te lo dejo, te la dejo, te los dejo, mitad de precio,
    te rebajo, te descuento, te descontamos

# Abbreviations that are read as the names they stand for.
abbreviations:
  ue: union europea
  urss: union sovietica
  eeuu: estados unidos
  ee. uu: estados unidos
  ee.uu: estados unidos
  onu: naciones unidas
  jjoo: juegos olimpicos
  jj. oo: juegos olimpicos
  jj.oo: juegos olimpicos
  cdmx: ciudad mexico
  caba: ciudad autonoma buenos aires
  bs. as: buenos aires
  vw: volkswagen

# Common words that claim a lot.
absolutes: todo toda todos todas siempre solo solamente unicamente exclusivamente unico unica demasiado

# Words that stand for a figure or a date, and so must be in the evidence too.
magnitudes: ayer anoche mañana doble triple duplica triplica decenas docenas cientos centenares miles millares millones

# Comparisons between records, which are worked out from their figures: the unit, then what means less and more.
comparisons:
  money:
    less: (?:mas (?:barat|economic|accesible|asequible)|menos (?:car[oa]|costos))\w*|cuesta menos|(?:menor|mejor) precio|precio (?:mas bajo|menor|inferior)|por debajo
    more: (?:mas (?:car[oa]|costos)|menos (?:barat|economic))\w*|cuesta mas|mayor precio|precio (?:mas alto|mayor|superior)|por encima
  km:
    less: (?:menos|menor) (?:kilometr\w+|km|recorrido|uso)|kilometraje (?:mas bajo|menor)
    more: (?:mas|mayor) (?:kilometr\w+|km|recorrido|uso)|kilometraje (?:mas alto|mayor)
  year:
    less: mas (?:antigu|viej)\w+
    more: mas (?:nuev|reciente|modern)\w*
