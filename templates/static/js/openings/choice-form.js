"use strict";

/**
 * @typedef {{colour: string, plies: number, speed: string, first: string,
 *   last: string}} OpeningChoice
 */

/** The form that chooses games by colour, speed and period. macros/openings.html has its HTML. */
class ChoiceForm {
  /** Shows the form, and adds the page's own words to the catalogue. */
  constructor() {
    this.element = /** @type {HTMLFormElement} */ (query("[data-choose]"));
    /** The address of the data script with the games. */
    this.script = this.element.dataset.choose ?? "";
    this.element.hidden = !this.element.length;
    Object.assign(window.clubrankData.words, JSON.parse(query("#study-words").textContent ?? ""));
    // After Back, Safari shows the page as it was left, but resets a form with `autocomplete="off"`.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && location.hash.includes("=")) setTimeout(() => this.fill());
    });
  }

  /**
   * Returns whether a game of this speed and date is among those chosen.
   * @param {OpeningChoice} choice @param {string} speed @param {string} date
   */
  static admits(choice, speed, date) {
    const isInPeriod = !choice.first || (choice.first <= date && date <= choice.last);
    return isInPeriod && (!choice.speed || choice.speed === speed);
  }

  /** Returns the fields that have a value. */
  fields() {
    const filled = [...new FormData(this.element)].filter(([, value]) => value);
    return new URLSearchParams(filled.map((field) => field.map(String)));
  }

  /** @returns {OpeningChoice} */
  choice() {
    const { colour = "", plies, speed = "" } = Object.fromEntries(this.fields());
    const { first = "", last = "" } = query("[name=period] :checked", this.element)?.dataset ?? {};
    return { colour, plies: Number(plies), speed, first, last };
  }

  /** Sets the form from the address. A value that the page no longer offers is ignored. */
  fill() {
    const address = hashParams();
    this.element.reset();
    for (const option of this.element.querySelectorAll("input")) {
      if (option.value === address.get(option.name)) option.checked = true;
    }
    for (const { name, options } of this.element.querySelectorAll("select")) {
      for (const option of options) if (option.value === address.get(name)) option.selected = true;
    }
  }
}
