import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Store, type StoreOrHome, storeOf } from "../node/store/store.ts";
import { explainSystemError } from "../node/system-error.ts";
import type { CardSearch } from "../search/query/search.ts";
import { SERVICE_WORKER } from "../site/offline-copy.ts";
import { SITE_PIECE, type Site } from "../site/pieces.ts";
import { UserError } from "../text/user-error.ts";
import type { AppFiles } from "./app-files.ts";
import { Packer } from "./packs.ts";
import { type SiteFile, siteFiles, withApp } from "./site-files.ts";
import { describeSite } from "./stored.ts";

/** All that an export puts in its folder. Whatever else is there stays. */
const OWN = ["assets", "data", SERVICE_WORKER, "index.html"];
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
  const site = withApp(describeSite(store, false), app);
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

async function* contents(store: Store, site: Site, app: AppFiles, search: CardSearch): AsyncGenerator<SiteFile> {
  yield [MARK, `The next "judgecall serve --export" to this place replaces ${OWN.join(", ")}.\n`];
  const packer = new Packer();
  for await (const file of siteFiles(store, site, app, search)) {
    packer.add(file);
    yield file;
  }
  const { files, bytes } = packer.finish(site);
  yield* files;
  yield [`data/${SITE_PIECE}`, JSON.stringify({ ...site, offlineBytes: bytes } satisfies Site)];
}

async function writeAll(folder: string, files: AsyncIterable<SiteFile>): Promise<Omit<Exported, "site">> {
  const totals = { files: 0, bytes: 0 };
  for await (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
    totals.files += 1;
    totals.bytes += Buffer.byteLength(content);
  }
  return totals;
}
