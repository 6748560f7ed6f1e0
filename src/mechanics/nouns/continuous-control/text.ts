import { controlledBy, happenedThisTurn } from "../../../ir/build.ts";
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
  rider,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { rewriteSome } from "../../../oracle/tree.ts";
import { suchThat, THIS_ONE } from "../../triggers/looking-back.ts";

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
    allOf(not(suchThat(happenedThisTurn({ kind: "attacks", object: THIS_ONE, thisCombat: true }))), settled),
  ),
  rule(
    rider,
    t`ignore this effect for each creature the player ${allTurn}`,
    (settled) => (before) =>
      rewriteSome(before, (node) =>
        isKind<Effect<"destroy">>(node, "destroy") && node.objects.kind === "each"
          ? { ...node, objects: narrowed(node.objects, settled) }
          : undefined,
      ),
  ),
  rule(condition, t`you've controlled ~ continuously since the beginning of your most recent turn`, () => ({
    kind: "fits",
    subject: SELF,
    filter: heldBy(YOU),
  })),
];
