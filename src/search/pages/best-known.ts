import type { PrintedCard } from "../../cards/printed.ts";
import type { RulesEdition } from "../../rules/edition.ts";
import { rulesThatApply } from "../applies/applies.ts";
import { breadthOf } from "../applies/order.ts";
import type { CardSearch } from "../query/search.ts";
import type { BestKnown, RulePage } from "./page.ts";
import { rulesText } from "./rules-text.ts";

type Searcher = Pick<CardSearch, "search">;

/** The rule that a page is about, by its number in the imported edition. A chapter is about too much. */
function subjectOf(page: RulePage): string | undefined {
  if (page.kind === "search" || page.cited === null) return undefined;
  return page.kind === "rule" ? page.number : (page.rule ?? undefined);
}

const queryFor = (number: string): string => `rule:${number} order:edhrec`;

/** Adds the most played of the cards that the page's rule, or a rule under it, applies to. */
export async function withBestKnown(page: RulePage, cards: Searcher, most = 10): Promise<RulePage> {
  const number = subjectOf(page);
  if (page.kind === "search" || number === undefined) return page;
  const query = queryFor(number);
  const found = await cards.search(query, { limit: most });
  return { ...page, cards: { query, total: found.total, names: found.cards.map(({ name }) => name) } };
}

const MOST_COMPILED = 1000;

/**
 * The first of the same names without the index of rules, which takes all cards to be compiled. The most played cards
 * are compiled until there are enough. Undefined if the rule applies to none of those.
 */
export async function bestKnownUnindexed(
  page: RulePage,
  edition: RulesEdition,
  cards: Searcher,
  find: (name: string) => PrintedCard | undefined,
  most = 10,
): Promise<BestKnown | "none" | undefined> {
  const number = subjectOf(page);
  if (number === undefined) return "none";
  const rules = rulesText(edition);
  const cited = new Set(
    [number, ...rules.under(number).map((each) => each.number)].flatMap((each) => rules.citedAs(each) ?? []),
  );
  if (![...cited].some((each) => breadthOf(each) > 0)) return "none";
  const names: string[] = [];
  for (const { name } of (await cards.search("order:edhrec", { limit: MOST_COMPILED })).cards) {
    const card = find(name);
    if (card && rulesThatApply(card).some((rule) => cited.has(rule.number))) names.push(name);
    if (names.length === most) break;
  }
  return names.length > 0 ? { query: queryFor(number), total: null, names } : undefined;
}
