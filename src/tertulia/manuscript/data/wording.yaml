# Everything that an editor reads.
narrator: Voz narradora
extra_man: el {noun}
extra_woman: la {noun}
pair: "{one} y {other}"
pair_before_i: "{one} e {other}"
tones: {hostile: hostil, cold: frío, neutral: neutro, warm: cordial, affectionate: afectuoso}
manners: {hostile: con hostilidad, cold: con frialdad, neutral: de forma neutra, warm: con cordialidad, affectionate: con afecto}
types:
  {dialogue: diálogo, action: acción, thought: pensamiento, observation: observación, physical: contacto físico, gift: entrega}
trends: {improving: mejora, deteriorating: empeora, stable: estable}
severities: {warning: Aviso, info: Nota}
sources: {declared: declarada en el reparto, stated: según el texto, suggested: sugerida}
bonds:
  friend: tienen una relación de amistad
  enemy: están enemistados
  lover: tienen una relación amorosa
  rival: son rivales
  parent: son familia directa
  spouse: son matrimonio
  sibling: son hermanos
bonds_between_women: {enemy: están enemistadas, sibling: son hermanas}
since: " desde el capítulo {chapter}"
between_chapters: entre los capítulos {first} y {last}
in_chapter: en el capítulo {last}
before_chapter: antes de esta escena
alerts:
  INT_ENEMY_FRIENDLY:
    title: Enemigos que se tratan bien
    message: &against "{who} trata {to_whom} {manner} en el capítulo {chapter}, aunque {bond}."
    suggestion: Comprueba si hay una reconciliación {when}. Si el afecto es fingido, deja que el lector lo note.
  INT_FRIEND_HOSTILE:
    title: Amigos que se tratan mal
    message: *against
    suggestion: Comprueba si hay una pelea o un agravio {when}. Si no lo hay, añade el motivo o suaviza la escena.
  INT_TONE_MISMATCH:
    title: Tono que no encaja con la relación
    message: *against
    suggestion: Comprueba si algo explica este trato {when}, o indica en el reparto que la relación ha cambiado.
  INT_SUDDEN_CHANGE:
    title: Cambio brusco de tono
    message: "{who} trata {to_whom} {manner} en el capítulo {chapter}, cuando hasta entonces su trato era {before}."
    suggestion: Comprueba si el giro se prepara {when}. Puede faltar una escena o una frase que lo explique.
  INT_MISSING_REACTION:
    title: Falta una reacción
    message: "{whom} no reacciona a lo que le hace o le dice {who} en el capítulo {chapter}, y la escena continúa."
    suggestion: Añade una respuesta, un gesto o un silencio que muestre cómo lo recibe {whom}.
  INT_ONE_SIDED:
    title: Relación de un solo lado
    message: "{who} inicia {count} de sus {total} interacciones con {whom}."
    suggestion: Si no es deliberado, deja que {whom} responda o tome la iniciativa alguna vez.
justified:
  reconciliation: "{who} trata {to_whom} {manner}, pero lo explica una reconciliación en el capítulo {chapter}."
  quarrel: "{who} trata {to_whom} {manner}, pero lo explica un conflicto en el capítulo {chapter}."
  pretence: "{who} trata {to_whom} {manner}, pero el texto dice que no va en serio."
  relation_change: "{who} trata {to_whom} {manner}, pero su relación cambia en el capítulo {chapter}."
second_reading:
  justified: "{alert} Según la segunda lectura (IA), el texto lo explica."
  misread: "{alert} Según la segunda lectura (IA), la escena dice otra cosa."
cited: "{message} «{quote}»"
intentional: Marcado como intencionado.
comment:
  author: Tertulia
  title: "{severity}: {title}"
  earlier: "Antes, en el capítulo {chapter}: «{quote}»"
  elsewhere: "El pasaje es: «{quote}»"
summary:
  counts: "Capítulos: {chapters} · Personajes: {characters} · Interacciones: {interactions}"
  pairs: Parejas con más trato
  columns: [Pareja, Interacciones, Tono medio, Tendencia, Capítulos, Relación]
  no_alerts: Ninguna alerta.
  declare: Declara quiénes son amigos, enemigos o familia y se comprobará también su trato. Con --serve se hace desde el navegador.
  alert: "{severity} · capítulo {chapter} · {title}"
  earlier: "Antes, en el capítulo {chapter}:"
  suggestion: "Sugerencia: {text}"
  justified: "Desviaciones que el texto justifica: {count}."
  intentional: "Alertas marcadas como intencionadas: {count}."
report:
  title: Análisis de interacciones
  counts: {chapters: capítulos, characters: personajes, interactions: interacciones, alerts: alertas por revisar}
  counts_of_one: {chapters: capítulo, characters: personaje, interactions: interacción, alerts: alerta por revisar}
  sections: Secciones
  alerts: Alertas
  no_alerts: No hay nada que revisar. Si declaras las relaciones entre los personajes, se comprobarán también.
  chapter: Capítulo {chapter}
  earlier: Antes, en el capítulo {chapter}
  suggestion: Sugerencia
  open: Ver el pasaje
  close: Cerrar
  intentional: Intencionada
  since_draft: "Desde «{draft}». Nuevas: {new} · Sin cambios: {unchanged} · Desaparecidas: {gone}"
  since_edit: "Desde la versión anterior. Nuevas: {new} · Sin cambios: {unchanged} · Desaparecidas: {gone}"
  new: Nueva
  unchanged: Sin cambios
  gone: Alertas del borrador anterior que ya no están
  justified: Desviaciones que el texto justifica
  because: Lo que lo explica, en el capítulo {chapter}
  network: Red de personajes
  network_help: El grosor indica cuánto se tratan; el color, en qué tono. Pulsa una línea para ver su evolución.
  network_part: Se muestran los {count} personajes con más interacciones.
  edge: "{pair}: {count} interacciones, tono medio {tone}"
  timelines: Evolución por pareja
  timelines_help: Cada punto es un encuentro, en el orden del libro. Cuanto más arriba, más afecto. Púlsalo para leerlo.
  more_pairs: Otras parejas ({count})
  point: "Capítulo {chapter}: tono {tone}"
  with_alert: con alerta
  average: "Tono medio: {tone} (varianza {variance})"
  trend: "Tendencia: {trend}"
  relations: Relaciones
  relation_columns: [Pareja, Relación, Origen, Capítulos]
  whole_book: todos
  from: desde el {first}
  up_to: hasta el {last}
  range: del {first} al {last}
  characters: Personajes
  character_columns: [Personaje, Otros nombres, Intervenciones]
  narrates: narra
  not_in_text: el texto no menciona este nombre
  same_as: ¿Es la misma persona que {name}?
  footer: >-
    Análisis automático de Tertulia: los hablantes y los tonos pueden tener errores. Este informe contiene fragmentos
    del manuscrito y no se conecta a ningún servicio.
