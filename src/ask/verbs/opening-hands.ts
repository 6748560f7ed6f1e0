/** What is so and what is done before the first turn: who starts, and the cards of opening hands (103.6). */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { active, bareNoun, noun, question, time, whose } from "../grammar/categories.ts";
import { infinitive, timed } from "../grammar/clauses.ts";
import { actorOf, type Clause, type Entity, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import type { Scene } from "../play/trace.ts";
import { hasPrinted } from "../stage/card-facts.ts";
import {
  assuming,
  type Draft,
  expecting,
  placementOf,
  startingWith,
  turnsBetween,
  WHOLE_GAME,
  withGame,
  withSetUp,
  withSteps,
} from "../stage/draft.ts";
import { confirmed } from "../stage/facts.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { flattened } from "../stage/taking.ts";
import type { EventVerb, Sighting, StateVerb } from "../verb.ts";
import { DRAW, EXILE } from "./card-actions.ts";
import { onlyTold } from "./core.ts";
import { OF_PLAYER } from "./player-states.ts";
import { IS_IN } from "./states.ts";

type Bound = Clause<Referent>;

/** With so few, a card is likely to be in the new opening hand. */
const SHORT_LIBRARY = "7 Wastes";
const SHUFFLES = 12;

/** The card of an opening hand that a player has just said yes to. */
function usedIn({ notice, game }: Scene): Sighting[] {
  if (notice.kind !== "chose" || notice.decision.rule !== "103.6" || notice.answer !== true) return [];
  const { player, about } = notice.decision;
  return objectsIn(game, "hand", player)
    .filter((id) => about().endsWith(nameOf(game, id)))
    .slice(0, 1)
    .map((object) => ({ player, object }));
}

const beforeFirstTurn = (draft: Draft): Draft => ({
  ...withGame(draft, { openingHands: true, start: "turn 1 untap" }),
  episode: WHOLE_GAME,
  // What is said to be in a hand was there, though it may not be by the first turn.
  expected: draft.expected.filter(({ clause }) => clause.verb !== IS_IN || clause.word !== "hand"),
});

/** Those that are used come first, in the order told, since a player takes these actions in any order. */
function withNextUsed(draft: Draft, entities: readonly Entity[]): Draft {
  const told = draft.expected.filter(({ clause }) => clause.verb === USE_FROM_OPENING_HAND);
  const used = [...told.flatMap(({ clause }) => entitiesOf(clause.object)), ...entities];
  const own = used.flatMap((entity) => placementOf(draft, entity) ?? []);
  return { ...draft, placed: [...new Set([...own, ...draft.placed])] };
}

/** 727.1: the hand is drawn anew, so it takes a shuffle that puts the card into it. */
function* inRestartedGame(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const holder = actorOf(clause) ?? "";
  for (const ready of provide(stage, withSetUp(draft, holder, { library: [SHORT_LIBRARY] }), clause)) {
    const told = assuming(expecting(ready, flattened([clause]), draft.episode), "The card is in the new opening hand.");
    const drawn = Array.from({ length: SHUFFLES }, (_, seed) => withGame(told, { seed })).find((each) => {
      const trace = stage.trace(each);
      return trace && eventMatches(trace, { verb: DRAW, object: clause.object }, draft.episode).length > 0;
    });
    if (drawn) yield* stage.check(drawn);
  }
}

/** Its `other` is the card that is exiled for it. */
const USE_FROM_OPENING_HAND: EventVerb = {
  name: "use from the opening hand",
  roles: { doer: { wants: "player" }, object: { wants: "object", zones: ["hand"] }, other: { wants: "object" } },
  says: "{player} begins the game with {object}",
  rule: "103.6",
  seenIn: usedIn,
  *ways(stage, draft, { other, ...said }): Generator<Draft> {
    const clause = other ? { ...said, details: [{ verb: EXILE, object: other, from: "hand" as const }] } : said;
    if (draft.expected.some((each) => each.clause.verb.name === "restart"))
      return yield* inRestartedGame(stage, draft, clause);
    if (draft.steps.length > 0) return;
    for (const ready of provide(stage, beforeFirstTurn(draft), clause))
      yield* stage.check(expecting(withNextUsed(ready, entitiesOf(clause.object)), flattened([clause]), WHOLE_GAME));
  },
};

function taking(isFirst: boolean): Clause {
  const verb: StateVerb = {
    name: isFirst ? "be the starting player" : "not be the starting player",
    roles: OF_PLAYER,
    says: `{player} is ${isFirst ? "" : "not "}the starting player`,
    holdsIn: () => [],
    answers: onlyTold(),
    ways(stage, draft, said): Iterable<Draft> {
      const [name, { players }] = [actorOf(said), draft];
      if (name === undefined || said.negated || draft.steps.length > 0) return [];
      const starter = isFirst ? name : (players.at(players.indexOf(name) - 1) ?? name);
      return confirmed(stage, beforeFirstTurn(startingWith(draft, starter)));
    },
  };
  return { verb, doer: SUBJECT };
}

const MULLIGANS_ARE_OVER: StateVerb = {
  name: "be about to begin",
  roles: {},
  says: "the game is about to begin",
  holdsIn: () => [],
  answers: onlyTold(),
  ways: (stage, draft) => (draft.steps.length > 0 ? [] : confirmed(stage, beforeFirstTurn(draft))),
};

/** The draw step of that player's first turn, which whoever starts may skip (103.8). */
const IN_FIRST_DRAW_STEP: StateVerb = {
  ...MULLIGANS_ARE_OVER,
  name: "be in their first draw step",
  roles: OF_PLAYER,
  ways(stage, draft, clause): Iterable<Draft> {
    const [name, [starter]] = [actorOf(clause), draft.players];
    if (name === undefined || starter === undefined || draft.steps.length > 0) return [];
    const begun = draft.game.openingHands ? draft : assuming(beforeFirstTurn(draft), `${starter} goes first.`);
    const turn = turnsBetween(begun, starter, name) + 1;
    const during = { turn, steps: ["upkeep", "draw"] as const };
    return stage.check({ ...withSteps(begun, { at: `turn ${turn} upkeep` }), episode: { from: 0, during } });
  },
};

/** The card may have left the hand by the time that the first turn begins. */
const IN_OPENING_HAND: StateVerb = {
  ...MULLIGANS_ARE_OVER,
  name: "have in the opening hand",
  roles: { doer: { wants: "player" }, object: { wants: "object", zones: ["hand"], introduces: true } },
  says: "{object} is in {player}'s opening hand",
  *ways(stage, draft, clause): Generator<Draft> {
    if (draft.steps.length > 0 || clause.negated) return;
    for (const ready of provide(stage, beforeFirstTurn(draft), clause)) yield* confirmed(stage, ready);
  },
};

const using = (object: Noun): Clause => ({ verb: USE_FROM_OPENING_HAND, doer: SUBJECT, object });
const isUsable = (object: Noun): boolean => hasPrinted(cardIn(object), "fromOpeningHand");
const beginning = oneOf(
  t`(begin|start) (the game|the restarted game|the new game) with ${noun} (on the battlefield|in play)`,
  t`put ${noun} onto the battlefield (from their opening hand|from my opening hand|before the game begins|as a pregame action)`,
);

export const openingHandVerbs: Text = [
  specific(
    rule(question, t`${question} (on|in|during) ${whose} first turn`, (asked, doer) =>
      asked.kind === "whether" && asked.clause.verb === DRAW && !asked.clause.means
        ? { ...asked, clause: timed(asked.clause, [{ kind: "as", clause: { verb: IN_FIRST_DRAW_STEP, doer } }]) }
        : undefined,
    ),
  ),
  rule(active, t`${beginning}`, using),
  specific(
    rule(active, t`${infinitive} [in order] to ${beginning}`, (deed, object) =>
      deed.verb === EXILE && !deed.means ? { ...using(object), other: deed.object } : undefined,
    ),
  ),
  specific(
    rule(active, t`reveal ${bareNoun} (for its ability|from their opening hand|from my opening hand)`, (object) =>
      isUsable(object) ? using(object) : undefined,
    ),
  ),
  rule(active, t`have ${noun} in (their|my) (opening|starting) hand`, (object) => ({
    verb: IN_OPENING_HAND,
    doer: SUBJECT,
    object,
  })),
  specific(
    rule(
      active,
      t`${words({
        "(be going first|be playing first|be on the play|be the starting player)": true,
        "(be going second|be playing second|be on the draw|be not the starting player)": false,
      })}`,
      taking,
    ),
  ),
  rule(
    time,
    t`(after mulligans|after mulligans be done|after both players finish taking mulligans|after all players finish taking mulligans|after both players have kept their hands|after both players keep|before the game begins|as the game begins|at the start of the game|at the beginning of the game)`,
    () => ({ kind: "as", clause: { verb: MULLIGANS_ARE_OVER } }),
  ),
];
