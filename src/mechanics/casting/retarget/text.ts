import { aThing, contains, effect, factsOf, opt, rule, type Text, t } from "../../../oracle/index.ts";
import { stackObjects } from "../counter/text.ts";
import "./ir.ts";

export const retarget: Text = [
  rule(effect, t`choose(s) new targets for ${stackObjects}`, (object) =>
    factsOf(object).pronoun?.done === "copied" ? undefined : { kind: "chooseNewTargets", object },
  ),
  rule(effect, t`change(s) the target of ${stackObjects} ${opt(t`to ${aThing}`)}`, (object, to) =>
    // "The target" of something with several would mean all of them.
    contains(object, ({ kind }) => kind === "targetCount")
      ? { kind: "changeTarget", object, ...(to ? { to } : {}) }
      : undefined,
  ),
  rule(effect, t`change(s) a target of ${stackObjects} ${opt(t`to ${aThing}`)}`, (object, to) => ({
    kind: "changeTarget",
    object,
    ...(to ? { to } : {}),
  })),
];
