"use strict";

/**
 * Makes a search field a combobox that suggests the club's players and events. The index loads
 * when the field is first used. Picking an entry puts its name in the field and calls `onPick`.
 * @param {HTMLInputElement} input
 * @param {{kind?: SearchKind, onPick: (entry: SearchEntry) => void}} settings
 */
function attachAutocomplete(input, { kind, onPick }) {
  /** @type {SearchKind[]} */
  const kinds = kind ? [kind] : ["players", "teams", "events"];
  const id = `autocomplete-${document.querySelectorAll(".autocomplete").length + 1}`;
  const list = make("div", {
    id,
    role: "listbox",
    tabIndex: -1,
    ariaLabel: words.t("search.found"),
  });
  const note = make("div", { className: "note" });
  const popup = make("div", { className: "autocomplete", hidden: true }, list, note);
  const status = make("div", { className: "unseen", role: "status" });
  /** @type {{option: HTMLElement, entry: SearchEntry}[]} */
  let choices = [];
  let active = 0;
  let isOpen = false;
  const isFocused = () => document.activeElement === input;
  /** What was last typed. Any other text in the field is a name that was picked. */
  let typed = isFocused() ? input.value : "";

  /** @param {SearchMatches} matches */
  function group({ kind, entries }) {
    const label = words.t(`search.${kind}`);
    const element = make("div", { role: "group", ariaLabel: label });
    if (kinds.length > 1) element.append(make("div", { ariaHidden: "true" }, label));
    for (const entry of entries) {
      const parts = [make("div", { dir: "auto" }, entry.name), make("div", {}, entry.detail)];
      const option = make("div", { id: `${id}-${choices.length}`, role: "option" }, ...parts);
      option.addEventListener("click", () => pick(entry));
      choices.push({ option, entry });
      element.append(option);
    }
    return element;
  }

  /** @param {SearchMatches[]} found @param {string} emptyMessage */
  function show(found, emptyMessage) {
    choices = [];
    list.replaceChildren(...found.map(group));
    const total = found.reduce((sum, matches) => sum + matches.total, 0);
    const more = total - choices.length;
    note.textContent = more ? words.t("search.more", { n: more }) : total ? "" : emptyMessage;
    status.textContent = total ? words.t("search.count", { n: total }) : emptyMessage;
    list.hidden = !total;
    popup.hidden = !total && !emptyMessage;
    input.setAttribute("aria-expanded", String(total > 0));
    if (!popup.hidden) place();
    list.scrollTop = 0;
    activate(0);
  }

  /** Puts the popup under the field, whichever element it is positioned against. */
  function place() {
    Object.assign(popup.style, { left: 0, top: 0 });
    const [field, origin] = [input, popup].map((element) => element.getBoundingClientRect());
    popup.style.left = `${field.left - origin.left}px`;
    popup.style.top = `${field.bottom - origin.top + 4}px`;
    popup.style.setProperty("--field", `${field.width}px`);
  }

  /** @param {number} index */
  function activate(index) {
    active = index;
    for (const [at, { option }] of choices.entries()) option.ariaSelected = String(at === index);
    if (choices.length) input.setAttribute("aria-activedescendant", choices[index].option.id);
    else input.removeAttribute("aria-activedescendant");
  }

  function close() {
    isOpen = false;
    show([], "");
  }

  async function search() {
    isOpen = true;
    const loaded = await lazy
      .load("static/css/autocomplete.css", "data/search.js")
      .catch(() => null);
    if (!isOpen) return;
    if (!loaded) return show([], words.t("search.failed"));
    show(searchIndex.find(input.value, kinds), input.value.trim() && words.t("search.none"));
  }

  /** Selects a picked name, so that typing replaces it. */
  function selectPickedName() {
    if (input.value !== typed) input.setSelectionRange(0, input.value.length);
  }

  /** @param {SearchEntry} entry */
  function pick(entry) {
    input.value = entry.name;
    typed = "";
    selectPickedName();
    close();
    onPick(entry);
  }

  /** @param {KeyboardEvent} event */
  async function onKey(event) {
    if (event.isComposing) return;
    // By `beforeinput`, Safari has already settled where the letter goes.
    if (event.key.length === 1) selectPickedName();
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (!choices.length) return search();
      activate((active + (event.key === "ArrowUp" ? -1 : 1) + choices.length) % choices.length);
      choices[active].option.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && isOpen) {
      event.preventDefault();
      // Enter may come before the index has loaded.
      if (!choices.length) await search();
      if (choices.length) pick(choices[active].entry);
    } else if (event.key === "Escape" && !popup.hidden) {
      event.preventDefault();
      close();
    }
  }

  /**
   * Used in place of `blur`, which also fires when a phone's keyboard is put away to see the list.
   * @param {Event} event
   */
  function closeIfOutside(event) {
    if (isOpen && event.target !== input && !event.composedPath().includes(popup)) close();
  }

  Object.assign(input, { autocomplete: "off", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", id);
  (input.closest("label") ?? input).after(popup, status);
  close();
  input.addEventListener("input", () => {
    typed = input.value;
    search();
  });
  // A tap puts the caret in the name after `focus`, and on a phone even after `click`.
  for (const moment of ["focus", "click", "beforeinput"]) {
    input.addEventListener(moment, selectPickedName);
  }
  input.addEventListener("click", () => setTimeout(() => isFocused() && selectPickedName()));
  input.addEventListener("keydown", onKey);
  // A name that is in the field already was picked, and needs no list.
  input.addEventListener("focus", () => input.value || search());
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  document.addEventListener("focusin", closeIfOutside);
  document.addEventListener("click", closeIfOutside, true);
  if (isFocused()) search();
}
