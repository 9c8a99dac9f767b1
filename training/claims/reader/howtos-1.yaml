# Fictional, model-written and model-labelled.
- grounds:
    - title: Cómo purgar los radiadores
      text: |-
        Si un radiador calienta por abajo y sigue frío por arriba, lo más probable es que tenga aire. Apaga la caldera y espera una hora para no quemarte. Empieza por el radiador más cercano a la caldera y termina por el más alejado.

        Gira el purgador un cuarto de vuelta con un destornillador plano, sin sacarlo del todo, y pon un vaso debajo. Ciérralo cuando el agua salga en un chorro continuo. Es normal que huela mal. Si la zona fría es la de abajo, purgar no sirve, porque el problema suele ser el lodo acumulado. Yo lo hago cada otoño, antes de encender la calefacción.
    - title: La presión de la caldera
      text: |-
        Después de purgar, la presión puede bajar. En frío debe rondar los 1,2 bares; si marca menos de 1, abre despacio la llave de llenado. Si cae todas las semanas, avisa a un técnico, pues podría haber una fuga.
  faithful:
    - Un radiador frío solo en la parte superior probablemente contiene aire [1].
    - Para evitar quemaduras, deja la caldera apagada una hora antes de empezar [1].
    - El radiador más distante de la caldera se purga el último [1].
    - El purgador se afloja un poco, sin llegar a extraerlo [1].
    - Un chorro de agua sin interrupciones indica que ya puedes cerrar [1].
    - El mal olor no es nada anormal [1].
    - El frío en la parte baja suele deberse al lodo y no se arregla purgando [1].
    - El autor purga una vez al año, en otoño [1].
    - Si tras la purga la presión queda por debajo de 1 bar, abre poco a poco la llave de llenado [2].
    - Una pérdida de presión semanal podría delatar una fuga [2].
  altered:
    - Con la caldera fría, la presión debe estar en torno a 2,2 bares [2].
  unsupported:
    - Un radiador frío solo en la parte inferior probablemente contiene aire [1].
    - Para ahorrar gas, deja la caldera apagada una hora antes de empezar [1].
    - El radiador más distante de la caldera se purga el primero [1].
    - Una pérdida de presión semanal demuestra que hay una fuga [2].
    - El purgador se afloja hasta extraerlo por completo [1].
    - El mal olor del agua procede de las bacterias del circuito [1].
    - Purgar cada otoño reduce la factura de la calefacción [1].
    - La presión suele subir después de purgar [2].
    - El lodo se elimina abriendo la llave de llenado [1][2].
- grounds:
    - title: Mi masa madre desde cero
      text: |-
        Mezcla 50 gramos de harina integral de centeno con 50 de agua templada y tapa el frasco sin cerrarlo herméticamente. El centeno fermenta antes que el trigo blanco, aunque los dos sirven. Cada día desecha la mitad y repón harina y agua.

        Hacia el tercer día muchas masas parecen muertas; no la tires. Estará lista cuando doble su volumen en menos de seis horas, lo que suele ocurrir en una semana, o más tarde si la cocina es fría. Un líquido oscuro en la superficie solo significa que tiene hambre. En cambio, si ves manchas rosas o moho, hay que empezar de nuevo.
    - title: Conservar la masa madre
      text: |-
        En la nevera basta con alimentarla una vez por semana. Sácala la víspera de hornear y dale dos refrescos. Mi vecina Amparo la congela, pero yo nunca lo he probado. El descarte sirve para hacer tortitas.
  faithful:
    - Se parte de harina y agua a partes iguales [1].
    - El tarro no debe quedar sellado [1].
    - También vale el trigo blanco, si bien tarda más en fermentar [1].
    - Que parezca inactiva sobre el tercer día no es motivo para desecharla [1].
    - La señal de que está a punto es que se duplique en menos de seis horas [1].
    - Una cocina fría alarga el proceso [1].
    - El moho obliga a volver a empezar, pero el líquido oscuro solo indica falta de alimento [1].
    - Refrigerada, le llega con una toma semanal [2].
    - Quien escribe no ha congelado nunca su masa [2].
    - La mitad que se retira a diario puede aprovecharse en tortitas [1][2].
  altered:
    - Sácala de la nevera el día antes de hornear y refréscala cuatro veces [2].
  unsupported:
    - El tarro debe quedar bien sellado [1].
    - También vale el trigo blanco, si bien da un pan menos sabroso [1].
    - Una cocina fría acorta el proceso [1].
    - El líquido oscuro obliga a volver a empezar, pero el moho solo indica falta de alimento [1].
    - Amparo no ha congelado nunca su masa [2].
    - Todas las masas dejan de burbujear al tercer día [1].
    - El agua tiene que ser embotellada y estar templada [1].
    - Las manchas rosas aparecen por no desechar la mitad cada día [1].
    - Congelada, la masa madre aguanta varios meses [2].
- grounds:
    - title: Copias de seguridad con Arcón
      text: |-
        Arcón copia todos los archivos la primera vez y, en adelante, solo los bloques que han cambiado. Por eso la copia inicial puede tardar horas y las siguientes, minutos. El repositorio se crea con la orden iniciar, que pide una contraseña. Si la pierdes, nadie podrá recuperar los datos, ni siquiera los desarrolladores.

        El programa no sigue los enlaces simbólicos a menos que se lo indiques. Tampoco trae programador de tareas, así que yo lo lanzo con cron a las tres de la madrugada. Antes de copiar una base de datos conviene volcarla a un fichero, porque en caliente podría quedar incoherente.
    - title: Limpiar copias antiguas en Arcón
      text: |-
        La orden olvidar marca las copias viejas, pero el espacio no se libera hasta ejecutar podar. Mientras dura la poda, el repositorio queda bloqueado. Desde la versión 2.4 existe un modo de simulación que no borra nada.
  faithful:
    - Tras la primera copia, Arcón guarda únicamente lo modificado [1].
    - Las copias posteriores son más rápidas que la inicial [1].
    - Al crear el repositorio se solicita una clave [1].
    - Sin la contraseña, los datos son irrecuperables incluso para los creadores del programa [1].
    - Por defecto, los enlaces simbólicos no se siguen [1].
    - El autor recurre a cron porque Arcón carece de planificador propio [1].
    - Copiar una base de datos en uso puede dejarla inconsistente [1].
    - Para recuperar espacio no basta con olvidar, también hay que podar [2].
    - La poda bloquea el repositorio hasta que termina [2].
    - La versión 2.4 introdujo una simulación que deja los datos intactos [2].
  altered:
    - El modo de simulación está disponible desde la versión 4.2 [2].
  unsupported:
    - En cada copia, Arcón vuelve a guardar todos los archivos [1].
    - Sin la contraseña, los datos solo son recuperables por los creadores del programa [1].
    - Los enlaces simbólicos no se pueden seguir de ningún modo [1].
    - El autor recurre a cron porque el planificador de Arcón falla [1].
    - Para recuperar espacio basta con olvidar, sin necesidad de podar [2].
    - Copiar una base de datos en caliente la corrompe siempre [1].
    - Arcón comprime los bloques antes de guardarlos [1].
    - La poda se ejecuta sola a las tres de la madrugada [1][2].
    - El volcado de la base de datos debe hacerse después de la copia [1].
- grounds:
    - title: Pintar azulejos sin obra
      text: |-
        Desengrasa la pared con amoniaco diluido, retira la silicona vieja y lija suavemente. La pintura no agarra sobre la silicona, así que la nueva se pone al final. El esmalte al agua huele poco y necesita imprimación; el epoxi no la necesita y resiste mejor la humedad, pero hay que gastarlo en las dos horas siguientes a mezclarlo.

        Da dos manos finas con un rodillo de pelo corto y deja doce horas entre ellas. Los de espuma a veces dejan burbujas. Quita la cinta de carrocero con la pintura aún fresca. Dentro de la ducha solo recomiendo el epoxi, y en el suelo, ninguno de los dos.
    - title: Mi baño, un año después
      text: |-
        Usé esmalte al agua y gasté 85 euros. Sigue bien, salvo un desconchón junto al lavabo, donde se me cayó el secador. Lo limpio con jabón neutro y nunca con estropajo.
  faithful:
    - La pared se desengrasa y se lija antes de pintar [1].
    - La silicona nueva se deja para el final porque la pintura no se adhiere a ella [1].
    - Con el epoxi puedes saltarte la imprimación [1].
    - El esmalte al agua aguanta peor la humedad que el epoxi [1].
    - Una vez mezclado, el epoxi debe aplicarse en dos horas [1].
    - Un rodillo de espuma puede formar burbujas [1].
    - La cinta se retira antes de que seque la pintura [1].
    - El autor desaconseja ambos productos para el suelo [1].
    - Al cabo de un año, el único desperfecto es un desconchón al lado del lavabo [2].
    - En su baño, el autor optó por la pintura de poco olor que requiere imprimación [1][2].
  altered:
    - Entre una mano y otra hay que esperar dos horas [1].
  unsupported:
    - Con el esmalte al agua puedes saltarte la imprimación [1].
    - Un rodillo de pelo corto puede formar burbujas [1].
    - La cinta se retira después de que seque la pintura [1].
    - El autor aconseja ambos productos para la ducha [1].
    - Al cabo de un año, la humedad ha causado un desconchón al lado del lavabo [2].
    - El epoxi es bastante más caro que el esmalte al agua [1].
    - La silicona nueva se aplica antes de la primera mano [1].
    - El autor pintó su baño en un solo fin de semana por 85 euros [2].
    - Los azulejos pintados se limpian con estropajo y jabón neutro [2].
- grounds:
    - title: Mejorar el wifi de casa
      text: |-
        Coloca el rúter en alto y en el centro de la vivienda, nunca dentro de un mueble. Los espejos y las peceras debilitan la señal. La banda de 2,4 GHz llega más lejos, mientras que la de 5 GHz es más rápida y sufre menos interferencias. El microondas solo afecta a la primera.

        Muchos enchufes inteligentes no funcionan en 5 GHz, de modo que no conviene apagar la otra banda. Si vives en un bloque con muchas redes, cambiar de canal puede ayudar. Ocultar el nombre de la red no mejora ni la velocidad ni la seguridad. Mide siempre antes y después de cada cambio.
    - title: Repetidor o red de malla
      text: |-
        Un repetidor cuesta unos 25 euros, pero suele reducir la velocidad a la mitad. Debe ir a medio camino, no en la habitación sin cobertura. Para casas de varias plantas prefiero una red de malla, aunque es más cara.
  faithful:
    - Lo ideal es un sitio elevado y céntrico para el rúter [1].
    - Un acuario puede empeorar la señal [1].
    - La banda de 5 GHz gana en velocidad, pero pierde en alcance [1].
    - El microondas no interfiere en los 5 GHz [1].
    - Conviene mantener los 2,4 GHz, ya que numerosos enchufes inteligentes no admiten la otra banda [1].
    - En edificios saturados de redes, probar otro canal quizá sirva [1].
    - Esconder el nombre de la red no la hace más segura [1].
    - Con un repetidor es habitual perder la mitad de la velocidad [2].
    - El repetidor no se instala en el cuarto al que no llega la señal [2].
    - Pese a su mayor precio, el autor se inclina por la malla en viviendas de varios pisos [2].
  altered:
    - Un repetidor ronda los 45 euros [2].
  unsupported:
    - La banda de 5 GHz gana en alcance, pero pierde en velocidad [1].
    - El microondas interfiere en ambas bandas [1].
    - Conviene mantener los 2,4 GHz, ya que ningún enchufe inteligente admite la otra banda [1].
    - En edificios saturados de redes, probar otro canal resuelve el problema [1].
    - Con una red de malla es habitual perder la mitad de la velocidad [2].
    - Ocultar el nombre de la red mejora la seguridad, aunque no la velocidad [1].
    - Las antenas del rúter deben orientarse en vertical [1].
    - La red de malla es más fácil de configurar que un repetidor [2].
    - Dentro de un mueble, el rúter se recalienta y se reinicia [1].
- grounds:
    - title: Tomates en el balcón
      text: |-
        El tomate necesita seis horas de sol y una maceta de al menos 20 litros. Las variedades cherri se conforman con 12. Trasplanta cuando haya pasado el riesgo de heladas y entierra el tallo hasta las primeras hojas, porque de él saldrán raíces nuevas. Pon el tutor ese mismo día para no dañarlas después.

        Riega por la mañana y sin mojar las hojas, ya que la humedad favorece los hongos. Los riegos irregulares pueden agrietar el fruto. Los chupones se quitan en las variedades de enrame, pero no en las de mata baja. No abones con potasio hasta que aparezcan las flores.
    - title: Plagas del tomate
      text: |-
        Contra el pulgón uso jabón potásico al atardecer. Hay quien dice que la albahaca ahuyenta a la mosca blanca, aunque yo no he notado diferencia. Las orugas las retiro a mano.
  faithful:
    - Los cherri se apañan con un tiesto más pequeño [1].
    - El trasplante se hace cuando ya no hay peligro de que hiele [1].
    - El tallo enterrado echa raíces [1].
    - Entutorar al trasplantar evita lastimar las raíces más tarde [1].
    - Mojar el follaje facilita la aparición de hongos [1].
    - Regar sin regularidad puede hacer que los tomates se rajen [1].
    - A las tomateras de mata baja se les dejan los chupones [1].
    - El abono con potasio empieza con la floración [1].
    - El autor riega por la mañana y trata el pulgón al caer la tarde [1][2].
    - El autor no ha apreciado que la albahaca aleje a la mosca blanca [2].
  altered:
    - La tomatera requiere nueve horas de sol [1].
  unsupported:
    - Los cherri se apañan con menos horas de sol [1].
    - Mojar el follaje facilita la aparición de pulgón [1][2].
    - A las tomateras de enrame se les dejan los chupones [1].
    - El abono con potasio termina con la floración [1].
    - El autor ha comprobado que la albahaca aleja a la mosca blanca [2].
    - El tutor debe ser de caña y colocarse el día del trasplante [1].
    - Las orugas se combaten con jabón potásico [2].
    - Los frutos se agrietan por exceso de sol [1].
    - Quitar los chupones produce tomates más grandes y dulces [1].
- grounds:
    - title: Cambiar el disco del portátil por un SSD
      text: |-
        Antes de comprar, mira en el manual si tu equipo admite discos SATA o NVMe; algunos modelos finos llevan el almacenamiento soldado y no se pueden ampliar. Para clonar necesitas una carcasa USB y que los datos quepan en el disco nuevo. Desactiva antes el cifrado, o la clonación podría fallar.

        Con el portátil apagado, quita la tapa y desconecta la batería antes de tocar nada más. Los tornillos no son todos igual de largos, así que apunta dónde iba cada uno. No borres el disco antiguo hasta comprobar que el nuevo arranca. En mi caso, el inicio pasó de 95 segundos a 18.
    - title: Después de instalar el SSD
      text: |-
        No desfragmentes un SSD, porque lo desgasta sin aportar nada. Deja libre un 10 % del espacio. La autonomía apenas me cambió, pero el equipo hace menos ruido. El disco viejo lo uso para guardar fotos.
  faithful:
    - El manual indica qué tipo de disco acepta el portátil [1].
    - Ciertos portátiles delgados no se pueden ampliar por llevar el almacenamiento soldado [1].
    - Dejar el cifrado activo puede malograr la clonación [1].
    - Lo primero tras abrir la tapa es desenchufar la batería [1].
    - Como los tornillos varían de longitud, conviene anotar su posición [1].
    - Conserva el contenido del disco viejo hasta ver que el SSD arranca [1].
    - El portátil del autor arranca más deprisa y es más silencioso [1][2].
    - Desfragmentar un SSD es inútil y además lo deteriora [2].
    - Se aconseja no ocupar una décima parte de la capacidad [2].
    - La batería le dura al autor casi lo mismo que antes [2].
  altered:
    - El arranque bajó de 95 segundos a 8 [1].
  unsupported:
    - Ningún portátil delgado se puede ampliar, por llevar el almacenamiento soldado [1].
    - Desactivar el cifrado puede malograr la clonación [1].
    - Como los tornillos son muy frágiles, conviene anotar su posición [1].
    - El portátil del autor arranca más deprisa y se calienta menos [1][2].
    - La batería le dura al autor bastante más que antes [2].
    - El autor eligió un disco NVMe para su equipo [1].
    - Para clonar, el disco nuevo tiene que ser más grande que el antiguo [1].
    - El disco antiguo se borra antes de probar el nuevo [1].
    - Abrir la tapa del portátil anula la garantía [1].
- grounds:
    - title: Quitar manchas de la ropa
      text: |-
        La sangre se aclara con agua fría, porque el calor la fija. Para la grasa, cubre la mancha con talco media hora, cepilla y aplica después lavavajillas. El vino tinto suele salir con agua oxigenada, pero solo en prendas blancas, ya que puede desteñir las de color. La sal, pese a su fama, no lo elimina.

        Trabaja a toquecitos, desde el borde hacia el centro, sin frotar. Prueba cualquier producto en una costura interior. No metas la prenda en la secadora mientras quede rastro. La seda y el ante es mejor llevarlos a la tintorería, sobre todo si la mancha es antigua.
    - title: Cercos amarillos en las camisas
      text: |-
        Los cercos se forman al reaccionar el sudor con algunos desodorantes. La lejía los empeora. A mí me funciona un remojo de cuatro horas con percarbonato, que no debe usarse en lana.
  faithful:
    - El agua caliente fija las manchas de sangre [1].
    - En la grasa, el talco va antes que el lavavajillas [1].
    - El agua oxigenada se reserva para la ropa blanca, pues podría decolorar el resto [1].
    - Echar sal no quita el vino [1].
    - La mancha se trata de fuera adentro y sin restregar [1].
    - Conviene ensayar el producto en una costura de dentro [1].
    - La secadora debe esperar a que la mancha haya desaparecido [1].
    - Para la seda es preferible acudir a un tintorero [1].
    - Ni la sal sirve contra el vino ni la lejía contra los cercos amarillos [1][2].
    - El percarbonato no es apto para prendas de lana [2].
  altered:
    - El talco debe reposar dos horas sobre la mancha de grasa [1].
  unsupported:
    - El agua fría fija las manchas de sangre [1].
    - En la grasa, el lavavajillas va antes que el talco [1].
    - La mancha se trata de dentro afuera y sin restregar [1].
    - El percarbonato no es apto para prendas de lana porque las encoge [2].
    - El agua oxigenada quita el vino de la ropa de cualquier color [1].
    - Todos los desodorantes dejan cercos al mezclarse con el sudor [2].
    - El ante se limpia en casa con talco y un cepillo [1].
    - La lejía aclara los cercos tras un remojo de cuatro horas [2].
    - Las manchas antiguas son imposibles de quitar incluso en la tintorería [1].
- grounds:
    - title: Acelerar consultas en GranoDB
      text: |-
        Nuestra página de pedidos tardaba cuatro segundos. Marta sospechaba de la red, pero Iván descubrió con el plan de ejecución que la consulta recorría la tabla entera. Un índice por cliente y fecha la dejó en 60 milisegundos.

        El orden de las columnas importa, porque ese índice no sirve para buscar solo por fecha. Cada índice ralentiza un poco las escrituras y ocupa disco, así que no los crees por si acaso. En tablas pequeñas, el motor puede ignorarlos. En producción usa la opción concurrente, que tarda más pero no bloquea la tabla. Si se interrumpe, deja un índice inválido que hay que borrar a mano.
    - title: Mantenimiento de GranoDB
      text: |-
        Tras una carga masiva conviene actualizar las estadísticas. El registro de consultas lentas viene apagado; nosotros lo activamos con un umbral de 200 milisegundos y así encontramos otras tres consultas problemáticas.
  faithful:
    - Fue Iván quien vio que la consulta leía toda la tabla [1].
    - Marta pensaba que la culpa podía ser de la red [1].
    - Gracias a un índice, la consulta bajó a 60 milisegundos [1].
    - El índice por cliente y fecha no ayuda si se filtra únicamente por fecha [1].
    - Los índices tienen un coste en espacio y en velocidad de escritura [1].
    - Es posible que el motor prescinda del índice cuando hay pocas filas [1].
    - La creación concurrente es más lenta, a cambio de no bloquear la tabla [1].
    - Una creación concurrente interrumpida exige eliminar manualmente el índice inválido [1].
    - De serie, GranoDB no registra las consultas lentas [2].
    - Además de la de pedidos, el equipo detectó tres consultas con problemas [1][2].
  altered:
    - El equipo fijó el umbral del registro en 60 milisegundos [2].
  unsupported:
    - Fue Marta quien vio que la consulta leía toda la tabla [1].
    - Gracias a una caché, la consulta bajó a 60 milisegundos [1].
    - El índice por cliente y fecha no ayuda si se filtra únicamente por cliente [1].
    - La creación concurrente es más rápida y además no bloquea la tabla [1].
    - Además de la de pedidos, el equipo corrigió con índices tres consultas con problemas [1][2].
    - El motor elimina por sí solo los índices inválidos [1].
    - La lentitud de la página de pedidos hizo perder clientes a la empresa [1].
    - El registro viene apagado porque ocupa mucho disco [1][2].
    - Las estadísticas deben actualizarse antes de una carga masiva [2].
- grounds:
    - title: Arreglar un pinchazo de bicicleta
      text: |-
        Saca la cámara con desmontables de plástico, pues los metálicos pueden rayar la llanta. Hínchala y sumérgela en agua para localizar el agujero. Dos cortes paralelos suelen indicar un pellizco por llevar poca presión. Los pinchazos junto a la válvula no tienen arreglo.

        Lija la zona, extiende el pegamento y espera cinco minutos, hasta que pierda el brillo, antes de poner el parche. Los parches autoadhesivos son más rápidos, aunque duran menos. Revisa el interior de la cubierta con un trapo, no con los dedos, por si queda algún cristal. Al montar, empieza por la válvula y termina con las manos.
    - title: Qué llevar en ruta
      text: |-
        Yo llevo una cámara de repuesto y dejo los parches para casa. Los cartuchos de CO2 inflan en segundos, pero son de un solo uso y la rueda amanece floja. La bomba pequeña pesa 110 gramos y nunca me ha fallado.
  faithful:
    - Los desmontables de metal podrían arañar la llanta [1].
    - El agujero se encuentra metiendo en agua la cámara inflada [1].
    - Un par de cortes paralelos apunta por lo general a una presión insuficiente [1].
    - Una cámara pinchada al lado de la válvula es irreparable [1].
    - El parche se coloca cuando el pegamento ya está mate [1].
    - Con los autoadhesivos se gana tiempo y se pierde durabilidad [1].
    - Pasa un paño por dentro de la cubierta en busca de cristales [1].
    - El autor no parchea en ruta, sino que lleva otra cámara [2].
    - Un cartucho de CO2 no se puede reutilizar [2].
    - La minibomba no le ha dado ningún fallo al autor [2].
  altered:
    - Hay que dejar secar el pegamento quince minutos [1].
  unsupported:
    - Los desmontables de plástico podrían arañar la llanta [1].
    - Un par de cortes paralelos apunta por lo general a una presión excesiva [1].
    - El parche se coloca cuando el pegamento aún brilla [1].
    - Pasa los dedos por dentro de la cubierta en busca de cristales [1].
    - Los cartuchos de CO2 no le han dado ningún fallo al autor [2].
    - Los parches autoadhesivos se despegan con la lluvia [1].
    - La mayoría de los pinchazos se producen junto a la válvula [1].
    - La bomba pequeña pesa menos que un cartucho de CO2 [2].
    - La zona se lija después de extender el pegamento [1].
