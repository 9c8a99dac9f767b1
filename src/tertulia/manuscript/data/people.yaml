# Words for people. "a/b" gives the masculine and the feminine; a word with no slash takes its article's gender.
titles: >-
  don/doña d/dña d/dª sr/sra sr/srta señor/señora señorito/señorita señó/señá ño/ña tío/tía fray/sor padre/madre p/-
  doctor/doctora dr/dra míster/miss mister/misia monsieur/madame sir/lady mr/mrs maese/- mosén/- licenciado/licenciada
  profesor/profesora inspector/inspectora subinspector/subinspectora comisario/comisaria capitán/capitana
  abuelo/abuela primo/prima hermano/hermana maestro/maestra niño/niña general/- coronel/- comandante teniente sargento
  agente detective juez/jueza
# Titles that take "de" before the name: "el marqués de Sotomayor".
ranks: marqués/marquesa conde/condesa duque/duquesa barón/baronesa vizconde/vizcondesa señor/- sr/-
# Anyone in the scene can be called this.
generic: >-
  hombre/mujer muchacho/muchacha chico/chica mozo/moza señor/señora
  señorito/señorita caballero/dama otro/otra amigo/amiga compañero/compañera joven pobre infeliz mancebo/doncella
  chiquillo/chiquilla pequeño/pequeña tipo/- interlocutor/interlocutora desdichado/desdichada desgraciado/desgraciada
  enfermo/enferma amante amado/amada aludido/aludida primero/primera último/última rapaz/rapaza chaval/chavala
  crío/cría galán/- jovencito/jovencita pobrecito/pobrecita pobrecillo/pobrecilla enemigo/enemiga rival acompañante
  pibe/piba enamorado/enamorada amo/ama
kin: >-
  padre/madre papá/mamá hijo/hija hermano/hermana tío/tía sobrino/sobrina abuelo/abuela nieto/nieta primo/prima
  marido/- esposo/esposa novio/novia suegro/suegra yerno/nuera cuñado/cuñada padrino/madrina padrastro/madrastra
  prometido/prometida viudo/viuda exmarido/exmujer exnovio/exnovia
trades: >-
  niño/niña viejo/vieja anciano/anciana
  médico/médica doctor/doctora cura/- clérigo/- sacerdote/- párroco/- fraile/monja obispo/- capellán/- canónigo/-
  sacristán/- arcipreste/- abad/abadesa criado/criada sirviente/sirvienta mayordomo/- paje/- lacayo/- cochero/-
  portero/portera camarero/camarera cocinero/cocinera enfermero/enfermera maestro/maestra profesor/profesora
  alcalde/alcaldesa juez/jueza abogado/abogada notario/notaria fiscal escribano/- alguacil/- prefecto/- gobernador/-
  ministro/ministra presidente/presidenta secretario/secretaria director/directora jefe/jefa patrón/patrona dueño/dueña
  inspector/inspectora comisario/comisaria subinspector/subinspectora agente detective forense guardia policía soldado/-
  sargento teniente capitán/capitana comandante coronel/- general/- oficial/- rey/reina príncipe/princesa
  marqués/marquesa conde/condesa duque/duquesa barón/baronesa hidalgo/- escudero/- ciego/ciega mendigo/mendiga
  vecino/vecina desconocido/desconocida forastero/forastera viajero/viajera extranjero/extranjera huésped visitante
  tabernero/tabernera posadero/posadera ventero/ventera tendero/tendera boticario/boticaria farmacéutico/farmacéutica
  herrero/- molinero/molinera pastor/pastora labrador/labradora campesino/campesina pescador/- marinero/- barbero/-
  taxista conductor/conductora chófer/- periodista estudiante ingeniero/ingeniera recepcionista dependiente/dependienta
  cartero/- bandido/- ladrón/ladrona preso/presa capataz/- administrador/administradora casero/casera cliente/clienta
  librero/librera bibliotecario/bibliotecaria psicólogo/psicóloga entrenador/entrenadora -/nodriza poeta -/niñera
  militar/- funcionario/funcionaria empleado/empleada jinete/- guía comerciante banquero/banquera hacendado/- peón/-
  francés/francesa inglés/inglesa alemán/alemana italiano/italiana indio/india gitano/gitana americano/americana
  gringo/gringa gaucho/- esclavo/esclava prisionero/prisionera herido/herida carcelero/carcelera -/comadre compadre/-
# Said only when addressing someone.
vocatives: hijito/hijita nene/nena papi/mami papaíto/mamita compadre/comadre guapo/guapa querido/querida bonito/bonita
# Exclamations that look like a form of address and fit anyone.
interjections: hombre madre
# What may follow a speech verb and an article without being the speaker.
not_people: >-
  voz vez cabeza mano mirada vista ceño nombre palabra frase pregunta respuesta verdad carta nota puerta cara aire
  conversación historia camino mismo misma cual que cosa tema asunto teléfono mensaje silencio paso marcha relato boca
  risa orden llamada comunicación hilo suelo mesa gran buen radio televisión altavoz megafonía contestador
# Capitalised words that are nobody in the story, unless they speak.
not_names: >-
  dios jesús cristo jesucristo virgen señor señora satanás lucifer providencia cielo diablo demonio ave san santa santo
  madre padre iglesia estado gobierno naturaleza navidad internet google whatsapp majestad merced vuestra usía excelencia
# First names that follow one of the other gender: "José María". Folded.
second_names: maria jose
diminutives: ecito ecita cito cita ito ita ecillo ecilla cillo cilla illo illa ico ica in ina ete uca uco iño iña
nicknames:
  josé: pepe pepito chepe
  josefa: pepa pepita fina
  francisco: paco pancho curro quico fran paquito frasquito
  francisca: paca paquita frasquita
  dolores: lola lolita loli
  concepción: concha conchita conchi
  manuel: manolo manolito manu
  manuela: manola manolita
  antonio: toño toni antón
  antonia: toña toñi
  ignacio: nacho
  enrique: quique kike
  guadalupe: lupe lupita
  rosario: charo
  mercedes: merche
  jesús: chus chucho
  isabel: isa chabela
  teresa: tere
  eduardo: lalo edu
  guillermo: memo guille
  alberto: beto berto
  roberto: beto
  gregorio: goyo
  luis: lucho
  consuelo: chelo
  pilar: pili
  alejandro: álex alex
  beatriz: bea
  javier: javi
  daniel: dani
  gabriel: gabi
  gabriela: gabi gaby
  santiago: santi
  rafael: rafa
  maría: maruja mari mariquita mariquilla
  carmen: menchu carmela
  asunción: chon
men: >-
  abel adolfo adrián agustín aitor alberto alejandro alejo alfonso alfredo alonso álvaro amadeo ambrosio andrés ángel
  aníbal anselmo antón antonio armando arturo augusto aurelio baltasar bartolomé basilio beltrán benito benjamín bernabé
  bernardo blas borja braulio bruno camilo carlos casimiro cayetano césar cipriano claudio clemente cosme cristóbal
  damián daniel darío david demetrio diego dionisio domingo edmundo eduardo efraín elías eloy emilio enrique ernesto
  esteban eugenio eusebio evaristo ezequiel fabián facundo federico felipe félix fermín fernando fidel francisco gabriel
  gaspar gerardo germán gil ginés gonzalo gregorio guillermo gustavo héctor hernán hilario horacio hugo ignacio iker
  iñaki íñigo isaac isidoro isidro ismael iván jacinto jacobo jaime javier jerónimo joaquín joan jon jordi jorge josé
  juan julián julio lázaro leandro leonardo leopoldo lope lorenzo lucas luciano luis manuel marc marcelo marcial marco
  marcos mariano mario martín mateo matías mauricio mauro maximiliano máximo melchor miguel mikel moisés néstor nicolás
  octavio omar óscar pablo pascual patricio pau pedro rafael raimundo ramiro ramón raúl ricardo roberto rodolfo rodrigo
  rogelio román roque rubén salvador samuel sancho santiago saúl sebastián sergio silvestre simón tadeo teodoro tobías
  tomás ulises unai valentín vicente víctor xavier zacarías pepe paco pancho curro manolo nacho quique toño lalo goyo
  lucho javi rafa santi nico teo
  álex asier axel cristian edgar eneko fabio gael gastón gorka ibai jairo jonathan josu kevin lautaro
  lisandro maximino nahuel oriol osvaldo renato rolando thiago walter
women: >-
  adela adelaida adriana águeda agustina ainhoa aitana alba alejandra alicia amalia amanda amaia amelia amparo ana
  andrea ángela ángeles angustias antonia araceli ariadna asunción aurora bárbara beatriz begoña belén berta blanca
  camila candela caridad carla carlota carmen carolina catalina cecilia celia clara claudia clotilde concepción concha
  constanza consuelo cristina daniela delia diana dolores dorotea elena elisa eloísa elsa elvira emilia emma
  encarnación enriqueta esperanza estela ester esther eugenia eulalia eva fátima felisa fernanda flora francisca
  gabriela gertrudis gloria graciela guadalupe helena inés inmaculada irene iria iris isabel itziar jacinta jimena
  josefa josefina juana judit julia julieta laia lara laura leire leonor leticia lidia lola lorena lourdes lucía
  lucrecia luisa luz macarena magdalena maite manuela marcela margarita maría mariana maribel marina marisa marisol
  marta martina matilde mercedes micaela milagros miriam mónica montse montserrat natalia nerea nieves noelia noemí
  nora nuria olga olivia paloma patricia paula paz petra pilar rafaela ramona raquel rebeca remedios renata rita rocío
  rosa rosalía rosario rut ruth salomé sandra sara silvia sofía soledad sonia susana teresa trinidad úrsula valentina
  valeria vera verónica victoria violeta virginia ximena yolanda pepa lupe charo merche tere pili bea mari
  áfrica américa florencia estefanía fabiola gisela jazmín jessica karen karina liliana luciana mayra melisa
  milena nadia paola paulina romina roxana selena tamara tatiana vanesa viviana
# Nouns for people that are more often adjectives: "la otra" is someone, "la otra mano" is not.
also_adjectives: >-
  otro otra primero primera último última pobre pequeño pequeña viejo vieja infeliz desdichado desdichada desgraciado
  desgraciada amado amada
synonyms:
  cura: clérigo sacerdote párroco curita eclesiástico presbítero
  médico: doctor
  médica: doctora
  madre: mamá
  padre: papá
  marido: esposo
  criada: sirvienta
  criado: sirviente
# Words that suit, or do not suit, someone who goes by "don" or "doña".
elder: señora madre padre abuela abuelo anciana anciano vieja viejo tía tío
young: joven muchacho muchacha chico chica niño niña mozo moza chiquillo chiquilla mancebo doncella señorita jovencito jovencita
