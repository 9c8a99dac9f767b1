// One form for each thing that an editor may change.

import { h } from "../static/dom.js";
import { say } from "../static/format.js";
import { field, form, hint, select } from "./dialogs.js";
import { store } from "./store.js";
import { words } from "./words.js";

const people = () => store.state.characters.map(({ id, name }) => [id, name]);
const quotation = (text) => h("blockquote", {}, text);
const row = (...fields) => h("div", { class: "row" }, fields);

/** For an alert or an interaction. */
export function markForm({ id, intentional }, text, note) {
  const area = h("textarea", { name: "note", rows: 3, maxlength: 2000, placeholder: words.noteHint }, note);
  const other = intentional && [words.unmark, { action: "unmark", id }];
  form(words.mark, [quotation(text), field(words.note, area)], (values) => ({ action: "mark", id, ...values }), { other });
}

export function speakerForm(speech, text_revision) {
  const base = { action: "speaker", text_revision, start_char: speech.start_char };
  const values = { percent: Math.round(100 * speech.confidence), quote: speech.evidence?.text };
  const fields = [
    quotation(speech.text),
    hint(say(words.reasons[speech.reason], values)),
    row(
      field(words.speaker, Object.assign(select("speaker", [["", words.choose], ...people()], speech.speaker_id), { required: true })),
      field(words.addressee, select("addressee", [["", words.nobody], ...people()], speech.addressee_id)),
    ),
  ];
  const toChange = ({ speaker, addressee }) => ({ ...base, speaker_id: speaker, addressee_id: addressee || null });
  form(words.speakerTitle, fields, toChange, { other: speech.reason === "corrected" && [words.uncorrect, base] });
}

/** What tells a relation from the others in the cast file. */
export const entryOf = (it) => ({ between: [it.entity1_id, it.entity2_id], from_chapter: it.from_chapter, type: it.type });

export function relationForm(relation = {}) {
  const chapters = (name, open, chosen) => {
    const numbers = new Set([...store.state.chapters.map(({ number }) => number), chosen ?? []].flat());
    return select(name, [["", open], ...[...numbers].map((number) => [number, String(number)])], chosen);
  };
  const fields = [
    row(
      field(words.one, select("one", people(), relation.entity1_id)),
      field(words.other, select("other", people(), relation.entity2_id ?? people()[1]?.[0])),
    ),
    field(words.relation, select("type", Object.entries(store.state.labels.relations), relation.type)),
    row(
      field(words.from, chapters("from", words.start, relation.from_chapter)),
      field(words.to, chapters("to", words.end, relation.to_chapter)),
    ),
    hint(words.relationHint),
  ];
  form(words.declare, fields, ({ one, other, type, from, to }) => ({
    action: "relate",
    between: [one, other],
    type,
    from_chapter: from ? Number(from) : null,
    to_chapter: to ? Number(to) : null,
    replaces: relation.source ? entryOf(relation) : null,
  }));
}

export function characterForm({ id, name, aliases = [], narrator } = {}) {
  const box = h("input", { type: "checkbox", name: "narrator", checked: narrator });
  const fields = [
    field(words.name, h("input", { name: "name", value: name, required: true, maxlength: 200, autocomplete: "off" })),
    field(words.aliases, h("textarea", { name: "aliases", rows: 4 }, aliases.join("\n"))),
    id && hint(words.aliasesHint),
    h("label", { class: "check" }, box, words.narrates),
  ];
  form(id ? words.character : words.add, fields, (values) => ({
    action: "character",
    id,
    name: values.name,
    aliases: values.aliases.split("\n"),
    narrator: "narrator" in values,
  }));
}

export function mergeForm(character) {
  const choices = [["", words.choose], ...people().filter(([id]) => id !== character.id)];
  const others = Object.assign(select("into", choices, character.possibly_same_as[0]), { required: true });
  const toChange = ({ into }) => ({ action: "merge", id: character.id, into });
  form(say(words.mergeTitle, character), field(words.mergeInto, others), toChange, { confirm: words.merge });
}

export function removeForm(character) {
  const toChange = () => ({ action: "remove", id: character.id });
  form(say(words.removeTitle, character), hint(words.removeHint), toChange, { confirm: words.remove });
}

export function restoreForm() {
  const box = (name) => h("label", { class: "check" }, h("input", { type: "checkbox", name }), name);
  const toChange = (ticked) => ({ action: "restore", names: Object.keys(ticked) });
  form(words.restoreTitle, store.state.removed.map(box), toChange, { confirm: words.restore });
}
