// <tertulia-widget>: the button on a host's page, and the frame that loads the chat on first use.

import { getSite } from "./api.js";
import { button, fill, h, icon, ignoreSecondClicks, onEscape, remembered, stylesheet } from "./dom.js";
import { words } from "./words.js";

const phone = matchMedia("(max-width: 520px), (max-height: 480px)");
const wasOpen = remembered("open");
const readUntil = remembered("read");

export class Widget extends HTMLElement {
  static observedAttributes = ["token", "theme"];

  #frame = h("div", { class: "frame", lang: "es", hidden: true });
  #launcher = button("chat", words.open, () => (this.#dialog.open ? this.close() : this.open()));
  #dialog = h("dialog", { "aria-label": words.automatic });
  #chat;
  #site;
  #started;
  #newsAt = 0;

  connectedCallback() {
    this.#started ??= this.#start();
    // A dialog that is moved stops being modal.
    if (this.#dialog.open) this.#show(true, false);
  }

  /** Undo the host's zoom, and go over the page if it `isDisplaced`. Otherwise the owner's z-index holds. */
  holdPlace(isDisplaced) {
    this.#frame.style.zoom = 1 / (document.body.currentCSSZoom ?? 1);
    this.#frame.popover = isDisplaced ? "manual" : null;
    if (isDisplaced && this.#frame.isConnected && !this.#frame.matches(":popover-open")) this.#frame.showPopover();
  }

  attributeChangedCallback() {
    this.#frame.dataset.theme = this.getAttribute("theme");
    for (const name of Widget.observedAttributes) this.#chat?.setAttribute(name, this.getAttribute(name) ?? "");
  }

  async open({ focus = true } = {}) {
    await this.#started;
    if (!this.hasAttribute("inline")) this.#show(true, focus);
    try {
      await this.#load();
    } catch (error) {
      this.close();
      throw error;
    }
    if (focus) this.#chat.focus();
  }

  close() {
    if (!this.#dialog.open) return;
    this.#show(false);
    this.#launcher.focus();
  }

  async #start() {
    const root = this.attachShadow({ mode: "open" });
    root.append(this.#frame);
    // With no server there is no button, which is better than one that leads nowhere.
    [this.#site] = await Promise.all([getSite(), stylesheet(root, "launcher.css")]);
    this.#frame.style.setProperty("--site-accent", this.#site.accent);
    this.#frame.hidden = false;
    if (this.hasAttribute("inline")) return this.#load();

    this.#frame.classList.add("floating", this.#site.position);
    this.#frame.append(this.#launcher, this.#dialog);
    this.#launcher.ariaExpanded = "false";
    this.#dialog.addEventListener("cancel", () => this.close());
    this.#frame.addEventListener("dismiss", () => this.close());
    onEscape(this.#frame, () => this.#dialog.open, () => this.close());
    ignoreSecondClicks(this.#frame);
    this.#frame.addEventListener("news", (event) => this.#markUnread((this.#newsAt = event.detail)));
    phone.addEventListener("change", () => this.#dialog.open && this.#show(true, this.matches(":focus-within")));
    if (wasOpen.get() && !phone.matches) this.open({ focus: false });
    // Staff may answer a conversation that is not on show.
    else if (remembered("session").get()?.session_id) this.#load();
  }

  async #load() {
    const { Chat } = await import("./chat.js");
    if (!this.#chat) {
      const isInline = this.hasAttribute("inline");
      this.#chat = new Chat(this.#site);
      this.#chat.setAttribute("layout", isInline ? "inline" : "floating");
      this.attributeChangedCallback();
      (isInline ? this.#frame : this.#dialog).append(this.#chat);
      // Outside the shadow root these keys seem typed in no field, and would set off the host's shortcuts.
      for (const type of ["keydown", "keypress", "keyup"]) {
        this.#frame.addEventListener(type, (event) => event.stopPropagation());
      }
    }
    await this.#chat.ready;
  }

  #show(isOpen, focus) {
    this.#dialog.close();
    if (isOpen && phone.matches) this.#dialog.showModal();
    else if (isOpen && focus) this.#dialog.show();
    else this.#dialog.open = isOpen;
    fill(this.#launcher, icon(isOpen ? "fold" : "chat")).ariaExpanded = String(isOpen);
    wasOpen.set(isOpen);
    this.#markUnread(this.#newsAt);
  }

  #markUnread(newsAt) {
    if (this.#dialog.open && newsAt) readUntil.set(newsAt);
    const isUnread = newsAt > readUntil.get();
    this.#launcher.classList.toggle("unread", isUnread);
    this.#launcher.ariaDescription = isUnread ? words.unread : null;
  }
}

customElements.define("tertulia-widget", Widget);
