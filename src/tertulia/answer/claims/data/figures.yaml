# What a figure can count, besides the units and currencies of `spanish`. Every word is written without accents.

# The base unit, how many of it each unit is, then that unit's spellings.
units:
  time:
    0.001: ms milisegundo milisegundos
    1: s seg segundo segundos
    60: min mins minuto minutos
    3600: h hs hr hrs hora horas
    86400: dia dias
    604800: semana semanas
    1296000: quincena quincenas
    2592000: mes meses
    7776000: trimestre trimestres
    15552000: semestre semestres
    31104000: año años anos
    311040000: decada decadas
    3110400000: siglo siglos
  km: {1: km kms kilometro kilometros}
  times: {1: vez veces}
  mile: {1: milla millas}
  m2: {1: "metros cuadrados|metro cuadrado"}
  percent: {1: "%|por ciento|por cien|porciento"}
  degree: {1: "°c|ºc|° c|°|grados centigrados|grados celsius|grados|grado"}
  fahrenheit: {1: "°f|ºf|grados fahrenheit"}
  power: {1: "cv|hp|caballos de fuerza|caballos"}
  gb: {0.000001: kb, 0.001: mb megas megabytes, 1: gigabytes}
  peso: {1: mxn ars clp cop uyu}
  GBP: {1: "£|gbp|libras esterlinas"}
  UF: {1: uf}

money: $ peso EUR USD PEN GBP UF

# A figure with no unit takes one from these words, when they are in its sentence or its label.
cues:
  money: precio precios cuesta cuestan costo coste vale valen sale salen importe tarifa valor total mediana promedio
  km: kilometraje km kilometros
  percent: porcentaje descuento
  time: edad

# Figures that are said with no number: the value, then the unit.
phrases:
  un par de: [2, ""]
  media docena: [6, ""]
  una decena: [10, ""]
  un centenar: [100, ""]
  un millar: [1000, ""]
  la mitad: [50, percent]
  un tercio: [33, percent]
  una tercera parte: [33, percent]
  la tercera parte: [33, percent]
  dos tercios: [67, percent]
  una cuarta parte: [25, percent]
  la cuarta parte: [25, percent]
  tres cuartas partes: [75, percent]
  un cuarto de hora: [900, time]
  tres cuartos de hora: [2700, time]
  kilo y medio: [1500, g]
  litro y medio: [1500, ml]
  metro y medio: [1500, mm]
  hora y media: [5400, time]
  mes y medio: [3888000, time]
  año y medio: [46656000, time]
  mediodia: [12, clock]
  medianoche: [0, clock]

# Words just before a figure that make it a limit or an estimate.
bounds:
  above: >
    mas de, mayor a, mayor de, mayor que, mayores a, mayores de, superior a, superiores a, supera, superan, supere,
    superen, supero, superar, superando, encima de, arriba de, excede, excedan, pasa de, pase de
  after: despues de, posterior a, posteriores a, luego de
  before: antes de, anterior a, anteriores a
  from: al menos, por lo menos, como minimo, minimo de, minimo, a partir de
  below: menos de, menor a, menor de, menor que, menores a, menores de, inferior a, inferiores a, debajo de
  up_to: hasta, como maximo, maximo de, maximo, como mucho
  about: unos, unas, cerca de, casi, alrededor de, aproximadamente, en torno a, ronda, rondan, anda por, aprox.

weekdays: lunes martes miercoles jueves viernes sabado domingo
