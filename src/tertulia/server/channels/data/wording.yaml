# What customers are told outside the assistant's replies. The forms are those of the assistant's own wording.

automatic: "<Te|Te|Le> responde un asistente automático. <Puedes|Podés|Puede> pedir hablar con una persona."
from_staff: Equipo
sources: Fuentes
choose: ¿Cómo seguimos?
options: Ver opciones
choice_yes: Sí
choice_no: "No"
greeting: hola
sends_photo: Mando una foto.
chat_id: "El número de este chat es {id}"

cannot_read:
  voice: Gracias por el audio, pero no puedo escucharlo. ¿Me lo <escribes|escribís|escribe>?
  sticker: ¡Gracias! Los stickers no los entiendo, pero si me <escribes|escribís|escribe> <te|te|le> ayudo.
  other: Gracias, pero solo puedo leer texto y fotos. ¿Me lo <escribes|escribís|escribe>?
  photo: No pude abrir esa foto. ¿Me <cuentas|contás|cuenta> con palabras qué se ve?
  choice: Esa pregunta ya quedó atrás. ¿Me <dices|decís|dice> qué <necesitas|necesitás|necesita> ahora?
# What staff see in its place.
unread:
  voice: (Nota de voz, que no se puede escuchar aquí)
  sticker: (Sticker)
  other: (Archivo o ubicación, que no se puede ver aquí)
  photo: (Foto que no se pudo abrir)
  choice: (Botón de una pregunta anterior)
photo_kept: (Foto)
failed: Perdón, algo falló y no pude responder. <Tu|Tu|Su> mensaje quedó guardado.

joined: Ahora <te|te|le> atiende una persona del equipo.
left: Vuelve a <atenderte|atenderte|atenderle> el asistente automático.
left_waiting: El equipo no puede responder ahora, pero ya tiene <tu|tu|su> mensaje. Mientras tanto <te|te|le> atiende el asistente automático.

request_confirmed: "El equipo confirmó <tu|tu|su> {kind}: {about}."
request_cancelled: "El equipo canceló <tu|tu|su> {kind}: {about}. Si <tienes|tenés|tiene> dudas, <escríbenos|escribinos|escríbanos>."
request_restocked: "Ya volvió {about}. <Escríbenos|Escribinos|Escríbanos> si lo <quieres|querés|quiere> reservar."
kinds: {reservation: reserva, order: pedido, visit: cita, back_in_stock: aviso de reposición}
total: ". Total: {total}"
