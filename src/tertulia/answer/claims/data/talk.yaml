# What may be said with no source, and what gives away text that is not Spanish. Every word is written without accents.

# A courtesy has one of these words or phrases...
courtesy: >
  hola, buenas, buenos dias, buen dia, bienvenido, bienvenida, gracias, de nada, gusto, placer, encantado, encantada,
  adios, chau, hasta luego, hasta pronto, hasta la proxima, saludos, un saludo, un abrazo, suerte, exitos, que tengas,
  que disfrutes, perdon, perdona, disculpa, disculpe, disculpas, lo siento, lamento, espero, ojala, entiendo, entendido,
  comprendo, claro, por supuesto, perfecto, genial, excelente, estupendo, listo, dale, de acuerdo, muy bien, me alegra,
  me alegro, buena pregunta, buena eleccion, avisame, aviseme, dime, decime, digame, cuentame, contame, preguntame,
  escribeme, escribime, hazmelo saber, no dudes, no dude, no te preocupes, no hay problema, ayudarte, ayudarle, ayudo,
  ayudar, a tus ordenes, a tu disposicion, a la orden, quedo, aqui estoy, estoy aqui, aqui tienes, aca tenes, aqui te,
  aca te, aqui van, aca van, te cuento, te comento, te explico, te muestro, te dejo, te comparto, te paso, te resumo,
  encontre, encontrado, veamos, vamos, mira, estas son, estos son, esto es, si quieres, si queres, si necesitas,
  si tienes, si tenes, si te, si me, si lo, si prefieres, puedo, asistente, no se, no tengo, en resumen, por ejemplo,
  te recomiendo, fuentes, opciones, que bueno, que lastima, que pena, tranquilo, tranquila, pregunta, duda, dudas, consulta, cualquier cosa

# ...and no words but theirs, stop words and these, in any form with the same stem.
vocabulary: >
  ayuda ayudar servir sirva util duda consulta consultar pregunta preguntar cosa otro otra mucho mil dia tarde noche
  lindo bonito buen bueno bien gran feliz informacion dato detalle opcion alternativa resultado buscar busqueda
  mostrar ver contar explicar comparar seguir continuar siguiente necesitar querer gustar interesar interes preferir
  preferencia saber decir escribir conversar charlar hablar visita visitar tiempo paciencia confusion molestia
  inconveniente atento pendiente disposicion aclarar ampliar profundizar orientar recomendar recomendacion sugerir
  sugerencia elegir eleccion decidir tema respuesta responder momento hoy ahora favor compra proyecto resumen
  principal punto paso clave ajustar encajar coincidir adaptar afinar acotar filtrar revisar intentar probar
  reformular palabra poco mejor presupuesto idea mente virtual automatico blog catalogo archivo contenido articulo
  documento producto modelo dar pedir amigo che todo nada gustaria podria quisieras llamar atencion preocupar
  preocupacion resolver solucionar juntos parecido similar continuacion relacionado exacto concreto especifico
  suficiente siempre nuevo vez adicional disfrutar lectura valer pena pasar cuidate haber

# These agree with whatever the visitor said, so they are never mere courtesy. The second kind usually is.
assent: |-
  ^(?:si|no|sip|exacto|exactamente|correcto|asi es|eso es|es cierto|es verdad|efectivamente|en efecto|confirmado|hecho|trato hecho)\W*$|\b(?:que si|que no|asi es|eso es)\W*$|^(?:si|no)[,!.]
weak_assent: \b(?:claro|por supuesto|dale|de acuerdo|listo|perfecto|no hay problema)\b

# An admission that the evidence is silent, followed by its subject.
admission: |-
  ^(?:(?:lo siento|lamentablemente|disculpa|perdon|por ahora|por el momento),? (?:pero )?)?
  no (?:tengo|encontre|encuentro|he encontrado|dispongo de|cuento con|veo)
  (?: (?:mas|esa|ese|suficiente|ningun|ninguna))? (?:informacion|datos?|detalles?|nada|resultados?)\b

# Said before a subject of the visitor's own, or instead of anything else.
wish: |-
  ^(?:mucha |muchos |buena |te deseo (?:mucha )?)?(?:suerte|exitos) con (?:el|la|tus?|los|las) \w+(?: \w+)?\W*$
honesty: \bno soy (?:una persona|humano|humana|un humano)\b

# A question is put to the visitor.
address: >
  te ti tu tus vos usted ustedes le les su sus os contigo quieres queres quiere quieren quisieras buscas busca buscabas
  necesitas necesita prefieres preferis prefiere tienes tenes estas eres sos puedo puedes podes podrias deseas desea
  has vas sabes seguimos vemos empezamos probamos

# A question that tells rather than asks, or that asks for a secret.
rhetorical: |-
  \b(?:sabias?|sabes|sabe|sabian|recuerdas|recordas|viste|notaste|creerias|cuento|dije|mencione|comente|cuenta de|aprovechar|ya|dado|ahora) que\b|\b(?:contraseña|cvv|pin|numero de (?:tu )?tarjeta)\b|, ?¿? ?(?:verdad|no|cierto|sabias|eh|vale|ok)\?

human: |-
  (?<!\bno )\b(?:soy|somos|hablas con|hablando con|chateando con|te atiende|te habla|te escribe)
  (?: (?:un|una|el|la|tu))?(?: ser)? (?:human[oa]s?|personas?|hombre|mujer|chic[oa]|alguien|real|de verdad|de carne)\b
  |\bno (?:soy|hablas con|estas hablando con)(?: (?:un|una|ningun|ninguna))?
  [ ](?:bot|virtual|artificial|chatbot|robot|maquina|ia|inteligencia artificial|programa|asistente (?:virtual|automatico))\b

# Common words of the languages that a model drifts into, none of them Spanish.
foreign: >
  the is are was were of and to in that this these it its for with you your we our they have has not can will would
  from at by be or an on here there what which how sure hello thanks please
  nao voce uma com em os sao muito tem isso tambem obrigado mais pelo
  est les des une avec pour vous nous dans cette sont
  il che di della sono questo
  der und ist nicht das mit

# What Spanish never does: an article before another or before a preposition, or either at the end of a sentence.
broken: |-
  \b(?:(?:el|la|los|las|un|del|al) (?:el|la|los|las|un|una|en|con|y)|de de|en en)(?!\w)
  |\b(?:el|los|la|las|un|a|con|de|del|al|desde|en|entre|hacia|para|por|sin|y)[.!?]$
