import { join } from "node:path";
import type { PrintedCard } from "../cards/printed.ts";
import { NewWordsOnCards, newWordsInRules } from "../compile/new-words.ts";
import { mergedWords, type NewWords } from "../ir/new-words.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { PINNED_EDITION } from "../rules/numbers.ts";
import { keptInFile } from "./store/kept-file.ts";
import type { Store } from "./store/store.ts";
import type { Table } from "./store/table.ts";

/** An import notes them in the table. One without that note is read through once. */
function wordsIn<T>(table: Table<T>, path: string, find: (records: T[]) => NewWords): NewWords {
  if (table.hasAttachment("newWords")) return table.attachment<NewWords>("newWords");
  return keptInFile(path, [PINNED_EDITION, table.summary], () => find([...table.all()]));
}

/** The subtypes and ability words that the stored rules and cards have, and the pinned edition does not. */
export function storedNewWords(store: Store): NewWords {
  const [rules, cards] = [store.table<RulesEdition>("rules"), store.table<PrintedCard>("cards")];
  const date = cards?.summary.date;
  // The pinned edition lists the subtypes of the cards that came before it, so those are not worth reading through.
  const isOld = date !== undefined && date <= PINNED_EDITION && !cards?.hasAttachment("newWords");
  return mergedWords(
    rules && wordsIn(rules, join(store.home, "rules.words"), (all) => mergedWords(...all.map(newWordsInRules))),
    !cards || isOld
      ? undefined
      : wordsIn(cards, join(store.home, "cards.words"), (all) => new NewWordsOnCards(all).found),
  );
}
