"use strict";

/**
 * Returns a function that loads the search and attaches it to a field. Typing tries again.
 * @param {HTMLInputElement} input
 * @param {Parameters<typeof attachAutocomplete>[1]} settings
 */
function suggestIn(input, settings) {
  const note = make("p", { className: "note", role: "alert" }, words.t("search.failed"));
  const load = async () => {
    const loaded = await lazy.load("static/js/search.js").catch(() => null);
    if (!loaded) return input.parentElement?.append(note);
    note.remove();
    if (!input.hasAttribute("role")) attachAutocomplete(input, settings);
  };
  input.addEventListener("input", load);
  return load;
}

/**
 * Makes the masthead's button, and the `/` key, open a dialog that finds any player or event.
 * @param {Element} root What parts/search.html writes.
 */
function setUpSearch(root) {
  const [opener, closer] = root.querySelectorAll("button");
  const [dialog] = root.querySelectorAll("dialog");
  const [input] = root.querySelectorAll("input");

  const load = suggestIn(input, {
    onPick({ address }) {
      dialog.close();
      location.href = address;
    },
  });
  const open = () => {
    input.value = "";
    dialog.showModal();
    load();
  };

  opener.addEventListener("click", open);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target === closer) dialog.close();
  });
  addEventListener("keydown", (event) => {
    // By itself, the first Escape would only clear the field.
    if (event.key === "Escape") dialog.close();
    const typing = document.activeElement?.matches(":read-write, select");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
  });
  root.removeAttribute("hidden");
}
