import type { NamedValues } from "./page-module.ts";

/** What the page's address holds. It is written after the #, so that no server sees it, and read after a ? too. */
export interface Address {
  sandbox: boolean;
  /** Only the sand, on a clear page. */
  bare: boolean;
  settings: NamedValues;
}

export function readAddress(): Address {
  const values: NamedValues = [location.search, location.hash]
    .flatMap((part) => Array.from(new URLSearchParams(part.slice(1))))
    .map(([name, value]) => [name.toLowerCase().replaceAll("_", "-"), value]);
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

export function changeAddress(change: Partial<Address>): void {
  const link = linkTo({ ...readAddress(), ...change });
  if (link !== location.href) history.replaceState(null, "", link);
}
