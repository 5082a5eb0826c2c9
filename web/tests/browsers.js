// The browsers that are installed. `BROWSERS=firefox` chooses one.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

const KINDS = {
  chromium: {
    programs: ["chromium", "chromium-browser", "google-chrome"],
    browser: "chrome",
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      // A headless browser has no mouse otherwise.
      "--blink-settings=primaryHoverType=2,primaryPointerType=4",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  firefox: {
    programs: ["firefox-esr", "firefox"],
    browser: "firefox",
    // On a busy machine a tap would pass for a long press.
    extraPrefsFirefox: { "ui.click_hold_context_menus.delay": 60_000 },
  },
};

export const BROWSERS = process.env.BROWSERS?.split(",") ?? Object.keys(KINDS);

export function launch(name) {
  const { programs, ...options } = KINDS[name];
  const folders = process.env.PATH.split(delimiter);
  const paths = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  const executablePath = process.env[name.toUpperCase()] ?? paths.find(existsSync);
  assert(executablePath, `install ${name}, or set ${name.toUpperCase()} to its path`);
  return puppeteer.launch({ ...options, executablePath, timeout: 120_000 });
}
