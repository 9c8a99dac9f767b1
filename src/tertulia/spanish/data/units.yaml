# Units by what they measure: how many of the base unit (the key) each one is, then its spellings.
ml:
  1: ml mls cc cm3 mililitro mililitros
  10: cl
  1000: l lt lts ltr ltrs litro litros
  3785: gal galon galones
g:
  0.001: mg
  1: g gr grs gs gramo gramos
  28.35: oz onza onzas
  453.6: lb lbs libra libras
  1000: kg kgs kgr kilo kilos kilogramo kilogramos
mm:
  1: mm mmm milimetro milimetros
  10: cm cms centimetro centimetros
  25.4: pulg pulgada pulgadas
  1000: m mt mts mtr metro metros
m2:
  1: m2 mt2 mts2
w:
  1: w watt watts vatio vatios
  1000: kw
v:
  1: v volt volts voltio voltios
gb:
  1: gb giga gigas
  1000: tb tera teras
age:
  1: año años anos
min:
  1: min mins minuto minutos
  60: hora horas
