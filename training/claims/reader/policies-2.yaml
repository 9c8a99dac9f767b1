# Fictional, model-written and model-labelled.
- grounds:
    - title: Contrato de fibra de Telnova
      text: |-
        La instalación es gratuita a cambio de una permanencia de doce meses. Quien se marche antes abonará la parte proporcional de 150 euros, excepto si la baja se debe a una subida de precio. El rúter se cede en préstamo y hay que devolverlo en una oficina de correos en los 20 días posteriores a la baja.

        La velocidad contratada solo se garantiza por cable, ya que las paredes pueden debilitar la señal inalámbrica. Cuando una avería de la red dura más de seis horas, Telnova descuenta el día entero en la siguiente factura sin que el cliente tenga que pedirlo.
    - title: Mudanzas y segundas viviendas
      text: |-
        El traslado de la línea no cuesta nada si hay cobertura en el nuevo domicilio, pero reinicia la permanencia. La fibra de segunda vivienda puede apagarse hasta cuatro meses al año.
  faithful:
    - La instalación no se cobra, pero obliga a quedarse un año [1].
    - Irse por un aumento de la tarifa no conlleva penalización [1].
    - El rúter no pasa a ser propiedad del cliente [1].
    - Tras la baja hay 20 días para entregar el aparato en correos [1].
    - Por wifi no se asegura la velocidad contratada [1].
    - Los muros pueden restar fuerza a la señal inalámbrica [1].
    - Un corte de red de más de seis horas se compensa automáticamente [1].
    - Al trasladar la línea, los doce meses de permanencia vuelven a empezar [1][2].
    - Mudarse a una casa con cobertura no genera gastos de traslado [2].
    - En una segunda residencia es posible desactivar el servicio hasta cuatro meses anuales [2].
  altered:
    - Un corte de red de más de cuatro horas se compensa automáticamente [1].
  unsupported:
    - Irse por un cambio de domicilio no conlleva penalización [1].
    - El rúter pasa a ser propiedad del cliente al cabo de un año [1].
    - Por cable no se asegura la velocidad contratada [1].
    - Un corte de red de más de seis horas se compensa solo si se reclama [1].
    - Al trasladar la línea, los doce meses de permanencia quedan anulados [1][2].
    - Quien se va antes de tiempo paga siempre los 150 euros íntegros [1].
    - Un técnico pasa a recoger el rúter en los 20 días posteriores a la baja [1].
    - La fibra de segunda vivienda es más lenta que la de la principal [2].
    - Telnova repara las averías de la red en menos de seis horas [1].
- grounds:
    - title: Seguro de hogar Amparo Básico
      text: |-
        La póliza cubre los daños por incendio y por rotura de tuberías, pero no las humedades debidas a falta de mantenimiento. El robo se indemniza cuando hay señales de fuerza en puertas o ventanas; el hurto queda excluido. Las joyas están cubiertas hasta 2.000 euros.

        El asegurado debe comunicar el siniestro en siete días y no tirar los objetos dañados hasta que los vea el perito. Si la vivienda permanece deshabitada más de 60 días seguidos, la garantía de robo se suspende. El contrato se renueva cada año, a menos que una de las partes se oponga con un mes de antelación.
    - title: Modalidad Amparo Plus
      text: |-
        Amparo Plus añade a lo anterior un cerrajero de urgencia y la reparación de electrodomésticos de menos de ocho años. También paga un hotel, hasta 15 noches, si un siniestro deja la casa inhabitable.
  faithful:
    - El seguro responde si revienta una cañería [1].
    - Las humedades causadas por no mantener la casa quedan fuera de la póliza [1].
    - Se indemniza el robo si han forzado una puerta o una ventana [1].
    - El límite para las joyas es de dos mil euros [1].
    - Hay que conservar lo dañado hasta la visita del perito [1].
    - Dejar la casa vacía más de 60 días consecutivos interrumpe la cobertura de robo [1].
    - Salvo oposición con un mes de margen, la póliza se prorroga anualmente [1].
    - La modalidad Plus cubre los incendios y suma un servicio urgente de cerrajería [1][2].
    - Con Plus se arreglan los electrodomésticos que no llegan a los ocho años [2].
    - Si un siniestro impide vivir en casa, Plus costea un máximo de 15 noches de hotel [2].
  altered:
    - El límite para las joyas es de tres mil euros [1].
  unsupported:
    - Se indemniza el robo aunque no hayan forzado puertas ni ventanas [1].
    - Hay que fotografiar lo dañado antes de la visita del perito [1].
    - Dejar la casa vacía más de 60 días consecutivos interrumpe todas las coberturas [1].
    - Con Plus se sustituyen por otros nuevos los electrodomésticos que no llegan a los ocho años [2].
    - Si un siniestro impide vivir en casa, el Básico costea un máximo de 15 noches de hotel [1][2].
    - La póliza cubre cualquier tipo de humedad [1].
    - El perito acude a la vivienda en un plazo de siete días [1].
    - La prima sube con cada renovación anual [1].
    - A diferencia del Básico, Amparo Plus indemniza el hurto [1][2].
- grounds:
    - title: Bicis públicas de Valdemora
      text: |-
        El abono anual cuesta 32 euros e incluye los primeros 30 minutos de cada trayecto en bicicleta mecánica. Las eléctricas se pagan desde el primer minuto. Ningún viaje puede superar las dos horas; a la tercera infracción se retira el abono durante un mes.

        Si la estación de destino está llena, el usuario obtiene diez minutos adicionales al acercar su tarjeta al poste. La bicicleta solo se da por devuelta cuando se enciende la luz verde. Está prohibido llevar pasajeros y prestar la tarjeta. El casco es recomendable para los adultos y obligatorio para los menores de 16 años.
    - title: Averías y horarios
      text: |-
        El servicio funciona de seis de la mañana a medianoche, aunque las devoluciones se admiten a cualquier hora. El Ayuntamiento puede suspenderlo cuando hay hielo. Para señalar una avería se pulsa el botón rojo del anclaje.
  faithful:
    - Por 32 euros al año tienes incluida la primera media hora de cada viaje en bici mecánica [1].
    - Con las eléctricas no hay minutos iniciales gratuitos [1].
    - Pasarse tres veces de las dos horas acarrea un mes sin abono [1].
    - Ante una estación completa, se ganan diez minutos pasando la tarjeta por el poste [1].
    - La devolución no cuenta hasta que aparece la luz verde [1].
    - No se permite dejarle la tarjeta a otra persona [1].
    - Los adultos no están obligados a ponerse casco [1].
    - Es posible devolver una bicicleta de madrugada [2].
    - El hielo puede llevar al consistorio a interrumpir el servicio [2].
    - La luz verde confirma la devolución, y el botón rojo sirve para avisar de averías [1][2].
  altered:
    - El casco es obligatorio para quienes no han cumplido los 18 años [1].
  unsupported:
    - Por 32 euros al año tienes incluida la primera media hora de cada viaje en cualquier bici [1].
    - Pasarse tres veces de las dos horas acarrea la pérdida definitiva del abono [1].
    - Ante una estación vacía, se ganan diez minutos pasando la tarjeta por el poste [1].
    - Es posible sacar una bicicleta a las tres de la madrugada [2].
    - La lluvia puede llevar al consistorio a interrumpir el servicio [2].
    - Se permite llevar a un pasajero si es menor de 16 años [1].
    - Al pulsar el botón rojo se reembolsa el importe del trayecto [2].
    - El servicio cierra a medianoche para recargar las eléctricas [1][2].
    - El Ayuntamiento facilita un casco a los menores [1].
- grounds:
    - title: Matrícula en la academia Verbo
      text: |-
        Los alumnos nuevos hacen una prueba de nivel gratuita antes de matricularse, salvo los que empiezan desde cero. La matrícula, de 50 euros, no se reembolsa, a menos que la academia anule el grupo por no reunir cinco inscritos. Los libros se compran por separado.

        Pagar el curso entero por adelantado supone un 8 % de descuento, que no se acumula con el de hermanos. Las clases perdidas por el alumno no se recuperan; las que coinciden con una ausencia del profesor se trasladan al viernes. La dirección se reserva el derecho de cambiar de docente a mitad de curso.
    - title: Diplomas y exámenes
      text: |-
        Recibe diploma quien asiste al 80 % de las clases y aprueba el examen final. El diploma no tiene validez oficial. Los suspensos pueden repetir el examen una vez, en septiembre, sin pagar.
  faithful:
    - Los principiantes absolutos no pasan la prueba de nivel [1].
    - La prueba de nivel precede a la matrícula y no cuesta nada [1].
    - Si el grupo se cancela por falta de inscritos, se devuelven los 50 euros [1].
    - Los manuales no van incluidos [1].
    - La rebaja por pago anticipado es incompatible con la de hermanos [1].
    - Cuando falta el profesor, la clase se da el viernes [1].
    - Puede que el docente no sea el mismo todo el curso [1].
    - Para el diploma hay que aprobar y haber ido al 80 % de las sesiones [2].
    - El título que entrega la academia no es oficial [2].
    - Quien suspende tiene una segunda oportunidad gratuita en septiembre [2].
  altered:
    - Quien suspende tiene una segunda oportunidad gratuita en julio [2].
  unsupported:
    - Todos los alumnos nuevos pasan la prueba de nivel [1].
    - La prueba de nivel sigue a la matrícula y no cuesta nada [1].
    - La rebaja por pago anticipado se suma a la de hermanos [1].
    - Cuando falta el alumno, la clase se da el viernes [1].
    - Para el diploma basta con aprobar o haber ido al 80 % de las sesiones [2].
    - Los grupos tienen como máximo cinco alumnos [1].
    - Los libros se adquieren en la secretaría de la academia [1].
    - El examen final consta de una parte oral y otra escrita [2].
    - La dirección cambia de docente cuando hay muchos suspensos [1][2].
- grounds:
    - title: Normas para vendedores de Trastero
      text: |-
        Publicar un anuncio es gratis. Trastero cobra al vendedor un 6 % solo cuando la venta se cierra con envío; los tratos en mano no pagan comisión ni están protegidos. No se pueden anunciar animales, medicamentos ni copias de marcas.

        El vendedor tiene cinco días para entregar el paquete a la mensajería. El importe queda retenido hasta que el comprador confirma que todo está bien o pasan 48 horas desde la recepción. Los anuncios sin visitas durante dos meses se ocultan, aunque no se borran. Quienes superen las treinta ventas anuales deberán facilitar su número fiscal, por exigencia legal.
    - title: Disputas
      text: |-
        Si el artículo no coincide con la descripción, el comprador puede abrir una disputa adjuntando fotos. Un mediador suele resolverla en una semana. Que una prenda no siente bien no es motivo de reembolso.
  faithful:
    - Poner algo a la venta no tiene coste [1].
    - La comisión del 6 % la asume quien vende, y solo en operaciones con envío [1].
    - Las ventas en persona carecen de protección [1].
    - Las falsificaciones de marcas están vetadas en la plataforma [1].
    - El paquete debe llegar a manos de la mensajería en cinco días [1].
    - El dinero se libera con el visto bueno del comprador o a los dos días de la recepción [1].
    - Un anuncio que nadie mira en dos meses deja de mostrarse sin ser eliminado [1].
    - La ley obliga a pedir el número fiscal a quien pasa de treinta ventas al año [1].
    - Lo habitual es que un mediador zanje la disputa en siete días [2].
    - No te devuelven el dinero porque la ropa te quede mal [2].
  altered:
    - La ley obliga a pedir el número fiscal a quien pasa de veinte ventas al año [1].
  unsupported:
    - La comisión del 6 % la asume quien compra, y solo en operaciones con envío [1].
    - Las ventas en persona gozan de protección [1].
    - El paquete debe llegar a manos del comprador en cinco días [1].
    - Un anuncio que nadie mira en dos meses es eliminado [1].
    - Lo habitual es que el mediador zanje la disputa a favor del comprador [2].
    - Anunciar medicamentos supone el cierre inmediato de la cuenta [1].
    - Todos los vendedores han de facilitar su número fiscal [1].
    - El vendedor cobra en cuanto entrega el paquete a la mensajería [1].
    - Para abrir una disputa hay que adjuntar un vídeo del artículo [2].
- grounds:
    - title: Garantía del taller Movilfix
      text: |-
        Las reparaciones tienen seis meses de garantía, limitada a la pieza sustituida. Los teléfonos mojados se reparan sin garantía, porque la corrosión puede reaparecer semanas después. La garantía se pierde si otro taller abre el aparato.

        El diagnóstico cuesta 15 euros, que se descuentan de la factura si el cliente acepta el presupuesto. No empezamos ningún trabajo sin esa aceptación. Recomendamos hacer una copia de seguridad, pues no respondemos de la pérdida de datos. Los equipos que no se recojan en tres meses podrán enviarse a reciclar. Prestamos un móvil de cortesía cuando hay unidades libres y el arreglo dura más de dos días.
    - title: Tipos de pantalla
      text: |-
        Ofrecemos pantallas originales y compatibles. Las compatibles cuestan alrededor de un 40 % menos, pero brillan algo menos y en algunos modelos desactivan el lector de huellas. Ambas tienen la misma garantía.
  faithful:
    - La garantía dura medio año y afecta solo al componente cambiado [1].
    - Los móviles mojados no llevan garantía, ya que la corrosión podría volver [1].
    - Dejar que otro servicio técnico abra el teléfono anula la garantía [1].
    - Al aceptar el presupuesto se resta el precio del diagnóstico [1].
    - El taller espera la conformidad del cliente antes de ponerse a reparar [1].
    - Conviene respaldar los datos, porque Movilfix no se responsabiliza de ellos [1].
    - Un aparato olvidado tres meses puede acabar reciclado [1].
    - Las pantallas compatibles también tienen seis meses de garantía [1][2].
    - Las pantallas originales son más caras y algo más luminosas [2].
    - En ciertos teléfonos, el lector de huellas deja de funcionar con una pantalla compatible [2].
  altered:
    - Las pantallas compatibles salen en torno a un 60 % más baratas [2].
  unsupported:
    - La garantía dura medio año y afecta a todo el teléfono [1].
    - Al rechazar el presupuesto se perdona el precio del diagnóstico [1].
    - Un aparato olvidado tres meses puede acabar revendido [1].
    - Las pantallas compatibles son más caras y algo más luminosas [2].
    - El lector de huellas deja de funcionar siempre con una pantalla compatible [2].
    - Movilfix no acepta reparar teléfonos mojados [1].
    - Todo cliente recibe un móvil de cortesía mientras dura el arreglo [1].
    - El taller hace una copia de seguridad antes de abrir el aparato [1].
    - Las pantallas compatibles se rompen con más facilidad que las originales [2].
- grounds:
    - title: Condiciones de viaje de Trenes del Páramo
      text: |-
        Un retraso superior a 30 minutos da derecho a la mitad del importe, y uno superior a 90, al total. No hay compensación cuando la demora obedece a un temporal o se anunció antes de la compra. La solicitud se presenta en la web a partir del día siguiente al viaje.

        Los niños menores de cuatro años viajan gratis si no ocupan asiento. Las bicicletas plegables cuentan como equipaje de mano; las demás requieren reserva, dado que solo hay seis ganchos por tren. Los patinetes eléctricos no se admiten. El acceso al andén se cierra dos minutos antes de la salida.
    - title: Bono Diez
      text: |-
        El Bono Diez es personal y vale para diez viajes entre dos estaciones fijas, en ambos sentidos. Caduca a los 60 días del primer uso. No es válido en los trenes nocturnos.
  faithful:
    - Si el tren se retrasa más de hora y media, en general corresponde el reembolso completo [1].
    - Las demoras por temporal no se indemnizan [1].
    - La compensación no puede pedirse el mismo día del viaje [1].
    - Un niño de tres años que no ocupe plaza no paga billete [1].
    - Las bicis que no se pliegan necesitan reserva por lo limitado de los ganchos [1].
    - Está prohibido subir con un patinete eléctrico [1].
    - Ya no se puede pasar al andén cuando falta un minuto para la salida [1].
    - El Bono Diez no se puede compartir [2].
    - El bono sirve tanto para la ida como para la vuelta [2].
    - Los 60 días de validez del bono corren desde que se estrena [2].
  altered:
    - Cada tren dispone de diez ganchos para bicicletas [1].
  unsupported:
    - Si el tren se retrasa más de media hora, en general corresponde el reembolso completo [1].
    - Las demoras por huelga no se indemnizan [1].
    - Un niño de tres años no paga billete aunque ocupe plaza [1].
    - Está prohibido subir con un patinete eléctrico por el riesgo de incendio [1].
    - Los 60 días de validez del bono corren desde que se compra [2].
    - Las bicicletas plegables deben colgarse de los ganchos [1].
    - El Bono Diez sirve entre cualesquiera estaciones de la red [2].
    - La compensación se ingresa al día siguiente del viaje [1].
    - En los trenes nocturnos el bono vale pagando un suplemento [2].
- grounds:
    - title: Cestas de la Huerta Zarzal
      text: |-
        Repartimos los miércoles en la ciudad y los jueves en los pueblos. El contenido de la cesta depende de la cosecha y no se elige, aunque cada cliente puede vetar hasta tres productos. La mayor parte de la verdura es de nuestra finca; los cítricos proceden de una cooperativa valenciana.

        Para saltarse una semana hay que avisar antes del domingo a mediodía, porque el lunes recolectamos según los pedidos. Si una pieza llega en mal estado, la reponemos en la cesta siguiente, pero no devolvemos dinero. Las cajas de madera son retornables y llevan un depósito de 5 euros. En agosto no hay reparto.
    - title: Tamaños y extras
      text: |-
        La cesta pequeña pesa unos cinco kilos y cuesta 17 euros; la grande, de nueve, cuesta 26 e incluye media docena de huevos. El pan puede añadirse a cualquiera de las dos. No exigimos permanencia.
  faithful:
    - Los pueblos reciben la cesta un día después que la ciudad [1].
    - No escoges lo que viene, pero puedes excluir un máximo de tres productos [1].
    - Los cítricos no se cultivan en la finca, sino que vienen de una cooperativa [1].
    - La recolección se hace los lunes en función de lo encargado [1].
    - Lo que llega estropeado se sustituye en la próxima entrega [1].
    - Se deja una fianza de 5 euros por las cajas de madera [1].
    - El servicio se interrumpe durante un mes de verano, agosto [1].
    - La cesta grande trae seis huevos [2].
    - También con la cesta pequeña se puede pedir pan [2].
    - No hay compromiso de permanencia y cabe saltarse una semana avisando a tiempo [1][2].
  altered:
    - La cesta pequeña tiene un precio de 26 euros [2].
  unsupported:
    - La ciudad recibe la cesta un día después que los pueblos [1].
    - Lo que llega estropeado se descuenta del próximo recibo [1].
    - El servicio se interrumpe en agosto por las vacaciones del personal [1].
    - La cesta pequeña trae seis huevos [2].
    - Las naranjas de la cesta se cultivan en la propia finca [1].
    - Toda la verdura de Zarzal tiene certificado ecológico [1].
    - Cada cliente elige tres productos que quiere recibir en su cesta [1].
    - El pan viene incluido en el precio de ambas cestas [2].
    - Para saltarse una semana es suficiente con avisar el lunes [1].
- grounds:
    - title: Términos del alojamiento web Nimbo
      text: |-
        Nimbo se compromete a una disponibilidad mensual del 99,9 %, sin contar los mantenimientos anunciados. Si no la alcanza, compensa con saldo para futuras facturas, nunca con efectivo. El plan Inicio hace copias semanales y el plan Taller, diarias.

        Se prohíben el envío masivo de correo no solicitado y la minería de criptomonedas. Cuando una web consume demasiados recursos, primero avisamos al titular y, si no lo corrige en tres días, podemos limitarla. El dominio es gratuito el primer año con la contratación anual y se registra a nombre del cliente. Los archivos de las cuentas impagadas se destruyen a los 40 días.
    - title: Soporte de Nimbo
      text: |-
        El chat atiende a todos los clientes las 24 horas. El teléfono queda reservado al plan Taller, en días laborables. El equipo migra webs desde otros proveedores sin coste, pero no corrige errores de programación.
  faithful:
    - Las paradas de mantenimiento anunciadas no computan en la disponibilidad [1].
    - Los incumplimientos de disponibilidad se resarcen con saldo y no con dinero [1].
    - El plan Taller hace copias con más frecuencia que el Inicio [1].
    - No está permitido minar criptomonedas [1].
    - Antes de limitar una web por consumo excesivo, Nimbo advierte a su dueño [1].
    - Contratando un año, el dominio sale gratis los primeros doce meses [1].
    - El titular del dominio es el propio cliente [1].
    - El plan Taller combina copias diarias y atención telefónica [1][2].
    - Se puede acudir al chat en plena noche [2].
    - Traer una web de otra empresa no se cobra [2].
  altered:
    - Los archivos de una cuenta impagada se eliminan a los 60 días [1].
  unsupported:
    - El plan Inicio hace copias con más frecuencia que el Taller [1].
    - Después de limitar una web por consumo excesivo, Nimbo advierte a su dueño [1].
    - Contratando un año, el dominio sale gratis para siempre [1].
    - El titular del dominio es la propia Nimbo [1].
    - El plan Taller combina copias diarias y atención telefónica todos los días [1][2].
    - Nimbo ha superado siempre el 99,9 % de disponibilidad [1].
    - El soporte arregla sin coste los errores de programación de las webs migradas [2].
    - La minería se prohíbe porque ralentiza las webs de otros clientes [1].
    - Las copias de seguridad se guardan en un centro de datos distinto [1].
- grounds:
    - title: Reglamento del camping Los Sauces
      text: |-
        El silencio es obligatorio entre las 23:00 y las 8:00, y en ese horario no pueden circular vehículos. Las barbacoas de carbón se prohíben de junio a septiembre por el peligro de incendio; las de gas se permiten todo el año. No se pueden atar cuerdas a los árboles.

        Las visitas deben registrarse en recepción y pagan 4 euros si se quedan más de dos horas. No tienen acceso a la piscina. La electricidad está incluida en los bungalós, pero en las parcelas se cobra por consumo. La dirección podrá expulsar, sin devolución, a quien incumpla las normas de manera reiterada.
    - title: Reservas en Los Sauces
      text: |-
        Al reservar se adelanta el 25 % y el resto se paga a la llegada. En julio y agosto los bungalós se alquilan por un mínimo de cinco noches. Las parcelas no tienen estancia mínima, y su ubicación la asigna el camping.
  faithful:
    - A medianoche no se puede mover el coche por el recinto [1].
    - En julio no se permite asar con carbón debido al riesgo de fuego [1].
    - Las parrillas de gas no están prohibidas en ninguna época [1].
    - Los visitantes que permanecen más de dos horas abonan 4 euros [1].
    - La piscina está vedada a las visitas [1].
    - Quien acampa en parcela paga la luz que gasta [1].
    - Saltarse las normas repetidamente puede costar la expulsión [1].
    - Tres cuartas partes del precio se abonan al llegar [2].
    - Los bungalós llevan la luz incluida y en agosto exigen al menos cinco noches [1][2].
    - Es el camping el que decide qué parcela te toca [2].
  altered:
    - Al hacer la reserva se anticipa el 35 % del precio [2].
  unsupported:
    - Las parrillas de carbón no están prohibidas en ninguna época [1].
    - Todos los visitantes abonan 4 euros al entrar [1].
    - Quien se aloja en bungaló paga la luz que gasta [1].
    - Saltarse las normas una sola vez implica la expulsión [1].
    - Es el cliente el que decide qué parcela le toca [2].
    - Las visitas no pueden bañarse porque el aforo de la piscina es reducido [1].
    - Los bungalós exigen una estancia de cinco noches durante todo el año [2].
    - El anticipo de la reserva se pierde en caso de cancelación [2].
    - A los expulsados se les reintegran las noches no disfrutadas [1].
