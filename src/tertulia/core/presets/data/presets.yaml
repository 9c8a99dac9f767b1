# How each kind of content is searched and shown.
#
#   source_type  the `type` of its sources
#   noun         what a reply calls one record, and several
#   page         how many records a list shows
#   tiers        whether a match in the title or a short column hides those that are only in descriptions
#   card         the concepts shown for each record of a list, after its price
#   sorted_by    the concepts that best sum it up, and `tag_label`, what the tags of documents are called
#   generic      words for any record at all, which are no condition (without accents)
blog:
  source_type: web
  noun: [texto, textos]
  page: 3
  tiers: true
  card: []
  sorted_by: [category, subjects, tags]
  tag_label: tema
  generic: post articulo entrada publicacion nota texto blog tutorial tema
archive:
  source_type: archive
  noun: [registro, registros]
  page: 5
  tiers: false
  card: [doc_type, author, location, address, reference]
  sorted_by: [fonds, doc_type, subjects, category]
  generic: >
    documento documentacion registro archivo material papel informacion dato fuente cosa resultado referencia item
    pieza ficha catalogo tema coleccion acervo antecedente
shop:
  source_type: inventory
  noun: [opción, opciones]
  page: 5
  tiers: true
  card: [author, brand, operation, district, city, bedrooms, area, year]
  sorted_by: [category, subcategory, operation, brand]
  generic: producto articulo item cosa opcion modelo variedad mercaderia catalogo resultado tienda inmueble propiedad aviso anuncio
cars:
  source_type: inventory
  noun: [vehículo, vehículos]
  page: 5
  tiers: true
  card: [year, mileage, transmission, fuel, city, location]
  sorted_by: [body, brand]
  generic: >
    coche carro auto automovil vehiculo unidad nave maquina opcion modelo seminuevo usado ocasion resultado catalogo
    inventario aviso anuncio carrito autito cochecito agencia concesionario
