/** Turns and steps, and the times that are told by them. */

import type { Step } from "../../ir/terms.ts";
import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, category, rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { SUBJECT, type Time } from "../meaning.ts";
import { comma, question, someone, time, whose } from "./categories.ts";
import { timed } from "./clauses.ts";

/** In "combat damage" the word is no step. */
const combat: Category<Step> = {
  name: "combat",
  starts: ({ word }) => word === "combat",
  scan: (tokens, at) =>
    tokens[at]?.word === "combat" && tokens[at + 1]?.word !== "damage" ? [["begin-combat", 1]] : [],
};

export const stepName: Category<Step> = oneOf<Step>(
  words({
    "untap step": "untap",
    "upkeep [step]": "upkeep",
    "draw step": "draw",
    "[first|precombat|pre-combat] main [phase]": "main1",
    "declare attackers [step]": "attackers",
    "declare blockers [step]": "blockers",
    "combat damage step": "damage",
    "end of combat [step]": "end-combat",
    "(second|postcombat|post-combat) main [phase]": "main2",
    "(end step|end-step)": "end",
    "cleanup [step]": "cleanup",
  }),
  t`[beginning of] ${combat} [step|phase]`,
);

/** "Their next upkeep", "Nico's turn". */
export const moment = category<Time>("moment");

type Turn = Extract<Time, { kind: "turn" | "this turn" | "last turn" }>;

export const atStep = (step: Step): Time => ({ kind: "step", step });

const THIS = "(this|that|the same|this same|that same|the current)";
const later = words({ "next|following|extra|additional": true });

const turn = oneOf<Turn>(
  phrase(t`[the] ${whose} [own|current] turn`, (who) => ({ kind: "turn", whose: who })),
  phrase(t`[the|that] ${opt(whose)} ${later} turn`, (who, next) => ({ kind: "turn", whose: who ?? undefined, next })),
  phrase(t`${whose} (last|previous) turn`, (who) => ({ kind: "last turn", whose: who })),
  words<Turn>({
    [`${THIS} turn`]: { kind: "this turn" },
    "the (turn|next turn) after [that|this|this one|this turn]": { kind: "turn", next: true },
    "(last turn|the previous turn|the turn before)": { kind: "last turn" },
    // Of a turn that is told only as earlier or later, the nearest one is taken.
    "a (later|future|subsequent|following) turn": { kind: "turn", whose: SUBJECT, next: true },
    "a (earlier|previous|prior) turn": { kind: "last turn", whose: SUBJECT },
    "the first turn of the game": { kind: "turn" },
  }),
);

function stepOf(step: Step, of: Turn): Time | undefined {
  if (of.kind !== "turn") return of.kind === "this turn" ? atStep(step) : undefined;
  return of.whose
    ? { kind: "step", step, whose: of.whose, next: of.next }
    : { kind: "step", step, inNextTurn: of.next };
}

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
const STEP_AFTER: Readonly<Partial<Record<Step, Step>>> = {
  untap: "upkeep",
  upkeep: "draw",
  draw: "main1",
  main1: "begin-combat",
  "begin-combat": "main2",
  attackers: "blockers",
  damage: "end-combat",
  "end-combat": "main2",
};

function before(then: Time): Time | undefined {
  const step = then.kind === "step" ? STEP_BEFORE[then.step] : undefined;
  return then.kind === "step" && step ? { ...then, step, isLastChance: true } : undefined;
}

function after(then: Time): Time | undefined {
  if (then.kind === "this turn") return { kind: "turn", next: true };
  const step = then.kind === "step" ? STEP_AFTER[then.step] : undefined;
  return then.kind === "step" && step ? { ...then, step } : undefined;
}

const combatants = words<Step>({ "attackers|attacks": "attackers", "blockers|blocks": "blockers" });
/** What is done as a step of combat begins (508.1, 509.1, 510.2). */
const stepsAction = oneOf<Step>(
  t`${combatants} [be declared|have been declared]`,
  t`declaring ${combatants}`,
  phrase(t`${someone} [have] declare ${combatants}`, (_who, step) => step),
  words({ "[combat] damage": "damage" }),
);
const DEALT = "[combat] damage [be dealt|have been dealt]";

export const moments: Text = [
  rule(moment, t`[the|this|that] ${opt(whose)} [own] ${opt(later)} ${stepName}`, (who, next, step) => ({
    kind: "step",
    step,
    whose: who ?? undefined,
    next: next ?? undefined,
  })),
  rule(moment, t`${turn}`, (then) => (then.kind === "turn" ? then : undefined)),
  rule(moment, t`[the] ${stepName} of ${turn}`, stepOf),
  rule(moment, t`${turn}'s ${stepName}`, (of, step) => stepOf(step, of)),
  rule(moment, t`[the] end of ${turn}`, (of) => stepOf("end", of)),
  rule(moment, t`[the] end of [the] turn`, () => atStep("end")),

  rule(
    time,
    t`(during|in|on|at|at the beginning of|at the start of|later in|later during|come) ${moment}`,
    (then) => then,
  ),
  rule(time, t`[during|in|on|within] ${turn}`, (then) => (then.kind === "turn" || "whose" in then ? undefined : then)),
  rule(time, t`(during|in|on) ${turn}`, (then) => (then.kind === "last turn" && then.whose ? then : undefined)),
  rule(
    time,
    t`${located(moment, (then, { first }) => (/^(next|following|the)$/.test(first) ? then : undefined))}`,
    (then) => ((then.kind === "turn" || then.kind === "step") && then.next && !then.whose ? then : undefined),
  ),
  rule(time, t([`[during|in|within] ${THIS} (combat|phase|main phase)`]), () => ({ kind: "this turn" })),
  rule(time, t`(mid-combat|midway through combat|in the middle of combat)`, () => atStep("begin-combat")),
  rule(time, t`${oneOf(number, words({ "(a|a few|several|some|many|a couple of)": 1 }))} turn later`, (_count) => ({
    kind: "turn",
    whose: SUBJECT,
    next: true,
  })),
  rule(time, t`later in the game`, () => ({ kind: "turn", whose: SUBJECT, next: true })),
  rule(
    time,
    t`${oneOf(t`${number} turn ago`, words({ "(a few turns ago|several turns ago|some time ago|a while ago|earlier in the game)": 1 }))}`,
    (_count) => ({ kind: "last turn", whose: SUBJECT }),
  ),

  rule(time, t`[but] before ${moment}`, before),
  rule(time, t`before ${moment} (end|be over)`, (then) => (then.kind === "step" ? then : undefined)),
  rule(time, t`(after|following) ${moment} [end|be over|have ended]`, after),
  rule(time, t`(as|when|once|as soon as) ${moment} (begin|start)`, (then) =>
    then.kind === "turn" ? { kind: "step", step: "upkeep", whose: then.whose, next: then.next } : then,
  ),
  rule(time, t`(as|when) ${moment} end`, (then) =>
    then.kind === "step" && then.step !== "begin-combat" ? then : undefined,
  ),
  specific(
    rule(time, t`(once|after) (the|this|that) turn (end|be over|have ended)`, () => ({ kind: "turn", next: true })),
  ),
  specific(rule(time, t`[but] before ${stepsAction}`, (step) => before(atStep(step)))),
  specific(rule(time, t`(after|once) ${stepsAction}`, atStep)),
  rule(time, t([`before (regular|normal) ${DEALT}`]), () => atStep("first-strike")),
  rule(time, t([`after (first strike|first-strike) ${DEALT}`]), () => atStep("first-strike")),
  rule(time, t`(after|during|in) the (first|first strike|first-strike) combat damage step ${comma}`, (_comma) =>
    atStep("first-strike"),
  ),
  // In a statement it would hide the second step from the question that follows.
  rule(
    question,
    t`${question} (in|during) the (first combat|first strike|first-strike) [combat] damage step`,
    (asked) =>
      asked.kind === "whether" ? { ...asked, clause: timed(asked.clause, [atStep("first-strike")]) } : undefined,
  ),
  specific(
    rule(time, t`(when|as|the next time) ${someone} [next] untap [next]`, (who) => ({
      kind: "step",
      step: "untap",
      whose: who,
      next: true,
    })),
  ),
];
