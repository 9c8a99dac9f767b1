// A line of the reply that presents one record becomes that record's card, so nothing is said twice.

import { h, icon } from "./dom.js";
import { money } from "./format.js";
import { link, picture } from "./links.js";
import { words } from "./words.js";

/** Turn into cards the items of a list, or a paragraph, that read `✨ **Title** (context): price · details [n]`. */
export function withCards(block, sources, site, isGrowing) {
  const isList = block.matches("ol, ul");
  const lines = (isList ? [...block.children] : block.matches("p") ? [block] : []).map((it) => parse(it, sources));
  // An item that still waits for its marker must not turn the cards before it back into text.
  if (isGrowing && !lines.at(-1)) lines.pop();
  if (!lines.length || !lines.every(Boolean)) return block;
  // Visitors say "el segundo", so markers lead their cards only where they count as the list does.
  const start = block.start ?? 1;
  const markersLead = lines.every(({ source }, at) => source.index === start + at);
  const place = (at) => block.matches("ol") && h("span", { class: "place" }, `${start + at}.`);
  return h("ul", { class: "cards" }, lines.map((it, at) => card(it, markersLead ? it.marker : place(at), site)));
}

function parse(line, sources) {
  line.normalize();
  const [title, cite] = [line.querySelector(":scope > strong"), line.querySelector(":scope > .cite")];
  const source = sources[cite?.firstElementChild.dataset.source - 1];
  if (!title || source?.kind !== "record" || title.textContent !== source.title || cite.nextSibling) return null;

  const nodes = [...line.childNodes];
  const mark = nodes.slice(0, nodes.indexOf(title)).map((node) => node.textContent).join("").trim();
  const rest = nodes.slice(nodes.indexOf(title) + 1, -1);
  let text = rest[0] instanceof Text ? rest.shift().data : "";
  const take = (start) => text.startsWith(start) && ((text = text.slice(start.length)), true);
  const context = [source.context, /^ \((.*?)\)(:|$)/.exec(text)?.[1]].find((it) => take(` (${it})`));
  if ((mark && !Object.hasOwn(words.marks, mark)) || !/^(:| \(|$)/.test(text)) return null;

  take(":");
  const written = source.price && money(source.price);
  const hasPrice = written && (text === ` ${written}` ? take(text) : take(` ${written} ·`) || take(` ${written}. `));
  // A price worded in another way ("desde $900") stays in the text, and is not shown a second time.
  const price = (hasPrice || !line.textContent.includes(written)) && written;
  const [details, quote] = text.trimStart().split(/(?:^|\. )(“.*)/s);
  const facts = [context, details].filter(Boolean).join(" · ");
  const lines = quote ? [[facts], [quote, ...rest]] : [[facts, ...rest]];
  return { source, mark, price, lines, marker: cite.firstElementChild };
}

function card({ source, mark, price, lines, marker }, lead, site) {
  const title = h("strong", {}, link(source.url, source.title, icon("out")) ?? source.title);
  const tag = mark && h("span", { class: "tag" }, h("span", { "aria-hidden": "true" }, mark), " ", words.marks[mark]);
  const name = h("span", {}, title, " ", lead !== marker && marker, " ", tag);
  const top = h("div", { class: "top" }, name, priceTag(price));
  const about = h("div", {}, top, lines.map((line) => line.some(Boolean) && h("p", {}, line)));
  return h("li", { class: "card", "data-source": source.index }, lead, picture(source.image, site), about);
}

export const priceTag = (price) => price && h("span", { class: "price" }, price);
