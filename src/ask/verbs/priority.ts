/** Priority: who gets it and when, and whether a player can respond. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { canFinding, supposed } from "../answer/can.ts";
import { askedRole, focusOf } from "../answer/facts.ts";
import { type Conclusion, type Finding, settledBy } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { whyNotOnStack } from "../answer/responses.ts";
import { active, adjunct, bareNoun, passive } from "../grammar/categories.ts";
import { actorOf, type Clause, player, type Referent, SUBJECT, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { settled } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { withSteps } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { nextAfter } from "../story/players.ts";
import type { EventVerb } from "../verb.ts";
import { ACTIVATE, CAST } from "./casting.ts";
import { IS_NEXT, RESOLVE } from "./core.ts";
import { learningWords } from "./learning.ts";
import { UNCLEAR_MOMENT, windows } from "./windows.ts";

type Bound = Clause<Referent>;

function found(trace: Trace, clause: Bound, verdict: boolean | undefined, text: string, ...rules: string[]): Finding {
  return { trace, key: text, verdict, text, focus: focusOf(trace, clause), scenes: [], reasons: [{ text, rules }] };
}

/** "After it enters but before it dies": whether anybody has priority between the two. */
function between(trace: Trace, clause: Bound, after: Bound, before: Bound): Finding {
  const at = (said: Bound): number[] =>
    eventMatches(trace, said, { from: 0 }).flatMap(({ scene }) => (scene ? trace.scenes.indexOf(scene) : []));
  const [start, end] = [at(after), at(before.verb === RESOLVE ? { ...before, doer: undefined } : before)];
  if (start.length !== 1 || end.length !== 1 || (start[0] ?? 0) > (end[0] ?? 0))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  return trace.scenes.slice(start[0], end[0]).some(({ notice }) => notice.kind === "passes")
    ? found(trace, clause, true, "Each player gets priority between the two.", "117.3b", "117.4")
    : found(
        trace,
        clause,
        false,
        "No player gets priority between the two: not while something resolves, nor before state-based actions are done.",
        "117.2e",
        "117.5",
      );
}

function inStep(trace: Trace, clause: Bound): Finding {
  const { during } = trace.draft.episode;
  const [step] = during?.steps ?? [];
  if (step !== "untap" && step !== "cleanup") {
    if (scenesIn(trace, trace.draft.episode).length === 0) throw new NotUnderstood(UNCLEAR_MOMENT);
    return found(trace, clause, true, "Each player gets priority in that step, the active player first.", "117.3a");
  }
  if (step === "untap") return found(trace, clause, false, "No player gets priority during the untap step.", "502.4");
  return trace.paused.state.priority === null
    ? found(
        trace,
        clause,
        false,
        "Nothing triggers and no state-based action is done in this cleanup step, so no player gets priority.",
        "514.3",
      )
    : found(
        trace,
        clause,
        true,
        "Something triggers or a state-based action is done in this cleanup step, so players get priority.",
        "514.3a",
      );
}

/** Having priority is not enough where nothing can be cast, as under split second. */
function toTheStack(stage: Stage, draft: Draft, clause: Bound, to: Referent | undefined): Conclusion {
  const responder = actorOf(clause) ?? nextAfter(draft.players, String(draft.steps.findLast(({ by }) => by)?.by));
  const instant = {
    key: -1 - draft.placed.length,
    qualities: [{ kind: "type", type: "Instant" } as const],
    count: 1,
    isGiven: false,
    relatives: [],
  };
  const finding = canFinding(stage, draft, {
    verb: CAST,
    doer: player(responder),
    object: things(instant),
    times: [{ kind: "response", to }],
  });
  const trace = stage.trace(draft) ?? finding.trace;
  const atOnce = trace.entries.find(({ rules }) => rules.includes("605.4a"));
  if (!finding.verdict && !finding.reasons.some(({ rules }) => rules.includes("101.2"))) {
    if (!atOnce || objectsIn(trace.paused, "stack").length > 0) throw new NotUnderstood(UNCLEAR_MOMENT);
    return settledBy(found(trace, clause, false, atOnce.text, ...atOnce.rules));
  }
  if (finding.verdict || clause.verb === GET_PRIORITY)
    return settledBy(
      found(
        trace,
        clause,
        true,
        `It uses the stack, so ${responder} gets priority before it resolves.`,
        "117.4",
        "117.7",
        "405.1",
      ),
    );
  const text = `${responder} gets priority, but not everything can be done with it.`;
  return settledBy({ ...finding, key: text, verdict: undefined, text });
}

function priorityAnswer(stage: Stage, draft: Draft, asked: Bound): Conclusion {
  const { times = [] } = asked;
  if (
    asked.timing === "when" ||
    asked.repeats ||
    asked.negated ||
    asked.details ||
    asked.purposes ||
    asked.means ||
    asked.sequels
  )
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const [after, before] = (["after", "before"] as const).map(
    (kind) => times.flatMap((time) => (time.kind === kind && "clause" in time ? time.clause : []))[0],
  );
  if (after && before && times.length === 2 && !askedRole(asked)) {
    const [told] = stage.tell(draft, after);
    if (told) return whether(stage, told, (trace) => between(trace, asked, after, before));
  }
  const now =
    draft.resolvesAfter === draft.steps.length && times.length === 0 ? withSteps(draft, { resolve: 1 }) : draft;
  if (askedRole(asked) && asked.verb === GET_PRIORITY)
    return whether(stage, prepared(stage, now, asked, times), (trace) => {
      const { priority } = trace.paused.state;
      if (priority === null || before || trace.draft.steps.length === 0) throw new NotUnderstood(UNCLEAR_MOMENT);
      const last = trace.draft.steps.at(-1);
      const [why, number] = last?.by
        ? ["who has just acted", "117.3c"]
        : ["the active player", last?.at ? "117.3a" : "117.3b"];
      return found(trace, asked, undefined, `${nameOf(trace.paused, priority)}, ${why}, gets priority.`, number);
    });
  if (askedRole(asked)) throw new NotUnderstood(UNCLEAR_MOMENT);
  if (times.some(({ kind }) => kind === "step") && !asked.object && !before)
    return whether(stage, prepared(stage, draft, asked, times), (trace) => inStep(trace, asked));
  const [then, clause] = supposed(stage, draft, asked);
  if ((before && before.verb !== RESOLVE) || (after && !before && !clause.object))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  if (clause.times?.some(({ kind }) => kind !== "before" && kind !== "response"))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const to = clause.object ?? before?.object;
  const trace = stage.trace(then);
  if (!trace) throw new NotUnderstood(UNCLEAR_MOMENT);
  const reason = whyNotOnStack(trace);
  const isLast =
    !to ||
    [CAST, ACTIVATE].some(
      (verb) => eventMatches(trace, { verb, object: to }, { from: then.steps.length - 1 }).length > 0,
    );
  const stack = objectsIn(trace.paused, "stack");
  const isTrigger = to?.kind === "ability" && to.which.sort === "triggered";
  const isStacked = to && stack.some((id) => denotes({ game: trace.paused, names: trace.names, draft: then }, to, id));
  if (
    reason &&
    (stack.length === 0 || (isLast && to && !isStacked)) &&
    !isTrigger &&
    (isLast || eventMatches(trace, { verb: IS_NEXT, object: to }, { from: 0 }).length === 0)
  )
    return settledBy(found(trace, clause, false, reason.text, ...reason.rules));
  if ((reason && !isTrigger) || (!to && stack.length === 0)) throw new NotUnderstood(UNCLEAR_MOMENT);
  return toTheStack(stage, then, clause, to);
}

/** The object is the spell or ability that is on top of the stack meanwhile. */
const GET_PRIORITY: EventVerb = {
  name: "get priority",
  roles: { doer: { wants: "player" }, object: { wants: "spell" } },
  says: "{player} gets priority",
  rule: "117.3",
  seenIn: ({ notice, game }) =>
    notice.kind === "passes" ? [{ player: notice.player, object: objectsIn(game, "stack").at(-1) }] : [],
  answers: priorityAnswer,
};

/** It is only asked about. What a player responds with is told by its own verb. */
const RESPOND: EventVerb = { ...GET_PRIORITY, name: "respond", ways: () => [] };

/** 117.3c: what the player does next is done with the stack as it is. */
const HOLD_PRIORITY: EventVerb = {
  ...GET_PRIORITY,
  name: "hold priority",
  ways: (stage, draft, { negated }) =>
    negated || settled(stage, draft) === draft ? [] : [{ ...draft, isResponding: true }],
};

export const priorityVerbs: Text = [
  learningWords,
  windows,
  rule(active, t`(get|receive|have|gain|regain) priority [first|back|next]`, () => ({
    verb: GET_PRIORITY,
    doer: SUBJECT,
  })),
  rule(active, t`(respond|react) ${opt(t`to ${bareNoun}`)}`, (object) => ({
    verb: RESPOND,
    doer: SUBJECT,
    object: object?.kind === "pronoun" && object.word === "that" ? undefined : (object ?? undefined),
  })),
  rule(
    active,
    t`(have|get) (a|the|any) (chance|opportunity|time|window) to (respond|act|do anything|take any actions) ${opt(t`to ${bareNoun}`)}`,
    (object) => ({ verb: RESPOND, doer: SUBJECT, object: object ?? undefined }),
  ),
  rule(passive, t`respond to`, () => ({ verb: RESPOND, object: SUBJECT })),
  rule(active, t`(use|go on|go onto) the stack`, () => ({ verb: GET_PRIORITY, object: SUBJECT })),
  rule(active, t`respond ${opt(t`to ${bareNoun}`)} by ${active}`, (to, said) => ({
    ...said,
    times: [{ kind: "response", to: to ?? undefined }],
  })),
  rule(active, t`(hold|retain|keep) priority (and|to) ${active}`, (said) => ({
    ...said,
    times: [{ kind: "response" }],
  })),
  rule(adjunct, t`[while] (holding|retaining) priority`, () => (said) => ("stacks" in said.verb ? said : undefined)),
  rule(active, t`(hold|retain) priority`, () => ({ verb: HOLD_PRIORITY, doer: SUBJECT })),
];
