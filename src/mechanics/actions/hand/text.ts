import type { Ability } from "../../../ir/ability.ts";
import { IS_YOU, recalling, triggered, withEffects } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { Step } from "../../../ir/terms.ts";
import {
  ability,
  amount,
  asFilter,
  clause,
  continuous,
  each,
  flag,
  oneOf,
  opt,
  phrase,
  place,
  playerPredicate,
  rule,
  sentence,
  sentences,
  statics,
  step,
  type Text,
  t,
  times,
  type Worded,
  whose,
  worded,
  words,
} from "../../../oracle/index.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { withCounters } from "../move/destinations.ts";
import "./ir.ts";

const change = words({ "increased by": 1, "reduced by": -1 });

const fromOpeningHand = (effect: Effect, notFirst: boolean): Ability => {
  const condition = { kind: "not", of: { kind: "during", turnOf: YOU } } as const;
  const node: Static = { kind: "fromOpeningHand", effect, ...(notFirst ? { condition } : {}) };
  return withEffects([node], { zones: ["hand"] });
};

const atFirst = (steps: readonly Step[], player: Filter): Pattern => ({
  kind: "stepBegins",
  steps: steps.slice(0, 1),
  player,
});

/** Before the game, the first is the next. */
const firstStep = oneOf(
  phrase(t`at the beginning of the first ${step}`, (steps) => atFirst(steps, { kind: "player" })),
  phrase(
    t`at the beginning of your first ${oneOf(step, words<readonly Step[]>({ "main phase of the game": ["main1"] }))}`,
    (steps) => atFirst(steps, IS_YOU),
  ),
);

const waiting = (event: Pattern, { value, text }: Worded<Effect>): Effect => ({
  kind: "delayed",
  ability: triggered(event, value, { text }),
  duration: INDEFINITELY,
  once: true,
});

const OPPONENT_NAME = "opponent";

/** 603.7g: what revealing a card from an opening hand sets up. */
const afterRevealing = oneOf(
  phrase(t`${firstStep}, ${worded(sentences)}`, waiting),
  phrase(t`${worded(clause)} ${firstStep}`, (does, event) => waiting(event, does)),
  phrase(
    t`when each opponent casts their first spell of the game, ${worded(sentence)}`,
    (does): Effect => ({
      kind: "forEach",
      of: each(OPPONENT),
      name: OPPONENT_NAME,
      effect: waiting(
        {
          kind: "casts",
          player: allOf(OPPONENT, asFilter(recalling(OPPONENT_NAME))),
          spell: { kind: "spell" },
        },
        does,
      ),
    }),
  ),
);

export const hands: Text = [
  rule(playerPredicate, t`has|have no maximum hand size`, () => (players) => [
    { kind: "handSize", players, size: "none" },
  ]),
  rule(statics, t`${whose} maximum hand size is|becomes [equal to] ${amount}`, (players, size) => [
    { kind: "handSize", players, size },
  ]),
  rule(statics, t`${whose} maximum hand size is ${change} ${amount}`, (players, sign, size) => [
    { kind: "handSize", players, size: times(sign, size), relative: true },
  ]),
  rule(clause, t`${statics} for the rest of the game`, (effects) => continuous(effects, INDEFINITELY)),

  rule(place, t`outside the game`, () => ({ zones: ["outside"] })),

  rule(
    ability,
    t`if ~ is in your opening hand ${flag("and you're not the starting player")}, you may begin the game with it|~|him|her on the battlefield ${opt(withCounters)} ${opt(t`. if you do, ${sentence}`)}`,
    (notFirst, counters, then) =>
      fromOpeningHand(
        inOrder({ kind: "move", objects: SELF, to: "battlefield", ...counters }, ...(then ? [then] : [])),
        notFirst,
      ),
  ),
  rule(ability, t`you may reveal ~ from your opening hand. if you do, ${afterRevealing}`, (later) =>
    fromOpeningHand(inOrder({ kind: "reveal", objects: SELF }, later), false),
  ),
  rule(
    ability,
    t`any time you could mulligan and ~ is in your hand, you may exile all the cards from your hand, then draw that many cards`,
    () => withEffects([{ kind: "newHand" }], { zones: ["hand"] }),
  ),
];
