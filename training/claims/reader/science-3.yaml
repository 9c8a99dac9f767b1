# Fictional, model-written and model-labelled.
- grounds:
    - title: Preparación para la operación de cataratas
      text: |-
        La intervención sustituye el cristalino opaco por una lente artificial. Dura unos veinte minutos, se hace con anestesia en gotas y no requiere ingreso. Si hay que operar los dos ojos, se dejan al menos dos semanas entre uno y otro. No suspenda los anticoagulantes salvo indicación del cirujano.

        Venga en ayunas y acompañado, ya que no podrá conducir. Es normal ver borroso los primeros días y notar arenilla. Puede leer y ver la televisión, pero no frotarse el ojo ni bañarse en piscinas durante un mes. Un dolor intenso o una pérdida brusca de visión exigen acudir a urgencias.
    - title: Lentes intraoculares
      text: |-
        Con la lente monofocal casi todos necesitan gafas para leer. La multifocal reduce esa necesidad, pero puede producir halos nocturnos. La catarata no reaparece, aunque a veces se enturbia la cápsula, lo que se corrige con láser.
  faithful:
    - En la operación se cambia el cristalino por una lente [1].
    - El paciente no se queda hospitalizado [1].
    - Los dos ojos no se operan el mismo día [1].
    - Los anticoagulantes se mantienen a menos que el cirujano diga otra cosa [1].
    - Hace falta un acompañante porque no se puede coger el coche [1].
    - La visión borrosa inicial entra dentro de lo esperable [1].
    - La lectura está permitida tras la cirugía [1].
    - Si el ojo duele mucho, hay que ir a urgencias [1].
    - La multifocal hace depender menos de las gafas, con el riesgo de ver halos de noche [2].
    - Una cápsula enturbiada se trata con láser [2].
  altered:
    - La intervención dura unos cincuenta minutos [1].
  unsupported:
    - El paciente pasa una noche hospitalizado [1].
    - Los anticoagulantes se suspenden a menos que el cirujano diga otra cosa [1].
    - La lectura está prohibida durante un mes tras la cirugía [1].
    - La monofocal hace depender menos de las gafas, con el riesgo de ver halos de noche [2].
    - Una catarata que reaparece se trata con láser [2].
    - La multifocal elimina por completo la necesidad de gafas [2].
    - Se opera primero el ojo que peor ve [1].
    - La sensación de arenilla indica una infección [1].
    - La lente multifocal la tiene que pagar el paciente [2].
- grounds:
    - title: Pulpos que cambian de color dormidos
      text: |-
        Los pulpos alternan un sueño tranquilo, en el que palidecen, con fases activas de un minuto en las que cambian de color y mueven los ojos. El equipo de Mar Ocaña filmó a nueve ejemplares y comprobó que esas fases se repiten cada hora. Dormidos, tardaban más en responder a un golpe en el cristal.

        Cuando se les impidió descansar dos días, las fases activas se hicieron luego más frecuentes. Los dibujos de la piel se parecen a los que usan despiertos para camuflarse. Podrían estar soñando o simplemente ejercitando las células del pigmento; el experimento no permite distinguirlo.
    - title: El sueño en otros animales
      text: |-
        Las sepias muestran fases parecidas; en los calamares no se han buscado. Como moluscos y vertebrados se separaron hace 550 millones de años, Ocaña cree que este sueño surgió dos veces. Los pulpos fueron devueltos al mar.
  faithful:
    - En el sueño tranquilo, la piel del pulpo se aclara [1].
    - Las fases activas son breves y ocurren cada sesenta minutos [1].
    - La investigación se basó en grabaciones de nueve animales [1].
    - Despiertos reaccionaban antes a los golpes en el cristal [1].
    - Tras la privación de descanso aumentó la frecuencia del sueño activo [1].
    - Los patrones que muestran dormidos recuerdan a los de camuflaje [1].
    - El estudio no aclara si los pulpos sueñan [1].
    - Algo similar se observa en las sepias [2].
    - Para Ocaña, este tipo de sueño evolucionó por separado en moluscos y vertebrados [2].
    - Los nueve ejemplares acabaron liberados [1][2].
  altered:
    - A los pulpos se les impidió descansar cinco días [1].
  unsupported:
    - En el sueño tranquilo, la piel del pulpo se oscurece [1].
    - Tras la privación de descanso disminuyó la frecuencia del sueño activo [1].
    - El estudio demuestra que los pulpos sueñan [1].
    - Los calamares carecen de estas fases [2].
    - Para Ocaña, moluscos y vertebrados heredaron este sueño de un antepasado común [2].
    - Los pulpos cambian de color dormidos para protegerse de los depredadores [1].
    - Los animales fueron filmados en mar abierto [1].
    - Los investigadores registraron su cerebro con electrodos [1].
    - Cada fase activa dura cerca de una hora [1].
- grounds:
    - title: Tomarse la tensión en casa
      text: |-
        Use un aparato de brazo validado, pues los de muñeca son menos fiables. Un manguito pequeño da cifras más altas que las reales. No fume ni tome café en la media hora previa, y descanse cinco minutos sentado, sin cruzar las piernas ni hablar.

        Haga dos mediciones por la mañana, antes de la medicación, y dos por la noche, durante una semana. Descarte las del primer día y calcule la media. En casa se considera alta a partir de 135/85, un límite algo inferior al de la consulta. Una lectura aislada no basta para diagnosticar. No cambie la dosis por su cuenta.
    - title: Hipertensión de bata blanca
      text: |-
        Algunas personas solo tienen la tensión alta ante el médico. No suelen necesitar fármacos, pero sí un control anual. El caso contrario, la hipertensión enmascarada, es más peligroso porque pasa inadvertido.
  faithful:
    - Los tensiómetros de brazo son más de fiar que los de muñeca [1].
    - Si el manguito queda pequeño, la lectura sale inflada [1].
    - Hay que evitar el tabaco y el café treinta minutos antes [1].
    - Se hacen cuatro tomas diarias a lo largo de siete días [1].
    - Por la mañana, la medición precede a las pastillas [1].
    - Los valores del primer día no entran en el promedio [1].
    - El umbral de la consulta es un poco más alto que el doméstico [1].
    - Una sola cifra elevada no permite hablar de hipertensión [1].
    - La hipertensión de bata blanca normalmente se vigila sin medicar [2].
    - La enmascarada entraña más riesgo al no detectarse [2].
  altered:
    - En casa, la tensión se considera alta desde 145/95 [1].
  unsupported:
    - Si el manguito queda pequeño, la lectura sale más baja [1].
    - Por la mañana, la medición sigue a las pastillas [1].
    - Los valores del último día no entran en el promedio [1].
    - El umbral de la consulta es un poco más bajo que el doméstico [1].
    - La hipertensión de bata blanca no necesita ningún seguimiento [2].
    - La tensión debe medirse siempre en el brazo izquierdo [1].
    - Si la media supera 135/85, el paciente debe subirse la dosis [1].
    - La hipertensión enmascarada es más frecuente que la de bata blanca [2].
    - Los aparatos de muñeca fallan porque la arteria es más estrecha [1].
- grounds:
    - title: El meteorito de Villalbín
      text: |-
        El bólido que cruzó el cielo en febrero fue grabado por once cámaras, lo que permitió calcular dónde caería. Un agricultor encontró el mayor fragmento, de 640 gramos, cuatro días después y antes de que lloviera. Por eso apenas está contaminado. La roca original pesaba unos 300 kilos y se desintegró casi por completo.

        Es una condrita carbonácea procedente del cinturón de asteroides. Contiene aminoácidos y minerales formados en presencia de agua, pero ningún indicio de vida. Su hidrógeno se parece al de los océanos, lo que apoya, sin probarla, la idea de que parte del agua terrestre llegó en asteroides.
    - title: Qué hacer si encuentra un meteorito
      text: |-
        No lo toque con las manos ni le acerque un imán, que borra su magnetismo. Envuélvalo en papel de aluminio y anote el lugar. La gran mayoría de las piedras que recibe el museo resultan ser escoria.
  faithful:
    - Las grabaciones sirvieron para estimar la zona de caída [1].
    - El trozo más grande pesa menos de un kilo [1].
    - Al recogerse antes de la lluvia, se mantuvo casi sin contaminar [1].
    - De la roca inicial sobrevivió muy poco [1].
    - El meteorito tiene su origen en el cinturón de asteroides [1].
    - Pese a los aminoácidos, no hay rastro de seres vivos [1].
    - El hallazgo respalda que los asteroides aportaron agua a la Tierra, aunque no lo demuestra [1].
    - Un imán destruye la información magnética de la pieza [2].
    - Se aconseja guardarlo en aluminio y apuntar dónde estaba [2].
    - Pocas de las piedras que llegan al museo son meteoritos [2].
  altered:
    - El fragmento apareció catorce días después de la caída [1].
  unsupported:
    - Al recogerse con guantes, se mantuvo casi sin contaminar [1].
    - El meteorito tiene su origen en un cometa [1].
    - El hallazgo demuestra que los asteroides aportaron agua a la Tierra [1].
    - Se aconseja acercarle un imán para comprobar si es auténtico [2].
    - Casi todas las piedras que llegan al museo son meteoritos [2].
    - El agricultor donó el fragmento al museo [1][2].
    - Los aminoácidos son de origen biológico [1].
    - Dentro de la roca se encontró agua líquida [1].
    - Un equipo de astrónomos dio con el mayor fragmento [1].
- grounds:
    - title: Bebés bilingües
      text: |-
        Un estudio con 210 bebés comparó a los que oían dos lenguas en casa con los que oían una. A los ocho meses, los bilingües miraban más tiempo la boca de quien hablaba; los monolingües preferían los ojos. Ambos grupos dijeron sus primeras palabras a la misma edad.

        A los dos años, los bilingües sabían menos palabras en cada idioma, pero tantas como los demás al sumar los dos. No se encontró la ventaja de atención descrita en otros trabajos. Mezclar lenguas en una frase no indicaba confusión. La psicóloga Núria Bas señala que casi todas las familias tenían estudios universitarios, lo que limita las conclusiones.
    - title: Consejos para familias bilingües
      text: |-
        Los logopedas no recomiendan abandonar una lengua, ni siquiera cuando hay un trastorno del lenguaje. Los vídeos enseñan mucho menos que la conversación. No es imprescindible que cada progenitor use un solo idioma.
  faithful:
    - Los bebés expuestos a dos idiomas se fijaban más en los labios [1].
    - El bilingüismo no retrasó las primeras palabras [1].
    - El vocabulario total era equivalente en los dos grupos [1].
    - En una sola lengua, los monolingües conocían más palabras [1].
    - El trabajo no reprodujo la ventaja atencional de otros estudios [1].
    - Que un niño combine idiomas no significa que esté confundido [1].
    - Bas admite que el alto nivel educativo de las familias es una limitación [1].
    - Incluso con un trastorno del lenguaje se aconseja mantener ambas lenguas [2].
    - Hablar con el niño es más eficaz que ponerle vídeos [2].
    - Un mismo progenitor puede emplear los dos idiomas [2].
  altered:
    - En el estudio participaron 120 bebés [1].
  unsupported:
    - Los bebés expuestos a dos idiomas se fijaban más en los ojos [1].
    - El bilingüismo retrasó las primeras palabras [1].
    - El vocabulario total de los bilingües era el doble [1].
    - El trabajo confirmó la ventaja atencional de otros estudios [1].
    - Con un trastorno del lenguaje se aconseja quedarse con una lengua [2].
    - Los bebés oían castellano y catalán en casa [1].
    - Los bilingües miran la boca para distinguir un idioma del otro [1].
    - Los vídeos perjudican el desarrollo del lenguaje [2].
    - Bas destaca la diversidad educativa de las familias [1].
- grounds:
    - title: Árboles contra el calor urbano
      text: |-
        Los sensores instalados en 75 calles de Solana muestran que las arboladas son hasta cuatro grados más frescas por la tarde. De noche la diferencia casi desaparece. Los plátanos refrescan más que las palmeras, porque dan más sombra, pero consumen más agua y su polen causa alergias.

        El césped sin árboles apenas tuvo efecto. Los toldos lograron la mitad de la reducción y los autores los proponen donde las tuberías impiden plantar. Los barrios de menor renta tienen tres veces menos copa que los ricos. Un árbol recién plantado tarda unos quince años en dar una sombra útil.
    - title: Calor y urgencias en Solana
      text: |-
        Durante las olas de calor, los ingresos suben un 12 %, sobre todo entre ancianos que viven solos. Las noches cálidas se relacionan más con los ingresos que las máximas diurnas. Las bibliotecas abren como refugio, excepto los domingos.
  faithful:
    - El arbolado llega a rebajar cuatro grados la temperatura vespertina [1].
    - El efecto de los árboles es mínimo por la noche [1].
    - Las palmeras enfrían menos por su menor sombra [1].
    - Los plátanos tienen como inconvenientes el gasto de agua y el polen [1].
    - La hierba por sí sola casi no refresca [1].
    - Donde no se puede plantar por las tuberías, se sugieren toldos [1].
    - Las zonas acomodadas están más arboladas [1].
    - Los árboles apenas alivian las noches, cuyo calor es el más ligado a los ingresos [1][2].
    - Los mayores que viven solos son los más afectados por el aumento de ingresos [2].
    - Los domingos no se puede usar una biblioteca como refugio [2].
  altered:
    - Un árbol nuevo necesita unos cinco años para dar buena sombra [1].
  unsupported:
    - El efecto de los árboles es máximo por la noche [1].
    - Las palmeras tienen como inconvenientes el gasto de agua y el polen [1].
    - Los toldos refrescan tanto como los árboles [1].
    - Las zonas humildes están más arboladas [1].
    - Los niños pequeños son los más afectados por el aumento de ingresos [2].
    - Plantar árboles ha reducido un 12 % los ingresos hospitalarios [1][2].
    - Los autores piden sustituir las palmeras por plátanos [1].
    - Las bibliotecas abren toda la noche durante las olas de calor [2].
    - Toda calle arbolada es cuatro grados más fresca a cualquier hora [1].
- grounds:
    - title: Terapia génica para una sordera hereditaria
      text: |-
        Cinco de los seis niños tratados con una terapia génica experimental han empezado a oír. Todos nacieron sordos por un fallo en un único gen. Los médicos inyectaron en un solo oído un virus inofensivo con la copia correcta. La mejoría apareció a las seis semanas y fue mayor en los más pequeños.

        Dos ya pronuncian palabras. Se ignora por qué el sexto no respondió. Hubo fiebre pasajera, pero ningún efecto grave. El tratamiento no sirve para otras sorderas ni para oídos que ya lleven un implante. El otorrino Daniel Kuri pide prudencia, pues el seguimiento es de solo un año.
    - title: Próximos pasos del ensayo
      text: |-
        La siguiente fase tratará ambos oídos en veinte pacientes. Esta mutación explica un 3 % de las sorderas congénitas. Algunas asociaciones de personas sordas temen que se descuide la lengua de signos.
  faithful:
    - La terapia funcionó en todos los niños menos uno [1].
    - Los participantes eran sordos de nacimiento [1].
    - Un virus inocuo transportó el gen sano [1].
    - Cuanto menor era el niño, mayor resultó la mejora [1].
    - El único fracaso no tiene explicación por ahora [1].
    - No se registraron complicaciones serias [1].
    - Un oído con implante no puede beneficiarse del tratamiento [1].
    - Kuri se muestra cauto por lo corto del seguimiento [1].
    - El ensayo pasará de tratar un oído a tratar los dos [1][2].
    - Solo una pequeña parte de las sorderas de nacimiento se debe a esta mutación [2].
  altered:
    - La mejoría se notó a los seis meses [1].
  unsupported:
    - La terapia funcionó en todos los niños [1].
    - Cuanto mayor era el niño, mayor resultó la mejora [1].
    - El único fracaso se explica por una reacción inmunitaria [1].
    - No se registró ningún efecto secundario [1].
    - Kuri se muestra cauto por el alto coste del tratamiento [1].
    - Cinco niños oyen ya con total normalidad [1].
    - Las asociaciones de personas sordas exigen detener el ensayo [2].
    - Veinte pacientes han recibido la terapia en ambos oídos [2].
    - El tratamiento vale para cualquier sordera hereditaria [1].
- grounds:
    - title: El cangrejo azul invade el delta del Almar
      text: |-
        El cangrejo azul llegó al delta hacia 2014, probablemente en el agua de lastre de un mercante. Una hembra pone hasta dos millones de huevos. Desde entonces el cangrejo verde autóctono casi ha desaparecido y las capturas de almeja han caído un 70 %. Las anguilas no parecen afectadas.

        Los machos remontan el río, mientras que las hembras bajan al mar a desovar. Su único depredador local importante es el pulpo, que no tolera el agua dulce. La bióloga Lidia Fos considera imposible erradicarlo, pero cree que la pesca intensiva puede contenerlo. Con menos de diez grados deja de alimentarse.
    - title: De plaga a manjar
      text: |-
        La lonja vendió 400 toneladas el año pasado, la mayoría a restaurantes. Se pesca con nasas, porque rompe las redes. Está prohibido devolverlo vivo al agua. Los ecologistas temen que el negocio anime a propagarlo.
  faithful:
    - Se sospecha que la especie viajó en el lastre de un barco [1].
    - Apenas quedan cangrejos verdes en el delta [1].
    - Se pescan muchas menos almejas desde su llegada [1].
    - No hay señales de que perjudique a las anguilas [1].
    - La puesta tiene lugar en el mar [1].
    - En agua dulce está a salvo del pulpo [1].
    - Fos ve factible controlarlo, pero no eliminarlo [1].
    - La hostelería compra la mayor parte de las capturas [2].
    - Se emplean nasas, ya que destroza las redes [2].
    - Los ejemplares capturados no pueden soltarse con vida [2].
  altered:
    - La lonja comercializó 700 toneladas el año pasado [2].
  unsupported:
    - Está probado que la especie viajó en el lastre de un barco [1].
    - Ya no queda ningún cangrejo verde en el delta [1].
    - La puesta tiene lugar río arriba [1].
    - Fos ve factible eliminarlo con pesca intensiva [1].
    - Se emplean nasas, ya que son más baratas que las redes [2].
    - El cangrejo azul es el principal depredador del pulpo [1].
    - Algunos pescadores lo han propagado a propósito para hacer negocio [2].
    - El cangrejo muere cuando el agua baja de diez grados [1].
    - La mayor parte de las capturas se exporta [2].
- grounds:
    - title: Dejar de fumar con ayuda
      text: |-
        Sin apoyo, solo cinco de cada cien fumadores siguen sin fumar al cabo de un año. Los parches de nicotina casi duplican esa cifra, y funcionan mejor si se combinan con chicles para los momentos de ansia. El parche se cambia a diario de sitio para no irritar la piel; si provoca pesadillas, puede retirarse de noche.

        La abstinencia alcanza su máximo hacia el tercer día y suele ceder en un mes. Es común ganar unos cuatro kilos, lo que no anula el beneficio. La acupuntura no ha superado al placebo. La mayoría necesita varios intentos, y el alcohol es un desencadenante frecuente de recaídas.
    - title: Programa Respira
      text: |-
        El programa ofrece ocho sesiones en grupo, gratuitas y sin derivación médica. Los fármacos con receta se financian una vez al año. Las embarazadas reciben atención individual y no pasan por la lista de espera.
  faithful:
    - El 95 % de quienes lo intentan sin ayuda vuelve a fumar antes de un año [1].
    - Añadir chicles mejora el resultado de los parches [1].
    - Variar la zona del parche previene la irritación [1].
    - Quien tenga malos sueños puede dormir sin el parche [1].
    - Lo peor del síndrome de abstinencia llega en torno al tercer día [1].
    - Dejarlo compensa aunque se engorde [1].
    - La acupuntura no ha resultado mejor que un tratamiento simulado [1].
    - Beber alcohol propicia a menudo las recaídas [1].
    - Uno puede apuntarse a Respira sin que lo envíe el médico [2].
    - Las gestantes son atendidas a solas y sin esperar turno [2].
  altered:
    - El programa Respira consta de doce sesiones [2].
  unsupported:
    - Añadir chicles empeora el resultado de los parches [1].
    - Variar la zona del parche previene las pesadillas [1].
    - La acupuntura ha resultado mejor que un tratamiento simulado [1].
    - Para apuntarse a Respira tiene que enviarte el médico [2].
    - Las gestantes son atendidas en grupo y sin esperar turno [2].
    - Con parches, la mayoría de los fumadores lo deja al primer intento [1].
    - Los fármacos con receta se financian tantas veces como haga falta [2].
    - Los kilos ganados se pierden al cabo de un año [1].
    - Las embarazadas no pueden usar parches de nicotina [1][2].
- grounds:
    - title: ADN antiguo en la necrópolis de Los Cantos
      text: |-
        El análisis de 68 esqueletos de hace 4.000 años ha permitido reconstruir una familia de cinco generaciones. Los hombres estaban emparentados entre sí, mientras que casi todas las mujeres adultas venían de fuera, como confirma el estroncio de sus dientes. No apareció ninguna hija adulta, lo que sugiere que se marchaban al casarse.

        Ninguno digería la lactosa, pese a que las vasijas contenían restos de queso. Dos niños portaban la bacteria de la peste, aunque no se sabe si murieron de ella. Un individuo enterrado con un puñal, tenido por varón, resultó ser una mujer. El ADN se extrajo del hueso del oído, donde se conserva mejor.
    - title: Límites del estudio de Los Cantos
      text: |-
        La genetista Paula Rey advierte de que quizá solo se enterraba allí a la élite. Otros veinte esqueletos no dieron material útil por la acidez del suelo. Los datos se han publicado en abierto.
  faithful:
    - El estudio ha trazado un árbol familiar de cinco generaciones [1].
    - La mayoría de las mujeres adultas eran forasteras [1].
    - La química dental corrobora ese origen foráneo [1].
    - Parece que las hijas dejaban la comunidad al contraer matrimonio [1].
    - Tenían queso aun siendo incapaces de digerir la lactosa [1].
    - No está claro que la peste matara a los dos niños [1].
    - La genética corrigió el sexo atribuido a la persona del puñal [1].
    - Se recurrió al hueso del oído por su buena conservación del ADN [1].
    - Según Rey, los enterrados podrían no representar a toda la población [2].
    - El terreno ácido malogró las muestras de veinte individuos [2].
  altered:
    - Los esqueletos tienen 6.000 años de antigüedad [1].
  unsupported:
    - La mayoría de los hombres adultos eran forasteros [1].
    - Tenían queso porque eran capaces de digerir la lactosa [1].
    - La peste mató a los dos niños [1].
    - Se recurrió a los dientes por su buena conservación del ADN [1].
    - El saqueo malogró las muestras de veinte individuos [2].
    - La mujer del puñal era una jefa guerrera [1].
    - Rey ha demostrado que la necrópolis estaba reservada a la élite [2].
    - Las mujeres eran raptadas en poblados vecinos [1].
    - Un individuo tenido por mujer resultó ser un varón [1].
