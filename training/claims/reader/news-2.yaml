# Fictional, model-written and model-labelled.
- grounds:
    - title: Condenado el exalcalde de Fuentelsaz del Monte
      text: |-
        La Audiencia ha condenado al exalcalde Ernesto Pardo a nueve años de inhabilitación por adjudicar sin concurso la recogida de basuras a la empresa de su cuñado. El tribunal lo absuelve de cohecho, al no quedar probado que cobrara, por lo que no irá a prisión. La Fiscalía pedía cuatro años de cárcel.

        La sentencia destaca que la interventora, Rosa Millán, le advirtió dos veces por escrito de la ilegalidad. El cuñado ha sido absuelto. El caso se abrió por la denuncia de un concejal del propio partido de Pardo, que dimitió como alcalde antes del juicio. El fallo no es firme.
    - title: Pardo recurrirá
      text: |-
        La defensa anunció un recurso y sostiene que el contrato se hizo por urgencia. La actual alcaldesa, Eva Soler, declinó valorar el fallo. El servicio lo presta hoy una empresa pública.
  faithful:
    - Pardo ha sido inhabilitado por dar un contrato a dedo a la firma de un pariente [1].
    - No se demostró que el exalcalde recibiera dinero [1].
    - El condenado evita la cárcel pese a la petición del fiscal [1].
    - Millán avisó por escrito en dos ocasiones de que aquello era ilegal [1].
    - Sobre el cuñado no recae ninguna condena [1].
    - La denuncia partió de un compañero de partido [1].
    - Cuando se celebró el juicio, Pardo ya no era alcalde [1].
    - La sentencia aún no es definitiva y la defensa la recurrirá [1][2].
    - Soler prefirió no opinar sobre la resolución [2].
    - La basura la recoge ahora una sociedad pública [1][2].
  altered:
    - La Fiscalía solicitaba nueve años de prisión [1].
  unsupported:
    - Se demostró que el exalcalde recibió dinero [1].
    - Pardo avisó por escrito a Millán en dos ocasiones de que aquello era ilegal [1].
    - La denuncia partió de un concejal de la oposición [1].
    - Pardo dejó la alcaldía después del juicio [1].
    - Soler celebró la resolución [2].
    - El tribunal concluye que el contrato se hizo por urgencia [1][2].
    - El cuñado fue absuelto porque el delito había prescrito [1].
    - La Fiscalía ha anunciado que recurrirá el fallo [2].
    - La empresa del cuñado cobró un precio inflado por recoger la basura [1].
- grounds:
    - title: Nacen tres linces en la sierra del Acebrón
      text: |-
        Una cámara automática ha captado a la hembra Jara con tres cachorros, los primeros linces nacidos en libertad en el Acebrón en cuarenta años. Jara fue soltada en 2022 junto a otros siete ejemplares. El padre es probablemente Quejigo, aunque faltan los análisis genéticos.

        La coordinadora del programa, Maite Uría, atribuye el éxito a la abundancia de conejos y agradece la colaboración de los cazadores. La ubicación no se revelará para evitar curiosos. De los ocho animales liberados, dos murieron atropellados y uno se marchó a Portugal. Los cachorros no llevarán collar hasta que cumplan un año.
    - title: Pasos de fauna en la comarcal
      text: |-
        La Diputación construirá dos túneles bajo la carretera donde murieron los linces. Mientras tanto, ha limitado la velocidad a 60 por hora. Los ganaderos no han denunciado ningún ataque.
  faithful:
    - Hacía cuatro décadas que no nacían linces salvajes en el Acebrón [1].
    - La camada fue descubierta gracias a una cámara automática [1].
    - Jara formaba parte de un grupo de ocho linces liberados [1].
    - La paternidad de Quejigo es probable, pero no está confirmada [1].
    - Uría relaciona el logro con la gran cantidad de conejos [1].
    - El lugar se mantiene en secreto para que no acudan curiosos [1].
    - Uno de los ejemplares soltados salió hacia Portugal [1].
    - Las crías pasarán su primer año sin collar [1].
    - Se harán dos túneles en la vía donde fueron atropellados dos linces [1][2].
    - No constan denuncias de ganaderos por ataques [2].
  altered:
    - Jara fue puesta en libertad en 2019 [1].
  unsupported:
    - La camada fue descubierta gracias a unos cazadores [1].
    - La paternidad de Quejigo está confirmada por los análisis genéticos [1].
    - El lugar se mantiene en secreto para que no acudan furtivos [1].
    - Quejigo salió hacia Portugal tras la suelta [1].
    - Se han abierto dos túneles en la vía donde fueron atropellados dos linces [1][2].
    - Dos de los cachorros murieron atropellados [1].
    - Uría reprocha a los cazadores su falta de colaboración [1].
    - El límite de 60 por hora ha acabado con los atropellos [2].
    - Jara nació en un centro de cría en cautividad [1].
- grounds:
    - title: Desconvocada la huelga de autobuses de Riomar
      text: |-
        Los conductores de Riomar desconvocaron anoche la huelga tras once días de paros. El acuerdo, respaldado por el 64 % de la asamblea, prevé una subida salarial del 4 % este año y otra del 2 % el próximo si aumentan los viajeros. La empresa contratará a treinta conductores, pero no acepta la jornada de 35 horas.

        El sindicato mayoritario firmó el texto; la Plataforma de Conductores lo considera insuficiente. La mediación del exjuez Alberto Riera, propuesta por el Ayuntamiento, desbloqueó la negociación. Las líneas diurnas circulan desde hoy con normalidad y las nocturnas lo harán el sábado. Los días de huelga no se cobrarán.
    - title: Compensación a los usuarios
      text: |-
        Los abonos mensuales se prorrogarán once días de forma automática. La concejala de Movilidad, Ana Tello, prometió que el billete no subirá este año. Durante los paros se duplicó el uso de la bicicleta pública.
  faithful:
    - El conflicto termina después de once jornadas de paro [1].
    - Casi dos tercios de la asamblea avalaron el pacto [1].
    - La subida del año que viene depende de que crezca el número de pasajeros [1].
    - Habrá treinta contrataciones, pero no semana de 35 horas [1].
    - A la Plataforma de Conductores el acuerdo le sabe a poco [1].
    - Un antiguo magistrado ayudó a destrabar las conversaciones [1].
    - El servicio nocturno no se normalizará hasta el sábado [1].
    - Los abonos se alargarán tantos días como duró la huelga [1][2].
    - Tello se comprometió a no encarecer el billete este año [2].
    - La bici pública se usó el doble mientras duraron los paros [2].
  altered:
    - Los salarios subirán un 6 % este año [1].
  unsupported:
    - La subida del año que viene está garantizada pase lo que pase con los pasajeros [1].
    - Habrá treinta contrataciones y semana de 35 horas [1].
    - Al sindicato mayoritario el acuerdo le sabe a poco [1].
    - Los abonos se alargarán once días a quienes lo soliciten [2].
    - Tello se comprometió a abaratar el billete este año [2].
    - Fue la empresa la que propuso a Riera como mediador [1].
    - Los conductores percibirán el sueldo de los días de huelga [1].
    - La Plataforma de Conductores seguirá con los paros en solitario [1].
    - El Ayuntamiento pagará la subida salarial de los conductores [1].
- grounds:
    - title: Retirado un lote de queso fresco por listeria
      text: |-
        La agencia de seguridad alimentaria ha ordenado retirar el lote 4417 del queso fresco Prado Hondo tras hallarse listeria. Fue la propia quesería la que detectó la bacteria en un control rutinario y avisó a las autoridades. El lote se distribuyó en tres provincias del norte, solo en envases de 250 gramos.

        No consta ningún enfermo. La agencia pide no consumirlo y devolverlo a la tienda, que reintegrará el importe sin necesidad de tique. Quienes lo hayan comido deben ir al médico si tienen fiebre; a las embarazadas se les aconseja consultar aunque no tengan síntomas. Los quesos curados de la marca no están afectados.
    - title: Prado Hondo detiene una línea
      text: |-
        La empresa ha parado la línea de frescos para desinfectarla y sospecha de una envasadora. Su gerente, Félix Arana, pidió disculpas y dijo que no habrá despidos. Es la primera alerta en sus 28 años de historia.
  faithful:
    - La retirada afecta a un único lote de queso fresco [1].
    - La listeria fue descubierta por el propio fabricante [1].
    - El producto llegó a tres provincias norteñas [1].
    - Hasta ahora no se conocen casos de enfermedad [1].
    - No hace falta el recibo para recuperar el dinero [1].
    - Se recomienda a las gestantes que lo hayan comido consultar incluso si se encuentran bien [1].
    - La alerta no se extiende a los curados de Prado Hondo [1].
    - La quesería apunta a una máquina de envasado como posible origen [2].
    - Arana se disculpó y descartó despedir a nadie [2].
    - Prado Hondo nunca había tenido una alerta [2].
  altered:
    - El lote retirado es el 4471 [1].
  unsupported:
    - La retirada afecta a todos los quesos frescos de la marca [1].
    - La listeria fue descubierta por los inspectores de la agencia [1].
    - Hace falta el recibo para recuperar el dinero [1].
    - La quesería ha demostrado que una máquina de envasado fue el origen [2].
    - Arana se disculpó y presentó su dimisión [2].
    - Varias embarazadas han acudido al médico con fiebre [1].
    - La agencia ha clausurado la fábrica de Prado Hondo [1][2].
    - El queso contaminado se elaboró con leche cruda [1].
    - Todo el que haya probado el queso debe ir al médico, tenga o no fiebre [1].
- grounds:
    - title: Vuelco electoral en la isla de Santa Brígida
      text: |-
        Alianza Insular ganó ayer las elecciones con 14 de los 33 escaños, a tres de la mayoría absoluta. El Partido del Progreso, que gobernaba desde hacía doce años, cayó a 11, aunque fue el más votado en la capital. Los Verdes obtuvieron 5 y Renovación entra por primera vez, con 3.

        La candidata ganadora, Dácil Moreno, hablará primero con Los Verdes, que condicionan su apoyo a una tasa turística. El presidente saliente, Hugo Beltrán, la felicitó por teléfono y dejará la dirección de su partido, pero conservará el escaño. La participación bajó al 58 %. Ninguna encuesta había previsto el resultado.
    - title: Pendientes del voto exterior
      text: |-
        El voto de los emigrantes se contará el viernes y podría cambiar un escaño. La jornada transcurrió sin incidentes, salvo en un colegio que abrió tarde porque no aparecían las llaves.
  faithful:
    - Alianza Insular se impuso sin alcanzar la mayoría absoluta [1].
    - El Partido del Progreso llevaba más de una década en el poder [1].
    - Pese a perder, los de Beltrán vencieron en la capital [1].
    - Renovación se estrena en la cámara con tres diputados [1].
    - Los Verdes exigen un gravamen al turismo para respaldar a Moreno [1].
    - Beltrán llamó a la vencedora para darle la enhorabuena [1].
    - El presidente saliente seguirá como diputado [1].
    - El resultado sorprendió a todos los sondeos [1].
    - El reparto aún puede variar en un escaño con el voto emigrante [2].
    - Unas llaves extraviadas retrasaron la apertura de un colegio [2].
  altered:
    - El Partido del Progreso se quedó en 14 escaños [1].
  unsupported:
    - Alianza Insular se impuso con mayoría absoluta [1].
    - Los de Moreno vencieron también en la capital [1].
    - Renovación exige un gravamen al turismo para respaldar a Moreno [1].
    - Moreno llamó a Beltrán para darle la enhorabuena [1].
    - El presidente saliente renunciará a ser diputado [1].
    - La participación cayó al 58 % por el mal tiempo [1].
    - Moreno ha aceptado implantar la tasa turística [1].
    - El voto de los emigrantes dará un escaño más a Alianza Insular [2].
    - Dácil Moreno será la primera mujer en presidir la isla [1].
- grounds:
    - title: El puente de la Alameda seguirá cerrado hasta el verano
      text: |-
        El puente de la Alameda, cortado desde la riada de octubre, no reabrirá en marzo como se prometió, sino en julio. Los buzos han descubierto que el agua socavó dos pilares, y no uno, como se creía. El presupuesto pasa de 2,1 a 3,4 millones, que pagarán a medias el Estado y la región.

        La ingeniera responsable, Celia Montes, descarta que haya riesgo de derrumbe. Los peatones podrán cruzar desde mayo si las pruebas de carga salen bien. Los camiones no volverán a pasar ni siquiera tras la obra. Entretanto, los conductores dan un rodeo de 18 kilómetros por la autovía.
    - title: Una barca para cruzar el río
      text: |-
        El Ayuntamiento mantiene una barca gratuita entre las dos orillas, que no navega de noche. Los comerciantes del Arrabal aseguran que venden un tercio menos y piden que se les perdone la tasa de basuras.
  faithful:
    - La reapertura se retrasa de marzo a julio [1].
    - El puente lleva cerrado desde una crecida en octubre [1].
    - Los daños son mayores de lo que se pensaba, pues afectan a dos pilares [1].
    - El Estado asumirá la mitad del coste [1].
    - Montes no ve peligro de que el puente se venga abajo [1].
    - El paso a pie en mayo depende de las pruebas de carga [1].
    - El veto a los camiones será permanente [1].
    - Mientras tanto, se puede rodear por la autovía o cruzar gratis en barca [1][2].
    - La barca solo presta servicio de día [2].
    - Las tiendas del Arrabal dicen haber perdido una tercera parte de sus ventas [2].
  altered:
    - El desvío por la autovía supone 28 kilómetros [1].
  unsupported:
    - Los daños son menores de lo que se pensaba, pues afectan a un pilar [1].
    - El Ayuntamiento asumirá la mitad del coste [1].
    - Montes ve peligro de que el puente se venga abajo [1].
    - El veto a los camiones terminará con la obra [1].
    - La barca solo presta servicio de día por falta de personal [2].
    - Los peatones ya tienen asegurado el paso en mayo [1].
    - A los comerciantes del Arrabal se les ha perdonado la tasa de basuras [2].
    - El tráfico de camiones había debilitado los pilares antes de la riada [1].
    - La barca transporta también coches entre las dos orillas [2].
- grounds:
    - title: Voltia compra la emergente Pilas del Sur
      text: |-
        El grupo eléctrico Voltia ha acordado comprar el 70 % de Pilas del Sur por 46 millones de euros. La operación está pendiente del visto bueno de Competencia. La emergente, fundada en un garaje de Jaén por las hermanas Lara y Sonia Cobo, reutiliza baterías de coches para almacenar energía solar.

        Las fundadoras conservarán el resto de las acciones. Lara seguirá como consejera delegada, mientras que Sonia dejará la gestión para volver a la universidad. La compañía triplicó sus ingresos el año pasado, pero todavía no da beneficios. Antes había rechazado una oferta alemana más alta porque implicaba trasladar la sede.
    - title: Voltia cae en bolsa
      text: |-
        Las acciones de Voltia bajaron un 2 % tras el anuncio. Algunos analistas juzgan el precio excesivo. El grupo pagará con fondos propios, sin endeudarse, y mantendrá el dividendo.
  faithful:
    - Voltia se hará con la mayoría de Pilas del Sur si Competencia lo autoriza [1].
    - La empresa da una segunda vida a baterías de automóvil [1].
    - La firma nació en Andalucía de la mano de dos hermanas [1].
    - Las Cobo retendrán el 30 % del capital [1].
    - Sonia Cobo se apartará de la gestión para regresar al mundo académico [1].
    - Aunque su facturación se multiplicó por tres, la emergente aún no es rentable [1].
    - La oferta alemana se descartó porque exigía mudar la sede [1].
    - El anuncio fue seguido de un descenso de Voltia en bolsa [2].
    - Hay analistas que ven caros los 46 millones [1][2].
    - La compra no se financiará con deuda [2].
  altered:
    - La compra se ha pactado en 64 millones de euros [1].
  unsupported:
    - Voltia se ha hecho con la mayoría de Pilas del Sur tras autorizarlo Competencia [1].
    - Lara Cobo se apartará de la gestión para regresar al mundo académico [1].
    - Los beneficios de la emergente se multiplicaron por tres [1].
    - La oferta alemana se descartó porque era más baja [1].
    - Los analistas coinciden en ver caros los 46 millones [1][2].
    - Pilas del Sur fabrica baterías para coches eléctricos [1].
    - Voltia recortará el dividendo para pagar la operación [2].
    - Las dos fundadoras son ingenieras químicas [1].
    - Voltia trasladará la sede fuera de Jaén [1].
- grounds:
    - title: La escuela de Valdehuesa reabre con siete alumnos
      text: |-
        La escuela de Valdehuesa, cerrada en 2011 por falta de niños, reabrió ayer con siete alumnos. Cinco pertenecen a dos familias llegadas de Argentina gracias a un programa municipal que ofrece casa a bajo precio a quienes tengan hijos y se queden al menos tres años.

        La maestra, Julia Arce, pidió el destino voluntariamente y dará clase a todos en la misma aula. El profesor de inglés acudirá dos días por semana. Los vecinos pintaron el edificio y la Diputación pagó la caldera. No habrá comedor. Hasta ahora, los dos niños del pueblo viajaban cuarenta minutos en taxi hasta Cervera.
    - title: Las escuelas rurales resisten
      text: |-
        La región mantiene abiertos los colegios con un mínimo de cuatro alumnos. Este curso reabren dos y cierran seis. Los estudiantes de secundaria deben seguir desplazándose a las cabeceras de comarca.
  faithful:
    - El colegio había cerrado en 2011 al quedarse sin niños suficientes [1].
    - La mayoría de los alumnos son de familias venidas de Argentina [1].
    - La vivienda barata exige tener hijos y permanecer tres años como mínimo [1].
    - Julia Arce está en Valdehuesa por elección propia [1].
    - Los siete escolares compartirán aula [1].
    - La caldera fue costeada por la Diputación [1].
    - El centro carecerá de servicio de comedor [1].
    - Valdehuesa supera en tres alumnos el mínimo regional [1][2].
    - Este curso hay más cierres que reaperturas en la región [2].
    - Para cursar secundaria sigue siendo necesario ir a la cabecera comarcal [2].
  altered:
    - El profesor de inglés irá cuatro días a la semana [1].
  unsupported:
    - Todos los alumnos son de familias venidas de Argentina [1].
    - La vivienda gratuita exige tener hijos y permanecer tres años como mínimo [1].
    - Julia Arce está en Valdehuesa porque nació allí [1].
    - La caldera fue costeada por los vecinos [1].
    - Este curso hay más reaperturas que cierres en la región [2].
    - Las dos familias proceden de Buenos Aires [1].
    - Los niños del pueblo iban a Cervera en autobús escolar [1].
    - La escuela cerró en 2011 por el mal estado del edificio [1].
    - En Valdehuesa se podrá estudiar también la secundaria [1][2].
- grounds:
    - title: El festival Marea cancela su última jornada
      text: |-
        El festival Marea suspendió los conciertos del domingo después de que una racha de viento derribara una pantalla del escenario principal. El recinto aún no había abierto al público. Dos montadores sufrieron heridas leves. La decisión la tomó la organización, por consejo de los bomberos.

        Iban a actuar Los Faroles, que se despedían de los escenarios, y la rapera Nina Sur. Esta ofreció por la noche un concierto gratuito en una sala de la ciudad. Las entradas de día se reembolsarán enteras, y los abonos, en un tercio. El viernes y el sábado habían asistido 52.000 personas, la mejor cifra del festival.
    - title: Trabajo investiga la caída de la pantalla
      text: |-
        La Inspección de Trabajo revisará los anclajes. El director del festival, Pau Ferrer, afirma que cumplían la norma. Una asociación de consumidores reclama que se devuelvan también los gastos de gestión. Los Faroles buscan nueva fecha.
  faithful:
    - El viento tiró una pantalla y los conciertos del domingo se cancelaron [1].
    - No había espectadores dentro cuando ocurrió el accidente [1].
    - Dos operarios resultaron heridos, ninguno de gravedad [1].
    - Los bomberos recomendaron la suspensión [1].
    - Nina Sur actuó gratis esa noche en otro lugar [1].
    - Quienes tenían abono recuperarán una tercera parte [1].
    - El festival batió su récord de asistencia con 52.000 personas [1].
    - Los anclajes serán examinados por la Inspección de Trabajo [2].
    - Ferrer defiende que la sujeción era reglamentaria [2].
    - Los Faroles intentan reprogramar su despedida [1][2].
  altered:
    - Entre el viernes y el sábado acudieron 25.000 personas [1].
  unsupported:
    - Dos espectadores resultaron heridos, ninguno de gravedad [1].
    - Los bomberos ordenaron la suspensión contra el criterio de la organización [1].
    - Los Faroles actuaron gratis esa noche en otro lugar [1].
    - Quienes tenían abono recuperarán todo el importe [1].
    - La Inspección de Trabajo concluye que la sujeción era reglamentaria [2].
    - La pantalla cayó porque estaba mal anclada [1][2].
    - El festival devolverá también los gastos de gestión [2].
    - La sala donde cantó Nina Sur se llenó en minutos [1].
    - El accidente se produjo en pleno concierto [1].
- grounds:
    - title: Cae una red que estafaba a ancianos con falsas revisiones de gas
      text: |-
        La Guardia Civil ha detenido a nueve personas acusadas de estafar a unos 340 ancianos en cuatro provincias. Se hacían pasar por técnicos del gas, cobraban revisiones inexistentes y, en algunos casos, robaban joyas. Elegían a personas que vivían solas y nunca emplearon la violencia.

        La investigación comenzó cuando una empleada de banca se extrañó de los pagos de una clienta y avisó a su hijo. El juez ha enviado a prisión a los dos presuntos cabecillas y ha dejado libres con cargos a los demás. Se ha recuperado solo una pequeña parte del dinero. Los agentes creen que hay más víctimas que callan por vergüenza.
    - title: Cómo reconocer una inspección auténtica
      text: |-
        La distribuidora avisa siempre por carta y nunca cobra en el domicilio, sino en la factura. La revisión obligatoria se hace cada cinco años. Las joyas incautadas pueden verse en la comandancia con cita previa.
  faithful:
    - Hay nueve arrestados por el supuesto engaño a unos 340 mayores [1].
    - Los sospechosos fingían ser técnicos del gas [1].
    - A ciertas víctimas también les quitaron joyas [1].
    - La banda actuaba sin violencia y buscaba a gente que viviera sola [1].
    - Las sospechas de una trabajadora de un banco destaparon el caso [1].
    - Siete de los detenidos han quedado en libertad con cargos [1].
    - La mayor parte del dinero no ha aparecido [1].
    - Los investigadores piensan que la vergüenza frena a otros afectados [1].
    - Una inspección verdadera se anuncia por carta y se paga en el recibo [2].
    - Hay que pedir cita para ver las alhajas intervenidas [2].
  altered:
    - La red actuaba en nueve provincias [1].
  unsupported:
    - Los sospechosos eran antiguos técnicos del gas [1].
    - A todas las víctimas también les quitaron joyas [1].
    - Todos los detenidos han ingresado en prisión [1].
    - La mayor parte del dinero ya ha aparecido [1].
    - Los investigadores piensan que el miedo a represalias frena a otros afectados [1].
    - Los dos cabecillas han sido condenados por estafa [1].
    - Fue el hijo de una clienta quien alertó a la empleada del banco [1].
    - La distribuidora cobra la revisión en el domicilio tras avisar por carta [2].
    - La banda obtenía las direcciones de una base de datos de la distribuidora [1][2].
