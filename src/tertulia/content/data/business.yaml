# The document that is made of the settings.
title: Información del negocio
headings:
  hours: Horario de atención
  contact: Contacto
  address: Dirección y ubicación
  shipping: Envíos
  payment: Medios de pago
  returns: Cambios y devoluciones
contact: "Nuestro contacto es {}."
telephone: "Nuestro teléfono es {}."
email: "Nuestro correo electrónico (email) es {}."
whatsapp: "Nuestro número de WhatsApp es {}."
address: "Dirección del local: {}"
open: "Abrimos {}."
closed: "Cerramos {}."
range: "de {} a {}"
"on": "los {}"
and: "y"
days:
  - [lunes, lunes]
  - [martes, martes]
  - [miércoles, miércoles]
  - [jueves, jueves]
  - [viernes, viernes]
  - [sábado, sábados]
  - [domingo, domingos]
