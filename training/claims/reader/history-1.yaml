# Fictional, model-written and model-labelled.
- grounds:
    - title: Monasterio de Santa Oria de Valcuerna
      text: |-
        El monasterio fue fundado en 1147 por la condesa Urraca Téllez, que lo entregó a monjas venidas de Gascuña. Según la tradición, cumplía así una promesa hecha durante la enfermedad de su hijo, aunque ningún documento lo confirma. La iglesia es románica; el claustro se rehízo en estilo gótico tras un incendio.

        La comunidad vivía sobre todo de las salinas y mantuvo un largo pleito con el obispo, que acabó ganando. Las tropas francesas saquearon el edificio en 1809, pero no hallaron el archivo, escondido en un palomar. Las últimas monjas se marcharon en 1836 y el conjunto sirvió después de almacén de lana.
    - title: Restauración de Santa Oria
      text: |-
        El arquitecto Leandro Bielsa restauró la iglesia entre 1962 y 1968 y eliminó el coro barroco, decisión muy criticada. El claustro sigue en manos privadas. El sepulcro de la fundadora se exhibe en el museo provincial.
  faithful:
    - Una noble fundó el cenobio a mediados del siglo XII [1].
    - Las primeras religiosas procedían de Gascuña [1].
    - La historia de la promesa carece de respaldo documental [1].
    - El claustro gótico sustituyó a otro dañado por el fuego [1].
    - La sal era la principal fuente de ingresos de las monjas [1].
    - El archivo se libró del saqueo francés al estar oculto en un palomar [1].
    - Tras la salida de la comunidad, el edificio se usó para guardar lana [1].
    - La supresión del coro por Bielsa recibió muchas críticas [2].
    - El claustro no es de propiedad pública [2].
    - La tumba de Urraca Téllez puede verse en el museo provincial [1][2].
  altered:
    - Las últimas monjas abandonaron el monasterio en 1809 [1].
  unsupported:
    - La historia de la promesa está acreditada por un documento [1].
    - El claustro gótico sustituyó a otro dañado por un terremoto [1].
    - La lana era la principal fuente de ingresos de las monjas [1].
    - La supresión del coro por Bielsa recibió muchos elogios [2].
    - La tumba de Urraca Téllez puede verse en la iglesia del monasterio [1][2].
    - La condesa profesó como monja al final de su vida [1].
    - Los soldados franceses quemaron el archivo [1].
    - El pleito con el obispo se debió a la propiedad de las salinas [1].
    - Bielsa restauró tanto la iglesia como el claustro [2].
- grounds:
    - title: Eulalia Montaner
      text: |-
        Eulalia Montaner (Reus, 1871-Ciudad de México, 1948) fue una médica y pedagoga. Hija de un boticario, estudió Magisterio por imposición familiar y solo empezó Medicina al enviudar. Se doctoró con una tesis sobre el raquitismo, dirigida por Jaime Orfila.

        En 1908 abrió un dispensario para obreras, gratuito para las que no podían pagar, que financió con clases particulares. Defendió el voto femenino, pero nunca militó en un partido. La Academia de Medicina rechazó dos veces su ingreso. Se exilió en 1939 con su sobrina y, al no convalidársele el título, se ganó la vida traduciendo manuales del alemán.
    - title: Legado de Montaner
      text: |-
        Sus memorias, inacabadas, fueron publicadas por su sobrina Roser en 1975. La mayoría de sus cartas se perdió al cruzar la frontera. Un hospital de su ciudad natal lleva su nombre.
  faithful:
    - Montaner murió en la capital mexicana [1].
    - Su padre era farmacéutico [1].
    - No cursó Medicina hasta después de morir su marido [1].
    - Orfila supervisó su tesis doctoral [1].
    - Las obreras sin recursos no pagaban en su dispensario [1].
    - Fue sufragista sin afiliarse a ninguna formación política [1].
    - En el exilio trabajó de traductora porque no le reconocieron el título [1].
    - Sus memorias aparecieron póstumamente [1][2].
    - Se conserva solo una parte menor de su correspondencia [2].
    - Reus le ha dedicado un hospital [1][2].
  altered:
    - Montaner abrió su dispensario en 1918 [1].
  unsupported:
    - Cursó Medicina antes de casarse [1].
    - Montaner supervisó la tesis doctoral de Orfila [1].
    - Ninguna obrera pagaba en su dispensario [1].
    - En el exilio trabajó de traductora porque estaba cansada de la medicina [1].
    - Ciudad de México le ha dedicado un hospital [1][2].
    - Ingresó en la Academia de Medicina al tercer intento [1].
    - Estudió Magisterio por vocación [1].
    - Roser completó los capítulos que faltaban en las memorias [2].
    - Sus cartas fueron confiscadas por los gendarmes en la frontera [2].
- grounds:
    - title: Fondo Compañía Minera de Peñarrubia
      text: |-
        El fondo reúne 412 cajas producidas entre 1889 y 1967. Contiene actas del consejo, nóminas, planos y unas 2.000 fotografías, en su mayoría sin fecha. La correspondencia anterior a 1920 está en francés, porque la sede se hallaba entonces en Lyon. Faltan los libros de contabilidad de los años treinta, destruidos en una inundación.

        Tras la quiebra, los papeles quedaron abandonados hasta que un antiguo capataz, Higinio Sierra, los guardó en su granero. Sus hijas los donaron al archivo en 1994. La consulta es libre, excepto la de los expedientes médicos, que requiere autorización. Solo los planos están digitalizados.
    - title: Documentación relacionada
      text: |-
        Los papeles del sindicato minero se custodian en la Fundación Aurora y no forman parte de este fondo. El inventario lo redactó Nieves Calvo, que respetó el orden original. Los negativos de vidrio no se sirven en sala por su fragilidad.
  faithful:
    - La documentación abarca de 1889 a 1967 y ocupa 412 cajas [1].
    - Pocas de las fotografías están datadas [1].
    - Las cartas más antiguas se escribieron en francés por estar la sede en Lyon [1].
    - El agua acabó con la contabilidad de la década de 1930 [1].
    - Un excapataz rescató los documentos después de la bancarrota [1].
    - El fondo ingresó por donación de las hijas de Sierra [1].
    - Hace falta permiso para ver los expedientes médicos [1].
    - Las nóminas no están disponibles en formato digital [1].
    - Calvo no alteró la ordenación primitiva al inventariar [2].
    - Los negativos de vidrio son demasiado delicados para consultarse en sala [2].
  altered:
    - El fondo fue donado al archivo en 1984 [1].
  unsupported:
    - Casi todas las fotografías están datadas [1].
    - La guerra acabó con la contabilidad de la década de 1930 [1].
    - El fondo ingresó por compra a las hijas de Sierra [1].
    - Hace falta permiso para ver cualquier documento del fondo [1].
    - Las fotografías están disponibles en formato digital [1].
    - El fondo incluye los papeles del sindicato minero [2].
    - Higinio Sierra redactó el inventario de las cajas [1][2].
    - La compañía quebró al agotarse el carbón [1].
    - Toda la correspondencia de la empresa está en francés [1].
- grounds:
    - title: Batalla del vado de Almenar
      text: |-
        La batalla enfrentó en septiembre de 1364 al rey Sancho de Orba con su hermanastro Fadrique, que le disputaba el trono. Fadrique tenía más caballería, pero atacó sin esperar a sus ballesteros y sus jinetes quedaron atascados en el barro. El rey, enfermo, no combatió; mandó sus tropas el alférez Gil de Luna.

        Fadrique fue capturado al huir y pasó once años preso, hasta que su esposa reunió el rescate. La victoria no puso fin a la guerra, pues varias ciudades del sur siguieron sublevadas. La única crónica contemporánea habla de diez mil muertos, cifra que los historiadores consideran exagerada.
    - title: El campo de Almenar
      text: |-
        El lugar exacto se discute, ya que el río ha cambiado de curso. En 2003 aparecieron espuelas cerca de una ermita que Sancho mandó levantar en agradecimiento. No se han encontrado fosas.
  faithful:
    - Dos hermanastros se disputaban la corona en Almenar [1].
    - Fadrique perdió pese a su superioridad en caballería [1].
    - El lodo inmovilizó a los jinetes del pretendiente [1].
    - Gil de Luna dirigió el ejército real, ya que Sancho estaba enfermo [1].
    - El cautiverio de Fadrique duró más de una década [1].
    - Fue su mujer quien juntó el dinero para liberarlo [1].
    - La contienda continuó después de la batalla [1].
    - Los historiadores no dan crédito a los diez mil muertos de la crónica [1].
    - El desplazamiento del cauce impide saber con certeza dónde se luchó [2].
    - El rey vencedor hizo construir una ermita [1][2].
  altered:
    - La batalla se libró en septiembre de 1346 [1].
  unsupported:
    - Sancho ganó gracias a su superioridad en caballería [1].
    - Gil de Luna dirigió el ejército real, ya que Sancho era un niño [1].
    - Fue su madre quien juntó el dinero para liberarlo [1].
    - La contienda terminó con la batalla [1].
    - Los historiadores creen que la crónica se queda corta con diez mil muertos [1].
    - Fadrique murió en prisión tras once años de encierro [1].
    - En 2003 se excavó una fosa común junto a la ermita [2].
    - Los ballesteros de Fadrique se pasaron al bando del rey [1].
    - Todas las ciudades del reino se sometieron a Sancho tras la victoria [1].
- grounds:
    - title: Ferrocarril de Olmeda a Puerto Claro
      text: |-
        La línea, de 87 kilómetros, se inauguró en 1893 para llevar mineral de hierro al mar. Se construyó en vía estrecha a fin de abaratar los túneles. El proyecto era del ingeniero escocés Alan Muir, que murió antes de verlo terminado; lo concluyó su ayudante, Pedro Zubiri.

        Los viajeros no se admitieron hasta 1901, tras las protestas de los pueblos. El tren dio beneficios hasta la Primera Guerra Mundial y decayó luego por la competencia de los camiones. El Estado lo asumió en 1941 y lo clausuró en 1969. Nunca se electrificó. El ramal previsto a Soto no pasó de los planos.
    - title: Vía verde del Hierro
      text: |-
        Unos 50 kilómetros del trazado son hoy una ruta ciclista. La estación de Olmeda es un albergue; la de Puerto Claro fue derribada. De las nueve locomotoras solo sobrevive una, que no funciona.
  faithful:
    - El ferrocarril nació para transportar hierro hasta la costa [1].
    - La vía estrecha se eligió para gastar menos en túneles [1].
    - Muir no vivió para ver la inauguración [1].
    - Zubiri remató la obra de su jefe [1].
    - Durante sus primeros años el tren no llevó pasajeros [1].
    - El transporte por carretera provocó su declive [1].
    - La línea era estatal cuando cerró [1].
    - El ramal a Soto jamás se construyó [1].
    - Más de la mitad del recorrido se puede hacer hoy en bicicleta [1][2].
    - La única locomotora conservada está fuera de servicio [2].
  altered:
    - El servicio de viajeros comenzó en 1911 [1].
  unsupported:
    - El ferrocarril nació para transportar carbón hasta la costa [1].
    - La vía estrecha se eligió por razones militares [1].
    - Muir remató la obra de Zubiri [1].
    - Todo el recorrido se puede hacer hoy en bicicleta [1][2].
    - La única locomotora conservada sigue en servicio [2].
    - Muir murió en el derrumbe de un túnel [1].
    - El Estado electrificó la línea después de 1941 [1].
    - La estación de Puerto Claro se ha convertido en albergue [2].
    - Los pueblos protestaron contra la llegada de trenes de viajeros [1].
- grounds:
    - title: Cultura de Huallamarca Alta
      text: |-
        Esta cultura floreció en los valles andinos entre los años 300 y 750. Cultivaba maíz en terrazas y criaba llamas, y obtenía conchas de la costa a cambio de lana. Trabajó el cobre y el oro, pero desconocía el bronce. No dejó escritura, por lo que se ignora cómo se llamaba a sí misma.

        Sus aldeas carecían de murallas, salvo las más tardías. Los muertos se enterraban sentados bajo las casas, y las tumbas más ricas pertenecen a mujeres. Su final coincide con una larga sequía, aunque algunos autores lo atribuyen a una invasión. La identificó en 1931 la arqueóloga Elsa Brandt.
    - title: Cerámica de Huallamarca Alta
      text: |-
        Las vasijas, modeladas sin torno, se pintaban de rojo y negro con figuras de aves. Muchas piezas de los museos proceden de saqueos. Brandt envió su colección a Hamburgo, que devolvió una parte en 2012.
  faithful:
    - Su economía combinaba el maíz en bancales con la cría de llamas [1].
    - Intercambiaban lana por conchas del litoral [1].
    - Conocían algunos metales, aunque no el bronce [1].
    - La falta de textos impide saber qué nombre se daban [1].
    - Solo los poblados de la última etapa estaban amurallados [1].
    - Los ajuares más lujosos corresponden a enterramientos femeninos [1].
    - No hay acuerdo sobre la causa de su desaparición [1].
    - Los alfareros no utilizaban torno [2].
    - Buena parte de lo expuesto en museos tiene su origen en el expolio [2].
    - Parte de la colección de quien identificó la cultura regresó de Hamburgo en 2012 [1][2].
  altered:
    - Elsa Brandt identificó esta cultura en 1913 [1].
  unsupported:
    - Intercambiaban oro por conchas del litoral [1].
    - Solo los poblados de la primera etapa estaban amurallados [1].
    - Está demostrado que una sequía causó su desaparición [1].
    - Toda la colección de Brandt regresó de Hamburgo en 2012 [2].
    - Los ajuares más lujosos corresponden a enterramientos de guerreros [1].
    - Era una sociedad gobernada por sacerdotisas [1].
    - Las vasijas se decoraban con cóndores en rojo y negro [2].
    - Los difuntos se sepultaban en cementerios alejados de las casas [1].
    - Brandt compró sus piezas a los saqueadores [2].
- grounds:
    - title: El Eco del Estuario
      text: |-
        El Eco del Estuario fue un periódico publicado entre 1878 y 1937. Lo fundó el impresor Casimiro Roig como semanario mercantil y pasó a ser diario en 1890. De tendencia liberal, fue suspendido tres veces, una de ellas por una caricatura del gobernador.

        Al morir Roig lo dirigió su viuda, Adela Pons, que firmaba con iniciales. Ella introdujo la fotografía y el folletín, y elevó la tirada a 18.000 ejemplares, aunque nunca superó a su rival, La Atalaya. El poeta Luis Amor publicó allí sus primeros versos sin cobrar. El diario cerró por falta de papel, y su rotativa fue requisada meses después.
    - title: Colección de El Eco en la hemeroteca
      text: |-
        La hemeroteca posee la serie completa, salvo el año 1898. Los ejemplares proceden del casino y algunos tienen recortes. La versión digital permite buscar por palabras, con errores en los números más antiguos.
  faithful:
    - El Eco empezó saliendo una vez por semana [1].
    - Su fundador se dedicaba a la imprenta [1].
    - Un dibujo satírico del gobernador le costó una suspensión [1].
    - Adela Pons sucedió a su marido al frente del periódico [1].
    - Las fotos llegaron a sus páginas con Pons [1].
    - La Atalaya nunca fue superada en tirada por El Eco [1].
    - Luis Amor no recibió pago por sus primeros poemas [1].
    - La incautación de la rotativa fue posterior al cierre [1].
    - A la colección de la hemeroteca solo le falta 1898 [2].
    - La búsqueda por palabras falla a veces en los ejemplares más viejos [2].
  altered:
    - El Eco se convirtió en diario en 1898 [1].
  unsupported:
    - Las caricaturas del gobernador le costaron las tres suspensiones [1].
    - Adela Pons sucedió a su padre al frente del periódico [1].
    - Las fotos llegaron a sus páginas con Roig [1].
    - La Atalaya acabó superada en tirada por El Eco [1].
    - La incautación de la rotativa provocó el cierre [1].
    - Pons firmaba con iniciales para ocultar que era mujer [1].
    - La Atalaya era un diario conservador [1].
    - Los números de 1898 fueron retirados por la censura [2].
    - Todos los ejemplares del casino están recortados [2].
- grounds:
    - title: Expedición de Bermúdez y Salcedo
      text: |-
        La expedición zarpó de Cádiz en 1784 con dos corbetas para cartografiar las costas australes. La mandaba Tomás Bermúdez, y Diego Salcedo iba como botánico. La Diligente naufragó en un canal sin que muriera nadie; la Constancia recogió a su tripulación e invernó en una bahía, donde los indígenas les proporcionaron carne.

        El escorbuto causó diecinueve muertes en el regreso. Bermúdez, enemistado con el botánico, lo acusó de contrabando, y Salcedo fue absuelto tras cuatro años de proceso. Los mapas se mantuvieron en secreto para que no los aprovecharan los ingleses. El paso que buscaban hacia el Pacífico resultó no existir.
    - title: Herbario Salcedo
      text: |-
        Salcedo reunió 1.600 plantas, de las que unas doscientas eran desconocidas para la ciencia. Las láminas las dibujó el marinero Roque Vidal, que no tenía formación artística. Las cajas no se abrieron hasta 1902.
  faithful:
    - El viaje tenía por objeto levantar mapas del litoral austral [1].
    - Bermúdez estaba al mando de las dos naves [1].
    - El hundimiento de la Diligente no dejó víctimas mortales [1].
    - Los nativos abastecieron de carne a los expedicionarios durante la invernada [1].
    - Diecinueve hombres sucumbieron al escorbuto en la vuelta [1].
    - Salcedo fue denunciado por su comandante y resultó exculpado [1].
    - Las cartas se ocultaron para que Inglaterra no sacara partido de ellas [1].
    - Solo una parte de las plantas recogidas era nueva para la ciencia [2].
    - Las ilustraciones son de un marinero sin estudios de arte [2].
    - El herbario permaneció embalado más de un siglo desde la partida de la expedición [1][2].
  altered:
    - El herbario de Salcedo consta de 2.600 plantas [2].
  unsupported:
    - El hundimiento de la Constancia no dejó víctimas mortales [1].
    - Los nativos atacaron a los expedicionarios durante la invernada [1].
    - Bermúdez fue denunciado por el botánico y resultó exculpado [1].
    - Las cartas se ocultaron porque estaban llenas de errores [1].
    - La mayoría de las plantas recogidas era nueva para la ciencia [2].
    - La expedición descubrió un paso hacia el Pacífico [1].
    - Diecinueve marineros se ahogaron en el naufragio [1].
    - Salcedo pasó cuatro años en la cárcel [1].
    - El propio Salcedo dibujó las láminas del herbario [2].
- grounds:
    - title: Motín del pan de Villalar de Arriba
      text: |-
        El motín estalló el 6 de mayo de 1856, cuando corrió el rumor, luego desmentido, de que el trigo del pósito iba a exportarse. El pan había doblado su precio tras dos malas cosechas. Lo iniciaron las lavanderas, a las que se unieron por la tarde los jornaleros.

        La multitud quemó la casa del harinero Blas Quintana, que había huido, pero respetó el ayuntamiento. La milicia local se negó a disparar y el orden no se restableció hasta que llegó la caballería, tres días después. Hubo sesenta procesados. Los cuatro condenados a muerte fueron indultados por la reina. El concejo tasó el pan hasta la siguiente siega.
    - title: Memoria del motín
      text: |-
        La fuente principal es el diario del boticario, hostil a los amotinados. El sumario se creía perdido hasta su hallazgo en 1987. Una calle recuerda a Petra Galán, a quien las coplas presentan como cabecilla.
  faithful:
    - Un rumor falso sobre la exportación del trigo desató la revuelta [1].
    - El pan costaba el doble después de dos cosechas pobres [1].
    - Los jornaleros se sumaron a una protesta comenzada por mujeres [1].
    - Quintana no estaba en su casa cuando la incendiaron [1].
    - La casa consistorial no fue atacada [1].
    - Los milicianos rehusaron abrir fuego [1].
    - Ninguna de las penas capitales se cumplió, gracias al indulto real [1].
    - El precio del pan quedó regulado temporalmente [1].
    - El principal testimonio procede de alguien contrario a la revuelta [2].
    - Las coplas atribuyen el liderazgo a Petra Galán [2].
  altered:
    - Tras el motín fueron procesadas noventa personas [1].
  unsupported:
    - La exportación del trigo del pósito desató la revuelta [1].
    - Las lavanderas se sumaron a una protesta comenzada por jornaleros [1].
    - Quintana murió en su casa cuando la incendiaron [1].
    - Los milicianos abrieron fuego contra la multitud [1].
    - El sumario atribuye el liderazgo a Petra Galán [2].
    - Cuatro amotinados fueron ejecutados por orden de la reina [1].
    - Petra Galán fue una de las condenadas a muerte [1][2].
    - El boticario simpatizaba con los sublevados [2].
    - Las malas cosechas se debieron a la sequía [1].
- grounds:
    - title: Faro de Punta Brava
      text: |-
        El faro se encendió en 1864, seis años después del naufragio del vapor Cantabria, que movió a los armadores a reclamarlo. La torre, de granito, mide 38 metros. Su óptica se compró en París y la linterna se fundió en Sevilla. Funcionó con aceite de oliva, luego con petróleo y, desde 1926, con electricidad.

        Lo atendían dos torreros con sus familias, que en invierno podían quedar aislados durante semanas. Permaneció apagado durante la guerra civil para no orientar a los barcos enemigos. Se automatizó en 1983, aunque el último farero, Anselmo Rial, siguió viviendo allí hasta jubilarse. La sirena de niebla ya no se utiliza.
    - title: Museo del faro
      text: |-
        La antigua vivienda alberga un museo con la óptica original y los diarios de servicio. No se permite subir a la torre, porque sigue en uso. La campana del Cantabria fue cedida por unos buceadores.
  faithful:
    - Los armadores pidieron el faro a raíz de un naufragio [1].
    - La torre es de piedra y alcanza 38 metros [1].
    - La óptica se adquirió en Francia [1].
    - El petróleo sustituyó al aceite antes de que llegara la electricidad [1].
    - Los inviernos podían dejar incomunicadas a las familias de los torreros [1].
    - En la guerra se apagó para no servir de guía al enemigo [1].
    - Rial no dejó el faro al automatizarse este [1].
    - La óptica comprada en París se expone en la antigua vivienda [1][2].
    - La torre está cerrada a las visitas por continuar en servicio [2].
    - Unos submarinistas cedieron la campana del vapor hundido [1][2].
  altered:
    - El faro se electrificó en 1962 [1].
  unsupported:
    - Los pescadores pidieron el faro a raíz de un naufragio [1].
    - La óptica se adquirió en Sevilla [1].
    - En la guerra se apagó por falta de combustible [1].
    - Rial dejó el faro en cuanto se automatizó [1].
    - La torre está cerrada a las visitas por su mal estado [2].
    - El Cantabria naufragó seis años después de encenderse el faro [1].
    - Anselmo Rial fundó el museo tras jubilarse [1][2].
    - La sirena sigue sonando los días de niebla [1].
    - En el naufragio del Cantabria pereció toda la tripulación [1].
