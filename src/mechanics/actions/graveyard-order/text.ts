import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import {
  flag,
  inZone,
  number,
  plural,
  rule,
  said,
  singular,
  type Text,
  t,
  whose,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { type Some, simpleCondition, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { object } from "../../../oracle/nouns/objects.ts";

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
];
