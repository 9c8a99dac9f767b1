- name: Customer 1
  turns:
  - say: hola adoptamos una perrita el sabado y llevamos 3 noches sin pegar ojo, llora y llora, q hacemos
    outcome: answered
    cites_any: [Las primeras noches en casa]
    has: [junto a la tuya]
  - say: cuanto dura esto
    outcome: answered
    cites_any: [Las primeras noches en casa]
    has: [2 semanas]
  - say: de dia se la pasa dormida, es normal?
    outcome: answered
    cites_any: [Las primeras noches en casa]
    has: [20 horas]
  - say: y cuantas veces le doy de comer, tiene 2 meses
    outcome: answered
    cites_any: [Cuánto y cuándo darle de comer]
    has: [4 tomas]
  - say: gracias de corazon, a ver si hoy dormimos
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: vivo en un 5to piso y el cachorro me mea todo el depto, mi novio ya esta harto. cada cuanto lo tengo q bajar
    outcome: answered
    cites_any: [Enseñarle a hacer pis fuera]
    has: [2 horas]
  - say: como me doy cuenta q quiere
    outcome: answered
    cites_any: [Enseñarle a hacer pis fuera]
    has: [da vueltas]
  - say: con q limpio, lavandina?
    outcome: answered
    cites_any: [Enseñarle a hacer pis fuera]
    has: [enzimático]
  - say: a q edad ya se aguantan
    outcome: answered
    cites_any: [Enseñarle a hacer pis fuera]
    has: [6 meses]
  - say: y a que edad se castra
    outcome: [declined, clarifying]
- name: Customer 3
  turns:
  - say: tengo un pastor aleman de 11 semanas y me tiene las manos destrozadas de tanto morder jugando, como lo corto
    outcome: answered
    cites_any: ['Dientes de aguja: cuando lo muerde todo']
    has: [detén el juego]
  - say: cuando cambian los dientes
    outcome: answered
    cites_any: ['Dientes de aguja: cuando lo muerde todo']
    has: [4 meses]
  - say: algo pa calmarle las encias
    outcome: answered
    cites_any: ['Dientes de aguja: cuando lo muerde todo']
    has: [zanahoria congelada]
  - say: cuanto va a pesar de grande
    outcome: [declined, clarifying]
  - say: oye como le enseño a sentarse
    outcome: answered
    cites_any: ['Sentado, ven y suelta']
    has: [por encima de su nariz]
- name: Customer 4
  turns:
  - say: buenas, me regalaron un perrito en el rancho de mi tio y no trae cartilla ni nada, a que edad va la primera vacuna
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: [6 semanas]
  - say: y las demas cada cuanto
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: ['21']
  - say: cuando lo puedo llevar al parque
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: [10 días]
  - say: tiene la panza inflada pero esta flaquito
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: [lombrices]
  - say: eso se le pega a mis hijos?
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: [se contagian]
- name: Customer 5
  turns:
  - say: ayuda se me cayo un racimo en la cocina y la cachorra se comio como 5 uvas, le hace mal?
    outcome: answered
    cites_any: [Venenos que tienes en la cocina]
    has: [riñones]
  - say: la hago vomitar?
    outcome: answered
    cites_any: [Venenos que tienes en la cocina]
    has: [No le provoques]
  - say: pa la proxima q fruta si puede
    outcome: answered
    cites_any: [Venenos que tienes en la cocina]
    has: [manzana]
  - say: y kiwi?
    outcome: [declined, clarifying]
  - say: ya vamos camino al vete, gracias
    outcome: [social]
    cites_count: 0
- name: Customer 6
  turns:
  - say: mi mama tiene 70 años y el cachorro la lleva arrastrando x la calle, como se le enseña a no jalar
    outcome: answered
    cites_any: [Pasear sin tirones]
    has: [párate en seco]
  - say: collar o pechera?
    outcome: answered
    cites_any: [Pasear sin tirones]
    has: [arnés]
  - say: cuanto rato debe caminar
    outcome: answered
    cites_any: [Pasear sin tirones]
    has: [5 minutos]
  - say: cada cuanto se baña
    outcome: answered
    cites_any: [El primer baño y otros cuidados]
    has: [6 semanas]
  - say: con mi shampoo se puede?
    outcome: answered
    cites_any: [El primer baño y otros cuidados]
    has: [irrita]
- name: Customer 7
  turns:
  - say: el lunes vuelvo a la oficina de 9 a 6 y me da pena el peque, cuanto tiempo puede estar solo en casa
    outcome: answered
    cites_any: [Aprender a quedarse solo]
    has: [3 horas]
  - say: q le dejo pa que no se aburra
    outcome: answered
    cites_any: [Aprender a quedarse solo]
    has: [juguete de caucho]
  - say: y si le traigo un hermanito?
    outcome: answered
    cites_any: [Aprender a quedarse solo]
    has: [rara vez]
  - say: cuanto cobra un paseador
    outcome: [declined, clarifying]
  - say: oye se esta comiendo las patas de las sillas
    outcome: answered
    cites_any: ['Dientes de aguja: cuando lo muerde todo']
    has: [espray amargo]
- name: Customer 8
  turns:
  - say: volvimos de la finca y le encontre una garrapata gorda en la oreja, q asco, como se la quito
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: [tira recto]
  - say: la pipeta donde se pone
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: [nuca]
  - say: lo puedo bañar despues?
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: ['48']
  - say: tengo gato tambien, hay problema?
    outcome: answered
    cites_any: ['Lombrices, pulgas y garrapatas']
    has: [permetrina]
  - say: menos mal pregunte, mil gracias
    outcome: [social]
    cites_count: 0
- name: Customer 9
  turns:
  - say: tenemos una gata de 9 años muy mandona y el viernes llega el cachorro, como los presento
    outcome: answered
    cites_any: ['Presentarle el mundo: niños, gatos y ruidos']
    has: [intercambiando mantas]
  - say: y con mis sobrinos chiquitos
    outcome: answered
    cites_any: ['Presentarle el mundo: niños, gatos y ruidos']
    has: [sentados en el suelo]
  - say: se viene año nuevo, como lo acostumbro a los cuetes
    outcome: answered
    cites_any: ['Presentarle el mundo: niños, gatos y ruidos']
    has: [grabaciones]
  - say: le puedo dar gotas de valeriana? cuantas
    outcome: [declined, clarifying]
  - say: traga la comida en 10 segundos, q hago
    outcome: answered
    cites_any: [Cuánto y cuándo darle de comer]
    has: [comedero laberinto]
- name: Customer 10
  turns:
  - say: ayer se me solto en la plaza y casi me da algo, yo atras y el mas corria. que hago si se vuelve a escapar
    outcome: answered
    cites_any: ['Sentado, ven y suelta']
    has: [dirección contraria]
  - say: cuanto rato hay q entrenar
    outcome: answered
    cites_any: ['Sentado, ven y suelta']
    has: [3 minutos]
  - say: se roba las medias y no las larga
    outcome: answered
    cites_any: ['Sentado, ven y suelta']
    has: [intercambio]
  - say: y cuando puede salir a trotar conmigo
    outcome: answered
    cites_any: [Pasear sin tirones]
    has: [año y medio]
  - say: que papeles necesita para viajar en avion
    outcome: [declined, clarifying]
- name: Customer 11
  turns:
  - say: compre un bulto de otra marca porque estaba en oferta, se lo puedo cambiar de una o como
    outcome: answered
    cites_any: [Cuánto y cuándo darle de comer]
    has: [7 días]
  - say: es chihuahua, cuando pasa al de adulto
    outcome: answered
    cites_any: [Cuánto y cuándo darle de comer]
    has: [10 meses]
  - say: como se si esta gordo
    outcome: answered
    cites_any: [Cuánto y cuándo darle de comer]
    has: [costillas]
  - say: y los huesos del pollo asado se los doy?
    outcome: answered
    cites_any: [Venenos que tienes en la cocina]
    has: [se astillan]
  - say: le corte la uña y le sale sangre!!
    outcome: answered
    cites_any: [El primer baño y otros cuidados]
    has: [maicena]
- name: Customer 12
  turns:
  - say: esta mañana vacunaron a Lolo y ahora tiene una bolita donde lo pincharon y solo quiere dormir, me preocupo?
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: [Es habitual]
  - say: en q caso si tendria que ir corriendo
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: [hincha la cara]
  - say: la de la rabia cuando toca
    outcome: answered
    cites_any: [Calendario de vacunas del cachorro]
    has: [3 meses]
  - say: el microchip es obligatorio?
    outcome: [declined, clarifying]
  - say: oye cuando llego a casa se le escapa el pipi de la alegria
    outcome: answered
    cites_any: [Enseñarle a hacer pis fuera]
    has: [sin hacerle fiestas]
- name: Customer 13
  turns:
  - say: una vecina tuvo camada y me quiere dar uno ya, tienen un mes recien, desde cuando se pueden separar de la mama
    outcome: answered
    cites_any: [Las primeras noches en casa]
    has: [8 semanas]
  - say: que raza es mejor para alergicos
    outcome: [declined, clarifying]
  - say: como lo voy acostumbrando a estar sin mi
    outcome: answered
    cites_any: [Aprender a quedarse solo]
    has: [1 minuto]
  - say: hasta que edad se puede socializar
    outcome: answered
    cites_any: ['Presentarle el mundo: niños, gatos y ruidos']
    has: ['14']
  - say: super claro todo, les mando foto cuando llegue
    outcome: [social]
    cites_count: 0
