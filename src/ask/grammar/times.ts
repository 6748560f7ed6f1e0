/** When something happens. */

import type { Step } from "../../ir/terms.ts";
import { flag, oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, category, rule, t } from "../../oracle/rule.ts";
import { type Clause, type Noun, SUBJECT, THAT, type Time } from "../meaning.ts";
import { RESOLVE } from "../verbs/core.ts";
import { bareNoun, clause, question, time, whose } from "./categories.ts";
import { participle, timed } from "./clauses.ts";

export const stepName: Category<Step> = words({
  "untap step": "untap",
  "upkeep [step]": "upkeep",
  "draw step": "draw",
  "[first|precombat|pre-combat] main [phase]": "main1",
  "(beginning of combat|combat) [step|phase]": "begin-combat",
  "declare attackers [step]": "attackers",
  "declare blockers [step]": "blockers",
  "combat damage step": "damage",
  "end of combat [step]": "end-combat",
  "(second|postcombat|post-combat) main [phase]": "main2",
  "end step": "end",
  "cleanup [step]": "cleanup",
});

/** "Their next upkeep", "Nico's turn". */
export const moment = category<Time>("moment");
const owner = opt(whose);
const atStep = (step: Step): Time => ({ kind: "step", step });

const resolving = (subject: Noun): Clause => ({ verb: RESOLVE, subject, object: SUBJECT });
/** The last step before it in which players get priority. */
const STEP_BEFORE: Readonly<Partial<Record<Step, Step>>> = {
  draw: "upkeep",
  main1: "draw",
  "begin-combat": "main1",
  attackers: "begin-combat",
  blockers: "attackers",
  damage: "blockers",
  main2: "end-combat",
  end: "main2",
  cleanup: "end",
};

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
  rule(moment, t`[the] end of ${opt(t`${whose}`)} [the|this|that] turn`, (who) => ({
    kind: "step",
    step: "end",
    whose: who ?? undefined,
  })),
  rule(moment, t`${whose} (own|current) turn`, (who) => ({ kind: "turn", whose: who })),
  rule(moment, t`the (following|extra|additional) turn`, () => ({ kind: "turn", next: true })),
  rule(moment, t`${whose} (following|extra|additional) turn`, (who) => ({ kind: "turn", whose: who, next: true })),
  rule(moment, t`[the] ${stepName} of ${whose} ${flag("next")} turn`, (step, who, next) => ({
    kind: "step",
    step,
    whose: who,
    next,
  })),
  rule(time, t`(during|in|on|at|at the beginning of|at the start of|later in|later during) ${moment}`, (when) => when),
  rule(time, t`[but] before ${moment}`, (when) => {
    const step = when.kind === "step" ? STEP_BEFORE[when.step] : undefined;
    return when.kind === "step" && step ? { ...when, step, isLastChance: true } : undefined;
  }),
  rule(
    time,
    t`[but] before ${words<Step>({
      "(attackers|attackers are declared|attacks|declaring attackers)": "begin-combat",
      "(blockers|blockers are declared|blocks|blocks are declared|declaring blockers)": "attackers",
      "(damage|combat damage)": "blockers",
    })}`,
    (step) => ({ kind: "step", step, isLastChance: true }),
  ),
  rule(moment, t`(the|that) (extra|additional|next) turn's ${stepName}`, (step) => ({
    kind: "step",
    step,
    inNextTurn: true,
  })),
  rule(moment, t`[the] ${stepName} of (the|that) (extra|additional|next) turn`, (step) => ({
    kind: "step",
    step,
    inNextTurn: true,
  })),
  rule(moment, t`the end of (the|that) (extra|additional|next) turn`, () => ({
    kind: "step",
    step: "end",
    inNextTurn: true,
  })),
  rule(time, t`after [combat] damage`, () => atStep("damage")),
  rule(time, t`(last turn|on the previous turn|during the previous turn|the previous turn|the turn before)`, () => ({
    kind: "last turn",
  })),
  rule(time, t`(on|during|in) ${whose} (last|previous) turn`, (who) => ({ kind: "last turn", whose: who })),
  rule(time, t`(earlier|previously) [this turn|in the turn|that turn|in this turn|in the same turn]`, () => ({
    kind: "earlier",
  })),
  rule(time, t`at ${whose} (first|earliest|next) (opportunity|chance)`, (_who) => ({ kind: "response" })),
  rule(time, t`(at the first opportunity|as soon as possible|as soon as they can)`, () => ({ kind: "response" })),
  rule(time, t`while ${bareNoun} be on the stack`, (to) => ({ kind: "response", to })),
  rule(time, t`${words({ "upon|on|during": "as", after: "after", before: "before" })} [its] resolution`, (kind) => ({
    kind,
    clause: resolving(THAT),
  })),
  rule(
    time,
    t`${words({ "upon|on|during": "as", after: "after", before: "before" })} ${oneOf(t`the resolution of ${bareNoun}`, t`${whose} resolution`)}`,
    (kind, what) => ({ kind, clause: resolving(what) }),
  ),
  rule(
    time,
    t`${words({ "[but] before": "before", after: "after", "when|upon": "as" })} ${participle}`,
    (kind, said) => ({ kind, clause: said }),
  ),
  // Nobody has priority while a spell is being cast, so that is no time at which to act.
  rule(time, t`while ${participle}`, (said) => ("stacks" in said.verb ? undefined : { kind: "as", clause: said })),
  rule(time, t`${words({ "after|once": "after", "when|as": "as" })} ${clause} and ${clause}`, (kind, first, second) =>
    first.times
      ? undefined
      : { kind, clause: { ...second, times: [{ kind, clause: first }, ...(second.times ?? [])] } },
  ),
  // Nothing is looked at before they are (704.3), so this only says how far the stack has got.
  rule(
    time,
    t`${time} and (state-based actions|state based actions) (be|have been) (checked|performed)`,
    (when) => when,
  ),
  rule(
    time,
    t`(after|once) (state-based actions|state based actions) [be checked|have been checked|be performed]`,
    () => ({ kind: "afterwards" }),
  ),
  rule(time, t`[the] (next|following) turn`, () => ({ kind: "turn", next: true })),
  rule(
    time,
    t`(this turn|this combat|that turn|during this turn|that same turn|the same turn|on the same turn|in the same turn)`,
    () => ({ kind: "this turn" }),
  ),
  rule(
    time,
    t`after ${words({ attackers: "attackers", blockers: "blockers" })} [are declared|have been declared]`,
    atStep,
  ),
  rule(time, t`after combat`, () => atStep("main2")),
  rule(time, t`(in total|total|overall|altogether)`, () => ({ kind: "in total" })),
  rule(
    time,
    t`(afterwards|afterward|after that|after this|after all this|after all that|later|later on|later in the turn|later that turn|later this turn|later in the same turn|later in the phase|in the end|once the stack is empty|after the stack is empty|when the stack is empty)`,
    () => ({ kind: "afterwards" }),
  ),
  rule(
    time,
    t`after|once (everything|the stack|all spells and abilities|all trigger|all triggered ability|all the trigger|the triggers|both|both spells|both triggers|they both|they all|they|those) [have] [both|all|fully] (resolve|finish resolving)`,
    () => ({
      kind: "afterwards",
    }),
  ),
  rule(time, t`in response ${opt(t`to ${bareNoun}`)}`, (to) => ({ kind: "response", to: to ?? undefined })),
  rule(
    time,
    t`${words({ "[but] before": "before", "after|once": "after", "(as|when|if|assuming|assuming that|given that|since|because|even though|even if|while|now that)": "as" })} ${clause}`,
    (kind, said) => ({ kind, clause: said }),
  ),
  rule(time, t`after|once (both|all) of (those|these|them|that|the triggers) [have] resolve`, () => ({
    kind: "afterwards",
  })),
  rule(time, t`(on|during|in) a (later|future|subsequent|following) turn`, () => ({
    kind: "turn",
    whose: SUBJECT,
    next: true,
  })),
  rule(time, t`at (this|that) (time|point|moment)`, () => ({ kind: "response" })),
  // In a statement it would hide the second step from the question that follows.
  rule(
    question,
    t`${question} (in|during) the (first combat|first strike|first-strike) [combat] damage step`,
    (asked) =>
      asked.kind === "whether" ? { ...asked, clause: timed(asked.clause, [atStep("first-strike")]) } : undefined,
  ),
  rule(moment, t`${whose} own ${stepName}`, (who, step) => ({ kind: "step", step, whose: who })),
  rule(time, t`after (first strike|first-strike) [combat] damage [be dealt|have been dealt]`, () =>
    atStep("first-strike"),
  ),
];
