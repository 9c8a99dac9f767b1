# What calls each tool. Patterns are searched in text with no accents.
save_user_preference: |-
  (?P<forget>\b(?:olvid|borr|elimin|quit)\w* (?:de )?(?:todas? |todo )?(?:(?:mis|las|esas) preferencias|lo que (?:\w+ ){0,3}(?:prefiero|de mi|guard\w+|anot\w+|record\w+|te dije)))
  |(?P<forget_those>\b(?:olvid|borr)\w* (?:todo eso|esas)\W*$|\b(?:olvidalas|borralas)\b)
  |(?P<show>\bmis (?:preferencias|gustos)|\bque (?:\w+ ){0,2}(?:sabes|recuerdas|recordas|acuerdas|guard\w+|anot\w+|apunt\w+) de mi|\bque (?:preferencias|me (?:guardaste|anotaste))|\bque (?:te dije que )?(?:prefiero|queria)\W*$)
  |\b(?:recuerda|recorda|recuerde|acuerdate|acordate|guarda|anota|apunta|ten en cuenta|tene en cuenta|toma en cuenta|no (?:se te )?olvides?)(?:me|lo|le|te)?(?: de| ahi| bien| por favor)*(?: que\b|:| mis? | est[oa])|\bsiempre prefiero|\b(?:(?:guarda|anota|recuerda)lo )?para la proxima\b|\b(?:recuerdalo|anotalo|acuerdate)\W*$
get_search_history: |-
  \bque (?:(?:es|fue|era) lo (?:ultimo )?que |\w+s )?(?:he (?:buscado|visto|estado (?:buscando|viendo))|busque|buscamos|hemos (?:buscado|visto)|(?:estuve|estaba|andaba) (?:buscando|viendo)|habia buscado|llevo (?:buscado|visto)|te (?:pedi|pregunte))|\bmis? (?:\w+ )?busquedas?(?: anterior\w*| pasadas?| recientes)?\W*$|\b(?:mi|el) historial(?: de busquedas?)?\W*$|^historial\W*$
get_market_insights: |-
  (?P<standing>\b(?:esta|es|tiene|estan?) (?:a |en |de )?(?:un )?(?:muy )?(?:buen precio|precio justo|car[oa]|barat[oa]|bien (?:de|el|ese) precio|buena (?:compra|oferta)|pasad[oa] de precio|inflad[oa])(?= *(?:$|\?|o |para |comparad|frente|respecto|contra))|\bvale la pena|\bprecio es (?:justo|bueno))
  |\bmercado\b(?! ?pago)|\bprecios? (?:promedio|medio|mediano|tipico|normal|habitual|justo)|\b(?:promedio|mediana|rango) de(?: precios?| los| las| una?)?\b|\ben promedio|\bde (?:media|promedio)(?=\W*$)|\bcuanto (?:vale|valdria|puedo pedir por|me (?:dan|darian) por) mi\b|\bcuanto suelen? (?:costar|valer)|(?P<trend>\btendencia|\b(?:han?|estan?|van a) (?:bajado|subido|bajando|subiendo|bajar|subir)(?: de precio| los precios)?)
  |\b(?:como )?(?:en )?cuanto andan?(?: costando| valiendo| saliendo)?|\bme (?:l[oa] )?(?:ofrecen|estan (?:vendiendo|ofreciendo|dando)|venden|piden)\b(?=.*\d)
search_dealerships: |-
  ^(?=.*?(?P<best>\b(?:(?:bien|mejor) (?:calificad|evaluad|valorad|rankead)\w+|mejor(?:es)? (?:calificacion|reputacion|reseñas|resenas|opiniones|agencias?|concesionari\w+|lotes?)|(?:agencia|concesionari[oa]|lote) (?:\w+ ){0,2}(?:mas confiable|mejor|me recom\w+))))
  |(?P<which>\b(?:que|cual) (?:es|esta) (?:el |la )?(?:mejor|mas (?:chid|recomend|confiabl)\w+)\b|\ba cual (?:voy|me recomiendas ir)\b)
  |(?<!\bde )(?<!\ben )\b(?:concesionari[oa]s|agencias|distribuidores|lotes|automotoras)\b|\b(?:lista de|en (?:que|cuales)) (?:concesionari[oa]s|agencias)
  |\b(?:busco|hay|necesito|algun[oa]?|que|cual|otr[oa])(?: (?:un|una|algun|alguna))? (?:concesionari[oa]|agencia|distribuidor|lote)\b(?! (?:l[oa] |esta|es\b))|^(?:concesionari[oa]|agencia)\b(?! con \d)
analyze_dealership: |-
  (?P<promotions>\bpromoci\w+|\bpromos?\b|\b(?:hay|que|otras|tienen) (?:alguna )?ofertas?\b|\bbonos?\b)|(?P<details>\bhorarios?\b|\b(?:a que hora )?(?:abren?|cierran?|atienden)\b|\bdireccion\b(?! (?:hidraulica|asistida|electrica))|\bdonde (?:queda|se ubica)n?\b|\bubicacion\b)
  |(?P<reviews>\b(?:opiniones|reseñas|resenas|comentarios|quejas|calificacion|cuantas estrellas|opinado)\b|\bque (?:opinan?|dicen?|se quejan?)\b)
  |\bque tal (?:es|esta|son)?|\breputacion\b|\b(?:es|son) (?:confiables?|de fiar|de confianza|seri[oa]s?|buen[oa]s?)\b|\banaliza\w*|(?P<prices>\bsus precios\b(?: estan| son)?(?: caros| baratos| o)*|\b(?:dan|venden|son) (?:muy )?(?:car|barat)[oa]s?\b)
generate_recommendations: |-
  \b(?:que|cual\w*)(?: (?!agencia|concesionari|lote)\w+){0,2} me (?:recomiend\w+|recomend\w+|sugier\w+|aconsej\w+)|\b(?:recomiendame|recomendame|recomiendeme|sugiereme)\b|\b(?:alguna|una|tus) recomendaci\w+|\bcual (?:\w+ )?(?:comprarias|elegirias|escogerias|agarrarias|sale mas a cuenta)|\bcual me conviene(?: mas)?\W*$|\bla mejor (?:compra|opcion)|\bcual tiene mejor precio (?:contra|frente a|respecto a)l?(?: el)? mercado|\bcual esta mas (?:abajo|por debajo) de\w* (?:su |el )?(?:precio|mercado)\w*(?: normal)?|\bno se (?:ni )?(?:por donde empezar|cual elegir|que comprar)
