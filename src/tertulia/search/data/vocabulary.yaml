# Written without accents.

# Concepts whose values say what a record is about. Their words are looked for anywhere; a value of any other category
# column is looked for in that column.
subject_concepts: category subcategory tags subjects features people series history description

# What visitors say, and the values that it may stand for. Used only when the word is no value itself.
stands_for:
  estandar, standard, mecanico, mecanica, sincronico, palanca, con cambios, mt: manual, mecanica, estandar, mt, mecanico
  manual: mecanica, mecanico, estandar, mt
  automatico, automatica, at: automatic, automatica, at, cvt, aut, dsg
  naftero, naftera, bencinero, bencinera, gasolinero: gasolina, nafta, bencina, gasoline, petrol
  gasolina, nafta, bencina: gasoline, petrol
  gasolero, petrolero, petrolera: diesel
  hibrido: hybrid, hev, phev
  electrico: electric, ev
  camioneta, troca: suv, pickup, pick up, 4x4, todoterreno
  pickup, pick up, chata: camioneta, pickup, pick up
  todoterreno, jeepeta: suv, 4x4
  4x4: 4wd, awd
  furgon, furgoneta, van: furgon, furgoneta, van, utilitario
  descapotable, convertible: cabrio, convertible, roadster
  vw, vocho: volkswagen
  renol, reno: renault
  peyot, peyo, pecho: peugeot
  yundai, jiundai: hyundai
  bosvagen, folsvagen, wolsvagen: volkswagen
  platon, batea: pickup, pick up
  medallo: medellin
  conce: concepcion
  baires, bsas: buenos aires
  chevy: chevrolet
  merche, meche, benz: mercedes
  beme: bmw
  cdmx, df: ciudad mexico, cdmx
  ciudad mexico: cdmx
  gdl: guadalajara
  mty: monterrey
  caba, capital: capital federal, ciudad buenos aires, caba
  bcn: barcelona
  stgo: santiago
  foto, imagen: fotografia, fotografico
  carta: correspondencia
  audio, grabacion: sonoro, casete, grabacion, audio
  video, pelicula: audiovisual, video, filmacion
  mapa: plano, cartografia
  ddhh, dd hh: derechos humanos
  huelga, paro: huelga, paro
  perrito, perrita, peludo: perro
  gatito, gatita, minino: gato
  peli, film, filme: pelicula
  apto, apartaestudio: apartamento
  cuento: infantil, cuento
  cachorro: puppy, junior, kitten
  niño, niña, nene, nena, peque, chico, hijo, hija: infantil, niño, kids
  hombre, caballero, varon: hombre, caballero, masculino, men
  mujer, dama: mujer, dama, femenino, women
  grande: large, maxi
  pequeño, chico, chiquito: pequeño, chico, mini, small
  amoblado, amueblado: amoblado, amueblado
  alquilar, rentar, arrendar, alquiler, renta, arriendo: alquiler, renta, arriendo
  comprar: venta
  usado, segunda mano: usado, seminuevo
  sin gluten, celiaco, sin tacc: sin gluten, sin tacc
  blanco: white, bl
  negro: black, ne
  rojo: red
  azul: blue
  gris: gray, grey
  verde: green
  plata, plateado: silver
  inoxidable: inox

# Abbreviations that titles use, which count even when the whole word is in other titles.
abbreviations: {blanco: bl, negro: ne, inoxidable: inox, automatico: aut}

# Qualities that a visitor who names one really wants. If the catalogue lacks the word, there is no match.
qualities: electrico hibrido diesel automatico manual descapotable convertible organico vegano inalambrico
# So are colours, of which a new one replaces the last.
colours: >
  blanco negro rojo azul verde amarillo naranja gris marron morado violeta rosa rosado dorado plateado beige celeste
  turquesa fucsia bordo lila
# Kinds of vehicle, which a title seldom states.
bodies: suv camioneta todoterreno sedan berlina familiar monovolumen hatchback compacto deportivo furgoneta pickup

# Endings of adjectives, whose masculine and feminine are one word.
adjective_endings: ico ado ido ivo oso ano eno ino ero ario orio ento eño esto undo
# Endings that make a word from another: "minería" is looked for as "mina" if the catalogue lacks it.
derived_endings: eria ero era itud ismo ista ico ica al ar ario cito cita ito ita illo illa azo ote

# Words for any record at all, in a catalogue that has a column of this concept.
generic_with:
  publisher: libro titulo obra ejemplar lectura
  isbn: libro titulo obra ejemplar lectura
  bedrooms: vivienda lugar sitio

# Values that set a row apart from the vehicles it is listed with.
not_vehicles: accesorio repuesto refaccion recambio autoparte casco

# A title that opens with one of these names something made for the thing in the rest of it: "Funda iPhone 15".
accessories: >
  funda mica cable cargador protector repuesto recambio refaccion soporte tope estuche adaptador carcasa vidrio templado
  correa malla filtro cubre forro accesorio tapa recarga cartucho
# The same, in a list of vehicles with small engines.
motorbikes: moto motocicleta motico

# For a list of vehicles whose titles open with the make: what that is called, and the makes that take two words.
make_label: marca
two_word_makes: alfa romeo, aston martin, land rover, range rover, rolls royce, mercedes benz, great wall, harley davidson, royal enfield
