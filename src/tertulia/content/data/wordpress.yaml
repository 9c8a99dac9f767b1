# How WordPress plug-ins name things. Each entry is a comma-separated list of regular expressions.

# In the name of a shortcode or block whose text is for some people only.
gates: >-
  member, restrict, paywall, premium, subscri, suscri, socio, miembro, logged, priva, protect, passw, access(?!or),
  acceso(?!r), locker, locked, patron, exclusiv, hide, hidden, ocult, (?<![a-z])(?:vip|paid|role|login|s2if|s2get)(?![a-z]),
  ^(?:mepr|pmpro|wcm|rcp|swpm|pms|ihc|wlm|arm|um|mm|memb|groups)[_-]
# In the attributes of one.
conditions: >-
  role, user_role, capability, membership, membership_level, subscription, subscription_plan, access, access_level,
  logged_in, loggedin, password
# In the name of one whose text is what the others see instead.
outsiders: non?[_-]?member, not[_-]?logged, logged[_-]?out, visitor, guest
# Whole names that, standing alone, keep the rest of the post.
walls: paywall, private, restrict, hide, member, members, members_only, membership, wcm_restrict, mepr-active
# Whole names whose text is no prose.
no_prose: embed, vc_raw_html, vc_raw_js, contact-form
# Words in the name of a shortcode that only lays out its text, and the prefixes of page builders.
layout: >-
  caption, row, col, column, columna, section, seccion, container, wrap, wrapper, inner, grid, one, two, three, half, third,
  fourth, fullwidth, tab, tabby, tabgroup, accordion, acordeon, toggle, expand, collapse, spoiler, panel, box, caja, card,
  button, btn, boton, link, url, quote, blockquote, pullquote, cita, testimonial, note, nota, alert, aviso, notice, info,
  message, callout, cta, highlight, dropcap, label, tooltip, title, heading, titulo, text, texto, list, lista, item, table,
  tabla, pricing, faq, icon, image, img, gallery, slide, slider, carousel, banner, lightbox, audio, video, youtube, vimeo,
  playlist, map, team, center, color, font, b, i, u, latex, math, code, sourcecode, raw, markdown, footnote, ref, mfn, recipe,
  et_pb, vc, su, fusion, av, ux, cs, x, mk, nectar, kc
# In the attributes of one.
looks: color, background, bg, fondo, width, ancho, height, align, alinear, size, padding, margin, border, borde, font, icon
# In the keys of the custom fields that restrict a whole post.
restricting_keys: >-
  ^_is_paid$, ^rcp_(?:subscription|access|user)_level$, _access_role$, newsletter_access$, content_restriction$,
  ^s2member_ccaps_req$, ^_wpmem_block$, ^pms-content-restrict-(?:user-status|subscription-plan)$, ^groups-read$,
  ^patreon-level$, ^ihc_mb_who$, members_only$
