# Fictional, model-written and model-labelled, with the labels of `claims-tuning.yaml`.
# Nothing is fitted on this file: answers over several paragraphs, written without sight of the check.
- grounds:
    - title: Envíos de Cerámica La Alondra
      text: |-
        Preparamos los pedidos en nuestro taller de Talavera en un plazo de dos días laborables. Las piezas por encargo tardan unas tres semanas, porque se tornean y se cuecen una a una.

        El envío a la península cuesta 6,50 € y es gratuito a partir de 80 € de compra. A Baleares cuesta 12 €. Por ahora no enviamos a Canarias, Ceuta ni Melilla.
    - title: Roturas y cambios
      text: |-
        Si una pieza llega rota, mándanos una foto en las 48 horas siguientes a la entrega y te enviaremos otra sin coste. No hace falta que devuelvas los pedazos.

        Las piezas personalizadas no se pueden cambiar. El resto admite cambios durante 20 días, siempre que conserves el embalaje original.
  faithful:
    - Los pedidos se preparan en dos días laborables en el taller de Talavera [1].
    - Si encargas una pieza, tendrás que esperar alrededor de tres semanas [1].
    - El envío peninsular tiene un coste de 6,50 €, mientras que a Baleares sube a 12 € [1].
    - Para compras de 80 € o más, el envío a la península es gratis [1].
    - Lamentablemente, de momento no se realizan envíos a Canarias [1].
    - En caso de que la pieza llegue rota, basta con enviar una foto dentro de las 48 horas posteriores a la entrega [2].
    - Te repondrán la pieza rota sin coste y no necesitas devolver los pedazos [2].
    - Tienes 20 días para hacer un cambio, siempre y cuando guardes el embalaje original [2].
    - Ten en cuenta que los artículos personalizados no admiten cambios [2].
    - El envío a Baleares cuesta 12 € y, si algo llega roto, te mandan otra pieza sin coste [1][2].
    - Como se tornean y se cuecen una a una, las piezas por encargo tardan unas tres semanas [1].
  altered:
    - El envío a Baleares cuesta 6,50 € [1].
    - Tienes 48 horas para cambiar una pieza que conserve el embalaje original [2].
  unsupported:
    - El envío a la península es gratuito [1].
    - Las piezas personalizadas se pueden cambiar durante 20 días [2].
    - No enviamos a Canarias debido a los trámites de aduana [1].
    - Si la pieza llega rota, te reembolsamos el dinero [2].
    - Todas las piezas son aptas para el lavavajillas [1].
    - Los pedidos se entregan por mensajería urgente con número de seguimiento [1].
    - Debes devolver los pedazos para recibir otra pieza [2].
- grounds:
    - title: Cómo purgar los radiadores
      text: |-
        Cuando un radiador calienta por abajo y se queda frío por arriba, lo más probable es que tenga aire. Conviene purgarlos una vez al año, antes de que empiece el frío.

        Apaga la calefacción y espera media hora. Empieza por el radiador más cercano a la caldera. Coloca un vaso bajo la válvula y gírala un cuarto de vuelta con un destornillador plano. Ciérrala en cuanto salga un chorro continuo de agua.

        Al terminar, mira el manómetro de la caldera: en frío debe marcar entre 1 y 1,5 bares. Si marca menos, abre despacio la llave de llenado. Si la presión vuelve a bajar a los pocos días, puede haber una fuga y es mejor llamar a un técnico.
  faithful:
    - Si tu radiador está frío por arriba pero caliente por abajo, probablemente tenga aire [1].
    - Se recomienda purgar los radiadores una vez al año, antes de la llegada del frío [1].
    - Lo primero es apagar la calefacción y esperar media hora [1].
    - Debes comenzar por el radiador que esté más cerca de la caldera [1].
    - Pon un vaso debajo de la válvula y dale un cuarto de vuelta con un destornillador plano [1].
    - Cuando el agua salga en un chorro continuo, cierra la válvula [1].
    - La presión de la caldera en frío tiene que estar entre 1 y 1,5 bares [1].
    - Para purgar necesitarás un vaso y un destornillador plano [1].
    - Si el manómetro marca menos de 1 bar, abre poco a poco la llave de llenado [1].
    - Una presión que vuelve a bajar en pocos días podría indicar una fuga, así que conviene avisar a un técnico [1].
    - Espero que con estos pasos puedas resolverlo.
  altered:
    - El manómetro debe marcar entre 2 y 2,5 bares en frío [1].
    - Conviene purgar los radiadores dos veces al año [1].
  unsupported:
    - Si la presión vuelve a bajar a los pocos días, hay una fuga [1].
    - Empieza por el radiador más alejado de la caldera [1].
    - Enciende la calefacción y espera media hora [1].
    - Purgar los radiadores reduce notablemente la factura del gas [1].
    - Gira la válvula un cuarto de vuelta con una llave inglesa [1].
    - El aire entra en los radiadores por la corrosión de las tuberías [1].
    - Hay que esperar media hora para evitar quemaduras [1].
- grounds:
    - title: Valdehorno aprueba el nuevo mercado
      text: |-
        El pleno de Valdehorno aprobó el martes la reforma del mercado de abastos con once votos a favor y seis en contra. Las obras costarán 2,3 millones de euros y podrían comenzar en septiembre.

        La alcaldesa, Nuria Escalante, acusó a la oposición de retrasar el proyecto durante dos años. El portavoz de la oposición, Ramiro Téllez, pidió una auditoría del contrato.
    - title: Los comerciantes, preocupados
      text: |-
        Los 34 puestos se trasladarán a una carpa en la plaza del Olmo mientras duren los trabajos. La asociación de comerciantes teme perder clientes por la falta de aparcamiento.

        El Ayuntamiento no cobrará el alquiler a los vendedores que mantengan su puesto abierto. La Diputación aportará el 40% del presupuesto.
  faithful:
    - La reforma del mercado de abastos salió adelante el martes con 11 votos a favor y 6 en contra [1].
    - El coste de las obras asciende a 2,3 millones de euros [1].
    - Es posible que las obras empiecen en septiembre [1].
    - Nuria Escalante, la alcaldesa, culpó a la oposición de demorar el proyecto dos años [1].
    - Por su parte, Ramiro Téllez solicitó que se audite el contrato [1].
    - Durante las obras, los 34 puestos se ubicarán en una carpa en la plaza del Olmo [2].
    - A los comerciantes les preocupa perder clientela debido a la falta de aparcamiento [2].
    - La reforma costará 2,3 millones de euros, de los que la Diputación pondrá el 40% [1][2].
    - Los vendedores que sigan con su puesto abierto no pagarán alquiler [2].
    - La oposición fue acusada por la alcaldesa de retrasar el proyecto [1].
    - El pleno aprobó la reforma y los puestos se trasladarán a la plaza del Olmo [1][2].
  altered:
    - Nuria Escalante pidió una auditoría del contrato [1].
    - La reforma se aprobó con seis votos a favor y once en contra [1].
  unsupported:
    - Las obras comenzarán en septiembre [1].
    - La oposición acusó a la alcaldesa de retrasar el proyecto durante dos años [1].
    - El Ayuntamiento no cobrará el alquiler a ningún vendedor [2].
    - La asociación de comerciantes teme perder clientes por el ruido de las obras [2].
    - El nuevo mercado contará con un aparcamiento subterráneo [2].
    - Ramiro Téllez pidió una auditoría porque sospecha de sobrecostes [1].
    - El pleno rechazó la reforma del mercado de abastos [1].
- grounds:
    - title: Fondo Hacienda Los Maitenes
      text: |-
        El fondo reúne 212 cajas con la documentación de la hacienda entre 1868 y 1967. Fue donado al archivo en 1994 por Eulalia Zañartu, nieta del último propietario.

        Contiene libros de cuentas, correspondencia y unos 600 negativos de vidrio. Los libros anteriores a 1880 se perdieron en parte en una inundación. Los negativos se atribuyen al fotógrafo Casimiro Brandt.
    - title: Consulta en sala
      text: |-
        La sala abre de martes a viernes, de 9:30 a 14:00. Los negativos solo pueden consultarse en copia digital. Para ver la correspondencia se necesita una autorización escrita de la familia.

        Se permite fotografiar los documentos sin flash, salvo los que estén en mal estado.
  faithful:
    - El Fondo Hacienda Los Maitenes está compuesto por 212 cajas que abarcan de 1868 a 1967 [1].
    - Eulalia Zañartu donó el fondo al archivo en 1994 [1].
    - La donante era nieta del último dueño de la hacienda [1].
    - Entre sus materiales hay libros de cuentas, correspondencia y cerca de 600 negativos de vidrio [1].
    - Una inundación causó la pérdida de parte de los libros anteriores a 1880 [1].
    - Los negativos, atribuidos a Casimiro Brandt, únicamente se pueden consultar en copia digital [1][2].
    - Puedes acudir a la sala de martes a viernes entre las 9:30 y las 14:00 [2].
    - Si quieres revisar la correspondencia, necesitarás un permiso por escrito de la familia [2].
    - Está permitido tomar fotos sin flash, excepto de los documentos en mal estado [2].
    - El fondo incluye correspondencia, aunque para verla se requiere autorización escrita de la familia [1][2].
    - ¿Te gustaría saber algo más sobre este fondo?
  altered:
    - El fondo fue donado al archivo en 1967 [1].
    - Casimiro Brandt donó el fondo al archivo en 1994 [1].
  unsupported:
    - Los libros anteriores a 1880 se perdieron en un incendio [1].
    - Se permite fotografiar todos los documentos sin flash [2].
    - Los negativos solo se consultan en copia digital porque son muy frágiles [2].
    - La correspondencia es de libre acceso [2].
    - La hacienda fue una de las mayores productoras de trigo de la región [1].
    - El archivo compró el fondo a Eulalia Zañartu en 1994 [1].
    - La sala también abre los sábados [2].
- grounds:
    - title: Bicicleta Garza Urbana 7
      text: |-
        precio: 429 €
        disponibilidad: disponible
        cuadro: aluminio
        peso: 12,8 kg
        descripción: Bicicleta de paseo con siete velocidades, guardabarros y portaequipajes. Las luces se venden por separado.
    - title: Bicicleta Garza Eléctrica E2
      text: |-
        precio: 1.290 €
        disponibilidad: agotado
        cuadro: acero
        peso: 22 kg
        descripción: Motor de 250 W y batería extraíble. Alcanza hasta 70 km de autonomía en terreno llano. Se carga en cinco horas.
    - title: Taller y financiación
      text: |-
        La primera revisión es gratuita si la haces en los tres meses siguientes a la compra. El cuadro tiene cinco años de garantía y la batería, dos.

        Financiamos en doce cuotas sin intereses las compras superiores a 600 €.
  faithful:
    - La Garza Urbana 7 cuesta 429 € y tiene cuadro de aluminio [1].
    - Viene equipada con guardabarros y portaequipajes, pero las luces se compran aparte [1].
    - La Garza Eléctrica E2 está agotada en este momento [2].
    - La E2 monta un motor de 250 W y su batería se puede extraer [2].
    - En llano, la eléctrica ofrece una autonomía de hasta 70 km [2].
    - La Urbana 7 pesa 12,8 kg, frente a los 22 kg de la Eléctrica E2 [1][2].
    - La batería de la E2 tarda cinco horas en cargarse y cuenta con dos años de garantía [2][3].
    - Si llevas la bici en los primeros tres meses, la primera revisión no tiene coste [3].
    - Las compras de más de 600 € se pueden pagar en 12 cuotas sin intereses [3].
    - La garantía del cuadro es de cinco años [3].
    - La opción más económica es la Garza Urbana 7, por 429 € [1].
  altered:
    - La batería tiene cinco años de garantía [3].
    - La Garza Urbana 7 pesa 22 kg [1].
  unsupported:
    - La Garza Urbana 7 incluye luces [1].
    - Financiamos cualquier compra en doce cuotas sin intereses [3].
    - Las revisiones son gratuitas [3].
    - La Garza Eléctrica E2 está agotada por su gran demanda [2].
    - La Garza Urbana 7 tiene frenos de disco hidráulicos [1].
    - La Garza Eléctrica E2 tiene el cuadro de aluminio [2].
    - La Garza Eléctrica E2 alcanza 70 km de autonomía en montaña [2].
- grounds:
    - title: Copias de seguridad con Arcón
      text: |-
        Arcón guarda solo los bloques que han cambiado, así que la segunda copia es mucho más rápida que la primera. Se instala con `pipx install arcon` y necesita Python 3.10 o posterior.

        Crea el repositorio con `arcon init`. Te pedirá una contraseña: si la pierdes, no hay forma de recuperar los datos. Por defecto conserva las últimas 30 copias.
    - title: Restaurar y programar
      text: |-
        Para recuperar un archivo usa `arcon restore`. La orden no sobrescribe nada, a menos que añadas `--force`.

        En Linux puedes programar las copias con cron. En Windows el soporte es experimental y las rutas muy largas suelen dar errores.
  faithful:
    - Para instalarlo, ejecuta `pipx install arcon` [1].
    - Necesitas tener Python 3.10 o una versión más reciente [1].
    - La segunda copia va mucho más rápido porque Arcón únicamente almacena los bloques modificados [1].
    - El repositorio se crea con el comando `arcon init`, que te solicitará una contraseña [1].
    - Es importante no perder la contraseña, ya que sin ella no podrás recuperar los datos [1].
    - De forma predeterminada se mantienen las 30 copias más recientes [1].
    - Primero crea el repositorio con `arcon init` y, cuando necesites recuperar un archivo, usa `arcon restore` [1][2].
    - La restauración solo sobrescribe archivos si agregas `--force` [2].
    - Si usas Linux, las copias se pueden programar mediante cron [2].
    - El soporte para Windows todavía es experimental [2].
    - En Windows, las rutas muy largas a menudo provocan errores [2].
  altered:
    - Arcón necesita Python 3.8 o posterior [1].
    - Para recuperar un archivo usa `arcon recover` [2].
  unsupported:
    - La orden `arcon restore` nunca sobrescribe nada [2].
    - Si pierdes la contraseña, puedes recuperar los datos [1].
    - En Windows las rutas muy largas siempre dan errores [2].
    - Arcón sube las copias a la nube automáticamente [1].
    - La segunda copia es más rápida gracias a la compresión [1].
    - En Windows puedes programar las copias con cron [2].
    - La primera copia es mucho más rápida que la segunda [1].
- grounds:
    - title: Reservas en Posada El Quetzal
      text: |-
        La entrada es a partir de las 15:00 y la salida, hasta las 11:00. Para confirmar la reserva pedimos un anticipo del 30%. El desayuno está incluido en las habitaciones dobles; en el dormitorio compartido cuesta 60 pesos.

        Devolvemos el anticipo cuando la cancelación se hace con siete días de antelación. En Semana Santa no hay devoluciones.
    - title: La casa
      text: |-
        La posada ocupa un antiguo beneficio de café y tiene nueve habitaciones. Admitimos perros de menos de 10 kilos. La alberca cierra de diciembre a febrero por mantenimiento.

        El wifi llega a las zonas comunes, pero no a las habitaciones. Don Efraín, el dueño, organiza caminatas a la cascada los domingos si no llueve.
  faithful:
    - Puedes llegar desde las 15:00 y debes dejar la habitación antes de las 11:00 [1].
    - La reserva se confirma con un anticipo del 30% [1].
    - Las habitaciones dobles incluyen el desayuno [1].
    - Si te alojas en el dormitorio compartido, el desayuno tiene un costo de 60 pesos [1].
    - Recuperas el anticipo si cancelas con siete días de anticipación, salvo en Semana Santa [1].
    - La posada, ubicada en un antiguo beneficio de café, dispone de nueve habitaciones [2].
    - Sí, puedes traer a tu perro siempre que pese menos de 10 kilos [2].
    - Por labores de mantenimiento, la alberca permanece cerrada entre diciembre y febrero [2].
    - Hay wifi en las áreas comunes, aunque no en las habitaciones [2].
    - Los domingos, si no llueve, el dueño organiza caminatas a la cascada [2].
    - Las habitaciones dobles tienen el desayuno incluido, pero el wifi no llega a las habitaciones [1][2].
  altered:
    - La salida es hasta las 15:00 [1].
    - Para confirmar la reserva se pide un anticipo del 50% [1].
  unsupported:
    - Si cancelas, te devolvemos el anticipo [1].
    - El desayuno está incluido en el dormitorio compartido [1].
    - La alberca cierra de diciembre a febrero por el frío [2].
    - Hay wifi en todas las habitaciones [2].
    - La posada admite perros y gatos de cualquier tamaño [2].
    - Don Efraín organiza caminatas a la cascada todos los domingos [2].
    - La posada ofrece traslado desde la terminal de autobuses [2].
- grounds:
    - title: Hallan peces muertos en el río Sarnela
      text: |-
        Unos 3.000 peces aparecieron muertos el 14 de agosto en el río Sarnela, a su paso por Puentealto. Según los primeros análisis, la causa podría ser la falta de oxígeno. La Confederación ha prohibido el baño, aunque el agua del grifo sigue siendo potable.

        El grupo ecologista Ribera Viva denunció a la papelera Celsur ante la fiscalía. La empresa niega haber hecho vertidos y asegura que su depuradora funciona con normalidad.
    - title: Un río con antecedentes
      text: |-
        En 2019 la Junta multó a Celsur con 90.000 euros por superar los límites de cloro. La fábrica emplea a 240 personas. El caudal del Sarnela ha bajado a la mitad este verano a causa de la sequía.
  faithful:
    - El 14 de agosto se encontraron alrededor de 3.000 peces muertos en el río Sarnela [1].
    - Los primeros análisis apuntan a la falta de oxígeno como posible causa [1].
    - El baño está prohibido, pero el agua del grifo continúa siendo potable [1].
    - Ribera Viva presentó una denuncia contra Celsur ante la fiscalía [1].
    - Celsur, por su parte, niega los vertidos [1].
    - Según la empresa, su depuradora funciona con normalidad [1].
    - Celsur ya fue sancionada en 2019 con 90.000 euros por exceder los límites de cloro [2].
    - La papelera Celsur, que da trabajo a 240 personas, fue denunciada por Ribera Viva [1][2].
    - La sequía ha reducido a la mitad el caudal del río este verano [2].
    - La Confederación prohibió bañarse en el río [1].
    - Los peces aparecieron en Puentealto, en un verano en que el caudal del Sarnela ha bajado a la mitad [1][2].
  altered:
    - La Confederación multó a Celsur con 90.000 euros en 2019 [2].
    - Unos 240 peces aparecieron muertos en el río Sarnela [1].
  unsupported:
    - La causa de la muerte de los peces fue la falta de oxígeno [1].
    - Celsur denunció a Ribera Viva ante la fiscalía [1].
    - Los peces murieron por los vertidos de Celsur [1].
    - El agua del grifo ya no es potable [1].
    - La empresa reconoce haber hecho vertidos [1].
    - La fiscalía ha ordenado el cierre cautelar de la fábrica [1].
    - El caudal del Sarnela ha bajado a la mitad a causa de los regadíos [2].
- grounds:
    - title: Cuotas del Club Náyade
      text: |-
        La cuota general es de 38 € al mes y la matrícula, de 25 €. Los estudiantes y los mayores de 65 años pagan 27 € al mes. Quien abona el año completo no paga matrícula.

        Para darte de baja, avisa en recepción antes del día 20. Puedes congelar la cuota hasta dos meses presentando un justificante médico.
    - title: Normas de la piscina
      text: |-
        El gorro es obligatorio y las chanclas, recomendables. Los menores de 12 años deben entrar acompañados por un adulto. Las clases de natación se pagan aparte y las imparte Leire Otxoa los lunes y miércoles.

        La sauna está reservada a los socios con cuota anual.
  faithful:
    - La mensualidad general es de 38 €, a lo que se suma una matrícula de 25 € [1].
    - Si eres estudiante, pagarás 27 € al mes [1].
    - Pagando el año completo te ahorras la matrícula [1].
    - La baja se tramita avisando en recepción antes del día 20 [1].
    - Con un justificante médico es posible congelar la cuota un máximo de dos meses [1].
    - En la piscina es obligatorio usar gorro [2].
    - Los niños menores de 12 años tienen que ir acompañados de un adulto [2].
    - Leire Otxoa da las clases de natación los lunes y los miércoles [2].
    - La cuota general cuesta 38 € al mes, pero las clases de natación se pagan aparte [1][2].
    - Solo los socios con cuota anual pueden usar la sauna [2].
    - Se aconseja llevar chanclas [2].
  altered:
    - Los mayores de 65 años pagan 25 € al mes [1].
    - Las clases de natación son los martes y jueves [2].
  unsupported:
    - No se paga matrícula [1].
    - Puedes congelar la cuota hasta dos meses sin justificante [1].
    - Las chanclas son obligatorias [2].
    - Las clases de natación están incluidas en la cuota [2].
    - Todos los socios pueden usar la sauna [2].
    - Puedes darte de baja por teléfono o por correo electrónico [1].
    - El gorro es obligatorio por motivos de higiene [2].
- grounds:
    - title: Amalia Roldós, impresora
      text: |-
        Amalia Roldós nació en Paysandú en 1891 y aprendió el oficio con su tío, el tipógrafo Blas Irureta. En 1916 fundó en Montevideo la imprenta La Golondrina, donde se editó la revista Surco.

        La policía clausuró el taller en 1933 por imprimir panfletos contra el gobierno. Roldós se exilió en Rosario y no volvió hasta 1942. Se cree que allí escribió sus memorias, que nunca se publicaron.
    - title: La revista Surco
      text: |-
        Surco sacó 48 números entre 1920 y 1928. La dirigía el poeta Hilario Quintans, que contrató a la grabadora Delia Marenco para las portadas. Dejó de salir por falta de suscriptores. La biblioteca conserva la colección completa, excepto el número 7.
  faithful:
    - Amalia Roldós fue una impresora nacida en Paysandú en 1891 [1].
    - Su tío Blas Irureta, que era tipógrafo, le enseñó el oficio [1].
    - La imprenta La Golondrina fue fundada por Roldós en 1916, en Montevideo [1].
    - En 1933 la policía cerró el taller porque imprimía panfletos contra el gobierno [1].
    - Tras exiliarse en Rosario, regresó en 1942 [1].
    - Al parecer escribió sus memorias en Rosario, pero nunca llegaron a publicarse [1].
    - La revista Surco, editada en La Golondrina, publicó 48 números entre 1920 y 1928 [1][2].
    - El director de Surco era el poeta Hilario Quintans [2].
    - Las portadas corrían a cargo de la grabadora Delia Marenco [2].
    - La falta de suscriptores provocó el fin de la revista [2].
    - En la biblioteca están todos los números menos el 7 [2].
  altered:
    - Amalia Roldós nació en Montevideo en 1891 [1].
    - Surco sacó 48 números entre 1916 y 1933 [2].
  unsupported:
    - Roldós escribió sus memorias en Rosario [1].
    - Delia Marenco contrató a Hilario Quintans para las portadas [2].
    - Surco dejó de salir por la censura del gobierno [2].
    - La biblioteca conserva la colección completa de Surco [2].
    - Roldós fue la primera mujer que dirigió una imprenta en el país [1].
    - Sus memorias se publicaron tras su regreso en 1942 [1].
    - Blas Irureta aprendió el oficio con Amalia Roldós [1].
