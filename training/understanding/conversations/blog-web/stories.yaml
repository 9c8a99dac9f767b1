- name: Customer 1
  turns:
  - say: hola llevo 2 horas con la tarea del bootcamp y no logro dejar un cuadrito en medio de la pantalla, como centro un div
    outcome: answered
    cites_any: [Centrar cosas con Flexbox]
    has: ['display: flex']
  - say: horizontal si pero vertical nada
    outcome: answered
    cites_any: [Centrar cosas con Flexbox]
    has: [no tiene altura]
  - say: y pa separarlos si son varios
    outcome: answered
    cites_any: [Centrar cosas con Flexbox]
    has: [gap]
  - say: oye en el celu se ve todo chiquitito
    outcome: answered
    cites_any: [Que tu página se vea bien en el móvil]
    has: [viewport]
  - say: ya quedo!! gracias
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: tengo el front en react y el back en express, entrego mañana y me sale blocked by cors policy, como se arregla
    outcome: answered
    cites_any: [Entender el error de CORS]
    has: [Access-Control-Allow-Origin]
  - say: pero xq en postman si anda
    outcome: answered
    cites_any: [Entender el error de CORS]
    has: [navegadores]
  - say: y si le pongo no-cors
    outcome: answered
    cites_any: [Entender el error de CORS]
    has: [opaca]
  - say: en django como seria
    outcome: [declined, clarifying]
  - say: subi sin querer la api key al repo
    outcome: answered
    cites_any: [Deshacer errores en Git]
    has: [revócala]
- name: Customer 3
  turns:
  - say: estoy haciendo una app del clima pa mi portafolio y al imprimir los datos me sale promise pending, q hago mal
    outcome: answered
    cites_any: [Pedir datos con fetch]
    has: [await]
  - say: ahora dice unexpected token
    outcome: answered
    cites_any: [Pedir datos con fetch]
    has: [devolvió HTML]
  - say: como mando un archivo
    outcome: answered
    cites_any: [Pedir datos con fetch]
    has: [FormData]
  - say: y pa guardar la ciudad y q siga ahi al cerrar el navegador
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [localStorage]
  - say: cuanto cabe
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [5 megas]
- name: Customer 4
  turns:
  - say: es mi primera semana en la empresa e hice un commit q no era, como lo deshago sin perder lo q escribi
    outcome: answered
    cites_any: [Deshacer errores en Git]
    has: [reset --soft]
  - say: y si ya hice push
    outcome: answered
    cites_any: [Deshacer errores en Git]
    has: [git revert]
  - say: solo quiero cambiarle el mensaje a otro
    outcome: answered
    cites_any: [Deshacer errores en Git]
    has: [amend]
  - say: como firmo los commits con gpg
    outcome: [declined, clarifying]
  - say: gracias capo, no me echan hoy
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: hice una calculadora pa la tienda de mi tio y cuando sumo 5 y 3 me da 53 jajaja q onda
    outcome: answered
    cites_any: [Errores típicos de la consola de JavaScript]
    has: [concatenando]
  - say: y los precios me salen con mil decimales
    outcome: answered
    cites_any: [Errores típicos de la consola de JavaScript]
    has: [céntimos]
  - say: queryselector me da null y el id esta bien escrito
    outcome: answered
    cites_any: [Errores típicos de la consola de JavaScript]
    has: [antes de que exista]
  - say: oye al darle enviar se recarga toda la pagina
    outcome: answered
    cites_any: [Formularios que validan solos]
    has: [preventDefault]
  - say: como integro mercadopago
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: le arme la web a una dentista y le llegan 50 mensajes basura al dia por el formulario, como lo freno
    outcome: answered
    cites_any: [Formularios que validan solos]
    has: [campo trampa]
  - say: como hago q el telefono sea obligatorio
    outcome: answered
    cites_any: [Formularios que validan solos]
    has: [required]
  - say: y q salga el teclado de numeros
    outcome: answered
    cites_any: [Formularios que validan solos]
    has: [inputmode]
  - say: con eso ya no hace falta validar atras no?
    outcome: answered
    cites_any: [Formularios que validan solos]
    has: [Repite siempre]
  - say: cuanto le deberia cobrar
    outcome: [declined, clarifying]
- name: Customer 7
  turns:
  - say: soy fotografa de bodas y mi pagina tarda un siglo en abrir, subi las fotos tal cual, a q formato las paso
    outcome: answered
    cites_any: ['Imágenes ligeras, web rápida']
    has: [WebP]
  - say: con q programa
    outcome: answered
    cites_any: ['Imágenes ligeras, web rápida']
    has: [Squoosh]
  - say: cuanto deberian pesar
    outcome: answered
    cites_any: ['Imágenes ligeras, web rápida']
    has: ['200']
  - say: y el logo?
    outcome: answered
    cites_any: ['Imágenes ligeras, web rápida']
    has: [SVG]
  - say: que maravilla, muchisimas gracias
    outcome: [social]
    cites_count: 0
- name: Customer 8
  turns:
  - say: termine mi primera pagina, puro html y css, y quiero q la vea mi abuela en Cuba, donde la subo sin pagar
    outcome: answered
    cites_any: [Publicar tu primera web]
    has: [GitHub Pages]
  - say: un dominio cuanto sale
    outcome: answered
    cites_any: [Publicar tu primera web]
    has: ['12']
  - say: ya la subi pero las fotos no cargan y en mi compu si
    outcome: answered
    cites_any: [Publicar tu primera web]
    has: [mayúsculas]
  - say: como hago para salir primero en google
    outcome: [declined, clarifying]
  - say: los botones de que tamaño pa el dedo
    outcome: answered
    cites_any: [Que tu página se vea bien en el móvil]
    has: ['44']
- name: Customer 9
  turns:
  - say: ayuda mi componente llama a la api sin parar y se me congela el chrome, uso useeffect
    outcome: answered
    cites_any: [useEffect sin bucles infinitos]
    has: [array de dependencias]
  - say: ahora lo hace solo dos veces
    outcome: answered
    cites_any: [useEffect sin bucles infinitos]
    has: [StrictMode]
  - say: hago push a la lista y no se ve el cambio
    outcome: answered
    cites_any: [useEffect sin bucles infinitos]
    has: [copia nueva]
  - say: redux o zustand?
    outcome: [declined, clarifying]
  - say: pa una galeria con filas y columnas flex o grid
    outcome: answered
    cites_any: [Centrar cosas con Flexbox]
    has: [mejor Grid]
- name: Customer 10
  turns:
  - say: estoy haciendo el login de mi proyecto de grado y el profe casi me mata por guardar las claves tal cual, como se guardan
    outcome: answered
    cites_any: [Consultas y contraseñas seguras en Node]
    has: [bcrypt]
  - say: md5 no vale?
    outcome: answered
    cites_any: [Consultas y contraseñas seguras en Node]
    has: [demasiado rápido]
  - say: cuantos intentos dejo antes de bloquear
    outcome: answered
    cites_any: [Consultas y contraseñas seguras en Node]
    has: ['5']
  - say: y el token donde lo guardo
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [HttpOnly]
  - say: de una, gracias parce
    outcome: [social]
    cites_count: 0
- name: Customer 11
  turns:
  - say: un cliente me mando captura de su telefono y las fotos se salen de la pantalla, en mi monitor se ve bien, q les pongo
    outcome: answered
    cites_any: [Que tu página se vea bien en el móvil]
    has: [max-width]
  - say: en cuanto pongo el breakpoint
    outcome: answered
    cites_any: [Que tu página se vea bien en el móvil]
    has: ['768']
  - say: en iphone hace zoom solo al tocar un input
    outcome: answered
    cites_any: [Que tu página se vea bien en el móvil]
    has: ['16']
  - say: como instalo tailwind
    outcome: [declined, clarifying]
  - say: con q mido la velocidad de la pagina
    outcome: answered
    cites_any: ['Imágenes ligeras, web rápida']
    has: [Lighthouse]
- name: Customer 12
  turns:
  - say: guardo el carrito de mi tiendita en localstorage y cuando lo leo me aparece object Object, no entiendo nada
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [sin convertirlo]
  - say: como lo borro despues de la compra
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [removeItem]
  - say: lo va a ver tambien desde su otro celular?
    outcome: answered
    cites_any: [Guardar datos en el navegador]
    has: [no se sincronizan]
  - say: oye como evito la inyeccion sql
    outcome: answered
    cites_any: [Consultas y contraseñas seguras en Node]
    has: [parametrizadas]
  - say: mongo o postgres cual es mas rapido
    outcome: [declined, clarifying]
- name: Customer 13
  turns:
  - say: ayer compre el dominio pa la web del club y lo apunte pero todavia no abre, cuanto tarda eso
    outcome: answered
    cites_any: [Publicar tu primera web]
    has: ['48']
  - say: el candadito hay q pagarlo?
    outcome: answered
    cites_any: [Publicar tu primera web]
    has: [Let's Encrypt]
  - say: como hago varias peticiones al mismo tiempo
    outcome: answered
    cites_any: [Pedir datos con fetch]
    has: [Promise.all]
  - say: tengo cosas a medias y necesito cambiar de rama
    outcome: answered
    cites_any: [Deshacer errores en Git]
    has: [git stash]
  - say: y un chat con websockets como se hace
    outcome: [declined, clarifying]
