// An answer's text and its sources, and what a marker does.

import { withCards } from "./cards.js";
import { h } from "./dom.js";
import { say } from "./format.js";
import { render } from "./markdown.js";
import { Sources } from "./sources.js";
import { words } from "./words.js";

const TIP_GAP = 6;

export class Answer {
  #text = h("div", { class: "text" });
  #tip = h("div", { class: "tip", id: "tip", role: "tooltip" });
  #sources = [];
  #hasCards = false;
  #panel;
  #site;

  constructor(site) {
    this.#site = site;
    this.#panel = new Sources(site);
    const onMarker = (act) => (event) => event.target.matches(".marker") && act(event.target);
    const point = onMarker((marker) => this.#point(marker));
    const leave = ({ relatedTarget }) => this.#tip.contains(relatedTarget) || this.#point(null);
    const listeners = {
      onpointerover: (event) => event.pointerType !== "touch" && point(event),
      onfocusin: point,
      onpointerout: leave,
      onfocusout: leave,
      onclick: onMarker((marker) => {
        this.#point(null);
        this.#panel.reveal(marker.dataset.source, this.#quote(marker));
      }),
    };
    this.element = h("div", { class: "answer", ...listeners }, this.#text, this.#panel.element);
  }

  get hasTip() {
    return this.#tip.isConnected;
  }

  hideTip() {
    this.#point(null);
  }

  /** `finishedAt` is left out while the answer is still coming. */
  show(markdown, sources, finishedAt) {
    this.#sources = sources;
    const marker = (index) => {
      const source = sources[index - 1];
      const label = source && say(words.source, source);
      return source && h("button", { class: "marker", "data-source": index, "aria-label": label }, index);
    };
    const blocks = render(markdown, marker).map((block, at, all) =>
      withCards(block, sources, this.#site, !finishedAt && at === all.length - 1),
    );
    // Blocks that have not changed stay, and so do the focus and the selection in them.
    blocks.forEach((block, at) => {
      const old = this.#text.children[at];
      if (!old) this.#text.append(block);
      else if (old.textContent !== block.textContent || old.tagName !== block.tagName) old.replaceWith(block);
    });
    while (this.#text.children.length > blocks.length) this.#text.lastChild.remove();
    this.#panel.update(sources, finishedAt ?? new Date().toISOString());
    if (!this.#hasCards && this.#text.querySelector(".card, th .marker")) {
      this.#hasCards = true;
      this.#panel.element.open = false;
    }
  }

  /** A source cited twice has a quote for each of its markers, in their order. */
  #quote(marker) {
    const { quotes } = this.#sources[marker.dataset.source - 1];
    const twins = [...this.#text.querySelectorAll(`.marker[data-source="${marker.dataset.source}"]`)];
    return quotes[twins.length === quotes.length ? twins.indexOf(marker) : 0];
  }

  /** Light up a marker's source and show its words beside it; with no marker, undo that. */
  #point(marker) {
    const index = marker?.dataset.source;
    for (const node of this.element.querySelectorAll("[data-source]")) {
      node.classList.toggle("lit", node.dataset.source === index);
      node.removeAttribute("aria-describedby");
    }
    // A card already shows all that the tip would.
    if (!marker || marker.closest(".card")) return this.#tip.remove();

    const quote = this.#quote(marker);
    this.#tip.replaceChildren(h("strong", {}, this.#sources[index - 1].title), quote ? h("q", {}, quote.text) : "");
    this.element.append(this.#tip);
    marker.setAttribute("aria-describedby", this.#tip.id);
    this.#placeTip(marker);
  }

  /** Over the marker, under it or under the whole text: the first place that is in view and hides no other marker. */
  #placeTip(marker) {
    const box = (node) => node.getBoundingClientRect();
    const [at, text, frame, view] = [marker, this.#text, this.element, this.element.closest(".scroller")].map(box);
    const { width, height } = box(this.#tip);
    const left = Math.max(frame.left, Math.min(at.left - width / 2, frame.right - width));
    const others = [...this.#text.querySelectorAll(".marker")].map(box);
    const hides = (top) =>
      others.some((it) => it.bottom > top && it.top < top + height && it.right > left && it.left < left + width);
    const tops = [at, text].flatMap((it) => [it.top - height - TIP_GAP, it.bottom + TIP_GAP]);
    const inView = tops.filter((top) => top > view.top && top + height < view.bottom);
    const top = inView.find((it) => !hides(it)) ?? inView[0] ?? tops[1];
    // Boxes are measured on the screen, and styles before the host's zoom.
    const scale = frame.width / this.element.offsetWidth;
    Object.assign(this.#tip.style, {
      top: `${(top - frame.top) / scale}px`,
      left: `${(left - frame.left) / scale}px`,
      pointerEvents: hides(top) ? "none" : "",
    });
  }
}
