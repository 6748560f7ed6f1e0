/** Times that are told loosely, or by what is so meanwhile. */

import type { Step } from "../../ir/terms.ts";
import { located, oneOf } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import type { Time } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { RESOLVE } from "../verbs/core.ts";
import { isPastParticiple } from "../words/inflection.ts";
import { bareNoun, clause, comma, complement, predicate, someone, statements, time, whose } from "./categories.ts";
import { moment } from "./times.ts";

const atStep = (step: Step): Time => ({ kind: "step", step });

export const moreTimes: Text = [
  rule(
    time,
    t`(some time later|sometime later|a bit later|a little later|shortly after|shortly afterwards|shortly thereafter|at some point|at some later point|following that|following this|once that be done|after it all|when all be said and done|later in the same phase|later that phase)`,
    () => ({ kind: "afterwards" }),
  ),
  rule(
    time,
    t`(after|once|when|and) (the stack be empty|the stack empty|the stack have emptied|the dust settle|the stack have cleared|the stack clear)`,
    () => ({ kind: "afterwards" }),
  ),
  rule(
    time,
    t`(after|once|when) (everything|all|all of the|all the|all relevant|any) [spell|trigger|ability|effect|triggered ability|spells and triggers|triggers and spells] [on the stack] (have resolved|be resolved|have been resolved|resolve|have finished resolving|be done resolving)`,
    () => ({ kind: "afterwards" }),
  ),
  rule(
    time,
    t`(later in the game|a few turns later|several turns later|some turns later|a turn later|one turn later)`,
    () => ({ kind: "turn", whose: SUBJECT, next: true }),
  ),
  rule(time, t`(during|in|within) (the same|this same|that same|this|that) (turn|phase|main phase)`, () => ({
    kind: "this turn",
  })),
  rule(time, t`(in all|all together|all in all)`, () => ({ kind: "in total" })),
  rule(time, t`(after|once) (attacks|attackers) (be|have been) declared`, () => atStep("attackers")),
  rule(
    time,
    t`(after blocks|after blocks be declared|after blocks have been declared|once blockers be declared|once blockers have been declared)`,
    () => atStep("blockers"),
  ),
  rule(time, t`before (regular|normal) [combat] damage [be dealt]`, () => atStep("first-strike")),
  rule(time, t`before ${moment} (end|be over)`, (then) => (then.kind === "step" ? then : undefined)),
  rule(time, t`(as|when|once) ${moment} (begin|start)`, (then) =>
    then.kind === "turn" ? { kind: "step", step: "upkeep", whose: then.whose, next: then.next } : then,
  ),
  rule(time, t`(once|after) the turn (end|be over|have ended)`, () => ({ kind: "turn", next: true })),
  rule(time, t`(in between|between) the [two] (trigger|ability|triggered ability) [resolving]`, () => ({
    kind: "after",
    clause: { verb: RESOLVE, object: { kind: "ability", which: { sort: "triggered", place: 1 } } },
  })),
  rule(time, t`as part of ${oneOf(t`the resolution of ${bareNoun}`, t`${whose} resolution`)}`, (subject) => ({
    kind: "as",
    clause: { verb: RESOLVE, subject, object: SUBJECT },
  })),
  rule(time, t`while|when ${complement}`, (said) =>
    isState(said.verb) && said.verb.name !== "be in" ? { kind: "as", clause: said } : undefined,
  ),
  rule(
    time,
    t`having ${located(predicate, (said, { first }) => (isPastParticiple(first) ? said : undefined))}`,
    (said) => ({ kind: "after", clause: said }),
  ),

  rule(
    time,
    t`(provided|provided that|supposing|despite the fact that|although|though|given|seeing as|considering) ${clause}`,
    (said) => ({ kind: "as", clause: said }),
  ),
  rule(moment, t`the first turn of the game`, () => ({ kind: "turn" })),
  rule(
    time,
    t`(the next time|when|as) (state-based actions|state based actions) be [next] (checked|performed)`,
    () => ({ kind: "afterwards" }),
  ),
  rule(time, t`(at any point|at any time|so far)`, () => ({ kind: "in total" })),
  // That the other deed is still to come says only that this one is done at the first chance.
  rule(
    statements,
    t`before ${someone} (can|be able to|get to|have a chance to|get a chance to|have the chance to) ${predicate} ${comma} ${statements}`,
    (_who, deed, _comma, told) => ("stacks" in deed.verb || deed.verb.name === "attack" ? told : undefined),
  ),
  rule(
    statements,
    t`${statements} without having ${located(predicate, (said, { first }) => (isPastParticiple(first) ? said : undefined))}`,
    (told, undone) =>
      told.length === 1 ? [{ ...undone, subject: told[0]?.subject, negated: true }, ...told] : undefined,
  ),
  specific(
    rule(time, t`(when|as|the next time) ${someone} [next] untap [next]`, (whose) => ({
      kind: "step",
      step: "untap",
      whose,
      next: true,
    })),
  ),
  rule(time, t`(mid-combat|midway through combat|in the middle of combat)`, () => atStep("begin-combat")),
];
