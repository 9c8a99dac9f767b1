# Fictional businesses, model-written and model-labelled, and kept out of training. A row has the owner's question and
# answer, then questions that it answers, then near misses that it does not.
veterinaria:
  - ["¿Atienden urgencias de noche?", "Hay un veterinario de guardia de 20 a 8; llama antes de venir.", ["mi perro se puso mal y son las 2 am, están atendiendo?", "tienen guardia nocturna?"], ["¿atienden caballos?", "¿cuánto sale la consulta de día?"]]
  - ["¿Hacen factura A?", "Sí, con el CUIT de la empresa emitimos factura A.", ["necesito factura A para mi empresa, se puede?", "emiten factura a?"], ["¿hacen factura B?", "dan factura c"]]
  - ["¿Van a domicilio?", "Hacemos visitas a domicilio dentro de la ciudad, con turno.", ["pueden venir a mi casa a revisar al gato?", "el veterinario hace visitas a la casa"], ["¿cuál es el domicilio de la clínica?", "mandan alimento por correo?"]]
  - ["¿Cuánto cuesta castrar un gato?", "La castración de gatos cuesta $45.000, con el control incluido.", ["precio de la castracion para mi gata", "buenas! q sale esterilizar a un gato?"], ["¿cuánto cuesta castrar un perro?", "¿cuánto cuesta vacunar un gato?"]]
  - ["¿Abren los domingos?", "Los domingos abrimos de 10 a 13.", ["el domingo están?", "trabajan dia domingo?"], ["¿abren los sábados?", "abren el 25 de diciembre?"]]
  - ["¿Hay que pedir turno?", "No hace falta: atendemos por orden de llegada.", ["puedo caer sin cita o tengo que agendar antes?", "se necesita sacar turno previo"], ["¿hay que llevar bozal?", "hay que pagar por adelantado?"]]
  - ["¿Tienen peluquería canina?", "Sí, bañamos y cortamos el pelo a perros de martes a viernes.", ["le cortan el pelo a los perros?", "quiero bañar a mi caniche, hacen eso?"], ["¿tienen guardería canina?", "venden shampoo para perros?"]]
  - ["¿Se puede pagar en 3 cuotas?", "Sí, en 3 cuotas sin interés con cualquier tarjeta.", ["lo puedo abonar en tres cuotas?", "hacen 3 pagos sin interes"], ["¿se puede pagar en 12 cuotas?", "puedo pagar en seis cuotas"]]
  - ["¿Ponen microchip?", "Colocamos el microchip en el momento y lo registramos.", ["quiero ponerle el chip a mi perra", "colocan microchips de identificacion?"], ["¿ponen vacunas?", "hacen radiografias?"]]
  - ["¿Trabajan con el seguro PetSalud?", "Sí, atendemos a los afiliados de PetSalud sin copago.", ["tengo petsalud, me cubre ahí?", "aceptan PetSalud?"], ["¿trabajan con el seguro Mapfre?", "toman el seguro de animalia"]]
academia:
  - ["¿Dan certificado al terminar?", "Al acabar el curso entregamos un certificado con las horas cursadas.", ["cuando acabe me dan algun diploma?", "el curso trae constancia o título?"], ["¿dan los libros al empezar?", "¿cuándo termina el curso?"]]
  - ["¿Preparan el examen B2?", "Sí, hay un grupo de preparación del B2 martes y jueves.", ["quiero sacarme el b2, me podéis preparar?", "hay clases para presentarse al B2"], ["¿preparan el examen C1?", "preparais el b1?"]]
  - ["¿Hay clases online?", "Todos los cursos se pueden seguir por videollamada.", ["se puede hacer a distancia?", "tenéis modalidad virtual"], ["¿hay clases para niños?", "se puede pagar online?"]]
  - ["¿Puedo recuperar una clase si falto?", "Si avisas con un día de antelación, la recuperas en otro grupo.", ["y si un dia no puedo ir pierdo la clase?", "las clases perdidas se reponen?"], ["¿puedo recuperar mi contraseña?", "¿puedo grabar una clase?"]]
  - ["¿La primera clase es gratis?", "La primera clase es de prueba y no se cobra.", ["puedo probar una clase antes de apuntarme?", "hay clase de prueba sin costo"], ["¿la matrícula es gratis?", "¿a qué hora es la primera clase?"]]
  - ["¿Los profesores son nativos?", "Todo el profesorado es nativo y titulado.", ["los profes son ingleses de verdad?", "dan clase maestros nativos?"], ["¿buscáis profesores? quiero dejar mi cv", "¿los profesores mandan deberes?"]]
  - ["¿Hay descuento para hermanos?", "El segundo hermano paga un 15 % menos.", ["si apunto a mis dos hijos me sale mas barato?", "haceis rebaja por ser hermanos"], ["¿hay descuento para jubilados?", "descuento por pagar todo el año?"]]
  - ["¿Cómo me doy de baja?", "Escribe a secretaría antes del día 20 y no se cobra el mes siguiente.", ["quiero dejar la academia, que tengo que hacer", "como cancelo mi inscripción?"], ["¿cómo me doy de alta?", "¿cómo me cambio de grupo?"]]
  - ["¿Cuántos alumnos hay por grupo?", "Los grupos tienen como mucho ocho alumnos.", ["de cuanta gente son las clases", "son grupos reducidos?"], ["¿cuántas horas hay por semana?", "¿qué edad tienen los alumnos?"]]
  - ["¿Abrís en agosto?", "En agosto cerramos todo el mes.", ["en agosto hay clases?", "estais abiertos durante agosto"], ["¿abrís en julio?", "hay clases en semana santa?"]]
