# Closed classes of words that linking needs, without accents.

ordinals: {primer: 1, segund: 2, tercer: 3, cuart: 4, quint: 5, sext: 6, ultim: -1, penultim: -2}
counts: {un: 1, uno: 1, una: 1, otro: 1, otra: 1, par: 2, docena: 12, decena: 10}
# The endings of the words before a count of people, the words after it, and the openings of the verbs that ask for room for them.
party:
  before: mos los
  after: personas pasajeros adultos jugadores
  fitting: quep cabe caba entrem entram todos todas
  aged: de tien cumpl
  # Less their last letter.
  children: >
    hij niet sobrin ahijad niñ nen chic chav pequ pib cri melliz gemel herman prim alumn beb chiquill chamac guagu
singular_determiners: el la lo cual quien al del
plural_determiners: los las cuales
# Nouns that only measure or stand for the thing that follows them: "una bolsa de cemento", "algún tipo de lija".
containers: >
  botella bolsa bote saco paquete frasco lata caja envase unidad ejemplar par tarro pote rollo bulto pack tipo clase cosa
  linea variedad marca version numero apellido nombre poco
# How a message opens that takes back the last request.
corrections: en realidad, mejor, mas bien, quise decir, me referia, perdon
excepting: menos excepto salvo quitando sacando
# What visitors call all that there is.
whole: catalogo tienda inventario blog archivo
# The levels of an archive, which introduce a name.
levels: fondo serie seccion coleccion
# What visitors call a request that they have made.
requests: reserva reservas reservacion pedido apartado compra aviso llamada llamado solicitud cita visita carrito cesta orden encargo prueba turno
# What may come before a list with no verb.
openers: hola buenas buenos buen dia dias tardes noches y ah bueno entonces por favor
# How the adjectives of size open.
sizes: {largest: grand, smallest: chic chiq pequeñ}
# Words of a column's name that make it the most that a thing can take.
capacities: max hasta soporta resiste carga autonomia
# What opens the description of a record in view: "el de", "la que".
singling_out: {articles: el la los las ese esa esos esas uno una, ties: de del que con pa para}
# What parts the items of a list, besides its punctuation.
joints: y e i tambien ademas mas por vez lugar
# Words of a `place` span that mean wherever the visitor is.
here: mi mis aqui aca cerca cerquita cercano cercana cercanos cercanas vivo
# What is paid at first, what is paid after it, and the shares of a price by how many make the whole.
down_payments: enganche, entrada, anticipo, adelanto, pie, inicial, prima, entrega
payments: cuota cuotas mensualidad mensualidades mes meses pagos plazos letras msi
shares: {mitad: 2, tercio|tercera parte: 3, un cuarto|cuarta parte: 4, quinta parte: 5}
# What a contact is called.
contacts: tel telefono fono cel celu celular movil numero whatsapp wsp wpp mail email correo
