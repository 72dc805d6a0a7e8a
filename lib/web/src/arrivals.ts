import { messageOf } from "./wasm.ts";

/** Keeps what has been loaded for code that cannot wait, which is run again when something arrives. */
export class Arrivals<Value> {
  readonly #load: (address: string) => Promise<Value>;
  readonly #arrived: () => void;
  #results = new Map<string, Value | Error | undefined>();

  constructor(load: (address: string) => Promise<Value>, arrived: () => void) {
    this.#load = load;
    this.#arrived = arrived;
  }

  /** Returns what is at each address, or undefined until all have come. Other addresses are forgotten. */
  get(addresses: string[]): (Value | Error)[] | undefined {
    const known = this.#results;
    this.#results = new Map(addresses.map((address) => [address, known.get(address)]));
    for (const address of this.#results.keys()) if (!known.has(address)) void this.#fetch(address);
    const results = addresses.map((address) => known.get(address));
    return results.every((result) => result !== undefined) ? results : undefined;
  }

  async #fetch(address: string): Promise<void> {
    const result = await this.#load(address).catch((failure: unknown) => new Error(messageOf(failure)));
    if (!this.#results.has(address)) return;
    this.#results.set(address, result);
    this.#arrived();
  }
}
