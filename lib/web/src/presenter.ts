import { Arrivals } from "./arrivals.ts";
import { attributesOf, optionsOf, styleText } from "./attributes.ts";
import { carriedOver, type Design, designLogo, designText } from "./design.ts";
import type { ElementModule, ElementSand, Shape } from "./element-module.ts";
import { loadPatch } from "./gradients.ts";
import { readText, showsSand, Snapshot } from "./page-text.ts";
import { fetchPicture } from "./pictures.ts";
import { anchorOf } from "./placing.ts";
import type { Stage } from "./stage.ts";
import { Veil } from "./veil.ts";
import { messageOf } from "./wasm.ts";

/** What a Presenter needs from its element. */
export interface Player {
  isVisible(): boolean;
  isPlaying(): boolean;
  started(sand: ElementSand): void;
  redraw(): void;
  warn(message: string): void;
}

/**
 * How often an element on screen looks at its text, in milliseconds. No event tells of every change that moves or
 * restyles text: a neighbour's words, a rule that a script adds, or in Safari a font that comes late.
 */
export const checkInterval = 200;

/** After this many changes in a row, the page is taken to be animating the text, which the sand cannot keep up with. */
const maxChangesInARow = 3;

function sameShapes(a: Shape, b: Shape): boolean {
  if (JSON.stringify(a.area) !== JSON.stringify(b.area)) return false;
  const [first, second] = [new Uint32Array(a.pixels.data.buffer), new Uint32Array(b.pixels.data.buffer)];
  return a.pixels === b.pixels || (first.length === second.length && first.every((pixel, at) => pixel === second[at]));
}

/** Keeps an element's sand the same as its text, or else shows the text itself. */
export class Presenter {
  sand: ElementSand | undefined;
  design: Design | undefined;
  module: ElementModule | undefined;
  readonly #stage: Stage;
  readonly #player: Player;
  readonly #veil: Veil;
  readonly #gradients = new Arrivals(loadPatch, () => this.refresh("page"));
  readonly #logos = new Arrivals(fetchPicture, () => this.refresh("element"));
  #snapshot: Snapshot | undefined;
  #lastChange = 0;
  #changesInARow = 0;
  #isStale = false;

  constructor(stage: Stage, player: Player) {
    this.#stage = stage;
    this.#player = player;
    this.#veil = new Veil(stage);
  }

  /** The sand flies into what the element's markup changes, and takes the page's changes at once. */
  check(cause: "element" | "page"): void {
    if (!this.#stage.host.isConnected) return;
    const hasChanged = !this.#snapshot?.equals(this.#takeSnapshot());
    const quiet = performance.now() - this.#lastChange;
    if (hasChanged) {
      this.#changesInARow = quiet < 1.5 * checkInterval ? this.#changesInARow + 1 : 1;
      this.#lastChange += quiet;
    } else if (!this.#isStale || quiet < checkInterval / 2) {
      return;
    }
    // A canvas that fills its element is only stretched meanwhile, so it is not made again for each step of a resize.
    const isStretched = this.design !== undefined && !this.design.box;
    const isRestless = hasChanged && this.#changesInARow > (isStretched ? 1 : maxChangesInARow);
    if (cause === "element" || !this.sand || (this.#player.isVisible() && !isRestless)) {
      this.refresh(cause);
    } else {
      this.suspend(isStretched);
    }
  }

  /** Leaves the sand as it is until a later check. Unless its picture is kept, the real text shows meanwhile. */
  suspend(keepsPicture = false): void {
    if (!keepsPicture) this.#showRealText();
    this.#snapshot = this.#takeSnapshot();
    this.#isStale = true;
  }

  stop(): void {
    this.sand?.delete();
    this.sand = this.design = this.#snapshot = undefined;
    this.#showRealText();
  }

  refresh(cause: "element" | "page"): void {
    const stage = this.#stage;
    if (!stage.host.isConnected) return;
    stage.takeSize();
    const address = stage.host.getAttribute("logo");
    const logos = this.#logos.get(address ? [address] : []);
    if (!this.module) return;
    if (logos && stage.host.getClientRects().length > 0) {
      try {
        this.#present(this.module, logos[0], cause);
      } catch (failure) {
        this.#player.warn(`${messageOf(failure)}, so the page's own text is shown`);
        this.stop();
      }
    }
    this.#snapshot = this.#takeSnapshot();
    this.#isStale = false;
  }

  #present(module: ElementModule, logo: ImageData | Error | undefined, cause: "element" | "page"): void {
    const stage = this.#stage;
    const options = module.textOptions(optionsOf(stage.host));
    const warnings = [...styleText(stage, options), ...(logo instanceof Error ? [logo.message] : [])];
    this.#veil.raise();
    stage.setRule("measured", true);
    const design =
      logo instanceof ImageData ? designLogo(stage, logo) : designText(stage, options, this.#gradients, this.design);
    if (design === null) this.stop();
    if (design) this.#play(module, design, cause);
    if (this.sand && showsSand()) this.#veil.lower(readText(stage));
    else this.#showRealText();
    for (const warning of [...warnings, ...(this.sand?.warnings() ?? [])]) this.#player.warn(warning);
  }

  #play(module: ElementModule, design: Design, cause: "element" | "page"): void {
    const { look, shape } = design;
    const before = this.design;
    this.design = design;
    this.#stage.canvas.style.cssText = design.css;
    if (!this.sand || before?.look.reducedMotion !== look.reducedMotion) {
      const started = new module.ElementSand(this.#stage.canvas, look, shape);
      this.sand?.delete();
      this.sand = started;
      this.#player.started(started);
    } else {
      const isNew = design.subject !== before.subject;
      const anchor = design.box ? anchorOf(this.#stage.host) : 0.5;
      const standing = isNew ? carriedOver(before, look, anchor) : shape;
      const isResized = look.width !== before.look.width || look.height !== before.look.height;
      const isNewShape = !sameShapes(standing, before.shape);
      const atOnce = isResized || cause === "page" || !this.#player.isPlaying();
      if (isNewShape || JSON.stringify(look) !== JSON.stringify(before.look))
        this.sand.setLook(look, standing, atOnce, isNewShape);
      if (isNew) this.sand.become(shape);
    }
    this.#player.redraw();
  }

  #showRealText(): void {
    this.#veil.raise();
    this.#stage.setRule("measured", false);
  }

  #takeSnapshot(): Snapshot {
    return new Snapshot(this.#stage, JSON.stringify(attributesOf(this.#stage.host)));
  }
}
