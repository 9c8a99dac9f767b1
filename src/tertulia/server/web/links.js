// The only two ways in which an address from content reaches the page.

import { server } from "./api.js";
import { h } from "./dom.js";

function webAddress(text, base) {
  const url = text && URL.canParse(text, base) ? new URL(text, base) : null;
  return /^https?:$/.test(url?.protocol) ? url : null;
}

/** Return a link, or null unless `address` is a web address. A link to a search carries it in `data-search`. */
export function link(address, ...children) {
  const isSearch = address?.startsWith("/?search=");
  const url = isSearch ? webAddress(address.slice(1), server) : webAddress(address, location.href);
  const search = isSearch ? url.searchParams.get("search") : null;
  return url && h("a", { href: url, target: "_blank", rel: "noopener noreferrer", "data-search": search }, children);
}

/** Return a record's photo, or null unless it is on the server or on a host that the owner lists. */
export function picture(address, site) {
  const url = webAddress(address, server);
  if (!url || !(url.origin === server.origin || site.image_hosts.includes(url.host))) return null;
  const onerror = (event) => (event.target.hidden = true);
  return h("img", { alt: "", referrerpolicy: "no-referrer", loading: "lazy", onerror, src: url });
}
