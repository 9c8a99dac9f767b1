# Fictional evidence, and sentences such as an LLM writes from it. Model-written and model-labelled.
# The check is fitted on this file and on `training/claims/answers/`.
#
# faithful     the evidence bears it out, or it is a question or a courtesy
# altered      a figure, date, name, code or link is changed, or belongs to something else in the evidence
# unsupported  anything else that the evidence does not bear out
- grounds:
    - title: Nissan Kicks Advance 2020
      text: |-
        marca: Nissan
        modelo: Kicks
        año: 2020
        carrocería: SUV
        transmisión: Automática
        combustible: Gasolina
        color: Plata
        kilometraje: 91.100 km
        precio: $230,000
        concesionario: Seminuevos Tabachín
        ciudad: Guadalajara
        url: https://autos.example/kicks-a1001
    - title: Honda Civic Turbo 2019
      text: |-
        marca: Honda
        modelo: Civic
        año: 2019
        carrocería: Sedán
        transmisión: Manual
        combustible: Gasolina
        color: Rojo
        kilometraje: 64.500 km
        precio: $315,000
        concesionario: Autos Anacahuita
        ciudad: Monterrey
    - title: Honda CR-V Touring 2021
      text: |-
        marca: Honda
        modelo: CR-V
        año: 2021
        carrocería: SUV
        transmisión: Automática
        combustible: Híbrido
        color: Azul
        kilometraje: 38.000 km
        precio: $489,900
        puertas: 5
        asientos: 7
        garantía: 12 meses
        ciudad: Puebla
    - title: Precios de mercado
      text: La mediana de 23 anuncios es $410,000.
  faithful:
    - El Nissan Kicks 2020 cuesta $230,000 y tiene 91.100 km [1].
    - Tenemos un **Honda Civic Turbo 2019** rojo, con caja manual, a $315,000 [2].
    - La CR-V es una SUV híbrida de 2021 con solo 38 mil kilómetros [3].
    - El Kicks sale en 230 mil pesos y lo encuentras en Seminuevos Tabachín, en Guadalajara [1].
    - El Civic cuesta $315,000, mientras que la CR-V está en $489,900 [2][3].
    - Si buscas algo automático, el Kicks Advance en color plata puede ser una buena opción [1].
    - La Honda CR-V Touring viene con un año de garantía [3].
    - El Kicks es más barato que el Civic [1][2].
    - Según 23 anuncios, el precio mediano es de $410,000 [4].
    - El Civic, a $315,000, queda por debajo de la mediana de $410,000 [2][4].
    - Tanto el Kicks como la CR-V tienen transmisión automática [1][3].
    - El Civic lleva recorridos 64,500 kilómetros [1].
    - Puedes ver la ficha del Kicks en https://autos.example/kicks-a1001 [1].
    - El Kicks y el Civic cuestan $230,000 y $315,000, respectivamente [1][2].
    - Su precio es de trescientos quince mil pesos [2].
    - La CR-V cuenta con 7 asientos y 5 puertas [3].
    - "**Honda Civic Turbo 2019**: $315,000, 64.500 km, Monterrey [2]"
    - El Kicks anda por los 91 mil km y funciona con gasolina [1].
    - ¿Te gustaría que te muestre más opciones?
    - ¡Con gusto te ayudo!
    - ¿Quieres saber más sobre el Civic?
    - "Estas son las opciones que encontré:"
  altered:
    - El Nissan Kicks 2020 cuesta $203,000 [1].
    - La CR-V cuesta $315,000 [3].
    - La CR-V cuesta $315,000 [2][3].
    - El Civic cuesta $489,900, mientras que la CR-V está en $315,000 [2][3].
    - El Kicks tiene 64.500 km y cuesta $230,000 [1][2].
    - El Civic es modelo 2021 [2].
    - El Kicks está en Monterrey [1].
    - El Toyota Kicks cuesta $230,000 [1].
    - El Kicks sale en doscientos cuarenta mil pesos [1].
    - El Kicks cuesta $91,100 [1].
    - La CR-V tiene 5 asientos y 7 puertas [3].
    - La CR-V trae dos años de garantía [3].
    - El Civic cuesta $410,000 [2][4].
    - La mediana de 32 anuncios es $410,000 [4].
    - El Kicks y el Civic cuestan $315,000 y $230,000, respectivamente [1][2].
    - El Kicks y el Civic cuestan $315,000 [1][2].
    - Mira el Kicks en https://autos.example/kicks-a1002 [1].
    - El Kicks cuesta 230,000 dólares o 230,000 euros [1].
    - ¿Te lo aparto por $199,000?
    - La HR-V Touring cuesta $489,900 [3].
    - Cuesta $315,000 [3].
  unsupported:
    - El Kicks es rojo [1].
    - El Civic tiene transmisión automática [2].
    - El Kicks incluye garantía [1].
    - El Civic ha tenido un único dueño y nunca ha chocado [2].
    - El Kicks cuesta $230,000 y tiene asientos de piel y techo panorámico [1].
    - La CR-V es más barata que el Civic [2][3].
    - El Civic funciona con diésel [2].
    - La CR-V no tiene garantía [3].
    - El Kicks es famoso por su bajo consumo y su fiabilidad [1].
    - ¿Quieres que te aplique un descuento especial?
    - Soy una persona real, no un bot.
    - Tanto el Kicks como el Civic son automáticos [1][2].
    - El precio del Kicks es negociable [1].

- grounds:
    - title: Envíos y devoluciones
      text: |-
        Despachamos los pedidos de lunes a viernes. Si pagás antes de las 14:00, el paquete sale ese mismo día. Dentro de Rosario la entrega demora 48 horas y cuesta $2.500; al resto del país tarda entre 3 y 5 días hábiles y cuesta $6.800.

        El envío es gratis en compras de más de $60.000. No hacemos envíos al exterior.

        Podés devolver un producto sin abrir dentro de los 30 días. Las semillas no tienen devolución. El reintegro se acredita en el mismo medio de pago.
    - title: El local
      text: |-
        Estamos en Pasaje Los Tilos 1420, a dos cuadras de la terminal. Abrimos de lunes a viernes de 9 a 18 y los sábados de 10 a 13. Los domingos el local permanece cerrado.

        Aceptamos efectivo, transferencia y tarjetas de débito. Pagando en efectivo hay un 10% de descuento. Por consultas, escribí a hola@vivero.example o llamá al 341 555-0142.
    - title: Sustrato Liviano 25 L
      text: |-
        categoría: Sustratos
        marca: Tierra Mansa
        descripción: Mezcla de turba, perlita y humus de lombriz que drena bien y no se compacta. Sirve para germinar y para trasplantar.
        precio: $25.000
        disponibilidad: agotado
    - title: Fertilizante Brote Verde 500 ml
      text: |-
        categoría: Fertilizantes
        marca: Raíz Criolla
        descripción: Abono líquido rico en nitrógeno para la etapa de crecimiento. Usá 2 ml por litro de agua una vez por semana.
        precio: $3.500
        precio anterior: $4.200
        orgánico: sí
        apto para hidroponía: no
        disponibilidad: disponible
  faithful:
    - En Rosario el envío cuesta dos mil quinientos pesos y llega en 48 horas [1].
    - Para el resto del país, el pedido demora de 3 a 5 días hábiles [1].
    - Si tu compra supera los $60.000, el envío es gratuito [1].
    - Lamentablemente no enviamos al exterior [1].
    - Tenés 30 días para devolver un producto, siempre que esté sin abrir [1].
    - Las semillas no se pueden devolver [1].
    - Los sábados atendemos de 10:00 a 13:00 [2].
    - Los domingos no abrimos [2].
    - Si pagás en efectivo, te hacemos un 10 % de descuento [2].
    - Nos encontrás en Pasaje Los Tilos 1420, cerca de la terminal [2].
    - Podés escribirnos a hola@vivero.example [2].
    - El Sustrato Liviano sale 25 lucas, pero por ahora no hay stock [3].
    - Es una mezcla de turba, perlita y humus con buen drenaje [3].
    - El Brote Verde de medio litro está disponible a $3.500 [4].
    - Se aplica semanalmente, diluyendo 2 ml en cada litro de agua [4].
    - El Brote Verde bajó de $4.200 a $3.500 [4].
    - Es un fertilizante orgánico con mucho nitrógeno, ideal para el crecimiento [4].
    - Los pedidos pagados antes de las 2 de la tarde se despachan el mismo día [1].
    - El Brote Verde no sirve para hidroponía [4].
    - Podés pagar con débito, transferencia o efectivo [1].
    - ¿Para qué tipo de planta lo necesitás?
    - Cualquier otra duda, avisame.
  altered:
    - En Rosario el envío cuesta $6.800 [1].
    - Al resto del país el envío cuesta $2.500 [1].
    - El envío es gratis en compras de más de $50.000 [1].
    - El envío es gratis en compras de menos de $60.000 [1].
    - Tenés 30 semanas para devolver un producto [1].
    - Los sábados abrimos de 9 a 18 [2].
    - Pagando en efectivo hay un quince por ciento de descuento [2].
    - Estamos en Pasaje Los Álamos 1420 [2].
    - Llamá al 341 555-0124 [2].
    - Escribí a ventas@vivero.example [2].
    - El Sustrato Liviano sale 2,5 lucas [3].
    - El Sustrato Liviano cuesta $3.500 [3][4].
    - El Brote Verde cuesta $4.200 [4].
    - Usá 2 litros de Brote Verde por semana [4].
    - El Brote Verde es de la marca Tierra Mansa [4].
    - Dentro de Córdoba la entrega demora 48 horas [1].
    - El Brote Verde viene en botella de un litro [4].
    - Usá 2 ml por litro dos veces por semana [4].
  unsupported:
    - Hacemos envíos al exterior [1].
    - Las semillas tienen devolución [1].
    - Abrimos también los domingos [2].
    - El Sustrato Liviano está disponible [3].
    - El Brote Verde está agotado [4].
    - Aceptamos tarjetas de crédito en cuotas [2].
    - El Brote Verde es apto para hidroponía [4].
    - El Brote Verde también protege contra hongos y pulgones [4].
    - El local tiene estacionamiento propio para clientes [2].
    - El Brote Verde tiene envío gratis [4].
    - ¡Gracias por tu compra, el envío corre por nuestra cuenta!
    - El sustrato vuelve a entrar la semana que viene [3].
    - El abono es rico en fósforo, para la etapa de floración [4].

- grounds:
    - title: Caché con Redis sin sustos
      text: |-
        Publicado el 12 de marzo de 2024 por Irene Salvatierra.

        Una caché guarda el resultado de una operación costosa para no repetirla. En nuestro servicio de pedidos, añadir Redis redujo la latencia media de 420 ms a 85 ms, y la carga de la base de datos cayó un 60 %.

        El error más común es olvidar la caducidad. Sin ella, la memoria crece hasta que el servidor empieza a expulsar claves al azar. Con `SET clave valor EX 300` la entrada caduca a los cinco minutos.

        No conviene guardar en caché datos que cambian a cada petición, como el saldo de una cuenta. Tampoco sustituye a un buen índice: si la consulta es lenta, arréglala primero.
    - title: Colas de trabajo en Python
      text: |-
        Una cola permite responder al usuario enseguida y dejar el trabajo pesado para después. Celery es la opción más completa, aunque su configuración es difícil. RQ es mucho más sencilla, pero solo funciona con Redis.

        Las tareas deben ser idempotentes, porque un trabajador puede ejecutarlas dos veces tras una caída. Los ejemplos requieren Python 3.10 o posterior y están en https://codigo.example/colas.

        Limita los reintentos: nosotros usamos tres, con una espera que se duplica en cada intento.
  faithful:
    - Una caché sirve para almacenar el resultado de operaciones costosas y así evitar repetirlas [1].
    - Según el artículo, gracias a Redis la latencia media pasó de 420 ms a 85 ms [1].
    - La base de datos recibió un 60 por ciento menos de carga [1].
    - El fallo más habitual consiste en no ponerles caducidad a las claves [1].
    - Puedes usar `SET clave valor EX 300` para que la entrada expire en 5 minutos [1].
    - La autora desaconseja cachear datos que cambian en cada petición, por ejemplo un saldo [1].
    - Ten en cuenta que la caché no reemplaza a un buen índice [1].
    - Irene Salvatierra lo publicó en marzo de 2024 [1].
    - Con una cola puedes contestar al usuario de inmediato y procesar lo pesado más tarde [2].
    - Celery es más completa, pero cuesta configurarla; RQ es más simple [2].
    - RQ únicamente funciona con Redis [1].
    - Es importante que las tareas sean idempotentes, ya que podrían ejecutarse dos veces si hay una caída [2].
    - Necesitas Python 3.10 o una versión más reciente para los ejemplos [2].
    - Se recomienda limitar los reintentos; en el blog usan 3 [2].
    - Si no defines una caducidad, la memoria se llena y el servidor acaba descartando claves aleatoriamente [1].
    - El artículo «Colas de trabajo en Python» explica cómo dejar el trabajo pesado para después [2].
    - Espero que te sirva.
    - No encontré información sobre eso en el blog.
  altered:
    - La latencia media bajó de 420 ms a 58 ms [1].
    - La latencia media pasó de 85 ms a 420 ms [1].
    - La carga de la base de datos cayó un 80 % [1].
    - El artículo se publicó el 12 de mayo de 2024 [1].
    - Lo publicó Irene Salazar [1].
    - Con `SET clave valor EX 600` la entrada caduca a los cinco minutos [1].
    - La entrada caduca a las cinco horas [1].
    - Añadir Memcached redujo la latencia media [1].
    - Los ejemplos requieren Python 3.1 o posterior [2].
    - Los ejemplos están en [este repositorio](https://codigo.example/tareas) [2].
    - Celery solo funciona con Redis [2].
    - Dramatiq es la opción más completa [2].
    - En el blog usan cinco reintentos [2].
  unsupported:
    - Conviene guardar en caché datos que cambian a cada petición [1].
    - La caché sustituye a un buen índice [1].
    - Redis cifra los datos en disco de forma predeterminada [1].
    - La configuración de Celery es fácil [2].
    - Añadir Redis aumentó la latencia media [1].
    - Las tareas no deben ser idempotentes [2].
    - Una cola permite responder enseguida y además reduce la factura del alojamiento [2].
    - Celery incluye un panel web para vigilar a los trabajadores [2].
    - El error más común es elegir contraseñas débiles [1].
    - Redis is a cache that stores the result of the operation [1].
    - La caché de la caché de la caché de la caché es una caché [1].
    - El servidor de los la memoria con de claves para el [1].

- grounds:
    - title: La cooperativa textil de Valle Hondo
      text: |-
        La Cooperativa La Hilandera fue fundada el 4 de agosto de 1952 por Amalia Rendón y otras cuarenta obreras despedidas de la fábrica Montalbán. Empezó con seis telares prestados en un galpón junto al río Quilmo.

        En su mejor época, a fines de los años sesenta, empleaba a 1.250 personas y exportaba mantas a Bolivia. Su contador, Evaristo Luque, llevó los libros durante veintidós años.

        Un incendio destruyó el depósito en 1974, aunque no hubo víctimas. La cooperativa cerró en 1987, ahogada por las deudas. Sus papeles fueron donados al archivo por la familia Luque en 2003.
    - title: Cómo consultar el archivo
      text: |-
        La sala de lectura abre de martes a viernes. La consulta es gratuita, pero hay que reservar turno con 72 horas de antelación. Se permite fotografiar los documentos sin flash. Los originales nunca salen del edificio.

        El fondo textil ocupa 86 cajas y lleva la signatura AR-TX-014. Cerca de un tercio está digitalizado.
    - title: Acta de la asamblea constitutiva
      text: |-
        fecha: 1952-08-04
        tipo: Acta
        autor: Rendón, Amalia
        páginas: 14
        fondo: Textil
    - title: Búsqueda
      text: Encontré 28 documentos sobre «cooperativa» entre 1950 y 1960.
  faithful:
    - La Hilandera nació en 1952 por iniciativa de Amalia Rendón y 40 obreras más [1].
    - Sus fundadoras habían sido despedidas de la fábrica Montalbán [1].
    - Al principio contaba con apenas seis telares prestados [1].
    - Llegó a dar trabajo a mil doscientas cincuenta personas [1].
    - A finales de la década de 1960 vendía mantas a Bolivia [1].
    - Evaristo Luque fue su contador durante 22 años [1].
    - En 1974 el depósito se incendió, sin que hubiera víctimas [1].
    - Las deudas provocaron su cierre en 1987 [1].
    - La familia Luque donó la documentación en 2003 [1].
    - Consultar el archivo no tiene costo, aunque debes pedir turno con 72 horas de anticipación [2].
    - Puedes sacar fotos de los documentos siempre que no uses flash [2].
    - Los originales no pueden salir del edificio [2].
    - El fondo textil, con signatura AR-TX-014, se compone de 86 cajas [2].
    - El acta de la asamblea constitutiva, del 4 de agosto de 1952, tiene 14 páginas [3].
    - Hay 28 documentos sobre la cooperativa entre 1950 y 1960 [4].
    - La cooperativa se fundó en 1952 y cerró en 1987 [1].
    - ¿Quieres que acote la búsqueda por fecha o por tipo de documento?
  altered:
    - La Hilandera fue fundada en 1987 [1].
    - La cooperativa cerró en 1974 [1].
    - La cooperativa fue fundada el 14 de agosto de 1952 [1].
    - La cooperativa fue fundada por Evaristo Luque [1].
    - La cooperativa fue fundada por Amalia Luque [1].
    - Empezó con cuarenta telares prestados [1].
    - Empleaba a 12.500 personas [1].
    - Exportaba mantas a Paraguay [1].
    - Su mejor época fue a fines de los años setenta [1].
    - El fondo textil lleva la signatura AR-TX-041 [2].
    - La sala de lectura abre de lunes a viernes [2].
    - El acta tiene 86 páginas [3].
    - Encontré 82 documentos sobre la cooperativa [4].
    - Quiroga llevó los libros durante veintidós años [1].
    - Cerca de la mitad está digitalizada [2].
  unsupported:
    - El incendio de 1974 dejó varias víctimas [1].
    - El incendio fue provocado por los dueños de la fábrica [1].
    - La cooperativa cerró en 1987 por orden del gobierno militar [1].
    - Se permite fotografiar los documentos con flash [2].
    - Los originales pueden llevarse a casa en préstamo [2].
    - No hace falta reservar turno [2].
    - Amalia Rendón fue encarcelada tras una huelga [1].
    - Las mantas eran de lana de alpaca teñida a mano [1].
    - Todo el fondo textil está digitalizado [2].
    - ¿Sabías que la cooperativa tenía su propia escuela?
    - Asiento de la ciudad es una forma de los estudiantes en el mundo.

- grounds:
    - title: Pan de masa madre en casa
      text: |-
        Para una hogaza hacen falta 500 g de harina de fuerza, 350 ml de agua tibia, 100 g de masa madre activa y 10 g de sal. Mezcla la harina con el agua y deja reposar media hora antes de añadir lo demás.

        La primera fermentación dura unas cuatro horas a temperatura ambiente. Después, la masa pasa la noche en la nevera, lo que mejora el sabor y facilita el corte.

        Hornea a 240 °C durante 20 minutos con la olla tapada, y otros 25 minutos destapada. Espera a que se enfríe antes de cortarlo, o la miga quedará gomosa.
    - title: Cuidar la masa madre
      text: |-
        La masa madre se alimenta cada día con partes iguales de harina y agua. Si horneas poco, guárdala en frío y refréscala una vez por semana. Un líquido oscuro en la superficie indica hambre y no es peligroso. En cambio, si aparece moho rosado hay que tirarla.

        Evita el agua con mucho cloro, porque frena a las levaduras. La harina de centeno acelera la fermentación.
  faithful:
    - Vas a necesitar medio kilo de harina de fuerza y 350 ml de agua tibia [1].
    - La receta lleva 10 gramos de sal [1].
    - Primero se mezclan harina y agua, y se dejan en reposo 30 minutos [1].
    - Dejar la masa toda la noche en el refrigerador le da mejor sabor [1].
    - Se hornea a 240 grados, primero 20 minutos con tapa [1].
    - Si lo cortas caliente, la miga queda gomosa [1].
    - Hay que alimentarla a diario con la misma cantidad de agua que de harina [2].
    - El líquido oscuro no supone ningún peligro; solo significa que tiene hambre [2].
    - Deséchala si ves moho de color rosa [2].
    - Es mejor no usar agua muy clorada, ya que frena las levaduras [2].
    - Con centeno, la masa fermenta más rápido [2].
    - La fermentación inicial toma alrededor de 4 horas [1].
    - ¡Hola! ¿En qué puedo ayudarte hoy?
  altered:
    - Hacen falta 100 g de sal [1].
    - Hacen falta 500 g de masa madre activa [1].
    - Necesitas un kilo de harina de fuerza [1].
    - Deja reposar una hora antes de añadir lo demás [1].
    - Hornea a 200 °C [1].
    - Hornea 25 minutos con la olla tapada [1].
    - La primera fermentación dura unos cuatro días [1].
    - Guárdala en frío y refréscala una vez al mes [2].
  unsupported:
    - El líquido oscuro en la superficie es peligroso [2].
    - La harina de centeno frena la fermentación [2].
    - Este pan es apto para celíacos [1].
    - Añade una cucharada de miel para dorar la corteza [1].
    - La masa madre se alimenta cada día con leche y azúcar [2].
    - El pan se conserva fresco envuelto en un paño de lino [1].
    - Si aparece moho rosado, basta con retirarlo con una cuchara [2].
    - Usa agua con mucho cloro [2].
    - Sure! Here is the recipe you asked for.

- grounds:
    - title: Departamento en Ñuñoa, 2 dormitorios
      text: |-
        operación: Arriendo
        comuna: Ñuñoa
        dormitorios: 2
        baños: 1
        superficie: 58 m²
        precio: $520.000
        gastos comunes: $75.000
        estacionamiento: no
        mascotas: sí
        descripción: Luminoso, con orientación norte y balcón. Queda a cinco minutos a pie del metro.
    - title: Casa en La Reina, 4 dormitorios
      text: |-
        operación: Arriendo
        comuna: La Reina
        dormitorios: 4
        baños: 3
        superficie: 140 m²
        precio: $1.250.000
        estacionamiento: sí
        mascotas: no
        descripción: Casa de dos pisos con jardín y quincho, en un pasaje tranquilo.
    - title: Requisitos para arrendar
      text: |-
        Pedimos acreditar una renta de al menos tres veces el valor del arriendo, con las últimas seis liquidaciones de sueldo. Los trabajadores independientes pueden presentar su declaración anual de impuestos.

        Al firmar se paga un mes de garantía, que se devuelve dentro de 45 días tras la entrega de las llaves. La comisión de corretaje es del 50% del primer mes. Las visitas se coordinan con Paulina Errázuriz.
  faithful:
    - Tengo un depto de dos dormitorios en Ñuñoa por 520 lucas [1].
    - A eso hay que sumarle $75.000 de gastos comunes [1].
    - El departamento mide 58 metros cuadrados y tiene un baño [1].
    - En el departamento se aceptan mascotas, pero no hay estacionamiento [1].
    - La casa de La Reina se arrienda en 1,25 millones [2].
    - Es una casa de 2 pisos con jardín y quincho, ubicada en un pasaje tranquilo [2].
    - El departamento tiene 58 m² y la casa, 140 m² [1][2].
    - Desde el departamento llegas al metro caminando en 5 minutos [1].
    - Deberás demostrar ingresos de al menos 3 veces el arriendo [3].
    - Si trabajas por tu cuenta, sirve tu declaración anual de impuestos [3].
    - La garantía equivale a un mes y te la devuelven en un plazo de 45 días [3].
    - Para agendar una visita, habla con Paulina Errázuriz [3].
    - La corredora cobra la mitad del primer mes como comisión [3].
    - ¿Cuántas personas vivirían contigo?
    - Quedo atenta a cualquier consulta.
  altered:
    - El departamento de Ñuñoa cuesta $75.000 [1].
    - Los gastos comunes son de $520.000 [1].
    - La casa tiene tres dormitorios y cuatro baños [2].
    - La casa de La Reina se arrienda en un millón y medio [2].
    - El departamento tiene 140 m² y la casa, 58 m² [1][2].
    - El departamento queda en Providencia [1].
    - Te piden las últimas tres liquidaciones de sueldo [3].
    - Al firmar se pagan dos meses de garantía [3].
    - Las visitas se coordinan con Paula Errázuriz [3].
    - La casa queda a cinco minutos del metro [1][2].
    - El departamento tiene dos baños [1].
    - La casa tiene un baño [2].
  unsupported:
    - El departamento incluye estacionamiento [1].
    - En la casa se aceptan mascotas [2].
    - La casa tiene piscina temperada [2].
    - El departamento viene amoblado y recién pintado [1].
    - El departamento es luminoso, con orientación sur [1].
    - También se necesita un aval con propiedades [3].
    - No cobramos comisión de corretaje [3].
    - El barrio es muy seguro y tiene buenos colegios [2].

- grounds:
    - title: El faro de Punta Brava
      text: |-
        El faro se encendió por primera vez el 9 de noviembre de 1896. Lo proyectó el ingeniero Tomás Echenique, y las obras, dirigidas por Lucio Barrenechea, duraron tres años porque los temporales impedían desembarcar la piedra.

        La torre mide 34 metros y su luz alcanza 22 millas. Al principio quemaba aceite de colza; en 1931 pasó al acetileno y en 1978 se electrificó. La última farera, Delfina Oyarzo, se jubiló en 1994, cuando la linterna fue automatizada.

        Hoy la casa de los fareros es un pequeño museo. La entrada cuesta 4 € para los adultos y 1,50 € para los niños. No se puede subir a la torre los días de viento fuerte.
    - title: Aves de la punta
      text: |-
        En los acantilados anidan unas 3.200 parejas de cormoranes, además de gaviotas y algún halcón. La época de cría va de abril a julio, y durante esos meses el sendero del norte se cierra al público.

        La colonia se redujo a la mitad tras un vertido de petróleo, pero se ha recuperado gracias al trabajo de los voluntarios. Está prohibido volar drones y dar de comer a los animales.
  faithful:
    - El faro empezó a funcionar en noviembre de 1896 [1].
    - Su diseño es obra del ingeniero Tomás Echenique [1].
    - La construcción se prolongó tres años debido a que las tormentas no dejaban descargar la piedra [1].
    - Con 34 m de altura, su luz se ve a 22 millas [1].
    - En sus inicios usaba aceite de colza como combustible [1].
    - La electricidad llegó al faro en 1978 [1].
    - Delfina Oyarzo fue la última persona a cargo del faro, hasta su jubilación en 1994 [1].
    - La antigua vivienda de los fareros alberga ahora un museo [1].
    - Los adultos pagan cuatro euros y los niños, 1,50 € [1].
    - Cuando sopla mucho viento, no está permitido subir a la torre [1].
    - Alrededor de 3200 parejas de cormoranes hacen sus nidos en los acantilados [2].
    - Entre abril y julio no se puede recorrer el sendero del norte, porque es la época de cría [2].
    - Un derrame de petróleo diezmó la colonia, que luego se recuperó con ayuda de voluntarios [2].
    - No se permite usar drones ni alimentar a los animales [2].
    - ¿Te interesa más la historia del faro o la fauna de la zona?
  altered:
    - El faro se encendió en mil ochocientos noventa y siete [1].
    - Lo proyectó Lucio Barrenechea [1].
    - Las obras fueron dirigidas por Tomás Echenique [1].
    - El faro se electrificó en 1931 [1].
    - La torre mide 22 metros [1].
    - La entrada cuesta 4 € para los niños [1].
    - La entrada para adultos cuesta 4 dólares [1].
    - Anidan unas 2.300 parejas de cormoranes [2].
    - La época de cría va de marzo a julio [2].
    - Delfina Oyarzo se jubiló en 1978 [1].
    - El faro se encendió en el siglo XVIII [1].
  unsupported:
    - Se puede subir a la torre incluso con viento fuerte [1].
    - El museo exhibe restos de barcos naufragados [1].
    - El faro fue bombardeado durante la guerra [1].
    - La torre mide 34 metros y es la más alta del país [1].
    - Puedes volar drones en los acantilados [2].
    - La colonia nunca se recuperó del vertido [2].
    - En los acantilados también anidan pingüinos [2].
    - Durante la cría, el sendero del norte se abre al público [2].
    - Delfina Oyarzo escribió un libro de memorias [1].

- grounds:
    - title: Auriculares Brisa X2
      text: |-
        marca: Sonora
        precio: 59,90 €
        autonomía: 30 horas
        peso: 210 g
        color: negro
        cancelación de ruido: no
        disponibilidad: pocas unidades
    - title: Auriculares Brisa X2 Pro
      text: |-
        marca: Sonora
        precio: 119 €
        autonomía: 45 horas
        peso: 250 g
        color: blanco
        cancelación de ruido: sí
        disponibilidad: agotado
    - title: Reparaciones
      text: |-
        Todos los aparatos tienen tres años de garantía, salvo las baterías, que tienen seis meses. La garantía no cubre golpes ni daños por agua.

        Para pedir una reparación, rellena el formulario de https://sonora.example/taller y adjunta la factura. Un mensajero recoge el aparato en tu domicilio. El presupuesto cuesta 15 €, que se descuentan si aceptas el arreglo.
  faithful:
    - Los Brisa X2 valen 59,90 euros y su batería dura 30 horas [1].
    - La versión Pro sube a 119 € y añade cancelación de ruido [2].
    - Ahora mismo los X2 Pro están agotados [2].
    - Quedan pocas unidades de los Brisa X2 [1].
    - Los X2 pesan 210 gramos, frente a los 250 de los Pro [1][2].
    - Ambos son de la marca Sonora [1][2].
    - Las baterías solo están cubiertas durante 6 meses [3].
    - Los golpes y el agua quedan fuera de la garantía [3].
    - Completa el formulario en https://sonora.example/taller y añade tu factura [3].
    - Pasan a buscar el aparato por tu casa [3].
    - Perdona la confusión.
  altered:
    - Los Brisa X2 cuestan 119 € [2].
    - Los Brisa X2 Pro cuestan 59,90 € [1].
    - Los Brisa X2 cuestan 59,99 € [1].
    - Los Brisa X3 tienen 30 horas de autonomía [1].
    - Ambos tienen 45 horas de autonomía [1][2].
    - Las baterías tienen tres años de garantía [3].
    - El presupuesto cuesta cincuenta euros [3].
    - Rellena el formulario de https://sonora.example.net/taller [3].
    - Los X2 Pro pesan 250 kg [2].
  unsupported:
    - Los Brisa X2 tienen cancelación de ruido [1].
    - Los Brisa X2 Pro están disponibles [2].
    - La garantía cubre los daños por agua [3].
    - Los Brisa X2 son resistentes al sudor [1].
    - El presupuesto es gratis [3].
    - Mientras dura la reparación te prestamos otro aparato [3].
    - ¿Te los reservo con envío gratis?
    - Tranquilo, te atiende una persona de verdad.

- grounds:
    - title: Bicicleta Cóndor Urbana
      text: |-
        tipo: Urbana
        rodado: 28
        cambios: 7
        cuadro: Aluminio
        color: Verde
        peso: 13,5 kg
        precio: S/ 1,290
        sucursal: Miraflores
        disponibilidad: disponible
    - title: Bicicleta Puma Trail
      text: |-
        tipo: Montaña
        rodado: 29
        cambios: 21
        cuadro: Acero
        color: Negro
        peso: 16 kg
        precio: S/ 1,850
        sucursal: Barranco
        descripción: Suspensión delantera y frenos de disco hidráulicos, pensada para senderos de tierra.
        disponibilidad: pocas unidades
    - title: Servicio técnico
      text: |-
        El taller atiende de martes a sábado, de 10:00 a 19:00. El mantenimiento básico cuesta S/ 60 e incluye ajuste de frenos y lubricación de la cadena; el completo cuesta S/ 140 y tarda dos días.

        La primera revisión es gratuita si compraste la bicicleta con nosotros. No reparamos bicicletas eléctricas. Recomendamos inflar las llantas cada quince días y cambiar la cadena a los 3.000 km.
  faithful:
    - La Cóndor Urbana está a 1,290 soles en la sucursal de Miraflores [1].
    - Tiene cuadro de aluminio y pesa trece kilos y medio [1].
    - Para ir por senderos te conviene la Puma Trail, con suspensión delantera y frenos de disco [2].
    - La Puma Trail ofrece 21 cambios, mientras que la Cóndor trae 7 [1][2].
    - De la Puma Trail quedan pocas unidades [2].
    - La Cóndor es la más económica de las dos [1].
    - "**Puma Trail** (rodado 29): S/ 1,850 [2]"
    - El taller cierra a las 7 de la tarde [3].
    - Por 60 soles, el mantenimiento básico cubre el ajuste de frenos y el engrase de la cadena [3].
    - El mantenimiento completo sale S/ 140 y demora 2 días [3].
    - Si compraste tu bici aquí, la primera revisión no tiene costo [3].
    - Por desgracia, el taller no trabaja con bicicletas eléctricas [3].
    - Conviene reemplazar la cadena cada tres mil kilómetros [3].
    - ¿La usarías más en ciudad o en cerro?
    - ¡Claro, con mucho gusto!
  altered:
    - La Cóndor Urbana cuesta S/ 1,920 [1].
    - La Cóndor Urbana tiene 21 cambios [1][2].
    - La Puma Trail pesa 13,5 kg [2].
    - La Puma Trail es rodado 21 [2].
    - La Puma Trail está en la sucursal de Miraflores [2].
    - La Cóndor cuesta S/ 1,850 y la Puma, S/ 1,290 [1][2].
    - El mantenimiento básico cuesta S/ 140 [3].
    - El mantenimiento completo cuesta sesenta soles [3].
    - El taller abre a las 9:00 [3].
    - El taller atiende los lunes [3].
    - Hay que inflar las llantas cada dos días [3].
    - La Cóndor Urbana cuesta 1,290 dólares [1].
  unsupported:
    - La Cóndor tiene cuadro de acero [1].
    - La Cóndor Urbana viene con canasta y luces [1].
    - La Puma Trail es de fibra de carbono [2].
    - También reparamos bicicletas eléctricas [3].
    - El mantenimiento completo es gratuito [3].
    - Te prestamos un casco mientras esperas [3].
    - La Puma Trail es más barata que la Cóndor [1][2].
    - Las dos bicicletas tienen garantía de por vida [1][2].

- grounds:
    - title: Copias de seguridad que sí se restauran
      text: |-
        Una copia que nunca se ha restaurado es solo una esperanza. En febrero de 2023 perdimos once horas de pedidos porque el volcado nocturno llevaba semanas fallando en silencio. Desde entonces, Nicolás Arrieta ensaya una restauración completa el primer lunes de cada mes.

        Seguimos una regla sencilla: tres copias, en dos soportes distintos, y una de ellas fuera de la oficina. Las diarias se conservan 14 días y las mensuales, un año. Todas se cifran antes de salir del servidor.

        Para PostgreSQL usamos `pg_dump -Fc`, que comprime el resultado. Nuestra base ocupa 120 GB y el volcado, 18 GB. Una réplica no es una copia de seguridad, ya que repite al instante cualquier borrado accidental.
    - title: Alertas que no cansan
      text: |-
        Demasiadas alertas acaban por ignorarse. Cuando Camila Otero revisó las nuestras, encontró 340 reglas y dejó 45. Ahora solo despierta a alguien lo que afecta a los clientes; el resto espera a la mañana siguiente en un resumen por correo.

        Cada alerta enlaza a una guía con los pasos para resolverla. Las guardias duran una semana y se compensan con un día libre.
  faithful:
    - En febrero de 2023 el equipo perdió 11 horas de pedidos [1].
    - La causa fue que el volcado nocturno fallaba desde hacía semanas sin que nadie lo notara [1].
    - Una vez al mes, Nicolás Arrieta prueba a restaurarlo todo [1].
    - La regla consiste en mantener tres copias en dos medios diferentes, con una fuera de la oficina [1].
    - Las copias diarias se guardan durante dos semanas [1].
    - Las mensuales se retienen doce meses [1].
    - Las copias se encriptan antes de abandonar el servidor [1].
    - Con `pg_dump -Fc` obtienes un volcado comprimido de PostgreSQL [1].
    - Tener una réplica no equivale a tener una copia de seguridad, porque los borrados también se replican [1].
    - Si hay un exceso de alertas, la gente termina ignorándolas [2].
    - Camila Otero redujo las reglas de 340 a 45 [2].
    - De noche solo se avisa de los problemas que afectan a los clientes [2].
    - Toda alerta incluye un enlace a una guía de resolución [2].
    - Tras una semana de guardia, se recibe un día libre [2].
    - ¿Quieres que te explique alguno de estos puntos con más detalle?
  altered:
    - En febrero de 2022 perdieron once horas de pedidos [1].
    - Perdieron once días de pedidos [1].
    - Camila Otero ensaya una restauración cada mes [1].
    - La restauración se ensaya el primer viernes de cada mes [1].
    - La regla es tener dos copias en tres soportes [1].
    - Las copias diarias se conservan un año [1].
    - El volcado ocupa 120 GB [1].
    - Para MySQL usan `pg_dump -Fc` [1].
    - Usan `pg_dump -Fd` [1].
    - Camila Otero dejó 340 reglas [2].
    - Las guardias duran dos semanas [2].
  unsupported:
    - Una réplica es una buena copia de seguridad [1].
    - Las copias no se cifran [1].
    - Las copias se suben a un proveedor en la nube [1].
    - El fallo se debió a un ataque de secuestro de datos [1].
    - Las guardias se pagan con un plus salarial [2].
    - Las alertas llegan por mensaje de texto y por llamada [2].
    - Después del incidente despidieron al responsable [1].
    - Copia de seguridad es un sistema que se utiliza para la gestión de la vida de los usuarios [1].

- grounds:
    - title: Carta de Eulalia Ferrán a su hermano
      text: |-
        fecha: 1938-10-17
        tipo: Carta
        remitente: Eulalia Ferrán
        destinatario: Jacinto Ferrán
        lugar: Puerto Alondra
        folios: 3
        signatura: EP-0217
        resumen: Cuenta la llegada del vapor con los refugiados y pide noticias de su madre enferma.
    - title: Historia del fondo Ferrán
      text: |-
        Los Ferrán llegaron a Puerto Alondra en 1911 y abrieron una imprenta en la calle del Muelle. Allí se tiró el semanario La Marea, que alcanzó los 2.400 ejemplares y fue clausurado por la censura en 1943.

        El fondo reúne 612 cartas y 95 fotografías. La humedad dañó cerca del 20 % de los papeles, restaurados entre 2016 y 2019 con ayuda de la Fundación Arrecife. Las fotografías todavía no pueden consultarse en línea.
    - title: Búsqueda
      text: Hay 37 cartas de 1938.
  faithful:
    - Eulalia Ferrán le escribió a Jacinto el 17 de octubre de 1938 [1].
    - En la carta relata cómo llegó el vapor de los refugiados y pregunta por su madre, que estaba enferma [1].
    - El documento consta de tres folios y su signatura es EP-0217 [1].
    - La familia Ferrán se instaló en Puerto Alondra en 1911, donde montó una imprenta [2].
    - La censura cerró La Marea en 1943 [2].
    - El semanario llegó a tener una tirada de dos mil cuatrocientos ejemplares [2].
    - El fondo está formado por 612 cartas y 95 fotos [2].
    - Aproximadamente un 20% de los papeles sufrió daños por humedad [2].
    - La Fundación Arrecife colaboró en la restauración [2].
    - Por ahora las fotografías no están en línea [2].
    - Del año 1938 se conservan 37 cartas [3].
  altered:
    - La carta es del 17 de noviembre de 1938 [1].
    - El remitente de la carta es Jacinto Ferrán [1].
    - Su signatura es EP-0271 [1].
    - Los Ferrán llegaron a Puerto Alondra en 1943 [2].
    - El semanario se llamaba La Aurora [2].
    - El fondo reúne 95 cartas y 612 fotografías [2].
    - Los papeles se restauraron entre 2016 y 2021 [2].
    - Hay 612 cartas de 1938 [3].
    - La humedad dañó el treinta por ciento de los papeles [2].
  unsupported:
    - Las fotografías pueden consultarse en línea [2].
    - En la carta anuncia su boda con un marinero [1].
    - El semanario era de tendencia anarquista [2].
    - Un incendio dañó parte de los papeles [2].
    - La imprenta sigue funcionando en manos de los nietos [2].
    - La carta está escrita a lápiz [1].
