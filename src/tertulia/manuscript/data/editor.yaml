# What the server says to an editor. `one|many` are the forms for a count of 1 and for any other.
refused: Esta página es privada. Ábrela con la dirección completa que muestra «tertulia analyze --serve» en la terminal.
too_large: El texto es demasiado largo.
errors:
  not_saved: "No se ha guardado el cambio: {reason}"
  stale: El manuscrito o el reparto han cambiado entretanto. Cierra esto y vuelve a intentarlo.
  same_person: Elige a dos personajes distintos.
  backwards: El último capítulo no puede ser anterior al primero.
  no_name: Escribe un nombre.
  name_taken: «{name}» ya es otro personaje. Si son la misma persona, usa «Unir».
  related: Estos dos personajes tienen una relación declarada. Quítala antes de unirlos.
  opposed: Ya tienen una relación contraria desde ese mismo capítulo. Edítala, o haz que esta empiece en otro.
  stays: No se puede quitar a «{name}», porque el texto también llama así a otro personaje. Prueba a unirlos.
  stays_apart: No se puede unir a «{name}», porque el análisis sigue leyéndolo como otra persona. Corrige sus intervenciones.
  repeated_passage: Ese pasaje se repite palabra por palabra en el libro, y la corrección caería en el otro.
  none_chosen: Elige algún nombre.
  bad_cast: Hay algo mal escrito en el reparto, «{cast}». La terminal indica dónde.
  bad_manuscript: «{manuscript}» ya no está, o no se puede leer. La terminal da el motivo.
  narrator_stays: No se puede quitar a quien narra. Puedes cambiarle el nombre o unirlo con otro personaje.
  nothing_to_undo: No hay ningún cambio que deshacer.
  cannot_undo: El archivo del reparto se ha editado fuera de esta página, y deshacer borraría esos cambios.
docx:
  file: "{name} (con comentarios).docx"
ask:
  course: ¿Cómo evoluciona la relación entre {pair}?
  alerts: ¿Qué alertas hay?
  their_alerts: ¿Qué alertas hay sobre {names}?|¿Qué alertas hay entre {names}?
  relations: ¿Qué relaciones hay en el libro?
  cast: ¿Quiénes son los personajes?
  profile: ¿Quién es {name}?
  more: Ver más
chat:
  greeting: Hola. Pregúntame cómo se tratan los personajes de este libro, o qué alertas hay.
  thanks: Aquí sigo, si quieres revisar algo más.
  help: >-
    Soy un asistente automático. Puedo contarte cómo evoluciona una relación, quién es amigo o enemigo de quién, cuándo
    discuten dos personajes o qué alertas hay en un capítulo, y buscar un dato en el texto. Siempre cito el pasaje.
  stranger: No encuentro a «{name}» entre los personajes del manuscrito.
  namesakes: "Ese nombre lo llevan varios personajes: {names}. ¿A cuál te refieres?"
  no_chapter: El manuscrito no tiene ese capítulo. Va del {first} al {last}.
  not_found: No encuentro la respuesta ni en el análisis ni en el texto del manuscrito.
  closest: "Lo más cercano que encuentro en el texto:"
  reads: "**Capítulo {chapter}**: "
  goes_on: "Sigo:"
  left: Queda 1 más.|Quedan {count} más.
  unchecked: >-
    Eso no lo reviso. El análisis solo comprueba cómo se tratan los personajes, no la ortografía, el estilo ni la
    cronología.
  negated: No sé buscar lo que no ocurre. Pregúntamelo en afirmativo y te diré lo que sí consta.
  no_item: La lista solo tiene 1 elemento.|La lista solo tiene {count} elementos.
  chapter_list: en el capítulo {last}|en los capítulos {others} y {last}
  chapters_title: Capítulos de {name}
  present: "**{name}** habla o trata con alguien {where}"
  absent: "**{name}** no habla ni trata con nadie {where}"
  never_absent: "**{name}** no falta en ningún capítulo"
  only_named: Su nombre sí aparece {where}.
  missing: 1 personaje no habla ni trata con nadie{scope}|{count} personajes no hablan ni tratan con nadie{scope}
  nobody_missing: Todos los personajes hablan o tratan con alguien{scope}.
  alerts_everywhere: Todos esos capítulos tienen alguna alerta
  no_more: No tengo más que mostrar sobre eso.
  among: " entre {names}"
  of: " de {names}"
  towards: " hacia {names}"
  in_chapters: " en los capítulos {first} a {last}"
  count_title: Recuento de interacciones
  alerts_title: Recuento de alertas
  length_title: Recuento de capítulos
  words_title: Recuento de palabras
  turns_title: Intervenciones de {name}
  cast_title: Reparto
  entry: "{pair}: {relation}. Capítulos: {chapters}."
  course: "{pair} tienen 1 interacción{chapters}, de tono {tone}|{pair} tienen {count} interacciones{chapters}. El tono medio es {tone}{trend}"
  trends:
    improving: " y el trato **mejora**"
    deteriorating: " y el trato **empeora**"
    stable: " y el trato **se mantiene**"
    uneven: ", pero el trato tiene **altibajos**"
    single: ", en un solo encuentro"
  moment: "**Capítulo {chapter}**, {who} {to_whom}, en tono {tone}:"
  pending: "Hay una alerta por revisar:|Hay {count} alertas por revisar. La primera:"
  relations: "Relaciones{scope}:"
  bond: "**{pair}**: {relation}{chapters}, {source}"
  parent: "**{one}** es {parent} de **{other}**, {source}"
  parents: {male: padre, female: madre, unknown: padre o madre}
  no_such_kin: No consta ninguna relación de ese tipo para {name}.
  dated: {from: " desde el capítulo {first}", up_to: " hasta el capítulo {last}", range: " del capítulo {first} al {last}"}
  sources: {declared: según el reparto, stated: según el texto, suggested: aunque es solo una sugerencia del análisis}
  no_relation: No consta ninguna relación{bond}{scope}.
  declare_it: Si la hay, puedes declararla en «Relaciones».
  bonds:
    any: " declarada ni explícita"
    friend: " de amistad"
    enemy: " de enemistad"
    lover: " amorosa"
    rival: " de rivalidad"
    parent: " de filiación"
    spouse: " matrimonial"
    sibling: " fraternal"
    relative: " de parentesco"
    colleague: " de trabajo"
    mentor: " de magisterio"
  ranking:
    busiest: "El trato{scope}, de más a menos frecuente:"
    worst: "El peor trato{scope}:"
    best: "El mejor trato{scope}:"
    changing: "Las parejas cuyo trato cambia{scope}:"
  no_ranking:
    busiest: No encuentro interacciones{scope}.
    worst: No encuentro ningún trato{scope} que sea, de media, frío u hostil.
    best: No encuentro ningún trato{scope} que sea, de media, cordial o afectuoso.
    changing: No encuentro ninguna pareja cuyo trato cambie así{scope}.
  pair: "**{pair}**: 1 interacción, de tono {tone}|**{pair}**: {count} interacciones, tono medio {tone} ({trend})"
  partners: "Quién trata con quién{scope}, de más a menos:"
  talkers: "Quién habla con quién{scope}, de más a menos:"
  partners_of: "Las interacciones{scope} son con 1 personaje:|Las interacciones{scope} son con {count} personajes, de más a menos:"
  on_stage_title: Personajes del capítulo {chapter}
  partner: "**{names}**: 1 vez|**{names}**: {count} veces"
  example: ". Por ejemplo, en el capítulo {chapter}: "
  on_stage: "En el **capítulo {chapter}** interviene {names}|En el **capítulo {chapter}** intervienen {names}"
  empty_stage: En el **capítulo {chapter}** nadie habla ni trata con nadie.
  opens: "Empieza así: "
  no_dealings: No encuentro interacciones{scope}.
  moments: Encuentro 1 interacción{scope}|Encuentro {count} interacciones{scope}
  by_type: ". Por tipo: {detail}"
  of_type: " de tipo «{type}»"
  kind: " de tono cordial o afectuoso"
  hostile: " de tono frío u hostil"
  such: " con ese gesto"
  first: "La primera interacción{scope}:"
  last: "La última interacción{scope}:"
  alerts: Hay 1 alerta{scope}|Hay {count} alertas{scope}
  marked: " (1 marcada como intencionada)| ({count} marcadas como intencionadas)"
  no_alerts: No hay ninguna alerta{scope}
  intentional: Está marcada como intencionada.
  noted: "Está marcada como intencionada: «{note}»"
  why: "Lo que el análisis señala en el trato{scope}:"
  no_motive: El análisis no deduce motivos, pero esto puede orientarte.
  no_why: El análisis no deduce motivos, y no señala nada que explicar ahí.
  cast: Hay 1 personaje{scope}|Hay {count} personajes{scope}, de más a menos intervenciones
  quietest: Hay 1 personaje{scope}|Hay {count} personajes{scope}, de menos a más intervenciones
  fading: "Desde el capítulo {since} ya no tratan con nadie:"
  last_seen: "**{name}**, por última vez en el capítulo {chapter}: "
  no_fading: Todos los personajes que tratan con alguien siguen haciéndolo en el capítulo {since} o después.
  speaks: "**{name}**: 1 intervención|**{name}**: {count} intervenciones"
  profile: "**{name}**{also} tiene 1 intervención|**{name}**{also} tiene {count} intervenciones"
  narrates: "**{name}**{also}, que narra en primera persona, tiene 1 intervención|**{name}**{also}, que narra en primera persona, tiene {count} intervenciones"
  appears: " y trata con otros personajes en el capítulo {chapters}| y trata con otros personajes en los capítulos {chapters}"
  also: " (también {aliases})"
  no_narrator: No encuentro a ningún personaje que narre en primera persona.
  length: El manuscrito tiene 1 capítulo|El manuscrito tiene {count} capítulos
  words: Cuento {words} palabras{scope}
