# The engine's messages, sentence by sentence. A {slot} is copied, and a {SLOT} is looked up here in its turn.
# Advice that a switch of the set-up replaces is left empty.

# Places
'line {n}': 'la línea {n}'
'lines {n}': 'las líneas {n}'
'row {n}': 'la fila {n}'
'rows {n}': 'las filas {n}'
'item {n}': 'el elemento {n}'
'items {n}': 'los elementos {n}'
'page {n}': 'la página {n}'
'pages {n}': 'las páginas {n}'
'lines {n} and {more} more': 'las líneas {n} y {more} más'
'rows {n} and {more} more': 'las filas {n} y {more} más'
'items {n} and {more} more': 'los elementos {n} y {more} más'
'In "{sheet}": {WHAT}': 'En «{sheet}»: {WHAT}'

# Files that are not content
hidden: es un archivo oculto
configuration: es un archivo de configuración
dependencies: son dependencias de un programa
an Office lock file: es un archivo temporal de Office
a link out of the folder: es un enlace a otra carpeta
a link to elsewhere in the folder: es un enlace a otro lugar de la carpeta
not a regular file: no es un archivo común
excluded in the settings: se ocultó en la configuración
not included in the settings: no está entre los archivos elegidos en la configuración
not a format that is read: su formato no se lee como contenido
a site generator's own files or output: es del generador del sitio
a licence or project notes: es una licencia o son notas del proyecto
its name reads the same as another's: su nombre se lee igual que el de otro archivo
'cannot be opened ({cause})': no se puede abrir
'more than {n} folders deep': 'está a más de {n} carpetas de profundidad'
outside the folders that the site publishes: está fuera de las carpetas que publica el sitio
excluded in the site's configuration: la configuración del sitio lo excluye
the site does not publish names that begin with _: el sitio no publica los nombres que empiezan por _
its language is disabled in the site's configuration: su idioma está desactivado en el sitio
part of a page bundle, with no page of its own: es parte de otra página
it belongs to a page that does not publish it: pertenece a una página que no lo publica
a collection with no output: es de una colección que el sitio no publica
unpublished by the site's defaults: el sitio no lo publica
'the site''s {file} is broken, and may say that it is not published': '{file} tiene un error, y quizá diga que esto no se publica'
'{file} is broken and may say what is not published, so the site is not read. Mend it.': '«{file}» tiene un error y quizá diga qué no se publica, así que el sitio no se lee. Corrígelo.'

# What is held back
'held back: {WHY}.': '{WHY}.'
'To publish it, write {setting} under [content] in tertulia.toml.': ''
'To show it, write {setting} in tertulia.toml.': ''
'To show it, set private = false for it in tertulia.toml.': ''
'To show it, set holds = "catalogue" under {table} in tertulia.toml.': ''
it is a folder of drafts: es una carpeta de borradores
it may hold secrets: puede contener secretos
its name says that it is private: su nombre indica que es privado
it is filed among private papers: está entre papeles privados
it says that it is private: dice que es confidencial
it gives a password or an access code: contiene una contraseña o un código de acceso
it looks like a list of passwords: parece una lista de contraseñas
it gives people's pay or debts: contiene sueldos o deudas de personas
it lists people with their addresses or telephones: es una lista de personas con sus direcciones o teléfonos
it reads like a note for oneself or for staff: parece una nota personal o para el equipo
it is a scan of a table whose header could not be read, and a column may be of costs: es una tabla escaneada cuyo encabezado no se pudo leer, y una columna puede ser de costos
its columns are those of a list of orders: parece una lista de pedidos
its columns are those of a list of people, with their contacts or affairs: parece una lista de personas con sus datos
its columns are those of accounts or passwords: parece una lista de cuentas o de contraseñas
it is marked audience="internal": está marcado como de uso interno
'Left out, as {WHY}.': 'No se publica, porque {WHY}.'
Rename it to read it.: Cámbiale el nombre si debe publicarse.
'List it as {table} to read it.': Cámbiale el nombre si debe publicarse.
Its name says that it is private, so it was left out.: No se publica, porque su nombre indica que es privada.
It is hidden, so it was left out.: No se publica, porque está oculta.
'Column "{name}" is private: {WHY}.': 'La columna «{name}» no se publica: {WHY}.'
'Column "{name}" of a table in it is private: {WHY}.': 'La columna «{name}» de una de sus tablas no se publica: {WHY}.'
'its header says that it is private ({concept})': su encabezado indica que es un dato interno
notes may be meant for staff: las notas pueden ser para el equipo
donors may not have agreed to be named: quien donó quizá no quiera figurar
it holds amounts of money that are not the price: tiene importes que no son el precio
trade prices may not be for every visitor: los precios por mayor pueden no ser para todos
a net price may be what the shop pays: un precio neto puede ser lo que paga el negocio
it holds contacts or personal numbers: tiene contactos o datos personales
its header speaks of buying or earning: su encabezado habla de compras o de ganancias
its numbers may be costs or counts of stock: sus números pueden ser costos o existencias
its percentages may be margins: sus porcentajes pueden ser márgenes
its names may be those of suppliers or of people: sus nombres pueden ser de proveedores o de personas
it looks like the owner's record of tasks or dates: parece un registro interno de tareas o de fechas
its links may lead to suppliers: sus enlaces pueden llevar a proveedores
its remarks may be meant for staff: sus comentarios pueden ser para el equipo
nothing shows that it describes what is for sale: nada indica que describa lo que se vende
it has no header: no tiene encabezado
the file hides it: está oculta en el archivo
'the settings hide it in "{other}", and this may be that table under another name': 'está oculta en «{other}», que puede ser esta misma tabla con otro nombre'
it is new since the first sync: no estaba cuando se cargó la tabla por primera vez
'Column "{name}" repeats the private "{other}" on {WHERE}. Visitors can read it there.': 'La columna «{name}» repite lo que dice «{other}», que es privada, en {WHERE}. Ahí los visitantes pueden leerlo.'

# Documents that are not published
'left out: {WHY}.': 'no se publica: {WHY}.'
'"{title}" is left out: {WHY}.': '«{title}» no se publica: {WHY}.'
'"{title}" is left out: {WHY}': '«{title}» no se publica: {WHY}'
'left out by its section or its site''s configuration: {WHY}.': 'no se publica, por su sección o por la configuración del sitio: {WHY}.'
'left out until {day}: it is scheduled.': 'está programado para el {day}.'
'"{title}" is left out until {day}: it is scheduled.': '«{title}» está programado para el {day}.'
'it expired on {day}': 'caducó el {day}'
it is a draft: es un borrador
it is private: es privado
it has a password: tiene contraseña
it is in the bin: está en la papelera
it is for members only: es solo para suscriptores
it has no page of its own: no tiene página propia
it is marked noindex: está marcado para que no lo lean los buscadores
it only redirects to another page: solo lleva a otra página
'left out, as neither posts nor pages: {kinds}.': 'no se publica lo que no es una entrada ni una página: {kinds}.'
'left out, as for members only: the text in {codes}.': 'no se publica el texto de {codes}, que es solo para suscriptores.'
'the text in {codes} is held back: it may be for members only.': 'no se publica el texto de {codes}: puede ser solo para suscriptores.'

# Files that cannot be read
it is cut short or damaged. Save it again as UTF-8.: está cortado o dañado. Guárdalo de nuevo como UTF-8.
'it was saved as {encoding} text, which garbles its accents. Save it again as UTF-8.': 'se guardó como texto de {encoding}, que estropea los acentos. Guárdalo de nuevo como UTF-8.'
it holds binary data, not text. Check its extension, or save it again as UTF-8.: no contiene texto. Revisa su extensión, o guárdalo de nuevo como UTF-8.
'its format is not read. Save it as one of {formats}.': 'su formato no se lee. Guárdalo como uno de estos: {formats}.'
'it could not be read ({cause}).': no se pudo leer.
'it could not be understood ({cause}). Save it as a plain CSV, and please report this.': no se pudo interpretar. Guárdalo como CSV.
Open it and save it again.: Ábrelo y guárdalo de nuevo.
Export it again.: Expórtalo de nuevo.
Split it into smaller files.: Divídelo en archivos más pequeños.
it is empty.: está vacío.
it is not a regular file. Put a copy of the content in its place.: no es un archivo común. Pon una copia en su lugar.
'it cannot be opened ({cause}). Check that it exists and may be read.': no se puede abrir. Comprueba que existe y que hay permiso para leerlo.
'it is over the limit of {n} MB.': 'supera el límite de {n} MB.'
'it holds more than {n} parts.': 'tiene más de {n} partes.'
'it unpacks to more than {n} MB.': 'descomprimido ocupa más de {n} MB.'
it has a password or is in an old Office format. Save it again, with no password.: tiene contraseña o está en un formato antiguo de Office. Guárdalo de nuevo, sin contraseña.
it is damaged, or is not what its extension says.: está dañado, o no es lo que dice su extensión.
it is damaged, has a password, or is not what its extension says.: está dañado, tiene contraseña o no es lo que dice su extensión.
'it is nested more than {n} levels deep. Look for tags that are never closed.': 'tiene más de {n} niveles de etiquetas. Busca alguna que no se cierre.'
'its lists or quotes are nested {n} levels deep or more. Flatten them.': 'sus listas o citas tienen {n} niveles o más. Simplifícalas.'
it is not a Word document. Open it and save it as DOCX.: no es un documento de Word. Ábrelo y guárdalo como DOCX.
it has no text. Write some, or exclude the file.: no tiene texto.
it has no text. If scripts write it, use the pages' sources.: no tiene texto. Si la página lo genera al abrirse, usa los textos originales.
it has no posts. Export it again, or exclude the file.: no tiene entradas. Expórtalo de nuevo.
it is XML, but not a WordPress export, RSS or Atom. Export it as one of those.: es XML, pero no una exportación de WordPress, RSS ni Atom. Expórtalo en uno de esos formatos.
it is XML of no known kind (WordPress, RSS, Atom, EAD, MARC, Dublin Core or OAI-PMH).: es un XML de un tipo desconocido. Se leen WordPress, RSS, Atom, EAD, MARC, Dublin Core y OAI-PMH.
its entities expand beyond the limit. Export it again without them.: sus entidades XML ocupan demasiado. Expórtalo sin ellas.
one of its texts is over the limit of 10 MB. Split or remove that item.: uno de sus textos supera los 10 MB. Divídelo o quítalo.
'it is not well-formed XML ({cause}, line {n}, column {at}).': 'su XML tiene un error en la línea {n}.'
'it is not well-formed XML ({cause}).': su XML tiene un error.
'it is not valid JSON ({cause}: line {n} column {at}). Mend it there or export it again.': 'su JSON tiene un error en la línea {n}. Corrígelo o expórtalo de nuevo.'
'it is not valid JSON ({cause}). Mend it there or export it again.': su JSON tiene un error. Expórtalo de nuevo.
it is MARCXML with no titles in field 245. Export the bibliographic records as MARC 21.: es MARCXML sin títulos en el campo 245. Exporta los registros bibliográficos como MARC 21.
'it is an OAI-PMH error ({code}), not records. Harvest it again.': 'contiene un error de OAI-PMH ({code}) y ningún registro. Repite la recolección.'
it is an EAD file with no <archdesc>.: es un archivo EAD sin <archdesc>.
It is one page of a longer harvest. Add the other pages too.: Es una sola página de una recolección más larga. Añade también las demás.
'its front matter expands to more than {n} characters or {levels} levels. Shorten it, and look for aliases that repeat each other.': 'su cabecera supera los {n} caracteres o los {levels} niveles. Acórtala.'
'its front matter is broken ({cause}), so only its plain lines were read. Check its quotes and indents.': su cabecera tiene un error, y solo se leyeron sus líneas simples. Revisa las comillas y las sangrías.
'its front matter is broken ({cause}) and may say that {WHY}. Mend it to have it read.': 'su cabecera tiene un error, y quizá diga que {WHY}. Corrígela para que se lea.'
'{key} "{value}" is not a date.': '«{value}», en {key}, no es una fecha.'
'"{title}": "{value}" is not a date.': '«{value}», en «{title}», no es una fecha.'
'{key} "{value}" was read as {day}.': '«{value}», en {key}, se leyó como {day}.'
Write it as YYYY-MM-DD.: Escríbela como AAAA-MM-DD.

# PDF
it is encrypted. Save a copy with no password.: está protegido. Guarda una copia sin contraseña.
it is damaged, or is not a PDF.: está dañado, o no es un PDF.
its pages have no text.: sus páginas no tienen texto.
its pages have no text, as they are scans.: sus páginas son imágenes escaneadas, sin texto.
'{n} of its {total} pages have no text, from page {first}.': 'páginas sin texto: {n} de {total}, desde la {first}.'
'Nothing on them is legible: scan them again at 300 dpi, or run OCR.': 'No se lee nada en ellas: escanéalas de nuevo a 300 ppp, o pásalas por un programa de OCR.'
'Read by OCR: {n} of its pages, from page {first}. Check names and figures.': 'Páginas leídas a partir de su imagen: {n}, desde la {first}. Revisa los nombres y las cifras.'
'Only its first {n} scanned pages were read. Split the file.': 'Solo se leyeron sus primeras {n} páginas escaneadas. Divide el archivo.'
Tesseract is not installed.: El servidor no tiene Tesseract, el programa que lee imágenes.
Tesseract does not start.: Tesseract, el programa que lee imágenes, no arranca.
Tesseract has no Spanish.: A Tesseract, el programa que lee imágenes, le falta el español.
'Tesseract failed ({cause}). Run the file through OCR.': No se pudo leer la imagen. Pasa el archivo por un programa de OCR.
'Install it, as with `apt install tesseract-ocr tesseract-ocr-spa`, or run the file through OCR.': Pide que lo instalen, o pasa el archivo por un programa de OCR.

# Tables
it is nested too deep to be a table. Export it again, as a list of items.: tiene demasiados niveles para ser una tabla. Expórtalo como una lista.
it holds a web page, not what its extension says. Open it and save it as CSV or XLSX.: contiene una página web, y no lo que dice su extensión. Ábrelo y guárdalo como CSV o XLSX.
'it holds no table: no row of column names with rows under it, nor a list of items. Add the header or export it again.': no contiene una tabla. Pon los nombres de las columnas en la primera fila, y los datos debajo.
it is a table aligned with spaces, and some rows lack cells. Save it as CSV or XLSX.: es una tabla alineada con espacios, y a algunas filas les faltan celdas. Guárdala como CSV o XLSX.
'it has {columns} columns by {rows} rows, over the limit of {most} columns or {cells} cells. Remove the columns that are not needed, or split it.': 'tiene {columns} columnas y {rows} filas, y es demasiado. Quita las columnas que sobren, o divídelo.'
'no public column names its rows. In tertulia.toml, set meaning = "title" and private = false for one of these: {columns}.': hace falta una columna visible con el nombre de cada fila, como «Producto» o «Título».
'Skipped {WHERE}: {WHY}.': 'No se leyó lo que hay en {WHERE}: {WHY}.'
'Left out {WHERE}: {WHY}.': 'No se publica lo que hay en {WHERE}: {WHY}.'
no name or title: falta el nombre
no question or no answer: falta la pregunta o la respuesta
Fill it in.: Completa ese dato.
the file ends in the middle of it: el archivo termina a medias
Export it again, or end the line if it is whole.: Expórtalo de nuevo o, si está completo, añade un salto de línea al final.
not a JSON object: no es un objeto JSON
Mend it or export the file again.: Corrígelo o exporta el archivo de nuevo.
more cells than the header has: hay más celdas que en el encabezado
Put quotes around a cell that holds the separator.: Pon entre comillas la celda que contenga el separador.
the header again: repite el encabezado
a total: es un total
variations of no product in the file: son variantes de un producto que no está en el archivo
hidden or filtered out: está oculto o filtrado
To show a row, unhide it and save.: Para publicar una fila, muéstrala y guarda el archivo.
'hidden or draft, by column "{name}"': 'está oculto o en borrador, según la columna «{name}»'
marked audience="internal": está marcado como de uso interno
deleted records: son registros eliminados
deleted or suppressed: son registros eliminados o suprimidos
it looks private: parece privado
'Ignored columns: {names}.': 'Columnas que no se usan: {names}.'
'Collapsed 1 row that repeats an earlier one in every public column: {WHERE}.': 'Se cuenta una sola vez {WHERE}, que repite otra anterior.'
'Collapsed {n} rows that repeat an earlier one in every public column: {WHERE}.': 'Se cuentan una sola vez {WHERE}, que repiten otras anteriores.'
It lists questions and answers, so each row was read as a document.: Es una lista de preguntas y respuestas, y cada fila se leyó como un documento.
'"{part}" was read from the second half of "{name}".': '«{part}» se tomó de la segunda mitad de «{name}».'
'Column "{name}" holds only zeros, so it is unknown throughout.': 'La columna «{name}» solo tiene ceros, y se toma como vacía.'
'Column "{name}" holds only zeros, so stock is taken as not tracked.': 'La columna «{name}» solo tiene ceros: se entiende que no se lleva el stock.'
'If all is sold out, set meaning = "stock" for it.': Si todo está agotado, escribe «agotado» en lugar de 0.
'Column "{name}" is unknown on {WHERE}: {WHY}.': 'La columna «{name}» queda sin dato en {WHERE}: {WHY}.'
'Column "{name}" is unknown on {WHERE}: "{cell}" is not a number.': 'La columna «{name}» queda sin dato en {WHERE}: «{cell}» no es un número.'
'Column "{name}" is unknown on {WHERE}: "{cell}" is not a date.': 'La columna «{name}» queda sin dato en {WHERE}: «{cell}» no es una fecha.'
'{cell} is not a believable value': '{cell} no es un valor creíble'
'{cell} is far in the future': '{cell} es una fecha muy lejana'
not tracked: no se lleva su stock
Correct the cell or leave it empty.: Corrige la celda o déjala vacía.
'Correct the cell, or set meaning = "text" for the column.': Corrige la celda o déjala vacía.
'Column "{name}" is ambiguous: in numbers like {number} the mark was read as thousands.': 'En la columna «{name}», los números como {number} se leyeron como miles.'
'Column "{name}" is ambiguous: in numbers like {number} the mark was read as decimals.': 'En la columna «{name}», los números como {number} se leyeron como decimales.'
'Set decimal = "." or "," for it in tertulia.toml to be sure.': Si no es así, escríbelos sin separador de miles y con dos decimales.
'Column "{name}" is ambiguous: dates like 03/04/2020 were read with the day first.': 'En la columna «{name}», las fechas como 03/04/2020 se leyeron con el día primero.'
'Set date_order = "dmy" or "mdy" for it in tertulia.toml to be sure.': Si no es así, escríbelas como AAAA-MM-DD.
'Column "{discount}" is taken off "{price}".': 'La columna «{discount}» se descuenta de «{price}».'
'If the price has it already, set meaning = "ignore" for it.': Si el precio ya lo incluye, quita esa columna del archivo.
'Column "{discount}" may hold percentages or amounts, so it is not taken off the price.': 'La columna «{discount}» puede ser de porcentajes o de importes, y no se descuenta del precio.'
'Set unit = "%" or concept = "discount_amount" for it.': Escribe % o el signo de la moneda en sus celdas.

# A new version that is not taken
'it has {n} records where it had {before}, as {WHY}.': 'sus registros pasaron de {before} a {n}: {WHY}.'
if the export was cut short: puede que la exportación se haya cortado
it is now a list of questions and answers: ahora es una lista de preguntas y respuestas
it is a document: ahora es un documento
it ends in the middle of a row, as an export does while it is being written.: termina en medio de una fila, como si la exportación estuviera incompleta.
'it ends in the middle of the price of "{title}", as if it were still being written.': 'termina en medio del precio de «{title}», como si estuviera incompleto.'
it no longer fits the settings.: ya no coincide con lo que se configuró para él.
The previous version stays in use.: Se sigue usando la versión anterior.
'`tertulia index --force` accepts it as it is.': ''

# Addresses
'it is over the limit of {most} pages, and {left} were left. Raise its max_pages.': 'supera el límite de {most} páginas, y quedaron {left} sin leer.'
'only its newest {most} posts are read. Raise max_pages.': 'solo se leen sus {most} entradas más recientes.'
'a series of pages seems to have no end, and was left at {address}. Forbid it in robots.txt if it is a calendar, or else list its pages in a sitemap.': 'una serie de páginas parece no tener fin, y se dejó de leer en {address}.'
'pages that need JavaScript: {n}, such as {address}. Add what they should say as a file.': 'páginas que llegan vacías: {n}, como {address}. Puedes subir su texto en un archivo.'
'pages that failed: {n}. At {address}, {cause}': 'páginas que no se pudieron leer: {n}, como {address}.'

# Settings
'tables."{table}".columns."{name}": the table has no such column.': 'La configuración nombra la columna «{name}», que no está en «{table}».'
'tables."{table}".columns."{name}": unknown concept "{concept}".': 'La configuración da a la columna «{name}» de «{table}» un concepto que no existe: «{concept}».'
'tertulia.toml: [tables."{table}"] names no table.': 'La configuración nombra la tabla «{table}», que no existe.'
A table goes by its file's path within the folder.: Cada tabla se llama como su archivo.
'Did you mean {name}?': '¿Será {name}?'
'The choices are {names}.': 'Las opciones son: {names}.'
'{file} is not valid TOML: {cause} (at line {n}, column {at}).': 'El archivo de configuración tiene un error en la línea {n}.'
'{file} is not valid TOML: {cause}.': El archivo de configuración tiene un error.
'{file}: unknown setting {name}.': 'El archivo de configuración tiene un ajuste que no existe: {name}.'
'{file}: {name} = {value} should {rule}.': 'En el archivo de configuración, {name} no admite el valor {value}.'
The previous settings stay in use.: Se sigue usando la configuración anterior.
The content stays as it was.: El contenido sigue como estaba.
'{file} was read as the settings. Rename it to tertulia.toml.': '«{file}» se leyó como la configuración. Su nombre debería ser tertulia.toml.'
'{file} is a second file of settings, and only what it hides is followed. Move that to tertulia.toml, and delete it.': '«{file}» es un segundo archivo de configuración, y de él solo vale lo que oculta. Conviene pasar eso a tertulia.toml y eliminarlo.'
'1 document has no full web address.{advice} under [site] in tertulia.toml.': Un documento no tiene dirección web, así que se cita sin enlace.
'{n} documents have no full web address.{advice} under [site] in tertulia.toml.': '{n} documentos no tienen dirección web, así que se citan sin enlace.'

# Notifications
TERTULIA_WEBHOOK_SECRET is not set, and nothing is sent unsigned.: Al servidor le falta TERTULIA_WEBHOOK_SECRET, y no se envía nada sin firmar.
TERTULIA_SMTP_PASSWORD is not set.: Al servidor le falta TERTULIA_SMTP_PASSWORD, la contraseña del correo.
'{host} answered {status}.': '«{host}» respondió con el error {status}.'
'{host} refused {addresses}.': '«{host}» rechazó {addresses}.'
'{host}: SMTPAuthenticationError {code}.': '«{host}» no aceptó el usuario o la contraseña ({code}).'
'{host}: SMTP{kind} {code}.': '«{host}» no aceptó el correo ({code}).'
'{host}: Connection refused.': '«{host}» rechazó la conexión.'
'{host}: TimeoutError.': '«{host}» no respondió a tiempo.'
'{host}: Name or service not known.': 'No se encontró «{host}».'

# Channels
'{variable} is not set.': 'Falta {variable}.'
'{variable} should start with https:// or http://.': '{variable} debe empezar por https:// o http://.'
'{variable} has a character that no key has. Copy it again.': '{variable} tiene un carácter que ninguna clave lleva. Cópiala de nuevo.'
TERTULIA_TELEGRAM_TOKEN should be the token alone, as BotFather gives it.: Hay que poner solo el token, tal como lo da BotFather.

# An LLM
'it refused the key (HTTP {status})': el proveedor rechazó la clave
'it refused the request (HTTP {status}': el proveedor rechazó la consulta. Revisa el nombre del modelo y la clave
'the account has no credit (HTTP {status}': la cuenta no tiene saldo
'it forbade the request (HTTP {status}': esa clave no tiene permiso para usar ese modelo
'it knows no such model or address (HTTP {status}': el proveedor no conoce ese modelo, o la dirección no es esa
'it is limiting requests (HTTP {status}': el proveedor está limitando las consultas, o la cuenta no tiene saldo
'it is busy or still loading (HTTP {status}': el proveedor está ocupado. Prueba de nuevo en un momento
'it failed (HTTP {status}': el proveedor respondió con un error
it timed out: el proveedor no respondió a tiempo
the connection to it failed: no se pudo conectar con el proveedor
'its answer was cut or unreadable ({cause})': la respuesta del proveedor llegó cortada o no se entiende

# Why an LLM's sentence was withheld
It is too long to check.: Es demasiado larga para comprobarla.
Nothing in the evidence bears it out.: Ninguna fuente la respalda.
The figures do not bear the comparison out.: Las cifras no respaldan la comparación.
'The evidence lacks {words}.': 'Las fuentes no dicen {words}.'
The evidence differs.: Las fuentes dicen otra cosa.
The code is not in the evidence.: El código no está en las fuentes.
It claims to be human.: Dice ser una persona.
It holds an image.: Contiene una imagen.
It is not in Spanish.: No está en español.
It makes no sense.: No tiene sentido.
It is an image, a table or JSON.: Es una imagen, una tabla o JSON.
It would need a source.: Necesitaría una fuente.
It gives a record another's place in the list.: Confunde el orden de la lista.
It reads as being about the record before it.: Parece hablar del resultado anterior.
'"{words}" is not in the evidence.': '«{words}» no está en las fuentes.'
'"{words}" is a superlative that the evidence lacks.': '«{words}» es un superlativo que no está en las fuentes.'
'"{words}" is contrary to the evidence.': '«{words}» contradice a las fuentes.'
'"{words}" is said of something else in the evidence.': 'Las fuentes dicen «{words}» de otra cosa.'
'"{words}" has changed places with the subject of the evidence.': '«{words}» tiene otro papel en las fuentes.'
'"{words}" is not the cited record''s.': '«{words}» no es del resultado que cita.'
'"{words}" belongs to another record.': '«{words}» es de otro resultado.'
'"{words}" is not what the evidence gives for this.': '«{words}» no es el dato que dan las fuentes.'
'"{words}" has a condition in the evidence.': 'Las fuentes ponen una condición a «{words}».'
'"{words}" has a hedge in the evidence.': 'Las fuentes no dan «{words}» por seguro.'
'"{words}" is a cause that the evidence does not give.': '«{words}» es una causa que las fuentes no dan.'
