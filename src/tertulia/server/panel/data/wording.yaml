# The panel's names for what the engine calls in English. Its sentences are in the templates.

sections:
  inbox: [Bandeja, /admin]
  chats: [Conversaciones, /admin/chats]
  questions: [Preguntas, /admin/questions]
  requests: [Solicitudes, /admin/requests]
  content: [Contenido, /admin/content]
  metrics: [Métricas, /admin/metrics]
  data: [Datos, /admin/data]
areas:
  admin: {panel: [Panel, /admin], setup: [Configurar, /admin/setup], staff: [Equipo, /admin/staff]}
  colaborador: {panel: [Panel, /admin], account: [Mi contraseña, /admin/account]}
roles: {admin: Administrador, colaborador: Colaborador, visitor: Visitante}

reasons:
  person: Pide una persona
  disliked: No le sirvió
  withheld: Frases retenidas
  unanswered: Sin respuesta
  request: Reserva o aviso
  doubtful: Dudosa
intents: {question: Pregunta, chitchat: Charla, help: Ayuda, feedback: Opinión, off-topic: Fuera de tema}
outcomes: {answered: Respondió, declined: No respondió, clarifying: Pidió una aclaración, social: Conversó}
follow_ups: {satisfied: conforme, unsatisfied: disconforme, refinement: afina la búsqueda, new_search: nueva búsqueda}
directions: {asc: de menor a mayor, desc: de mayor a menor}

kinds: {reservation: Reserva, order: Pedido, visit: Cita, back_in_stock: Aviso de reposición, person: Contacto,
  broken_source: Fuente que no se puede leer}
statuses: {open: Pendiente, restocked: Volvió el producto, done: Atendida, cancelled: Cancelada}
availability: {in: hay stock, low: quedan pocas unidades, out: agotado, unknown: stock desconocido}
channels: {email: Correo, webhook: Webhook, telegram: Telegram, whatsapp: WhatsApp, web: Web, api: API, customer: Aviso al cliente}
ways:
  web: en el chat de la web, que verá si vuelve a abrirlo
  telegram: por Telegram
  whatsapp: por WhatsApp
  email: por correo
  window: WhatsApp no lo deja salir hasta que vuelva a escribir
  nowhere: no hubo por dónde enviarlo
news: {created: solicitud, contact: contacto, repeated: repetición, restocked: reposición, changed: cambio, cancelled: cancelación, confirmed: confirmación}

views: {all: Todas, waiting: Esperan respuesta, held: Con el equipo, undelivered: Sin entregar}
authors: {customer: "", assistant: Asistente, staff: Equipo, notice: Aviso}
parcels:
  pending: Enviando…
  waiting: Saldrá cuando vuelva a escribir.
  failed: No se entregó.
  withdrawn: No se envió, porque una persona tomó la conversación.
deliveries:
  keys: Las claves faltan, no son válidas o caducaron.
  unreachable: El servicio no responde.
  throttled: El servicio pide ir más despacio.
  window: Pasaron 24 horas desde su último mensaje.
  refused: El servicio lo rechazó.

source_states: {reading: Leyendo, waiting: En espera, current: Al día, failing: Con error}
source_causes:
  address: Eso no es una dirección web. Cópiala de la barra del navegador.
  private: Esa dirección es de una red privada, y solo se puede añadir desde el servidor.
  elsewhere: Esa dirección lleva a otro sitio. Ábrela en el navegador y usa la dirección a la que llegues.
  unreachable: El sitio no responde. Revisa que la dirección esté bien escrita y que abra en el navegador.
  missing: No hay nada en esa dirección. Revisa que esté bien escrita.
  login: El sitio pide una contraseña o bloquea a los robots. Hace falta una dirección pública.
  unpublished: La hoja no está publicada. En Google Sheets, elige Archivo > Compartir > Publicar en la Web y usa ese enlace.
  robots: El sitio pide a los buscadores que no lo lean. Permítelo en sus ajustes o en su robots.txt.
  busy: El sitio pide menos visitas. Habrá que esperar un rato.
  failing: El sitio está fallando. Comprueba que abra en el navegador.
  scripts: Las páginas llegan vacías, porque las escribe JavaScript. Usa el feed del sitio, una hoja o una exportación.
  format: Lo que hay en esa dirección no se puede leer. Sirven un sitio, un feed, una tabla o un documento.
  empty: En esa dirección no hay texto que leer.
  limit: El sitio supera un límite de tamaño, de tiempo o de redirecciones.
  shrunk: El sitio muestra mucho menos que antes. Si mañana sigue igual, se quitará lo que falta.

health: {failed: Con error, doubtful: Dudoso, loaded: Cargado, skipped: Omitido}
columns:
  at: Fecha
  last_at: Última vez
  day: Día
  session: Conversación
  turn: N.º de mensaje
  role: Rol
  user: Usuario
  message: Mensaje
  response: Respuesta
  outcome: Resultado
  intent: Intención
  confidence: Confianza
  persona: Persona
  sources: Fuentes
  duration_ms: Duración (ms)
  tokens: Tokens
  cost_usd: Costo (US$)
  usd: Costo (US$)
  rating: Valoración
  comment: Comentario
  review: Motivo de revisión
  withheld: Frases retenidas
  handled: Revisada
  kind: Tipo
  status: Estado
  title: Asunto
  contact: Contacto
  name: Nombre
  lines: Productos
  total: Total
  currency: Moneda
  time: Hora
  looking_at: Estaba viendo
  sought: Buscaba
  question: Pregunta
  questions: Preguntas
  times: Veces
  answer: Respuesta
  author: Autor
  by: Escrito por
  text: Texto
  turns: Mensajes
  words: Palabras
  with_sources: Con fuentes
  declined: Sin respuesta
  up: Le sirvió
  down: No le sirvió
parts_of_day: {morning: Por la mañana, afternoon: Por la tarde, evening: Por la noche}
ratings: {up: Le sirvió, down: No le sirvió}
answers: {"1": Sí, "0": "No"}
fields: {"@price": precio, "@date": fecha, "@size": tamaño, "@stock": stock, "@unit_price": precio por unidad}
exports:
  turns: [Conversaciones, "Cada mensaje con su respuesta, sus fuentes y su valoración."]
  messages: [Mensajes del equipo, Lo que escribió el equipo y los avisos a clientes.]
  requests: [Solicitudes, "Reservas, avisos y contactos, con su estado."]
  questions: [Preguntas sin respuesta, Cuántas veces se hizo cada una.]
  answers: [Respuestas publicadas, Las que escribió el equipo.]
  metrics: [Métricas, Los totales de cada día.]

# One, and any other number.
nouns:
  sessions: [conversación, conversaciones]
  turns: [mensaje, mensajes]
  feedback: [valoración, valoraciones]
  requests: [solicitud, solicitudes]
  profiles: [perfil, perfiles]
  photos: [foto, fotos]
  times: [vez, veces]
  wordings: [forma más, formas más]
  attempts: [intento, intentos]
  notifications: [aviso sin enviar, avisos sin enviar]
  documents: [documento, documentos]
  passages: [pasaje, pasajes]
  products: [producto, productos]
  records: [registro, registros]
  results: [resultado, resultados]
  days: [día, días]
  tokens: [token, tokens]
months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]

done:
  answer_saved: Respuesta publicada. El asistente ya la cita.
  retrying: Los avisos pendientes se están enviando de nuevo.
  refreshing: Se actualizará en unos segundos.
  uploaded: Archivos subidos.
  file_removed: Archivo eliminado.
  saved: Guardado. El asistente ya responde con esos datos.
  story_kept: Conversación guardada.
  removed: Esa persona ya no tiene acceso.
  password_saved: Contraseña guardada. Las demás sesiones con tu usuario se cerraron.
  erased: Datos eliminados.
problems:
  empty: Hacen falta una pregunta y una respuesta.
  long_question: Hay demasiadas formas de la pregunta, o alguna es demasiado larga.
  long_answer: La respuesta es demasiado larga.
  bad_user: Escribe un correo o un nombre de usuario.
  oneself: Tu propio acceso solo lo puede cambiar otro administrador.
  short_password: Esa contraseña es demasiado corta.
  weak_password: Esa contraseña es fácil de adivinar. No uses solo números, ni tu usuario, ni las mismas letras repetidas.
  wrong_password: La contraseña actual no es esa.
refusals:
  bad_password: El usuario o la contraseña no son correctos.
  many_tries: Hubo demasiados intentos. Espera un minuto y prueba de nuevo.
  not_admin: Esto solo lo puede hacer un administrador.
  not_invited: Para tener una contraseña, pide una invitación a un administrador.
  no_folder: Este servidor solo lee la base de datos. La configuración se cambia en el que tiene la carpeta del contenido.
  signed_out: Este panel es solo para el equipo.
  used_link: Ese enlace ya se usó o caducó.
  bad_token: Esa clave no es válida o caducó.
  not_staff: Esa clave no es de alguien del equipo.
  cross_site: El formulario no salió de este panel, o es de una sesión anterior. No se cambió nada.
  bad_form: El formulario no se pudo leer. No se cambió nada.
  no_conversation: Esa conversación no existe o fue eliminada.
  unreachable: Esta conversación llegó por la API, que no puede recibir mensajes del equipo.
  window_closed: Pasaron 24 horas desde su último mensaje, y WhatsApp no deja escribirle hasta que vuelva a escribir.
  bad_reply: La respuesta está vacía o es demasiado larga.
  no_page: Esa página no existe. Puede que el enlace esté incompleto.
  bad_address: Esa dirección tiene un dato que no es válido.
  only_by_form: Esa dirección solo sirve desde su formulario. No se cambió nada.
  too_large: Lo que se envió es demasiado grande. No se cambió nada.
  busy: El servidor no puede atender ahora. Conviene probar de nuevo en un momento.
  failed: El servidor falló. La causa quedó en su registro.
  no_answer: Esa respuesta fue eliminada.
  no_request: Esa solicitud no existe o fue eliminada.
  stale_request: Esa solicitud cambió después de que se abriera la página. No se cambió nada.
  no_export: No hay ningún archivo con ese nombre.
  nobody: No hay datos de esa persona.
