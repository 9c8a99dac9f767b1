// Keeps the parts of a page that are marked `data-live` up to date, and sends a reply without leaving it.

const EVERY_MS = 1500;
const NEAR = 120;
const parts = [...document.querySelectorAll("[data-live]")];
const writer = document.querySelector(".writer");
const trouble = document.querySelector("#trouble");
const root = document.documentElement;
const served = new WeakMap(parts.flatMap((part) => [...part.children].map((it) => [it, it.outerHTML])));
let latest = 0;

const parse = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
const toEnd = () => writer && scrollTo(0, root.scrollHeight);

/** Only what has changed is replaced, so that the focus, what is unfolded and a screen reader keep their place. */
function show(page) {
  const wasAtEnd = root.scrollHeight - scrollY - innerHeight < NEAR;
  for (const part of parts) {
    const fresh = [...(page.getElementById(part.id)?.children ?? part.children)];
    fresh.forEach((child, at) => {
      const old = part.children[at];
      served.set(child, child.outerHTML);
      if (!old) part.append(child);
      else if (served.get(old) !== served.get(child)) old.replaceWith(child);
    });
    while (part.children.length > fresh.length) part.lastElementChild.remove();
  }
  if (wasAtEnd) toEnd();
}

async function follow() {
  if (!document.hidden) {
    const asked = ++latest;
    const response = await fetch(location.href).catch(() => null);
    if (response?.status === 401) return location.reload();
    const page = response?.ok && (await parse(response).catch(() => null));
    if (page && asked === latest) show(page);
  }
  setTimeout(follow, EVERY_MS);
}

/** A reply stays in the field until the server has it, and sending it again stores it once. */
async function send(event) {
  event.preventDefault();
  const { target: form, submitter } = event;
  const { text, id } = writer.elements;
  const words = text.value;
  const body = new URLSearchParams(new FormData(form, submitter));
  const address = submitter?.getAttribute("formaction") ?? form.action;
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  const page = response && (await parse(response).catch(() => null));
  trouble.hidden = Boolean(page && response.ok);
  if (!trouble.hidden) {
    trouble.textContent = page?.querySelector(".door > p")?.textContent ?? trouble.dataset.offline;
    return;
  }
  if (form === writer) {
    if (text.value.startsWith(words)) text.value = text.value.slice(words.length);
    id.value = page.querySelector(".writer [name=id]").value;
  }
  latest++;
  show(page);
  toEnd();
}

// Leaving the page for any of its forms would lose a reply that is half written.
writer?.closest("main").addEventListener("submit", send);
writer?.elements.text.addEventListener("keydown", (event) => {
  // A phone's keyboard has no other way to break a line.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !matchMedia("(pointer: fine)").matches) return;
  event.preventDefault();
  writer.requestSubmit();
});
addEventListener("load", toEnd);
setTimeout(follow, EVERY_MS);
