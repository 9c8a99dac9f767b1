- name: Customer 1
  turns:
  - say: hola, es mi primer año con huerta, puse 12 matas y los tomates me salen con el culo negro, que les pasa
    outcome: answered
    cites_any: ['Tomates: de la planta al plato']
    has: [calcio]
  - say: y otros se abren
    outcome: answered
    cites_any: ['Tomates: de la planta al plato']
    has: [agua de golpe]
  - say: a q hora es mejor regar
    outcome: answered
    cites_any: [Regar bien gastando poco]
    has: [amanecer]
  - say: como se si ya toca
    outcome: answered
    cites_any: [Regar bien gastando poco]
    has: [segundo nudillo]
  - say: muchas gracias, me pongo a ello
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: vivo con 3 roomies y armamos una composta en el patio pero apesta horrible, ya se quejo la vecina, q hacemos
    outcome: answered
    cites_any: [Compost casero sin malos olores]
    has: [cartón troceado]
  - say: le podemos echar sobras de pollo?
    outcome: answered
    cites_any: [Compost casero sin malos olores]
    has: [atraen ratas]
  - say: cada cuanto se revuelve
    outcome: answered
    cites_any: [Compost casero sin malos olores]
    has: ['15']
  - say: y cuando queda lista
    outcome: answered
    cites_any: [Compost casero sin malos olores]
    has: [6 meses]
  - say: donde compro lombrices californianas
    outcome: [declined, clarifying]
- name: Customer 3
  turns:
  - say: buenas tengo las habas llenas de bichitos negros amontonados en las puntas y no quiero echar veneno x mis nietos, q uso
    outcome: answered
    cites_any: ['Pulgones, caracoles y otros comensales']
    has: [jabón potásico]
  - say: cuanto le pongo
    outcome: answered
    cites_any: ['Pulgones, caracoles y otros comensales']
    has: ['20']
  - say: una sola vez o hay q repetir
    outcome: answered
    cites_any: ['Pulgones, caracoles y otros comensales']
    has: [4 días]
  - say: y pa las babosas
    outcome: answered
    cites_any: ['Pulgones, caracoles y otros comensales']
    has: [cerveza]
  - say: y contra los topos?
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: mis pepinos iban de lujo y de un dia pa otro tienen como un polvo blanco en las hojas, algun remedio casero
    outcome: answered
    cites_any: ['Oídio y mildiu: los hongos del verano']
    has: [leche desnatada]
  - say: las que corte las echo al compost?
    outcome: answered
    cites_any: ['Oídio y mildiu: los hongos del verano']
    has: [a la basura]
  - say: oye los zucchini se me pudren chiquititos
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: [polinizados]
  - say: como se hace eso a mano
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: [pincel]
  - say: a cualquier hora?
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: [10 de la mañana]
- name: Customer 5
  turns:
  - say: me mude a un depto en Santiago con un balcon chico y quiero plantar algo pa comer, cuanto sol se necesita
    outcome: answered
    cites_any: [Un huerto en el balcón]
    has: [6 horas]
  - say: uf me llega re poco, que se da asi
    outcome: answered
    cites_any: [Un huerto en el balcón]
    has: [espinacas]
  - say: q tierra compro
    outcome: answered
    cites_any: [Un huerto en el balcón]
    has: [fibra de coco]
  - say: y un limonero como se poda
    outcome: [declined, clarifying]
  - say: bacan, gracias por los datos
    outcome: [social]
    cites_count: 0
- name: Customer 6
  turns:
  - say: sembre con mi hija en vasitos en la cocina y salieron unos hilos larguisimos y palidos que se caen, por que
    outcome: answered
    cites_any: [Semilleros en la ventana]
    has: [falta de luz]
  - say: los de pimiento ni asoman, cuanto tardan
    outcome: answered
    cites_any: [Semilleros en la ventana]
    has: ['18']
  - say: cuando los paso afuera
    outcome: answered
    cites_any: [Semilleros en la ventana]
    has: [4 hojas]
  - say: y los jitomates a q distancia van
    outcome: answered
    cites_any: ['Tomates: de la planta al plato']
    has: ['50']
  - say: en cuanto tiempo dan
    outcome: answered
    cites_any: ['Tomates: de la planta al plato']
    has: ['75']
- name: Customer 7
  turns:
  - say: con toda la ilusion corte mi primera lechuga y estaba amarguisima, ni el conejo la quiso. que paso
    outcome: answered
    cites_any: [Lechugas todo el año]
    has: [espigar]
  - say: cual aguanta mejor el calor
    outcome: answered
    cites_any: [Lechugas todo el año]
    has: [batavia]
  - say: somos 4 en casa, cuantas pongo
    outcome: answered
    cites_any: [Lechugas todo el año]
    has: ['8']
  - say: se pueden en hidroponia?
    outcome: [declined, clarifying]
  - say: como quito la maleza sin quimicos
    outcome: answered
    cites_any: [Rotaciones y buenos vecinos]
    has: [cartones]
- name: Customer 8
  turns:
  - say: soy maestra de infantil y queremos sembrar papas en costales con los 22 nenes, cuantas van en cada uno
    outcome: answered
    cites_any: [Patatas en saco]
    has: ['3']
  - say: sirven las del super?
    outcome: answered
    cites_any: [Patatas en saco]
    has: [antigerminante]
  - say: como sabemos cuando sacarlas
    outcome: answered
    cites_any: [Patatas en saco]
    has: [amarillea]
  - say: y si alguna sale verde
    outcome: answered
    cites_any: [Patatas en saco]
    has: [solanina]
  - say: que lindo, les va a encantar, gracias!
    outcome: [social]
    cites_count: 0
- name: Customer 9
  turns:
  - say: dan bajo cero para el jueves y acabo de plantar todo, me quiero morir, con q lo tapo
    outcome: answered
    cites_any: [Proteger el huerto de las heladas]
    has: [manta térmica]
  - say: no tengo de eso
    outcome: answered
    cites_any: [Proteger el huerto de las heladas]
    has: [sábana vieja]
  - say: los ajos tambien hay q cubrirlos?
    outcome: answered
    cites_any: [Proteger el huerto de las heladas]
    has: [resisten]
  - say: cuanto cuesta armar un invernadero
    outcome: [declined, clarifying]
  - say: oye la borra del cafe sirve pal compost?
    outcome: answered
    cites_any: [Compost casero sin malos olores]
    has: [bienvenidos]
- name: Customer 10
  turns:
  - say: nos vamos a la playa un puente largo y no tengo a nadie q me riegue las plantas, algun invento
    outcome: answered
    cites_any: [Regar bien gastando poco]
    has: [botella boca abajo]
  - say: eso cuanto aguanta
    outcome: answered
    cites_any: [Regar bien gastando poco]
    has: [5 días]
  - say: se me taparon los goteros con el sarro
    outcome: answered
    cites_any: [Regar bien gastando poco]
    has: [vinagre]
  - say: de cuantos litros la maceta pa un tomate
    outcome: answered
    cites_any: [Un huerto en el balcón]
    has: ['25']
  - say: es bueno sembrar en luna menguante?
    outcome: [declined, clarifying]
- name: Customer 11
  turns:
  - say: mi abuelo siempre decia q no hay que plantar lo mismo en el mismo sitio, herede su huerta, cuantos años hay q dejar
    outcome: answered
    cites_any: [Rotaciones y buenos vecinos]
    has: [4 años]
  - say: q va bien al lado de la zanahoria
    outcome: answered
    cites_any: [Rotaciones y buenos vecinos]
    has: [puerro]
  - say: y la menta donde la pongo
    outcome: answered
    cites_any: [Rotaciones y buenos vecinos]
    has: [en maceta]
  - say: tengo gusanos comiendose los repollos
    outcome: answered
    cites_any: ['Pulgones, caracoles y otros comensales']
    has: [Bacillus]
  - say: gracias majo, el abuelo estaria orgulloso
    outcome: [social]
    cites_count: 0
- name: Customer 12
  turns:
  - say: tengo una mata de calabacin gigante con mil flores y no distingo cual es la hembra, como se sabe
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: [en la base]
  - say: de que tamaño se cortan
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: ['18']
  - say: uno me salio muy amargo, me lo como igual?
    outcome: answered
    cites_any: [Calabacines que no cuajan]
    has: [tíralo]
  - say: las alcachofas en que mes se plantan
    outcome: [declined, clarifying]
  - say: y los tomates q quedaron verdes como los maduro
    outcome: answered
    cites_any: ['Tomates: de la planta al plato']
    has: [bolsa de papel]
- name: Customer 13
  turns:
  - say: llovio toda la semana aca y mi vecino dice q me va a entrar mildiu, con que se previene
    outcome: answered
    cites_any: ['Oídio y mildiu: los hongos del verano']
    has: [caldo bordelés]
  - say: cuanto espero pa cosechar despues
    outcome: answered
    cites_any: ['Oídio y mildiu: los hongos del verano']
    has: [15 días]
  - say: encontre un sobre de semillas del 2019, como se si sirven
    outcome: answered
    cites_any: [Semilleros en la ventana]
    has: [servilleta húmeda]
  - say: cuantas gallinas puedo tener en el huerto
    outcome: [declined, clarifying]
  - say: se me quemaron los pimientos con la escarcha, los corto?
    outcome: answered
    cites_any: [Proteger el huerto de las heladas]
    has: [no podes]
