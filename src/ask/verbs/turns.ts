/** Turns and steps: where the story stands, how it moves on, and who takes or skips what. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { STEPS, type Step } from "../../ir/terms.ts";
import { oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  complement,
  noun,
  question,
  someone,
  statements,
  whose,
} from "../grammar/categories.ts";
import { timed } from "../grammar/clauses.ts";
import { doing } from "../grammar/frames.ts";
import { moment, stepName } from "../grammar/moments.ts";
import { actorOf, type Clause, entitiesOf, type Noun, SUBJECT, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Scene } from "../play/trace.ts";
import { activeIn, atMoment, atTimes } from "../stage/clock.ts";
import { type Draft, startingWith, withSetUp, withSteps } from "../stage/draft.ts";
import { provide } from "../stage/provide.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { DISCARD, DRAW } from "./card-actions.ts";
import { CAST } from "./casting.ts";
import { on, RESOLVE } from "./core.ts";

const MAXIMUM_HAND_SIZE = 7;

function toldOnly(): never {
  throw new NotUnderstood("A question about the passing of time is not understood.");
}

/** It says nothing but its `times`. */
const IS_TIME: StateVerb = {
  name: "be that time",
  roles: { doer: { wants: "player" } },
  says: "time passes",
  holdsIn: () => [],
  ways: (stage, draft, { negated }) => (negated ? [] : stage.check(draft)),
  answers: toldOnly,
};

/** The player's turn ends, and the next one begins. */
const PASS_TURN: EventVerb = {
  name: "pass the turn",
  roles: IS_TIME.roles,
  says: "{player} passes the turn",
  seenIn: on("stepBegins", ({ step, player }) => step === "cleanup" && { player }),
  *ways(stage, draft, said): Generator<Draft> {
    const actor = actorOf(said);
    const seated =
      draft.steps.length === 0 && actor !== undefined && !draft.game.start ? startingWith(draft, actor) : draft;
    const game = stage.trace(seated)?.paused;
    if (!game || said.negated || (actor !== undefined && activeIn(game) !== actor)) return;
    const next = withSteps(seated, { at: `turn ${game.state.turn.number + 1} upkeep` });
    yield* stage.check({ ...next, episode: { from: seated.steps.length }, isResponding: false });
  },
  answers: toldOnly,
};

/** Whoever has just acted leaves the others to respond. If the other of two players passes too, it resolves (117.4). */
const PASS_PRIORITY: EventVerb = {
  name: "pass priority",
  roles: IS_TIME.roles,
  says: "{player} passes priority",
  seenIn: ({ notice }) => (notice.kind === "passes" ? [{ player: notice.player }] : []),
  *ways(stage, draft, said): Generator<Draft> {
    const game = stage.trace(draft)?.paused;
    const top = game && objectsIn(game, "stack").at(-1);
    if (!game || top === undefined || said.negated || draft.players.length > 2) return;
    const isOwn = game.state.players[controllerOf(game, top)]?.name === actorOf(said);
    yield isOwn ? { ...draft, isResponding: true } : { ...withSteps(draft, { resolve: 1 }), isResponding: false };
  },
  answers: toldOnly,
};

/** The story goes on from the moment after it has resolved. */
const LET_RESOLVE: EventVerb = {
  ...RESOLVE,
  name: "let resolve",
  ways: (stage, draft, { object, negated }) =>
    negated ? [] : atTimes(stage, draft, [{ kind: "after", clause: { verb: RESOLVE, object } }]),
  answers: toldOnly,
};

/** 514.1. A hand that the question does not describe is as full as that needs. */
const DISCARD_TO_HAND_SIZE: EventVerb = {
  ...DISCARD,
  name: "discard to hand size",
  rule: "514.1",
  seenIn: (scene) =>
    scene.game.state.turn.step === "cleanup" ? DISCARD.seenIn(scene).filter(({ source }) => source === undefined) : [],
  *ways(stage, draft, said): Generator<Draft> {
    const actor = actorOf(said) ?? draft.players[0] ?? "";
    const isTold = draft.setUps[actor]?.hand !== undefined;
    const count = MAXIMUM_HAND_SIZE + (entitiesOf(said.object).length > 0 ? 0 : 1);
    const filled = isTold ? draft : withSetUp(draft, actor, { hand: `${count} Wastes` });
    for (const ready of provide(stage, filled, { ...said, verb: isTold ? DISCARD : DISCARD_OWN })) {
      const then = atMoment(stage, ready, { kind: "step", step: "cleanup", whose: said.doer });
      if (then) yield* byItself(stage, then, said);
    }
  },
  answers: (_stage, draft, said, mood) => {
    if (mood !== "whether" || !draft.setUps[actorOf(said) ?? ""]?.hand) toldOnly();
    return undefined;
  },
};
const DISCARD_OWN: EventVerb = { ...DISCARD, roles: { object: { ...DISCARD.roles.object, introduces: true } } };

const TAKE_TURN: EventVerb = {
  name: "take a turn",
  roles: IS_TIME.roles,
  says: "{player} takes that turn",
  rule: "500.7",
  seenIn: on("turnBegins", ({ player, extra }) => ({ player, amount: 1, words: [extra ? "extra" : "normal"] })),
  looksAhead: true,
};
const TAKE_EXTRA_TURN: EventVerb = { ...TAKE_TURN, says: "{player} takes {amount:turn} more" };

const stepsBegunIn = on("stepBegins", ({ step, player }) => ({ player, words: [step] }));

/** The steps that have begun so far in the scene's turn, the latest first. */
function begunBefore({ earlier, game }: Scene): string[] {
  const begun: string[] = [];
  for (let scene = earlier; scene?.game.state.turn.number === game.state.turn.number; scene = scene.earlier)
    begun.push(...stepsBegunIn(scene).flatMap(({ words: steps = [] }) => steps));
  return begun;
}

const EXTRA_COMBAT: EventVerb = {
  name: "have an additional combat phase",
  roles: IS_TIME.roles,
  says: "{player} gets an additional combat phase",
  rule: "500.8",
  seenIn: (scene) =>
    stepsBegunIn(scene).filter(
      ({ words: [step] = [] }) => step === "begin-combat" && begunBefore(scene).includes("end-combat"),
    ),
  looksAhead: true,
};

/** It shows as a later step begins in its place. */
const SKIP_STEP: EventVerb = {
  name: "skip",
  roles: IS_TIME.roles,
  says: "{player} skips that step",
  rule: "500.11",
  seenIn: (scene) =>
    stepsBegunIn(scene).flatMap(({ player, words: [step] = [] }) => {
      const names: readonly (string | undefined)[] = STEPS;
      const [last] = begunBefore(scene);
      const isFromStart = last === undefined && scene.game.state.turn.number === 1;
      return isFromStart
        ? []
        : STEPS.slice(names.indexOf(last) + 1, names.indexOf(step)).map((skipped) => ({ player, words: [skipped] }));
    }),
  looksAhead: true,
};
const SKIPPABLE: readonly Step[] = ["untap", "upkeep", "draw", "begin-combat"];

const END_TURN: EventVerb = {
  name: "end the turn",
  roles: {},
  says: "the turn ends",
  rule: "724.1",
  seenIn: ({ game, earlier, cause }) => {
    const hasEndStep = ({ state: { turn } }: Scene["game"]): boolean =>
      turn.step === "end" || turn.upcoming.includes("end");
    const source = cause ?? earlier?.cause;
    const isEnded = earlier && earlier.game.state.turn.step !== "end" && hasEndStep(earlier.game) && !hasEndStep(game);
    return isEnded && source !== undefined ? [{ source, player: controllerOf(game, source) }] : [];
  },
};

const CONTROL_PLAYER: EventVerb = {
  name: "control a player",
  roles: IS_TIME.roles,
  says: "{player} will control {other}",
  rule: "723.1",
  seenIn: ({ game, earlier, cause = earlier?.cause }) =>
    (game.state.marks.pendingControl ?? [])
      .filter((each) => !earlier?.game.state.marks.pendingControl?.includes(each))
      .map(({ player, by }) => ({ player: by, other: player, source: cause })),
};

const at = (when: Time): Clause => ({ verb: IS_TIME, times: [when] });
const ownIfUnsaid = (when: Time): Time =>
  (when.kind === "step" || when.kind === "turn") && !when.whose && !when.next ? { ...when, whose: SUBJECT } : when;
const nextTurn: Clause = { verb: TAKE_TURN, timing: "first" };

export const turnVerbs: Text = [
  rule(clause, t`it be ${moment}`, at),
  rule(clause, t`${moment} begin|start|arrive`, at),
  rule(clause, t`(the game|play) (move|proceed|go|advance) [on] to|into ${moment}`, at),
  rule(clause, t`${oneOf<Noun | null>(whose, words({ the: null }))} turn end`, (who) =>
    at({ kind: "step", step: "end", whose: who ?? undefined }),
  ),
  rule(active, t`(move|proceed|go|advance|pass|skip ahead) [on] to|into ${moment}`, (when) => ({
    ...at(ownIfUnsaid(when)),
    doer: SUBJECT,
  })),
  rule(active, t`(begin|start|enter|reach) ${moment}`, (when) => ({ ...at(ownIfUnsaid(when)), doer: SUBJECT })),
  rule(complement, t`in ${moment}`, (when) => ({ ...at(when), doer: SUBJECT })),
  rule(active, t`wait until|for ${moment}`, (when) => ({ ...at(when), doer: SUBJECT })),
  doing(PASS_TURN, "(pass turn|pass the turn|pass their turn|end their turn|end my turn)"),
  rule(clause, t`${someone} [then] untap [for their turn]`, (subject) => ({
    ...at({ kind: "turn", whose: SUBJECT, next: true }),
    doer: SUBJECT,
    subject,
  })),
  rule(statements, t`${someone} [then] cast and resolve ${noun}`, (subject, object) => [
    { verb: CAST, subject, doer: SUBJECT, object },
    { verb: LET_RESOLVE, object: { kind: "pronoun", word: "that" } },
  ]),
  doing(PASS_PRIORITY, "(pass priority|pass)"),
  rule(active, t`(let|allow) ${bareNoun} [to] resolve`, (object) => ({ verb: LET_RESOLVE, doer: SUBJECT, object })),
  rule(
    adjunct,
    t`(to|due to|because of|for|down to) [their|the] [maximum] hand size`,
    () => (said) => (said.verb === DISCARD ? { ...said, verb: DISCARD_TO_HAND_SIZE } : undefined),
  ),
  doing(
    DISCARD_TO_HAND_SIZE,
    "discard [down] to (hand size|their hand size|maximum hand size|their maximum hand size|seven|7|seven cards|7 cards)",
  ),
  doing(TAKE_EXTRA_TURN, "(take|get|have) (a|the|their|any) (extra|additional) turn", { word: "extra" }),
  doing(TAKE_EXTRA_TURN, "(take|get|have) how many (extra|additional) turn", { word: "extra", amount: "asked" }),
  rule(question, t`(who|which player) [will] (take the next turn|get the next turn|go next)`, () => ({
    kind: "whether",
    clause: { ...nextTurn, doer: { kind: "who" } },
  })),
  rule(question, t`whose turn (be next|be it next|will be next|come next)`, () => ({
    kind: "whether",
    clause: { ...nextTurn, doer: { kind: "who" } },
  })),
  doing(EXTRA_COMBAT, "(get|have|take) (a|any|the) (additional|extra|second) combat [phase|step]"),
  rule(question, t`(be there|will there be) (a additional|a extra|a second|another) combat [phase|step]`, () => ({
    kind: "whether",
    clause: { verb: EXTRA_COMBAT },
  })),
  rule(active, t`skip their|the|my [next] ${stepName}`, (word) =>
    SKIPPABLE.includes(word) ? { verb: SKIP_STEP, doer: SUBJECT, word } : undefined,
  ),
  doing(
    IS_TIME,
    "(do nothing|do nothing else|take no actions|take no further actions|have no response|do not respond)",
  ),
  rule(clause, t`(nobody|no one|neither player) (respond|do anything|do anything else)`, () => ({ verb: IS_TIME })),
  rule(adjunct, t`for (the|their|my) turn`, () => (said) => {
    if (said.verb === DRAW) return timed(said, [{ kind: "step", step: "draw", whose: SUBJECT }]);
    return said.verb === CAST ? said : undefined;
  }),
  rule(
    active,
    t`(control|take control of|gain control of) ${oneOf(t`${whose} [next] turn`, t`${someone} during their next turn`)}`,
    (other) => ({
      verb: CONTROL_PLAYER,
      doer: SUBJECT,
      other,
    }),
  ),
  doing(END_TURN, "end the turn"),
  rule(clause, t`${someone} be the active player`, (whose) => at({ kind: "turn", whose })),
  rule(clause, t`(everything|the stack|the whole stack|the rest of the stack) [then] resolve`, () =>
    at({ kind: "afterwards" }),
  ),
  rule(
    clause,
    t`(nothing else happen|nothing else be done|no further actions be taken|no other actions be taken|there be no responses|there be no further responses|no one take any further actions|neither player take any further actions|nobody take any further actions)`,
    () => ({ verb: IS_TIME }),
  ),
  rule(clause, t`the turn (pass|go|move) to ${someone}`, (whose) =>
    at({ kind: "step", step: "upkeep", whose, next: true }),
  ),
  rule(clause, t`combat end`, () => at({ kind: "step", step: "main2" })),
  rule(active, t`(move|go|proceed) to (attacks|attackers)`, () => ({
    ...at({ kind: "step", step: "begin-combat", whose: SUBJECT }),
    doer: SUBJECT,
  })),
  rule(question, t`in (what|which) order (be|will) the [next|extra|remaining] turns [be] taken`, () => ({
    kind: "whether",
    clause: { verb: { ...TAKE_TURN, says: "{player} takes their {word} turn" }, timing: "order" },
  })),
  rule(active, t`take ${moment}`, (then) =>
    then.kind === "turn" && then.whose && !then.next
      ? { ...at({ ...then, whose: SUBJECT }), doer: SUBJECT }
      : undefined,
  ),
];
