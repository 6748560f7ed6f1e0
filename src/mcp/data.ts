import { statSync } from "node:fs";
import type { CardSource } from "../cards/printed.ts";
import { openCards, openRules, openRulings, type RulingSource } from "../node/open.ts";
import { openSearch } from "../node/search/open-search.ts";
import { TABLE_KINDS, tablePath } from "../node/store/format.ts";
import { dataHome } from "../node/store/home.ts";
import type { RulesEdition } from "../rules/edition.ts";
import type { CardSearch } from "../search/query/search.ts";

interface Data {
  readonly cards: CardSource;
  readonly search: CardSearch;
  rules(): RulesEdition | undefined;
  rulings(): RulingSource | undefined;
}

let opened: { readonly stamp: string; readonly data: Data } | undefined;

function once<T>(open: () => T | undefined): () => T | undefined {
  let value: T | undefined;
  return () => {
    value ??= open();
    return value;
  };
}

/** The imported data. A client keeps its server running for days, so a later import is taken up. */
export function currentData(): Data {
  const files = TABLE_KINDS.map((kind) => statSync(tablePath(dataHome(), kind), { throwIfNoEntry: false }));
  const stamp = files.map((file) => `${file?.ino} ${file?.mtimeMs}`).join();
  if (opened?.stamp !== stamp)
    opened = {
      stamp,
      data: { cards: openCards(), search: openSearch(), rules: once(openRules), rulings: once(openRulings) },
    };
  return opened.data;
}
