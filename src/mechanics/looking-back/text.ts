/** Zone changes in the past tense (608.2i): "if a creature died this turn", "for each card you've discarded". */

import type { AmountNode } from "../../ir/amount.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { MoveVerb, Pattern } from "../../ir/pattern.ts";
import { type Selector, YOU } from "../../ir/selector.ts";
import {
  anyOf,
  anyones,
  asFilter,
  type Category,
  condition,
  description,
  each,
  factsOf,
  history,
  list,
  not,
  objects,
  oneOf,
  opt,
  type Place,
  perEach,
  phrase,
  place,
  playerModifier,
  playerState,
  players,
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
import { compare, negated, objectState, some } from "../../oracle/nouns/conditions.ts";
import { CANDIDATE } from "../../oracle/nouns/modifiers.ts";
import { holder } from "../../oracle/nouns/players.ts";
import { CARD, PERMANENT } from "../../oracle/nouns/vocabulary.ts";
import { also, dies, leaves, moves, origin, passive } from "../actions/zone-changes/events.ts";
import { happened, suchThat, type When, whichTurn } from "../triggers/looking-back.ts";
import "./ir.ts";

type Happening = (subject: Filter) => Pattern | undefined;
type Deed = (player: Filter, object: Filter) => Pattern;

const timesMet = (event: Pattern | undefined, when: When): AmountNode | undefined =>
  event && { kind: "occurred", event, when, take: "events" };
const enters = (object: Filter): Pattern => ({ kind: "enters", object });
const controlledBy = (subject: Filter, player: Selector): Filter => also(subject, { kind: "controlledBy", player });

const underControl = phrase(t`under ${anyones} control`, (player) => said(each(player), { indefinite: true }));
const under =
  (happens: Happening, player: Selector | null): Happening =>
  (subject) =>
    happens(player ? controlledBy(subject, player) : subject);

/** What is over and done with, so that those it happened to need not be around any more. */
const bygone: Category<Happening> = oneOf<Happening>(
  phrase(t`died ${opt(underControl)}`, (player) => under(dies, player)),
  phrase(t`left the battlefield ${opt(underControl)}`, (player) => under(leaves, player)),
  phrase(t`left ${place}`, (from) => (subject) => moves(subject, from, null)),
  phrase(t`entered [the battlefield] ${underControl}`, (player) => under(enters, player)),
  t`(was|were|has been|have been) ${passive}`,
);

const byVerb =
  (verb: MoveVerb): Deed =>
  (player, object) => ({ kind: "moves", verb, player, object });
const deed = words<Deed>({
  sacrificed: byVerb("sacrifice"),
  discarded: byVerb("discard"),
  milled: byVerb("mill"),
  // 702.29a: cycling a card discards it.
  "cycled or discarded": byVerb("discard"),
  created: (player, object) => ({ kind: "creates", player, object }),
});

const doer = oneOf<Selector>(words({ "you've": YOU }), t`${holder} [has|have]`);

/** 700.11 */
const descents = (player: Selector): Pattern =>
  moves(allOf(CARD, PERMANENT), { zones: [] }, { zones: ["graveyard"], owner: player });

/** What follows "had a land". */
const undergone = oneOf<(player: Selector) => Happening>(
  words({ "enter [the battlefield] under your|their control": (player: Selector) => under(enters, player) }),
  phrase(
    t`put into your|their graveyard from ${origin}`,
    (from) => (owner: Selector) => (subject: Filter) => moves(subject, from, { zones: ["graveyard"], owner }),
  ),
);

function arrivedFrom({ zones, owner }: Place): Filter {
  const arrived: Filter = { kind: "arrived", ...(zones.length > 0 ? { from: zones } : {}) };
  return owner ? allOf(arrived, { kind: "ownedBy", player: owner }) : arrived;
}

/** "Discard a nonland card this way", of one of several players who were to. */
const hadPartIn = phrase(
  t`${words({ "discard(ed)": "discarded", "sacrifice(d)": "sacrificed", "draw|drew": "drawn", "mill(ed)": "milled" })} a ${singular} this way`,
  (done, noun): Filter => {
    const parts = (noun.kind === "and" ? noun.of : [noun]).filter(({ kind }) => kind !== "in");
    const theirs: Filter = { kind: done === "sacrificed" ? "controlledBy" : "ownedBy", player: CANDIDATE };
    return suchThat({
      kind: "exists",
      of: { kind: "among", of: pronoun({ wants: "object", done }), filter: allOf(...parts, theirs) },
    });
  },
);

const ARRIVED: Filter = { kind: "arrived" };

export const lookingBack: Text = [
  rule(condition, t`${some} ${bygone} ${whichTurn}`, ({ size, filter }, happens, when) => {
    const times = timesMet(happens(filter), when);
    return times && compare(times, size);
  }),
  rule(perEach, t`${description} that ${bygone} ${whichTurn}`, (filter, happens, when) =>
    timesMet(happens(filter), when),
  ),
  rule(perEach, t`${description} ${passive} ${whichTurn}`, (filter, happens, when) => timesMet(happens(filter), when)),

  rule(playerState, t`${deed} ${some} ${whichTurn}`, (did, { size, filter }, when) => (player) => {
    const times = timesMet(did(asFilter(player), filter), when);
    return times && compare(times, size);
  }),
  rule(
    playerState,
    t`haven't|hasn't ${deed} a ${description} ${whichTurn}`,
    (did, filter, when) => (player) => negated(happened(did(asFilter(player), filter), when)),
  ),
  rule(perEach, t`${description} ${doer} ${deed} ${whichTurn}`, (filter, who, did, when) =>
    timesMet(did(asFilter(who), filter), when),
  ),
  rule(playerState, t`had ${some} ${undergone} ${whichTurn}`, ({ size, filter }, happens, when) => (player) => {
    const times = timesMet(happens(player)(filter), when);
    return times && compare(times, size);
  }),
  rule(perEach, t`${description} ${players} had ${undergone} ${whichTurn}`, (filter, who, happens, when) =>
    who.kind === "choose" ? undefined : timesMet(happens(who)(filter), when),
  ),
  rule(playerState, t`descended ${whichTurn}`, (when) => (player) => happened(descents(player), when)),
  rule(perEach, t`time(s) you descended ${whichTurn}`, (when) => timesMet(descents(YOU), when)),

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
    by: asFilter(YOU),
  })),
  // Only an ability that its entering has just triggered asks this.
  rule(objectState, t`entered from ${origin}`, (from) => said(arrivedFrom(from), { past: true })),
  rule(
    condition,
    t`(one or more|any) of ${objects} ${list(objectState, "or")}`,
    (group, states): Condition | undefined =>
      group.kind === "choose" || states.some((state) => factsOf(state).lasting)
        ? undefined
        : { kind: "exists", of: { kind: "among", of: group, filter: anyOf(...states) } },
  ),
  rule(history, t`wasn't put onto the battlefield with this ability`, () =>
    not({ kind: "arrived", byThisAbility: true }),
  ),

  rule(playerModifier, t`who ${hadPartIn}`, (filter) => filter),
  rule(playerModifier, t`who didn't ${hadPartIn}`, not),
  rule(postModifier, t`whose controller ${playerState}`, (state) => {
    const test = state(CANDIDATE);
    return test && { kind: "controlledBy", player: each(allOf({ kind: "player" }, suchThat(test))) };
  }),
  // The "have" of the perfect tense is left out or optional wherever a player's deeds are counted.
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
];
