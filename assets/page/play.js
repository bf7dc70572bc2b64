// Plays the puzzles of the page that it is in. The page has every letter, label and hiding place already, so this
// only checks a selection against those places and shows how far the player has got.
"use strict";

/** @typedef {{ row: number, column: number }} Cell */
/** @typedef {{ from: Cell, to: Cell }} Line */
/** @typedef {Line & { item: HTMLElement, text: string }} Word */
/**
 * What outlasts a reload. A word is known by its number in the list.
 * @typedef {object} Progress
 * @property {number[]} found
 * @property {number[]} hints The word that each hint was for.
 * @property {boolean} sawAnswers
 */

const COLOURS = 6;
/** A click this many milliseconds after a press belongs to it. A screen reader clicks without pressing. */
const CLICK_DELAY = 700;
/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
const all = (parent, selector) => Array.from(parent.querySelectorAll(selector));

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
const one = (parent, selector) => all(parent, selector)[0];

/** @type {(a: Cell, b: Cell) => boolean} */
const isSame = (a, b) => a.row === b.row && a.column === b.column;

/** @type {(cell: Cell, step: Cell, times: number) => Cell} */
const moved = (cell, step, times) => ({ row: cell.row + step.row * times, column: cell.column + step.column * times });

/**
 * Null if the ends share no row, column or diagonal.
 * @type {(line: Line) => Cell[] | null}
 */
function cellsOf({ from, to }) {
  const [down, across] = [to.row - from.row, to.column - from.column];
  if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return null;
  const step = { row: Math.sign(down), column: Math.sign(across) };
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, times) => moved(from, step, times));
}

let canStore = true;

/**
 * A browser may refuse storage, and play then goes on without it.
 * @type {(key: string) => any}
 */
function recall(key) {
  try {
    return canStore ? JSON.parse(localStorage.getItem(`wordhoard-${key}`) ?? "null") : null;
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
function remember(key, value) {
  try {
    localStorage.setItem(`wordhoard-${key}`, JSON.stringify(value));
  } catch {
    // What is stored is now out of date, so it must not be read back.
    canStore = false;
  }
}

/** @type {() => Progress} */
const noProgress = () => ({ found: [], hints: [], sawAnswers: false });

/**
 * A rounded stroke, in units of one cell.
 * @type {(line: Line, className: string) => SVGElement}
 */
function stroke({ from, to }, className) {
  const [down, across] = [to.row - from.row, to.column - from.column];
  // Neighbouring diagonals lie closer together than rows do.
  const radius = down !== 0 && across !== 0 ? 0.345 : 0.41;
  const angle = (Math.atan2(down, across) * 180) / Math.PI;
  const attributes = {
    class: className,
    x: -radius,
    y: -radius,
    rx: radius,
    width: Math.hypot(down, across) + 2 * radius,
    height: 2 * radius,
    transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${angle})`,
  };
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** @type {(item: HTMLElement) => Word} */
function wordOf(item) {
  const [row, column, lastRow, lastColumn] = (item.dataset.place ?? "").split(" ").map(Number);
  return { from: { row, column }, to: { row: lastRow, column: lastColumn }, item, text: item.dataset.word ?? "" };
}

/** @type {(button: HTMLElement) => boolean} */
const isAgreed = (button) => confirm(button.dataset.question);

class Game {
  /** @param {HTMLElement} section @param {() => void} onChange */
  constructor(section, onChange) {
    this.section = section;
    this.onChange = onChange;
    this.labels = section.dataset;
    this.key = section.dataset.key ?? "";
    this.table = one(section, "table");
    this.squares = all(section, "tr").map((row) => all(row, "td"));
    this.words = all(section, "[data-place]").map(wordOf);
    this.progress = noProgress();
    /** It is stored apart, so that a tab which only counts the time never writes over a word found in another. */
    this.clock = { seconds: 0 };
    this.releasedAt = -Infinity;
    this.showsAnswers = false;
    /** The first end of a selection, once it is tapped or chosen by key. @type {Cell | null} */
    this.anchor = null;
    /** @type {Line | null} */
    this.drag = null;
    const cells = this.squares.flatMap((squares, row) => squares.map((_, column) => ({ row, column })));
    this.letters = cells.filter((cell) => this.hasLetter(cell));
    // Every letter can take the focus, so that a screen reader's own cursor can go to it.
    for (const cell of this.letters) this.square(cell).tabIndex = -1;
    this.cursor = this.letters[0];
    this.moveCursor(this.cursor);
    this.listen();
    this.load();
    this.draw();
  }

  listen() {
    const { table, section } = this;
    table.onpointerdown = (event) => this.press(event);
    table.onpointermove = (event) => this.pull(event);
    table.onpointerup = (event) => this.release(event);
    table.onpointercancel = () => {
      this.drag = null;
      this.drawSelection();
    };
    // The last tap brings up the finish card, and its click would then land on whatever had moved under the finger.
    table.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    table.onclick = (event) => {
      if (event.timeStamp - this.releasedAt > CLICK_DELAY && this.follow(event.target)) this.choose(this.cursor);
    };
    table.onkeydown = (event) => this.type(event);
    // A screen reader moves the focus by itself.
    table.addEventListener("focusin", (event) => this.follow(event.target));
    one(section, ".hint").onclick = () => this.hint();
    for (const button of all(section, ".again")) button.onclick = () => isAgreed(button) && this.restart();
    for (const button of all(section, ".answers")) {
      button.onclick = () => (this.showsAnswers || isAgreed(button)) && this.toggleAnswers();
    }
  }

  /** Another tab may have played on, so every change starts from what is stored. */
  load() {
    this.progress = recall(this.key) ?? this.progress;
    this.clock = recall(`${this.key}-clock`) ?? this.clock;
  }

  get isDone() {
    return this.progress.found.length === this.words.length;
  }

  /** @param {Cell} cell */
  hasLetter(cell) {
    return Boolean(this.squares[cell.row]?.[cell.column]?.textContent);
  }

  /** @param {Cell} cell */
  square(cell) {
    return this.squares[cell.row][cell.column];
  }

  /** Where the pointer is, in cells and parts of one. The middle of a cell is a whole number.
   * @param {PointerEvent} event */
  pointAt(event) {
    const box = this.table.getBoundingClientRect();
    return {
      row: ((event.clientY - box.top) / box.height) * this.squares.length - 0.5,
      column: ((event.clientX - box.left) / box.width) * this.squares[0].length - 0.5,
    };
  }

  /** @param {PointerEvent} event */
  press(event) {
    const point = this.pointAt(event);
    const cell = { row: Math.round(point.row), column: Math.round(point.column) };
    if (!event.isPrimary || event.button !== 0 || !this.hasLetter(cell) || this.isDone) return;
    this.table.setPointerCapture(event.pointerId);
    this.drag = { from: cell, to: cell };
    this.drawSelection();
  }

  /** Snaps the drag to the nearest of the eight directions, and keeps its end on a letter.
   * @param {PointerEvent} event */
  pull(event) {
    if (!this.drag || !event.isPrimary) return;
    const [point, { from }] = [this.pointAt(event), this.drag];
    const [down, across] = [point.row - from.row, point.column - from.column];
    const angle = (Math.round((Math.atan2(down, across) * 4) / Math.PI) * Math.PI) / 4;
    const step = { row: Math.round(Math.sin(angle)), column: Math.round(Math.cos(angle)) };
    let steps = Math.round((down * step.row + across * step.column) / (step.row ** 2 + step.column ** 2));
    while (steps > 0 && !this.hasLetter(moved(from, step, steps))) steps -= 1;
    this.drag.to = moved(from, step, steps);
    this.drawSelection();
  }

  /** @param {PointerEvent} event */
  release(event) {
    const line = this.drag;
    this.releasedAt = event.timeStamp;
    if (!line || !event.isPrimary) return;
    this.drag = null;
    // A finger that taps may roll into the next cell. Only a word of two letters is that short.
    const cells = cellsOf(line) ?? [];
    if (cells.length <= 2 && this.numberOf(line) < 0) return this.choose(line.from);
    // A drag may overshoot its word by a cell.
    const shorter = { from: line.from, to: cells[cells.length - 2] };
    this.check(this.numberOf(line) < 0 && this.numberOf(shorter) >= 0 ? shorter : line);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const step = ARROWS[event.key];
    if (step) this.walk(step);
    else if (event.key === "Home" || event.key === "End") this.jump((event.key === "End") !== (this.section.dir === "rtl"));
    else if (event.key === "Enter" || event.key === " ") this.choose(this.cursor);
    else if (event.key === "Escape") this.anchor = null;
    else return;
    event.preventDefault();
    this.drawSelection();
  }

  /** Moves to the next letter in that line or, if the line has none, to the nearest that lies that way.
   * @param {Cell} step */
  walk(step) {
    const { row, column } = this.cursor;
    /** @type {(cell: Cell) => number} */
    const ahead = (cell) => (cell.row - row) * step.row + (cell.column - column) * step.column;
    /** @type {(cell: Cell) => number} */
    const aside = (cell) => Math.abs((cell.row - row) * step.column + (cell.column - column) * step.row);
    const beyond = this.letters.filter((cell) => ahead(cell) > 0);
    beyond.sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b));
    if (beyond.length > 0) this.square(beyond[0]).focus();
  }

  /** Moves to one end of the row.
   * @param {boolean} isRightwards */
  jump(isRightwards) {
    const row = this.letters.filter((cell) => cell.row === this.cursor.row);
    this.square(row[isRightwards ? row.length - 1 : 0]).focus();
  }

  /** Moves the cursor to a square, and returns whether that is one with a letter.
   * @param {EventTarget | null} square */
  follow(square) {
    const cell = this.letters.find((cell) => this.square(cell) === square);
    if (cell) this.moveCursor(cell);
    return Boolean(cell);
  }

  /** The grid is one stop for the Tab key.
   * @param {Cell} cell */
  moveCursor(cell) {
    this.square(this.cursor).tabIndex = -1;
    this.square(cell).tabIndex = 0;
    this.cursor = cell;
  }

  /** Takes a cell as one end of a word.
   * @param {Cell} cell */
  choose(cell) {
    const from = this.anchor;
    if (this.isDone) return;
    const line = from && cellsOf({ from, to: cell }) ? { from, to: cell } : null;
    const isWord = line !== null && this.numberOf(line) >= 0;
    // The first end may have been a stray tap, so a word's own end starts afresh, and is no miss.
    const isAnEnd = this.unfound().some(({ from, to }) => isSame(from, cell) || isSame(to, cell));
    const isUndone = from !== null && isSame(from, cell);
    if (line && !isUndone && (isWord || !isAnEnd)) this.check(line);
    this.anchor = isWord || isUndone ? null : cell;
    this.moveCursor(cell);
    this.drawSelection();
  }

  unfound() {
    return this.words.filter((_, number) => !this.progress.found.includes(number));
  }

  /** Of the word that lies there, from either end; or -1.
   * @param {Line} line */
  numberOf({ from, to }) {
    /** @type {(word: Word, first: Cell, last: Cell) => boolean} */
    const runs = (word, first, last) => isSame(word.from, first) && isSame(word.to, last);
    return this.words.findIndex((word) => runs(word, from, to) || runs(word, to, from));
  }

  /** @param {Line} line */
  spelling(line) {
    return (cellsOf(line) ?? []).map(({ row, column }) => this.squares[row]?.[column]?.textContent).join("");
  }

  /** @param {Line} line */
  check(line) {
    this.load();
    const [number, { found }] = [this.numberOf(line), this.progress];
    this.anchor = null;
    if (number < 0) {
      const spellings = [this.spelling(line), this.spelling({ from: line.to, to: line.from })];
      const isListed = this.words.some((word) => spellings.includes(this.spelling(word)));
      this.say((isListed ? this.labels.elsewhere : this.labels.miss) ?? "");
    } else {
      if (!found.includes(number)) found.push(number);
      const message = this.isDone ? all(this.section, ".message").map((part) => `. ${part.textContent}`) : [];
      this.say(`${this.labels.found}: \u2068${this.words[number].text}\u2069${message.join("")}`);
    }
    this.changed();
    if (this.isDone) {
      this.section.classList.add("just-done");
      one(this.section, ".finish").focus();
    }
  }

  /** Rings the first letter of a word, and then each next one. */
  hint() {
    this.load();
    if (this.isDone) return this.changed();
    const { hints } = this.progress;
    const number = this.words.indexOf(this.unfound()[0]);
    if (this.ringed(number).length < (cellsOf(this.words[number]) ?? []).length) hints.push(number);
    const cell = this.ringed(number).pop() ?? this.cursor;
    const { hint, row, column } = this.labels;
    const { item } = this.words[number];
    const numbered = item.matches(".clues li:not(.plain)") ? `${number + 1}. ` : "";
    const subject = item.matches(".secret") ? "" : ` · \u2068${numbered}${one(item, ".prompt").textContent}\u2069`;
    this.say(`${hint}: ${row} ${cell.row + 1}, ${column} ${cell.column + 1}${subject}`);
    this.anchor = null;
    this.moveCursor(cell);
    this.changed();
  }

  /** @param {number} number */
  ringed(number) {
    return (cellsOf(this.words[number]) ?? []).slice(0, this.progress.hints.filter((word) => word === number).length);
  }

  toggleAnswers() {
    this.load();
    this.showsAnswers = !this.showsAnswers;
    this.progress.sawAnswers = true;
    this.changed();
  }

  restart() {
    this.progress = noProgress();
    this.clock = { seconds: 0 };
    remember(`${this.key}-clock`, this.clock);
    this.anchor = null;
    this.showsAnswers = false;
    this.section.classList.remove("just-done");
    this.say("");
    this.changed();
    this.square(this.cursor).focus();
  }

  /** The clock is not shown until the end, so that nobody is hurried. */
  tick() {
    if (document.hidden) return;
    this.catchUp();
    if (this.isDone) return;
    this.clock.seconds += 1;
    remember(`${this.key}-clock`, this.clock);
  }

  /** Shows whatever was done in another tab. */
  catchUp() {
    const before = JSON.stringify(this.progress);
    this.load();
    if (JSON.stringify(this.progress) === before) return;
    this.showsAnswers &&= this.progress.sawAnswers;
    this.draw();
    this.onChange();
  }

  /** @param {string} text */
  say(text) {
    one(this.section, ".status").textContent = text;
  }

  changed() {
    remember(this.key, this.progress);
    this.draw();
    this.onChange();
  }

  draw() {
    const { section, words, progress } = this;
    const strokes = progress.found.map((number, order) => stroke(words[number], `found colour-${order % COLOURS}`));
    for (const square of all(section, "td[aria-label]")) square.removeAttribute("aria-label");
    words.forEach((word, number) => {
      const [isFound, ringed] = [progress.found.includes(number), this.ringed(number)];
      word.item.classList.toggle("found", isFound);
      word.item.classList.toggle("hinted", !isFound && ringed.length > 0);
      if (isFound) {
        for (const square of (cellsOf(word) ?? []).map((cell) => this.square(cell))) {
          square.setAttribute("aria-label", `${square.textContent}, ${this.labels.found}`);
        }
      } else {
        strokes.push(...ringed.map((cell) => stroke({ from: cell, to: cell }, "ring")));
        if (this.showsAnswers) strokes.push(stroke(word, "answer"));
      }
    });
    one(section, ".strokes").replaceChildren(...strokes);
    one(section, ".count").textContent = `${progress.found.length} / ${words.length}`;
    for (const button of all(section, ".answers")) button.setAttribute("aria-pressed", String(this.showsAnswers));
    section.classList.toggle("shows-answers", this.showsAnswers);
    section.classList.toggle("done", this.isDone);
    this.drawFinish();
    this.drawSelection();
  }

  drawFinish() {
    const [{ hints }, { seconds }] = [this.progress, this.clock];
    // The same puzzle may once have been played in a page that had the button.
    const sawAnswers = this.progress.sawAnswers && all(this.section, ".answers").length > 0;
    /** @type {(selector: string) => HTMLElement} */
    const part = (selector) => one(this.section, `.finish ${selector}`);
    part(".stars").textContent = sawAnswers ? "★☆☆" : hints.length > 0 ? "★★☆" : "★★★";
    part(".time b").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    part(".hints b").textContent = String(hints.length);
    part(".hints").hidden = hints.length === 0;
    for (const line of all(this.section, ".shown")) line.hidden = !sawAnswers;
    part(".unaided").hidden = hints.length > 0 || sawAnswers;
  }

  drawSelection() {
    const from = this.anchor;
    const chosen = from && { from, to: cellsOf({ from, to: this.cursor }) ? this.cursor : from };
    const lines = [chosen, this.drag].flatMap((line) => (line ? [stroke(line, "chosen")] : []));
    one(this.section, ".selection").replaceChildren(...lines);
    for (const square of all(this.section, "[aria-selected]")) square.removeAttribute("aria-selected");
    if (from) this.square(from).setAttribute("aria-selected", "true");
  }
}

/** Shows one puzzle at a time. A game is set up when it is first shown, since a page may have a thousand. */
function start() {
  const sections = all(document, "section");
  const chooser = /** @type {HTMLSelectElement} */ (one(document, "select"));
  const pageKey = `page-${sections.length}-${sections[0].dataset.key}`;
  /** @type {Game[]} */
  const games = [];

  /** @type {(number: number) => void} */
  function tickOff(number) {
    const [section, option] = [sections[number], chooser.options[number]];
    /** @type {Progress | null} */
    const progress = games[number]?.progress ?? recall(section.dataset.key ?? "");
    const isDone = progress !== null && progress.found.length === all(section, "[data-place]").length;
    option.label = isDone ? `✓ ${option.text}` : option.text;
  }

  /** @type {(number: number) => void} */
  function show(number) {
    chooser.selectedIndex = number;
    sections.forEach((section, other) => (section.hidden = other !== number));
    one(sections[number], "header").prepend(chooser);
    games[number] ??= new Game(sections[number], () => tickOff(number));
    games[number].catchUp();
    remember(pageKey, number);
  }

  /** @type {(number: number) => void} */
  function turnTo(number) {
    show(number);
    chooser.focus();
  }

  sections.forEach((section, number) => {
    tickOff(number);
    for (const button of all(section, ".next")) button.onclick = () => turnTo(number + 1);
  });
  chooser.hidden = sections.length === 1;
  chooser.onchange = () => turnTo(chooser.selectedIndex);
  show(recall(pageKey) ?? 0);
  setInterval(() => games[chooser.selectedIndex].tick(), 1000);
  for (const name of ["storage", "focus"]) addEventListener(name, () => games[chooser.selectedIndex].catchUp());
  document.body.classList.add("playing");
}

start();
