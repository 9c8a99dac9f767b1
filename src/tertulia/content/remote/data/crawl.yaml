# What addresses and pages say of themselves. Each entry is a regular expression, with no comma.

# The first step of a path that does something, or is one visitor's own.
actions: >-
  wp-admin, wp-login\.php, wp-json, xmlrpc\.php, cdn-cgi, admin, administrator, cart, carrito, carro, checkouts?,
  comprar, finalizar-compra, account, my-account, mi-cuenta, log-?in, log-?out, sign-?in, iniciar-sesion, search,
  buscar, busqueda, wishlist
# Keys of a query that does something, or shows the same things another way.
action_keys: >-
  add[-_]to[-_]\w+, remove_item, action, do, replytocom, share, print, s, search, buscar, sort\w*, order\w*, orden,
  filter[\w.%-]*, m[ai][nx]_price, variant, feed, ical, rest_route, redirect\w*, _wpnonce, preview, amp
# Steps of a path, or keys of a query, that list other pages.
archives: tags?, etiquetas?, category, categories, categorias?, cat, author, autor, archives?, m, product[-_]\w+
labels: tags?, etiquetas?, category, categories, categorias?, cat, label, temas?
paging: page, pagina, paged, pag, pg, start, offset, mpage
calendars: calendario?, calendar, agenda, month, mes, year, anio, date, fecha, day, dia, week, semana
# What a page says while its scripts have not run.
waiting: javascript, cargando, loading

# Where repositories answer OAI-PMH, by what their pages call their generator.
repositories:
  dspace: [server/oai/request, oai/request]
  open journal systems: [oai]
  open monograph press: [oai]
  eprints: [cgi/oai2]
  omeka: [oai-pmh-repository/request, oai]
  atom: [";oai"]
  koha: [cgi-bin/koha/oai.pl]
