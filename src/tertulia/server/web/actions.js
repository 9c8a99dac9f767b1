// What a visitor can do with a finished answer: copy it and rate it.

import { button, fill, h, onEscape } from "./dom.js";
import { explain, say } from "./format.js";
import { link } from "./links.js";
import { plain } from "./markdown.js";
import { words } from "./words.js";

const LONGEST_COMMENT = 1000;

/** `rate(rating, comment)` sends an opinion, and `opinion` is the one already given. */
export function actions(reply, opinion, rate) {
  const note = h("span", { role: "status" });
  const field = h("input", { "aria-label": words.comment, placeholder: words.comment, maxlength: LONGEST_COMMENT });
  const form = h("form", { class: "comment", hidden: true }, field, h("button", { class: "pill" }, words.sendComment));
  const thumbs = Object.fromEntries(["up", "down"].map((it) => [it, button("like", words[it], () => choose(it), it)]));
  const press = () => Object.entries(thumbs).forEach(([it, thumb]) => (thumb.ariaPressed = it === opinion?.rating));

  async function send(rating, comment) {
    try {
      await rate(rating, comment);
    } catch (failure) {
      fill(note, explain(failure));
      return false;
    }
    opinion = { rating, comment };
    press();
    fill(note, say(words.thanks));
    return true;
  }

  async function choose(rating) {
    if (!(await send(rating, opinion?.comment))) return;
    form.hidden = false;
    form.scrollIntoView({ block: "nearest" });
  }

  function fold() {
    form.hidden = true;
    thumbs[opinion.rating].focus();
  }

  const copier = button("copy", words.copy, async () => {
    fill(note, (await copy(withSources(reply), copier)) ? words.copied : words.notCopied);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send(opinion.rating, field.value.trim() || null)) fold();
  });
  const row = h("div", { class: "actions" }, copier, thumbs.up, thumbs.down, note);
  for (const area of [row, form]) onEscape(area, () => !form.hidden, fold);
  field.value = opinion?.comment ?? "";
  press();
  return [row, form];
}

function withSources({ response, sources }) {
  const lines = sources.map(({ index, title, url }) => `[${index}] ${title} ${link(url)?.href ?? ""}`.trim());
  const list = lines.length ? `\n\n${words.sources}:\n${lines.join("\n")}` : "";
  return plain(response, () => null) + list;
}

async function copy(text, origin) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site on plain HTTP has no clipboard API.
    const area = h("textarea", { class: "unseen" }, text);
    origin.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    origin.focus();
    return isCopied;
  }
}
