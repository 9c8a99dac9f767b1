title: Guía de problemas del cultivo
url: https://growen.example/guia
topics: [planta, hoja, cultivo, raíz, tallo, brote, plantín, huerta, plaga, tomatera, albahaca, potus, limonero]

signs:
  amarillas:
    says: [hojas amarillas, amarillean, amarillenta, pálidas, pierden color, se ponen amarillas, planta amarilla, están amarillas, amarilleando, brotes amarillos, descoloridas, clorosis]
  abajo:
    says: [abajo, hojas viejas, inferiores, las viejas, parte baja, hojas bajas, bajeras]
  arriba:
    says: [arriba, hojas nuevas, brotes, superiores, las nuevas, parte alta, hojas jóvenes, la copa]
  caida:
    says: [se caen, se cae, cayendo, se cayeron, se cayó, pierde hojas, perdiendo hojas, se desprenden, hojas en el piso, se quedan en la mano]
  nervaduras:
    says: [nervaduras verdes, venas verdes, nervios verdes, amarillo entre nervaduras, venas marcadas, venitas verdes, rayas verdes]
  parejo:
    says: [amarillo parejo, color parejo, uniforme, hoja entera, amarillo uniforme, todo parejo, verde limón]
  bordes_secos:
    says: [bordes secos, bordes quemados, bordes marrones, bordes tostados, orillas secas, orillas quemadas, márgenes secos]
  puntas_quemadas:
    says: [puntas quemadas, puntas secas, puntas marrones, se queman las puntas, puntas tostadas, puntitas quemadas, puntitas secas, puntas chamuscadas]
  mucho_abono:
    says: [me pasé de fertilizante, demasiado fertilizante, demasiado abono, fertilicé demasiado, doble dosis, subí la dosis, sobrefertilicé, costra de sales, mucho fertilizante, un montón de fertilizante, fertilizante a ojo, fertilicé dos veces, fertilizo seguido, mucho abono]
  oscuras:
    says: [verde oscuro, hojas oscuras, se oscurecieron, verde azulado, en garra, demasiado verdes]
  moradas:
    says: [hojas moradas, violetas, violáceas, púrpura, tallos morados, rojizas, se ponen moradas]
  lento:
    says: [crece lento, no crece, crece despacio, dejó de crecer, estancada, no avanza, quedó enana, crecimiento lento]
  deformes:
    says: [deformes, deformadas, retorcidas, arrugadas, enruladas, se enrollan, torcidas, abarquilladas]
  manchas_marrones:
    says: [manchas marrones, manchitas marrones, manchas de óxido, manchas oxidadas, manchas pardas, manchas café]
  fruto_negro:
    says: [frutos negros en la base, culo negro, podredumbre apical, tomates negros, fruto negro, base negra, morrones negros, fruto hundido, negra y hundida]
  mustias:
    says: [mustias, marchitas, decaída, hojas caídas, lacias, flácidas, hojas blandas, planta triste, achicharrada, hojas colgando, desmayada, bajón, pachucha, alicaída, sin fuerza, tristona]
  tierra_mojada:
    says: [tierra mojada, tierra húmeda, sustrato mojado, sustrato húmedo, encharcada, empapada, riego demasiado, regué demasiado, me pasé de agua, sigue mojada, sigue húmeda, un barro, barrosa, riego todos los días, agua todos los días, agua en el plato, inundada, no drena]
    advice: Volvé a regar recién cuando los primeros dos centímetros de tierra estén secos, y vaciá siempre el plato.
  tierra_seca:
    says: [tierra seca, sustrato seco, tierra reseca, maceta liviana, olvidé regar, tierra dura, tierra agrietada, sustrato reseco]
  crujientes:
    says: [crujientes, quebradizas, crocantes, se quiebran, como papel, se deshacen, hojas resecas]
  olor:
    says: [olor a podrido, huele mal, mal olor, olor feo, raíces marrones, raíces podridas, raíces negras, raíces blandas, baranda, apesta, tronco blando, tallo blando]
  telarana:
    says: [telaraña, telitas, tela de araña, hilos finos, hilitos, arañitas, bichitos rojos]
  punteado:
    says: [puntitos blancos, puntitos amarillos, puntitos claros, moteadas, pintitas blancas, pecas claras]
  pegajosas:
    says: [pegajosas, pegoteadas, pegote, melaza, gotitas brillantes, hollín, se pegan los dedos, almíbar]
  colonias:
    says: [bichitos verdes, bichos verdes, bichitos amontonados, bichos amontonados, piojitos, insectos verdes, bichitos negros, cositos verdes]
  moscas_blancas:
    says: [mosquitas blancas, moscas blancas, palomitas blancas, mariposas blancas, bichitos blancos vuelan, nube blanca]
  algodon:
    says: [algodón, algodoncitos, algodonoso, bolitas blancas, escamas, caparazones, copitos blancos, pelusitas blancas, motas blancas]
  plateadas:
    says: [hojas plateadas, manchas plateadas, marcas plateadas, manchas brillantes, hojas raspadas, brillo metálico, bichitos alargados]
  puntos_negros:
    says: [puntitos negros, pintitas negras, bolitas negras, caquitas, excrementos, granitos negros]
  agujeros:
    says: [agujeros, agujereadas, agujeritos, hojas comidas, mordidas, mordisqueadas, se comen las hojas, perforadas, colador, comiendo, morfando, hojas picadas]
  gusanos:
    says: [gusanos, gusanitos, isocas, larvas verdes, veo orugas, encontré orugas]
  baba:
    says: [baba, rastro brillante, caminitos brillantes, huellas brillantes, caminito plateado, rastro plateado, veo caracoles, encontré babosas]
  de_noche:
    says: [de noche, amanecen comidas, a la madrugada, al anochecer, daño nocturno, después de llover]
  polvo_blanco:
    says: [polvo blanco, polvillo blanco, como harina, talco, como ceniza, maicena, empolvadas, blanquecinas, manchas blancas, hongo blanco, moho blanco]
  pelusa_gris:
    says: [pelusa gris, moho gris, hongo gris, pelusa grisácea, flores podridas, frutos con moho, enmohecidas, pelo gris, se pudren]
  encierro:
    says: [poca ventilación, sin ventilación, ambiente húmedo, no corre aire, lugar cerrado, encerrada, plantas apretadas, humedad alta]
    advice: Separá las macetas y hacé circular el aire, porque los hongos avanzan cuando las hojas quedan húmedas.
    remedy_tags: [Ventilacion]
  estirada:
    says: [estirada, se estira, espigada, larguirucha, tallos largos, tallo finito, tallos débiles, se inclina, flaquita, larga y flaca, se tumba, larga y finita]
  sombra:
    says: [poca luz, poco sol, no le da sol, a la sombra, rincón oscuro, lugar oscuro, lejos de la ventana]
  sol_fuerte:
    says: [sol fuerte, pleno sol, sol directo, lámpara cerca, panel cerca, ola de calor, demasiado sol, sol del mediodía]
  blanqueadas:
    says: [desteñidas, parches secos, quemadas por el sol, zonas decoloradas, manchas beige, hojas chamuscadas]
  mide_ph:
    says: [mido el pH, tengo medidor, medí el pH, controlo el pH, ajusto el pH, corrijo el pH, midiendo el pH]
  no_mide_ph:
    says: [no mido el pH, nunca medí, no tengo medidor, no lo mido, no controlo el pH, sin medir, no ajusto el pH, nunca lo mido]
    advice: El pH ideal está entre 6 y 6.5. Fuera de ese rango la planta no absorbe bien los nutrientes, así que conviene medirlo con un medidor y ajustarlo.
    remedy_tags: [MedidorPH]

questions:
  zona: {ask: "¿Por dónde empezó: por las hojas de abajo o por las de arriba?", options: [abajo, arriba]}
  tierra: {ask: "Si metés un dedo en la maceta, ¿encontrás la tierra mojada o la tierra seca?", options: [tierra_mojada, tierra_seca]}
  luz: {ask: "¿Está más bien a la sombra o recibe sol fuerte?", options: [sombra, sol_fuerte]}
  amarillas: {ask: "¿Las hojas se están poniendo amarillas?", if_yes: amarillas}
  caida: {ask: "¿Las hojas se terminan cayendo?", if_yes: caida}
  nervaduras: {ask: "¿Las nervaduras siguen verdes mientras el resto de la hoja se aclara?", if_yes: nervaduras}
  parejo: {ask: "¿La hoja se aclara entera, con un color parejo?", if_yes: parejo}
  bordes: {ask: "¿Los bordes de las hojas están secos, como tostados?", if_yes: bordes_secos}
  puntas: {ask: "¿Tiene las puntas de las hojas quemadas?", if_yes: puntas_quemadas}
  abono: {ask: "¿Le subiste la dosis de fertilizante últimamente?", if_yes: mucho_abono}
  moradas: {ask: "¿Notás tonos morados en las hojas o en los tallos?", if_yes: moradas}
  deformes: {ask: "¿Las hojas salen deformes o enruladas?", if_yes: deformes}
  manchas: {ask: "¿Tiene manchas marrones?", if_yes: manchas_marrones}
  mustias: {ask: "¿La ves mustia, con las hojas colgando?", if_yes: mustias}
  olor: {ask: "¿La tierra o las raíces tienen olor a podrido?", if_yes: olor}
  telarana: {ask: "¿Ves telarañas finas debajo de las hojas?", if_yes: telarana}
  pegajosas: {ask: "¿Las hojas están pegajosas al tacto?", if_yes: pegajosas}
  colonias: {ask: "¿Hay bichitos verdes o negros amontonados en las partes tiernas?", if_yes: colonias}
  moscas: {ask: "Si sacudís la planta, ¿salen volando mosquitas blancas?", if_yes: moscas_blancas}
  algodon: {ask: "¿Ves copitos como de algodón o escamas pegadas a los tallos?", if_yes: algodon}
  punteado: {ask: "¿Las hojas tienen puntitos claros, como pinchadas con un alfiler?", if_yes: punteado}
  fruto: {ask: "¿Los frutos se ponen negros en la base?", if_yes: fruto_negro}
  plateadas: {ask: "¿Las hojas tienen marcas plateadas, como raspadas?", if_yes: plateadas}
  agujeros: {ask: "¿Hay hojas comidas o con agujeros?", if_yes: agujeros}
  gusanos: {ask: "¿Encontraste algún gusanito al dar vuelta las hojas?", if_yes: gusanos}
  baba: {ask: "¿Quedan rastros de baba en la maceta o en las hojas?", if_yes: baba}
  polvo: {ask: "¿Tiene un polvo blanco que sale al pasar el dedo?", if_yes: polvo_blanco}
  pelusa: {ask: "¿Ves una pelusa gris en flores, frutos o tallos?", if_yes: pelusa_gris}
  aire: {ask: "¿Está en un lugar húmedo o con poca ventilación?", if_yes: encierro}
  estirada: {ask: "¿Los tallos crecen largos y finitos?", if_yes: estirada}
  ph: {ask: "¿Estás midiendo el pH del agua?", if_yes: mide_ph, if_no: no_mide_ph}

causes:
  - name: carencia de nitrógeno
    also_called: [falta de nitrógeno, deficiencia de nitrógeno]
    signs: [amarillas, abajo, caida, parejo, lento]
    confirm: ph
    explanation: Cuando le falta nitrógeno, la planta lo saca de las hojas viejas para alimentar las nuevas. Por eso las de abajo amarillean y se caen.
    use: Regá con un fertilizante de crecimiento, empezando con media dosis. Las hojas ya amarillas no suelen recuperarse, pero el avance debería frenar en una o dos semanas.
    prevention: Aboná con regularidad mientras crece y renová el sustrato una vez al año.
    remedy_tags: [Nitrogeno]
  - name: carencia de magnesio
    also_called: [falta de magnesio, deficiencia de magnesio]
    signs: [nervaduras, abajo, amarillas, manchas_marrones]
    confirm: ph
    explanation: Sin magnesio la planta no fabrica clorofila, y las hojas viejas amarillean entre las nervaduras, que siguen verdes.
    use: Sumá un aporte de magnesio al riego y repetilo a los quince días si sigue avanzando.
    prevention: No te pases con el potasio, que compite con el magnesio en la raíz.
    remedy_tags: [Magnesio]
  - name: carencia de potasio
    also_called: [falta de potasio, deficiencia de potasio]
    signs: [bordes_secos, abajo, amarillas, puntas_quemadas]
    confirm: ph
    explanation: Las hojas viejas amarillean y se secan desde el borde hacia adentro. Es común cuando la planta está cargada de frutos.
    use: Aplicá un fertilizante rico en potasio sobre la tierra húmeda, con la dosis de la etiqueta.
    prevention: Pasá a un abono de floración cuando aparezcan los primeros pimpollos.
    remedy_tags: [Potasio]
  - name: carencia de fósforo
    also_called: [falta de fósforo, deficiencia de fósforo]
    signs: [moradas, lento, oscuras, abajo]
    confirm: ph
    explanation: La planta se frena y las hojas viejas se ponen oscuras o moradas. Con el sustrato frío pasa más, porque la raíz absorbe menos fósforo.
    use: Llevala a un lugar más templado y regá con un fertilizante con fósforo.
    prevention: En invierno, separá las macetas del piso frío.
    remedy_tags: [Fosforo]
  - name: carencia de calcio
    also_called: [falta de calcio, deficiencia de calcio]
    signs: [deformes, arriba, fruto_negro, manchas_marrones]
    confirm: ph
    explanation: El calcio viaja con el agua y la planta no puede sacarlo de las hojas viejas. Si falta, o si el riego es irregular, los brotes se deforman y los tomates se ponen negros en la base.
    use: Emparejá los riegos y sumá un suplemento de calcio una vez por semana. La mejora se ve en las hojas y los frutos nuevos.
    prevention: No dejes que la maceta pase de reseca a empapada.
    remedy_tags: [Calcio]
  - name: carencia de hierro
    also_called: [falta de hierro, deficiencia de hierro, clorosis férrica]
    signs: [nervaduras, arriba, amarillas]
    confirm: ph
    explanation: Las hojas nuevas salen amarillas con las nervaduras verdes. Muchas veces el hierro está en la tierra, pero un pH alto impide absorberlo.
    use: Corregí el pH del riego y aplicá hierro quelatado.
    prevention: Si el agua de tu canilla es dura, alternala con agua de lluvia.
    remedy_tags: [Hierro]
  - name: carencia de azufre
    also_called: [falta de azufre, deficiencia de azufre]
    signs: [parejo, arriba, amarillas, lento]
    confirm: ph
    explanation: Las hojas nuevas se aclaran enteras, nervaduras incluidas. Es poco común y aparece en sustratos muy lavados.
    use: Regá con 1 g de sales de Epsom por litro y repetí a los quince días.
    prevention: Agregá compost o humus en cada temporada.
    remedy_tags: [Azufre]
  - name: exceso de riego
    also_called: [exceso de agua, encharcamiento, asfixia radicular]
    signs: [tierra_mojada, mustias, amarillas, abajo]
    confirm: olor
    explanation: Con la tierra siempre mojada las raíces se quedan sin aire, y la planta decae aunque le sobre agua.
    use: Suspendé el riego hasta que la maceta se sienta liviana. Si tarda muchos días, trasplantá a una mezcla más aireada.
    prevention: Usá macetas con agujeros y tocá la tierra antes de regar.
    remedy_tags: [Drenaje]
  - name: falta de agua
    also_called: [falta de riego, deshidratación, sequía]
    signs: [tierra_seca, mustias, crujientes, bordes_secos]
    explanation: La planta pierde más agua de la que recibe. En un balcón con viento, una maceta chica puede secarse en un día.
    use: Apoyá la maceta en un balde con agua durante veinte minutos y dejala escurrir a la sombra.
    prevention: En verano revisá la tierra cada mañana y cubrila con corteza u hojas secas.
    remedy_tags: [RetieneHumedad]
  - name: pudrición de raíces
    also_called: [podredumbre de raíz, hongos en la raíz, pythium]
    signs: [olor, tierra_mojada, mustias, lento]
    explanation: En un sustrato encharcado prosperan microorganismos que dejan las raíces oscuras, blandas y con mal olor.
    use: Cortá las raíces podridas con una tijera desinfectada y trasplantá a sustrato nuevo. Si no quedan raíces firmes, conviene salvar un esqueje.
    prevention: No dejes agua en el plato ni reutilices la tierra de una planta enferma.
    remedy_tags: [Raices]
  - name: exceso de fertilizante
    also_called: [sobrefertilización, exceso de abono, exceso de sales, exceso de nitrógeno]
    signs: [mucho_abono, puntas_quemadas, oscuras, bordes_secos]
    explanation: Las sales se acumulan en la maceta y le dificultan a la raíz tomar agua. Lo primero que se quema son las puntas.
    use: Lavá el sustrato con abundante agua sola, dejalo escurrir y no abones por dos o tres semanas.
    prevention: Empezá siempre con la mitad de la dosis de la etiqueta.
    remedy_tags: [MedidorEC]
  - name: exceso de sol o de luz
    also_called: [quemadura de sol, quemadura por luz, golpe de calor, estrés lumínico]
    signs: [sol_fuerte, blanqueadas, arriba, amarillas, crujientes]
    explanation: Las hojas más expuestas se destiñen y se secan, mientras que las que quedan a la sombra siguen sanas.
    use: Protegela del sol del mediodía o alejá la lámpara unos veinte centímetros.
    prevention: Acostumbrala al sol de a poco, a lo largo de una o dos semanas.
    remedy_tags: [Sombra]
  - name: falta de luz
    also_called: [etiolación, ahilamiento, falta de sol]
    signs: [estirada, sombra, lento]
    explanation: La planta se estira buscando luz y queda con tallos débiles y hojas chicas y separadas.
    use: Acercala a la ventana más luminosa o dale de doce a catorce horas de lámpara de cultivo.
    prevention: Reservá los lugares con seis horas de sol para las aromáticas y las hortalizas de fruto.
    remedy_tags: [Iluminacion]
  - name: arañuela roja
    also_called: [araña roja, arañuela, ácaros]
    signs: [telarana, punteado, crujientes]
    explanation: Es un ácaro diminuto que vive en el envés y deja la hoja llena de puntitos claros. Se multiplica con calor y aire seco.
    use: Aislá la planta, lavale las hojas y aplicá un acaricida tres veces, cada cinco días. Si es comestible, respetá la espera que indique la etiqueta antes de cosechar.
    prevention: Revisá el envés de las hojas cada semana, sobre todo en verano.
    remedy_tags: [Acaricida]
  - name: un ataque de pulgones
    also_called: [pulgones, pulgón, áfidos]
    signs: [colonias, pegajosas, deformes, arriba]
    explanation: Los pulgones chupan la savia de los brotes, los enrulan y dejan una melaza que atrae hormigas.
    use: Sacalos con un chorro de agua y pulverizá jabón potásico al atardecer, cada cinco días, hasta que no quede ninguno.
    prevention: No abuses del nitrógeno, que da los brotes blandos que más les gustan.
    remedy_tags: [Insecticida]
  - name: mosca blanca
    also_called: [mosquita blanca, aleuródidos]
    signs: [moscas_blancas, pegajosas, amarillas]
    explanation: Sus larvas se alimentan en el envés y debilitan la hoja. Los adultos salen volando cuando movés la planta.
    use: Colgá trampas amarillas y pulverizá el envés con jabón potásico cada cinco días durante tres semanas.
    prevention: Dejá las plantas recién compradas dos semanas apartadas del resto.
    remedy_tags: [Insecticida, Trampa]
  - name: cochinilla
    also_called: [cochinilla algodonosa, cochinilla harinosa]
    signs: [algodon, pegajosas, lento]
    explanation: Es un insecto que se fija a tallos y nervaduras, protegido por una capa de cera, y les chupa la savia.
    use: Retiralas con un hisopo con alcohol y después aplicá jabón potásico o neem una vez por semana durante un mes.
    prevention: Cada vez que riegues, mirá las uniones entre hoja y tallo.
    remedy_tags: [Insecticida]
  - name: un ataque de trips
    also_called: [trips, thrips]
    signs: [plateadas, puntos_negros, deformes]
    explanation: Son insectos finitos que raspan la hoja y dejan marcas plateadas con puntitos negros.
    use: Sacá las hojas más dañadas y aplicá neem al atardecer una vez por semana, tres semanas seguidas.
    prevention: Mantené trampas adhesivas cerca para detectarlos a tiempo.
    remedy_tags: [Insecticida, Trampa]
  - name: un ataque de orugas
    also_called: [orugas, oruga, lagartas]
    signs: [gusanos, agujeros, puntos_negros]
    explanation: Las orugas comen hojas y brotes, y se delatan por las bolitas oscuras que dejan.
    use: Sacá a mano las que veas y, si son muchas, pulverizá Bt al atardecer.
    prevention: Buscá huevos en el envés o cubrí el cultivo con una malla fina.
    remedy_tags: [Orugas]
  - name: un ataque de babosas o caracoles
    also_called: [babosas, caracoles]
    signs: [baba, agujeros, de_noche]
    explanation: Salen de noche o después de la lluvia y dejan agujeros irregulares y un rastro brillante.
    use: Buscalos bajo las macetas y esparcí cebo de fosfato férrico, fuera del alcance de chicos y mascotas.
    prevention: Regá a la mañana para que la superficie llegue seca a la noche.
    remedy_tags: [Babosas]
  - name: oídio
    also_called: [cenicilla, mildiu polvoriento]
    signs: [polvo_blanco, encierro, deformes]
    confirm: aire
    explanation: Es un hongo que cubre las hojas de un polvo blanco y avanza con clima templado y aire quieto.
    use: Tirá a la basura las hojas más tomadas y aplicá un fungicida cada semana, fuera de las horas de sol.
    prevention: Dejá espacio entre las plantas para que corra el aire.
    remedy_tags: [Fungicida]
  - name: botritis
    also_called: [botrytis, podredumbre gris]
    signs: [pelusa_gris, encierro, manchas_marrones]
    confirm: aire
    explanation: Es un hongo de ambientes frescos y húmedos que pudre flores y frutos y los cubre de pelusa gris.
    use: Cortá y descartá todo lo afectado, sin consumirlo. Ventilá y protegé el resto con un fungicida.
    prevention: Regá sin mojar las flores y retirá los restos secos.
    remedy_tags: [Fungicida]

tags:
  Organico: orgánico, hecho con materias primas naturales
  Mineral: mineral, hecho con sales o minerales de acción directa
  Vegetativo: para la etapa de crecimiento, cuando la planta forma hojas y tallos
  Floracion: para la etapa de flores y frutos
  Nitrogeno: rico en nitrógeno, que da hojas verdes y vigor
  Fosforo: rico en fósforo, que favorece raíces y flores
  Potasio: rico en potasio, que mejora los frutos
  Calcio: una fuente de calcio, que da firmeza a brotes y frutos
  Magnesio: una fuente de magnesio, necesario para la clorofila
  Hierro: una fuente de hierro, que mantiene verdes las hojas nuevas
  Azufre: una fuente de azufre, que ayuda a aprovechar el nitrógeno
  MedidorPH: para medir el pH del agua de riego
  MedidorEC: para medir las sales del agua de riego
  CorrectorPH: para ajustar el pH del agua
  Calibracion: para calibrar instrumentos de medición
  Insecticida: para controlar insectos como pulgones, trips y cochinillas
  Acaricida: para controlar ácaros como la arañuela roja
  Fungicida: para frenar hongos en hojas y flores
  Trampa: para atrapar insectos voladores sin pulverizar
  Rastreros: para controlar hormigas y otros insectos que caminan
  Orugas: para controlar orugas
  Babosas: para controlar babosas y caracoles
  Raices: para fortalecer y proteger las raíces
  Antiestres: para que la planta se reponga del calor o de un trasplante
  Drenaje: útil para que no se acumule agua en las raíces
  RetieneHumedad: útil para que la tierra tarde más en secarse
  Riego: para regar en la medida justa
  Iluminacion: para dar luz donde el sol no alcanza
  Ventilacion: para mover y renovar el aire
  Sombra: para proteger del sol fuerte
  Clima: para vigilar la temperatura y la humedad
  Germinacion: para sembrar y criar plantines
  Hidroponia: para cultivar sin tierra
  Interior: para cultivar puertas adentro
  Balcon: para balcones y terrazas
  Huerta: para verduras y hortalizas
  Aromaticas: para cultivar hierbas aromáticas
  Suculentas: para cactus y suculentas
  Herramienta: una herramienta para el cuidado diario
