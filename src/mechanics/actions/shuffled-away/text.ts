import { inOrder } from "../../../ir/effect.ts";
import { effect, rule, type Text, t } from "../../../oracle/index.ts";
/** Permanents that go on top of their owners' libraries, which are then shuffled. */
export const shuffledAway: Text = [
  rule(effect, t`${effect}, then those players shuffle their libraries`, (first) =>
    first.kind === "move" &&
    first.to === "library" &&
    first.objects.kind === "union" &&
    first.objects.of.every(({ kind }) => kind === "self" || kind === "target")
      ? inOrder(first, { kind: "by", players: { kind: "ownerOf", of: first.objects }, effect: { kind: "shuffle" } })
      : undefined,
  ),
];
