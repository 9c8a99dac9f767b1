# Fictional, model-written and model-labelled, with the labels of `claims-tuning.yaml`.
# No threshold or synonym is set on this file, which estimates how the check does on new sentences.
- grounds:
    - title: Croquetas Lobo Adulto 15 kg
      text: |-
        precio: $48.900
        disponibilidad: disponible
        marca: Lobo
        especie: Perro
        sabor: Cordero
        proteína: 26%
        descripción: Alimento completo para razas medianas y grandes, sin colorantes. Ayuda a cuidar las articulaciones.
    - title: Croquetas Lobo Cachorro 3 kg
      text: |-
        precio: $14.500
        disponibilidad: agotado
        marca: Lobo
        especie: Perro
        sabor: Pollo
        proteína: 30%
    - title: La veterinaria
      text: |-
        La doctora Inés Barragán atiende consultas de lunes a jueves, de 15 a 20. La consulta cuesta $18.000 y la vacuna antirrábica, $9.500. Las cirugías están a cargo de Mauro Pellegrini y requieren un ayuno de ocho horas.

        No atendemos urgencias. Fuera de horario, recomendamos la Clínica San Roque, en la avenida Mitre 870.

        Los cachorros reciben su primera vacuna a los 45 días. Hasta completar el plan no deben salir a la calle.
  faithful:
    - La bolsa de 15 kilos de Lobo Adulto cuesta $48.900 [1].
    - Lobo Adulto es sabor cordero y aporta un 26% de proteína [1].
    - Está pensado para perros de razas medianas y grandes, y no lleva colorantes [1].
    - Las croquetas Lobo Cachorro valen $14.500, aunque están agotadas [2].
    - El de cachorro tiene 30% de proteína, contra el 26% del de adulto [1][2].
    - Inés Barragán atiende de lunes a jueves entre las 15 y las 20 [3].
    - Una consulta sale dieciocho mil pesos [3].
    - La vacuna contra la rabia tiene un precio de $9.500 [3].
    - Antes de una cirugía, tu mascota tiene que ayunar 8 horas [3].
    - Lamentablemente no atendemos urgencias, pero podés ir a la Clínica San Roque [3].
    - La primera vacuna se les da a los cachorros a los cuarenta y cinco días [3].
    - Mientras no tengan todas las vacunas, es mejor que no salgan a la calle [3].
    - ¿Qué edad tiene tu perro?
    - ¡Gracias por tu consulta!
  altered:
    - Lobo Adulto cuesta $49.800 [1].
    - Lobo Adulto cuesta $14.500 [1][2].
    - Lobo Cachorro viene en bolsa de 15 kg [2].
    - Lobo Cachorro tiene un 26% de proteína [2].
    - Lobo Adulto sale cincuenta lucas [1].
    - La vacuna antirrábica cuesta $18.000 [3].
    - La consulta cuesta nueve mil quinientos [3].
    - Las cirugías están a cargo de Inés Barragán [3].
    - Las cirugías requieren un ayuno de doce horas [3].
    - Recomendamos la Clínica San Martín [3].
    - La clínica está en la avenida Mitre 780 [3].
    - La doctora atiende los viernes [3].
  unsupported:
    - Lobo Adulto es sabor pollo [1].
    - Lobo Cachorro está disponible [2].
    - Lobo Adulto es hipoalergénico y libre de cereales [1].
    - Atendemos urgencias toda la noche [3].
    - También hacemos baño y peluquería canina [3].
    - La primera consulta es sin cargo [3].
    - Los cachorros deben salir a la calle cuanto antes [3].
    - ¿Te sumo una bolsa de regalo?

- grounds:
    - title: El ferrocarril de la sierra
      text: |-
        La línea entre Villa Serena y Los Molles se inauguró el 3 de junio de 1908, tras siete años de obras. Tenía 112 kilómetros, catorce túneles y un viaducto de hierro diseñado por la ingeniera belga Odile Verhaegen.

        Se construyó para bajar el cobre de la mina La Esperanza, aunque pronto llevó también pasajeros. El viaje duraba cinco horas de subida y tres de bajada. En 1929, su mejor año, transportó 86.000 viajeros.

        La carretera le fue quitando clientes, y un alud sepultó parte de la vía en 1961. Nunca se reparó. Desde 2012 el trazado es una ruta para ciclistas que mantiene la asociación Amigos del Riel.
    - title: Pedir copias
      text: |-
        Las copias digitales se piden por correo a copias@archivo.example, indicando la signatura. Cada imagen cuesta 0,80 € y los planos, 6 €. El plazo de entrega es de diez días hábiles.

        Los estudiantes tienen un 25% de descuento. Para publicar una imagen hace falta un permiso escrito de la dirección.
  faithful:
    - El ferrocarril unía Villa Serena con Los Molles y se inauguró en 1908 [1].
    - Las obras llevaron 7 años [1].
    - El recorrido, de 112 km, atravesaba 14 túneles [1].
    - Odile Verhaegen, una ingeniera belga, diseñó el viaducto [1].
    - Su propósito original era transportar el cobre de la mina La Esperanza [1].
    - Subir tomaba cinco horas [1].
    - En 1929 alcanzó su récord, con 86 mil pasajeros [1].
    - Una avalancha cubrió un tramo de la vía en 1961 y jamás fue reparada [1].
    - Hoy el antiguo trazado se puede recorrer en bicicleta [1].
    - Amigos del Riel se encarga del mantenimiento de la ruta [1].
    - Para solicitar una copia digital, escribe a copias@archivo.example con la signatura [2].
    - La copia de un plano cuesta seis euros [2].
    - Si eres estudiante, tienes un descuento del 25 % [2].
    - Necesitas autorización por escrito de la dirección para publicar las imágenes [2].
    - ¿Buscas planos, fotografías o documentos?
  altered:
    - La línea se inauguró el 3 de julio de 1908 [1].
    - La línea se inauguró en 1929 [1].
    - Tenía siete túneles [1].
    - Tenía ciento veinte kilómetros [1].
    - El viaducto lo diseñó Gustave Eiffel [1].
    - El viaje duraba tres horas de subida [1].
    - En 1929 transportó 68.000 viajeros [1].
    - Un alud sepultó la vía en 2012 [1].
    - Los planos cuestan 0,80 € [2].
    - Los estudiantes tienen un 50% de descuento [2].
    - Las copias se piden a pedidos@archivo.example [2].
  unsupported:
    - La vía se reparó después del alud [1].
    - En el alud murieron varios obreros [1].
    - Las locomotoras eran de vapor y venían de un taller escocés [1].
    - El viaducto era de madera [1].
    - Se construyó para llevar turistas a las termas [1].
    - Puedes publicar las imágenes sin permiso [2].
    - Los jubilados también tienen descuento [2].
    - El pago se hace por transferencia bancaria [2].

- grounds:
    - title: Imágenes ligeras para la web
      text: |-
        Las imágenes eran el 70 % del peso de nuestra portada. Al convertirlas de JPEG a WebP, la página pasó de 4,2 MB a 1,3 MB, y el tiempo de carga en móviles bajó de nueve segundos a tres.

        El atributo `loading="lazy"` retrasa la descarga hasta que la imagen está a punto de verse. No lo pongas en la imagen principal, porque la hace aparecer más tarde. Indica siempre el ancho y el alto para que el texto no salte mientras carga.

        Para los iconos preferimos SVG, que se ve nítido a cualquier tamaño. Convertimos todo con Squoosh, con una calidad de 75.
    - title: Toyota Yaris Sedán 2021
      text: |-
        precio: $268,000
        kilometraje: 42,300 km
        transmisión: Manual
        color: Blanco
        ciudad: Mérida
    - title: Toyota Corolla LE 2020
      text: |-
        precio: $329,500
        kilometraje: 57,800 km
        transmisión: Automática
        color: Gris
        ciudad: Toluca
  faithful:
    - Las imágenes representaban el 70% del peso de la portada [1].
    - Tras pasarlas a WebP, la página quedó en 1,3 MB [1].
    - Con `loading="lazy"`, la imagen no se descarga hasta que está por verse [1].
    - Evita usarlo en la imagen principal, ya que tardaría más en aparecer [1].
    - Conviene especificar ancho y alto para evitar saltos en el texto [1].
    - SVG es la mejor opción para iconos porque mantiene la nitidez en cualquier tamaño [1].
    - La conversión se hizo con Squoosh, a calidad 75 [1].
    - En Mérida hay un Yaris 2021 blanco por 268 mil pesos [2].
    - El Corolla es automático y marca 57,800 km [3].
    - El Yaris tiene menos kilómetros que el Corolla [2][3].
    - Puedes elegir entre el Yaris, de $268,000, y el Corolla, de $329,500 [2][3].
    - Avísame si quieres ver otros modelos.
  altered:
    - Las imágenes eran el 90 % del peso de la portada [1].
    - La página pasó de 4,2 GB a 1,3 GB [1].
    - Al convertirlas a AVIF, la página pasó a 1,3 MB [1].
    - Convertimos todo con Photoshop [1].
    - El Yaris cuesta $329,500 [2].
    - El Corolla tiene 42,300 km [2][3].
    - El Corolla 2021 cuesta $329,500 [3].
    - El Yaris está en Toluca [2].
    - Puedes elegir entre el Yaris, de $329,500, y el Corolla, de $268,000 [2][3].
    - El Corolla cuesta trescientos veinte mil pesos [3].
  unsupported:
    - Ponlo también en la imagen principal [1].
    - WebP mejora el posicionamiento en los buscadores [1].
    - Los navegadores antiguos no entienden este formato [1].
    - El Yaris es automático [2].
    - El Corolla tiene todos sus servicios de agencia [3].
    - El Yaris se puede financiar [2].
    - El Corolla es más barato que el Yaris [2][3].
