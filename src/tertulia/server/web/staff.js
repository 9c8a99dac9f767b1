// What staff write in the conversation, which a request waits for while the page is on show.

import { h } from "./dom.js";
import { link } from "./links.js";
import { words } from "./words.js";

const WAIT_SECONDS = 25;
const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 15_000;
const ADDRESS = /(https?:\/\/\S*[^\s.,;:!?)])/;

export class Staff {
  #turns;
  #onNews;
  #following;
  #asking;

  /** `onNews` is told whether a person holds the conversation, and is given the messages that were just put in it. */
  constructor(turns, onNews) {
    this.#turns = turns;
    this.#onNews = onNews;
    // A browser has few connections for one server, so a tab that is out of sight gives up its own.
    document.addEventListener("visibilitychange", () => this.#asking?.abort());
  }

  listen(session) {
    if (!this.#following) this.#follow((this.#following = { session }));
  }

  stop() {
    this.#following = null;
    this.#asking?.abort();
    this.#onNews(false, []);
  }

  async #follow(following) {
    let [after, wait, pause] = [0, 0, FIRST_PAUSE];
    while (following === this.#following) {
      const { signal } = (this.#asking = new AbortController());
      // The first request is what tells staff that they can write here.
      const isWanted = !wait || (!document.hidden && this.#turns.isConnected);
      const news = isWanted && (await following.session.news(after, wait, signal).catch(() => null));
      if (following !== this.#following) return;
      if (news) {
        for (const message of news.messages) this.#show(message);
        this.#onNews(news.held, news.messages);
        [after, wait, pause] = [news.messages.at(-1)?.number ?? after, WAIT_SECONDS, FIRST_PAUSE];
      } else if (!signal.aborted) {
        await new Promise((resolve) => {
          signal.onabort = resolve;
          setTimeout(resolve, pause);
        });
        pause = Math.min(2 * pause, LONGEST_PAUSE);
      }
    }
  }

  #show({ author, text, at }) {
    const pieces = text.split(ADDRESS).map((piece, place) => (place % 2 && link(piece, piece)) || piece);
    const signature = author === "staff" && h("small", {}, words.staff);
    const later = [...this.#turns.children].find((it) => Date.parse(it.dataset.at) > Date.parse(at));
    this.#turns.insertBefore(h("div", { class: `from-${author}` }, signature, h("p", {}, pieces)), later ?? null);
  }
}
