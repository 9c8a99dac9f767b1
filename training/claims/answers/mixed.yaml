# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Preguntas frecuentes de Vinos Cepa Lenta
      text: |-
        ¿Puedo pagar contra reembolso? Sí, con un suplemento de 3 €, siempre que el pedido no pase de 200 €. También aceptamos tarjeta y Bizum.

        ¿Qué pasa en verano? En julio y agosto los pedidos salen solo de lunes a miércoles, para que el vino no pase el fin de semana en un almacén caliente. El repartidor pide el documento de identidad, ya que no entregamos a menores.
    - title: Tinto Ladera Norte 2019
      text: |-
        Procede de viñas de garnacha de sesenta años, plantadas a 850 metros. Pasó catorce meses en barricas usadas. Como no lo filtramos, puede presentar posos. Sírvelo a 16 grados; acompaña bien los asados y los quesos curados. Se hicieron 3.200 botellas.
  faithful:
    - Sí, es posible pagar contra reembolso abonando 3 € extra, aunque solo en pedidos de hasta 200 € [1].
    - Los otros métodos de pago aceptados son la tarjeta y Bizum [1].
    - Durante julio y agosto únicamente se expiden pedidos de lunes a miércoles, con el fin de evitar que el vino sufra el calor del almacén el fin de semana [1].
    - En el momento de la entrega te solicitarán el documento de identidad, puesto que no se entrega a menores [1].
    - El **Ladera Norte 2019** es un tinto elaborado con garnacha de viñedos de sesenta años situados a 850 metros [2].
    - Su crianza fue de catorce meses en barricas usadas [2].
    - Al tratarse de un vino sin filtrar, es posible que encuentres posos [2].
    - Marida bien con asados y quesos curados, y la temperatura de servicio es de 16 grados [2].
    - La producción se limitó a 3.200 botellas [2].
    - Puedes pagar el Ladera Norte con tarjeta o Bizum [1][2].
    - Es un tinto de garnacha que conviene servir a 16 grados [2].
  altered:
    - Pasó dieciséis meses en barricas usadas [2].
    - El contra reembolso tiene un suplemento de 200 € [1].
  unsupported:
    - Puedes pagar contra reembolso cualquier pedido con un suplemento de 3 € [1].
    - El vino presenta posos [2].
    - Puede presentar posos debido a su edad [2].
    - Pasó catorce meses en barricas nuevas de roble [2].
    - Acompaña bien los pescados y los mariscos [2].
    - En nariz destacan los aromas de mora y regaliz [2].
    - Procede de viñas de garnacha de sesenta años, vendimiadas a mano y sin herbicidas [2].
- grounds:
    - title: Guardería Los Grillos
      text: |-
        Acogemos a niños de 4 meses a 3 años, de 7:30 a 17:00. La comida se prepara en nuestra cocina y adaptamos el menú a las alergias si la familia entrega un informe del pediatra. Hay una educadora por cada ocho niños.

        La mensualidad es de 340 €. El segundo hermano tiene un descuento del 10%. En agosto abrimos únicamente si se apuntan diez familias.
    - title: Cuando tu hijo está enfermo
      text: |-
        Con fiebre de más de 38 grados el niño debe quedarse en casa, y puede volver tras 24 horas sin síntomas. Las educadoras no dan medicamentos, excepto con receta y autorización firmada. Los días de ausencia no se descuentan.
  faithful:
    - La guardería admite a pequeños desde los 4 meses hasta los 3 años, en horario de 7:30 a 17:00 [1].
    - Cuentan con cocina propia y ajustan el menú en caso de alergia, previa entrega de un informe del pediatra [1].
    - La ratio es de una educadora por cada ocho niños [1].
    - El precio es de 340 € al mes, con un 10% de descuento para el segundo hermano [1].
    - La apertura en agosto depende de que se inscriban diez familias [1].
    - Si tu hijo tiene más de 38 grados de fiebre, no podrá asistir hasta que lleve 24 horas sin síntomas [2].
    - Para que le administren un medicamento necesitas aportar la receta y firmar una autorización [2].
    - Ten presente que los días que falte no se restan de la mensualidad [1][2].
    - La mensualidad es de 340 € y las ausencias no se descuentan [1][2].
    - Según la información disponible, la comida se elabora en el propio centro [1].
  altered:
    - Hay una educadora por cada diez niños [1].
    - Abrimos de 7:30 a 19:00 [1].
  unsupported:
    - En agosto abrimos [1].
    - Adaptamos el menú a las alergias [1].
    - Las educadoras nunca dan medicamentos [2].
    - Todos los niños tienen un descuento del 10% [1].
    - La comida se prepara en nuestra cocina con ingredientes ecológicos de temporada [1].
    - Los padres pueden seguir el día a través de una aplicación con cámaras [1].
    - Los días de ausencia se descuentan de la mensualidad [2].
- grounds:
    - title: Caché en el navegador
      text: |-
        El navegador guarda una copia de cada recurso y la reutiliza mientras no caduque. El servidor decide cuánto dura mediante la cabecera `Cache-Control`. Si el archivo no ha cambiado, el servidor responde con un 304 y no envía el cuerpo.

        El problema llega al publicar una versión nueva: los visitantes siguen viendo la hoja de estilos vieja. La solución habitual es añadir un hash al nombre del archivo. El HTML, en cambio, no debería guardarse más de unos minutos.
    - title: Lo que gané en mi blog
      text: |-
        Con la caché bien puesta, la portada pasó de pesar 900 kB a 40 kB en la segunda visita. La factura del alojamiento bajó un 35%. Tal vez una CDN mejore aún más las cosas, pero no la he probado.
  faithful:
    - La caché funciona porque el navegador almacena una copia de los recursos y vuelve a usarla hasta que caduca [1].
    - Es el servidor quien fija esa duración a través de la cabecera `Cache-Control` [1].
    - Cuando el archivo sigue igual, la respuesta es un 304 sin cuerpo [1].
    - El inconveniente aparece al lanzar una nueva versión, pues los usuarios continúan recibiendo los estilos antiguos [1].
    - Para resolverlo, lo más común es incluir un hash en el nombre del fichero [1].
    - En cuanto al HTML, el autor aconseja no guardarlo más que unos minutos [1].
    - En su propio blog, el peso de la portada se redujo de 900 kB a 40 kB en la segunda visita [2].
    - Además, logró un ahorro del 35% en la factura del alojamiento [2].
    - Menciona que una CDN podría ayudar todavía más, aunque no la ha probado [2].
    - Configurar `Cache-Control` permite reutilizar los recursos, y al autor le bajó la factura un 35% [1][2].
  altered:
    - El servidor responde con un 404 si el archivo no ha cambiado [1].
    - La portada pasó de pesar 40 kB a 900 kB [2].
  unsupported:
    - El navegador decide cuánto dura mediante la cabecera `Cache-Control` [1].
    - Una CDN mejora aún más las cosas [2].
    - El servidor responde con un 304 y no envía el cuerpo [1].
    - La solución habitual es pedir a los visitantes que borren el historial [1].
    - La factura del alojamiento bajó un 35% gracias a un cambio de proveedor [2].
    - Una buena caché mejora el posicionamiento en los buscadores [1].
    - El navegador guarda una copia de cada recurso, la comprime y la cifra en el disco [1].
- grounds:
    - title: Cierra el cine Avenida
      text: |-
        El cine Avenida, el último del centro de Villaespesa, cerrará el 30 de noviembre después de 71 años. Su propietario, Germán Olivares, atribuye la decisión a la subida del alquiler, que ha pasado de 4.000 a 9.500 euros mensuales. Los siete empleados serán despedidos.

        Una cadena de gimnasios estaría interesada en el local. La fachada está protegida y no podrá modificarse.
    - title: Los vecinos se movilizan
      text: |-
        La plataforma Salvemos el Avenida ha entregado al alcalde 12.000 firmas para que el municipio compre el edificio. El concejal de Cultura respondió que lo estudiarán si la Diputación paga la mitad. La última sesión proyectará la misma película con la que abrió.
  faithful:
    - Tras 71 años de actividad, el cine Avenida echará el cierre el próximo 30 de noviembre [1].
    - Era la única sala que quedaba en el centro de Villaespesa [1].
    - Según su dueño, Germán Olivares, el motivo es el encarecimiento del alquiler, que subió de 4.000 a 9.500 euros al mes [1].
    - El cierre supondrá el despido de sus siete trabajadores [1].
    - Al parecer, hay una cadena de gimnasios interesada en el local [1].
    - No se podrá alterar la fachada, dado que está protegida [1].
    - Los vecinos han reunido 12.000 firmas con las que piden que el municipio adquiera el inmueble [2].
    - Desde Cultura condicionan el estudio de la compra a que la Diputación asuma la mitad [2].
    - El cine se despedirá el 30 de noviembre con la misma película con la que abrió [1][2].
    - Aunque el Avenida cerrará por la subida del alquiler, una plataforma ha entregado 12.000 firmas al alcalde [1][2].
  altered:
    - El alquiler ha pasado de 4.000 a 12.000 euros mensuales [1].
    - Germán Olivares ha entregado 12.000 firmas al alcalde [2].
  unsupported:
    - Una cadena de gimnasios ocupará el local [1].
    - El cine cerrará por la competencia de las plataformas digitales [1].
    - El alcalde ha entregado a la plataforma Salvemos el Avenida 12.000 firmas [2].
    - El municipio comprará el edificio [2].
    - Los siete empleados serán recolocados en otras salas [1].
    - El cine Avenida, joya del racionalismo y sede de un festival, cerrará el 30 de noviembre [1].
    - La fachada podrá modificarse [1].
- grounds:
    - title: La quinua negra de Altos de Sayri
      text: |-
        La quinua negra se cultiva en Altos de Sayri desde hace al menos cinco siglos, en terrazas situadas por encima de los 3.800 metros. Tolera las heladas y los suelos salinos, pero rinde un tercio menos que la blanca. Se siembra en octubre y se cosecha en abril, a mano.

        El grano está cubierto de saponina, una sustancia amarga que lo protege de los pájaros y que debe eliminarse lavándolo. Contiene un 16% de proteína.
    - title: La asociación de productoras
      text: |-
        En 2011, cuarenta mujeres fundaron una asociación para vender sin intermediarios. Hoy exportan a Bélgica el 70% de la cosecha. Sus ingresos se han triplicado, aunque la sequía de 2016 les hizo perder casi toda la producción. Algunos agrónomos temen que el monocultivo agote la tierra.
  faithful:
    - La quinua negra es un cultivo con al menos cinco siglos de historia en Altos de Sayri, donde crece en terrazas a más de 3.800 metros [1].
    - Se caracteriza por su resistencia a las heladas y a la salinidad del suelo, si bien su rendimiento es un tercio inferior al de la variedad blanca [1].
    - La siembra se realiza en octubre y la cosecha, que es manual, en abril [1].
    - Hay que lavar el grano para quitarle la saponina, el compuesto amargo que lo defiende de las aves [1].
    - Desde el punto de vista nutricional, aporta un 16% de proteína [1].
    - La asociación fue creada en 2011 por cuarenta mujeres con el objetivo de comercializar sin intermediarios [2].
    - En la actualidad, el 70% de lo cosechado tiene como destino Bélgica [2].
    - Pese a que la sequía de 2016 arruinó casi toda la producción, han triplicado sus ingresos [2].
    - A algunos agrónomos les preocupa que el monocultivo pueda agotar el suelo [2].
    - La quinua de Altos de Sayri se cosecha en abril y se exporta en un 70% a Bélgica [1][2].
  altered:
    - Se siembra en abril y se cosecha en octubre [1].
    - Cuarenta mujeres fundaron la asociación en 2016 [2].
  unsupported:
    - El monocultivo agota la tierra [2].
    - La quinua blanca rinde un tercio menos que la negra [1].
    - En 2016 perdieron casi toda la producción por una plaga [2].
    - Contiene un 16% de proteína y es rica en hierro, calcio y fibra [1].
    - La saponina es una sustancia amarga que se aprovecha para fabricar jabón [1].
    - La quinua negra era un alimento sagrado que se ofrecía a los dioses [1].
    - Se cosecha en abril con maquinaria [1].
- grounds:
    - title: Cafetera Moka Doble
      text: |-
        precio: $1,150
        disponibilidad: disponible
        material: acero
        descripción: Cafetera de seis tazas, válida para inducción. El mango no se calienta. Lávala a mano, porque el lavavajillas reseca la junta.
    - title: Molinillo Grano Fino
      text: |-
        precio: $780
        disponibilidad: agotado
        descripción: Molinillo manual con muelas de cerámica y quince niveles de molienda. Le caben 30 gramos. No alcanza la finura del espresso.
    - title: Envíos y facturas
      text: |-
        Enviamos a toda la república en un plazo de tres a seis días hábiles. En zonas rurales la entrega puede tardar dos días más. Emitimos factura siempre que la pidas dentro del mes de la compra. Recoger en la tienda de Puebla no tiene costo.
  faithful:
    - La Moka Doble es una cafetera de acero con capacidad para seis tazas que cuesta $1,150 [1].
    - Funciona en parrillas de inducción y su mango se mantiene frío [1].
    - Se aconseja lavarla a mano, ya que la junta se reseca en el lavavajillas [1].
    - El molinillo Grano Fino, de $780, por ahora está agotado [2].
    - Sus muelas son de cerámica y ofrece quince niveles distintos de molienda [2].
    - Eso sí, no muele tan fino como requiere un espresso [2].
    - Tu pedido llega en tres a seis días hábiles, aunque en zonas rurales podría demorarse dos días más [3].
    - Si necesitas factura, solicítala dentro del mismo mes de la compra [3].
    - La cafetera cuesta $1,150 y puedes recogerla sin costo en la tienda de Puebla [1][3].
    - Hacen envíos a toda la república [3].
  altered:
    - El molinillo cuesta $1,150 [2].
    - Al molinillo le caben 15 gramos [2].
  unsupported:
    - Emitimos factura en cualquier momento [3].
    - En zonas rurales la entrega tarda dos días más por el mal estado de los caminos [3].
    - La Moka Doble es apta para lavavajillas [1].
    - El molinillo es ideal para espresso [2].
    - El envío no tiene costo [3].
    - La cafetera viene con una junta de repuesto y un filtro adicional [1].
    - El Grano Fino es un molinillo eléctrico con muelas de cerámica [2].
- grounds:
    - title: Teletrabajo en Consultora Brújula
      text: |-
        Los empleados pueden trabajar desde casa tres días por semana una vez superado el periodo de prueba. La empresa presta un portátil y abona 35 € mensuales para la conexión. Los martes la presencia es obligatoria porque se celebran las reuniones de equipo.

        Trabajar desde el extranjero requiere el visto bueno de Recursos Humanos y no puede exceder de 30 días al año.
    - title: Vacaciones
      text: |-
        Corresponden 24 días laborables al año. Se piden al responsable con quince días de antelación. Los días no disfrutados se pierden el 31 de marzo, salvo baja médica. La oficina suele cerrar la última semana de diciembre.
  faithful:
    - Cuando hayas pasado el periodo de prueba, podrás teletrabajar tres días a la semana [1].
    - La compañía te facilita un portátil y te paga 35 € al mes en concepto de conexión [1].
    - Los martes hay que acudir a la oficina, ya que es el día de las reuniones de equipo [1].
    - Para trabajar desde otro país necesitas la aprobación de Recursos Humanos, con un límite de 30 días anuales [1].
    - Te corresponden 24 días laborables de vacaciones cada año [2].
    - Debes solicitarlas a tu responsable con quince días de margen [2].
    - A no ser que estés de baja médica, los días pendientes caducan el 31 de marzo [2].
    - Normalmente la oficina permanece cerrada en la última semana de diciembre [2].
    - Tienes 24 días de vacaciones y 35 € mensuales para la conexión [1][2].
    - El ordenador portátil lo pone la empresa [1].
  altered:
    - Corresponden 30 días laborables de vacaciones al año [2].
    - Los jueves la presencia es obligatoria [1].
  unsupported:
    - Todos los empleados pueden trabajar desde casa tres días por semana desde el primer momento [1].
    - Los días no disfrutados se pierden siempre el 31 de marzo [2].
    - La oficina cierra la última semana de diciembre [2].
    - Los martes la presencia es obligatoria porque vienen los clientes [1].
    - La empresa presta un portátil, una silla ergonómica y un monitor [1].
    - Los días no disfrutados se compensan en la nómina [2].
    - El horario de entrada es flexible [1].
- grounds:
    - title: Quitar una mancha de vino
      text: |-
        Actúa cuanto antes: seca la mancha con papel, sin frotar, para que no se extienda. Aclara con agua fría por el revés de la tela. El agua caliente fija el color.

        Después aplica una mezcla de jabón de platos y agua oxigenada y déjala veinte minutos. El agua oxigenada puede desteñir las prendas de color, así que prueba primero en una costura. La seda y la lana deben ir a la tintorería.

        No metas la prenda en la secadora hasta que la mancha haya desaparecido. La sal, pese a su fama, sirve de poco.
  faithful:
    - Lo más importante es actuar rápido y absorber el vino con papel, sin frotar [1].
    - Luego enjuaga la tela del revés con agua fría, ya que la caliente fijaría el color [1].
    - El siguiente paso consiste en aplicar jabón de platos mezclado con agua oxigenada y dejarlo actuar veinte minutos [1].
    - Como el agua oxigenada podría decolorar la ropa de color, haz antes una prueba en una costura [1].
    - Si la prenda es de seda o de lana, llévala a la tintorería [1].
    - Evita la secadora mientras la mancha siga ahí [1].
    - Aunque es un remedio famoso, la sal apenas ayuda [1].
    - Necesitarás papel, agua fría, jabón de platos y agua oxigenada [1].
    - Frotar hace que la mancha se extienda [1].
  altered:
    - Deja la mezcla cuarenta minutos [1].
  unsupported:
    - El agua oxigenada destiñe las prendas de color [1].
    - Aclara con agua caliente por el revés de la tela [1].
    - Aplica una mezcla de bicarbonato y vinagre y déjala veinte minutos [1].
    - Frota la mancha con papel [1].
    - La seda y la lana deben ir a la tintorería porque encogen [1].
    - Tiende la prenda al sol para blanquearla [1].
    - La sal es muy eficaz [1].
- grounds:
    - title: Cartas de Jacinta Moure
      text: |-
        La serie comprende 340 cartas que la maestra Jacinta Moure escribió a su hermano Elías, emigrado en La Habana, entre 1912 y 1931. Tratan de la escuela, las cosechas y la gripe de 1918. Las respuestas de Elías no se conservan.

        Una sobrina las encontró en un desván en 1988 y las depositó en el archivo. Tres de ellas, sin fecha, son posiblemente anteriores. Están escritas en castellano, con frases en gallego.
    - title: La escuela de Vilarmeán
      text: |-
        La escuela se construyó en 1914 con el dinero que enviaron los emigrantes. Tuvo hasta noventa alumnos en una sola aula. La inspección sancionó a Moure en 1925 por dar clase a niños y niñas juntos. El edificio es ahora un albergue.
  faithful:
    - Se trata de un conjunto de 340 cartas enviadas entre 1912 y 1931 por la maestra Jacinta Moure a su hermano Elías, que vivía en La Habana [1].
    - Los temas que abordan incluyen la escuela, las cosechas y la epidemia de gripe de 1918 [1].
    - Por desgracia, no han llegado hasta nosotros las contestaciones de Elías [1].
    - Fueron halladas en 1988 en un desván por una sobrina, quien las entregó al archivo [1].
    - El idioma de las cartas es el castellano, aunque contienen algunas frases en gallego [1].
    - La construcción de la escuela, en 1914, se financió con dinero de los emigrantes [2].
    - En su única aula llegaron a reunirse noventa alumnos [2].
    - Moure fue castigada por la inspección en 1925 debido a que enseñaba a niños y niñas juntos [2].
    - La autora de las 340 cartas fue sancionada en 1925 [1][2].
    - Hoy el edificio funciona como albergue [2].
  altered:
    - La escuela se construyó en 1918 [2].
    - La inspección sancionó a Elías en 1925 [2].
  unsupported:
    - Elías escribió 340 cartas a Jacinta Moure [1].
    - Tres cartas sin fecha son anteriores [1].
    - La inspección sancionó a Moure en 1925 por sus ideas republicanas [2].
    - Las respuestas de Elías no se conservan porque ardieron en un incendio [1].
    - Las cartas tratan de la escuela, las cosechas y sus amores de juventud [1].
    - La escuela se construyó en 1914 con fondos del ministerio [2].
    - Las cartas constituyen un testimonio excepcional de la vida rural y han inspirado una novela [1].
- grounds:
    - title: Tarifa Luz Serena
      text: |-
        El kilovatio hora cuesta 0,14 € todo el día, y el precio se mantiene durante doce meses. No hay permanencia. Los clientes con placas solares cobran 0,06 € por cada kilovatio hora que vierten.

        El cambio de compañía lo gestionamos nosotros y tarda unos diez días, sin cortes de suministro. Subir la potencia tiene un coste, que cobra la distribuidora.
    - title: Impagos
      text: |-
        Cuando el banco devuelve un recibo, te avisamos por correo y lo pasamos de nuevo a los cinco días. El suministro puede cortarse tras dos meses de impago, excepto en hogares con personas dependientes. Fraccionamos la deuda a quien lo solicite.
  faithful:
    - Con Luz Serena pagas 0,14 € por kilovatio hora a cualquier hora del día [1].
    - El precio queda fijo durante un año y no tienes compromiso de permanencia [1].
    - Si tienes placas solares, te compensan con 0,06 € cada kilovatio hora vertido [1].
    - Ellos se encargan del cambio de compañía, que lleva alrededor de diez días y no implica quedarte sin suministro [1].
    - Aumentar la potencia conlleva un coste que factura la distribuidora [1].
    - Si tu banco rechaza un recibo, recibirás un aviso por correo y se volverá a pasar cinco días después [2].
    - Dos meses sin pagar pueden acabar en un corte, salvo que en la vivienda haya personas dependientes [2].
    - Puedes pedir que te fraccionen la deuda [2].
    - La tarifa no tiene permanencia y permite fraccionar la deuda si lo solicitas [1][2].
  altered:
    - El kilovatio hora cuesta 0,06 € todo el día [1].
    - El cambio de compañía tarda unos cinco días [1].
  unsupported:
    - El suministro se corta tras dos meses de impago [2].
    - Hay una permanencia de doce meses [1].
    - La energía procede íntegramente de fuentes renovables [1].
    - Subir la potencia es gratis [1].
    - Cuando el banco devuelve un recibo, te avisamos por correo y te cobramos una comisión [2].
    - El precio se mantiene durante doce meses gracias a un acuerdo con los productores [1].
    - Los clientes cobran 0,06 € por cada kilovatio hora que consumen [1].
- grounds:
    - title: El cometa Arriaga-Voss
      text: |-
        El cometa Arriaga-Voss fue descubierto en 1957, de forma independiente, por la astrónoma Pilar Arriaga y el aficionado Henrik Voss. Tarda 68 años en dar una vuelta al Sol. Su núcleo, de unos 9 kilómetros, está hecho de hielo y polvo.

        Al acercarse al Sol el hielo se evapora y forma una cola que siempre apunta en dirección contraria. Los restos que deja originan cada noviembre una lluvia de meteoros. En su último paso el núcleo se partió en dos, quizá por las tensiones térmicas.
    - title: Cómo observarlo
      text: |-
        Se verá a simple vista en marzo, siempre que el cielo esté libre de luces. Hay que mirar al oeste una hora después del ocaso. Unos prismáticos bastan para distinguir la cola. El planetario organizará salidas gratuitas para los escolares.
  faithful:
    - Su descubrimiento se produjo en 1957 y se debe a Pilar Arriaga y a Henrik Voss, que lo hallaron por separado [1].
    - El periodo orbital del cometa alrededor del Sol es de 68 años [1].
    - Posee un núcleo compuesto por hielo y polvo que mide aproximadamente 9 kilómetros [1].
    - La cola se genera cuando el hielo se evapora en las proximidades del Sol [1].
    - La lluvia de meteoros de noviembre es provocada por los restos del cometa [1].
    - La última vez que pasó, su núcleo se dividió en dos, posiblemente a causa de tensiones térmicas [1].
    - En marzo podrás contemplarlo a simple vista si buscas un cielo sin luces [2].
    - Dirige la mirada hacia el oeste una hora después de la puesta de sol [2].
    - Con unos simples prismáticos ya se aprecia la cola [2].
    - El cometa, descubierto en 1957, tiene una cola que se distingue con prismáticos [1][2].
  altered:
    - Tarda 57 años en dar una vuelta al Sol [1].
    - El cometa se verá a simple vista en noviembre [2].
  unsupported:
    - El núcleo se partió en dos por las tensiones térmicas [1].
    - Se verá a simple vista en marzo [2].
    - El planetario organizará salidas gratuitas [2].
    - Su núcleo está hecho de hierro y níquel [1].
    - Hay que mirar al oeste una hora antes del ocaso [2].
    - El cometa no supone ningún peligro de impacto [1].
    - Pilar Arriaga descubrió el cometa en 1957 y recibió por ello una medalla [1].
- grounds:
    - title: Adoptar en el refugio Patas Arriba
      text: |-
        Entregamos a los animales vacunados, con microchip y esterilizados, salvo los cachorros, que se operan a los seis meses. La adopción cuesta 120 € para perros y 80 € para gatos. Antes, una voluntaria visita tu casa.

        Si vives de alquiler, necesitamos el permiso del propietario. No damos animales como regalo. Hay un mes de adaptación, durante el cual puedes devolverlo.
    - title: Trufa
      text: |-
        Trufa es una mestiza de cinco años y 18 kilos. Llegó al refugio cuando su dueño ingresó en una residencia. Se lleva bien con los niños, pero persigue a los gatos. Cojea un poco, probablemente por una fractura antigua.
  faithful:
    - Los animales salen del refugio con vacunas, microchip y esterilización, a excepción de los cachorros, a los que se opera a los seis meses [1].
    - Adoptar un perro tiene un coste de 120 €, y un gato, de 80 € [1].
    - Como paso previo, recibirás en tu domicilio la visita de una voluntaria [1].
    - En caso de vivir de alquiler, te pedirán la autorización del propietario [1].
    - Dispones de un mes de adaptación en el que es posible devolver al animal [1].
    - Trufa es una perra mestiza que tiene cinco años y pesa 18 kilos [2].
    - Acabó en el refugio porque su dueño entró en una residencia [2].
    - Es buena con los niños, aunque no tanto con los gatos, a los que persigue [2].
    - Tiene una leve cojera que podría deberse a una vieja fractura [2].
    - Antes de adoptar a Trufa, una voluntaria visitará tu casa [1][2].
  altered:
    - La adopción cuesta 80 € para perros [1].
    - Trufa pesa 5 kilos [2].
  unsupported:
    - Trufa cojea por una fractura antigua [2].
    - Los gatos persiguen a Trufa [2].
    - Necesitamos el permiso del propietario [1].
    - Todos los animales se entregan esterilizados [1].
    - Trufa llegó al refugio porque la abandonaron en una carretera [2].
    - Trufa es muy cariñosa y sabe pasear con correa [2].
    - La adopción cuesta 120 € e incluye un saco de pienso [1].
- grounds:
    - title: Nueva ley de patinetes
      text: |-
        El Parlamento aprobó ayer la ley que obliga a asegurar los patinetes eléctricos. Entrará en vigor el 1 de julio. Circular sin seguro se multará con 300 euros. El casco será obligatorio solo para los menores de 18 años.

        La norma responde al aumento de los accidentes, que el año pasado dejaron 410 heridos graves. Los ayuntamientos podrán prohibirlos en los cascos históricos.
    - title: El sector protesta
      text: |-
        Las empresas de alquiler calculan que sus costes subirán un 15% y amenazan con dejar las ciudades pequeñas. Las asociaciones de peatones aplauden la ley, aunque piden más vigilancia en las aceras. Una póliza rondará los 40 euros anuales.
  faithful:
    - La nueva ley, aprobada por el Parlamento, impone la obligación de contratar un seguro para los patinetes eléctricos [1].
    - Comenzará a aplicarse el 1 de julio [1].
    - Quien circule sin seguro se enfrenta a una sanción de 300 euros [1].
    - Únicamente los menores de 18 años estarán obligados a llevar casco [1].
    - La medida llega a raíz del incremento de accidentes, con 410 heridos graves el año pasado [1].
    - Cada ayuntamiento tendrá la posibilidad de vetarlos en su casco histórico [1].
    - Las compañías de alquiler prevén un alza de costes del 15% y advierten de que podrían abandonar las ciudades pequeñas [2].
    - Los colectivos de peatones apoyan la norma, pero reclaman mayor control en las aceras [2].
    - El seguro costará en torno a 40 euros al año, frente a una multa de 300 euros por no tenerlo [1][2].
    - La ley entra en vigor el 1 de julio, entre las protestas de las empresas de alquiler [1][2].
  altered:
    - Circular sin seguro se multará con 40 euros [1].
    - Los accidentes dejaron 300 heridos graves [1].
  unsupported:
    - El casco será obligatorio [1].
    - Los patinetes quedarán prohibidos en los cascos históricos [1].
    - La norma responde a la presión de las aseguradoras [1].
    - Las asociaciones de peatones rechazan la ley [2].
    - Las empresas de alquiler han dejado las ciudades pequeñas [2].
    - La ley obliga a asegurar y matricular los patinetes eléctricos y limita su velocidad [1].
    - El Parlamento aprobó la ley por unanimidad [1].
- grounds:
    - title: Podar un rosal
      text: |-
        Poda a finales del invierno, cuando hayan pasado las heladas fuertes. Desinfecta las tijeras con alcohol para no contagiar hongos. Quita primero las ramas secas y las que se cruzan.

        Deja de tres a cinco tallos y córtalos en diagonal, medio centímetro por encima de una yema que mire hacia fuera. Así el centro queda aireado. Los trepadores no se podan hasta el tercer año.
    - title: Abono y riego del rosal
      text: |-
        Tras la poda, reparte dos puñados de estiércol maduro alrededor del pie. Riega por la mañana y sin mojar las hojas, pues la humedad favorece el oídio. Un exceso de nitrógeno suele atraer al pulgón.
  faithful:
    - El mejor momento para podar es el final del invierno, una vez superadas las heladas fuertes [1].
    - Antes de empezar, limpia las tijeras con alcohol, así evitarás transmitir hongos [1].
    - Comienza eliminando las ramas secas y aquellas que estén cruzadas [1].
    - Conserva entre tres y cinco tallos y haz un corte diagonal justo medio centímetro sobre una yema orientada al exterior [1].
    - De esta manera se consigue que el centro de la planta esté ventilado [1].
    - En el caso de los rosales trepadores, hay que esperar al tercer año [1].
    - Una vez podado, abónalo con dos puñados de estiércol maduro en torno a la base [2].
    - Procura no mojar las hojas al regar, porque la humedad propicia la aparición de oídio [2].
    - Pasarse con el nitrógeno tiende a atraer pulgones [2].
    - En resumen, poda a finales del invierno y después añade estiércol maduro [1][2].
  altered:
    - Deja de seis a ocho tallos [1].
    - Reparte cinco puñados de estiércol [2].
  unsupported:
    - Poda a finales del verano [1].
    - Desinfecta las tijeras con lejía [1].
    - El oídio favorece la humedad [2].
    - Sella los cortes con pasta cicatrizante [1].
    - Los trepadores no se podan hasta el tercer año porque sus raíces son débiles [1].
    - Riega por la mañana mojando bien las hojas [2].
    - Reparte dos puñados de estiércol maduro y cubre el suelo con corteza de pino [2].
- grounds:
    - title: Entradas del Teatro Candil
      text: |-
        Las entradas cuestan 22 € en patio de butacas y 14 € en anfiteatro. Los jueves, los menores de 30 años pagan 8 €. No se admiten devoluciones, a menos que se suspenda la función.

        Una vez empezada la obra no se puede entrar hasta el descanso. Hay seis plazas para sillas de ruedas, que se reservan por teléfono. El anfiteatro no tiene ascensor.
    - title: La dama del faro
      text: |-
        Comedia de Nicanor Ferrer, dirigida por Aitana Solís. Una farera esconde a un contrabandista durante una noche de temporal. Dura 110 minutos, con descanso. Se usan luces estroboscópicas que podrían afectar a personas con epilepsia.
  faithful:
    - El precio varía según la zona, 22 € en el patio de butacas y 14 € en el anfiteatro [1].
    - Si tienes menos de 30 años, los jueves la entrada te sale por 8 € [1].
    - Solo se devuelve el importe cuando la función se suspende [1].
    - Si llegas con la obra comenzada, tendrás que aguardar al descanso para acceder [1].
    - El teatro dispone de seis espacios para sillas de ruedas, con reserva telefónica [1].
    - La dama del faro es una comedia escrita por Nicanor Ferrer, con dirección de Aitana Solís [2].
    - Cuenta la historia de una farera que oculta a un contrabandista en una noche de tormenta [2].
    - Su duración es de 110 minutos e incluye un descanso [2].
    - Conviene saber que hay luces estroboscópicas, que pueden afectar a quienes padecen epilepsia [2].
    - Puedes ver La dama del faro, de 110 minutos, por 14 € en el anfiteatro [1][2].
  altered:
    - La comedia está dirigida por Nicanor Ferrer [2].
    - Las entradas cuestan 14 € en patio de butacas [1].
  unsupported:
    - Un contrabandista esconde a una farera durante una noche de temporal [2].
    - Nunca se admiten devoluciones [1].
    - Los menores de 30 años pagan 8 € todos los días [1].
    - Al anfiteatro se sube en ascensor [1].
    - La obra ha ganado varios premios y agota las localidades [2].
    - Una vez empezada la obra no se puede entrar, por respeto a los actores [1].
    - Es un drama de Nicanor Ferrer basado en hechos reales [2].
