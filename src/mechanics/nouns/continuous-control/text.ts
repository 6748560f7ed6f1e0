import { controlledBy } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import {
  condition,
  narrowed,
  not,
  players,
  postModifier,
  rewrite,
  rider,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { happened, suchThat, THIS_ONE } from "../../triggers/looking-back.ts";

const heldBy = (player: Selector): Filter => allOf(controlledBy(player), { kind: "settledIn" });

/** Said of the active player's creatures. */
const allTurn = words<Filter>({
  "(hasn't controlled|didn't control) continuously since the beginning of the turn": { kind: "settledIn" },
});

/** 302.6 */
export const continuousControl: Text = [
  rule(postModifier, t`${players} has controlled continuously since the beginning of the turn`, (player) =>
    player.kind === "activePlayer" ? heldBy(player) : undefined,
  ),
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
  rule(condition, t`you've controlled ~ continuously since the beginning of your most recent turn`, () => ({
    kind: "fits",
    subject: SELF,
    filter: heldBy(YOU),
  })),
];
