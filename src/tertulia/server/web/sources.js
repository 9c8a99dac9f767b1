// The sources under an answer: a panel that folds, with the evidence of each one inside.

import { priceTag } from "./cards.js";
import { fill, h, icon } from "./dom.js";
import { ago, figure, money, say } from "./format.js";
import { link, picture } from "./links.js";
import { words } from "./words.js";

const SHOWN_AT_FIRST = 3;

export class Sources {
  element = h("details", { class: "sources", open: true, hidden: true });
  #count = h("span", { class: "count" });
  #list = h("ol");
  #more = h("button", { class: "more", onclick: () => this.#showAll().querySelector("summary").focus() });
  #isWhole = false;
  #drawn = [];
  #site;

  constructor(site) {
    this.#site = site;
    fill(this.element, h("summary", {}, words.sources, " ", this.#count, icon("fold")), this.#list, this.#more);
  }

  /** Show `sources`, keeping as they are the rows that a visitor may be reading. */
  update(sources, consultedAt) {
    const rows = sources.map((source, at) => {
      const old = this.#list.children[at];
      if (JSON.stringify(source) === this.#drawn[at]) return old;
      const row = sourceRow(source, consultedAt, this.#site);
      row.firstChild.open = old?.firstChild.open;
      if (old) old.replaceWith(row);
      else this.#list.append(row);
      return row;
    });
    while (this.#list.children.length > rows.length) this.#list.lastChild.remove();
    this.#drawn = sources.map((source) => JSON.stringify(source));
    this.element.hidden = !rows.length;
    this.#count.textContent = rows.length;
    this.#more.textContent = say(words.moreSources, { count: rows.length - SHOWN_AT_FIRST });
    this.#more.hidden = this.#isWhole || rows.length <= SHOWN_AT_FIRST;
    rows.forEach((row, at) => (row.hidden = !this.#isWhole && at >= SHOWN_AT_FIRST));
  }

  /** Open a source, and bring it and one of its quotes into view. */
  reveal(index, quote) {
    const row = this.#list.children[index - 1];
    if (row.hidden) this.#showAll();
    this.element.open = row.firstChild.open = true;
    row.querySelector("summary").focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
    // Two passages may each have a quote at the same offset.
    const marks = [...row.querySelectorAll(`mark[data-start="${quote?.start}"]`)];
    marks.find((mark) => quote.text.endsWith(mark.textContent))?.scrollIntoView({ block: "nearest" });
  }

  /** Return the first of the rows that were behind "ver más". */
  #showAll() {
    this.#isWhole = this.#more.hidden = true;
    for (const row of this.#list.children) row.hidden = false;
    return this.#list.children[SHOWN_AT_FIRST];
  }
}

/** Bring the relative times under `root` up to date. */
export function refreshTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const when = ago(time.dateTime);
    time.textContent = "consulted" in time.dataset ? say(words.consulted, { when }) : when;
  }
}

function sourceRow(source, consultedAt, site) {
  const type = words.types[source.kind === "computed" && source.type !== "market" ? "computed" : source.type];
  // The year of a car or a wine is not the age of its listing.
  const date = source.type === "inventory" && source.date?.length === 4 ? null : source.date;
  const time = h("time", { datetime: date ?? source.read_at ?? consultedAt, title: date, "data-consulted": !date });
  const facts = [type ?? words.types.other, source.context, words.availability[source.availability]].filter(Boolean);
  const summary = h(
    "summary",
    {},
    h("span", { class: "number" }, source.index),
    picture(source.image, site),
    h("span", { class: "about" }, h("strong", {}, source.title), h("small", {}, facts.join(" · "), " · ", time)),
    priceTag(source.price && money(source.price)),
    icon("fold"),
  );
  const label = source.url?.startsWith("/?search=") ? words.openSearch : words.original;
  const hasSeveralLinks = new Set(source.quotes.map((quote) => quote.url)).size > 1;
  const nameOf = (quote) => say(words.quoteInOriginal, { place: source.quotes.indexOf(quote) + 1 });
  const linkTo = (quote) => hasSeveralLinks && link(quote.url, nameOf(quote), icon("out"));
  const original = !hasSeveralLinks && link(source.url, label, icon("out"));
  const evidence = h("div", { class: "evidence" }, passages(source, linkTo), fields(source), original);
  const row = h("li", { class: "source", "data-source": source.index }, h("details", {}, summary, evidence));
  refreshTimes(row);
  return row;
}

function passages({ quotes }, linkTo) {
  return [...Map.groupBy(quotes, (quote) => quote.passage)].map(([passage, own]) => {
    // Offsets count code points, and a string's own indices do not.
    const characters = [...passage];
    const slice = (start, end) => characters.slice(start, end).join("");
    const nodes = [];
    let at = 0;
    for (const { start, end } of own.sort((one, other) => one.start - other.start)) {
      if (end <= at) continue;
      nodes.push(slice(at, start), h("mark", { "data-start": start }, slice(Math.max(at, start), end)));
      at = end;
    }
    const page = own[0].page && h("small", {}, say(words.page, own[0]));
    return [h("blockquote", {}, nodes, slice(at), page), ...own.map(linkTo)];
  });
}

function fields(source) {
  if (source.type === "web" && source.quotes.length) return null;
  const shown = [source.title, source.url, source.image, ...source.quotes.map((quote) => quote.passage)];
  const isComputed = source.kind === "computed";
  const write = (value) => {
    if (value === source.price?.amount) return money(source.price);
    if (typeof value === "boolean") return value ? words.yes : words.no;
    // A whole number in a cell may be a year or a code, which take no separator.
    if (typeof value === "number" && (isComputed || value % 1)) return figure(value, source.price?.currency);
    return value instanceof Object ? Object.values(value).map(write).join(", ") : String(value);
  };
  const labels = new Map(Object.entries(isComputed ? words.figures : words.fields));
  const rows = Object.entries(source.fields)
    .filter(([name, value]) => !shown.includes(value) && (!isComputed || labels.has(name)))
    .map(([name, value]) => [h("dt", {}, labels.get(name) ?? name), h("dd", {}, write(value))]);
  return rows.length > 0 && h("dl", {}, rows);
}
