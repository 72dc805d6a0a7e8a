import { messageOf } from "../../../lib/web/src/wasm.ts";
import { find, setAttribute, showNotice } from "./dom.ts";
import { type Control, Form } from "./form.ts";
import type { KeyPress, NativeScreen } from "./page-module.ts";

export type Refuse = (file: File, failure: unknown) => void;

/** What the page can show: the word or the sandbox. Each has a stage, a bar, tabs, and the panel under them. */
export abstract class Screen {
  readonly root: HTMLElement;
  protected readonly stage: HTMLElement;
  protected readonly picture: HTMLCanvasElement;
  protected readonly canvasSize: CanvasSize;
  protected abstract readonly native: NativeScreen;
  readonly #page: HTMLElement;
  readonly #forms: { root: HTMLElement; panel: () => string; form: Form; wanted: (control: Control) => boolean }[] = [];
  #tabs: HTMLButtonElement[] = [];
  #shown = "";

  protected constructor(selector: string) {
    this.root = find(selector, HTMLElement);
    this.stage = find(".stage", HTMLElement, this.root);
    this.picture = find(".picture", HTMLCanvasElement, this.root);
    this.canvasSize = new CanvasSize(this.stage);
    this.#page = find(".page", HTMLElement, this.root);
    this.addForm(".page", () => this.#shown);
    this.addForm(".bar", () => "bar");
  }

  /** Plays on and draws. */
  abstract update(seconds: number): void;
  /** Brings the controls and the notice up to date, which is needed only a few times a second. */
  abstract refresh(): void;
  /** Returns whether the key does anything. `onControl` says that a control has the focus, and needs its own keys. */
  abstract pressKey(key: KeyPress, onControl: boolean): boolean;
  /** `cameWithSlides` says that a file of settings or of lines came too. `refuse` gets each that cannot be used. */
  abstract takePictures(files: File[], refuse: Refuse, cameWithSlides: boolean): Promise<void>;
  protected abstract pictureOf(name: string): Promise<ImageData | undefined>;
  /** Is called after each use of a control. */
  protected abstract used(): void;

  /** An empty message takes the last one down. */
  warn(message: string): void {
    this.native.notify(message, true);
  }

  /** Starts some work, and warns if it fails. */
  protected attempt(work: Promise<void>, what: string): void {
    work.catch((failure: unknown) => this.warn(`The ${what} cannot be made: ${messageOf(failure)}`));
  }

  /** Is to be called once `native` is made. A tab's caption, in lower case, is the name of its panel. */
  protected addTabs(): void {
    const captions = this.native.tabs();
    this.#tabs = captions.map((caption, index) => {
      const tab = Object.assign(document.createElement("button"), { textContent: caption });
      tab.setAttribute("role", "tab");
      tab.addEventListener("click", () => {
        // On a phone the panel is a sheet, which its own tab closes again.
        const closes = this.#shown === caption.toLowerCase() && this.root.classList.contains("open");
        this.openPanel(caption.toLowerCase());
        if (closes) this.closePanel();
      });
      tab.addEventListener("keydown", (event) => {
        const next = this.#tabs.at((index + (event.key === "ArrowLeft" ? -1 : 1)) % this.#tabs.length);
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        next?.focus();
        next?.click();
      });
      return tab;
    });
    find(".tabs", HTMLElement, this.root).append(...this.#tabs);
    this.#select(captions[0]?.toLowerCase() ?? "");
  }

  /** Shows a panel, or some of its controls, in an element. */
  protected addForm(selector: string, panel: () => string, wanted: (control: Control) => boolean = () => true): void {
    const root = find(selector, HTMLElement, this.root);
    const use = (control: string, value: string) => {
      this.native.use(panel(), control, value);
      this.used();
      this.refreshPanels(true);
    };
    this.#forms.push({ root, panel, wanted, form: new Form(root, { use, pictureOf: (name) => this.pictureOf(name) }) });
  }

  protected openPanel(panel: string): void {
    this.#select(panel);
    this.root.classList.add("open");
    this.refreshPanels();
  }

  /** Returns whether the panel was a sheet over the stage, as it is on a phone. */
  protected closePanel(): boolean {
    const height = this.#page.offsetHeight;
    this.root.classList.remove("open");
    return this.#page.offsetHeight < height;
  }

  protected refreshPanels(always = false): void {
    for (const { root, panel, form, wanted } of this.#forms) {
      if (root.offsetParent) form.show(this.native.describe(panel()), always, wanted);
    }
    const notice = JSON.parse(this.native.notice()) as { text: string; isWarning: boolean; isQuestion: boolean };
    showNotice(notice.text, notice.isWarning, notice.isQuestion);
  }

  #select(panel: string): void {
    if (panel !== this.#shown) this.#page.scrollTop = 0;
    this.#shown = panel;
    for (const tab of this.#tabs) {
      const isSelected = tab.textContent.toLowerCase() === panel;
      setAttribute(tab, "aria-selected", isSelected);
      if (isSelected) setAttribute(this.#page, "aria-label", tab.textContent);
    }
  }
}

/** Follows the size of an element in a canvas's pixels, of which a phone's very dense screen gets fewer than it has. */
export class CanvasSize {
  width = 1;
  height = 1;
  /** Pixels of the canvas to one of CSS. */
  scale = 1;
  readonly #element: HTMLElement;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.measure();
  }

  /** Returns whether the size has changed. */
  measure(): boolean {
    const { clientWidth, clientHeight } = this.#element;
    if (clientWidth === 0 || clientHeight === 0) return false;
    const maxPixels = 1920 * 1080;
    this.scale = Math.min(devicePixelRatio, 2, Math.sqrt(maxPixels / (clientWidth * clientHeight)));
    const before = [this.width, this.height];
    this.width = Math.round(clientWidth * this.scale);
    this.height = Math.round(clientHeight * this.scale);
    return this.width !== before[0] || this.height !== before[1];
  }
}
