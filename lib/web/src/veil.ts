import { ancestorsOf, blockOf, type PageText } from "./page-text.ts";
import type { Stage } from "./stage.ts";

const isClear = (colour: string) => /(^rgba.*, |\/ )0\)$/.test(colour);
const isOnly = (element: Element, host: Element) => element.textContent.trim() === host.textContent.trim();

/** Names what an element within the text does to its letters that a canvas would not, if anything. */
function oddityOf(element: Element): string | undefined {
  const style = getComputedStyle(element);
  const hasContent = (pseudo: string) => !/^(none|normal|""|url.*)$/.test(getComputedStyle(element, pseudo).content);
  if (element.matches("input, select, textarea, li, ruby")) return "text that the browser arranges";
  if (hasContent("::before") || hasContent("::after")) return "text in ::before or ::after";
  const effects = ["transform", "rotate", "scale", "filter", "clip-path", "-webkit-mask-image"];
  const hasEffect = (name: string) =>
    !/^(|none|1|0deg|blur\(0px\)|matrix\(1, 0, 0, 1, .*)$/.test(style.getPropertyValue(name));
  return element.textContent.trim() === "" ? undefined : effects.find(hasEffect);
}

/** Throws Error if the page draws the text in a way that the sand cannot follow. */
export function checkDrawable(host: Element, { inner, runs }: PageText): void {
  if (runs.some((run) => run.style["writing-mode"] !== "horizontal-tb")) throw new Error("it is vertical");
  if (host.querySelector("math")) throw new Error("it has a formula");
  for (const element of inner) {
    const oddity = oddityOf(element);
    if (oddity) throw new Error(`a <${element.localName}> in it has ${oddity}`);
  }
  const block = blockOf(host);
  for (const element of [block, ...inner]) {
    const { overflow, textOverflow, webkitLineClamp, fontSize } = getComputedStyle(element);
    const excess = Math.max(
      element.scrollWidth - element.clientWidth,
      element.scrollHeight - element.clientHeight - parseFloat(fontSize) / 2,
    );
    // The block clips the canvas as it does the text, but draws no ellipsis on it.
    const cuts = element === block ? textOverflow !== "clip" || Number(webkitLineClamp) > 0 : overflow !== "visible";
    if (cuts && excess > 0) throw new Error("it is cut short");
    const lookOf = (pseudo?: string) => {
      const { color, fontSize, fontWeight, fontStyle, fontFamily, textTransform } = getComputedStyle(element, pseudo);
      return [color, fontSize, fontWeight, fontStyle, fontFamily, textTransform].join();
    };
    const pseudo = ["::first-line", "::first-letter"].find((name) => lookOf(name) !== lookOf());
    const startsIt = element !== block || block.textContent.trim().startsWith(host.textContent.trim());
    if (pseudo === "::first-line" || (pseudo && startsIt)) throw new Error(`it has a ${pseudo}`);
  }
}

/**
 * Shows the canvas in place of the real letters. They stay to be read, selected and found, and their underlines,
 * backgrounds and pictures stay as the page draws them. Animations style the page's elements, so no markup changes.
 */
export class Veil {
  readonly #stage: Stage;
  #overrides: Animation[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Throws Error if some letters would still be seen. */
  lower({ runs, inner }: PageText): void {
    const { host } = this.#stage;
    const override = (element: Element, style: Keyframe) =>
      this.#overrides.push(element.animate([style, style], { fill: "forwards" }));
    // An underline would take the colour of the hidden letters.
    for (const element of inner) {
      const { textDecorationLine, textDecorationColor } = getComputedStyle(element);
      if (textDecorationLine !== "none") override(element, { textDecorationColor });
    }
    const around = ancestorsOf(host);
    for (const element of new Set(runs.flatMap((run) => run.gradients))) {
      const isShared = around.includes(element) && !isOnly(element, host);
      if (isShared && inner.length > 0) throw new Error("it has elements in it, and shares a gradient with other text");
      if (isShared) this.#stage.setRule("lifted", true);
      else override(element, { backgroundSize: "0 0", backgroundColor: "transparent" });
    }
    this.#setVeiled(true);
    for (const { parent } of runs) {
      const { webkitTextFillColor, webkitTextStrokeWidth, textShadow } = getComputedStyle(parent);
      if (!isClear(webkitTextFillColor) || parseFloat(webkitTextStrokeWidth) > 0 || textShadow !== "none")
        throw new Error(`a nested <${parent.localName}> has a fill, a stroke or a shadow of its own`);
    }
  }

  raise(): void {
    for (const override of this.#overrides.splice(0)) override.cancel();
    this.#stage.setRule("lifted", false);
    this.#setVeiled(false);
  }

  #setVeiled(isVeiled: boolean): void {
    this.#stage.setRule("veiled", isVeiled);
    // With `transition: all`, the letters would fade, and be read in a colour that they are only passing through.
    for (const animation of this.#stage.host.getAnimations({ subtree: true })) {
      const property = animation instanceof CSSTransition ? animation.transitionProperty : "";
      if (/text-(fill|stroke|shadow)/.test(property)) animation.finish();
    }
  }
}
