// <tertulia-chat>: the conversation, which the page and the widget share.

import { getSite } from "./api.js";
import { Composer } from "./composer.js";
import { fill, h, icon, ignoreSecondClicks, onEscape, pill, stylesheet } from "./dom.js";
import { explain, say, setVoice } from "./format.js";
import { Header, avatar } from "./header.js";
import { plain } from "./markdown.js";
import { Scroller } from "./scroller.js";
import { Session, identityOf } from "./session.js";
import { refreshTimes } from "./sources.js";
import { Staff } from "./staff.js";
import { Thread } from "./thread.js";
import { Turn } from "./turn.js";
import { words } from "./words.js";

const MINUTE = 60_000;
const LONGEST_ADDRESS = 2000;
// A turn that was stopped or cut off may still be stored, a moment later or by another server.
const PAUSES_BETWEEN_LOOKS = [0, 500, 1500, 4000, 10_000, 30_000];

export class Chat extends HTMLElement {
  static observedAttributes = ["token", "theme"];

  #frame = h("div", { class: "frame", lang: "es" });
  #welcome = h("div", { class: "welcome" });
  #thread = new Thread();
  #turns = this.#thread.element;
  #next = h("div", { class: "suggestions", role: "group", "aria-label": words.suggestions });
  #filters = h("div", { class: "filters", role: "group", "aria-label": words.filters });
  #announcer = h("div", { class: "unseen", role: "status" });
  #scroller = new Scroller(h("div", { class: "thread column" }, this.#welcome, this.#turns, this.#next));
  #staff = new Staff(this.#turns, (isHeld, messages) => this.#hear(isHeld, messages));
  #site;
  #header;
  #composer;
  #session;
  #loading;
  #asking;
  #looking;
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
    // An element that is moved loses its scroll position.
    this.#scroller.follow(this.#turns.lastChild ?? this.#welcome);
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
      this.#restore();
    }
  }

  /** On a touch screen the field is left alone, since its keyboard would cover the answer. */
  focus() {
    (matchMedia("(pointer: coarse)").matches ? this.#scroller : this.#composer).focus();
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
    addEventListener("online", () => this.#lookForAnswers());
    return this.#site;
  }

  #build(site, layout) {
    setVoice(site.voice);
    const send = (message, photo) => this.#ask({ message }, photo);
    const close = () => this.dispatchEvent(new Event("dismiss", { bubbles: true }));
    this.#header = new Header(site, layout === "page", () => this.#erase(), layout === "floating" && close);
    const keepDraft = (text) => (this.#session.draft = text);
    this.#composer = new Composer(site, send, () => this.#asking?.abort(), keepDraft);
    const caution = h("p", { class: "caution" }, say(words.caution));
    const foot = h("div", { class: "foot column" }, this.#filters, this.#composer.element, caution);
    fill(this.#welcome, avatar(site), h("p", {}, site.welcome));
    fill(this.#frame, this.#header.element, this.#scroller.element, foot, this.#announcer);
    this.#frame.style.setProperty("--site-accent", site.accent);
    ignoreSecondClicks(this.#frame);
    onEscape(this.#frame, () => this.#thread.withTip, () => this.#thread.withTip.hideTip());
    onEscape(this.#frame, () => this.#header.isAsking, () => this.#header.cancel());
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
    this.#asking = this.#looking = null;
    this.#thread.clear();
    this.#staff.stop();
    this.#composer.setBusy(false);
    this.#header.setErasable(false);
    for (const part of [this.#filters, this.#announcer]) fill(part);
    this.#welcome.hidden = false;
    this.#suggest(this.#site.suggestions);
  }

  async #restore() {
    const session = (this.#session = new Session(this.#token));
    this.#clear();
    this.#composer.reset(session.draft);
    this.#loading = session.turns().catch((failure) => failure);
    this.#scroller.element.ariaBusy = "true";
    const turns = await this.#loading;
    if (session !== this.#session) return;
    this.#scroller.element.ariaBusy = null;
    if (turns.status === 401) return session.forget();
    if (turns instanceof Error) return void this.#offerRetry(this.#turns, turns).then(() => this.#restore());

    this.#showStored(turns);
    for (const question of session.unanswered) {
      const turn = this.#add(question);
      turn.fail(words.interrupted, () => this.#retry(turn));
    }
    this.#scroller.follow(this.#turns.lastChild ?? this.#welcome);
    this.#lookForAnswers(PAUSES_BETWEEN_LOOKS.slice(1));
  }

  /** Give each of the server's turns its reply, where the page lacks it. */
  #showStored(turns) {
    for (const { message, request_id, reply, feedback } of turns) {
      if (this.#thread.has(reply)) continue;
      const waiting = this.#thread.waitingFor(request_id);
      this.#finish(waiting ?? this.#add({ message, request_id }), reply, feedback);
      if (waiting) this.#announce(reply);
    }
  }

  async #lookForAnswers(pauses = PAUSES_BETWEEN_LOOKS) {
    const looking = (this.#looking = {});
    const isWanted = () => looking === this.#looking && !this.#asking && this.#session.unanswered.length;
    for (const pause of pauses) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const turns = isWanted() && (await this.#session.turns().catch(() => []));
      if (!isWanted() || !turns) return;
      this.#showStored(turns);
      this.#scroller.keepUp();
    }
  }

  async #erase() {
    this.#asking?.abort();
    await this.#session.erase();
    this.#clear();
    fill(this.#announcer, words.erased);
    this.focus();
  }

  #add(question, photo) {
    const turn = new Turn(this.#site, question, photo);
    this.#thread.putLast(turn);
    this.#welcome.hidden = true;
    this.#header.setErasable(true);
    fill(this.#next);
    return turn;
  }

  async #ask(question, photo) {
    const session = this.#session;
    this.#composer.setBusy(true);
    await this.#loading;
    if (this.#asking || session !== this.#session) return;
    // The server may have acted on a question whose answer was lost, so writing it again is a retry.
    const repeated = !photo && this.#thread.waitingWith(question.message);
    if (repeated) return this.#retry(repeated);
    question.request_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    if (this.getAttribute("layout") !== "page") {
      // The query and the fragment of an address are where sites keep secrets.
      question.current_page = (location.origin + location.pathname).slice(0, LONGEST_ADDRESS);
    }
    this.#run(this.#add(question, photo));
  }

  #retry(turn) {
    if (this.#asking) return;
    const { question } = turn;
    // A filter goes by its place, which later turns may have changed.
    if ("drop_filter" in question) {
      question.drop_filter = [...this.#filters.children].findIndex((chip) => chip.title === question.message);
    }
    if (question.drop_filter === -1) {
      this.#session.settle(question.request_id);
      this.#composer.setBusy(false);
      return this.#thread.remove(turn);
    }
    this.#thread.putLast(turn);
    fill(this.#next);
    this.#run(turn);
  }

  async #run(turn) {
    const asking = (this.#asking = new AbortController());
    turn.begin();
    this.#composer.setBusy(true);
    // Any other button that asks is about to go, and would take the focus with it.
    if (!this.shadowRoot.activeElement?.closest(".composer")) this.focus();
    this.#scroller.follow(turn.element);
    try {
      for await (const event of this.#session.ask(turn.question, turn.photo?.blob, asking.signal)) {
        asking.signal.throwIfAborted();
        turn.take(event);
        if (event.type === "status") fill(this.#announcer, event.text);
        if (event.type === "done") {
          this.#finish(turn, event.reply);
          this.#announce(event.reply);
        }
        this.#scroller.keepUp();
      }
    } catch (failure) {
      if (asking === this.#asking) this.#fail(turn, failure);
    }
    if (asking !== this.#asking) return;
    this.#asking = null;
    this.#composer.setBusy(false);
    this.#scroller.keepUp();
    this.#lookForAnswers();
  }

  #fail(turn, failure) {
    const isStopped = this.#asking.signal.aborted;
    if ([401, 403].includes(failure.status)) {
      // Whoever is at the screen no longer proves to be who began the conversation.
      this.#session.forget();
      this.#thread.clear();
      this.#staff.stop();
      this.#thread.putLast(turn);
      fill(this.#filters);
    }
    fill(this.#announcer, isStopped && words.stopped);
    turn.fail(isStopped ? words.stopped : explain(failure), () => this.#retry(turn), !isStopped);
  }

  #announce(reply) {
    fill(this.#announcer, plain(reply.response, (index) => reply.sources[index - 1] && " "));
  }

  #finish(turn, reply, opinion) {
    const rate = (rating, comment) => this.#session.rate(reply.turn_id, rating, comment);
    const persona = this.#thread.lastReply(turn)?.persona;
    turn.finish(reply, reply.persona !== persona && reply.persona_label, opinion, rate);
    this.#session.settle(turn.question.request_id);
    if (reply === this.#thread.lastReply()) this.#showSearch(reply);
    this.#staff.listen(this.#session);
  }

  #hear(isHeld, messages) {
    this.#header.setHeld(isHeld);
    if (isHeld) fill(this.#next);
    if (!messages.length) return;
    const { text, at } = messages.at(-1);
    fill(this.#announcer, text);
    this.#scroller.follow(this.#turns.lastChild);
    this.dispatchEvent(new CustomEvent("news", { bubbles: true, detail: Date.parse(at) }));
  }

  #showSearch(reply) {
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
