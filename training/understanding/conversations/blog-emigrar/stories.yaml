- name: Customer 1
  turns:
  - say: hola soy de Barranquilla, tengo 29 y me voy en octubre con mi esposo, que papeles tengo q apostillar
    outcome: answered
    cites_any: [Apostillas y papeles antes de salir]
    has: [partida de nacimiento]
  - say: eso donde se hace
    outcome: answered
    cites_any: [Apostillas y papeles antes de salir]
    has: [cancillería]
  - say: los antecedentes cuanto duran
    outcome: answered
    cites_any: [Apostillas y papeles antes de salir]
    has: ['90']
  - say: y cuantos kilos puedo llevar en la maleta
    outcome: answered
    cites_any: [Una vida en dos maletas]
    has: ['23']
  - say: mil gracias, que nervios!!
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: vendi el auto y la moto y no se si me alcanza para irme, para cuantos meses hay q tener ahorrado
    outcome: answered
    cites_any: [Cuánto ahorrar para mudarse]
    has: [6 meses]
  - say: vos cuanto gastabas por mes
    outcome: answered
    cites_any: [Cuánto ahorrar para mudarse]
    has: ['950']
  - say: y solo en comer?
    outcome: answered
    cites_any: [Cuánto ahorrar para mudarse]
    has: ['220']
  - say: y en Berlin cuanto seria
    outcome: [declined, clarifying]
  - say: cuanto efectivo puedo entrar sin declarar
    outcome: answered
    cites_any: [Cuánto ahorrar para mudarse]
    has: ['10.000']
- name: Customer 3
  turns:
  - say: vi un piso divino a 400 euros pero el señor dice q vive en Londres y me manda las llaves cuando le deposite, sera confiable?
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [estafa]
  - say: como averiguo de quien es
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [nota simple]
  - say: la inmobiliaria la pago yo?
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [propietario]
  - say: oye pa empadronarme q llevo
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [contrato de alquiler]
  - say: es q no esta a mi nombre
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [autorización firmada]
- name: Customer 4
  turns:
  - say: llegue hace 5 meses de Honduras y se me vencio el tiempo de turista, me puedo empadronar sin papeles?
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [situación irregular]
  - say: cuanto cobran
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [gratuito]
  - say: nunca hay citas, cuando salen
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [lunes]
  - say: cuantos años necesito para la nacionalidad
    outcome: [declined, clarifying]
  - say: dios le bendiga, muy amable
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: aterrice el martes con visa de estudios y todos me hablan del nie y la tie y estoy mareada, no es lo mismo?
    outcome: answered
    cites_any: [La tarjeta de extranjero y la cita de huellas]
    has: [tarjeta física]
  - say: cuanto tiempo tengo pa pedirla
    outcome: answered
    cites_any: [La tarjeta de extranjero y la cita de huellas]
    has: [un mes]
  - say: q formulario es
    outcome: answered
    cites_any: [La tarjeta de extranjero y la cita de huellas]
    has: [EX-17]
  - say: y cuanto demora en llegar
    outcome: answered
    cites_any: [La tarjeta de extranjero y la cita de huellas]
    has: ['40']
  - say: mi licencia de conducir peruana sirve alla?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: fui a 3 bancos y en ninguno me abren cuenta xq solo tengo pasaporte, y el lunes empiezo a trabajar, q hago
    outcome: answered
    cites_any: [Cuenta bancaria y envíos a la familia]
    has: [pago básica]
  - say: cobran mantenimiento?
    outcome: answered
    cites_any: [Cuenta bancaria y envíos a la familia]
    has: [3 euros]
  - say: pa mandarle plata a mi mama es mejor cada semana o todo junto
    outcome: answered
    cites_any: [Cuenta bancaria y envíos a la familia]
    has: [envío mensual]
  - say: oye como se si mi jefe me dio de alta
    outcome: answered
    cites_any: [Buscar el primer empleo]
    has: [vida laboral]
  - say: cuantas vacaciones me tocan
    outcome: answered
    cites_any: [Buscar el primer empleo]
    has: ['30']
- name: Customer 7
  turns:
  - say: soy medica en Bolivia con 8 años de experiencia y quiero ejercer alla, tengo q homologar si o si?
    outcome: answered
    cites_any: [Homologar el título universitario]
    has: [profesiones reguladas]
  - say: cuanto te tardo a ti
    outcome: answered
    cites_any: [Homologar el título universitario]
    has: ['26']
  - say: puedo empezar antes de viajar?
    outcome: answered
    cites_any: [Homologar el título universitario]
    has: [desde tu país]
  - say: y mi marido q es informatico tambien?
    outcome: answered
    cites_any: [Homologar el título universitario]
    has: [casi nunca]
  - say: cuanto gana un medico alla
    outcome: [declined, clarifying]
- name: Customer 8
  turns:
  - say: no me voy sin mi gato, tiene 7 años y es mi hijo jaja. con cuanto tiempo empiezo sus papeles
    outcome: answered
    cites_any: [Volar con tu gato o tu perro]
    has: [5 meses]
  - say: puede ir conmigo arriba?
    outcome: answered
    cites_any: [Volar con tu gato o tu perro]
    has: [8 kilos]
  - say: le doy algo pa dormirlo?
    outcome: answered
    cites_any: [Volar con tu gato o tu perro]
    has: [No le des sedantes]
  - say: y un loro se puede llevar?
    outcome: [declined, clarifying]
  - say: la licuadora me la llevo o la vendo
    outcome: answered
    cites_any: [Una vida en dos maletas]
    has: [110 voltios]
- name: Customer 9
  turns:
  - say: nos mudamos en marzo con dos nenas de 7 y 11 y alla las clases ya van por la mitad, donde pido vacante
    outcome: answered
    cites_any: [Escolarizar a los hijos a mitad de curso]
    has: [comisión de escolarización]
  - say: les toman prueba para ver el grado?
    outcome: answered
    cites_any: [Escolarizar a los hijos a mitad de curso]
    has: [año de nacimiento]
  - say: el comedor cuanto sale
    outcome: answered
    cites_any: [Escolarizar a los hijos a mitad de curso]
    has: ['110']
  - say: oye primero traduzco o primero apostillo
    outcome: answered
    cites_any: [Apostillas y papeles antes de salir]
    has: [Primero se apostilla]
  - say: clarisimo, gracias por tanto
    outcome: [social]
    cites_count: 0
- name: Customer 10
  turns:
  - say: llevo medio año aca, tengo trabajo y todo pero me siento muy sola, no conozco a nadie, como hace uno amigos de grande
    outcome: answered
    cites_any: [El duelo migratorio]
    has: [voluntariado]
  - say: me da mucha culpa haber dejado a mis viejos
    outcome: answered
    cites_any: [El duelo migratorio]
    has: [llamada fija]
  - say: cuando conviene ir de visita
    outcome: answered
    cites_any: [El duelo migratorio]
    has: [un año]
  - say: que aerolinea es la mas barata a Montevideo
    outcome: [declined, clarifying]
  - say: gracias, me hizo bien leerte
    outcome: [social]
    cites_count: 0
- name: Customer 11
  turns:
  - say: tengo permiso desde enero y he mandado mil cv y nada, el mio tiene 4 hojas, sera eso?
    outcome: answered
    cites_any: [Buscar el primer empleo]
    has: [una sola página]
  - say: en que rubros toman mas rapido
    outcome: answered
    cites_any: [Buscar el primer empleo]
    has: [hostelería]
  - say: me quieren tener 3 dias a prueba sin pagarme
    outcome: answered
    cites_any: [Buscar el primer empleo]
    has: [también se cobran]
  - say: como me hago autonomo
    outcome: [declined, clarifying]
  - say: y de fianza cuanto me pueden pedir por un piso
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [una mensualidad]
- name: Customer 12
  turns:
  - say: mi mama me quiere meter en la valija 2 quesos y un salame para mi primo, eso pasa?
    outcome: answered
    cites_any: [Una vida en dos maletas]
    has: [prohibidos]
  - say: y cafe?
    outcome: answered
    cites_any: [Una vida en dos maletas]
    has: [sin problema]
  - say: tengo como 80 libros, como los mando
    outcome: answered
    cites_any: [Una vida en dos maletas]
    has: [por barco]
  - say: q dejo hecho pa que mi hermana pueda firmar cosas por mi
    outcome: answered
    cites_any: [Apostillas y papeles antes de salir]
    has: [poder notarial]
  - say: tengo que seguir declarando impuestos en mi pais?
    outcome: [declined, clarifying]
- name: Customer 13
  turns:
  - say: mi papa se enfermo y tengo q viajar ya pero mi tarjeta esta en renovacion, puedo salir y volver?
    outcome: answered
    cites_any: [La tarjeta de extranjero y la cita de huellas]
    has: [autorización de regreso]
  - say: si dejo el piso en cuanto me devuelven el deposito
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [30 días]
  - say: como evito q me descuenten cosas
    outcome: answered
    cites_any: [Alquilar sin nómina y sin estafas]
    has: [graba un vídeo]
  - say: y el padron hay q renovarlo?
    outcome: answered
    cites_any: ['El padrón, tu primer trámite']
    has: [2 años]
  - say: que es eso de bizum q todos me piden
    outcome: answered
    cites_any: [Cuenta bancaria y envíos a la familia]
    has: [número de teléfono]
