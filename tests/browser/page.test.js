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
  const run = (...more) => execFileSync(PROGRAM, ["make", "list.txt", "--seed", "4", ...flags, ...more], options);
  run("-o", "page.html");
  return run("--format", "json").trim().split("\n").map(JSON.parse);
}

/** Each as a row and a column, counted from 0. */
function endsOf({ row, column, direction, letters }) {
  const [[down, across], steps] = [STEPS[direction], letters.length - 1];
  return [[row - 1, column - 1], [row - 1 + down * steps, column - 1 + across * steps]];
}

/** Opens a page, and fails the test if it ever asks for anything more or logs anything. */
async function open(context, { list = ANIMALS, flags = [], viewport = { width: 1024, height: 768 }, before } = {}) {
  const puzzles = make(list, flags);
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  const [address, faults] = [pathToFileURL(join(folder, "page.html")).href, []];
  page.on("request", (request) => [address, "data:,"].includes(request.url()) || faults.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.after(async () => {
    await profile.close();
    assert.deepEqual(faults, []);
  });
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
    middle,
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

test("the finish tells of hints and of the answers, which --no-key leaves out", async (context) => {
  const { words, drag, shown, count, click } = await open(context, { flags: ["--clues"] });
  await click(".hint");
  const [row, column] = words[0][0][0];
  assert.equal(await shown(".status"), `Hint: row ${row + 1}, column ${column + 1}`);
  await click(".hint");
  assert.deepEqual([await count(".ring"), await shown(".solution")], [2, ""]);
  await click(".answers");
  assert.equal(await count("rect.answer"), 7);
  assert.match(await shown(".solution"), /^[A-Z]+$/);
  for (const ends of words[0]) await drag(ends);
  assert.match(await shown(".finish"), /Hints: 2\s+Answers were shown/);
  await click(".again");
  assert.deepEqual([await shown(".count"), await count(".strokes rect")], ["0 / 7", 0]);
  assert.equal(await (await open(context, { flags: ["--no-key"] })).count(".answers"), 0);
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
