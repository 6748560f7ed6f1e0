/** The words for zone changes as events. */

import type { Ability } from "../../../ir/ability.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { MoveVerb, Pattern } from "../../../ir/pattern.ts";
import { ZONES, type Zone } from "../../../ir/terms.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  anObject,
  anyones,
  aPlayer,
  type Category,
  category,
  each,
  event,
  factsOf,
  functionsIn,
  happening,
  list,
  oneOf,
  opt,
  type Place,
  phrase,
  place,
  playerHappening,
  plural,
  rule,
  said,
  someObjects,
  statics,
  type Text,
  t,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { forbidden, insteadOf, leavesOf } from "../../replacement/text.ts";

const GAME_ZONES = ZONES.filter((zone) => zone !== "outside");

export const anyPlace: Category<Place> = oneOf(
  place,
  words<Place>({ "the battlefield": { zones: ["battlefield"] }, "a player's graveyard": { zones: ["graveyard"] } }),
);

/** What follows "from". No zones is anywhere. */
export const origin: Category<Place> = oneOf<Place>(
  phrase(t`${list(anyPlace, "or|and/or")}`, (places) => {
    if (
      places.length > 1 &&
      places.some(({ owner }) => owner?.kind !== places[0]?.owner?.kind || (owner && owner.kind !== "you"))
    )
      return undefined;
    return { ...places[0], zones: places.flatMap(({ zones }) => zones) };
  }),
  words({ anywhere: { zones: [] } }),
  phrase(t`anywhere other than ${list(anyPlace, "or")}`, (places) => ({
    zones: GAME_ZONES.filter((zone) => !places.some(({ zones }) => zones.includes(zone))),
  })),
);

/** The same subject, with more that it must be. */
export function also(subject: Filter, ...more: readonly Filter[]): Filter {
  return more.length === 0 ? subject : said(allOf(subject, ...more), factsOf(subject));
}

const ownership = (...places: readonly (Place | null)[]): Filter[] =>
  places.flatMap((where) => (where?.owner ? [{ kind: "ownedBy", player: where.owner } as const] : [])).slice(0, 1);

export function moves(subject: Filter, from: Place | null, to: Place | null): Pattern<"moves"> {
  const origins = from?.zones.length
    ? from.zones
    : from
      ? zonesOf(subject)
      : zonesOf(subject.kind === "is" ? knownOf(subject.of) : subject);
  return {
    kind: "moves",
    object: also(subject, ...ownership(to, from)),
    ...(origins.length > 0 ? { from: origins } : {}),
    ...(to ? { to: to.zones } : {}),
  };
}

const BATTLEFIELD: Place = { zones: ["battlefield"] };
const GRAVEYARD: Place = { zones: ["graveyard"] };

/** 700.4 */
export const dies = (subject: Filter): Pattern => moves(subject, BATTLEFIELD, GRAVEYARD);
export const leaves = (subject: Filter): Pattern => moves(subject, BATTLEFIELD, null);

export const byVerb = (verb: MoveVerb, object: Filter, player?: Filter): Pattern => ({
  kind: "moves",
  object,
  verb,
  ...(player ? { player } : {}),
});

/** What follows "is" or "was": "put into a graveyard from anywhere". */
export const passive = category<(subject: Filter) => Pattern | undefined>("passive zone change");
const ownersZone = words<Place>({
  "(its owner's|their owners'|their owner's) graveyard(s)": GRAVEYARD,
  "(its owner's|their owners'|their owner's) hand(s)": { zones: ["hand"] },
});
const into = oneOf(place, ownersZone);
const playerVerb = words<MoveVerb>({ "sacrifice(s)": "sacrifice", "discard(s)": "discard", "mill(s)": "mill" });

const isSelf = (filter: Filter): boolean =>
  (filter.kind === "is" && filter.of.kind === "self") || (filter.kind === "and" && filter.of.some(isSelf));

/** 113.6k: an ability about its own card's move functions where that can be seen. */
function zonesFor(ability: Ability): readonly Zone[] | undefined {
  const events =
    ability.kind === "triggered"
      ? [ability.event]
      : ability.kind === "static"
        ? ability.effects.flatMap((node) => (node.kind === "replace" ? [node.event] : []))
        : [];
  const zones = events.flatMap(leavesOf).flatMap((event): readonly Zone[] => {
    if (event.kind !== "moves" || !isSelf(event.object)) return ["battlefield"];
    const fromHidden = event.verb === "discard" || event.verb === "mill";
    if (ability.kind === "static")
      return event.from ?? (event.verb === "discard" ? ["hand"] : event.verb ? ["battlefield"] : GAME_ZONES);
    if (fromHidden) return ["graveyard", "exile"];
    const looksBack = event.from
      ? event.from.some((zone) => zone !== "hand" && zone !== "library")
      : event.verb !== undefined;
    return looksBack ? (event.from ?? ["battlefield"]) : (event.to ?? ["graveyard", "exile"]);
  });
  return zones.some((zone) => zone !== "battlefield") ? zones : undefined;
}

/** "A spell or ability an opponent controls causes you to discard a card". */
const caused = phrase(
  t`${anObject} causes ${aPlayer} to ${playerVerb} ${anObject}`,
  (cause, player, verb, object): Pattern => ({
    kind: "moves",
    object,
    verb,
    player,
    cause,
  }),
);

const causedDeed = phrase(t`${playerVerb} ${plural}`, (verb, object) => ({ verb, object }));

export const zoneEvents: Text = [
  rule(happening, t`enter(s)`, () => (object) => ({ kind: "enters", object })),
  rule(happening, t`enter(s) under ${anyones} control`, (player) => (object) => ({
    kind: "enters",
    object: also(object, { kind: "controlledBy", player: said(each(player), { indefinite: true }) }),
  })),
  rule(happening, t`enter(s) from ${origin}`, (from) => (object) => ({
    kind: "enters",
    object: also(object, ...ownership(from)),
    ...(from.zones.length > 0 ? { from: from.zones } : {}),
  })),
  rule(happening, t`die(s)`, () => dies),
  rule(happening, t`leave(s) ${anyPlace}`, (from) => (subject) => moves(subject, from, null)),
  rule(
    happening,
    t`leave(s) the battlefield without dying`,
    () => (subject) => moves(subject, BATTLEFIELD, { zones: GAME_ZONES.filter((zone) => zone !== "graveyard") }),
  ),
  rule(happening, t`(is|are|be|'s) ${passive}`, (happens) => happens),
  rule(passive, t`put into ${into} ${opt(t`from ${origin}`)}`, (to, from) => (subject) => moves(subject, from, to)),
  rule(passive, t`exiled ${opt(t`from ${origin}`)}`, (from) => (subject) => moves(subject, from, { zones: ["exile"] })),
  rule(passive, t`returned to ${into} ${opt(t`from ${origin}`)}`, (to, from) => (subject) => moves(subject, from, to)),
  rule(
    passive,
    t`${words<MoveVerb>({ sacrificed: "sacrifice", destroyed: "destroy", milled: "mill", discarded: "discard" })}`,
    (verb) => (subject) => byVerb(verb, subject),
  ),
  rule(playerHappening, t`${playerVerb} ${someObjects}`, (verb, some) => (player) => {
    const pattern = byVerb(verb, some.filter, player);
    return some.oneOrMore ? { kind: "oneOrMore", of: pattern, per: "player" } : pattern;
  }),
  rule(forbidden, t`be sacrificed`, () => (subject) => byVerb("sacrifice", subject)),
  rule(
    forbidden,
    t`enter ${opt(t`from ${origin}`)}`,
    (from) => (subject) =>
      zonesOf(subject).some((zone) => zone !== "battlefield")
        ? { ...moves(subject, from, BATTLEFIELD) }
        : { kind: "enters", object: subject, ...(from ? { from: from.zones } : {}) },
  ),
  functionsIn(zonesFor),
  rule(event, t`${caused}`, (pattern) => pattern),
  rule(statics, t`if ${caused}, ${insteadOf}`, (pattern, change) => {
    const replacement = change(pattern);
    return replacement && [{ kind: "replace", event: pattern, with: replacement }];
  }),
  rule(statics, t`${plural} can't cause ${aPlayer} to ${list(causedDeed, "or")}`, (cause, player, deeds) =>
    deeds.map(({ verb, object }) => ({ kind: "cant", event: { kind: "moves", object, verb, player, cause } })),
  ),
  rule(playerHappening, t`create(s) or sacrifice(s) ${anObject}`, (object) => (player) => ({
    kind: "anyOf",
    of: [{ kind: "creates", player, object }, byVerb("sacrifice", object, player)],
  })),
  rule(event, t`${event}, or ${event}, or ${event}`, (first, second, third) => ({
    kind: "anyOf",
    of: [first, second, third],
  })),
];
