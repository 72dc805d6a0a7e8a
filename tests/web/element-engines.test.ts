import { test } from "node:test";

import { cases, changes } from "./element-cases.ts";
import { expectMatches, strictPolicy, type Viewer } from "./element-match.ts";
import { inOtherEngines } from "./webdriver.ts";

inOtherEngines((tab, engine) => {
  const viewer: Viewer = {
    engine,
    visit: (address) => tab().visit(address),
    evaluate: (work) => tab().evaluate(work),
    screenshot: async () => Buffer.from(await tab().driver.takeScreenshot(), "base64"),
  };
  test("Under a strict policy, the sand stands where its text does, in its fonts and colours", () =>
    expectMatches(viewer, cases, strictPolicy));
  test("The sand follows the page's changes", () => expectMatches(viewer, changes));
});
