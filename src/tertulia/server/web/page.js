// The chat as a whole page.

import { Chat } from "./chat.js";
import { words } from "./words.js";

const search = new URLSearchParams(location.search).get("search");
const chat = new Chat();
chat.setAttribute("layout", "page");
document.querySelector("main").append(chat);

const site = await chat.ready;
document.title = `${site.name} · ${words.automatic}`;
if (search) {
  // A reload must not ask again.
  history.replaceState(null, "", location.pathname);
  chat.openSearch(search);
}
chat.focus();
