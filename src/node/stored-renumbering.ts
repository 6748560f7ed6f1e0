import { join } from "node:path";
import { renumberingFor } from "../rules/citation.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { PINNED_EDITION } from "../rules/numbers.ts";
import type { Renumbering } from "../rules/renumber.ts";
import { keptInFile } from "./store/kept-file.ts";
import type { Store } from "./store/store.ts";

/** How the stored rules are numbered. */
export function storedRenumbering(store: Store): Renumbering {
  const table = store.table<RulesEdition>("rules");
  if (!table) return {};
  return keptInFile(join(store.home, "rules.numbers"), [PINNED_EDITION, table.summary], () => {
    const [edition] = table.all();
    return edition ? renumberingFor(edition) : {};
  });
}
