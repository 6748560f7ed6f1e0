/** The tools that read cards and rules. */

import { warningsFor } from "../compile/warnings.ts";
import { cardWithText } from "../compile/wording.ts";
import { renumbered } from "../rules/renumber.ts";
import { counted, PLAIN } from "../scenario/report/style.ts";
import { cardPage } from "../search/pages/card-page.ts";
import { cardLines } from "../search/pages/card-text.ts";
import { requireCard } from "../search/pages/find-card.ts";
import { opening } from "../search/pages/lines.ts";
import type { CardPage, CardRule, RulePage } from "../search/pages/page.ts";
import { rulePage } from "../search/pages/rule-page.ts";
import { ruleLines } from "../search/pages/rule-text.ts";
import type { FoundCard } from "../search/query/found.ts";
import { currentData } from "./data.ts";
import { LONGEST_REPLY, type Reply, shortened } from "./reply.ts";
import { type Arguments, MOST_WITH_TEXT } from "./tools.ts";

const MATCHES = 6;
const ROOM = LONGEST_REPLY / 2;

function foundLine({ name, mana_cost, type_line, power, toughness, loyalty, oracle_text }: FoundCard): string {
  const size = power === undefined ? loyalty : `${power}/${toughness}`;
  return [`${name} ${mana_cost}`.trim(), type_line, size, oracle_text?.replaceAll("\n", " ¶ ")]
    .filter(Boolean)
    .join(" | ");
}

export async function searchCards({ query, limit, offset }: Arguments<"search_cards">): Promise<Reply> {
  const { search, cards: source } = currentData();
  const { total, cards, notes } = await search().search(query, { limit, offset, details: limit <= MOST_WITH_TEXT });
  const part = cards.length > 0 && cards.length < total ? ` These are ${offset + 1} to ${offset + cards.length}.` : "";
  const lines = [`${counted(total, "card")} found.${part}`, ...notes, source.howToGetMore, ...cards.map(foundLine)];
  return {
    text: shortened(lines.filter(Boolean).join("\n"), 'Use "offset" to get the others.'),
    data: { total, names: cards.map(({ name }) => name) },
  };
}

/** One line for all the rules under a heading that the same words bring in. */
function withRulesJoined(page: CardPage): CardPage {
  const joined = new Map<string, CardRule>();
  for (const rule of page.rules) {
    const key = [rule.heading, rule.because, rule.status === "missing"].join();
    const earlier = joined.get(key);
    joined.set(key, earlier ? { ...earlier, number: `${earlier.number}, ${rule.number}` } : rule);
  }
  return { ...page, rules: [...joined.values()] };
}

export function getCard({ name, rulings: about }: Arguments<"get_card">): Reply {
  const data = currentData();
  const { card, guessed } = requireCard(name, data.cards);
  const all = data.rulings(card);
  const wanted = about?.toLowerCase().split(/[\s,]+/);
  const rulings = wanted
    ? all?.filter(({ comment }) => wanted.some((word) => comment.toLowerCase().includes(word)))
    : all;
  const page = cardPage(card, { rulings, edition: data.rules() });
  const lines = [
    ...(guessed ? [`No card is named "${name}". This is ${card.name}.`] : []),
    ...cardLines(withRulesJoined(page), PLAIN, { brief: true }),
    ...(wanted && all ? [`${rulings?.length} of its ${all.length} rulings hold one of those words.`] : []),
  ];
  return {
    text: shortened(lines.join("\n"), 'Give words under "rulings" to get the others.', 0, ROOM),
    data: { name: card.name, supported: page.supported, rules: page.rules.map(({ number }) => number) },
  };
}

/** Without what only a person who browses would follow. */
function essentials(page: RulePage): RulePage {
  if (page.kind === "search") return { ...page, total: page.matches.length };
  if (page.kind === "glossary") return page;
  const isLong = page.subrules.reduce((sum, { text }) => sum + text.length, 0) > ROOM;
  if (!isLong) return { ...page, refersTo: [], referredToBy: [] };
  const inner = page.number.includes(".") ? page.subrules : page.subrules.filter(({ number }) => /\d$/.test(number));
  return {
    ...page,
    subrules: inner.map((rule) => ({ ...rule, text: opening(rule.text, 140), examples: [] })),
    refersTo: [],
    referredToBy: [],
    notes: [...page.notes, "This is an outline. Ask for one of its numbers to get the whole text."],
  };
}

export function getRule({ query }: Arguments<"get_rule">): Reply {
  const page = essentials(rulePage(query, currentData().rules(), { limit: MATCHES }));
  return {
    text: shortened(ruleLines(page).join("\n"), "Ask for a narrower number.", 100, ROOM),
    data: { kind: page.kind },
  };
}

export function checkCardText({ text, ...frame }: Arguments<"check_card_text">): Reply {
  const card = cardWithText(text, { ...frame, new_words: currentData().cards.newWords?.() });
  const { supported, refusals, rules } = cardPage(card, { edition: currentData().rules() });
  const warnings = renumbered(warningsFor(card, !frame.type_line), currentData().cards).map(({ message }) => message);
  const byWords = new Map<string, string[]>();
  for (const { because, number } of rules) byWords.set(because, [...(byWords.get(because) ?? []), number]);
  const lines = supported
    ? [
        `Supported: the engine understands all of this ${card.type_line}.`,
        ...warnings.map((message) => `Warning: ${message}`),
        ...(rules.length > 0 ? ["The rules that its words bring in, the most particular first:"] : []),
        ...Array.from(byWords, ([words, numbers]) => `- "${opening(words, 80)}": ${numbers.join(", ")}`),
      ]
    : [
        `Not supported as a ${card.type_line}. Not understood:`,
        ...refusals.map(({ message }) => `- ${message}`),
        "Word it as a real card with such an effect does: search_cards finds one. Some real wordings are unsupported too.",
      ];
  const data = {
    supported,
    refusals: refusals.map(({ message }) => message),
    warnings,
    rules: rules.map(({ number }) => number),
  };
  return { text: shortened(lines.join("\n")), data };
}
