// The built site, served on loopback and opened in the Chromium that is installed.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export function launchChromium() {
  const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? candidates.find(existsSync);
  assert(path, "install Chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath: path, args: ["--disable-gpu", "--disable-quic"] });
}

export async function startSite() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  // Not at the top of the host, since the site must work from any folder.
  const server = await preview({ root, base: "/board/", preview: { port: 0 }, logLevel: "warn" });
  const [url] = server.resolvedUrls.local;
  const browser = await launchChromium();
  return {
    /** A new page. `faults` gathers its uncaught errors and its requests to anywhere else. */
    async open(fragment = "", { prepare, ...options } = {}) {
      const context = await browser.newContext(options);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "request",
        (request) => request.url().startsWith(url) || faults.push(request.url()),
      );
      context.on(
        "console",
        (line) => /Security Policy/.test(line.text()) && faults.push(line.text()),
      );
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(url + fragment);
      await page.locator("main").waitFor();
      return Object.assign(page, { faults });
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** Starts the site for a file's tests, and gives `open`. A test fails if its pages have faults. */
export function useSite() {
  let site;
  const pages = [];
  before(async () => {
    site = await startSite();
  });
  afterEach(async () => {
    const used = pages.splice(0);
    for (const page of used) await page.context().close();
    assert.deepEqual(
      used.flatMap((page) => page.faults),
      [],
    );
  });
  after(() => site?.close());
  return async (fragment, options) => {
    pages.push(await site.open(fragment, options));
    return pages.at(-1);
  };
}

/** A column, a cell or a point, by the start of its label. */
export function target(page, name) {
  return page.locator(".board").getByRole("button", { name: new RegExp(`^${name}[:.]`) });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Waits until `text` is in an element with this role. */
export function shows(page, role, text) {
  return page.getByRole(role).filter({ hasText: text }).first().waitFor();
}

/** Waits for a point or a column with exactly this label. */
export function labelled(page, label) {
  return button(page, label).waitFor();
}

export function openSgf(page, content, name = "game.sgf") {
  const file = { name, mimeType: "application/x-go-sgf", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export function sgfCase(name) {
  return readFile(new URL(`../../crates/plywise/tests/sgf/cases/${name}.sgf`, import.meta.url));
}

export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}
