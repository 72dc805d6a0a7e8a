import type { NamedValues } from "./page-module.ts";

/** What the page's address holds. It is written after the #, so that no server sees it, and read after a ? too. */
export interface Address {
  sandbox: boolean;
  /** Only the sand, on a clear page. */
  bare: boolean;
  settings: NamedValues;
}

function valuesIn(part: string): NamedValues {
  return Array.from(new URLSearchParams(part.slice(1)), ([name, value]) => [
    name.toLowerCase().replaceAll("_", "-"),
    value,
  ]);
}

/** Reads the page's own address, or some of its values. */
export function readAddress(values = [location.search, location.hash].flatMap(valuesIn)): Address {
  const has = (flag: string) => values.some(([name, value]) => name === flag && !/^(off|false|no|0)$/i.test(value));
  return {
    sandbox: has("sandbox") && !has("bare"),
    bare: has("bare"),
    settings: values.filter(([name]) => name !== "sandbox" && name !== "bare"),
  };
}

/** Whether this page is bare. That never changes, since a new address is a new visit. */
export const isOverlay = readAddress().bare;

export function linkTo({ sandbox, bare, settings }: Address): string {
  const values = settings.map(([name, value]) => new URLSearchParams({ [name]: value }).toString());
  const link = new URL(location.href);
  link.search = "";
  link.hash = [...(sandbox ? ["sandbox"] : []), ...(bare ? ["bare"] : []), ...values].join("&");
  return link.href;
}

/** Takes out of the address what others have added to it, as sites and newsletters do to track a link. */
export function dropForeignValues(mayBeSetting: (name: string) => boolean): void {
  const isOwn = (name: string) => name === "sandbox" || name === "bare" || mayBeSetting(name);
  // Some add theirs at the very end, which is after the #.
  const hash = location.hash.replace(/[?&](utm_\w+|\w+clid)=[^&]*|^#_=_$/g, "");
  changeAddress(readAddress([...valuesIn(location.search).filter(([name]) => isOwn(name)), ...valuesIn(hash)]));
}

export function changeAddress(change: Partial<Address>): void {
  const link = linkTo({ ...readAddress(), ...change });
  if (link !== location.href) history.replaceState(null, "", link);
}
