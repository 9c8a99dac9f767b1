# How visitors speak of the things that columns hold, by concept. Only labels have accents.
#
#   label     what a reply calls it when the catalogue has no such column
#   words     nouns that name it
#   kind      `naming` if its words introduce a value ("color rojo"); `plain` if they mean other things too
#   for       the presets in which its words mean this even when there is no such column
#   by_label  whether a column with no concept has this one when its label is among the words
#   asks      questions that ask for it without naming it
#   up, down  adjectives for a high and a low value
#   units     the base units in which a title may give it
#   or        concepts that will do when the catalogue lacks this one; `with`, those that answer along with it
price:
  kind: naming
  label: el precio
  words: precio valor costo coste presupuesto plata dinero lana guita
  asks: |-
    (?:(?:a|en|de|por) )?(?:cuanto|como|que tanto) (?:(?:me|te|lo|la|los|las|se|nos|es lo que) )*(?:salen?|cuestan?|valen?|saldria\w*|costaria\w*|cobran?|piden?|dejan?)
    |(?:a|en) (?:cuanto|como)(?: (?:me|lo|la|los|las))*(?: (?:estan?|tienen?|tenes|andan?|quedan?|venden?))?|cuanto (?:estan?|es|son|seria)|que (?:valen?|cuestan?)|cuanto(?= *(?:$|[?,]|el |la |por ))
  up: caro costoso premium
  down: barato economico accesible baratito conveniente baratico
date:
  kind: naming
  label: la fecha
  words: año ano siglo decada fecha epoca periodo antiguedad cosecha añada
  asks: '(?:de |desde )?cuando(?: (?:es|son|fue|data|datan|salio|se \w+)|(?= *(?:$|[?¦])))|que modelo es(?= *(?:$|\?))'
  up: nuevo reciente moderno actual nuevito joven
  down: antiguo viejo temprano viejito
stock:
  label: la disponibilidad
  words: stock existencia disponibilidad inventario
  asks: |-
    (?:quedan|hay|tenes|tienen) (?:much|poc)[oa]s(?= *(?:$|[?,.]))|(?:todavia |aun )?(?:(?:te|les|le) )?(?:quedan?|hay|tienen|tenes|tienes) (?:en )?(?:stock|existencias?|unidades|disponibilidad)
    |(?:todavia |aun )?(?:estan?|siguen?|lo tienen|la tienen) (?:todavia |aun )?(?:disponibles?|en stock|a la venta|en venta)
    |cuant[oa]s (?:unidades )?(?:(?:te|les|le|nos) )?quedan|cuantas unidades|(?:te|les) quedan?(?= *(?:$|\?))
mileage:
  for: cars
  label: el kilometraje
  words: kilometraje kilometro km kms recorrido milla kilometrage
  up: rodado recorrido kilometreado kilometrado andado caminado corrido usado trajinado
power: {for: cars, label: la potencia, words: potencia caballo cv hp caballaje, up: potente rapido fuerte, or: engine, units: w}
engine: {for: cars, label: el motor, words: motor cilindrada cilindraje cc motorizacion}
fuel: {for: cars, label: el combustible, words: combustible carburante}
consumption:
  for: cars
  by_label: true
  label: el consumo
  words: consumo rendimiento
  asks: '(?:cuanto|que tanto) (?:gasta|consume|rinde)n?|(?:cual|cuales|el que|la que) (?:(?:gasta|consume|rinde)n? (?:menos|mas)|(?:menos|mas) (?:gasta|consume|rinde)n?)'
transmission: {for: cars, kind: naming, label: la transmisión, words: transmision caja cambio}
body: {for: cars, label: la carrocería, words: carroceria}
drive: {for: cars, label: la tracción, words: traccion}
doors: {for: cars, label: el número de puertas, words: puerta}
seats: {for: cars, label: el número de plazas, words: plaza asiento pasajero puesto}
owners: {for: cars, label: el número de dueños, words: dueño propietario, with: single_owner}
brand: {kind: naming, label: la marca, words: marca fabricante bodega laboratorio}
dealer:
  label: el vendedor
  words: vendedor agencia concesionario concesionaria sucursal automotora sede lote
  asks: 'quien (?:(?:lo|la|los|las) )?(?:vende|tiene|ofrece)'
rating: {label: la valoración, words: valoracion calificacion estrella puntuacion puntaje reputacion punto, up: valorado calificado puntuado}
financing: {label: la financiación, words: financiacion financiamiento financiar financiado credito financian}
warranty: {label: la garantía, words: garantia}
condition: {label: el estado, words: estado condicion conservacion}
color: {kind: naming, label: el color, words: color tono}
size:
  kind: naming
  label: el tamaño
  words: tamaño talle talla porte medida presentacion formato dimension
  asks: cuanto miden?
  up: grande amplio espacioso
  down: chico pequeño chiquito compacto
  or: area engine volume weight pages extent
  units: mm m2 ml g
weight: {label: el peso, words: peso, asks: 'cuanto pesan?', up: pesado, down: liviano ligero, units: g}
volume: {label: la capacidad, words: capacidad volumen, units: ml gb}
material: {label: el material, words: material, asks: 'de que (?:estan?|es|son) hech[oa]s?'}
flavor: {label: el sabor, words: sabor gusto}
grape: {label: la cepa, words: cepa uva varietal}
origin: {label: el origen, words: origen procedencia, asks: 'de donde (?:es|son|vienen?)', or: region city places}
area: {label: la superficie, words: superficie area metraje metro m2 mt2 cuadrado}
bedrooms: {label: el número de dormitorios, words: dormitorio habitacion recamara cuarto alcoba dorm hab pieza, or: rooms}
rooms: {label: el número de ambientes, words: ambiente, or: bedrooms}
bathrooms: {label: el número de baños, words: baño}
parking: {label: el estacionamiento, words: estacionamiento cochera garaje garage parqueadero parking}
floor: {kind: plain, label: el piso, words: piso planta}
fee: {label: el mantenimiento, words: mantenimiento expensa administracion}
pets: {kind: plain, label: si admite mascotas, words: mascota perro gato perrito gatito pet friendly}
furnished: {label: si tiene muebles, words: amoblado amueblado amoblada amueblada mueble}
location:
  kind: naming
  label: la ubicación
  words: ubicacion direccion lugar zona
  asks: '(?:en )?(?:donde(?! \w+ mis? )|que parte)(?: (?:lo|la|los|las|se))?(?: (?:quedan?|quedaban?|(?:estan?|estaban?)(?: (?:guardad|archivad|ubicad)[oa]s?)?|guardan?|conservan?|encuentran?|ubican?|tienen|funciono|funcionaba|puedo ver(?:lo|la)?))?'
  with: address district city region places dealer container warehouse hierarchy repository
city: {kind: naming, label: la ciudad, words: ciudad localidad, or: location places}
district: {kind: naming, label: el barrio, words: barrio distrito comuna colonia, or: location city}
region: {kind: naming, label: la región, words: region provincia, or: location}
author: {kind: naming, label: el autor, words: autor autora escritor escritora creador productor artista fotografo, asks: 'de quien (?:es|son)|(?:quien|que \w+) (?:lo |la )?(?:escribio|hizo|firma|firmo|produjo|creo|tomo|saco)'}
publisher: {kind: naming, label: la editorial, words: editorial sello}
pages: {label: el número de páginas, words: pagina hoja folio, up: largo extenso gordo, down: corto breve cortito, or: duration extent}
binding: {kind: plain, label: la encuadernación, words: encuadernacion tapa}
language: {label: el idioma, words: idioma lengua}
isbn: {label: el ISBN, words: isbn}
doc_type: {kind: plain, label: el tipo de documento, words: tipo}
fonds: {kind: naming, label: el fondo, words: fondo, or: hierarchy}
extent: {label: la extensión, words: extension soporte}
access:
  label: las condiciones de acceso
  words: acceso restriccion
  asks: '(?:se puede|se pueden|puedo|lo puedo|la puedo|como) (?:consultar|acceder|ver)(?:l[oa]s?)?(?: o es \w+)?|(?:es|son|esta) (?:publico|reservado|restringido|consultable)s?'
rights: {label: las condiciones de reproducción, words: reproduccion licencia, asks: '(?:se puede|puedo) (?:reproducir|copiar|fotocopiar|publicar|fotografiar)\w*'}
digitized: {label: si está digitalizado, words: digitalizado digitalizada digital online escaneado}
reference: {label: el código, words: codigo referencia signatura cota identificador, with: sku}
citation: {for: archive, label: el código de referencia, words: citar, asks: 'como (?:se |l[oa] |debo |puedo )*cit(?:o|a|ar|arl[oa])', with: reference fonds hierarchy repository}
sku: {label: el código interno, words: sku}
sale_price: {label: si está en oferta, words: oferta promocion promo rebaja descuento rebajado liquidacion, or: list_price discount}
url: {label: el enlace, words: link enlace url, asks: '(?:como|donde) (?:l[oa]s? (?:compro|pido|puedo comprar)|puedo comprarl[oa]s?)'}
description:
  label: la descripción
  words: descripcion detalle caracteristica ficha resumen sinopsis
  asks: |-
    de que (?:se )?(?:tratan?|van?|hablan?)|para que (?:sirven?|es|son)|que (?:es|son|contienen?|dicen?|trae|incluye)(?= *(?:$|\?|¦|es[aeo]))|mas (?:informacion|datos|detalles)|(?:cuentame|contame|dime|decime|hablame) mas|como es(?= *(?:$|\?|¦|es[aeo]))
container: {for: archive, label: la ubicación física, words: caja legajo estante, with: warehouse}
warehouse: {for: none, label: la ubicación física, words: deposito estante pasillo bodega almacen}
cost: {for: none, label: el costo, words: costo coste, asks: '(?:a |en )?cuanto (?:\w+ )?(?:nos (?:llega|sale|cuesta|costo|salio)|compramos|pagamos|tomamos)'}
supplier: {label: el proveedor, words: proveedor}
vin: {for: cars, label: el número de serie, words: vin niv bastidor chasis}
plate: {for: cars, label: la matrícula, words: matricula placa patente}
duration: {for: none, by_label: true, label: la duración, words: duracion dura duran dure duren minuto min}
pack_units: {for: none, label: cuántas unidades trae, words: uxb, asks: 'cuant[oa]s (?:\w+ )?(?:vienen|trae|traen|entran)(?= *(?:$|\?|en |por |el |la ))'}
