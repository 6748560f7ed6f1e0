import { recalling, when } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  clause,
  condition,
  eventKind,
  factsOf,
  joins,
  objects,
  objectVerb,
  oneOf,
  phrase,
  REPLACED_OR_FORBIDDEN,
  rider,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { label } from "../../flow/text/labels.ts";
import { passage } from "../../flow/text/sentences.ts";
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
  rule(rider, t`each of those tokens fights a different one of those creatures`, () => (before) => {
    if (before.kind !== "forEach" || before.effect.kind !== "create") return undefined;
    const made: Effect = {
      kind: "remember",
      name: "fighters",
      effect: { ...before, of: { kind: "bind", name: "foes", of: before.of } },
    };
    return inOrder(made, {
      kind: "fightInPairs",
      subjects: recalling("fighters"),
      others: recalling("foes"),
    });
  }),
  joins((line) => line.includes(" before it fights")),
  rule(passage, t`${passage} ¶ ${label} ${clause} before it fights if ${condition}`, (before, labelled, first, test) =>
    labelled && before.at(-1)?.kind === "fight" ? before.toSpliced(-1, 0, when(test, first)) : undefined,
  ),
];
