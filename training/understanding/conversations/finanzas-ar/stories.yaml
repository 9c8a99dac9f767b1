- name: "No llego a fin de mes"
  turns:
    - say: "hola, tengo 34, laburo en una ferreteria hace 9 años y cobro el 5 pero el 18 ya no tengo un mango y no se en q se me va, por donde arranco"
      outcome: ["answered"]
      cites_any: ["presupuesto"]
    - say: "cuantos dias tengo q anotar"
      outcome: ["answered"]
      cites_any: ["presupuesto"]
      has: ["30"]
    - say: "y q porcentaje va al ahorro"
      outcome: ["answered"]
      cites_any: ["presupuesto"]
      has: ["15"]
    - say: "q es eso de los gastos hormiga"
      outcome: ["answered"]
      cites_any: ["presupuesto"]
      has: ["café"]
    - say: "sos un capo, te mereces un asado"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Tarjeta al rojo"
  turns:
    - say: "estoy hasta las manos con la visa, debo 2 palos y vengo pagando el minimo desde marzo"
      outcome: ["answered"]
      cites_any: ["deuda de la tarjeta"]
    - say: "tengo dos, cual liquido primero?"
      outcome: ["answered"]
      cites_any: ["deuda de la tarjeta"]
      has: ["avalancha"]
    - say: "q significa cft"
      outcome: ["answered"]
      has: ["costo financiero total"]
    - say: "como me fijo si estoy en el veraz"
      outcome: ["answered"]
      has: ["Central de Deudores"]
    - say: "me pueden embargar el sueldo?"
      outcome: ["declined", "clarifying"]

- name: "Comprar verdes"
  turns:
    - say: "che quiero comprar verdes pero legal, nada de arbolitos, como se hace"
      outcome: ["answered"]
      cites_any: ["MEP"]
    - say: "q necesito tener"
      outcome: ["answered"]
      cites_any: ["MEP"]
      has: ["comitente"]
    - say: "lo del parking no lo entendi"
      outcome: ["answered"]
      cites_any: ["MEP"]
      has: ["bono"]
    - say: "cuanto te cobran de comision"
      outcome: ["answered"]
      has: ["0,6"]
    - say: "a cuanto cerro el blue hoy?"
      outcome: ["declined", "clarifying"]

- name: "Jubilada con ahorros"
  turns:
    - say: "Buenas tardes, soy jubilada, vendí el Corsa de mi finado esposo y no quiero que la inflación me coma esos pesos. En el banco me hablaron de dos plazos fijos, ¿cuál conviene?"
      outcome: ["answered"]
      cites_any: ["Plazo fijo"]
    - say: "¿Cuánto tiempo hay que dejarlo en el UVA?"
      outcome: ["answered"]
      cites_any: ["Plazo fijo"]
      has: ["180"]
    - say: "¿Y en el común?"
      outcome: ["answered"]
      cites_any: ["Plazo fijo"]
      has: ["30"]
    - say: "¿Cómo tramito la pensión por viudez?"
      outcome: ["declined", "clarifying"]
    - say: "Querido, ¿me llamás a mi hija Graciela?"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Primera factura"
  turns:
    - say: "holaa soy diseñadora, me salio mi primer cliente y me pide factura y yo ni idea, nunca me anote en nada"
      outcome: ["answered"]
      cites_any: ["Monotributo"]
    - say: "y si el cliente es de españa cual le hago"
      outcome: ["answered"]
      cites_any: ["Monotributo"]
      has: ["factura E"]
    - say: "q dia vence la cuota"
      outcome: ["answered"]
      cites_any: ["Monotributo"]
      has: ["20"]
    - say: "cuanto se paga en la categoria B exactamente"
      outcome: ["answered", "declined"]
      lacks: ["48000", "15000"]
    - say: "poneme algo de spinetta"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Llamada sospechosa"
  turns:
    - say: "a mi vieja la llamaron diciendo q eran del banco y le pidieron el token, es posta eso?"
      outcome: ["answered"]
      cites_any: ["Estafas"]
    - say: "ya se lo dio!!! q hacemos"
      outcome: ["answered"]
      cites_any: ["Estafas"]
      has: ["bloqueá"]
    - say: "necesito hablar con una persona ya"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "hay un consumo q no hizo, cuanto tiempo hay pa desconocerlo"
      outcome: ["answered"]
      cites_any: ["Estafas"]
      has: ["30"]
    - say: "mil gracias de verdad, estabamos re nerviosos y nos diste una mano enorme"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Mudanza"
  turns:
    - say: "tengo 24 y no me banco mas vivir con mis viejos, cuanta guita tengo q juntar pa entrar a un depto"
      outcome: ["answered"]
      cites_any: ["primer alquiler"]
      has: ["4"]
    - say: "no tengo a nadie q me salga de garante"
      outcome: ["answered"]
      cites_any: ["primer alquiler"]
      has: ["caución"]
    - say: "y eso cuanto sale"
      outcome: ["answered"]
      has: ["6"]
    - say: "las extraordinarias quien las garpa"
      outcome: ["answered"]
      has: ["propietario"]
    - say: "y de creditos hipotecarios escribiste algo?"
      outcome: ["declined", "clarifying"]

- name: "Pareja despareja"
  turns:
    - say: "Hola! soy uruguaya, me mudé con mi novio hace 8 meses, él gana el doble que yo y pagamos todo a medias y ta, vivimos discutiendo"
      outcome: ["answered"]
      cites_any: ["pareja"]
    - say: "conviene juntar todo en una cuenta o cada uno la suya?"
      outcome: ["answered"]
      cites_any: ["pareja"]
      has: ["compartida"]
    - say: "y a los gurises desde que edad se les da plata"
      outcome: ["answered"]
      cites_any: ["pareja"]
      has: ["7"]
    - say: "como se reparten los bienes en un divorcio"
      outcome: ["declined", "clarifying"]
    - say: "vos tenés novia? jaja"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Aguinaldo"
  turns:
    - say: "entre a laburar en blanco este año, como se calcula el aguinaldo y cuando lo pagan"
      outcome: ["answered"]
      cites_any: ["aguinaldo"]
    - say: "el de fin de año q dia es"
      outcome: ["answered"]
      cites_any: ["aguinaldo"]
      has: ["18 de diciembre"]
    - say: "mi hermano es monotributista, el cobra?"
      outcome: ["answered"]
      cites_any: ["aguinaldo"]
    - say: "me lo patino o pago lo q debo?"
      outcome: ["answered"]
      cites_any: ["aguinaldo", "deuda de la tarjeta"]
    - say: "a q hora juega boca"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Acciones de afuera"
  turns:
    - say: "buenas, mi cuñado no para de hablar de q tiene acciones de empresas yanquis, se puede desde aca con pesos?"
      outcome: ["answered"]
      cites_any: ["CEDEARs"]
    - say: "puedo perder plata?"
      outcome: ["answered"]
      cites_any: ["CEDEARs"]
    - say: "por cuantos años hay q dejarla"
      outcome: ["answered"]
      cites_any: ["CEDEARs"]
      has: ["5"]
    - say: "y minar bitcoin rinde?"
      outcome: ["declined", "clarifying"]
    - say: "un amigo me ofrece 20% mensual asegurado si meto a 3 personas mas, q onda"
      outcome: ["answered"]
      cites_any: ["Estafas"]

- name: "Heladera nueva"
  turns:
    - say: "se me quemo la heladera, la nueva sale 900 lucas en 12 sin interes o con descuento en efectivo, q hago"
      outcome: ["answered"]
      cites_any: ["Cuotas o contado"]
    - say: "hasta q parte del sueldo me puedo meter en cuotas"
      outcome: ["answered"]
      cites_any: ["Cuotas o contado"]
      has: ["20"]
    - say: "q marca de heladera es mejor"
      outcome: ["declined", "clarifying"]
    - say: "como hago pa q el proximo imprevisto no me agarre en bolas"
      outcome: ["answered"]
      cites_any: ["Fondo de emergencia"]
    - say: "pasame una receta de milanesas"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Miedo al despido"
  turns:
    - say: "Qué tal, soy mexicano y vivo en Córdoba, andan corriendo gente en mi chamba y quiero tener un guardadito por si me toca, de cuánto debe ser?"
      outcome: ["answered"]
      cites_any: ["Fondo de emergencia"]
      has: ["4"]
    - say: "y si fuera independiente?"
      outcome: ["answered"]
      cites_any: ["Fondo de emergencia"]
      has: ["8"]
    - say: "dónde lo meto"
      outcome: ["answered"]
      cites_any: ["Fondo de emergencia"]
      has: ["money market"]
    - say: "cuánto me toca de indemnización con 3 años"
      outcome: ["declined", "clarifying"]
    - say: "va a hacer frío mañana?"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Recorrer el blog"
  turns:
    - say: "cual es la ultima nota q subieron"
      outcome: ["answered"]
      cites_any: ["pareja"]
    - say: "y la mas vieja?"
      outcome: ["answered"]
      cites_any: ["presupuesto"]
    - say: "q tenes sobre inversiones"
      outcome: ["answered"]
      cites_any: ["Plazo fijo", "MEP", "CEDEARs"]
    - say: "algo de eso q no sea de dolares"
      outcome: ["answered"]
      cites_any: ["Plazo fijo"]
      cites_none: ["MEP"]
    - say: "de cuando es la del plazo fijo"
      outcome: ["answered"]
      cites_any: ["Plazo fijo"]
      has: ["2024"]

- name: "Lector enojado"
  turns:
    - say: "segui lo q decia el blog y perdi plata, quiero hacer un reclamo"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "pasame con la q escribe esto"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "al final sos mas inutil que cenicero de moto"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "bueno a ver, ella cuanto llego a perder con los cedears"
      outcome: ["answered"]
      cites_any: ["CEDEARs"]
      has: ["27"]
    - say: "cuanto cobra una asesoria particular?"
      outcome: ["declined", "clarifying"]

- name: "Saltando de tema"
  turns:
    - say: "hola queria saber dos cosas, cada cuanto es la recategorizacion y si el alta del monotributo se paga"
      outcome: ["answered"]
      cites_any: ["Monotributo"]
    - say: "la cuota incluye obra social?"
      outcome: ["answered"]
      cites_any: ["Monotributo"]
      has: ["obra social"]
    - say: "nada q ver pero el mep en q horario se puede comprar"
      outcome: ["answered"]
      cites_any: ["MEP"]
      has: ["11", "17"]
    - say: "y como declaro bienes personales"
      outcome: ["declined", "clarifying"]
    - say: "q seguro de auto me recomendas"
      outcome: ["declined", "clarifying"]

- name: "Compradora compulsiva"
  turns:
    - say: "veo algo en instagram a las 2 de la mañana y lo compro, despues me quiero morir cuando llega el resumen jaja algun truco?"
      outcome: ["answered"]
      cites_any: ["Cuotas o contado", "deuda de la tarjeta", "presupuesto"]
    - say: "cuanto hay q esperar antes de una compra grande"
      outcome: ["answered"]
      cites_any: ["Cuotas o contado"]
      has: ["72"]
    - say: "el super lo pago en cuotas o ni loca?"
      outcome: ["answered"]
      cites_any: ["Cuotas o contado"]
      has: ["comida"]
    - say: "la autora cuanto tardo en salir de sus deudas"
      outcome: ["answered"]
      cites_any: ["deuda de la tarjeta"]
      has: ["14"]
    - say: "y si me voy a vivir sola q porcentaje del sueldo es sano pa el alquiler"
      outcome: ["answered"]
      cites_any: ["primer alquiler"]
      has: ["35"]

- name: Nothing to look up 1
  turns:
  - {say: capital de Mongolia, intent: off-topic, cites_count: 0}
- name: Nothing to look up 2
  turns:
  - {say: pideme un taxi al aeropuerto, intent: off-topic, cites_count: 0}
- name: Nothing to look up 3
  turns:
  - {say: pon el termostato a 21, intent: off-topic, cites_count: 0}
- name: Nothing to look up 4
  turns:
  - {say: sabes un monton eh, intent: feedback, cites_count: 0}
- name: Nothing to look up 5
  turns:
  - {say: hoy me levante con ganas de todo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 6
  turns:
  - {say: pedazo de chatarra, intent: chitchat, cites_count: 0}
- name: Nothing to look up 7
  turns:
  - {say: quince por ciento de 2300, intent: off-topic, cites_count: 0}
- name: Nothing to look up 8
  turns:
  - {say: me quitaste un peso de encima, intent: feedback, cites_count: 0}
- name: Nothing to look up 9
  turns:
  - {say: como quedo el Betis anoche, intent: off-topic, cites_count: 0}
- name: Nothing to look up 10
  turns:
  - {say: a que le tienes miedo, intent: chitchat, cites_count: 0}
- name: Nothing to look up 11
  turns:
  - {say: eso ya me lo dijiste, intent: feedback, cites_count: 0}
- name: Nothing to look up 12
  turns:
  - {say: no me sirvio de nada, intent: feedback, cites_count: 0}
- name: Nothing to look up 13
  turns:
  - {say: diste en el clavo, intent: feedback, cites_count: 0}
- name: Nothing to look up 14
  turns:
  - {say: que paso con las elecciones en Brasil, intent: off-topic, cites_count: 0}
- name: Nothing to look up 15
  turns:
  - {say: 'tu duermes?', intent: chitchat, cites_count: 0}
- name: Nothing to look up 16
  turns:
  - {say: por fin viernes, intent: chitchat, cites_count: 0}
- name: Nothing to look up 17
  turns:
  - {say: sos un capo, intent: feedback, cites_count: 0}
- name: Nothing to look up 18
  turns:
  - {say: que te suban el sueldo, intent: feedback, cites_count: 0}
- name: Nothing to look up 19
  turns:
  - {say: que querias ser de grande, intent: chitchat, cites_count: 0}
- name: Nothing to look up 20
  turns:
  - {say: echame una adivinanza, intent: chitchat, cites_count: 0}
- name: Nothing to look up 21
  turns:
  - {say: tienes hermanos, intent: chitchat, cites_count: 0}
- name: Nothing to look up 22
  turns:
  - {say: hoy ando bajoneado, intent: chitchat, cites_count: 0}
- name: Nothing to look up 23
  turns:
  - {say: que musica te gusta a ti, intent: chitchat, cites_count: 0}
