// <tertulia-chat>: the conversation, which the page and the widget share.

import { getSite } from "./api.js";
import { Composer } from "./composer.js";
import { fill, h, icon, pill, stylesheet } from "./dom.js";
import { explain, say, setVoice } from "./format.js";
import { Header, avatar } from "./header.js";
import { plain } from "./markdown.js";
import { Scroller } from "./scroller.js";
import { Session, identityOf } from "./session.js";
import { refreshTimes } from "./sources.js";
import { Turn } from "./turn.js";
import { words } from "./words.js";

const MINUTE = 60_000;
const LONGEST_ADDRESS = 2000;

export class Chat extends HTMLElement {
  static observedAttributes = ["token", "theme"];

  #frame = h("div", { class: "frame", lang: "es" });
  #welcome = h("div", { class: "welcome" });
  #turns = h("div");
  #next = h("div", { class: "suggestions", role: "group", "aria-label": words.suggestions });
  #filters = h("div", { class: "filters", role: "group", "aria-label": words.filters });
  #announcer = h("div", { class: "unseen", role: "status" });
  #scroller = new Scroller(h("div", { class: "thread column" }, this.#welcome, this.#turns, this.#next));
  #site;
  #header;
  #composer;
  #session;
  #loading;
  #persona;
  #asking;
  #clock;

  /** `site` is the answer of `/api/site`, if the caller has it already. */
  constructor(site) {
    super();
    this.#site = site;
  }

  connectedCallback() {
    /** Resolves to the site once the earlier conversation is on show. */
    this.ready ??= this.#start();
    this.#clock = setInterval(() => refreshTimes(this.#turns), MINUTE);
  }

  disconnectedCallback() {
    clearInterval(this.#clock);
  }

  attributeChangedCallback() {
    this.#frame.dataset.theme = this.getAttribute("theme");
    if (!this.#session) return;
    if (identityOf(this.#token) === this.#session.identity) {
      this.#session.token = this.#token;
    } else {
      this.#composer.clear();
      this.#restore();
    }
  }

  /** On a touch screen the field is left alone, since its keyboard would cover the answer. */
  focus() {
    (matchMedia("(pointer: fine)").matches ? this.#composer : this.#scroller).focus();
  }

  /** Show the records behind a computed source. */
  openSearch(search) {
    this.#ask({ message: words.openSearch, search });
  }

  get #token() {
    return this.getAttribute("token") ?? "";
  }

  async #start() {
    const root = this.attachShadow({ mode: "open" });
    const styled = stylesheet(root, "chat.css").then(() => root.append(this.#frame));
    while (!this.#site) this.#site = await getSite().catch((failure) => this.#offerRetry(this.#frame, failure));
    this.#build(this.#site, this.getAttribute("layout"));
    await Promise.all([this.#restore(), styled]);
    // A page that the Back button brings from memory may show a conversation that has since moved on, or ended.
    addEventListener("pageshow", (event) => event.persisted && this.#restore());
    return this.#site;
  }

  #build(site, layout) {
    setVoice(site.voice);
    const send = (message, photo) => this.#ask({ message }, photo);
    const close = () => this.dispatchEvent(new Event("dismiss", { bubbles: true }));
    this.#header = new Header(site, layout === "page", () => this.#erase(), layout === "floating" && close);
    this.#composer = new Composer(site, send, () => this.#asking?.abort());
    const caution = h("p", { class: "caution" }, say(words.caution));
    const foot = h("div", { class: "foot column" }, this.#filters, this.#composer.element, caution);
    fill(this.#welcome, avatar(site), h("p", {}, site.welcome));
    fill(this.#frame, this.#header.element, this.#scroller.element, foot, this.#announcer);
    this.#frame.style.setProperty("--site-accent", site.accent);
    this.#turns.addEventListener("click", (event) => {
      const search = event.target.closest("a")?.dataset.search;
      if (!search || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.openSearch(search);
    });
  }

  /** Show why something could not be loaded, and resolve when the visitor asks to try again. */
  #offerRetry(place, failure) {
    return new Promise((resolve) => {
      const again = pill([icon("retry"), words.retry], () => resolve());
      fill(place, h("div", { class: "notice error" }, h("span", { role: "alert" }, explain(failure)), again));
    });
  }

  #clear() {
    this.#asking?.abort();
    this.#asking = this.#persona = null;
    this.#composer.setBusy(false);
    this.#header.setErasable(false);
    for (const part of [this.#turns, this.#filters, this.#announcer]) fill(part);
    this.#welcome.hidden = false;
    this.#suggest(this.#site.suggestions);
  }

  async #restore() {
    const session = (this.#session = new Session(this.#token));
    this.#clear();
    this.#loading = session.turns().catch((failure) => failure);
    this.#scroller.element.ariaBusy = "true";
    const turns = await this.#loading;
    if (session !== this.#session) return;
    this.#scroller.element.ariaBusy = null;
    if (turns.status === 401) return session.forget();
    if (turns instanceof Error) return void this.#offerRetry(this.#turns, turns).then(() => this.#restore());

    for (const { message, reply, feedback } of turns) {
      this.#finish(this.#add(message), reply, feedback?.rating);
    }
    const { pending } = session;
    if (pending && !session.hasAnswered(turns)) {
      const turn = this.#add(pending.message);
      turn.fail(words.interrupted, () => this.#run(turn, pending));
    } else {
      session.settle(turns);
    }
    this.#scroller.follow(this.#turns.lastChild ?? this.#welcome);
  }

  async #erase() {
    this.#asking?.abort();
    await this.#session.erase();
    this.#clear();
    fill(this.#announcer, words.erased);
    this.focus();
  }

  #add(message, thumbnail) {
    const turn = new Turn(this.#site, message, thumbnail);
    // An older question is not retried: its answer would land after those that followed it.
    this.#turns.querySelector(".notice .pill")?.remove();
    this.#turns.append(turn.element);
    this.#welcome.hidden = true;
    this.#header.setErasable(true);
    fill(this.#next);
    return turn;
  }

  async #ask(question, photo) {
    const session = this.#session;
    await this.#loading;
    if (this.#asking || session !== this.#session) return;
    if (this.getAttribute("layout") !== "page") {
      // The query and the fragment of an address are where sites keep secrets.
      question.current_page = (location.origin + location.pathname).slice(0, LONGEST_ADDRESS);
    }
    this.#run(this.#add(question.message, photo?.thumbnail), question, photo?.blob);
  }

  async #run(turn, question, photo) {
    const asking = (this.#asking = new AbortController());
    turn.begin();
    this.#composer.setBusy(true);
    // Any other button that asks is about to go, and would take the focus with it.
    if (!this.shadowRoot.activeElement?.closest(".composer")) this.focus();
    this.#scroller.follow(turn.element);
    try {
      for await (const event of this.#session.ask(question, photo, asking.signal)) {
        asking.signal.throwIfAborted();
        turn.take(event);
        if (event.type === "status") fill(this.#announcer, event.text);
        if (event.type === "done") {
          this.#finish(turn, event.reply);
          fill(this.#announcer, plain(event.reply.response, (index) => event.reply.sources[index - 1] && " "));
        }
        this.#scroller.keepUp();
      }
    } catch (failure) {
      if (asking === this.#asking) this.#fail(turn, failure, () => this.#run(turn, question, photo));
    }
    if (asking !== this.#asking) return;
    this.#asking = null;
    this.#composer.setBusy(false);
    this.#scroller.keepUp();
  }

  #fail(turn, failure, retry) {
    const isStopped = this.#asking.signal.aborted;
    if ([401, 403].includes(failure.status)) {
      // Whoever is at the screen no longer proves to be who began the conversation.
      this.#session.forget();
      fill(this.#turns, turn.element);
      fill(this.#filters);
    }
    fill(this.#announcer, isStopped && words.stopped);
    turn.fail(isStopped ? words.stopped : explain(failure), retry, !isStopped);
  }

  #finish(turn, reply, rated) {
    const rate = (rating, comment) => this.#session.rate(reply.turn_id, rating, comment);
    turn.finish(reply, reply.persona !== this.#persona && reply.persona_label, rated, rate);
    this.#persona = reply.persona;
    this.#suggest(reply.suggestions);
    const chips = (reply.search?.labels ?? []).map((label, drop_filter) => {
      const message = say(words.dropFilter, { label });
      const chip = pill([h("span", {}, label), icon("close")], () => this.#ask({ message, drop_filter }));
      chip.ariaLabel = chip.title = message;
      return chip;
    });
    fill(this.#filters, chips);
  }

  #suggest(messages) {
    fill(this.#next, messages.map((message) => pill(message, () => this.#ask({ message }))));
  }
}

customElements.define("tertulia-chat", Chat);
