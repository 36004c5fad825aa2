// Shows the warnings of `clubrank serve` at the foot of a page. In a shadow root, neither the
// site's styles and scripts nor these can affect the other.
{
  const CLOSED_AT = "clubrank-notice-closed-at";

  /**
   * Keeps the list closed, once the reader has closed it, until a build brings a new warning.
   * @param {HTMLDetailsElement} details
   */
  const rememberClosing = (details) => {
    const version = details.dataset.version ?? "";
    if (details.dataset.new !== "0" && sessionStorage.getItem(CLOSED_AT) !== version) {
      sessionStorage.removeItem(CLOSED_AT);
    }
    details.open = sessionStorage.getItem(CLOSED_AT) === null;
    details.querySelector("summary")?.addEventListener("click", () => {
      if (details.open) sessionStorage.setItem(CLOSED_AT, version);
      else sessionStorage.removeItem(CLOSED_AT);
    });
  };

  const host = document.querySelector("clubrank-notice");
  const template = host?.querySelector("template");
  // A page in a frame leaves it to the page around it.
  if (host && template && window.parent === window) {
    const root = host.attachShadow({ mode: "open" });
    root.append(template.content);
    root.querySelector("link")?.addEventListener("load", () => host.removeAttribute("hidden"));
    root.querySelectorAll("details").forEach(rememberClosing);
  }
}
