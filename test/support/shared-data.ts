/** The real data in `../shared`. Nothing here needs the test runner, so scripts can use it too. */
import { execFileSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { CardSource, PrintedCard } from "../../src/cards/printed.ts";
import { openCards } from "../../src/node/open.ts";
import { STORE_VERSION, TABLE_KINDS, type TableKind, tablePath } from "../../src/node/store/format.ts";
import { hash } from "../../src/text/hash.ts";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
export const SHARED: string = join(ROOT, "..", "shared");

export function sharedPath(...parts: string[]): string {
  return join(SHARED, ...parts);
}

export const SHARED_FILES: Readonly<Record<TableKind, string>> = {
  cards: sharedPath("data", "oracle-cards.jsonl.gz"),
  rulings: sharedPath("data", "rulings.jsonl.gz"),
  rules: sharedPath("data", "MagicCompRules.txt"),
};

/** A `JUDGECALL_HOME` with the real data imported, kept between runs. Imports are atomic, so processes may race. */
export function sharedHome(): string {
  const stamps = Object.values(SHARED_FILES).map((path) => `${statSync(path).size} ${statSync(path).mtimeMs}`);
  const key = hash([userInfo().uid, ...stamps].join()).toString(36);
  const home = join(tmpdir(), `judgecall-test-data-${STORE_VERSION}-${key}`);
  if (!TABLE_KINDS.every((kind) => existsSync(tablePath(home, kind)))) {
    // The import streams, and so is asynchronous. In a child process, it need not make every test so.
    execFileSync(process.execPath, ["--import", "tsx", "test/support/import-shared.ts", home], { cwd: ROOT });
  }
  return home;
}

let cards: CardSource | undefined;
let legal: readonly PrintedCard[] | undefined;

export function sharedCards(): CardSource {
  cards ??= openCards(sharedHome());
  return cards;
}

/** The cards that are legal in Commander. */
export function pool(): readonly PrintedCard[] {
  legal ??= [...sharedCards().all()].filter((card) => card.legalities?.commander === "legal");
  return legal;
}
