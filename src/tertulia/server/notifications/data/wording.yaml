# What the owner is sent.

kinds: {reservation: Reserva, order: Pedido, visit: Cita, back_in_stock: Aviso de reposición, person: Piden hablar con alguien,
  broken_source: No se puede actualizar el contenido}
news:
  created: "{about}"
  contact: "Ya hay contacto. {about}"
  repeated: "Otra vez. {about}"
  restocked: "Volvió el producto. {about}"
  changed: "Cambió el pedido. {about}"
  cancelled: "El cliente canceló. {about}"
labels:
  total: Total
  name: Nombre
  contact: Contacto
  user: Usuario
  said: Escribió
  looking_at: Estaba viendo
  sought: Buscaba
  link: Panel
unconfirmed: "En el carrito, sin confirmar:"
no_contact: todavía no dejó ninguno
