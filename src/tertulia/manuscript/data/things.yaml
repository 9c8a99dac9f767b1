# What has a proper name and is not a person: places, institutions, brands, feasts and objects of devotion.

# Nouns that a thing's name follows or begins with: "la calle Mayor", "el Banco Central".
kinds: >-
  calle plaza plazuela avenida bulevar paseo callejón glorieta carretera autopista barrio colonia puente parque mercado
  hotel hostal pensión posada bar café cafetería restaurante taberna cantina teatro cine museo iglesia catedral capilla
  ermita convento monasterio colegio escuela instituto liceo universidad facultad academia hospital clínica farmacia
  estación aeropuerto estadio edificio palacio castillo hacienda finca estancia rancho río lago laguna monte cerro sierra
  volcán valle isla playa bahía cabo puerto villa ciudad provincia república reino condado ducado marquesado banco
  empresa compañía editorial fundación club revista periódico diario marca buque barco huracán operación san santa
# Nouns after which "de" brings in a place, though it may also be an owner: "el pueblo de Elena".
areas: >-
  pueblo aldea lugar barriada comarca región término municipio centro norte sur este oeste camino costa tren autobús
  casas tejados luces mapa cielo clima gente vecino vecina vecinos cura párroco
# Nouns after which "de" can only bring in a place.
only_areas: >-
  afueras alrededores cercanías calles plazas barrios provincia ciudad aeropuerto catedral universidad ayuntamiento
  alcalde alcaldesa obispo arzobispo gobernador natural oriundo oriunda habitantes kilómetros leguas
# For each preposition, the verbs and nouns that put a place after it, and nothing else...
only_place_after:
  en: >-
    vivir nacer residir veranear aterrizar desembarcar criar crecer instalar afincar alojar hospedar estudiar trabajar
    estar dormir cenar almorzar llover nevar
  a: viajar mudar emigrar regresar trasladar volar arribar viaje vuelo rumbo regreso billete boleto pasaje
  hacia: viajar zarpar volar rumbo
  de: regresar emigrar zarpar
  por: viajar
# ...and those that more often put a place than a person. With "se", "volver" and "llegar" turn to a person.
place_after:
  a: ir fuimos llegar volver venir marchar camino
  hacia: ir partir salir marchar conducir manejar
  de: venir llegar salir volver partir bajar marchar
  por: pasear pasar bajar subir cruzar doblar
  para: salir partir trabajar
turning: volver llegar
# Verbs whose object may be a place.
transitive: >-
  odiar amar adorar recordar añorar extrañar olvidar conocer visitar dejar abandonar cruzar atravesar recorrer ver mirar
  contemplar
# Prepositions that mostly take a place whatever goes before them.
place_prepositions: en desde
# Verbs and nouns after which "en" takes a person as readily as a place.
person_after_en: >-
  pensar confiar creer fijar reparar apoyar influir ver encontrar hallar notar despertar ojos mirada vista confianza fe
  pensamiento interés

# Verbs that places and companies are the subject of as often as people are.
verbs: >-
  ser estar parecer quedar haber tener seguir resultar oler hervir brillar arder amanecer extender alzar crecer cambiar
  dormir despertar recibir acoger esperar ofrecer sonar costar valer funcionar pagar cobrar publicar anunciar informar
  emitir fabricar vender contratar quebrar patrocinar ganar perder empatar
# Verbs that take a body or a mind, besides those of physical contact.
human_verbs: >-
  sonreír reír llorar sollozar suspirar bostezar toser asentir encoger sentar arrodillar agachar inclinar acercar asomar
  entrar salir caminar correr mirar comer beber fumar coger tomar sacar murmurar susurrar gritar exclamar preguntar
  pensar sonrojar regalar palidecer fruncir temblar ladrar maullar

# A name with one of these is an invocation: "María Santísima", "Padre Eterno".
holy: dios santísima santísimo santisma purísima divinísima divino divina eterno bendito bendita todopoderoso altísimo
# Names that are a person's only if the text shows it. "_" joins words.
known:
  institutions: >-
    ayuntamiento municipalidad diputación ministerio congreso senado parlamento cortes fiscalía juzgado tribunal audiencia
    hacienda interior ejército armada marina_mercante policía guardia_civil inquisición consejo junta comité comisión
    partido sindicato administración dirección corona imperio revolución bolsa prensa onu otan fbi cia eta unesco
    deportivo atlético real_madrid barça betis boca river racing peñarol chivas
  abstractions: >-
    muerte vida fortuna destino suerte historia justicia ley razón ciencia humanidad sociedad patria nación tierra sol
    luna universo amor tiempo
  feasts: nochebuena nochevieja año_nuevo semana_santa pascua cuaresma carnaval corpus domingo_de_ramos halloween
  brands: >-
    facebook instagram twitter tiktok youtube netflix spotify amazon apple microsoft telegram tinder uber skype zoom
    wikipedia iphone android windows excel ikea zara coca_cola pepsi nike adidas seat renault ford fiat toyota nissan
    volkswagen chevrolet audi bmw renfe iberia telefónica movistar iberdrola repsol pemex mercadona carrefour walmart
  lands: >-
    europa américa áfrica asia oceanía occidente oriente latinoamérica españa portugal francia italia alemania inglaterra
    irlanda escocia holanda bélgica suiza austria suecia noruega polonia rusia ucrania grecia turquía marruecos argelia
    egipto israel china japón india corea australia canadá estados_unidos méxico méjico guatemala honduras nicaragua
    costa_rica panamá cuba haití puerto_rico venezuela colombia ecuador perú bolivia chile argentina uruguay paraguay
    brasil filipinas andalucía aragón asturias baleares canarias cantabria castilla cataluña euskadi extremadura galicia
    navarra mallorca ibiza tenerife patagonia yucatán jalisco sonora chiapas california florida texas caribe andes
    pirineos alpes atlántico pacífico mediterráneo cantábrico amazonas ebro tajo duero miño guadalquivir paraná orinoco
  cities: >-
    madrid barcelona valencia sevilla zaragoza málaga murcia bilbao alicante córdoba valladolid vigo gijón granada coruña
    vitoria oviedo pamplona santander almería burgos salamanca logroño badajoz huelva lérida lleida tarragona león cádiz
    jaén orense ourense gerona girona lugo cáceres guadalajara toledo pontevedra palencia zamora ávila cuenca segovia
    huesca soria teruel albacete santiago monterrey puebla tijuana mérida veracruz acapulco oaxaca cancún habana managua
    tegucigalpa caracas maracaibo bogotá medellín cali cartagena barranquilla quito guayaquil lima cuzco cusco arequipa
    cochabamba valparaíso buenos_aires rosario mendoza tucumán montevideo asunción lisboa oporto parís londres roma
    florencia venecia milán nápoles berlín viena praga ginebra bruselas ámsterdam moscú atenas estambul jerusalén tánger
    pekín tokio nueva_york miami chicago washington boston hollywood lourdes
