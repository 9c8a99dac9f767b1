# What the owner is sent.

kinds: {reservation: Reserva, back_in_stock: Aviso de reposición, person: Piden hablar con alguien}
news:
  created: "{about}"
  contact: "Ya hay contacto. {about}"
  repeated: "Otra vez. {about}"
  restocked: "Volvió el producto. {about}"
  changed: "Cambió el pedido. {about}"
  cancelled: "El cliente canceló. {about}"
labels: {name: Nombre, contact: Contacto, user: Usuario, link: Panel}
no_contact: todavía no dejó ninguno
