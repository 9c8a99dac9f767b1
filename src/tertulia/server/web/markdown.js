// The Markdown that replies use, as DOM nodes. Anything else, images and HTML included, stays text.

import { h } from "./dom.js";
import { link } from "./links.js";
import { words } from "./words.js";

const FENCE = /^ {0,3}(`{3,})[^`]*$/;
const ITEM = /^( *)(?:[-*+]|(\d{1,9})[.)]) +/;
const RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const TOKEN = new RegExp(
  [
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /(?<!`)(?<ticks>`+)(?!`)(?<code>[^]*?[^`])\k<ticks>(?!`)/,
    /<(?<address>https?:\/\/[^\s<>]+)>/,
    / ?\[(?<index>\d{1,3})\](?<closing>[.,;:]?)/,
    /(?<emphasis>\*{1,3}|_{1,3})/,
    /(?: {2}|\\)\n/,
  ]
    .map((part) => part.source)
    .join("|"),
  "g",
);

/** Return the blocks of `text`. `marker(n)` gives the node for `[n]`, or nothing to leave it as text. */
export function render(text, marker) {
  const lines = text.split("\n");
  const blocks = [];
  let at = 0;
  const takeWhile = (test) => {
    const start = at;
    while (at < lines.length && test(lines[at])) at++;
    return lines.slice(start, at);
  };
  const atTable = () => lines[at].includes("|") && RULE.test(lines[at + 1] ?? "");

  while (at < lines.length) {
    const start = at;
    const fence = FENCE.exec(lines[at])?.[1];
    if (!lines[at].trim()) {
      at++;
    } else if (fence) {
      at++;
      const code = takeWhile((line) => !(/^`+$/.test(line.trim()) && line.includes(fence)));
      at++;
      blocks.push(h("pre", scrollable(words.code), h("code", {}, code.join("\n"))));
    } else if (atTable()) {
      blocks.push(table(takeWhile((line) => at < start + 2 || line.includes("|")), marker));
    } else if (ITEM.test(lines[at])) {
      blocks.push(list(takeWhile((line) => ITEM.test(line) || /^ +\S/.test(line)), marker));
    } else {
      const own = takeWhile((line) => line.trim() && !FENCE.test(line) && !ITEM.test(line) && !atTable());
      blocks.push(h("p", {}, inline(own.join("\n"), marker)));
    }
  }
  return blocks;
}

const scrollable = (label) => ({ tabindex: 0, role: "group", "aria-label": label });

function list(lines, marker) {
  const [, indent, start] = ITEM.exec(lines[0]);
  const items = [];
  for (const line of lines) {
    const opening = ITEM.exec(line);
    const item = items.at(-1);
    if (opening && opening[1].length <= indent.length) items.push({ own: [line.slice(opening[0].length)], nested: [] });
    else (opening || item.nested.length ? item.nested : item.own).push(line);
  }
  const entry = ({ own, nested }) => h("li", {}, inline(own.join("\n"), marker), nested[0] && list(nested, marker));
  return h(start ? "ol" : "ul", { start }, items.map(entry));
}

function table([head, , ...body], marker) {
  const cells = (line) => line.trim().replace(/^\||(?<!\\)\|$/g, "").split(/(?<!\\)\|/);
  const names = cells(head).map((text) => plain(text.trim(), () => " ").trim());
  const cell = (text, scope, name) => {
    const content = inline(text.trim(), marker);
    return scope && text.trim() ? h("th", { scope }, content) : h("td", { "data-name": name }, content);
  };
  const row = (line) => h("tr", {}, cells(line).map((text, at) => cell(text, !at && "row", names[at])));
  const header = h("thead", {}, h("tr", {}, cells(head).map((text) => cell(text, "col"))));
  const rows = h("tbody", {}, body.map(row));
  return h("div", { class: "table", ...scrollable(words.table) }, h("table", {}, header, rows));
}

function inline(text, marker) {
  const nodes = [];
  const openers = [];
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    const { escaped, code, address, index, closing, emphasis } = match.groups;
    nodes.push(text.slice(end, match.index));
    end = match.index + match[0].length;
    if (escaped) nodes.push(escaped);
    else if (code) nodes.push(h("code", {}, code));
    else if (address) nodes.push(link(address, address) ?? address);
    else if (emphasis) emphasise(nodes, openers, emphasis, text[match.index - 1] ?? " ", text[end] ?? " ");
    else if (index) {
      const node = marker(Number(index));
      // The word joiner keeps a marker on the line of its claim.
      nodes.push(node ? h("span", { class: "cite" }, "\u2060", node, closing) : match[0]);
    } else nodes.push(h("br"));
  }
  return [...nodes, text.slice(end)];
}

/** Wrap the nodes since the opener that `mark` closes; or else keep it as text, which a later one may close. */
function emphasise(nodes, openers, mark, before, after) {
  const fits = (inner, outer) => /\S/.test(inner) && !(mark[0] === "_" && /[\p{L}\d]/u.test(outer));
  const found = fits(before, after) ? openers.findLastIndex((at) => nodes[at] === mark) : -1;
  if (found < 0) {
    if (fits(after, before)) openers.push(nodes.length);
    nodes.push(mark);
  } else {
    const inner = nodes.splice(openers.splice(found)[0]).slice(1);
    nodes.push(h(mark.length > 1 ? "strong" : "em", {}, mark.length > 2 ? h("em", {}, inner) : inner));
  }
}

/** Return what `text` says with no Markdown in it, to be copied or read aloud. */
export function plain(text, marker) {
  const read = (node) => {
    const parts = [...node.childNodes].map(read);
    const bullet = (at) => (node.tagName === "OL" ? `${node.start + at}.` : "-");
    if (node.nodeType === Node.TEXT_NODE) return node.data.replace("\u2060", "");
    if (node.matches("ol, ul")) return parts.map((part, at) => `\n${bullet(at)} ${part}`).join("");
    if (node.matches("br")) return "\n";
    return parts.join(node.matches("tr") ? "\t" : node.matches("table, tbody") ? "\n" : "");
  };
  return render(text, marker).map((block) => read(block).replace(/^\n/, "")).join("\n\n");
}
