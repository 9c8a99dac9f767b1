# Fictional, model-written and model-labelled, with the labels of `benchmarks/data/claims-tuning.yaml`.
- grounds:
    - title: Colchón Nimbo Híbrido
      text: |-
        El Nimbo combina 800 muelles ensacados con una capa de viscoelástica de 4 cm. Su firmeza es media-alta, por lo que suele gustar a quienes duermen boca arriba. La funda se quita con una cremallera y se lava a 30 grados.

        Llega enrollado al vacío y recupera su forma en 72 horas. Los primeros días puede desprender un ligero olor.
    - title: Prueba y recogida
      text: |-
        Tienes 100 noches de prueba. Si no te convence, lo recogemos y te reintegramos el importe, siempre que no tenga manchas. Las medidas especiales quedan fuera de la prueba.

        Retiramos tu colchón viejo por 29 €, únicamente en capitales de provincia.
  faithful:
    - El colchón Nimbo está fabricado con 800 muelles ensacados y una capa viscoelástica de 4 cm [1].
    - Al tener una firmeza media-alta, normalmente agrada a las personas que duermen boca arriba [1].
    - La funda es desmontable gracias a una cremallera y puedes lavarla a 30 grados [1].
    - Lo recibirás enrollado al vacío, y necesita 72 horas para volver a su forma [1].
    - No te extrañe si huele un poco durante los primeros días [1].
    - Dispones de un periodo de prueba de 100 noches, excepto en las medidas especiales [2].
    - Si finalmente no te gusta y está libre de manchas, pasan a recogerlo y te devuelven el dinero [2].
    - Si vives en una capital de provincia, se llevan tu colchón antiguo por 29 € [2].
    - Es un colchón de firmeza media-alta que puedes probar durante 100 noches [1][2].
    - El Nimbo llega enrollado y cuenta con 100 noches de prueba [1][2].
    - Las medidas especiales no entran en el periodo de prueba [2].
    - Según la ficha, se trata de un modelo híbrido que une muelles y viscoelástica [1].
  altered:
    - El colchón recupera su forma en 30 horas [1].
    - Tienes 72 noches de prueba [2].
  unsupported:
    - Retiramos tu colchón viejo por 29 € [2].
    - Si no te convence, lo recogemos y te reintegramos el importe [2].
    - Los primeros días desprende un ligero olor debido a los adhesivos [1].
    - El Nimbo está recomendado por fisioterapeutas para el dolor lumbar [1].
    - La funda se quita con una cremallera y se puede meter en la secadora [1].
    - Suele gustar a quienes duermen de lado [1].
    - El Nimbo combina 800 muelles ensacados con una capa de látex de 4 cm [1].
    - Las medidas especiales también tienen 100 noches de prueba [2].
- grounds:
    - title: Tostadero Pájaro Bobo
      text: |-
        Tostamos cada lunes en lotes de 12 kilos y despachamos al día siguiente. Compramos el grano directamente a tres cooperativas del Huila. El café da lo mejor de sí entre la segunda y la sexta semana tras el tueste.

        Lo molemos sin recargo si nos indicas tu cafetera al hacer el pedido. Guardalo en un frasco hermético, lejos de la luz; la heladera le da humedad y olores.
    - title: Suscripción
      text: |-
        La suscripción cuesta $18.000 por mes e incluye dos bolsas de 250 g. Los suscriptores tienen un 15% de descuento en accesorios. Podés pausarla cuando quieras desde tu cuenta.

        El descafeinado se procesa con agua y podría contener trazas de cafeína.
  faithful:
    - El café se tuesta todos los lunes, en tandas de 12 kilos, y sale al día siguiente [1].
    - El grano proviene de tres cooperativas del Huila, a las que se les compra sin intermediarios [1].
    - Lo ideal es consumirlo entre la segunda y la sexta semana después del tostado [1].
    - Si les decís qué cafetera usás, te lo muelen sin recargo [1].
    - Conviene conservarlo en un recipiente hermético y protegido de la luz [1].
    - Mejor no lo guardes en la heladera, porque toma humedad y olores [1].
    - Por $18.000 mensuales recibís dos bolsas de 250 g [2].
    - Como suscriptor, accedés a un 15% de descuento en accesorios [2].
    - La suscripción se puede poner en pausa en cualquier momento desde tu cuenta [2].
    - Tené en cuenta que el descafeinado puede tener trazas de cafeína [2].
    - Tuestan cada lunes y ofrecen una suscripción de $18.000 por mes [1][2].
    - Para el descafeinado se emplea un proceso con agua [2].
  altered:
    - La suscripción incluye tres bolsas de 250 g [2].
    - Tostamos cada viernes en lotes de 12 kilos [1].
  unsupported:
    - Hay un 15% de descuento en accesorios para todos los clientes [2].
    - El descafeinado contiene trazas de cafeína [2].
    - Guardalo en la heladera en un frasco hermético [1].
    - Tres cooperativas del Huila nos compran el grano directamente [1].
    - El café tiene notas de chocolate y frutos rojos [1].
    - Compramos el grano directamente a tres cooperativas del Huila, todas con certificación orgánica [1].
    - El descafeinado se procesa con solventes [2].
    - Tostamos en lotes de 12 kilos porque el local es pequeño [1].
- grounds:
    - title: Mochila Trocha 38
      text: |-
        precio: S/ 289
        disponibilidad: disponible
        capacidad: 38 litros
        peso: 1,1 kg
        descripción: Mochila de senderismo con espalda ventilada y funda de lluvia. El tejido repele salpicaduras, pero no es sumergible. Suele aceptarse como equipaje de mano.
    - title: Carpa Puna 2
      text: |-
        precio: S/ 640
        disponibilidad: pocas unidades
        peso: 2,4 kg
        descripción: Carpa de tres estaciones para dos personas, con varillas de aluminio. Se arma en cinco minutos. Resiste vientos de 60 km/h si se tensan todos los vientos laterales.
    - title: Alquiler de equipo
      text: |-
        Alquilamos carpas y bolsas de dormir en la tienda de Huaraz. Pedimos el DNI o el pasaporte como respaldo. Cuando el equipo vuelve mojado o con barro, cobramos S/ 20 de limpieza.
  faithful:
    - La Trocha 38 es una mochila pensada para senderismo, con 38 litros de capacidad y 1,1 kg de peso [1].
    - Tiene la espalda ventilada y trae una funda para la lluvia [1].
    - Aguanta salpicaduras, aunque no se puede sumergir [1].
    - Por lo general la admiten como equipaje de mano [1].
    - En la Puna 2 caben dos personas y se monta en apenas cinco minutos [2].
    - La carpa soporta vientos de 60 km/h, siempre que tenses todos los vientos laterales [2].
    - La mochila Trocha cuesta S/ 289 y la carpa Puna, S/ 640 [1][2].
    - Si prefieres no comprar, en la tienda de Huaraz alquilan carpas y bolsas de dormir [3].
    - Para alquilar deberás dejar tu DNI o pasaporte [3].
    - Te cobrarán S/ 20 por la limpieza si devuelves el equipo mojado o embarrado [3].
    - La Puna 2 cuesta S/ 640, pero también puedes alquilar una carpa en Huaraz [2][3].
    - Sus varillas son de aluminio y sirve para tres estaciones [2].
  altered:
    - La Carpa Puna 2 pesa 1,1 kg [2].
    - Alquilamos carpas en la tienda de Cusco [3].
  unsupported:
    - Cobramos S/ 20 de limpieza [3].
    - La Puna 2 resiste vientos de 60 km/h [2].
    - La Trocha 38 siempre se acepta como equipaje de mano [1].
    - La mochila es totalmente impermeable [1].
    - La Trocha 38 tiene un compartimento acolchado para la laptop [1].
    - Alquilamos carpas, bolsas de dormir y crampones en la tienda de Huaraz [3].
    - La Carpa Puna 2 es apta para nieve y alta montaña [2].
    - Quedan pocas unidades de la Puna 2 por el cierre de la fábrica [2].
- grounds:
    - title: Obrador La Espiga Torcida
      text: |-
        Todos nuestros panes fermentan 24 horas con masa madre. El de centeno sale del horno los miércoles y los sábados. En el obrador se trabaja con trigo y frutos secos, de modo que ningún producto es seguro para celíacos.

        Las tartas se encargan con tres días de antelación. La de zanahoria puede hacerse sin huevo si lo pides. A partir de las siete de la tarde, la bollería del día se vende a mitad de precio.
    - title: Talleres
      text: |-
        Maite Urrutia enseña a hacer pan el primer domingo de cada mes. El taller dura cuatro horas y cuesta 45 €. Se suspende cuando hay menos de seis inscritos. Cada alumno se lleva una hogaza y un bote de masa madre.
  faithful:
    - Los panes se elaboran con masa madre y una fermentación de 24 horas [1].
    - Encontrarás pan de centeno los miércoles y sábados [1].
    - Dado que en el obrador se manipula trigo, ninguno de los productos es seguro para personas celíacas [1].
    - Si quieres una tarta, hay que pedirla con tres días de antelación [1].
    - Bajo petición, la tarta de zanahoria se puede preparar sin huevo [1].
    - El taller de pan lo imparte Maite Urrutia el primer domingo de cada mes [2].
    - Tiene una duración de cuatro horas y un precio de 45 € [2].
    - Si no se llega a seis inscritos, el taller se cancela [2].
    - Al terminar te llevarás a casa una hogaza y un bote de masa madre [2].
    - Además de vender panes de masa madre, el obrador organiza un taller que cuesta 45 € [1][2].
    - No hay opciones seguras para celíacos, pero la tarta de zanahoria puede hacerse sin huevo si lo pides [1].
    - Desde las siete de la tarde la bollería del día está a mitad de precio [1].
  altered:
    - El taller dura 24 horas [2].
    - Las tartas se encargan con seis días de antelación [1].
  unsupported:
    - La bollería del día se vende a mitad de precio [1].
    - La tarta de zanahoria no lleva huevo [1].
    - El pan de centeno es seguro para celíacos [1].
    - La fermentación de 24 horas hace que el pan sea más digestivo [1].
    - El taller se suspende cuando llueve [2].
    - Cada alumno se lleva una hogaza, un delantal y un recetario [2].
    - Los panes se cuecen en horno de leña [1].
    - El de espelta sale del horno los miércoles y los sábados [1].
- grounds:
    - title: Servicio técnico Chispa Móvil
      text: |-
        El diagnóstico cuesta $150, que se descuentan del total si aceptas la reparación. Un cambio de pantalla normalmente queda listo en dos horas. Los equipos mojados tardan más, ya que hay que secar y limpiar la placa.

        No nos hacemos responsables de la pérdida de datos, así que respalda tu teléfono antes de traerlo. Usamos refacciones originales o compatibles, según elija el cliente.
    - title: Garantía
      text: |-
        Las reparaciones tienen 90 días de garantía, salvo las de equipos mojados. La garantía se pierde si otro taller abre el teléfono. Los equipos que nadie recoge en seis meses se mandan a reciclar.
  faithful:
    - Revisar tu equipo cuesta $150, y ese monto se resta del total en caso de que aceptes la reparación [1].
    - Cambiar la pantalla suele tomar unas dos horas [1].
    - Un teléfono mojado lleva más tiempo porque es necesario secar y limpiar la placa [1].
    - Te recomiendo hacer un respaldo antes de llevarlo, pues el taller no responde por la pérdida de datos [1].
    - Tú decides si quieres refacciones originales o compatibles [1].
    - Con excepción de los equipos mojados, las reparaciones están cubiertas por 90 días de garantía [2].
    - Perderás la garantía si el teléfono es abierto en otro taller [2].
    - Si pasan seis meses sin que recojas el equipo, se envía a reciclaje [2].
    - Los equipos mojados tardan más y, además, no tienen garantía [1][2].
    - El cambio de pantalla suele estar en dos horas y tiene 90 días de garantía [1][2].
    - El diagnóstico tiene un costo de $150 [1].
  altered:
    - Las reparaciones tienen seis meses de garantía [2].
    - Un cambio de pantalla cuesta $150 [1].
  unsupported:
    - Todas las reparaciones tienen 90 días de garantía [2].
    - Los $150 del diagnóstico siempre se descuentan del total [1].
    - Usamos únicamente refacciones originales [1].
    - Los equipos mojados tardan más porque hay que pedir piezas al extranjero [1].
    - Nosotros respaldamos tu teléfono antes de repararlo [1].
    - Los equipos que nadie recoge en seis meses se ponen a la venta [2].
    - Te prestamos un teléfono mientras dura la reparación [1].
    - La garantía se mantiene aunque otro taller abra el teléfono [2].
- grounds:
    - title: Departamento en calle Los Aromos
      text: |-
        Departamento de 62 m² en un cuarto piso, con dos dormitorios y balcón orientado al norte. La cocina se renovó en 2022. El edificio no tiene ascensor. La estación de metro queda a siete minutos a pie.

        El arriendo es de $480.000, más gastos comunes que rondan los $55.000. El estacionamiento se arrienda aparte. La dueña aceptaría un gato, previa conversación.
    - title: Requisitos para arrendar
      text: |-
        Pedimos las tres últimas liquidaciones de sueldo y un mes de depósito. Se exige aval solo a quienes no tengan contrato indefinido. La corredora cobra al arrendatario medio mes de comisión. Las visitas se agendan con Paulina Vergara.
  faithful:
    - Se trata de un departamento de 62 m² y dos dormitorios, ubicado en un cuarto piso sin ascensor [1].
    - Cuenta con un balcón que mira al norte y una cocina remodelada en 2022 [1].
    - Caminando, llegas al metro en siete minutos [1].
    - Al arriendo de $480.000 hay que sumarle unos $55.000 de gastos comunes [1].
    - El estacionamiento no va incluido, se arrienda por separado [1].
    - La propietaria podría aceptar un gato si lo conversas antes con ella [1].
    - Deberás presentar tus tres últimas liquidaciones de sueldo y dejar un mes de depósito [2].
    - Solo necesitas aval si no cuentas con contrato indefinido [2].
    - El arrendatario le paga a la corredora medio mes de comisión [2].
    - Para coordinar una visita, contacta a Paulina Vergara [2].
    - El arriendo cuesta $480.000 y se pide un mes de depósito [1][2].
    - Si te interesa el departamento de Los Aromos, puedes agendar una visita con Paulina Vergara [1][2].
  altered:
    - Los gastos comunes rondan los $480.000 [1].
    - El departamento tiene tres dormitorios [1].
  unsupported:
    - Se exige aval [2].
    - El arrendatario cobra a la corredora medio mes de comisión [2].
    - La dueña acepta mascotas [1].
    - El baño se renovó en 2022 [1].
    - El departamento se entrega amoblado y recién pintado [1].
    - La cocina se renovó en 2022 a raíz de una filtración [1].
    - Está en un barrio tranquilo, a siete minutos a pie del metro [1].
    - El arriendo de $480.000 incluye el estacionamiento [1].
- grounds:
    - title: Sérum Aurora con retinol
      text: |-
        precio: 24,90 €
        tamaño: 30 ml
        descripción: Sérum de noche con un 0,3% de retinol. Puede ayudar a atenuar las manchas y las líneas finas. Al principio algunas pieles se descaman. No debe usarse durante el embarazo.
    - title: Cómo introducir el retinol
      text: |-
        Empieza con dos noches por semana y aumenta poco a poco si no notas irritación. Aplica tres gotas sobre la piel seca y después tu crema hidratante. El retinol vuelve la piel más sensible al sol, por eso hay que ponerse protector cada mañana.

        Los resultados tardan en verse unas doce semanas. No lo mezcles con ácidos exfoliantes en la misma noche.
  faithful:
    - El Sérum Aurora contiene un 0,3% de retinol y se vende en formato de 30 ml por 24,90 € [1].
    - Es un producto de uso nocturno que puede contribuir a suavizar manchas y líneas finas [1].
    - Si estás embarazada, no debes utilizarlo [1].
    - Es posible que al comienzo la piel se descame [1].
    - Lo aconsejable es comenzar con dos noches a la semana e ir subiendo gradualmente si no hay irritación [2].
    - Bastan tres gotas sobre la piel seca, seguidas de tu hidratante [2].
    - Usa protector solar todas las mañanas, ya que el retinol aumenta la sensibilidad de la piel al sol [2].
    - Ten paciencia, porque los resultados se aprecian hacia las doce semanas [2].
    - Evita combinarlo con ácidos exfoliantes la misma noche [2].
    - El Sérum Aurora cuesta 24,90 € y se aplica sobre la piel seca [1][2].
    - Puede atenuar las manchas, aunque los resultados tardan unas doce semanas [1][2].
  altered:
    - Aplica doce gotas sobre la piel seca [2].
    - El sérum lleva un 3% de retinol [1].
  unsupported:
    - El Sérum Aurora elimina las manchas y las líneas finas [1].
    - Al principio todas las pieles se descaman [1].
    - Aplica tres gotas sobre la piel húmeda [2].
    - El sol vuelve la piel más sensible al retinol [2].
    - No debe usarse durante el embarazo porque causa malformaciones [1].
    - El sérum es vegano y no está testado en animales [1].
    - El retinol estimula la producción de colágeno [2].
    - Mézclalo con ácidos exfoliantes en la misma noche [2].
