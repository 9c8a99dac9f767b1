// A line of the reply that presents one record becomes that record's card, so nothing is said twice.

import { fill, h } from "./dom.js";
import { money } from "./format.js";
import { link, picture } from "./links.js";
import { words } from "./words.js";

/** Turn into cards the items of a list, or a paragraph, that read `✨ **Title** (context): price · details [n]`. */
export function withCards(block, sources, site) {
  const isList = block.matches("ol, ul");
  const lines = (isList ? [...block.children] : block.matches("p") ? [block] : []).map((it) => parse(it, sources));
  if (!lines.length || !lines.every(Boolean)) return block;
  // Visitors say "el segundo", so a card shows its place in the list wherever that is not its marker's number.
  const isCounted = block.matches("ol") && lines.some(({ source }, at) => source.index !== block.start + at);
  return h("ul", { class: "cards" }, lines.map((line, at) => card(line, isCounted && `${block.start + at}. `, site)));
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
  const context = take(` (${source.context})`) && source.context;
  if ((mark && !Object.hasOwn(words.marks, mark)) || !/^(:| \(|$)/.test(text)) return null;

  take(":");
  const written = source.price && money(source.price);
  const hasPrice = written && (text === ` ${written}` ? take(text) : take(` ${written} ·`) || take(` ${written}. `));
  // A price worded in another way ("desde $900") stays in the text, and is not shown a second time.
  const price = (hasPrice || !line.textContent.includes(written)) && written;
  return { source, mark, context, price, marker: cite.firstElementChild, details: [text.trimStart(), ...rest] };
}

function card({ source, mark, context, price, marker, details }, place, site) {
  const title = h("strong", {}, place, link(source.url, source.title) ?? source.title);
  const tag = mark && h("span", { class: "tag" }, h("span", { "aria-hidden": "true" }, mark), " ", words.marks[mark]);
  const about = [context && h("p", { class: "context" }, context), details.some(Boolean) && h("p", {}, details)];
  return fill(
    h("li", { class: "card", "data-source": source.index }),
    marker,
    picture(source.image, site),
    h("div", {}, h("div", { class: "top" }, h("span", {}, title, " ", tag), priceTag(price)), about),
  );
}

export const priceTag = (price) => price && h("span", { class: "price" }, price);
