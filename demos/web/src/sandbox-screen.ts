import { decodePicture } from "../../../lib/web/src/pictures.ts";
import { messageOf } from "../../../lib/web/src/wasm.ts";
import { examplePicture, runChecks } from "./background.ts";
import { find, prefersReducedMotion, setAttribute, setText } from "./dom.ts";
import { chooseFile, downloadJson, downloadPng } from "./files.ts";
import { followGestures } from "./grid-gestures.ts";
import type { KeyPress, PageModule, SandboxHost, SandboxPage } from "./page-module.ts";
import { SceneStore } from "./scene-store.ts";
import { type Refuse, Screen } from "./screen.ts";

const keysOfControls = /^(Left|Right|Up|Down|Page.*|Space|Enter|Delete|Backspace)$/;

export class SandboxScreen extends Screen {
  protected readonly native: SandboxPage;
  readonly #marks = find(".marks", HTMLCanvasElement, this.root);
  readonly #store: SceneStore;
  #speaking: ReturnType<typeof setTimeout> | undefined;

  static async start(module: PageModule): Promise<SandboxScreen> {
    return new SandboxScreen(module, await SceneStore.open());
  }

  private constructor(module: PageModule, store: SceneStore) {
    super("#sandbox");
    this.#store = store;
    this.native = new module.SandboxPage(this.#host(), prefersReducedMotion());
    this.addTabs();
    const paint = () => "paint";
    this.addForm(".materials", paint, ({ swatch, selected }) => swatch !== undefined && selected !== undefined);
    this.addForm(
      ".tools",
      paint,
      ({ kind, swatch, selected }) => kind === "button" && !swatch && selected !== undefined,
    );
    this.#listen();
  }

  update(seconds: number): void {
    const { width, height, scale } = this.canvasSize;
    if (this.#marks.width !== width || this.#marks.height !== height) Object.assign(this.#marks, { width, height });
    this.native.update(seconds, width, height, 15 * scale);
  }

  refresh(): void {
    this.canvasSize.measure();
    this.refreshPanels();
    this.#showCounts();
  }

  pressKey(key: KeyPress, onControl: boolean): boolean {
    if (onControl && key.name === "Esc") {
      this.closePanel();
      this.stage.focus();
    } else if ((onControl && keysOfControls.test(key.name)) || !this.native.pressKey(key)) {
      return false;
    }
    clearTimeout(this.#speaking);
    this.#speaking = setTimeout(() => this.#speak(), 400);
    return true;
  }

  async takePictures([file, ...others]: File[], refuse: Refuse): Promise<void> {
    for (const other of others) refuse(other, "the sandbox places one picture at a time");
    if (!file) return;
    try {
      this.native.useImage(await decodePicture(file, file.name), file.name);
      this.native.notify(`Click the grid to place '${file.name}'`, false);
    } catch (failure) {
      refuse(file, failure);
    }
  }

  takeJson(bytes: Uint8Array, name: string): void {
    this.native.open(bytes, name);
  }

  takeMesh(bytes: Uint8Array): void {
    this.native.useMesh(bytes);
    this.native.notify("In a 3D box, Mesh under Shapes now places it", false);
  }

  /** Is to be called when the screen stops being updated. */
  leave(): void {
    this.native.cancel();
    this.native.saveNow();
  }

  protected pictureOf(name: string): Promise<ImageData | undefined> {
    const save = /^save \d+ (.*)/s.exec(name)?.[1];
    return (save ? this.#store.pictureOf(save) : examplePicture(Number(name.slice(8)))).catch(() => undefined);
  }

  protected used(): void {
    this.#showCounts();
  }

  #listen(): void {
    followGestures(this.stage, this.canvasSize, this.native, () => this.closePanel());
    this.stage.addEventListener("focus", () => this.stage.matches(":focus-visible") && this.native.takeKeyboard());
    addEventListener("keyup", ({ key }) => (key === " " || key === "Enter") && this.native.releaseKey());
    addEventListener("blur", () => this.native.cancel());
    document.addEventListener("visibilitychange", () => document.hidden && this.leave());
    // A screen that is not shown gets no frames, in which a write that has failed would be tried again.
    setInterval(() => (document.hidden || this.root.hidden) && this.native.saveNow(), 1000);
    addEventListener("beforeunload", (event) => {
      this.leave();
      if (this.native.hasUnsavedWork()) event.preventDefault();
    });
  }

  #showCounts(): void {
    const counts = JSON.parse(this.native.counts()) as { text: string; swatch?: string }[];
    const list = find(".counts", HTMLElement, this.root);
    while (list.children.length > counts.length) list.lastElementChild?.remove();
    counts.forEach(({ text, swatch }, index) => {
      const item = list.children[index] ?? list.appendChild(document.createElement("li"));
      setText(item, text);
      setAttribute(item, "data-swatch", swatch);
      if (item instanceof HTMLElement) item.style.setProperty("--swatch", swatch ?? null);
    });
  }

  /** The counts change too often to be announced, so they are spoken after a key. */
  #speak(): void {
    setText(find(".spoken", HTMLElement, this.root), this.native.spokenStatus());
  }

  #host(): SandboxHost {
    return {
      picture: this.picture,
      marks: this.#marks,
      placePicture: (...lengths) => {
        const [left, top, width, height] = lengths.map((length) => `${length / this.canvasSize.scale}px`);
        Object.assign(this.picture.style, { left, top, width, height });
      },
      chooseFile,
      downloadJson,
      downloadPng: (name, pixels) => this.attempt(downloadPng(name, pixels), "picture"),
      check: (json) => {
        const failed = (failure: unknown) => JSON.stringify([{ passed: false, finding: messageOf(failure) }]);
        void runChecks(json)
          .catch(failed)
          .then((reports) => this.native.showChecks(reports));
      },
      store: this.#store,
      showPanel: (panel) => this.openPanel(panel),
      speak: () => this.#speak(),
    };
  }
}
