/** Life, damage, counters, and winning and losing. */
import { isPlayer } from "../../engine/state/ids.ts";
import { controllerOf } from "../../engine/view/view.ts";
import { counterKind } from "../../oracle/categories.ts";
import { flag, opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, t } from "../../oracle/rule.ts";
import { active, adjunct, noun, passive, quantity } from "../grammar/categories.ts";
import { doing, ofAmount } from "../grammar/frames.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

const amountOr = ({ amount }: Pick<Clause, "amount">, usual: number): number =>
  typeof amount === "number" ? amount : usual;

const GAIN_LIFE: EventVerb = {
  name: "gain life",
  roles: { doer: { wants: "player" } },
  says: "{player} gains {amount} life",
  rule: "119.3",
  seenIn: on("gainLife", ({ player, amount }) => ({ player, amount })),
  effect: (clause) => `You gain ${amountOr(clause, 1)} life.`,
};

const LOSE_LIFE: EventVerb = {
  ...GAIN_LIFE,
  name: "lose life",
  says: "{player} loses {amount} life",
  seenIn: on("loseLife", ({ player, amount }) => ({ player, amount })),
  effect: (clause) => `You lose ${amountOr(clause, 1)} life.`,
};

const PAY_LIFE: EventVerb = {
  name: "pay life",
  roles: GAIN_LIFE.roles,
  says: "{player} pays {amount} life",
  rule: "119.4",
  seenIn: on("loseLife", ({ player, amount, how }) => how === "payment" && { player, amount }),
};

export const DAMAGE: EventVerb = {
  name: "deal damage",
  roles: { doer: { wants: "object" }, other: { zones: ["battlefield"], holder: "opponent" } },
  says: "{amount} damage is dealt to {other}",
  rule: "120.1",
  seenIn: on("damage", ({ source, to, amount, combat }, game) => ({
    source,
    player: controllerOf(game, source),
    other: to,
    amount,
    words: [combat ? "combat" : "noncombat"],
  })),
};

/** Counters that a permanent enters with are put on it (122.6). */
export const PUT_COUNTERS: EventVerb = {
  name: "put counters",
  roles: { object: { zones: ["battlefield"] } },
  says: "{object} gets {amount:counter}",
  rule: "122.1",
  seenIn: on("putCounters", ({ on: object, counter, amount, player }) => ({
    object,
    amount,
    player,
    words: [counter],
  })),
  effect: (clause) =>
    clause.word && clause.object?.kind === "things"
      ? `Put ${amountOr(clause, 1)} ${clause.word} counters on target permanent.`
      : undefined,
};

const REMOVE_COUNTERS: EventVerb = {
  name: "remove counters",
  roles: PUT_COUNTERS.roles,
  says: "{object} loses {amount:counter}",
  rule: "122.1",
  seenIn: on("removeCounters", ({ from, counter, amount }, game) => ({
    object: from,
    amount,
    words: [counter],
    player: isPlayer(from) ? from : controllerOf(game, from),
  })),
};

const LOSE_GAME: EventVerb = {
  name: "lose",
  roles: GAIN_LIFE.roles,
  says: "{player} loses the game",
  rule: "104.3",
  seenIn: on("loseGame", ({ player }) => ({ player })),
};

const WIN_GAME: EventVerb = {
  name: "win",
  roles: GAIN_LIFE.roles,
  says: "{player} wins the game",
  rule: "104.2",
  seenIn: ({ notice, game }) =>
    notice.kind === "events" && game.state.over
      ? game.state.players.filter(({ status }) => status === "won").map(({ id }) => ({ player: id }))
      : [],
};

const some: Category<Clause["amount"] | null> = opt(quantity);
const life = phrase(t`[any] ${some} life`, (amount) => ({ amount: amount ?? undefined }));
const damage: Category<Clause> = phrase(t`[any|its] ${some} ${flag("combat")} damage`, (amount, isCombat) => ({
  verb: DAMAGE,
  amount: amount ?? undefined,
  word: isCombat ? "combat" : undefined,
}));
export const counters: Category<Pick<Clause, "amount" | "word">> = phrase(
  t`[any] ${some} ${opt(counterKind)} counter`,
  (amount, kind) => ({
    amount: amount ?? undefined,
    word: kind ?? undefined,
  }),
);
/** "A counter" may well be the first of several. */
const atLeast = (said: Pick<Clause, "amount" | "word">): Pick<Clause, "amount" | "word"> =>
  said.amount === 1 ? { ...said, amount: undefined } : said;

export const lifeVerbs: Text = [
  rule(active, t`gain ${life}`, (said) => ({ verb: GAIN_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`lose ${life}`, (said) => ({ verb: LOSE_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`pay ${life}`, (said) => ({ verb: PAY_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`deal ${damage}`, (said) => ({ ...said, doer: SUBJECT })),
  rule(active, t`take ${damage}`, (said) => ({ ...said, other: SUBJECT })),
  rule(passive, t`deal ${damage}`, (said) => ({ ...said, other: SUBJECT })),
  rule(
    adjunct,
    t`to ${noun}`,
    (other) => (said) => (said.verb === DAMAGE && !said.other ? { ...said, other } : undefined),
  ),
  rule(active, t`put|place ${counters} on ${noun}`, (said, object) => ({
    verb: PUT_COUNTERS,
    doer: SUBJECT,
    object,
    ...atLeast(said),
  })),
  rule(active, t`(get|gain|enter with) ${counters} [on it]`, (said) => ({
    verb: PUT_COUNTERS,
    object: SUBJECT,
    ...atLeast(said),
  })),
  rule(active, t`remove ${counters} ${opt(t`from ${noun}`)}`, (said, object) => ({
    verb: REMOVE_COUNTERS,
    object: object ?? undefined,
    ...atLeast(said),
  })),
  ofAmount(damage, "deal"),
  ofAmount(
    phrase(t`[the] ${counters}`, (said) => ({ verb: PUT_COUNTERS, ...said })),
    "put|place",
  ),
  ofAmount(
    phrase(t`[the] ${counters}`, (said) => ({ verb: REMOVE_COUNTERS, ...said })),
    "remove",
  ),
  rule(
    adjunct,
    t`on|from ${noun}`,
    (object) => (said) =>
      (said.verb === PUT_COUNTERS || said.verb === REMOVE_COUNTERS) && !said.object ? { ...said, object } : undefined,
  ),
  doing(LOSE_GAME, "lose [the game]"),
  doing(WIN_GAME, "win [the game]"),
];
