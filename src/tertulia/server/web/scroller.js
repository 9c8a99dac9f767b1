// Follows a growing answer for as long as the visitor lets it, and otherwise offers a way down.

import { button, h } from "./dom.js";
import { words } from "./words.js";

const NEAR = 32;
const MARGIN = 16;

export class Scroller {
  #view;
  #down = button("down", words.toEnd, () => this.#jump(), "to-end");
  #isFollowing = true;
  #ceiling = null;
  #placed = 0;

  constructor(content) {
    const attributes = { class: "scroller", tabindex: 0, role: "region", "aria-label": words.conversation };
    this.#view = h("div", { ...attributes, onscroll: () => this.#notice() }, content);
    this.element = h("div", { class: "middle" }, this.#view, this.#down);
    // A hidden chat cannot scroll, so it catches up when it is shown.
    new ResizeObserver(() => this.keepUp()).observe(this.#view);
    new ResizeObserver(() => this.#notice()).observe(content);
  }

  /** Follow from now on, but not past the top of `ceiling`: a long answer is read from its start. */
  follow(ceiling) {
    this.#isFollowing = true;
    this.#ceiling = ceiling;
    this.#placed = this.#view.scrollTop;
    this.keepUp();
  }

  keepUp() {
    if (!this.#view.clientHeight) return;
    this.#notice();
    if (!this.#isFollowing) return;
    this.#view.scrollTop = this.#ceiling ? this.#ceiling.offsetTop - MARGIN : this.#view.scrollHeight;
    this.#placed = this.#view.scrollTop;
    this.#notice();
  }

  focus() {
    this.#view.focus({ preventScroll: true });
  }

  #jump() {
    this.follow(null);
    this.focus();
  }

  #notice() {
    const { scrollTop, scrollHeight, clientHeight } = this.#view;
    const end = scrollHeight - clientHeight;
    const isAtEnd = end - scrollTop < NEAR;
    const hasVisitorMoved = Math.abs(scrollTop - Math.min(this.#placed, end)) > 1;
    if (hasVisitorMoved) {
      this.#isFollowing = isAtEnd;
      this.#ceiling = null;
    }
    this.#placed = scrollTop;
    this.#down.hidden = isAtEnd;
  }
}
