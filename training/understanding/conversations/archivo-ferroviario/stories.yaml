- name: Customer 1
  turns:
  - say: q hay de orizaba
    every_record:
    - {field: title, op: contains, value: Orizaba}
  - say: nomas el plano
    every_record:
    - {field: title, op: contains, value: Orizaba}
    - {field: Tipo documental, op: eq, value: Plano}
  - say: de q año es
    outcome: answered
    every_record:
    - {field: title, op: contains, value: Orizaba}
    - {field: Tipo documental, op: eq, value: Plano}
    has: ['1898']
  - say: cuanto x una copia
    outcome: answered
    has: ['85']
  - say: sale, gracias
    outcome: [social]
    cites_count: 0
- name: Customer 2
  turns:
  - say: fotos d locomotoras
    every_record:
    - {field: title, op: contains, value: locomotora}
    - {field: Tipo documental, op: eq, value: Fotografía}
  - say: las de vapor
    every_record:
    - {field: title, op: contains, value: locomotora de vapor}
    - {field: Tipo documental, op: eq, value: Fotografía}
  - say: antes de 1930
    every_record:
    - {field: title, op: contains, value: locomotora de vapor}
    - {field: Tipo documental, op: eq, value: Fotografía}
    - {field: Año, op: lt, value: 1930}
  - say: kien las tomo
    outcome: answered
    every_record:
    - {field: title, op: contains, value: locomotora de vapor}
    - {field: Tipo documental, op: eq, value: Fotografía}
    has: [Landa]
  - say: y diesel hay?
    every_record:
    - {field: title, op: contains, value: diésel}
- name: Customer 3
  turns:
  - say: ola q tal
    outcome: [social]
    cites_count: 0
  - say: info de la huelga
    every_record:
    - {field: title, op: contains, value: huelga}
  - say: del 59
    every_record:
    - {field: title, op: contains, value: huelga}
    - {field: Año, op: eq, value: 1959}
  - say: ocupo cita pa ir?
    outcome: answered
    has: [3 días]
  - {say: 'hay estacionamiento?', outcome: answered}
- name: Customer 4
  turns:
  - {say: algo d la revolucion}
  - say: con mujeres
    every_record:
    - {field: title, op: contains, value: Soldaderas}
  - say: y de submarinos
    outcome: [declined, clarifying]
    cites_count: 0
  - say: accidentes de tren entonces
    every_record:
    - {field: Descripción, op: contains, value: accidente}
  - say: el del choque cuantas fojas
    outcome: answered
    every_record:
    - {field: title, op: contains, value: choque}
    has: ['52']
- name: Customer 5
  turns:
  - say: mi abuelo chambeo en empalme, hay nominas?
    every_record:
    - {field: title, op: contains, value: Nómina}
    - {field: title, op: contains, value: Empalme}
  - say: me la prestan pa llevar?
    outcome: answered
    has: [no se prestan]
  - say: horarios del mexico veracruz
    every_record:
    - {field: title, op: contains, value: Horario de trenes México-Veracruz}
  - say: el de los 30s
    every_record:
    - {field: title, op: contains, value: México-Veracruz}
    - {field: Año, op: eq, value: 1938}
  - say: q dias abre la sala
    outcome: answered
    has: [martes, viernes]
