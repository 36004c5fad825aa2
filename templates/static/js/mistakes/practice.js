"use strict";

/** Asks for a good move in each position, and checks a tapped or typed one against the build's. */
class Practice {
  /** The square that was tapped first, or "". */
  #from = "";
  #number = 0;
  #answered = false;
  /** Whether each position was solved at the first try. @type {Map<number, boolean>} */
  #firstTries = new Map();

  /**
   * @param {RepeatedMistake[]} mistakes
   * @param {SVGSVGElement} drawing A board to copy.
   */
  constructor(mistakes, drawing) {
    this.mistakes = mistakes;
    // A position is asked once, however many mistakes were made in it.
    this.tasks = mistakes.filter((one) => one.good.length && this.#inSamePosition(one)[0] === one);
    this.root = query("#practice");
    this.status = query("[role=status]", this.root);
    this.input = /** @type {HTMLInputElement} */ (query("input", this.root));
    const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
    for (const part of copy.querySelectorAll("defs, .board-arrows")) part.remove();
    query(".practice-board").append(copy);
    this.board = new Board(copy);
    copy.addEventListener("click", (event) => this.#tap(this.board.squareAt(event)));
    query("form", this.root).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.#check(this.#typedMove(this.input.value));
    });
    query("[data-reveal]").addEventListener("click", () => this.#reveal());
    query("[data-next]").addEventListener("click", () => this.#next());
  }

  /** Begins with the first position. */
  start() {
    this.#firstTries.clear();
    this.#ask(0);
  }

  get #task() {
    return this.tasks[this.#number];
  }

  /** @param {RepeatedMistake} mistake */
  #inSamePosition(mistake) {
    const position = (/** @type {RepeatedMistake} */ { before }) =>
      positions.series(before)[before.length].fen;
    return this.mistakes.filter((other) => position(other) === position(mistake));
  }

  /** @param {number} number */
  #ask(number) {
    this.#number = number;
    this.#answered = false;
    this.input.value = "";
    const { side, name } = this.#task;
    const count = words.t("practice.count", { number: number + 1, total: this.tasks.length });
    query("h2", this.root).replaceChildren(count, make("small", {}, positions.inLanguage(name)));
    this.board.side = side;
    this.#draw();
    this.#say(words.t(`practice.ask_${side}`));
  }

  #next() {
    if (this.#number + 1 < this.tasks.length) return this.#ask(this.#number + 1);
    const solved = [...this.#firstTries.values()].filter(Boolean).length;
    this.start();
    this.#say(words.t("practice.done", { solved, total: this.tasks.length }));
  }

  /** @param {string} square */
  #tap(square) {
    if (this.#answered) return;
    const moves = Object.entries(this.#task.legal);
    // A king may also castle by a tap on its rook.
    const fitting = moves.filter(
      ([, change]) =>
        change.slice(0, 2) === this.#from &&
        (change.slice(2, 4) === square || (change.length > 8 && change.slice(5, 7) === square)),
    );
    // A pawn that promotes becomes a queen. Any other piece has to be typed.
    const [san] = fitting.find(([one]) => !/=[RBN]/.test(one)) ?? [];
    if (san) return this.#check(san);
    const canMove = square !== this.#from && moves.some(([, change]) => change.startsWith(square));
    this.#draw(canMove ? square : "");
  }

  /**
   * Returns the SAN of the legal move that was typed, in the site's letters, in English or as its
   * two squares; or "". Case matters only where it must, as between bxc3 and Bxc3.
   * @param {string} text
   */
  #typedMove(text) {
    const plain = (/** @type {string} */ move) =>
      move.replace(/^\s*\d+\.+|[\s+#!?x:=-]/g, "").replaceAll("0", "O");
    const { legal } = this.#task;
    /** @type {((san: string) => string)[]} */
    const spellings = [positions.inLanguage, (san) => san, (san) => legal[san].split(",")[0]];
    for (const fold of [plain, (/** @type {string} */ move) => plain(move).toLowerCase()]) {
      for (const spelt of spellings) {
        const found = Object.keys(legal).filter((san) => fold(spelt(san)) === fold(text));
        if (found.length === 1) return found[0];
      }
    }
    return "";
  }

  /** @param {string} san Empty for a move that isn't legal. */
  #check(san) {
    const task = this.#task;
    const move = positions.inLanguage(san);
    this.#draw();
    if (!san) return this.#say(words.t("practice.illegal"), "wrong");
    const isGood = task.good.includes(san);
    const isUsual = this.#inSamePosition(task).some(({ played }) => played === san);
    this.input.value = "";
    this.#answered = isGood;
    if (!isGood && !isUsual && !task.allGoodKnown) {
      return this.#say(words.t("practice.unknown", { move }));
    }
    this.#noteTry(isGood);
    if (!isGood) {
      this.board.arrow(task.legal[san], "usual");
      return this.#say(words.t(isUsual ? "practice.usual" : "practice.poor", { move }), "wrong");
    }
    const steps = positions.series([...task.before, [san, task.legal[san]]]);
    this.board.show(steps[steps.length - 1].fen, task.legal[san], true);
    const best = positions.inLanguage(task.good[0]);
    this.#say(words.t(move === best ? "practice.best" : "practice.good", { move, best }), "right");
  }

  #reveal() {
    const { good, legal } = this.#task;
    this.#noteTry(false);
    this.#answered = false;
    this.#draw();
    this.board.arrow(legal[good[0]], "better");
    const moves = positions.inLanguage(good.join(", "));
    this.#say(words.t("practice.answer", { n: good.length, moves }));
  }

  /** @param {boolean} solved */
  #noteTry(solved) {
    if (!this.#firstTries.has(this.#number)) this.#firstTries.set(this.#number, solved);
  }

  /** Shows the position, marking the square that was tapped or else the last move. */
  #draw(from = "") {
    const { before } = this.#task;
    const { fen, change } = positions.series(before)[before.length];
    this.#from = from;
    this.board.show(fen, from || change, false);
  }

  /** @param {string} text */
  #say(text, verdict = "") {
    this.status.textContent = text;
    this.status.className = verdict;
  }
}
