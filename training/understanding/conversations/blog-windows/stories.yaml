- name: Customer 1
  turns:
  - say: hola tengo q entregar unos planos a las 9 y la impresora me sale offline aunque esta prendida, ya no se q hacer
    outcome: answered
    cites_any: [La impresora aparece sin conexión]
    has: [desmarca]
  - say: es q me pasa todas las semanas, hay algo definitivo?
    outcome: answered
    cites_any: [La impresora aparece sin conexión]
    has: [IP fija]
  - say: y donde veo cual tiene ahora
    outcome: answered
    cites_any: [La impresora aparece sin conexión]
    has: [informe de red]
  - say: oye para escanear varias hojas en un solo archivo q uso
    outcome: answered
    cites_any: [Escanear documentos a PDF]
    has: [NAPS2]
  - say: buenisimo gracias crack
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: mi hija mando la tarea como 15 veces y ahora quedaron todas ahi en la cola trabadas y no se dejan eliminar, como las quito
    outcome: answered
    cites_any: [Vaciar una cola de impresión bloqueada]
    has: [services.msc]
  - say: se me borran los documentos con eso?
    outcome: answered
    cites_any: [Vaciar una cola de impresión bloqueada]
    has: [quedan intactos]
  - say: ahora saca hojas con puros simbolos raros
    outcome: answered
    cites_any: [Vaciar una cola de impresión bloqueada]
    has: [controlador]
  - say: que significa el error B200 de canon
    outcome: [declined, clarifying]
  - say: y la compu tarda mil años en prender, q le hago sin gastar
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: [aplicaciones de inicio]
- name: Customer 3
  turns:
  - say: buenas, en la papeleria se nos quedo una hoja atorada a la mitad con 4 clientes esperando, como la saco sin fregarla
    outcome: answered
    cites_any: [Atascos de papel sin romper nada]
    has: [dos manos]
  - say: ya salio pero sigue marcando lo mismo
    outcome: answered
    cites_any: [Atascos de papel sin romper nada]
    has: [tapa trasera]
  - say: y xq agarra de a varias
    outcome: answered
    cites_any: [Atascos de papel sin romper nada]
    has: [humedad]
  - say: con q limpio los rodillos
    outcome: answered
    cites_any: [Atascos de papel sin romper nada]
    has: [agua destilada]
  - say: cuanto cobran por ir a revisarla
    outcome: [declined, clarifying]
- name: Customer 4
  turns:
  - say: estuve 2 meses en el pueblo y al volver la impresora lo saca todo con lineas blancas, esta rota?
    outcome: answered
    cites_any: [Impresiones con rayas o colores raros]
    has: [limpieza de cabezales]
  - say: cuantas puedo hacer seguidas
    outcome: answered
    cites_any: [Impresiones con rayas o colores raros]
    has: ['3']
  - say: y para q no me vuelva a pasar
    outcome: answered
    cites_any: [Impresiones con rayas o colores raros]
    has: [cada semana]
  - say: igual compro otra, imprimo poquisimo, laser o tinta?
    outcome: answered
    cites_any: ['Láser o tinta: cuál comprar']
    has: [láser monocromo]
  - say: vale pues me lo pienso, gracias por la ayuda
    outcome: [social]
    cites_count: 0
- name: Customer 5
  turns:
  - say: ayer nos pusieron fibra de 600 megas y la impresora no encuentra el wifi nuevo, los celulares si
    outcome: answered
    cites_any: [Conectar la impresora al wifi]
    has: ['2,4 GHz']
  - say: no tiene pantallita pa poner la clave
    outcome: answered
    cites_any: [Conectar la impresora al wifi]
    has: [WPS]
  - say: como se si ya agarro
    outcome: answered
    cites_any: [Conectar la impresora al wifi]
    has: [luz azul]
  - say: y desde el iphone como mando
    outcome: answered
    cites_any: [Conectar la impresora al wifi]
    has: [AirPrint]
  - say: y en linux?
    outcome: [declined, clarifying]
- name: Customer 6
  turns:
  - say: estoy con los papeles de la jubilacion de mi mama y me piden todo escaneado, en que resolucion lo pongo
    outcome: answered
    cites_any: [Escanear documentos a PDF]
    has: ['200']
  - say: la pagina dice que pesa mucho
    outcome: answered
    cites_any: [Escanear documentos a PDF]
    has: [escala de grises]
  - say: me sale una raya negra de arriba a abajo en todas
    outcome: answered
    cites_any: [Escanear documentos a PDF]
    has: [tira de cristal]
  - say: como le pongo firma digital
    outcome: [declined, clarifying]
  - say: oye tengo el disco c en rojo, q borro
    outcome: answered
    cites_any: [Liberar espacio en el disco C]
    has: [archivos temporales]
- name: Customer 7
  turns:
  - say: tengo una laptop del 2017 que era de mi hermano y va lentisima, si le invierto algo que es lo q mas se nota
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: [SSD]
  - say: cuanto sale mas o menos
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: ['45']
  - say: y de ram cuanto
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: ['16']
  - say: como hago pa que no se reinicie sola cuando estoy trabajando
    outcome: answered
    cites_any: [Domar las actualizaciones de Windows]
    has: [horas activas]
  - say: se pueden pausar?
    outcome: answered
    cites_any: [Domar las actualizaciones de Windows]
    has: [5 semanas]
- name: Customer 8
  turns:
  - say: estaba en plena clase x zoom y se puso la pantalla azul con una carita triste, que es lo primero q hago
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [código de detención]
  - say: no alcance a verlo
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [Monitor de confiabilidad]
  - say: ahora dice memory management
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [memoria RAM]
  - say: si restauro pierdo mis fotos?
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [no borra]
  - say: uff que alivio, gracias!!
    outcome: [social]
    cites_count: 0
- name: Customer 9
  turns:
  - say: me quiero morir, borre la carpeta de la tesis y encima vacie la papelera, se puede recuperar??
    outcome: answered
    cites_any: [Copias de seguridad para gente ocupada]
    has: [Recuva]
  - say: onedrive cuanto da gratis
    outcome: answered
    cites_any: [Copias de seguridad para gente ocupada]
    has: [5 GB]
  - say: mejor compro un disco externo para respaldar, de q tamaño
    outcome: answered
    cites_any: [Copias de seguridad para gente ocupada]
    has: [el doble]
  - say: lo dejo siempre conectado?
    outcome: answered
    cites_any: [Copias de seguridad para gente ocupada]
    has: [Desconéctalo]
  - say: y como le quito la contraseña a un excel
    outcome: [declined, clarifying]
- name: Customer 10
  turns:
  - say: puse a actualizar el pc antes de comer y lleva un buen rato clavado en 61%, lo apago?
    outcome: answered
    cites_any: [Domar las actualizaciones de Windows]
    has: [3 horas]
  - say: me salio 0x80070070
    outcome: answered
    cites_any: [Domar las actualizaciones de Windows]
    has: [falta espacio]
  - say: hay algun programa pa ver q es lo que mas ocupa
    outcome: answered
    cites_any: [Liberar espacio en el disco C]
    has: [WinDirStat]
  - say: puedo borrar winsxs? pesa un monton
    outcome: answered
    cites_any: [Liberar espacio en el disco C]
    has: [Nunca toques]
  - say: cuanto vale la licencia de windows 11
    outcome: [declined, clarifying]
- name: Customer 11
  turns:
  - say: tengo 3 chicos en primaria y me fundo en cartuchos, imprimen todo a color, que tipo de impresora me conviene
    outcome: answered
    cites_any: ['Láser o tinta: cuál comprar']
    has: [depósitos recargables]
  - say: cuanto rinde
    outcome: answered
    cites_any: ['Láser o tinta: cuál comprar']
    has: ['6000']
  - say: y pa q imprima de los dos lados sola q tiene q decir
    outcome: answered
    cites_any: ['Láser o tinta: cuál comprar']
    has: [dúplex automático]
  - say: sirve para sublimar tazas?
    outcome: [declined, clarifying]
  - say: cartulina de cuanto aguanta sin trabarse
    outcome: answered
    cites_any: [Atascos de papel sin romper nada]
    has: ['200']
- name: Customer 12
  turns:
  - say: desde que teletrabajo no puedo imprimir en casa cuando estoy con la vpn de la oficina, es normal?
    outcome: answered
    cites_any: [La impresora aparece sin conexión]
    has: [oculta los equipos]
  - say: y si la pongo por cable, de que largo maximo
    outcome: answered
    cites_any: [La impresora aparece sin conexión]
    has: [3 metros]
  - say: oye las fotos me salen todas rosadas
    outcome: answered
    cites_any: [Impresiones con rayas o colores raros]
    has: [cian]
  - say: y las letras como dobles
    outcome: answered
    cites_any: [Impresiones con rayas o colores raros]
    has: [alineación]
  - say: fotos viejas de mis abuelos a cuanto las escaneo
    outcome: answered
    cites_any: [Escanear documentos a PDF]
    has: ['600']
- name: Customer 13
  turns:
  - say: el ordenador de mi padre no pasa del logo y me han dicho q entre en modo seguro, como se hace si ni arranca
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [3 veces]
  - say: cual era el comando para reparar
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: [sfc /scannow]
  - say: tarda mucho?
    outcome: answered
    cites_any: [Qué hacer ante un pantallazo azul]
    has: ['15']
  - say: y como quito una actualizacion que vino mala
    outcome: answered
    cites_any: [Domar las actualizaciones de Windows]
    has: [Historial de actualizaciones]
  - say: el microfono no me funciona en teams
    outcome: [declined, clarifying]
