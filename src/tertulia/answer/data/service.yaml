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
tag_meaning: "Si un producto lleva la etiqueta {tag}, es {meaning}."
no_restock_date: "No tengo fecha de reposición para {name}."
its_sheet_says: "Esto dice la ficha de {name}: “{words}”"
alternatives: "Lo más parecido que tengo es esto:"
nothing_cheaper: "Para eso no tengo nada más barato que {name}."
no_alternatives: "No tengo nada parecido a {name} con esas condiciones."
sold_out: Ahora no hay stock.
sold_out_but: "Ahora no hay stock, pero tengo algo parecido:"
alternative: "{card}"
offer_to_notify: ¿<Quieres|Querés|Quiere> que <te|te|le> avisemos cuando vuelva?

# Requests for staff
unknown_terms: Sobre eso no tengo información, y prefiero no inventarla. Si <quieres|querés|quiere>, <pide|pedí|pida> hablar con alguien del equipo.
reserved: "Listo, pedí que <te|te|le> reserven {name}."
quantity: "{count} × {name}"
cannot_cancel: No puedo cambiar una reserva desde aquí, pero dejé el aviso para el equipo.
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
which_city: ¿En qué ciudad <estás|estás|está>?
not_in_city: "Ahí no tengo nada anunciado. ¿<Te|Te|Le> queda cerca {cities}?"
still_no_contact: Gracias. Solo me falta un teléfono o un correo.
reservation_status: "Sí, dejé pedida la reserva de {name}. Queda en firme cuando la confirme el equipo."

# Keeping the thread
acknowledged: ["De acuerdo. ¿<Te|Te|Le> ayudo con algo más?", "Muy bien. Aquí estoy para lo que <necesites|necesites|necesite>."]
lost_you: Perdón, con eso no sé <ayudarte|ayudarte|ayudarle>. ¿Me lo <dices|decís|dice> de otra forma, o <prefieres|preferís|prefiere> hablar con alguien del equipo?
lost_you_about: "Perdón, con eso no sé <ayudarte|ayudarte|ayudarle>. ¿Seguimos con {name}, o <prefieres|preferís|prefiere> hablar con alguien del equipo?"
