/** The words for zone changes that have happened this turn (608.2i). */
import type { Amount } from "../../../ir/amount.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { MoveVerb, Pattern } from "../../../ir/pattern.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  anyones,
  asFilter,
  type Bound,
  type Category,
  category,
  condition,
  description,
  each,
  history,
  list,
  not,
  oneOf,
  opt,
  perEach,
  phrase,
  players,
  playerState,
  postModifier,
  rule,
  said,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { compare, some } from "../../../oracle/nouns/conditions.ts";
import { PERMANENT } from "../../../oracle/nouns/vocabulary.ts";
import { cycles } from "../../keywords/cycling/text.ts";
import { type When, whichTurn } from "../../triggers/looking-back.ts";
import { also, anyPlace, byVerb, dies, moves, origin, passive } from "./events.ts";
import "./ir.ts";

type Happened = (subject: Filter) => Pattern | undefined;
type Did = (object: Filter, player: Filter) => Pattern;

const timesOf = (event: Pattern, when: When): Amount => ({ kind: "occurred", event, when, take: "events" });
const AT_ALL: Bound = { comparison: ">=", amount: 1 };

const under = opt(t`under ${anyones} control`);
const controlled = (subject: Filter, player: Filter | null): Filter =>
  player ? also(subject, { kind: "controlledBy", player: said(each(player), { indefinite: true }) }) : subject;

/** What became of an object that may be gone now: "died", "was put into a graveyard from anywhere". */
const befell = category<Happened>("past zone change");
const entered = (player: Filter | null): Happened => (subject) => ({ kind: "enters", object: controlled(subject, player) });

const verb = (name: MoveVerb): Did => (object, player) => byVerb(name, object, player);
const did: Category<Did> = words<Did>({
  "[cycled or] discarded": verb("discard"),
  sacrificed: verb("sacrifice"),
  milled: verb("mill"),
  cycled: cycles,
  created: (object, player) => ({ kind: "creates", player, object }),
});

/** 700.11 */
const descended = (player: Selector): Pattern =>
  moves(allOf({ kind: "card" }, PERMANENT), null, { zones: ["graveyard"], owner: player });

const doer = oneOf<Selector>(words({ "you've": YOU }), t`${players} [has|have]`);

const arrived = (fields: Omit<Filter<"arrived">, "kind"> = {}): Filter => ({ kind: "arrived", ...fields });

export const zoneHistory: Text = [
  rule(befell, t`[has|have] died ${under}`, (player) => (subject) => dies(controlled(subject, player))),
  rule(befell, t`[has|have] left ${anyPlace} ${under}`, (from, player) => (subject) => moves(controlled(subject, player), from, null)),
  rule(befell, t`(was|were|has been|have been) ${passive}`, (happened) => happened),

  rule(
    condition,
    t`${some} ${oneOf(befell, phrase(t`[has|have] entered ${under}`, entered))} ${whichTurn}`,
    ({ size, filter }, happened, when) => {
      const event = happened(filter);
      return event && compare(timesOf(event, when), size);
    },
  ),
  rule(
    perEach,
    t`${description} that ${oneOf(befell, phrase(t`entered under ${anyones} control`, entered))} ${whichTurn}`,
    (filter, happened, when) => {
      const event = happened(filter);
      return event && timesOf(event, when);
    },
  ),
  rule(perEach, t`${description} ${passive} ${whichTurn}`, (filter, happened, when) => {
    const event = happened(filter);
    return event && timesOf(event, when);
  }),
  rule(
    playerState,
    t`had ${some} enter under your|their control ${whichTurn}`,
    ({ size, filter }, when) => (player) =>
      compare(timesOf({ kind: "enters", object: also(filter, { kind: "controlledBy", player }) }, when), size),
  ),
  rule(playerState, t`${did} ${some} ${whichTurn}`, (pattern, { size, filter }, when) => (player) =>
    compare(timesOf(pattern(filter, asFilter(player)), when), size),
  ),
  rule(perEach, t`${description} ${doer} ${did} ${whichTurn}`, (filter, player, pattern, when) =>
    player.kind === "choose" ? undefined : timesOf(pattern(filter, asFilter(player)), when),
  ),
  rule(playerState, t`descended this turn`, () => (player) => compare(timesOf(descended(player), "this turn"), AT_ALL)),
  rule(perEach, t`time(s) you descended this turn`, () => timesOf(descended(YOU), "this turn")),
  rule(
    playerState,
    t`${list(words({ scried: "scry", surveilled: "surveil" }), "or")} this turn`,
    (actions) => (who) => {
      const of = actions.map((action): Pattern => ({ kind: "takesAction", action, player: asFilter(who) }));
      return compare(timesOf({ kind: "anyOf", of }, "this turn"), AT_ALL);
    },
  ),

  rule(history, t`entered this turn`, () => arrived()),
  rule(history, t`didn't enter this turn`, () => not(arrived())),
  rule(history, t`was|were put there ${opt(t`from ${origin}`)} this turn`, (from) =>
    arrived(from?.zones.length ? { from: from.zones } : {}),
  ),
  rule(history, t`was|were ${words<MoveVerb>({ milled: "mill", discarded: "discard" })} this turn`, (how) => arrived({ verb: how })),
  rule(postModifier, t`drawn this turn`, () => arrived({ verb: "draw" })),
  rule(postModifier, t`that you cycled or discarded this turn`, () => arrived({ verb: "discard" })),
];
