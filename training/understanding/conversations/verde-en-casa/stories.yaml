- name: Customer 1
  turns:
  - say: Hola Ines! te leo desde Rosario. tengo un ficus hace 6 años q sobrevivio a 3 mudanzas y ahora le salieron unas pelusitas blancas tipo algodon y esta todo pegoteado, q es eso??
    outcome: answered
    cites_any: ['Cochinilla algodonosa: cómo eliminarla']
    has: [cochinilla]
  - say: cuanto jabon de ese le pongo al agua
    outcome: answered
    cites_any: ['Cochinilla algodonosa: cómo eliminarla']
    has: ['15']
  - say: y cada cuanto se lo hago
    outcome: answered
    cites_any: ['Cochinilla algodonosa: cómo eliminarla']
    has: [5 días]
  - say: donde lo compro y cuanto sale mas o menos
    outcome: [declined, clarifying]
  - say: y en otra maceta hay unos bichitos negros q salen volando cuando riego, me dijeron q les tire cafe, sirve?
    outcome: answered
    cites_any: ['Mosca del sustrato: adiós a los mosquitos de las macetas']
    has: [empeora]
- name: Customer 2
  turns:
  - say: buenas, perdon la ignorancia. el 10 de mayo mis hijos me regalaron una orquidea y ya se le cayeron todititas las flores, quedo el puro palo pero sigue verde, se lo corto o q hago
    outcome: answered
    cites_any: ['Orquídeas: cómo lograr que vuelvan a florecer']
    has: [segundo nudo]
  - say: mi comadre le pone 3 hielos a la semana, esta bien eso?
    outcome: answered
    cites_any: ['Orquídeas: cómo lograr que vuelvan a florecer']
    has: [no uses]
  - say: entonces cuanto rato la dejo en el agua
    outcome: answered
    cites_any: ['Orquídeas: cómo lograr que vuelvan a florecer']
    has: [10 minutos]
  - say: y si mi gato la muerde le pasa algo?
    outcome: answered
    cites_any: [Plantas seguras y tóxicas para gatos y perros]
    has: [no son tóxicas]
  - say: ay q alivio, yo ya iba a tirar la orquidea a la basura. mil gracias y saludos desde Toluca
    outcome: [social]
    cites_count: 0
- name: Customer 3
  turns:
  - say: holaa, me piro 18 dias a Tailandia y no tengo a nadie q suba a casa, tengo 12 macetas y me da pavor volver y encontrarme un cementerio, como lo hago?
    outcome: answered
    cites_any: [Cómo dejar las plantas en vacaciones]
    has: [mecha]
  - say: con una garrafa pa cuantas me da
    outcome: answered
    cites_any: [Cómo dejar las plantas en vacaciones]
    has: ['4']
  - say: a los cactus tambien se lo pongo?
    outcome: answered
    cites_any: [Cómo dejar las plantas en vacaciones]
    has: [pudren]
  - say: el gotero ese con programador q marca me recomiendas
    outcome: [declined, clarifying]
  - say: otra cosa, tengo una suculenta q se ha puesto larguirucha, con las hojas super separadas, q le pasa
    outcome: answered
    cites_any: [Suculentas estiradas o blandas]
    has: [luz]
- name: Customer 4
  turns:
  - say: hola! compre una costilla de adan en la feria a 15 lucas hace como 1 año y las hojas le salen lisas, sin los hoyitos, me habran estafado?
    outcome: answered
    cites_any: ['Monstera: guía de cuidados']
    has: [luz]
  - say: y esas tripas cafes q le cuelgan del tallo se las saco?
    outcome: answered
    cites_any: ['Monstera: guía de cuidados']
    has: [no las cortes]
  - say: tb se le estan saliendo las raices por abajo del macetero, de q porte le compro el nuevo
    outcome: answered
    cites_any: [Trasplantar sin dramas]
    has: ['4']
  - say: y q tierra le echo, sirve la del patio?
    outcome: answered
    cites_any: [Trasplantar sin dramas]
    has: [apelmaza]
  - say: le pongo abono altiro o espero
    outcome: answered
    cites_any: [Trasplantar sin dramas]
    has: [6 semanas]
- name: Customer 5
  turns:
  - say: Buenas noches, vivo en Lima en un primer piso donde casi no entra el sol, trabajo 12 horas y se me muere todo. que planta me aguantaria?
    outcome: answered
    cites_any: [Tres plantas para rincones con poca luz]
    has: [zamioculca]
  - say: la lengua de suegra cada cuanto se riega
    outcome: answered
    cites_any: [Tres plantas para rincones con poca luz]
    has: [al mes]
  - say: mi tia me va a dar una ramita de su potus, como hago pa q bote raiz
    outcome: answered
    cites_any: [Esquejes de potus en agua]
    has: [nudo]
  - say: y cuando ya la paso a tierra
    outcome: answered
    cites_any: [Esquejes de potus en agua]
    has: ['5']
  - say: ya buenazo. y un bonsai como se poda? me quieren regalar uno
    outcome: [declined, clarifying]
