- name: Customer 1
  turns:
  - say: hola, desde q me separe me acuesto a las 11 y me dan las 3 mirando el techo, me quedo en la cama o q hago
    outcome: answered
    cites_any: [Dar vueltas en la cama]
    has: [levántate]
  - say: es q la cabeza no para
    outcome: answered
    cites_any: [Dar vueltas en la cama]
    has: [libreta]
  - say: y la melatonina cuanto se toma
    outcome: answered
    cites_any: ['Melatonina: lo que hace y lo que no']
    has: [1 miligramo]
  - say: engancha?
    outcome: answered
    cites_any: ['Melatonina: lo que hace y lo que no']
    has: [No crea dependencia]
  - say: gracias, esta noche lo pruebo
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: mi marido tiene 58 y ronca como un tractor pero lo q me asusta es que a ratos deja de respirar, eso que es
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [apnea]
  - say: a q medico lo llevo
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [neumólogo]
  - say: que estudio le hacen
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [polisomnografía]
  - say: cuanto cuesta
    outcome: [declined, clarifying]
  - say: oye y el vinito de la noche le afecta?
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [fragmenta]
- name: Customer 3
  turns:
  - say: soy contadora y en cierre de mes me tomo como 6 cafes, despues no duermo. hasta q hora puedo tomar
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [8 horas]
  - say: el mate cuenta?
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [también cuentan]
  - say: y la siesta de cuanto tiene q ser
    outcome: answered
    cites_any: [La siesta perfecta]
    has: ['20']
  - say: xq me levanto peor a veces
    outcome: answered
    cites_any: [La siesta perfecta]
    has: [inercia]
  - say: la ashwagandha sirve?
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: soy mama primeriza, mi bebe tiene 12 dias y mi suegra insiste en ponerlo de guata, como debe dormir
    outcome: answered
    cites_any: [El sueño del bebé]
    has: [boca arriba]
  - say: le puedo dejar un peluche?
    outcome: answered
    cites_any: [El sueño del bebé]
    has: [vacía]
  - say: hasta cuando en nuestra pieza
    outcome: answered
    cites_any: [El sueño del bebé]
    has: [6 meses]
  - say: como se si esta muy abrigado
    outcome: answered
    cites_any: [El sueño del bebé]
    has: [nuca]
  - say: y para los colicos q le doy
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - say: anoche me desperte y no me podia mover ni gritar, senti q se me subio el muerto, es peligroso??
    outcome: answered
    cites_any: ['Parálisis, terrores y sonambulismo']
    has: [no es peligrosa]
  - say: como salgo si me vuelve a pasar
    outcome: answered
    cites_any: ['Parálisis, terrores y sonambulismo']
    has: [mover un dedo]
  - say: mi hijo de 5 grita dormido con los ojos abiertos, lo despierto?
    outcome: answered
    cites_any: ['Parálisis, terrores y sonambulismo']
    has: [No lo despiertes]
  - say: se le va a quitar?
    outcome: answered
    cites_any: ['Parálisis, terrores y sonambulismo']
    has: [adolescencia]
  - say: ay que tranquilidad, muchas gracias
    outcome: [social]
    cites_count: 0
- name: Customer 6
  turns:
  - say: entre de vigilante de 10 a 6 y cuando llego a casa ya es de dia y no me duermo, algun truco al salir del turno
    outcome: answered
    cites_any: [Sobrevivir al turno de noche]
    has: [gafas de sol]
  - say: cuantas seguidas es lo maximo recomendable
    outcome: answered
    cites_any: [Sobrevivir al turno de noche]
    has: [3 noches]
  - say: cuanto me tienen q pagar de plus nocturno
    outcome: [declined, clarifying]
  - say: los vecinos hacen un ruido barbaro
    outcome: answered
    cites_any: [Un dormitorio que invite a dormir]
    has: [tapones]
  - say: a cuanto pongo el aire
    outcome: answered
    cites_any: [Un dormitorio que invite a dormir]
    has: ['18']
- name: Customer 7
  turns:
  - say: en 2 semanas vuelo de Lima a Madrid a la boda de mi hermana y no quiero estar zombi, cuanto dura el jet lag
    outcome: answered
    cites_any: [Vencer el desfase horario]
    has: [cada huso]
  - say: puedo hacer algo antes?
    outcome: answered
    cites_any: [Vencer el desfase horario]
    has: [30 minutos]
  - say: llego de mañana, me acuesto o aguanto
    outcome: answered
    cites_any: [Vencer el desfase horario]
    has: [Aguanta despierto]
  - say: oye me dan calambres en la pantorrilla de noche, q hago en el momento
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [punta del pie]
  - say: el magnesio ayuda?
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [poco efecto]
- name: Customer 8
  turns:
  - say: a mi mama de 67 le da como un hormigueo en las piernas al acostarse y tiene q pararse a caminar, a que se debe
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [hierro]
  - say: q analisis pide
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [ferritina]
  - say: ella toma sintrom, puede tomar melatonina?
    outcome: answered
    cites_any: ['Melatonina: lo que hace y lo que no']
    has: [anticoagulantes]
  - say: y que dosis de clonazepam seria
    outcome: [declined, clarifying]
  - say: ok lo hablo con su doctora, gracias
    outcome: [social]
    cites_count: 0
- name: Customer 9
  turns:
  - say: mi hijo de 15 se levantaria a la una si lo dejo y ya no se si es vagancia, cuanto tiene q dormir a esa edad
    outcome: answered
    cites_any: [Cuántas horas necesitas dormir]
    has: ['10']
  - say: y yo con 46?
    outcome: answered
    cites_any: [Cuántas horas necesitas dormir]
    has: [7 y 9]
  - say: se recupera el finde?
    outcome: answered
    cites_any: [Cuántas horas necesitas dormir]
    has: [no compensa]
  - say: cuanto antes hay q soltar el celu
    outcome: answered
    cites_any: [Un dormitorio que invite a dormir]
    has: ['60']
  - say: que significa soñar que se caen los dientes
    outcome: [declined, clarifying]
- name: Customer 10
  turns:
  - say: me levanto con la cintura molida y el colchon es de cuando nos casamos, cada cuanto se cambia
    outcome: answered
    cites_any: [Un dormitorio que invite a dormir]
    has: [10 años]
  - say: duro o blando?
    outcome: answered
    cites_any: [Un dormitorio que invite a dormir]
    has: [firmeza media]
  - say: que marca es buena
    outcome: [declined, clarifying]
  - say: y amanezco con dolor de quijada
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [bruxismo]
  - say: sirven las placas de la farmacia?
    outcome: answered
    cites_any: ['Piernas inquietas, calambres y bruxismo']
    has: [aprietes más]
- name: Customer 11
  turns:
  - say: estoy de 5 meses de embarazo y duermo fatal, una amiga me paso unas gomitas de melatonina, puedo?
    outcome: answered
    cites_any: ['Melatonina: lo que hace y lo que no']
    has: [Se desaconseja]
  - say: tengo mucha acidez, de q lado me acuesto
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [izquierdo]
  - say: cuanto antes tengo q cenar
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [3 horas]
  - say: y si luego me da hambre
    outcome: answered
    cites_any: ['Café, alcohol y cenas tardías']
    has: [yogur]
  - say: genial, gracias por la paciencia
    outcome: [social]
    cites_count: 0
- name: Customer 12
  turns:
  - say: me voy de viaje con amigos y compartimos cuarto, me da verguenza xq ronco, q puedo hacer
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [dormir de lado]
  - say: pero me volteo solo
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [pelota de tenis]
  - say: las tiritas de la nariz funcionan?
    outcome: answered
    cites_any: [Ronquidos y apnea]
    has: [congestión]
  - say: y la operacion con laser?
    outcome: [declined, clarifying]
  - say: es verdad q dormir poco engorda
    outcome: answered
    cites_any: [Cuántas horas necesitas dormir]
    has: [grelina]
- name: Customer 13
  turns:
  - say: llevo desde semana santa durmiendo mal casi a diario, a partir de cuando se considera insomnio cronico
    outcome: answered
    cites_any: [Dar vueltas en la cama]
    has: [3 meses]
  - say: y eso como se trata
    outcome: answered
    cites_any: [Dar vueltas en la cama]
    has: [cognitivo conductual]
  - say: puedo echarme siesta mientras tanto?
    outcome: answered
    cites_any: [La siesta perfecta]
    has: [suprimirla]
  - say: oye darle cereal en la mamadera al bebe hace q duerma mas?
    outcome: answered
    cites_any: [El sueño del bebé]
    has: [no alarga]
  - say: a que edad se quita el pañal de noche
    outcome: [declined, clarifying]
