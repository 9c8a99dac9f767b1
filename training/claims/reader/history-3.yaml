# Fictional, model-written and model-labelled.
- grounds:
    - title: Vuelo del Albatros
      text: |-
        El Albatros fue un hidroavión que en 1927 intentó volar de Vigo a La Habana. Lo pilotaba Ramón Ulloa, con Matías Ferro como mecánico. El viaje se pagó por suscripción entre los emigrantes, después de que el Ministerio negara su ayuda. Para ahorrar peso, prescindieron de la radio.

        Tras hacer escala en Cabo Verde, una fuga de aceite los obligó a amerizar. Pasaron seis días a la deriva hasta que los recogió un carguero griego. El aparato se hundió mientras era remolcado. Llegaron a Cuba en barco y fueron recibidos como héroes. Ulloa no volvió a volar; Ferro fundó una escuela de pilotos.
    - title: Recuerdos del Albatros
      text: |-
        El museo del aire conserva el cuaderno de a bordo, que Ferro salvó bajo su chaqueta. El avión expuesto es una réplica incapaz de volar. La película rodada en el despegue se ha perdido.
  faithful:
    - El Albatros no completó la travesía hasta La Habana [1].
    - Los emigrantes financiaron el vuelo tras la negativa ministerial [1].
    - Volaban sin radio para ir más ligeros [1].
    - La avería se produjo después de pasar por Cabo Verde [1].
    - Un mercante de Grecia rescató a los dos aviadores [1].
    - El hidroavión se fue a pique durante el remolque [1].
    - A pesar del fracaso, en Cuba tuvieron una acogida triunfal [1].
    - Aquel fue el último vuelo de Ulloa [1].
    - El diario de a bordo se conserva gracias al mecánico [1][2].
    - Lo que muestra el museo no es el aparato original [2].
  altered:
    - Los aviadores estuvieron nueve días a la deriva [1].
  unsupported:
    - El Ministerio financió el vuelo tras la negativa de los emigrantes [1].
    - Volaban sin radio porque se había averiado [1].
    - La avería se produjo antes de llegar a Cabo Verde [1].
    - Aquel fue el último vuelo de Ferro [1].
    - El diario de a bordo se conserva gracias al piloto [1][2].
    - Una tormenta los obligó a posarse en el mar [1].
    - Sobrevivieron bebiendo el agua del radiador [1].
    - El museo proyecta la película del despegue [2].
    - Ulloa dejó de volar por las secuelas del accidente [1].
- grounds:
    - title: Reina Ermesinda de Sobrarbe Menor
      text: |-
        Ermesinda gobernó como regente entre 1076 y 1089, durante la minoría de su hijo Ramiro. Su marido había muerto en una cacería, y algunos cronistas tardíos culparon sin pruebas a su cuñado Bermudo. Cuando este se rebeló, la reina lo derrotó y lo desterró, pero no le confiscó los bienes.

        Evitó la guerra con el emir de Lérida pagándole un tributo. Concedió fuero a Villanueva para atraer artesanos y fue la primera en acuñar moneda en el reino, aunque a nombre de su hijo. Al cumplir Ramiro los dieciséis años se retiró a un convento, sin llegar a profesar. Se ignora la fecha de su muerte.
    - title: Documentos de Ermesinda
      text: |-
        Se conocen 23 diplomas suyos, cinco de ellos falsificados por monjes para justificar propiedades. Firmaba con una cruz. El único retrato es una miniatura pintada dos siglos después.
  faithful:
    - Ermesinda llevó el gobierno mientras su hijo era menor [1].
    - Su esposo perdió la vida durante una partida de caza [1].
    - La acusación contra Bermudo es tardía y no está demostrada [1].
    - El cuñado rebelde conservó su patrimonio pese al destierro [1].
    - La paz con el emir se mantuvo a cambio de un pago [1].
    - El fuero de Villanueva buscaba captar artesanos [1].
    - Las primeras monedas del reino llevaban el nombre de Ramiro [1].
    - Vivió en un convento sin hacerse monja [1].
    - No todos los diplomas a su nombre son auténticos [2].
    - No existe ningún retrato suyo hecho en vida [2].
  altered:
    - La regencia de Ermesinda terminó en 1098 [1].
  unsupported:
    - Bermudo asesinó al rey durante una partida de caza [1].
    - El cuñado rebelde perdió su patrimonio con el destierro [1].
    - El emir pagaba un tributo a la reina para mantener la paz [1].
    - Las primeras monedas del reino llevaban el nombre de Ermesinda [1].
    - La mayoría de los diplomas a su nombre son falsos [2].
    - Ramiro obligó a su madre a encerrarse en un convento [1].
    - Llegó a ser abadesa en sus últimos años [1].
    - Firmaba con una cruz porque no sabía escribir [2].
    - El fuero de Villanueva premiaba su lealtad durante la rebelión [1].
- grounds:
    - title: Teatro Principal de Marbela
      text: |-
        El teatro se inauguró en 1847 sobre el solar de un convento desamortizado. Lo promovió una sociedad de comerciantes, cuyos miembros se reservaron los palcos. El arquitecto, Félix Aranda, imitó la sala de un coliseo de Nápoles que solo conocía por grabados. Tenía 1.200 localidades.

        Un escape de gas provocó en 1888 un incendio que destruyó el escenario, pero no la fachada; no hubo víctimas, al ser día de descanso. Se reconstruyó con estructura de hierro y luz eléctrica. Desde 1931 funcionó casi siempre como cine. Iba a ser derribado en 1976 cuando una campaña de estudiantes logró salvarlo.
    - title: El Principal, reabierto
      text: |-
        Reabrió en 1992 como teatro municipal, con menos butacas para ganar comodidad. Durante las obras aparecieron las pinturas del techo, ocultas por un cielo raso. La lámpara actual es una copia.
  faithful:
    - Donde está el teatro hubo antes un convento [1].
    - Los comerciantes que lo impulsaron se quedaron con los palcos [1].
    - Aranda nunca había visto en persona la sala que tomó por modelo [1].
    - La fachada sobrevivió al fuego de 1888 [1].
    - Nadie murió en el incendio porque ese día no había función [1].
    - La electricidad se incorporó en la reconstrucción [1].
    - La movilización estudiantil evitó la demolición [1].
    - Hoy tiene menos butacas que antes de la última reforma [2].
    - Un falso techo tapaba las pinturas [2].
    - La lámpara que se ve ahora no es la original [2].
  altered:
    - El teatro volvió a abrir en 1982 [2].
  unsupported:
    - Aranda había estudiado en Nápoles la sala que tomó por modelo [1].
    - El escenario sobrevivió al fuego de 1888 [1].
    - Nadie murió en el incendio porque el público salió a tiempo [1].
    - La movilización de los comerciantes evitó la demolición [1].
    - Hoy tiene más butacas que antes de la última reforma [2].
    - Un cortocircuito originó el incendio [1].
    - A partir de 1931 no volvió a haber una sola función teatral [1].
    - La lámpara original se perdió en el incendio [1][2].
    - El teatro se inauguró con una ópera italiana [1].
- grounds:
    - title: Pecio de la Santa Marta
      text: |-
        La nao Santa Marta se hundió en 1622 frente a la isla de Lobos, cuando regresaba a Sevilla. Se había separado de la flota para reparar el timón y la sorprendió un huracán. Sobrevivieron 41 de sus 190 ocupantes. El capitán, que se salvó, fue juzgado por sobrecargarla y quedó inhabilitado.

        Llevaba cacao, añil y plata. Buzos enviados por el gobernador recuperaron al año siguiente casi todos los cañones. Un pescador localizó los restos en 1996, a catorce metros de profundidad. Los arqueólogos hallaron el doble de plata de la que figuraba en el registro, lo que apunta a contrabando. El casco se dejó en el fondo.
    - title: Litigio por la Santa Marta
      text: |-
        Una empresa de rescates reclamó la carga, pero los tribunales se la dieron al Estado. Las monedas se exponen en el museo naval. El pescador recibió un diploma y ninguna recompensa económica.
  faithful:
    - La nao se perdió en el viaje de vuelta a Sevilla [1].
    - Navegaba apartada de la flota por un problema en el timón [1].
    - La mayoría de quienes iban a bordo pereció [1].
    - El capitán sobrevivió y fue castigado por el exceso de carga [1].
    - Gran parte de la artillería se rescató en 1623 [1].
    - El pecio fue descubierto por un pescador [1].
    - La plata no declarada sugiere un tráfico ilegal [1].
    - El casco no se extrajo del mar [1].
    - La justicia falló en contra de la empresa de rescates [2].
    - Quien encontró los restos no cobró por ello [1][2].
  altered:
    - Los restos yacen a cuarenta metros de profundidad [1].
  unsupported:
    - La nao se perdió poco después de zarpar de Sevilla [1].
    - Navegaba apartada de la flota para eludir los controles [1].
    - La mayoría de quienes iban a bordo se salvó [1].
    - Gran parte de la plata se rescató en 1623 [1].
    - La justicia falló a favor de la empresa de rescates [2].
    - El capitán se hundió con su barco [1].
    - La plata de contrabando pertenecía al gobernador [1].
    - El casco se exhibe en el museo naval junto a las monedas [1][2].
    - Los arqueólogos encontraron menos plata de la registrada [1].
- grounds:
    - title: Misiones Escolares Ambulantes
      text: |-
        Las Misiones fueron creadas en 1922 por la inspectora Jacinta Robles para llevar libros a aldeas sin escuela. Dependían de donativos, pues el Estado solo pagaba el transporte. Los voluntarios, en su mayoría estudiantes de Magisterio, viajaban en mula y pasaban una semana en cada lugar.

        De día enseñaban a los niños y de noche a los adultos. Dejaban una caja con cincuenta libros al cuidado de un vecino. Algunos párrocos las combatieron, mientras que otros les prestaron locales. Visitaron 380 aldeas, ninguna en la costa. Se disolvieron en 1934, cuando Robles fue nombrada directora general y nadie quiso sucederla.
    - title: Serie documental de las Misiones
      text: |-
        La serie contiene los informes de viaje, ordenados por provincias, y dibujos infantiles. Los informes critican a menudo la miseria, pero rara vez nombran a los alumnos. Solo se han localizado tres de las cajas de libros.
  faithful:
    - Robles ideó las Misiones para acercar la lectura a pueblos sin escuela [1].
    - La aportación estatal se limitaba a los desplazamientos [1].
    - Entre los voluntarios predominaban los futuros maestros [1].
    - Las clases de los mayores eran nocturnas [1].
    - Un habitante de la aldea quedaba a cargo de los libros [1].
    - El clero no reaccionó de manera uniforme [1].
    - Todas las aldeas visitadas eran del interior [1].
    - La iniciativa acabó al no haber relevo para su fundadora [1].
    - Los nombres de los alumnos casi nunca constan en los informes [2].
    - Se conoce el paradero de tres cajas de libros [2].
  altered:
    - Las Misiones llegaron a 830 aldeas [1].
  unsupported:
    - La aportación estatal cubría todo menos los desplazamientos [1].
    - Todos los voluntarios eran futuros maestros [1].
    - El párroco de la aldea quedaba a cargo de los libros [1].
    - El clero se opuso en bloque [1].
    - La iniciativa acabó al ser prohibida por el Gobierno [1].
    - Los informes están ordenados cronológicamente [2].
    - Las Misiones redujeron a la mitad el analfabetismo rural [1].
    - Robles fue destituida como inspectora en 1934 [1].
    - El resto de las cajas de libros se quemó en la guerra [2].
- grounds:
    - title: Cueva del Tejo
      text: |-
        La cueva fue descubierta en 1906 por una pastora que buscaba una cabra. El maestro Isidro Lanza publicó sus pinturas, que los especialistas franceses tomaron por falsas hasta que aparecieron otras cubiertas de calcita. Contiene 64 figuras, sobre todo ciervas y caballos, y ninguna humana.

        Las rojas tienen unos 22.000 años; las negras son bastante más recientes. El vestíbulo estuvo habitado, pero no la sala pintada, situada a doscientos metros de la entrada. Un derrumbe selló la boca al final de la glaciación, lo que favoreció la conservación. Se ha propuesto que fuera un santuario, aunque su función se desconoce.
    - title: Cierre de la cueva del Tejo
      text: |-
        Los focos instalados para el turismo hicieron crecer algas, y la cueva se cerró en 1979. Desde 2010 entran cinco personas por semana, elegidas por sorteo. Los objetos excavados están en Oviedo.
  faithful:
    - El hallazgo se debió a una pastora que iba tras un animal [1].
    - Los expertos de Francia dudaron al principio de la autenticidad de las pinturas [1].
    - Lanza fue quien las dio a conocer por escrito [1].
    - No hay personas representadas [1].
    - Las figuras rojas son más antiguas que las negras [1].
    - Nadie vivió en la sala de las pinturas [1].
    - El bloqueo de la entrada ayudó a preservar el conjunto [1].
    - Su uso como santuario es solo una hipótesis [1].
    - La iluminación turística provocó la aparición de algas [2].
    - Un sorteo decide quiénes son los cinco visitantes semanales [2].
  altered:
    - La cueva alberga 46 figuras [1].
  unsupported:
    - El hallazgo se debió a un maestro que iba tras un animal [1].
    - Los expertos de Francia avalaron desde el principio la autenticidad de las pinturas [1].
    - Las figuras negras son más antiguas que las rojas [1].
    - Su uso como santuario está probado [1].
    - La respiración de los turistas provocó la aparición de algas [2].
    - Lanza fue acusado de haber pintado él mismo las ciervas [1].
    - Un terremoto selló la boca de la cueva [1].
    - Desde 1979 no ha vuelto a entrar ningún visitante [2].
    - En las paredes solo hay ciervas y caballos [1].
- grounds:
    - title: Banco de Crédito Ultramarino
      text: |-
        El banco fue fundado en 1881 por el indiano Prudencio Llera con la fortuna que hizo en el tabaco. Se especializó en las remesas de los emigrantes y abrió sucursales en Veracruz y Manila. Financió el tranvía de la ciudad, pero se negó a invertir en minas.

        Su hijo Gonzalo, que lo sucedió en 1910, especuló con marcos alemanes y ocultó las pérdidas al consejo. Las destapó un cajero, y en 1924 los clientes retiraron sus ahorros en masa. El Gobierno rehusó rescatarlo. Los pequeños depositantes recuperaron el 40 %, y los accionistas, nada. Gonzalo huyó a Lisboa y fue condenado en rebeldía.
    - title: Sede del Ultramarino
      text: |-
        El edificio, proyectado por Elías Bru, es hoy una biblioteca. La cámara acorazada guarda los libros raros. Las estatuas de la azotea se retiraron en 1960 por riesgo de caída.
  faithful:
    - El capital inicial procedía del negocio tabaquero [1].
    - Su especialidad era el dinero que enviaban los emigrantes [1].
    - La entidad tuvo presencia en México y Filipinas [1].
    - Puso dinero en el tranvía y no en la minería [1].
    - El consejo fue engañado por el hijo del fundador [1].
    - Un empleado sacó a la luz el agujero [1].
    - No hubo rescate gubernamental [1].
    - Los accionistas lo perdieron todo [1].
    - Gonzalo Llera fue sentenciado sin estar presente [1].
    - La antigua caja fuerte protege ahora los ejemplares raros de una biblioteca [2].
  altered:
    - Los pequeños ahorradores recobraron el 60 % [1].
  unsupported:
    - El capital inicial procedía del negocio azucarero [1].
    - Puso dinero en la minería y no en el tranvía [1].
    - El consejo fue engañado por el fundador [1].
    - Un periodista sacó a la luz el agujero [1].
    - Los pequeños depositantes lo perdieron todo [1].
    - Gonzalo Llera cumplió su condena en Lisboa [1].
    - El cajero fue despedido por revelar las pérdidas [1].
    - Las estatuas se retiraron después de que una cayera a la calle [2].
    - El Gobierno no intervino porque carecía de fondos [1].
- grounds:
    - title: Traslado de Riaño Viejo de Luna
      text: |-
        El pueblo quedó sumergido en 1968 por el embalse del Cierva, construido para regar el páramo. La presa se había proyectado en los años veinte, pero la guerra retrasó las obras. Los propietarios fueron indemnizados; los arrendatarios, que eran casi la mitad de los vecinos, no.

        Unas sesenta familias aceptaron lotes en un poblado de colonización, y el resto emigró, principalmente a Bilbao. La portada de la iglesia se desmontó y se llevó a la capital. El cementerio no se trasladó, sino que se cubrió con hormigón. Los últimos habitantes salieron cuando el agua ya entraba en las calles.
    - title: Archivo oral del Cierva
      text: |-
        La antropóloga Sara Diez grabó 85 entrevistas con antiguos vecinos. Pueden escucharse en línea, menos las de quienes pidieron reserva. La torre asoma en los años de sequía, y cada agosto se celebra una romería en la orilla.
  faithful:
    - El pantano que anegó el pueblo tenía fines de regadío [1].
    - La contienda demoró la construcción de la presa [1].
    - Los vecinos que eran arrendatarios no cobraron compensación [1].
    - Bilbao fue el principal destino de los que emigraron [1].
    - Una parte del templo se salvó de las aguas [1].
    - Las tumbas quedaron en su sitio bajo una capa de hormigón [1].
    - Hubo vecinos que aguantaron hasta que empezó la inundación [1].
    - Diez recogió decenas de testimonios de antiguos habitantes [2].
    - Algunas grabaciones no están en internet por deseo de los entrevistados [2].
    - Cuando hay sequía se deja ver la torre [2].
  altered:
    - El pueblo desapareció bajo el agua en 1986 [1].
  unsupported:
    - El pantano que anegó el pueblo tenía fines hidroeléctricos [1].
    - Todos los vecinos cobraron compensación [1].
    - El templo entero se salvó de las aguas [1].
    - Las tumbas se llevaron al poblado de colonización [1].
    - Cada agosto se deja ver la torre [2].
    - La Guardia Civil sacó por la fuerza a los últimos habitantes [1].
    - Sara Diez desciende de una familia del pueblo [2].
    - Las protestas vecinales retrasaron las obras de la presa [1].
    - Las 85 entrevistas están disponibles en línea sin excepción [2].
- grounds:
    - title: Telmo Arriaga, inventor
      text: |-
        Telmo Arriaga (1838-1902) fue un relojero autodidacta que construyó una de las primeras máquinas de calcular del país. La patentó en 1874 y obtuvo con ella una medalla de plata en Viena. Sumaba y multiplicaba, pero no dividía. Solo se fabricaron doce unidades, porque cada una costaba el sueldo anual de un contable.

        Arriaga vendió la patente al belga Paul Maes, quien simplificó el mecanismo y se enriqueció. Él nunca se lo reprochó y mantuvieron correspondencia. Ideó también un freno ferroviario que no llegó a probarse. Murió pobre en Éibar, al cuidado de una hermana, tras perder sus ahorros en una mina.
    - title: Calculadoras Arriaga conservadas
      text: |-
        Quedan tres ejemplares. El del museo de ciencias todavía funciona; los otros dos, en colecciones particulares, están incompletos. Los cuadernos del inventor están escritos en clave y solo se han descifrado en parte.
  faithful:
    - Arriaga aprendió por su cuenta [1].
    - Su calculadora fue premiada en la capital austriaca [1].
    - La división quedaba fuera del alcance de la máquina [1].
    - El alto precio limitó la producción a una docena [1].
    - Maes hizo fortuna con una versión más sencilla [1].
    - El inventor se carteó con el belga y jamás le echó en cara su fortuna [1].
    - Su freno para trenes nunca se ensayó [1].
    - Una inversión minera lo dejó sin ahorros [1].
    - Sobrevive una cuarta parte de las máquinas fabricadas [1][2].
    - Aún hay pasajes de sus cuadernos sin descifrar [2].
  altered:
    - Arriaga patentó su calculadora en 1884 [1].
  unsupported:
    - Su calculadora ganó el oro en la capital austriaca [1].
    - Las frecuentes averías limitaron la producción a una docena [1].
    - Maes hizo fortuna tras robarle la patente [1].
    - Su freno para trenes fracasó en los ensayos [1].
    - Arriaga hizo fortuna con una versión más sencilla [1].
    - Los tres ejemplares conservados siguen funcionando [2].
    - Escribía en clave por miedo a que Maes lo copiara [1][2].
    - Pasó sus últimos días atendido por su hija [1].
    - La máquina realizaba las cuatro operaciones básicas [1].
- grounds:
    - title: Padrón de 1753 de la villa de Arenales
      text: |-
        El padrón se elaboró por orden real con vistas a implantar un impuesto único, que nunca llegó a cobrarse. Registra 612 hogares, con el oficio y los bienes de cada cabeza de familia. Los clérigos figuran en un libro aparte. No se anotó el nombre de las esposas, aunque sí el de las viudas.

        Los datos los declaraban los vecinos bajo juramento y los comprobaban peritos forasteros, para evitar favores. Aun así, se sospecha que se ocultó ganado. El mayor propietario era un conde que residía en Madrid. Uno de cada cinco hogares aparece como pobre. El oficio más común era el de jornalero, seguido del de tejedor.
    - title: Estado del padrón de Arenales
      text: |-
        El archivo municipal custodia la copia; el original se envió a la intendencia y se perdió. Los ratones dañaron los últimos folios. Existe un índice de apellidos, confeccionado por voluntarios en 2008.
  faithful:
    - El recuento tenía una finalidad fiscal [1].
    - El tributo proyectado no se aplicó jamás [1].
    - Los eclesiásticos se inscribieron por separado [1].
    - Las mujeres casadas no aparecen por su nombre [1].
    - Se recurrió a peritos de fuera para impedir tratos de favor [1].
    - Es posible que no se declarara todo el ganado [1].
    - El principal hacendado no vivía en la villa [1].
    - Había más jornaleros que tejedores [1].
    - Lo que se conserva en Arenales no es el original [2].
    - El final del volumen está roído [2].
  altered:
    - El padrón recoge 216 hogares [1].
  unsupported:
    - El recuento tenía una finalidad militar [1].
    - Las viudas no aparecen por su nombre [1].
    - Se recurrió a peritos de fuera porque los vecinos no sabían escribir [1].
    - Está probado que el conde no declaró todo su ganado [1].
    - Había más tejedores que jornaleros [1].
    - La oposición de la nobleza impidió cobrar el impuesto [1].
    - La mayoría de los hogares figura como pobre [1].
    - El original ardió en un incendio de la intendencia [2].
    - Unos voluntarios transcribieron el padrón completo en 2008 [2].
