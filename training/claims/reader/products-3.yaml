# Fictional, model-written and model-labelled.
- grounds:
    - title: Televisores Prisma O y Prisma L
      text: |-
        El Prisma O, con panel OLED, ofrece negros perfectos y se ve bien desde los lados. El Prisma L usa miniled, brilla el doble y es mejor para salones luminosos, aunque muestra halos alrededor de los subtítulos. En 55 pulgadas cuestan 1.200 y 850 euros, respectivamente.

        Ambos tienen cuatro entradas HDMI, de las que solo dos admiten 120 hercios. El O podría sufrir marcas si se dejan imágenes fijas muchas horas al día. El sonido del L tiene más graves, gracias a su mayor grosor. El menú es ágil, pero incluye anuncios que no se pueden quitar del todo.
    - title: Instalación de los Prisma
      text: |-
        El soporte de pared no está incluido. Se necesitan dos personas para sacar el panel de la caja. El mando del O es recargable; el del L va a pilas. La pantalla se limpia con un paño seco, nunca con alcohol.
  faithful:
    - El modelo OLED mantiene la imagen al mirarlo de lado [1].
    - Para una sala con mucha luz conviene más el L [1].
    - En el miniled se aprecian halos en torno a los subtítulos [1].
    - En 55 pulgadas, el L es 350 euros más barato [1].
    - La mitad de los HDMI no llega a 120 hercios [1].
    - Las imágenes estáticas prolongadas podrían dejar huella en el O [1].
    - Ser más grueso le da al L mejores bajos [1].
    - La publicidad del menú no se elimina por completo [1].
    - Para colgarlos hay que comprar el soporte [2].
    - El televisor OLED trae un mando que se recarga [1][2].
  altered:
    - El Prisma O de 55 pulgadas cuesta 850 euros [1].
  unsupported:
    - Para una sala con mucha luz conviene más el O [1].
    - En el OLED se aprecian halos en torno a los subtítulos [1].
    - Los cuatro HDMI llegan a 120 hercios [1].
    - Tener más altavoces le da al L mejores bajos [1].
    - El televisor miniled trae un mando que se recarga [1][2].
    - El Prisma O acaba con marcas sea cual sea su uso [1].
    - Los anuncios hacen que el menú vaya lento [1].
    - El mando del O se recarga con luz solar [2].
    - La pantalla se limpia con un paño humedecido en alcohol [2].
- grounds:
    - title: Pienso Lobezno Adulto Salmón
      text: |-
        Alimento completo para perros adultos de razas medianas y grandes. Su primer ingrediente es el salmón, con un 28 %, seguido de arroz y guisantes. No contiene trigo ni colorantes. Lleva grasa de pollo, por lo que no se aconseja a animales alérgicos a las aves. No es adecuado para cachorros.

        Un perro de 20 kilos con actividad normal necesita unos 270 gramos diarios, mejor en dos tomas; los esterilizados, un 10 % menos. El cambio desde otro pienso debe hacerse a lo largo de una semana para evitar diarreas. Abierto, el saco se conserva dos meses en lugar seco.
    - title: Comentarios de clientes de Lobezno
      text: |-
        Rocío cuenta que su galga tiene el pelo más brillante, aunque el pienso huele fuerte. Tomás se queja de que el saco pasó de 14 a 12 kilos sin bajar de precio. A ambos les gusta el cierre.
  faithful:
    - El ingrediente principal es un pescado [1].
    - La receta prescinde del trigo, pero lleva arroz [1].
    - Por la grasa de pollo, no conviene a perros con alergia a las aves [1].
    - Los cachorros no deberían tomarlo [1].
    - Es preferible repartir la ración en dos comidas [1].
    - Un perro castrado necesita algo menos de cantidad [1].
    - Una transición de siete días previene problemas digestivos [1].
    - Rocío ha notado más brillo en el pelaje de su perra [2].
    - Según Tomás, ahora dan dos kilos menos por el mismo dinero [2].
    - El cierre del saco agrada a los dos clientes [2].
  altered:
    - El pienso contiene un 38 % de salmón [1].
  unsupported:
    - La receta prescinde de todos los cereales [1].
    - Al ser de salmón, conviene a perros con alergia a las aves [1].
    - Un perro castrado necesita algo más de cantidad [1].
    - Rocío ha notado que a su perra se le cae menos el pelo [2].
    - Según Tomás, ahora dan dos kilos más por el mismo dinero [2].
    - El salmón procede de pesca sostenible [1].
    - Todos los perros adultos necesitan 270 gramos diarios [1].
    - La galga de Rocío rechaza el pienso por su olor [2].
    - El producto no lleva colorantes ni conservantes [1].
- grounds:
    - title: Cámara de vigilancia Vigía Exterior
      text: |-
        La Vigía Exterior funciona con batería, que dura hasta cuatro meses con una decena de avisos diarios. Solo graba al detectar movimiento; la grabación continua exige enchufarla. Guarda los vídeos en una tarjeta, no incluida, sin coste mensual. La suscripción añade treinta días en la nube y el reconocimiento de paquetes.

        Distingue personas de animales sin pagar nada. De noche ve en color si se enciende el foco, y en blanco y negro si no. Soporta lluvia, pero la batería no se carga bajo cero. Solo se conecta a redes de 2,4 GHz. Tras un cristal, el sensor no funciona.
    - title: Análisis de la Vigía
      text: |-
        Los avisos tardaron unos cinco segundos en llegar. En una calle transitada, la batería nos duró tres semanas. El soporte magnético es cómodo, pero facilita el robo. La sirena apenas se oye a diez metros.
  faithful:
    - Para que grabe sin interrupción tiene que estar conectada a la corriente [1].
    - Se pueden almacenar los vídeos sin pagar cuota [1].
    - La tarjeta se compra por separado [1].
    - Identificar paquetes es una función de pago [1].
    - La visión nocturna en color depende del foco [1].
    - Con temperaturas negativas, la batería no se recarga [1].
    - No detecta movimiento a través de una ventana cerrada [1].
    - Con mucho tránsito, la autonomía quedó muy lejos de los cuatro meses [1][2].
    - El imán del soporte hace que sea fácil llevársela [2].
    - La sirena tiene poca potencia [2].
  altered:
    - La suscripción guarda sesenta días de vídeo en la nube [1].
  unsupported:
    - Graba sin interrupción también con la batería [1].
    - Diferenciar personas de animales es una función de pago [1].
    - Con temperaturas negativas, la cámara deja de grabar [1].
    - Con mucho frío, la autonomía quedó muy lejos de los cuatro meses [1][2].
    - El imán del soporte hace que sea difícil llevársela [2].
    - La cámara es compatible con redes de 5 GHz [1].
    - A los analistas les robaron la cámara durante la prueba [2].
    - Los vídeos de la tarjeta se guardan cifrados [1].
    - La sirena avisa a la policía en cinco segundos [2].
- grounds:
    - title: Silla de oficina Vértebra Pro
      text: |-
        La Vértebra Pro tiene respaldo de malla y asiento de espuma regulable en profundidad. El apoyo lumbar sube y baja, pero su dureza es fija. Se recomienda para estaturas de 1,60 a 1,90 y hasta 130 kilos. El respaldo se bloquea en cuatro posiciones.

        El reposacabezas es opcional y puede añadirse más tarde. Las ruedas de serie son para moqueta; en parqué conviene pedir las blandas, que no lo rayan. Llega desmontada, con la llave necesaria. La estructura tiene diez años de garantía, y la tapicería, tres, siempre que el uso no supere las ocho horas diarias.
    - title: Un año en la Vértebra Pro
      text: |-
        La monté sola en veinte minutos. La espuma no se ha hundido. Los reposabrazos bailan un poco y se desajustan al apoyarme. Empezó a crujir en invierno y se arregló apretando un tornillo. La compré de oferta por 310 euros.
  faithful:
    - El fondo del asiento se puede ajustar [1].
    - El apoyo lumbar se regula en altura, no en firmeza [1].
    - Una persona de dos metros queda fuera de la talla recomendada [1].
    - No es obligatorio decidirse por el reposacabezas al comprarla [1].
    - Para suelos de madera se aconsejan las ruedas blandas [1].
    - La garantía está condicionada a un máximo de ocho horas de uso al día [1].
    - Viene sin montar, y la usuaria la armó sin ayuda en veinte minutos [1][2].
    - Tras un año, el asiento conserva su forma [2].
    - Los brazos tienen cierta holgura [2].
    - Bastó con apretar un tornillo para acabar con los crujidos [2].
  altered:
    - La tapicería tiene cinco años de garantía [1].
  unsupported:
    - El apoyo lumbar se regula en altura y en firmeza [1].
    - El reposacabezas viene de serie [1].
    - Para suelos de madera se aconsejan las ruedas de serie [1].
    - Tras un año, el asiento ha perdido su forma [2].
    - Hubo que llamar al servicio técnico para acabar con los crujidos [2].
    - Tanto el asiento como el respaldo son de malla [1].
    - El precio habitual de la silla es de 310 euros [2].
    - Los crujidos se debían al frío del invierno [2].
    - La silla cuenta con el aval de un colegio de fisioterapeutas [1].
- grounds:
    - title: Reseña del videojuego Faro Hundido
      text: |-
        Faro Hundido es una aventura de puzles del estudio canario Tres Gatos, que hasta ahora solo había hecho juegos para móvil. La historia se termina en nueve horas, y en unas quince si se buscan todos los secretos. No hay combates. Las pistas son opcionales y no penalizan.

        Los primeros capítulos son brillantes, pero el último repite ideas. Tiene tres finales, que dependen de una sola decisión. Los textos están en seis idiomas, y las voces, solo en español. En ordenador funciona sin problemas; en la consola portátil sufre tirones en las zonas con agua. La música, de Ada Lorenzo, es lo mejor.
    - title: Parche 1.2 de Faro Hundido
      text: |-
        El parche corrige un error que borraba partidas y añade un modo para daltónicos. El estudio sigue trabajando en el rendimiento. Habrá un capítulo gratuito en otoño; la edición física no está confirmada.
  faithful:
    - Tres Gatos venía de desarrollar únicamente para teléfonos [1].
    - Encontrarlo todo alarga la partida hasta unas quince horas [1].
    - En el juego no se pelea [1].
    - Pedir ayuda no tiene castigo [1].
    - El tramo final es menos original que el comienzo [1].
    - Una única elección determina el desenlace [1].
    - No hay doblaje al inglés [1].
    - La banda sonora de Lorenzo es lo más elogiado en la reseña [1].
    - El fallo que eliminaba partidas se solucionó con la versión 1.2 [2].
    - No es seguro que salga en formato físico [2].
  altered:
    - El juego cuenta con cinco finales [1].
  unsupported:
    - Faro Hundido es el primer juego de Tres Gatos [1].
    - El comienzo es menos original que el tramo final [1].
    - Las elecciones de toda la partida determinan el desenlace [1].
    - Los tirones de la portátil se solucionaron con la versión 1.2 [1][2].
    - En otoño saldrá en formato físico [2].
    - El juego está doblado a seis idiomas [1].
    - La versión de ordenador se ralentiza en las zonas con agua [1].
    - La música de Ada Lorenzo ha ganado un premio [1].
    - El capítulo de otoño será de pago [2].
- grounds:
    - title: Chaqueta impermeable Orballo
      text: |-
        La Orballo es una chaqueta de tres capas con costuras termoselladas y sin forro térmico, por lo que en invierno pide una prenda debajo. Pesa 380 gramos. La capucha admite casco y no se desmonta. Lleva cremalleras de ventilación en las axilas y dos bolsillos altos, accesibles con la mochila puesta.

        Los bolsillos no son estancos. El tratamiento repelente, libre de flúor, se desgasta antes que los tradicionales y se reactiva con veinte minutos de secadora. Debe lavarse sin suavizante, que tapona la membrana. La marca repara gratis las cremalleras; los desgarros se cobran. El corte de mujer es más entallado.
    - title: La Orballo en el Camino
      text: |-
        Tras seis horas de lluvia llegué seco, salvo los puños. En las subidas se suda aunque abras las axilas. El tejido cruje bastante. Los tirantes de la mochila no le han dejado marcas en 300 kilómetros.
  faithful:
    - La chaqueta no abriga por sí sola lo suficiente en invierno [1].
    - La capucha es fija y cabe sobre un casco [1].
    - La mochila no estorba para usar los bolsillos [1].
    - Puede entrar agua en los bolsillos [1].
    - El calor de la secadora devuelve la repelencia [1].
    - El suavizante obstruye la membrana [1].
    - Arreglar un roto en la tela tiene coste [1].
    - Al autor solo se le mojaron los puños en seis horas de lluvia [2].
    - La ventilación de las axilas no evita sudar cuesta arriba [1][2].
    - Es una prenda ruidosa [2].
  altered:
    - La chaqueta pesa 280 gramos [1].
  unsupported:
    - La capucha es desmontable y cabe sobre un casco [1].
    - No puede entrar agua en los bolsillos [1].
    - El calor de la secadora destruye la repelencia [1].
    - Arreglar un roto en la tela es gratis [1].
    - Al autor solo se le mojaron los hombros en seis horas de lluvia [2].
    - El tratamiento sin flúor dura más que los tradicionales [1].
    - La chaqueta se pliega dentro de su propio bolsillo [1].
    - Los puños se mojaron porque sus costuras no están selladas [1][2].
    - La mochila desgastó el tejido a los 300 kilómetros [2].
- grounds:
    - title: Piano digital Alba P20
      text: |-
        El Alba P20 tiene 88 teclas contrapesadas, más duras en los graves, como en un piano acústico. Incluye doce sonidos, metrónomo y una grabadora de una sola pista. Al conectar auriculares se silencian los altavoces. Su Bluetooth transmite datos a aplicaciones de aprendizaje, pero no audio.

        Viene con atril y un pedal sencillo que no permite medio pedal; para eso hace falta la pedalera triple, que solo se monta en el mueble oficial. Pesa 11 kilos y no funciona con pilas. No necesita afinación. El modo dúo divide el teclado en dos mitades iguales para profesor y alumno.
    - title: Una profesora opina del P20
      text: |-
        Lo recomiendo para los cuatro primeros cursos; después se queda corto en repeticiones rápidas. El piano de cola suena muy bien, y los órganos, artificiales. Los altavoces apuntan hacia abajo y pierden sobre una mesa. Las teclas golpetean un poco.
  faithful:
    - Las teclas agudas son más ligeras que las graves [1].
    - La grabadora no permite superponer pistas [1].
    - Con los cascos puestos, los altavoces dejan de sonar [1].
    - No se puede enviar sonido por Bluetooth [1].
    - El medio pedal requiere la pedalera triple y, con ella, el mueble de la marca [1].
    - Nunca hay que afinarlo [1].
    - Docente y estudiante pueden repartirse el teclado [1].
    - La profesora lo ve adecuado para los primeros años de estudio [2].
    - El sonido de cola le convence más que los de órgano [2].
    - Apoyado en una mesa suena peor [2].
  altered:
    - El P20 ofrece veinte sonidos [1].
  unsupported:
    - Las teclas graves son más ligeras que las agudas [1].
    - Se puede enviar sonido por Bluetooth a unos auriculares [1].
    - El medio pedal funciona con el pedal incluido [1].
    - La profesora lo ve adecuado para toda la carrera [2].
    - Los sonidos de órgano le convencen más que el de cola [2].
    - La pedalera triple se puede montar en cualquier soporte [1].
    - El piano incluye una suscripción a una aplicación de aprendizaje [1].
    - El golpeteo de las teclas molesta a los vecinos de la profesora [2].
    - Gracias a las pilas se puede tocar en la calle [1].
- grounds:
    - title: Estación de energía Reserva 1000
      text: |-
        La Reserva 1000 almacena un kilovatio hora y entrega hasta 1.500 vatios. Puede mantener un frigorífico unas catorce horas, pero no alimentar un horno. Sus celdas conservan el 80 % de la capacidad tras 3.000 ciclos. Se carga en 70 minutos desde un enchufe y en unas seis horas con el panel solar, si el cielo está despejado.

        Al no emitir gases, puede usarse en interiores. En un apagón conmuta en 30 milisegundos, demasiado para algunos ordenadores, y no debe emplearse con equipos médicos vitales. No resiste la lluvia. Por su tamaño, está prohibida en aviones. El panel se vende aparte.
    - title: La Reserva 1000 en furgoneta
      text: |-
        Nos da para tres días de nevera, luces y móviles. El ventilador es molesto en carga rápida y casi inaudible en la lenta. Si dejas la salida de alterna encendida, pierde batería aunque no haya nada enchufado.
  faithful:
    - La estación puede con una nevera, pero no con un horno [1].
    - Después de 3.000 ciclos ha perdido una quinta parte de su capacidad [1].
    - Cargarla de la red es mucho más rápido que con el sol [1].
    - Es apta para espacios cerrados porque no produce humos [1].
    - Ciertos ordenadores no toleran su tiempo de conmutación [1].
    - No hay que confiarle aparatos de soporte vital [1].
    - No se puede volar con ella [1].
    - El panel solar no viene con la estación [1].
    - La carga lenta es más silenciosa [2].
    - La salida de alterna consume por el mero hecho de estar activada [2].
  altered:
    - La potencia máxima es de 2.500 vatios [1].
  unsupported:
    - La estación puede con una nevera y con un horno [1].
    - Con el panel se carga en seis horas aunque esté nublado [1].
    - Ningún ordenador tolera su tiempo de conmutación [1].
    - Se puede volar con ella si va facturada [1].
    - La carga rápida es más silenciosa [2].
    - Después de 3.000 ciclos ha perdido el 80 % de su capacidad [1].
    - La carga rápida acorta la vida de las celdas [1][2].
    - Puede dejarse a la intemperie bajo la lluvia [1].
    - Los usuarios la recargan con el mechero de la furgoneta [2].
- grounds:
    - title: Cámara Óptima Z50
      text: |-
        La Óptima Z50 es una cámara sin espejo de 26 megapíxeles con estabilizador en el cuerpo, del que carecía la Z40. El enfoque reconoce ojos de personas y de aves, aunque duda a contraluz. Dispara once fotos por segundo con obturador mecánico y veinte con el electrónico, que puede deformar los objetos rápidos.

        Graba en 4K sin recorte hasta 30 imágenes por segundo. En nuestra prueba se apagó por calor a los 35 minutos. Tiene entrada de micrófono, una sola ranura de tarjeta y ningún flash. El cuerpo está sellado, pero el objetivo del kit no. La batería rinde unas 400 fotos.
    - title: Objetivos para la Z50
      text: |-
        La marca ofrece nueve objetivos, ninguno macro. Los antiguos de réflex funcionan con un adaptador, si bien enfocan más despacio. Otros fabricantes solo pueden vender ópticas manuales, porque la montura no está licenciada.
  faithful:
    - La estabilización integrada es una novedad frente a la Z40 [1].
    - El contraluz pone en apuros al enfoque [1].
    - La ráfaga es más veloz con el obturador electrónico [1].
    - El obturador electrónico puede distorsionar lo que se mueve deprisa [1].
    - La cámara se sobrecalentó pasada algo más de media hora de prueba [1].
    - No es posible llevar dos tarjetas a la vez [1].
    - El sellado no se extiende al objetivo del kit [1].
    - En el catálogo de la marca falta un macro [2].
    - Las ópticas de réflex adaptadas pierden rapidez de enfoque [2].
    - La falta de licencia impide que terceros vendan objetivos con enfoque automático [2].
  altered:
    - La batería da para unas 600 fotos [1].
  unsupported:
    - La estabilización integrada ya estaba en la Z40 [1].
    - La ráfaga es más veloz con el obturador mecánico [1].
    - La cámara agotó la batería pasada algo más de media hora de prueba [1].
    - El sellado se extiende al objetivo del kit [1].
    - La falta de licencia impide que terceros vendan cualquier objetivo [2].
    - El enfoque reconoce ojos de perros y gatos [1].
    - El adaptador para ópticas de réflex viene en la caja [2].
    - La Z50 tiene más resolución que la Z40 [1].
    - Incorpora un pequeño flash retráctil [1].
- grounds:
    - title: Maletas Rumbo Cabina y Rumbo Grande
      text: |-
        Las dos son de policarbonato, con cuatro ruedas dobles y cierre de combinación. La Cabina pesa 2,6 kilos y cumple las medidas de la mayoría de las aerolíneas, siempre que no se abra el fuelle. Tiene un bolsillo frontal para el portátil. La Grande, de 95 litros, no lleva fuelle ni bolsillo, pero añade un freno en las ruedas.

        Las ruedas se cambian con un destornillador. La garantía, de siete años, cubre defectos de fabricación y no los golpes del transporte, que deben reclamarse a la aerolínea. Si se olvida la combinación, hay que acudir a una tienda con la factura.
    - title: Veinte vuelos con la Rumbo Cabina
      text: |-
        Rueda sin ruido por el aeropuerto y regular por los adoquines. El color negro se raya con mirarlo. Con el portátil delante y poca ropa, tiende a volcar. El asa tiene algo de juego, pero nunca se ha atascado.
  faithful:
    - Ambas maletas están hechas del mismo material [1].
    - Con el fuelle cerrado, la Cabina vale para casi todas las compañías [1].
    - Solo la pequeña tiene compartimento frontal para el ordenador [1].
    - El freno es exclusivo de la Grande [1].
    - Un destornillador basta para sustituir las ruedas [1].
    - Los golpes sufridos en un vuelo se reclaman a la compañía aérea [1].
    - Quien no recuerde la clave tendrá que ir a una tienda con la factura [1].
    - El acabado negro se araña con facilidad [2].
    - Medio vacía y con el portátil en el bolsillo, es propensa a caerse [2].
    - Pese a su holgura, el asa no se ha trabado [2].
  altered:
    - La garantía de las maletas es de diez años [1].
  unsupported:
    - Con el fuelle abierto, la Cabina vale para casi todas las compañías [1].
    - Con el fuelle cerrado, la Cabina vale para todas las compañías [1].
    - El freno es exclusivo de la Cabina [1].
    - Los golpes sufridos en un vuelo los cubre la garantía [1].
    - Debido a su holgura, el asa se ha trabado varias veces [2].
    - La Grande amplía su capacidad gracias a un fuelle [1].
    - La marca envía gratis las ruedas de repuesto [1].
    - Los colores claros disimulan mejor los arañazos [2].
    - La maleta rueda igual de bien en adoquines que en el aeropuerto [2].
