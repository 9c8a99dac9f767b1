// Values as a visitor reads them.

import { words } from "./words.js";

const VOICES = ["tú", "vos", "usted"];
const SIGNS = { EUR: "# €", USD: "US$#", PEN: "S/ #", CLF: "UF #", GBP: "£#" };
const DOLLAR_SIGN = ["ARS", "CLP", "COP", "MXN", "UYU"];
const COMMA_GROUPS = ["MXN", "PEN"];
const SECONDS = { year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3600, minute: 60 };
const relative = new Intl.RelativeTimeFormat("es", { numeric: "auto" });

let voice = 0;

export function setVoice(name) {
  voice = Math.max(VOICES.indexOf(name), 0);
}

export function say(wording, values) {
  return wording
    .replace(/<(.*?)>/g, (_, forms) => forms.split("|")[voice])
    .replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function explain({ status, wait }) {
  const text = say(words.failures[status] ?? words.failures.other);
  return [429, 503].includes(status) ? `${text} ${say(wait ? words.wait : words.later, { seconds: wait })}` : text;
}

export function figure(value, currency, minimumFractionDigits = 0) {
  const locale = COMMA_GROUPS.includes(currency) ? "es-MX" : "es";
  return value.toLocaleString(locale, { useGrouping: "always", minimumFractionDigits });
}

/** Write a price as `answer/values.py` does, so that a card and the text never disagree. */
export function money({ amount, currency }) {
  const pattern = !currency || DOLLAR_SIGN.includes(currency) ? "$#" : (SIGNS[currency] ?? `# ${currency}`);
  const hasThousandths = amount < 10 && /\.\d{3}$/.test(String(amount));
  const decimals = hasThousandths ? 3 : amount % 1 ? 2 : 0;
  return pattern.replace("#", figure(Number(amount.toFixed(decimals)), currency, decimals));
}

/** Say how long ago an ISO date or instant was, no more precisely than it is known. */
export function ago(iso) {
  const now = new Date();
  if (iso.includes("T")) return elapsed(Math.min((new Date(iso) - now) / 1000, 0)) ?? words.now;
  const [year, month, day] = iso.split("-").map(Number);
  if (!year) return iso;
  const years = year - now.getFullYear();
  const months = 12 * years + month - 1 - now.getMonth();
  if (!month) return relative.format(years, "year");
  if (!day) return elapsed(months * SECONDS.month) ?? relative.format(0, "month");
  const days = Math.round((new Date(year, month - 1, day) - now.setHours(0, 0, 0, 0)) / 1000 / SECONDS.day);
  return elapsed(days * SECONDS.day) ?? relative.format(0, "day");
}

function elapsed(seconds) {
  const unit = Object.keys(SECONDS).find((unit) => Math.abs(seconds) >= SECONDS[unit]);
  return unit && relative.format(Math.trunc(seconds / SECONDS[unit]), unit);
}
