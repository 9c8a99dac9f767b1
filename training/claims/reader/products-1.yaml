# Fictional, model-written and model-labelled.
- grounds:
    - title: Robots aspiradores Brisa R3 y R5
      text: |-
        El Brisa R3 cuesta 199 euros, se orienta con giroscopio y solo aspira. El R5, de 379, traza mapas con láser, friega y se vacía solo en la base. Ambos superan desniveles de hasta dos centímetros y vuelven a cargarse cuando les queda poca batería, pero únicamente el R5 retoma la limpieza donde la dejó.

        La autonomía alcanza 150 minutos en modo silencioso y baja a la mitad en el turbo. El R3 es más bajo, porque no lleva torreta, y cabe bajo más muebles. En el depósito no deben echarse detergentes, ya que pueden obstruir la bomba. Los filtros son lavables.
    - title: Un mes con el Brisa R5
      text: |-
        Recoge muy bien el pelo de mi perro, aunque se enreda con los cables. El fregado no quita manchas secas. El vaciado hace tanto ruido que lo desactivo por la noche. Confunde mi alfombra negra con un escalón.
  faithful:
    - El modelo barato no friega [1].
    - El R5 se guía por láser y descarga la suciedad en su base [1].
    - Los dos regresan solos al cargador [1].
    - El R3 no reanuda el trabajo en el punto en que lo interrumpió [1].
    - En turbo, la batería da para unos 75 minutos como máximo [1].
    - Al carecer de torreta, el R3 entra en huecos más bajos [1].
    - El detergente podría atascar la bomba [1].
    - El R5 friega, pero según el usuario no puede con las manchas resecas [1][2].
    - El dueño apaga el vaciado de noche por lo ruidoso que es [2].
    - Los cables le dan problemas al R5 [2].
  altered:
    - El Brisa R5 tiene un precio de 279 euros [1].
  unsupported:
    - El R3 se guía por láser y descarga la suciedad en su base [1].
    - Los dos reanudan el trabajo en el punto en que lo interrumpieron [1].
    - En turbo, la batería da para unos 150 minutos [1].
    - El detergente podría dañar el parqué [1].
    - El pelo del perro le da problemas al R5 [2].
    - El R5 aspira con más potencia que el R3 [1].
    - Los filtros pueden meterse en el lavavajillas [1].
    - El robot del usuario se cayó por un escalón [2].
    - El R5 es más bajo y cabe bajo más muebles [1].
- grounds:
    - title: Análisis de los auriculares Eco Silencio 2
      text: |-
        La cancelación de ruido elimina casi todo el zumbido del metro, pero deja pasar las voces. Los graves vienen exagerados de fábrica, algo que se corrige en la aplicación. El fabricante promete 30 horas con cancelación; nosotros medimos 27. Diez minutos de carga dan para cuatro horas.

        Pesan 245 gramos, veinte menos que la primera generación, aunque ya no se pliegan. Las almohadillas dan calor en verano y se pueden sustituir. Se conectan a dos aparatos a la vez, siempre que se renuncie al códec de alta resolución. El micrófono cumple en interiores y sufre con el viento. No resisten el agua.
    - title: Contenido de la caja
      text: |-
        Incluye estuche rígido, cable de carga y cable de audio, pero no cargador. Por cable suenan incluso sin batería, aunque sin cancelación. Se venden en negro y arena por 229 euros.
  faithful:
    - Aíslan mejor del ruido del metro que de las conversaciones [1].
    - El exceso de bajos tiene arreglo desde la aplicación [1].
    - En la prueba duraron tres horas menos de lo anunciado [1].
    - El modelo anterior era más pesado, pero plegable [1].
    - Las almohadillas son reemplazables [1].
    - La conexión doble y el códec de alta resolución no funcionan a la vez [1].
    - El viento perjudica al micrófono [1].
    - El cargador no viene en la caja [2].
    - Con la batería agotada se pueden seguir usando por cable [2].
    - Están disponibles en dos colores [2].
  altered:
    - En la prueba, la batería duró 30 horas [1].
  unsupported:
    - Aíslan mejor de las conversaciones que del ruido del metro [1].
    - El modelo anterior era más ligero y plegable [1].
    - Se conectan a dos aparatos a la vez con el códec de alta resolución [1].
    - El cable de audio no viene en la caja [2].
    - Con la batería agotada mantienen la cancelación por cable [2].
    - El fabricante eliminó el plegado porque las bisagras se rompían [1].
    - Las almohadillas son de piel sintética [1].
    - Aguantan bien la lluvia y el sudor [1].
    - Cancelan el ruido mejor que la primera generación [1].
- grounds:
    - title: Freidora de aire Crujia Dúo
      text: |-
        La Crujia Dúo tiene dos cestas de cuatro litros con temperatura independiente, entre 40 y 220 grados. La función Sincro retrasa una de ellas para que ambas terminen a la vez. No necesita precalentarse, salvo para repostería. Se detiene al sacar una cesta y continúa al volver a meterla.

        Las rejillas van al lavavajillas; las cestas deben lavarse a mano para proteger el antiadherente. No use aceites en aerosol ni ponga papel sin comida encima, porque podría volar hasta la resistencia. Deje diez centímetros hasta la pared. Consume 2.400 vatios con las dos zonas en marcha.
    - title: Opiniones sobre la Crujia Dúo
      text: |-
        Marisa elogia las patatas, pero lamenta que no quepa un pollo entero. Andrés dice que olió a plástico los tres primeros usos y que el pitido no se puede silenciar. Los dos volverían a comprarla.
  faithful:
    - La capacidad total es de ocho litros [1].
    - Cada cesta puede cocinar a una temperatura distinta [1].
    - Con Sincro, los dos platos quedan listos al mismo tiempo [1].
    - Solo hay que precalentarla para hacer dulces de horno [1].
    - Extraer una cesta pausa la cocción [1].
    - Las cestas no deben ir al lavavajillas [1].
    - Un papel suelto podría acabar tocando la resistencia [1].
    - Marisa echa de menos poder meter un pollo entero [2].
    - El olor a plástico que notó Andrés fue pasajero [2].
    - Pese a las pegas, ambos compradores repetirían [2].
  altered:
    - La temperatura máxima es de 240 grados [1].
  unsupported:
    - Con Sincro, los dos platos empiezan al mismo tiempo [1].
    - No hay que precalentarla ni para hacer repostería [1].
    - Las rejillas no deben ir al lavavajillas [1].
    - Andrés echa de menos poder meter un pollo entero [2].
    - El olor a plástico que notó Andrés no se ha ido [2].
    - Las dos cestas pueden unirse en una sola de ocho litros [1].
    - Gasta menos electricidad que un horno convencional [1].
    - Se recomienda rociar los alimentos con aceite en aerosol [1].
    - Andrés devolvió la freidora por el pitido [2].
- grounds:
    - title: Bicicleta eléctrica Senda Urbana
      text: |-
        La Senda Urbana lleva el motor en la rueda trasera y asiste hasta 25 kilómetros por hora, solo mientras se pedalea. La batería, extraíble con llave, da hasta 80 kilómetros en llano y en modo Eco, y se carga en cinco horas. Con frío la autonomía puede caer un 20 %.

        Usa correa en lugar de cadena, por lo que no necesita grasa, y tiene una sola marcha. Pesa 21 kilos. Luces y guardabarros vienen de serie; el portabultos se vende aparte y no admite silla infantil. El cuadro tiene cinco años de garantía, y la batería, dos.
    - title: Probamos la Senda Urbana
      text: |-
        Con cuestas y en modo Turbo hicimos 42 kilómetros. En rampas fuertes se echa de menos un cambio. Los frenos hidráulicos son excelentes, también en mojado. Sin suspensión, resulta incómoda en adoquines.
  faithful:
    - El motor no empuja si se deja de pedalear [1].
    - La batería se puede sacar de la bici [1].
    - Los 80 kilómetros corresponden a terreno plano y modo Eco [1].
    - Las bajas temperaturas pueden recortar el alcance en una quinta parte [1].
    - Gracias a la correa, no hay que engrasar la transmisión [1].
    - El portabultos no está incluido en el precio [1].
    - La garantía del cuadro es más larga que la de la batería [1].
    - Su única marcha se queda corta en las pendientes duras [1][2].
    - Frena muy bien incluso con el suelo húmedo [2].
    - La falta de suspensión se acusa en el empedrado [2].
  altered:
    - En la prueba con cuestas y modo Turbo recorrió 62 kilómetros [2].
  unsupported:
    - El motor empuja aunque se deje de pedalear [1].
    - Los 80 kilómetros se alcanzan en cualquier terreno y modo [1].
    - Los guardabarros no están incluidos en el precio [1].
    - La garantía de la batería es más larga que la del cuadro [1].
    - Frena muy bien salvo con el suelo húmedo [2].
    - En el portabultos puede montarse una silla para niños [1].
    - El cuadro es de aluminio y pesa 21 kilos [1].
    - La suspensión absorbe bien los adoquines [2].
    - La batería se recarga al frenar [1][2].
- grounds:
    - title: Móviles Nexo 8 y Nexo 8 Pro
      text: |-
        Los dos comparten procesador y cámara principal. El Pro añade un teleobjetivo de tres aumentos y carga inalámbrica, y cuesta 200 euros más. El Nexo 8 tiene una pantalla de 6,1 pulgadas, frente a las 6,7 del Pro, y es el único que conserva la ranura para tarjetas de memoria.

        Curiosamente, el pequeño aguantó una hora más en nuestra prueba de vídeo, porque su pantalla gasta menos. Ambos se calientan al jugar, sin llegar a ralentizarse. Las fotos nocturnas son buenas si el sujeto no se mueve. Traen varias aplicaciones preinstaladas, casi todas eliminables. Ninguno tiene toma de auriculares.
    - title: Soporte de la serie Nexo 8
      text: |-
        La marca promete cuatro versiones del sistema y seis años de parches. Los teléfonos soportan una inmersión de media hora en agua dulce, pero la garantía no cubre daños por líquidos. Cambiar la batería cuesta 59 euros.
  faithful:
    - El chip es el mismo en ambos modelos [1].
    - El teleobjetivo es exclusivo del Pro [1].
    - El Pro no admite tarjetas de memoria [1].
    - El menor consumo de su pantalla dio al Nexo 8 más autonomía en vídeo [1].
    - El calor al jugar no merma el rendimiento [1].
    - De noche salen bien las fotos de sujetos quietos [1].
    - La mayoría de las aplicaciones de fábrica se puede desinstalar [1].
    - Los dos prescinden del conector de auriculares [1].
    - El fabricante se compromete a seis años de parches [2].
    - Aunque son sumergibles, una avería por agua no entra en garantía [2].
  altered:
    - El Pro es 300 euros más caro que el Nexo 8 [1].
  unsupported:
    - El chip del Pro es más potente [1].
    - El Nexo 8 no admite tarjetas de memoria [1].
    - Su mayor batería dio al Nexo 8 más autonomía en vídeo [1].
    - Todas las aplicaciones de fábrica se pueden desinstalar [1].
    - Como son sumergibles, una avería por agua entra en garantía [2].
    - Ambos modelos se cargan sin cables [1].
    - Los teléfonos aguantan media hora sumergidos en el mar [2].
    - Las fotos nocturnas salen bien incluso con sujetos en movimiento [1].
    - El propio usuario puede cambiar la batería por 59 euros [2].
- grounds:
    - title: Colchón Nube Híbrido
      text: |-
        El Nube Híbrido combina muelles ensacados con cuatro centímetros de viscoelástica y mide 27 de alto. Su firmeza es media-alta. Los muelles independientes evitan que se noten los movimientos de la pareja. Soporta hasta 120 kilos por persona y es apto para somieres articulados.

        Llega enrollado y puede usarse a las cuatro horas, aunque tarda dos días en recuperar toda su forma. No se le da la vuelta, porque tiene una sola cara útil; basta con girarlo de pies a cabeza cada tres meses. La funda se quita con cremallera y se lava en frío, sin secadora.
    - title: Mi experiencia con el Nube
      text: |-
        Duermo de lado y las primeras semanas me pareció duro; mi marido, que duerme boca arriba, se adaptó enseguida. Da menos calor que nuestro antiguo colchón de espuma. Los bordes ceden al sentarse y no tiene asas.
  faithful:
    - El colchón lleva muelles y una capa viscoelástica [1].
    - Si tu pareja se mueve, no lo notas gracias a los muelles independientes [1].
    - Puede colocarse sobre una cama articulada [1].
    - No hace falta esperar los dos días para estrenarlo [1].
    - Solo se duerme por uno de sus lados [1].
    - Conviene rotarlo trimestralmente [1].
    - La funda es lavable, pero no debe secarse a máquina [1].
    - A la autora le costó más acostumbrarse que a su marido [2].
    - Resulta más fresco que el de espuma que tenían [2].
    - El borde se hunde cuando uno se sienta [2].
  altered:
    - El colchón tiene una altura de 32 centímetros [1].
  unsupported:
    - Si tu pareja se mueve, no lo notas gracias a la funda acolchada [1].
    - Hay que esperar dos días para estrenarlo [1].
    - Conviene darle la vuelta trimestralmente para usar la otra cara [1].
    - Al marido le costó más acostumbrarse que a la autora [2].
    - Resulta más caluroso que el de espuma que tenían [2].
    - El colchón soporta 120 kilos entre los dos durmientes [1].
    - A la autora le desapareció el dolor de espalda [2].
    - Las asas laterales facilitan girarlo [1][2].
    - La funda admite lavado con agua caliente [1].
- grounds:
    - title: Tienda de campaña Collado 2
      text: |-
        La Collado 2 es una tienda de tres estaciones para dos personas que pesa 1,9 kilos con piquetas. No está pensada para nieve. Se sostiene sin clavar, aunque los dos ábsides necesitan piquetas. Se monta primero la habitación y luego el doble techo, cuyas costuras vienen selladas.

        Las varillas son de aluminio y se incluye un tubo para repararlas. El suelo es fino para ahorrar peso, por lo que en terreno pedregoso se aconseja una lona, que se vende por separado. Cada ocupante tiene su puerta. No debe guardarse húmeda, pues el recubrimiento se degrada.
    - title: Diez noches en la Collado 2
      text: |-
        Aguantó una tormenta sin una gota dentro. Junto a un lago tuvimos bastante condensación. Mido 1,90 y rozo con los pies. Doblé dos piquetas el primer día; las cremalleras, en cambio, van muy suaves.
  faithful:
    - La tienda no llega a los dos kilos, piquetas incluidas [1].
    - No es un modelo para acampar sobre nieve [1].
    - Es autoportante, salvo por los ábsides [1].
    - El doble techo se coloca después de la habitación [1].
    - La delgadez del suelo responde al ahorro de peso [1].
    - La lona protectora hay que comprarla aparte [1].
    - Dispone de dos entradas [1].
    - Guardarla mojada estropea el recubrimiento [1].
    - En la prueba no entró lluvia, pero sí hubo condensación cerca de un lago [2].
    - Al autor, de 1,90, le queda justa de largo [2].
  altered:
    - La tienda pesa 2,9 kilos con las piquetas [1].
  unsupported:
    - Es un modelo para las cuatro estaciones [1].
    - El doble techo se coloca antes que la habitación [1].
    - La delgadez del suelo responde al ahorro de costes [1].
    - El tubo de reparación hay que comprarlo aparte [1].
    - En la prueba entró lluvia por las costuras durante una tormenta [2].
    - El autor dobló dos varillas el primer día [2].
    - Las piquetas se doblaron por la fuerza del viento [2].
    - La lona es obligatoria en cualquier terreno [1].
    - Las cremalleras se enganchan a menudo con la tela [2].
- grounds:
    - title: Lector electrónico Página Luz
      text: |-
        El Página Luz tiene una pantalla de tinta electrónica de siete pulgadas, en blanco y negro, con luz cálida regulable. Incorpora botones para pasar página y 32 gigas no ampliables. La batería dura seis semanas si se lee media hora al día con el wifi apagado.

        Abre EPUB y PDF y permite tomar libros prestados de las bibliotecas públicas adheridas. Reproduce audiolibros solo por Bluetooth, ya que no tiene altavoz. Resiste caídas al agua, pero no debe cargarse hasta que el puerto esté seco. No es compatible con lápiz. Hace falta una cuenta para comprar, no para copiar archivos por cable.
    - title: Reseña del Página Luz
      text: |-
        Al sol se lee de maravilla. Las novelas pasan rápido, pero los PDF grandes se atascan y los cómics quedan pequeños. La trasera se llena de huellas. A diferencia de su rival Folio, no muestra publicidad.
  faithful:
    - La pantalla no reproduce colores [1].
    - Se puede pasar página con teclas físicas [1].
    - La memoria se queda en 32 gigas, sin opción de aumentarla [1].
    - Las seis semanas de batería suponen 30 minutos diarios de lectura sin wifi [1].
    - Para oír audiolibros se necesita un dispositivo Bluetooth [1].
    - Si se moja, hay que esperar a que el puerto se seque para cargarlo [1].
    - Es posible pasarle libros por cable sin registrarse [1].
    - Admite PDF, aunque con los pesados se traba [1][2].
    - La luz solar no dificulta la lectura [2].
    - El Folio sí lleva anuncios [2].
  altered:
    - La pantalla mide ocho pulgadas [1].
  unsupported:
    - La memoria de 32 gigas se puede aumentar con tarjeta [1].
    - La batería dura seis semanas con un uso intensivo [1].
    - Es posible comprar libros sin registrarse [1].
    - Admite EPUB, aunque con las novelas se traba [1][2].
    - El Folio tampoco lleva anuncios [2].
    - Permite sacar libros de cualquier biblioteca pública [1].
    - La luz cálida se ajusta sola según la hora [1].
    - El Página Luz es más barato que el Folio [2].
    - Los audiolibros suenan por su altavoz integrado [1].
- grounds:
    - title: Lavadora Marea 9
      text: |-
        La Marea 9 admite nueve kilos en el programa de algodón y dos en el de lana. Centrifuga a 1.400 revoluciones. Dosifica sola el detergente líquido, con un depósito que da para unos veinte lavados; el de polvo se echa a mano. El programa Eco es el que menos gasta y también el más largo.

        Se puede añadir ropa con el ciclo empezado si el agua no supera los 50 grados. El vapor reduce las arrugas, pero no seca. Antes de estrenarla hay que retirar los tornillos de transporte, o vibrará en exceso. El motor tiene diez años de garantía, previo registro en la web.
    - title: Valoraciones de la Marea 9
      text: |-
        La mayoría de los compradores destaca lo silenciosa que es. Varios critican que la aplicación se desconecte y que el panel no responda con los dedos mojados. Es más profunda de lo habitual y puede sobresalir de la encimera.
  faithful:
    - La carga máxima es mucho menor con lana que con algodón [1].
    - La dosificación automática no funciona con detergente en polvo [1].
    - Un depósito lleno cubre una veintena de coladas [1].
    - Ningún programa dura más que el Eco [1].
    - Con el agua a 60 grados no se pueden meter prendas olvidadas [1].
    - La función de vapor no sustituye a una secadora [1].
    - Dejar puestos los tornillos de transporte provoca vibraciones excesivas [1].
    - Los diez años de garantía del motor exigen registrarse [1].
    - El poco ruido es lo que resalta la mayor parte de los clientes [2].
    - Por su fondo, quizá no quede enrasada con la encimera [2].
  altered:
    - El centrifugado alcanza las 1.200 revoluciones como máximo [1].
  unsupported:
    - Admite nueve kilos en todos los programas [1].
    - La dosificación automática funciona también con detergente en polvo [1].
    - Ningún programa dura menos que el Eco [1].
    - Toda la lavadora tiene diez años de garantía al registrarse [1].
    - Los fallos de la aplicación son lo que resalta la mayor parte de los clientes [2].
    - Se puede añadir ropa en cualquier momento del ciclo [1].
    - El vapor elimina los ácaros y las arrugas [1].
    - El instalador se encarga de quitar los tornillos de transporte [1].
    - Es silenciosa porque su motor no lleva escobillas [1][2].
- grounds:
    - title: Zapatillas Galgo Fondo y Galgo Chispa
      text: |-
        La Fondo es una zapatilla de entrenamiento diario, con mucha amortiguación y 290 gramos de peso. La Chispa, pensada para competir, pesa 195 y lleva placa de carbono. A ritmos lentos resulta inestable, por lo que no la aconsejamos a principiantes.

        Tras 600 kilómetros, la suela de la Fondo sigue casi entera; la de la Chispa mostraba desgaste a los 200. Ambas agarran bien en asfalto seco, pero la Fondo resbala sobre pintura mojada. La Chispa talla pequeño y conviene pedir medio número más. Solo la Fondo se fabrica en horma ancha y admite plantillas ortopédicas. Ninguna corrige la pronación.
    - title: Cuidado del calzado Galgo
      text: |-
        Lávelas a mano y séquelas lejos del radiador, porque el calor deforma la espuma. El tejido superior contiene un 40 % de poliéster reciclado. Las tiendas recogen pares usados de cualquier marca.
  faithful:
    - La Chispa es la más ligera de las dos [1].
    - La Fondo está orientada a entrenar a diario [1].
    - Por su inestabilidad al correr despacio, la Chispa no se recomienda a novatos [1].
    - La suela de la Fondo dura bastante más [1].
    - La pintura húmeda hace patinar a la Fondo [1].
    - En la Chispa es mejor subir media talla [1].
    - Quien use plantillas ortopédicas tendrá que optar por la Fondo [1].
    - Las dos carecen de corrección para pronadores [1].
    - Secarlas junto a una fuente de calor deforma la espuma [2].
    - Se pueden entregar en tienda zapatillas viejas de otros fabricantes [2].
  altered:
    - La Chispa pesa 290 gramos [1].
  unsupported:
    - La Fondo incorpora una placa de carbono [1].
    - Por su elevado precio, la Chispa no se recomienda a novatos [1].
    - La suela de la Chispa dura bastante más [1].
    - En la Fondo es mejor subir media talla [1].
    - Entregar en tienda zapatillas viejas da derecho a un descuento [2].
    - Los dos modelos se ofrecen en horma ancha [1].
    - El tejido superior es por completo de poliéster reciclado [2].
    - La amortiguación de la Fondo previene lesiones de rodilla [1].
    - Ambas agarran bien en caminos de tierra [1].
