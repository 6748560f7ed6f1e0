import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { renumberingFor } from "../rules/citation.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { PINNED_EDITION } from "../rules/numbers.ts";
import type { Renumbering } from "../rules/renumber.ts";
import { seal, unseal } from "./store/format.ts";
import type { Store } from "./store/store.ts";
import { ifPossible } from "./system-error.ts";
import { VERSION } from "./version.ts";

interface Kept {
  /** All that it was worked out from. */
  readonly key: string;
  readonly renumbering: Renumbering;
}

/**
 * How the stored rules are numbered. Matching two editions takes longer than most answers do, so the result is kept in
 * a file. One that is out of date or half written is made again.
 */
export function storedRenumbering(store: Store): Renumbering {
  const table = store.table<RulesEdition>("rules");
  if (!table) return {};
  const path = join(store.home, "rules.numbers");
  const key = JSON.stringify([VERSION, PINNED_EDITION, table.summary]);
  const json = unseal(ifPossible(() => readFileSync(path, "utf8")) ?? "");
  const kept: Kept | undefined = json === undefined ? undefined : JSON.parse(json);
  if (kept?.key === key) return kept.renumbering;
  const [edition] = table.all();
  const renumbering = edition ? renumberingFor(edition) : {};
  ifPossible(() => writeFileSync(path, seal(JSON.stringify({ key, renumbering } satisfies Kept))));
  return renumbering;
}
