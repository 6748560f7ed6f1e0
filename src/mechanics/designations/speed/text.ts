import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Selector } from "../../../ir/selector.ts";
import { amount, clause, digits, functionsIn, playerState, rule, type Text, t, whose } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { MAX_SPEED } from "./ir.ts";

const speedOf = (of: Selector): Amount => measured({ kind: "speed" }, of);

export const hasMaxSpeed = (player: Selector): Condition => ({
  kind: "compare",
  left: speedOf(player),
  comparison: "=",
  right: MAX_SPEED,
});

export const speed: Text = [
  // 702.178b
  functionsIn((ability) => {
    if (ability.kind !== "static" || ability.rule !== "702.178a") return undefined;
    const changes = ability.effects.flatMap((node) => (node.kind === "modify" ? node.changes : []));
    const granted = changes.flatMap((change) => (change.kind === "gainAbilities" ? change.abilities : []));
    return granted.flatMap((each) => ("zones" in each ? (each.zones ?? []) : []));
  }),
  rule(amount, t`${whose} speed`, speedOf),
  rule(playerState, t`has|have max speed`, () => hasMaxSpeed),
  rule(playerState, t`don't|doesn't have max speed`, () => (player) => ({ kind: "not", of: hasMaxSpeed(player) })),
  rule(clause, t`your speed increases by ${digits}`, (by) => ({ kind: "increaseSpeed", by })),
];
