/** Numbers that each player has, and how one player's compares with another's. */

import type { Amount } from "../../ir/amount.ts";
import { atLeast, CANDIDATE, chooseOne, controlledBy, each, inZone, ownedBy, times } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { YOU } from "../../ir/selector.ts";
import type { Comparison, Zone } from "../../ir/terms.ts";
import { zonesOf } from "../build.ts";
import { bound, measure, perEach, playerModifier, playerState, players, plural } from "../categories.ts";
import { oneOf, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { type Category, rule, t } from "../rule.ts";
import { number } from "../terminals.ts";
import { countOf, LIFE, measured } from "./amounts.ts";
import { compare, ofPlayers, ownZone, simpleCondition } from "./conditions.ts";
import { counters } from "./modifiers.ts";
import { OPPONENT } from "./players.ts";

export type Holding = (player: Selector) => Amount;

const inZoneOf =
  (filter: Filter, zone: Zone): Holding =>
  (player) =>
    countOf(each(allOf(filter, inZone(zone), ownedBy(player))));

/** What a player "has". */
export const held: Category<Holding> = oneOf<Holding>(
  words<Holding>({ life: (player) => measured(LIFE, player) }),
  phrase(t`${plural} ${ownZone}`, (filter, zone) => (zonesOf(filter).length > 0 ? undefined : inZoneOf(filter, zone))),
  phrase(
    t`${counters}`,
    (what): Holding =>
      (player) =>
        measured(what, player),
  ),
);

/** What a player "controls". */
export const controlled: Category<Holding> = phrase(
  t`${plural}`,
  (filter): Holding =>
    (player) =>
      countOf(each(allOf(filter, controlledBy(player)))),
);

type Comparing = (mine: Amount, theirs: Amount) => Condition;

const plus = (size: Amount, more: number): Amount => ({ kind: "sum", of: [size, more] });

const comparing =
  (comparison: Comparison): Comparing =>
  (left, amount) =>
    compare(left, { comparison, amount });

const margin = oneOf<Comparing>(
  words({ more: comparing(">"), "fewer|less": comparing("<") }),
  phrase(
    t`at least ${number} more`,
    (gap): Comparing =>
      (mine, theirs) =>
        atLeast(plus(theirs, gap), mine),
  ),
  phrase(
    t`at least ${number} fewer|less`,
    (gap): Comparing =>
      (mine, theirs) =>
        comparing("<=")(plus(mine, gap), theirs),
  ),
);

type State = (player: Selector) => Condition | undefined;

/** Against each other's number, or any one's for "an opponent". */
const versus =
  (how: Comparing, of: Holding, rival: Selector): State =>
  (player) => {
    const isQuantified = rival.kind === "each" || rival.kind === "choose";
    // Both would be the player who is being tested.
    return isQuantified && player.kind === "candidate"
      ? undefined
      : ofPlayers(rival, (other) => how(of(player), of(other)));
  };

/** "More life than you", "at least as many lands as each opponent". */
const compared = (what: Category<Holding>): Category<State> =>
  oneOf(
    phrase(t`${margin} ${what} than ${players} [do|does]`, versus),
    phrase(t`at least as many|much ${what} as ${players} [do|does]`, (of, rival) => versus(comparing(">="), of, rival)),
  );

const hasCompared = compared(held);

const startingLife = (player: Selector): Amount => measured({ kind: "startingLife" }, player);

function describing(state: State): Filter | undefined {
  const condition = state(CANDIDATE);
  return condition && { kind: "suchThat", condition };
}

const isEven = (size: Amount, comparison: Comparison): Condition =>
  compare(size, { comparison, amount: times(2, { kind: "quotient", of: size, by: 2, round: "down" }) });

const sortOfNumber = words<(size: Amount) => Condition>({
  even: (size) => isEven(size, "="),
  odd: (size) => isEven(size, ">"),
  prime: (size) => ({ kind: "prime", number: size }),
});

export const holdings: Text = [
  rule(playerState, t`has|have ${hasCompared}`, (state) => state),
  rule(playerState, t`control(s) ${compared(controlled)}`, (state) => state),
  rule(playerModifier, t`with ${hasCompared}`, describing),
  rule(playerState, t`has|have a ${sortOfNumber} number of ${held}`, (test, of) => (player) => test(of(player))),
  rule(
    playerState,
    t`control(s) a ${sortOfNumber} number of ${controlled}`,
    (test, of) => (player) => test(of(player)),
  ),
  rule(simpleCondition, t`the number of ${perEach} is ${sortOfNumber}`, (size, test) => test(size)),
  rule(simpleCondition, t`your life total is ${sortOfNumber}`, (test) => test(measured(LIFE, YOU))),
  rule(
    playerState,
    t`control(s) ${plural} with total ${measure} ${bound}`,
    (filter, what, size) => (player) => compare(measured(what, each(allOf(filter, controlledBy(player)))), size),
  ),
  rule(
    playerState,
    t`has|have ${oneOf(
      t`${margin} life`,
      phrase(
        t`at least ${number} life more`,
        (gap): Comparing =>
          (mine, theirs) =>
            atLeast(plus(theirs, gap), mine),
      ),
    )} than your|their starting life total`,
    (how) => (player) => how(measured(LIFE, player), startingLife(player)),
  ),
  // Nobody has more or less than they have themself, so nobody need be set aside.
  rule(playerState, t`has|have ${margin} ${held} than another of your opponents`, (how, of) =>
    versus(how, of, chooseOne(OPPONENT)),
  ),
];
