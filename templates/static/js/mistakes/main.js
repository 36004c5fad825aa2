// Runs the page of a player's mistakes, and keeps the chosen one, or the practice, in the address.
"use strict";

{
  const jsonIn = (/** @type {string} */ id) => JSON.parse(query(id).textContent ?? "");
  Object.assign(window.clubrankData.words, jsonIn("#practice-words"));
  /** @type {RepeatedMistake[]} */
  const mistakes = jsonIn("#mistake-data");
  const review = new MistakeReview(mistakes, (key) =>
    history.replaceState(null, "", `#line=${key}`),
  );
  const practice = new Practice(mistakes, review.playback.board.svg);
  const toggle = query("#practise");

  const readAddress = () => {
    const address = hashParams();
    const isPractising = address.get("view") === "practise" && practice.tasks.length > 0;
    toggle.setAttribute("aria-pressed", String(isPractising));
    query("#mistakes").classList.toggle("put-away", isPractising);
    practice.root.hidden = !isPractising;
    const chosen = review.select(address.get("line"));
    if (isPractising) practice.start();
    else if (address.has("line")) chosen.scrollIntoView({ block: "end" });
  };

  toggle.hidden = !practice.tasks.length;
  toggle.addEventListener("click", () => {
    location.hash = practice.root.hidden ? "view=practise" : "view=list";
    if (practice.root.hidden) toggle.parentElement?.scrollIntoView();
  });
  addEventListener("hashchange", readAddress);
  readAddress();
}
