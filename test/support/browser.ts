import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

const COMMANDS = [
  // The same engine without the browser around it, which starts pages much faster.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome-stable",
  "google-chrome",
  "chrome",
];

const USUAL_PLACES = [
  "/opt/google/chrome/chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

/** The Chromium to test with: DESKBOOK_BROWSER, else Playwright's own, else the machine's. */
export function findBrowser(): string | undefined {
  const chosen = process.env.DESKBOOK_BROWSER;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`DESKBOOK_BROWSER names no file: ${chosen}`);
    return chosen;
  }

  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  return [chromium.executablePath(), ...onPath, ...USUAL_PLACES].find((file) => existsSync(file));
}
