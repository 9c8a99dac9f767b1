# Fictional, model-written and model-labelled.
- grounds:
    - title: La siesta corta y la memoria
      text: |-
        Un equipo de la Universidad de Valdoria pidió a 140 estudiantes que memorizaran parejas de palabras. Después, la mitad durmió veinte minutos y el resto vio un documental. Quienes durmieron recordaron un 18 % más esa tarde, pero la ventaja había desaparecido una semana después. El tiempo de reacción no varió.

        El efecto fue mayor en los que habían dormido mal la noche anterior. La autora principal, Nora Vidal, cree que el sueño ligero podría proteger los recuerdos de interferencias, aunque no midió la actividad cerebral. Advierte de que el resultado quizá no valga para personas mayores.
    - title: Cuándo no conviene la siesta
      text: |-
        El neurólogo Pablo Seco, ajeno al estudio, desaconseja la siesta a quienes sufren insomnio. Las de más de una hora suelen dejar aturdimiento. Necesitarla de repente puede ser señal de apnea.
  faithful:
    - Setenta de los participantes echaron una siesta de veinte minutos [1].
    - El grupo que durmió retuvo más palabras ese mismo día [1].
    - La mejora no se mantuvo al cabo de siete días [1].
    - La siesta no hizo reaccionar más deprisa [1].
    - Se beneficiaron más quienes venían de una mala noche [1].
    - El estudio no incluyó registros del cerebro [1].
    - Vidal duda de que pueda extrapolarse a los ancianos [1].
    - Seco, que no participó en el trabajo, no recomienda la siesta a los insomnes [2].
    - Dormir más de sesenta minutos tiende a dejar a uno atontado [2].
    - Una necesidad repentina de siesta podría indicar apnea [2].
  altered:
    - Quienes durmieron recordaron un 28 % más [1].
  unsupported:
    - La mejora se mantuvo al cabo de siete días [1].
    - Se beneficiaron más quienes venían de una buena noche [1].
    - El estudio demostró que el sueño ligero protege los recuerdos de interferencias [1].
    - Seco, coautor del trabajo, no recomienda la siesta a los insomnes [2].
    - Dormir la siesta puede provocar apnea [2].
    - La siesta mejoró tanto la memoria como los reflejos [1].
    - Vidal comprobó que la siesta no funciona en personas mayores [1].
    - Los participantes eran estudiantes de Psicología [1].
    - Los que durmieron sacaron mejores notas en los exámenes [1].
- grounds:
    - title: Una rana nueva en la cordillera del Tambo
      text: |-
        La rana, de apenas dos centímetros, vive solo en bromelias por encima de los 2.400 metros. La encontró el guardaparques Elías Mamani y la describió la bióloga Ruth Salinas, que le dedicó el nombre de la especie. Por fuera es casi idéntica a una pariente de tierras bajas, pero su canto y su ADN son distintos.

        No pasa por la fase de renacuajo, pues de los huevos salen ranitas ya formadas. Es el macho quien vigila la puesta. Pese a su color naranja, no es venenosa. Los autores proponen declararla en peligro, porque su territorio no llega a diez kilómetros cuadrados.
    - title: El hongo de los anfibios llega al Tambo
      text: |-
        El hongo se ha detectado en dos arroyos del parque, aunque todavía no en la nueva especie. Vivir lejos del agua corriente podría protegerla. Los visitantes deben desinfectarse las botas al entrar.
  faithful:
    - Este diminuto anfibio habita únicamente en bromelias de alta montaña [1].
    - La especie lleva un nombre que honra a Mamani [1].
    - La descripción científica corrió a cargo de Salinas [1].
    - Se distingue de su pariente por el canto y la genética más que por el aspecto [1].
    - Las crías nacen ya con forma de rana [1].
    - Del cuidado de los huevos se ocupa el padre [1].
    - Aunque es naranja, carece de veneno [1].
    - Lo reducido de su área motiva la propuesta de considerarla amenazada [1].
    - El hongo está en el parque, pero no se ha hallado en esta rana [2].
    - Es obligatorio desinfectar el calzado para acceder [2].
  altered:
    - La rana vive por encima de los 3.400 metros [1].
  unsupported:
    - La especie lleva un nombre que honra a Salinas [1].
    - Se distingue de su pariente sobre todo por el aspecto [1].
    - Del cuidado de los huevos se ocupa la madre [1].
    - Lo reducido de su área ha hecho que se la declare oficialmente en peligro [1].
    - El hongo está en el parque, pero esta rana es inmune [2].
    - Su color naranja le sirve para ahuyentar a los depredadores [1].
    - Los renacuajos crecen en el agua de las bromelias [1].
    - Los turistas introdujeron el hongo con sus botas [2].
    - Mamani la localizó de noche guiándose por su canto [1].
- grounds:
    - title: Ensayo de la velotrina contra la migraña
      text: |-
        En un ensayo con 960 adultos, la velotrina redujo los días de migraña de nueve a cinco al mes; con placebo bajaron a siete. Ni pacientes ni médicos sabían quién recibía qué. El fármaco se toma a diario y previene las crisis, pero no alivia las que ya han empezado.

        El efecto adverso más común fue el estreñimiento, casi siempre leve. Un 4 % abandonó por mareos. Se excluyó a embarazadas y a enfermos del corazón, por lo que se desconoce su seguridad en ellos. La dosis alta no funcionó mejor que la baja. El estudio, de seis meses, lo pagó el fabricante.
    - title: La velotrina, pendiente de aprobación
      text: |-
        La agencia del medicamento decidirá el año que viene. La neuróloga Ada Ferrer lamenta que no se haya comparado con los tratamientos actuales, que son más baratos. Hay un ensayo en marcha con adolescentes.
  faithful:
    - Con velotrina, los pacientes tuvieron cuatro días menos de migraña al mes que al empezar [1].
    - El grupo del placebo también mejoró, aunque menos [1].
    - Fue un ensayo doble ciego [1].
    - El medicamento no sirve para cortar un ataque en curso [1].
    - El estreñimiento encabezó los efectos secundarios [1].
    - No se sabe si es seguro durante la gestación [1].
    - Subir la dosis no aportó más beneficio [1].
    - La financiación vino de la propia farmacéutica [1].
    - El fármaco aún no está autorizado [2].
    - Ferrer echa en falta una comparación con las terapias existentes [2].
  altered:
    - En el ensayo participaron 690 adultos [1].
  unsupported:
    - El grupo del placebo no experimentó mejoría [1].
    - El medicamento sirve también para cortar un ataque en curso [1].
    - Se sabe que es peligroso durante la gestación [1].
    - Subir la dosis aportó más beneficio [1].
    - El fármaco será autorizado el año que viene [2].
    - La velotrina resultó más eficaz que los tratamientos actuales [1][2].
    - Un 4 % dejó el ensayo por estreñimiento [1].
    - El fármaco ha dado buenos resultados en adolescentes [2].
    - La velotrina actúa contrayendo los vasos del cerebro [1].
- grounds:
    - title: Vapor de agua en el planeta Tarsis c
      text: |-
        El telescopio Halcón ha detectado vapor de agua en Tarsis c, un planeta situado a 48 años luz cuyo radio duplica el terrestre. Completa una órbita en 19 días alrededor de una enana roja y probablemente le muestra siempre la misma cara. La señal se obtuvo analizando la luz de la estrella durante siete tránsitos.

        El hallazgo no implica que haya océanos, y mucho menos vida. También apareció un indicio de metano, demasiado débil para darlo por bueno. El equipo de Inés Roldán no pudo medir la temperatura de la superficie porque las nubes la ocultan. Su vecino Tarsis b carece de atmósfera.
    - title: Dudas sobre Tarsis c
      text: |-
        El astrónomo Kenji Mori sugiere que el vapor podría estar en las manchas de la estrella y no en el planeta. Roldán lo ve improbable. Ambos han solicitado juntos nuevas observaciones.
  faithful:
    - Tarsis c es más grande que la Tierra [1].
    - Su año dura menos de tres semanas [1].
    - Es probable que un mismo hemisferio mire siempre a la estrella [1].
    - Hicieron falta datos de siete tránsitos para obtener la señal [1].
    - Encontrar vapor no prueba la existencia de mares [1].
    - La presencia de metano no está confirmada [1].
    - La nubosidad impidió conocer la temperatura superficial [1].
    - Tarsis b no tiene envoltura gaseosa [1].
    - Mori plantea que la señal proceda de la propia enana roja [1][2].
    - Pese a discrepar, Roldán y Mori han pedido conjuntamente observar más [2].
  altered:
    - El planeta se encuentra a 84 años luz [1].
  unsupported:
    - Encontrar vapor prueba la existencia de mares [1].
    - La presencia de metano ha quedado descartada [1].
    - La distancia impidió conocer la temperatura superficial [1].
    - Roldán plantea que la señal proceda de la propia enana roja [1][2].
    - Tarsis b perdió su atmósfera por las llamaradas de la estrella [1].
    - Tarsis c tiene el doble de masa que la Tierra [1].
    - Las nuevas observaciones han dado la razón a Roldán [2].
    - El planeta está en la zona habitable de su estrella [1].
    - Mori ha demostrado que el vapor está en las manchas estelares [2].
- grounds:
    - title: Anemia por falta de hierro
      text: |-
        La falta de hierro causa cansancio, palidez y, a veces, ganas de masticar hielo. En mujeres jóvenes suele deberse a reglas abundantes; en mayores de 50 años obliga a descartar un sangrado digestivo. Se diagnostica con un análisis de sangre, ya que los síntomas son poco específicos.

        Los comprimidos se absorben mejor en ayunas, pero pueden tomarse con comida si sientan mal. El té y la leche reducen la absorción y la vitamina C la aumenta. Es normal que las heces se oscurezcan. Aunque la mejoría se nota en semanas, el tratamiento sigue tres meses más para rellenar las reservas.
    - title: Hierro en la dieta
      text: |-
        El hierro de la carne se aprovecha mejor que el de las legumbres. La dieta sola rara vez corrige una anemia establecida. No tome suplementos sin análisis, porque el exceso puede dañar el hígado.
  faithful:
    - Algunas personas con déficit de hierro sienten deseos de morder hielo [1].
    - Las menstruaciones copiosas son la causa habitual en las jóvenes [1].
    - Pasados los 50 hay que comprobar que no haya una hemorragia digestiva [1].
    - Los síntomas no bastan para el diagnóstico [1].
    - Si las pastillas caen mal, se admite tomarlas con alimentos [1].
    - Con té se asimila menos hierro [1].
    - Unas heces más oscuras son esperables durante el tratamiento [1].
    - No se deja la medicación al sentirse mejor, pues falta reponer los depósitos [1].
    - Las legumbres aportan un hierro menos aprovechable que el de la carne [2].
    - Demasiado hierro puede ser perjudicial para el hígado [2].
  altered:
    - El tratamiento se prolonga ocho meses más para reponer las reservas [1].
  unsupported:
    - Todas las personas con déficit de hierro sienten deseos de morder hielo [1].
    - Pasados los 50, la anemia se debe a una hemorragia digestiva [1].
    - Con té se asimila más hierro [1].
    - Unas heces más oscuras obligan a suspender el tratamiento [1].
    - Demasiado hierro puede ser perjudicial para el riñón [2].
    - Los comprimidos se absorben mejor con la comida [1].
    - Cambiar la dieta suele bastar para curar la anemia [2].
    - Los vegetarianos deben tomar suplementos de hierro [2].
    - La medicación puede dejarse en cuanto se nota mejoría [1].
- grounds:
    - title: Abejorros que aprenden mirando
      text: |-
        Investigadores del Instituto Lebrel entrenaron a unos abejorros para abrir una caja en dos pasos y obtener agua azucarada. Ninguno lo logró por sí solo en doce días. Sin embargo, cinco de los quince que observaron a un compañero entrenado aprendieron la secuencia completa.

        Los aprendices copiaban incluso el sentido en que su modelo giraba la tapa. Cuando el demostrador se sustituyó por una figura de plástico, no hubo aprendizaje. El tamaño del insecto no influyó. La directora, Olga Marín, evita hablar de cultura, porque las colonias mueren cada otoño y no se ha visto nada parecido en libertad.
    - title: Plaguicidas y aprendizaje
      text: |-
        En otro trabajo, el mismo instituto halló que los abejorros expuestos a un insecticida tardaban más en asociar colores con comida, aunque volaban con normalidad. El efecto desaparecía a los tres días. No se estudiaron abejas de la miel.
  faithful:
    - La recompensa por abrir la caja era una bebida dulce [1].
    - Sin ayuda, ningún abejorro resolvió la tarea [1].
    - Un tercio de los observadores aprendió los dos pasos [1].
    - La imitación llegaba hasta la dirección del giro [1].
    - Un modelo artificial no sirvió como maestro [1].
    - Ser más grande no supuso ventaja [1].
    - Marín se resiste a llamarlo cultura [1].
    - El insecticida ralentizó el aprendizaje sin afectar al vuelo [2].
    - El perjuicio del plaguicida fue pasajero [2].
    - Ambas investigaciones proceden del Instituto Lebrel [1][2].
  altered:
    - Nueve de los quince observadores aprendieron la secuencia [1].
  unsupported:
    - La mayoría de los observadores aprendió los dos pasos [1].
    - Un modelo artificial sirvió igualmente como maestro [1].
    - Marín no duda en llamarlo cultura [1].
    - El insecticida dificultó el vuelo sin afectar al aprendizaje [2].
    - El perjuicio del plaguicida fue permanente [2].
    - Los abejorros expuestos al insecticida no supieron abrir la caja [1][2].
    - La misma conducta se ha documentado en colonias silvestres [1].
    - Las abejas de la miel resultaron inmunes al insecticida [2].
    - Los aprendices enseñaron después el truco a otros compañeros [1].
- grounds:
    - title: El glaciar del Cóndor pierde espesor
      text: |-
        El glaciar del Cóndor ha perdido 21 metros de espesor desde 1990, la mitad en la última década. Las medidas, tomadas con drones y estacas, muestran que nieva casi lo mismo que antes; lo que ha cambiado es la temperatura del verano. El hollín de los incendios agrava el deshielo al oscurecer la superficie.

        La lengua cubierta de piedras se funde más despacio que el hielo limpio. Si la tendencia continúa, el glaciar podría desaparecer hacia 2060. El río lleva por ahora más agua, pero los autores esperan que el caudal disminuya a partir de 2035, sobre todo en la estación seca.
    - title: La laguna que crece bajo el Cóndor
      text: |-
        El deshielo ha formado una laguna retenida por una morrena. Los geólogos no ven un peligro inminente, aunque una avalancha podría desbordarla. Se han instalado sirenas en el valle; el desagüe artificial sigue sin presupuesto.
  faithful:
    - El adelgazamiento se ha acelerado en los últimos diez años [1].
    - Para medirlo se combinaron drones y estacas [1].
    - El cambio está en el calor estival y no en las nevadas [1].
    - Al ennegrecer el hielo, el hollín acelera la fusión [1].
    - El hielo sin piedras encima se derrite más deprisa [1].
    - De seguir así, el glaciar quizá no exista en torno a 2060 [1].
    - Se prevé que el actual aumento de caudal se invierta [1].
    - Una morrena hace de dique de la nueva laguna [2].
    - Un alud podría hacer rebosar la laguna, si bien el riesgo no se considera inmediato [2].
    - El valle cuenta con sirenas, pero no hay fondos para el desagüe [2].
  altered:
    - El glaciar ha adelgazado 31 metros desde 1990 [1].
  unsupported:
    - El cambio está en las nevadas y no en el calor estival [1].
    - Al cubrir el hielo, el hollín frena la fusión [1].
    - El hielo con piedras encima se derrite más deprisa [1].
    - Pase lo que pase, el glaciar no existirá en 2060 [1].
    - El valle cuenta con sirenas y con un desagüe artificial [2].
    - El río ya lleva menos agua que antes [1].
    - El hollín procede de las minas cercanas [1].
    - Las sirenas se instalaron después de que una avalancha desbordara la laguna [2].
    - El glaciar ha perdido la mitad de su superficie en una década [1].
- grounds:
    - title: Caminar y riesgo de diabetes
      text: |-
        Un estudio siguió durante once años a 32.000 adultos sin diabetes, que llevaron un podómetro una semana al comienzo. Los que daban más de 8.000 pasos diarios tuvieron un 30 % menos de diagnósticos que los que no llegaban a 4.000. Por encima de 10.000 no se vio beneficio adicional.

        Andar deprisa se asoció a un riesgo algo menor, con independencia del total. Los resultados fueron similares en hombres y mujeres. Los autores tuvieron en cuenta el tabaco y el peso, pero no la dieta. Al ser un trabajo observacional, no demuestra que caminar sea la causa.
    - title: Consejos para empezar a andar
      text: |-
        La endocrina Sofía Rial propone añadir mil pasos cada dos semanas. Un paseo tras la comida ayuda a moderar la subida de glucosa. Quienes usan insulina deberían llevar azúcar encima. Caminar no sustituye a la medicación.
  faithful:
    - Ningún participante era diabético al inicio [1].
    - Los pasos se midieron solo durante siete días [1].
    - Entre los más andarines hubo menos casos de diabetes que entre los más sedentarios [1].
    - Superar los 10.000 pasos no pareció aportar nada más [1].
    - Un ritmo vivo se relacionó con un riesgo ligeramente inferior [1].
    - Apenas hubo diferencias entre sexos [1].
    - La alimentación no se consideró en el análisis [1].
    - El estudio no permite establecer causalidad [1].
    - Rial aconseja aumentar los pasos de forma gradual [2].
    - Pasear no permite prescindir de los fármacos [2].
  altered:
    - El seguimiento se prolongó quince años [1].
  unsupported:
    - Los pasos se midieron a diario durante once años [1].
    - Superar los 10.000 pasos resultó perjudicial [1].
    - El tabaco no se consideró en el análisis [1].
    - El estudio prueba que caminar previene la diabetes [1].
    - Pasear permite prescindir de los fármacos [2].
    - Las mujeres se beneficiaron más que los hombres [1].
    - Sofía Rial dirigió el seguimiento de los 32.000 adultos [1][2].
    - Los que más andaban adelgazaron durante el estudio [1].
    - Quienes usan insulina deberían evitar pasear tras la comida [2].
- grounds:
    - title: Una bacteria que degrada envases
      text: |-
        Científicas del Centro Oceánico de Almadra aislaron en un vertedero una bacteria capaz de descomponer el plástico PET. Tras modificar una de sus enzimas, lograron deshacer el 90 % de una botella triturada en dos días, frente a los meses que tarda la versión natural. El proceso exige 65 grados.

        Los compuestos resultantes sirven para fabricar plástico nuevo de igual calidad. La enzima no ataca el polietileno de las bolsas, y los colorantes la frenan un poco. La responsable, Leire Antón, descarta usarla para limpiar el mar, porque en agua fría es inactiva. De momento solo se ha probado en reactores de cinco litros.
    - title: El coste del reciclaje enzimático
      text: |-
        El material obtenido cuesta el doble que el derivado del petróleo, principalmente por la energía necesaria. Una embotelladora financiará una planta piloto. La patente pertenece al centro público.
  faithful:
    - El microbio procede de un basurero [1].
    - La enzima retocada es mucho más rápida que la original [1].
    - La botella se trituró antes del tratamiento [1].
    - La reacción necesita calor [1].
    - El plástico regenerado no pierde calidad [1].
    - Las bolsas de polietileno resisten a la enzima [1].
    - Antón no la ve útil en el océano, dado que el frío la inactiva [1].
    - La técnica no se ha ensayado aún a escala industrial [1].
    - El gasto energético es la principal razón de su mayor precio [2].
    - Aunque una empresa pagará la planta piloto, el titular de la patente es un centro público [2].
  altered:
    - El proceso requiere una temperatura de 45 grados [1].
  unsupported:
    - El microbio procede del fondo marino [1].
    - La enzima natural deshace el 90 % de una botella en dos días [1].
    - Antón no la ve útil en el océano, dado que la sal la inactiva [1].
    - La enzima descompone cualquier tipo de plástico [1].
    - La mano de obra es la principal razón de su mayor precio [2].
    - Los colorantes bloquean por completo la reacción [1].
    - La embotelladora ha comprado la patente [2].
    - El plástico regenerado es más barato que el derivado del petróleo [2].
    - La enzima se rediseñó con inteligencia artificial [1].
- grounds:
    - title: Vacuna contra la fiebre del Maracá
      text: |-
        La fiebre del Maracá se transmite por la picadura de un mosquito diurno y no pasa de persona a persona. La mayoría de los infectados no tiene síntomas. La vacuna se administra en dos dosis separadas por 28 días y protege desde la semana siguiente a la segunda. Evita ocho de cada diez casos graves, aunque no siempre la infección.

        Se recomienda a quienes vayan a pasar más de un mes en zonas rurales. Al contener virus vivos, está contraindicada en personas inmunodeprimidas. Puede causar febrícula. Un resfriado leve no obliga a aplazarla. Se ignora cuánto dura la protección.
    - title: Si enferma al volver del viaje
      text: |-
        No existe un antiviral específico. Para la fiebre se usa paracetamol y se evita la aspirina, que favorece las hemorragias. Los viajeros no pueden donar sangre hasta pasados dos meses, estén o no vacunados.
  faithful:
    - El contagio se produce a través de un insecto activo de día [1].
    - La infección suele pasar inadvertida [1].
    - Entre los dos pinchazos transcurren cuatro semanas [1].
    - La vacuna previene el 80 % de los cuadros graves [1].
    - Un vacunado todavía puede infectarse [1].
    - Quien tenga las defensas deprimidas no debe recibirla, porque lleva virus vivos [1].
    - Es posible vacunarse con un catarro ligero [1].
    - La duración de la inmunidad es una incógnita [1].
    - La aspirina se desaconseja por el riesgo de sangrado [2].
    - Estar vacunado no exime de esperar dos meses para donar sangre [2].
  altered:
    - Las dos dosis se ponen con 14 días de diferencia [1].
  unsupported:
    - El contagio se produce a través de un insecto activo de noche [1].
    - La vacuna previene el 80 % de las infecciones [1].
    - La inmunidad dura toda la vida [1].
    - El paracetamol se desaconseja por el riesgo de sangrado [2].
    - Estar vacunado exime de esperar dos meses para donar sangre [2].
    - La vacuna es obligatoria para viajar a zonas rurales [1].
    - La protección comienza una semana después de la primera dosis [1].
    - Las embarazadas tienen contraindicada la vacuna [1].
    - Los enfermos deben aislarse para no contagiar a su familia [1][2].
