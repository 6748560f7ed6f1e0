import { sortOf } from "../../../../oracle/binding/knowledge.ts";
import { anObject, aThing, event, happening, phrase, rule, type Text, t, zonesOf } from "../../../../oracle/index.ts";
import "../../../combat/targeting/ir.ts";

const targeter = phrase(t`${anObject}`, (by) => (zonesOf(by).join() === "stack" ? by : undefined));

export const becomingTargets: Text = [
  rule(happening, t`become(s) the target of ${targeter}`, (by) => (target) => ({ kind: "targeted", target, by })),
  rule(event, t`${aThing} becomes the target of ${targeter}`, (target, by) =>
    sortOf(target) === "object" ? undefined : { kind: "targeted", target, by },
  ),
];
