/** Wordings about the past (608.2i) that are no verb's plain past tense: "had a land enter", "was put there this turn". */

import type { Amount, AmountNode } from "../../ir/amount.ts";
import {
  CANDIDATE,
  controlledBy,
  happenedThisTurn,
  IS_YOU,
  ownedBy,
  timesThisTurn,
  whenever,
  YOU_CONTROL,
} from "../../ir/build.ts";
import { allOf, conjunctsOf, type Filter } from "../../ir/filter.ts";
import type { MoveVerb, Pattern } from "../../ir/pattern.ts";
import type { Selector } from "../../ir/selector.ts";
import { inPlace } from "../../oracle/build.ts";
import { ability, body, event, place } from "../../oracle/categories.ts";
import {
  anObject,
  anyOf,
  asFilter,
  type Bound,
  citing,
  condition,
  description,
  type EventOf,
  each,
  eachOne,
  factsOf,
  history,
  howMany,
  inZone,
  list,
  measure,
  not,
  objects,
  oneOf,
  opt,
  type Place,
  perEach,
  phrase,
  playerState,
  players,
  playerVerb,
  plural,
  postModifier,
  pronoun,
  rule,
  said,
  singular,
  type Text,
  t,
  words,
  zonesOf,
} from "../../oracle/index.ts";
import { countOf, measured } from "../../oracle/nouns/amounts.ts";
import { compare, objectState, some, thereAre } from "../../oracle/nouns/conditions.ts";
import { object } from "../../oracle/nouns/objects.ts";
import { holder } from "../../oracle/nouns/players.ts";
import { CARD, PERMANENT } from "../../oracle/nouns/vocabulary.ts";
import { movable } from "../actions/move/nouns.ts";
import { also, dies, moves, origin } from "../actions/zone-changes/events.ts";
import { suchThat, THIS_ONE, type When, whichTurn } from "../triggers/looking-back.ts";
import { ENTERED_AS_YOURS, pastTense } from "./past-tense.ts";
import "./ir.ts";

const timesMet = (event: Pattern | undefined, when: When): AmountNode | undefined =>
  event && { kind: "occurred", event, when, take: "events" };

/** 700.11 */
const descents = (player: Selector): Pattern =>
  moves(allOf(CARD, PERMANENT), { zones: [] }, { zones: ["graveyard"], owner: player });

/** What follows "had a land". */
const whatWasHad = oneOf<(player: Selector) => EventOf>(
  words({
    "enter [the battlefield] under your|their control":
      (player: Selector) =>
      (subject: Filter): Pattern => ({ kind: "enters", object: also(subject, controlledBy(player)) }),
  }),
  phrase(
    t`put into your|their graveyard from ${origin}`,
    (from) => (owner: Selector) => (subject: Filter) => moves(subject, from, { zones: ["graveyard"], owner }),
  ),
);

function arrivedFrom({ zones, owner }: Place): Filter {
  const arrived: Filter = { kind: "arrived", ...(zones.length > 0 ? { from: zones } : {}) };
  return owner ? allOf(arrived, ownedBy(owner)) : arrived;
}

const ARRIVED: Filter = { kind: "arrived" };

export const lookingBack: Text = [
  pastTense,

  rule(playerState, t`had ${some} ${whatWasHad} ${whichTurn}`, ({ size, filter }, happens, when) => (player) => {
    const times = timesMet(happens(player)(filter), when);
    return times && compare(times, size);
  }),
  rule(perEach, t`${description} ${players} had ${whatWasHad} ${whichTurn}`, (filter, who, happens, when) =>
    who.kind === "choose" ? undefined : timesMet(happens(who)(filter), when),
  ),
  playerVerb("descend", {
    event: (player) => (player.kind === "is" ? citing(descents(player.of), "700.11") : undefined),
    without: ["would", "can't"],
  }),

  rule(history, t`entered [the battlefield] this turn`, () => ARRIVED),
  rule(history, t`didn't enter [the battlefield] this turn`, () => not(ARRIVED)),
  rule(history, t`was|were put there ${opt(t`from ${origin}`)} this turn`, (from) =>
    from ? arrivedFrom(from) : ARRIVED,
  ),
  rule(
    postModifier,
    t`that was|were ${words<MoveVerb>({ milled: "mill", discarded: "discard" })} this turn`,
    (verb) => ({
      kind: "arrived",
      verb,
    }),
  ),
  rule(postModifier, t`that you [cycled or] discarded this turn`, () => ({
    kind: "arrived",
    verb: "discard",
    by: IS_YOU,
  })),
  // Only an ability that its entering has just triggered asks this.
  rule(objectState, t`entered from ${origin}`, (from) => said(arrivedFrom(from), { past: true })),
  rule(
    condition,
    t`${oneOf(howMany, words<Bound>({ none: { comparison: "=", amount: 0 } }))} of ${objects} ${list(objectState, "or")}`,
    (size, group, states) =>
      group.kind === "choose" || states.some((state) => factsOf(state).lasting)
        ? undefined
        : thereAre(size, { kind: "among", of: group, filter: anyOf(...states) }),
  ),
  rule(history, t`wasn't put onto the battlefield with this ability`, () =>
    not({ kind: "arrived", byThisAbility: true }),
  ),

  rule(postModifier, t`whose controller ${playerState}`, (state) => {
    const test = state(CANDIDATE);
    return test && controlledBy(each(allOf({ kind: "player" }, suchThat(test))));
  }),
  // The "have" of the perfect tense is left out or optional in the past tense.
  rule(players, t`they've`, () => pronoun({ wants: "player", plural: true })),
  rule(
    playerState,
    t`cast ${some} this game`,
    ({ size, filter: spell }) =>
      (player) =>
        zonesOf(spell)[0] === "stack"
          ? compare({ kind: "castThisGame", by: asFilter(player), spell }, size)
          : undefined,
  ),
  rule(postModifier, t`that was discarded or put there from ${origin} this turn`, (from) =>
    anyOf({ kind: "arrived", verb: "discard" }, arrivedFrom(from)),
  ),
  rule(
    history,
    t`wasn't|weren't put there this ${words({ turn: ARRIVED, combat: { kind: "arrived", thisCombat: true } })}`,
    not,
  ),
  rule(condition, t`it wasn't sacrificed`, () => {
    const event: Pattern = { kind: "moves", verb: "sacrifice", from: ["battlefield"], object: THIS_ONE };
    const filter = suchThat(compare(timesThisTurn(event), { comparison: "=", amount: 0 }));
    return { kind: "fits", subject: pronoun({ wants: "object", plural: false }), filter };
  }),
  rule(condition, t`a ${singular} under your control was destroyed this turn by ${anObject}`, (noun, cause) =>
    happenedThisTurn({ kind: "moves", verb: "destroy", object: allOf(noun, YOU_CONTROL), cause }),
  ),
  // These are no modifiers, since "for each creature that …" also counts those that are gone.
  rule(movable, t`all ${plural} that were put into ${place} from ${origin} this turn`, (cards, where, from) =>
    zonesOf(cards).length === 0
      ? said(each(allOf(cards, inPlace(where), arrivedFrom(from))), { plural: true })
      : undefined,
  ),
  rule(object, t`each ${singular} that entered [the battlefield] under your control this turn`, (filter) =>
    eachOne(allOf(filter, ENTERED_AS_YOURS)),
  ),
  rule(postModifier, t`that ${holder} controlled since the beginning of the turn`, (player) =>
    allOf(
      controlledBy(player),
      not(ARRIVED),
      not(suchThat(happenedThisTurn({ kind: "gainsControl", object: THIS_ONE, player: { kind: "player" } }))),
    ),
  ),
  // "That player" is the one who controlled each creature that is tested.
  rule(
    event,
    t`a ${singular} with the ${words({ greatest: "greatest", least: "least" })} ${measure} among ${plural} that player controls dies`,
    (noun, take, what, among) => {
      const isAnyones = conjunctsOf(noun).some(
        (part) => part.kind === "controlledBy" && factsOf(part.player).indefinite,
      );
      const rivals = each(allOf(among, controlledBy({ kind: "controllerOf", of: CANDIDATE })));
      const leads = suchThat(
        compare(measured(what, CANDIDATE), { comparison: "=", amount: measured(what, rivals, take) }),
      );
      return isAnyones ? dies(said(allOf(noun, leads), factsOf(noun))) : undefined;
    },
  ),
  // 506.5. What it was as it left is the same whenever that is asked, so it can be a part of the event.
  rule(
    ability,
    t`when|whenever ${anObject} dies, if it was ${list(words({ attacking: "attacking", blocking: "blocking" }), "or", 2)} alone, ${body}`,
    (subject, roles, does) => {
      const alone = roles.map((kind) =>
        allOf(
          { kind },
          suchThat(compare(countOf(each(allOf(inZone("battlefield"), { kind }))), { comparison: "=", amount: 1 })),
        ),
      );
      return whenever(
        said(dies(said(allOf(subject, anyOf(...alone)), factsOf(subject))), {
          ...factsOf(subject),
          as: "event",
        }),
        does,
      );
    },
  ),
  // Each change since then is undone.
  rule(history, t`started the turn untapped`, () => {
    const timesIt = (kind: "becomesTapped" | "becomesUntapped"): Amount => timesThisTurn({ kind, object: THIS_ONE });
    const ifTapped: Amount = {
      kind: "depending",
      condition: { kind: "fits", subject: CANDIDATE, filter: { kind: "tapped" } },
      ifSo: 1,
      otherwise: 0,
    };
    return allOf(
      not(ARRIVED),
      suchThat(
        compare(
          { kind: "sum", of: [timesIt("becomesUntapped"), ifTapped] },
          { comparison: "=", amount: timesIt("becomesTapped") },
        ),
      ),
    );
  }),
];
