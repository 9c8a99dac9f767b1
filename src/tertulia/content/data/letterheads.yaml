# What a footer or a letterhead says that visitors ask about. Lists are of regular expressions, without accents.
title: Datos de contacto
headings:
  hours: Horario de atención
  address: Dirección y ubicación
  telephone: Teléfono
  email: Correo electrónico
days: lunes, martes, miercoles, jueves, viernes, sabados?, domingos?, feriados, festivos, todos los dias, lun, vie, sab, dom, l ?[-a] ?[vsd]
opening: horarios?, abierto, abrimos, atencion, atendemos, cerrado
places: direccion, domicilio, estamos en, ubicacion, ubicados en
streets: ronda, rambla, carretera, ctra, ruta, poligono, boulevard, travesia, diagonal, callejon, autopista, rua
