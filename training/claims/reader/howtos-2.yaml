# Fictional, model-written and model-labelled.
- grounds:
    - title: Curar una sartén de hierro
      text: |-
        Las sartenes nuevas traen una capa de cera que las protege del óxido en el transporte. Quítala con agua muy caliente y seca la pieza al fuego. Extiende luego una película finísima de aceite de girasol; si pones demasiado, quedará pegajosa. El de lino da una capa más dura, pero tiende a descascarillarse.

        Hornéala boca abajo una hora a 230 grados y repite tres veces. Si el mango es de madera y no se desmonta, hazlo en el fogón. Las primeras semanas evita el tomate y el vinagre, cuya acidez ataca la pátina. Las sartenes esmaltadas no necesitan curado.
    - title: Cuidado diario del hierro
      text: |-
        Un poco de jabón suave no estropea la pátina; el lavavajillas, sí. No la dejes en remojo. Si se oxida, frota con lana de acero y vuelve a curarla. La mía era de mi abuela Remedios.
  faithful:
    - La cera de fábrica evita que la sartén se oxide durante el traslado [1].
    - Un exceso de aceite deja la superficie pringosa [1].
    - El aceite de lino forma una capa más dura que el de girasol, aunque propensa a saltar [1].
    - La sartén se mete invertida en el horno [1].
    - Con un mango fijo de madera, el curado se hace al fuego y no en el horno [1].
    - Al principio conviene no cocinar tomate, por ser ácido [1].
    - Si es esmaltada, puedes ahorrarte el curado [1].
    - Tanto el vinagre como el lavavajillas dañan la pátina [1][2].
    - El óxido tiene remedio con lana de acero y un nuevo curado [2].
    - La sartén de quien escribe perteneció a un familiar [2].
  altered:
    - El curado se hace durante una hora a 180 grados [1].
  unsupported:
    - La cera de fábrica evita que la comida se pegue los primeros días [1].
    - La falta de aceite deja la superficie pringosa [1].
    - El aceite de girasol forma una capa más dura que el de lino, aunque propensa a saltar [1].
    - Tanto el jabón suave como el lavavajillas dañan la pátina [2].
    - La sartén de quien escribe perteneció a su abuela materna [2].
    - En una sartén de hierro no se debe cocinar tomate jamás [1].
    - El aceite se extiende antes de retirar la cera [1].
    - Una sartén oxidada ya no se puede recuperar [2].
    - El curado en el fogón da peor resultado que en el horno [1].
- grounds:
    - title: Migrar un blog a Pluma 5
      text: |-
        Pluma 5 exige la versión 18 del intérprete y ya no lee la configuración en formato INI. El asistente de migración la convierte a TOML, pero pierde los comentarios. Los temas oficiales funcionan sin cambios; algunos de terceros fallan porque se ha eliminado la función de paginación antigua.

        Las direcciones de las entradas no varían, salvo las que llevan eñe, para las que hay que crear redirecciones. Haz la prueba en una rama aparte y borra la caché antes de compilar. Mi blog, con 740 entradas, pasó de compilarse en 50 segundos a hacerlo en 9, aunque ahora gasta más memoria.
    - title: Extensiones en Pluma 5
      text: |-
        El mapa del sitio viene ahora integrado, por lo que su extensión sobra. La de galerías aún no es compatible; su autora, Nuria Pons, espera adaptarla en otoño. Pluma 4 recibirá solo parches de seguridad hasta diciembre.
  faithful:
    - La configuración en INI deja de ser válida en Pluma 5 [1].
    - Los comentarios desaparecen al convertir la configuración con el asistente [1].
    - No hace falta retocar los temas oficiales [1].
    - La retirada de la vieja paginación rompe ciertos temas de terceros [1].
    - Solo las direcciones con eñe necesitan redirección [1].
    - La caché se vacía antes de la compilación [1].
    - El blog del autor compila más rápido a costa de usar más memoria [1].
    - Ya no se necesita una extensión para el mapa del sitio [2].
    - Nuria Pons confía en tener lista la extensión de galerías en otoño [2].
    - La versión anterior tendrá correcciones de seguridad hasta diciembre [2].
  altered:
    - El blog del autor tiene 470 entradas [1].
  unsupported:
    - Los comentarios se conservan al convertir la configuración con el asistente [1].
    - La retirada de la vieja paginación rompe todos los temas de terceros [1].
    - Solo las direcciones con tilde necesitan redirección [1].
    - El blog del autor compila más rápido y usa menos memoria [1].
    - Nuria Pons publicó en otoño la extensión de galerías adaptada [2].
    - Pluma 4 seguirá incorporando funciones nuevas hasta diciembre [2].
    - Las galerías vienen integradas en Pluma 5 [2].
    - Pluma abandonó el formato INI a petición de los usuarios [1].
    - El asistente crea automáticamente las redirecciones [1].
- grounds:
    - title: Compostar en un piso
      text: |-
        Una vermicompostera cabe bajo el fregadero y, bien llevada, no huele. Necesitas lombrices rojas, porque las de jardín no se adaptan al encierro. Trabajan mejor entre 15 y 25 grados y pueden morir si la caja queda al sol.

        Dales restos de fruta y verdura troceados, posos de café y cartón sin tinta. Los cítricos y la cebolla, solo en pequeñas cantidades; la carne y los lácteos, nunca. Si aparecen mosquitas, entierra la comida y añade cartón seco. El olor a podrido suele deberse a un exceso de humedad. El primer humus tarda unos cuatro meses, y los siguientes, algo menos.
    - title: Usar el humus
      text: |-
        Mezcla una parte de humus con cuatro de sustrato. El líquido del depósito se diluye en agua antes de regar, y yo no lo aplico a las hojas que voy a comer. Las lombrices aguantan tres semanas sin alimento.
  faithful:
    - Si se cuida bien, la vermicompostera no da olor [1].
    - Las lombrices de jardín no sirven, ya que llevan mal estar encerradas [1].
    - Dejar la caja al sol puede matar a las lombrices [1].
    - La cebolla se admite con moderación [1].
    - El queso y otros lácteos están descartados [1].
    - Contra las mosquitas, cubre los restos y agrega cartón seco [1].
    - Cuando huele a podrido, lo normal es que sobre humedad [1].
    - La primera cosecha de humus es la que más se hace esperar [1].
    - El líquido no se usa puro para regar [2].
    - Las lombrices soportan unas vacaciones de dos semanas sin comer [2].
  altered:
    - El primer humus se obtiene en unos siete meses [1].
  unsupported:
    - Las lombrices rojas no sirven, ya que llevan mal estar encerradas [1].
    - La carne se admite con moderación [1].
    - Cuando huele a podrido, lo normal es que falte humedad [1].
    - El líquido no se usa puro para regar porque quema las raíces [2].
    - La primera cosecha de humus es la más abundante [1].
    - Los cítricos están totalmente prohibidos en la vermicompostera [1].
    - Los posos de café aceleran la reproducción de las lombrices [1].
    - Se puede echar cualquier tipo de cartón [1].
    - La mezcla lleva más humus que sustrato [2].
- grounds:
    - title: Colgar una estantería en pladur
      text: |-
        Golpea la pared con los nudillos; si suena hueca, seguramente es pladur. Lo más firme es atornillar a los perfiles metálicos, que se localizan con un imán y suelen estar cada 60 centímetros. Entre perfiles, los tacos de espiral aguantan unos 8 kilos, y los de paraguas, unos 25. Los tacos corrientes no sirven.

        Taladra sin percutor para no reventar la placa, y nunca en la vertical de un enchufe, por donde pueden pasar cables. Los de paraguas se abren con una pinza especial o, con más paciencia, apretando el tornillo. Cuanto más profunda sea la balda, menos peso soportará.
    - title: Tapar agujeros en pladur
      text: |-
        Los agujeros pequeños se rellenan con masilla en dos capas, pues encoge al secar. Los mayores de tres centímetros requieren una malla. Un taco de paraguas no se arranca, sino que se empuja hacia dentro.
  faithful:
    - Un sonido hueco sugiere que la pared es de pladur [1].
    - Un imán permite dar con los perfiles, que son el anclaje más sólido [1].
    - Los tacos de paraguas soportan más carga que los de espiral [1].
    - El percutor se desactiva para no romper la placa [1].
    - Evita perforar justo encima de un enchufe, porque podría haber cables [1].
    - La pinza especial no es imprescindible para abrir los tacos de paraguas [1].
    - Una balda con mucho fondo admite menos peso [1].
    - Como la masilla merma al secarse, se dan dos capas [2].
    - Un agujero de cinco centímetros necesita malla [2].
    - Para deshacerte de un taco de paraguas, húndelo en la pared [2].
  altered:
    - Los tacos de espiral soportan alrededor de 25 kilos [1].
  unsupported:
    - Los tacos de espiral soportan más carga que los de paraguas [1].
    - El percutor se desactiva para no hacer tanto ruido [1].
    - La pinza especial es imprescindible para abrir los tacos de paraguas [1].
    - Una balda con mucho fondo admite más peso [1].
    - Todo agujero en el pladur necesita malla [2].
    - Los perfiles están siempre a 60 centímetros exactos [1].
    - Los tacos corrientes valen para baldas ligeras [1].
    - Los perfiles son de aluminio y se localizan con los nudillos [1].
    - La masilla debe secar toda la noche entre capa y capa [2].
- grounds:
    - title: Primera capa en impresión 3D
      text: |-
        Casi todos mis fallos venían de una cama mal nivelada. Nivélala en caliente, porque el metal se dilata, y ajusta hasta que un folio roce con la boquilla. Limpia la superficie con alcohol isopropílico, ya que la grasa de los dedos impide que el plástico se pegue.

        Para PLA pongo la cama a 60 grados, y para PETG, a 80. El PETG se adhiere tanto al cristal que puede arrancar trozos, así que aplico laca como separador. Apago el ventilador en las dos primeras capas. Si las esquinas se levantan, añade un borde y aleja la impresora de las corrientes de aire.
    - title: Guardar el filamento
      text: |-
        El filamento húmedo chisporrotea y deja hilos. El nailon absorbe agua en horas; el PLA tarda meses. Guardo las bobinas en cajas con gel de sílice, que las mantiene secas pero no recupera las ya húmedas.
  faithful:
    - La mala nivelación causaba la mayoría de los errores del autor [1].
    - La dilatación del metal es la razón para nivelar con la cama caliente [1].
    - Una hoja de papel sirve para ajustar la distancia de la boquilla [1].
    - Tocar la cama con los dedos perjudica la adherencia [1].
    - El autor calienta más la cama para PETG que para PLA [1].
    - Con PETG, la laca se usa para que no se pegue en exceso al cristal [1].
    - Las dos capas iniciales se imprimen sin ventilador [1].
    - Los chisporroteos y los hilos son síntomas de un filamento húmedo [2].
    - El nailon se humedece mucho antes que el PLA [2].
    - El gel de sílice no seca una bobina que ya ha cogido humedad [2].
  altered:
    - El autor imprime el PLA con la cama a 80 grados [1].
  unsupported:
    - La mala nivelación causaba todos los errores del autor [1].
    - La dilatación del metal es la razón para nivelar con la cama fría [1].
    - Con PETG, la laca se usa para que se pegue más al cristal [1].
    - El PLA se humedece mucho antes que el nailon [2].
    - El gel de sílice seca una bobina que ya ha cogido humedad [2].
    - El ventilador permanece apagado durante toda la impresión [1].
    - Las esquinas se levantan por culpa del filamento húmedo [1][2].
    - Las piezas de PETG son más resistentes que las de PLA [1].
    - La cama se limpia con acetona para quitar la grasa [1].
- grounds:
    - title: La cisterna pierde agua
      text: |-
        Echa unas gotas de colorante en la cisterna y espera veinte minutos sin tirar de la cadena. Si el agua de la taza se tiñe, hay fuga. Cuando el nivel rebasa el tubo del rebosadero, falla el flotador; si queda por debajo, la culpable suele ser la junta de descarga.

        Cierra la llave de paso y vacía el depósito antes de desmontar. A veces basta con dejar la junta en vinagre para quitarle la cal, pero si está agrietada hay que cambiarla. Cuesta unos 3 euros. Llévala a la ferretería, porque no hay una medida universal. Aprieta las tuercas de plástico a mano.
    - title: Cisternas empotradas
      text: |-
        En las empotradas se accede al mecanismo quitando el pulsador, sin romper azulejos. Las pastillas de cloro resecan las gomas. Si ves humedad en la pared, no lo intentes tú y llama a un fontanero.
  faithful:
    - Si el colorante aparece en la taza sin haber descargado, la cisterna pierde [1].
    - Un nivel por encima del rebosadero señala al flotador [1].
    - Hay que cortar el agua y vaciar la cisterna antes del desmontaje [1].
    - En ocasiones el problema se resuelve descalcificando la junta con vinagre [1].
    - Una junta con grietas debe sustituirse [1].
    - Como las medidas varían, conviene ir a la tienda con la junta vieja [1].
    - Las tuercas de plástico se ajustan sin herramientas [1].
    - Reparar el mecanismo de una cisterna empotrada no obliga a picar los azulejos [2].
    - Las gomas se resecan con las pastillas de cloro [2].
    - Una pared húmeda es caso para un profesional [2].
  altered:
    - La junta nueva sale por unos 13 euros [1].
  unsupported:
    - Un nivel por debajo del rebosadero señala al flotador [1].
    - El problema se resuelve siempre descalcificando la junta con vinagre [1].
    - Una junta con grietas se recupera en vinagre [1].
    - Como la medida es universal, no hace falta ir a la tienda con la junta vieja [1].
    - Las gomas se resecan con el vinagre [1][2].
    - Tras echar el colorante hay que tirar de la cadena y esperar veinte minutos [1].
    - Las cisternas empotradas se averían más que las normales [2].
    - Cambiar el flotador cuesta lo mismo que cambiar la junta [1].
    - Una cisterna con fuga dispara el recibo del agua [1].
- grounds:
    - title: Fotografiar la Vía Láctea
      text: |-
        Busca un lugar sin farolas y una noche de luna nueva. El trípode es imprescindible; el disparador remoto no, porque puedes usar el temporizador. Con un objetivo de 16 milímetros empiezo con el diafragma abierto al máximo, ISO 3200 y 20 segundos. Con exposiciones más largas, las estrellas salen como trazos.

        El enfoque automático rara vez acierta a oscuras, así que enfoca a mano sobre una estrella brillante. Desactiva el estabilizador y dispara en RAW para corregir después el color. El frío agota antes las baterías, y por eso llevo una de repuesto en el bolsillo. Una linterna roja deslumbra menos que una blanca.
    - title: Apilar las tomas
      text: |-
        Apilar diez fotos reduce el ruido, pero no arregla un mal enfoque. El programa Sidéreo es gratuito y solo funciona en Linux; Nocturna es de pago y separa el suelo del cielo automáticamente.
  faithful:
    - Lo indicado es una noche sin luna y lejos del alumbrado [1].
    - El temporizador puede sustituir al disparador remoto [1].
    - No se puede prescindir del trípode [1].
    - Con 16 milímetros, pasar de 20 segundos convierte las estrellas en rayas [1].
    - Se enfoca manualmente porque el automático casi nunca atina de noche [1].
    - El formato RAW permite ajustar el color más tarde [1].
    - El autor lleva otra batería, ya que duran menos con el frío [1].
    - El apilado quita ruido, aunque no salva una foto desenfocada [2].
    - Sidéreo no cuesta nada, pero no sirve en Windows [2].
    - Nocturna distingue por sí solo el terreno del cielo [2].
  altered:
    - El autor parte de un ISO de 6400 [1].
  unsupported:
    - Lo indicado es una noche de luna llena y lejos del alumbrado [1].
    - No se puede prescindir del disparador remoto [1].
    - Se enfoca manualmente porque el automático gasta mucha batería [1].
    - El apilado quita ruido y salva una foto desenfocada [2].
    - Sidéreo distingue por sí solo el terreno del cielo [2].
    - La linterna roja sirve para no atraer insectos [1].
    - El estabilizador debe quedar encendido durante la exposición [1].
    - El verano es la mejor época para fotografiar la Vía Láctea [1].
    - Nocturna elimina más ruido que Sidéreo [2].
- grounds:
    - title: Restaurar una cómoda
      text: |-
        Antes de nada, busca agujeros de carcoma. Si sale serrín fino, la plaga sigue activa; inyecta el insecticida y envuelve el mueble en plástico quince días. Los agujeros sin serrín pueden ser antiguos.

        La madera maciza admite lijadora, pero la chapa es tan delgada que conviene usar decapante. Lija siempre en el sentido de la veta, primero con grano 120 y luego con 240. Los cajones que se atascan mejoran frotando las guías con una vela. Mi cómoda, que compré en un rastro de Zamora, era de pino chapado en nogal y conservaba todos los tiradores menos uno.
    - title: Cera o barniz
      text: |-
        La cera deja un tacto más natural, pero protege poco del agua y hay que renovarla cada año. El barniz resiste más y no agarra sobre madera encerada. El tinte se aplica antes que cualquiera de los dos.
  faithful:
    - El serrín fino revela que aún hay carcoma viva [1].
    - Tras el insecticida, el mueble pasa unas dos semanas envuelto en plástico [1].
    - Un agujero no implica por fuerza una plaga activa [1].
    - Por su escaso grosor, la chapa se trata mejor con decapante [1].
    - No se debe lijar a contraveta [1].
    - Una vela ayuda a que los cajones deslicen [1].
    - A la cómoda del autor le faltaba un solo tirador [1].
    - La cera exige un repaso anual [2].
    - No se puede barnizar bien encima de la cera [2].
    - Primero se tiñe y después se encera o se barniza [2].
  altered:
    - El autor compró la cómoda en un rastro de Segovia [1].
  unsupported:
    - Cualquier agujero implica una plaga activa [1].
    - Por su escaso grosor, la chapa se trata mejor con lijadora [1].
    - A la cómoda del autor le quedaba un solo tirador [1].
    - El barniz exige un repaso anual [2].
    - Primero se encera o se barniza y después se tiñe [2].
    - La cómoda del autor era de nogal macizo [1].
    - Los cajones se atascan porque la humedad hincha la madera [1].
    - El autor terminó su cómoda con cera por su tacto natural [1][2].
    - La cera protege del agua mejor que el barniz [2].
- grounds:
    - title: Ordenar las contraseñas con Llavero Azul
      text: |-
        Elige como clave maestra una frase de cinco palabras que no uses en otro sitio. Imprime el código de rescate y guárdalo fuera del ordenador, porque la empresa no puede restablecer tu cuenta. Después exporta las contraseñas del navegador e impórtalas en el gestor.

        El archivo exportado no está cifrado, de modo que bórralo en cuanto acabes. No hace falta cambiar todas las claves el primer día; empieza por el correo, ya que con él se recuperan las demás cuentas. El gestor señala las repetidas, pero no las cambia por ti. El autocompletado falla en las webs de algunos bancos.
    - title: Planes de Llavero Azul
      text: |-
        El plan gratuito guarda claves ilimitadas en dos dispositivos. El familiar, de 30 euros al año, admite seis personas y carpetas compartidas. En ambos se puede consultar la bóveda sin conexión, aunque no editarla.
  faithful:
    - La clave maestra debería ser una frase exclusiva de cinco palabras [1].
    - Dado que la empresa no puede restablecer la cuenta, conviene tener el código de rescate en papel [1].
    - Las claves guardadas en el navegador pueden pasarse al gestor [1].
    - Elimina el fichero exportado al terminar, pues va sin cifrar [1].
    - La contraseña del correo es la primera que hay que renovar [1].
    - Las claves duplicadas se detectan, pero debes cambiarlas tú [1].
    - Ciertas páginas bancarias dan problemas con el autocompletado [1].
    - La versión gratis no limita el número de contraseñas [2].
    - Hasta seis usuarios caben en el plan familiar [2].
    - Sin internet, la bóveda es de solo lectura [2].
  altered:
    - El plan gratuito funciona en seis dispositivos [2].
  unsupported:
    - Elimina el fichero exportado al terminar, pues ocupa mucho espacio [1].
    - La contraseña del banco es la primera que hay que renovar [1].
    - Las claves duplicadas se detectan y se cambian solas [1].
    - La versión gratis no limita el número de dispositivos [2].
    - Sin internet, la bóveda es inaccesible [2].
    - Si olvidas la clave maestra, la empresa restablece la cuenta por correo [1].
    - Los bancos bloquean el autocompletado por seguridad [1].
    - El plan familiar cuesta 30 euros al mes [2].
    - Es necesario cambiar todas las contraseñas el mismo día de la importación [1].
- grounds:
    - title: Montar el primer acuario
      text: |-
        Un acuario de 60 litros es más fácil de mantener que uno de 20, porque el agua se mantiene más estable. Colócalo lejos de la ventana para evitar las algas. Lava la grava sin jabón, llena el tanque y añade anticloro.

        No metas peces todavía. El filtro debe funcionar día y noche alrededor de un mes, hasta que crezcan las bacterias que transforman el amoniaco. Los cultivos comerciales pueden acortar la espera, pero no eliminarla. Cuando el amoniaco y los nitritos marquen cero, introduce los peces poco a poco. Los guppys toleran bien el agua dura; los neones la prefieren blanda.
    - title: Rutina semanal del acuario
      text: |-
        Cambia una cuarta parte del agua cada semana, sin sacar a los peces. Aclara las esponjas en agua del propio acuario, pues el cloro del grifo mata las bacterias. Sobrealimentar es el error más común entre principiantes.
  faithful:
    - Un tanque de 20 litros da más trabajo que uno de 60 por ser menos estable [1].
    - Alejarlo de la ventana previene las algas [1].
    - La grava no se enjabona [1].
    - El filtro ha de trabajar sin pausa unas cuatro semanas antes de poner peces [1].
    - Aun con bacterias comerciales hay que esperar algo [1].
    - Los peces se añaden gradualmente, una vez que no hay amoniaco ni nitritos [1].
    - A los neones les va mejor el agua blanda [1].
    - Semanalmente se renueva el 25 % del agua [2].
    - El cloro del grifo acaba con las bacterias que procesan el amoniaco [1][2].
    - El fallo más frecuente de los novatos es dar demasiada comida [2].
  altered:
    - Semanalmente se renueva el 50 % del agua [2].
  unsupported:
    - Un tanque de 60 litros da más trabajo que uno de 20 por ser menos estable [1].
    - Alejarlo de la ventana previene el estrés de los peces [1].
    - Con bacterias comerciales no hay que esperar nada [1].
    - A los guppys les va mejor el agua blanda [1].
    - El fallo más frecuente de los novatos es dar poca comida [2].
    - El filtro puede apagarse por la noche [1].
    - Las esponjas se aclaran bajo el grifo cada semana [2].
    - Guppys y neones conviven sin problemas en 60 litros [1].
    - La sobrealimentación es la primera causa de muerte de los peces [2].
