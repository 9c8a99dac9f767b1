# How visitors speak of the things that columns hold, by concept. Only labels have accents.
#
#   label     what a reply calls it when the catalogue has no such column
#   words     nouns that name it
#   for       the presets in which its words mean this even when there is no such column
#   by_label  whether a column with no concept has this one when its label is among the words
#   units     the base units in which a title may give it
#   or        concepts that will do when the catalogue lacks this one; `with`, those that answer along with it
price:
  label: el precio
  words: precio valor costo coste presupuesto plata dinero lana guita
date:
  label: la fecha
  words: año ano siglo decada fecha epoca periodo antiguedad cosecha añada
stock:
  label: la disponibilidad
  words: stock existencia disponibilidad inventario
mileage:
  for: cars
  label: el kilometraje
  words: kilometraje kilometro km kms recorrido milla kilometrage
power: {for: cars, label: la potencia, words: potencia caballo cv hp caballaje, or: engine, units: w}
engine: {for: cars, label: el motor, words: motor cilindrada cilindraje cc motorizacion}
fuel: {for: cars, label: el combustible, words: combustible carburante}
consumption:
  for: cars
  by_label: true
  label: el consumo
  words: consumo rendimiento consume gasta rinde
transmission: {for: cars, label: la transmisión, words: transmision caja cambio}
body: {for: cars, label: la carrocería, words: carroceria}
drive: {for: cars, label: la tracción, words: traccion}
doors: {for: cars, label: el número de puertas, words: puerta}
seats: {for: cars, by_label: true, label: el número de plazas, words: plaza asiento pasajero puesto persona huesped jugador}
owners: {for: cars, label: el número de dueños, words: dueño propietario, with: single_owner}
brand: {label: la marca, words: marca fabricante bodega laboratorio}
dealer:
  by_label: true
  label: el vendedor
  words: vendedor agencia concesionario concesionaria sucursal automotora sede lote
rating: {label: la valoración, words: valoracion calificacion estrella puntuacion puntaje reputacion punto}
financing: {label: la financiación, words: financiacion financiamiento financiar financiado credito financian}
warranty: {label: la garantía, words: garantia}
condition: {label: el estado, words: estado condicion conservacion}
color: {label: el color, words: color tono}
size:
  label: el tamaño
  words: tamaño talle talla porte medida presentacion formato dimension
  or: area engine volume weight pages extent
  units: mm m2 ml g
weight: {label: el peso, words: peso, units: g}
volume: {label: la capacidad, words: capacidad volumen, units: ml gb}
material: {label: el material, words: material}
flavor: {label: el sabor, words: sabor gusto}
grape: {label: la cepa, words: cepa uva varietal}
origin: {label: el origen, words: origen procedencia, or: region city places}
area: {label: la superficie, words: superficie area metraje metro m2 mt2 cuadrado}
bedrooms: {label: el número de dormitorios, words: dormitorio habitacion recamara cuarto alcoba dorm hab pieza, or: rooms}
rooms: {label: el número de ambientes, words: ambiente, or: bedrooms}
bathrooms: {label: el número de baños, words: baño}
parking: {label: el estacionamiento, words: estacionamiento cochera garaje garage parqueadero parking}
floor: {label: el piso, words: piso planta}
fee: {label: el mantenimiento, words: mantenimiento expensa administracion}
pets: {label: si admite mascotas, words: mascota perro gato perrito gatito pet friendly}
furnished: {label: si tiene muebles, words: amoblado amueblado amoblada amueblada mueble}
location:
  label: la ubicación
  words: ubicacion direccion lugar zona
  with: address district city region places dealer container warehouse hierarchy repository
  or: origin
city: {label: la ciudad, words: ciudad localidad, or: location places}
district: {label: el barrio, words: barrio distrito comuna colonia, or: location city}
region: {label: la región, words: region provincia, or: location}
author:
  by_label: true
  label: el autor
  words: autor autora escritor escritora creador productor artista fotografo responsable
publisher: {label: la editorial, words: editorial sello}
pages: {label: el número de páginas, words: pagina hoja folio, or: duration extent}
binding: {label: la encuadernación, words: encuadernacion tapa}
language: {label: el idioma, words: idioma lengua}
isbn: {label: el ISBN, words: isbn}
doc_type: {label: el tipo de documento, words: tipo}
fonds: {label: el fondo, words: fondo, or: hierarchy}
extent: {label: la extensión, words: extension soporte}
access:
  label: las condiciones de acceso
  words: acceso restriccion
rights: {label: las condiciones de reproducción, words: reproduccion licencia}
digitized: {label: si está digitalizado, words: digitalizado digitalizada digital online escaneado}
reference: {label: el código, words: codigo referencia signatura cota identificador, with: sku}
citation: {for: archive, label: el código de referencia, words: citar cito cita, with: reference fonds hierarchy repository}
sku: {label: el código interno, words: sku}
sale_price: {label: si está en oferta, words: oferta promocion promo rebaja descuento rebajado liquidacion, or: list_price discount}
url: {label: el enlace, words: link enlace url}
description:
  label: la descripción
  words: descripcion detalle caracteristica ficha resumen sinopsis
container: {for: archive, label: la ubicación física, words: caja legajo estante, with: warehouse}
warehouse: {for: none, label: la ubicación física, words: deposito estante pasillo bodega almacen}
cost: {for: none, label: el costo, words: costo coste}
supplier: {label: el proveedor, words: proveedor}
vin: {for: cars, label: el número de serie, words: vin niv bastidor chasis}
plate: {for: cars, label: la matrícula, words: matricula placa patente}
duration: {for: none, by_label: true, label: la duración, words: duracion dura duran dure duren minuto min}
pack_units: {for: none, label: cuántas unidades trae, words: uxb}
instalment: {for: none, label: el monto de las cuotas ni el del pago inicial, words: cuota mensualidad}
