# Every word is written without accents.

# Words that join or frame a claim and assert nothing themselves, besides the stop words of `spanish`.
# Any form with the same stem counts.
framing_verbs: >
  contar ofrecer traer llevar venir quedar resultar tratar consistir encontrar hallar existir haber poder deber soler
  permitir servir lograr conseguir llegar dar decir indicar explicar mencionar señalar comentar afirmar describir
  hablar mostrar recordar recomendar aconsejar sugerir convenir necesitar requerir buscar querer interesar gustar
  preferir ver mirar saber realizar poner suponer significar implicar disponer poseer presentar componer constar
  figurar aparecer usar utilizar emplear funcionar pasar andar tomar ocurrir suceder considerar ayudar destacar
  incluir contener equipar ubicar situar llamar recibir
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
  ir ojo fijate dentro vos hacemos hacerlo haciendo teniendo estando hubiese fuese sigue siguen todavia aun primero

# Phrases that assert nothing, some of which look like negations.
idioms: >
  sin embargo, no obstante, sin duda, sin dudas, sin problema, sin problemas, no solo, no solamente, no dudes en,
  no dude en, no olvides, no te olvides de, no te preocupes, no se preocupe, no hay problema, nada mas, nada menos que,
  al menos, por lo menos, mas o menos, a menos que, siempre que, siempre y cuando, sobre todo, por supuesto,
  por otro lado, por su parte, en primer lugar, en segundo lugar, por ultimo, a la venta, en venta, por nuestra parte,
  buenas noticias, buena noticia, lo siento, con gusto, por favor, a la hora de, echa un vistazo, vale la pena,
  solo tienes que, solo tenes que, solo hay que, solo necesitas, tan solo

# A negation reaches to the end of its clause, or to one of `scope_ends`.
negations: >
  no, nunca, jamas, tampoco, ni, sin, ningun, ninguna, ninguno, nadie, nada, carece, carecen, carecia, evita, evitar,
  evite, eviten, evitando, evitan, evitas, desaconseja, desaconsejan, prohibido, prohibida, prohibidos, prohibidas,
  prohibe, prohiben, impide, impiden, imposible, excepto, salvo, en lugar de, en vez de, dejo de, dejaron de,
  deja de, libre de, olvidar, olvidas, niega, niegan, nego, a diferencia de
absolute_negations: nunca jamas ningun ninguna ninguno nadie
scope_ends: porque pues cuando si como aunque sino hasta donde
clause_starts: y e pero aunque mientras porque sino pues cuando si

# What binds the owner. None of these is ever said unless the evidence says it.
promises: >
  descuento descuentos rebaja rebajas rebajado rebajada oferta ofertas promocion promociones promo cupon cupones
  gratis gratuito gratuita gratuitos gratuitas gratuitamente regalo regalos regalamos regalado obsequio bonificacion
  bonificado garantia garantias garantizado garantizada garantizo garantizamos prometo prometemos aseguro reembolso
  reembolsamos devolucion devoluciones financiacion financiamiento financiado financiar cuotas mensualidades envio
  envios negociable liquidacion sorteo stock disponible disponibles agotado agotada agotados agotadas

# Common words that claim a lot.
absolutes: todo toda todos todas siempre solo solamente unicamente exclusivamente unico unica demasiado

# Sizes that stand for a figure, and so must be in the evidence too.
magnitudes: doble triple duplica triplica decenas docenas cientos centenares miles millares millones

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
