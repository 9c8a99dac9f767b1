// The two ways to make a change: at once with a button, or through a form.

import { fill, h } from "../static/dom.js";
import { say } from "../static/format.js";
import { reason, save, store } from "./store.js";
import { words } from "./words.js";

const TOAST = 5000;
const toast = h("div", { class: "toast", role: "status", popover: "manual" });
let timer;
document.body.append(toast);

/** Show a line over everything else. One that is `lasting` stays until the next. */
export function tell(text, lasting = false) {
  clearTimeout(timer);
  toast.hidePopover();
  toast.showPopover();
  fill(toast, text);
  if (!lasting) timer = setTimeout(() => toast.hidePopover(), TOAST);
}

const tellSaved = () => tell(say(words.saved, { file: store.state.cast_file }));

/** `key` finds the button again after the page is redrawn, to give it the focus back. */
export function tool(label, key, onclick, about) {
  const name = about && `${label}: ${about}`;
  return h("button", { type: "button", class: "tool", "data-key": key, "aria-label": name, onclick }, label);
}

const refocus = (key) => key && document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();

export async function apply(change) {
  if (store.isSaving) return;
  const { key } = document.activeElement.dataset;
  tell(words.saving, true);
  try {
    await save(change);
    if (change) tellSaved();
    else tell(words.undone);
    refocus(key);
  } catch (failure) {
    tell(reason(failure));
  }
}

export const field = (label, control) => h("label", {}, h("span", {}, label), control);
export const hint = (text) => h("p", { class: "quiet" }, text);

/** `choices` are pairs of value and label. */
export function select(name, choices, chosen) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === (chosen ?? "") }, label));
  return h("select", { name }, options);
}

/** `toChange` turns the form's values into a change; `other` is a second button's label and change. */
export function form(title, fields, toChange, { confirm = words.save, other } = {}) {
  const { key } = document.activeElement.dataset;
  const problem = h("p", { class: "problem", role: "alert" });
  const send = async (change) => {
    if (store.isSaving) return;
    fill(problem, h("span", { class: "quiet" }, words.saving));
    try {
      await save(change);
    } catch (failure) {
      // The form stays, and so does what was typed in it.
      return fill(problem, reason(failure));
    }
    dialog.close();
    tellSaved();
    refocus(key);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    send(toChange(Object.fromEntries(new FormData(event.target))));
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    other && h("button", { type: "button", class: "other", onclick: () => send(other[1]) }, other[0]),
    h("button", { type: "button", onclick: () => dialog.close() }, words.cancel),
    h("button", { class: "primary" }, confirm),
  );
  const body = h("form", { onsubmit }, h("h2", {}, title), fields, problem, buttons);
  const dialog = h("dialog", { class: "form", "aria-label": title, onclose: () => dialog.remove() }, body);
  document.body.append(dialog);
  dialog.showModal();
}
