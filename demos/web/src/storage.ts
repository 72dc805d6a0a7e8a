/** What the browser keeps for the page, by name. */
interface Stores {
  /** The JSON of each save. */
  scenes: string;
  /** What the list of saves shows. */
  labels: { name: string; time: number; picture?: ImageData };
  /** The logos and fonts that the address names. Safari's private windows keep no Blob, which version 1.1 stored. */
  files: { type: string; bytes: ArrayBuffer } | Blob;
  working: string;
}
type StoreName = keyof Stores;

const storeNames: StoreName[] = ["scenes", "labels", "files", "working"];

function isNamed(failure: unknown, name: string): boolean {
  return failure instanceof DOMException && failure.name === name;
}

function explained(failure: unknown): Error {
  const isFull = isNamed(failure, "QuotaExceededError");
  return new Error(isFull ? "this browser's storage is full" : "this browser does not let the page store anything", {
    cause: failure,
  });
}

let database: IDBDatabase | undefined;
let opening: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return (opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("sandglyph", 1);
    request.onupgradeneeded = () => storeNames.forEach((store) => request.result.createObjectStore(store));
    request.onsuccess = () => resolve((database = request.result));
    request.onerror = () => reject(request.error ?? new Error("not opened"));
  }));
}

/** Does some work whole, or not at all. Throws an Error whose message names the cause in plain words. */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (transaction: IDBTransaction) => Result,
): Promise<Result> {
  try {
    // Once the database is open, a write starts within the call, as it must while the page is closing.
    const transaction = (database ?? (await open())).transaction(storeNames, mode);
    const result = work(transaction);
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    return result;
  } catch (failure) {
    // A browser may close the connection, as Safari does in a hidden tab, so the next attempt opens another.
    if (!isNamed(failure, "QuotaExceededError") && !isNamed(failure, "ConstraintError")) database = opening = undefined;
    throw explained(failure);
  }
}

export async function read<Name extends StoreName>(store: Name, key: string): Promise<Stores[Name] | undefined> {
  const request = await transact("readonly", (transaction) => transaction.objectStore(store).get(key));
  return request.result as Stores[Name] | undefined;
}

export async function readAll<Name extends StoreName>(store: Name): Promise<Stores[Name][]> {
  const request = await transact("readonly", (transaction) => transaction.objectStore(store).getAll());
  return request.result as Stores[Name][];
}

/**
 * Writes under one key in several stores. A value of undefined removes what was there. With "add", it fails if the key
 * is taken.
 */
export async function write(
  key: string,
  values: { [Name in StoreName]?: Stores[Name] | undefined },
  method: "put" | "add" = "put",
): Promise<void> {
  await transact("readwrite", (transaction) => {
    for (const [store, value] of Object.entries(values)) {
      if (value === undefined) transaction.objectStore(store).delete(key);
      else transaction.objectStore(store)[method](value, key);
    }
  });
}
