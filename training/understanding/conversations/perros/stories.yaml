- name: Customer 1
  turns:
  - say: Hola Juliana, qué pena la hora. Adoptamos una criollita de 2 meses que apareció en la finca de mi tía y me tiene el apartamento lleno de chichí, cómo hago pa que aprenda
    cites_any: [Enseñarle al cachorro dónde orinar]
  - say: y con qué trapeo pa que no vuelva al mismo sitio
    outcome: answered
    cites_any: [Enseñarle al cachorro dónde orinar]
    has: [enzimático]
  - say: ya la puedo bajar al parque o toca esperar a las inyecciones?
    outcome: answered
    cites_any: ['Vacunas del cachorro: el calendario básico']
    has: ['10']
  - say: la de la rabia a qué edad es
    outcome: answered
    cites_any: ['Vacunas del cachorro: el calendario básico']
    has: ['3']
  - say: y eso cuánto vale más o menos en Bucaramanga
    outcome: [declined, clarifying]
- name: Customer 2
  turns:
  - say: ayudaaa mi hijo de 4 dejo una chocolatina en el sofa y el beagle se la trago enterita, q hago
    outcome: answered
    cites_any: [Alimentos que su perro no debe comer]
    has: [veterinario]
  - say: le doy leche o lo hago devolver?
    outcome: answered
    cites_any: [Alimentos que su perro no debe comer]
    has: [No lo haga vomitar]
  - say: listo ya vamos saliendo. pa despues, q frutas si le puedo dar
    outcome: answered
    cites_any: [Alimentos que su perro no debe comer]
    has: [manzana]
  - say: el man se marea horrible en el carro y vomita todo, algun truco
    outcome: answered
    cites_any: [Viajar por carretera con su perro]
    has: ['4']
  - say: uy mil gracias de verdad, me salvaste, no vuelvo a dejar chocolate por ahi
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: buenas, desde Puebla. aqui cada fiesta patronal truenan cuetes 3 dias seguidos y mi perrita se pone a temblar bien feo, como la ayudo
    cites_any: ['Miedo a la pólvora: un diciembre más tranquilo']
  - say: le puedo dar tantito de mi clonazepam?
    outcome: answered
    cites_any: ['Miedo a la pólvora: un diciembre más tranquilo']
    has: [calmantes]
  - say: aparte los vecinos se quejan de que chilla todo el dia cuando me voy a chambear
    cites_any: ['Ansiedad por separación: cuando se queda solo']
  - say: cuanto es lo maximo que la puedo dejar
    outcome: answered
    cites_any: ['Ansiedad por separación: cuando se queda solo']
    has: ['6']
  - say: conoces alguna guarderia buena por aca?
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: Hola! tengo un labrador de 11 años, 38 kilos, y de un tiempo a esta parte le cuesta un montón pararse y ya no sube al segundo piso. qué puedo hacer por él
    outcome: answered
    cites_any: [Cuidados del perro mayor]
    has: [artrosis]
  - say: tengo ibuprofeno en casa, le sirve?
    outcome: answered
    cites_any: [Cuidados del perro mayor]
    has: [Nunca]
  - say: encima le apesta la boca que voltea
    outcome: answered
    cites_any: [Dientes limpios y mal aliento]
    has: [sarro]
  - say: con mi colgate nomás o tiene que ser otra
    outcome: answered
    cites_any: [Dientes limpios y mal aliento]
    has: [para perros]
  - say: y cuántos gramos de comida le tocan por día con ese peso
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - say: buenas tardes, volvimos de 5 dias en Girardot y le encontre al perro un bicho gordo y gris pegado en la oreja, chupandole sangre. como se lo quito sin embarrarla
    outcome: answered
    cites_any: ['Pulgas y garrapatas: cómo ganarles']
    has: [pinza]
  - say: si le pongo la pipeta cuanto espero pa bañarlo
    outcome: answered
    cites_any: ['Pulgas y garrapatas: cómo ganarles']
    has: ['48']
  - say: y lo puedo lavar con el shampoo de mi bebe?
    outcome: answered
    cites_any: ['El baño en casa, paso a paso']
    has: [pH]
  - say: otra cosita, cuando salimos me lleva arrastrada, casi me tumba. collar de ahogo o arnes?
    outcome: answered
    cites_any: [Pasear sin que jale la correa]
    has: [arnés]
  - {say: 'quisiera hablar directamente con la que escribe el blog, no con un robot', cites_count: 0}
