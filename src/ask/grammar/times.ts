/** When something happens. */

import type { Step } from "../../ir/terms.ts";
import { flag, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, category, rule, t } from "../../oracle/rule.ts";
import type { Time } from "../meaning.ts";
import { bareNoun, clause, time, whose } from "./categories.ts";

export const stepName: Category<Step> = words({
  "untap step": "untap",
  "upkeep [step]": "upkeep",
  "draw step": "draw",
  "[first|precombat] main [phase]": "main1",
  "(beginning of combat|combat) [step|phase]": "begin-combat",
  "declare attackers [step]": "attackers",
  "declare blockers [step]": "blockers",
  "combat damage step": "damage",
  "end of combat [step]": "end-combat",
  "(second|postcombat) main [phase]": "main2",
  "end step": "end",
  "cleanup [step]": "cleanup",
});

/** "Their next upkeep", "Nico's turn". */
export const moment = category<Time>("moment");
const owner = opt(whose);
const atStep = (step: Step): Time => ({ kind: "step", step });

export const times: Text = [
  rule(moment, t`[the] ${owner} ${flag("next")} ${stepName}`, (who, next, step) => ({
    kind: "step",
    step,
    whose: who ?? undefined,
    next,
  })),
  rule(moment, t`[the] ${owner} ${flag("next")} turn`, (who, next) =>
    who || next ? { kind: "turn", whose: who ?? undefined, next } : undefined,
  ),
  rule(moment, t`[the] end of ${opt(t`${whose}`)} [the] turn`, (who) => ({
    kind: "step",
    step: "end",
    whose: who ?? undefined,
  })),
  rule(time, t`(during|in|on|at|at the beginning of|at the start of) ${moment}`, (when) => when),
  rule(time, t`next turn`, () => ({ kind: "turn", next: true })),
  rule(time, t`(this turn|that turn|on the same turn|in the same turn)`, () => ({ kind: "this turn" })),
  rule(
    time,
    t`after ${words({ attackers: "attackers", blockers: "blockers" })} [are declared|have been declared]`,
    atStep,
  ),
  rule(time, t`after combat`, () => atStep("main2")),
  rule(time, t`(in total|total|overall|altogether)`, () => ({ kind: "in total" })),
  rule(time, t`(afterwards|afterward|after that|later|later in the turn|in the end)`, () => ({ kind: "afterwards" })),
  rule(time, t`after|once (everything|the stack|all spells and abilities) [have] resolve`, () => ({
    kind: "afterwards",
  })),
  rule(time, t`in response ${opt(t`to ${bareNoun}`)}`, (to) => ({ kind: "response", to: to ?? undefined })),
  rule(
    time,
    t`${words({ "[but] before": "before", "after|once": "after", "as|when|if|assuming": "as" })} ${clause}`,
    (kind, said) => ({ kind, clause: said }),
  ),
];
