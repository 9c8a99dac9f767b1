# Fictional, model-written and model-labelled.
- grounds:
    - title: Códice de Albarrán
      text: |-
        El Códice de Albarrán es un tratado de astronomía copiado en pergamino hacia 1290. Traduce al castellano un original árabe hoy perdido. Intervinieron dos copistas, de los que solo uno, Martín de Soria, dejó su nombre. De las 48 miniaturas previstas se terminaron 31; las demás quedaron en dibujo.

        Perteneció al cardenal Mendo, que lo legó a un colegio de Salamanca. Un bibliotecario arrancó y vendió seis hojas en el siglo XIX, y dos de ellas han aparecido en Boston. La encuadernación no es la primitiva. Las notas de los márgenes se han atribuido a un médico judío, sin pruebas concluyentes.
    - title: Conservación del códice
      text: |-
        El pigmento verde ha corroído algunas páginas, por lo que el libro solo se expone un mes al año. Los investigadores trabajan con un facsímil. Los análisis indican que el azul es lapislázuli.
  faithful:
    - El manuscrito data de finales del siglo XIII [1].
    - El texto árabe del que procede no se conserva [1].
    - Uno de los dos amanuenses es anónimo [1].
    - La decoración quedó sin terminar [1].
    - Un colegio salmantino lo recibió en herencia de Mendo [1].
    - Seis folios fueron sustraídos y vendidos por un bibliotecario [1].
    - El códice fue encuadernado de nuevo en algún momento [1].
    - La autoría de las anotaciones marginales no es segura [1].
    - Los daños causados por el verde limitan su exhibición a un mes anual [2].
    - Los estudiosos consultan una reproducción [2].
  altered:
    - Llegaron a terminarse 48 miniaturas [1].
  unsupported:
    - El texto árabe del que procede se conserva en Boston [1].
    - La decoración quedó sin terminar por la muerte del iluminador [1].
    - Un colegio salmantino se lo compró a Mendo [1].
    - Las anotaciones marginales son con certeza de un médico judío [1].
    - Los daños causados por el azul limitan su exhibición a un mes anual [2].
    - Las seis hojas arrancadas ya han sido localizadas [1].
    - Martín de Soria tradujo el tratado del árabe [1].
    - El libro mantiene su encuadernación original [1].
    - El lapislázuli se importó de Afganistán [2].
- grounds:
    - title: Real Fábrica de Loza de Belmonte
      text: |-
        La fábrica fue creada en 1752 por el marqués de Belmonte para reducir las importaciones de loza francesa. Escogió el lugar por la abundancia de leña, aunque la arcilla debía traerse de lejos. Contrató a maestros de Marsella, obligados a enseñar a aprendices locales. La Corona le concedió exenciones fiscales, pero nunca fue su propietaria.

        En su apogeo empleó a 320 operarios y exportó a América. Los intentos de fabricar porcelana fracasaron por falta de caolín. El nieto del fundador la vendió a los hermanos Girona, que abandonaron la pintura a mano en favor del estampado. Cerró en 1895, incapaz de competir con la loza inglesa.
    - title: Marcas de Belmonte
      text: |-
        Las piezas de la primera época no llevan marca, lo que facilita las falsificaciones. Los Girona usaron una B coronada. Del edificio solo queda un horno, declarado monumento en 1981.
  faithful:
    - El marqués quería que se comprara menos loza a Francia [1].
    - El emplazamiento ofrecía combustible, pero no barro cercano [1].
    - Los maestros marselleses tenían el deber de formar a gente del lugar [1].
    - Pese a su nombre, la fábrica no perteneció a la Corona [1].
    - Sus productos llegaron a cruzar el Atlántico [1].
    - La carencia de caolín frustró la producción de porcelana [1].
    - Con los Girona, el estampado reemplazó al pincel [1].
    - La competencia inglesa acabó con la manufactura [1].
    - Las primeras piezas son fáciles de falsificar por no estar marcadas [2].
    - Un horno es el único resto del edificio [2].
  altered:
    - La fábrica llegó a tener 230 operarios [1].
  unsupported:
    - El emplazamiento ofrecía barro, pero no combustible cercano [1].
    - Como indica su nombre, la fábrica perteneció a la Corona [1].
    - La carencia de dinero frustró la producción de porcelana [1].
    - Con los Girona, el pincel reemplazó al estampado [1].
    - La competencia francesa acabó con la manufactura [1].
    - El nieto del marqués vendió la fábrica para pagar sus deudas [1].
    - Todas las piezas de Belmonte llevan una B coronada [2].
    - La mayor parte de la producción se vendía en América [1].
    - El edificio fue destruido por un incendio que solo respetó un horno [2].
- grounds:
    - title: Tratado de Las Juntas
      text: |-
        El tratado, firmado en 1883, puso fin a la guerra entre Aurelia y San Telmo. Se negoció en un buque brasileño, porque ninguna delegación aceptaba pisar suelo enemigo. Aurelia obtuvo la provincia de Los Llanos y, a cambio, asumió la deuda de esta y permitió a San Telmo navegar libremente por el río Pardo.

        Los habitantes dispusieron de dos años para escoger nacionalidad, sin perder sus tierras. No se fijaron indemnizaciones. El Congreso de Aurelia lo ratificó enseguida; el de San Telmo tardó tres años y lo hizo por un solo voto. La soberanía de las islas del delta quedó sin resolver.
    - title: El laudo del delta
      text: |-
        En 1911 ambos países sometieron las islas al arbitraje de Suiza, que adjudicó la mayoría a San Telmo. Aurelia protestó, pero acató el fallo. El ejemplar santelmino del tratado ardió en 1948.
  faithful:
    - La paz entre Aurelia y San Telmo se selló en 1883 [1].
    - Las conversaciones se celebraron a bordo de un barco de Brasil [1].
    - Los Llanos pasó a Aurelia junto con su deuda [1].
    - San Telmo consiguió la libre navegación del Pardo [1].
    - La población pudo elegir nacionalidad conservando sus propiedades rurales [1].
    - El acuerdo no impuso reparaciones de guerra [1].
    - La ratificación en San Telmo fue tardía y muy ajustada [1].
    - La cuestión de las islas, que el tratado dejó abierta, se llevó a un arbitraje suizo [1][2].
    - Aurelia respetó el laudo a pesar de su disconformidad [2].
    - El fuego destruyó la copia de San Telmo [2].
  altered:
    - Los habitantes tuvieron cinco años para elegir nacionalidad [1].
  unsupported:
    - Los Llanos pasó a San Telmo junto con su deuda [1].
    - El acuerdo impuso fuertes reparaciones de guerra [1].
    - La ratificación en Aurelia fue tardía y muy ajustada [1].
    - Aurelia desobedeció el laudo por su disconformidad [2].
    - Un incendio provocado destruyó la copia de San Telmo [2].
    - Suiza entregó todas las islas a San Telmo [2].
    - Brasil redactó el texto y garantizó su cumplimiento [1].
    - La mayoría de los habitantes de Los Llanos optó por ser aureliana [1].
    - La guerra había comenzado por la navegación del río Pardo [1].
- grounds:
    - title: Baltasar Quiñones
      text: |-
        Baltasar Quiñones (1642-1709) fue un compositor y organista. Se formó como niño de coro en Sigüenza con Andrés Lorente el Viejo, con cuya hija se casó. Opositó sin éxito a la catedral de Toledo y en 1675 embarcó hacia América, donde fue maestro de capilla en Quito hasta su muerte.

        Se conservan cuatro misas y unos noventa villancicos, algunos con letra en quichua. El cabildo lo multó varias veces por prestar músicos a fiestas privadas, pero nunca lo destituyó. Quedó sordo en sus últimos años y delegó los ensayos en su discípulo Juan Pilco. Ninguna de sus obras se imprimió en vida.
    - title: Redescubrimiento de Quiñones
      text: |-
        La musicóloga Irene Salas halló las partituras en 1974 tras un retablo. Un réquiem que se le atribuía resultó ser de Pilco. La primera grabación la hizo un coro holandés.
  faithful:
    - Quiñones fue yerno de su maestro [1].
    - No logró la plaza de la catedral toledana [1].
    - Dirigió la capilla de Quito hasta el final de su vida [1].
    - Parte de sus villancicos emplea una lengua indígena [1].
    - Conservó el cargo a pesar de las sanciones del cabildo [1].
    - Las multas se debieron a que cedía músicos para celebraciones particulares [1].
    - Pilco se encargó de los ensayos cuando el maestro ya no oía [1].
    - No llegó a ver publicada su música [1].
    - Las partituras fueron encontradas por Salas detrás de un retablo [2].
    - Un réquiem tenido por suyo es en realidad de su discípulo [1][2].
  altered:
    - Quiñones partió hacia América en 1657 [1].
  unsupported:
    - Quiñones fue suegro de su maestro [1].
    - Renunció a la plaza de la catedral toledana [1].
    - Todos sus villancicos emplean una lengua indígena [1].
    - Perdió el cargo tras las sanciones del cabildo [1].
    - Un réquiem tenido por obra de Pilco es en realidad de Quiñones [2].
    - Se quedó ciego en sus últimos años [1].
    - Pilco escondió las partituras tras un retablo [1][2].
    - Irene Salas dirigió la primera grabación de sus obras [2].
    - Emigró a América para huir de sus acreedores [1].
- grounds:
    - title: Archivo fotográfico Hermanas Urrutia
      text: |-
        La colección comprende 26.000 negativos del estudio que Felisa y Carmen Urrutia regentaron en Tolosa entre 1912 y 1958. Felisa hacía los retratos, mientras que Carmen se ocupaba del retoque y las cuentas. Predominan las bodas y comuniones; las escenas de calle son escasas, pero son las más solicitadas.

        Gracias a los libros de encargos se ha identificado a dos tercios de los retratados. Muchas placas de los años cuarenta se rasparon para reutilizarlas, dada la escasez de material. La Diputación compró el conjunto a un sobrino en 1999. Las imágenes pueden reproducirse sin pagar si se cita la procedencia y no hay ánimo de lucro.
    - title: Tratamiento de la colección Urrutia
      text: |-
        Los negativos de nitrato se guardan congelados y aparte, por ser inflamables. Un grupo de jubilados ayuda a reconocer los lugares. Las cámaras del estudio no se conservan.
  faithful:
    - Dos hermanas llevaron el estudio durante más de cuatro décadas [1].
    - La contabilidad corría a cargo de Carmen [1].
    - Las fotos callejeras, aunque pocas, son las que más se piden [1].
    - Los libros de encargos han permitido poner nombre a la mayoría de los retratados [1].
    - La falta de material llevó a borrar numerosas placas [1].
    - Un sobrino vendió la colección a la Diputación [1].
    - El uso no lucrativo es gratuito siempre que se indique el origen [1].
    - El riesgo de que ardan obliga a aislar los nitratos [2].
    - Varios jubilados colaboran en la identificación de lugares [2].
    - Han sobrevivido miles de negativos, pero no las cámaras [1][2].
  altered:
    - La colección consta de 62.000 negativos [1].
  unsupported:
    - La contabilidad corría a cargo de Felisa [1].
    - Las fotos callejeras son las más abundantes y las que más se piden [1].
    - El miedo a las represalias llevó a borrar numerosas placas [1].
    - Un sobrino regaló la colección a la Diputación [1].
    - Cualquier uso es gratuito siempre que se indique el origen [1].
    - Ya se conoce el nombre de todos los retratados [1].
    - Las Urrutia fueron las primeras fotógrafas profesionales de Tolosa [1].
    - Toda la colección se guarda congelada [2].
    - Las hermanas aprendieron el oficio de su padre [1].
- grounds:
    - title: Epidemia de cólera de 1885 en Torrevega
      text: |-
        El cólera llegó a Torrevega en junio de 1885, al parecer con unos segadores. El alcalde tardó dos semanas en declararlo para no perjudicar la feria. Murieron 1.140 de sus 15.000 habitantes, sobre todo en el barrio bajo, que bebía del río; el alto, abastecido por un manantial, apenas tuvo casos.

        El médico Ramiro Esteve recomendó hervir el agua, pero la junta de sanidad prefirió encender hogueras de azufre. Muchas familias ricas huyeron al campo. Las monjas del hospicio atendieron el lazareto y cinco de ellas fallecieron. La epidemia remitió en septiembre. El cordón militar no impidió que se extendiera a los pueblos vecinos.
    - title: La traída de aguas de Torrevega
      text: |-
        A consecuencia de la epidemia se construyó una red de agua potable, inaugurada en 1891 y pagada con un impuesto sobre el vino. El alcantarillado tuvo que esperar treinta años más. Esteve fue elegido alcalde en 1893.
  faithful:
    - Se cree que unos segadores introdujeron la enfermedad [1].
    - El alcalde retrasó el anuncio por proteger la feria [1].
    - La mortandad se concentró en la zona que tomaba el agua del río [1].
    - El barrio alto salió casi indemne [1].
    - La junta desoyó el consejo de Esteve y optó por quemar azufre [1].
    - Cinco religiosas que cuidaban a los enfermos perdieron la vida [1].
    - El contagio alcanzó otras localidades a pesar del cerco militar [1].
    - Un gravamen al vino costeó la red de agua [2].
    - El agua potable llegó tres décadas antes que las cloacas [2].
    - El médico que aconsejó hervir el agua acabó siendo alcalde [1][2].
  altered:
    - La epidemia causó 1.410 muertes en Torrevega [1].
  unsupported:
    - Se sabe con certeza que unos segadores introdujeron la enfermedad [1].
    - El alcalde retrasó el anuncio por orden del gobernador [1].
    - El barrio bajo salió casi indemne [1].
    - Esteve desoyó el consejo de la junta y optó por quemar azufre [1].
    - Las cloacas llegaron tres décadas antes que el agua potable [2].
    - El cordón militar libró del cólera a los pueblos vecinos [1].
    - El alcalde huyó al campo con las familias ricas [1].
    - Todas las monjas del hospicio murieron en el lazareto [1].
    - Esteve diseñó la red de agua inaugurada en 1891 [2].
- grounds:
    - title: Castillo de Peña Bermeja
      text: |-
        El castillo se alza sobre una fortaleza andalusí del siglo X, de la que solo subsiste el aljibe. Pasó a manos cristianas en 1212 por capitulación, sin asalto. El rey lo cedió a la orden de San Jorge, que levantó la torre del homenaje; la barrera artillera la añadieron los duques de Frías Nuevas en el siglo XV.

        Perdido su valor militar, sirvió de cárcel de nobles. Los carlistas volaron un lienzo de muralla al retirarse, y los vecinos aprovecharon después las piedras para sus casas. La leyenda habla de un túnel hasta el río, que las excavaciones no han encontrado.
    - title: Peña Bermeja hoy
      text: |-
        El Ayuntamiento lo compró en 1978 por una peseta. El proyecto de convertirlo en hotel se abandonó por falta de agua. La torre es visitable, salvo en primavera, cuando anidan los cernícalos.
  faithful:
    - La cisterna es lo único que queda de la época musulmana [1].
    - La plaza se rindió en 1212 sin ser asaltada [1].
    - La torre del homenaje es obra de la orden de San Jorge [1].
    - Las defensas para artillería son posteriores a la conquista cristiana [1].
    - El castillo acabó usándose como prisión de aristócratas [1].
    - Parte de la muralla fue destruida por los carlistas en su retirada [1].
    - Los arqueólogos no han dado con el pasadizo legendario [1].
    - El municipio lo adquirió por un precio simbólico [2].
    - La escasez de agua hizo desistir del hotel [2].
    - La torre cierra en primavera, época de cría de unas aves [2].
  altered:
    - El Ayuntamiento adquirió el castillo en 1987 [2].
  unsupported:
    - La plaza fue tomada al asalto en 1212 [1].
    - La torre del homenaje es obra de los duques [1].
    - Parte de la muralla fue destruida por los carlistas a su llegada [1].
    - Los arqueólogos han dado con el pasadizo legendario [1].
    - La oposición vecinal hizo desistir del hotel [2].
    - La orden de San Jorge cedió el castillo al rey [1].
    - Los duques estuvieron presos en su propia fortaleza [1].
    - La torre se puede visitar en cualquier época del año [2].
    - Las piedras de la muralla se emplearon en la iglesia del pueblo [1].
- grounds:
    - title: Colonia Nueva Helvecia del Sur
      text: |-
        La colonia fue fundada en 1869 por 74 familias suizas, reclutadas por el empresario Otto Keller. El Gobierno daba a cada una treinta hectáreas, que pasaban a ser suyas si las cultivaban cinco años. Keller les había prometido casas, pero al llegar no encontraron ninguna.

        La langosta arruinó las primeras cosechas de trigo y un tercio de los colonos se marchó. Los que quedaron se dedicaron al queso, que prosperó con la llegada del tren. Católicos y protestantes compartían escuela, aunque no cementerio. El alemán se usó en las aulas hasta que un decreto impuso el español. Los italianos llegaron a partir de 1890.
    - title: Libros de la colonia
      text: |-
        El archivo municipal guarda las listas de pasajeros y las actas de la cooperativa. Los registros protestantes siguen en la parroquia. Muchos apellidos aparecen castellanizados, lo que complica las búsquedas genealógicas.
  faithful:
    - Las familias fundadoras, de origen suizo, fueron captadas por Keller [1].
    - La propiedad de la tierra exigía un lustro de cultivo [1].
    - Las viviendas prometidas no existían [1].
    - Una plaga echó a perder el trigo de los primeros años [1].
    - La mayoría de los colonos permaneció pese a las malas cosechas [1].
    - El ferrocarril favoreció el negocio quesero [1].
    - Los niños de ambas confesiones estudiaban juntos [1].
    - La enseñanza en alemán terminó por decreto [1].
    - Los registros protestantes no están en el archivo municipal, sino en la parroquia [2].
    - La adaptación de los apellidos al español dificulta rastrear a los antepasados [2].
  altered:
    - Cada familia recibía cincuenta hectáreas [1].
  unsupported:
    - La propiedad de la tierra se obtenía nada más llegar [1].
    - Una helada echó a perder el trigo de los primeros años [1].
    - La mayoría de los colonos se fue tras las malas cosechas [1].
    - Los difuntos de ambas confesiones se enterraban juntos [1].
    - La enseñanza en alemán terminó por voluntad de las familias [1].
    - Keller fue juzgado por engañar a los colonos [1].
    - Los italianos introdujeron la fabricación de queso [1].
    - El Gobierno había prometido casas a los recién llegados [1].
    - Las listas de pasajeros pueden consultarse por internet [2].
- grounds:
    - title: Canal de la Infanta Leonor
      text: |-
        El canal se concibió en 1770 para unir la meseta con el mar, pero solo se excavaron 112 de los 400 kilómetros proyectados. Las obras, dirigidas por el francés Luis Lemaire, emplearon primero a soldados y más tarde a presidiarios, a quienes se rebajaba la pena. Se interrumpieron al llegar a las montañas, por falta de fondos.

        Las barcazas, tiradas por mulas, llevaban trigo hacia el norte y volvían con hierro. En las esclusas se instalaron molinos harineros. La navegación decayó con el ferrocarril y cesó en 1955. Hoy el canal sirve para regar y da de beber a dos ciudades.
    - title: Patrimonio del canal
      text: |-
        Se conservan las 24 esclusas, aunque solo dos funcionan. Las más antiguas son ovaladas, y las posteriores, rectangulares. Un barco turístico recorre un tramo corto en verano.
  faithful:
    - El canal nunca alcanzó el mar como estaba previsto [1].
    - Se construyó menos de un tercio del trazado [1].
    - Al frente de los trabajos estuvo un francés [1].
    - Los presos que cavaban veían reducida su condena [1].
    - El dinero se acabó cuando la obra llegó a la sierra [1].
    - El cereal viajaba hacia el norte en barcazas de tracción animal [1].
    - El tren hizo declinar el tráfico por el canal [1].
    - En la actualidad se destina al riego y al abastecimiento urbano [1].
    - La mayoría de las esclusas ya no está operativa [2].
    - Las esclusas ovaladas preceden a las rectangulares [2].
  altered:
    - La navegación terminó en 1935 [1].
  unsupported:
    - Se construyó la mayor parte del trazado [1].
    - Los presos que cavaban recibían un jornal [1].
    - El hierro viajaba hacia el norte en barcazas de tracción animal [1].
    - La mayoría de las esclusas sigue operativa [2].
    - Las esclusas rectangulares preceden a las ovaladas [2].
    - Los soldados relevaron a los presidiarios en las obras [1].
    - Los trabajos se pararon por la muerte de Lemaire [1].
    - Un barco turístico recorre en verano los 112 kilómetros [1][2].
    - Los molinos de las esclusas producen hoy electricidad [1].
- grounds:
    - title: Gremio de sederos de Valdoncel
      text: |-
        Las ordenanzas del gremio, aprobadas en 1494, exigían cinco años de aprendizaje y un examen para abrir taller. Los hijos de maestro pagaban la mitad de las tasas, pero no se libraban de la prueba. Las viudas podían mantener el negocio mientras no volvieran a casarse fuera del oficio.

        Dos veedores, elegidos cada año, inspeccionaban los telares y quemaban en la plaza las piezas defectuosas. Se prohibía tejer de noche, porque la mala luz causaba errores. El gremio costeaba los entierros de sus miembros y dotaba a algunas huérfanas. Llegó a reunir 900 telares antes de que una enfermedad del gusano hundiera el sector.
    - title: Casa del Arte de la Seda
      text: |-
        La sede, comprada a un mercader genovés, conserva un suelo de azulejos del siglo XVIII. Su archivo guarda todos los libros de exámenes. La corporación perdió el monopolio en 1836, aunque subsiste como asociación cultural.
  faithful:
    - Nadie podía abrir taller sin examinarse [1].
    - Ser hijo de maestro abarataba las tasas un 50 % [1].
    - Una viuda perdía el negocio si se casaba con alguien ajeno al oficio [1].
    - El cargo de veedor se renovaba anualmente [1].
    - Los tejidos mal hechos se destruían en público [1].
    - El trabajo nocturno estaba vedado para evitar fallos [1].
    - Los funerales de los agremiados corrían a cuenta de la corporación [1].
    - La sedería se vino abajo por una dolencia del gusano [1].
    - El edificio perteneció antes a un comerciante de Génova [2].
    - La entidad sigue existiendo, ahora con fines culturales [2].
  altered:
    - El aprendizaje duraba siete años [1].
  unsupported:
    - Los hijos de maestro podían abrir taller sin examinarse [1].
    - Una viuda perdía el negocio si se casaba con otro sedero [1].
    - El cargo de veedor era vitalicio [1].
    - El trabajo nocturno estaba vedado para evitar incendios [1].
    - El edificio fue donado por un comerciante de Génova [2].
    - Todas las huérfanas del gremio recibían una dote [1].
    - Las piezas defectuosas se repartían entre los pobres [1].
    - La corporación desapareció en 1836 [2].
    - Los genoveses introdujeron el tejido de la seda en Valdoncel [1][2].
