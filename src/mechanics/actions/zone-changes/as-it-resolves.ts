import { recalling, YOU_OWN } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  asFilter,
  clause,
  continuous,
  opt,
  phrase,
  placedAs,
  pronoun,
  rule,
  sentence,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { hasTarget, withPronounAs } from "../../../oracle/tree.ts";
import { withCounters } from "../move/destinations.ts";

/** "Exile it instead of putting it into your graveyard as it resolves", said of a spell that is still on the stack. */

const graveyard = words<readonly Filter[]>({ your: [YOU_OWN], "(a|its owner's)": [] });

/** It is called a card for where it is going. */
const theSpell = placedAs(
  "noun",
  words({ "(it|that card|that spell)": pronoun({ wants: "object", plural: false, noun: { kind: "spell" } }) }),
);

const exiledInstead = phrase(
  t`exile ${theSpell} ${opt(withCounters)} instead of putting it into ${graveyard} graveyard as it resolves`,
  (spell, counters, owned) =>
    (also: Effect | null): Effect | undefined => {
      if (hasTarget(also)) return undefined;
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
      then(withPronounAs(also, "object", recalling("object"))),
    ),
  ),
];
