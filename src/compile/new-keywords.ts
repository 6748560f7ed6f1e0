/** Finds the keywords that are written "Name — …" and are new, so that they are not passed over as ability words. */
import type { PrintedCard } from "../cards/printed.ts";
import { ABILITY_WORDS, hasMeaning } from "../ir/ability-words.ts";
import type { RulesEdition } from "../rules/edition.ts";

/** "Corrupted" is an ability word, though 207.2c does not list it. */
const isNew = (label: string): boolean => !hasMeaning(label) && ![...ABILITY_WORDS, "corrupted"].includes(label);

/** Those whose own rule in 702 quotes them with a dash. */
export function keywordsInRules({ rules }: RulesEdition): string[] {
  const titles = rules.filter(({ number }) => /^702\.\d+$/.test(number));
  return titles.flatMap(({ number, text }) => {
    const name = text.toLowerCase();
    const own = rules.filter((rule) => rule.number.replace(/[a-z]+$/, "") === number);
    return own.some((rule) => rule.text.toLowerCase().includes(`“${name} — `)) && isNew(name) ? name : [];
  });
}

/** A flavour word is made for one ability (207.2d), and none is on more cards than this. */
const MOST_WITH_FLAVOUR_WORD = 5;

/** A card's `keywords` hold ability words and flavour words too. A keyword is on many cards, or has a reminder that names it. */
export class KeywordsOnCards {
  readonly #counts = new Map<string, number>();

  add(card: PrintedCard): void {
    const lines = (card.card_faces ?? [card]).flatMap(({ oracle_text = "" }) => oracle_text.toLowerCase().split("\n"));
    for (const keyword of card.keywords ?? []) {
      const name = keyword.toLowerCase();
      const line = lines.find((each) => each.startsWith(`${name} — `));
      if (line === undefined || !isNew(name)) continue;
      const isExplained = /\(.*\)$/.exec(line)?.[0].includes(`${name} abilit`);
      this.#counts.set(name, (this.#counts.get(name) ?? 0) + (isExplained ? Infinity : 1));
    }
  }

  get found(): string[] {
    return [...this.#counts].flatMap(([name, count]) => (count > MOST_WITH_FLAVOUR_WORD ? name : []));
  }
}
