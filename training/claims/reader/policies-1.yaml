# Fictional, model-written and model-labelled.
- grounds:
    - title: Devoluciones en Calzados Brezal
      text: |-
        El cliente dispone de 45 días desde la entrega para devolver un par, siempre que no lo haya usado en la calle y conserve la caja. La devolución es gratuita en tienda; si se pide la recogida a domicilio, se descuentan 4,50 euros del reembolso. No se admiten plantillas ni calcetines, por motivos de higiene.

        El dinero se abona en el mismo medio de pago una vez que el almacén ha revisado el artículo, lo que suele llevar cinco días laborables. Las compras hechas con tique regalo solo dan derecho a un vale, que caduca al cabo de un año.
    - title: Club Brezal
      text: |-
        Los socios del club tienen 90 días para devolver y no pagan la recogida, salvo en Canarias. El alta es gratuita y está reservada a mayores de edad.
  faithful:
    - Puedes devolver los zapatos en los 45 días siguientes a recibirlos si no los has usado en la calle y guardas la caja [1].
    - Llevar el par a una tienda para devolverlo no cuesta nada [1].
    - Los calcetines quedan excluidos de las devoluciones por razones higiénicas [1].
    - El almacén revisa el artículo antes de que se abone el dinero [1].
    - La revisión tarda normalmente cinco días hábiles [1].
    - Quien devuelve una compra con tique regalo recibe un vale en lugar de dinero [1].
    - Además, los socios cuentan con el doble de plazo, 90 días frente a 45 [1][2].
    - Fuera de Canarias, los socios se ahorran los 4,50 euros de la recogida [1][2].
    - Los menores no pueden apuntarse al club [2].
    - El vale tiene una validez de doce meses [1].
  altered:
    - Por la recogida en casa se restan 6,50 euros del reembolso [1].
  unsupported:
    - Puedes devolver los zapatos en los 45 días siguientes a recibirlos aunque los hayas usado en la calle [1].
    - Los calcetines quedan excluidos de las devoluciones por su bajo precio [1].
    - El almacén revisa el artículo después de que se abone el dinero [1].
    - Los socios se ahorran los 4,50 euros de la recogida vivan donde vivan [1][2].
    - La revisión nunca tarda más de cinco días hábiles [1].
    - El vale del tique regalo solo puede gastarse en las tiendas físicas [1].
    - Hacerse socio del club exige pagar una cuota de alta [2].
    - El plazo de devolución empieza a contar el día en que se hace el pedido [1].
    - Los socios sí pueden devolver plantillas durante 90 días [1][2].
- grounds:
    - title: Equipaje en Aerolíneas Cierzo
      text: |-
        La tarifa Ligera incluye únicamente un bolso que quepa bajo el asiento. La tarifa Completa añade una maleta de cabina de 10 kilos y otra facturada de 23. Si un bulto excede las medidas en la puerta de embarque, viajará en bodega previo pago de 55 euros.

        Las baterías de repuesto deben ir en cabina, ya que un incendio en la bodega sería más difícil de controlar. Los carritos de bebé se transportan sin cargo con cualquier tarifa. En vuelos muy llenos, la tripulación puede pedir que algunas maletas de cabina se facturen, en cuyo caso no se cobra nada al pasajero.
    - title: Equipaje dañado o perdido
      text: |-
        Los daños deben comunicarse por escrito en siete días. Una maleta se considera perdida cuando pasan 21 días sin localizarla. Cierzo no responde de los arañazos superficiales ni de las joyas facturadas.
  faithful:
    - Con la tarifa Ligera no viene incluida ninguna maleta, solo un bolso [1].
    - La Completa permite facturar una pieza de 23 kilos [1].
    - Presentarse en el embarque con un bulto demasiado grande cuesta 55 euros [1].
    - Las baterías de repuesto no pueden facturarse porque un fuego en la bodega se controlaría peor [1].
    - El carrito del bebé viaja gratis incluso con la tarifa Ligera [1].
    - Si el avión va muy lleno, es posible que te pidan facturar la maleta de cabina sin coste [1].
    - Hay una semana para notificar por escrito los desperfectos [2].
    - Tras tres semanas sin aparecer, el equipaje se da por perdido [2].
    - La aerolínea no se hace cargo de las joyas que vayan facturadas [2].
    - La tarifa Completa incluye una maleta facturada, pero la compañía no cubre sus arañazos superficiales [1][2].
  altered:
    - La Completa permite llevar en cabina una maleta de 23 kilos [1].
  unsupported:
    - Con la tarifa Completa no viene incluida ninguna maleta, solo un bolso [1].
    - Las baterías de repuesto no pueden facturarse porque el frío de la bodega las estropea [1].
    - Si el avión va muy lleno, se facturan siempre todas las maletas de cabina [1].
    - Hay una semana para notificar por teléfono los desperfectos [2].
    - El carrito y la silla de coche del bebé viajan gratis con cualquier tarifa [1].
    - Cierzo responde de las joyas facturadas, aunque no de los arañazos [2].
    - Los 55 euros de la puerta de embarque se abonan únicamente con tarjeta [1].
    - La mayoría de las maletas extraviadas se localizan antes de 21 días [2].
    - Pagando un recargo, el bulto que excede las medidas puede quedarse en cabina [1].
- grounds:
    - title: Condiciones del gimnasio Pulso Norte
      text: |-
        La cuota mensual es de 39 euros y se carga el día 3. Para causar baja hay que avisar en recepción antes del día 20; de lo contrario se cobrará también el mes siguiente. Dejar de asistir no equivale a darse de baja. Quien regrese pasados más de seis meses pagará de nuevo la matrícula.

        El abono puede congelarse hasta dos meses al año si se presenta un justificante médico. Los jóvenes de 14 a 17 años solo pueden entrenar acompañados de un adulto y no tienen acceso a la sauna. Las taquillas se vacían cada noche para limpiarlas.
    - title: Clases dirigidas
      text: |-
        Casi todas las clases están incluidas en la cuota; el pilates con máquinas se paga aparte. Las reservas se abren con 48 horas de antelación. Tres ausencias sin avisar en un mes bloquean las reservas durante una semana.
  faithful:
    - El gimnasio cobra 39 euros el tercer día de cada mes [1].
    - Si no comunicas la baja antes del día 20, pagarás una mensualidad más [1].
    - No basta con dejar de ir para cancelar el abono [1].
    - Volver tras más de medio año obliga a abonar otra vez la matrícula [1].
    - Con un justificante médico se puede pausar el abono un máximo de dos meses anuales [1].
    - Un socio de 15 años necesita que lo acompañe un adulto para entrenar [1].
    - Por limpieza, las taquillas son vaciadas todas las noches [1].
    - Los 39 euros mensuales no cubren el pilates con máquinas [1][2].
    - Se puede reservar plaza desde dos días antes de la clase [2].
    - Faltar tres veces en un mes sin avisar te deja siete días sin poder reservar [2].
  altered:
    - Si no comunicas la baja antes del día 25, pagarás una mensualidad más [1].
  unsupported:
    - Basta con dejar de ir para cancelar el abono [1].
    - Se puede pausar el abono por cualquier motivo un máximo de dos meses anuales [1].
    - Para evitar robos, las taquillas son vaciadas todas las noches [1].
    - Los 39 euros mensuales cubren todas las clases dirigidas [1][2].
    - Faltar tres veces en un mes sin avisar te deja siete días sin poder entrar al gimnasio [2].
    - Los adolescentes pueden usar la sauna si van con un adulto [1].
    - Las reservas de las clases se gestionan desde la aplicación móvil [2].
    - Todo el que regresa después de una baja vuelve a pagar la matrícula [1].
    - Los jóvenes de 14 a 17 años disfrutan de una cuota reducida [1].
- grounds:
    - title: Cancelaciones del Hotel Mirador de Albas
      text: |-
        Las reservas con tarifa flexible pueden anularse sin gastos hasta 72 horas antes de la llegada. Después se cobra la primera noche. La tarifa anticipada es un 15 % más barata, pero se paga al reservar y no admite cambios ni reembolsos.

        Si la carretera de acceso queda cortada oficialmente por nieve, el hotel ofrece nuevas fechas a todos los huéspedes, sea cual sea su tarifa. Las reservas hechas a través de una agencia deben cancelarse con ella, porque el hotel no tiene acceso al pago. Las habitaciones se entregan a partir de las tres de la tarde y se dejan antes del mediodía.
    - title: Mascotas y aparcamiento
      text: |-
        Se aceptan perros de hasta 12 kilos por 18 euros la noche; no pueden entrar en el comedor. Los perros guía no pagan ni tienen restricciones. El aparcamiento exterior es gratuito y no está vigilado.
  faithful:
    - La tarifa flexible permite cancelar gratis hasta tres días antes de llegar [1].
    - Anular más tarde una reserva flexible supone pagar la primera noche [1].
    - La tarifa anticipada sale más económica, a cambio de no poder recuperar el dinero [1].
    - Ante un corte oficial del acceso por nieve, también los clientes de la tarifa anticipada reciben otras fechas [1].
    - Si reservaste con una agencia, la cancelación se tramita con ella [1].
    - Hay que desocupar la habitación antes de las doce [1].
    - Alojar a un perro de hasta 12 kilos tiene un suplemento de 18 euros por noche [2].
    - Un perro guía sí puede pasar al comedor [2].
    - Aparcar fuera no cuesta nada, aunque no hay vigilancia [2].
    - El hotel no puede acceder al pago de las reservas de agencia [1].
  altered:
    - La tarifa anticipada sale un 25 % más económica [1].
  unsupported:
    - La tarifa anticipada permite cancelar gratis hasta tres días antes de llegar [1].
    - Anular más tarde una reserva flexible supone pagar la estancia completa [1].
    - Siempre que nieva, los clientes de cualquier tarifa reciben otras fechas [1].
    - Alojar a un perro o un gato tiene un suplemento de 18 euros por noche [2].
    - Aparcar fuera no cuesta nada y además hay vigilancia [2].
    - Si la carretera se corta por nieve, el hotel devuelve el importe a los huéspedes [1].
    - Las agencias cobran una comisión por cancelar la reserva [1].
    - Los perros tienen vetado el comedor por las quejas de otros clientes [2].
    - La tarifa anticipada se abona al llegar al hotel [1].
- grounds:
    - title: Privacidad en la aplicación Recetario Nube
      text: |-
        Recogemos tu correo y las recetas que guardas para sincronizarlas entre dispositivos. Solo accedemos a la ubicación si activas la búsqueda de mercados cercanos, y no la almacenamos. Nunca vendemos datos personales, aunque compartimos estadísticas anónimas con algunos supermercados.

        Los servidores están en Irlanda. Los pagos los procesa la empresa Cobralia, de modo que nosotros no vemos el número de tu tarjeta. Cuando eliminas la cuenta, las recetas se borran en 30 días; las facturas, en cambio, se conservan cinco años porque así lo exige la normativa fiscal. Si esta política cambia de forma importante, te avisaremos por correo.
    - title: Tus derechos
      text: |-
        Puedes descargar una copia de tus datos desde Ajustes, una vez al mes como máximo. El boletín viene desactivado. Los menores de 14 años necesitan el permiso de un tutor para registrarse.
  faithful:
    - Las recetas guardadas se recopilan para mantenerlas sincronizadas en tus dispositivos [1].
    - La aplicación no consulta dónde estás a menos que actives la búsqueda de mercados [1].
    - Ciertos supermercados reciben estadísticas anonimizadas [1].
    - Los servidores se encuentran en un país europeo [1].
    - Como los cobros pasan por Cobralia, Recetario Nube no ve tu número de tarjeta [1].
    - Por obligación fiscal, las facturas se guardan durante cinco años [1].
    - Los cambios relevantes de la política se notifican por correo [1].
    - Puedes bajarte tus datos desde Ajustes y, si cierras la cuenta, las recetas desaparecen en 30 días [1][2].
    - Por defecto no recibirás el boletín [2].
    - Un niño de 12 años no puede darse de alta sin autorización de su tutor [2].
  altered:
    - Los servidores de la aplicación se encuentran en Islandia [1].
  unsupported:
    - Las recetas guardadas se recopilan para mostrarte publicidad en tus dispositivos [1].
    - Ciertos supermercados compran los datos personales de los usuarios [1].
    - Los servidores se encuentran en Dublín [1].
    - Cualquier cambio de la política se notifica por correo [1].
    - Por defecto recibirás el boletín [2].
    - Al eliminar la cuenta se borran en 30 días tanto las recetas como las facturas [1].
    - La ubicación queda almacenada cuando activas la búsqueda de mercados [1].
    - Cobralia no llega a ver el número de tu tarjeta [1].
    - La copia de tus datos se descarga en un archivo cifrado [2].
- grounds:
    - title: Alquiler de vehículos Ruta Sur
      text: |-
        El conductor debe tener al menos 21 años y dos de carné. Los menores de 25 pagan un recargo diario de 9 euros. Al recoger el coche se bloquea una fianza de 600 euros en una tarjeta de crédito; no aceptamos tarjetas de débito ni efectivo.

        El vehículo se entrega con el depósito lleno y debe devolverse igual. En caso contrario se cobra el combustible que falte más un cargo de gestión. Se puede circular por Portugal si se avisa con antelación, pero está prohibido embarcar el coche en un ferri. El kilometraje es ilimitado para los turismos, no para las furgonetas.
    - title: Cobertura Serena
      text: |-
        Por 14 euros al día, la cobertura Serena reduce la fianza a la mitad e incluye lunas y neumáticos. No cubre la pérdida de llaves ni los daños sufridos en caminos sin asfaltar.
  faithful:
    - No se alquila a nadie con menos de 21 años [1].
    - Un conductor de 23 años abona 9 euros extra cada día [1].
    - La fianza no puede dejarse en metálico [1].
    - Si no devuelves el depósito lleno, pagas el carburante que falta y un cargo adicional [1].
    - Avisando antes, está permitido cruzar a Portugal [1].
    - Las furgonetas tienen límite de kilómetros [1].
    - Con la cobertura Serena, la fianza baja de 600 a 300 euros [1][2].
    - Los cristales y los neumáticos quedan cubiertos al contratar Serena [2].
    - Perder las llaves no entra en la cobertura Serena [2].
    - Ruta Sur no permite subir sus coches a un ferri [1].
  altered:
    - La cobertura Serena cuesta 9 euros al día [2].
  unsupported:
    - Un conductor de 23 años abona 9 euros extra por todo el alquiler [1].
    - Está permitido cruzar a Portugal sin necesidad de avisar [1].
    - Los turismos tienen límite de kilómetros [1].
    - Con la cobertura Serena, la fianza de 600 euros desaparece [1][2].
    - Los cristales y los retrovisores quedan cubiertos al contratar Serena [2].
    - Los jóvenes pagan un recargo porque sufren más accidentes [1].
    - La fianza se desbloquea el mismo día en que se devuelve el coche [1].
    - Serena cubre los daños en caminos de tierra, pero no la pérdida de llaves [2].
    - Para la fianza sirve cualquier tarjeta bancaria [1].
- grounds:
    - title: Suscripción a Filmoteca Luna
      text: |-
        El plan Básico cuesta 6 euros al mes, incluye anuncios y permite una sola pantalla. El plan Hogar, de 12 euros, no tiene publicidad y admite cuatro pantallas simultáneas, siempre que los usuarios vivan en el mismo domicilio. Solo el plan Hogar permite descargas.

        Los nuevos clientes disfrutan de 14 días de prueba, tras los cuales la suscripción se cobra automáticamente si no se ha cancelado. Al cancelar se mantiene el acceso hasta el final del periodo pagado, pero no se devuelven los días no usados. Algunos títulos pueden no estar disponibles en el extranjero debido a las licencias.
    - title: Problemas de cobro
      text: |-
        Si el banco rechaza un recibo, lo intentamos dos veces más y después suspendemos la cuenta. El historial se guarda diez meses. Las subidas de precio se anuncian con un mes de antelación.
  faithful:
    - El plan más barato de los dos lleva publicidad [1].
    - Con Hogar pueden verse cuatro pantallas a la vez si los usuarios conviven [1].
    - El plan Básico no deja descargar contenidos [1].
    - Quien se abona por primera vez tiene dos semanas de prueba [1].
    - Si no cancelas durante la prueba, el cobro se hace de forma automática [1].
    - Tras darte de baja sigues viendo el catálogo hasta que acabe lo que pagaste [1].
    - Por cuestiones de licencias, quizá falte algún título fuera del país [1].
    - La cuenta no se suspende al primer recibo rechazado, sino tras dos intentos más [2].
    - Hogar cuesta el doble que Básico, y cualquier subida se avisa un mes antes [1][2].
    - Los días que no se aprovechan no son reembolsados [1].
  altered:
    - El historial se conserva durante catorce meses [2].
  unsupported:
    - El plan más caro de los dos lleva publicidad [1].
    - Con Hogar pueden verse cuatro pantallas a la vez desde domicilios distintos [1].
    - Tras darte de baja dejas de ver el catálogo de inmediato [1].
    - Por cuestiones de licencias, ningún título puede verse fuera del país [1].
    - Quien vuelve a abonarse tiene otras dos semanas de prueba [1].
    - El plan Hogar ofrece mejor calidad de imagen que el Básico [1].
    - Cada recibo rechazado por el banco genera una penalización [2].
    - La cuenta se suspende primero y luego se reintenta el cobro dos veces [2].
    - Las descargas del plan Hogar caducan al cabo de un mes [1].
- grounds:
    - title: Envíos de Muebles Encina
      text: |-
        El transporte es gratuito en la península para pedidos superiores a 400 euros; por debajo cuesta 35. Los muebles en existencias llegan por lo general en diez días, mientras que los sofás a medida necesitan unas ocho semanas, pues se tapizan por encargo.

        Los repartidores suben la mercancía hasta la vivienda cuando cabe por el ascensor o la escalera. Si hace falta una grúa, la paga el comprador. El montaje no está incluido, excepto el de los armarios. El transportista llama la víspera para fijar una franja horaria, y si no hay nadie en casa la segunda entrega se factura aparte.
    - title: Retirada de muebles usados
      text: |-
        Retiramos gratis el colchón viejo al entregar uno nuevo, siempre que esté envuelto. Parte de los muebles recogidos se dona a la asociación Techo Común. No retiramos electrodomésticos.
  faithful:
    - Un pedido de 500 euros con destino peninsular no paga portes [1].
    - Lo que está en existencias suele recibirse en diez días [1].
    - Los sofás a medida tardan cerca de dos meses porque se tapizan bajo pedido [1].
    - El coste de la grúa, si se necesita, corre a cargo del cliente [1].
    - Los armarios son los únicos muebles con montaje incluido [1].
    - El día anterior recibirás una llamada para acordar el horario [1].
    - Estar ausente en la entrega implica pagar un segundo reparto [1].
    - Al traerte un colchón nuevo se llevan el antiguo sin coste si lo dejas envuelto [2].
    - Techo Común recibe algunos de los muebles retirados [2].
    - La tienda monta los armarios, pero no se lleva electrodomésticos [1][2].
  altered:
    - Los pedidos peninsulares de menos de 400 euros pagan 45 de transporte [1].
  unsupported:
    - Un pedido de 500 euros no paga portes en ningún punto de España [1].
    - Los sofás a medida tardan cerca de dos meses porque se fabrican en el extranjero [1].
    - El coste de la grúa, si se necesita, corre a cargo de la tienda [1].
    - Techo Común recibe todos los muebles retirados [2].
    - El día anterior recibirás un mensaje de texto para acordar el horario [1].
    - Todos los muebles se entregan montados, a excepción de los armarios [1].
    - Encina garantiza la llegada en diez días de los artículos en existencias [1].
    - Los colchones viejos se trasladan a una planta de reciclaje [2].
    - Los repartidores solo suben la mercancía en edificios con ascensor [1].
- grounds:
    - title: Cuenta Clara del Banco Ribazo
      text: |-
        La Cuenta Clara no tiene comisión de mantenimiento si se domicilia una nómina o pensión de al menos 800 euros. En otro caso se cobran 7 euros mensuales, de los que están exentos los menores de 30 años. El saldo no genera intereses.

        Las transferencias ordinarias son gratuitas y llegan el siguiente día hábil; las inmediatas cuestan un euro. La tarjeta de débito se emite sin coste, mientras que la de crédito está sujeta a un estudio de solvencia. El banco puede cerrar las cuentas que lleven dos años sin movimientos, después de avisar al titular por carta.
    - title: Seguridad de las tarjetas
      text: |-
        Ribazo nunca pide claves por teléfono. Una tarjeta extraviada puede bloquearse desde la aplicación a cualquier hora, y el bloqueo es reversible. El duplicado es gratis en caso de robo, si se aporta la denuncia.
  faithful:
    - Domiciliar una pensión de 800 euros o más libra de la comisión de mantenimiento [1].
    - Un cliente de 26 años no paga mantenimiento aunque carezca de nómina [1].
    - Se trata de una cuenta no remunerada [1].
    - Enviar dinero al instante tiene un coste de un euro [1].
    - Para conceder la tarjeta de crédito se analiza la solvencia del cliente [1].
    - Tras dos años de inactividad y previo aviso, la entidad puede cancelar la cuenta [1].
    - El banco no te solicitará las claves en una llamada [2].
    - Bloquear la tarjeta no es irreversible [2].
    - Presentando la denuncia del robo no se cobra el duplicado [2].
    - La tarjeta de débito es gratuita y, si se pierde, se puede bloquear en la aplicación [1][2].
  altered:
    - Un cliente de menos de 35 años no paga mantenimiento aunque carezca de nómina [1].
  unsupported:
    - Domiciliar una pensión de cualquier importe libra de la comisión de mantenimiento [1].
    - Se trata de una cuenta remunerada [1].
    - Para conceder la tarjeta de débito se analiza la solvencia del cliente [1].
    - Tras dos años de inactividad, la entidad cancela la cuenta sin previo aviso [1].
    - Bloquear la tarjeta no es reversible [2].
    - El duplicado de una tarjeta extraviada sale gratis [2].
    - Las transferencias ordinarias llegan al día siguiente, incluso en festivos [1].
    - Ribazo dejó de pedir claves por teléfono a raíz de una oleada de fraudes [2].
    - La tarjeta de débito permite sacar efectivo sin coste en el extranjero [1].
- grounds:
    - title: Venta de entradas del Teatro Candil
      text: |-
        Las entradas no se cambian ni se devuelven, a no ser que la función se suspenda antes del descanso. La sustitución de un intérprete no se considera suspensión. Cada persona puede comprar un máximo de seis localidades, medida con la que se pretende frenar la reventa.

        Los estudiantes y los desempleados tienen un 30 % de descuento de martes a jueves, y deben acreditarlo en la puerta. La compra por internet lleva un recargo de 1,20 euros por entrada; en taquilla no hay recargo. Quien llegue con la obra empezada esperará en el vestíbulo hasta el descanso, si lo hay.
    - title: Accesibilidad del teatro
      text: |-
        El patio de butacas reserva ocho plazas para sillas de ruedas, y el acompañante entra gratis. Al anfiteatro solo se llega por escaleras. Algunas funciones de domingo se ofrecen con subtítulos.
  faithful:
    - Solo se recupera el dinero si la función se suspende antes del intermedio [1].
    - Que cambie un actor no cuenta como suspensión [1].
    - El tope de seis entradas por comprador busca combatir la reventa [1].
    - Las personas en paro pagan un 30 % menos los martes, miércoles y jueves [1].
    - El derecho al descuento se demuestra a la entrada [1].
    - Comprar en taquilla evita el recargo de internet [1].
    - Los espectadores impuntuales no pasan a la sala antes del descanso [1].
    - Quien acompaña a una persona en silla de ruedas no paga [2].
    - No se puede subir al anfiteatro en ascensor [2].
    - Hay subtítulos en ciertas sesiones dominicales [2].
  altered:
    - El patio de butacas dispone de seis plazas para sillas de ruedas [2].
  unsupported:
    - Se recupera el dinero si la función se suspende después del intermedio [1].
    - El tope de seis entradas por comprador ha acabado con la reventa [1].
    - Las personas jubiladas pagan un 30 % menos los martes, miércoles y jueves [1].
    - Comprar por internet evita el recargo de la taquilla [1].
    - Hay subtítulos en todas las sesiones dominicales [2].
    - Los estudiantes tienen rebaja cualquier día de la semana [1].
    - La sustitución del protagonista da derecho a cambiar la entrada [1].
    - El anfiteatro carece de ascensor porque el edificio está protegido [2].
    - Los que llegan tarde siguen la obra en una pantalla del vestíbulo [1].
