import type { Condition } from "../../../ir/condition.ts";
import { allOf } from "../../../ir/filter.ts";
import { COMBAT_STEPS } from "../../../ir/terms.ts";
import { PLAYER } from "../../../oracle/binding/knowledge.ts";
import {
  anyones,
  type Category,
  during,
  each,
  oneOf,
  phrase,
  rule,
  step,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";

const point = words<Condition<"beforeStep">["step"]>({
  "(combat|the combat phase)": "begin-combat",
  "attackers are declared": "attackers",
  "blockers are declared": "blockers",
  "[the] combat damage [step]": "first-strike",
  "the end of combat step": "end-combat",
  "the end step": "end",
});

/** 506.7: "before attackers are declared", "during combat after blockers are declared". */
const pointInTurn: Category<Condition> = oneOf<Condition>(
  phrase(t`before ${point}`, (step) => ({ kind: "beforeStep", step })),
  words<Condition>({
    "after combat": {
      kind: "and",
      of: [negated({ kind: "beforeStep", step: "end-combat" }), negated({ kind: "during", steps: COMBAT_STEPS })],
    },
  }),
);

export const combatTimes: Text = [
  rule(during, t`during [the] ${step} on ${anyones} turn`, (steps, player) => ({
    kind: "during",
    steps,
    turnOf: each(allOf(PLAYER, player)),
  })),
  rule(during, t`${pointInTurn}`, (test) => test),
  rule(during, t`during combat ${words({ before: true, after: false })} ${point}`, (before, step) => {
    const test: Condition = { kind: "beforeStep", step, thisCombat: true };
    // 506.7f
    const after: Condition = step === "blockers" ? { kind: "blockersDeclared" } : negated(test);
    return { kind: "and", of: [{ kind: "during", steps: COMBAT_STEPS }, before ? test : after] };
  }),
  rule(during, t`${during} [,] before ${point}`, (test, step) =>
    test.kind === "during" && (!test.steps || (test.steps === COMBAT_STEPS && test.turnOf))
      ? { kind: "and", of: [test, { kind: "beforeStep", step, ...(test.steps && { thisCombat: true }) }] }
      : undefined,
  ),
];
