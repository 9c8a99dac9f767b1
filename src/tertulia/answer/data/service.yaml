# What a shop's assistant says: diagnosis, selling and requests for staff. It is written as wording.yaml is.

tool_failed: Perdón, no pude consultar eso ahora. ¿Probamos con otra cosa?
tool_refused: Con eso no puedo <ayudarte|ayudarte|ayudarle> por aquí.
persona_switched: De acuerdo.
persona_goal: "{goal} ¿Por dónde empezamos?"
persona_refused: Ese modo es solo para el personal, y hay que entrar con una cuenta suya. Como cliente, <te|te|le> ayudo con gusto.
persona_unknown: "Ese papel no lo tengo. Puedo hablar como {personas}."
staff_persona_fixed: Con una cuenta del personal siempre respondo en modo interno.

# Diagnosis
sympathy: ["Vaya, vamos a ver qué pasa.", "Eso suele tener arreglo.", "Vamos a averiguarlo."]
noted: [Entiendo., "Bien, eso ayuda.", Anotado.]
never_mind: [No pasa nada., No hay problema.]
describe_it: "<Cuéntame|Contame|Cuénteme> un poco más: ¿qué es lo que <ves|ves|ve>, y en qué parte?"
cannot_see: No puedo ver fotos. ¿Me <describes|describís|describe> con palabras lo que se ve?
cannot_see_but: No puedo ver fotos, así que me guío por lo que me <cuentas|contás|cuenta>.
photo_seen: Miré la foto, aunque una imagen puede engañar.
photo_unclear: En la foto no distingo el problema. ¿Me lo <describes|describís|describe> con palabras?
could_be: ["Podría ser {causes}.", "Por lo que me <cuentas|contás|cuenta>, podría ser {causes}."]
could_be_unsure: "Podría ser {causes}; necesitaría más información para asegurarlo."
beyond_the_guide: Con lo que me <cuentas|contás|cuenta> no doy con la causa, y prefiero no adivinar. Si <quieres|querés|quiere>, <pide|pedí|pida> hablar con alguien del equipo.
likely: ["Lo más probable es que sea {cause}.", "Todo apunta a que es {cause}."]
if_it_is: "Si es {cause}, esto es lo que pasa."
possible: "No puedo asegurarlo, pero podría ser {cause}."
still_likely: ["Con eso sigo pensando que es {cause}.", "Eso encaja: sigue pareciendo {cause}."]
cause: "**{cause}**: {words}"
anything_else: ¿<Notas|Notás|Nota> algo más?
is_it_like: "¿Lo <describirías|describirías|describiría> como «{sign}»?"
not_yet: Antes de recomendar algo quiero dar con la causa.
no_promises: Sin verlo no puedo prometer nada, pero esto es lo que conviene hacer.
send_photo: <Puedes|Podés|Puede> adjuntarla, aunque no siempre puedo ver fotos. Lo más seguro es que me <cuentes|cuentes|cuente> qué se ve.
back_to_it: ["Volviendo a lo que me <contabas|contabas|contaba>: {question}", "Y sobre lo otro: {question}"]
remedy: ["Para eso tengo {name}.", "<Te|Te|Le> puede servir {name}."]
offer_details: ["¿<Te|Te|Le> interesa?", "¿<Te|Te|Le> paso el precio?"]
offer_details_again: "¿<Te|Te|Le> paso el precio de {name}?"
remedy_asked: "Para eso tengo justo {card}."
no_remedy: Ahora no tengo un producto para eso, pero esto es lo que dice nuestra guía.

# Selling
costs: ["{name} cuesta {price}", "{name} está a {price}"]
pitch: ["Tengo {name} a {price}", "<Mira|Mirá|Mire>, tengo {name} a {price}"]
tag_of_one: "Es {meaning}."
tag_of_all: "Todo lo de la lista es {meaning}."
basis_tag: "Productos con la etiqueta {tag}. Según «{guide}»: {meaning}"
stock_good: [Tenemos stock disponible., Está disponible.]
stock_low: ["¡Quedan pocas unidades!", "¡Son las últimas unidades!"]
stock_low_regular: <Te|Te|Le> aviso, sin apuro, que quedan pocas unidades.
stock_low_bought_before: Ya lo <compraste|compraste|compró> otra vez, así que <te|te|le> aviso que quedan pocas unidades.
offer_to_reserve: ¿<Quieres|Querés|Quiere> que <te|te|se> lo reserve?
offer_to_reserve_some: ¿<Quieres|Querés|Quiere> que <te|te|le> reserve {count} unidades?
tag_meaning: "Si un producto lleva la etiqueta {tag}, es {meaning}."
no_restock_date: "No tengo fecha de reposición para {name}."
its_sheet_says: "Esto dice la ficha de {name}: “{words}”"
alternatives: "Lo más parecido que tengo es esto:"
nothing_cheaper: "Para eso no tengo nada más barato que {name}."
no_alternatives: "No tengo nada parecido a {name} con esas condiciones."
sold_out: Ahora está sin stock.
sold_out_but: "Ahora está sin stock, pero tengo algo parecido:"
alternative: "{card}"
offer_to_notify: ¿<Quieres|Querés|Quiere> que <te|te|le> avisemos cuando vuelva?

# Requests for staff
unknown_terms: Sobre eso no tengo información, y prefiero no inventarla. ¿<Quieres|Querés|Quiere> hablar con alguien del equipo?
unknown_part: Sobre lo otro no tengo información, y prefiero no inventarla.
apology: Lamento mucho lo que pasó.
complaint_queued: Dejé esta conversación marcada para que la atienda alguien del equipo.
offer_person: ¿<Quieres|Querés|Quiere> que avise a alguien del equipo?
status_done: "El equipo ya atendió el pedido de {name}."
status_cancelled: "El pedido de {name} está cancelado."
status_removed: "El pedido de {name} sigue anotado, pero eso ya no figura en el catálogo; el equipo tiene que confirmar si aún lo hay."
status_restocked: "Ya volvió {name}, y el equipo tiene anotado <avisarte|avisarte|avisarle>."
contact_only: "Gracias, anoté {contact}."
reserved: "Listo, pedí que <te|te|le> reserven {name}."
quantity: "{count} × {name}"
to_reserve: "Puedo pedir que <te|te|le> reserven {name}."
to_notify: "Puedo anotar que <te|te|le> avisen cuando vuelva {name}."
needs_contact: Para eso necesito un teléfono o un correo. ¿Me <dejas|dejás|deja> uno?
not_reserved_yet: "Todavía no reservé {name}."
not_noted_yet: "Todavía no anoté el aviso de {name}."
confirm_quantity: "¿<Quieres|Querés|Quiere> que la reserva sea de {count} × {name}?"
quantity_changed: "Listo, cambié la reserva: ahora es de {count} × {name}."
quantity_unchecked: El equipo tiene que confirmar esa cantidad.
quantity_doubtful: Quedan pocas unidades y puede que no alcancen; el equipo tiene que confirmar cuántas hay.
also_reserved: "Sigue pedida también la reserva de {name}."
buy_at: "Su página es {link}"
no_price_alerts: No puedo avisar de cambios de precio. ¿<Quieres|Querés|Quiere> hablar con alguien del equipo?
no_time_given: No sé cuánto va a tardar el equipo, pero ya tiene el pedido.
how_many: "¿Cuántas unidades de {name} <quieres|querés|quiere>?"
cancelled_reservation: "Listo, cancelé la reserva de {name}."
cancelled_back_in_stock: "Listo, ya no <te|te|le> vamos a avisar por {name}."
cancelled_person: Listo, retiré el pedido de que <te|te|lo> contacten.
confirm_cancellation: "Puedo cancelarlo ahora mismo. ¿Cancelo lo de {name}?"
which_to_cancel: "¿Qué cancelo: {names}? También <puedes|podés|puede> decir «todo»."
talk_with_staff: hablar con el equipo
kept: De acuerdo, queda como estaba.
cannot_cancel: En esta conversación no tengo ninguna reserva. Por si es de antes, dejé el aviso para el equipo.
nothing_reserved: En esta conversación no tengo ninguna reserva. Si es de antes, el equipo puede buscarla. ¿Les aviso?
what_to_reserve: Claro. ¿Qué <quieres|querés|quiere> pedir o reservar?
not_for_reserving: "No encontré {words} en el catálogo, así que no reservé nada."
contact_kept: "Anoté {contact}, pero todavía no reservé nada."
contact_changed: "Listo, anoté {contact} en lugar de {before}."
contact_incomplete: Ese contacto parece incompleto. ¿Me lo <escribes|escribís|escribe> de nuevo?
contact_awaited: <Escríbelo|Escribilo|Escríbalo> aquí y lo anoto.
contact_refused: De acuerdo. El pedido queda anotado, pero sin un contacto el equipo no va a poder <escribirte|escribirte|escribirle>.
contact_refused_unsent: De acuerdo. Sin un contacto no puedo pasarle el pedido al equipo.
already_reserved: "Ya tengo anotada <tu|tu|su> reserva de {name}."
which_to_reserve: ¿Cuál <quieres|querés|quiere> reservar? <Dime|Decime|Dígame> su nombre o su lugar en la lista.
notify_noted: "Listo, anoté que <te|te|le> avisen cuando vuelva {name}."
notify_instead: "{name} no tiene stock, así que no puedo reservarlo; anoté que <te|te|le> avisen cuando vuelva."
no_need_to_wait: "No hace falta esperar: {name} no figura como agotado."
person_queued: Claro. Dejé esta conversación marcada para que la vea alguien del equipo.
whatsapp: "<Puedes|Podés|Puede> escribirnos por WhatsApp: {link}."
owner_contact: "Nuestro contacto es {contact}."
ask_contact: ¿Me <dejas|dejás|deja> un teléfono o un correo para que el equipo <te|te|le> escriba?
contact_noted: "Gracias, anoté {contact}. El equipo <te|te|le> va a contactar por ahí."
staff_will_answer: El equipo se va a comunicar <contigo|con vos|con usted>.
out_of_hours: "Ahora estamos fuera de horario: el equipo responde {day} a partir de {time}."
old_prices: "Consulté los precios por última vez {ago}. Desde entonces no pude actualizarlos, así que pueden haber cambiado."
a_moment_ago: hace un momento
minutes_ago: "hace {count} minutos"
hours_ago: "hace {count} horas"
days_ago: "hace {count} días"
opens_today: hoy
opens_tomorrow: mañana
opens_at_one: "la {time}"
opens_at: "las {time}"
which_city: ¿En qué ciudad <estás|estás|está>?
not_in_city: "Ahí no tengo nada anunciado. ¿<Te|Te|Le> queda cerca {cities}?"
still_no_contact: Gracias. Solo me falta un teléfono o un correo.
reservation_status: "Dejé pedida la reserva de {name}. Queda en firme cuando la confirme el equipo."
waiting_status: "Tengo anotado que <te|te|le> avisen cuando vuelva {name}."

# Keeping the thread
acknowledged: ["De acuerdo. ¿<Te|Te|Le> ayudo con algo más?", "Muy bien. Aquí estoy para lo que <necesites|necesites|necesite>."]
lost_you: Perdón, con eso no sé <ayudarte|ayudarte|ayudarle>. ¿Me lo <dices|decís|dice> de otra forma, o <prefieres|preferís|prefiere> hablar con alguien del equipo?
lost_you_about: "Perdón, con eso no sé <ayudarte|ayudarte|ayudarle>. ¿Seguimos con {name}, o <prefieres|preferís|prefiere> hablar con alguien del equipo?"
