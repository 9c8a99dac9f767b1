# Attitude towards the person addressed, from -1 (hostile) to 1 (affectionate); not the mood of the topic.
# "_" joins words, "|" gives choices for one word, "@" stands for o, a, os or as, and "*" for any ending.

# How the narrator says that something is said or done.
manner:
  0.7: >-
    con|de_cariño|ternura|amor|pasión|adoración|devoción|arrobamiento|mimo|embeleso|efusión cariño ternura cariños@
    cariñosamente tiernamente tiern@ amorosamente amoros@ apasionadamente apasionad@ efusivamente enternecid@
    enterneciéndose embelesad@ besos beso caricia caricias acariciador* mimos@ zalamer@ ardientemente
  0.5: afecto afectuos@ afectuosamente dulzura dulcemente calidez cálidamente
  0.35: >-
    amablemente amabilidad amable bondad bondados@ bondadosamente cordial cordialmente cordialidad amistos@ amistosamente
    afable afablemente afabilidad simpatía gratitud agradecid@ compasión compasiv@ compadecid@ paternal paternalmente
    maternal maternalmente conmovid@ con_calor cálid@ dulce admiración complicidad cómplice solícit@ benevolencia
    benévol@ indulgencia galante galantería galantemente conciliador* tranquilizador*
  0.25: sonrisa sonriente sonriendo risueñ@ suavemente suavidad delicadeza jovial alegremente emocionad@ con_gracia
  -0.35: >-
    fríamente frialdad secamente sequedad sec@ gélid@ glacial cortante tajante seco severidad severamente sever@ dureza
    duramente aspereza ásperamente ásper@ bruscamente brusquedad desdén desdeños@ desdeñosamente displicen* altivez altiv@
    altaner@ altanería indiferencia sarcasmo sarcástic@ sarcásticamente sorna ironía irónic@ irónicamente molest@
    fastidio enfado enfadad@ enojo enojad@ irritad@ irritación malhumorad@ mal_humor de_mala_gana|manera mal_modo
    malos_modos impaciencia acritud reproche reconvención hosc@ huraño ceñud@ ceño amoscad@ ofendid@ despecho desabrid@
    desabrimiento recelo desconfianza insolencia retintín voz|tono|mirada_frí@|dur@|helad@ imperios@ imperiosamente
    sin_mirarle|mirarla|mirarlo|mirarme indignad@ indignación resentid@ burlón burlona
    exasperad@ exasperación hastío soberbia arrogancia arrogante desafiante mordaz agriamente con_sequedad|burla
    de_mal_talante
  -0.65: >-
    odio desprecio despectiv@ despectivamente despreciativ@ furia furios@ furiosamente furor rabia rabios@ rabiosamente
    ira iracund@ cólera coléric@ encolerizad@ enfurecid@ airad@ airadamente rencor rencoros@ saña asco repugnancia
    hostil hostilidad amenazador* amenazante ferocidad crueldad veneno venenos@ fuera_de_sí
# A smile or a soft voice means something else beside these.
spoilers: >-
  amarg@ amargura triste tristeza tristemente forzad@ fals@ fingid@ cruel burlón burlona irónic@ ironía desdeños@ desdén
  desprecio despectiv@ frí@ helad@ malévol@ malign@ torcid@ sarcástic@ socarron* enigmátic@ nervios@ melancólic@
speech_verbs:
  0.3: consolar tranquilizar animar agradecer felicitar
  -0.3: gruñir refunfuñar rezongar bufar regañar reñir reprochar ironizar burlar acusar espetar sisear exigir
  -0.6: amenazar insultar increpar escupir rugir bramar vociferar ladrar

# Words that address someone, when they stand between punctuation marks.
address:
  0.65: >-
    amor cariño cielo cielito tesoro corazón corazoncito amorcito mi_amor|vida|cielo|alma|bien|tesoro|corazón|reina|rey|sol|ángel
    vida|alma|amor|bien|cielo|ángel|niña|rico|rica|nena|reina|corazón|amada|amado|prenda_mía|mío mi_niña|niño|pequeña|pequeño
    de_mi_alma|vida|corazón|entrañas amad@ adorad@ precios@ vidita hijit@ monín monina pichón pichona lucero
  0.4: >-
    querid@ queridísim@ mi_buen|buena pobrecit@ pobrecill@
    guap@ bonit@ hermos@ lind@ nena nene chiquill@ chiquit@ mamita mamaíta papaíto hermanit@ abuelit@ amiguit@ criatura
    mij@ mijit@ mi_chiquit@ viejit@ papito madrecita
  -0.35: tont@ bob@ neci@ majader@ pesad@ insolente ingrat@ descarad@ atrevid@ mocos@ embuster@ mentiros@ egoísta loc@
  -0.7: >-
    imbécil idiota estúpid@ cretin@ canalla miserable infame cobarde traidor traidora cabrón cabrona gilipollas capullo
    hij@_de_puta|perra hideputa puta zorra perra perro cerd@ rata víbora sabandija gusano basura escoria malnacid@
    desgraciad@ maldit@ sinvergüenza bribón bribona bellac@ villan@ ladrón ladrona asesin@ bandido bruto bestia animal
    inútil pendej@ pelotud@ hipócrita bastard@ asqueros@ granuja tunante arpía farsante rastrer@ monstruo mamarracho
    subnormal ruin vil
    hijueputa malparid@ culer@ rater@ forro sorete tarad@ desalmad@ degenerad@ sabandijas alimaña
# Words that praise or insult when said of the person addressed: "eres un...", "qué ... estás".
judgement:
  0.6: >-
    hermos@ hermosísim@ precios@ bonit@ lind@ guap@ guapísim@ bell@ belleza divin@ ángel encanto encantador* adorable
    maravillos@ maravilla tesoro sol cielo vida amor todo_para_mí mejor
  0.35: buen@ buenísim@ amable generos@ excelente valiente admirable genial increíble sant@ noble simpátic@ amig@ genio
  # The last three are how friends address each other in much of America, and insult only here.
  -0.4: mal@ injust@ cruel ridícul@ insoportable imposible inocente terc@ desastre bolud@ huevón huevona
  -0.7: despreciable repugnante odios@ patétic@ mierda peor fracasad@ vergüenza

# What is said, anywhere in a speech.
sayings:
  0.75: >-
    te_quiero|amo|adoro|idolatro|querré|amaré la|le|lo|os_amo|adoro|idolatro la|le|lo|os_quiero_mucho|tanto
    la|le|lo_quiero_a_usted te_he_querido|amado me_muero_por_ti|usted enamorad@_de_ti|usted loc@_por_ti|usted
    vivir_sin_ti|usted bésame abrázame quiéreme dame|deme|déme_un_beso|abrazo amor|vida|alma|cielo_mío|mía
    de_mi_alma_! cásate_conmigo daría_la|mi_vida_por daría_todo_por_ti|usted te_llevo_en_el_corazón|alma eres_mi_vida|todo|mundo|alegría
    me_has_hecho_feliz me_haces_feliz me_haces_muy|tan_feliz nadie_te_querrá|quiere|amará siempre_te_querré|amaré
    no_te_dejaré_nunca|jamás nunca|jamás_te_dejaré|olvidaré|abandonaré bendit@_seas bendito_el_día
    loc@_de_amor tuy@_soy|seré soy|seré_tuy@ tuy@_para_siempre enamorad@_de_vos vivir_sin_vos besame abrazame
    casate_conmigo me_enamoré_de_ti|usted|vos mi_corazón_es_tuyo|suyo amor_de_mi_vida mujer|hombre_de_mi_vida
    te_como|comería_a_besos
  0.55: >-
    te_echo|echaba|eché|echaré_de_menos te_he_echado te_extraño|extrañé|extrañaba te_he_extrañado te_necesito
    alegro|alegra|alegría|gusto|ganas_de_verte|verle|verla|verlo|tenerte alegra|alegría|gusto_verte|verle|verla|verlo
    orgullos@_de_ti|usted feliz_contigo qué_haría_sin|yo cuánto_te_aprecio|admiro|debo te_aprecio_mucho
    te_tengo_cariño|afecto te_tengo_mucho|tanto_cariño|afecto|aprecio eres_mi_mejor_amig@ pienso_en_ti pensando_en_ti
    como_un|una_hermano|hermana|hijo|hija_para_mí me_importas significas_mucho|tanto tenía_ganas_de_verte a_mis_brazos
    suerte_de_tenerte|conocerte suerte_tengo_de_tenerte|conocerte suerte_tenerte|conocerte te|le_debo_la_vida
    te|le_debo_tanto|todo me_encanta|gusta_estar_contigo me_encanta|gusta_estar_con_usted|vos me_encantas
    me_haces|hacías|hiciste|hacés_falta me_haces|hacías_mucha|tanta_falta mi_única_esperanza|alegría mi_único_consuelo
    orgullos@_de_vos feliz_a_tu|su_lado no_quiero_perderte no_soportaría_perderte nunca|jamás_te_faltará
    lo_único_que_tengo
  0.3: >-
    gracias te|le|lo_agradezco agradecid@ me_alegro cuánto_me_alegro qué_alegría cuenta|contar|cuente|cuentas_conmigo
    confío_en_ti|usted no_te|se_preocupes|preocupe|apures|apure|aflijas|aflija no_llores|llore|temas|tema
    no_tengas|tenga_miedo cuídate|cuídese bienvenid@ encantad@ mucho|tanto_gusto|honor un_placer enhorabuena felicidades
    dios_te|le|la|se_bendiga|guarde|pague|lo perdóname|perdóneme te_perdono te_ayudaré|ayudo|cuidaré|protegeré
    te_aprecio|admiro|estimo tranquilízate|tranquilícese ánimo pobrecit@ pobrecill@ estoy_contigo lo_que_tú_quieras
    a_tu_lado ven_acá qué_gusto no_quiero|quería_dejarte para_toda_la_vida como_tú_quieras buen_chico|muchacho amable_de_tu|su
    es_usted_muy_amable te_felicito me_gustas te_sienta|queda_bien|muy no_es_nada no_pasa_nada descansa estoy_aquí
    lo_siento_mucho|muchísimo|tanto cuánto_lo_siento te|le_pido|ruego_perdón|disculpas perdoname discúlpame|disculpame
    no_quise|quería_ofenderte|ofenderle|ofenderla|ofenderlo|herirte|lastimarte qué_bien_te|le|la_veo|sienta|queda
    todo_saldrá|irá_bien todo_va_a_salir|ir|estar_bien todo_se_arreglará está|estás_en_su|tu_casa ten|tenga_confianza
    tenga_usted_confianza confía|confíe|confiá_en_mí mi_pobre_niña|niño|amiga|amigo|hija|hijo te|le_he_traído_un_regalo
    te|le_traje_un_regalo cuánto_me_alegra me_alegra_que|mucho|tanto
    te_defenderé|apoyaré|apoyo|banco|acompañaré|consolaré bien_hecho_,|!|. no_te_preocupés
    no_se_preocupe|apure|aflija|asuste_usted no_llore|tema_usted no_te_asustes|angusties no_estés|esté_triste
    no_estás|está_sol@_, contá_conmigo cuente_usted_conmigo cuidate anímate|anímese le|la_felicito te_lo_mereces|merecés
    que_te|le_vaya_bien|bonito que_duermas|descanses|descanse_bien dulces_sueños que_te|se_mejores|mejore
    déjame|déjeme|dejame_ayudarte|ayudarle|ayudarla|cuidarte para_eso_están_los|las_amig@ con_todo_gusto de_todo_corazón
  -0.35: >-
    déjame|déjeme|dejadme_en_paz cállate|cállese|callaos basta no_es_asunto_tuyo|suyo no_te|le_importa
    qué_te|le_importa no_te|se_metas|meta no_me_toques|toque|hables|hable|molestes|moleste|vengas|venga|interesa|mientas
    suéltame|suélteme retírese|retírate|márchate|márchese|váyase|apártate|apártese cómo_te|se_atreves|atreve
    no_seas|sea_tont@|neci@|majader@|pesad@|ridícul@|bob@ no_digas|diga_tonterías|disparates|bobadas|sandeces|estupideces
    nada_que_hablar|decirte|decirle mientes|miente_usted mientes no_te_creo ni_lo_sueñes tu_culpa culpa_tuya
    me_has_decepcionado|mentido|engañado hart@_de_ti|usted déjate|déjanos|déjese_de no_tengo_ganas_de ni_hablar
    ya|ahora_verás_lo|si|quién ahora_verá_usted te|le|se_lo_advierto|prohíbo te|le_advierto|prohíbo no_te_quiero_ver
    no_te_atrevas qué_quieres_ahora no_pienso_ayudarte|escucharte nadie_te_ha_llamado|preguntado|pedido
    qué_tontería|disparate|estupidez
    no_tienes|tenés_vergüenza|derecho|corazón|perdón|remedio no_tiene_usted_vergüenza|derecho|corazón
    no_te|le_da_vergüenza darte|darle_vergüenza vergüenza_debería|debía_darte|darle
    me_tienes|tenés_hart@|cansad@|podrid@ me_tiene_usted_hart@ hart@|cansad@_de_tus|vos quién|qué_te_crees|creés
    quién|qué_te_has_creído qué|quién_se_ha_creído_usted quién_eres_tú_para quién_es_usted_para
    no_me_levantes|levante|alces|alce_la_voz
    no_me_grites|grite|interrumpas|interrumpa|repliques|replique|contradigas|provoques|provoque|fastidies|jodas|busques|insultes|insulte|amenaces|amenace
    no_te|le_incumbe|concierne no_es_de_tu|su_incumbencia métete|métase|metete_en_tus|sus cierra|cerrá|cierre_la_boca
    cierra|cerrá|cierre_el_pico callate calle_usted no_me_hagas|haga_perder_el|más darte|darle_explicaciones
    que_sea_la_última_vez no_sabes|sabés_hacer_nada no_sabes|sabés_lo_que_dices|decís no_sabe_usted_lo_que_dice
    ni_una_palabra_más oír_una_palabra_más ni_se_te|le_ocurra no_me_fío_de_ti|usted|vos quítame|quíteme|sacame_las_manos
    soltame dejame_en_paz déjame|déjeme|dejame_tranquil@ me_has_engañado|traicionado|humillado|ofendido|defraudado
    me_engañaste|traicionaste|mentiste|humillaste|decepcionaste por_tu_culpa te_lo_tienes_merecido te_está_bien_empleado
    no_te_hagas_el|la no_se_haga_el|la_tont@|inocente
    no_necesito|quiero_tu|tus_ayuda|consejos|compasión|lástima|limosna|dinero allá_tú|usted peor_para_ti|usted|vos
    a_ti|vos_qué_te no_te_debo_nada no_seas|sea_imbécil|idiota|estúpid@|insolente|impertinente|terc@|hipócrita|cínic@
    mentís qué_descaro|desfachatez|insolencia
  -0.75: >-
    te|le|la|lo|os_odio|detesto|aborrezco|desprecio|maldigo me_das|da_asco|náuseas te_mato|mataré|mataría|destruiré
    voy_a_matarte|matarle|destruirte|hundirte|arruinarte te_voy_a_matar|destruir|hundir|partir|romper lárgate|lárguese|largaos
    largo|fuera_de_aquí largo|fuera_de_mi_casa|vista|vida|despacho vete|váyase_al_diablo|infierno|carajo|demonio|cuerno vete|váyase_a_la_mierda muérete púdrete
    ojalá_te_mueras|pudras maldit@_seas me_las_pagarás|pagará|vas te_arrepentirás te_vas_a_arrepentir no_te_soporto|aguanto
    no_quiero_volver_a_verte|verle|verla no_quiero_verte_más|nunca no_vuelvas_a_dirigirme|hablarme|tocarme|acercarte|pisar
    que_te_jodan|den jódete hij@_de_puta|perra nunca|jamás_te_perdonaré me_repugnas|asqueas
    maldigo|maldito_el_día maldigo|maldita_la_hora no_vales_nada no_sirves_para_nada nunca_has_valido|servido ojalá_no_hubieras ojalá_revientes|ardas
    estás_muert@_para te_haré_pagar te_lo_haré_pagar acabaré_contigo acabar_contigo te_rompo|parto|arranco_la|el|los
    quítate_de_mi_vista apártate|aléjate|desaparece|sal_de_mi_vista|vida|casa no_quiero_saber_nada_de_ti|usted
    no_eres_nadie|nada te_hundiré|arruinaré|aplastaré no_te_lo_perdonaré me_avergüenzo_de_ti que_te_parta_un_rayo mal_rayo_te
    me_revuelve|revuelves_el|las me_pones_enferm@
    asco_me_das|da andate|vete|váyase|ándate_a_la_mierda|chingada|porra|verga andate|ándate_al_diablo|carajo|infierno
    chinga_tu_madre salga|salí|sal|vete|váyase|andate_de_mi_casa|vista salga|váyase_usted_de_mi_casa
    me_has_arruinado|destrozado|amargado_la_vida me_arruinaste|destrozaste|amargaste_la_vida
    te_voy_a_dar|pegar_una_paliza|hostia|bofetada te_voy_a_reventar|denunciar|aplastar|despellejar
    te_reviento|estrangulo|degüello te_pego_un_tiro te_vuelo_la_cabeza|tapa lo_pagarás|pagará_caro
    lo_vas_a_pagar|lamentar se_arrepentirá_usted no_te_puedo_ni_ver morite pudrite
# After "te quiero" and the like, these show that it means "I want".
wanting: decir pedir contar hablar preguntar ver enseñar dar hacer explicar presentar proponer aquí fuera lejos
# Words of address that are only an exclamation when they open one.
exclamations: madre cielo inútil bonito bonita hermoso lindo precioso maldito maldita
# Beginnings of manner words that describe things too, and the nouns that make them a manner.
literal: sec dulce cálid tiern ásper glacial gélid cortante veneno
expression: voz tono acento mirada gesto expresión sonrisa aire palabras ojos muy modo
# Beginnings of the words that strengthen a manner: "con profundo desdén".
amplifiers: profund infinit inmens absolut soberan supremo suprema tremend terribl intens
# "Señor mío" and "madre mía" show no fondness.
formulas: señor señora madre
# Sayings that call for an answer.
declarations: te_amo enamorad@_de cásate_conmigo
