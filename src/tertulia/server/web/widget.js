// The one tag that a site embeds. It is a classic script, since a module cannot find its own tag.

(async (tag) => {
  const load = (name) => import(new URL(`static/${name}`, tag.src));
  const [{ embed }] = await Promise.all([load("embedding.js"), load("launcher.js")]);
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  embed(tag);
})(document.currentScript);
