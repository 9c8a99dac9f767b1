# How people type in a chat, and what it stands for. Keys have no accents.
spellings:
  q: que
  k: que
  ke: que
  qe: que
  nro: número
  num: número
  xq: por qué
  pq: por qué
  xk: por qué
  porq: por qué
  porke: por qué
  xque: por qué
  pa: para
  pal: para el
  xa: para
  xo: pero
  xfa: por favor
  xfavor: por favor
  porfa: por favor
  porfi: por favor
  porfis: por favor
  porfavor: por favor
  plis: por favor
  pls: por favor
  tb: también
  tmb: también
  tbn: también
  tmbn: también
  dnd: dónde
  cdo: cuándo
  cndo: cuándo
  cmo: cómo
  komo: cómo
  kual: cuál
  kien: quién
  qn: quién
  cto: cuánto
  cnto: cuánto
  kuanto: cuánto
  kiero: quiero
  qiero: quiero
  qro: quiero
  keria: quería
  toy: estoy
  tngo: tengo
  tnes: tenés
  bn: bien
  mui: muy
  mu: muy
  kuantos: cuántos
  kuantas: cuántas
  kisiera: quisiera
  ntp: no te preocupes
  nose: no sé
  grax: gracias
  grs: gracias
  grasias: gracias
  thx: gracias
  wenas: buenas
  wena: hola
  sipo: sí
  nopo: no
  weno: bueno
  holi: hola
  holis: hola
  salu2: saludos
  aki: aquí
  ahy: hay
  sisi: sí
  vdd: verdad
  devuelta: de nuevo
  ase: hace
  ago: hago
  aver: a ver
  nesesito: necesito
  cuant: cuánto
  info: información
  msj: mensaje
  finde: fin de semana
  dsp: después
  dps: después

# Letters that stand for a word only between two words, and in lower case: "20 x 30" and "eje X" stay as they are.
letters: {x: por, d: de, m: me, t: te, s: es}

# Question words, which take an accent when they open a question.
interrogatives:
  que: qué
  cual: cuál
  cuales: cuáles
  quien: quién
  quienes: quiénes
  como: cómo
  cuando: cuándo
  donde: dónde
  adonde: adónde
  cuanto: cuánto
  cuanta: cuánta
  cuantos: cuántos
  cuantas: cuántas

keyboard: [qwertyuiop, asdfghjklñ, zxcvbnm]
