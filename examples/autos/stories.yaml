# Conversations with a fictional marketplace. Play them with: tertulia test examples/autos

- name: From the dealerships nearby to one of them
  turns:
    - say: agencias honda cerca de mí
      outcome: clarifying
    - say: cdmx
      has: [AutoMax Honda, Honda Cenzontle]
    - say: qué tal es la primera
      has: [AutoMax Honda, reseñas, Promociones vigentes]
      lacks: Bono de aniversario
    - say: a qué hora abren
      has: Lunes a sábado
    - say: y toyotas cerca de mí?
      every_record: {field: Ciudad, value: Ciudad de México}

- name: A model, its market and one listing's place in it
  turns:
    - say: tienen cr-v del 2021?
      every_record: [{field: Modelo, value: CR-V}, {field: Año, value: 2021}]
      nowhere: ZZZ
    - say: compara la primera y la segunda
      cites_count: 2
    - say: la primera está a buen precio?
      has: [mediana, anuncios]
    - say: precio promedio del jetta
      has: [13 anuncios, mediana]

- name: Too little data is said
  turns:
    - say: precio de mercado del mustang
      has: pocos anuncios
      lacks: mediana

- name: Preferences shape a recommendation until they are forgotten
  user: cliente-7
  turns:
    - say: recuerda que quiero un automático de hasta 300 mil
      has: "300000"
    - say: qué me recomiendas?
      every_record: [{field: price, op: lte, value: 300000}, {field: Transmisión, value: Automática}]
    - say: qué he buscado?
      has: Automática
    - say: olvida mis preferencias
    - say: cuáles son mis preferencias?
      has: ninguna
