# From Faker (https://github.com/joke2k/faker, MIT licence, © Daniele Faraglia), by scripts/list_names.py.
given: >-
  aaron abdon abel abelardo abigail abilio abner abraham ada adalberto adan adela adelaida adelardo adelia adelina
  adiela adolfo adora adoracion adrian adriana adrienne africa agapito agata agostina agueda agustin agustina aida aimee
  ainara ainoa aitana aitor aladino alain alamiro alan alba albano albeiro albert albertina alberto albina albino
  alcides alcira aldair aldemar aldo aldonza ale alec aleida alejandra alejandrina alejandro alejo alessandro alex alexa
  alexander alexandra alexandria alexia alexis alfonsina alfonso alfred alfredo alice alicia alirio aliro alisha alison
  alix allan allen allison almudena alondra alonso alvaro alveiro alvin alyssa amada amador amalia amancio amanda amando
  amarilis amaro amaru amaya ambar ambrosio amelia americo amilcar amparo amy ana anabel anacleto anahi anahis anais
  anastasia anastasio ancizar anderson andres andrey andy anel angela angeles angelica angelina angelino angelita angelo
  angie anibal anita ann anna anne annette anselma anselmo anthony antonella antonia antonieta anunciacion anyelo anyi
  apolinar apolonia april aquiles araceli aracely aranzazu arbey arcelia argemiro ariadna ariana ariel ariela aristides
  arley armando armida armin arnaldo arnoldo arnulfo aroa aron arsenio artemio arthur arturo ascension asdrubal ashlee
  ashley astrid asuncion atilio audrey augusto aura aurea aurelia aureliano aurelio aurora austin autumn avelino axel
  ayelen ayleen aylin azahar azahara azeneth azucena bailey bairon baldomero balduino baltasar baltazar barbara barry
  bartolome basilio bastian baudelio bautista bayron beatriz becky begoña belarmino belen belinda belisario benedicto
  benicio benigna benigno benita benito benjamin bernabe bernard bernarda bernardino bernardita bernardo berta bertha
  berto beth bethany betty beverly bianca bibiana bill billy bladimir blake bob bobby bonifacio bonnie boris borja brad
  bradley brady brandi brandon brandy braulio brayan breanna brenda brendan brent brett brian briana brianna bridget
  brigida brittany brittney brooke bruce brunilda bruno bryan bryce buenaventura byron caitlin caitlyn caleb calista
  calisto calixta calixto calvin cameron camila camilo candace candela candelaria candelario candelas candice candida
  candido caridad carina carla carlota carly carmela carmelo carmen carmenza carmina carol carola carolina caroline
  carolyn carrie casandra casemiro casey cassandra cassidy cassie catalina catherine cathy cayetana cayetano cebrian
  cecilia cecilio ceferino celestina celestino celia celinda celso cesar chad charlene charles charlotte charo chase che
  chelo chelsea chelsey chema cheryl cheyenne chita chloe chris christian christie christina christine christofer
  christopher christy chucho chus chuy cindy cinthia cinthya cintia cipriano ciriaco cirino ciro citlali claire clarence
  clarisa claudia claudina claudio clayton clemencia clemente clementina cleto clifford climaco clinton clodomiro cloe
  clorinda clotilde cody colin colleen colomba colton conchita connie connor conrado constanza consuela consuelo corey
  corina cornelio cory cosme courtney craig crescencia cristhian cristhofer cristian cristina cristobal cristofer
  cristopher crystal curro curtis custodia cynthia dafne dagoberto dahiana dairo daisy dakota dale dalia dalila dalton
  damaris damian damon dana danae dani dania daniel daniela daniella danielle danilo danitza danna danny dante dany
  darin dario darius darlene darling darrell darren darryl darwin dary daryl dave dawn dayana dean deanna debbie debora
  deborah debra deiby deicy deisy delfina delia demetrio demian denis denise denisse dennis derek derly derrick
  desiderio desiree destiny devin devon deyanira diamond diana diane didier diego dilan dillon dimas dina dionisia
  dionisio dolly dolores dominga dominic dominique domitila donald donato donna dora doralisa doris dorita dorotea
  dorothy douglas drew duane duban duilio dustin duvan dwayne dylan earl ebony eddie edelmira edelmiro eder edgar edgard
  edgardo edier edilberto edilma edilson edinson edison edisson edita edith edmundo edna edson edu eduar eduard eduardo
  edwar edwin efrain efren eider eileen eithan eladio elaine elba elcira elcy eleazar elena eleodoro eleuterio eli elian
  eliana elias eliecer eligia eligio elijah elio elisa elisabet elisabeth eliseo elizabeth elkin ellen elmer elodia
  eloisa eloy elpidio elsa elsy elver elvia elvira elvis ema emanuel emelina emerson emigdio emilce emilia emiliana
  emiliano emilio emilse emily emiro emma emmanuel emperatriz encarna encarnacion encarnita enith enrique enriqueta enzo
  epifanio erasmo eric erica erick erik erika erin erna ernest ernestina ernesto erwin esneider esparta espartaco
  espiridion esteban estefania estefany estela estella ester esther estiven etelvina ethan eufemia eugene eugenia
  eugenio eulalia eulogio eusebia eusebio eustaquio eutimio eutropio eva evangelina evaristo evelia evelin evelio evelyn
  ever evita exequiel eydan ezequiel faber fabian fabiana fabio fabiola fabricio fabrizio facundo faith fanny farid
  fatima faustino fausto febe federico felicia feliciana feliciano felicitas felipa felipe felisa felix fermin fernanda
  ferney fidel fidela filomena fiorella fito flavia flavio flora florencia florencio florentina florentino floridor
  florina florinda fortunata fortunato francesca francesco franchesca francis francisca francy frank franklin franz fred
  freddy frederick fredy fresia frida froilan fulgencio gabino gabriel gabriela gabriella gabrielle gael gail galvarino
  garrett gary gaspar gaston gavin genaro genesis genoveva geoffrey georgina geovanny gerald geraldine geraldo gerardo
  german geronimo gerson gertrudis gervasio gian giancarlo gianfranco gilbert gilberto gilda gildardo gilma gina gino
  giovanna giovanni giovanny gisela giselle gisselle giuliana gladis gladys glauco glen glenda glenn godofredo gonzalo
  gordon goyo grace graciana graciano graciela grant greg gregg gregorio gregory gricelda griselda guadalupe guido
  guillermina guillermo guiomar gumercindo gustavo gwendolyn hailey haley hannah hardy harol harold haroldo harry harvey
  haydee hayden hayley heather hector heidi heidy helen helena heliodoro henry heraclio heraldo herbert herberto
  heriberto herman hermelinda hermenegildo hermes herminda herminia herminio hernan hernando herney hilario hilda
  hipolito holly homero horacio hortensia howard hugo humberto hunter ian iban ibeth ignacia ignacio igor iker ildefonso
  ileana ilse imelda indira ingrid inmaculada inocencio irene iris irma isa isaac isabel isabela isabella isaiah isaias
  isaura isidora isidoro isidro ismael isolina israel italo itzel itziar ivan ivette ivo ivonne iñaki iñigo jacinta
  jacinto jack jackeline jackie jackson jaclyn jacobo jacqueline jade jader jael jafet jaider jaime jair jairo jake
  james jamie jan jane janet janeth janice janneth jaqueline jared jasmin jasmine jason javi javier javiera jay jazmin
  jeanette jeanne jeannette jeferson jeff jefferson jeffery jeffrey jeison jeisson jenaro jenifer jeniffer jenna
  jennifer jenniffer jenny jeremiah jeremias jeremy jermaine jerman jerome jeronimo jerry jerson jesse jessica jesusa
  jhan jhoan jhoana jhon jhonatan jhonny jhony jill jillian jim jimena jimmy joan joann joanna joanne joao joaquin
  joaquina jocelyn jodi jody joe joel johan johana johanna johans johnathan johnny jonas jonatan jonathan jonathon
  jordan jordana jordi josefa josefina joselyn josep joseph joshua josue jovita joy joyce juana juanita juanito judith
  judy julia julian juliana julie julieta julieth justin justina juvenal kaitlin kaitlyn kara karen kari karin karina
  karl karla karol katalina katelyn katerine katherin katherine katherinne kathleen kathryn kathy katia katie katrina
  kayla kaylee keith kelli kellie kelly kelsey kendra kenneth kent kerri kerry kevin kiara kike kim kimberly kirk
  kirsten krishna krista kristen kristi kristie kristin kristina kristine kristopher kristy krystal kurt kyle kylie
  lacey lady lalo lance lara larry latasha latoya laura lauren laurie lautaro lawrence lazaro leah leandra leandro
  leider leidy leire lenin leocadia leocadio leonard leonardo leoncio leonel leonidas leonor leontina leopoldo leroy
  leslie lesly leticia levi leydi leyla leyre lia liam lian libardo libia liceth lida lidia ligia lilia lilian liliana
  lina lindsay lindsey lino lionel lisandro lisbeth liseth lisette lissette lizeth logan loida lola lonnie lope lorena
  lorenza lorenzo loreto loretta lori lorraine louis lourdes luana lucas lucero lucho lucia luciana luciano lucila
  lucinda lucio lucrecia lucy ludmila luisa luisana luisina luke lupe lupita luzmira lydia lynn mabel macarena macaria
  macario mackenzie madeleine madeline madison magali magaly magda magnolia maia maicol maikol maira maite makarena
  makayla malena malik mallory mamen mandy manola manolo manu manuela manuelita marc marcel marcela marcelina marcelino
  marcelo marcia marcio marcus margaret margot margoth mariah mariana marianela mariano maribel maricel maricela
  maricruz marie mariela mariluz marilyn mario marion marisa marisel marisela marisol marissa maristela marita maritza
  marjorie mark marlen marlene marleny marlon marly marta martha martin martina martirio marvin mary massiel matheo
  mathew mathias matias matilda matilde matteo maura maureen maurice mauricio mauro max maxi maximiano maximiliano
  maximino maxwell mayerly maykol mayra mayte mckenzie meagan megan meghan melania melanie melany melba melchor melinda
  melisa melissa melody melvin mercedes merche meredith mery micaela michael michaela micheal michel michele michelle
  miguela mikayla mike milena millaray miller milo milovan milton mindy minerva miranda mireia mireya miriam mirian
  mirko mirna mirta mirtha miryam misael misty mitchell mitzy mohamed moises molly monica monique monserrat montserrat
  moreno morgan muriel myriam nacio nadia nahiara nahuel nancy nando narcisa narciso natacha natali natalia natalie
  natalio nataly natanael natasha nathalia nathalie nathaly nathan nathaniel natividad nayara nayaret nayareth nayeli
  nayibe nazaret nazario neftali neider neil nel nelcy nelida nelly nelson nelsy nerea nereida nestor nibaldo nicanor
  nicholas nichole nico nicodemo nicol nicolas nicolasa nicole nidia nilda nilo nilson nina ninoska noa noah noe noelia
  noemi nohora nolberto nora norberto norbey norman nubia nuria nury nydia obdulia ocampo octavia octavio odalis odalys
  ofelia olalla olegario olga olimpia oliva oliver olivia omaira omar onofre orfelina oriana orlando oscar osvaldo
  oswaldo otilia ovidio pabla paca paco paige palmira pam pamela pancho panfilo paola paolo parker pascal pascale
  pascual pascuala pastora patricia patrick patty paul paula paulette paulina paulino paulo peggy pelayo penny pepe
  pepita pepito percy perlita perry petrona petronila phyllis pia piedad piero pierre pili pio placido plinio poncio
  porfirio preston priscila priscilla prudencia prudencio purificacion quique quirino rachael rachel rafa rafael rafaela
  rafaella raimundo ralph ramiro ramon ramona randall randy raquel raul raven ray rayen raymond rebeca rebecca rebekah
  regina reginald regulo reinaldo reinel remigio renata renato rene renee renzo reyes reyna reynaldo rhonda ricarda
  ricardo rick rickey ricky rigoberto riley rita roberta roberto robin robinson robyn rocio rodney rodolfo rodrigo
  rogelio rolando roldan roman romina romulo ronal ronald ronaldo ronnie ronny rony roque rosalba rosalia rosalina
  rosalinda rosalva rosamel rosario rosaura rosenda rosendo ross rossana roxana roy rubiela ruby rudecindo rudy rufina
  rufino ruperta ruperto russell ruth ruy ryan sabas sabina sabrina said sally salma salome salomon salvador samanta
  samantha samir samu samuel sancho sandalio sandra sandro sandy santino sara sarah sarai sarita saturnina saturnino
  saul savannah scarlet scarleth scarlett scarlette scott sebastian segismundo selena serafin serafina sergio sessa seth
  seve severiano severino shane shannon shari sharon shaun shawn shawna sheena sheila shelby shelia shelley shelly sheri
  sherri sherry sheryl shirley sigfrido silvana silvano silvia silvio simon sindy sixto smith sneider socorro sofia
  solange soledad sonia sonya sophia soraya sosimo spencer stacey stacie stacy stanley stefanie stefano stella stephanie
  stephen steve stiven stuart sue susan susana susanita suzanne sydney sylvia tabita tabitha tadeo tamara tami tammie
  tammy tania tanner tanya tara tasha tatiana taylor telmo teo teobaldo teodora teodoro teodosio teofila teofilo tere
  teresa teresita terrance terrence terri terry theodore theresa thiago thiare thomas tiare tiburcio tiffany timoteo
  timothy tina tito tiziana tiziano tobias todd tomasa tommy toni tony tonya toribio toño tracey traci tracie tracy
  transito travis trevor tricia trini trinidad tristan troy tulia tulio tyler tyrone uberlinda ulises uma uriel ursula
  valentin valentina valentino valeria valerie valerio valero valeska vanesa vanessa vania venceslas vernon veronica
  vicenta vicente vicki vickie victor victoriano victorino vidal vilma vincent vinicio virgilio virginia visitacion vito
  vivian viviana vladimir waldo walter wanda warren washington wayne wenceslao wendolin wendy wesley whitney wilber
  wilder wilfredo wilfrido willian willie willy wilma wilman wilmar wilmer wilson wladimir wyatt xavier ximena xiomara
  yadira yago yair yaiza yamid yamile yamilet yanara yanet yaneth yanina yanira yaritza yasmin yasna yazmin yecid
  yeferson yeimy yeison yeni yenifer yenny yeny yerko yerson yesenia yesica yesid yessenia yessica yina yineth yocelyn
  yohan yohana yolanda yolima yonatan yonathan yordan yoselin yudy yuli yuliana yulieth yuly yurani yurany yuri yuridia
  yury yvette yvonne zacarias zachary zaida zaira zeferino zoe zoila zoraida zulema zulma zunilda
surnames: >-
  abad abarca abascal abella abellan abrego abreu aburto acedo acevedo acosta acuña adadia adame adan adasme aedo aguado
  aguayo agudelo aguero aguilar aguilera aguilo aguirre agullo agurto agusti agustin ahumada alarcon alba alberdi albero
  alberola alberto albornoz alcala alcantar alcantara alcaraz alcazar alcolea alejandro alemany alfaro alfonso aliaga
  allende allendes aller almagro almansa almanza almaraz almazan almeida almonacid almonte alonso alonzo alsina
  altamirano alva alvarado alvarez alvaro alvear alzate amador amat amaya amores amoros ampuero anaya andrade andres
  andreu angarita anglada anguiano anguita anton antunez apablaza aparicio apodaca aponte aracena aramburu arana
  arancibia aranda araneda arango aranguiz araujo aravena araya arboleda arce archuleta ardila arellano arevalo arguello
  arias ariza ariño arjona armendariz armengol armenta armijo arnaiz arnal arnau aroca arranz arredondo arregui arreola
  arriaga arriagada arrieta arteaga artigas asenjo asensio astete astorga astudillo atienza avalos avendaño avila aviles
  ayala ayllon ayuso azcona aznar azocar azorin baca badia badilla badillo baena baez baeza bahamonde bahamondes bahena
  balaguer balderas ballester ballesteros baquero barahona barbera barbero barbosa barcelo barela baro barragan barral
  barraza barreda barrena barreto barria barrientos barriga barroso bartolome bascuñan bastias bastida bastidas batista
  batlle bautista bauza bayo bayon bayona bañuelos becerra bedoya bejarano belda bellido belmar belmonte beltran
  benavent benavente benavides benavidez benet benitez benito berenguer bermejo bermudez bernad bernal bernat berrios
  berrocal bertran betancourt betancur bilbao blanch blanes blasco blazquez boada bobadilla bohorquez boix bolaños bonet
  bonilla borja borquez borras borrell bosch botello bou briceño briones briseño brito bru bruna buendia bugueño
  buitrago burbano burgos busquets bustamante caban cabanillas cabrera cabrero caceres caicedo cal calatayud calderon
  calleja calvet calvillo calvo calzada camacho camargo camarillo campillo campoy canales cancino candelaria candia
  canet cano canovas cantero cantillo cantu caparros capdevila caraballo carbajal carbajo carballo carbo carbonell
  carcamo cardenas cardona cardozo cares carmona carnero carpio carranza carrasco carreon carrero carretero carreño
  carrillo carrion carrizo cartes carvajal casal casals casanova casanovas casares casarez castañeda castejon castell
  castello castells castilla castrillo castrillon castro catala cavazos cavieres cazares cazorla cañellas cañete
  cañizares cea ceballos cedillo celis centeno cepeda cerdan ceron cervantes cervantez cervera cespedes chacon chamorro
  chandia chaparro chavarria chaves chavez checa cid cifuentes cintron cisneros clavero clemente cobos coca codina
  coello cofre coll collado collao collazo colom coloma colomer colon colunga company conesa contreras corbacho cordoba
  cordova cornejo corominas coronado coronel corrales cortez corvalan cotto covarrubias cozar crespi crespo cubillos
  cuellar cueto curiel dalmau davila daza delgadillo diaz diego dieguez dinamarca domenech dominguez donaire donoso
  droguett duarte duran echevarria echeverria egea elgueta elias elizondo elorza enriquez erazo erices escalante
  escalona escamilla escobar escobedo escolano escriva escudero esparza espinal espino espinosa espinoza espitia
  esquibel esquivel estay esteban esteve estevez estrada exposito fabra fabregas fabregat fajardo falco falcon farias
  farre faundez feijoo feliciano feliu fernandez ferrada ferran ferrandez ferrandiz ferrando ferreira ferrer ferrera
  ferreras ferrero ferreyra fica fierro figueras figueroa figuerola fiol florez folch fonseca font forero fortuny franch
  fredes fuentealba fuenzalida fuster gabaldon gaete gaitan gajardo galan galarza galaz galdames galeano galiano galindo
  gallardo gallart galleguillos galvan galvez galvis gamboa gamez gaona garate garay garces gargallo garibay garica
  garmendia garrido garriga garza garzon gascon gastelum gatica gaviria gaya gaytan gelabert gibert gilabert gimenez
  gimeno giner giraldo giralt giron girona gisbert godinez godoy goicoechea gollum gomez gomila gomis gonzales gonzalez
  gonzalo gordillo goñi granados grau grijalva guajardo gual guardiola guevara guijarro guillen guitart gurule gutierrez
  guzman haro henao henriquez heras heredia hermosilla hernadez hernandes hernandez hernando herranz herrera hervas
  hervia hidalgo hierro higueras hinojosa holguin hormazabal hoz huguet hurtado ibacache ibarra ibañez iborra iniesta
  inostroza inzunza iriarte irizarry isern iturra izaguirre izquierdo iñiguez jaen jaime jaimes jaque jaquez jara
  jaramillo jasso jaume jauregui jerez jimenez jiminez jodar jofre jorda jordan jorquera jove jover juarez julia julian
  laboy labra landa lara larrañaga larrea lasa lastra laureano lazcano lebron ledesma leiva lemus lerma letelier leyton
  leyva lillo linares lizama lizana llabres llado lledo llobet llopis llorens llorente lloret lluch loaiza lobato loera
  lomeli londoño longoria lorca lorenzo losada lovato loya loyola lozada lozano lucas lucena lucero lucio luengo luevano
  lugo lujan lumbreras luque machado machuca macias madariaga madrigal maestas maestre magaña maidana malave maldonado
  mamani mancebo mancilla manjon manrique manriquez mansilla manso mantilla manzanares manzano marambio marchant
  mardones mares mari mariscal mariño marmol marques marquez marrero marroquin marti martin martinez martorell
  mascareñas mascaro matamala mateu matias maturana matus maureira mayol mayoral mayorga maza medel medina medrano mejia
  mejias melendez melero melgar mella mellado melo mena menchaca mendez mendizabal mendoza menendez meneses meraz merino
  meza millan minguez miralles miramontes miranda mireles miro mojica molano moles molina moliner molins moll moncada
  mondaca mondragon monreal monroy monsalve montalban montalvo montañez montaño montecino montecinos montemayor
  montenegro montero montesinos montez montoya montserrat moraga moraleda morales moran morante morata morcillo morell
  moreno morera morillo mosquera mota moya moyano mugica mulet munguia mur murcia murillo muñiz muñoz nadal najera
  narvaez navarrete navas nazario nebot negrete negron neira nevado nevarez nicolas nicolau nogueira noguera nogues
  norambuena noriega novoa nuñez obando ocampo ocasio ocaña ochoa ojeda olate olave olaya olea olguin oliva olivares
  olivarez olivas olive oliver olivera oliveras oller olmedo olvera ontiveros opazo oquendo ordenes ordoñez orellana
  orjuela ormeño ornelas orosco orozco orrego orta ortega ortiz ortuño osorio ospina ospino ossandon osses osuna otero
  ovalle oviedo oyarce oyarzo oyarzun ozuna oñate pabon pacheco padilla padron paez palau pallares palmer palomar
  palomares palomino palomo paniagua pantoja paredes parejo parra parraguez pascual pasten patiño pavez pavon pazos
  pedraza pedrero pedrosa pedroza peiro pelaez pelayo pellicer perales peralta perdomo perea pereira perello perera
  peres pereyra perez peñaloza peñalver pichardo pina pincheira pineda pinedo pinilla pinzon piquer pizarro piñeiro
  piñol pla poblete pol polanco pomares pombo ponce pont porcel porras portilla portillo pou poza pozuelo prada priego
  prieto puga puig pujadas pujol pulgar pulido quero querol quesada quevedo quezada quijada quintana quintanilla
  quintero quinteros quiroga quiros quiroz quispe quiñones quiñonez rael ramirez ramis ramon ramos rangel rascon razo
  rebolledo rebollo recio regalado reguera reig rendon rengifo renteria requena resendez restrepo retamal retamales
  revilla reyes reyna reynoso riascos ribas ribes ricart riera riffo riojas ripoll riquelme rius rivas rivera rivero
  riveros roa robledo robles rocamora rocha rodarte rodenas rodrigez rodrigo rodriguez rodriquez roig roldan rolon roma
  roman romero romeu romo ropero roque rosales rosario rosell rosello rosero rossello roura rovira roybal royo rozas
  ruano rubilar ruelas ruiz ruz saavedra sabater sacristan saenz saez sainz saiz salamanca salazar salcedo salcido
  saldaña saldias saldivar saldivia salgado salinas salmeron salom salvador samaniego samper sanabria sanches sancho
  sandoval sanhueza sanjuan sanmartin sanmiguel santacruz santamaria santana santander santibañez santillan sanz sarabia
  sarmiento sastre sauceda saucedo saura sebastian sedano segarra segovia seguel sepulveda serna serra serrano serrato
  sevilla sevillano silva simo sisneros sobarzo solana solano soler solera solis soliz solorio solorzano solsona somoza
  soria soriano sosa sotelo soto suarez suazo sureda taboada tafoya talavera tamarit tamayo tamez tejada tejeda tejedor
  tejera tejero tellez tello tena tenorio teran terron teruel tijerina tobar toledo tolosa toloza tormo torralba
  torrecilla torrens torres torrez torrijos tovar trejo treviño triana trillo troncoso trujillo tudela tur ugarte
  ulibarri ulloa urbina ureña uria uriarte urias uribe urra urrutia urzua valadez valbuena valcarcel valdebenito
  valderrama valdes valdez valdivia valentin valenzuela valera valero valladares vallejo vallejos valls valverde vanegas
  varela vargas vasquez vazquez vejar velandia velasco velasquez velazquez velez veliz veloso vendrell venegas verdejo
  verdu verduzco vergara viana vicencio vicens vicente vidal videla vigil vila vilalta vilanova vilaplana vilar vilches
  villablanca villagomez villagra villagran villalba villalobos villalonga villalpando villamil villamizar villanueva
  villar villareal villarreal villarroel villaseñor villaverde villegas villena vivanco vizcaino yañez ybarra yepes
  yuste zabala zabaleta zambrano zamora zamorano zamudio zapata zaragoza zarate zavala zayas zedillo zelaya zenteno
  zepeda zorrilla zuluaga zurita zuñiga
