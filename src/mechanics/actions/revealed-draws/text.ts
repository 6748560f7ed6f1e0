import type { Ability, StaticAbility } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  body,
  contains,
  eventKind,
  line,
  NOTICE_ONLY,
  oneOf,
  phrase,
  rule,
  separated,
  singular,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";

const revealing = (optional: boolean, condition?: Condition): StaticAbility => ({
  kind: "static",
  text: "",
  effects: [{ kind: "revealFirstDraw", ...(optional ? { optional } : {}) }],
  ...(condition ? { condition } : {}),
});

const whichTurns = oneOf<Condition | null>(
  words({ "each turn": null, "on each of your turns": { kind: "during", turnOf: YOU } }),
);

const standing = worded(
  oneOf(
    phrase(t`reveal the first card you draw ${whichTurns}`, (when) => revealing(false, when ?? undefined)),
    phrase(t`you may reveal the first card you draw ${whichTurns} as you draw it`, (when) =>
      revealing(true, when ?? undefined),
    ),
  ),
);

const onRevealing = worded(
  phrase(t`whenever you reveal a ${singular} this way, ${body}`, (object, does): Ability | undefined =>
    // A further "whenever" is an ability of its own.
    contains(does, ({ kind }) => kind === "delayed")
      ? undefined
      : { kind: "triggered", text: "", event: { kind: "revealsDraw", object }, body: does },
  ),
);

export const revealedDraws: Text = [
  rule(line, t`${standing}. ${separated(onRevealing, ".")}`, (first, triggers) =>
    [first, ...triggers].map(({ value, text }) => ({ ...value, text })),
  ),
  eventKind("revealsDraw", NOTICE_ONLY, ({ object }) => ({ object })),
];
