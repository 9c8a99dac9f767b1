// The one tag that a site embeds. It is a classic script, since a module cannot find its own tag.

(async (script) => {
  const { Widget } = await import(new URL("static/launcher.js", script.src));
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const widget = new Widget();
  const copySettings = () => {
    for (const name of ["token", "theme", "inline"]) {
      if (name in script.dataset) widget.setAttribute(name, script.dataset[name]);
      else widget.removeAttribute(name);
    }
  };
  copySettings();
  new MutationObserver(copySettings).observe(script, { attributes: true });
  if (widget.hasAttribute("inline") && document.body.contains(script)) script.after(widget);
  else document.body.append(widget);
})(document.currentScript);
