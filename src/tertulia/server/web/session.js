// One identity's conversation with the server, remembered for as long as the tab is open.

import { events, request } from "./api.js";
import { remembered } from "./dom.js";

const stored = remembered("session");
const GONE = [403, 404];

/** Who a token names, so that a renewed one keeps its conversation. Only the server checks signatures. */
export function identityOf(token) {
  try {
    const { sub, role } = JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
    return JSON.stringify([sub ?? token, role]);
  } catch {
    return token;
  }
}

export class Session {
  #state;

  constructor(token) {
    this.token = token;
    this.identity = identityOf(token);
    this.#state = stored.get();
    if (this.#state?.identity !== this.identity) this.forget();
  }

  /** The questions that were asked, and whose answers have not been seen. */
  get unanswered() {
    return this.#state.unanswered ?? [];
  }

  get draft() {
    return this.#state.draft ?? "";
  }

  set draft(draft) {
    this.#save({ draft });
  }

  forget() {
    stored.set((this.#state = { identity: this.identity }));
  }

  async turns() {
    const response = await this.#transcript("GET");
    return response ? (await response.json()).turns : [];
  }

  async erase() {
    await this.#transcript("DELETE");
    this.forget();
  }

  /** Yield a turn's events. Asking again with the same `question` is a retry, and never a second turn. */
  async *ask(question, photo, signal) {
    this.settle(question.request_id);
    this.#save({ unanswered: [...this.unanswered, question] });
    if (!this.#state.session_id) this.#save(await (await this.#post("sessions", null, signal)).json());
    if (photo) {
      const form = new FormData();
      form.append("file", photo, "photo.jpg");
      question.photo_id = (await (await this.#post("photos", form, signal)).json()).photo_id;
      this.#save({});
    }
    const body = { ...question, session_id: this.#state.session_id };
    yield* events(await this.#post("chat/stream", body, signal));
  }

  /** Stop waiting for the answer to a question. */
  settle(request_id) {
    this.#save({ unanswered: this.unanswered.filter((it) => it.request_id !== request_id) });
  }

  /** Return what staff have written after a message, waiting some seconds for it if there is none. */
  async news(after, wait, signal) {
    const { session_id, secret } = this.#state;
    const path = `sessions/${session_id}/messages?after=${after}&wait=${wait}`;
    return (await request("GET", path, { token: this.token, secret, signal })).json();
  }

  rate(turn_id, rating, comment) {
    return this.#post("feedback", { session_id: this.#state.session_id, turn_id, rating, comment });
  }

  #save(changes) {
    // A late answer must not bring back a conversation that another identity has replaced.
    if (stored.get()?.identity === this.identity) stored.set(Object.assign(this.#state, changes));
  }

  #post(path, body, signal) {
    return request("POST", path, { body, signal, token: this.token, secret: this.#state.secret });
  }

  async #transcript(method) {
    const { session_id, secret } = this.#state;
    try {
      return session_id && (await request(method, `sessions/${session_id}`, { token: this.token, secret }));
    } catch (failure) {
      if (!GONE.includes(failure.status)) throw failure;
      this.#save({ session_id: null, secret: null });
    }
  }
}
