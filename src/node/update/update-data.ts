import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Imported, importData } from "../import/import-data.ts";
import type { Input } from "../import/input.ts";
import type { TableKind } from "../store/format.ts";
import { withScratch } from "../store/scratch.ts";
import { type DownloadOptions, download } from "./download.ts";
import { bulkFileLink, isWebPage, rulesLink } from "./links.ts";

export interface UpdateOptions extends Omit<DownloadOptions, "onProgress"> {
  readonly bulkUrl: string;
  readonly rulesUrl: string;
  readonly onProgress?: (kind: TableKind, received: number, total: number | undefined) => void;
}

/** Downloads the cards, rulings and rules, and imports all three or none. */
export function updateData(home: string, options: UpdateOptions): Promise<Imported[]> {
  return withScratch(home, async (scratch) => {
    const get = async (url: string, kind?: TableKind): Promise<Input> => {
      const path = join(scratch, kind ?? "list");
      const onProgress: DownloadOptions["onProgress"] =
        kind && ((done, total) => options.onProgress?.(kind, done, total));
      return { path, origin: await download(url, path, { ...options, onProgress }) };
    };
    const list = await get(options.bulkUrl);
    const cardsUrl = bulkFileLink(textOf(list), list.origin, "default_cards");
    const rulingsUrl = bulkFileLink(textOf(list), list.origin, "rulings");
    // The smallest file comes first, so that a moved link fails before the long download.
    let rules = await get(options.rulesUrl, "rules");
    if (isWebPage(textOf(rules))) rules = await get(rulesLink(textOf(rules), rules.origin), "rules");
    const rulings = await get(rulingsUrl, "rulings");
    const cards = { ...(await get(cardsUrl, "cards")), hasAllPrintings: true };
    return importData(home, { cards, rulings, rules });
  });
}

/** Only links are looked for in it, so a stray byte does no harm. */
function textOf({ path }: Input): string {
  return new TextDecoder().decode(readFileSync(path));
}
