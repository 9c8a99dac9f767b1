# What is said of baskets, orders, visits and estimates. It is written as wording.yaml is.

# The basket
order_is: "<Tu|Tu|Su> pedido:"
order_so_far: "Por ahora llevo anotado:"
order_would_be: "Quedaría así:"
line: "{count} × {name}, a {price}: {amount}"
line_of_one: "1 × {name}: {amount}"
line_unpriced: "{count} × {name}: precio a confirmar"
line_on_order: "{line}, por encargo"
order_total: "Total: **{total}**."
order_total_partial: "Total, sin lo que no tiene precio: **{total}**."
partial_total: "{total}, sin lo que no tiene precio"
basis_order: "Suma del pedido: {total}"
order_before_tax: Falta sumar los impuestos.
order_scarce: "De {names} quedan pocas unidades, y puede que no alcancen."
confirm_order: ¿Confirmo el pedido?
confirm_change: ¿Confirmo el cambio?
button_confirm: Confirmar el pedido
button_empty: Vaciar el pedido
button_notify: Avisarme cuando vuelva
offer_to_add: ¿Lo agrego al pedido?
offer_to_add_some: "¿Agrego {count} unidades al pedido?"
which_of: "De «{words}» tengo esto. ¿Cuál <quieres|querés|quiere>?"
which_near: "No encontré justo «{words}». ¿<Te|Te|Le> sirve algo de esto?"
which_size: "Esa cantidad no sale justa con lo que tengo. ¿Cuál <quieres|querés|quiere>, y cuántos?"
only_whole: "Esto se vende entero, y esa cantidad no sale justa. ¿Anoto {count}, o cuántos <quieres|querés|quiere>?"
pair_in_doubt: "No sé cuántos de estos hacen un par. ¿Anoto {count}, o cuántos <quieres|querés|quiere>?"
only_loose: "Esto se vende por {unit}. ¿Cuánto <quieres|querés|quiere>?"
not_removed_in_part: "De {name} no puedo sacar justo esa cantidad. <Dime|Decime|Dígame> cuánto <quieres|querés|quiere> en total."
which_line: ¿De cuál?
which_to_remove: ¿Cuál saco?
which_product: No sé de qué producto se trata. <Dime|Decime|Dígame> su nombre.
option: "{name}, {price}"
more_options: Hay más; <dime|decime|dígame> algún detalle y busco ese.
nothing_changed: No cambié nada.
left_out: De acuerdo, eso no lo incluyo.
lines_removed: "Saqué {names}."
lines_left_out: "Sin {names}."
not_in_order: "«{words}» no está en el pedido."
not_added_sold_out: "{name} está sin stock, así que no lo incluí."
order_full: "Un pedido admite hasta {count} productos, así que no agregué el resto."
line_gone: "{name} ya no figura en el catálogo, así que lo saqué."
line_sold_out: "{name} se agotó, así que lo saqué."
line_repriced: "Cambió el precio de {name}; ahora: {price}."
basket_is_empty: No hay nada en el pedido. <Dime|Decime|Dígame> qué <quieres|querés|quiere> y cuánto.
basket_kept: De acuerdo, todavía no lo confirmo. <Puedes|Podés|Puede> agregar o sacar algo, y avisarme cuando esté listo.
basket_waits: <Tu|Tu|Su> pedido sigue sin confirmar. ¿Lo confirmo?
basket_undecided: <Tu|Tu|Su> pedido sigue sin confirmar, y falta elegir un producto. ¿Seguimos?
basket_emptied: Listo, vacié el pedido.
offer_to_empty: ¿Vacío todo el pedido?
still_asked: "Sigue anotado lo de {name}."
not_ordered_yet: Todavía no lo confirmé.

# The order
order_sent: "Listo, pasé <tu|tu|su> pedido al equipo:"
order_sent_as: "Listo, pasé al equipo el pedido de {name}."
order_changed: "Listo, el pedido queda así:"
order_to_send: "Puedo pasarle al equipo este pedido:"
order_placed: "El equipo ya tiene este pedido:"
order_terms: Queda en firme cuando el equipo confirme las cantidades, la entrega y el pago.
order_would_be_empty: Así el pedido quedaría vacío. ¿Lo cancelo?
order_cart: "Si <prefieres|preferís|prefiere> pagarlo en la tienda, este es <tu|tu|su> carrito: {link}."
order_whatsapp: "También <puedes|podés|puede> mandárnoslo por WhatsApp: {link}."
order_message: "Mi pedido: {lines}"
order_done: "El equipo confirmó el pedido de {name}."
cancel_confirmed: "El equipo ya confirmó lo de {name}, así que les avisé para que lo cancelen ellos."
cancelled_order: "Listo, cancelé el pedido de {name}."
due_noted: "Anoto que lo <quieres|querés|quiere> {when}."
order_due: "Lo <quieres|querés|quiere> {when}."
ask_due: ¿Para qué día y a qué hora lo <quieres|querés|quiere>?
due_without_order: Todavía no tengo ningún pedido <tuyo|tuyo|suyo> en esta conversación. <Dime|Decime|Dígame> qué <quieres|querés|quiere> y lo anoto para ese momento.
and_your_name: <Dime|Decime|Dígame> también <tu|tu|su> nombre.
ask_name: ¿A nombre de quién lo anoto?
name_noted: "Gracias, quedó a nombre de {name}."

# Visits
offer_visit: ¿<Quieres|Querés|Quiere> que le pida una cita al equipo?
the_visit: la cita
the_visit_to: "la cita para ver {name}"
visit_when: "{visit} {when}"
visit_asked: "Dejé pedida {visit}."
visit_to_ask: "Puedo pedir {visit}."
visit_terms: Queda en firme cuando la confirme el equipo.
visit_open: "Está pedida {visit}, y falta que la confirme el equipo."
visit_done: "El equipo confirmó {visit}."
visit_cancelled: "Está cancelada {visit}."
cancelled_visit: "Listo, cancelé {name}."
which_to_visit: ¿Cuál <quieres|querés|quiere> ver?
ask_when: ¿Qué día y a qué hora <te|te|le> viene bien?
ask_day: ¿Qué día?
ask_time: ¿A qué hora?
no_such_day: Esa fecha no me cuadra.
that_has_passed: Ese momento ya pasó.
closed_that_day: "No abrimos {when}."
closed_at_that_time: "Ese día atendemos {spans}."
open_span: "de {opens} a {closes}"
on_day: "el {day}"
at_time: "a las {time}"
in_the_morning: por la mañana
in_the_afternoon: por la tarde
in_the_evening: a última hora
day_and_time: "{day} {time}"
no_day_yet: sin fecha

# Estimates
the_order: el pedido
estimate_of: "Estimación para {name}, de {price}:"
estimate_with_down: "Estimación para {name}, de {price}, con un pago inicial de {down} y {rest} a financiar:"
estimate_plan: "{months} cuotas de **{payment}**, con un interés anual del {rate} % ({total} en total)"
estimate_plan_free: "{months} cuotas de **{payment}**, sin interés"
basis_estimate: "Cuota estimada con las condiciones del negocio: {months} de {payment}"
estimate_caveat: Es solo una estimación, no una oferta de crédito; las condiciones finales las da el equipo.
estimate_least_down: "Un pago inicial de {offered} no llega al mínimo, que es el {percent} %, así que calculo con ese."
estimate_no_down: "Calculo con el pago inicial mínimo, el {percent} %. Si <piensas|pensás|piensa> dar otro, <dime|decime|dígame> cuánto."
estimate_in_thousands: "Entiendo que el pago inicial es de {offered}."
estimate_no_such_term: "No hay un plan de {months} cuotas; estos son los que hay."
estimate_too_small: "La financiación es para compras desde {least}."
estimate_other_currency: "El precio de {name} es {price}, y no convierto monedas. ¿De cuánto sería el pago inicial en esa moneda?"
estimate_nothing_left: "Con ese pago inicial ya se cubre {name}, de {price}."
estimate_no_price: "No tengo el precio de {name}, así que no puedo calcular una cuota."
which_to_finance: ¿De cuál calculo la cuota?
what_to_finance: Puedo estimar la cuota. ¿De qué <quieres|querés|quiere> que la calcule?
