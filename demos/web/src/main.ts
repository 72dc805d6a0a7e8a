import { messageOf } from "../../../lib/web/src/wasm.ts";
import { changeAddress, dropForeignValues, isOverlay, readAddress } from "./address.ts";
import { find, setAttribute, showNotice } from "./dom.ts";
import { bytesOf, isExporting, receiveFiles } from "./files.ts";
import { type KeyPress, loadPageModule, type PageModule } from "./page-module.ts";
import { endTyping, guardPresses } from "./presses.ts";
import { SandboxScreen } from "./sandbox-screen.ts";
import type { Refuse, Screen } from "./screen.ts";
import { isFontFile, isMusicFile } from "./word-files.ts";
import { WordScreen } from "./word-screen.ts";

const refreshTime = 100;

const endingOf = ({ name }: File) => name.replace(/^.*\./, "").toLowerCase();

function keyOf({ key, ctrlKey, altKey, metaKey, shiftKey, repeat }: KeyboardEvent): KeyPress {
  const name = key.length === 1 ? key.toUpperCase() : key.replace("Arrow", "").replace("Escape", "Esc");
  // Windows reports AltGr, with which signs are typed, as Ctrl and Alt.
  return { name: key === " " ? "Space" : name, control: (ctrlKey && !altKey) || metaKey, shift: shiftKey, repeat };
}

/** The word and the sandbox, of which one is shown. Each starts when it is first wanted. */
class Page {
  readonly #module: PageModule;
  #word: Promise<WordScreen> | undefined;
  #sandbox: Promise<SandboxScreen> | undefined;
  #shown: Screen | undefined;
  #lastFrame = 0;
  #lastRefresh = 0;

  constructor(module: PageModule) {
    this.#module = module;
    dropForeignValues((name) => module.mayBeSetting(name));
    guardPresses();
    find("#show-word", HTMLElement).addEventListener("click", () => void this.showWord());
    find("#show-sandbox", HTMLElement).addEventListener("click", () => void this.showSandbox());
    addEventListener("keydown", (event) => this.#pressKey(event));
    // A new address is a new visit. The page's own changes to it send no such event.
    addEventListener("hashchange", () => location.reload());
    receiveFiles((files) => void this.#takeFiles(files));
    requestAnimationFrame((time) => this.#play(time));
  }

  showWord(): Promise<WordScreen> {
    return this.#show("word", () => (this.#word ??= WordScreen.start(this.#module, readAddress().settings)));
  }

  showSandbox(): Promise<SandboxScreen> {
    return this.#show("sandbox", () => (this.#sandbox ??= SandboxScreen.start(this.#module)));
  }

  async #show<Shown extends Screen>(name: "word" | "sandbox", start: () => Promise<Shown>): Promise<Shown> {
    if (this.#shown instanceof SandboxScreen) this.#shown.leave();
    this.#shown = undefined;
    for (const other of ["word", "sandbox"]) {
      find(`#${other}`, HTMLElement).hidden = other !== name;
      setAttribute(find(`#show-${other}`, HTMLElement), "aria-pressed", other === name);
    }
    changeAddress({ sandbox: name === "sandbox" });
    const screen = await start();
    if (!screen.root.hidden) this.#shown = screen;
    // The first picture comes before the controls, which take longer.
    this.#lastRefresh = performance.now() - refreshTime / 2;
    return screen;
  }

  #play(time: number): void {
    requestAnimationFrame((next) => this.#play(next));
    this.#shown?.update(Math.min((time - this.#lastFrame) / 1000, 0.1));
    this.#lastFrame = time;
    if (time - this.#lastRefresh < refreshTime) return;
    this.#lastRefresh = time;
    this.#shown?.refresh();
  }

  #pressKey(event: KeyboardEvent): void {
    const { target } = event;
    const isTyped = target instanceof HTMLElement && target.matches("textarea, input:not([type])");
    const key = keyOf(event);
    const isCommand = key.name === "Esc" || (key.control && /^[SO]$/.test(key.name));
    if ((isTyped && !isCommand) || (event.altKey && !event.ctrlKey) || isExporting()) return;
    const onControl = target instanceof HTMLElement && target.matches("button, input, textarea");
    if (this.#shown?.pressKey(key, onControl)) event.preventDefault();
  }

  async #takeFiles(given: File[]): Promise<void> {
    endTyping();
    this.#shown?.warn("");
    const messages: string[] = [];
    const refuse: Refuse = ({ name }, failure) => {
      const message = messageOf(failure);
      messages.push(message.includes(name) ? message : `'${name}': ${message}`);
    };
    const files = (await Promise.all(given.map((file) => this.#unpack(file, refuse)))).flat();
    // Slides come first, so that the logos and fonts that come with them find their places.
    const slides = files.filter((file) => ["json", "txt"].includes(endingOf(file)));
    const others = files.filter((file) => endingOf(file) === "obj" || isFontFile(file.name) || isMusicFile(file.name));
    const pictures = files.filter((file) => !slides.includes(file) && !others.includes(file));
    for (const file of [...slides, ...others])
      await this.#takeFile(file).catch((failure: unknown) => refuse(file, failure));
    await this.#shown?.takePictures(pictures, refuse, slides.length > 0);
    if (messages.length > 0) this.#shown?.warn(messages.join("\n"));
  }

  async #unpack(file: File, refuse: Refuse): Promise<File[]> {
    if (endingOf(file) !== "zip") return [file];
    try {
      const { filesInZip } = await import("./zip.ts");
      return await filesInZip(file, (bytes) => this.#module.checkFileSize(bytes, false));
    } catch (failure) {
      refuse(file, failure);
      return [];
    }
  }

  async #takeFile(file: File): Promise<void> {
    if (isFontFile(file.name) || isMusicFile(file.name)) return (await this.showWord()).takeFontOrMusic(file);
    const ending = endingOf(file);
    this.#module.checkFileSize(file.size, ending === "obj");
    const bytes = await bytesOf(file);
    if (ending === "obj") (await this.showSandbox()).takeMesh(bytes);
    else if (ending === "txt") (await this.showWord()).takeLines(bytes);
    else if (this.#module.holdsSettings(bytes)) await (await this.showWord()).takeJson(bytes);
    else (await this.showSandbox()).takeJson(bytes, file.name);
  }
}

document.body.className = isOverlay ? "bare" : "full";
find("header", HTMLElement).hidden = isOverlay;
try {
  const page = new Page(await loadPageModule());
  await (readAddress().sandbox ? page.showSandbox() : page.showWord());
} catch (failure) {
  const needs = "a browser with WebAssembly and SIMD, and 'wasm-unsafe-eval' in any script policy";
  document.body.classList.add("failed");
  showNotice(`Sandglyph cannot start. It needs ${needs}. ${messageOf(failure)}`, true);
}
