/** Picks the official rulings that bear on a question. One that is merely on the same card is left out. */
import type { PrintedCard } from "../cards/printed.ts";
import { plainText } from "../oracle/tokens.ts";
import { tellingStems } from "../search/pages/rule-words.ts";
import type { References } from "./references.ts";
import type { OfficialRuling } from "./result.ts";

const MOST_RULINGS = 3;
/** Words that any ruling may have. */
const COMMONPLACE: ReadonlySet<string> = new Set(
  tellingStems(
    "ability active also another apply battlefield card cause control controller creature each effect even example " +
      "game happen may means more one opponent other own owner permanent plain player put same spell such than those " +
      "cast later play time turn two use way whether won't would",
  ),
);
const LEAST_SHARED = 3;
/** Of a ruling's words that its card's own text does not have. */
const LEAST_SHARE = 0.4;

export const facesOf = (card: PrintedCard): readonly PrintedCard[] => card.card_faces ?? [card];
const namesOf = (card: PrintedCard): string[] => facesOf(card).map(({ name }) => name);
const textOf = (card: PrintedCard): string =>
  facesOf(card)
    .map(({ oracle_text = "" }) => plainText(oracle_text))
    .join("\n");
const pointsIn = (text: string): string[] => tellingStems(text).filter((word) => !COMMONPLACE.has(word));

/** `point` is the question with what has been found to decide it. */
export function rulingsOn(point: string, cards: readonly PrintedCard[], references: References): OfficialRuling[] {
  const names = new Set(cards.flatMap(namesOf).flatMap(tellingStems));
  const asked = new Set(pointsIn(point).filter((word) => !names.has(word)));
  const scored = cards.flatMap((card) => {
    const others = cards.filter((each) => each !== card);
    const own = new Set([...names, ...pointsIn(textOf(card))]);
    const around = new Set(others.map(textOf).flatMap(pointsIn));
    return (references.rulings(card) ?? []).flatMap(({ comment, published_at = null }) => {
      const words = [...new Set(pointsIn(comment))];
      const added = words.filter((word) => !own.has(word));
      const shared = words.filter((word) => asked.has(word) || (around.has(word) && !own.has(word)));
      const met = added.filter((word) => shared.includes(word)).length;
      const share = met > 1 ? met / added.length : 0;
      const namesOther = others
        .flatMap(namesOf)
        .some((name) => comment.replaceAll("’", "'").includes(name) && !card.name.includes(name));
      const bears = namesOther || (shared.length >= LEAST_SHARED && share >= LEAST_SHARE);
      return bears ? { ruling: { card: card.name, comment, published_at }, score: Number(namesOther) + share } : [];
    });
  });
  const best = new Map(scored.sort((a, b) => b.score - a.score).map(({ ruling }) => [ruling.comment, ruling]));
  return [...best.values()].slice(0, MOST_RULINGS);
}
