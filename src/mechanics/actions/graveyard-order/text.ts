import { chooseOne, doneBy, recalling, selectAs } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import {
  effect,
  flag,
  inZone,
  not,
  number,
  players,
  plural,
  rule,
  said,
  sentence,
  singular,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { type Some, simpleCondition, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { destination } from "../move/destinations.ts";

/** The words for the order of a graveyard (404.2). */

const end = words({ top: "top", bottom: "bottom" });

function atEnd(which: "top" | "bottom", size: number, fitting: Filter, player: Selector): Selector | undefined {
  if (zonesOf(fitting).length > 0 || player.kind === "choose") return undefined;
  return said<Selector>(
    { kind: "endOfGraveyard", player, fitting, count: size, end: which },
    { plural: size > 1, known: fitting },
  );
}

function liesUnder({ size, filter }: Some, directly = false): Condition {
  const of: Selector = { kind: "aboveInGraveyard", card: SELF, ...(directly ? { directly } : {}) };
  return thereAre(size, { kind: "among", of, filter });
}

const IN_GRAVEYARD = said<Condition>(
  { kind: "still", subject: SELF, filter: inZone("graveyard") },
  { zones: ["graveyard"] },
);

export const graveyardOrder: Text = [
  rule(object, t`the ${end} ${singular} of ${whose} graveyard`, (which, filter, player) =>
    atEnd(which, 1, filter, player),
  ),
  rule(object, t`the ${end} ${number} ${plural} of ${whose} graveyard`, atEnd),
  rule(simpleCondition, t`~ is in your graveyard with ${some} ${flag("directly")} above it`, (cards, directly) => ({
    kind: "and",
    of: [IN_GRAVEYARD, liesUnder(cards, directly)],
  })),
  rule(simpleCondition, t`${some} is|are above ~`, (cards) => liesUnder(cards)),
  rule(effect, t`reorder your graveyard at random`, () => ({ kind: "shuffleGraveyard" })),
  // Which two they are is settled before either moves.
  rule(
    sentence,
    t`${players} chooses one of ${object}. exile that card and put the other one ${destination}`,
    (who, two, where) => {
      const [both, one] = [recalling("both"), recalling("one of both")] as const;
      const choice: Selector = {
        kind: "bind",
        name: one.name,
        of: chooseOne({ kind: "is", of: both }),
      };
      return two.kind === "endOfGraveyard"
        ? inOrder(
            selectAs(both.name, two),
            doneBy(who, { kind: "select", of: choice }),
            { kind: "move", objects: one, to: "exile" },
            { kind: "move", objects: { kind: "among", of: both, filter: not({ kind: "is", of: one }) }, ...where },
          )
        : undefined;
    },
  ),
  rule(effect, t`reorder your graveyard as you choose`, () => ({ kind: "reorderGraveyard" })),
];
