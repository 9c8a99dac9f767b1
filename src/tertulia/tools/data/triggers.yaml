# What calls each tool. Patterns are searched in text with no accents.
save_user_preference: |-
  (?P<forget>\b(?:olvida\w*|olvide|borra\w*|elimina\w*) (?:de )?(?:todas )?(?:mis|las) preferencias|\bolvida\w* (?:de )?lo que (?:prefiero|te dije que prefiero|sabes de mi))
  |(?P<show>\bmis preferencias|\bque (?:sabes|recuerdas|recordas|guardaste) de mi|\bque (?:te dije que )?prefiero\W*$)
  |\b(?:recuerda|recorda|recuerde|acuerdate|acordate|guarda|anota|apunta|ten en cuenta|tene en cuenta)(?:me|lo)?(?: de)?(?: que)?\b|\bsiempre prefiero
get_search_history: |-
  \bque (?:he buscado|busque|buscamos|hemos buscado|estuve (?:buscando|viendo)|habia buscado|llevo buscado)|\bmis (?:ultimas )?busquedas|\b(?:mi|el) historial(?: de busquedas?)?\W*$
get_market_insights: |-
  (?P<standing>\b(?:esta|es|tiene|estan?) (?:a |en |de )?(?:un )?(?:muy )?(?:buen precio|precio justo|car[oa]|barat[oa]|bien de precio|buena (?:compra|oferta))(?= *(?:\?|o |para |comparad|frente|respecto))|\bvale la pena)
  |\bmercado\b(?! ?pago)|\bprecios? (?:promedio|medio|mediano|tipico|normal|habitual)|\b(?:promedio|mediana|rango) de (?:precios?|los|las)|\ben promedio|\bcuanto suelen? (?:costar|valer)|\btendencia|\bhan? (?:bajado|subido)(?: de precio)?
analyze_dealership: |-
  (?P<promotions>\bpromoci\w+|\bpromos?\b)|\bque tal (?:es|esta|son)?|\b(?:opiniones|reseñas|resenas|comentarios|reputacion)\b|\bque (?:opinan|dicen)|\b(?:es|son) (?:confiables?|de fiar|seri[oa]s?|buen[oa]s?)\b|\banaliza\w*
search_dealerships: |-
  \b(?:que|cuales|cuant[oa]s|busco|buscar|hay|tienen|muestrame|mostrame|dime|necesito|algun[oa]?)(?: \w+){0,2} (?:concesionari[oa]s|agencias|distribuidores|lotes|automotoras)\b
  |\b(?:busco|hay|necesito|algun[oa]?)(?: (?:un|una|algun|alguna))? (?:concesionari[oa]|agencia|distribuidor)\b|^(?:concesionari[oa]s?|agencias?)\b(?! con \d)
generate_recommendations: |-
  \b(?:que|cual\w*)(?: \w+)? me (?:recomiend\w+|recomend\w+|sugier\w+|aconsej\w+)|\b(?:recomiendame|recomendame|recomiendeme|sugiereme)\b|\b(?:alguna|una|tus) recomendaci\w+
