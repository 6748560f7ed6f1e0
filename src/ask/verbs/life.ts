/** Life, damage, counters, and winning and losing. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { teamOf } from "../../engine/state/players.ts";
import { counterKind } from "../../oracle/categories.ts";
import { flag, located, many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, specific, t } from "../../oracle/rule.ts";
import {
  active,
  adjunct,
  bareNoun,
  complement,
  noun,
  passive,
  quantity,
  question,
  someone,
  whose,
} from "../grammar/categories.ts";
import { doing, ofAmount } from "../grammar/frames.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

const amountOr = ({ amount }: Pick<Clause, "amount">, usual: number): number =>
  typeof amount === "number" ? amount : usual;

export const GAIN_LIFE: EventVerb = {
  name: "gain life",
  roles: { doer: { wants: "player" } },
  says: "{player} gains {amount} life",
  rule: "119.3",
  seenIn: on("gainLife", ({ player, amount, source }) => ({
    player,
    amount,
    ...(source === undefined ? {} : { source }),
  })),
  effect: (clause) => `You gain ${amountOr(clause, 1)} life.`,
};

export const LOSE_LIFE: EventVerb = {
  ...GAIN_LIFE,
  name: "lose life",
  says: "{player} loses {amount} life",
  seenIn: on("loseLife", ({ player, amount }) => ({ player, amount })),
  effect: (clause) => `You lose ${amountOr(clause, 1)} life.`,
};

export const PAY_LIFE: EventVerb = {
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
  effect: ({ amount, word, other }) =>
    word === undefined && other ? `This spell deals ${amountOr({ amount }, 1)} damage to any target.` : undefined,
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
    clause.word && clause.object
      ? clause.object.kind === "players"
        ? `Target player gets ${amountOr(clause, 1)} ${clause.word} counters.`
        : `Put ${amountOr(clause, 1)} ${clause.word} counters on target permanent.`
      : undefined,
};

export const REMOVE_COUNTERS: EventVerb = {
  name: "remove counters",
  roles: PUT_COUNTERS.roles,
  says: "{object} loses {amount:counter}",
  rule: "122.1",
  seenIn: on("removeCounters", ({ from, counter, amount }) => ({ object: from, amount, words: [counter] })),
  effect: (clause) =>
    clause.word && clause.object?.kind === "things"
      ? `Remove ${amountOr(clause, 1)} ${clause.word} counters from target permanent.`
      : undefined,
};

export const LOSE_GAME: EventVerb = {
  name: "lose",
  roles: GAIN_LIFE.roles,
  says: "{player} loses the game",
  rule: "104.3",
  // 810.8a
  seenIn: on("loseGame", (event, game) => teamOf(game, event.player).map((player) => ({ player }))),
  effect: () => "You lose the game.",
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

const DRAW_GAME: EventVerb = {
  name: "be a draw",
  roles: {},
  says: "the game is a draw",
  rule: "104.4",
  seenIn: ({ game: { state }, earlier }) =>
    state.over && !earlier?.game.state.over && state.players.every(({ status }) => status !== "won") ? [{}] : [],
};

const END_GAME: EventVerb = {
  name: "end the game",
  roles: {},
  says: "the game ends",
  rule: "104.1",
  seenIn: ({ game, earlier }) => (game.state.over && !earlier?.game.state.over ? [{}] : []),
};

const PREVENT: EventVerb = {
  name: "prevent",
  roles: { other: DAMAGE.roles.other },
  says: "{amount} damage to {other} is prevented",
  rule: "615.1",
  seenIn: on(
    "prevented",
    ({ to, amount, ctx }) => amount > 0 && { other: to, amount, source: ctx.source, player: ctx.controller },
  ),
};

const some: Category<Clause["amount"] | null> = opt(quantity);
const life = phrase(t`[any|the|that] ${some} [total] life`, (amount) => ({ amount: amount ?? undefined }));
const damage: Category<Clause> = phrase(
  t`[any|its|the|their|that|any of the] ${some} [total|points of] ${flag("combat")} damage`,
  (amount, isCombat) => ({
    verb: DAMAGE,
    amount: amount ?? undefined,
    word: isCombat ? "combat" : undefined,
  }),
);
const NO_KIND = /^(a|the|any|no|many|more|fewer|extra|additional|another|those|these|its|their|last|other|all|both)$/;
const someCounters: Category<Pick<Clause, "amount" | "word">> = phrase(
  t`[any|the|those|all|all the|all of the] ${some} [total|of the|of its|of those|more|additional|extra] ${opt(counterKind)} counter`,
  (amount, kind) => {
    // Any word before "counter" passes for a kind of counter.
    if (kind === "what" || kind === "which") return { amount: "asked" as const };
    return NO_KIND.test(kind ?? "") ? undefined : { amount: amount ?? undefined, word: kind ?? undefined };
  },
);
/** In "it gets countered" there are none. */
export const counters = located(someCounters, (said, { text }) =>
  /counter(ed|ing)\W*$/i.test(text) ? undefined : said,
);
const prevented: Category<Clause> = phrase(
  t`[any|the|that|any of the|any of that] ${some} [of the|of that] damage ${opt(t`[dealt|that would be dealt] to ${noun}`)}`,
  (amount, other) => ({ verb: PREVENT, amount: amount ?? undefined, other: other ?? undefined }),
);
/** "A counter" may well be the first of several. */
const atLeast = (said: Pick<Clause, "amount" | "word">): Pick<Clause, "amount" | "word"> =>
  said.amount === 1 ? { ...said, amount: undefined } : said;

const loyalty = phrase(t`[any] ${some} loyalty`, (amount) => ({ amount: amount ?? undefined, word: "loyalty" }));
const energy = oneOf<Pick<Clause, "amount" | "word">>(
  phrase(t`${many(words({ "{e}": true }), 1)}`, ({ length }) => ({ amount: length, word: "energy" })),
  phrase(t`[any] ${some} energy`, (amount) => ({ amount: amount ?? undefined, word: "energy" })),
);

export const lifeVerbs: Text = [
  rule(active, t`gain ${life}`, (said) => ({ verb: GAIN_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`lose ${life}`, (said) => ({ verb: LOSE_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`pay ${life}`, (said) => ({ verb: PAY_LIFE, doer: SUBJECT, ...said })),
  rule(active, t`deal|do ${damage}`, (said) => ({ ...said, doer: SUBJECT })),
  rule(active, t`take|receive ${damage}`, (said) => ({ ...said, other: SUBJECT })),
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
  rule(
    active,
    t`(get|gain|receive|enter with|enter the battlefield with|come in with) ${counters} [on it|on them]`,
    (said) => ({
      verb: PUT_COUNTERS,
      object: SUBJECT,
      ...atLeast(said),
    }),
  ),
  rule(active, t`remove ${counters} ${opt(t`from ${noun}`)}`, (said, object) => ({
    verb: REMOVE_COUNTERS,
    doer: SUBJECT,
    object: object ?? undefined,
    ...atLeast(said),
  })),
  rule(active, t`deal ${bareNoun} ${damage}`, (other, said) =>
    // "Its damage" is its own.
    other.kind === "pronoun" && other.word === "it" && said.amount === undefined
      ? undefined
      : { ...said, doer: SUBJECT, other },
  ),
  rule(active, t`damage|hit ${noun}`, (other) => ({ verb: DAMAGE, doer: SUBJECT, other })),
  rule(active, t`prevent ${prevented}`, (said) => ({ ...said, doer: SUBJECT })),
  // Whose damage it was does not show, so it is only what that source goes on to deal that can tell.
  specific(
    rule(
      question,
      t`(be|will) ${oneOf(t`the [combat] damage (from|dealt by) ${bareNoun}`, t`${whose} [combat] damage`)} ${opt(t`to ${bareNoun}`)} [be] prevented`,
      (doer, other) => ({
        kind: "whether",
        clause: { verb: DAMAGE, doer, other: other ?? undefined, amount: "asked" },
      }),
    ),
  ),
  rule(active, t`lose ${counters}`, (said) => ({ verb: REMOVE_COUNTERS, object: SUBJECT, ...atLeast(said) })),
  rule(active, t`give ${bareNoun} ${counters}`, (object, said) => ({
    verb: PUT_COUNTERS,
    doer: SUBJECT,
    object,
    ...atLeast(said),
  })),
  rule(active, t`add ${counters} ${opt(t`to ${noun}`)}`, (said, object) => ({
    verb: PUT_COUNTERS,
    doer: SUBJECT,
    object: object ?? undefined,
    ...atLeast(said),
  })),
  ofAmount(prevented, "prevent"),
  ofAmount(
    phrase(t`${life}`, (said) => ({ verb: GAIN_LIFE, ...said })),
    "gain",
  ),
  ofAmount(
    phrase(t`${life}`, (said) => ({ verb: LOSE_LIFE, ...said })),
    "lose",
  ),
  ofAmount(damage, "deal"),
  ofAmount(
    phrase(t`${counters}`, (said) => ({ verb: PUT_COUNTERS, ...said })),
    "put|place|add",
  ),
  ofAmount(
    phrase(t`${counters}`, (said) => ({ verb: REMOVE_COUNTERS, ...said })),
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
  rule(question, t`(be|do|will) (the game|it|this) [be|end in|result in] a draw`, () => ({
    kind: "whether",
    clause: { verb: DRAW_GAME },
  })),
  rule(active, t`(lose|pay|spend) ${oneOf<Pick<Clause, "amount" | "word">>(loyalty, energy)}`, (said) => ({
    verb: REMOVE_COUNTERS,
    object: SUBJECT,
    ...said,
  })),
  rule(
    active,
    t`(gain|get|enter with|enter the battlefield with) ${oneOf<Pick<Clause, "amount" | "word">>(loyalty, energy)}`,
    (said) => ({
      verb: PUT_COUNTERS,
      object: SUBJECT,
      ...said,
    }),
  ),
  rule(active, t`move ${counters} ${opt(t`from ${bareNoun}`)} to|onto ${bareNoun}`, (said, from, object) => ({
    verb: PUT_COUNTERS,
    object,
    ...atLeast(said),
    details: [{ verb: REMOVE_COUNTERS, object: from ?? undefined, word: said.word }],
  })),
  rule(question, t`(do the game end|will the game end|be the game over)`, () => ({
    kind: "whether",
    clause: { verb: END_GAME },
  })),
  rule(question, t`(be|will) (all|all of) (the|that) damage ${opt(t`[dealt] to ${noun}`)} [be] prevented`, (other) => ({
    kind: "whether",
    clause: { verb: PREVENT, amount: "asked", other: other ?? undefined },
  })),
  rule(question, t`(be|will) (the|that) damage [be] (doubled|tripled|increased|reduced|redirected)`, () => ({
    kind: "whether",
    clause: { verb: DAMAGE, amount: "asked" },
  })),
  rule(question, t`do|will|would ${someone} (gain or lose|lose or gain) life`, (subject) => ({
    kind: "either",
    clauses: [GAIN_LIFE, LOSE_LIFE].map((verb) => ({ verb, subject, doer: SUBJECT })),
  })),
  rule(complement, t`in the game`, () => ({ verb: LOSE_GAME, doer: SUBJECT, negated: true })),
];
