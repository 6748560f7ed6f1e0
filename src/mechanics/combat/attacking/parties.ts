/** "The first creature" and "the other creature", in an ability that triggers on what one particular creature does. */

import { CREATURE, recalling, whenever } from "../../../ir/build.ts";
import { leavesOf, type Pattern } from "../../../ir/pattern.ts";
import {
  ability,
  event,
  factsOf,
  pronoun,
  rewrite,
  rule,
  said,
  specific,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { unconditional } from "../../flow/text/abilities.ts";

// No instruction has these participles, so the words are refused unless a trigger event gives them a meaning.
const PARTY = { first: "first party", other: "other party" } as const;

function hasParty(leaf: Pattern, party: string): boolean {
  if (leaf.kind === "faces") return leaf.object.kind === "is";
  if (leaf.kind === "damage") return leaf.source?.kind === "is" && leaf.to !== undefined && !leaf.passive;
  return leaf.kind === "becomesBlocked" && leaf.object.kind === "is" && party === PARTY.first;
}

export const parties: Text = [
  rule(object, t`the ${words(PARTY)} creature`, (done) => pronoun({ wants: "object", done })),
  specific(
    rule(ability, t`when|whenever ${event}, ${unconditional}`, (pattern, unbound) => {
      const does = rewrite(unbound, (node) => {
        const party = factsOf(node).pronoun?.done;
        if (party === undefined || !leavesOf(pattern).every((leaf) => hasParty(leaf, party))) return undefined;
        if (party === PARTY.first) return recalling("object");
        return party === PARTY.other
          ? said(node, { pronoun: { wants: "object", plural: false, noun: CREATURE } })
          : undefined;
      });
      return does === unbound ? undefined : whenever(pattern, does);
    }),
  ),
];
