import { baseName } from "../../../lib/web/src/file-names.ts";
import { decodePicture, fetchFile, pictureName } from "../../../lib/web/src/pictures.ts";
import { messageOf } from "../../../lib/web/src/wasm.ts";
import { bytesOf } from "./files.ts";
import type { NamedValues } from "./page-module.ts";
import { decodeMusic } from "./sound.ts";
import { read, write } from "./storage.ts";

const isLogo = (name: string) => name === "logo" || name === "photo";
const isFont = (name: string) => name.endsWith("font");

export const isFontFile = (name: string) => /\.(ttf|otf|ttc|woff2?)$/i.test(name);
export const isMusicFile = (name: string) => /\.(wav|mp3|m4a|aac|flac|ogg|opus|aiff?)$/i.test(name);

/** A name from an address or a file may lead to the page's own site, and never to another. */
function addressOf(name: string): string {
  const address = new URL(name, location.href);
  if (address.protocol !== "data:" && address.origin !== location.origin)
    throw new Error(`'${name}' is on another site`);
  return address.href;
}

/** The names that a file may take, in turn, if its own is taken. */
function* namesFor(name: string): Generator<string, never> {
  yield name;
  for (let number = 2; ; number++) yield name.replace(/(\.[^.]*)?$/, ` (${number})$1`);
}

async function keptFile(name: string): Promise<Blob | undefined> {
  const kept = await read("files", name).catch(() => undefined);
  return kept instanceof Blob ? kept : kept && new Blob([kept.bytes], { type: kept.type });
}

function dataAddressOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(file);
  });
}

async function loadFont(file: Blob, name: string): Promise<void> {
  const font = new FontFace(name, await file.arrayBuffer(), { weight: "1 1000" });
  document.fonts.add(
    await font.load().catch((cause: unknown) => {
      throw new Error(`'${name}' is not a font that this browser can read`, { cause });
    }),
  );
}

/** The logos, fonts and music that settings name. Each is one that the user has given to the page, or a file beside it. */
export class WordFiles {
  readonly music = new Map<string, Int16Array>();
  readonly #given = new Map<string, Blob>();
  readonly #fetched = new Map<string, Blob>();
  /** Each picture, or the reason why it cannot be shown. */
  readonly #logos = new Map<string, ImageData | string>();

  logo(path: string): ImageData | string {
    const missing = `The page does not have '${pictureName(path)}'. Drop that picture on it, or put it beside the page`;
    return this.#logos.get(this.#given.has(baseName(path)) ? baseName(path) : path) ?? missing;
  }

  #fileAt(path: string): Blob | undefined {
    return this.#given.get(baseName(path)) ?? this.#fetched.get(path);
  }

  /**
   * Gives a picture a name that no other picture has, since a browser calls every pasted one image.png. The result is a
   * copy, because a file that changes on the disk can no longer be read.
   */
  async withFreeName(file: File): Promise<File> {
    const bytes = await bytesOf(file);
    for (const names = namesFor(file.name); ;) {
      const name = names.next().value;
      const kept = this.#given.get(name) ?? (await keptFile(name));
      if (!kept || (kept.size === file.size && (await bytesOf(kept)).every((byte, index) => byte === bytes[index])))
        return new File([bytes], name, { type: file.type });
    }
  }

  async addLogo(file: Blob, name: string): Promise<void> {
    this.#logos.set(name, await decodePicture(file, name));
    this.#given.set(name, file);
  }

  async addFontOrMusic(file: Blob, name: string): Promise<void> {
    if (isFontFile(name)) await loadFont(file, name);
    else this.music.set(name, await decodeMusic(file));
    this.#given.set(name, file);
  }

  /** Keeps a file for the next visit. */
  async keep(file: File): Promise<void> {
    await write(file.name, { files: { type: file.type, bytes: await file.arrayBuffer() } });
  }

  /** Fetches what it can. The word itself reports a file that is still missing. */
  async gather(settings: NamedValues): Promise<void> {
    const gatherOne = async ([key, path]: [string, string]) => {
      const isMusic = key === "sound" && isMusicFile(path);
      if (this.#fileAt(path) || !(isMusic || isLogo(key) || (isFont(key) && isFontFile(path)))) return;
      const name = baseName(path);
      const kept = await keptFile(name);
      if (kept) this.#given.set(name, kept);
      const file = kept ?? (await fetchFile(addressOf(path)));
      if (!kept) this.#fetched.set(path, file);
      if (isMusic) this.music.set(name, await decodeMusic(file));
      else if (isFont(key)) await loadFont(file, name);
      else this.#logos.set(kept ? name : path, await decodePicture(file, pictureName(path)).catch(messageOf));
    };
    await Promise.allSettled(settings.map(gatherOne));
  }

  /** Decodes the pictures again, as sharp as a film with this longer side needs. Throws if one cannot be had. */
  async picturesForFilm(settings: NamedValues, filmSide: number): Promise<Map<string, ImageData>> {
    const paths = new Set(settings.filter(([key]) => isLogo(key)).map(([, path]) => path));
    // A logo may fill only a part of its picture, so it gets twice the pixels, as long as the memory allows.
    const side = Math.max(filmSide, Math.min(2 * filmSide, 10_000 / Math.sqrt(paths.size)));
    const pictures = new Map<string, ImageData>();
    for (const path of paths) {
      const shown = this.logo(path);
      if (typeof shown === "string") throw new Error(shown);
      const file = this.#fileAt(path);
      const isSharpEnough = side <= Math.max(shown.width, shown.height);
      pictures.set(path, file && !isSharpEnough ? await decodePicture(file, pictureName(path), side) : shown);
    }
    return pictures;
  }

  /** Adds the file at a path to `files`, and returns its name there. A path that the page has no file for stays. */
  packInto(files: Map<string, Blob>, path: string): string {
    const file = this.#fileAt(path);
    if (!file) return path;
    const ending = /^image\/(\w+)/.exec(file.type)?.[1] ?? "picture";
    const ownName = path.startsWith("data:") ? `logo.${ending}` : baseName(path).replace(/[<>:"|?*]/g, "_");
    const names = namesFor(ownName);
    let name = names.next().value;
    while ((files.get(name) ?? file) !== file) name = names.next().value;
    files.set(name, file);
    return name;
  }

  /** Puts the logos that only this browser has into the settings themselves, for a link that works in any other. */
  async embeddedIn(settings: NamedValues): Promise<NamedValues> {
    const advice = "Put the file beside the page, and use the page's own address, with &bare for an overlay";
    let bytes = 0;
    const embed = async ([key, name]: [string, string]): Promise<[string, string]> => {
      const file = isLogo(key) || isFont(key) ? this.#given.get(baseName(name)) : undefined;
      if (!file) return [key, name];
      if (isFont(key)) throw new Error(`a link cannot hold the font '${name}'. ${advice}`);
      if ((bytes += file.size) > 1_000_000) throw new Error(`with '${name}' the logos pass 1 MB. ${advice}`);
      return [key, await dataAddressOf(file)];
    };
    return Promise.all(settings.map(embed));
  }
}
