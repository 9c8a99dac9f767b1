# Fictional, model-written and model-labelled.
- grounds:
    - title: Portátil Atlas 14
      text: |-
        El Atlas 14 pesa 1,2 kilos y tiene chasis de magnesio. La memoria va soldada, así que hay que elegir entre 16 y 32 gigas al comprarlo; el disco sí se puede cambiar. Se ofrece con pantalla mate o con una OLED táctil, que luce más pero resta tres horas de batería.

        Con la mate llegamos a catorce horas de ofimática. El ventilador no se oye salvo al exportar vídeo. No es un equipo para juegos exigentes, pues carece de gráfica dedicada. Tiene dos puertos USB-C, ambos a la izquierda, y HDMI, pero no lector de tarjetas. El teclado es excelente; los altavoces, flojos.
    - title: Actualización del Atlas 14
      text: |-
        Algunas unidades se descargaban en reposo. El fabricante lo corrigió con el firmware 1.07, que debe instalarse con el cargador conectado. El fallo del lector de huellas en Linux sigue sin solución.
  faithful:
    - La memoria no se puede ampliar después de la compra [1].
    - El almacenamiento es sustituible [1].
    - Elegir la OLED supone perder autonomía [1].
    - La versión mate duró catorce horas en tareas de oficina [1].
    - El ventilador solo se hace notar al exportar vídeo [1].
    - La ausencia de gráfica dedicada lo descarta para juegos pesados [1].
    - En el lado derecho no hay ningún USB-C [1].
    - El teclado convence más que el sonido [1].
    - Una actualización resolvió la descarga en reposo de ciertos equipos [2].
    - En Linux, el lector de huellas continúa fallando [2].
  altered:
    - La descarga en reposo se corrigió con el firmware 1.70 [2].
  unsupported:
    - El disco no se puede cambiar después de la compra [1].
    - La versión OLED duró catorce horas en tareas de oficina [1].
    - El ventilador no se hace notar ni al exportar vídeo [1].
    - Una actualización resolvió el fallo del lector de huellas en Linux [2].
    - El sonido convence más que el teclado [1].
    - Todas las unidades perdían batería en reposo [2].
    - Las dos pantallas disponibles son táctiles [1].
    - La memoria va soldada para reducir el grosor [1].
    - El firmware se instala automáticamente al conectar el cargador [2].
- grounds:
    - title: Silla de coche Nido Giro
      text: |-
        La Nido Giro sirve desde el nacimiento hasta los 105 centímetros o los 18 kilos, lo que se alcance antes. Debe ir a contramarcha al menos hasta los 15 meses. El asiento gira hacia la puerta para sentar al niño, pero no puede viajar en esa posición. Se instala solo con anclajes Isofix y pata de apoyo.

        La pata no debe apoyarse sobre un compartimento del suelo. El reductor se retira a los 60 centímetros. Tras un accidente hay que sustituir la silla aunque no se vean daños; la marca la cambia gratis si se aporta el parte. No está homologada para aviones.
    - title: Opinión sobre la Nido Giro
      text: |-
        El giro se hace con una mano y me ha salvado la espalda. Pesa 14 kilos, así que no la cambiamos de coche. Mi hija suda en verano. Desenfundarla es fácil; volver a poner la funda, no tanto.
  faithful:
    - La silla vale para recién nacidos [1].
    - Un niño de 19 kilos ya no puede usarla, mida lo que mida [1].
    - Un bebé de un año tiene que ir de espaldas a la marcha [1].
    - La posición lateral es solo para acomodar al niño [1].
    - En un coche sin Isofix no se puede montar [1].
    - Después de un choque se reemplaza incluso si parece intacta [1].
    - Presentando el parte, la sustitución no tiene coste [1].
    - El asiento rota hacia la puerta, y para ello basta una mano [1][2].
    - Su peso disuade a la familia de pasarla de un vehículo a otro [2].
    - Cuesta más colocar la funda que quitarla [2].
  altered:
    - El reductor se quita cuando el bebé mide 75 centímetros [1].
  unsupported:
    - Un niño de 19 kilos puede usarla si no llega a 105 centímetros [1].
    - En un coche sin Isofix se puede montar con el cinturón [1].
    - Después de un choque se reemplaza solo si presenta daños [1].
    - Cuesta más quitar la funda que colocarla [2].
    - Su ligereza permite a la familia pasarla de un vehículo a otro [2].
    - A los 15 meses es obligatorio ponerla en el sentido de la marcha [1].
    - La silla puede utilizarse a bordo de un avión [1].
    - La niña suda porque la funda es de poliéster [2].
    - Obtuvo la máxima nota en las pruebas de choque [1].
- grounds:
    - title: Cafetera superautomática Aroma Uno
      text: |-
        La Aroma Uno muele el grano al momento, con cinco grados de molienda que solo deben cambiarse con el molinillo en marcha. Acepta también café molido, pero no soluble. El torrefacto está desaconsejado porque el azúcar atasca las muelas. Prepara dos expresos a la vez.

        La leche se espuma con una varilla manual; la jarra automática es exclusiva de la Aroma Más. El depósito, de 1,8 litros, se extrae por delante. El grupo se enjuaga cada semana bajo el grifo, sin jabón. La máquina avisa cuando toca descalcificar, algo que ocurre con menos frecuencia si se usa el filtro.
    - title: Seis meses con la Aroma Uno
      text: |-
        El café es mejor que el de mis antiguas cápsulas y me sale a la mitad. El molinillo despierta a toda la casa. La bandeja se llena enseguida por los enjuagues automáticos. Mis tazas altas no caben.
  faithful:
    - La molienda se ajusta mientras el molinillo está funcionando [1].
    - Además de grano, se le puede poner café ya molido [1].
    - El azúcar del torrefacto obstruye el molinillo [1].
    - Es capaz de sacar dos cafés simultáneamente [1].
    - La Aroma Uno no trae jarra de leche automática [1].
    - El grupo se limpia semanalmente solo con agua [1].
    - El filtro espacia las descalcificaciones [1].
    - Al usuario, cada café le cuesta un 50 % menos que con cápsulas [2].
    - El molinillo es muy ruidoso, según la reseña [2].
    - Los enjuagues hacen que la bandeja se llene pronto [2].
  altered:
    - El molinillo ofrece doce grados de molienda [1].
  unsupported:
    - La molienda se ajusta mientras el molinillo está parado [1].
    - Además de grano, se le puede poner café soluble [1].
    - La Aroma Más no trae jarra de leche automática [1].
    - El filtro hace innecesarias las descalcificaciones [1].
    - Una fuga hace que la bandeja se llene pronto [2].
    - Las muelas del molinillo son de cerámica [1].
    - El usuario prefiere el sabor de sus antiguas cápsulas [2].
    - Usar torrefacto anula la garantía [1].
    - La máquina se descalcifica sola cada semana [1].
- grounds:
    - title: Reloj deportivo Cima 3
      text: |-
        El Cima 3 dura doce días como reloj y 28 horas con el GPS activo. La versión Solar añade hasta un tercio más si recibe tres horas de sol directo al día. Incluye mapas sin conexión, pero no recalcula la ruta cuando te desvías. Se maneja con cinco botones y no es táctil.

        El pulsómetro de muñeca coincidió con la banda de pecho en rodajes suaves y se retrasó en las series. Los tatuajes pueden alterar la lectura. Sirve para nadar, no para bucear. Muestra las notificaciones, aunque no permite contestar llamadas. Las mediciones de oxígeno son orientativas y no tienen uso médico.
    - title: Servicios del Cima 3
      text: |-
        La aplicación es gratuita y sin suscripción. Los pagos funcionan con pocos bancos. El aviso de caídas envía la ubicación a un contacto, siempre que el móvil esté cerca y tenga cobertura.
  faithful:
    - Con el GPS encendido aguanta algo más de un día [1].
    - La autonomía extra del Solar depende de la exposición al sol [1].
    - Los mapas se consultan sin internet [1].
    - Si te sales del camino, el reloj no propone otro [1].
    - La pantalla no responde al tacto [1].
    - El pulso es más preciso a ritmo tranquilo que en las series [1].
    - Una muñeca tatuada puede falsear la medición [1].
    - Usar la aplicación no requiere cuotas [2].
    - La compatibilidad bancaria de los pagos es escasa [2].
    - Sin el teléfono cerca, la alerta de caída no se envía [2].
  altered:
    - En modo reloj, la batería dura veinte días [1].
  unsupported:
    - Con el GPS encendido aguanta doce días [1].
    - Si te sales del camino, el reloj propone otro [1].
    - El pulso es más preciso en las series que a ritmo tranquilo [1].
    - Sin el teléfono cerca, la alerta de caída se envía igualmente [2].
    - La versión Solar no necesita enchufarse nunca [1].
    - El reloj es apto para natación y buceo [1].
    - La banda de pecho viene incluida con el Cima 3 [1].
    - En caso de caída, el reloj llama a emergencias [2].
    - La medición de oxígeno permite diagnosticar apneas [1].
- grounds:
    - title: Taladros Forja 12 y Forja 18
      text: |-
        El Forja 12 es un atornillador compacto para madera y metal, sin percusión. El Forja 18 tiene percutor y perfora ladrillo, aunque para hormigón armado recomendamos un martillo. Los dos llevan motor sin escobillas, dos velocidades y luz de trabajo.

        Sus baterías no son intercambiables. La del 18 vale para otras cuarenta herramientas de la marca y se carga en 45 minutos. El 12 se vende con dos baterías y maletín; el 18, sin batería ni cargador. Si el motor se sobrecalienta, la herramienta se para hasta enfriarse. Las baterías deben guardarse a media carga y a salvo de heladas.
    - title: La opinión de un carpintero
      text: |-
        Para montar cocinas uso el 12, porque entra en cualquier rincón. El 18 me cansa al trabajar por encima de la cabeza. Su portabrocas cogió holgura al año y el servicio técnico me lo cambió gratis en una semana.
  faithful:
    - Solo el Forja 18 dispone de percusión [1].
    - Para hormigón armado se aconseja otra herramienta [1].
    - Ambos cuentan con iluminación y dos marchas [1].
    - La batería de uno no sirve en el otro [1].
    - Con el 18 hay que conseguir aparte la batería y el cargador [1].
    - Un exceso de temperatura detiene el taladro temporalmente [1].
    - No conviene almacenar las baterías cargadas del todo [1].
    - El carpintero prefiere el pequeño en las cocinas por lo bien que cabe en los rincones [2].
    - Usar el 18 en alto le resulta fatigoso [2].
    - El portabrocas defectuoso fue sustituido sin coste [2].
  altered:
    - La batería del Forja 18 se carga en 25 minutos [1].
  unsupported:
    - Solo el Forja 12 dispone de percusión [1].
    - La batería de uno sirve también en el otro [1].
    - Con el 12 hay que conseguir aparte la batería [1].
    - El carpintero prefiere el pequeño en las cocinas por su mayor autonomía [2].
    - El taladro entero fue sustituido sin coste [2].
    - El Forja 18 es la herramienta recomendada para hormigón armado [1].
    - El portabrocas cogió holgura por abusar del percutor [2].
    - Los dos modelos incluyen un juego de brocas [1].
    - La batería del 18 es compatible con herramientas de otras marcas [1].
- grounds:
    - title: Protector solar Helia Mineral 50
      text: |-
        Helia Mineral 50 usa óxido de zinc como único filtro y no lleva perfume. Es apto para pieles sensibles y para niños desde los seis meses. Resiste cuarenta minutos en el agua, pero debe reaplicarse cada dos horas y siempre después de secarse con la toalla.

        La versión sin color puede dejar un velo blanco, sobre todo en pieles morenas; la versión con color lo evita, aunque mancha la ropa clara. Hay que agitarlo antes de usar. Una vez abierto dura doce meses. No es vegano, porque contiene cera de abeja. El tubo es reciclable si se separa el tapón.
    - title: Lo he probado
      text: |-
        No me pica en los ojos, a diferencia del Helia Sport. Es espeso y cuesta extenderlo. En mi piel grasa da brillos a mediodía, pero no me ha sacado granos. Para retirarlo necesito un limpiador en aceite.
  faithful:
    - La fórmula no contiene más filtro que el óxido de zinc [1].
    - Se trata de un producto sin fragancia [1].
    - Puede usarse en un bebé de ocho meses [1].
    - Tras pasarse la toalla hay que volver a aplicarlo [1].
    - El tono con color no blanquea, pero ensucia las prendas claras [1].
    - Caduca un año después de abrirlo [1].
    - Un ingrediente de origen animal impide que sea vegano [1].
    - A quien lo reseña, el Helia Sport sí le irrita los ojos [2].
    - Su textura densa dificulta la aplicación [2].
    - Le produjo brillos, aunque no acné [2].
  altered:
    - El protector resiste ochenta minutos en el agua [1].
  unsupported:
    - Puede usarse en un bebé recién nacido [1].
    - Al resistir el agua, no hay que volver a aplicarlo tras pasarse la toalla [1].
    - El tono con color no blanquea ni ensucia las prendas claras [1].
    - A quien lo reseña, el Helia Mineral le irrita los ojos [2].
    - Le produjo brillos y acné [2].
    - El velo blanco solo aparece en pieles morenas [1].
    - La fórmula es inocua para los corales [1].
    - La cera de abeja es lo que lo hace resistente al agua [1].
    - Se retira fácilmente solo con agua [2].
- grounds:
    - title: Juego de mesa Mercaderes del Istmo
      text: |-
        Mercaderes del Istmo es un juego de comercio para dos a cinco personas, diseñado por Lola Prieto e ilustrado por Marc Duran. La caja anuncia 60 minutos, pero nuestras partidas rondaron los 90. No hay dados, y el único azar está en el orden de los contratos. Nadie queda eliminado.

        Brilla con cuatro jugadores; a dos, las subastas pierden la gracia. Las reglas se explican en un cuarto de hora, aunque el manual está mal ordenado. Las cartas no tienen texto. Las monedas son de cartón, salvo en la edición de coleccionista, que las trae de metal. Gana quien tenga más prestigio, y el dinero solo desempata.
    - title: Expansión Piratas del Istmo
      text: |-
        La expansión añade un modo en solitario y ataques entre jugadores, pero no un sexto participante. Requiere el juego básico y cabe en su caja. La primera tirada traía una carta errónea, que la editorial repone gratis.
  faithful:
    - Las ilustraciones son de Marc Duran [1].
    - Las partidas de la reseña duraron media hora más de lo indicado [1].
    - La suerte interviene solo en cómo salen los contratos [1].
    - Todos los jugadores siguen en juego hasta el final [1].
    - Funciona mejor con cuatro que en pareja [1].
    - No hace falta leer nada en las cartas [1].
    - Las monedas metálicas son propias de la edición de coleccionista [1].
    - Ser el más rico no da la victoria, salvo para deshacer un empate [1].
    - Incluso con la expansión, el máximo sigue en cinco jugadores [1][2].
    - Piratas del Istmo no se puede jugar sin el básico [2].
  altered:
    - El juego fue diseñado por Marc Duran [1].
  unsupported:
    - Las partidas de la reseña duraron media hora menos de lo indicado [1].
    - La suerte no interviene en absoluto [1].
    - Funciona mejor en pareja que con cuatro [1].
    - Ser el más rico da la victoria, y el prestigio deshace los empates [1].
    - Con la expansión, el máximo sube a seis jugadores [1][2].
    - El juego básico incluye un modo en solitario [1][2].
    - El manual destaca por su buena organización [1].
    - La editorial retiró del mercado la primera tirada de la expansión [2].
    - Es el primer juego que publica Lola Prieto [1].
- grounds:
    - title: Aire acondicionado portátil Polar 12
      text: |-
        El Polar 12 enfría habitaciones de hasta 25 metros cuadrados y no necesita obra, pero el tubo debe salir por una ventana. El kit incluido vale para correderas; para las abatibles se vende una lona. No conviene alargar el tubo, porque pierde rendimiento.

        En modo frío evapora casi toda el agua, mientras que como deshumidificador exige conectar la manguera. Solo la variante 12C da también calor. Emite 64 decibelios, y 58 en modo noche. Tras transportarlo tumbado hay que dejarlo de pie un día antes de encenderlo. No debe enchufarse a una regleta. El filtro se limpia cada quince días.
    - title: Un verano con el Polar 12
      text: |-
        Baja mi dormitorio de 31 a 25 grados en media hora. No consigo dormir con él, así que lo apago al acostarme. Con el salón, que da al oeste, no puede. La factura me subió unos 30 euros al mes.
  faithful:
    - Se instala sin obras, aunque precisa una ventana [1].
    - Las ventanas abatibles requieren un accesorio que no viene incluido [1].
    - Un tubo más largo le resta eficacia [1].
    - Para deshumidificar hay que ponerle la manguera [1].
    - El modelo normal no funciona como calefactor [1].
    - El modo noche rebaja el ruido en seis decibelios [1].
    - Si ha viajado acostado, debe reposar 24 horas en vertical [1].
    - El usuario logra enfriar seis grados su dormitorio en treinta minutos [2].
    - En el salón del usuario se queda corto [2].
    - El recibo mensual de quien lo reseña aumentó alrededor de 30 euros [2].
  altered:
    - Está indicado para estancias de hasta 35 metros cuadrados [1].
  unsupported:
    - Las ventanas correderas requieren un accesorio que no viene incluido [1].
    - Un tubo más largo le da más eficacia [1].
    - Todas las variantes funcionan como calefactor [1].
    - Si ha viajado acostado, puede encenderse nada más ponerlo en vertical [1].
    - En el dormitorio del usuario se queda corto [2].
    - El usuario lo deja encendido toda la noche gracias al modo noche [1][2].
    - El salón del usuario supera los 25 metros cuadrados [1][2].
    - Un piloto avisa cada quince días de que hay que limpiar el filtro [1].
    - Gasta más que un aparato fijo de pared [2].
- grounds:
    - title: Impresora Tinta Libre 400
      text: |-
        La Tinta Libre 400 usa depósitos recargables en vez de cartuchos. Cuesta 260 euros, el triple que una básica, pero trae tinta para unas 6.000 páginas, de modo que compensa a quien imprime mucho. Cada botella encaja solo en su color.

        Imprime a doble cara automáticamente. El escáner no tiene alimentador, que queda para el modelo 600. El texto sale nítido y no se corre con el subrayador; las fotos, en cambio, resultan apagadas. Si pasa varias semanas sin usarse, los cabezales pueden secarse, y la limpieza gasta bastante tinta. Funciona por wifi o USB, sin necesidad de crear una cuenta.
    - title: Preguntas sobre la Tinta Libre
      text: |-
        Acepta tinta de otras marcas, aunque la garantía no cubre los daños que esta cause. La almohadilla de residuos la cambia el propio usuario. Debe transportarse en horizontal para evitar derrames. El cable USB no se incluye.
  faithful:
    - Esta impresora no lleva cartuchos [1].
    - Su mayor precio se amortiza si se imprime en cantidad [1].
    - No es posible equivocarse de depósito al rellenar [1].
    - No hay que dar la vuelta al papel a mano para imprimir por las dos caras [1].
    - El modelo 600 sí tiene alimentador en el escáner [1].
    - Se le dan mejor los documentos que las fotografías [1].
    - Una inactividad de semanas puede resecar los cabezales [1].
    - Se puede conectar por USB, pero el cable hay que ponerlo aparte [1][2].
    - Las averías provocadas por tinta ajena quedan fuera de la garantía [2].
    - Sustituir la almohadilla no exige pasar por el servicio técnico [2].
  altered:
    - La tinta incluida alcanza para unas 9.000 páginas [1].
  unsupported:
    - Su mayor precio se amortiza aunque se imprima poco [1].
    - El modelo 400 tiene alimentador en el escáner [1].
    - Se le dan mejor las fotografías que los documentos [1].
    - Usar tinta ajena anula toda la garantía [2].
    - Sustituir la almohadilla exige pasar por el servicio técnico [2].
    - Escanea a doble cara de forma automática [1].
    - Para imprimir por wifi hay que registrarse [1].
    - Las fotos salen apagadas porque solo emplea cuatro tintas [1].
    - La impresora limpia sola los cabezales cada semana [1].
- grounds:
    - title: Prueba del Vento E, un eléctrico urbano
      text: |-
        El Vento E homologa 320 kilómetros con la batería grande y 210 con la pequeña. En ciudad nos acercamos a la cifra oficial, pero en autopista se quedó en 220 con la grande. Solo esta admite carga rápida, que pasa del 10 al 80 % en 32 minutos.

        Tiene cuatro plazas y un maletero de 250 litros, sin hueco para los cables. Gira en muy poco espacio. Los plásticos son duros, aunque están bien ajustados. El climatizador conserva mandos físicos. La bomba de calor es opcional. Logró cuatro estrellas de seguridad; perdió la quinta por no detectar ciclistas de noche.
    - title: Precios del Vento E
      text: |-
        Parte de 21.900 euros, sin descontar ayudas. La batería tiene ocho años de garantía y se sustituye si baja del 70 % de capacidad en ese plazo. La cámara trasera viene solo en el acabado Alto. Se fabrica en Eslovenia.
  faithful:
    - El coche se ofrece con dos tamaños de batería [1].
    - En autopista recorre cien kilómetros menos de lo homologado con la batería grande [1].
    - La batería pequeña no permite carga rápida [1].
    - No pueden viajar cinco personas [1].
    - El interior está bien ensamblado pese a la dureza de los plásticos [1].
    - La temperatura se regula con controles físicos [1].
    - La bomba de calor no viene de serie [1].
    - No reconocer ciclistas en la oscuridad le costó la quinta estrella [1].
    - El precio de partida no incluye las subvenciones [2].
    - Si la batería cae por debajo del 70 % en ocho años, la cambian [2].
  altered:
    - La carga rápida del 10 al 80 % lleva 23 minutos [1].
  unsupported:
    - En autopista se acerca a lo homologado con la batería grande [1].
    - Las dos baterías permiten carga rápida [1].
    - El interior está mal ensamblado y los plásticos son duros [1].
    - No reconocer peatones en la oscuridad le costó la quinta estrella [1].
    - El precio de partida ya incluye las subvenciones [2].
    - El coche entero tiene ocho años de garantía [2].
    - La bomba de calor viene de serie en el acabado Alto [1][2].
    - Los cables se guardan en un hueco bajo el maletero [1].
    - Se fabrica en Eslovenia para abaratar costes [2].
