import { messageOf } from "../../../lib/web/src/wasm.ts";
import { read, readAll, write } from "./storage.ts";

/** How a request stands. It is filled in when the browser has answered. */
interface Reply {
  done: boolean;
  failure: string;
  json?: string | undefined;
  time: number;
}

const unanswered = (): Reply => ({ done: false, failure: "", time: 0 });

/** Takes a lock on an autosave for this tab, until it closes. Returns false if another tab has it. */
function lock(name: string): Promise<boolean> {
  // A page that is not served securely has no locks. There the newest tab takes over, and the older one moves aside.
  if (!("locks" in navigator)) return Promise.resolve(true);
  return new Promise((resolve) => {
    const hold = (granted: Lock | null) => (granted ? new Promise(() => resolve(true)) : resolve(false));
    navigator.locks.request(name || "working scene", { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}

/** A page that is being reloaded lets go of its lock a moment late. */
const lockAgain = (name: string) => new Promise((resolve) => setTimeout(resolve, 500)).then(() => lock(name));

/** Returns undefined where a browser forbids Web Storage. It then forbids the database too, and that is reported. */
function ifAllowed<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const ownerKey = (name: string) => `sandglyph owner of ${name}`;
const autosaveKey = "sandglyph autosave";

/** The browser's side of lib/app's SceneStore. The empty name is that of the working scene. */
export class SceneStore {
  /** It is kept for the tab, through a reload. */
  autosaveName = ifAllowed(() => sessionStorage.getItem(autosaveKey)) ?? "";
  entries: { name: string; time: number }[] = [];
  readonly #tab = String(Math.random());
  readonly #changes = new BroadcastChannel("sandglyph saves");
  #hasClaimed = false;
  #restored: Reply | undefined;

  /** Reads the autosave ahead, since the sandbox cannot wait for it. */
  static async open(): Promise<SceneStore> {
    const store = new SceneStore();
    const name = store.autosaveName;
    if ((await lock(name)) || (await lockAgain(name))) store.#claim();
    store.#changes.onmessage = () => void store.#list();
    store.#restored = unanswered();
    await store.#fill(store.#restored, name ? read("scenes", name) : read("working", "scene"));
    return store;
  }

  ownsAutosave(): boolean {
    const owner = ifAllowed(() => localStorage.getItem(ownerKey(this.autosaveName)));
    return this.#hasClaimed && (owner ?? this.#tab) === this.#tab;
  }

  moveAutosave(name: string): void {
    this.autosaveName = name;
    ifAllowed(() => sessionStorage.setItem(autosaveKey, name));
    this.#claim();
    void lock(name);
  }

  /** The first read is that of the autosave. */
  read(name: string): Reply {
    const reply = this.#restored ?? this.#start(read("scenes", name));
    this.#restored = undefined;
    return reply;
  }

  write(name: string, json: string, picture: ImageData | undefined, replaces: boolean): Reply {
    if (!name) return this.#start(write("scene", { working: json }), false);
    const labels = { name, time: Date.now(), ...(picture && { picture }) };
    const reply = this.#change(write(name, { scenes: json, labels }, replaces ? "put" : "add"));
    reply.time = labels.time;
    return reply;
  }

  remove(name: string): Reply {
    ifAllowed(() => localStorage.removeItem(ownerKey(name)));
    return this.#change(write(name, { scenes: undefined, labels: undefined }));
  }

  async pictureOf(name: string): Promise<ImageData | undefined> {
    return (await read("labels", name))?.picture;
  }

  #claim(): void {
    this.#hasClaimed = true;
    ifAllowed(() => localStorage.setItem(ownerKey(this.autosaveName), this.#tab));
  }

  /** Follows a change to the list, and then tells the other tabs. */
  #change(work: Promise<void>): Reply {
    return this.#start(work.then(() => this.#changes.postMessage("")));
  }

  #start(work: Promise<unknown>, relists = true): Reply {
    const reply = unanswered();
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
