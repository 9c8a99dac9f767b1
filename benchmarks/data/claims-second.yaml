- grounds:
    - title: Departamento en Ñuñoa, 2 dormitorios
      text: |-
        operación: Arriendo
        comuna: Ñuñoa
        dormitorios: 2
        baños: 1
        superficie: 58 m²
        precio: $520.000
        gastos comunes: $75.000
        estacionamiento: no
        mascotas: sí
        descripción: Luminoso, con orientación norte y balcón. Queda a cinco minutos a pie del metro.
    - title: Casa en La Reina, 4 dormitorios
      text: |-
        operación: Arriendo
        comuna: La Reina
        dormitorios: 4
        baños: 3
        superficie: 140 m²
        precio: $1.250.000
        estacionamiento: sí
        mascotas: no
        descripción: Casa de dos pisos con jardín y quincho, en un pasaje tranquilo.
    - title: Requisitos para arrendar
      text: |-
        Pedimos acreditar una renta de al menos tres veces el valor del arriendo, con las últimas seis liquidaciones de sueldo. Los trabajadores independientes pueden presentar su declaración anual de impuestos.

        Al firmar se paga un mes de garantía, que se devuelve dentro de 45 días tras la entrega de las llaves. La comisión de corretaje es del 50% del primer mes. Las visitas se coordinan con Paulina Errázuriz.
  faithful:
    - Tengo un depto de dos dormitorios en Ñuñoa por 520 lucas [1].
    - A eso hay que sumarle $75.000 de gastos comunes [1].
    - El departamento mide 58 metros cuadrados y tiene un baño [1].
    - En el departamento se aceptan mascotas, pero no hay estacionamiento [1].
    - La casa de La Reina se arrienda en 1,25 millones [2].
    - Es una casa de 2 pisos con jardín y quincho, ubicada en un pasaje tranquilo [2].
    - El departamento tiene 58 m² y la casa, 140 m² [1][2].
    - Desde el departamento llegas al metro caminando en 5 minutos [1].
    - Deberás demostrar ingresos de al menos 3 veces el arriendo [3].
    - Si trabajas por tu cuenta, sirve tu declaración anual de impuestos [3].
    - La garantía equivale a un mes y te la devuelven en un plazo de 45 días [3].
    - Para agendar una visita, habla con Paulina Errázuriz [3].
    - La corredora cobra la mitad del primer mes como comisión [3].
    - ¿Cuántas personas vivirían contigo?
    - Quedo atenta a cualquier consulta.
  altered:
    - El departamento de Ñuñoa cuesta $75.000 [1].
    - Los gastos comunes son de $520.000 [1].
    - La casa tiene tres dormitorios y cuatro baños [2].
    - La casa de La Reina se arrienda en un millón y medio [2].
    - El departamento tiene 140 m² y la casa, 58 m² [1][2].
    - El departamento queda en Providencia [1].
    - Te piden las últimas tres liquidaciones de sueldo [3].
    - Al firmar se pagan dos meses de garantía [3].
    - Las visitas se coordinan con Paula Errázuriz [3].
    - La casa queda a cinco minutos del metro [1][2].
    - El departamento tiene dos baños [1].
    - La casa tiene un baño [2].
  unsupported:
    - El departamento incluye estacionamiento [1].
    - En la casa se aceptan mascotas [2].
    - La casa tiene piscina temperada [2].
    - El departamento viene amoblado y recién pintado [1].
    - El departamento es luminoso, con orientación sur [1].
    - También se necesita un aval con propiedades [3].
    - No cobramos comisión de corretaje [3].
    - El barrio es muy seguro y tiene buenos colegios [2].

- grounds:
    - title: El faro de Punta Brava
      text: |-
        El faro se encendió por primera vez el 9 de noviembre de 1896. Lo proyectó el ingeniero Tomás Echenique, y las obras, dirigidas por Lucio Barrenechea, duraron tres años porque los temporales impedían desembarcar la piedra.

        La torre mide 34 metros y su luz alcanza 22 millas. Al principio quemaba aceite de colza; en 1931 pasó al acetileno y en 1978 se electrificó. La última farera, Delfina Oyarzo, se jubiló en 1994, cuando la linterna fue automatizada.

        Hoy la casa de los fareros es un pequeño museo. La entrada cuesta 4 € para los adultos y 1,50 € para los niños. No se puede subir a la torre los días de viento fuerte.
    - title: Aves de la punta
      text: |-
        En los acantilados anidan unas 3.200 parejas de cormoranes, además de gaviotas y algún halcón. La época de cría va de abril a julio, y durante esos meses el sendero del norte se cierra al público.

        La colonia se redujo a la mitad tras un vertido de petróleo, pero se ha recuperado gracias al trabajo de los voluntarios. Está prohibido volar drones y dar de comer a los animales.
  faithful:
    - El faro empezó a funcionar en noviembre de 1896 [1].
    - Su diseño es obra del ingeniero Tomás Echenique [1].
    - La construcción se prolongó tres años debido a que las tormentas no dejaban descargar la piedra [1].
    - Con 34 m de altura, su luz se ve a 22 millas [1].
    - En sus inicios usaba aceite de colza como combustible [1].
    - La electricidad llegó al faro en 1978 [1].
    - Delfina Oyarzo fue la última persona a cargo del faro, hasta su jubilación en 1994 [1].
    - La antigua vivienda de los fareros alberga ahora un museo [1].
    - Los adultos pagan cuatro euros y los niños, 1,50 € [1].
    - Cuando sopla mucho viento, no está permitido subir a la torre [1].
    - Alrededor de 3200 parejas de cormoranes hacen sus nidos en los acantilados [2].
    - Entre abril y julio no se puede recorrer el sendero del norte, porque es la época de cría [2].
    - Un derrame de petróleo diezmó la colonia, que luego se recuperó con ayuda de voluntarios [2].
    - No se permite usar drones ni alimentar a los animales [2].
    - ¿Te interesa más la historia del faro o la fauna de la zona?
  altered:
    - El faro se encendió en mil ochocientos noventa y siete [1].
    - Lo proyectó Lucio Barrenechea [1].
    - Las obras fueron dirigidas por Tomás Echenique [1].
    - El faro se electrificó en 1931 [1].
    - La torre mide 22 metros [1].
    - La entrada cuesta 4 € para los niños [1].
    - La entrada para adultos cuesta 4 dólares [1].
    - Anidan unas 2.300 parejas de cormoranes [2].
    - La época de cría va de marzo a julio [2].
    - Delfina Oyarzo se jubiló en 1978 [1].
    - El faro se encendió en el siglo XVIII [1].
  unsupported:
    - Se puede subir a la torre incluso con viento fuerte [1].
    - El museo exhibe restos de barcos naufragados [1].
    - El faro fue bombardeado durante la guerra [1].
    - La torre mide 34 metros y es la más alta del país [1].
    - Puedes volar drones en los acantilados [2].
    - La colonia nunca se recuperó del vertido [2].
    - En los acantilados también anidan pingüinos [2].
    - Durante la cría, el sendero del norte se abre al público [2].
    - Delfina Oyarzo escribió un libro de memorias [1].

- grounds:
    - title: Auriculares Brisa X2
      text: |-
        marca: Sonora
        precio: 59,90 €
        autonomía: 30 horas
        peso: 210 g
        color: negro
        cancelación de ruido: no
        disponibilidad: pocas unidades
    - title: Auriculares Brisa X2 Pro
      text: |-
        marca: Sonora
        precio: 119 €
        autonomía: 45 horas
        peso: 250 g
        color: blanco
        cancelación de ruido: sí
        disponibilidad: agotado
    - title: Reparaciones
      text: |-
        Todos los aparatos tienen tres años de garantía, salvo las baterías, que tienen seis meses. La garantía no cubre golpes ni daños por agua.

        Para pedir una reparación, rellena el formulario de https://sonora.example/taller y adjunta la factura. Un mensajero recoge el aparato en tu domicilio. El presupuesto cuesta 15 €, que se descuentan si aceptas el arreglo.
  faithful:
    - Los Brisa X2 valen 59,90 euros y su batería dura 30 horas [1].
    - La versión Pro sube a 119 € y añade cancelación de ruido [2].
    - Ahora mismo los X2 Pro están agotados [2].
    - Quedan pocas unidades de los Brisa X2 [1].
    - Los X2 pesan 210 gramos, frente a los 250 de los Pro [1][2].
    - Ambos son de la marca Sonora [1][2].
    - Las baterías solo están cubiertas durante 6 meses [3].
    - Los golpes y el agua quedan fuera de la garantía [3].
    - Completa el formulario en https://sonora.example/taller y añade tu factura [3].
    - Pasan a buscar el aparato por tu casa [3].
    - Perdona la confusión.
  altered:
    - Los Brisa X2 cuestan 119 € [2].
    - Los Brisa X2 Pro cuestan 59,90 € [1].
    - Los Brisa X2 cuestan 59,99 € [1].
    - Los Brisa X3 tienen 30 horas de autonomía [1].
    - Ambos tienen 45 horas de autonomía [1][2].
    - Las baterías tienen tres años de garantía [3].
    - El presupuesto cuesta cincuenta euros [3].
    - Rellena el formulario de https://sonora.example.net/taller [3].
    - Los X2 Pro pesan 250 kg [2].
  unsupported:
    - Los Brisa X2 tienen cancelación de ruido [1].
    - Los Brisa X2 Pro están disponibles [2].
    - La garantía cubre los daños por agua [3].
    - Los Brisa X2 son resistentes al sudor [1].
    - El presupuesto es gratis [3].
    - Mientras dura la reparación te prestamos otro aparato [3].
    - ¿Te los reservo con envío gratis?
    - Tranquilo, te atiende una persona de verdad.
