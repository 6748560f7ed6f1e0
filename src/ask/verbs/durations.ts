/** When an effect ends, and how many times a step comes. */

import { counted } from "../../engine/characteristics/words/names.ts";
import { STEPS, type Step } from "../../ir/terms.ts";
import { many, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import { whether } from "../answer/playings.ts";
import { eventsIn } from "../answer/stretches.ts";
import { bareNoun, question, time } from "../grammar/categories.ts";
import { stepName } from "../grammar/moments.ts";
import type { Clause, Noun, Question } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { WHOLE_GAME } from "../stage/draft.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

/** 611.2a: the object is the source of the effect. */
const EFFECT_ENDS: EventVerb = {
  name: "end",
  roles: { object: { wants: "object" } },
  says: "the effect of {object} ends",
  rule: "611.2a",
  seenIn: (scene) => {
    const { game, earlier } = scene;
    // 514.2: no event follows in the cleanup step, so what ends in it is seen as it begins.
    const isCleanup = eventsIn(scene, "stepBegins").some(({ step }) => step === "cleanup");
    const ended = (earlier?.game.state.effects ?? []).filter(({ timestamp, duration }) =>
      duration.lasts === "this turn" ? isCleanup : !game.state.effects.some((each) => each.timestamp === timestamp),
    );
    return [...new Set(ended.map(({ frame }) => frame.source))].map((object) => ({ object }));
  },
  looksAhead: true,
  answers(stage, draft, clause) {
    const trace = stage.trace(draft);
    const effects = (trace?.scenes ?? []).flatMap(({ game }) =>
      game.state.effects.filter(
        ({ frame }) =>
          trace && (!clause.object || denotes({ game, names: trace.names, draft }, clause.object, frame.source)),
      ),
    );
    // The effect of a static ability is not among these, and lasts as long as its source does (611.3b).
    if (new Set(effects.map(({ frame }) => frame.source)).size !== 1)
      throw new NotUnderstood("It is not clear which effect is meant.");
    return undefined;
  },
};

const effect = oneOf<Noun | null>(
  words({ "(the|that|this) effect": null }),
  t`(the|that) effect (of|from) ${bareNoun}`,
  t`${bareNoun}'s effect`,
);

const ending = (object: Noun | null, more: Partial<Clause>): Question => ({
  kind: "whether",
  clause: { verb: EFFECT_ENDS, object: object ?? undefined, ...more },
});

/** The steps of the turn at which the story stops. */
function stepsIn(step: Step): Clause {
  const verb: EventVerb = {
    name: "have that step",
    roles: {},
    says: "that step begins",
    seenIn: on("stepBegins", (event) => event.step === step && { player: event.player }),
    answers: (stage, draft, clause) =>
      whether(stage, draft, (near) => {
        const trace = stage.trace({ ...near.draft, departures: near.departures }, "far");
        const turn = near.paused.state.turn.number;
        const isFromBefore = STEPS.indexOf(near.before.get(0)?.state.turn.step ?? step) < STEPS.indexOf(step);
        if (!trace?.isWhole || !isFromBefore) throw new NotUnderstood("It is not clear which turn is asked about.");
        const seen = eventMatches(trace, clause, WHOLE_GAME).filter(
          ({ position }) => position.game.state.turn.number === turn,
        );
        const text = `That turn has ${counted(seen.length, step === "begin-combat" ? "combat phase" : STEP_NAMES[step])}.`;
        const scenes = seen.flatMap(({ scene }) => scene ?? []);
        return { trace, key: text, text, value: seen.length, focus: [], scenes, reasons: [], rules: ["500.8"] };
      }),
  };
  return { verb, amount: "asked" };
}

export const durations: Text = [
  specific(
    rule(question, t`(do|will|would) ${effect} (end|wear off|expire) ${many(time)}`, (object, times) =>
      ending(object, { times }),
    ),
  ),
  specific(
    rule(question, t`how long (do|will|would) ${effect} last [for]`, (object) => ending(object, { timing: "when" })),
  ),
  rule(
    question,
    t`how many ${stepName} (be there|will there be|will happen) [this turn|that turn|in total|in this turn]`,
    (step) => ({ kind: "whether", clause: stepsIn(step) }),
  ),
];
