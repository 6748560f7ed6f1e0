import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import { condition, postModifier, rule, type Text, t } from "../../../oracle/index.ts";
import { controlledBy } from "../../../oracle/nouns/modifiers.ts";

const SETTLED: Filter = { kind: "settledIn" };

const allTurn = words({ "(hasn't controlled|didn't control) continuously since the beginning of the turn": SETTLED });

export const continuousControl: Text = [
  rule(postModifier, t`that didn't attack, except for creatures the player ${allTurn}`, (settled) =>
    allOf(not(suchThat(happened({ kind: "attacks", object: THIS_ONE, thisCombat: true }, "this turn"))), settled),
  ),
  rule(rider, t`ignore this effect for each creature the player ${allTurn}`, (settled) => (before) => {
    const changed = rewrite(before, (node) =>
      isKind<Effect<"destroy">>(node, "destroy") && node.objects.kind === "each"
        ? { ...node, objects: narrowed(node.objects, settled) }
        : undefined,
    );
    return changed === before ? undefined : changed;
  }),
>>>>>>> bdcada1d (Read more of what follows damage, of assigning it, and of the untap step)
];
