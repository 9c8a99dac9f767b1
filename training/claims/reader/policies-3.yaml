# Fictional, model-written and model-labelled.
- grounds:
    - title: Programa de puntos de Supermercados Alba
      text: |-
        Cada euro de compra suma un punto, y los martes, dos. No generan puntos los libros, las recargas de móvil ni la leche infantil. Con 500 puntos se obtiene un cheque de 5 euros, utilizable en compras de más de 20.

        Los puntos caducan a los 18 meses y no pueden cambiarse por dinero, aunque sí donarse al banco de alimentos. Si el cliente olvida la tarjeta, puede presentar el tique en los diez días siguientes para que se le anoten. Al devolver un producto se restan los puntos que generó. Las tiendas franquiciadas pueden no participar en algunas promociones.
    - title: Tarjeta Alba Familia
      text: |-
        Las familias numerosas que acrediten su título reciben además un 3 % de descuento en frescos y el reparto a domicilio gratis. La acreditación se renueva cada año en el mostrador.
  faithful:
    - Comprar en martes da el doble de puntos [1].
    - La leche para bebés no puntúa [1].
    - El cheque de 5 euros exige reunir 500 puntos y gastar más de 20 euros [1].
    - Los puntos vencen al año y medio [1].
    - Es posible ceder los puntos al banco de alimentos [1].
    - Olvidar la tarjeta no impide sumar puntos si enseñas el tique en diez días [1].
    - Una devolución hace perder los puntos de ese artículo [1].
    - Puede que ciertas promociones no se apliquen en las franquicias [1].
    - Las familias numerosas acreditadas no pagan el envío a casa [2].
    - El título de familia numerosa debe acreditarse anualmente [2].
  altered:
    - Comprar en jueves da el doble de puntos [1].
  unsupported:
    - Ningún tipo de leche puntúa [1].
    - Es posible ceder los puntos a otro cliente [1].
    - Una devolución hace perder todos los puntos de la tarjeta [1].
    - Las promociones no se aplican nunca en las franquicias [1].
    - Las familias monoparentales acreditadas no pagan el envío a casa [2].
    - El descuento del 3 % de Alba Familia se extiende a toda la compra [2].
    - Los martes se duplican los puntos porque es el día de menos ventas [1].
    - El cheque de 5 euros puede cobrarse en efectivo en el mostrador [1][2].
    - Alba avisa al cliente antes de que caduquen sus puntos [1].
- grounds:
    - title: Citas en la clínica dental Arce
      text: |-
        La primera consulta es gratuita e incluye una radiografía si el dentista la considera necesaria. Las citas se anulan con 24 horas de antelación; a partir de la segunda ausencia injustificada se cobran 20 euros. Quien llegue más de un cuarto de hora tarde podrá ser citado otro día.

        Los presupuestos son válidos tres meses. Los tratamientos que superan los 600 euros pueden fraccionarse en doce cuotas sin intereses, previa aprobación de la financiera. Los menores deben venir con un progenitor o tutor. La clínica trabaja con varias aseguradoras, pero no tramita reembolsos en nombre del paciente.
    - title: Garantías de los tratamientos
      text: |-
        Los implantes están garantizados diez años, y los empastes, dos, a condición de acudir a la revisión anual. El blanqueamiento no tiene garantía, pues su duración depende de los hábitos de cada persona.
  faithful:
    - La visita inicial no se cobra [1].
    - La radiografía de la primera consulta queda a criterio del dentista [1].
    - Faltar sin justificación por segunda vez cuesta 20 euros [1].
    - Con más de 15 minutos de retraso, te pueden pasar la cita a otra fecha [1].
    - El presupuesto se mantiene durante un trimestre [1].
    - Si la financiera lo aprueba, un tratamiento de más de 600 euros se paga en doce plazos sin intereses [1].
    - Los niños no pueden acudir solos [1].
    - La garantía de un implante es más larga que la de un empaste [2].
    - Para conservar la garantía hay que revisarse cada año [2].
    - Como su duración varía con los hábitos, el blanqueamiento no se garantiza [2].
  altered:
    - Los empastes tienen una garantía de diez años si se acude a la revisión anual [2].
  unsupported:
    - En la primera consulta se hace una radiografía a todos los pacientes [1].
    - Faltar sin justificación por primera vez cuesta 20 euros [1].
    - Cualquier tratamiento se puede pagar en doce plazos sin intereses [1].
    - La garantía de un empaste es más larga que la de un implante [2].
    - Como su duración varía con la edad, el blanqueamiento no se garantiza [2].
    - La clínica se ocupa de pedir el reembolso a la aseguradora del paciente [1].
    - La revisión anual es gratuita para quienes llevan implantes [2].
    - Arce tiene acuerdos con todas las aseguradoras [1].
    - Los implantes conservan la garantía aunque el paciente se salte las revisiones [2].
- grounds:
    - title: Condiciones de Paquetería Vencejo
      text: |-
        Admitimos bultos de hasta 30 kilos. El precio se calcula por el peso real o por el volumétrico, el que resulte mayor. No transportamos dinero, aerosoles ni alimentos perecederos. El vidrio se acepta, pero viaja por cuenta y riesgo del remitente.

        Hacemos dos intentos de entrega. Si ambos fallan, el paquete espera diez días en un punto de recogida y después vuelve al origen, con portes a cargo de quien lo envió. Solo lo dejamos a un vecino cuando el destinatario lo ha autorizado. En los envíos internacionales, los aranceles corresponden al destinatario y los plazos son orientativos, ya que la aduana puede retener la mercancía.
    - title: Indemnizaciones de Vencejo
      text: |-
        Sin seguro, la pérdida se indemniza con un máximo de 60 euros. El seguro opcional cubre el valor declarado hasta 2.500 euros, si se aporta factura. Únicamente el remitente puede reclamar.
  faithful:
    - Un paquete de 35 kilos no sería aceptado [1].
    - Se factura según el mayor de dos pesos, el real o el volumétrico [1].
    - No se puede mandar comida perecedera [1].
    - Quien envía objetos de vidrio asume el riesgo [1].
    - Tras dos entregas fallidas, el bulto se guarda diez días en un punto de recogida [1].
    - El retorno de un paquete no recogido lo paga el remitente [1].
    - Sin permiso del destinatario, el envío no se deja a un vecino [1].
    - Los plazos al extranjero no son firmes por las posibles retenciones aduaneras [1].
    - Por un paquete perdido sin asegurar se cobran 60 euros como mucho [2].
    - El destinatario paga los aranceles, pero no puede presentar reclamaciones [1][2].
  altered:
    - Con factura, el seguro opcional cubre hasta 3.500 euros [2].
  unsupported:
    - Se factura según el menor de dos pesos, el real o el volumétrico [1].
    - No se puede mandar comida de ninguna clase [1].
    - El retorno de un paquete no recogido lo paga el destinatario [1].
    - Por un paquete perdido sin asegurar se cobran 60 euros como mínimo [2].
    - Tras la primera entrega fallida, el bulto se guarda diez días en un punto de recogida [1].
    - Vencejo rechaza los envíos que contienen vidrio [1].
    - Los dos intentos de entrega se realizan en días consecutivos [1].
    - El seguro cubre el valor declarado sin necesidad de factura [2].
    - La aduana retiene la mayoría de los envíos internacionales [1].
- grounds:
    - title: Tarifas de Luz Candela
      text: |-
        La tarifa Fija mantiene el precio de la energía durante un año, aunque los impuestos pueden variar. La tarifa Noche abarata el consumo entre la una y las siete de la madrugada y lo encarece el resto del día; requiere un contador inteligente. Ninguna tiene permanencia.

        El cambio de compañía lo gestiona Candela y no interrumpe el suministro. Cuando la distribuidora no envía la lectura, facturamos una estimación y la corregimos más adelante. La potencia solo puede modificarse una vez cada doce meses. La factura es electrónica, salvo que el cliente pida recibirla en papel, lo que no tiene coste.
    - title: Impagos
      text: |-
        Antes de solicitar un corte enviamos dos avisos. Nunca se corta la luz en viernes ni a hogares donde alguien dependa de un aparato médico acreditado. La reconexión, que cobra la distribuidora, cuesta 22 euros.
  faithful:
    - Con la Fija, la energía cuesta lo mismo doce meses, si bien los impuestos pueden cambiar [1].
    - La tarifa Noche sale más cara por la tarde [1].
    - Sin contador inteligente no se puede contratar la tarifa Noche [1].
    - No te quedas sin luz al pasarte a Candela [1].
    - A falta de lectura se cobra un consumo estimado que luego se ajusta [1].
    - No cabe cambiar la potencia dos veces en un mismo año [1].
    - La factura impresa es gratuita, pero hay que solicitarla [1].
    - El cliente moroso es avisado dos veces antes de que se pida el corte [2].
    - Los hogares con alguien que depende de un equipo médico acreditado están a salvo de cortes [2].
    - Es la distribuidora quien cobra por restablecer el suministro [2].
  altered:
    - Restablecer el suministro tiene un coste de 32 euros [2].
  unsupported:
    - Con la Fija, tanto la energía como los impuestos cuestan lo mismo doce meses [1].
    - Sin contador inteligente no se puede contratar la tarifa Fija [1].
    - La factura impresa lleva recargo y hay que solicitarla [1].
    - Los hogares con alguna persona mayor están a salvo de cortes [2].
    - Es Candela quien cobra por restablecer el suministro [2].
    - La tarifa Fija obliga a permanecer un año en la compañía [1].
    - La tarifa Noche se creó para los dueños de coches eléctricos [1].
    - Las estimaciones suelen superar el consumo real [1].
    - Los dos avisos de impago llegan por carta certificada [2].
- grounds:
    - title: Normas del espacio de trabajo La Colmena
      text: |-
        El puesto flexible cuesta 120 euros al mes y da acceso de lunes a viernes, de ocho a ocho. El puesto fijo, de 210, permite entrar a cualquier hora e incluye una cajonera con llave. Quienes tienen puesto flexible deben dejar la mesa despejada al irse.

        Las llamadas largas se hacen en las cabinas para no molestar. El café es gratis; las impresiones se cobran a fin de mes. Cada miembro dispone de cuatro horas mensuales de sala de reuniones, que no se acumulan. La Colmena recibe paquetes de sus miembros, pero no firma notificaciones judiciales ni responde de los objetos olvidados.
    - title: Invitados y eventos
      text: |-
        Se puede traer a un invitado dos días al mes sin pagar. La terraza se alquila para eventos, también a personas ajenas al centro, siempre que terminen antes de las diez de la noche.
  faithful:
    - Con el puesto flexible no se entra los fines de semana [1].
    - El puesto fijo no tiene restricciones de horario [1].
    - Los usuarios flexibles han de recoger sus cosas de la mesa al marcharse [1].
    - Para no incordiar a los demás, las conversaciones telefónicas largas van a las cabinas [1].
    - Imprimir se paga, a diferencia del café [1].
    - Las horas de sala no gastadas no pasan al mes siguiente [1].
    - El centro acepta la paquetería de sus miembros [1].
    - Cada mes tienes cuatro horas de sala y dos días de invitado gratis [1][2].
    - No hace falta ser miembro para alquilar la terraza [2].
    - Los eventos de la terraza han de acabar antes de las 22:00 [2].
  altered:
    - El puesto flexible cuesta 210 euros mensuales [1].
  unsupported:
    - El puesto flexible no tiene restricciones de horario [1].
    - El café se paga, a diferencia de las impresiones [1].
    - Las horas de sala no gastadas pasan al mes siguiente [1].
    - Hace falta ser miembro para alquilar la terraza [2].
    - Los eventos de la terraza han de acabar antes de las 22:00 por las quejas vecinales [2].
    - Ambos tipos de puesto incluyen una cajonera con llave [1].
    - Las cabinas de llamadas están insonorizadas y se reservan por horas [1].
    - La Colmena firma las notificaciones judiciales de sus miembros [1].
    - Los objetos olvidados se guardan hasta fin de mes [1].
- grounds:
    - title: Licencia de las fotos de Archivo Prisma
      text: |-
        La licencia estándar permite usar una imagen en webs y en impresos de hasta 50.000 ejemplares, sin límite de tiempo. Para estamparla en productos destinados a la venta se necesita la licencia ampliada. Ninguna de las dos es exclusiva ni autoriza a emplear la foto como logotipo.

        Las imágenes marcadas como editoriales no pueden aparecer en publicidad, porque las personas retratadas no firmaron una autorización. En ellas es obligatorio citar al fotógrafo; en las demás es voluntario. Se permite recortar y retocar el color. El autor conserva en todo caso la propiedad de la obra, y el comprador no puede revender el archivo.
    - title: Créditos de descarga
      text: |-
        Una foto estándar consume un crédito, y una ampliada, doce. Los créditos caducan al año. Solo se reembolsan los paquetes intactos, dentro de los 14 días siguientes a su compra.
  faithful:
    - La licencia estándar no caduca [1].
    - Vender camisetas con una foto requiere la licencia ampliada [1].
    - Ni siquiera la ampliada permite convertir la imagen en un logotipo [1].
    - Las fotos editoriales no valen para anuncios, al faltar el permiso de los retratados [1].
    - Mencionar al autor solo es obligatorio en las imágenes editoriales [1].
    - El comprador puede ajustar el color y el encuadre [1].
    - La obra sigue perteneciendo a su autor [1].
    - La licencia necesaria para productos a la venta gasta doce créditos por foto [1][2].
    - Hay doce meses para utilizar los créditos [2].
    - Un paquete ya empezado no se reembolsa [2].
  altered:
    - La licencia estándar admite tiradas de hasta 500.000 ejemplares [1].
  unsupported:
    - La licencia estándar caduca al año [1][2].
    - Solo la ampliada permite convertir la imagen en un logotipo [1].
    - Las fotos editoriales no valen para anuncios, al faltar el permiso del fotógrafo [1].
    - Mencionar al autor es obligatorio en todas las imágenes [1].
    - La obra pasa a pertenecer al comprador [1].
    - La licencia ampliada impide que otros clientes usen la misma foto [1].
    - El fotógrafo cobra una parte de cada crédito gastado [2].
    - Los créditos sobrantes de un paquete empezado se reembolsan en 14 días [2].
    - Las fotos ampliadas se descargan con mayor resolución [2].
- grounds:
    - title: Préstamo en las bibliotecas de Torrelaguna del Río
      text: |-
        Con el carné pueden llevarse seis libros durante 21 días y tres películas durante una semana. Los libros se renuevan dos veces, siempre que nadie los haya reservado; las novedades y las películas no son renovables. Los diccionarios y la prensa del día se consultan solo en sala.

        No hay multas económicas. Cada día de retraso supone un día sin préstamo por cada obra. Quien pierda un ejemplar deberá reponerlo o, si está agotado, comprar otro que indique el bibliotecario. La devolución puede hacerse en cualquier sucursal, y los libros también pueden dejarse en el buzón exterior, donde los discos se romperían.
    - title: Carné y servicios
      text: |-
        El carné es gratuito y no exige estar empadronado. Los mayores de 75 años pueden pedir que les lleven los libros a casa. Los ordenadores se usan en turnos de una hora.
  faithful:
    - Los libros se prestan por tres semanas [1].
    - Un libro reservado por otro lector no se puede renovar [1].
    - El préstamo de películas no admite prórroga [1].
    - Los diccionarios no salen de la biblioteca [1].
    - Los retrasos se castigan con días sin préstamo y no con dinero [1].
    - Si el título perdido está agotado, el bibliotecario señala cuál comprar en su lugar [1].
    - No es preciso devolver las obras en la misma sucursal [1].
    - Alguien empadronado en otro municipio puede sacarse el carné sin pagar [2].
    - Existe entrega a domicilio para quienes superan los 75 años [2].
    - Cada turno de ordenador dura sesenta minutos [2].
  altered:
    - El carné permite llevarse seis películas durante una semana [1].
  unsupported:
    - Las películas se prestan por tres semanas [1].
    - Un libro se puede renovar dos veces aunque lo haya reservado otro lector [1].
    - Los retrasos se castigan con días sin préstamo y con una pequeña multa [1].
    - Si el título perdido está agotado, el lector decide cuál comprar en su lugar [1].
    - Existe entrega a domicilio para todos los jubilados [2].
    - Las películas pueden depositarse en el buzón exterior [1].
    - Las novedades no se renuevan debido a su gran demanda [1].
    - Son voluntarios quienes llevan los libros a casa de los mayores [2].
    - El carné solo es gratuito para los empadronados [2].
- grounds:
    - title: Pedidos en Bocado Exprés
      text: |-
        El pedido mínimo es de 10 euros. Los gastos de envío dependen de la distancia y pueden subir cuando llueve. Se puede cancelar sin coste hasta que el restaurante acepta el pedido; a partir de entonces se cobra completo.

        El repartidor espera diez minutos en el portal y, si nadie contesta, se marcha sin que haya reembolso. Para entregar alcohol pide siempre un documento de identidad. Las propinas van íntegras al repartidor. La información sobre alérgenos la facilita cada restaurante, y Bocado no la verifica, por lo que aconseja a los alérgicos llamar al local. Si falta un plato, se devuelve su importe.
    - title: Bocado Prémium
      text: |-
        Por 5,99 euros al mes, el envío es gratuito en pedidos de más de 15 euros a restaurantes adheridos. La suscripción no da prioridad en el reparto y puede anularse en cualquier momento.
  faithful:
    - No se tramitan pedidos de menos de 10 euros [1].
    - Con lluvia, el envío puede resultar más caro [1].
    - Una vez aceptado por el restaurante, el pedido se paga entero aunque lo canceles [1].
    - Si no respondes en diez minutos, el repartidor se va y pierdes el dinero [1].
    - Hay que identificarse para recibir bebidas alcohólicas [1].
    - La plataforma no se queda con nada de las propinas [1].
    - Los datos de alérgenos proceden de los restaurantes y no son comprobados por Bocado [1].
    - Te reintegran el precio del plato que no llegue [1].
    - Los suscriptores no pagan envío al gastar más de 15 euros en locales adheridos [2].
    - Ser Prémium no hace que tu pedido se reparta antes [2].
  altered:
    - La suscripción Prémium cuesta 7,99 euros mensuales [2].
  unsupported:
    - Con lluvia, el envío cuesta el doble [1].
    - La plataforma se queda con parte de las propinas [1].
    - Los datos de alérgenos proceden de Bocado y no son comprobados por los restaurantes [1].
    - Te reintegran el pedido entero si un plato no llega [1].
    - Los suscriptores no pagan envío al gastar más de 15 euros en cualquier local [2].
    - La cancelación es gratuita hasta que el repartidor recoge la comida [1].
    - Los clientes Prémium reciben sus pedidos antes que los demás [2].
    - El repartidor pide el documento solo si el cliente parece menor [1].
    - El primer mes de Bocado Prémium es de prueba [2].
- grounds:
    - title: Encargos de la joyería Orfebres Luján
      text: |-
        Las piezas por encargo se empiezan cuando el cliente aprueba el boceto y abona una señal del 40 %. El precio del oro queda fijado ese día, aunque después suba o baje. El plazo habitual es de cuatro semanas y puede alargarse en primavera, por la temporada de bodas.

        Las joyas grabadas no admiten devolución. El primer ajuste de talla es gratuito, excepto en los anillos de titanio, que no pueden modificarse. Aceptamos oro usado como parte del pago, pero no plata. Los diamantes de más de medio quilate se entregan con un certificado de un laboratorio independiente.
    - title: Mantenimiento de joyas
      text: |-
        Limpiamos gratis y de por vida las piezas de la casa. El baño de rodio se cobra aparte. Reparamos también joyas de otras firmas, aunque no relojes. Para recoger una pieza es imprescindible el resguardo.
  faithful:
    - El trabajo arranca tras aprobar el diseño y adelantar el 40 % [1].
    - Una subida posterior del oro no encarece el encargo [1].
    - En primavera las bodas pueden demorar la entrega [1].
    - Una joya con grabado no se puede devolver [1].
    - A los anillos de titanio no se les cambia la talla [1].
    - Se puede pagar en parte entregando oro viejo [1].
    - Un diamante de un quilate viene certificado por un laboratorio ajeno a la joyería [1].
    - La limpieza de las joyas de Luján es gratuita para siempre [2].
    - El taller arregla joyas compradas en otros sitios [2].
    - Sin resguardo no se entrega la pieza [2].
  altered:
    - Un encargo suele estar listo en seis semanas [1].
  unsupported:
    - Una bajada posterior del oro abarata el encargo [1].
    - En primavera la escasez de oro puede demorar la entrega [1].
    - Se puede pagar en parte entregando plata vieja [1].
    - Todos los diamantes vienen certificados por un laboratorio ajeno a la joyería [1].
    - La limpieza de las joyas de cualquier firma es gratuita para siempre [2].
    - Los ajustes de talla son gratuitos tantas veces como haga falta [1].
    - El boceto se dibuja una vez terminada la pieza [1].
    - Luján repara relojes, pero no joyas de otras firmas [2].
    - El grabado está incluido en el precio de las alianzas [1].
- grounds:
    - title: Aparcamiento Plaza del Reloj
      text: |-
        La estancia se cobra por minutos, con un tope de 19 euros diarios. Los primeros diez minutos son gratuitos. Quien pierda el tique pagará el día completo, a no ser que las cámaras permitan comprobar la hora de entrada. Tras pagar hay un cuarto de hora para salir.

        No pueden entrar vehículos de más de 2,10 metros de altura ni remolques. Las plazas con enchufe se reservan a coches que estén cargando. La empresa responde de los daños causados por sus instalaciones, pero no de los objetos dejados en el interior. Un coche que pase seis meses sin moverse podrá denunciarse como abandonado.
    - title: Abonos del aparcamiento
      text: |-
        El abono nocturno cuesta 55 euros al mes, y el de 24 horas, 130. Ninguno asigna una plaza concreta. Los residentes del barrio tienen preferencia en la lista de espera, pero no descuento.
  faithful:
    - Un día de aparcamiento no pasa de 19 euros [1].
    - Una parada de cinco minutos sale gratis [1].
    - Perder el tique implica abonar la jornada entera, salvo que las cámaras aclaren cuándo entraste [1].
    - Dispones de 15 minutos para irte después de pagar [1].
    - Los remolques tienen prohibido el acceso [1].
    - Un eléctrico que no esté cargando no puede ocupar una plaza con enchufe [1].
    - Lo que dejes dentro del coche no es responsabilidad de la empresa [1].
    - El abono de noche cuesta menos de la mitad que el de 24 horas [2].
    - Los abonados no tienen un sitio fijo [2].
    - Vivir en el barrio da prioridad en la lista de espera, sin rebajar el precio [2].
  altered:
    - La altura máxima permitida es de 1,90 metros [1].
  unsupported:
    - Perder el tique implica en todos los casos abonar la jornada entera [1].
    - Los remolques tienen prohibido el acceso por la estrechez de la rampa [1].
    - Cualquier eléctrico puede ocupar una plaza con enchufe, esté o no cargando [1].
    - Los abonados de 24 horas tienen un sitio fijo [2].
    - Vivir en el barrio rebaja el precio, sin dar prioridad en la lista de espera [2].
    - La recarga está incluida en la tarifa por minutos [1].
    - La empresa no responde de ningún daño que sufran los vehículos [1].
    - Los coches que pasan seis meses parados se llevan al desguace [1].
    - La lista de espera del abono nocturno es la más larga [2].
