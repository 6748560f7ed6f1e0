import type { Selector } from "../../../ir/selector.ts";
import {
  action,
  eventKind,
  factsOf,
  happening,
  objects,
  REPLACED_ONLY,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

const isOne = (some: Selector): boolean => !factsOf(some).plural;

export const fight: Text = [
  rule(
    action,
    t`fight(s) ${objects}`,
    (other) => (subject) => (isOne(subject) && isOne(other) ? { kind: "fight", subject, other } : undefined),
  ),
  rule(action, t`fight each other`, () => (subject) => (isOne(subject) ? undefined : { kind: "fight", subject })),
  rule(happening, t`fight(s)`, () => (object) => ({ kind: "fights", object })),
  eventKind("fights", REPLACED_ONLY, ({ object }) => ({ object })),
];
