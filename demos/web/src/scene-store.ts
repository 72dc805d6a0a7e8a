import { messageOf } from "../../../lib/web/src/wasm.ts";
import { read, readAll, write } from "./storage.ts";

/** How a request stands. It is filled in when the browser has answered. */
interface Reply {
  done: boolean;
  failure: string;
  json?: string | undefined;
}

/** Takes the working scene for this tab, until it closes. Returns false if another tab has it. */
function takeWorkingScene(): Promise<boolean> {
  // A page that is not served securely has no locks.
  if (!("locks" in navigator)) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(true));
    // A page that is being reloaded lets go a moment late.
    navigator.locks.request("working scene", { signal: AbortSignal.timeout(500) }, hold).catch((failure: unknown) => {
      resolve(!(failure instanceof DOMException && failure.name === "TimeoutError"));
    });
  });
}

/** The browser's side of lib/app's SceneStore. The empty name is that of the working scene. */
export class SceneStore {
  ownsWorkingScene = false;
  entries: { name: string; time: number }[] = [];
  readonly #restored: Reply = { done: false, failure: "" };

  /** Reads the working scene ahead, since the sandbox cannot wait for it. */
  static async open(): Promise<SceneStore> {
    const store = new SceneStore();
    store.ownsWorkingScene = await takeWorkingScene();
    await store.#fill(store.#restored, read("working", "scene"));
    // Another tab may have saved meanwhile.
    addEventListener("focus", () => void store.#list());
    return store;
  }

  read(name: string): Reply {
    return name ? this.#start(read("scenes", name)) : this.#restored;
  }

  write(name: string, json: string, picture?: ImageData): Reply {
    if (!name) return this.#start(write("scene", { working: json }), false);
    return this.#start(write(name, { scenes: json, labels: { name, time: Date.now(), ...(picture && { picture }) } }));
  }

  remove(name: string): Reply {
    return this.#start(write(name, { scenes: undefined, labels: undefined }));
  }

  async pictureOf(name: string): Promise<ImageData | undefined> {
    return (await read("labels", name))?.picture;
  }

  #start(work: Promise<unknown>, relists = true): Reply {
    const reply = { done: false, failure: "" };
    void this.#fill(reply, work, relists);
    return reply;
  }

  async #fill(reply: Reply, work: Promise<unknown>, relists = true): Promise<void> {
    try {
      const result = await work;
      if (typeof result === "string") reply.json = result;
    } catch (failure) {
      reply.failure = messageOf(failure);
    }
    if (relists) await this.#list();
    reply.done = true;
  }

  async #list(): Promise<void> {
    const labels = await readAll("labels").catch(() => this.entries);
    this.entries = labels.map(({ name, time }) => ({ name, time }));
  }
}
