// The bar above the conversation: who is speaking, and the buttons to erase and to close.

import { button, fill, h, pill } from "./dom.js";
import { explain } from "./format.js";
import { words } from "./words.js";

export const avatar = (site) => h("span", { class: "avatar", "aria-hidden": "true" }, [...site.name][0]);

export class Header {
  #eraser = button("erase", words.erase, () => this.#confirm());
  #question = h("div", { class: "confirm column" });
  #speaker = h("p", {}, words.automatic);
  #onErase;

  /** With no `onClose` there is no button for it. Only a page of its own has a first-level heading. */
  constructor(site, isPage, onErase, onClose) {
    this.#onErase = onErase;
    const title = h("div", { class: "title" }, h(isPage ? "h1" : "h2", {}, site.name), this.#speaker);
    const closer = onClose && button("close", words.close, onClose);
    const bar = h("div", { class: "bar column" }, avatar(site), title, this.#eraser, closer);
    this.element = h("div", { class: "header" }, bar, this.#question);
  }

  setHeld(isHeld) {
    fill(this.#speaker, isHeld ? words.person : words.automatic);
  }

  setErasable(isErasable) {
    this.#eraser.hidden = !isErasable;
    fill(this.#question);
  }

  get isAsking() {
    return this.#question.hasChildNodes();
  }

  cancel() {
    fill(this.#question);
    this.#eraser.focus();
  }

  #confirm() {
    const text = h("span", { role: "alert" }, words.eraseQuestion);
    const erase = () => this.#onErase().catch((failure) => fill(text, explain(failure)));
    const cancel = pill(words.cancel, () => this.cancel());
    fill(this.#question, text, pill(words.eraseYes, erase), cancel);
    cancel.focus();
  }
}
