# Fictional, model-written and model-labelled.
- grounds:
    - title: Un dinosaurio enano en Teruel
      text: |-
        Los huesos de tres saurópodos hallados en una mina de arcilla pertenecen a una especie nueva que no superaba los seis metros. Al principio se tomaron por crías, pero los anillos de crecimiento del fémur revelaron que eran adultos. Vivieron hace 125 millones de años.

        El paleontólogo Hugo Sanz atribuye su tamaño a que habitaban una isla con poco alimento. Los dientes indican que comían helechos. No se ha encontrado ningún cráneo completo. Una costilla muestra una mordedura cicatrizada, señal de que el animal sobrevivió al ataque; no se sabe de qué depredador. Los tres esqueletos aparecieron en capas distintas.
    - title: La mina y los fósiles
      text: |-
        La empresa minera paga a una paleontóloga para vigilar las máquinas y desvió la extracción durante la campaña. Los originales quedarán en el museo de la comarca, y una réplica viajará a Japón.
  faithful:
    - La nueva especie medía como mucho seis metros [1].
    - El análisis del fémur descartó que fueran ejemplares jóvenes [1].
    - Sanz explica el enanismo por la escasez de comida en una isla [1].
    - Eran herbívoros, a juzgar por su dentadura [1].
    - Falta por hallar un cráneo entero [1].
    - Uno de los animales salió vivo de un ataque [1].
    - El autor de la mordedura no ha sido identificado [1].
    - Los esqueletos no estaban en el mismo estrato [1].
    - La compañía costea la supervisión paleontológica de sus máquinas [2].
    - A Japón irá una copia y no los fósiles auténticos [2].
  altered:
    - Estos saurópodos vivieron hace 152 millones de años [1].
  unsupported:
    - El análisis del fémur confirmó que eran ejemplares jóvenes [1].
    - Sanz explica el enanismo por la ausencia de depredadores en una isla [1].
    - Uno de los animales murió en un ataque [1].
    - El autor de la mordedura fue un cocodrilo [1].
    - A Japón irán los fósiles auténticos y no una copia [2].
    - Los tres murieron juntos en una riada [1].
    - La mina cerró definitivamente tras el hallazgo [2].
    - Es el saurópodo más pequeño de Europa [1].
    - Se encontraron restos de helechos en su estómago [1].
- grounds:
    - title: Dolor lumbar común
      text: |-
        La mayoría de las lumbalgias mejora en un mes sin que llegue a conocerse su causa. El reposo en cama retrasa la recuperación, por lo que conviene seguir moviéndose dentro de lo tolerable. El calor local alivia a corto plazo. Las fajas no han demostrado utilidad.

        No se piden radiografías de entrada, salvo que haya habido un golpe fuerte o existan señales de alarma. Muchas personas sin dolor tienen hernias en la resonancia. Los antiinflamatorios pueden tomarse unos días si no se padece úlcera ni enfermedad renal. Acuda a urgencias si pierde fuerza en una pierna o no controla la orina.
    - title: Prevenir las recaídas de espalda
      text: |-
        El ejercicio regular reduce las recaídas, y ningún tipo ha resultado claramente superior. Los colchones de firmeza media dan mejor resultado que los muy duros. El tabaco y el estrés se asocian a un dolor más persistente.
  faithful:
    - Lo habitual es que el lumbago remita en unas cuatro semanas [1].
    - Quedarse acostado hace que se tarde más en mejorar [1].
    - Aplicar calor da un alivio temporal [1].
    - No hay pruebas de que las fajas sirvan [1].
    - Sin traumatismo importante ni signos de alarma, no se hace radiografía al principio [1].
    - Tener una hernia no siempre duele [1].
    - La debilidad en una pierna requiere atención urgente [1].
    - Moverse ayuda a recuperarse, y hacer ejercicio con regularidad, a no recaer [1][2].
    - Un colchón muy duro no es la mejor opción [2].
    - Fumar está relacionado con dolores más duraderos [2].
  altered:
    - Lo habitual es que el lumbago remita en un año [1].
  unsupported:
    - Quedarse acostado hace que se tarde menos en mejorar [1].
    - Hay pruebas de que las fajas debilitan la musculatura [1].
    - En ningún caso se hace radiografía al principio [1].
    - Tener una hernia nunca duele [1].
    - Un colchón muy duro es la mejor opción [2].
    - Cualquier paciente puede tomar antiinflamatorios unos días [1].
    - La natación es el ejercicio que mejor previene las recaídas [2].
    - El estrés es la causa de la mayoría de las lumbalgias [1][2].
    - El calor local cura la lesión a largo plazo [1].
- grounds:
    - title: Praderas marinas y carbono
      text: |-
        Las praderas de la bahía de Salmedina entierran por hectárea el triple de carbono que un pinar cercano, según un estudio de la bióloga Aina Coll. Casi todo queda en el sedimento y no en las hojas, y allí puede durar siglos porque falta oxígeno para descomponerlo.

        La bahía ha perdido un tercio de sus praderas desde 1980. La causa principal fueron los vertidos, ya corregidos; hoy el mayor daño lo hacen las anclas. Cuando la planta muere, parte del carbono vuelve al agua. La especie crece dos centímetros al año, de modo que Coll considera más eficaz proteger que replantar.
    - title: Boyas ecológicas en Salmedina
      text: |-
        El puerto ha colocado 120 boyas para que los barcos no fondeen. De los esquejes plantados en 2019 sobrevive el 55 %, con mejores resultados en aguas someras. Los pescadores dicen ver más sepias, algo que nadie ha medido.
  faithful:
    - A igual superficie, el pinar almacena menos carbono que las praderas [1].
    - El carbono se acumula sobre todo en el fondo [1].
    - La ausencia de oxígeno permite que se conserve cientos de años [1].
    - Quedan dos tercios de las praderas que había en 1980 [1].
    - El problema de los vertidos ya se ha solucionado [1].
    - La muerte de la planta libera una porción del carbono [1].
    - Por la lentitud del crecimiento, Coll prefiere conservar a repoblar [1].
    - Las boyas pretenden evitar el fondeo, principal amenaza actual [1][2].
    - Algo más de la mitad de los esquejes sigue viva [2].
    - El aumento de sepias es una impresión sin datos que la respalden [2].
  altered:
    - El puerto ha instalado 210 boyas [2].
  unsupported:
    - El carbono se acumula sobre todo en las hojas [1].
    - La abundancia de oxígeno permite que se conserve cientos de años [1].
    - Queda un tercio de las praderas que había en 1980 [1].
    - Por su elevado coste, Coll prefiere conservar a repoblar [1].
    - El aumento de sepias ha sido comprobado por los biólogos [2].
    - Los vertidos siguen siendo la mayor amenaza para la bahía [1].
    - Los esquejes arraigan mejor en aguas profundas [2].
    - Las boyas han frenado la pérdida de praderas [1][2].
    - Al morir la planta, todo el carbono regresa al agua [1].
- grounds:
    - title: Una batería de sodio que soporta el frío
      text: |-
        El laboratorio Litos ha presentado una batería de sodio que conserva el 88 % de su capacidad a 20 grados bajo cero, cuando una de litio comparable se queda en el 60 %. La clave es un electrolito que no se espesa con el frío. El ánodo se fabrica con cáscara de almendra carbonizada, y el cátodo no lleva cobalto.

        Almacena un tercio menos de energía por kilo, por lo que sus creadores la destinan a instalaciones fijas y no a coches. Ha superado 3.000 ciclos en celdas de botón. Por encima de 45 grados se degrada deprisa. No ardió al perforarla.
    - title: Del laboratorio a la fábrica
      text: |-
        El químico Iván Prats calcula que podría ser un 25 % más barata que las de litio si se produce en masa. Serviría la maquinaria actual. No espera verla en el mercado antes de cinco años.
  faithful:
    - Con frío intenso, esta batería rinde mejor que una de litio similar [1].
    - El mérito es de un electrolito que se mantiene fluido a baja temperatura [1].
    - Uno de los electrodos se obtiene de un residuo vegetal [1].
    - El cátodo está libre de cobalto [1].
    - Su menor densidad energética la orienta a usos estacionarios [1].
    - La duración se ha comprobado en celdas pequeñas, de tipo botón [1].
    - El calor fuerte la deteriora con rapidez [1].
    - La prueba de perforación no provocó fuego [1].
    - El ahorro que estima Prats depende de fabricarla a gran escala [2].
    - No harían falta máquinas nuevas para producirla [2].
  altered:
    - A 20 grados bajo cero, la batería de sodio retiene el 60 % de su capacidad [1].
  unsupported:
    - Con calor intenso, esta batería rinde mejor que una de litio similar [1].
    - El cátodo se obtiene de cáscara de almendra [1].
    - Su mayor densidad energética la orienta a usos estacionarios [1].
    - La duración se ha comprobado en baterías de tamaño comercial [1].
    - La batería ya es un 25 % más barata que las de litio [2].
    - Está pensada para coches eléctricos en países fríos [1].
    - Prats espera que se venda en menos de cinco años [2].
    - Los creadores prescindieron del cobalto por motivos éticos [1].
    - Se recarga más deprisa que una de litio [1].
- grounds:
    - title: Fiebre en los niños
      text: |-
        Se considera fiebre una temperatura de 38 grados o más. Casi siempre la causan virus, contra los que no sirven los antibióticos. La cifra del termómetro informa menos de la gravedad que el aspecto del niño. Los antitérmicos se dan para aliviar el malestar, y no hace falta despertarlo para ello.

        La dosis se calcula por el peso y no por la edad. No se aconseja alternar dos medicamentos, porque aumenta los errores. Evite los baños fríos y ofrezca líquidos a menudo. Un bebé de menos de tres meses con fiebre debe ser visto siempre por un médico, aunque parezca estar bien.
    - title: Convulsiones febriles
      text: |-
        Afectan a cuatro de cada cien niños, suelen durar poco y rara vez dejan secuelas. Los antitérmicos no las previenen. Tumbe al niño de lado, no le meta nada en la boca y llame a emergencias si pasan cinco minutos.
  faithful:
    - La fiebre infantil tiene por lo general un origen vírico [1].
    - Importa más cómo se ve al niño que los grados que tenga [1].
    - Si el pequeño duerme, se le puede dejar sin darle el antitérmico [1].
    - La cantidad de medicamento depende de los kilos del niño [1].
    - Ir turnando dos fármacos favorece las equivocaciones [1].
    - Conviene darle de beber con frecuencia [1].
    - Un lactante de dos meses con fiebre necesita valoración médica en todo caso [1].
    - Los antitérmicos calman el malestar, pero no evitan las convulsiones [1][2].
    - Es poco frecuente que una convulsión febril deje daños [2].
    - Durante la crisis hay que colocar al niño de costado [2].
  altered:
    - Las convulsiones febriles afectan a catorce de cada cien niños [2].
  unsupported:
    - Importan más los grados que cómo se ve al niño [1].
    - La cantidad de medicamento depende de los años del niño [1].
    - Ir turnando dos fármacos daña el hígado [1].
    - Un lactante de dos meses con fiebre necesita valoración médica solo si tiene mal aspecto [1].
    - Los antitérmicos calman el malestar y evitan las convulsiones [1][2].
    - Una convulsión febril jamás deja secuelas [2].
    - Un baño frío ayuda a bajar la temperatura sin riesgo [1].
    - Las convulsiones febriles son hereditarias [2].
    - Durante la crisis hay que ponerle algo entre los dientes [2].
- grounds:
    - title: Los mirlos de ciudad madrugan más
      text: |-
        Los mirlos del centro de Valgrande empiezan a cantar hasta dos horas antes que los de un bosque cercano. La ornitóloga Eva Luengo colocó grabadoras en 60 puntos y halló que el adelanto depende más de las farolas que del tráfico. El ruido, en cambio, hace que canten más agudo.

        Los urbanos crían tres semanas antes, pero no sacan adelante más pollos, porque escasean las lombrices. También migran menos. Los gorriones no cambiaron de horario. Luengo no sabe si las diferencias son heredadas o aprendidas, y para averiguarlo quiere criar pollos de ambos orígenes en las mismas condiciones.
    - title: Un parque a oscuras
      text: |-
        El Ayuntamiento apagó un mes las luces del parque del Oeste. Los mirlos retrasaron su canto en pocos días, sin igualar a los del bosque. No aumentaron los delitos, aunque algunos vecinos se quejaron.
  faithful:
    - Los mirlos del bosque comienzan a cantar más tarde que los urbanos [1].
    - La luz artificial pesa más que el tráfico en el adelanto [1].
    - El ruido eleva el tono del canto [1].
    - Criar antes no se traduce en más descendencia por la falta de lombrices [1].
    - Los mirlos de ciudad son más sedentarios [1].
    - El horario de los gorriones se mantuvo igual [1].
    - Está por aclarar si el cambio es genético [1].
    - Sin farolas, las aves cantaron más tarde, aunque aún antes que en el bosque [1][2].
    - El apagón no trajo más delincuencia [2].
    - Hubo protestas de ciertos residentes por la prueba [2].
  altered:
    - Luengo instaló grabadoras en 90 lugares [1].
  unsupported:
    - El tráfico pesa más que la luz artificial en el adelanto [1].
    - El ruido eleva el volumen del canto [1].
    - Criar antes no se traduce en más descendencia por culpa de los gatos [1].
    - Sin farolas, las aves cantaron a la misma hora que en el bosque [1][2].
    - El apagón redujo la delincuencia [2].
    - Todas las aves de la ciudad han adelantado su canto [1].
    - Luengo crió pollos de ambos orígenes y vio que la diferencia se hereda [1].
    - Las quejas vecinales obligaron a encender de nuevo el parque [2].
    - Los mirlos urbanos viven menos por la falta de sueño [1].
- grounds:
    - title: Un algoritmo para detectar melanomas
      text: |-
        El programa Dermia, entrenado con 90.000 fotografías, identificó el 94 % de los melanomas en una prueba, frente al 89 % de los dermatólogos. A cambio, dio más falsas alarmas. El mejor resultado se obtuvo cuando médico y programa trabajaron juntos, y los que más mejoraron fueron los residentes.

        Su acierto cayó en pieles oscuras, poco representadas en el entrenamiento. Tampoco sirve para lesiones de las uñas. Las imágenes se tomaron con dermatoscopio; con fotos de móvil no se ha evaluado. La coordinadora, Alicia Bravo, subraya que aún no se sabe si reducirá la mortalidad.
    - title: Dermia llega a los centros de salud
      text: |-
        Seis ambulatorios lo usarán para ordenar la lista de espera, sin que pueda dar altas. El diagnóstico definitivo seguirá exigiendo una biopsia. Los pacientes podrán negarse a que se analicen sus imágenes.
  faithful:
    - A Dermia se le escaparon menos melanomas que a los especialistas [1].
    - Los dermatólogos tuvieron menos falsos positivos [1].
    - La combinación de humano y máquina superó a cada uno por separado [1].
    - Los médicos en formación fueron los más beneficiados [1].
    - El sistema es menos fiable con la piel oscura [1].
    - Se desconoce cómo funciona con imágenes de teléfono [1].
    - Bravo recalca que no está probado que salve vidas [1].
    - En los ambulatorios servirá para priorizar pacientes [2].
    - La biopsia continuará siendo necesaria para confirmar el diagnóstico [2].
    - El análisis de las imágenes no será obligatorio para el paciente [2].
  altered:
    - Los dermatólogos detectaron el 94 % de los melanomas [1].
  unsupported:
    - Los dermatólogos tuvieron más falsos positivos [1].
    - Los médicos veteranos fueron los más beneficiados [1].
    - Se sabe que funciona mal con imágenes de teléfono [1].
    - Bravo recalca que el programa salvará vidas [1].
    - En los ambulatorios servirá para dar de alta a pacientes [2].
    - Dermia acierta por igual en todos los tonos de piel [1].
    - El programa ha acortado la lista de espera en seis ambulatorios [2].
    - Dermia detecta todos los tipos de cáncer de piel [1].
    - Las 90.000 fotografías se usaron sin permiso de los pacientes [1][2].
- grounds:
    - title: El volcán Tacande se hincha
      text: |-
        El suelo del volcán Tacande se ha elevado siete centímetros desde enero, según los satélites. Los vulcanólogos lo atribuyen a magma acumulado a unos nueve kilómetros de profundidad. Se han registrado 1.500 pequeños sismos, de los que la población solo sintió tres. Las emisiones de azufre no han aumentado.

        La directora del observatorio, Yaiza Brito, recuerda que la mayoría de estos episodios termina sin erupción, como ocurrió en 2004. La señal preocupante sería que los temblores se hicieran más superficiales. La última erupción, en 1793, fue de lava fluida y no causó muertes, aunque sepultó viñedos.
    - title: Semáforo amarillo en el Tacande
      text: |-
        El nivel amarillo no implica evacuar. Se ha cerrado el sendero del cráter por los desprendimientos y se han prohibido las visitas a las cuevas, donde puede acumularse gas. El agua sigue siendo potable.
  faithful:
    - Las mediciones desde el espacio muestran un abombamiento de siete centímetros [1].
    - Los expertos creen que hay magma acumulándose en profundidad [1].
    - Casi todos los sismos pasaron inadvertidos para los vecinos [1].
    - No se emite más azufre que antes [1].
    - En 2004 hubo un episodio parecido que no acabó en erupción [1].
    - Lo alarmante sería que los terremotos se acercaran a la superficie [1].
    - El volcán no entra en erupción desde el siglo XVIII [1].
    - El nivel de alerta actual no conlleva desalojos [2].
    - La caída de rocas ha motivado el cierre del camino al cráter [2].
    - Se puede seguir bebiendo el agua [2].
  altered:
    - El magma se sitúa a unos tres kilómetros de profundidad [1].
  unsupported:
    - Casi todos los sismos fueron sentidos por los vecinos [1].
    - En 2004 hubo un episodio parecido que acabó en erupción [1].
    - Lo alarmante es que los terremotos se están acercando a la superficie [1].
    - El gas ha motivado el cierre del camino al cráter [2].
    - El nivel de alerta actual conlleva desalojos [2].
    - Brito descarta por completo una erupción [1].
    - La lava de 1793 sepultó un pueblo [1].
    - Se han medido concentraciones mortales de gas en las cuevas [2].
    - La próxima erupción será de lava fluida [1].
- grounds:
    - title: Fibra y bacterias intestinales
      text: |-
        Cuarenta voluntarios sanos siguieron durante ocho semanas una de dos dietas asignadas al azar. Los que tomaron alimentos fermentados, como kéfir y chucrut, ganaron diversidad de bacterias y redujeron varios marcadores de inflamación. En los que aumentaron la fibra no cambió la diversidad, contra lo que esperaban los autores.

        La nutricionista Clara Oms sospecha que la fibra necesita más tiempo. Ese grupo tuvo más gases al principio, pero mejoró su tránsito. Nadie perdió peso. Un mes después de acabar, la flora había vuelto a su estado inicial. Pocas de las bacterias nuevas procedían de los propios alimentos.
    - title: Probióticos en cápsulas
      text: |-
        Los suplementos no se probaron en este ensayo. Algunas cepas acortan la diarrea causada por antibióticos, pero sus efectos no pueden extenderse a otras. El chucrut pasteurizado no contiene microbios vivos.
  faithful:
    - El reparto de las dietas fue aleatorio [1].
    - Los fermentados hicieron más variada la flora intestinal [1].
    - Algunos indicadores de inflamación bajaron en el grupo del kéfir [1].
    - El resultado de la fibra sorprendió a los investigadores [1].
    - Oms cree que ocho semanas quizá no basten para la fibra [1].
    - Ninguna de las dos dietas hizo adelgazar [1].
    - Los cambios en la flora no perduraron [1].
    - La mayoría de las bacterias nuevas no venía de la comida [1].
    - Lo que hace una cepa probiótica no vale necesariamente para las demás [2].
    - La pasteurización deja al chucrut sin microorganismos vivos [2].
  altered:
    - El ensayo contó con cuatrocientos voluntarios [1].
  unsupported:
    - Cada voluntario eligió su dieta [1].
    - La fibra hizo más variada la flora intestinal [1].
    - Los cambios en la flora perduraron meses [1].
    - La mayoría de las bacterias nuevas venía de la comida [1].
    - Cualquier cepa probiótica acorta la diarrea por antibióticos [2].
    - El grupo de los fermentados sufrió más gases al comienzo [1].
    - El kéfir resultó más eficaz que las cápsulas [1][2].
    - Los participantes padecían inflamación intestinal [1].
    - Oms concluye que la fibra es inútil para la flora [1].
- grounds:
    - title: Un trigo que aguanta la sequía
      text: |-
        La variedad Estepa rindió un 15 % más que el trigo comercial en tres campañas secas, y lo mismo en los años lluviosos. Se obtuvo cruzando trigo duro con un pariente silvestre de Anatolia, sin ingeniería genética. Sus raíces bajan medio metro más, lo que le permite alcanzar agua profunda.

        En suelos poco hondos pierde esa ventaja. Madura diez días antes y así esquiva parte del calor de junio, pero queda más expuesta a las heladas tardías. Es sensible a la roya. Su harina tiene la misma proteína y sirve para pasta. El programa, dirigido por Samuel Haro, duró catorce años.
    - title: Semillas de Estepa
      text: |-
        La semilla se venderá dentro de dos años a través de cooperativas. Los agricultores podrán guardar grano para resembrar, pero no comercializarlo como simiente. Marruecos y Túnez han pedido muestras para sus propios ensayos.
  faithful:
    - Estepa produce más que el trigo comercial cuando falta lluvia [1].
    - En años húmedos no rinde ni más ni menos [1].
    - No es un transgénico, sino el fruto de un cruce [1].
    - Unas raíces más largas le dan acceso al agua del subsuelo [1].
    - La ventaja desaparece en terrenos someros [1].
    - Su precocidad la hace más vulnerable a las heladas tardías [1].
    - La variedad no resiste bien la roya [1].
    - Obtenerla llevó más de una década [1].
    - Estará permitido resembrar el grano propio [2].
    - Dos países del norte de África quieren probarla [2].
  altered:
    - Estepa rindió un 25 % más en las campañas secas [1].
  unsupported:
    - En años húmedos rinde menos que el comercial [1].
    - Es un transgénico con genes de un pariente silvestre [1].
    - Su precocidad la protege de las heladas tardías [1].
    - Estará permitido vender el grano propio como simiente [2].
    - Dos países del norte de África ya la cultivan [2].
    - Estepa supera al trigo comercial en cualquier tipo de suelo [1].
    - Su harina es más rica en proteína [1].
    - La sensibilidad a la roya la heredó del pariente de Anatolia [1].
    - La semilla costará lo mismo que la convencional en las cooperativas [2].
