# What a book holds besides its story, with no accents. In a phrase, "_" joins words and "|" separates choices.
# Whole titles.
titles: >-
  dedicatoria dedicatorias creditos copyright agradecimiento agradecimientos reconocimientos epigrafe epigrafes cita citas
  indice indice_general indice_de_capitulos|contenido|contenidos sumario contenido contenidos tabla_de_contenido|contenidos
  portada portadilla cubierta contraportada contracubierta sinopsis resumen colofon pagina_legal aviso|nota|informacion_legal
  pagina_de_creditos|titulo|derechos derechos_de_autor advertencia advertencia|aviso_de_contenido advertencia|aviso|nota_al_lector
  al_lector presentacion nota notas nota_preliminar|previa|final|historica|editorial|biografica notas_finales|historicas
  bibliografia glosario apendice apendices anexo anexos biografia cronologia personajes lista_de_personajes dramatis_personae
  el|la_autor|autora sobre_el|la|este|esta_autor|autora|libro|obra|edicion|novela sobre_los|las_autores|autoras
  acerca_del_autor|libro acerca_de_la|este|esta_autora|libro|obra|edicion del_mismo_autor de_la_misma_autora
# How others begin.
title_openings: >-
  nota|notas|advertencia|palabras|biografia|introduccion|agradecimientos_del_autor|editor|traductor
  nota|notas|advertencia|palabras|biografia|introduccion|agradecimientos_de_la_autora|editora|traductora|editorial
  nota|notas|introduccion_a|sobre_la|esta_edicion|presente|primera|segunda|nueva prologo|prefacio_a|al|de|del
  otros|otras_titulos|libros|obras|novelas
# Titles that end a book if next to nothing follows them.
endings: fin continuara
# Words of a copyright page.
imprint: © isbn copyright deposito_legal derechos_reservados reservados_todos_los_derechos
# The values of an EPUB's `epub:type` that mark what is not the story.
epub_types: >-
  cover titlepage halftitlepage copyright-page dedication epigraph acknowledgments colophon imprint toc landmarks
  contributors other-credits footnote footnotes endnotes noteref
