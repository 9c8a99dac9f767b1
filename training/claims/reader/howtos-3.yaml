# Fictional, model-written and model-labelled.
- grounds:
    - title: Café en cafetera italiana
      text: |-
        Llena la base con agua ya caliente, sin cubrir la válvula. Así el café pasa menos tiempo al fuego y amarga menos. La molienda debe ser más gruesa que la de expreso y más fina que la de filtro. Llena el embudo hasta el borde, pero no lo prenses, porque el agua podría no subir.

        Usa fuego medio y deja la tapa abierta para vigilar. Retírala en cuanto empiece a borbotear y enfría la base bajo el grifo. Remueve antes de servir, pues lo primero que sale es más concentrado. Una cafetera de seis tazas no funciona bien a media carga.
    - title: Aluminio o acero
      text: |-
        Las de aluminio son más baratas, pero no valen para inducción sin adaptador ni deben ir al lavavajillas. Las de acero pesan más. En ambas, la goma se cambia aproximadamente una vez al año.
  faithful:
    - Empezar con agua caliente reduce el amargor [1].
    - El agua no debe tapar la válvula [1].
    - El molido adecuado está entre el de expreso y el de filtro [1].
    - Apretar el café puede impedir que el agua ascienda [1].
    - La tapa se deja levantada para ver lo que ocurre [1].
    - El borboteo marca el momento de apartarla del fuego [1].
    - Se remueve porque el café del final sale más flojo que el del principio [1].
    - Una de aluminio necesita adaptador en placas de inducción [2].
    - Las de acero son más caras y más pesadas [2].
    - Sea cual sea de los dos materiales, la goma dura en torno a un año [2].
  altered:
    - La goma se sustituye unas tres veces al año [2].
  unsupported:
    - Empezar con agua fría reduce el amargor [1].
    - El molido adecuado es más fino que el de expreso [1].
    - Apretar el café puede hacer que la cafetera estalle [1].
    - Se remueve porque el café del principio sale más flojo que el del final [1].
    - Una de acero necesita adaptador en placas de inducción [2].
    - Las cafeteras de aluminio dan al café un sabor metálico [2].
    - Una cafetera de seis tazas sirve igual de bien para preparar tres [1].
    - La base se enfría bajo el grifo para alargar la vida de la goma [1][2].
    - El café debe molerse justo antes de llenar el embudo [1].
- grounds:
    - title: Reducir una imagen de contenedor
      text: |-
        La imagen de nuestro servicio ocupaba 1,4 gigas y la dejamos en 180 megas. El mayor ahorro vino de compilar en una etapa y copiar solo el binario a otra. Borrar archivos en una capa posterior no reduce nada, porque siguen en la anterior.

        Probamos la base Mínima, pero una biblioteca de fechas fallaba y nos quedamos con la base Esbelta, algo más grande. Copia la lista de dependencias antes que el código; así la caché se aprovecha mientras la lista no cambie. Excluye también la carpeta de pruebas. Los despliegues son ahora más rápidos, aunque el consumo de memoria es el mismo.
    - title: Depurar imágenes pequeñas
      text: |-
        La base Mínima no trae intérprete de órdenes, lo que complica la depuración. Esbelta sí lo trae. Sergio escribió una comprobación que rechaza las imágenes de más de 250 megas, y Lola la añadió a la integración continua.
  faithful:
    - La imagen adelgazó de 1,4 gigas a 180 megas [1].
    - Separar la compilación en otra etapa fue lo que más espacio ahorró [1].
    - Los archivos eliminados en una capa posterior siguen ocupando sitio [1].
    - El equipo descartó la base Mínima por un fallo de una biblioteca [1].
    - Mínima es más pequeña que Esbelta [1].
    - Mientras las dependencias no varíen, copiarlas primero permite reutilizar la caché [1].
    - El cambio aceleró los despliegues sin alterar el uso de memoria [1].
    - La base que eligió el equipo incluye intérprete de órdenes [1][2].
    - La comprobación de tamaño es obra de Sergio [2].
    - Una imagen de 300 megas sería rechazada [2].
  altered:
    - La comprobación rechaza las imágenes que superan los 180 megas [2].
  unsupported:
    - Excluir la carpeta de pruebas fue lo que más espacio ahorró [1].
    - El equipo descartó la base Mínima por carecer de intérprete de órdenes [1][2].
    - Esbelta es más pequeña que Mínima [1].
    - El cambio aceleró los despliegues y redujo el uso de memoria [1].
    - La comprobación de tamaño es obra de Lola [2].
    - Conviene copiar el código antes que la lista de dependencias [1].
    - La imagen reducida tiene menos vulnerabilidades [1].
    - Borrar archivos en la última capa aligera la imagen [1].
    - La biblioteca de fechas fallaba por no encontrar las zonas horarias [1].
- grounds:
    - title: Moho en el dormitorio
      text: |-
        El moho de las esquinas suele deberse a la condensación. Para comprobarlo, pega un trozo de papel de aluminio en la pared durante dos días. Si se moja por la cara que da a la habitación, es condensación; si lo hace por detrás, el agua viene del muro.

        Limpia con guantes y con la ventana abierta, y no cepilles en seco, porque esparcirías las esporas. Ventila diez minutos cada mañana y separa los armarios de las paredes exteriores. Tender dentro de casa y las estufas de butano aumentan la humedad. La pintura antimoho retrasa las manchas, pero no corrige la causa.
    - title: Elegir deshumidificador
      text: |-
        Los de compresor gastan menos, pero rinden mal por debajo de 15 grados. Los desecantes funcionan bien con frío y son más silenciosos. Las bolsitas de sales solo sirven para armarios. Procura mantener la humedad bajo el 60 %.
  faithful:
    - La condensación es la causa habitual del moho en los rincones [1].
    - Si el aluminio se humedece por el lado de la pared, el agua procede del muro [1].
    - Cepillar el moho seco dispersa las esporas [1].
    - Se recomienda airear diez minutos al día [1].
    - Los armarios no deberían tocar las paredes que dan a la calle [1].
    - Secar la ropa en el interior añade humedad [1].
    - La pintura antimoho solo aplaza el problema [1].
    - En un cuarto frío va mejor un desecante que uno de compresor [2].
    - Los de compresor consumen menos, pero hacen más ruido [2].
    - Las bolsitas de sales no bastan para una habitación [2].
  altered:
    - El papel de aluminio se deja pegado cinco días [1].
  unsupported:
    - La condensación es la única causa del moho en los rincones [1].
    - Si el aluminio se humedece por el lado de la habitación, el agua procede del muro [1].
    - La pintura antimoho elimina el problema de raíz [1].
    - En un cuarto frío va mejor uno de compresor que un desecante [2].
    - Los desecantes consumen menos y hacen menos ruido [2].
    - Las estufas de butano resecan el ambiente [1].
    - El moho se limpia con lejía, guantes y la ventana abierta [1].
    - Una humedad superior al 60 % provoca problemas respiratorios [2].
    - Las estufas eléctricas aumentan la humedad de la casa [1].
- grounds:
    - title: Coser el bajo de un pantalón
      text: |-
        Lava el pantalón antes de medir, porque el algodón puede encoger. Pruébatelo con los zapatos que vayas a llevar y marca las dos perneras, ya que pocas personas tienen las piernas idénticas. Deja cuatro centímetros de margen, corta y plancha el doblez.

        Los de vestir se cosen a mano con puntada invisible; los vaqueros, a máquina y con aguja gruesa. Si la máquina se atasca en la costura lateral, aplánala con un martillo. La cinta termoadhesiva saca de un apuro, aunque suele despegarse tras varios lavados. En la ropa de los niños no corto nada, para poder alargarla después.
    - title: Hilos y agujas
      text: |-
        El hilo de poliéster es más resistente que el de algodón. Si dudas entre dos tonos, escoge el oscuro, que se nota menos. Los tejidos de punto piden aguja de bola. Una aguja despuntada puede saltarse puntadas.
  faithful:
    - Se mide después de lavar, por si la tela encoge [1].
    - La prueba se hace con el calzado que se usará con el pantalón [1].
    - Conviene marcar ambas perneras, pues las piernas rara vez son iguales [1].
    - Un pantalón de vestir no se cose a máquina, sino a mano [1].
    - Unos martillazos ayudan a pasar la costura lateral [1].
    - La cinta termoadhesiva tiende a soltarse con los lavados [1].
    - Quien escribe conserva la tela sobrante en las prendas infantiles para alargarlas más adelante [1].
    - El hilo de algodón aguanta menos que el de poliéster [2].
    - Entre dos tonos de hilo, el más oscuro pasa más inadvertido [2].
    - Los vaqueros llevan aguja gruesa, y el punto, aguja de bola [1][2].
  altered:
    - Hay que dejar siete centímetros de margen antes de cortar [1].
  unsupported:
    - Se mide antes de lavar, por si la tela encoge [1].
    - Un vaquero no se cose a máquina, sino a mano [1].
    - La cinta termoadhesiva se suelta en el primer lavado [1].
    - El hilo de algodón aguanta más que el de poliéster [2].
    - Entre dos tonos de hilo, el más claro pasa más inadvertido [2].
    - Basta con marcar una pernera y copiar la medida en la otra [1].
    - El doblez se plancha con vapor y un paño húmedo [1].
    - La máquina se atasca en la costura lateral por usar hilo de poliéster [1][2].
    - Las agujas de bola se despuntan antes que las demás [2].
- grounds:
    - title: Grabar un pódcast en casa
      text: |-
        La habitación influye más que el micrófono. Yo grabo en el vestidor, donde la ropa absorbe el eco. Las hueveras de cartón no aíslan. Un micrófono dinámico recoge menos ruido de fondo que uno de condensador, aunque obliga a hablar más cerca, a unos diez centímetros.

        Ajusta la ganancia para que los picos no pasen de menos 6 decibelios, porque una voz saturada apenas tiene arreglo. Usa auriculares cerrados. En las entrevistas a distancia, pide a cada invitado que grabe su propia pista, y así un corte de internet no estropeará el audio. Empieza con una palmada para sincronizarlas luego.
    - title: Editar el episodio
      text: |-
        Primero quito el ruido y después comprimo. Abusar de la reducción de ruido vuelve la voz metálica. Exporto en mono, que ocupa la mitad. Mi compañera Irene elimina todas las muletillas; yo solo las más molestas.
  faithful:
    - El lugar de grabación pesa más que el micro [1].
    - El autor aprovecha la ropa del vestidor para amortiguar el eco [1].
    - Forrar la pared con hueveras no sirve para aislar [1].
    - Los micros de condensador captan más ruido ambiente que los dinámicos [1].
    - La saturación es muy difícil de corregir [1].
    - Si cada invitado se graba por su cuenta, los fallos de conexión no afectan al sonido [1].
    - La palmada inicial facilita alinear las pistas [1].
    - La compresión llega después de limpiar el ruido [2].
    - Demasiada reducción de ruido da un timbre metálico [2].
    - Irene es más estricta con las muletillas que el autor [2].
  altered:
    - Con un micrófono dinámico se habla a unos treinta centímetros [1].
  unsupported:
    - El micro pesa más que el lugar de grabación [1].
    - Los micros dinámicos captan más ruido ambiente que los de condensador [1].
    - La palmada inicial sirve para medir el eco [1].
    - La compresión llega antes de limpiar el ruido [2].
    - El autor es más estricto con las muletillas que Irene [2].
    - Los micrófonos dinámicos son más baratos que los de condensador [1].
    - Una voz saturada se arregla fácilmente al comprimir [1][2].
    - El autor exporta en mono porque lo exigen las plataformas [2].
    - Irene graba sus episodios en el vestidor con auriculares abiertos [1][2].
- grounds:
    - title: Podar los rosales
      text: |-
        La poda principal se hace a finales del invierno, cuando las yemas empiezan a hincharse. En zonas de montaña es mejor esperar a marzo. Los trepadores que florecen una sola vez son la excepción y se podan tras la floración, porque dan flor en la madera del año anterior.

        Retira primero las ramas secas y después las que se cruzan. Corta en bisel, medio centímetro por encima de una yema que mire hacia fuera, para que el agua escurra. Los brotes que nacen bajo el injerto se arrancan. Una poda fuerte da menos rosas, pero más grandes. Desinfecta las tijeras entre planta y planta.
    - title: Tras la poda del rosal
      text: |-
        No eches al compost las hojas con manchas negras, ya que el hongo puede sobrevivir. Abona dos semanas después. La pasta cicatrizante solo hace falta en cortes más gruesos que un dedo.
  faithful:
    - Las yemas hinchadas anuncian el momento de la poda principal [1].
    - En la sierra conviene aplazarla hasta marzo [1].
    - Los trepadores de floración única se podan una vez que han florecido [1].
    - La madera seca se quita antes que las ramas cruzadas [1].
    - El corte inclinado permite que resbale el agua [1].
    - Hay que eliminar lo que brote por debajo del injerto [1].
    - Podando mucho se obtienen flores mayores, aunque en menor número [1].
    - Las tijeras se desinfectan al pasar de un rosal a otro [1].
    - Las hojas con manchas negras no se compostan, porque el hongo podría seguir vivo [2].
    - Los cortes finos no precisan cicatrizante [2].
  altered:
    - El abono se aplica seis semanas después de podar [2].
  unsupported:
    - Todos los trepadores se podan una vez que han florecido [1].
    - El corte inclinado permite que la yema reciba más sol [1].
    - Hay que eliminar lo que brote por encima del injerto [1].
    - Podando mucho se obtienen flores mayores y en mayor número [1].
    - Todos los cortes precisan cicatrizante [2].
    - Se corta sobre una yema orientada hacia el interior de la planta [1].
    - Las hojas con manchas negras deben quemarse [2].
    - El rosal se abona dos semanas antes de la poda [2].
    - Las tijeras se desinfectan con alcohol de farmacia [1].
- grounds:
    - title: Importar un CSV sin estropearlo
      text: |-
        Si abres el archivo con doble clic, Tabulia adivina el tipo de cada columna y borra los ceros iniciales de los códigos postales. Usa en su lugar el menú Importar y marca esas columnas como texto. Una vez guardado el archivo, los ceros perdidos no se recuperan con deshacer.

        Los acentos raros casi siempre indican una codificación equivocada; prueba con UTF-8. Si todo aparece en una sola columna, cambia el separador. Los archivos españoles suelen usar punto y coma, porque la coma se reserva para los decimales. Tabulia admite 800.000 filas y descarta las demás sin avisar. Trabaja siempre sobre una copia.
    - title: Limpiar los datos en Tabulia
      text: |-
        Quita los espacios sobrantes antes de buscar duplicados. La herramienta de duplicados conserva la primera aparición y no distingue mayúsculas. Las macros solo funcionan en la versión de escritorio.
  faithful:
    - Abrir el CSV con doble clic hace que los códigos postales pierdan los ceros de delante [1].
    - La solución es importar esas columnas como texto [1].
    - Después de guardar, deshacer ya no devuelve los ceros [1].
    - Unas tildes mal mostradas suelen ser cosa de la codificación [1].
    - Ver los datos amontonados en una columna se corrige eligiendo otro separador [1].
    - En España es común separar con punto y coma, dado que la coma marca los decimales [1].
    - Las filas que exceden el límite se pierden sin ningún aviso [1].
    - De cada grupo de repetidos se mantiene el primero [2].
    - Para la herramienta de duplicados, mayúsculas y minúsculas son lo mismo [2].
    - Fuera de la versión de escritorio no se pueden usar macros [2].
  altered:
    - El límite de Tabulia es de 600.000 filas [1].
  unsupported:
    - La solución es importar esas columnas como número [1].
    - Unas tildes mal mostradas suelen ser cosa del separador [1].
    - Las filas que exceden el límite se pasan a una segunda hoja [1].
    - De cada grupo de repetidos se mantiene el último [2].
    - En la versión de escritorio no se pueden usar macros [2].
    - Todos los archivos españoles vienen en UTF-8 y con punto y coma [1].
    - Tabulia crea una copia del archivo antes de importarlo [1].
    - Los espacios sobrantes se quitan después de buscar duplicados [2].
    - El programa muestra una advertencia al superar las 800.000 filas [1].
- grounds:
    - title: Acostumbrar al gato al transportín
      text: |-
        Muchos gatos odian el transportín porque solo lo ven cuando toca ir al veterinario. Déjalo abierto en el salón, con una manta que huela a él, y ve acercando la comida día a día. No cierres la puerta hasta que entre por su cuenta, y entonces hazlo solo unos segundos.

        Mi gata Trufa lo aceptó en nueve días; su hermano Coco necesitó más de un mes. Prefiero los rígidos con techo desmontable, pues permiten examinar al animal sin sacarlo. Las feromonas ayudan a algunos gatos y deben rociarse un cuarto de hora antes, con el transportín vacío. Nunca lo metas a la fuerza.
    - title: El gato en el coche
      text: |-
        El sitio más seguro es el suelo, detrás del asiento delantero. Tapa el transportín con una tela ligera. Si se marea, no le des de comer en las tres horas previas. No uses sedantes sin receta.
  faithful:
    - Asociarlo con el veterinario explica que muchos gatos detesten el transportín [1].
    - Una manta con su olor forma parte del entrenamiento [1].
    - La puerta se cierra, brevemente, solo cuando el gato ya entra voluntariamente [1].
    - Trufa se habituó antes que Coco [1].
    - Un techo que se quita deja explorar al gato dentro del transportín [1].
    - Las feromonas se pulverizan 15 minutos antes y sin el animal dentro [1].
    - No hay que obligar al gato a entrar [1].
    - En el coche viaja más seguro en el suelo, tras el asiento de delante [2].
    - Un gato propenso al mareo debe ayunar tres horas antes del viaje [2].
    - Los sedantes solo deben darse con prescripción [2].
  altered:
    - Trufa aceptó el transportín en cinco días [1].
  unsupported:
    - Coco se habituó antes que Trufa [1].
    - Las feromonas se pulverizan 15 minutos antes y con el animal dentro [1].
    - En el coche viaja más seguro sobre el asiento de delante [2].
    - Todo gato debe ayunar tres horas antes del viaje [2].
    - Un techo que se quita facilita limpiar el transportín [1].
    - Las feromonas calman a cualquier gato [1].
    - Coco tardó más de un mes porque es más miedoso [1].
    - La tela ligera evita que el gato se maree [2].
    - La puerta debe cerrarse desde el primer día [1].
- grounds:
    - title: Automatizar las luces con Domo
      text: |-
        Domo se instala en un miniordenador y funciona sin internet, salvo el control por voz. Conecta la antena con un alargador, porque los puertos USB cercanos causan interferencias. Empareja primero los enchufes, que repiten la señal, y luego los sensores de pila, que no lo hacen.

        Mi primera regla enciende el pasillo al detectar movimiento, pero solo después de la puesta de sol. De madrugada lo hace al 10 % de brillo. Los sensores de infrarrojos no detectan a una persona quieta, así que en el despacho puse uno de radar. Si alguien apaga el interruptor de la pared, la bombilla deja de responder.
    - title: Mantener Domo
      text: |-
        Mi tarjeta de memoria murió a los ocho meses y la cambié por un SSD. Las actualizaciones salen cada mes y a veces rompen integraciones, por lo que espero una semana antes de instalarlas.
  faithful:
    - Lo único de Domo que necesita conexión es el control por voz [1].
    - El alargador aleja la antena de las interferencias de los puertos USB [1].
    - Los enchufes se vinculan antes que los sensores [1].
    - Los sensores de pila no actúan como repetidores [1].
    - De día, el movimiento no enciende la luz del pasillo del autor [1].
    - El autor usa radar en el despacho porque los infrarrojos no perciben a quien está inmóvil [1].
    - Con el interruptor apagado, la bombilla no obedece [1].
    - Un SSD sustituyó a la tarjeta, que duró menos de un año [2].
    - Domo se actualiza mensualmente [2].
    - El autor deja pasar siete días antes de actualizar, pues alguna integración puede romperse [2].
  altered:
    - De madrugada, el pasillo se ilumina al 30 % [1].
  unsupported:
    - Nada en Domo necesita conexión, ni siquiera el control por voz [1].
    - Los sensores se vinculan antes que los enchufes [1].
    - Los enchufes no actúan como repetidores [1].
    - El autor usa infrarrojos en el despacho porque el radar no percibe a quien está inmóvil [1].
    - Un SSD sustituyó a la tarjeta, que se quemó en un apagón [2].
    - Cada actualización mensual rompe alguna integración [2].
    - La regla del pasillo ha rebajado el consumo eléctrico de la casa [1].
    - La luz del pasillo se enciende con el movimiento a cualquier hora [1].
    - Las pilas de los sensores duran unos ocho meses [1][2].
- grounds:
    - title: Mermelada de ciruela casera
      text: |-
        Uso 600 gramos de azúcar por kilo de fruta deshuesada y el zumo de un limón. Dejo la piel, que aporta pectina. Las ciruelas algo verdes cuajan mejor que las muy maduras. Tras una noche de maceración, cuezo la mezcla unos 40 minutos en una olla ancha y destapada.

        Para saber si está, pon una gota en un plato helado y empújala con el dedo; debe arrugarse. Espesa al enfriar, así que no la cuezas de más. Puedes reducir el azúcar, pero entonces durará menos y habrá que guardarla en la nevera. Con edulcorante no me ha cuajado nunca.
    - title: Envasar mermelada
      text: |-
        Los tarros pueden reutilizarse; las tapas deben ser nuevas. Llénalos en caliente y hiérvelos veinte minutos. Si la tapa cede al apretarla, no se ha hecho el vacío. Desecha cualquier tarro con la tapa abombada.
  faithful:
    - La receta lleva más fruta que azúcar [1].
    - Las ciruelas no se pelan, porque la piel contiene pectina [1].
    - La fruta muy madura cuaja peor [1].
    - La mezcla reposa toda la noche antes de ir al fuego [1].
    - Está lista cuando una gota se arruga sobre un plato muy frío [1].
    - La mermelada gana consistencia al enfriarse [1].
    - Con menos azúcar se conserva menos tiempo y necesita frío [1].
    - Se pueden aprovechar frascos usados, pero no sus tapas [2].
    - Una tapa que se hunde al presionarla indica que falta el vacío [2].
    - Tras unos 40 minutos de cocción, la mermelada se envasa caliente y los tarros hierven otros veinte [1][2].
  altered:
    - Se ponen 800 gramos de azúcar por cada kilo de ciruelas [1].
  unsupported:
    - Las ciruelas no se pelan, porque la piel da color [1].
    - La fruta algo verde cuaja peor [1].
    - La mezcla reposa toda la noche después de ir al fuego [1].
    - Se pueden aprovechar tapas usadas, pero no los frascos [2].
    - Una tapa que se hunde al presionarla indica que se ha hecho el vacío [2].
    - El edulcorante da el mismo resultado que el azúcar [1].
    - La cocción se hace en una olla ancha de cobre [1].
    - Bien envasada, la mermelada aguanta un año en la despensa [2].
    - Un tarro con la tapa abombada se salva hirviéndolo de nuevo [2].
