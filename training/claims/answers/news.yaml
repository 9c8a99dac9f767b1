# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Huelga en el puerto de Marazul
      text: |-
        Los estibadores del puerto de Marazul iniciaron el lunes una huelga indefinida en protesta por el despido de 45 eventuales. Catorce buques esperan fondeados en la bahía. La patronal calcula que cada jornada de paro cuesta 800.000 dólares.

        El sindicato demandó a la concesionaria Terminales Orión por prácticas antisindicales. La ministra de Trabajo, Irene Calfucura, citó a las partes para el jueves y no descarta imponer un arbitraje.
    - title: La fruta, en riesgo
      text: |-
        Los exportadores advierten de que 9.000 toneladas de cereza podrían pudrirse si el paro dura otra semana. Parte de la carga se ha desviado a Puerto Lindero, a 300 kilómetros. El precio del flete se ha duplicado por la escasez de camiones.
  faithful:
    - La huelga, de carácter indefinido, arrancó el lunes como respuesta al despido de 45 trabajadores eventuales [1].
    - En estos momentos hay 14 barcos fondeados en la bahía a la espera [1].
    - De acuerdo con la patronal, las pérdidas son de 800.000 dólares por cada día de paro [1].
    - Terminales Orión ha sido demandada por el sindicato, que le atribuye prácticas antisindicales [1].
    - La ministra Irene Calfucura convocó a ambas partes el jueves y podría imponer un arbitraje [1].
    - Si el paro se prolonga una semana más, 9.000 toneladas de cereza corren el riesgo de pudrirse, según los exportadores [2].
    - Una parte de la mercancía se está enviando a Puerto Lindero, situado a 300 kilómetros [2].
    - La falta de camiones ha duplicado el precio del flete [2].
    - La huelga de estibadores mantiene a catorce buques en la bahía y ha llevado a desviar parte de la carga a Puerto Lindero [1][2].
    - Mientras la patronal cifra en 800.000 dólares el coste de cada jornada, los exportadores temen por 9.000 toneladas de cereza [1][2].
    - El motivo de la protesta es el despido de 45 eventuales [1].
  altered:
    - Cuarenta y cinco buques esperan fondeados en la bahía [1].
    - La ministra citó a las partes para el lunes [1].
  unsupported:
    - La concesionaria Terminales Orión demandó al sindicato por prácticas antisindicales [1].
    - La ministra impondrá un arbitraje [1].
    - Se pudrirán 9.000 toneladas de cereza [2].
    - Los estibadores iniciaron la huelga en protesta por los bajos salarios [1].
    - El precio del flete se ha duplicado por la subida del combustible [2].
    - Toda la carga se ha desviado a Puerto Lindero [2].
    - La policía dispersó a los estibadores que bloqueaban el acceso al puerto [1].
    - Los estibadores iniciaron el lunes una huelga indefinida, con el respaldo de los camioneros y los pescadores [1].
- grounds:
    - title: Un estudio relaciona la siesta con la memoria
      text: |-
        Investigadores de la Universidad de Peñaluna siguieron durante seis años a 1.200 jubilados. Quienes dormían una siesta de menos de 30 minutos obtuvieron mejores resultados en las pruebas de memoria. Las siestas largas, en cambio, se asociaron a peores puntuaciones.

        La directora del trabajo, Olga Benavente, advierte de que el estudio no demuestra una relación de causa. Los resultados sugieren que el sueño breve favorece la consolidación de los recuerdos. La investigación fue financiada por la Fundación Albor y todavía no ha sido revisada por otros científicos.
  faithful:
    - El estudio, realizado en la Universidad de Peñaluna, hizo un seguimiento de 1.200 jubilados a lo largo de seis años [1].
    - Los participantes con siestas inferiores a 30 minutos rindieron mejor en los test de memoria [1].
    - Por el contrario, dormir siestas largas se relacionó con puntuaciones más bajas [1].
    - Olga Benavente, que dirigió la investigación, aclara que no se ha probado una relación causal [1].
    - Los datos apuntan a que un sueño corto ayuda a consolidar los recuerdos [1].
    - La Fundación Albor financió el trabajo [1].
    - Cabe destacar que aún está pendiente de revisión por otros científicos [1].
    - En síntesis, las siestas cortas se asociaron a mejor memoria y las largas, a peores puntuaciones [1].
    - El trabajo de Olga Benavente, financiado por la Fundación Albor, siguió a 1.200 jubilados [1].
    - Los sujetos del estudio eran personas jubiladas [1].
  altered:
    - El estudio siguió a 1.200 jubilados durante 30 años [1].
    - La investigación fue financiada por la Universidad de Peñaluna [1].
  unsupported:
    - El sueño breve favorece la consolidación de los recuerdos [1].
    - El estudio demuestra que la siesta mejora la memoria [1].
    - Las siestas largas causan demencia [1].
    - Los resultados se publicaron en una prestigiosa revista internacional [1].
    - Los investigadores siguieron durante seis años a 1.200 estudiantes [1].
    - Las siestas largas se asociaron a peores puntuaciones debido a que alteran el descanso nocturno [1].
    - La investigación ya ha sido revisada por otros científicos [1].
    - Quienes dormían una siesta corta obtuvieron mejores resultados en memoria y tenían la tensión más baja [1].
- grounds:
    - title: El Atlético Ribazo gana la copa
      text: |-
        El Atlético Ribazo venció al Deportivo Salinas en la final disputada el sábado ante 18.000 espectadores. Yeray Montalbán marcó el único gol en el minuto 83, de cabeza. El partido empezó con media hora de retraso por una tormenta.

        El árbitro expulsó al portero del Salinas por protestar. Es el primer título del club desde 1998.
    - title: El futuro del entrenador
      text: |-
        El técnico Fabián Urquiza, que sustituyó a Tomás Leiva en enero, termina contrato en junio. Según la prensa local, habría recibido una oferta de un club portugués. El presidente dice que lo renovará si acepta una rebaja de sueldo.
  faithful:
    - El Atlético Ribazo se proclamó campeón de copa el sábado al derrotar al Deportivo Salinas [1].
    - A la final asistieron 18.000 espectadores [1].
    - El encuentro se decidió con un gol de cabeza de Yeray Montalbán en el minuto 83 [1].
    - Una tormenta obligó a retrasar media hora el inicio [1].
    - El guardameta del Salinas fue expulsado por sus protestas [1].
    - El club no ganaba un título desde 1998 [1].
    - Fabián Urquiza relevó a Tomás Leiva en enero y su contrato vence en junio [2].
    - La prensa local apunta a que tendría una oferta de un equipo portugués [2].
    - Su renovación depende de que acepte una rebaja de sueldo, según el presidente [2].
    - El Ribazo ganó la final con gol de Montalbán, aunque su técnico termina contrato en junio [1][2].
    - El Deportivo Salinas perdió la final ante el Atlético Ribazo [1].
  altered:
    - Fabián Urquiza marcó el único gol [1].
    - Es el primer título del club desde 1983 [1].
  unsupported:
    - El Deportivo Salinas venció al Atlético Ribazo en la final [1].
    - Tomás Leiva sustituyó a Fabián Urquiza en enero [2].
    - Urquiza ha recibido una oferta de un club portugués [2].
    - El presidente renovará a Urquiza [2].
    - El partido empezó con media hora de retraso por un apagón [1].
    - El árbitro expulsó al portero del Salinas por una falta [1].
    - Yeray Montalbán marcó el único gol en el minuto 83, de penalti [1].
    - Miles de aficionados celebraron el título en las calles [1].
- grounds:
    - title: Lácteos Brañal compra Quesos del Páramo
      text: |-
        Lácteos Brañal ha comprado Quesos del Páramo por 54 millones de euros. La operación se cerrará en marzo, siempre que la autorice Competencia. El grupo resultante recogerá la leche de 1.100 ganaderías.

        Brañal se ha comprometido a mantener los 310 empleos durante tres años. Los sindicatos temen que la planta de Osorno acabe cerrando. Las ventas de Quesos del Páramo cayeron un 12% el año pasado debido a la competencia de las marcas blancas.
    - title: Los ganaderos
      text: |-
        La cooperativa Campo Unido, que vende leche a Brañal, reclama contratos más largos. El litro se paga hoy a 47 céntimos. Su presidenta, Águeda Polo, cree que con menos compradores los precios bajarán.
  faithful:
    - Quesos del Páramo ha sido adquirida por Lácteos Brañal por un importe de 54 millones de euros [1].
    - El cierre de la operación, previsto para marzo, está sujeto a la autorización de Competencia [1].
    - Tras la compra, el grupo se abastecerá de la leche de 1.100 ganaderías [1].
    - La compradora promete conservar los 310 puestos de trabajo por tres años [1].
    - Aun así, existe el temor entre los sindicatos de que cierre la planta de Osorno [1].
    - La presión de las marcas blancas hizo caer un 12% las ventas de Quesos del Páramo el año pasado [1].
    - Campo Unido, proveedora de leche de Brañal, pide contratos de mayor duración [2].
    - Actualmente el precio del litro es de 47 céntimos [2].
    - En opinión de Águeda Polo, los precios bajarán al haber menos compradores [2].
    - La compra preocupa tanto a los sindicatos, por la planta de Osorno, como a la cooperativa Campo Unido, por los precios [1][2].
    - Brañal pagó 54 millones de euros y compra leche a la cooperativa Campo Unido [1][2].
  altered:
    - Brañal mantendrá los 1.100 empleos durante tres años [1].
    - Las ventas cayeron un 47% el año pasado [1].
  unsupported:
    - Quesos del Páramo ha comprado Lácteos Brañal por 54 millones de euros [1].
    - La operación se cerrará en marzo [1].
    - La planta de Osorno acabará cerrando [1].
    - Las ventas de Quesos del Páramo cayeron un 12% debido a una mala gestión [1].
    - Brañal vende leche a la cooperativa Campo Unido [2].
    - Con esta compra, Brañal se convierte en líder del sector quesero [1].
    - Competencia ya ha autorizado la operación [1].
    - La cooperativa Campo Unido reclama contratos más largos y amenaza con movilizaciones [2].
- grounds:
    - title: Incendio en la sierra de Almadrava
      text: |-
        El fuego declarado el viernes en la sierra de Almadrava ha quemado 2.600 hectáreas de pinar y matorral. Los bomberos lo dieron por estabilizado el domingo gracias a un cambio de viento. No hay heridos, aunque ardieron once casas de campo.

        La Guardia Rural detuvo a un agricultor que presuntamente quemaba rastrojos. Los 700 vecinos evacuados podrán volver mañana si no se reaviva ningún foco. La carretera comarcal sigue cortada por el riesgo de desprendimientos.
    - title: Ayudas
      text: |-
        El gobierno regional pagará hasta 15.000 euros por vivienda, solo cuando sea la residencia habitual. Los técnicos estiman que el pinar tardará cuarenta años en recuperarse.
  faithful:
    - Desde el viernes, el incendio ha arrasado 2.600 hectáreas de pinar y matorral en la sierra de Almadrava [1].
    - Un cambio en el viento permitió a los bomberos estabilizarlo el domingo [1].
    - Nadie resultó herido, pero las llamas destruyeron once casas de campo [1].
    - Un agricultor fue arrestado por la Guardia Rural como sospechoso de quemar rastrojos [1].
    - Si ningún foco se reaviva, los 700 evacuados regresarán mañana [1].
    - El peligro de desprendimientos mantiene cerrada la carretera comarcal [1].
    - Habrá ayudas de hasta 15.000 euros para las viviendas que sean residencia habitual [2].
    - Se calcula que la recuperación del pinar llevará cuarenta años [2].
    - Ardieron 2.600 hectáreas de un pinar que, según los técnicos, tardará cuarenta años en recuperarse [1][2].
    - El balance es de 2.600 hectáreas quemadas, once casas afectadas y 700 vecinos evacuados [1].
    - El fuego está estabilizado y no ha dejado heridos [1].
  altered:
    - Los bomberos lo dieron por estabilizado el viernes [1].
    - Ardieron 700 casas de campo [1].
  unsupported:
    - El agricultor detenido quemaba rastrojos [1].
    - Los 700 vecinos evacuados podrán volver mañana [1].
    - El gobierno regional pagará hasta 15.000 euros por cada vivienda [2].
    - Los bomberos lo estabilizaron el domingo gracias a la lluvia [1].
    - Un agricultor detuvo a la Guardia Rural [1].
    - La carretera comarcal sigue cortada por el humo [1].
    - En la extinción participaron helicópteros y militares [1].
    - El fuego ha quemado 2.600 hectáreas de pinar y matorral en un parque natural protegido [1].
- grounds:
    - title: Vuelve el tren nocturno
      text: |-
        El tren nocturno entre Altamira y Puerto Cendal volverá a circular el 3 de abril, doce años después de que se suprimiera por falta de viajeros. Saldrá a las 22:40 y llegará a las 7:15. Tendrá literas, cabinas con ducha y un vagón para bicicletas.

        Al principio circulará únicamente los fines de semana. La operadora, Ferrovías del Oeste, se plantea hacerlo diario en verano. Los billetes parten de 39 euros.
    - title: Reacciones
      text: |-
        Los hoteleros de Puerto Cendal celebran la noticia. La plataforma Tren Digno critica al ministerio porque el convoy no parará en los pueblos intermedios. Los vagones se compraron de segunda mano a una compañía austriaca.
  faithful:
    - A partir del 3 de abril se recupera el servicio nocturno que une Altamira con Puerto Cendal [1].
    - La línea se había eliminado hace doce años debido a la escasez de pasajeros [1].
    - La salida está fijada a las 22:40 y la llegada, a las 7:15 [1].
    - A bordo habrá literas y cabinas con ducha, además de un vagón destinado a bicicletas [1].
    - En una primera etapa solo funcionará los fines de semana [1].
    - Ferrovías del Oeste estudia que sea diario durante el verano [1].
    - Se puede viajar desde 39 euros [1].
    - La noticia ha sido bien recibida por los hoteleros de Puerto Cendal [2].
    - Tren Digno reprocha al ministerio que no haya paradas en los pueblos intermedios [2].
    - El tren, con vagones de segunda mano, tendrá literas y cabinas con ducha [1][2].
    - Una compañía austriaca vendió los vagones, que son de segunda mano [2].
  altered:
    - El tren saldrá a las 7:15 [1].
    - Los billetes parten de 12 euros [1].
  unsupported:
    - El tren será diario en verano [1].
    - El ministerio critica a la plataforma Tren Digno [2].
    - El tren se suprimió por el mal estado de las vías [1].
    - Tendrá literas, cabinas con ducha y un vagón restaurante [1].
    - El convoy parará en los pueblos intermedios [2].
    - Los hoteleros de Puerto Cendal celebran la noticia porque esperan más turistas extranjeros [2].
    - El regreso del tren contribuirá a reducir las emisiones [1].
    - Los vagones se compraron nuevos a una compañía austriaca [2].
