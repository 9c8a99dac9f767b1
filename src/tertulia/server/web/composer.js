// Where a visitor writes, attaches a photo, sends and stops.

import { button, fill, h } from "./dom.js";
import { figure, say } from "./format.js";
import { words } from "./words.js";

// Safari ends a composition before the Enter that confirms it, and marks that key with this code alone.
const COMPOSING = 229;

export class Composer {
  #field = h("textarea", { rows: 1, "aria-label": words.message, placeholder: say(words.placeholder) });
  #problem = h("p", { class: "problem", role: "alert" });
  #preview = h("div", { class: "preview" });
  #send = button("send", words.send, () => this.#submit(), "primary");
  #stop;
  #photo;
  #site;
  #onSend;
  #onDraft;

  constructor(site, onSend, onStop, onDraft = () => {}) {
    this.#site = site;
    this.#onSend = onSend;
    this.#onDraft = onDraft;
    this.#stop = button("stop", words.stop, onStop, "primary stop");
    const picker = h("input", { type: "file", accept: "image/*", hidden: true });
    picker.addEventListener("change", () => {
      this.#attach(picker.files[0]);
      picker.value = "";
    });
    this.#field.enterKeyHint = "send";
    this.#field.addEventListener("input", () => this.#changed());
    this.#field.addEventListener("paste", ({ clipboardData }) => {
      if (!clipboardData.getData("text")) this.#attach(clipboardData.files[0]);
    });
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === COMPOSING) return;
      event.preventDefault();
      this.#submit();
    });
    const attach = button("photo", words.attach, () => picker.click());
    const box = h("div", { class: "composer" }, this.#preview, picker, attach, this.#field, this.#send, this.#stop);
    this.element = h("div", {}, this.#problem, box);
    this.setBusy(false);
    // A draft that was put back while the chat was hidden has no height yet.
    new ResizeObserver(() => this.#fit()).observe(attach);
  }

  setBusy(isBusy) {
    if ((isBusy ? this.#send : this.#stop).matches(":focus")) this.focus();
    this.#send.hidden = isBusy;
    this.#stop.hidden = !isBusy;
  }

  focus() {
    this.#field.focus({ preventScroll: true });
  }

  reset(draft = "") {
    this.#field.value = draft;
    this.#setPhoto(null);
  }

  #submit() {
    const message = this.#field.value.trim() || (this.#photo && words.photo);
    if (!message || this.#send.hidden) return;
    const [length, limit] = [[...message].length, this.#site.max_message_characters];
    if (length > limit) {
      return fill(this.#problem, say(words.tooLong, { length: figure(length), limit: figure(limit) }));
    }
    const photo = this.#photo;
    this.reset();
    this.#onSend(message, photo);
  }

  async #attach(file) {
    if (!file) return;
    const photo = await import("./photo.js").then((it) => it.preparePhoto(file)).catch(() => null);
    if (!photo?.blob) fill(this.#problem, say(words.badPhoto));
    else if (photo.blob.size > this.#site.max_photo_bytes) fill(this.#problem, words.largePhoto);
    else this.#setPhoto(photo);
    this.focus();
  }

  #setPhoto(photo) {
    const detach = () => {
      this.#setPhoto(null);
      this.focus();
    };
    this.#photo = photo;
    fill(this.#preview, photo && [photo.thumbnail, button("close", words.detach, detach)]);
    this.#changed();
  }

  #changed() {
    const { value } = this.#field;
    fill(this.#problem);
    this.#send.ariaDisabled = String(!value.trim() && !this.#photo);
    this.#onDraft(value);
    this.#fit();
  }

  #fit() {
    const { style, value } = this.#field;
    style.height = "";
    if (value) style.height = `${this.#field.scrollHeight}px`;
  }
}
