// Small helpers for the browser. Nothing here, or anywhere else, turns a string into HTML.

const DOUBLE_TAP_MS = 350;
const FINGER = 16;
const ICONS = {
  chat: "M12 3a9 9 0 1 1-4.2 17L3 21l1-4.8A9 9 0 0 1 12 3zM8.5 10.5h7m-7 3.5h4",
  close: "M6 6l12 12M18 6 6 18",
  send: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  stop: "M7 7h10v10H7z",
  fold: "m7 10 5 5 5-5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  like: "M7 11v9H3v-9zl4-8c2 0 3 1 3 3l-1 3h6c1 0 2 1 2 2l-2 8-1 1H7",
  photo: "M4 5h16v14H4zm0 11 5-5 4 4 2-2 5 4M15.5 9h.01",
  erase: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  retry: "M20 4v5h-5m5 0a8.5 8.5 0 1 0 0 6",
  out: "M8 16 17 7M9 7h8v8",
};

/** Make an element. `on…` attributes are listeners; attributes and children that are null or false are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(2).filter((child) => child || child === 0));
  return element;
}

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS[name]);
  return fill(svg, path);
}

/** A button that shows only an icon. */
export function button(name, label, onclick, extra = "") {
  return h("button", { class: `icon ${extra}`, "aria-label": label, title: label, onclick }, icon(name));
}

export function pill(children, onclick) {
  return h("button", { class: "pill", onclick }, children);
}

/** Let Escape in `area` close something that `isOpen`, and nothing else. */
export function onEscape(area, isOpen, close) {
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented || event.isComposing || !isOpen()) return;
    event.preventDefault();
    close();
  });
}

/** The second half of a double click or tap lands on whatever the first one put there, so it presses nothing. */
export function ignoreSecondClicks(area) {
  let last;
  let isSecondTap = false;
  const ignore = (event) => {
    const isSecond = event.detail > 1 || (event.detail && isSecondTap);
    if (!isSecond || !event.composedPath().some((node) => node.matches?.("button, a, summary"))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // Not every touch screen counts taps in `detail`.
  area.addEventListener("pointerdown", ({ pointerType, timeStamp, x, y }) => {
    const isNear = last && timeStamp - last.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < FINGER;
    isSecondTap = pointerType === "touch" && isNear;
    last = { timeStamp, x, y };
  });
  for (const type of ["mousedown", "click"]) area.addEventListener(type, ignore, { capture: true });
}

const sheets = {};

async function sheet(file) {
  const response = await fetch(new URL(file, import.meta.url));
  return new CSSStyleSheet().replace(await response.text());
}

/** Give a shadow root the theme and one more sheet. Unlike a link, these need not load again when it is moved. */
export async function stylesheet(root, name) {
  root.adoptedStyleSheets = await Promise.all(["theme.css", name].map((file) => (sheets[file] ??= sheet(file))));
}

/** A value that lasts as long as the tab, or only as long as the page where storage is forbidden. */
export function remembered(name) {
  const key = `tertulia:${name}:${new URL("..", import.meta.url)}`;
  let fallback = null;
  return {
    get() {
      try {
        return JSON.parse(sessionStorage.getItem(key));
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        fallback = value;
      }
    },
  };
}
