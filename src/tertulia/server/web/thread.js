// The turns on the page, in the order that the server has them. Those with no reply are waiting for one.

import { h } from "./dom.js";

export class Thread {
  element = h("div");
  #turns = [];

  /** The answer that is showing a marker's words. */
  get withTip() {
    return this.#turns.find((it) => it.answer?.hasTip)?.answer;
  }

  /** A question that is asked again moves to the end, where its answer will be stored. */
  putLast(turn) {
    this.remove(turn);
    this.#turns.push(turn);
    this.element.append(turn.element);
  }

  remove(turn) {
    this.#turns = this.#turns.filter((it) => it !== turn);
    turn.element.remove();
  }

  clear() {
    this.#turns = [];
    this.element.replaceChildren();
  }

  has(reply) {
    return this.#turns.some((it) => it.reply?.turn_id === reply.turn_id);
  }

  waitingFor(request_id) {
    return this.#turns.find((it) => !it.reply && it.question.request_id === request_id);
  }

  /** Return the waiting turn that says `message`, capitals and accents aside. */
  waitingWith(message) {
    const saysIt = ({ question }) => !message.localeCompare(question.message, "es", { sensitivity: "base" });
    return this.#turns.find((it) => !it.reply && saysIt(it));
  }

  /** Return the last reply, or the last one before a turn. */
  lastReply(before) {
    const earlier = before ? this.#turns.slice(0, this.#turns.indexOf(before)) : this.#turns;
    return earlier.findLast((it) => it.reply)?.reply;
  }
}
