// What a person can do with a page and see on it. Every look waits for what it expects.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

const folder = mkdtempSync(join(tmpdir(), "plywise-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Tries `check` until it no longer throws. */
export async function until(check) {
  for (const end = Date.now() + Number(process.env.PATIENCE_MS ?? PATIENCE_MS); ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

function matches(text, wanted) {
  return typeof wanted === "string" ? text.includes(wanted) : wanted.test(text);
}

/** Runs in each page. It keeps what would go to the disk or the clipboard. */
function instrument() {
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    window.saved = blob;
    return create(blob);
  };
  HTMLAnchorElement.prototype.click = () => {};
  const writeText = async (text) => {
    window.copied = text;
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  addEventListener("securitypolicyviolation", (event) => {
    throw new Error(`the security policy blocked ${event.blockedURI}`);
  });
}

/** Runs in the page. A control's name is its ARIA label, its label's text, or else its own. */
function findControl(source) {
  const nameOf = (control) =>
    control.getAttribute("aria-label") ?? (control.labels?.[0] ?? control).textContent.trim();
  const controls = document.querySelectorAll("button, input, select, textarea, summary");
  return [...controls].find((control) => new RegExp(source).test(nameOf(control))) ?? null;
}

export class User {
  static async visit(page, url) {
    await page.evaluateOnNewDocument(instrument);
    await page.goto(url, { waitUntil: "domcontentloaded" });
    const user = Object.assign(new User(), { page });
    await user.sees("main", "");
    return user;
  }

  /** The control with this whole name, or whose name a regular expression matches. */
  control(name) {
    const source = name.source ?? `^${name.replace(/[^\w\s]/g, "\\$&")}$`;
    return until(async () => {
      const control = (await this.page.evaluateHandle(findControl, source)).asElement();
      if (!control) assert.fail(`no ${name} among ${await this.names()}`);
      return control;
    });
  }

  names() {
    return this.page.$$eval("button", (buttons) =>
      buttons.map((it) => it.ariaLabel ?? it.textContent).filter((name) => !/empty$/.test(name)),
    );
  }

  /** A column, a cell or a point, by the start of its label. */
  target(name) {
    return this.control(new RegExp(`^${name}[:.]`));
  }

  async press(...names) {
    for (const name of names) await (await this.control(name)).click();
  }

  async play(...targets) {
    for (const name of targets) await (await this.target(name)).click();
  }

  drop(columns) {
    return this.play(...[...columns].map((column) => `Column ${column}`));
  }

  async hover(name) {
    await (await this.target(name)).hover();
  }

  /** `corner` taps just inside the target's top left corner. */
  async tap(name, { corner = false } = {}) {
    const { x, y, width, height } = await (await this.target(name)).boundingBox();
    // A finger can only hit what has been painted.
    await this.painted();
    const [left, top] = corner ? [1.5, 1.5] : [width / 2, height / 2];
    await this.page.touchscreen.tap(Math.round(x + left), Math.round(y + top));
  }

  async keys(...chords) {
    const { keyboard } = this.page;
    for (const chord of chords) {
      const [key, held] = chord.split("+").reverse();
      if (held) await keyboard.down(held);
      await keyboard.press(key);
      if (held) await keyboard.up(held);
    }
  }

  async choose(name, value) {
    await (await this.control(name)).select(value);
  }

  async setting(name) {
    const control = await this.control(name);
    return control.evaluate((it) => (/checkbox|radio/.test(it.type) ? it.checked : it.value));
  }

  async paste(text) {
    await (await this.control("Moves or a grid")).evaluate((field, text) => {
      field.value = text;
      field.dispatchEvent(new Event("input"));
    }, text);
    await this.press("Load");
  }

  async upload(content, name = "game.sgf", chooser = "record") {
    const path = join(mkdtempSync(join(folder, "upload")), name);
    writeFileSync(path, content);
    await (await this.page.$(`input[name=${chooser}]`)).uploadFile(path);
  }

  /** Uploads a record, and waits until it is on the board. */
  async openFile(content) {
    const visits = () => this.page.evaluate(() => history.state.id + history.length);
    const before = await visits();
    await this.upload(content);
    await until(async () => assert.notEqual(await visits(), before));
    await this.painted();
  }

  painted() {
    return this.page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
  }

  /** Waits until all of these are on the screen. */
  hasInView(selector) {
    const isInView = (part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    };
    const each = selector.split(", ");
    return until(async () => {
      for (const one of each) assert(await this.page.$eval(one, isInView), `${one} is out of view`);
    });
  }

  /** Closes the tab, and opens the page in another. */
  async returnTo(fragment = "") {
    const [url, context] = [this.page.url().split("#")[0], this.page.browserContext()];
    const [old, page] = [this.page, await context.newPage()];
    await old.close();
    return User.visit(page, url + fragment);
  }

  /** What the page keeps under `key` after a press. */
  async taken(button, key) {
    await this.page.evaluate((key) => delete window[key], key);
    await this.press(button);
    return until(async () => {
      const text = await this.page.evaluate((key) => window[key]?.text?.() ?? window[key], key);
      assert(text, `${button} gave nothing`);
      return text;
    });
  }

  save(button) {
    return this.taken(button, "saved");
  }

  async copyLink() {
    return new URL(await this.taken(/^Cop(y link|ied)$/, "copied")).hash;
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((it) => it.textContent));
  }

  sees(selector, wanted) {
    return until(async () => {
      const texts = await this.texts(selector);
      assert(
        texts.some((text) => matches(text, wanted)),
        `${wanted} is not in ${selector}: ${texts}`,
      );
    });
  }

  counts(selector, number) {
    return until(async () => assert.equal((await this.texts(selector)).length, number, selector));
  }

  status(wanted) {
    return this.sees(".status", wanted);
  }

  alert(wanted) {
    return this.sees("[role=alert]", wanted);
  }

  /** Waits for points or columns with exactly these labels. */
  async labels(...labels) {
    for (const label of labels) await this.control(label);
  }

  address(wanted = "") {
    return until(async () => {
      const hash = await this.page.evaluate(() => location.hash);
      assert(matches(hash, wanted), `${wanted} is not in ${hash}`);
      return hash;
    });
  }

  follow(fragment) {
    return this.page.evaluate((fragment) => location.assign(fragment), fragment);
  }

  /** Through the browser's history. */
  go(steps) {
    return this.page.evaluate(
      (steps) =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          history.go(steps);
        }),
      steps,
    );
  }

  async reload() {
    // It must not overtake a click that the page has yet to handle.
    await this.page.evaluate(() => new Promise((done) => setTimeout(done)));
    await this.page.reload({ waitUntil: "domcontentloaded" });
    await this.sees("main", "");
  }
}
