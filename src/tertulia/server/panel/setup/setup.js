// What the set-up's forms gain with a script. Without it they still work, but for the trial.

const LOOK_MS = 1500;
const main = () => document.querySelector("main");
let queue = Promise.resolve();

/** Put another page's content in this one, keeping the place, the focus and what is typed in the other forms. */
function show(html, isKept) {
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("main");
  const focused = document.activeElement.id;
  for (const field of main().querySelectorAll("form input:not([type=hidden], [type=file]), form select")) {
    const twin = fresh.querySelector(`form[action="${field.form.getAttribute("action")}"] [name="${field.name}"]`);
    if (twin && isKept(field)) twin.value = field.value;
  }
  for (const { id } of main().querySelectorAll("details[id][open]")) fresh.querySelector(`#${id}`)?.setAttribute("open", "");
  main().replaceWith(fresh);
  document.getElementById(focused)?.focus({ preventScroll: true });
  fresh.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
}

async function send(form, fields) {
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const response = await fetch(form.getAttribute("action"), { method: "POST", body });
  // A key that was refused stays in its field, though the server never sends one back.
  show(await response.text(), (field) => !response.ok || field.form !== form);
}

function sendInPlace(form, submitter) {
  if (form.ariaBusy) return;
  const fields = new FormData(form, submitter);
  const label = submitter ? submitter.closest("[data-busy]") : form.querySelector("[data-busy]");
  const text = label?.textContent;
  form.ariaBusy = "true";
  if (label) label.textContent = label.dataset.busy;
  // One at a time, so that the page which is shown last holds every change.
  queue = queue.then(() => send(form, fields)).catch(() => {
    form.ariaBusy = null;
    if (label) label.textContent = text;
    for (const picker of form.querySelectorAll("[type=file]")) picker.value = "";
    main().querySelector("#unsent")?.remove();
    (form.closest("ul") ?? form).after(document.querySelector("#if-unsent").content.cloneNode(true));
  });
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.elements.session) {
    const stored = sessionStorage.getItem(`tertulia:session:${location.origin}/`);
    form.elements.session.value = JSON.parse(stored)?.session_id ?? "";
  }
  if (!form.matches(".in-place")) return;
  event.preventDefault();
  sendInPlace(form, event.submitter);
});

addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.files.length) target.form.requestSubmit();
});

// A file that is dropped beside the mark is taken too, where the browser would leave the page to open it.
addEventListener("dragover", (event) => document.querySelector("#file") && event.preventDefault());
addEventListener("drop", (event) => {
  const picker = document.querySelector("#file");
  if (!picker || !event.dataTransfer.files.length) return;
  event.preventDefault();
  picker.files = event.dataTransfer.files;
  picker.form.requestSubmit();
});

addEventListener("click", async ({ target }) => {
  if ("ask" in target.dataset) {
    const widget = document.querySelector("tertulia-widget");
    await widget.open({ focus: false });
    const chat = widget.shadowRoot.querySelector("tertulia-chat");
    await chat.ready;
    const field = chat.shadowRoot.querySelector("textarea");
    field.value = target.textContent;
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    widget.scrollIntoView({ block: "nearest" });
  }
  if (target.dataset.copy) {
    const text = document.getElementById(target.dataset.copy);
    getSelection().selectAllChildren(text);
    // Without HTTPS there is no clipboard but through the old command.
    await (navigator.clipboard?.writeText(text.textContent) ?? document.execCommand("copy"));
    target.textContent = target.dataset.done;
  }
});

const zones = document.querySelector("[name=time_zone]");
if (zones && !zones.value) {
  const canonical = (timeZone) => new Intl.DateTimeFormat("es", { timeZone }).resolvedOptions().timeZone;
  zones.value = [...zones.options].find(({ value }) => value && canonical(value) === canonical())?.value ?? "";
}
document.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });

/** While content is being read, wait for it. Only the first two steps list it. */
async function watch() {
  const note = document.querySelector("[data-reading]");
  if (!note || (await (await fetch("/admin/setup/progress")).json()).is_reading) return;
  if (!main().querySelector("[data-lists-content]")) return note.remove();
  show(await (await fetch(location.pathname)).text(), () => true);
}
setInterval(() => (queue = queue.then(watch).catch(() => {})), LOOK_MS);
