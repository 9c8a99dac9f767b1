# Words that say nothing of what is sought, without accents. A plural counts as its singular.

# Never a condition, even when the catalogue has the word.
never: >
  busco buscaba buscando buscar busca buscame busque quiero queria quisiera quiere querer necesito necesitaba necesita
  ocupo preciso ando gustaria gusta interesa interesan interesado interesada prefiero preferiria preferencia
  muestrame mostrame muestra mostra mostrar mostras muestras muestreme enseñame ensename enseña pasame pasa pasas paseme
  dame deme das dime decime digame ver veamos veo mira mirar mirando recomienda recomiendas recomendas recomiendame
  recomendame recomiendan recomendacion sugieres ofrecen ofreces venden vendes vende vender venta manejan trabajan
  consigo conseguir comprar compro llevar llevo tendran tendras tendra tendrias tenga tengas saber sabes conocer
  hola buenas gracias favor perdon disculpa bueno bue ok okey vale dale va listo claro pues oye che mm ah eh uy uh uf
  ay ups huy epa wey guey parce parcero pana compa cachai po weon tio onda orale andale chido chevere bacan joya genial
  perfecto excelente igual nomas porfa jaja jeje ahora ahorita luego despues antes todavia siempre nunca tambien
  entonces realidad verdad mejor solo solamente unicamente mismo misma otro otra todo toda nada mucho mucha poco poca
  tanto bastante demasiado bien mal quizas quiza capaz acaso posible vez cosa algo tipo estilo opcion alternativa
  resultado lista relacionado relacionada referente respecto acerca hable hablen habla hablan trate traten trata
  mencione mencionen menciona aparezca figure sirva sirvan sirve sirven venga vengan viene vienen trae traiga traen
  cueste cuesten cuesta cuestan salga sale salen valga valen incluya incluye incluyen quede queda quedan ubicado ubicada
  encuentra encuentre exista existe existen existieron funcione funciona funcionaron hecho hecha pensando pensaba creo
  parece digo dije decia equivoque refiero cambio cambia cambiar probemos prueba intenta filtra filtrar deja dejame
  estoy vivo hoy ayer mañana momento rato favorito ideal especial especifico concreto exactamente justo aprox
  lindo linda bonito bonita buen buena buenos rico rica calidad decente padre copado majo guay chulo ayuda ayudas ayudar
  informacion consulta pregunta duda primero principal obvio plan rollo neta hijole pucha chuta ojala
  cerca zona lado parte menos tope maximo minimo total cantidad numero gastar pagar presupuesto plata lana guita
  nah nop simon mmta bah fijese fijate viendo laten late traigo ando aya haya regresate garron macana mientras posta che dale sale chida vdd nel
  vea colabora colabore anda andale tirame lleve lleva lleven mentira quise decir nro ta pah bo vaya jo filo pena sorry chin chale puro pura chamba laburo pega curro mio mia señor señora amigo amiga joven porfis urgente rapido ahi aca toca toque pone pongo poner echar echo usar uso

# Not worth naming when the catalogue lacks them.
idle: >
  botella bolsa saco paquete frasco lata caja envase unidad ejemplar par
  noticia nota apellido nombre factor linea
  clase casa familia mama papa esposa esposo novia novio hijo hija abuelo abuela hermano hermana sobrino sobrina tia regalo
  cumpleaños trabajo dia semana mes tiempo gente persona nuevo nueva viejo vieja grande chico normal comun sencillo
  basico simple facil idea caso forma manera problema tesis investigacion estudio proyecto tarea epoca
