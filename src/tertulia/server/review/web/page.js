// The report with its tools, redrawn whenever the analysis changes.

import { h } from "../static/dom.js";
import { say } from "../static/format.js";
import { BookChat } from "./chat.js";
import { apply, hint, tell, tool } from "./dialogs.js";
import { characterForm, entryOf, markForm, mergeForm, relationForm, removeForm, restoreForm } from "./forms.js";
import { read, readLink } from "./reader.js";
import { get, nameOf, refresh, store } from "./store.js";
import { words } from "./words.js";

const POLL = 2000;
const PARTS = ["body > header", "body > nav", "body > main"];
const $ = (selector) => document.querySelector(selector);
const revisionOf = (page) => Number(page.querySelector("meta[name=revision]").content);
const tools = (...buttons) => h("div", { class: "tools" }, buttons);

function alertTools(alert) {
  const key = `alert-${alert.id}`;
  const open = tool(alert.intentional ? words.editNote : words.mark, key, () => markForm(alert, alert.quote.text, alert.note));
  const undo = alert.intentional && tool(words.unmark, key, () => apply({ action: "unmark", id: alert.id }));
  document.getElementById(key).append(tools(open, undo));
}

function relationTools(relation, index) {
  const entry = entryOf(relation);
  const button = (label, act) => tool(label, `relation-${entry.between}`, act, entry.between.map(nameOf).join(", "));
  const accept = () => apply({ action: "relate", ...entry });
  const buttons = [
    relation.source === "suggested" && button(words.accept, accept),
    button(relation.source === "declared" ? words.edit : words.correct, () => relationForm(relation)),
    button(words.remove, () => apply({ action: "unrelate", ...entry })),
  ];
  $(`[data-relation="${index}"]`).append(h("td", {}, tools(...buttons)));
}

function characterTools(character) {
  const forms = { edit: characterForm, merge: mergeForm, remove: removeForm };
  const buttons = Object.entries(forms).map(([name, open]) =>
    tool(words[name], `${name}-${character.id}`, () => open(character), character.name),
  );
  $(`[data-character="${CSS.escape(character.id)}"]`).append(h("td", {}, tools(...buttons)));
}

function textSection() {
  const open = (it) => tool(it.title || say(words.chapter, it), `chapter-${it.number}`, () => read(it.start_char));
  const heading = h("h2", {}, words.text);
  return h("section", { id: "text" }, heading, hint(words.textHint), tools(...store.state.chapters.map(open)));
}

function addTools() {
  const { alerts, relations, characters, problem, notices, removed, offered_cast, can_undo } = store.state;
  alerts.forEach(alertTools);
  relations.forEach(relationTools);
  characters.forEach(characterTools);
  for (const row of document.querySelectorAll("thead tr")) row.append(h("th", { "aria-label": words.actions }));
  $("#alerts h2").after(tools(h("a", { class: "tool", href: "api/docx", download: "" }, words.docx)));
  $("#relations table").hidden = !relations.length;
  $("#relations h2").after(tools(tool(words.declare, "declare", () => relationForm())));
  const restore = removed.length > 0 && tool(words.restoreTitle, "restore", restoreForm);
  $("#characters h2").after(tools(tool(words.add, "add", () => characterForm()), restore));
  $("main").append(textSection());
  $("nav").append(h("a", { href: "#text" }, words.text), can_undo ? tool(words.undo, "undo", () => apply()) : "");
  const summary = h("summary", {}, `${words.notices} (${notices.length})`);
  if (notices.length) $("main").prepend(h("details", {}, summary, notices.map(hint)));
  const adopt = tools(tool(words.adopt, "adopt", () => apply({ action: "adopt" })));
  if (offered_cast) $("main").prepend(h("div", { class: "card" }, say(words.offer, { file: offered_cast }), adopt));
  if (problem) $("main").prepend(h("div", { class: "card broken", role: "alert" }, words.broken, hint(problem)));
}

async function redraw() {
  const page = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  // The files changed again between the two requests, and the next look will draw that.
  if (revisionOf(page) !== store.state.revision) return;
  const opened = [...document.querySelectorAll("section > details[open]")].map((it) => it.parentNode.id);
  const { scrollY } = window;
  for (const part of PARTS) $(part).replaceWith(page.querySelector(part));
  for (const id of opened) $(`#${id} > details`)?.setAttribute("open", "");
  addTools();
  scrollTo(0, scrollY);
}

async function watch(wasOffline) {
  let isOffline = false;
  try {
    const isNew = !document.hidden && !store.isSaving && (await get("revision")) !== store.state.revision;
    if (isNew && !store.isSaving) await refresh();
    if (wasOffline || (isNew && !store.isSaving && !store.state.problem)) tell(words.reread);
  } catch {
    isOffline = true;
    if (!wasOffline) tell(words.offline, true);
  }
  setTimeout(watch, POLL, isOffline);
}

document.body.addEventListener("click", (event) => {
  const link = event.target.closest("a.open");
  if (!link) return;
  event.preventDefault();
  readLink(link.getAttribute("href"));
});

const chat = new BookChat();
const panel = h("aside", { "aria-label": words.chat }, chat);
const toggle = (isOpen) => {
  document.body.classList.toggle("chatting", isOpen);
  (isOpen ? chat : opener).focus();
};
const opener = h("button", { class: "primary opener", onclick: () => toggle(true) }, words.ask);
chat.addEventListener("dismiss", () => toggle(false));
document.body.append(opener, panel);
document.body.classList.toggle("chatting", matchMedia("(width >= 75rem)").matches);

store.listeners.unshift(redraw);
if (revisionOf(document) === store.state.revision) addTools();
else await refresh();
setTimeout(watch, POLL);
