/** Noun phrases for what can be dealt damage, and for the players behind it. */

import { chooseOne } from "../../../../ir/build.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import type { Selector } from "../../../../ir/selector.ts";
import { PLAYER } from "../../../../oracle/binding/knowledge.ts";
import {
  anyOf,
  anything,
  asFilter,
  category,
  condition,
  factsOf,
  history,
  list,
  narrowed,
  not,
  objects,
  oneOf,
  phrase,
  players,
  pronoun,
  rule,
  said,
  singular,
  type Text,
  t,
  target,
} from "../../../../oracle/index.ts";
import { objectState } from "../../../../oracle/nouns/conditions.ts";
import { other } from "../../../../oracle/nouns/descriptions.ts";
import { qualities } from "../../../../oracle/nouns/modifiers.ts";
import { ANY_TARGET, bareNoun, mixedNoun } from "../../../../oracle/nouns/objects.ts";
import { placed } from "../../../../oracle/said.ts";
import { hasKind } from "../../../../oracle/tree.ts";

const oneTarget = (filter: Filter): Selector => target({ filter, min: 1, max: 1 });
const thatOne = (noun: Filter): Selector => pronoun({ wants: "either", plural: false, noun });
const noun = category<Selector>("recipient", (value, span) => placed(value, "noun", span));

/** A player stands for themself where a controller is asked for. */
const controllerOfEither = (permanent: Filter): Selector => ({
  kind: "controllerOf",
  of: thatOne(anyOf(PLAYER, permanent)),
});

const restriction = oneOf<Filter>(
  phrase(t`that isn't ${qualities}`, not),
  t`that ${history}`,
  phrase(t`other than ${objects}`, (some) => (some.kind === "choose" ? undefined : not(asFilter(some)))),
);

const EARLIER_TARGETS: Filter = {
  kind: "is",
  of: { kind: "union", of: [0, 1].map((slot) => ({ kind: "target", slot })) },
};

export const recipients: Text = [
  rule(players, t`that player|opponent or [by] that ${bareNoun}'s controller`, (permanent) =>
    controllerOfEither(permanent.noun),
  ),
  rule(players, t`that ${bareNoun}'s controller or that player`, (permanent) => controllerOfEither(permanent.noun)),
  rule(players, t`that ${bareNoun}'s or ${bareNoun}'s controller`, (first, second) => ({
    kind: "controllerOf",
    of: pronoun({ wants: "object", plural: false, noun: anyOf(first.noun, second.noun) }),
  })),

  rule(anything, t`any target ${restriction}`, (filter) => narrowed(oneTarget(ANY_TARGET), filter)),
  rule(anything, t`a third target`, () => oneTarget(allOf(ANY_TARGET, not(EARLIER_TARGETS)))),
  [objects, anything].map((sort) =>
    rule(sort, t`a third target ${singular}`, (filter) => oneTarget(allOf(filter, not(EARLIER_TARGETS)))),
  ),
  rule(anything, t`target ${singular} or ${singular}`, (first, second) =>
    factsOf(first).modified && hasKind(second, "protectedBy") ? oneTarget(anyOf(first, second)) : undefined,
  ),
  rule(anything, t`another target ${mixedNoun}`, (filter) => oneTarget(other(filter))),
  rule(anything, t`each of those ${mixedNoun}`, (those) => pronoun({ wants: "either", plural: true, noun: those })),
  rule(anything, t`${players} or a ${singular}`, (player, filter) =>
    player.kind === "choose" || factsOf(player).plural || factsOf(player).slot
      ? undefined
      : said<Selector>(chooseOne(anyOf(allOf(PLAYER, asFilter(player)), filter)), { plural: false }),
  ),

  rule(noun, t`that target`, () => thatOne(ANY_TARGET)),
  rule(condition, t`${noun} ${list(objectState, "and")}`, (subject, states) => ({
    kind: "fits",
    subject,
    filter: allOf(...states),
  })),
];
