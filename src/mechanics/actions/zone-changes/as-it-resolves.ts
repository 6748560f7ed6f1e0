import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  asFilter,
  clause,
  contains,
  continuous,
  factsOf,
  located,
  opt,
  phrase,
  pronoun,
  rewrite,
  rule,
  sentence,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { placed } from "../../../oracle/said.ts";
import { withCounters } from "../move/destinations.ts";

/** "Exile it instead of putting it into your graveyard as it resolves", said of a spell that is still on the stack. */

const graveyard = words<readonly Filter[]>({ your: [{ kind: "ownedBy", player: YOU }], "(a|its owner's)": [] });

/** It is called a card for where it is going. */
const theSpell = located(
  words({ "(it|that card|that spell)": pronoun({ wants: "object", plural: false, noun: { kind: "spell" } }) }),
  (spell, span) => placed(spell, "noun", span),
);

const exiledInstead = phrase(
  t`exile ${theSpell} ${opt(withCounters)} instead of putting it into ${graveyard} graveyard as it resolves`,
  (spell, counters, owned) =>
    (also: Effect | null): Effect | undefined => {
      if (contains(also, (node) => factsOf(node).slot !== undefined)) return undefined;
      const event: Pattern = {
        kind: "moves",
        object: allOf(asFilter(spell), ...owned),
        from: ["stack"],
        to: ["graveyard"],
        verb: "resolve",
      };
      const change: Replacement = {
        kind: "moveElsewhere",
        to: "exile",
        ...counters,
        ...(also ? { also } : {}),
      };
      return continuous([{ kind: "replace", event, with: change }], THIS_TURN);
    },
);

export const asItResolves: Text = [
  rule(clause, t`${exiledInstead}`, (then) => then(null)),
  specific(
    rule(sentence, t`${exiledInstead}. (then|if you do,) ${sentence}`, (then, also) =>
      then(
        rewrite(also, (node) =>
          factsOf(node).pronoun?.wants === "object" ? { kind: "recall", name: "object" } : undefined,
        ),
      ),
    ),
  ),
];
