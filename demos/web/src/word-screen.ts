import { baseName } from "../../../lib/web/src/file-names.ts";
import { messageOf } from "../../../lib/web/src/wasm.ts";
import { changeAddress, isOverlay, linkTo } from "./address.ts";
import { find, prefersReducedMotion, setAttribute } from "./dom.ts";
import { chooseFile, download, downloadJson, exportFilm, isExporting } from "./files.ts";
import type { FilmFormat, KeyPress, NamedValues, PageModule, WordHost, WordPage } from "./page-module.ts";
import { type Refuse, Screen } from "./screen.ts";
import { keepPlaying, playSamples } from "./sound.ts";
import { isFontFile, WordFiles } from "./word-files.ts";

/** Building the film takes many frames' time, so it waits until a slider or the keys have rested this long. */
const restingTime = 140;

export class WordScreen extends Screen {
  readonly #module: PageModule;
  readonly #files: WordFiles;
  protected readonly native: WordPage;
  readonly #tiles = new Map<string, ImageData>();
  #lastEdit = -Infinity;
  #isAddressStale = false;

  static async start(module: PageModule, settings: NamedValues): Promise<WordScreen> {
    const files = new WordFiles();
    // The word is shown in another font if the page's own cannot be had.
    await Promise.allSettled([files.gather(settings), document.fonts.load('900 1em "Sandglyph Inter"')]);
    return new WordScreen(module, files, settings);
  }

  private constructor(module: PageModule, files: WordFiles, settings: NamedValues) {
    super("#word");
    this.#module = module;
    this.#files = files;
    const { width, height } = this.canvasSize;
    const clear: NamedValues = isOverlay ? [["draw-background", "off"]] : [];
    // An overlay has no button to start it, and is for other people to watch.
    const reducedMotion = !isOverlay && prefersReducedMotion();
    this.native = new module.WordPage(this.#host(), [...clear, ...settings], width, height, reducedMotion);
    this.addTabs();
    this.#followPointer();
  }

  update(seconds: number): void {
    if (isExporting()) return;
    const isResting = performance.now() - this.#lastEdit > restingTime;
    if (isResting && this.#isAddressStale) {
      this.#isAddressStale = false;
      changeAddress({ settings: this.native.address() });
    }
    this.native.update(seconds, this.canvasSize.width, this.canvasSize.height, isResting, !isOverlay);
    keepPlaying();
  }

  refresh(): void {
    if (this.canvasSize.measure()) this.#lastEdit = performance.now();
    setAttribute(this.picture, "aria-label", `${this.native.firstText() || "A logo"}, in sand`);
    this.stage.classList.toggle("transparent", this.native.isTransparent());
    this.stage.classList.toggle("guided", this.native.showsGuides());
    setAttribute(find(".guides", SVGElement), "viewBox", `0 0 ${this.picture.width} ${this.picture.height}`);
    document.body.classList.toggle("failed", this.native.hasFailed());
    this.refreshPanels();
  }

  pressKey(key: KeyPress, onControl: boolean): boolean {
    if ((onControl && !key.control) || !this.native.pressKey(key)) return false;
    this.used();
    return true;
  }

  async takePictures(given: File[], refuse: Refuse, cameWithSlides: boolean): Promise<void> {
    const taken: File[] = [];
    for (const picture of given) {
      try {
        const file = cameWithSlides ? picture : await this.#files.withFreeName(picture);
        await this.#files.addLogo(file, file.name);
        taken.push(file);
      } catch (failure) {
        refuse(picture, failure);
      }
    }
    const names = taken.map(({ name }) => name);
    if (names.length > 0) this.native.useLogos(names, cameWithSlides);
    await Promise.all(taken.map((file) => this.#keep(file)));
  }

  async takeFontOrMusic(file: File): Promise<void> {
    await this.#files.addFontOrMusic(file, file.name);
    this.native[isFontFile(file.name) ? "useFont" : "useMusic"](file.name);
    await this.#keep(file);
  }

  async takeJson(bytes: Uint8Array): Promise<void> {
    await this.#files.gather(this.#module.addressOfSettings(bytes));
    this.native.openSettings(bytes);
    this.used();
  }

  takeLines(bytes: Uint8Array): void {
    this.native.openLines(bytes);
    this.used();
  }

  protected async pictureOf(name: string): Promise<ImageData | undefined> {
    await new Promise((resolve) => setTimeout(resolve));
    if (!this.#tiles.has(name)) this.#tiles.set(name, this.#module.tilePicture(name));
    return this.#tiles.get(name);
  }

  protected used(): void {
    this.#lastEdit = performance.now();
    this.#isAddressStale = true;
  }

  async #keep(file: File): Promise<void> {
    this.used();
    await this.#files.keep(file).catch((failure: unknown) => {
      this.warn(`'${file.name}' will be needed again after a reload: ${messageOf(failure)}`);
    });
  }

  #followPointer(): void {
    // The picture lies in the middle of the stage, as large as fits.
    const pointOf = ({ clientX, clientY }: PointerEvent): [number, number] => {
      const box = this.picture.getBoundingClientRect();
      const { width, height } = this.picture;
      const scale = Math.max(width / box.width, height / box.height);
      const along = (offset: number, side: number) => Math.round(offset * scale + side / 2);
      return [along(clientX - box.left - box.width / 2, width), along(clientY - box.top - box.height / 2, height)];
    };
    this.stage.addEventListener("pointerdown", (event) => {
      this.stage.setPointerCapture(event.pointerId);
      this.native.press(...pointOf(event));
    });
    this.stage.addEventListener("pointermove", (event) => this.native.move(...pointOf(event)));
    this.stage.addEventListener("lostpointercapture", () => this.native.release());
  }

  async #export(format: FilmFormat): Promise<void> {
    // The call that asked for the export must return first.
    await Promise.resolve();
    const pictures = await this.#files.picturesForFilm(this.native.address(), this.native.filmSide());
    const film = new this.#module.Film(this.native, pictures, format === "png");
    const name = /[\p{L}\p{N} ]{1,40}/u.exec(this.native.firstText())?.[0].trim() ?? "";
    await exportFilm(film, format, name || "sand").finally(() => film.delete());
  }

  /** Settings that name files go into a ZIP file with them, since a browser may rename what it downloads. */
  async #downloadSettings(): Promise<void> {
    const files = new Map<string, Blob>();
    const json = this.native.settingsJson((path) => this.#files.packInto(files, path));
    if (files.size === 0) downloadJson("settings.json", json);
    else download("settings.zip", await (await import("./zip.ts")).zipOf(json, files));
  }

  async #copyLink(bare: boolean): Promise<void> {
    const link = linkTo({ sandbox: false, bare, settings: await this.#files.embeddedIn(this.native.address()) });
    try {
      await navigator.clipboard.writeText(link);
      this.native.notify(bare ? "Copied. Paste it into a browser source" : "Copied", false);
    } catch {
      prompt("The browser keeps the page from the clipboard. Copy the link from here:", link);
    }
  }

  #host(): WordHost {
    return {
      picture: this.picture,
      logo: (name) => this.#files.logo(name),
      music: (path) => this.#files.music.get(baseName(path)),
      playSamples,
      chooseFile,
      downloadSettings: () => this.attempt(this.#downloadSettings(), "settings file"),
      exportFilm: (format) => this.attempt(this.#export(format), format.toUpperCase()),
      copyLink: (bare) => this.attempt(this.#copyLink(bare), "link"),
    };
  }
}
