/** What a site that needs no server is made of: an export, or the copy that a browser keeps. */
import { createHash } from "node:crypto";
import type { Store } from "../node/store/store.ts";
import { COLUMN_GROUPS, COLUMN_NAMES } from "../search/index/columns.ts";
import type { CardSearch } from "../search/query/search.ts";
import { makePieces } from "../site/make-pieces.ts";
import { likelyBytes } from "../site/offline-copy.ts";
import { columnPiece, type Site } from "../site/pieces.ts";
import type { AppFiles } from "./app-files.ts";
import { openData } from "./stored.ts";

export type SiteFile = readonly [path: string, content: string | Uint8Array];

/** The data's description, with what it takes to keep it and this app offline. */
export function withApp(site: Site, app: AppFiles): Site {
  const digest = createHash("sha256").update(site.stamp);
  for (const content of app.values()) digest.update(content);
  return { ...site, release: digest.digest("hex").slice(0, 16), offlineBytes: likelyBytes(site) };
}

/** All but `site.json`. */
export async function* siteFiles(
  store: Store,
  site: Site,
  app: AppFiles,
  search: CardSearch,
): AsyncGenerator<SiteFile> {
  yield* app;
  for (const [path, make] of makePieces(openData(store), site.buckets)) yield [`data/${path}`, JSON.stringify(make())];
  for (const name of COLUMN_NAMES.filter((each) => site.rulings || COLUMN_GROUPS[each] !== "rulings")) {
    yield [`data/${columnPiece(name)}`, JSON.stringify(await search.column(name))];
  }
}
