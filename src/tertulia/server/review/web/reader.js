// The manuscript a stretch at a time, with a label under each speech and action that opens its form.

import { fill, h } from "../static/dom.js";
import { hint, tell, tool } from "./dialogs.js";
import { markForm, speakerForm } from "./forms.js";
import { get, nameOf, reason, store } from "./store.js";
import { words } from "./words.js";

const title = h("h2", { id: "reader-title" });
const text = h("div", { class: "passage", tabindex: 0 });
const foot = h("div", { class: "paging" });
const closer = h("button", { onclick: () => dialog.close() }, words.close);
const onclick = (event) => event.target === dialog && dialog.close();
const dialog = h("dialog", { class: "reader", "aria-labelledby": title.id, onclick });
document.body.append(fill(dialog, h("div", { class: "top" }, title, closer), text, foot));
let shown;

/** Open the text at an offset. With an `end`, that span is highlighted. */
export async function read(start, end) {
  try {
    await draw(end ? `start=${start}&end=${end}` : `start=${start}`);
  } catch (failure) {
    return tell(reason(failure));
  }
  if (!dialog.open) dialog.showModal();
  text.focus();
  const mark = text.querySelector("mark");
  text.scrollTop = mark ? mark.offsetTop - text.offsetTop - text.clientHeight / 3 : 0;
}

/** Open the passage that an address such as `#p120-198` names. */
export const readLink = (address) => read(.../#p(\d+)-(\d+)$/.exec(address).slice(1));

store.listeners.push(async () => {
  if (!dialog.open) return;
  // In a text that has changed, the highlight would fall on other words.
  const isSame = shown.text_revision === store.state.text_revision;
  await draw(isSame ? shown.query : shown.query.split("&")[0]);
});

async function draw(query) {
  const stretch = await get(`text?${query}`);
  shown = { query, text_revision: stretch.text_revision };
  const { scrollTop } = text;
  fill(title, stretch.title);
  fill(text, stretch.paragraphs.map((it) => paragraph(it, stretch.text_revision)));
  text.scrollTop = scrollTop;
  const go = (key) => h("button", { disabled: stretch[key] === null, onclick: () => read(stretch[key]) }, words[key]);
  fill(foot, go("previous"), hint(words.readerHint), go("next"));
}

function paragraph({ parts: [before, marked, after], opens_scene, speeches, interactions }, revision) {
  const labels = [
    ...speeches.map((speech) => [speech.start_char, speechLabel(speech, revision)]),
    ...interactions.map((it) => [it.start_char, interactionLabel(it)]),
  ];
  labels.sort(([one], [other]) => one - other);
  return [
    opens_scene && h("hr"),
    h("p", {}, before, marked && h("mark", {}, marked), after),
    labels.length > 0 && h("div", { class: "labels" }, labels.map(([, label]) => label)),
  ];
}

function speechLabel(speech, revision) {
  const who = [speech.speaker_id, speech.addressee_id].filter(Boolean).map(nameOf).join(" → ");
  const isDoubtful = speech.confidence < 0.6;
  const badge = words.badges[speech.reason] ?? (isDoubtful && words.doubtful);
  const label = speech.speaker_id ? [who, speech.thought && words.thinks, badge].filter(Boolean).join(" · ") : words.unknown;
  const button = tool(label, `speech-${speech.start_char}`, () => speakerForm(speech, revision));
  button.classList.add(isDoubtful ? "doubtful" : "speaker");
  return button;
}

function interactionLabel(it) {
  const { tones, types } = store.state.labels;
  const who = it.interaction_type !== "dialogue" && `${nameOf(it.initiator_id)} → ${nameOf(it.receiver_id)}`;
  const label = [types[it.interaction_type], who, tones[it.tone], it.intentional && words.marked.toLowerCase()];
  // An interaction is also intentional through its alert, and then that is the mark to change.
  const alert = store.state.alerts.find((alert) => alert.intentional && alert.interaction_ids.includes(it.id));
  const open = () =>
    alert && it.intentional
      ? markForm(alert, it.text_excerpt, alert.note)
      : markForm(it, it.text_excerpt, it.intentional && it.coherence_note);
  const button = tool(label.filter(Boolean).join(" · "), `interaction-${it.id}`, open);
  button.prepend(h("i", { class: it.tone }));
  return button;
}
