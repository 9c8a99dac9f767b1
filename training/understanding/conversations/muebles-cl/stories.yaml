- name: "Espalda adolorida"
  turns:
    - say: "hola buenas, mire tengo 58 años, manejo colectivo 10 horas al dia y amanezco con la espalda pa la embarrada, el kine me dijo que durmiera en algo bien duro, que tienen?"
      outcome: ["answered"]
      cites_any: ["Roble Firme", "Alerce"]
    - say: "el ortopedico a cuanto sale en 2 plazas"
      outcome: ["answered"]
      cites_any: ["Roble Firme"]
      has: ["249990"]
    - say: "y aguanta? pq yo peso 112"
      outcome: ["answered"]
      cites_any: ["Roble Firme"]
      has: ["130"]
    - say: "y el viejo se lo llevan ustedes o tengo q botarlo yo"
      outcome: ["answered"]
      has: ["9990"]
    - say: "ya mijo se pasó, muy amable, que dios lo bendiga"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Gatos y sofá"
  turns:
    - say: "Holaa, tengo 3 gatos que me hicieron pebre el sillon que me regaló mi suegra el 2019, busco sofá que aguante las uñas"
      outcome: ["answered"]
      cites_any: ["Valdivia"]
    - say: "cuanto mide de largo?"
      outcome: ["answered"]
      cites_any: ["Valdivia"]
      has: ["210"]
    - say: "pucha no me cabe, alguno mas chico?"
      outcome: ["answered"]
      cites_any: ["Ñuñoa", "Futón", "Pichilemu"]
    - say: "el de 2 cuerpos en q colores viene"
      outcome: ["answered"]
      cites_any: ["Ñuñoa"]
      has: ["mostaza"]
    - say: "vivo en un 4to sin ascensor, lo suben?"
      outcome: ["answered"]
      has: ["cuarto piso"]

- name: "Visitas del sur"
  turns:
    - say: "vienen mis papas de temuco por 2 semanas y no tengo donde acostarlos, necesito algo pal living que de noche sirva pa dormir"
      outcome: ["answered"]
      cites_any: ["Sofá Cama", "Futón"]
    - say: "cual es el mas barato de esos"
      outcome: ["answered"]
      cites_any: ["Futón"]
    - say: "cuanto se demora en llegar a maipu, santiago?"
      outcome: ["answered"]
      has: ["3", "5"]
    - say: "oye va a llover mañana?"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "ya y almohadas tienen?"
      outcome: ["answered"]
      every_record: [{"field": "title", "op": "contains", "value": "Almohada"}]

- name: "Teletrabajo"
  turns:
    - say: "Buenas! me pasaron a teletrabajo y necesito escritorio y silla, llevo 6 meses en la mesa de la cocina"
      outcome: ["answered"]
      cites_any: ["Escritorio", "Ergonómica"]
    - say: "veamos primero los escritorios, hasta 130 lucas"
      outcome: ["answered"]
      every_record: [{"field": "Type", "op": "eq", "value": "Escritorios"}, {"field": "price", "op": "lte", "value": 130000}]
    - say: "y alguno pa trabajar parado aunque salga mas?"
      outcome: ["answered"]
      cites_any: ["Cordillera"]
    - say: "hace mucho ruido el motor? cuantos decibeles"
      outcome: ["declined", "clarifying"]
    - say: "me lo dejan armado? cuanto cobran"
      outcome: ["answered"]
      has: ["19990"]

- name: "Dos niños en una pieza"
  turns:
    - say: "tengo dos cabros chicos de 6 y 9 que van a compartir pieza y es enana, q me recomienda pa que duerman los 2"
      outcome: ["answered"]
      cites_any: ["Camarote", "Nido"]
    - say: "el camarote cuanto peso aguanta arriba"
      outcome: ["answered"]
      cites_any: ["Camarote"]
      has: ["80"]
    - say: "ya y colchones de 1 plaza?"
      outcome: ["answered"]
      cites_any: ["Quillay"]
    - say: "el menor todavia se hace pipi, hay algo pa que no se moje el colchon"
      outcome: ["answered"]
      cites_any: ["Protector"]
    - say: "cuentate un chiste pa los niños"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Comedor familiar"
  turns:
    - say: "los domingos nos juntamos como 10 en mi casa y comemos por turnos jaja, ando buscando una mesa que se agrande"
      outcome: ["answered"]
      cites_any: ["Extensible"]
    - say: "de que madera es"
      outcome: ["answered"]
      cites_any: ["Extensible"]
      has: ["raulí"]
    - say: "muestrame sillas de comedor q no sean de terciopelo"
      outcome: ["answered"]
      cites_any: ["Lircay"]
      cites_none: ["Rapel"]
    - say: "se puede en cuotas?"
      outcome: ["answered"]
      has: ["12"]
    - say: "y manteles venden?"
      outcome: ["declined", "clarifying"]

- name: "Reclamo"
  turns:
    - say: "compre un closet hace 3 semanas pedido 48213 y todavia no llega nada, pedi el dia en la pega por las puras"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "quiero hablar con una persona de verdad"
      outcome: ["social", "declined", "clarifying", "answered"]
      cites_count: 0
    - say: "puras leseras contestai"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0
    - say: "a que hora abren el sabado pa ir a reclamar"
      outcome: ["answered"]
      has: ["10"]
    - say: "y donde quedan"
      outcome: ["answered"]
      has: ["1450"]

- name: "Pareja que se mueve"
  turns:
    - say: "mi marido se da mil vueltas en la noche y me despierta, llevamos 14 años con el mismo colchon. hay alguno en que no se sienta?"
      outcome: ["answered"]
      cites_any: ["Llanquihue", "Glaciar"]
    - say: "el pocket en king cuanto"
      outcome: ["answered"]
      cites_any: ["Llanquihue"]
      has: ["469990"]
    - say: "cuantos años de garantia trae"
      outcome: ["answered"]
      cites_any: ["Llanquihue"]
      has: ["10"]
    - say: "y si duermo un par de noches y no me acostumbro?"
      outcome: ["answered"]
      has: ["60"]
    - say: "ponme una alarma a las 6 y media"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Extremos"
  turns:
    - say: "cual es el sofa mas caro q tienen"
      outcome: ["answered"]
      cites_any: ["Colchagua"]
    - say: "y el mas barato?"
      outcome: ["answered"]
      cites_any: ["Futón", "Ñuñoa"]
    - say: "sofas entre 250 y 500 mil"
      outcome: ["answered"]
      every_record: [{"field": "Type", "op": "eq", "value": "Sofás"}, {"field": "price", "op": "between", "value": [250000, 500000]}]
    - say: "alguno en azul?"
      outcome: ["answered"]
      cites_any: ["Ñuñoa", "Pichilemu"]
    - say: "el que se hace cama, cuanto vale"
      outcome: ["answered"]
      cites_any: ["Pichilemu"]
      has: ["339990"]

- name: "Mamá operada"
  turns:
    - say: "Estimados, mi madre tiene 84 años, la operaron de la cadera en marzo y le cuesta mucho pararse cuando está sentada viendo tele. ¿Tendrán algo que le ayude?"
      outcome: ["answered"]
      cites_any: ["Puyehue"]
    - say: "¿Qué valor tiene el eléctrico?"
      outcome: ["answered"]
      cites_any: ["Puyehue"]
      has: ["529990"]
    - say: "Ella vive en Concepción, ¿cuánto cuesta el envío a regiones?"
      outcome: ["answered"]
      has: ["34990"]
    - say: "¿Hacen descuento a jubilados?"
      outcome: ["declined", "clarifying"]
    - say: "¿Y sillas de ruedas tienen?"
      outcome: ["declined", "clarifying"]

- name: "Viene la guagua"
  turns:
    - say: "holi estoy de 7 meses y no tenemos nada pa que duerma la guagua 🙈"
      outcome: ["answered"]
      cites_any: ["Cuna"]
    - say: "la cuna convertible de q medida es"
      outcome: ["answered"]
      cites_any: ["Chinchilla"]
      has: ["70x140"]
    - say: "y algo pa sentarme a darle papa en la noche?"
      outcome: ["answered"]
      cites_any: ["Mecedora"]
    - say: "coches de paseo tienen?"
      outcome: ["declined", "clarifying"]
    - say: "que nombre le pondrias tu a una niñita"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Recién llegado"
  turns:
    - say: "epa pana, llegué de Maracaibo hace 2 meses y alquilé un estudio de 28 metros, ando buscando un escaparate pa guindar la ropa"
      outcome: ["answered"]
      cites_any: ["Clóset"]
    - say: "el que tiene espejo cuanto mide de ancho"
      outcome: ["answered"]
      cites_any: ["Lonquimay"]
      has: ["180"]
    - say: "nah muy grande. mejor enseñame mesitas de noche"
      outcome: ["answered"]
      every_record: [{"field": "Type", "op": "eq", "value": "Veladores"}]
    - say: "la mas economica"
      outcome: ["answered"]
      cites_any: ["Flotante"]
    - say: "puedo pagar por transferencia?"
      outcome: ["answered"]
      has: ["transferencia"]

- name: "Aire libre"
  turns:
    - say: "quiero algo pa tomar once afuera, tengo un balcon de 2x1 nomas"
      outcome: ["answered"]
      cites_any: ["Concón"]
    - say: "y pa la casa de la playa algo mas grande que aguante sol y lluvia"
      outcome: ["answered"]
      cites_any: ["Zapallar"]
    - say: "parrillas o quitasoles?"
      outcome: ["declined", "clarifying"]
    - say: "despachan a punta arenas? mi hermana quiere uno"
      outcome: ["answered", "declined"]
      has: ["Magallanes"]
    - say: "como salio el colo ayer"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Silla del hijo"
  turns:
    - say: "wena, mi hijo cumple 15 y quiere silla gamer o una de escritorio buena, q hay"
      outcome: ["answered"]
      cites_any: ["Gamer", "Apoquindo", "Liceo"]
    - say: "la gamer no, que es muy fea. otra"
      outcome: ["answered"]
      cites_any: ["Apoquindo", "Liceo"]
      cites_none: ["Gamer"]
    - say: "la de malla cuanto sale y cuantos kilos soporta"
      outcome: ["answered"]
      cites_any: ["Apoquindo"]
      has: ["179990", "135"]
    - say: "si no le gusta cuantos dias tengo pa devolverla"
      outcome: ["answered"]
      has: ["15"]
    - say: "hay estacionamiento en el local?"
      outcome: ["declined", "clarifying"]

- name: "Calor y alergia"
  turns:
    - say: "soy super calurosa, transpiro toda la noche, que colchon me sirve"
      outcome: ["answered"]
      cites_any: ["Glaciar", "Alerce"]
    - say: "y pa alguien alergico a los acaros?"
      outcome: ["answered"]
      cites_any: ["Alerce", "Protector"]
    - say: "uf carisimo. colchones de menos de 150 mil pero no de cuna"
      outcome: ["answered"]
      cites_any: ["Quillay"]
      cites_none: ["Cuna"]
      every_record: [{"field": "price", "op": "lte", "value": 150000}]
    - say: "sabis que mejor me quedo con el mio, es muy duro nomas, hay algo pa ponerle encima y ablandarlo?"
      outcome: ["answered"]
      cites_any: ["Topper"]
    - say: "eres un robot o una persona? jaja"
      outcome: ["social", "declined", "clarifying"]
      cites_count: 0

- name: "Ordenar la casa"
  turns:
    - say: "che buenas, me mudé de Mendoza y tengo las zapatillas tiradas por todo el pasillo, tenés algo para ordenarlas?"
      outcome: ["answered"]
      cites_any: ["Zapatero"]
    - say: "cuantos pares entran"
      outcome: ["answered"]
      cites_any: ["Zapatero"]
      has: ["18"]
    - say: "y un mueble para la tele, es de 55"
      outcome: ["answered"]
      cites_any: ["Rack"]
    - say: "qué más tenés de la marca Taller Raulí"
      outcome: ["answered"]
      every_record: [{"field": "Vendor", "op": "eq", "value": "Taller Raulí"}]
    - say: "desde qué monto es gratis el envío?"
      outcome: ["answered"]
      has: ["350000"]

