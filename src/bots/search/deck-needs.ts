/** What a deck list says of how it wants to be played. */

import type { CompiledCard } from "../../ir/card.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { nodesOfKind } from "../../ir/node.ts";
import { COLORS, type Color } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { colorsToPay } from "../card-facts.ts";
import { bestFirst, isCreature, isLand, sum } from "../quick/worth.ts";
import { looksAtGraveyard, mentions, purposesOf } from "./purposes.ts";

export interface DeckNeeds {
  /** How much an opponent's life counts, from 1: more, the more of its cards can go for it. */
  readonly aggression: number;
  /** What any card in its graveyard is worth. */
  readonly graveyard: number;
  /** What its spells can put from a graveyard onto the battlefield. */
  readonly reanimates: readonly Filter[];
  /** The mana with which it can do all that it wants. */
  readonly mana: number;
  /** By colour, the share of its spells that need it. */
  readonly colors: Readonly<Record<Color, number>>;
  /** Its creatures' subtypes, the commonest first. */
  readonly subtypes: readonly string[];
}

function hurtsPlayers({ whole }: CompiledCard): boolean {
  const bodies = [
    ...nodesOfKind<{ kind: "spell" | "triggered" }>(whole, "spell"),
    ...nodesOfKind<{ kind: "triggered" }>(whole, "triggered"),
  ];
  return bodies.some(
    (body) => nodesOfKind<Effect<"dealDamage">>(body, "dealDamage").length > 0 && mentions(body, "player", "opponent"),
  );
}

export const needsOf = memoized((list: readonly CompiledCard[]): DeckNeeds => {
  const spells = list.filter(({ whole }) => !isLand(whole));
  const share = (test: (card: CompiledCard) => boolean): number =>
    spells.filter(test).length / Math.max(1, spells.length);
  const isCheapAttacker = ({ whole }: CompiledCard): boolean =>
    isCreature(whole) && whole.manaValue <= 2 && (whole.power ?? 0) > 0 && purposesOf(whole).mana === 0;
  const costs = spells.map(({ whole }) => whole.manaValue).sort((one, other) => one - other);
  const subtypes = spells.flatMap(({ whole }) => (isCreature(whole) ? whole.subtypes : []));
  const [W = 0, U = 0, B = 0, R = 0, G = 0] = COLORS.map((color) =>
    share(({ whole }) => colorsToPay(whole).includes(color)),
  );
  return {
    aggression: 1 + 1.3 * share(hurtsPlayers) + 0.4 * share(isCheapAttacker),
    graveyard: Math.min(0.4, 1.5 * share(({ whole }) => looksAtGraveyard(whole) && !mentions(whole, "opponent"))),
    mana: Math.min(7, Math.max(3, costs[Math.floor(0.85 * costs.length)] ?? 0) + 0.5),
    reanimates: [...new Set(spells.flatMap(({ whole }) => purposesOf(whole).reanimates))],
    colors: { W, U, B, R, G },
    subtypes: bestFirst([...new Set(subtypes)], (subtype) => sum(subtypes, (each) => Number(each === subtype))),
  };
});
