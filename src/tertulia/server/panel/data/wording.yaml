# The panel's names for what the engine calls in English. Its sentences are in the templates.

sections:
  inbox: [Bandeja, /admin]
  chats: [Conversaciones, /admin/chats]
  questions: [Preguntas, /admin/questions]
  requests: [Solicitudes, /admin/requests]
  content: [Contenido, /admin/content]
  metrics: [Métricas, /admin/metrics]
  data: [Datos, /admin/data]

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
# Other reasons, and what readers say of a file, are shown as they come.
skipped:
  hidden: Archivo oculto
  configuration: Configuración
  dependencies: Dependencias
  an Office lock file: Archivo temporal de Office
  a link out of the folder: Enlace a otra carpeta
  a link to elsewhere in the folder: Enlace a otro lugar de la carpeta
  excluded in the settings: Excluido en la configuración
  not included in the settings: No incluido en la configuración
  not a format that is read: Su formato no se lee como contenido
  a site generator's own files or output: Es del generador del sitio
  a licence or project notes: Licencia o notas del proyecto
doubts:
  notes: las notas pueden ser para el equipo
  donor: quien donó quizá no quiera figurar
  amounts: tiene importes que no son el precio
  trade_prices: los precios por mayor pueden no ser para todos
  net_price: un precio neto puede ser lo que paga el negocio
  contacts: tiene contactos o datos personales
  dealings: su encabezado habla de compras o de ganancias
  number: sus números pueden ser costos o existencias
  percentage: sus porcentajes pueden ser márgenes
  name: sus nombres pueden ser de proveedores o de personas
  remark: sus comentarios pueden ser para el equipo
  tracking: parece un registro interno de tareas o de fechas
  link: sus enlaces pueden llevar a proveedores
  unnamed: no tiene encabezado
  hidden: está oculta en el archivo
  guarded: la configuración la oculta en otra tabla que puede ser esta misma
  new: no estaba cuando se cargó la tabla por primera vez
held_files:
  it is a folder of drafts: Es una carpeta de borradores
  it may hold secrets: Puede contener secretos
  its name says that it is private: Su nombre indica que es privado
  it is filed among private papers: Está entre papeles privados
  it says that it is private: Dice que es confidencial
  it gives a password or an access code: Contiene una contraseña o un código de acceso
  it looks like a list of passwords: Parece una lista de contraseñas
  it gives people's pay or debts: Contiene sueldos o deudas de personas
  it lists people with their addresses or telephones: Es una lista de personas con sus direcciones o teléfonos
  it reads like a note for oneself or for staff: Parece una nota personal o para el equipo
withheld:
  its columns are those of a list of orders: parece una lista de pedidos
  its columns are those of a list of people, with their contacts or affairs: parece una lista de personas con sus datos
  its columns are those of accounts or passwords: parece de cuentas o de contraseñas
  its name says that it is private: su nombre indica que es privada
  it is marked audience="internal": está marcada como de uso interno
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
  hidden_rows: [fila oculta o sin publicar, filas ocultas o sin publicar]
  records: [registro, registros]
  results: [resultado, resultados]
  days: [día, días]
  tokens: [token, tokens]
months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]

done:
  answer_saved: Respuesta publicada. El asistente ya la cita.
  retrying: Los avisos pendientes se están enviando de nuevo.
  refreshing: Se actualizará en unos segundos.
  erased: Datos eliminados.
problems:
  empty: Hacen falta una pregunta y una respuesta.
  long_question: Hay demasiadas formas de la pregunta, o alguna es demasiado larga.
  long_answer: La respuesta es demasiado larga.
refusals:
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
