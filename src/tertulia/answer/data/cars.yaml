# What a car adviser says. It is written as wording.yaml is; `basis_*` are the titles of computed sources.

vehicles: "{count} vehículos"
vehicles_one: 1 vehículo

# The market
market: "Entre {count} anuncios{conditions}, la mediana es de {median} y los precios van de {low} a {high}."
market_too_few: "Con tan pocos anuncios{conditions} no puedo hablar de un precio de mercado: solo hay {count}."
market_none: "No tengo anuncios con precio{conditions}, así que no puedo calcularlo."
priced_at: "{name} se anuncia en {price}."
unpriced: "{name} no tiene precio publicado, así que no puedo compararlo."
trend_unknown: Todavía no he registrado cambios de precio, así que no sé si suben o bajan.
trend_too_few: "Desde el {since} solo he registrado cambios de precio en {count} de ellos: es poco para hablar de tendencia."
trend_down: "Desde el {since}, {count} de esos anuncios cambiaron de precio, con una baja mediana del {percent} %."
trend_up: "Desde el {since}, {count} de esos anuncios cambiaron de precio, con un alza mediana del {percent} %."
standing_below: "Está un {percent} % por debajo de la mediana, {median}, de otros {count} anuncios{conditions}."
standing_above: "Está un {percent} % por encima de la mediana, {median}, de otros {count} anuncios{conditions}."
standing_at: "Está en línea con la mediana, {median}, de otros {count} anuncios{conditions}."
standing_unknown: Hay muy pocos anuncios parecidos para decir si es buen precio.
standing_caveat: La comparación no tiene en cuenta la versión, el kilometraje ni el estado.
basis_prices: "Precios de {count} anuncios{conditions}"
basis_changes: "Cambios de precio de {count} anuncios{conditions}"

# Dealerships
dealerships: "Hay {count} concesionarios con vehículos{conditions}:"
dealerships_one: "Hay 1 concesionario con vehículos{conditions}:"
dealerships_none: "No encontré concesionarios con vehículos{conditions}."
dealerships_best: "Hay {count} concesionarios con vehículos{conditions}; primero, los mejor calificados:"
dealerships_unrated: "Hay {count} concesionarios con vehículos{conditions}. No tengo sus calificaciones, así que van primero los que más anuncian:"
dealership: "**{name}**: {count}"
dealership_rated: "**{name}** ({rating} ★): {count}"
dealership_placed: "**{name}**: {count} · {place}"
dealership_placed_rated: "**{name}** ({rating} ★): {count} · {place}"
dealer_details: "**{name}**: {details}."
which_dealership: "¿De cuál: {names}?"
dealer_stock: "**{name}** anuncia {count}, de {low} a {high}."
dealer_stock_unpriced: "**{name}** anuncia {count}."
dealer_prices_below: "Frente a anuncios parecidos, sus precios están un {percent} % por debajo (mediana de {count} comparaciones)."
dealer_prices_above: "Frente a anuncios parecidos, sus precios están un {percent} % por encima (mediana de {count} comparaciones)."
dealer_prices_at: "Sus precios están en línea con los de anuncios parecidos (mediana de {count} comparaciones)."
dealer_prices_unknown: No hay suficientes anuncios parecidos para comparar sus precios.
dealer_rating: "La calificación publicada de {name} es {rating}."
dealer_reviews: "Sus {count} reseñas promedian {rating}; aquí van la mejor y la peor:"
dealer_few_reviews: "Tiene muy pocas reseñas para sacar un promedio:"
dealer_no_reviews: No tengo reseñas suyas.
review: "{rating} ★ “{words}”"
promotions: "Promociones vigentes:"
promotions_none: No tengo registrada ninguna promoción vigente para eso.
promotion: "**{name}** ({dealer}): “{words}”"
promotion_bare: "**{name}** ({dealer})"
basis_dealerships: "Concesionarios con vehículos{conditions}"
basis_stock: "Inventario de {name}: {count}"
basis_dealer_prices: "{count} anuncios de {name}, cada uno frente a los de su modelo y años cercanos"
basis_reviews: "Promedio de {count} reseñas de {name}"

# Recommendations
recommend_what: Con gusto. ¿Qué presupuesto <tienes|tenés|tiene> y qué tipo de vehículo <buscas|buscás|busca>?
recommend_none: "No tengo ningún vehículo{conditions} que recomendar. ¿Aflojamos alguna condición?"
recommended: "Hay {count}{conditions}. Entre los más recientes, estos son los de mejor precio frente a sus similares:"
recommended_by_preferences: "Con <tus|tus|sus> preferencias hay {count}{conditions}. Entre los más recientes, estos son los de mejor precio frente a sus similares:"
recommendation: "{card}. {reason}."
recommendation_little_driven: "{card}. {reason}, y es de los de menos kilometraje."
reason_below: "Cuesta un {percent} % menos que la mediana de {count} similares"
reason_above: "Cuesta un {percent} % más que la mediana de {count} similares"
reason_at: "Su precio está en línea con el de {count} similares"
reason_unknown: Cumple lo que <pides|pedís|pide>, aunque hay pocos similares para comparar su precio
basis_recommended: "Los {weighed} más recientes de {count}{conditions}, cada uno frente a los de su modelo y años cercanos"

# What is remembered of the visitor
history: "Esto es lo que <has buscado|buscaste|ha buscado>, empezando por lo último:"
history_line: "{conditions}"
history_none: Todavía no <has hecho|hiciste|ha hecho> ninguna búsqueda.
basis_history: Historial de búsquedas
preferences: "<Tus|Tus|Sus> preferencias son: {conditions}."
preferences_saved: "Anotado: {conditions}."
preferences_kept: Las tendré en cuenta al recomendar, también en otras visitas, hasta que me <pidas|pidas|pida> olvidarlas.
preferences_for_now: Las tendré en cuenta al recomendar en esta conversación; para conservarlas hay que iniciar sesión.
preferences_none: No tengo ninguna preferencia <tuya|tuya|suya> guardada.
preferences_unclear: ¿Qué <quieres|querés|quiere> que recuerde? Puede ser una marca, un tipo de vehículo o un presupuesto.
preferences_forgotten: Listo, olvidé <tus|tus|sus> preferencias.
basis_preferences: "Preferencias guardadas: {conditions}"
