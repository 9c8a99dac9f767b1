- name: Customer 1
  turns:
  - say: AYUDA estaba terminando la tesis, entrego en 4 dias, y el gato me tiro todo el mate arriba de la compu. que hago???
    outcome: answered
    cites_any: [Se volcó el mate sobre la notebook]
    has: [apagala]
  - say: la meto en arroz?
    outcome: answered
    cites_any: [Se volcó el mate sobre la notebook]
    has: [no sirve]
  - say: y cuanto tengo q esperar pa prenderla
    outcome: answered
    cites_any: [Se volcó el mate sobre la notebook]
    has: ['72']
  - say: cuanto me puede cobrar un tecnico por la limpieza esa
    outcome: [declined, clarifying]
  - say: si zafo de esta no me pasa mas, como hago pa q se me haga sola una copia de mis cosas
    outcome: answered
    cites_any: [Copias de seguridad para gente con fiaca]
    has: [Historial de archivos]
- name: Customer 2
  turns:
  - say: hola nacho, te leo desde montevideo. somos 5 en casa, pago 300 megas y en el cuarto de atras no agarra internet ni a palos, q puedo hacer
    cites_any: [El wifi no llega al fondo de la casa]
  - say: me conecto a la 2.4 o a la 5?
    outcome: answered
    cites_any: [El wifi no llega al fondo de la casa]
    has: [paredes]
  - say: mi cuñado me regalo un repetidor, donde lo enchufo
    outcome: answered
    cites_any: [El wifi no llega al fondo de la casa]
    has: [mitad de camino]
  - say: y como le cambio la clave al router? creo q el vecino se cuelga
    outcome: [declined, clarifying]
  - say: sos un crack bo, mañana mismo cambio el router de lugar. abrazo
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: Buenas tardes joven, tengo 74 años y disculpe mi ignorancia. Me sale a cada rato un letrero abajo que dice que tengo virus y que llame a un numero. Llamo?
    outcome: answered
    cites_any: [Carteles de virus que aparecen en una esquina]
    has: [nunca llames]
  - say: y como hago para que no salga mas
    outcome: answered
    cites_any: [Carteles de virus que aparecen en una esquina]
    has: [Notificaciones]
  - say: tengo que comprar un antivirus entonces?
    outcome: answered
    cites_any: [Carteles de virus que aparecen en una esquina]
    has: [Defender]
  - say: otra cosita, no me sale la a con el circulito de los correos
    outcome: answered
    cites_any: [El teclado escribe cualquier cosa]
    has: [AltGr]
  - {say: 'mire yo con esto no me entiendo, no habra una persona que me pueda llamar por telefono', cites_count: 0}
- name: Customer 4
  turns:
  - say: che mi compu tiene 7 años y la prendo, me baño, vuelvo y sigue cargando. tiene arreglo o la tiro
    cites_any: [Windows tarda una eternidad en arrancar]
  - say: si le pongo el ssd ese tengo q instalar todo de cero?
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: [Rescuezilla]
  - say: y de ram cuanto minimo
    outcome: answered
    cites_any: [Windows tarda una eternidad en arrancar]
    has: ['8']
  - say: aparte tengo la barrita del disco en rojo y no se q es lo q ocupa tanto
    outcome: answered
    cites_any: [El disco C está en rojo]
    has: [WizTree]
  - say: hay una carpeta winsxs q pesa una banda, la vuelo?
    outcome: answered
    cites_any: [El disco C está en rojo]
    has: [no borres]
  - say: q placa de video me recomendas pal gta
    outcome: [declined, clarifying]
- name: Customer 5
  turns:
  - say: que onda, vivo en hermosillo a 45 grados y mi lap suena como avion y se me apaga a media partida
    cites_any: [La notebook recalienta y se apaga sola]
  - say: con q veo a cuanto esta y cuanto ya es demasiado
    outcome: answered
    cites_any: [La notebook recalienta y se apaga sola]
    has: [HWMonitor, '90']
  - say: le puedo meter la aspiradora?
    outcome: answered
    cites_any: [La notebook recalienta y se apaga sola]
    has: [estática]
  - say: ah y aca se va la luz bien seguido, pa q no se me apague la de escritorio compro estabilizador o ups?
    outcome: answered
    cites_any: ['Cortes de luz: estabilizador o UPS']
    has: [batería]
  - say: de cuanto pa una gamer
    outcome: answered
    cites_any: ['Cortes de luz: estabilizador o UPS']
    has: ['1500']
- name: Customer 6
  turns:
  - say: hola buenas, la he liado pardisima, he borrado sin querer las 600 fotos de la comunion de mi hija y encima vacie la papelera. se puede hacer algo?
    outcome: answered
    cites_any: [Cómo recuperar archivos borrados]
    has: [Recuva]
  - say: las que salen en rojo q significa
    outcome: answered
    cites_any: [Cómo recuperar archivos borrados]
    has: [sobrescrit]
  - say: vale y ahora q las voy a imprimir me salen todas rayadas, llevaba 5 meses sin usar el trasto
    outcome: answered
    cites_any: [La impresora saca rayas o la hoja en blanco]
    has: [inyectores]
  - say: cuantas veces puedo darle a lo de limpiar
    outcome: answered
    cites_any: [La impresora saca rayas o la hoja en blanco]
    has: ['3']
  - say: y como hago para escanear a pdf con ella
    outcome: [declined, clarifying]
- name: Customer 7
  turns:
  - say: profe una consulta, doy clases por meet a 30 chibolos y desde ayer me ven mover la boca pero no me oyen nada
    cites_any: [No me escuchan en las videollamadas]
  - say: ya funciono pero ahora dicen q se oyen ellos mismos repetido
    outcome: answered
    cites_any: [No me escuchan en las videollamadas]
    has: [auriculares]
  - say: y como grabo la clase pa los q faltan
    outcome: [declined, clarifying]
  - say: otra, aprieto la ñ y me sale punto y coma, se malogro?
    outcome: answered
    cites_any: [El teclado escribe cualquier cosa]
    has: [Espacio]
  - say: ya quedo, gracias causa, me salvaste con lo del microfono y el teclado
    outcome: [social]
    cites_count: 0
