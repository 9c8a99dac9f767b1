- name: Customer 1
  turns:
  - say: hola! el domingo viene mi suegra y somos 6, quiero lucirme con un flan pero nunca hice uno, cuantos huevos le pongo
    outcome: answered
    cites_any: [El flan de mi abuela Remedios]
    has: ['5']
  - say: y cuanto rato en el horno
    outcome: answered
    cites_any: [El flan de mi abuela Remedios]
    has: ['50']
  - say: la otra vez a mi hermana le salio lleno de hoyitos, eso xq es
    outcome: answered
    cites_any: [El flan de mi abuela Remedios]
    has: [llega a hervir]
  - say: se puede en olla express?
    outcome: [declined, clarifying]
  - say: oye y para la tarta de queso de q tamaño es el molde
    outcome: answered
    cites_any: [Tarta de queso cremosa]
    has: ['22']
- name: Customer 2
  turns:
  - say: buenas, llevo 3 intentos con el queque del cumple de mi hijo, sube precioso y despues se baja al medio, que hago mal
    outcome: answered
    cites_any: [Por qué se hunde el bizcocho]
    has: [abrir la puerta]
  - say: cuanto espero entonces
    outcome: answered
    cites_any: [Por qué se hunde el bizcocho]
    has: ['30']
  - say: y si arriba ya esta cafe y adentro crudo
    outcome: answered
    cites_any: [Por qué se hunde el bizcocho]
    has: [papel de aluminio]
  - say: no me queda polvo de hornear, con que lo cambio
    outcome: answered
    cites_any: [Sustituciones de emergencia en repostería]
    has: [bicarbonato con yogur]
  - say: mil gracias, a ver si a la cuarta va la vencida
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: llevo 20 min dale que dale con la batidora de mi mama y las claras siguen liquidas, por que no suben
    outcome: answered
    cites_any: ['Merengue firme, sin lágrimas']
    has: [rastro de grasa]
  - say: cuanta azucar va x cada una
    outcome: answered
    cites_any: ['Merengue firme, sin lágrimas']
    has: ['60']
  - say: es para forrar una torta, suizo o italiano?
    outcome: answered
    cites_any: ['Merengue firme, sin lágrimas']
    has: [más estable]
  - say: a q temperatura el almibar
    outcome: answered
    cites_any: ['Merengue firme, sin lágrimas']
    has: ['118']
  - say: y el chocolate como lo derrito en el micro
    outcome: answered
    cites_any: [Fundir chocolate y preparar ganache]
    has: [20 segundos]
- name: Customer 4
  turns:
  - say: auxilio estaba derritiendo chocolate para unas fresas del 14 de febrero y se me hizo una bola dura, tiene salvacion?
    outcome: answered
    cites_any: [Fundir chocolate y preparar ganache]
    has: [aceite de girasol]
  - say: tengo otra tableta pero esta como blanca por encima, sirve?
    outcome: answered
    cites_any: [Fundir chocolate y preparar ganache]
    has: [manteca de cacao]
  - say: que marca me recomiendas
    outcome: [declined, clarifying]
  - say: oye se puede hacer helado sin tener la maquina? q lleva
    outcome: answered
    cites_any: [Helado casero sin máquina]
    has: [leche condensada]
  - say: en cuanto esta listo
    outcome: answered
    cites_any: [Helado casero sin máquina]
    has: ['8']
- name: Customer 5
  turns:
  - say: che vivo en Dublin hace 4 años y extraño mal los alfajores, cuanta maicena llevan
    outcome: answered
    cites_any: [Alfajores de maicena]
    has: ['300']
  - say: se me quiebra toda cuando la estiro
    outcome: answered
    cites_any: [Alfajores de maicena]
    has: [cucharada de leche]
  - say: cuantos salen
    outcome: answered
    cites_any: [Alfajores de maicena]
    has: ['24']
  - say: y cuantas calorias tiene cada uno
    outcome: [declined, clarifying]
  - say: arroz con leche con que arroz se hace
    outcome: answered
    cites_any: [Arroz con leche a fuego lento]
    has: [grano redondo]
- name: Customer 6
  turns:
  - say: mi cuñada es celiaca y el sabado cenamos en su casa, puedo adaptar el cheesecake para ella?
    outcome: answered
    cites_any: [Tarta de queso cremosa]
    has: [almidón de maíz]
  - say: vale con queso light?
    outcome: answered
    cites_any: [Tarta de queso cremosa]
    has: [suelta suero]
  - say: como se que ya la puedo sacar
    outcome: answered
    cites_any: [Tarta de queso cremosa]
    has: [temblar]
  - say: y cuanto hay q esperar pa partirla
    outcome: answered
    cites_any: [Tarta de queso cremosa]
    has: [5 horas]
  - say: genial, me has salvado la cena, un beso
    outcome: [social]
    cites_count: 0
- name: Customer 7
  turns:
  - say: mi abuelito cumple 90 y solo quiere arroz con leche, compre dos litros, cuanto arroz va por litro
    outcome: answered
    cites_any: [Arroz con leche a fuego lento]
    has: ['100']
  - say: lo enjuago antes?
    outcome: answered
    cites_any: [Arroz con leche a fuego lento]
    has: [No lo laves]
  - say: uy se me esta pegando abajo
    outcome: answered
    cites_any: [Arroz con leche a fuego lento]
    has: [cámbialo de olla]
  - say: y el flan cuantos dias dura en la refri
    outcome: answered
    cites_any: [El flan de mi abuela Remedios]
    has: [4 días]
  - say: como lo saco del molde sin romperlo
    outcome: answered
    cites_any: [El flan de mi abuela Remedios]
    has: [cuchillo fino]
- name: Customer 8
  turns:
  - say: con este calor les hice helado a los niños y quedo lleno de hielitos, como hago q no pase
    outcome: answered
    cites_any: [Helado casero sin máquina]
    has: [cucharada de miel]
  - say: le puedo echar fresas asi nomas?
    outcome: answered
    cites_any: [Helado casero sin máquina]
    has: [compota]
  - say: oye por que revientan los churros, me da miedo
    outcome: answered
    cites_any: [Churros de domingo]
    has: [aire atrapado]
  - say: en freidora de aire cuantos minutos serian
    outcome: [declined, clarifying]
  - say: los que queden como los recaliento
    outcome: answered
    cites_any: [Churros de domingo]
    has: [tostadora]
- name: Customer 9
  turns:
  - say: holaa quiero vender galletas en la uni pero se me aplastan y quedan todas pegadas en una sola, algun tip
    outcome: answered
    cites_any: ['Galletas con pepitas, tiernas por dentro']
    has: [refrigera la masa]
  - say: cuanto tiempo se hornean
    outcome: answered
    cites_any: ['Galletas con pepitas, tiernas por dentro']
    has: ['11']
  - say: y pa q no se pongan duras al otro dia
    outcome: answered
    cites_any: ['Galletas con pepitas, tiernas por dentro']
    has: [pan de molde]
  - say: a cuanto las deberia vender
    outcome: [declined, clarifying]
  - say: con q reemplazo el huevo, tengo una amiga alergica
    outcome: answered
    cites_any: [Sustituciones de emergencia en repostería]
    has: [medio plátano]
- name: Customer 10
  turns:
  - say: buenas tardes, para el baby shower de mi prima me toco el tres leches y vamos a ser un monton, para cuantos alcanza
    outcome: answered
    cites_any: [Pastel de tres leches]
    has: ['16']
  - say: cuanto tiene que estar en el refri
    outcome: answered
    cites_any: [Pastel de tres leches]
    has: ['12']
  - say: se le puede poner piquete? algun licor
    outcome: answered
    cites_any: [Pastel de tres leches]
    has: [ron añejo]
  - say: y los merenguitos donde los guardo para q no se pongan chiclosos
    outcome: answered
    cites_any: ['Merengue firme, sin lágrimas']
    has: [lata hermética]
  - say: perfecto muchas gracias por todo
    outcome: [social]
    cites_count: 0
- name: Customer 11
  turns:
  - say: son las 11 de la noche, estoy a media receta y me pide azucar impalpable, solo tengo de la normal. q hago
    outcome: answered
    cites_any: [Sustituciones de emergencia en repostería]
    has: [molinillo de café]
  - say: un sobre de gelatina cuantas laminas son
    outcome: answered
    cites_any: [Sustituciones de emergencia en repostería]
    has: ['6']
  - say: como se hacen los macarons
    outcome: [declined, clarifying]
  - say: oye las nueces siempre se me van abajo del bizcocho
    outcome: answered
    cites_any: [Por qué se hunde el bizcocho]
    has: [rebozas en harina]
  - say: se puede congelar?
    outcome: answered
    cites_any: [Por qué se hunde el bizcocho]
    has: [3 meses]
- name: Customer 12
  turns:
  - say: mi marido es de Madrid y le quiero dar la sorpresa de unos churros el finde, la masa lleva huevo?
    outcome: answered
    cites_any: [Churros de domingo]
    has: [no lleva huevo]
  - say: que tan caliente el aceite
    outcome: answered
    cites_any: [Churros de domingo]
    has: ['195']
  - say: xq quedan tan aceitosos a veces
    outcome: answered
    cites_any: [Churros de domingo]
    has: [demasiados a la vez]
  - say: ganache de chocolate blanco que proporcion
    outcome: answered
    cites_any: [Fundir chocolate y preparar ganache]
    has: [el triple]
  - say: y para hacer tiramisu?
    outcome: [declined, clarifying]
- name: Customer 13
  turns:
  - say: para la feria del cole hice alfajores y el relleno se chorreaba por todos lados, cual hay que usar
    outcome: answered
    cites_any: [Alfajores de maicena]
    has: [repostero]
  - say: de q grosor las tapitas
    outcome: answered
    cites_any: [Alfajores de maicena]
    has: [6 milímetros]
  - say: y el arroz con leche se puede hacer vegano?
    outcome: answered
    cites_any: [Arroz con leche a fuego lento]
    has: [leche de coco]
  - say: mi papa es diabetico, cuanto puede comer
    outcome: [declined, clarifying]
  - say: bueno igual gracias, muy lindo el blog
    outcome: [social]
    cites_count: 0
