import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  eventKind,
  factsOf,
  objects,
  objectVerb,
  oneOf,
  phrase,
  REPLACED_OR_FORBIDDEN,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

const isOne = (some: Selector): boolean => !factsOf(some).plural;

const opponent = oneOf<(subject: Selector) => Effect | undefined>(
  phrase(
    t`${objects}`,
    (other) => (subject) => (isOne(subject) && isOne(other) ? { kind: "fight", subject, other } : undefined),
  ),
  words({
    "each other": (subject: Selector): Effect | undefined => (isOne(subject) ? undefined : { kind: "fight", subject }),
  }),
);

export const fight: Text = [
  objectVerb("fight", { instruction: opponent, event: (object) => ({ kind: "fights", object }) }),
  eventKind("fights", REPLACED_OR_FORBIDDEN, ({ object }) => ({ object })),
];
