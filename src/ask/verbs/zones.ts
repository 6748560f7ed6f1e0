/** Objects that go from one zone to another. */
import type { GameEvent } from "../../engine/events/event.ts";
import type { Game } from "../../engine/game.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { controllerOf } from "../../engine/view/view.ts";
import type { MoveVerb } from "../../ir/pattern.ts";
import { CREATURE_TYPES } from "../../ir/subtypes.ts";
import { ZONES, type Zone } from "../../ir/terms.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import {
  active,
  adjunct,
  bareNoun,
  noun,
  passive,
  predicate,
  qualities,
  question,
  whose,
  zone,
} from "../grammar/categories.ts";
import { heldIn } from "../grammar/clauses.ts";
import { doing, happening, transitive } from "../grammar/frames.ts";
import { type Clause, type Entity, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { hasQualities } from "../play/denote.ts";
import type { Scene } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import { partsOf } from "../stage/plain-cards.ts";
import { inGeneralWays } from "../stage/tell.ts";
import type { EventVerb, Sighting } from "../verb.ts";
import { on, PERMANENT } from "./core.ts";
import { counters, DAMAGE, LOSE_GAME, PUT_COUNTERS } from "./life.ts";
import { IS_IN } from "./states.ts";
import { ATTACH } from "./status.ts";

type Move = GameEvent<"move">;

function sighting({ object, arriving, player, cause, from, to }: Move, game: Game): Sighting {
  const other = to === "battlefield" ? controllerOf(game, arriving) : objectOf(game, arriving).owner;
  return {
    object,
    result: arriving,
    player,
    other,
    from: from ?? undefined,
    words: [to],
    amount: 1,
    ...(cause === null ? {} : { source: cause }),
  };
}

const moves = (is: (move: Move) => boolean): EventVerb["seenIn"] =>
  on("move", (move, game) => is(move) && sighting(move, game));
const movedBy = (verb: MoveVerb): EventVerb["seenIn"] => moves((move) => move.verb === verb);
const cards = ({ object }: Clause<Referent>): string => {
  const count = entitiesOf(object).reduce((sum, { count: each = 1 }) => sum + each, 0);
  return count > 1 ? `${count} cards` : "a card";
};

export const DIE: EventVerb = {
  name: "die",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} dies",
  rule: "700.4",
  seenIn: (scene) =>
    moves(({ from, to }) => from === "battlefield" && to === "graveyard")(scene).flatMap((seen) => {
      const killers = seen.source === undefined ? killersOf(scene, seen.object) : [];
      return killers.length > 0 ? killers.map((source) => ({ ...seen, source })) : seen;
    }),
  effect: () => "Put target permanent into its owner's graveyard.",
  ofPlayers: LOSE_GAME,
};

/** State-based actions do the killing, on behalf of what has just resolved, or else of the damage that was last dealt to it. */
function killersOf(scene: Scene, victim: Id | undefined): Id[] {
  if (scene.cause !== undefined) return [scene.cause];
  for (let then = scene.earlier; then && then.notice.kind !== "passes"; then = then.earlier) {
    const sources = DAMAGE.seenIn(then).flatMap(({ source, other }) => (other === victim ? (source ?? []) : []));
    if (sources.length > 0) return sources;
  }
  return [];
}

const KILL: EventVerb = {
  ...DIE,
  name: "kill",
  roles: { object: PERMANENT },
  seenIn: (scene) =>
    DIE.seenIn(scene).map(({ source, player, ...seen }) => ({
      ...seen,
      source,
      player: source === undefined ? player : controllerOf(scene.game, source),
    })),
  effect: () => "Destroy target permanent.",
};

export const DESTROY: EventVerb = {
  ...KILL,
  name: "destroy",
  says: "{object} is destroyed",
  rule: "701.8a",
  seenIn: movedBy("destroy"),
  ofPlayers: undefined,
};

export const SACRIFICE: EventVerb = {
  name: "sacrifice",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} sacrifices {object}",
  rule: "701.21a",
  seenIn: movedBy("sacrifice"),
  effect: () => "Target permanent's controller sacrifices it.",
};

export const EXILE: EventVerb = {
  name: "exile",
  roles: { object: { wants: "object", zones: ["battlefield", "graveyard", "hand", "library"], holder: "either" } },
  says: "{object} is exiled",
  rule: "701.13a",
  seenIn: moves(({ to }) => to === "exile"),
  effect: ({ from }) => (from === undefined ? "Exile target permanent." : undefined),
};

export const DISCARD: EventVerb = {
  name: "discard",
  roles: { object: { wants: "object", zones: ["hand"] } },
  says: "{player} discards {object}",
  rule: "701.9a",
  seenIn: movedBy("discard"),
  effect: (clause) => `Discard ${cards(clause)}.`,
};

export const DRAW: EventVerb = {
  name: "draw",
  roles: { object: { wants: "object", zones: ["library"] } },
  says: "{player} draws {amount:card}",
  rule: "121.1",
  seenIn: movedBy("draw"),
  effect: (clause) => `Draw ${cards(clause)}.`,
};

const MILL: EventVerb = {
  ...DRAW,
  name: "mill",
  says: "{player} mills {amount:card}",
  rule: "701.17a",
  seenIn: movedBy("mill"),
  effect: (clause) => `Mill ${cards(clause)}.`,
};

export const COUNTER: EventVerb = {
  name: "counter",
  roles: { object: { wants: "spell" } },
  says: "{object} is countered",
  rule: "701.6a",
  seenIn: (scene) => {
    const { notice, game, cause } = scene;
    const player = cause === undefined ? undefined : controllerOf(game, cause);
    const abilities =
      notice.kind === "events"
        ? on("ceaseToExist", ({ object }) => objectOf(game, object).nature === "ability" && { object })(scene)
        : [];
    return [...movedBy("counter")(scene), ...abilities].map((seen) => ({
      ...seen,
      player: player ?? (seen.source === undefined ? seen.player : controllerOf(game, seen.source)),
    }));
  },
  effect: () => "Counter target spell.",
};

/** Only for tokens that are described by nothing but a kind: "two Soldier tokens", "a Treasure". */
function tokensText([only, second]: readonly Entity[]): string | undefined {
  if (!only || second || only.card || only.isGiven || only.count === undefined) return undefined;
  const parts = partsOf(only.qualities).filter((each) => each.kind !== "token" && each.kind !== "in");
  const subtypes = parts.flatMap((each) => (each.kind === "subtype" ? each.subtype : []));
  if (!parts.every((each) => each.kind === "subtype" || (each.kind === "type" && each.type === "Creature")))
    return undefined;
  const [kind = "Soldier"] = subtypes;
  if (subtypes.length > 1) return undefined;
  return `Create ${only.count} ${CREATURE_TYPES.includes(kind) ? `1/1 colorless ${kind} creature` : kind} tokens.`;
}

export const CREATE: EventVerb = {
  name: "create",
  roles: { object: { wants: "object" } },
  says: "{other} creates {object}",
  rule: "701.7a",
  seenIn: (scene) => movedBy("create")(scene).map((seen) => ({ ...seen, player: seen.other })),
  effect: ({ object }) => tokensText(entitiesOf(object)),
};

/** The clause's word is the zone that it goes to, and its `other` the player under whose control. */
export const MOVE: EventVerb = {
  name: "move",
  roles: { object: { wants: "object", zones: ["hand", "graveyard", "library", "battlefield", "exile"] } },
  says: "{object} is put {word:into}",
  rule: "400.6",
  seenIn: moves(({ to }) => to !== "stack"),
};

const MOVE_TO_WHOSE: EventVerb = {
  ...MOVE,
  says: "{object} goes to {other}'s {word}",
  rule: "400.3",
  isPresumed: true,
};

const BOUNCE: EventVerb = {
  ...MOVE,
  name: "bounce",
  roles: { object: PERMANENT },
  seenIn: moves(({ from, to }) => from === "battlefield" && to === "hand"),
  effect: () => "Return target permanent to its owner's hand.",
};

const REANIMATE: EventVerb = {
  ...MOVE,
  name: "reanimate",
  roles: { object: { wants: "object", zones: ["graveyard"], holder: "either" } },
  seenIn: moves(({ from, to }) => from === "graveyard" && to === "battlefield"),
  effect: () => "Put target creature card from a graveyard onto the battlefield under your control.",
};

const MANIFEST: EventVerb = {
  ...MOVE,
  name: "manifest",
  roles: { object: { wants: "object", zones: ["library"] } },
  says: "{player} puts {object} onto the battlefield face down",
  rule: "701.40a",
  seenIn: (scene) =>
    moves(({ from, to }) => from !== "stack" && to === "battlefield")(scene).filter(
      ({ result }) => result !== undefined && hasQualities(scene.game, result, [{ kind: "faceDown" }]),
    ),
};

const FLICKER: EventVerb = {
  ...BOUNCE,
  name: "flicker",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  // A token is flickered too, though it does not come back (111.8).
  seenIn: moves(({ from, to }) => from === "battlefield" && to === "exile"),
  effect: () => "Exile target permanent, then return it to the battlefield under its owner's control.",
};

const CEASE_TO_EXIST: EventVerb = {
  name: "cease to exist",
  roles: { object: { wants: "object" } },
  says: "{object} ceases to exist",
  rule: "704.5d",
  seenIn: on("ceaseToExist", ({ object }) => ({ object })),
};

/** The clause's word is "top" or "bottom". A card that moves within a library changes no zone. */
const PUT_IN_LIBRARY: EventVerb = {
  name: "put in a library",
  roles: MOVE.roles,
  says: "{object} is put on the {word} of a library",
  rule: "401.4",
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
  effect: () => "Put a permanent card from your hand onto the battlefield.",
};

/** To the battlefield or to a hand, whichever the effect has it. */
export const RETURN: EventVerb = {
  ...MOVE,
  name: "return",
  roles: { object: { wants: "object", zones: ["graveyard", "battlefield", "exile"] } },
  seenIn: moves(({ from, to }) =>
    to === "battlefield" ? from === "graveyard" || from === "exile" : to === "hand" && from !== "library",
  ),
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

export const FIND: EventVerb = {
  name: "find",
  roles: { object: { wants: "object", zones: ["library"], introduces: true } },
  says: "{player} finds {object}",
  rule: "701.23a",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "chose" || notice.decision.kind !== "entities" || !Array.isArray(notice.answer)) return [];
    const { player } = notice.decision;
    return notice.answer
      .filter((object) => objectsIn(game, "library").includes(object))
      .map((object) => ({ player, object }));
  },
};

const REVEAL: EventVerb = {
  name: "reveal",
  roles: { object: { wants: "object", zones: ["library", "hand"] } },
  says: "{player} reveals {object}",
  rule: "701.20a",
  seenIn: ({ notice }) =>
    notice.kind === "revealed" ? notice.objects.map((object) => ({ player: notice.player, object })) : [],
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    if (stage.maySupplyCause && !clause.negated) yield* inGeneralWays(stage, draft, { ...clause, verb: TURN_UP });
  },
};

/** Players also say that they reveal a card that is milled, or exiled face up from a library. By 701.20a it is not. */
const TURN_UP: EventVerb = {
  ...REVEAL,
  seenIn: (scene) => [
    ...REVEAL.seenIn(scene),
    ...moves(({ from, to }) => from === "library" && (to === "exile" || to === "graveyard"))(scene)
      .filter(({ result }) => result !== undefined && !objectOf(scene.game, result).faceDown)
      .map((seen) => ({ ...seen, player: seen.other })),
  ],
  ways: undefined,
};

const SEARCH: EventVerb = {
  name: "search",
  roles: {},
  says: "{player} searches a library",
  rule: "701.23a",
  seenIn: on("search", ({ player }) => ({ player })),
};
const SHUFFLE: EventVerb = {
  name: "shuffle",
  roles: {},
  says: "{player} shuffles",
  rule: "701.24a",
  seenIn: on("shuffle", ({ player }) => ({ player })),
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
const withDetail = (said: Clause, detail: Clause): Clause => ({ ...said, details: [...(said.details ?? []), detail] });
const isToken = (said: Noun): boolean => said.kind === "thing" && said.qualities.some(({ kind }) => kind === "token");

export const zoneVerbs: Text = [
  happening(DIE, "die"),
  transitive(KILL, "kill"),
  transitive(DESTROY, "destroy"),
  transitive(SACRIFICE, "sacrifice|sac"),
  transitive(EXILE, "exile|imprint"),
  transitive(DISCARD, "discard"),
  transitive(DRAW, "draw"),
  doing(DRAW, "draw"),
  transitive(MILL, "mill"),
  transitive(COUNTER, "counter"),
  transitive(CREATE, "create|make"),
  rule(active, t`(get|receive|end up with) ${noun}`, (object) =>
    isToken(object) ? { verb: CREATE, doer: SUBJECT, object } : undefined,
  ),
  transitive(MANIFEST, "manifest|cloak"),
  doing(MANIFEST, "manifest the top card of their|my library"),
  rule(
    adjunct,
    t`(from|off|off of) [the] top of ${zone}`,
    (from) => (said) =>
      from.zone === "library" && !said.from && said.verb.roles.object?.zones?.includes("library")
        ? { ...said, from: said.verb === REVEAL ? undefined : from.zone }
        : undefined,
  ),
  transitive(BOUNCE, "bounce"),
  transitive(REANIMATE, "reanimate"),
  transitive(FLICKER, "flicker|blink"),
  happening(CEASE_TO_EXIST, "cease to exist"),
  transitive(FIND, "(find|fetch|search for|tutor for)"),
  transitive(REVEAL, "reveal"),
  rule(predicate, t`${predicate} revealing ${noun}`, (said, object) =>
    "stacks" in said.verb ? withDetail(said, { verb: TURN_UP, doer: SUBJECT, object }) : undefined,
  ),
  doing(SEARCH, "search [their library|my library|their deck|my deck]"),
  doing(SHUFFLE, "shuffle [their library|my library|their deck|my deck]"),
  rule(question, t`(be|will|do) ${whose} library|deck [be|get] shuffled`, (doer) => ({
    kind: "whether",
    clause: { verb: SHUFFLE, doer },
  })),
  rule(active, t`search (their|my) (library|deck) for ${noun}`, (object) => ({ verb: FIND, doer: SUBJECT, object })),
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
  rule(active, t`put|return|move|shuffle|bring|send ${noun} ${opt(t`from ${zone}`)} ${toZone}`, (object, from, to) => ({
    verb: MOVE,
    doer: SUBJECT,
    object: from ? heldIn(from, object) : object,
    from: from?.zone,
    ...to,
  })),
  rule(active, t`go|return|move|come ${toZone}`, (to) => ({ verb: MOVE, object: SUBJECT, ...to })),
  rule(passive, t`put|return|move|shuffle|send ${toZone}`, (to) => ({ verb: MOVE, object: SUBJECT, ...to })),
  rule(active, t`put|return ${noun} ${libraryEnd}`, (object, word) => ({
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
  rule(active, t`(end up|wind up) in|on ${zone}`, (where) => ({
    verb: IS_IN,
    doer: where.whose?.kind === "player" ? where.whose : undefined,
    object: SUBJECT,
    word: where.zone,
  })),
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
        said.verb === MOVE && said.word === "battlefield" ? withDetail(said, { verb: ATTACH, other }) : undefined,
    ),
  ),
  rule(
    adjunct,
    t`with ${counters} [on it]`,
    (how) => (said) =>
      [MOVE, RETURN].some((verb) => verb === said.verb) && said.object === SUBJECT
        ? withDetail(said, { verb: PUT_COUNTERS, object: SUBJECT, ...how })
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
];
