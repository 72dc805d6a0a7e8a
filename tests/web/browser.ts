import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";

import type { Browser, BrowserType } from "playwright-core";

export const project = path.resolve(import.meta.dirname, "../..");
export const built = path.join(project, "build/web");
export const packages = path.join(project, "scripts/web/node_modules");

// Node looks for a package only in the folders above the file that imports it.
const { chromium } = createRequire(packages)("playwright-core") as { chromium: BrowserType };

/** Starts the Chromium that is on the path, which draws without a graphics card. */
export function startBrowser(): Promise<Browser> {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
