// Plays pages from `wordhoard make` in a real Chromium. WORDHOARD and CHROMIUM name the two programs.
// Where the words lie is taken from the puzzle's JSON, and not from the page under test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

const PROGRAM = resolve(process.env.WORDHOARD ?? "../../target/debug/wordhoard");
const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true };
const SMALL_PHONE = { ...PHONE, height: 640 };
const STEPS = { N: [-1, 0], NE: [-1, 1], E: [0, 1], SE: [1, 1], S: [1, 0], SW: [1, -1], W: [0, -1], NW: [-1, -1] };
const ANIMALS = "otter: swims\nbadger: digs\nheron: wades\nstoat: hunts\nvole: nibbles\nwren: sings\nox: pulls";

const folder = mkdtempSync(join(tmpdir(), "wordhoard-"));
// Chromium's sandbox does not start for the root user, which is who runs this in a container.
const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-component-update", "--disable-quic", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function make(list, flags) {
  writeFileSync(join(folder, "list.txt"), list);
  const options = { cwd: folder, env: { HOME: folder }, stdio: "pipe", encoding: "utf8" };
  const words = flags.includes("--topic") ? [] : ["list.txt"];
  const run = (...more) => execFileSync(PROGRAM, ["make", ...words, "--seed", "4", ...flags, ...more], options);
  run("-o", "page.html");
  return run("--format", "json").trim().split("\n").map(JSON.parse);
}

/** Each as a row and a column, counted from 0. */
function endsOf({ row, column, direction, letters }) {
  const [[down, across], steps] = [STEPS[direction], letters.length - 1];
  return [[row - 1, column - 1], [row - 1 + down * steps, column - 1 + across * steps]];
}

/** Makes a page and opens it in a browser that has stored nothing. */
async function open(context, { list = ANIMALS, flags = [], ...options } = {}) {
  const puzzles = make(list, flags);
  const profile = await browser.createBrowserContext();
  const tab = () => openTab(context, profile, puzzles, options);
  const first = await tab();
  context.after(() => profile.close());
  return { ...first, another: tab };
}

/** It fails the test if the page ever asks for anything more or logs anything. Questions get `asked.answer`. */
async function openTab(context, profile, puzzles, { viewport = { width: 1024, height: 768 }, before }) {
  const page = await profile.newPage();
  const [address, faults] = [pathToFileURL(join(folder, "page.html")).href, []];
  const asked = { answer: true, questions: [] };
  page.on("request", (request) => [address, "data:,"].includes(request.url()) || faults.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => asked.questions.push(dialog.message()) && (asked.answer ? dialog.accept() : dialog.dismiss()));
  context.after(() => assert.deepEqual(faults, []));
  await page.setViewport(viewport);
  await before?.(page);
  await page.goto(address);
  const within = (selector) => `section:not([hidden]) ${selector}`;
  const middle = ([row, column]) =>
    page.$eval(within(`tr:nth-child(${row + 1}) td:nth-child(${column + 1})`), (cell) => {
      const box = cell.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    });
  return {
    page,
    faults,
    asked,
    middle,
    box: (selector) => page.$eval(within(selector), (part) => part.getBoundingClientRect().toJSON()),
    tap: async (cell) => page.touchscreen.tap(...(await middle(cell))),
    focused: () => page.evaluate(() => [document.activeElement.parentElement.rowIndex, document.activeElement.cellIndex]),
    words: puzzles.map((puzzle) => puzzle.words.map(endsOf)),
    shown: (selector) => page.$eval(within(selector), (part) => (part.checkVisibility() ? part.innerText : "")),
    count: (selector) => page.$$eval(within(selector), (all) => all.length),
    click: (selector) => page.click(within(selector)),
    async drag([from, to], [right, down] = [0, 0]) {
      const [x, y] = await middle(to);
      await page.mouse.move(...(await middle(from)));
      await page.mouse.down();
      await page.mouse.move(x + right, y + down, { steps: 3 });
      await page.mouse.up();
    },
  };
}

test("the mouse solves a page, from either end of a word, with a reload half-way", async (context) => {
  const { page, words, drag, shown, count } = await open(context, { flags: ["--message", "Well done"] });
  for (const ends of words[0].slice(0, 4)) await drag(ends);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('seconds\\":1'));
  await page.reload();
  assert.equal(await shown(".count"), "4 / 7");
  assert.deepEqual([await count("rect.found"), await shown(".finish"), await shown(".message b")], [4, "", ""]);
  for (const ends of words[0].slice(4)) await drag(ends.toReversed());
  assert.match(await shown(".finish"), /You found them all!\s+Time: 0:(?!00)\d\d\s+No help used\s+Start again$/);
  assert.equal(await shown(".message b"), "Well done");
});

test("a drag snaps to the nearest direction, and a wrong one finds nothing", async (context) => {
  const { words, drag, shown } = await open(context, { flags: ["--directions", "E"] });
  const [from, to] = words[0].find(([from, to]) => to[1] - from[1] >= 4);
  await drag([from, [to[0], to[1] - 1]]);
  assert.deepEqual([await shown(".status"), await shown(".count")], ["Not one of the words", "0 / 7"]);
  await drag([from, to], [0, from[0] < 10 ? 40 : -40]);
  assert.equal(await shown(".count"), "1 / 7");
});

test("a word inside a longer one is said to be elsewhere too", async (context) => {
  const { words, drag, shown } = await open(context, { list: "cats\ncat", flags: ["--directions", "E"] });
  const [from, to] = words[0][0];
  await drag([[to[0], to[1] - 1], from]);
  assert.deepEqual([await shown(".status"), await shown(".count")], ["That word is also hidden on its own", "0 / 2"]);
});

test("a finger solves a page by drags and by taps, and never scrolls it", async (context) => {
  const list = ANIMALS.replaceAll(":", `: ${"very ".repeat(20)}`);
  const { page, words, middle, shown } = await open(context, { list, flags: ["--clues"], viewport: PHONE });
  assert.ok(await page.evaluate(() => document.body.scrollHeight > innerHeight + 100));
  await page.evaluate(() => scrollTo(0, 30));
  for (const [from, to] of words[0].slice(0, 5)) {
    const [start, end] = [await middle(from), await middle(to)];
    await page.touchscreen.touchStart(...start);
    await page.touchscreen.touchMove((start[0] + end[0]) / 2, (start[1] + end[1]) / 2);
    await page.touchscreen.touchMove(...end);
    await page.touchscreen.touchEnd();
    assert.equal(await page.evaluate(() => scrollY), 30);
  }
  await page.reload();
  for (const cell of words[0].slice(5).flat()) await page.touchscreen.tap(...(await middle(cell)));
  assert.match(await shown(".finish"), /You found them all!/);
});

test("the keyboard solves a right-to-left page, and a screen reader is told", async (context) => {
  const list = "חתול\nכלב\nציפור";
  const { page, words, shown } = await open(context, { list, flags: ["--language", "he", "--size", "8"] });
  await page.keyboard.press("Tab");
  let at = [0, 0];
  for (const cell of words[0].flat()) {
    for (const [axis, back, on] of [[0, "ArrowUp", "ArrowDown"], [1, "ArrowLeft", "ArrowRight"]]) {
      const steps = cell[axis] - at[axis];
      for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? back : on);
    }
    await page.keyboard.press("Enter");
    at = cell;
  }
  assert.match(await page.$eval("[role=status]", (status) => status.textContent), /^[א-ת ]+: .ציפור.$/);
  assert.match(await shown(".finish h2"), /^[א-ת]/);
  const flat = (node) => [node, ...(node.children ?? []).flatMap(flat)];
  const cells = flat(await page.accessibility.snapshot({ interestingOnly: false })).filter(({ role }) => role === "gridcell");
  assert.equal(cells.length, 64);
  assert.equal(cells.filter(({ name }) => name.includes(",")).length >= 10, true);
});

test("the finish tells of hints and of the answers, which are shown only after a question", async (context) => {
  const { words, drag, shown, count, click, asked } = await open(context, { flags: ["--clues", "--answers"] });
  await click(".hint");
  const [row, column] = words[0][0][0];
  assert.equal(await shown(".status"), `Hint: row ${row + 1}, column ${column + 1} · \u20681. swims (5)\u2069`);
  await click(".hint");
  assert.deepEqual([await count(".ring"), await shown(".solution")], [2, ""]);
  asked.answer = false;
  await click(".answers");
  assert.deepEqual([asked.questions.length, await count("rect.answer")], [1, 0]);
  asked.answer = true;
  await click(".answers");
  assert.equal(await count("rect.answer"), 7);
  assert.match(await shown(".solution"), /^[A-Z]+$/);
  for (const ends of words[0]) await drag(ends);
  assert.match(await shown(".finish"), /Hints: 2\s+Answers were shown/);
  await click(".finish .again");
  assert.deepEqual([await shown(".count"), await count(".strokes rect")], ["0 / 7", 0]);
});

test("a page with no button for the answers never says that they were shown", async (context) => {
  const first = await open(context, { flags: ["--answers"] });
  await first.click(".answers");
  make(ANIMALS, []);
  const { words, drag, shown, count } = await first.another();
  for (const ends of words[0]) await drag(ends);
  assert.equal(await count(".answers"), 0);
  assert.match(await shown(".finish"), /★★★[^]*No help used/);
});

test("a secret word is listed once it is found, in a shape and in small letters", async (context) => {
  const flags = ["--secret", "all", "--shape", "heart", "--lowercase"];
  const { words, drag, shown } = await open(context, { flags });
  assert.equal(await shown("ol"), "");
  await drag(words[0][0]);
  assert.match(await shown("ol"), /^[a-z]+✓$/);
});

test("each of several puzzles keeps its own progress", async (context) => {
  const { page, words, drag, shown, click } = await open(context, { flags: ["--count", "3"] });
  for (const ends of words[0]) await drag(ends);
  await click(".next");
  await drag(words[1][0]);
  await page.reload();
  assert.equal(await shown(".count"), "1 / 7");
  const labels = await page.$$eval("option", (options) => options.map((option) => option.label));
  assert.deepEqual(labels, ["✓ 1. Word search", "2. Word search", "3. Word search"]);
  await page.select("select", "3. Word search");
  assert.equal(await shown(".count"), "0 / 7");
});

test("play goes on where storage is refused", async (context) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("refused"); } });
  const { words, drag, shown } = await open(context, { before: (page) => page.evaluateOnNewDocument(refuse) });
  for (const ends of words[0]) await drag(ends);
  assert.match(await shown(".finish"), /You found them all!/);
});

test("markup in a title, clue or message stays text, and the policy stops any other script", async (context) => {
  const markup = `</script></title><img src=x onerror="document.title='lost'">`;
  const flags = ["--clues", "--title", markup, "--message", "<img src=x>"];
  const { page, faults, shown } = await open(context, { list: JSON.stringify([{ word: "otter", clue: markup }]), flags });
  assert.deepEqual([await page.title(), await shown("h1"), await shown(".prompt")], [markup, markup, `${markup} (5)`]);
  assert.deepEqual([await page.$("img"), faults], [null, []]);
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" })));
  assert.equal(await page.evaluate(() => "ran" in window), false);
  assert.match(faults.pop(), /Content Security Policy/);
});

test("the whole grid is in view at every size, and the page never scrolls sideways", async (context) => {
  const { page } = await open(context, { flags: ["--clues", "--count", "2", "--title", "W".repeat(40)] });
  for (const [width, height] of [[360, 740], [740, 360], [768, 1024], [1024, 768], [1920, 1080], [1080, 1920]]) {
    await page.setViewport({ width, height });
    const box = await page.$eval(".board", (board) => board.getBoundingClientRect().toJSON());
    assert.ok(box.left >= 0 && box.right <= width && box.bottom <= height, `${width}×${height}`);
    assert.ok(box.width > 0.72 * Math.min(width, height) && Math.abs(box.width - box.height) < 1, `${width}×${height}`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

test("two tabs share their progress, and neither writes over the other's", async (context) => {
  const first = await open(context);
  await first.drag(first.words[0][0]);
  const second = await first.another();
  for (const ends of second.words[0].slice(1, 5)) await second.drag(ends);
  await first.page.bringToFront();
  await first.page.waitForFunction(() => JSON.stringify(localStorage).includes('seconds\\":2'));
  await first.drag(first.words[0][5]);
  await first.page.reload();
  assert.equal(await first.shown(".count"), "6 / 7");
  await first.click(".controls .again");
  await second.page.bringToFront();
  await second.drag(second.words[0][6]);
  assert.equal(await second.shown(".count"), "1 / 7");
});

test("the last tap on a zoomed phone presses nothing on the finish card", async (context) => {
  const { page, words, drag, middle, shown, asked } = await open(context, { viewport: SMALL_PHONE });
  for (const ends of words[0].slice(1)) await drag(ends);
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener("click", () => (window.clicks += 1), true);
  });
  await (await page.createCDPSession()).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
  for (const cell of words[0][0]) {
    await page.$eval(`tr:nth-child(${cell[0] + 1}) td:nth-child(${cell[1] + 1})`, (square) => square.scrollIntoView({ block: "end" }));
    const [[x, y], [left, top]] = [await middle(cell), await page.evaluate(() => [visualViewport.offsetLeft, visualViewport.offsetTop])];
    await page.touchscreen.tap(x - left, y - top);
  }
  await page.waitForFunction(() => document.querySelector(".stars").getAnimations().every(({ playState }) => playState === "finished"));
  assert.match(await shown(".finish"), /You found them all!/);
  assert.deepEqual([await page.evaluate(() => [visualViewport.scale, window.clicks]), asked.questions], [[1.5, 0], []]);
});

test("the next pupil can start again during play, once they have agreed to", async (context) => {
  const { page, words, drag, shown, click, asked } = await open(context, { flags: ["--answers"] });
  await drag(words[0][0]);
  await click(".answers");
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('seconds\\":3'));
  asked.answer = false;
  await click(".controls .again");
  assert.equal(await shown(".count"), "1 / 7");
  asked.answer = true;
  await click(".controls .again");
  assert.ok(await page.evaluate(() => /seconds\\":[01]}/.test(JSON.stringify(localStorage))));
  await page.reload();
  assert.equal(await shown(".count"), "0 / 7");
  for (const ends of words[0]) await drag(ends);
  assert.match(await shown(".finish"), /No help used/);
});

test("with scripts off the page says what to do, and a translator is told to leave the words alone", async (context) => {
  const says = ({ page }) => page.$eval(".no-script", (note) => (note.checkVisibility() ? note.innerText : ""));
  const dead = await open(context, { before: (page) => page.setJavaScriptEnabled(false) });
  assert.match(await says(dead), /Ask for a link/);
  assert.deepEqual([await dead.shown(".hint"), await dead.count("table[translate=no], ol[translate=no]")], ["", 2]);
  assert.equal(await says(await open(context)), "");
});

test("a small phone shows the grid with all twenty words, and with the message at the finish", async (context) => {
  const flags = ["--topic", "ocean", "--message", "Well done, sailor"];
  const { words, drag, box, shown, page } = await open(context, { flags, viewport: SMALL_PHONE });
  assert.ok(words[0].length === 20 && (await box(".board")).top > 0 && (await box("ol")).bottom <= 640);
  assert.doesNotMatch(await shown(".status"), /Keyboard/);
  for (const ends of words[0]) await drag(ends);
  assert.ok((await box(".board")).top > 0 && (await box(".message")).bottom <= 640 && (await box(".finish")).bottom <= 640);
  assert.match(await page.$eval("[role=status]", (status) => status.textContent), /Well done, sailor$/);
});

test("a drag may overshoot by a cell, and a stray tap or a hint does not spoil the next word", async (context) => {
  const { words, drag, tap, shown, click } = await open(context, { flags: ["--directions", "E"], viewport: PHONE });
  const [first, second, third] = words[0].filter(([from, to]) => to[1] < 19 && from[1] > 0);
  await drag([first[0], [first[1][0], first[1][1] + 1]]);
  assert.equal(await shown(".count"), "1 / 7");
  await tap([second[0][0], second[0][1] - 1]);
  await tap(second[0]);
  assert.match(await shown(".status"), /^Found/);
  await tap(second[1]);
  await tap([third[0][0], third[0][1] - 1]);
  await click(".hint");
  for (const cell of third) await tap(cell);
  assert.equal(await shown(".count"), "3 / 7");
});

test("a screen reader can choose any cell, and the keys reach every part of a shape", async (context) => {
  writeFileSync(join(folder, "shape.txt"), "#####.....\n".repeat(5) + ".....#####\n".repeat(5));
  const { page, words, shown, focused } = await open(context, { list: "cat\nhen", flags: ["--shape", "shape.txt"] });
  for (const [row, column] of words[0][0]) {
    await page.$eval(`tr:nth-child(${row + 1}) td:nth-child(${column + 1})`, (square) => (square.focus(), square.click()));
    assert.deepEqual(await focused(), [row, column]);
  }
  assert.equal(await shown(".count"), "1 / 2");
  await page.focus("td");
  const visited = [];
  for (const key of ["End", "ArrowRight", "End", "Home", "ArrowUp"]) {
    await page.keyboard.press(key);
    visited.push(await focused());
  }
  assert.deepEqual(visited, [[0, 4], [5, 5], [5, 9], [5, 5], [4, 4]]);
});

test("the chooser names each level", async (context) => {
  const { page } = await open(context, { flags: ["--level", "easy,hard"] });
  const labels = await page.$$eval("option", (options) => options.map((option) => option.label));
  assert.deepEqual(labels, ["1. Word search · easy", "2. Word search · hard"]);
});

/** The number of pages, and the size in points of the word "nibbles", as poppler reads them. */
async function printed({ page }) {
  const path = join(folder, "page.pdf");
  await page.pdf({ path, format: "a4", margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
  const xml = execFileSync("pdftohtml", ["-xml", "-stdout", "-zoom", "1", path], { encoding: "utf8" });
  const [, font] = xml.match(/font="(\d+)">[^<]*nibbles/);
  return [xml.match(/<page /g).length, Number(xml.match(new RegExp(`<fontspec id="${font}" size="(\\d+)"`))[1])];
}

test("printing gives every puzzle a page, and never shrinks the type", async (context) => {
  assert.deepEqual(await printed(await open(context, { flags: ["--clues", "--count", "12"] })), [12, 11]);
  assert.deepEqual(await printed(await open(context, { flags: ["--clues", "--large-print"] })), [1, 16]);
  const names = Array.from({ length: 60 }, (_, number) => `w${number.toString(26).padStart(3, "a")}z`);
  const list = names.map((name) => `${name}: it nibbles ${"and then it goes on ".repeat(4)}`).join("\n");
  const [pages, size] = await printed(await open(context, { list, flags: ["--clues"] }));
  assert.deepEqual([pages > 1, size], [true, 11]);
});
