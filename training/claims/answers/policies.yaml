# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Equipaje en Autobuses Cierzo
      text: |-
        Cada viajero puede llevar en la bodega una maleta de hasta 25 kilos. Las bicicletas viajan por 10 € si van embaladas. Los instrumentos musicales pueden subir a bordo cuando caben en el portaequipajes.

        La empresa indemniza al viajero con un máximo de 450 € en caso de pérdida. Los objetos olvidados se guardan un mes en la estación de Teruel.
    - title: Cambios y retrasos
      text: |-
        El billete se cambia gratis hasta dos horas antes de la salida. Las anulaciones tienen una penalización del 20%. Si el autobús sale con más de 90 minutos de retraso, devolvemos la mitad del billete, a no ser que el retraso se deba a la nieve.
  faithful:
    - Tu billete te permite llevar en bodega una maleta que no supere los 25 kilos [1].
    - Puedes transportar tu bicicleta por 10 €, siempre que vaya embalada [1].
    - Un instrumento musical puede ir contigo a bordo si cabe en el portaequipajes [1].
    - Si te pierden la maleta, la indemnización es de 450 € como máximo [1].
    - Lo que olvides se conserva durante un mes en la estación de Teruel [1].
    - Puedes cambiar el billete sin coste hasta dos horas antes de salir [2].
    - Anular el viaje conlleva una penalización del 20% [2].
    - Con un retraso superior a 90 minutos te devuelven la mitad del billete, salvo que sea por nieve [2].
    - Los cambios son gratis hasta dos horas antes de la salida, mientras que anular se penaliza con un 20% [2].
    - Se admite una maleta de hasta 25 kilos y las anulaciones tienen un 20% de penalización [1][2].
    - En caso de pérdida, el viajero es indemnizado por la empresa con hasta 450 € [1].
  altered:
    - Las bicicletas viajan por 25 € si van embaladas [1].
    - Los objetos olvidados se guardan un mes en la estación de Soria [1].
  unsupported:
    - Las bicicletas viajan por 10 € [1].
    - Los instrumentos musicales pueden subir a bordo [1].
    - El billete se cambia gratis en cualquier momento [2].
    - Si el autobús sale con más de 90 minutos de retraso, devolvemos la mitad del billete sea cual sea el motivo [2].
    - El viajero indemniza a la empresa con un máximo de 450 € en caso de pérdida [1].
    - Las anulaciones tienen una penalización del 20% por gastos de gestión [2].
    - Las mascotas viajan en la bodega dentro de un transportín [1].
    - Devolvemos la mitad del billete [2].
- grounds:
    - title: Préstamo en la Biblioteca Almendral
      text: |-
        Con el carné se pueden sacar cinco libros durante 21 días. El préstamo se renueva una vez, a condición de que nadie haya reservado el ejemplar. Las obras de referencia no salen de la sala.

        Cada día de retraso supone un día de suspensión; no cobramos multas. Quien pierda un libro deberá reponerlo.
    - title: El carné
      text: |-
        El carné es gratuito para los vecinos empadronados. Los demás pagan 8 € al año. Los menores de 14 años necesitan la firma de un tutor. Las salas de estudio abren de noche solo en época de exámenes.
  faithful:
    - El carné te da derecho a llevarte cinco libros por un plazo de 21 días [1].
    - Puedes renovar el préstamo una vez si nadie ha reservado ese ejemplar [1].
    - Las obras de referencia solo se consultan en la sala [1].
    - No hay multas, pero te suspenden un día por cada día que te retrases [1].
    - Si extravías un libro, tendrás que reponerlo [1].
    - Si estás empadronado, el carné no te cuesta nada [2].
    - Quienes no son vecinos empadronados abonan 8 € anuales [2].
    - Para los menores de 14 años hace falta que firme un tutor [2].
    - Durante los exámenes, las salas de estudio también abren por la noche [2].
    - El carné, gratuito para los vecinos empadronados, permite sacar cinco libros [1][2].
    - En resumen, el préstamo dura 21 días y las obras de referencia no se prestan [1].
  altered:
    - Con el carné se pueden sacar ocho libros [1].
    - El préstamo dura 14 días [1].
  unsupported:
    - El carné es gratuito [2].
    - Las salas de estudio abren de noche [2].
    - El préstamo siempre se puede renovar una vez [1].
    - Cada día de retraso supone una multa [1].
    - Las obras de referencia no salen de la sala debido a su alto valor [1].
    - El préstamo se renueva por teléfono o desde la web [1].
    - Con el carné se pueden sacar cinco películas durante 21 días [1].
    - Los tutores necesitan la firma de un menor de 14 años [2].
- grounds:
    - title: Seguro Hogar Sereno
      text: |-
        La póliza cubre los daños por agua, incendio y robo. Las joyas están cubiertas solamente cuando se guardan en una caja fuerte. No se cubren las humedades causadas por falta de mantenimiento.

        El asegurado debe comunicar el siniestro a la compañía en un plazo de siete días. En los robos es imprescindible la denuncia policial. Un perito visita la vivienda, por lo general en 48 horas.
    - title: Renovación y pago
      text: |-
        El contrato se prorroga cada año de forma automática, a menos que avises con un mes de antelación. La prima podría subir tras dos siniestros en un mismo año. El pago fraccionado tiene un recargo del 4%.
  faithful:
    - El seguro te protege frente a daños por agua, incendios y robos [1].
    - Para que las joyas queden cubiertas, deben estar guardadas en una caja fuerte [1].
    - Quedan excluidas las humedades que se deban a una falta de mantenimiento [1].
    - Dispones de siete días para notificar el siniestro a la aseguradora [1].
    - Si has sufrido un robo, tendrás que presentar una denuncia ante la policía [1].
    - Lo habitual es que el perito acuda a la vivienda en 48 horas [1].
    - Salvo que avises con un mes de antelación, el contrato se renueva automáticamente cada año [2].
    - Tener dos siniestros en el mismo año puede encarecer la prima [2].
    - Fraccionar el pago supone un 4% de recargo [2].
    - La póliza cubre el robo, aunque la prima podría subir tras dos siniestros en un año [1][2].
    - Es importante señalar que el siniestro debe comunicarse en siete días y que después un perito visita la vivienda [1].
  altered:
    - El asegurado debe comunicar el siniestro en 48 horas [1].
    - El pago fraccionado tiene un recargo del 7% [2].
  unsupported:
    - Las joyas están cubiertas [1].
    - La prima sube tras dos siniestros en un mismo año [2].
    - La compañía debe comunicar el siniestro al asegurado en un plazo de siete días [1].
    - La póliza cubre los daños por agua, incendio, robo y terremoto [1].
    - El seguro cubre las humedades por falta de mantenimiento [1].
    - Un perito visita siempre la vivienda en 48 horas [1].
    - La compañía paga un hotel mientras se repara la vivienda [1].
    - El pago fraccionado tiene un recargo del 4% a causa de las comisiones bancarias [2].
- grounds:
    - title: Privacidad en Agenda Colibrí
      text: |-
        Guardamos tu nombre, tu correo y tus citas en servidores situados en Irlanda. No vendemos datos a terceros. Los compartimos con las autoridades únicamente si lo ordena un juez.

        Al borrar la cuenta, los datos desaparecen a los 30 días, excepto las facturas, que la ley obliga a conservar cinco años. Con tu consentimiento, te enviamos un boletín mensual.
    - title: Planes
      text: |-
        El plan Básico admite un calendario y muestra anuncios. El plan Equipo cuesta 9 € por usuario e incluye recordatorios por SMS. Las asociaciones sin ánimo de lucro pueden pedir una rebaja del 50%. Estamos estudiando lanzar una aplicación para relojes.
  faithful:
    - Tus datos (nombre, correo y citas) se almacenan en servidores de Irlanda [1].
    - La empresa asegura que no vende tu información a terceros [1].
    - Solo se entregan datos a las autoridades por orden de un juez [1].
    - Si eliminas tu cuenta, tus datos se borran a los 30 días, salvo las facturas [1].
    - Las facturas se guardan cinco años por obligación legal [1].
    - Recibirás un boletín cada mes solo si das tu consentimiento [1].
    - Con el plan Básico tienes un calendario, pero verás anuncios [2].
    - Los recordatorios por SMS forman parte del plan Equipo, que vale 9 € por usuario [2].
    - Si sois una asociación sin ánimo de lucro, podéis solicitar una rebaja del 50% [2].
    - Se está valorando sacar una aplicación para relojes [2].
    - Aunque el plan Básico muestra anuncios, los datos no se venden a terceros [1][2].
  altered:
    - Las facturas se conservan 30 días [1].
    - El plan Básico cuesta 9 € por usuario [2].
  unsupported:
    - Compartimos los datos con las autoridades [1].
    - Al borrar la cuenta, todos los datos desaparecen a los 30 días [1].
    - Vamos a lanzar una aplicación para relojes [2].
    - Puedes pedir una rebaja del 50% [2].
    - Tus citas se guardan cifradas de extremo a extremo [1].
    - Los servidores están en Irlanda por razones fiscales [1].
    - El plan Equipo incluye recordatorios por SMS y videollamadas [2].
    - Guardamos tu nombre, tu correo y tu ubicación [1].
- grounds:
    - title: Becas de la Escuela Tramontana
      text: |-
        La beca cubre el 70% de la matrícula. Pueden solicitarla los alumnos con una nota media de 8 o superior. El plazo termina el 15 de junio y la resolución se publicará previsiblemente a finales de julio.

        El becario pierde la ayuda si suspende dos asignaturas. La beca es incompatible con otras ayudas privadas, pero no con las públicas.
    - title: Prácticas y residencia
      text: |-
        Las prácticas son obligatorias en tercer curso. Algunas empresas pagan a los estudiantes una bolsa de 300 € al mes. El tutor evalúa al alumno al final del semestre.

        La residencia tiene 80 plazas y da prioridad a quienes vienen de fuera de la isla. Cierra en agosto por obras.
  faithful:
    - Con la beca se financia el 70% del coste de la matrícula [1].
    - Para optar a ella necesitas una nota media de al menos 8 [1].
    - Tienes hasta el 15 de junio para presentar la solicitud [1].
    - Se espera que la resolución salga a finales de julio [1].
    - Suspender dos asignaturas implica perder la beca [1].
    - No puedes combinarla con otras ayudas privadas [1].
    - En tercero todos los alumnos tienen que hacer prácticas [2].
    - Hay empresas que remuneran las prácticas con 300 € mensuales [2].
    - Al acabar el semestre, el alumno es evaluado por su tutor [2].
    - La residencia, con 80 plazas, prioriza a los estudiantes de fuera de la isla [2].
    - Debido a unas obras, la residencia no abre en agosto [2].
    - La escuela ofrece una beca del 70% de la matrícula y una residencia de 80 plazas [1][2].
  altered:
    - La beca cubre el 80% de la matrícula [1].
    - El plazo termina el 15 de julio [1].
  unsupported:
    - Las empresas pagan a los estudiantes una bolsa de 300 € al mes [2].
    - El alumno evalúa al tutor al final del semestre [2].
    - La resolución se publicará a finales de julio [1].
    - Cualquier alumno puede solicitar la beca [1].
    - La residencia cierra en agosto por vacaciones [2].
    - La beca cubre el 70% de la matrícula y el alojamiento [1].
    - Las prácticas son voluntarias en tercer curso [2].
    - La mayoría de los alumnos acaba contratada tras las prácticas [2].
- grounds:
    - title: Clínica Dental Arrayán
      text: |-
        La primera consulta no tiene costo para los afiliados a Salud Andina. Incluye una radiografía panorámica y un presupuesto por escrito. Atendemos urgencias sin cita de lunes a viernes por la mañana.

        Si cancelás con menos de 24 horas, se cobra el 50% del turno. Los niños se atienden con la doctora Celeste Maidana.
    - title: Después de una extracción
      text: |-
        Mordé la gasa durante 30 minutos y no te enjuagues ese día, porque podrías desprender el coágulo. La hinchazón suele bajar al tercer día. Tomá antibióticos solo si te los recetó el odontólogo. Fumar retrasa la cicatrización.
  faithful:
    - Si sos afiliado de Salud Andina, la primera consulta es gratis [1].
    - En esa primera visita te hacen una radiografía panorámica y te entregan un presupuesto por escrito [1].
    - Ante una urgencia podés ir sin turno, de lunes a viernes por la mañana [1].
    - Las cancelaciones con menos de 24 horas de aviso pagan el 50% del turno [1].
    - La doctora Celeste Maidana es quien atiende a los chicos [1].
    - Tras la extracción, mantené la gasa mordida por 30 minutos [2].
    - Ese día evitá los enjuagues, ya que el coágulo podría desprenderse [2].
    - Lo normal es que la inflamación disminuya hacia el tercer día [2].
    - No tomes antibióticos a menos que te los haya recetado el odontólogo [2].
    - El tabaco hace que la herida tarde más en cicatrizar [2].
    - La hinchazón suele bajar al tercer día, y la clínica atiende urgencias sin cita de lunes a viernes por la mañana [1][2].
  altered:
    - Mordé la gasa durante 24 horas [2].
    - Los niños se atienden con la doctora Celeste Arrieta [1].
  unsupported:
    - La primera consulta no tiene costo [1].
    - Tomá antibióticos después de la extracción [2].
    - Si cancelás, se cobra el 50% del turno [1].
    - No te enjuagues ese día porque el agua tiene bacterias [2].
    - Aplicá hielo en la mejilla para bajar la hinchazón [2].
    - La primera consulta incluye una limpieza y un presupuesto por escrito [1].
    - Fumar acelera la cicatrización [2].
    - Atendemos urgencias a cualquier hora [1].
- grounds:
    - title: Condiciones de Alquileres Faro
      text: |-
        El conductor debe tener 23 años y dos de carné. Se bloquea una fianza de 600 € en una tarjeta de crédito; con el seguro a todo riesgo no hay fianza. El kilometraje es ilimitado en alquileres de tres días o más.

        El coche se entrega con el depósito lleno y debe volver igual. De lo contrario se cobra el combustible más 25 € de servicio. Está prohibido embarcar el vehículo en ferris sin permiso escrito.
    - title: Averías
      text: |-
        La asistencia en carretera funciona las 24 horas. Te damos un coche de sustitución en caso de que la reparación dure más de un día. Los pinchazos corren por cuenta del cliente.
  faithful:
    - Para alquilar hay que tener 23 años y dos años de antigüedad de carné [1].
    - Te retendrán 600 € de fianza en la tarjeta de crédito, salvo que contrates el seguro a todo riesgo [1].
    - A partir de tres días de alquiler, el kilometraje es ilimitado [1].
    - Recibes el coche con el depósito lleno y tienes que devolverlo de la misma manera [1].
    - Si no lo devuelves lleno, pagarás el combustible y 25 € por el servicio [1].
    - Necesitas un permiso escrito para subir el coche a un ferri [1].
    - Cuentas con asistencia en carretera las 24 horas del día [2].
    - Cuando la reparación se alarga más de un día, te facilitan un vehículo de sustitución [2].
    - Los pinchazos los paga el cliente [2].
    - Con el seguro a todo riesgo te libras de la fianza [1].
    - Hay asistencia las 24 horas, si bien los pinchazos son a cargo del cliente [2].
  altered:
    - El conductor debe tener 25 años [1].
    - Se bloquea una fianza de 25 € [1].
  unsupported:
    - El kilometraje es ilimitado [1].
    - No hay fianza [1].
    - Te damos un coche de sustitución [2].
    - Los pinchazos corren por cuenta de la empresa [2].
    - Puedes devolver el coche en otra ciudad [1].
    - Está prohibido embarcar el vehículo en ferris porque el salitre daña la carrocería [1].
    - La fianza de 600 € se puede dejar en efectivo [1].
    - La asistencia en carretera funciona las 24 horas y llega enseguida a cualquier punto [2].
