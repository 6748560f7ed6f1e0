import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Store, type StoreOrHome, storeOf } from "../node/store/store.ts";
import { explainSystemError } from "../node/system-error.ts";
import { COLUMN_GROUPS, COLUMN_NAMES } from "../search/index/columns.ts";
import type { CardSearch } from "../search/query/search.ts";
import { makePieces } from "../site/make-pieces.ts";
import { columnPiece, SITE_PIECE, type Site } from "../site/pieces.ts";
import { UserError } from "../text/user-error.ts";
import type { AppFiles } from "./app-files.ts";
import { describeSite, openData } from "./stored.ts";

/** All that an export puts in its folder. Whatever else is there stays. */
const OWN = ["assets", "data", "index.html"];
/** Tells an earlier export, which may be replaced, from somebody's own files. */
const MARK = join("assets", "judgecall.txt");
/** Always the same, so that the next export clears what an interrupted one left. */
const STAGING = ".judgecall-exporting";

export interface Exported {
  readonly site: Site;
  readonly files: number;
  readonly bytes: number;
}

export async function exportSite(
  from: StoreOrHome,
  folder: string,
  app: AppFiles,
  search: CardSearch,
): Promise<Exported> {
  if (folder.trim() === "") throw new UserError("--export needs a folder, as in --export site.");
  const store = storeOf(from);
  const site = describeSite(store, false);
  let staging: string | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    const clash = readdirSync(folder).find((name) => OWN.includes(name.toLowerCase()));
    if (clash && !existsSync(join(folder, MARK))) {
      throw new UserError(`${join(folder, clash)} is not from an export, and would be lost. Name another folder.`);
    }
    // The old site stays whole until the new one is written.
    staging = join(folder, STAGING);
    rmSync(staging, { recursive: true, force: true });
    const written = await writeAll(staging, contents(store, site, app, search));
    for (const name of OWN) {
      rmSync(join(folder, name), { recursive: true, force: true });
      renameSync(join(staging, name), join(folder, name));
    }
    return { site, ...written };
  } catch (error) {
    throw explainSystemError(error, `write the site to ${folder}`);
  } finally {
    if (staging) rmSync(staging, { recursive: true, force: true });
  }
}

type File = readonly [path: string, content: string | Uint8Array];

async function* contents(store: Store, site: Site, app: AppFiles, search: CardSearch): AsyncGenerator<File> {
  yield* app;
  yield [MARK, 'The next "judgecall serve --export" to this place replaces assets, data and index.html.\n'];
  yield [`data/${SITE_PIECE}`, JSON.stringify(site)];
  for (const [path, make] of makePieces(openData(store), site.buckets)) yield [`data/${path}`, JSON.stringify(make())];
  for (const name of COLUMN_NAMES.filter((each) => site.rulings || COLUMN_GROUPS[each] !== "rulings")) {
    yield [`data/${columnPiece(name)}`, JSON.stringify(await search.column(name))];
  }
}

async function writeAll(folder: string, files: AsyncIterable<File>): Promise<Omit<Exported, "site">> {
  const totals = { files: 0, bytes: 0 };
  for await (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    totals.files += 1;
    totals.bytes += Buffer.byteLength(content);
  }
  return totals;
}
