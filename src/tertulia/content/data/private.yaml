# What tells a private note from a page for visitors. Each entry is a comma-separated list of regular expressions over
# words in lower case with no accents.

names:
  drafts: drafts?, borrador(?:es)?
  # These say it wherever they stand in a name, or at the head of a text.
  marks: >-
    no (?:va |es |poner )?(?:en |a |para )?(?:la |el )?(?:publicar|publico|publicable|web|online|internet|bot|chat|clientes),
    no (?:subir|compartir|difundir|mostrar|distribuir), confidencial(?:es)?, confidential, uso interno,
    do not (?:publish|share), internal (?:use|only), staff only,
    (?:solo|uso exclusivo) (?:para |del? )?(?:el |los )?(?:personal|empleados|staff|equipo|administracion|gerencia|dueños?|mi)
  # These say it alone, or of one of the `papers`: "clases privadas" and "medicina interna" are on offer.
  adjectives: privad[oa]s?, private, intern[oa]s?, internal, secret[oa]s
  papers: >-
    notas?, notes?, apuntes?, datos?, documentos?, docs?, archivos?, cosas, info, informacion, papeles, carpeta, listas?,
    memo, informes?, manual, precios, procedimientos?, instrucciones, comunicados?
  # Folders that hold the running of a business, unless they are sections of a site.
  offices: rrhh, rr hh, recursos humanos, contabilidad, contador, legajos, sueldos, nominas?, payroll
  secrets: contrase[nñ]as?, claves, passwords?, credenciales, credentials, accesos, codigos, pins?, logins?

secrets:
  # What follows one of these is a secret.
  sure: contrase[nñ]as?, passwords?, passwd, pass, pwd, pin, nip, token, api[ _-]?key, secret[ _-]?key, cvv, cvc
  # What follows one of these is a secret if it opens something.
  vague: claves?, codigos?, combinacion
  opens: >-
    alarma, caja, cofre, candado, cerradura, puerta, porton, persiana, reja, llavero, acceso, entrar, ingreso, seguridad,
    secreta, fiscal, bancaria, banco, banca, home ?banking, cuenta, tarjeta, cajero, e?-?mail, gmail, correo, instagram, facebook,
    usuario, user, admin\w*, router, servidor, hosting, sistema, panel, computadora?, compu, ordenador, pc, notebook, tablet,
    celular, movil, camaras?, posnet, datafono, tpv, mercado ?pago, paypal, wordpress, desbloque\w+, desactiv\w+
  locks: alarma, caja fuerte, candado, cerradura, porton
  unlocking: se (?:desactiva|activa|abre|apaga|desarma|arma|saca|quita|pone), desactiv\w+, marca\w*, tecle\w+, digit\w+
  # To get in somewhere. With a code after it, no word need say that it is one.
  entering: entr(?:ar|as|a|amos|o), ingres(?:ar|as|a|amos), acced(?:er|es|e), logue\w+, inici\w+ sesion, abr(?:ir|is|es|e), tecl\w+
  giving: con, pon\w*, marc\w+, tecle\w+, escrib\w+, es
  # A sentence with one of these teaches, or gives something that is for visitors.
  harmless: >-
    ejemplos?, ej, por defecto, predeterminad[oa], de fabrica, default, demo, de prueba, ficticia, inventada, supongamos,
    imagin\w+, mas (?:usada|comun|utilizada|popular)\w*, debil(?:es)?, insegura, mala, si (?:tu|su|la|el),
    [ts]u (?:\w+ )?(?:contraseña|clave|pin), una (?:contraseña|clave) como, sea, fuera, seria,
    ssid, red(?=:),
    descuento, cupon, promocion\w*, postal, de barras, de area, wi-?fi(?! (?:de la oficina|intern|privad|del personal|de admin))
  # How a text speaks of passwords in general.
  generic: (?:una|tu|cada|cualquier|buena|las|tus) (?:\w+ )?(?:contraseñas?|claves?|passwords?) (?!del? )
  placeholders: >-
    0?1234\d*, 0+, (.)\1+, password\d*, contrase[nñ]a\d*, qwerty\w*, admin, secret[oa]?, changeme, hunter2,
    (?:tu|su|mi|your|my)[_-]?(?:clave|pass|contra|token|api|secret)\w*, [<{$\[].*

people:
  pay: >-
    sueldos?, salarios?, nominas?, haberes, aguinaldo, jornal, quincena, finiquito, liquidacion, adelanto, anticipo, horas extras?,
    cobra, gana, le (?:pago|pagamos|debo|debemos|pague), debe, adeuda, deudas?, fiados?, deudores, morosos
  # Under one of these headings, whoever opens a line is paid or owes.
  ledgers: sueldos, salarios, nominas, (?:por|a) cobrar, pendientes? de (?:cobro|pago), deben, deudas, deudores, morosos, fiados?
  dwelling: viven? en, resid\w+ en, (?<!a )domicilio(?! (?:social|fiscal|legal|comercial))
  who: quien, persona, emplead[oa], trabajadora?, colaboradora?, nombre y apellidos?
  streets: av, avda, avenida, calle, c/, cra, carrera, pasaje, pje, paseo, plaza, camino, jiron, jr, calzada, bulevar, blvd
  identity: dni, nie, nif, cuil, curp, rut, cedula, pasaporte
  homes: reparto, entregas?, clientes?, clientas?, pacientes?, alumn[oa]s, socios, vecinos, timbre, dpto, depto, porteria, vive
  # What makes an amount beside a name something that visitors pay or win.
  prices: precios?, tarifas?, valor, arancel, honorarios, sesion, consulta, clases?, cursos?, premios?, desde, entradas?
  # The title of a text that is addressed to visitors.
  audience: huespede?s?, visitantes?, viajeros?, pasajeros?, turistas?, preguntas frecuentes
  # People and places that are listed so that visitors find them.
  directory: >-
    sucursal(?:es)?, tiendas?, locales, sedes?, oficinas?, puntos? de (?:venta|retiro|recogida), distribuidor(?:es|as?)?,
    revendedor(?:es|as?)?, representantes?, vendedor(?:es|as?)?, asesor(?:es|as?)?, agentes?, consultorios?, profesionales,
    nuestro equipo, contacto, contactanos, atiende, horarios?, farmacias?, talleres, directorio, paradas?, dra?, lic

# Who speaks, and to whom.
voices:
  # What a business says to its customers: "tenemos", "escribinos", "te esperamos".
  public: >-
    nuestr[oa]s?, gracias, bienvenid\w+, \w{3,}(?<![mu]e)[aei]nos(?<!danos)(?<!ianos)(?<!manos)(?<!canos)(?<!granos),
    \w{3,}(?<!hac)emos, (?:te|l[oa]s) esper\w+, somos, me llamo, soy, \w+(?:ate|eme|ime|ame) (?:al|por|para|aqui|aca),
    visit[ae] \w+, envios?, horarios?, promocion\w*, descuentos?, ustede?s?
  reader: te, tus?, vos, puedes, podés, quieres, querés, sus
  own: >-
    yo, me, mis?, mí, conmigo, tengo, estoy, voy, debo, quiero, hice, dije, puse, fui, tuve, di, l[oa]s? (?:\w+o) (?=a |en |por ),
    acordate, acuérdate, acordarme, ojo
  # Beside one of these, a name is that of someone whom visitors are meant to know of.
  roles: >-
    profe\w*, dra?, doctora?, lic, atiende, a cargo, imparte, dicta\w*, presenta, autora?, chef, guia, fundad\w+, concierto,
    taller de, charla, clases? de, en vivo
