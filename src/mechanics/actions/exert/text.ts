import { CANDIDATE, controlledBy, withEffects } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  body,
  condition,
  narrowed,
  objects,
  oneOf,
  payable,
  phrase,
  rule,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { actionOn } from "../keyword-action/text.ts";
import "./ir.ts";

/** 701.43d */
const exerting = (affected: Selector, ...more: readonly Effect[]): Static[] => [
  { kind: "asItAttacks", affected, effect: inOrder({ kind: "exert", of: CANDIDATE }, ...more) },
];

const exertion = oneOf(
  phrase(t`you may exert ${objects} as it|he|she attacks`, (affected) => exerting(affected)),
  phrase(t`you may exert ${objects} as it|he|she attacks. when you do, ${worded(body)}`, (affected, { value, text }) =>
    exerting(affected, { kind: "reflexive", body: value, text }),
  ),
);

export const exert: Text = [
  actionOn("exert", (of) => ({ kind: "exert", of: narrowed(of, controlledBy(ACTOR)) }), true),
  payable("exert"),
  rule(staticAbility, t`${exertion}`, (effects) => withEffects(effects)),
  rule(staticAbility, t`if ${condition}, ${exertion}`, (test, effects) => withEffects(effects, { condition: test })),
];
