import { openCards, openRules } from "../../node/open.ts";
import { Store } from "../../node/store/store.ts";
import type { RulesEdition } from "../../rules/edition.ts";
import { bestKnownUnindexed, withBestKnown } from "../../search/pages/best-known.ts";
import type { RulePage } from "../../search/pages/page.ts";
import { rulePage } from "../../search/pages/rule-page.ts";
import { bestKnownLines, ruleLines } from "../../search/pages/rule-text.ts";
import { jsonLine, terminalStyle, write } from "../output.ts";
import { commandSearch } from "../search/open.ts";

export interface RuleFlags {
  readonly search?: boolean;
  readonly limit?: number;
  /** False for `--no-cards`. */
  readonly cards: boolean;
  readonly json?: boolean;
}

async function withCards(page: RulePage, edition: RulesEdition, store: Store, limit?: number): Promise<RulePage> {
  if (page.kind === "search") return page;
  const search = commandSearch(store);
  const cards = search.isCompiled()
    ? undefined
    : await bestKnownUnindexed(page, edition, search, openCards(store).find, limit);
  if (cards === "none") return page;
  return cards ? { ...page, cards } : withBestKnown(page, search, limit);
}

export async function showRule(asked: string, { search, limit, cards, json }: RuleFlags): Promise<void> {
  const store = new Store();
  const edition = openRules(store);
  const page = rulePage(asked, edition, { search, limit });
  if (page.kind === "search" && page.total === 0) process.exitCode = 1;
  // The cards may have to wait for the index, and the rule need not.
  if (!json) await write(ruleLines(page, terminalStyle()).join("\n"));
  const whole = cards && edition ? await withCards(page, edition, store, limit) : page;
  const rest = json ? [jsonLine(whole)] : bestKnownLines(whole, terminalStyle());
  if (rest.length > 0) await write(rest.join("\n"));
}
