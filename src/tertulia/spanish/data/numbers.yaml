# Numbers in words, without accents.
cardinals: {
  cero: 0, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12,
  trece: 13, catorce: 14, quince: 15, dieciseis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19, veinte: 20,
  veintiuno: 21, veintiun: 21, veintidos: 22, veintitres: 23, veinticuatro: 24, veinticinco: 25, veintiseis: 26,
  veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70,
  ochenta: 80, noventa: 90, treintas: 30, cuarentas: 40, cincuentas: 50, sesentas: 60, setentas: 70, ochentas: 80,
  noventas: 90, cien: 100, ciento: 100, doscientos: 200, doscientas: 200, trescientos: 300, trescientas: 300,
  cuatrocientos: 400, cuatrocientas: 400, quinientos: 500, quinientas: 500, seiscientos: 600, seiscientas: 600,
  setecientos: 700, setecientas: 700, ochocientos: 800, ochocientas: 800, novecientos: 900, novecientas: 900,
}

multipliers: {
  mil: 1000, k: 1000, luca: 1000, lucas: 1000, luka: 1000, lukas: 1000, luquitas: 1000,
  millon: 1000000, millones: 1000000, mill: 1000000, palo: 1000000, palos: 1000000, melon: 1000000, melones: 1000000,
  mdp: 1000000, billon: 1000000000000, billones: 1000000000000, docena: 12, docenas: 12,
}

# Multipliers that are only ever said of money.
of_money: luca lucas luka lukas luquitas palo palos melon melones

# Words for money, by ISO code. `any` is whatever the catalogue uses.
currencies:
  any: $ peso pesos pesitos varos baros mangos pavos bolas
  EUR: € euro euros eur eurillos
  USD: dolar dolares usd u$s us$ verdes dls
  PEN: sol soles s/
