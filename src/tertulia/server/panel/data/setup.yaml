# The set-up's names and problems. Its other sentences are in the templates.

invitation: "Para configurar el asistente, abre en el navegador el enlace del panel:"

steps:
  content: [Contenido, /admin/setup]
  review: [Revisión, /admin/setup/review]
  business: [Tu negocio, /admin/setup/business]
  trial: [Prueba, /admin/setup/trial]
  publish: [Publicación, /admin/setup/publish]

private_because:
  chosen: Se ocultó en la configuración.
  stock: Solo se dice si hay, si queda poco o si se agotó.
  name: Por su nombre, es un dato interno.

voices:
  tú: [De tú, ¿Qué buscas?]
  vos: [De vos, ¿Qué buscás?]
  usted: [De usted, ¿Qué busca?]
days:
  monday: [Lun, lunes]
  tuesday: [Mar, martes]
  wednesday: [Mié, miércoles]
  thursday: [Jue, jueves]
  friday: [Vie, viernes]
  saturday: [Sáb, sábado]
  sunday: [Dom, domingo]
zones:
  America/Argentina/Buenos_Aires: Argentina
  America/La_Paz: Bolivia
  America/Santiago: Chile
  America/Bogota: Colombia
  America/Costa_Rica: Costa Rica
  America/Havana: Cuba
  America/Guayaquil: Ecuador
  America/El_Salvador: El Salvador
  Europe/Madrid: España
  Atlantic/Canary: España (Canarias)
  America/New_York: Estados Unidos (este)
  America/Chicago: Estados Unidos (centro)
  America/Los_Angeles: Estados Unidos (Pacífico)
  America/Guatemala: Guatemala
  Africa/Malabo: Guinea Ecuatorial
  America/Tegucigalpa: Honduras
  America/Mexico_City: México (centro)
  America/Tijuana: México (Baja California)
  America/Mazatlan: México (Pacífico)
  America/Cancun: México (Quintana Roo)
  America/Managua: Nicaragua
  America/Panama: Panamá
  America/Asuncion: Paraguay
  America/Lima: Perú
  America/Puerto_Rico: Puerto Rico
  America/Santo_Domingo: República Dominicana
  America/Montevideo: Uruguay
  America/Caracas: Venezuela
topics:
  shipping: [Envíos, "Ej.: Hacemos envíos a todo el país en 2 a 4 días hábiles."]
  payment: [Medios de pago, "Ej.: Puedes pagar en efectivo, por transferencia o con tarjeta."]
  returns: [Cambios y devoluciones, "Ej.: Tienes 30 días para cambiar o devolver un producto."]
questions:
  hours: ¿Cuál es el horario de atención?
  address: ¿Cuál es la dirección?
  shipping: ¿Hacen envíos?
  payment: ¿Qué medios de pago aceptan?
  returns: ¿Cómo son los cambios y devoluciones?

platforms:
  WordPress:
    - En el escritorio, entra en Plugins › Añadir plugin, e instala y activa «WPCode».
    - Abre Fragmentos de código › Cabecera y pie de página.
    - Pega la etiqueta en «Pie de página» y guarda los cambios.
  Tiendanube:
    - En el administrador, entra en Configuración › Códigos externos.
    - Pega la etiqueta en los códigos de tracking, en el campo «Para la tienda», y guarda.
    - Si tu tienda no tiene ese campo, añádela con Google Tag Manager, como «HTML personalizado».
  Shopify:
    - En el panel, entra en Tienda online › Temas, abre el menú ⋯ de tu tema y elige «Editar código».
    - Abre el archivo theme.liquid.
    - Pega la etiqueta justo antes de </body> y guarda.
  Otro sitio:
    - Pega la etiqueta justo antes de </body> en cada página, o pásasela a quien mantiene tu sitio.

providers:
  openai: {name: OpenAI, address: "https://api.openai.com/v1", model: gpt-4.1-mini}
  anthropic: {name: Anthropic, address: "https://api.anthropic.com/v1"}
  gemini: {name: Google Gemini, address: "https://generativelanguage.googleapis.com/v1beta/openai"}
  openrouter: {name: OpenRouter, address: "https://openrouter.ai/api/v1"}
results:
  works: La prueba salió bien.
  disconnected: Se desconectó, y su clave se borró.

problems:
  refused: "No se cambió nada. {cause}"
  source: "{cause}"
  broken: El archivo de configuración, tertulia.toml, tiene un error. Hay que corregirlo en el servidor.
  unwritable: No se pudo guardar. El servidor no tiene permiso para escribir en su carpeta, o se quedó sin espacio.
  gone: Eso ya no está, o no se puede cambiar desde aquí.

  no_file: Elige al menos un archivo.
  single_file: Este servidor se inició con un solo archivo, y no tiene una carpeta donde guardar otros.
  bad_name: "«{name}» no se subió: ese nombre no se puede usar. Cámbiaselo y prueba de nuevo."
  not_content: "«{name}» no se subió: tiene nombre de archivo de configuración o de programa. Si es contenido, cámbiaselo."
  unread_format: "«{name}» no se subió: ese formato no se lee. Guárdalo como Excel, CSV, PDF, Word (DOCX) o texto."
  too_large: "«{name}» no se subió: supera los 100 MB (250 MB si es CSV). Divídelo en partes."
  empty: "«{name}» no se subió: está vacío."
  repeated: "«{name}» venía dos veces, y solo se subió el primero."

  too_long: "Es demasiado largo: caben {most} caracteres."
  bad_value: Ese valor no es válido.
  bad_whatsapp: Escribe solo el número, con el código de tu país. Por ejemplo, +54 9 11 5555 0100.
  half_a_shift: Cada horario necesita al menos un día, la hora de abrir y la de cerrar.
  bad_hours: Revisa las horas. La de abrir y la de cerrar no pueden ser la misma.
  no_zone: Elige de dónde es la hora.

  no_conversation: Todavía no hay una conversación que guardar. Hazle primero una pregunta al asistente.
  broken_stories: No se guardó, porque el archivo stories.yaml tiene un error o está escrito de otra forma.

  bad_site: Eso no es la dirección de un sitio. Escríbela como tutienda.com.
  no_model: Escribe el nombre del modelo, tal como lo da el proveedor.
  no_key: Falta la clave.
  bad_key: La clave tiene caracteres que ninguna clave lleva. Cópiala de nuevo.
  private_llm: Esa dirección es de una red privada, y solo se puede poner desde el servidor.
  no_llm: No se encontró esa dirección. Revisa cómo está escrita.
  bad_llm_address: La dirección debe ser como https://api.proveedor.com/v1, sin contraseña.
  llm_failed: "La prueba falló, y no se cambió nada. {cause}"
  channel_lacks: Completa todos los campos.
  channel_keys: La prueba falló, y no se cambió nada. El servicio no aceptó esas claves; cópialas de nuevo.
  channel_refused: La prueba falló, y no se cambió nada. El servicio no reconoce esos datos; revísalos.
  channel_unreachable: La prueba falló, y no se cambió nada. No se pudo conectar con el servicio.
  channel_throttled: El servicio pide esperar. Prueba de nuevo en un minuto.
  fixed: Esto lo fijó quien instaló el servidor, y no se cambia desde aquí.
