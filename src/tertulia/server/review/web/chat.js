// <book-chat>: the conversation about the book, made of the site chat's own parts.

import { request } from "../static/api.js";
import { Composer } from "../static/composer.js";
import { button, fill, h, pill, remembered, stylesheet } from "../static/dom.js";
import { plain } from "../static/markdown.js";
import { Scroller } from "../static/scroller.js";
import { Turn } from "../static/turn.js";
import { words as common } from "../static/words.js";
import { tell } from "./dialogs.js";
import { readLink } from "./reader.js";
import { get, reason, store } from "./store.js";
import { words } from "./words.js";

const SITE = { image_hosts: [], max_message_characters: 2000, max_photo_bytes: 0 };
const session = remembered("book");
Object.assign(common, { original: words.inContext, types: { ...common.types, manuscript: words.manuscript } });

export class BookChat extends HTMLElement {
  #welcome = h("div", { class: "welcome" }, h("p", {}, words.welcome));
  #turns = h("div");
  #next = h("div", { class: "suggestions", role: "group", "aria-label": common.suggestions });
  #announcer = h("div", { class: "unseen", role: "status" });
  #scroller = new Scroller(h("div", { class: "thread column" }, this.#welcome, this.#turns, this.#next));
  #composer = new Composer(SITE, (message) => this.#ask(message), () => this.#asking?.abort());
  #asking;
  #loading;

  connectedCallback() {
    const root = this.attachShadow({ mode: "open" });
    const dismiss = () => this.dispatchEvent(new Event("dismiss"));
    const title = h("div", { class: "title" }, h("h2", {}, words.chat), h("p", {}, words.private));
    const buttons = [button("erase", words.again, () => this.#restart()), button("close", words.close, dismiss)];
    const header = h("div", { class: "header" }, h("div", { class: "bar column" }, title, buttons));
    const foot = h("div", { class: "foot column" }, this.#composer.element, h("p", { class: "caution" }, words.caution));
    const onkeydown = (event) => event.key === "Escape" && !event.defaultPrevented && dismiss();
    const frame = h("div", { class: "frame", onkeydown }, header, this.#scroller.element, foot, this.#announcer);
    stylesheet(root, "chat.css").then(() => root.append(frame));
    root.append(h("link", { rel: "stylesheet", href: new URL("chat.css", import.meta.url) }));
    this.#turns.addEventListener("click", (event) => this.#open(event), { capture: true });
    this.#loading = this.#restore();
  }

  focus() {
    this.#composer.focus();
  }

  async #restore() {
    const { turns, suggestions } = await get(`chat?session_id=${session.get() ?? ""}`);
    fill(this.#turns);
    this.#welcome.hidden = false;
    this.#suggest(suggestions);
    for (const { message, reply, text_revision } of turns) this.#finish(this.#add(message), reply, text_revision);
    this.#scroller.follow(this.#turns.lastChild ?? this.#welcome);
  }

  #restart() {
    this.#asking?.abort();
    session.set(null);
    this.#loading = this.#restore().catch((failure) => tell(reason(failure)));
  }

  #add(message) {
    const turn = new Turn(SITE, { message });
    this.#turns.append(turn.element);
    this.#welcome.hidden = true;
    fill(this.#next);
    return turn;
  }

  async #ask(message, turn) {
    await this.#loading;
    if (this.#asking) return;
    turn ??= this.#add(message);
    const { signal } = (this.#asking = new AbortController());
    turn.begin();
    this.#composer.setBusy(true);
    this.focus();
    this.#scroller.follow(turn.element);
    try {
      const body = { message, session_id: session.get() };
      const response = await request("POST", "chat", { body, signal });
      const reply = await response.json();
      session.set(reply.session_id);
      this.#finish(turn, reply, response.headers.get("Text-Revision"));
      fill(this.#announcer, plain(reply.response, (index) => reply.sources[index - 1] && " "));
    } catch (failure) {
      turn.fail(signal.aborted ? common.stopped : reason(failure), () => this.#ask(message, turn), !signal.aborted);
    }
    this.#asking = null;
    this.#composer.setBusy(false);
    this.#scroller.keepUp();
  }

  #finish(turn, reply, textRevision) {
    turn.finish(reply);
    turn.element.dataset.textRevision = textRevision;
    turn.element.querySelector(".sources").open = false;
    for (const marker of turn.element.querySelectorAll(".marker")) {
      marker.dataset.address = reply.sources[marker.dataset.source - 1].url ?? "";
    }
    this.#suggest(reply.suggestions);
  }

  #suggest(messages) {
    fill(this.#next, messages.map((message) => pill(message, () => this.#ask(message))));
  }

  /** A marker, or a source's link, opens its passage in the manuscript, where it can also be corrected. */
  #open(event) {
    const address = event.target.closest(".evidence a")?.hash ?? event.target.dataset.address;
    if (!address) return;
    event.preventDefault();
    const isCurrent = Number(event.target.closest(".turn").dataset.textRevision) === store.state.text_revision;
    // A passage that has moved still unfolds among the sources, as it was when it was cited.
    if (!isCurrent) return tell(words.moved);
    event.stopPropagation();
    readLink(address);
  }
}

customElements.define("book-chat", BookChat);
