# For each relation: the nouns that state it, the tone it leads one to expect, and its name for editors.
types:
  friend: {nouns: amigo amiga amigos amigas amistad inseparables, expects: warm, label: amistad}
  enemy: {nouns: enemigo enemiga enemigos enemigas enemistad enemistado enemistada enemistados enemistadas, expects: hostile, label: enemistad}
  lover: {nouns: amante amantes novio novia novios novias prometido prometida prometidos pareja, expects: affectionate, label: amor}
  rival: {nouns: rival rivales rivalidad adversario adversaria adversarios adversarias, expects: cold, label: rivalidad}
  parent: {nouns: padre madre hijo hija, expects: warm, label: filiación}
  spouse: {nouns: marido esposo esposa esposos casado casada casados casadas matrimonio, expects: warm, label: matrimonio}
  sibling: {nouns: hermano hermana hermanos hermanas, expects: warm, label: hermanos}
  relative:
    nouns: primo prima primos primas tío tía sobrino sobrina abuelo abuela nieto nieta cuñado cuñada parientes
    expects: ""
    label: parentesco
  colleague: {nouns: socio socia socios socias colega colegas jefe jefa, expects: "", label: trabajo}
  mentor: {nouns: mentor mentora discípulo discípula, expects: "", label: magisterio}
  other: {nouns: "", expects: "", label: otra relación}
# In "X es hijo de Y" the parent is the second person.
reversed: hijo hija discípulo discípula
# Verbs that state a mutual relation: "se odiaban".
reciprocal: {odiar: enemy, detestar: enemy, aborrecer: enemy, amar: lover}
# Verbs that begin a relation, with "se": "se casó con", "se enemistaron".
entered: {casar: spouse, desposar: spouse, enemistar: enemy, ennoviar: lover}
weddings: contrajo|contraje|contrajeron|contrajimos|contraído_matrimonio|nupcias
perfect: había habían habíamos he ha han hemos
# Words that take "con" rather than "de": "casada con".
with: casado casada enemistado enemistada
# Nouns that are a relation only when they are somebody's: "su mujer", "la mujer de".
owned: {mujer: spouse}
owning: la su mi
copulas: ser estar llevar seguir continuar permanecer
# "Llevaban más de diez años casados".
durations: >-
  año años mes meses semana semanas día días década décadas tiempo vida toda media medio mucho muchos pocos varios unos casi
  más apenas desde hacía hace recién felizmente todavía aún dieciséis veintidós veintitrés veintiséis
# What may stand between the verb and the noun: "era el mejor amigo de".
fillers: >-
  el la los las un una muy mejor mejores buen buenos buena buenas gran grandes viejo vieja viejos viejas íntimo íntima
  íntimos íntimas peor peores mayor único única ya también siempre además sido hecho vuelto de en
# A statement with these is about something that is over.
ended: antiguo antigua antiguos antiguas ex antaño antes hasta
dissolved: divorció divorciaron divorciado divorciada divorciados divorcio separaron enviudó viudo viuda difunto difunta

# Events that explain a change of tone.
events:
  reconciliation: >-
    reconcili* hicieron|hecho|hacer|hagamos|hicimos|hacen|hizo_las_paces se|nos_perdonaron|perdonamos la|lo|le|me|te_perdonó|perdono|perdoné
    perdonó_a había|he|ha_perdonado pidió|pedí|pido_perdón|disculpas tregua enterrar*_el_hacha limar*_asperezas
    volvieron|volvimos_a_ser_amig@ salvó|salvado_la_vida olvidaron_sus_diferencias|rencores|rencillas
  quarrel: >-
    discutieron|discutimos|riñeron|reñimos|pelearon|peleamos|enemistaron|distanciaron|enfadaron|rompieron
    habían|habíamos|han_discutido|reñido|peleado|roto discutió|riñó|peleó|rompió|enfadó|enemistó_con
    la|una|aquella|su|nuestra|tu_discusión|riña|disputa|ruptura|bronca|traición aquella|su|nuestra_pelea traicionó|traicionado|traicionaste|delató|delatado|delataste
    la|lo|le|me_había|has|ha_engañado|mentido|robado dejaron|dejamos_de_hablarse|hablarnos
  pretence: >-
    fingi* finge fingen fingí fingía fingían fingiendo simul* disimulando|disimuló|disimular_su|el aparentando|aparentar|aparentaba|aparentó
    fals@_sonrisa|cariño|amabilidad|afecto|ternura|dulzura sonrisa|cariño|amabilidad_fals@ hipócritamente hipocresía
    en|de_broma bromeó|bromeando|bromeé guardar_las_apariencias pura|una_farsa|comedia puro_teatro
# Subjects that mean the two people just mentioned.
both: ambos ambas los las dos ellos ellas y pero
# "Eran amigos de" names a third party, unless it goes on with one of these.
lifelong: siempre toda infancia verdad juventud colegio alma
