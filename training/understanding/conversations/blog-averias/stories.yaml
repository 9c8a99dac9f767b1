- name: Customer 1
  turns:
  - say: buenas, tengo q llevar a los niños al cole y el coche solo hace clac clac y se apaga el tablero, que sera
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: [batería]
  - say: mi vecino tiene cables, cual va primero
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: [cable rojo]
  - say: ya prendio! cuanto lo tengo q andar
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: ['40']
  - say: y si mañana esta igual
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: [alternador]
  - say: gracias me salvaste la mañana
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: se me poncho una llanta saliendo de Puebla y nunca he cambiado una, las tuercas se aflojan antes o despues de subirlo
    outcome: answered
    cites_any: [Cambiar una rueda pinchada]
    has: [antes de levantar]
  - say: estan durisimas
    outcome: answered
    cites_any: [Cambiar una rueda pinchada]
    has: [pisa la llave]
  - say: la de refaccion es de las flaquitas, a cuanto puedo ir
    outcome: answered
    cites_any: [Cambiar una rueda pinchada]
    has: ['80']
  - say: hay alguna vulcanizadora abierta por aqui
    outcome: [declined, clarifying]
  - say: oye se prendio una luz amarilla como de herradura
    outcome: answered
    cites_any: ['Testigos del tablero: cuáles obligan a parar']
    has: [neumático desinflado]
- name: Customer 3
  turns:
  - say: voy con mi familia pa la costa y la aguja de la temperatura se fue al rojo y sale vapor, q hago
    outcome: answered
    cites_any: [El motor se calienta]
    has: [apaga el motor]
  - say: cuando puedo destapar
    outcome: answered
    cites_any: [El motor se calienta]
    has: ['45']
  - say: solo tengo agua de botella, sirve?
    outcome: answered
    cites_any: [El motor se calienta]
    has: [puedes echar agua]
  - say: el tapon del aceite tiene como mayonesa
    outcome: answered
    cites_any: [El motor se calienta]
    has: [junta de culata]
  - say: uf y eso cuanto sale
    outcome: answered
    cites_any: [El motor se calienta]
    has: ['1200']
- name: Customer 4
  turns:
  - say: tengo un corsa 2011 q era de mi tia y ayer se encendio el check engine, esta fijo, puedo seguir andando?
    outcome: answered
    cites_any: ['Testigos del tablero: cuáles obligan a parar']
    has: [con suavidad]
  - say: y si titila
    outcome: answered
    cites_any: ['Testigos del tablero: cuáles obligan a parar']
    has: [catalizador]
  - say: con q aparato se ve el fallo
    outcome: answered
    cites_any: ['Testigos del tablero: cuáles obligan a parar']
    has: [OBD2]
  - say: me da P0420 que es
    outcome: [declined, clarifying]
  - say: cada cuanto se cambia el aceite
    outcome: answered
    cites_any: ['Aceite: nivel, cambios y manchas']
    has: ['15.000']
- name: Customer 5
  turns:
  - say: hago uber 10 horas al dia y desde el lunes chilla feo cada vez q freno, q es
    outcome: answered
    cites_any: [Ruidos y vibraciones al frenar]
    has: [pastillas gastadas]
  - say: cuanto cuesta cambiarlas
    outcome: answered
    cites_any: [Ruidos y vibraciones al frenar]
    has: ['110']
  - say: tambien me tiembla el volante
    outcome: answered
    cites_any: [Ruidos y vibraciones al frenar]
    has: [discos]
  - say: y el aire huele a trapo mojado
    outcome: answered
    cites_any: [El aire acondicionado no enfría]
    has: [filtro de habitáculo]
  - say: donde esta eso
    outcome: answered
    cites_any: [El aire acondicionado no enfría]
    has: [guantera]
- name: Customer 6
  turns:
  - say: la he liado, es la furgo de mi suegro, es diesel y le acabo de meter 30 litros de gasolina, sigo en el surtidor
    outcome: answered
    cites_any: [Me equivoqué de combustible]
    has: [No arranques]
  - say: por cuanto me va a salir
    outcome: answered
    cites_any: [Me equivoqué de combustible]
    has: ['200']
  - say: lo cubre el seguro?
    outcome: answered
    cites_any: [Me equivoqué de combustible]
    has: [remolque]
  - say: que aseguradora me recomiendas
    outcome: [declined, clarifying]
  - say: vale tio gracias, voy a llamar
    outcome: [social]
    cites_count: 0
- name: Customer 7
  turns:
  - say: fui a ver una camioneta usada q me dejan barata pero al acelerar tira humo medio azul, es grave?
    outcome: answered
    cites_any: [El color del humo del escape]
    has: [quema aceite]
  - say: el dueño dice q con un aditivo se quita
    outcome: answered
    cites_any: [El color del humo del escape]
    has: [disimulan]
  - say: tampoco tiene factura de la correa de distribucion
    outcome: answered
    cites_any: [La correa de distribución]
    has: [no cambiada]
  - say: q pasa si se corta
    outcome: answered
    cites_any: [La correa de distribución]
    has: [válvulas]
  - say: cuanto cuesta la transferencia
    outcome: [declined, clarifying]
- name: Customer 8
  turns:
  - say: en las subidas piso a fondo, el motor ruge pero el carro no avanza casi, tiene 160 mil km, q puede ser
    outcome: answered
    cites_any: [Señales de un embrague gastado]
    has: [patina]
  - say: como lo pruebo
    outcome: answered
    cites_any: [Señales de un embrague gastado]
    has: [tercera]
  - say: cuanto vale el arreglo
    outcome: answered
    cites_any: [Señales de un embrague gastado]
    has: ['700']
  - say: y cuantos dias sin carro
    outcome: answered
    cites_any: [Señales de un embrague gastado]
    has: [2 días]
  - say: se puede pagar en cuotas?
    outcome: [declined, clarifying]
- name: Customer 9
  turns:
  - say: se me paro el coche en plena autovia, estoy en el arcen con mi madre, esperamos dentro o fuera?
    outcome: answered
    cites_any: [Tirado en la autopista]
    has: [guardarraíl]
  - say: no se ni donde estoy pa decirle a la grua
    outcome: answered
    cites_any: [Tirado en la autopista]
    has: [punto kilométrico]
  - say: cuanto suelen tardar
    outcome: answered
    cites_any: [Tirado en la autopista]
    has: ['50']
  - say: y si viene mi primo y me tira con una soga
    outcome: answered
    cites_any: [Tirado en la autopista]
    has: [prohibido]
  - say: ok ya vienen, muchas gracias
    outcome: [social]
    cites_count: 0
- name: Customer 10
  turns:
  - say: saque el auto de la cochera y habia un charquito abajo, es transparente y no huele a nada, me preocupo?
    outcome: answered
    cites_any: ['Aceite: nivel, cambios y manchas']
    has: [aire acondicionado]
  - say: y si fuera verde
    outcome: answered
    cites_any: ['Aceite: nivel, cambios y manchas']
    has: [refrigerante]
  - say: el aceite se mide en frio o caliente
    outcome: answered
    cites_any: ['Aceite: nivel, cambios y manchas']
    has: [motor frío]
  - say: cuantos litros lleva un hilux 2018
    outcome: [declined, clarifying]
  - say: liquido de frenos cada cuanto
    outcome: answered
    cites_any: [Ruidos y vibraciones al frenar]
    has: [2 años]
- name: Customer 11
  turns:
  - say: nos vamos a Sevilla en pleno agosto con el bebe y el aire echa caliente, q le pasa
    outcome: answered
    cites_any: [El aire acondicionado no enfría]
    has: [falta de gas]
  - say: precio?
    outcome: answered
    cites_any: [El aire acondicionado no enfría]
    has: ['70']
  - say: oye y solo se me recalienta cuando estoy parado en los semaforos
    outcome: answered
    cites_any: [El motor se calienta]
    has: [electroventilador]
  - say: cada cuanto se cambian los amortiguadores
    outcome: [declined, clarifying]
  - say: con la reserva cuanto puedo andar
    outcome: answered
    cites_any: [Me equivoqué de combustible]
    has: ['60']
- name: Customer 12
  turns:
  - say: mi papa casi no usa el auto, tiene 45 mil km pero ya 11 años, igual hay q cambiar la distribucion?
    outcome: answered
    cites_any: [La correa de distribución]
    has: [8 años]
  - say: conviene cambiar algo mas de paso?
    outcome: answered
    cites_any: [La correa de distribución]
    has: [bomba de agua]
  - say: en las mañanas pega un chillido al arrancar
    outcome: answered
    cites_any: [La correa de distribución]
    has: [accesorios]
  - say: y la bateria cuanto suele durar
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: [5 años]
  - say: perfecto, muy claro todo, saludos
    outcome: [social]
    cites_count: 0
- name: Customer 13
  turns:
  - say: ahora en invierno cuando lo enciendo temprano sale humito blanco y al rato se quita, es malo?
    outcome: answered
    cites_any: [El color del humo del escape]
    has: [condensación]
  - say: se me empañan todos los vidrios
    outcome: answered
    cites_any: [El aire acondicionado no enfría]
    has: [recirculación]
  - say: un automatico se puede prender empujando?
    outcome: answered
    cites_any: ['Batería descargada: arrancar con pinzas']
    has: [no puede]
  - say: y si se me quedan las llaves adentro como lo abro
    outcome: [declined, clarifying]
  - say: le vi un chichon a la llanta en el costado
    outcome: answered
    cites_any: [Cambiar una rueda pinchada]
    has: [cambiar el neumático]
