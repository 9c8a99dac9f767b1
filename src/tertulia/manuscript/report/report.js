const dialog = document.querySelector("dialog");
const target = (link) => document.getElementById(link.getAttribute("href").slice(1));

document.addEventListener("click", (event) => {
  if (event.defaultPrevented) return;
  const opener = event.target.closest("a.open");
  const edge = event.target.closest("a.edge");
  if (opener) {
    event.preventDefault();
    const passage = target(opener);
    dialog.querySelector("h2").textContent = passage.dataset.title;
    dialog.querySelector(".passage").replaceChildren(passage.content.cloneNode(true));
    dialog.showModal();
    const box = dialog.querySelector(".passage");
    box.scrollTop = dialog.querySelector("mark").offsetTop - box.offsetTop - box.clientHeight / 3;
  } else if (edge) {
    target(edge).closest("details")?.setAttribute("open", "");
  } else if (event.target === dialog) {
    dialog.close();
  }
});

document.addEventListener("pointerover", (event) => {
  const person = event.target.closest(".node")?.dataset.person;
  for (const edge of document.querySelectorAll(".edge")) {
    edge.classList.toggle("faded", Boolean(person) && !edge.dataset.people.split(" ").includes(person));
  }
});

// Not every browser lets a style sheet unfold these for printing.
addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
