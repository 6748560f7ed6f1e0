/** A player's life total. */

import { isPlayer } from "../../engine/state/ids.ts";
import { playerOf } from "../../engine/state/read.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits, number } from "../../oracle/terminals.ts";
import { active, clause, complement, someone, statements, whose } from "../grammar/categories.ts";
import type { Noun } from "../meaning.ts";
import { actorOf, type Clause, playersOf, SUBJECT } from "../meaning.ts";
import type { Draft } from "../stage/draft.ts";
import { assuming, withSetUp } from "../stage/draft.ts";
import { mayBeSet, setting } from "../stage/facts.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { onlyTold } from "./core.ts";
import { GAIN_LIFE, LOSE_LIFE } from "./life.ts";

export const LIFE: StateVerb = {
  name: "have life",
  roles: { doer: { wants: "player" } },
  says: "{player} has {amount} life",
  isSettledByCombat: true,
  holdsIn: (game) => game.state.players.map(({ id }) => ({ player: id, amount: playerOf(game, id).life })),
  answers: onlyTold(({ doer, amount }) => typeof amount === "string" && playersOf(doer).length > 1),
  ways: setting((_stage, draft, { doer, amount }) =>
    playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { life: Number(amount) }), draft),
  ),
};

/** The clause's word is the new total. The one that the story starts with is what leads to it. */
const REACH_LIFE: EventVerb = {
  name: "reach a life total",
  roles: LIFE.roles,
  says: "{player} goes to {word} life",
  rule: "119.3",
  seenIn: (scene) =>
    [...GAIN_LIFE.seenIn(scene), ...LOSE_LIFE.seenIn(scene)].flatMap(({ player }) =>
      player !== undefined && isPlayer(player) ? { player, words: [`${playerOf(scene.game, player).life}`] } : [],
    ),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* byItself(stage, draft, clause);
    const [name, trace] = [actorOf(clause), stage.trace(draft)];
    if (name === undefined || !trace || draft.setUps[name]?.life !== undefined || !mayBeSet(stage, clause)) return;
    const [start = 0, end = 0] = [trace.before.get(0), trace.final].map(
      (game) => game?.state.players.find((each) => each.name === name)?.life,
    );
    const life = start + Number(clause.word) - end;
    yield* byItself(stage, assuming(withSetUp(draft, name, { life }), `${name} starts with ${life} life.`), clause);
  },
};

const reaching = (life: Clause["amount"], doer: Noun): Clause | undefined =>
  typeof life === "number" ? { verb: REACH_LIFE, doer, word: `${life}` } : undefined;

const total = oneOf<Clause["amount"]>(
  number,
  phrase(t`- ${digits}`, (size) => -size),
  words({ "how much": "asked" }),
);

export const havingLife: Text = [
  rule(active, t`have ${oneOf(t`${total} life [left|remaining]`, t`a life total of ${total}`)}`, (amount) => ({
    verb: LIFE,
    doer: SUBJECT,
    amount,
  })),
  rule(complement, t`at ${total} [life]`, (amount) => ({ verb: LIFE, doer: SUBJECT, amount })),
  rule(active, t`(end up with|end up at|end with|be left with|be left at) ${total} life`, (amount) =>
    typeof amount === "number" ? reaching(amount, SUBJECT) : { verb: LIFE, doer: SUBJECT, amount },
  ),
  rule(active, t`(go|drop|fall) [down|up] to ${total} life`, (life) => reaching(life, SUBJECT)),
  rule(active, t`(bring|take|put|leave|reduce|drop) ${someone} [down|up] (to|at|with) ${total} life`, (who, life) =>
    reaching(life, who),
  ),
  rule(clause, t`${whose} life total (become|go to|drop to) ${total}`, (who, life) => reaching(life, who)),
];

export const lifeTotalIs: Text = [
  rule(clause, t`${whose} life total be ${total}`, (subject, amount) => ({
    verb: LIFE,
    subject,
    doer: SUBJECT,
    amount,
  })),
];

export const twoLifeTotals: Text = [
  rule(
    statements,
    t`${someone} (have|be at) ${number} life and ${someone} (have|be at) ${number}`,
    (first, life, second, other) => [
      { verb: LIFE, subject: first, doer: SUBJECT, amount: life },
      { verb: LIFE, subject: second, doer: SUBJECT, amount: other },
    ],
  ),
];
