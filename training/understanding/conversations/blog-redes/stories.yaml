- name: No llega arriba
  turns:
  - say: "Hola buenas, nos mudamos hace 2 meses a una casa de dos plantas y mi hijo se queja de que en su cuarto de arriba no le llega el internet, qué puedo hacer?"
    cites_any:
    - Mesh
  - say: "y eso del mesh cuánto le costó al que lo escribió? porque no ando sobrada"
    cites_any:
    - Mesh
    outcome: answered
    has:
    - '140'
  - say: "tengo unos plc de mi cuñado, los puedo enchufar en la regleta de la tele o da igual?"
    cites_any:
    - Mesh
    outcome: answered
    has:
    - pared
  - say: "y el repetidor dónde va?"
    cites_any:
    - Mesh
    outcome: answered
    has:
    - medio camino
  - say: "ay pues mil gracias, por fin alguien me lo explica sin hacerme sentir tonta"
    cites_count: 0
- name: Wifi nocturno
  turns:
  - say: "che vivo en un edificio de 14 pisos y a la noche el wifi se arrastra mal, a la mañana vuela, qué onda?"
    cites_any:
    - canal del wifi
  - say: "qué canal en 2.4?"
    cites_any:
    - canal del wifi
    outcome: answered
    has:
    - '11'
  - say: "y como chusmeo desde linux en que canal estan los vecinos"
    cites_any:
    - canal del wifi
    outcome: answered
    has:
    - nmcli
  - say: "ya fue, tiro un cable y listo, cuál tengo que comprar?"
    cites_any:
    - Ethernet
    outcome: answered
    has:
    - Cat6
  - say: "y cuánto me cobra un electricista en Córdoba por pasarlo?"
    outcome:
    - declined
    - clarifying
- name: Harto de anuncios
  turns:
  - say: "wey ya me harté de los anuncios en el cel de mi jefa y en la tele, hay forma de quitarlos de toda la casa de un jalón?"
    cites_any:
    - Pi-hole
  - say: "y con eso se van tambien los de youtube o nel"
    cites_any:
    - Pi-hole
    outcome: answered
    has:
    - YouTube
  - say: "tengo una raspberry viejita arrumbada desde 2016, cuanta memoria ocupa tener pa que jale"
    cites_any:
    - Pi-hole
    outcome: answered
    has:
    - '512'
  - say: "actualizar listas pihole"
    cites_any:
    - Pi-hole
    outcome: answered
    has:
    - pihole -g
  - say: "que otros articulos tienen donde usen la raspberry"
    cites_any:
    - Samba
- name: La laptop de la tía
  turns:
  - say: "Mi tía me regaló su laptop de hace 11 años y demora un siglo en prender, me da pena botarla, se podrá rescatar con linux?"
    cites_any:
    - Linux Mint
  - say: "con qué programa meto eso en el usb? nunca lo he hecho"
    cites_any:
    - Linux Mint
    outcome: answered
    has:
    - balenaEtcher
  - say: "pero no quiero perder el windows por si acaso, se pueden tener los dos?"
    cites_any:
    - Linux Mint
    outcome: answered
    has:
    - junto a Windows
  - say: "y el autocad 2024 corre ahí? lo necesito para la u"
    outcome:
    - declined
    - clarifying
  - say: "ram mínima mint"
    cites_any:
    - Linux Mint
    outcome: answered
    has:
    - '2'
- name: Servidor de Minecraft
  turns:
  - say: "parce llevo 3 dias abriendo puertos pa jugar minecraft con los panas y nada que pueden entrar, ya reinicie todo"
    cites_any:
    - CGNAT
  - say: "y como se yo si tengo esa vaina del cgnat"
    cites_any:
    - CGNAT
    outcome: answered
    has:
    - WAN
  - say: "llame al operador y se niegan, que otra me queda"
    cites_any:
    - CGNAT
    outcome: answered
    has:
    - Tailscale
  - say: "teléfono de claro?"
    outcome:
    - declined
    - clarifying
  - say: "uff que nota, gracias llave, me ahorro comprar otro router"
    cites_count: 0
- name: De viaje
  turns:
  - say: "Me voy 6 meses a Lisboa y querría poder entrar a los archivos de mi casa desde allí sin dejarlo todo abierto, ¿tenéis algo escrito?"
    cites_any:
    - WireGuard
  - say: "puerto de wireguard"
    cites_any:
    - WireGuard
    outcome: answered
    has:
    - '51820'
  - say: "¿y qué hago si la compañía me va cambiando la IP cada dos por tres?"
    cites_any:
    - WireGuard
    outcome: answered
    has:
    - DuckDNS
  - say: "otra cosa, veo miles de intentos de entrar por ssh en los registros y me estoy agobiando, ¿cómo los paro?"
    cites_any:
    - SSH
  - say: "¿y NordVPN a cuánto está al mes ahora?"
    outcome:
    - declined
    - clarifying
- name: Fotos perdidas
  turns:
  - say: "a mi hermana se le murió el disco con 9 años de fotos y quedé traumada, cómo hago pa que no me pase lo mismo"
    cites_any:
    - restic
  - say: "qué pasa si se me olvida la contraseña de eso? soy súper volada"
    cites_any:
    - restic
    outcome: answered
    has:
    - irrecuperables
  - say: "cómo restauro?"
    cites_any:
    - restic
    outcome: answered
    has:
    - restore
  - say: "también quiero una carpeta que veamos todos en la casa desde cualquier compu, se puede?"
    cites_any:
    - Samba
  - say: "y eso prendido todo el día gasta mucha luz? cuánto consume"
    cites_any:
    - Samba
    outcome: answered
    has:
    - '9'
- name: Hojeando
  turns:
  - say: "artículos de seguridad"
    every_record:
    - field: category
      op: eq
      value: Seguridad
  - say: "posts de Tomás Urrutia"
    every_record:
    - field: author
      op: eq
      value: Tomás Urrutia
  - say: "de esos enséñame solo los de 2024, que los anteriores ya me los leí en el tren"
    every_record:
    - field: author
      op: eq
      value: Tomás Urrutia
    - field: date
      op: eq
      value: 2024
  - say: "hace mil que no entro al blog, qué es lo último que han publicado?"
    cites_any:
    - Jellyfin
  - say: "por curiosidad, cuántos artículos lleva escritos Irene en total?"
    outcome: answered
    has:
    - '6'
- name: Lector enfadado
  turns:
  - say: "seguí su tutorial y ahora no tengo internet en toda la casa, mi mujer me quiere matar, vaya porquería de guía"
    cites_count: 0
  - say: "quiero hablar con quien escribe esto, una persona real por favor"
    cites_count: 0
  - say: "bueno ya volvió solo. ahora una bombilla inteligente que compré no se quiere conectar ni a tiros, por qué será"
    cites_any:
    - invitados
  - say: "y la clave de la red para las visitas cómo de larga la pongo?"
    cites_any:
    - invitados
    outcome: answered
    has:
    - '16'
  - say: "perdona lo de antes, estaba de los nervios, muchas gracias de verdad"
    cites_count: 0
- name: Cine en casa
  turns:
  - say: "tengo como 300 pelis en un disco y quisiera verlas en la tele tipo netflix pero sin pagar nada, hay cómo?"
    cites_any:
    - Jellyfin
  - say: "qué aparato usa el autor para eso y cuánto le salió"
    cites_any:
    - Jellyfin
    outcome: answered
    has:
    - N100
    - '160'
  - say: "ya lo tengo andando pero el video se ve a tirones, qué le toco"
    cites_any:
    - Jellyfin
    outcome: answered
    has:
    - Quick Sync
  - say: "puerto jellyfin"
    cites_any:
    - Jellyfin
    outcome: answered
    has:
    - '8096'
  - say: "kubernetes"
    outcome:
    - declined
    - clarifying
- name: Manitas
  turns:
  - say: "crimpar rj45"
    cites_any:
    - Ethernet
  - say: "quiero llevarlo hasta el galpón del fondo que queda a unos 35 metros, hasta qué largo aguanta el cable?"
    cites_any:
    - Ethernet
    outcome: answered
    has:
    - '100'
  - say: "pasame lo que tengan de wifi o de vpn, así leo algo el finde"
    every_record:
    - field: tags
      op: eq
      value:
      - wifi
      - vpn
  - say: "mi impresora epson no agarra el papel y hace un ruido horrible, cómo la arreglo?"
    outcome:
    - declined
    - clarifying
  - say: "starlink vale la pena?"
    outcome:
    - declined
    - clarifying
- name: Nothing to look up 1
  turns:
  - {say: cuantos años tiene Shakira, intent: off-topic, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: quieres ser mi amigo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: me salvaste la vida, intent: feedback, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: dame las noticias de hoy, intent: off-topic, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: copiaste y pegaste la respuesta anterior, intent: feedback, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: buen trabajo maquina, intent: feedback, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: te has enamorado alguna vez, intent: chitchat, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: asi no avanzamos, intent: feedback, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: no es lo que pregunte, intent: feedback, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: 'ahora si lo entendi, que maravilla', intent: feedback, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: pon algo de Juan Gabriel, intent: off-topic, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: cual es tu peli preferida, intent: chitchat, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: vales oro, intent: feedback, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: que sueño tengo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: eso no resuelve nada, intent: feedback, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: menso, intent: chitchat, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: no me estas ayudando, intent: feedback, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: le atinaste a la primera, intent: feedback, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: te la rifaste, intent: feedback, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: 'la tortilla con o sin cebolla, mojate', intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: estoy de un humor de perros, intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: cuentame un chiste, intent: chitchat, cites_count: 0}
- name: Nothing to look up 23
  turns:
  - {say: playa o montaña, intent: chitchat, cites_count: 0}
