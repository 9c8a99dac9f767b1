# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Monasterio de San Orencio
      text: |-
        El monasterio de San Orencio es un conjunto románico situado en el valle del Arbe, a 1.100 metros de altitud. Según la tradición, lo fundó en 1032 la condesa Ermesinda de Lavia, aunque el primer documento que lo menciona es de 1071. Llegó a albergar a sesenta monjes y a cobrar rentas de veintidós aldeas.

        Su decadencia comenzó en el siglo XIV, como consecuencia de la peste y de los pleitos con el obispado. Las tropas francesas saquearon la biblioteca en 1809, y la comunidad lo abandonó definitivamente en 1835.
    - title: Restauración de San Orencio
      text: |-
        El arquitecto Leandro Sopeña restauró la iglesia entre 1961 y 1968. Durante las obras aparecieron bajo la cal unas pinturas murales, probablemente del siglo XII, que hoy se exponen en el museo diocesano. El claustro, del que solo queda el ala norte, se visita con guía.
  faithful:
    - San Orencio es un monasterio de estilo románico que se levanta en el valle del Arbe, a una altitud de 1.100 metros [1].
    - La tradición atribuye su fundación a la condesa Ermesinda de Lavia en 1032, si bien no aparece documentado hasta 1071 [1].
    - En su época de esplendor vivieron en él sesenta monjes y percibía rentas de veintidós aldeas [1].
    - La peste y los litigios con el obispado provocaron su declive a partir del siglo XIV [1].
    - En 1809 su biblioteca fue saqueada por las tropas francesas [1].
    - Abandonado por la comunidad en 1835, el monasterio vio restaurada su iglesia entre 1961 y 1968 por Leandro Sopeña [1][2].
    - Los trabajos de restauración sacaron a la luz unas pinturas murales ocultas bajo la cal, que se cree que datan del siglo XII [2].
    - Dichas pinturas pueden verse actualmente en el museo diocesano [2].
    - Del claustro se conserva únicamente el ala norte, y la visita es guiada [2].
    - De acuerdo con los textos, el monasterio sufrió la peste, un saqueo en 1809 y el abandono en 1835 [1].
    - La respuesta es Leandro Sopeña, el arquitecto que se encargó de restaurar la iglesia [2].
  altered:
    - El primer documento que lo menciona es de 1032 [1].
    - Leandro Sopeña restauró la iglesia en 1835 [2].
  unsupported:
    - Las pinturas murales son del siglo XII [2].
    - La condesa Ermesinda de Lavia fundó el monasterio en 1032 [1].
    - Su decadencia comenzó en el siglo XIV como consecuencia de un terremoto [1].
    - El monasterio de San Orencio es un conjunto románico situado en el valle del Arbe, declarado monumento nacional por su valor artístico [1].
    - La comunidad lo abandonó definitivamente en 1835 a causa de la desamortización [1].
    - Las tropas francesas incendiaron la iglesia en 1809 [1].
    - Llegó a albergar a sesenta monjes, que se dedicaban a copiar manuscritos y elaborar vino [1].
    - El claustro se conserva completo [2].
- grounds:
    - title: Expediente 114 del Juzgado de Aguas
      text: |-
        En 1907 los regantes de La Acequia Honda denunciaron al molinero Saturnino Prats por desviar el caudal durante la noche. El expediente consta de 86 folios, un plano y las declaraciones de nueve testigos.

        El juez condenó al molinero a pagar 500 pesetas. Prats recurrió, y la Audiencia anuló la sentencia en 1909 por un defecto de forma. El plano parece obra del agrimensor Celso Ibarra, pues no lleva firma.
    - title: El fondo del Juzgado de Aguas
      text: |-
        El fondo ingresó en el archivo en 1983 y abarca de 1850 a 1936. Se ha digitalizado una tercera parte. Las reproducciones son gratuitas para fines de investigación. Varios legajos están fuera de consulta por tener hongos.
  faithful:
    - El expediente 114 recoge la denuncia que los regantes de La Acequia Honda presentaron en 1907 contra el molinero Saturnino Prats [1].
    - Se le acusaba de desviar el agua por las noches [1].
    - Está formado por 86 folios, un plano y los testimonios de nueve testigos [1].
    - Prats fue condenado a abonar 500 pesetas, pero apeló [1].
    - Un defecto de forma llevó a la Audiencia a anular el fallo en 1909 [1].
    - El plano, que carece de firma, podría ser de Celso Ibarra [1].
    - El expediente pertenece al fondo del Juzgado de Aguas, que llegó al archivo en 1983 [1][2].
    - Por ahora solo un tercio del fondo está digitalizado [2].
    - Si son para investigación, las reproducciones no tienen coste [2].
    - Algunos legajos no se pueden consultar porque tienen hongos [2].
    - La documentación del fondo cubre el periodo comprendido entre 1850 y 1936 [2].
  altered:
    - La Audiencia anuló la sentencia en 1907 [1].
    - El juez condenó a Celso Ibarra a pagar 500 pesetas [1].
  unsupported:
    - El molinero Saturnino Prats denunció a los regantes de La Acequia Honda en 1907 [1].
    - El plano es obra del agrimensor Celso Ibarra [1].
    - Las reproducciones son gratuitas [2].
    - La Audiencia anuló la sentencia en 1909 por falta de pruebas [1].
    - La Audiencia confirmó la sentencia en 1909 [1].
    - El fondo está completamente digitalizado [2].
    - El expediente consta de 86 folios, un plano y varias fotografías del molino [1].
    - El pleito dividió al pueblo durante décadas [1].
- grounds:
    - title: Rana de cristal de Yurumí
      text: |-
        La rana de cristal de Yurumí es un anfibio de unos 2 centímetros que vive en los bosques nublados, entre los 1.400 y los 1.900 metros. La piel de su vientre es transparente y deja ver el corazón. Fue descrita en 1974 por la zoóloga Marta Echandía.

        Es nocturna y se alimenta de moscas y arañas pequeñas. La hembra pone los huevos en hojas que cuelgan sobre los arroyos, y el macho los defiende de las avispas hasta que eclosionan.
    - title: Conservación
      text: |-
        Su población se ha reducido un 60% desde 1990, principalmente por la tala. Se sospecha que un hongo también contribuye al declive. Las truchas introducidas devoran a los renacuajos. La cría en cautividad solo ha funcionado cuando se imita la niebla con aspersores.
  faithful:
    - Este anfibio, que mide alrededor de 2 centímetros, habita bosques nublados situados entre 1.400 y 1.900 metros de altura [1].
    - Su rasgo llamativo es un vientre transparente a través del cual se ve el corazón [1].
    - La zoóloga Marta Echandía describió la especie en 1974 [1].
    - Tiene hábitos nocturnos y su dieta se compone de moscas y pequeñas arañas [1].
    - Los huevos se depositan en hojas sobre los arroyos, donde el macho los protege de las avispas [1].
    - La tala es la causa principal de que su población haya caído un 60% desde 1990 [2].
    - Es posible que un hongo esté influyendo también en el declive [2].
    - Los renacuajos son devorados por truchas introducidas [2].
    - Para criarla en cautividad ha sido necesario simular la niebla con aspersores [2].
    - Descrita en 1974, la rana de cristal de Yurumí ha perdido un 60% de su población desde 1990 [1][2].
    - Entre sus amenazas figuran la tala y las truchas introducidas [2].
  altered:
    - Su población se ha reducido un 60% desde 1974 [2].
    - Mide unos 6 centímetros [1].
  unsupported:
    - Un hongo contribuye al declive [2].
    - Los renacuajos devoran a las truchas introducidas [2].
    - La cría en cautividad ha funcionado [2].
    - Su población se ha reducido un 60% desde 1990, principalmente por el cambio climático [2].
    - La piel de su vientre es transparente, lo que le sirve de camuflaje frente a los depredadores [1].
    - El macho pone los huevos y la hembra los defiende de las avispas [1].
    - Es nocturna y se alimenta de frutas y néctar [1].
    - La especie está catalogada en peligro crítico de extinción [2].
- grounds:
    - title: Evaristo Lumbreras
      text: |-
        Evaristo Lumbreras (Zacatecas, 1902 - Veracruz, 1977) fue un compositor y director de orquesta. Hijo de un minero, estudió violín con Adela Ferrán y en 1925 viajó a París con una beca. Allí conoció al pintor Iván Soroa, que diseñó los decorados de su ballet La salina.

        Regresó en 1934 y dirigió la Sinfónica del Golfo durante veinte años. Dimitió en 1956 a raíz de un recorte del presupuesto. Al parecer destruyó su segunda sinfonía, de la que no queda ninguna copia.
    - title: Legado de Lumbreras
      text: |-
        Su obra mezcla el son jarocho con el neoclasicismo e influyó en la compositora Rita Almazán. Su viuda legó las partituras al conservatorio en 1980. La mayoría sigue inédita. La salina se repuso en 2002, con motivo del centenario.
  faithful:
    - Evaristo Lumbreras fue un compositor y director de orquesta nacido en Zacatecas en 1902 y fallecido en Veracruz en 1977 [1].
    - Su padre era minero y su maestra de violín fue Adela Ferrán [1].
    - Una beca le permitió trasladarse a París en 1925, ciudad en la que conoció a Iván Soroa [1].
    - Los decorados del ballet La salina son obra del pintor Iván Soroa [1].
    - A su vuelta, en 1934, estuvo veinte años al frente de la Sinfónica del Golfo [1].
    - Renunció en 1956 debido a un recorte presupuestario [1].
    - Se cree que él mismo destruyó su segunda sinfonía [1].
    - Su música, que fusiona son jarocho y neoclasicismo, ejerció influencia sobre Rita Almazán [2].
    - El conservatorio recibió las partituras de manos de su viuda en 1980, y la mayor parte no se ha publicado [2].
    - El ballet La salina, con decorados de Soroa, volvió a representarse en 2002 por el centenario [1][2].
    - Lumbreras murió en 1977 y sus partituras pasaron al conservatorio en 1980 [1][2].
  altered:
    - Lumbreras estudió violín con Rita Almazán [1].
    - Dimitió en 1934 [1].
  unsupported:
    - Lumbreras destruyó su segunda sinfonía [1].
    - Rita Almazán influyó en Lumbreras [2].
    - Dimitió en 1956 por motivos de salud [1].
    - Todas sus partituras siguen inéditas [2].
    - Evaristo Lumbreras fue un compositor y director de orquesta, considerado el padre del nacionalismo musical [1].
    - Hijo de un médico, estudió violín con Adela Ferrán [1].
    - Su viuda vendió las partituras al conservatorio en 1980 [2].
    - La salina se repuso en 2002 con gran éxito de crítica y público [2].
- grounds:
    - title: La guerra de las Salinas
      text: |-
        La guerra de las Salinas enfrentó a las repúblicas de Tarvia y Ostrana entre 1868 y 1871. Estalló porque Tarvia impuso un impuesto a las caravanas de sal. Ostrana invadió Tarvia en la primavera de 1868 con 12.000 soldados y sitió la ciudad de Belmar durante ocho meses.

        El cólera mató a más hombres que los combates. Los historiadores discrepan sobre el número de víctimas, que pudo llegar a 30.000.
    - title: El tratado de Río Manso
      text: |-
        La paz se firmó en 1871 con la mediación del obispo Anselmo Duarte. Tarvia cedió a Ostrana dos islas y suprimió el impuesto. Ostrana se obligó a retirar sus tropas con tal de que Belmar derribara sus murallas. La frontera no se trazó hasta 1904.
  faithful:
    - La guerra de las Salinas fue un conflicto entre Tarvia y Ostrana que se desarrolló de 1868 a 1871 [1].
    - Su detonante fue el impuesto con que Tarvia gravó las caravanas de sal [1].
    - En la primavera de 1868, un ejército de 12.000 soldados de Ostrana invadió Tarvia [1].
    - El asedio de Belmar se prolongó ocho meses [1].
    - Hubo más muertos por cólera que en combate [1].
    - No hay acuerdo entre los historiadores sobre las víctimas, que quizá alcanzaron las 30.000 [1].
    - El obispo Anselmo Duarte actuó como mediador en la paz de 1871 [2].
    - En virtud del tratado, Ostrana obtuvo dos islas de Tarvia y el impuesto quedó abolido [2].
    - La retirada de las tropas de Ostrana quedó condicionada a que Belmar demoliera sus murallas [2].
    - La guerra empezó en 1868 por un impuesto a la sal y terminó en 1871 con el tratado de Río Manso [1][2].
    - Hubo que esperar a 1904 para que se trazara la frontera [2].
  altered:
    - Ostrana invadió Tarvia con 30.000 soldados [1].
    - La paz se firmó en 1904 [2].
  unsupported:
    - Tarvia invadió Ostrana en la primavera de 1868 [1].
    - Ostrana cedió a Tarvia dos islas [2].
    - El número de víctimas llegó a 30.000 [1].
    - La guerra estalló por una disputa dinástica [1].
    - Los combates mataron a más hombres que el cólera [1].
    - Ostrana se obligó a retirar sus tropas sin condiciones [2].
    - Ostrana sitió la ciudad de Belmar durante ocho meses, hasta que sus habitantes se rindieron por hambre [1].
    - El tratado de Río Manso inauguró una larga etapa de prosperidad y comercio [2].
- grounds:
    - title: El telar de aire
      text: |-
        El telar de aire es una máquina que lanza el hilo de la trama mediante un chorro de aire comprimido, en lugar de usar una lanzadera. Lo patentó en 1931 el ingeniero Bruno Casals, pero no se fabricó en serie hasta 1952 porque los compresores eran demasiado caros.

        Alcanza 900 pasadas por minuto y hace menos ruido que el telar mecánico. Consume mucha electricidad. Por lo general se emplea con hilos ligeros, como el algodón fino.
    - title: La colonia textil de Vallfosca
      text: |-
        La colonia instaló cuarenta telares de aire en 1958. La plantilla pasó de 620 a 400 obreros, en su mayoría mujeres. La empresa alquilaba las viviendas a los trabajadores mientras siguieran en nómina. Cerró en 1981, arruinada por las importaciones, y hoy es un museo.
  faithful:
    - A diferencia de los telares con lanzadera, el telar de aire impulsa el hilo con un chorro de aire comprimido [1].
    - Aunque Bruno Casals lo patentó en 1931, su producción en serie no llegó hasta 1952 [1].
    - El retraso se debió al elevado precio de los compresores [1].
    - Entre sus ventajas están las 900 pasadas por minuto y un ruido menor que el del telar mecánico [1].
    - Su inconveniente es el alto consumo eléctrico [1].
    - Suele utilizarse para hilos ligeros, por ejemplo algodón fino [1].
    - El telar patentado por Casals llegó a la colonia de Vallfosca en 1958 [1][2].
    - El número de obreros se redujo de 620 a 400 [2].
    - Los trabajadores podían alquilar una vivienda de la empresa siempre que continuaran en nómina [2].
    - Las importaciones arruinaron la colonia, que cerró en 1981 y se ha convertido en museo [2].
    - La mayor parte de la plantilla estaba formada por mujeres [2].
  altered:
    - Bruno Casals patentó el telar en 1952 [1].
    - La plantilla pasó de 400 a 620 obreros [2].
  unsupported:
    - El telar mecánico hace menos ruido que el telar de aire [1].
    - No se fabricó en serie hasta 1952 por culpa de la guerra [1].
    - Los trabajadores alquilaban las viviendas a la empresa sin condición alguna [2].
    - Solo se emplea con hilos ligeros [1].
    - La colonia cerró en 1981 tras una larga huelga [2].
    - Consume poca electricidad [1].
    - La colonia instaló cuarenta telares de aire en 1958, lo que triplicó sus beneficios [2].
    - La colonia contaba con escuela, iglesia y economato [2].
- grounds:
    - title: Isla Corvina
      text: |-
        Isla Corvina es una isla volcánica de 84 km² situada a 40 millas de la costa. Tiene 5.300 habitantes, concentrados en Puerto Viejo, la capital. El clima es árido, con lluvias escasas que caen casi siempre en invierno.

        La economía dependió de la pesca del atún hasta los años ochenta, cuando el turismo la desplazó. El agua potable procede de una desaladora. El volcán entró en erupción por última vez en 1824.
    - title: Cómo llegar a Corvina
      text: |-
        Un ferri hace la travesía en dos horas, si el mar lo permite. Los residentes pagan la mitad. No hay aeropuerto, ya que los vecinos lo rechazaron en un referéndum en 2009. Para subir al cráter hace falta un permiso.
  faithful:
    - Isla Corvina, de origen volcánico, tiene una superficie de 84 km² y se encuentra a 40 millas del litoral [1].
    - Su población es de 5.300 personas, que viven sobre todo en la capital, Puerto Viejo [1].
    - Llueve poco, y generalmente en invierno [1].
    - En los años ochenta el turismo sustituyó a la pesca del atún como base de la economía [1].
    - La isla se abastece de agua potable mediante una planta desaladora [1].
    - La última erupción tuvo lugar en 1824 [1].
    - Se llega en ferri, en un trayecto de dos horas que depende del estado del mar [2].
    - La isla carece de aeropuerto porque sus vecinos votaron en contra en el referéndum de 2009 [2].
    - El volcán, cuya última erupción fue en 1824, solo puede subirse con permiso [1][2].
    - Corvina está a 40 millas de la costa y no dispone de aeropuerto [1][2].
    - Quienes residen en la isla pagan la mitad en el ferri [2].
  altered:
    - El volcán entró en erupción por última vez en 2009 [1].
    - La isla tiene 8.400 habitantes [1].
  unsupported:
    - La pesca del atún desplazó al turismo en los años ochenta [1].
    - No hay aeropuerto debido a los fuertes vientos [2].
    - Los turistas pagan la mitad [2].
    - El agua potable procede de pozos y manantiales [1].
    - Isla Corvina es una isla volcánica de 84 km², famosa por sus playas de arena negra [1].
    - El clima es húmedo, con lluvias abundantes [1].
    - Se puede subir al cráter libremente [2].
    - La economía dependió de la pesca del atún y del cultivo de la vid [1].
