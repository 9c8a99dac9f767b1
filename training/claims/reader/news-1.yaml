# Fictional, model-written and model-labelled.
- grounds:
    - title: Un incendio obliga a desalojar dos aldeas de Sierra Umbría
      text: |-
        El fuego declarado el sábado en Sierra Umbría ha quemado unas 1.300 hectáreas, en su mayoría de pinar. Los vecinos de Robledillo y Las Majadas fueron desalojados por el humo y pasaron la noche en un polideportivo. Ninguna vivienda ha ardido, aunque sí dos naves ganaderas.

        La consejera de Interior, Pilar Osuna, dijo que el incendio está estabilizado, pero no controlado. Los investigadores creen que pudo originarlo la chispa de una cosechadora y no han detenido a nadie. Un bombero fue atendido por un golpe de calor y ya ha recibido el alta. El viento impidió volar a los helicópteros el domingo por la mañana.
    - title: Los vecinos de Robledillo vuelven a casa
      text: |-
        Los habitantes de Robledillo regresaron el lunes; los de Las Majadas deberán esperar a que se repare el tendido eléctrico. El alcalde, Tomás Vera, pedirá ayudas para los ganaderos.
  faithful:
    - Las llamas han arrasado cerca de 1.300 hectáreas, sobre todo de pinos [1].
    - El humo forzó la evacuación de dos aldeas [1].
    - El fuego alcanzó dos naves ganaderas, pero respetó las casas [1].
    - Según Osuna, el incendio aún no está bajo control [1].
    - Se sospecha que una máquina agrícola pudo causar el fuego [1].
    - Por ahora no hay arrestos [1].
    - El bombero que sufrió un golpe de calor ya fue dado de alta [1].
    - Los helicópteros se quedaron en tierra la mañana del domingo a causa del viento [1].
    - Desalojados por el humo, los vecinos de Robledillo pudieron volver el lunes [1][2].
    - El regreso a Las Majadas depende del arreglo de la línea eléctrica [2].
  altered:
    - Las llamas han arrasado cerca de 3.100 hectáreas [1].
  unsupported:
    - Según Osuna, el incendio ya está bajo control [1].
    - Se ha confirmado que una máquina agrícola causó el fuego [1].
    - Los helicópteros se quedaron en tierra la mañana del domingo a causa del humo [1].
    - El regreso a Robledillo depende del arreglo de la línea eléctrica [2].
    - El fuego alcanzó dos naves ganaderas y mató a decenas de ovejas [1].
    - El conductor de la cosechadora ha sido detenido [1].
    - Tomás Vera ha concedido ayudas a los ganaderos [2].
    - Toda la superficie quemada era pinar [1].
    - Un bombero sigue ingresado por un golpe de calor [1].
- grounds:
    - title: Conservas Marlín cerrará su planta de Puerto Lobo
      text: |-
        Conservas Marlín anunció ayer que cerrará en junio la fábrica de Puerto Lobo, donde trabajan 214 personas. La empresa lo atribuye al encarecimiento del aceite y a la antigüedad de las instalaciones. Ofrece trasladar a 90 empleados a su planta de Ribanova y prejubilar a los mayores de 60 años.

        El comité rechaza el plan y recuerda que el grupo ganó ocho millones el año pasado. Su presidenta, Sabela Rey, acusó al director general, Andrés Cuevas, de ocultar la decisión durante meses. Cuevas lo niega. La plantilla votará el jueves si va a la huelga. La marca no desaparecerá.
    - title: El Gobierno regional mediará en Marlín
      text: |-
        La Consejería de Industria reunirá a las partes la próxima semana y estudia reclamar una subvención concedida en 2021. Un grupo portugués se ha interesado por la nave, pero no ha presentado oferta.
  faithful:
    - La factoría de Puerto Lobo, con 214 trabajadores, echará el cierre en junio [1].
    - La compañía alega que el aceite ha subido y que la planta es vieja [1].
    - Solo a una parte de la plantilla se le ofrece el traslado a Ribanova [1].
    - El comité subraya que el grupo tuvo beneficios el último año [1].
    - Cuevas fue acusado por Rey de esconder la decisión [1].
    - El director general rechaza haber ocultado el cierre [1].
    - La huelga todavía no está decidida [1].
    - La marca Marlín seguirá existiendo [1].
    - Industria se plantea exigir la devolución de una ayuda de 2021 [2].
    - Hay interés portugués por la nave, aunque sin oferta formal [2].
  altered:
    - La empresa propone trasladar a 60 empleados a Ribanova [1].
  unsupported:
    - La compañía alega que el pescado ha subido y que la planta es vieja [1].
    - A toda la plantilla se le ofrece el traslado a Ribanova [1].
    - Rey fue acusada por Cuevas de esconder la decisión [1].
    - La huelga comenzará el jueves [1].
    - Industria ha exigido la devolución de una ayuda de 2021 [2].
    - Un grupo portugués comprará la nave de Puerto Lobo [2].
    - El grupo cerró el año pasado con ocho millones de pérdidas [1].
    - La mayoría de los afectados por el cierre son mujeres [1].
    - La subvención de 2021 se concedió para modernizar las instalaciones [1][2].
- grounds:
    - title: Almazara peatonalizará su casco antiguo
      text: |-
        El pleno de Almazara aprobó el martes cerrar al tráfico el casco antiguo, con 13 votos a favor y 8 en contra. Apoyaron la medida el partido de la alcaldesa, Inés Barrero, y los dos ediles de Vecinos Unidos. Los residentes y los taxis podrán seguir entrando, y los repartidores, solo hasta las once de la mañana.

        Las cámaras se instalarán en enero, pero no se multará hasta abril. El portavoz de la oposición, Julio Sanz, no se opone a peatonalizar, aunque exige construir antes un aparcamiento. Los fondos europeos pagarán la mayor parte de las obras, que durarán previsiblemente diez meses.
    - title: División entre los negocios del centro
      text: |-
        Los hosteleros celebran el plan porque podrán ampliar las terrazas. La asociación de comerciantes teme perder a los clientes de los pueblos y no descarta acudir a los tribunales.
  faithful:
    - El cierre al tráfico salió adelante por 13 votos frente a 8 [1].
    - Vecinos Unidos votó junto al partido de Barrero [1].
    - La restricción no afectará a taxis ni a residentes [1].
    - Los repartidores no podrán acceder por la tarde [1].
    - Las sanciones empezarán meses después de colocarse las cámaras [1].
    - Sanz reclama que primero se haga un aparcamiento [1].
    - Las obras se financiarán principalmente con dinero europeo [1].
    - Se calcula que los trabajos llevarán menos de un año [1].
    - La posibilidad de agrandar las terrazas explica el apoyo de la hostelería [2].
    - Los comerciantes podrían llevar el plan ante la justicia [2].
  altered:
    - Las multas comenzarán a imponerse en enero [1].
  unsupported:
    - El cierre al tráfico salió adelante por unanimidad [1].
    - La restricción no afectará a taxis ni a motos [1].
    - Barrero reclama que primero se haga un aparcamiento [1].
    - Las obras se financiarán íntegramente con dinero europeo [1].
    - Los comerciantes han llevado el plan ante la justicia [2].
    - Julio Sanz está en contra de cualquier peatonalización [1].
    - El Ayuntamiento cierra el casco antiguo para reducir la contaminación [1].
    - Los hosteleros temen quedarse sin los clientes de los pueblos [2].
    - Vecinos Unidos dio su apoyo a cambio de una concejalía [1].
- grounds:
    - title: El Atlético Ribera remonta y se mete en la final
      text: |-
        El Atlético Ribera venció 2-1 al Deportivo Salinas y jugará su primera final de Copa. Los visitantes se adelantaron con un gol de Mauro Paz antes del descanso. Empató de penalti Dani Roca, y el juvenil Iker Luna, que había salido del banquillo, marcó de cabeza en el minuto 88.

        El Salinas acabó con diez por la expulsión de su portero, posterior al empate. Su técnico, Ramón Gil, evitó criticar al árbitro. El capitán local, Sergio Mena, se retiró con molestias en la rodilla y es duda para la final. El partido empezó con veinte minutos de retraso por un fallo en la iluminación.
    - title: Entradas para la final
      text: |-
        El Ribera dispondrá de 9.000 localidades, que se sortearán entre los abonados si la demanda las supera. Su rival saldrá del duelo del jueves entre el Unión Norte y el Castellar.
  faithful:
    - El Ribera nunca había llegado a una final de Copa [1].
    - El Salinas fue el primero en marcar [1].
    - Dani Roca igualó desde los once metros [1].
    - El tanto de la victoria lo firmó un suplente [1].
    - El guardameta visitante fue expulsado cuando el Ribera ya había empatado [1].
    - Gil no cargó contra el arbitraje [1].
    - No es seguro que Mena pueda jugar la final [1].
    - Un problema con las luces demoró el inicio [1].
    - Habrá sorteo entre los abonados en caso de que se pidan más de 9.000 entradas [2].
    - Tras eliminar al Salinas, el Ribera se medirá al Unión Norte o al Castellar [1][2].
  altered:
    - Iker Luna marcó de cabeza en el minuto 78 [1].
  unsupported:
    - El Ribera fue el primero en marcar [1].
    - El guardameta visitante fue expulsado antes de que el Ribera empatara [1].
    - Gil cargó contra el arbitraje [1].
    - Mena se perderá la final por una rotura en la rodilla [1].
    - Una tormenta demoró el inicio [1].
    - El gol de Luna llegó a la salida de un córner [1].
    - El Ribera se enfrentará en la final al Castellar [2].
    - Dani Roca falló un penalti en la segunda parte [1].
    - Todos los abonados del Ribera tienen asegurada su entrada [2].
- grounds:
    - title: Recuperada una tabla gótica robada en Villaseca
      text: |-
        La policía ha recuperado en Amberes una tabla gótica sustraída en 1981 de la iglesia de Villaseca. Una estudiante de arte, Clara Ibáñez, la reconoció en el catálogo de una subasta y avisó al párroco, quien presentó la denuncia. La venta se paralizó dos días antes de celebrarse.

        El propietario, un médico jubilado, la había heredado y, según los agentes, desconocía su origen. La entregó voluntariamente y no será acusado. Los ladrones nunca fueron identificados y el delito ha prescrito. De las cuatro tablas que desaparecieron aquella noche, las otras tres siguen en paradero desconocido. La obra ha perdido parte del dorado.
    - title: Villaseca reclama su tabla
      text: |-
        La pieza se restaurará en el museo diocesano. El obispado solo la devolverá al pueblo si la iglesia instala una alarma. Los vecinos han abierto una colecta para pagarla.
  faithful:
    - La pintura, robada en 1981, ha aparecido en Amberes [1].
    - Clara Ibáñez identificó la obra en un catálogo de subasta [1].
    - La denuncia fue interpuesta por el sacerdote [1].
    - La tabla no llegó a venderse en la subasta [1].
    - La policía sostiene que el dueño ignoraba de dónde procedía [1].
    - No se presentarán cargos contra el médico [1].
    - Se desconoce quién cometió el robo [1].
    - Solo se ha recuperado una de las cuatro tablas sustraídas [1].
    - La obra, con el dorado dañado, pasará por el museo diocesano para su restauración [1][2].
    - Su vuelta a Villaseca está condicionada a que el templo tenga alarma [2].
  altered:
    - La tabla fue robada de la iglesia en 1991 [1].
  unsupported:
    - El párroco identificó la obra en un catálogo de subasta [1].
    - La policía sostiene que el dueño sabía de dónde procedía [1].
    - Solo falta por recuperar una de las cuatro tablas sustraídas [1].
    - Su vuelta a Villaseca está garantizada tenga o no alarma el templo [2].
    - Clara Ibáñez identificó la obra mientras preparaba su tesis [1].
    - El médico había comprado la tabla a un anticuario [1].
    - La colecta vecinal servirá para pagar la restauración [2].
    - La tabla perdió el dorado al ser arrancada del retablo [1].
    - La policía intervino dos días después de celebrarse la subasta [1].
- grounds:
    - title: Restricciones de agua en la comarca del Almar
      text: |-
        El embalse de La Toba ha bajado al 17 % y la mancomunidad prohibirá desde el lunes llenar piscinas privadas y regar jardines. Las piscinas municipales seguirán abiertas. Los agricultores recibirán la mitad de agua que el año pasado, con prioridad para los frutales, que tardarían años en reponerse.

        El gerente, Óscar Llano, descartó cortes en los hogares durante el verano, pero advirtió de que podría haberlos de noche si no llueve antes de noviembre. Reconoció que una cuarta parte del agua se pierde por fugas. Tres pueblos de la sierra, que dependen de pozos, se abastecen ya con camiones cisterna.
    - title: Los regantes piden ayudas
      text: |-
        Muchos agricultores del Almar han renunciado a sembrar maíz. Su portavoz, Elvira Nieto, critica que el campo de golf siga regando; el club responde que solo emplea agua depurada.
  faithful:
    - La Toba está por debajo de una quinta parte de su capacidad [1].
    - A partir del lunes no se podrán regar los jardines [1].
    - Las piscinas municipales no cerrarán [1].
    - Los frutales tendrán preferencia porque reemplazarlos llevaría años [1].
    - Llano asegura que este verano no se cortará el agua a las casas [1].
    - De no llover antes de noviembre, son posibles los cortes nocturnos [1].
    - El gerente admite que las fugas se llevan el 25 % del agua [1].
    - Tres localidades serranas reciben el agua en camiones [1].
    - El campo tendrá la mitad de agua y numerosos agricultores no sembrarán maíz [1][2].
    - El club de golf afirma que riega exclusivamente con agua depurada [2].
  altered:
    - El embalse de La Toba se encuentra al 27 % [1].
  unsupported:
    - Las piscinas municipales también cerrarán [1].
    - Los frutales tendrán preferencia porque son más rentables [1].
    - En noviembre comenzarán los cortes nocturnos [1].
    - El gerente niega que las fugas se lleven el 25 % del agua [1].
    - Elvira Nieto afirma que el golf riega exclusivamente con agua depurada [2].
    - Ningún agricultor del Almar sembrará maíz este año [2].
    - Los pozos de tres pueblos de la sierra están contaminados [1].
    - La mancomunidad multará con dureza a quien llene su piscina [1].
    - La mancomunidad ha prohibido regar el campo de golf [1][2].
- grounds:
    - title: Un ataque informático paraliza las citas del Hospital del Valle
      text: |-
        El Hospital del Valle aplazó ayer unas 600 consultas tras un ataque informático detectado de madrugada. Las urgencias funcionaron con normalidad, aunque con historiales en papel, y solo se suspendieron las operaciones no urgentes. Los pacientes de radioterapia fueron derivados a la capital.

        La directora, Lucía Ferrán, confirmó que los atacantes han pedido un rescate y aseguró que no se pagará. Por ahora no hay indicios de robo de datos, pero tampoco puede descartarse. Las copias de seguridad están intactas porque se guardaban desconectadas de la red. Los técnicos confían en restablecer la mayoría de los sistemas antes del viernes.
    - title: Los sindicatos habían avisado
      text: |-
        El sindicato médico afirma que alertó en marzo de que muchos ordenadores estaban anticuados. El hospital llamará a los afectados para darles nueva cita y les ruega que no acudan sin ella.
  faithful:
    - El ciberataque obligó a posponer alrededor de 600 consultas [1].
    - En urgencias se siguió atendiendo, con documentación en papel [1].
    - Las cirugías urgentes se mantuvieron [1].
    - Quienes reciben radioterapia fueron enviados a la capital [1].
    - Ferrán dice que el centro no abonará el rescate exigido [1].
    - No se excluye que se hayan sustraído datos, aunque nada lo indica de momento [1].
    - Estar fuera de la red salvó las copias de seguridad [1].
    - Se espera que gran parte de los sistemas funcione antes del viernes [1].
    - El sindicato sostiene que ya advirtió de la antigüedad de muchos equipos [2].
    - Será el propio hospital el que contacte con los pacientes para citarlos de nuevo [2].
  altered:
    - El sindicato médico dice que dio la alerta en mayo [2].
  unsupported:
    - Todas las cirugías se suspendieron [1].
    - Quienes reciben quimioterapia fueron enviados a la capital [1].
    - Se excluye que se hayan sustraído datos [1].
    - Estar cifradas salvó las copias de seguridad [1].
    - Serán los pacientes quienes deban llamar al hospital para citarse de nuevo [2].
    - Los atacantes entraron gracias a que los ordenadores estaban anticuados [1][2].
    - El rescate se ha exigido en criptomonedas [1].
    - Los técnicos restablecieron todos los sistemas antes del viernes [1].
    - Ferrán reconoció que desoyó el aviso del sindicato [1][2].
- grounds:
    - title: Noemí Alcázar gana el Premio Faro de novela
      text: |-
        La escritora ecuatoriana Noemí Alcázar, de 34 años, ganó anoche el Premio Faro con «La casa sumergida», su segunda novela. El jurado, presidido por el poeta Luis Arango, la eligió por mayoría entre 812 originales. El libro narra el regreso de una ingeniera al pueblo que un pantano inundó en su infancia.

        Alcázar, que trabaja como traductora en Lisboa, se presentó con seudónimo. Dijo que la historia no es autobiográfica, aunque nació de una foto de su abuelo. El premio está dotado con 60.000 euros. El finalista fue el chileno Bruno Tapia, con una novela policiaca, y no recibe dinero.
    - title: El Faro llegará a las librerías en octubre
      text: |-
        La obra ganadora se publicará en octubre a la vez en España y América. La editorial no ha decidido si editará la de Tapia. El año pasado el premio quedó desierto.
  faithful:
    - El Premio Faro ha recaído en una autora de Ecuador [1].
    - Alcázar había escrito una novela antes de «La casa sumergida» [1].
    - El fallo se adoptó por mayoría, con Luis Arango al frente del jurado [1].
    - La protagonista vuelve a un pueblo anegado por un embalse [1].
    - La ganadora se dedica a la traducción en la capital portuguesa [1].
    - No concurrió con su verdadero nombre [1].
    - Una fotografía de su abuelo dio origen al relato [1].
    - Quedar finalista no le reporta a Tapia ningún premio en metálico [1].
    - La novela de Alcázar saldrá en octubre a ambos lados del Atlántico [1][2].
    - En la edición anterior no hubo ganador [2].
  altered:
    - Al certamen se presentaron 218 originales [1].
  unsupported:
    - «La casa sumergida» es el debut de Alcázar como novelista [1].
    - El fallo se adoptó por unanimidad, con Luis Arango al frente del jurado [1].
    - La ganadora nació en la capital portuguesa [1].
    - La novela de Tapia saldrá en octubre a ambos lados del Atlántico [1][2].
    - En la edición anterior no hubo ganador por la baja calidad de las obras [2].
    - Alcázar cuenta en el libro su propia infancia [1].
    - Es la ganadora más joven en la historia del Faro [1].
    - La autora se impuso con una novela policiaca [1].
    - El abuelo de Alcázar trabajó como ingeniero en un pantano [1].
- grounds:
    - title: Rescatados los cinco tripulantes del Nuevo Alborada
      text: |-
        Los cinco marineros del pesquero Nuevo Alborada fueron rescatados ayer tras pasar nueve horas en una balsa, a 30 millas del cabo Torvo. El barco se hundió tan deprisa que no pudieron usar la radio; la alerta la dio la baliza automática. Un mercante noruego avistó la balsa y un helicóptero izó después a los náufragos.

        Dos de ellos siguen ingresados con hipotermia leve. El patrón, Xoán Meis, cree que chocaron con un contenedor a la deriva, extremo que la capitanía no ha confirmado. El pesquero había superado una inspección en febrero. La niebla dificultó la búsqueda, aunque el mar estaba en calma.
    - title: Sin rastro de gasóleo en el cabo Torvo
      text: |-
        Un avión sobrevoló la zona y no halló manchas de combustible. El casco no se reflotará, debido a la profundidad. La cofradía ha ofrecido trabajo a la tripulación en otros barcos.
  faithful:
    - Toda la tripulación sobrevivió al naufragio [1].
    - La rapidez del hundimiento les impidió pedir auxilio por radio [1].
    - El aviso partió de una baliza automática [1].
    - La balsa fue localizada por un buque de Noruega [1].
    - Dos marineros continúan hospitalizados [1].
    - El choque con un contenedor es una hipótesis del patrón aún sin confirmar [1].
    - El barco pasó una revisión en febrero [1].
    - El obstáculo para la búsqueda fue la niebla y no el oleaje [1].
    - Desde el aire no se vio ningún vertido [2].
    - El Nuevo Alborada se quedará en el fondo por estar a demasiada profundidad [1][2].
  altered:
    - Los náufragos pasaron diecinueve horas en la balsa [1].
  unsupported:
    - Una avería eléctrica les impidió pedir auxilio por radio [1].
    - Los náufragos fueron subidos a bordo de un buque de Noruega [1].
    - El choque con un contenedor ha sido confirmado por la capitanía [1].
    - El obstáculo para la búsqueda fue el oleaje y no la niebla [1].
    - El barco suspendió una revisión en febrero [1].
    - El patrón es uno de los dos ingresados por hipotermia [1].
    - El contenedor se había caído del mercante noruego [1].
    - Los marineros ya trabajan en otros barcos de la cofradía [2].
    - Un avión detectó una pequeña mancha de gasóleo [2].
- grounds:
    - title: El alquiler sube un 9 % en Montealto
      text: |-
        El alquiler medio en Montealto alcanzó los 870 euros, un 9 % más que hace un año, según el observatorio municipal. Subió en todos los barrios menos en La Estación, donde se entregaron 300 pisos públicos. El mayor aumento se dio en el Puerto, aunque el Centro sigue siendo la zona más cara.

        El informe, que se basa en fianzas depositadas y no en anuncios, no incluye el alquiler de habitaciones. Su autora, Berta Quiroga, considera que los pisos turísticos explican solo una parte de la subida y señala también la llegada de estudiantes. Los precios de venta apenas variaron.
    - title: Reacciones al informe del alquiler
      text: |-
        El sindicato de inquilinos pide topar las rentas y ha convocado una marcha el día 14. Los propietarios reclaman rebajas fiscales. El Ayuntamiento no dará nuevas licencias turísticas en el Centro durante un año.
  faithful:
    - Alquilar en Montealto cuesta de media 870 euros [1].
    - La Estación fue el único barrio que se libró de la subida [1].
    - En el Puerto es donde más crecieron las rentas [1].
    - Ninguna zona supera en precio al Centro [1].
    - Los datos proceden de las fianzas [1].
    - Las habitaciones quedan fuera del estudio [1].
    - Para Quiroga, los pisos turísticos no son la única causa [1].
    - Comprar vivienda cuesta prácticamente lo mismo que antes [1].
    - Los inquilinos quieren límites a las rentas, y los caseros, menos impuestos [2].
    - Las nuevas licencias turísticas se congelan un año en la zona más cara de la ciudad [1][2].
  altered:
    - En La Estación se entregaron 500 viviendas públicas [1].
  unsupported:
    - En el Centro es donde más crecieron las rentas [1].
    - Los datos proceden de los anuncios [1].
    - Para Quiroga, los pisos turísticos no influyen en la subida [1].
    - Las nuevas licencias turísticas se congelan un año en toda la ciudad [2].
    - Ningún barrio se libró de la subida [1].
    - Los alquileres se desplomaron en La Estación [1].
    - El Ayuntamiento topará las rentas tras la marcha del día 14 [2].
    - La mayoría de los estudiantes recién llegados vive en el Puerto [1].
    - Los precios de venta subieron al mismo ritmo que los alquileres [1].
