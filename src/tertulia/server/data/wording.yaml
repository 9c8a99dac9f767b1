# What the page and the widget open with. The forms are those of the assistant's own wording.

welcome: "¡Hola! {i_am}. <Pregúntame|Preguntame|Pregúnteme> {about}; cada respuesta lleva su fuente."
about_blog: por lo publicado en este sitio
about_archive: por los documentos del archivo
about_shop: por productos, precios y disponibilidad
about_cars: por los vehículos en venta
suggest_category: "Busco {value}"
