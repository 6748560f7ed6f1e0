/** The words for zone changes as events. */

import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, controlledBy, ownedBy } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { eitherOf, leavesOf, type MoveVerb, type Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ZONES, type Zone } from "../../../ir/terms.ts";
import { knownOf } from "../../../oracle/binding/knowledge.ts";
import {
  adjective,
  anObject,
  anyOf,
  anyones,
  aPlayer,
  type Category,
  type EventOf,
  type EventOfBoth,
  each,
  event,
  factsOf,
  feature,
  functionsIn,
  hasKind,
  inZone,
  list,
  objectVerb,
  oneOf,
  opt,
  type Place,
  phrase,
  place,
  playerVerb,
  plural,
  pronoun,
  rule,
  said,
  specific,
  statics,
  type Text,
  t,
  transitive,
  type Use,
  words,
  zonesOf,
} from "../../../oracle/index.ts";
import { object } from "../../../oracle/nouns/objects.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { forbidden, insteadOf, optionallyInsteadOf } from "../../replacement/text.ts";

const GAME_ZONES = ZONES.filter((zone) => zone !== "outside");

const offBattlefield = oneOf(
  place,
  words<Place>({ "a player's graveyard": { zones: ["graveyard"] }, libraries: { zones: ["library"] } }),
);
const anyPlace = oneOf(offBattlefield, words<Place>({ "the battlefield": { zones: ["battlefield"] } }));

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
  places.flatMap((where) => (where?.owner ? [ownedBy(where.owner)] : [])).slice(0, 1);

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

/** A keyword action that moves objects: "sacrifice", "discard". */
export function movingVerb(verb: MoveVerb, instruction: Category<Effect> | ((objects: Selector) => Effect)): Text {
  // 704.5g: what the game itself destroys, no player does.
  const event: EventOfBoth = (player, object) =>
    player && verb === "destroy"
      ? { kind: "moves", object, verb, player, cause: allOf() }
      : byVerb(verb, object, player);
  return transitive(verb, { instruction, event, makesNewObject: true, hasPassive: true });
}

/** "Enters tapped", of which "can't" would keep the permanent from entering at all. */
export const enteringAs = (state: string, filter: Filter): Text =>
  objectVerb(`enter ${state}`, {
    event: (object) => ({ kind: "enters", object: allOf(object, filter) }),
    without: ["can't"],
  });

const zoneChange = (verb: string, event: EventOf | Category<EventOf>, ...without: readonly Use[]): Text =>
  objectVerb(verb, { event, makesNewObject: true, without });

const underControl = phrase(
  t`under ${anyones} control`,
  (player) =>
    (subject: Filter): Filter =>
      also(subject, controlledBy(said(each(player), { indefinite: true }))),
);
/** "Died under your control". */
const perhapsUnderControl = (event: EventOf): Category<EventOf> =>
  phrase(
    t`${opt(underControl)}`,
    (narrow): EventOf =>
      (subject) =>
        event(narrow ? narrow(subject) : subject),
  );
const fromWhere = opt(t`from ${origin}`);
const ownersZone = words<Place>({
  "(its owner's|their owners'|their owner's) graveyard(s)": GRAVEYARD,
  "[its owner's|their owners'|their owner's] hand(s)": { zones: ["hand"] },
});
const into = oneOf(place, ownersZone);
const causedVerb = words<MoveVerb>({ sacrifice: "sacrifice", discard: "discard", mill: "mill" });
const forbiddenVerb = oneOf(causedVerb, words<MoveVerb>({ exile: "exile" }));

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
  t`${anObject} causes ${aPlayer} to ${causedVerb} ${anObject}`,
  (cause, player, verb, object): Pattern => ({
    kind: "moves",
    object,
    verb,
    player,
    cause,
  }),
);

const causedMove = phrase(t`${list(forbiddenVerb, "or")} ${plural}`, (verbs, object) =>
  verbs.map((verb) => ({ verb, object })),
);

const movedInto = phrase(
  t`${into} ${fromWhere}`,
  (to, from): EventOf =>
    (subject) =>
      moves(subject, from, to),
);

export const zoneEvents: Text = [
  // Where a card comes from is said otherwise after "can't", and what has entered is `arrived`.
  objectVerb("enter", { event: (object) => ({ kind: "enters", object }), without: ["can't", "history"] }),
  zoneChange(
    "enter",
    phrase(
      t`${underControl}`,
      (narrow): EventOf =>
        (object) => ({ kind: "enters", object: narrow(object) }),
    ),
  ),
  zoneChange(
    "enter from",
    phrase(
      t`${origin}`,
      (from): EventOf =>
        (object) => ({
          kind: "enters",
          object: also(object, ...ownership(from)),
          ...(from.zones.length > 0 ? { from: from.zones } : {}),
        }),
    ),
    "can't",
  ),
  zoneChange("die", perhapsUnderControl(dies)),
  zoneChange(
    "enter",
    phrase(t`with ${feature}`, (filter): EventOf | undefined =>
      hasKind(filter, "counters") ? (object) => ({ kind: "enters", object: also(object, filter) }) : undefined,
    ),
    "would",
    "can't",
  ),
  zoneChange("leave the battlefield", perhapsUnderControl(leaves)),
  zoneChange(
    "leave",
    phrase(
      t`${offBattlefield}`,
      (from): EventOf =>
        (subject) =>
          moves(subject, from, null),
    ),
  ),
  zoneChange("leave the battlefield without dying", (subject) =>
    moves(subject, BATTLEFIELD, { zones: GAME_ZONES.filter((zone) => zone !== "graveyard") }),
  ),
  zoneChange("be put into", movedInto),
  zoneChange(
    "be exiled",
    phrase(
      t`${fromWhere}`,
      (from): EventOf =>
        (subject) =>
          moves(subject, from, { zones: ["exile"] }),
    ),
  ),
  zoneChange("be returned to", movedInto),
  // The rules give "return" no meaning of its own, so the words must say where the object comes from and goes.
  playerVerb("return", {
    event: phrase(
      t`${anObject} to ${movedInto}`,
      (object, moved): EventOf =>
        (player) => {
          const event = moved(object);
          return event?.kind === "moves" && event.from ? { ...event, player, cause: allOf() } : undefined;
        },
    ),
  }),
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
  rule(statics, t`${plural} can't cause ${aPlayer} to ${list(causedMove, "or")}`, (cause, player, forbiddenMoves) =>
    forbiddenMoves
      .flat()
      .map(({ verb, object }) => ({ kind: "cant", event: { kind: "moves", object, verb, player, cause } })),
  ),
  zoneChange(
    "be exiled",
    phrase(
      t`${underControl}`,
      (narrow): EventOf =>
        (subject) =>
          moves(narrow(subject), BATTLEFIELD, { zones: ["exile"] }),
    ),
  ),

  rule(statics, t`if ${caused}, ${optionallyInsteadOf}`, (pattern, change) => {
    const replacement = change(pattern);
    return replacement && [{ kind: "replace", event: pattern, with: replacement, optional: true }];
  }),

  rule(event, t`${anObject} causes ${anObject} to be put into ${movedInto}`, (cause, subject, movement) => {
    const pattern = movement(subject);
    return pattern?.kind === "moves" ? { ...pattern, cause } : undefined;
  }),
  rule(event, t`${anObject} causes ${aPlayer} to ${causedVerb} ${plural}`, (cause, player, verb, object) => ({
    kind: "oneOrMore",
    of: { kind: "moves", object, verb, player, cause },
  })),
  rule(object, t`the creature that died`, () =>
    said(pronoun({ wants: "object", plural: false, noun: CREATURE, nth: 1 }), {
      open: true,
    }),
  ),

  specific(
    rule(anObject, t`a ${list(adjective, "or")} permanent, spell, or card not on the battlefield`, (sorts) =>
      allOf(anyOf(...sorts), anyOf(inZone("battlefield"), { kind: "spell" }, CARD)),
    ),
  ),
  // What goes from both places at once is one event.
  rule(event, t`${event} or ${anObject} exiles one or more ${plural} from the battlefield`, (first, cause, object) =>
    first.kind === "oneOrMore"
      ? {
          kind: "oneOrMore",
          of: eitherOf([
            first.of,
            { kind: "moves", object, verb: "exile", from: ["battlefield"], to: ["exile"], cause },
          ]),
        }
      : undefined,
  ),
];
