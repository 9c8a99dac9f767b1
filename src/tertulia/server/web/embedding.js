// Puts the widget on a host's page, and keeps it there whatever the host does to its body.

import { Widget } from "./launcher.js";

const SETTINGS = ["token", "theme", "inline"];
// Under any of these, what is fixed scrolls with the page.
const DISPLACING = ["transform", "translate", "rotate", "scale", "perspective", "filter", "backdrop-filter", "contain"];

const isInline = (tag) => "inline" in tag.dataset;
const embeddings = new Map();

/** A page has at most one floating widget and one inline. A tag that runs again, as under Turbo, takes its own over. */
export function embed(tag) {
  if (!embeddings.has(isInline(tag))) embeddings.set(isInline(tag), new Embedding());
  embeddings.get(isInline(tag)).follow(tag);
}

class Embedding {
  widget = new Widget();
  #tag;
  #wasShown = false;
  #watcher = new MutationObserver(() => this.#update());

  constructor() {
    for (const type of ["load", "resize"]) addEventListener(type, () => this.#update());
  }

  follow(tag) {
    this.#tag = tag;
    this.#update();
  }

  #update() {
    if (!document.body) return;
    if (!this.widget.isConnected && !this.#tag.isConnected) this.#findTag();
    for (const name of SETTINGS) {
      const value = this.#tag.dataset[name];
      if (value === undefined) this.widget.removeAttribute(name);
      else this.widget.setAttribute(name, value);
    }
    if (!this.widget.isConnected) this.#insert();
    if (!isInline(this.#tag)) this.widget.holdPlace([document.documentElement, document.body].some(displaces));

    this.#watcher.disconnect();
    this.#watcher.observe(this.#tag, { attributes: true });
    for (const node of [document.documentElement, document.body]) {
      this.#watcher.observe(node, { attributes: true, childList: true });
    }
  }

  #findTag() {
    const old = this.#tag;
    const next = [...document.scripts].findLast((it) => it.src === old.src && isInline(it) === isInline(old));
    if (next) this.#tag = next;
    // A page with no tag may be the one that follows signing out.
    else if (this.#wasShown) delete old.dataset.token;
  }

  #insert() {
    // A page that comes back from Turbo's cache has a copy of the element, with the token of that time.
    const ours = [...embeddings.values()].map((it) => it.widget);
    for (const it of document.querySelectorAll("tertulia-widget")) if (!ours.includes(it)) it.remove();
    if (isInline(this.#tag) && document.body.contains(this.#tag)) this.#tag.after(this.widget);
    else if (!isInline(this.#tag) || this.#tag.isConnected || !this.#wasShown) document.body.append(this.widget);
    this.#wasShown = true;
  }
}

function displaces(element) {
  const style = getComputedStyle(element);
  const isSet = (name) => !["", "none"].includes(style.getPropertyValue(name));
  return DISPLACING.some(isSet) || style.willChange !== "auto" || style.contentVisibility === "auto";
}
