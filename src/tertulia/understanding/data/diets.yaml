# What a record must say of itself to suit a diet. Written without accents.
#
#   called   names of the substance, as a record or an allergen column has them
#   people   how visitors name those who avoid it
#   found_in foods that stand for it, but only when they are avoided
#   says     what a record says, besides "sin X" and "libre de X"
# Any other substance is looked for under the visitor's own word.
gluten:
  called: gluten, tacc
  people: celiaco, celiaca, celiaquia
  found_in: trigo
  says: apto celiacos, apta celiacos, aptas celiacos, aptos celiacos, gluten free
lactosa:
  called: lactosa, lacteo, leche
  says: deslactosado, deslactosada
leche:
  called: leche, lacteo
  people: aplv
  found_in: caseina
azúcar:
  called: azucar
  people: diabetico, diabetica, diabetes
  says: apto diabeticos, cero azucar
sal:
  called: sal, sodio
  people: hipertenso, hipertensa, hipertension
maní:
  called: mani, cacahuete, cacahuate
frutos secos:
  called: frutos secos, frutos cascara
  found_in: nuez, almendra, avellana, pistacho, anacardo
soja:
  called: soja, soya
marisco:
  called: marisco, crustaceo, molusco
  found_in: gamba, camaron, langostino
vegano:
  people: vegano, vegana, veganismo
  says: vegano, vegana, veganos, veganas, vegan
vegetariano:
  people: vegetariano, vegetariana
  says: vegetariano, vegetariana, vegetarianos, vegetarianas, vegano, vegana, veganos, veganas
kosher: {people: kosher, says: kosher}
halal: {people: halal, says: halal}
