// One question and what became of it.

import { actions } from "./actions.js";
import { Answer } from "./answer.js";
import { fill, h, icon, pill } from "./dom.js";
import { words } from "./words.js";

export class Turn {
  #persona = h("p", { class: "persona" });
  #body = h("div");
  #foot = h("div");
  #site;
  #answer;
  #markdown;
  #sources;

  /** `question` is the body of its request, and `reply` is set once it has one. */
  constructor(site, question, photo) {
    this.#site = site;
    Object.assign(this, { question, photo });
    const asked = h("div", { class: "question" }, photo?.thumbnail, h("h2", {}, question.message));
    this.element = h("article", { class: "turn" }, asked, this.#persona, this.#body, this.#foot);
  }

  get answer() {
    return this.#answer;
  }

  /** Start the answer, or start it again. */
  begin() {
    this.#answer = new Answer(this.#site);
    this.#markdown = "";
    this.#sources = [];
    fill(this.#body, this.#answer.element);
    this.take({ type: "status", text: words.working });
  }

  take(event) {
    if (event.type === "status" && !this.#markdown) fill(this.#foot, h("p", { class: "status" }, event.text));
    if (event.type === "source") this.#sources[event.source.index - 1] = event.source;
    if (event.type === "text" || event.type === "citation") {
      this.#markdown += event.text ?? `[${event.index}]`;
      fill(this.#foot);
      this.#answer.show(this.#markdown, this.#sources);
    }
  }

  /** Show the stored reply, which prevails over what was streamed. `persona` is given when it has changed. */
  finish(reply, persona, opinion, rate) {
    this.reply = reply;
    if (!this.#answer) this.begin();
    this.#answer.show(reply.response, reply.sources, reply.metadata.responded_at);
    fill(this.#persona, persona);
    // There is no response while a person holds the conversation.
    fill(this.#foot, reply.response && actions(reply, opinion, rate));
    this.element.dataset.at = reply.metadata.responded_at;
  }

  /** Say why there is no whole answer, and offer to try again. */
  fail(reason, retry, isError) {
    const notice = h("span", { role: isError && "alert" }, reason);
    const again = pill([icon("retry"), words.retry], retry);
    fill(this.#foot, h("div", { class: isError ? "notice error" : "notice" }, notice, again));
  }
}
