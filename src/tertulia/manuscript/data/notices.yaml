# What an editor is told about the files: in English for the terminal, then in Spanish for the page.
no_dialogue:
  - '{file}: no dialogue was found. A speech opens its paragraph with a dash (—Hola) or goes in «…» or "…".'
  - No hay diálogos en «{file}». Cada intervención abre su párrafo con raya (—Hola) o va entre comillas.
only_narration:
  - '{file}: no dialogue was found, so only the narration was analysed. A speech opens its paragraph with a dash (—Hola) or goes in «…» or "…".'
  - Solo se ha analizado la narración, porque no hay diálogos. Cada intervención abre su párrafo con raya (—Hola) o va entre comillas.
unknown_speakers:
  - "{file}: most speakers are unknown. List the characters in a cast file to help."
  - En la mayoría de las intervenciones no se sabe quién habla. Ayuda añadir los personajes que falten.
absent:
  - '{file}: "{name}" is not in the manuscript. Check the spelling or, if the character was renamed, add "{name}" to the aliases of the new name.'
  - «{name}» no aparece en el manuscrito. Revisa cómo está escrito o, si ahora se llama de otro modo, únelo con ese personaje.
late_relation:
  - "{file}: relations, entry {number} starts in chapter {first}, but the last is {last}."
  - La relación {number} del reparto empieza en el capítulo {first}, pero el último es el {last}.
lost_correction:
  - '{file}: the speaker correction for "{quote}" matches no passage now. It is kept in case the passage returns.'
  - Ya no se encuentra «{quote}», cuyo hablante corregiste. La corrección se conserva por si el pasaje vuelve.
lost_mark:
  - '{file}: the intentional mark for "{quote}" matches no passage now. It is kept in case the passage returns.'
  - Ya no se encuentra «{quote}», que marcaste como intencionado. La marca se conserva por si el pasaje vuelve.
other_pair:
  - '{file}: the intentional mark for "{quote}" is between {one} and {other}, but the passage is now read as between {first} and {second}. Correct its speaker, or mark it again.'
  - Marcaste «{quote}» entre {one} y {other}, pero ahora se lee entre {first} y {second}. Corrige quién habla o vuelve a marcarlo.
same_person:
  - '{file}: relations, entry {number}: both names are "{name}". If they are two people, list each under `characters`.'
  - En la relación {number} del reparto, los dos nombres son de «{name}». Si son dos personas, añade a cada una como personaje.
unknown_name:
  - '{file}: {place}: "{name}" is not a character of the manuscript. Check the spelling, or list it under `characters`.'
  - El reparto nombra a «{name}», que no es un personaje del manuscrito. Revisa cómo está escrito.
misspelt_name:
  - '{file}: {place}: "{name}" is not a character of the manuscript. Did you mean "{close}"?'
  - El reparto nombra a «{name}», que no es un personaje del manuscrito. ¿Querías decir «{close}»?
bad_yaml:
  - "{file}, line {line}: not valid YAML ({problem}). Check its indentation and quotes."
  - El reparto, «{file}», está mal escrito en la línea {line}. Revisa la sangría y las comillas.
unwritable:
  - "{file}: it cannot be written ({reason}). Check its folder."
  - No se puede escribir en «{file}». Revisa los permisos de su carpeta y que quede espacio.
related:
  - "{one} and {other} have a relation. Remove it before joining them."
  - "{one} y {other} tienen una relación declarada. Quítala antes de unirlos."
in_use:
  - '"{name}" has a relation or a corrected speech. Change those first.'
  - «{name}» tiene una relación declarada o una intervención corregida. Quítalas antes.
no_speech:
  - no speech starts at character {start}. Analyse the manuscript again.
  - Ahí no empieza ninguna intervención. Vuelve a abrir el pasaje.
llm_failed:
  - "The LLM failed: {reason}. The first reading stands where it did."
  - La segunda lectura (IA) ha fallado en algún pasaje, y ahí se mantiene la primera. La terminal da el motivo.
not_reread:
  - Only {most} of the {count} {what} get a second reading.
  - La segunda lectura (IA) solo revisa {most} de {count} pasajes.
offer:
  - '{file} has no cast file, and the corrections in {other} seem to be for this book. To use them, add --cast "{path}", or copy that file to {cast}.'
  - Este borrador no tiene correcciones, y las de «{other}» parecen de este mismo libro.
renumbered:
  - "{file}: the relation between {one} and {other} has followed chapter {old}, which is now chapter {new}."
  - La relación entre {one} y {other} ha seguido al capítulo {old}, que ahora es el {new}.
no_offer:
  - there are no corrections of another draft to take, or this one has its own already.
  - No hay correcciones de otro borrador que tomar, o este ya tiene las suyas.
not_word:
  - '{file}: comments cannot be added to it. Open it in Word and save it as an ordinary "Word Document (.docx)".'
  - No se pueden añadir comentarios a «{file}». Ábrelo en Word y guárdalo como «Documento de Word (.docx)».
