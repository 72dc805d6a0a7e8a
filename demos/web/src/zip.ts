import { strToU8, unzipSync, zipSync } from "fflate";

import { baseName } from "../../../lib/web/src/file-names.ts";
import { bytesOf } from "./files.ts";

export async function zipOf(settings: string, files: Map<string, Blob>): Promise<Blob> {
  const entries = await Promise.all(Array.from(files, async ([name, file]) => [name, await bytesOf(file)] as const));
  const bytes = zipSync({ "settings.json": strToU8(settings), ...Object.fromEntries(entries) }, { level: 0 });
  return new Blob([bytes], { type: "application/zip" });
}

/** Leaves out folders and hidden files. `checkSize` is given the bytes so far, before each file is unpacked. */
export async function filesInZip(zip: Blob, checkSize: (bytes: number) => void): Promise<File[]> {
  let size = 0;
  const files = unzipSync(await bytesOf(zip), {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      checkSize(size);
      return /^[^.]/.test(baseName(name));
    },
  });
  return Object.entries(files).map(([name, bytes]) => new File([bytes], baseName(name)));
}
