import { join } from "node:path";
import type { PrintedCard } from "../cards/printed.ts";
import { newWordsInRules, newWordsOnTypeLines, officialTypeLines } from "../compile/new-words.ts";
import { mergedWords, type NewWords, NO_NEW_WORDS } from "../ir/new-words.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { PINNED_EDITION } from "../rules/numbers.ts";
import { keptInFile } from "./store/kept-file.ts";
import type { Store } from "./store/store.ts";
import type { Table } from "./store/table.ts";

/** An import notes them. A table without that note is read through, if it has cards newer than the pinned rules. */
function onCards(table: Table<PrintedCard>): NewWords {
  if (table.hasAttachment("newWords")) return table.attachment<NewWords>("newWords");
  const { date } = table.summary;
  if (date !== undefined && date <= PINNED_EDITION) return NO_NEW_WORDS;
  return newWordsOnTypeLines(Array.from(table.all(), officialTypeLines).flat());
}

/** The subtypes and ability words that the stored rules and cards have, and the pinned edition does not. */
export function storedNewWords(store: Store): NewWords {
  const [rules, cards] = [store.table<RulesEdition>("rules"), store.table<PrintedCard>("cards")];
  if (!rules && !cards) return NO_NEW_WORDS;
  return keptInFile(join(store.home, "new.words"), [PINNED_EDITION, rules?.summary, cards?.summary], () =>
    mergedWords(...Array.from(rules?.all() ?? [], newWordsInRules), cards && onCards(cards)),
  );
}
