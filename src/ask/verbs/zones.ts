/** Objects that go from one zone to another: entering, leaving, returning and being put somewhere. */

import { ZONES, type Zone } from "../../ir/terms.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import { active, adjunct, bareNoun, noun, passive, qualities, whose, zone } from "../grammar/categories.ts";
import { heldIn } from "../grammar/clauses.ts";
import { happening, transitive } from "../grammar/frames.ts";
import { hasGap } from "../grammar/gaps.ts";
import { cardName } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, SUBJECT } from "../meaning.ts";
import { inGeneralWays } from "../stage/tell.ts";
import { isKnownAs } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { EXILE } from "./card-actions.ts";
import { on } from "./core.ts";
import { DIE } from "./dying.ts";
import { counters, PUT_COUNTERS } from "./life.ts";
import { CONTROL, IS_IN } from "./states.ts";
import { ATTACH } from "./status.ts";
import { CREATE } from "./tokens.ts";
import { moves, sighting, withDetail } from "./zone-changes.ts";

const DESTINATIONS: Readonly<Record<string, string>> = {
  hand: "into its owner's hand",
  graveyard: "into its owner's graveyard",
  battlefield: "onto the battlefield",
};

/** The Oracle words that take a card from the one zone to the other. */
function movingText(from: Zone | undefined, to: string | undefined): string | undefined {
  const where = to === from ? undefined : DESTINATIONS[to ?? ""];
  if (to === "library" && from === "battlefield")
    return "The owner of target permanent shuffles it into their library.";
  if (to === "library" && from === "graveyard")
    return "The owner of target card in a graveyard shuffles it into their library.";
  if (where && from === "battlefield") return `Put target permanent ${where}.`;
  if (where && from === "graveyard") return `Put target card from a graveyard ${where}.`;
  return to === "battlefield" && from === "hand"
    ? "Put a permanent card from your hand onto the battlefield."
    : undefined;
}

/** The clause's word is the zone that it goes to, and its `other` the player under whose control. */
export const MOVE: EventVerb = {
  name: "move",
  roles: { object: { wants: "object", zones: ["hand", "graveyard", "library", "battlefield", "exile"] } },
  says: "{object} is put {word:into}",
  rule: "400.6",
  seenIn: moves(({ to }) => to !== "stack"),
  effect: ({ from, word, object }) =>
    from === "hand" && word === "battlefield" && entitiesOf(object).reduce((sum, { count = 2 }) => sum + count, 0) > 1
      ? "Put any number of permanent cards from your hand onto the battlefield."
      : movingText(from, word),
};

const MOVE_TO_WHOSE: EventVerb = {
  ...MOVE,
  says: "{object} goes to {other}'s {word}",
  rule: "400.3",
  isPresumed: true,
};

/** The clause's word is "top" or "bottom". A card that moves within a library changes no zone. */
const PUT_IN_LIBRARY: EventVerb = {
  name: "put in a library",
  roles: MOVE.roles,
  says: "{object} is put on the {word} of a library",
  rule: "401.4",
  effect: ({ word }) => `Put target permanent on ${word === "top" ? "top" : "the bottom"} of its owner's library.`,
  seenIn: on("move", (move, game) => {
    const end = move.position === 0 ? "top" : move.position;
    return move.to === "library" && { ...sighting(move, game), words: [`${end}`] };
  }),
  isPresumed: true,
};

export const ENTER: EventVerb = {
  ...MOVE,
  name: "enter",
  roles: { object: { wants: "newcomer", zones: ["hand"] } },
  says: "{object} enters under {other}'s control",
  seenIn: moves(({ to }) => to === "battlefield"),
  effect: (clause) => MOVE.effect?.({ ...clause, from: clause.from ?? "hand", word: "battlefield" }),
  // A token enters by being created (111.2).
  ways: (stage, draft, clause) =>
    entitiesOf(clause.object).some((entity) => !entity.card && isKnownAs(entity, { kind: "token" })) &&
    !clause.qualities
      ? stage.tell(draft, { ...clause, verb: CREATE, doer: clause.other, other: undefined, times: undefined })
      : // It comes from the hand of the player under whose control it enters.
        inGeneralWays(
          stage,
          draft,
          clause.other &&
            !clause.doer &&
            !clause.means &&
            entitiesOf(clause.object).every(({ card, isGiven }) => !card && !isGiven)
            ? { ...clause, doer: clause.other }
            : // What puts it there may take it from anywhere.
              clause.means
              ? { ...clause, verb: { ...ENTER, roles: MOVE.roles } }
              : clause,
        ),
};

/** To the battlefield or to a hand, whichever the effect has it. */
export const RETURN: EventVerb = {
  ...MOVE,
  name: "return",
  roles: { object: { wants: "object", zones: ["graveyard", "battlefield", "exile"] } },
  seenIn: moves(({ from, to }) =>
    to === "battlefield" ? from === "graveyard" || from === "exile" : to === "hand" && from !== "library",
  ),
  effect: ({ from }) => movingText(from, from === "graveyard" ? "battlefield" : "hand"),
};

export const LEAVE: EventVerb = {
  ...DIE,
  name: "leave",
  ofPlayers: undefined,
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{object} leaves the battlefield",
  rule: "603.6c",
  seenIn: moves(({ from }) => from === "battlefield"),
  effect: () => "Return target permanent to its owner's hand.",
};

export function zoneText(name: string, preposition: "in" | "into"): string {
  const zone: Zone | undefined = ZONES.find((each) => each === name);
  if (zone === "battlefield" || zone === "stack") return `${preposition === "in" ? "on" : "onto"} the ${zone}`;
  if (zone === "exile") return `${preposition} exile`;
  return zone === "command" ? `${preposition} the command zone` : `${preposition} its owner's ${name}`;
}

type Destination = Pick<Clause, "word" | "wordIsAsked">;
const destination = oneOf<Destination>(
  words({
    "(where|to where|to what zone|to which zone|into what zone|into which zone|in what zone|in which zone|what zone to)":
      { wordIsAsked: true },
  }),
);
/** Where a card goes, only a player who is named says more than the rules do (400.3). */
const toZone = phrase(
  t`[back] to|into|onto|in|on ${zone} ${opt(qualities)}`,
  (to, said): Partial<Clause> | undefined =>
    to.zone === "stack" || (said && to.zone !== "battlefield")
      ? undefined
      : {
          word: to.zone,
          qualities: said ?? undefined,
          ...(to.whose?.kind === "player" || (to.whose?.kind === "holder" && to.whose.as === "controller")
            ? { other: to.whose }
            : {}),
          ...(to.whose?.kind === "who" ? { other: to.whose, verb: MOVE_TO_WHOSE } : {}),
        },
);
const libraryEnd = phrase(
  t`[back] on|onto|to [the] ${words({ top: "top", bottom: "bottom" })} of ${zone}`,
  (end, of) => (of.zone === "library" ? end : undefined),
);

export const zoneVerbs: Text = [
  happening(LEAVE, "leave [the battlefield|play]"),
  rule(
    active,
    t`(enter|enter the battlefield|come in|come into play|reenter|re-enter|reenter the battlefield|hit the battlefield) ${opt(qualities)}`,
    (said) => ({
      verb: ENTER,
      object: SUBJECT,
      qualities: said ?? undefined,
    }),
  ),
  rule(active, t`(enter|enter the battlefield|come in) as ${qualities}`, (said) => ({
    verb: ENTER,
    object: SUBJECT,
    qualities: said,
  })),
  happening(RETURN, "(return|come back)"),
  rule(active, t`(return|come back) ${qualities}`, (said) => ({ verb: RETURN, object: SUBJECT, qualities: said })),
  rule(active, t`bring ${bareNoun} back`, (object) => ({ verb: RETURN, doer: SUBJECT, object })),
  transitive(RETURN, "(return|bring back|get back)"),
  rule(
    active,
    t`put|place|return|move|shuffle|bring|send|bounce ${noun} ${opt(t`from ${zone}`)} ${toZone}`,
    (object, from, to) => ({
      verb: MOVE,
      doer: SUBJECT,
      object: from ? heldIn(from, object) : object,
      from: from?.zone,
      ...to,
    }),
  ),
  rule(active, t`go|return|move|come ${toZone}`, (to) => ({ verb: MOVE, object: SUBJECT, ...to })),
  rule(active, t`hit|reach|enter|touch ${zone}`, (to) =>
    to.zone === "graveyard" || to.zone === "exile" ? { verb: MOVE, object: SUBJECT, word: to.zone } : undefined,
  ),
  rule(passive, t`shuffle [back] (in|away)`, () => ({ verb: MOVE, object: SUBJECT, word: "library" })),
  rule(active, t`(return|go back|revert) to ${whose} control`, (doer) => ({ verb: CONTROL, doer, object: SUBJECT })),
  rule(passive, t`put|place|return|move|shuffle|send|bounce ${toZone}`, (to) => ({
    verb: MOVE,
    object: SUBJECT,
    ...to,
  })),
  rule(active, t`put|place|return ${noun} ${libraryEnd}`, (object, word) => ({
    verb: PUT_IN_LIBRARY,
    doer: SUBJECT,
    object,
    word,
  })),
  rule(
    active,
    t`put ${noun} ${words({ "back on top": "top", "[back] on|onto|to the bottom": "bottom" })}`,
    (object, word) => ({
      verb: PUT_IN_LIBRARY,
      doer: SUBJECT,
      object,
      word,
    }),
  ),
  rule(active, t`go ${libraryEnd}`, (word) => ({ verb: PUT_IN_LIBRARY, object: SUBJECT, word })),
  rule(passive, t`put ${libraryEnd}`, (word) => ({ verb: PUT_IN_LIBRARY, object: SUBJECT, word })),
  rule(active, t`(end up|wind up) in|on ${zone}`, ({ zone: word, whose: owner }) =>
    owner?.kind === "who"
      ? { verb: MOVE_TO_WHOSE, object: SUBJECT, word, other: owner }
      : { verb: IS_IN, doer: owner?.kind === "player" ? owner : undefined, object: SUBJECT, word },
  ),
  rule(active, t`(end up|wind up) (where|in what zone|in which zone)`, () => ({
    verb: IS_IN,
    object: SUBJECT,
    wordIsAsked: true,
  })),
  rule(passive, t`put|move|send ${destination}`, (to) => ({ verb: MOVE, object: SUBJECT, ...to })),
  rule(
    adjunct,
    t`(instead of|rather than) [to|into] ${zone}`,
    (other) => (said) => (said.verb === EXILE || (said.verb === MOVE && said.word !== other.zone) ? said : undefined),
  ),
  specific(
    rule(
      adjunct,
      t`(enchanting|attached to) ${bareNoun}`,
      (other) => (said) =>
        (said.verb === MOVE && said.word === "battlefield") || said.verb === RETURN || said.verb === ENTER
          ? withDetail(said, { verb: ATTACH, other })
          : undefined,
    ),
  ),
  rule(
    adjunct,
    t`with ${counters} [on it]`,
    (how) => (said) =>
      [MOVE, RETURN, EXILE].some((verb) => verb === said.verb)
        ? withDetail(said, { verb: PUT_COUNTERS, object: said.object === SUBJECT ? SUBJECT : undefined, ...how })
        : undefined,
  ),
  specific(
    rule(
      adjunct,
      t`if it be ${qualities}`,
      (kinds) => (said) =>
        said.verb === MOVE &&
        said.object?.kind === "pronoun" &&
        !said.qualities &&
        said.word === "battlefield" &&
        contains(kinds, ({ kind }) => kind === "card")
          ? { ...said, qualities: kinds.filter(({ kind }) => kind !== "card") }
          : undefined,
    ),
  ),
  rule(
    adjunct,
    t`(on|with) its back face [up] ${opt(cardName)}`,
    (_face) => (said) =>
      (said.verb === MOVE && said.word === "battlefield") || said.verb === RETURN || said.verb === ENTER
        ? { ...said, qualities: [...(said.qualities ?? []), { kind: "transformed" }] }
        : undefined,
  ),
  rule(active, t`exile ${whose} graveyard`, (other) => ({ verb: EXILE, doer: SUBJECT, from: "graveyard", other })),
  rule(active, t`go|move ${destination}`, (to) => ({ verb: MOVE, object: SUBJECT, ...to })),
  rule(
    adjunct,
    t`under ${whose} control`,
    (other) => (said) =>
      [MOVE, ENTER, RETURN, CREATE].some((verb) => verb === said.verb) ? { ...said, other } : undefined,
  ),
  rule(active, t`keep ${bareNoun} (in|on) ${zone}`, (object, where) =>
    hasGap(object) ? undefined : { verb: IS_IN, object, word: where.zone },
  ),
  rule(active, t`leave ${bareNoun} (in|on) ${zone}`, (object, where) =>
    hasGap(object) ? undefined : { verb: MOVE, object, from: where.zone, negated: true },
  ),

  rule(
    adjunct,
    t`(face down|face-down)`,
    () => (said) => (said.verb === EXILE ? { ...said, qualities: [{ kind: "faceDown" }] } : undefined),
  ),
  specific(
    rule(active, t`(return|come back|return to the battlefield) with ${counters} [on it]`, (said) =>
      said.amount === "asked" ? { verb: PUT_COUNTERS, object: SUBJECT, ...said } : undefined,
    ),
  ),
];
