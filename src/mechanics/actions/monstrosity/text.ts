import type { Amount } from "../../../ir/amount.ts";
import { whenever } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import {
  ability,
  adjective,
  body,
  effect,
  eventKind,
  factsOf,
  NOTICE_ONLY,
  numeral,
  objectVerb,
  rewrite,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

const AS_IT_BECAME_MONSTROUS: Amount = { kind: "recalled", name: "amount" };

export const monstrosity: Text = [
  rule(effect, t`monstrosity ${numeral}`, (amount) => ({ kind: "monstrosity", amount })),
  rule(adjective, t`monstrous`, () => ({ kind: "monstrous" })),
  objectVerb("become monstrous", { event: (object) => ({ kind: "becomesMonstrous", object }) }),
  eventKind("becomesMonstrous", NOTICE_ONLY, ({ object }) => ({ object })),
  // 701.37c
  rule(ability, t`when ~ becomes monstrous, ${body}`, (does) => {
    const withX = rewrite(does, (node) =>
      node.kind === "x" && !factsOf(node).definition ? AS_IT_BECAME_MONSTROUS : undefined,
    );
    const event = { kind: "becomesMonstrous", object: IS_SELF } as const;
    return withX === does ? undefined : whenever(event, withX);
  }),
];
