# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Por qué tu consulta va lenta
      text: |-
        Sin un índice, la base de datos recorre la tabla entera para encontrar una fila. En mi tabla de pedidos, con dos millones de filas, la búsqueda tardaba 1.400 ms. Tras crear un índice sobre la columna `cliente_id` bajó a 3 ms.

        Los índices no son gratis: ocupan disco y hacen más lentas las escrituras. El planificador puede ignorarlos cuando la tabla es pequeña. Ejecuta `EXPLAIN` para ver qué plan ha elegido.
    - title: Índices compuestos
      text: |-
        En un índice compuesto importa el orden de las columnas. Solo se aprovecha si la consulta filtra por la primera. Yo suelo poner delante la columna más selectiva, aunque no lo he medido a fondo.
  faithful:
    - Cuando falta un índice, la base de datos tiene que leer toda la tabla para dar con una fila [1].
    - El autor cuenta que su búsqueda pasó de 1.400 ms a 3 ms al indexar `cliente_id` [1].
    - La tabla de pedidos del ejemplo tenía dos millones de filas [1].
    - Como contrapartida, los índices consumen espacio en disco y ralentizan las escrituras [1].
    - En tablas pequeñas es posible que el planificador no los utilice [1].
    - Con `EXPLAIN` puedes comprobar cuál es el plan elegido [1].
    - El orden de las columnas es relevante en los índices compuestos [2].
    - Para sacar partido de un índice compuesto, la consulta debe filtrar por su primera columna [2].
    - El autor acostumbra a colocar primero la columna más selectiva, pero admite que no lo ha medido a fondo [2].
    - Un índice acelera la búsqueda, pero ocupa disco y, si es compuesto, importa el orden de las columnas [1][2].
    - En otras palabras, crear un índice redujo el tiempo de la búsqueda a 3 ms [1].
  altered:
    - Tras crear el índice, la búsqueda tardaba 1.400 ms [1].
    - Ejecuta `ANALYZE` para ver qué plan ha elegido [1].
  unsupported:
    - El planificador ignora los índices [1].
    - Los índices hacen más rápidas las escrituras [1].
    - Un índice compuesto se aprovecha en cualquier consulta [2].
    - La búsqueda tardaba 1.400 ms por culpa de la poca memoria del servidor [1].
    - Los índices se guardan como árboles balanceados [1].
    - Conviene reconstruir los índices periódicamente para evitar la fragmentación [1].
    - El autor ha medido a fondo que conviene poner delante la columna más selectiva [2].
    - Los índices ocupan disco, hacen más lentas las escrituras y bloquean la tabla al crearse [1].
- grounds:
    - title: Arroz meloso de setas
      text: |-
        Para cuatro personas hacen falta 320 g de arroz bomba, 400 g de setas y un litro y medio de caldo. Dora las setas a fuego fuerte y resérvalas. Sofríe la cebolla diez minutos, añade el arroz y ve echando el caldo caliente poco a poco.

        No laves el arroz, porque perdería el almidón que da la cremosidad. Estará listo en unos 18 minutos. Fuera del fuego, agrega las setas y una nuez de mantequilla.

        Queda vegano si cambias la mantequilla por aceite. No aguanta bien la congelación. Las setas secas también sirven, siempre que las remojes media hora.
  faithful:
    - La receta, para cuatro comensales, lleva 320 g de arroz bomba y 400 g de setas [1].
    - Primero se doran las setas a fuego vivo y se apartan [1].
    - A continuación, pocha la cebolla durante diez minutos e incorpora el arroz [1].
    - El caldo debe estar caliente y se vierte de forma gradual [1].
    - El arroz no se lava para que conserve el almidón, que es lo que aporta cremosidad [1].
    - La cocción dura aproximadamente 18 minutos [1].
    - Por último, retira del fuego y añade las setas junto con un poco de mantequilla [1].
    - Para una versión vegana, sustituye la mantequilla por aceite [1].
    - No es un plato que se congele bien [1].
    - Puedes usar setas secas si antes las dejas media hora en remojo [1].
    - Necesitarás litro y medio de caldo, y el arroz estará en unos 18 minutos [1].
  altered:
    - Hacen falta 400 g de arroz bomba [1].
    - Sofríe la cebolla 18 minutos [1].
  unsupported:
    - El plato es vegano [1].
    - Lava el arroz antes de añadirlo [1].
    - Sofríe el ajo diez minutos y añade el arroz [1].
    - Añade un chorro de vino blanco y deja que se evapore [1].
    - Fuera del fuego, agrega las setas, mantequilla y queso parmesano [1].
    - No aguanta bien la congelación porque las setas sueltan agua [1].
    - Dora las setas a fuego suave [1].
    - Las setas secas sirven tal cual [1].
- grounds:
    - title: Hojas amarillas en el limonero
      text: |-
        Cuando las hojas nuevas amarillean y los nervios siguen verdes, seguramente falta hierro. Ocurre sobre todo en suelos calizos. Se corrige con quelatos, aplicados en primavera.

        Si amarillean las hojas viejas y la tierra está siempre mojada, sospecha del riego. El exceso de agua pudre las raíces. En maceta, riega solo cuando los primeros tres centímetros estén secos.
    - title: Plagas de los cítricos
      text: |-
        Las hormigas protegen a los pulgones a cambio de su melaza. Las mariquitas se comen a los pulgones. El jabón potásico funciona contra ellos si se aplica al atardecer y se repite a la semana. El minador afea las hojas, pero rara vez daña a un árbol adulto.
  faithful:
    - Unas hojas nuevas amarillas con los nervios verdes apuntan a una probable carencia de hierro [1].
    - Este problema es más habitual en terrenos calizos [1].
    - La solución es aplicar quelatos en primavera [1].
    - Regar demasiado provoca la pudrición de las raíces [1].
    - Si lo tienes en maceta, espera a que se sequen los tres primeros centímetros antes de regar [1].
    - Los pulgones reciben protección de las hormigas, que obtienen su melaza [2].
    - Las mariquitas son aliadas, pues se alimentan de pulgones [2].
    - Contra el pulgón, aplica jabón potásico al atardecer y repite una semana después [2].
    - El minador estropea el aspecto de las hojas, aunque casi nunca perjudica a un árbol adulto [2].
    - El amarilleo puede deberse a la falta de hierro o a un exceso de riego [1].
    - La falta de hierro se corrige con quelatos, y los pulgones, con jabón potásico aplicado al atardecer [1][2].
  altered:
    - Riega cuando los primeros diez centímetros estén secos [1].
  unsupported:
    - Los pulgones protegen a las hormigas a cambio de su melaza [2].
    - Los pulgones se comen a las mariquitas [2].
    - A tu limonero le falta hierro [1].
    - El minador nunca daña a un árbol adulto [2].
    - La falta de hierro se corrige con posos de café [1].
    - El jabón potásico se aplica al atardecer porque el sol quema las hojas mojadas [2].
    - El limonero necesita pleno sol y protección contra las heladas [1].
    - Las raíces se pudren por culpa de un hongo [1].
    - Ocurre sobre todo en suelos arenosos [1].
- grounds:
    - title: Configurar el router Brío AX
      text: |-
        Conecta el cable de fibra al puerto azul y espera a que la luz deje de parpadear. Entra en el panel con la clave que viene en la pegatina. Cámbiala en el primer acceso.

        La banda de 5 GHz es más rápida, pero atraviesa peor las paredes. Algunos aparatos antiguos solo ven la de 2,4 GHz. Los microondas pueden causar interferencias.
    - title: Restablecer y actualizar
      text: |-
        Mantén pulsado el botón trasero diez segundos para volver a los valores de fábrica. Se borran todos los ajustes, salvo el idioma. El router se actualiza de madrugada, siempre y cuando esté activada la opción automática. No lo desenchufes mientras se actualiza.
  faithful:
    - Enchufa el cable de fibra en el puerto azul y aguarda hasta que la luz ya no parpadee [1].
    - La contraseña para acceder al panel figura en la pegatina [1].
    - Es recomendable que cambies esa clave la primera vez que entres [1].
    - Con 5 GHz tendrás más velocidad, aunque la señal pasa peor a través de las paredes [1].
    - Ciertos dispositivos viejos únicamente detectan la banda de 2,4 GHz [1].
    - Un microondas podría interferir con la señal [1].
    - Para restaurarlo de fábrica, presiona el botón de atrás durante diez segundos [2].
    - Perderás toda la configuración excepto el idioma [2].
    - Con la opción automática activada, las actualizaciones se instalan de madrugada [2].
    - Es fundamental no desconectarlo durante la actualización [2].
    - Pulsa el botón trasero diez segundos y luego entra en el panel con la clave de la pegatina [1][2].
  altered:
    - Mantén pulsado el botón trasero cinco segundos [2].
    - La banda de 2,4 GHz es más rápida [1].
  unsupported:
    - Se borran todos los ajustes [2].
    - El router se actualiza de madrugada [2].
    - Los aparatos antiguos solo ven la banda de 2,4 GHz por un fallo de fabricación [1].
    - Conecta el cable de fibra al puerto amarillo [1].
    - Coloca el router en un lugar alto y céntrico de la casa [1].
    - La clave viene en el manual [1].
    - Los microondas siempre causan interferencias [1].
    - Desenchúfalo mientras se actualiza [2].
- grounds:
    - title: Darse de alta como artesano
      text: |-
        El trámite se hace en línea con certificado digital o, con cita previa, en la oficina de Fomento. Hay que adjuntar una memoria del oficio y cinco fotografías de piezas propias. La tasa es de 32 €; los desempleados están exentos.

        Un inspector puede visitar el taller antes de resolver. La administración responde en tres meses. Si no contesta, la solicitud se entiende aprobada.
    - title: Ventajas del carné de artesano
      text: |-
        El carné permite vender en las ferias municipales y usar el sello regional. Caduca a los cuatro años. No sustituye al alta fiscal. Los titulares que contraten a un aprendiz reciben una subvención de 2.000 €.
  faithful:
    - Puedes tramitarlo por internet con certificado digital o presencialmente, pidiendo cita en la oficina de Fomento [1].
    - La documentación necesaria consiste en una memoria del oficio y cinco fotos de tus piezas [1].
    - Se paga una tasa de 32 €, de la que están exentas las personas en paro [1].
    - Cabe la posibilidad de que un inspector pase por tu taller [1].
    - El plazo de respuesta es de tres meses y, si no hay contestación, se da por aprobada [1].
    - Gracias al carné podrás vender en ferias municipales y utilizar el sello regional [2].
    - Su validez es de cuatro años [2].
    - Recuerda que el carné no reemplaza el alta fiscal [2].
    - Si contratas a un aprendiz, te conceden una ayuda de 2.000 € [2].
    - El carné cuesta 32 € de tasa y caduca a los cuatro años [1][2].
    - Los desempleados no pagan la tasa [1].
  altered:
    - La administración responde en cuatro años [1].
    - Hay que adjuntar tres fotografías [1].
  unsupported:
    - Los titulares reciben una subvención de 2.000 € [2].
    - Un inspector visitará el taller antes de resolver [1].
    - La solicitud se entiende aprobada [1].
    - Si no contesta, la solicitud se entiende denegada [1].
    - Hay que adjuntar una memoria del oficio y un certificado de antecedentes [1].
    - El carné permite vender en las ferias municipales y exportar sin aranceles [2].
    - Para obtenerlo hay que superar un examen práctico [1].
    - El carné caduca a los cuatro años por exigencia de una directiva [2].
- grounds:
    - title: Mi primer mes con pruebas automáticas
      text: |-
        Durante años no escribí pruebas porque me parecían una pérdida de tiempo. Cambié de idea cuando un despliegue borró los carritos de 300 clientes. Mi compañera Noelia me convenció de empezar por el módulo de pagos.

        Uso pytest porque sus errores se leen mejor. La batería tiene ya 140 pruebas y corre en nueve segundos. Creo que ahora programo más rápido, pero no tengo datos.
    - title: Dobles de prueba
      text: |-
        Un doble sustituye a un servicio externo durante la prueba. Abusar de ellos hace que las pruebas se rompan con cada refactorización. Yo los reservo para la red y el reloj. Para la base de datos prefiero una de verdad, en memoria.
  faithful:
    - El autor pasó años sin escribir pruebas, ya que las consideraba una pérdida de tiempo [1].
    - Lo que le hizo cambiar de opinión fue un despliegue que eliminó los carritos de 300 clientes [1].
    - Fue su compañera Noelia quien lo animó a comenzar por el módulo de pagos [1].
    - Eligió pytest por lo legibles que son sus errores [1].
    - Sus 140 pruebas se ejecutan en nueve segundos [1].
    - Tiene la impresión de que programa más rápido, si bien reconoce que carece de datos [1].
    - Según el artículo, un doble es un reemplazo de un servicio externo mientras dura la prueba [2].
    - El uso excesivo de dobles provoca que las pruebas fallen en cada refactorización [2].
    - Por eso los limita a la red y al reloj [2].
    - Trabaja con pytest y, para la base de datos, prefiere una real en memoria [1][2].
    - El post explica que empezó por los pagos y que hoy cuenta con 140 pruebas [1].
  altered:
    - La batería tiene ya 300 pruebas [1].
    - Su compañera Natalia lo convenció de empezar por los pagos [1].
  unsupported:
    - Usa pytest porque es el más popular [1].
    - Está demostrado que ahora programa más rápido [1].
    - Un servicio externo sustituye a un doble durante la prueba [2].
    - Durante años no escribió pruebas porque su jefe se lo impedía [1].
    - Recomienda escribir las pruebas antes que el código [1].
    - Reserva los dobles para la red y la base de datos [2].
    - La batería de 140 pruebas se lanza con cada cambio en el servidor de integración [1].
    - Desde entonces no ha vuelto a tener ningún fallo en producción [1].
- grounds:
    - title: Empezar a correr
      text: |-
        Las primeras cuatro semanas alterna un minuto de trote con dos de caminata, tres días por semana. Deberías poder hablar mientras corres. Descansa al menos un día entre sesiones, ya que los tendones se adaptan más despacio que los músculos.

        Las agujetas son normales. Un dolor punzante en la tibia quizá sea una periostitis: para y consulta a un médico. Según algunos estudios, estirar antes de correr no previene lesiones.
    - title: Zapatillas
      text: |-
        Cómpralas por la tarde, cuando el pie está más hinchado. Duran entre 600 y 800 km. Las de placa de carbono solo compensan si compites.
  faithful:
    - Durante las cuatro primeras semanas, combina un minuto trotando con dos caminando [1].
    - El plan propone entrenar tres días a la semana [1].
    - El ritmo adecuado es aquel que te permite hablar mientras corres [1].
    - Como los tendones tardan más en adaptarse que los músculos, deja al menos un día de descanso entre sesiones [1].
    - Tener agujetas es algo normal [1].
    - Si sientes un dolor punzante en la tibia, podría tratarse de una periostitis, así que detente y acude al médico [1].
    - Algunos estudios sugieren que los estiramientos previos no evitan lesiones [1].
    - Es mejor comprar las zapatillas por la tarde, con el pie más hinchado [2].
    - Su vida útil va de 600 a 800 km [2].
    - Las zapatillas con placa de carbono merecen la pena únicamente si vas a competir [2].
    - Sal tres días por semana y cuenta con que las zapatillas duran entre 600 y 800 km [1][2].
  altered:
    - Alterna dos minutos de trote con uno de caminata [1].
    - Las zapatillas duran entre 800 y 1.000 km [2].
  unsupported:
    - Un dolor punzante en la tibia es una periostitis [1].
    - Las zapatillas de placa de carbono compensan [2].
    - Los músculos se adaptan más despacio que los tendones [1].
    - Las agujetas se deben al ácido láctico [1].
    - Estirar antes de correr previene lesiones [1].
    - Bebe agua antes y después de cada sesión [1].
    - Corre sobre tierra o césped tres días por semana [1].
    - Cómpralas por la mañana [2].
