# Fictional, model-written and model-labelled.
- grounds:
    - title: Muere la actriz Amalia Reverte
      text: |-
        La actriz Amalia Reverte murió el lunes a los 91 años en su casa de la capital de Uruguay, según informó su sobrina, que no precisó la causa. Nacida en Murcia, emigró de niña con sus padres. Trabajó como telefonista antes de debutar en la radio, y no llegó al cine hasta los cuarenta.

        Alcanzó la fama con la serie «Los del quinto», aunque siempre dijo preferir el teatro. Fue candidata tres veces al premio Cóndor y nunca lo ganó. Rechazó una oferta para rodar en México por no separarse de su madre enferma. Se retiró en 2015, cuando empezó a perder la vista.
    - title: Despedida a Reverte
      text: |-
        La capilla ardiente se abrirá mañana en el Teatro Oriental; el entierro será privado. El director Mario Luque, al que ella dio su primer papel, prepara un documental. La actriz legó su vestuario a una escuela de arte dramático.
  faithful:
    - Amalia Reverte falleció en Montevideo a los 91 años [1].
    - La sobrina no aclaró de qué murió [1].
    - La intérprete era de origen español [1].
    - Pasó por la radio antes que por el cine [1].
    - Debió su popularidad a una serie, pese a que le gustaban más las tablas [1].
    - El Cóndor se le resistió en sus tres candidaturas [1].
    - La enfermedad de su madre la llevó a declinar un rodaje en México [1].
    - Dejó de actuar en 2015, al comenzar sus problemas de visión [1].
    - El sepelio no estará abierto al público [2].
    - Luque obtuvo su primer papel gracias a Reverte [2].
  altered:
    - La actriz se retiró en 2005 [1].
  unsupported:
    - Amalia Reverte falleció en Murcia a los 91 años [1].
    - Pasó por el cine antes que por la radio [1].
    - Ganó el Cóndor en tres ocasiones [1].
    - El miedo a volar la llevó a declinar un rodaje en México [1].
    - Reverte obtuvo su primer papel gracias a Luque [2].
    - Murió mientras dormía tras una larga enfermedad [1].
    - Su familia emigró huyendo de la guerra [1].
    - La actriz dejó su vestuario al Teatro Oriental [2].
    - Siempre dijo que prefería la televisión al teatro [1].
- grounds:
    - title: El granizo arrasa la cereza del valle del Tiétar Chico
      text: |-
        Una granizada de apenas quince minutos destruyó el miércoles cerca del 60 % de la cereza del valle, a una semana de la recolección. Las fincas altas fueron las más castigadas; las protegidas con mallas se salvaron casi por completo. El olivar no sufrió daños.

        La cooperativa calcula pérdidas de doce millones y no contratará a la mitad de los temporeros previstos. Su presidente, Abel Cano, explicó que solo uno de cada tres productores tiene seguro, porque las primas se han encarecido. Parte de la fruta golpeada podrá venderse para licor. La agencia meteorológica había emitido un aviso por lluvia, pero no por granizo.
    - title: Créditos para los cereceros
      text: |-
        La consejera Marta Ruano visitó la zona y anunció préstamos sin interés, aunque no ayudas directas. Los mayoristas prevén que el precio suba poco, ya que otras regiones tienen buena cosecha.
  faithful:
    - Un cuarto de hora de pedrisco acabó con más de la mitad de la cereza [1].
    - La tormenta llegó cuando faltaban siete días para la cosecha [1].
    - Las mallas evitaron casi todos los daños en las fincas que las tenían [1].
    - Los olivos salieron indemnes [1].
    - Dos tercios de los productores carecen de póliza, según Cano [1].
    - Cano achaca la escasa contratación de seguros a su precio [1].
    - Algunas cerezas dañadas podrán destinarse a licor [1].
    - El aviso meteorológico no mencionaba el granizo [1].
    - Ruano ofreció créditos sin intereses en lugar de subvenciones directas [2].
    - La buena campaña de otras zonas contendrá los precios, a juicio de los mayoristas [2].
  altered:
    - La cooperativa cifra las pérdidas en veinte millones [1].
  unsupported:
    - La tormenta llegó siete días después de la cosecha [1].
    - Los olivos también salieron malparados [1].
    - Dos tercios de los productores tienen póliza, según Cano [1].
    - Ruano ofreció créditos sin intereses además de subvenciones directas [2].
    - Toda la cereza dañada se destinará a licor [1].
    - Las fincas bajas se llevaron la peor parte [1].
    - Los mayoristas esperan que el precio de la cereza se dispare [2].
    - La cooperativa denunciará a la agencia meteorológica por no avisar [1].
    - Los préstamos servirán para instalar mallas antigranizo [1][2].
- grounds:
    - title: El satélite Quirón ya está en órbita
      text: |-
        El satélite Quirón, construido por la Universidad del Altiplano, despegó ayer a bordo de un cohete indio, tras dos aplazamientos por el viento. Pesa 24 kilos y vigilará el retroceso de los glaciares. La primera señal se recibió hora y media después en una estación de Chile.

        Uno de sus dos paneles solares no se ha desplegado del todo. La jefa de la misión, Wara Condori, afirma que la energía basta para la cámara principal, pero quizá no para el sensor térmico. En el proyecto participaron sesenta estudiantes. El aparato carece de motor y se desintegrará en la atmósfera dentro de unos cinco años.
    - title: Las imágenes de Quirón serán públicas
      text: |-
        Las primeras fotos se esperan en marzo y serán gratuitas para usos no comerciales. El Gobierno pagó el lanzamiento, y una minera, la cámara. Un segundo satélite aún no tiene financiación.
  faithful:
    - Quirón es obra de una universidad y viajó en un lanzador de la India [1].
    - El viento había obligado a posponer dos veces el despegue [1].
    - Su cometido es observar cómo menguan los glaciares [1].
    - Una estación chilena captó la señal a los noventa minutos [1].
    - Un panel solar ha quedado abierto solo en parte [1].
    - Condori duda de que haya energía para el sensor térmico [1].
    - El satélite no tiene propulsión propia [1].
    - Las imágenes no costarán nada si no se usan con fines comerciales [2].
    - La cámara fue financiada por una empresa minera [2].
    - Todavía no hay dinero para un segundo aparato [2].
  altered:
    - El satélite tiene un peso de 42 kilos [1].
  unsupported:
    - Un fallo técnico había obligado a posponer dos veces el despegue [1].
    - Los dos paneles solares han quedado abiertos solo en parte [1].
    - Condori duda de que haya energía para la cámara principal [1].
    - Las imágenes no costarán nada sea cual sea su uso [2].
    - El lanzamiento fue financiado por una empresa minera [2].
    - El sensor térmico ha quedado inservible [1].
    - Quirón despegó desde una base de Chile [1].
    - Las vibraciones del cohete atascaron el panel [1].
    - Las primeras fotos confirman el retroceso de los glaciares [1][2].
- grounds:
    - title: Dimite la rectora de la Universidad de Poniente
      text: |-
        La rectora Carmen Valdés dimitió ayer, dos días después de que el claustro rechazara sus presupuestos. En una carta alega motivos personales y no menciona la votación. Llevaba seis años en el cargo y le quedaban dos de mandato.

        Su plan para reducir una deuda de 31 millones incluía cerrar el campus de Torreblanca y fusionar varias facultades, sin subir las matrículas. Los estudiantes habían ocupado el rectorado en protesta. El vicerrector Ignacio Soto asumirá el puesto de forma interina y ha dicho que no será candidato. Las elecciones deben convocarse en un plazo de tres meses. Los exámenes no se verán afectados.
    - title: Los estudiantes abandonan el encierro
      text: |-
        Los alumnos salieron del rectorado tras conocer la dimisión. Soto ha congelado el cierre de Torreblanca hasta que haya nuevo equipo. La decana de Derecho, Pilar Gaos, sopesa presentarse.
  faithful:
    - La renuncia de Valdés llegó después de que el claustro tumbara sus cuentas [1].
    - En su carta, la rectora aduce razones personales [1].
    - Valdés se va sin agotar el mandato [1].
    - Su plan de ajuste no encarecía las matrículas [1].
    - La universidad debe 31 millones [1].
    - Soto la sustituirá provisionalmente y descarta presentarse [1].
    - El calendario de exámenes sigue igual [1].
    - La ocupación del rectorado terminó una vez conocida la renuncia [1][2].
    - El cierre del campus de Torreblanca queda en suspenso [2].
    - Gaos se está pensando concurrir a las elecciones [2].
  altered:
    - Valdés llevaba ocho años al frente de la universidad [1].
  unsupported:
    - La renuncia de Valdés llegó antes de que el claustro tumbara sus cuentas [1].
    - En su carta, la rectora aduce la derrota en la votación [1].
    - Soto la sustituirá provisionalmente y aspira a quedarse [1].
    - El cierre del campus de Torreblanca queda definitivamente descartado [2].
    - Gaos ha anunciado que concurrirá a las elecciones [2].
    - La deuda de 31 millones se generó durante el mandato de Valdés [1].
    - La policía desalojó a los alumnos del rectorado [2].
    - Los estudiantes protestaban por la subida de las matrículas [1].
    - Derecho era una de las facultades que iban a fusionarse [1][2].
- grounds:
    - title: Un seísmo de 5,1 sacude la provincia de Tacuarí
      text: |-
        Un terremoto de magnitud 5,1 despertó de madrugada a los habitantes de Tacuarí. No hubo muertos. Catorce personas resultaron heridas, casi todas al caerse mientras huían. El epicentro se situó cerca de San Lucas, pero los mayores daños se registraron en Ojo de Agua, donde abundan las casas de adobe.

        El campanario de esa localidad se desplomó sobre una plaza vacía. La presa de El Cajón fue revisada y no presenta grietas. El instituto sismológico ha contado veinte réplicas y avisa de que pueden continuar varias semanas. Las clases se suspenden hasta que los técnicos inspeccionen los colegios.
    - title: Noche en tiendas de campaña
      text: |-
        El Ejército ha instalado carpas para ochenta familias. La luz volvió a mediodía, pero el agua sigue cortada en algunos barrios. La gobernadora, Delia Paz, desmintió que se haya pedido ayuda internacional.
  faithful:
    - El temblor dejó catorce heridos y ninguna víctima mortal [1].
    - La mayoría de los lesionados se cayó al intentar escapar [1].
    - Ojo de Agua sufrió más destrozos que San Lucas [1].
    - No había nadie en la plaza sobre la que cayó el campanario [1].
    - La inspección no halló fisuras en la presa [1].
    - Los sismólogos advierten de que las réplicas podrían durar semanas [1].
    - No habrá clase mientras no se revisen las escuelas [1].
    - Los militares han montado tiendas para ochenta familias [2].
    - Ya hay electricidad, aunque ciertas zonas continúan sin agua [2].
    - Paz negó haber solicitado auxilio al extranjero [2].
  altered:
    - El instituto ha registrado cuarenta réplicas [1].
  unsupported:
    - La mayoría de los lesionados fue alcanzada por cascotes al intentar escapar [1].
    - San Lucas sufrió más destrozos que Ojo de Agua [1].
    - La inspección halló pequeñas fisuras en la presa [1].
    - Ya hay agua, aunque ciertas zonas continúan sin electricidad [2].
    - Paz confirmó haber solicitado auxilio al extranjero [2].
    - Es el terremoto más fuerte que se recuerda en Tacuarí [1].
    - Varios colegios se han derrumbado [1].
    - Los sismólogos esperan una réplica mayor que el primer temblor [1].
    - El campanario que se desplomó databa de la época colonial [1].
- grounds:
    - title: Lucía Benet bate el récord del maratón de Costaluz
      text: |-
        Lucía Benet ganó ayer el maratón de Costaluz en 2 horas y 24 minutos, nuevo récord de la prueba, aunque no nacional. Era su primera carrera desde que fue madre. Alcanzó en el kilómetro 38 a la keniana Faith Cheru, que había liderado desde la salida y terminó segunda.

        Con esa marca cumple la mínima olímpica, pero la plaza la decidirá la federación en abril. En categoría masculina venció el etíope Dawit Alemu; el favorito, Jon Arrieta, abandonó por calambres. La salida se adelantó una hora por el calor. De los 11.000 inscritos llegaron a la meta unos 9.400.
    - title: Quejas por el avituallamiento
      text: |-
        Algunos corredores populares encontraron sin agua el puesto del kilómetro 30. La organización lo achaca a la avería de un camión y les ofrecerá un descuento en la próxima edición.
  faithful:
    - Ninguna mujer había corrido el maratón de Costaluz tan rápido como Benet [1].
    - El tiempo de la ganadora no supone plusmarca nacional [1].
    - Benet volvía a competir tras su maternidad [1].
    - Cheru fue en cabeza durante la mayor parte de la carrera [1].
    - Aunque tiene la mínima, Benet aún no tiene asegurado ir a los Juegos [1].
    - Un atleta de Etiopía se llevó la prueba masculina [1].
    - Los calambres impidieron terminar a Arrieta [1].
    - Las altas temperaturas hicieron que se saliera antes [1].
    - A ciertos aficionados les faltó agua en el kilómetro 30 [2].
    - Los organizadores culpan de la falta de agua a un camión averiado [2].
  altered:
    - Benet dio caza a Cheru en el kilómetro 30 [1].
  unsupported:
    - El tiempo de la ganadora supone también plusmarca nacional [1].
    - Benet volvía a competir tras una lesión [1].
    - Benet fue en cabeza durante la mayor parte de la carrera [1].
    - Con la mínima, Benet ya tiene asegurado ir a los Juegos [1].
    - Las altas temperaturas hicieron que se saliera más tarde [1].
    - Arrieta sufrió calambres por la falta de agua en el kilómetro 30 [1][2].
    - La organización devolverá la inscripción a los perjudicados [2].
    - Alemu partía como favorito en la categoría masculina [1].
    - Todos los inscritos que tomaron la salida cruzaron la meta [1].
- grounds:
    - title: Un juez paraliza el parque eólico de Loma Negra
      text: |-
        Un juzgado ha suspendido cautelarmente las obras del parque eólico de Loma Negra a petición de la asociación Alas Libres. El auto señala que el estudio ambiental omitió una colonia de alimoches situada a dos kilómetros. No entra en el fondo del asunto ni anula la licencia.

        La promotora, Eolia Norte, había levantado ya cuatro de los quince aerogeneradores, que no tendrá que desmontar por ahora. Sostiene que las aves anidaron después de hacerse el estudio y ha ofrecido instalar detectores que frenen las palas. Los ecologistas no se oponen a la energía eólica, pero piden trasladar el proyecto a otra ladera.
    - title: Malestar en Pradoluengo de Arriba
      text: |-
        El alcalde, Fermín Ortiz, lamenta la decisión, pues el parque aportaría 200.000 euros anuales con los que pensaba abrir una residencia. Cuarenta obreros han sido enviados a otras obras. La sentencia podría tardar un año.
  faithful:
    - Las obras se han detenido de forma provisional a instancias de Alas Libres [1].
    - Según el auto, el estudio ambiental pasó por alto una colonia de aves [1].
    - La licencia del parque no ha sido anulada [1].
    - Quedaban once molinos por levantar [1].
    - De momento, los aerogeneradores instalados pueden seguir en pie [1].
    - Eolia Norte alega que los nidos son posteriores al estudio [1].
    - Los ecologistas proponen cambiar el parque de ubicación [1].
    - Ortiz contaba con los ingresos del parque para una residencia [2].
    - Cuarenta trabajadores han sido recolocados [2].
    - El fondo del asunto sigue sin resolverse y el fallo podría demorarse un año [1][2].
  altered:
    - El parque dejaría al municipio 400.000 euros al año [2].
  unsupported:
    - Las obras se han detenido de forma definitiva a instancias de Alas Libres [1].
    - Según el auto, la promotora ocultó deliberadamente una colonia de aves [1].
    - Eolia Norte admite que los nidos son anteriores al estudio [1].
    - Los ecologistas proponen instalar detectores que frenen las palas [1].
    - Cuarenta trabajadores han sido despedidos [2].
    - Varios alimoches han muerto al chocar con las palas [1].
    - El alcalde recurrirá la decisión del juzgado [2].
    - Alas Libres rechaza la energía eólica [1].
    - El juez obliga a desmontar los cuatro aerogeneradores [1].
- grounds:
    - title: Aerolíneas Duna abrirá tres rutas desde Valmar
      text: |-
        Aerolíneas Duna volará desde Valmar a Roma, Berlín y Dublín a partir de marzo. La ruta italiana funcionará todo el año; las otras dos, solo en verano. A cambio, suprimirá el enlace con Madrid, que ha perdido la mitad de sus pasajeros desde la llegada del tren de alta velocidad.

        La compañía basará un avión en el aeropuerto y creará 35 empleos directos. Su director comercial, Iñigo Lasa, negó haber recibido subvenciones, si bien reconoció un descuento en las tasas. Los billetes saldrán a la venta el lunes. Duna estudia añadir París si la ocupación supera el 85 %.
    - title: Los hoteleros aplauden las nuevas rutas
      text: |-
        Los hoteles esperan atraer turistas alemanes. La cámara de comercio, en cambio, lamenta perder la conexión con Madrid, que facilitaba los viajes a América. El autobús al aeropuerto no ampliará su horario.
  faithful:
    - Valmar ganará tres destinos internacionales en marzo [1].
    - A Roma se podrá volar también en invierno [1].
    - La conexión con Dublín será estacional [1].
    - Duna dejará de volar entre Valmar y la capital de España [1].
    - El pasaje a Madrid ha caído un 50 % desde que hay alta velocidad [1].
    - Lasa admite una rebaja de tasas, pero no subvenciones [1].
    - La ruta a París es solo una posibilidad ligada a la ocupación [1].
    - El sector hotelero confía en recibir visitantes de Alemania [2].
    - El vuelo que se suprime facilitaba viajar a América, según la cámara de comercio [1][2].
    - El horario del autobús del aeropuerto no se alargará [2].
  altered:
    - La aerolínea generará 85 puestos de trabajo directos [1].
  unsupported:
    - A Berlín se podrá volar también en invierno [1].
    - Lasa admite subvenciones, pero no una rebaja de tasas [1].
    - La ruta a París se inaugurará en verano [1].
    - La cámara de comercio confía en recibir visitantes de Alemania [2].
    - El horario del autobús del aeropuerto se alargará [2].
    - Duna abandona Madrid por la subida de las tasas [1].
    - Las tres rutas tendrán dos frecuencias semanales [1].
    - Los billetes a Roma ya se han agotado [1].
    - Duna ofrecerá vuelos directos de Valmar a América [1][2].
- grounds:
    - title: Las obras de un garaje sacan a la luz unas termas
      text: |-
        La excavación de un aparcamiento en la plaza del Trigo de Arcóbriga Nueva ha descubierto unas termas romanas, probablemente del siglo II. Han aparecido dos piscinas y un mosaico con delfines casi intacto. El operario que manejaba la excavadora paró al ver las teselas y llamó a su encargado.

        La arqueóloga Teresa Lobo cree que eran baños públicos, por su tamaño, aunque no se ha hallado ninguna inscripción. Encima había una docena de tumbas medievales. Las obras quedan detenidas seis meses. El Ayuntamiento no renuncia al aparcamiento, pero podría reducirlo a dos plantas. El mosaico se ha cubierto para protegerlo de la lluvia.
    - title: Visitas a las termas
      text: |-
        Habrá visitas guiadas gratuitas los sábados, con reserva. La constructora pide una indemnización por el parón. Más de 3.000 vecinos han firmado para que los restos se conserven en su sitio.
  faithful:
    - Los baños romanos aparecieron al excavar un aparcamiento [1].
    - Se cree que las termas datan del siglo II [1].
    - El mosaico, decorado con animales marinos, se conserva casi entero [1].
    - Fue el conductor de la excavadora quien dio el aviso [1].
    - Las dimensiones llevan a Lobo a pensar en un uso público [1].
    - Sobre las termas se hicieron enterramientos en la Edad Media [1].
    - Los trabajos se paran medio año y la constructora quiere ser compensada [1][2].
    - El consistorio mantiene el proyecto, aunque tal vez lo recorte [1].
    - Reservando, se podrá ver el yacimiento gratis los sábados [2].
    - Miles de vecinos piden que los restos no se trasladen [2].
  altered:
    - Se cree que las termas datan del siglo IV [1].
  unsupported:
    - Una inscripción lleva a Lobo a pensar en un uso público [1].
    - Bajo las termas se hallaron enterramientos de la Edad Media [1].
    - Los trabajos se paran medio año y la constructora ya ha sido compensada [1][2].
    - El consistorio abandona el proyecto del aparcamiento [1].
    - Miles de vecinos piden que los restos se trasladen a un museo [2].
    - La excavadora destrozó buena parte del mosaico [1].
    - El mosaico se ha tapado para evitar robos [1].
    - Teresa Lobo guiará las visitas de los sábados [1][2].
    - Una de las dos piscinas era de agua caliente [1].
- grounds:
    - title: Los institutos de Navalia prohibirán el móvil
      text: |-
        Los alumnos de secundaria de Navalia no podrán usar el móvil en clase ni en el recreo desde septiembre. Podrán llevarlo apagado en la mochila. Quedan exceptuados quienes lo necesiten por salud, como los diabéticos con sensor. En bachillerato decidirá cada centro.

        La norma obliga a los institutos públicos y concertados, no a los privados. El teléfono requisado se entregará a los padres, y solo la reincidencia podrá castigarse con expulsión. El consejero Raúl Ginés citó una prueba en doce centros en la que bajaron los conflictos, aunque las notas no mejoraron. Los relojes inteligentes también quedan vetados.
    - title: Familias y docentes, ante el veto al móvil
      text: |-
        La federación de familias apoya la medida. Los profesores la comparten, pero no quieren custodiar los aparatos y piden taquillas. El sindicato de estudiantes se queja de no haber sido consultado.
  faithful:
    - El veto al móvil en secundaria abarca también el patio [1].
    - Llevar el teléfono apagado en la mochila no estará prohibido [1].
    - Habrá excepciones por motivos médicos [1].
    - Cada instituto fijará sus reglas para bachillerato [1].
    - Los centros privados quedan al margen de la norma [1].
    - Una primera infracción no acarreará la expulsión [1].
    - En el ensayo hubo menos conflictos, pero no mejores calificaciones [1].
    - Tampoco se permitirán los relojes inteligentes [1].
    - Los docentes están de acuerdo, si bien reclaman taquillas para no guardar ellos los móviles [2].
    - El sindicato estudiantil protesta porque nadie le pidió opinión [2].
  altered:
    - La prueba previa se hizo en veinte centros [1].
  unsupported:
    - Llevar el teléfono apagado en la mochila también estará prohibido [1].
    - Habrá excepciones por motivos pedagógicos [1].
    - Los centros concertados quedan al margen de la norma [1].
    - En el ensayo hubo menos conflictos y mejores calificaciones [1].
    - La federación de familias protesta porque nadie le pidió opinión [2].
    - El móvil requisado se devolverá al alumno al final del día [1].
    - La consejería instalará taquillas antes de septiembre [1][2].
    - Los estudiantes han convocado una huelga contra el veto [2].
    - Ginés tomó la decisión tras varios casos de ciberacoso [1].
