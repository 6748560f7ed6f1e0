/** The verbs that staging itself speaks in. Their words are with those of their kind. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import type { EventKind, GameEvent } from "../../engine/events/event.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn, permanents } from "../../engine/state/read.ts";
import { ZONES } from "../../ir/terms.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Match } from "../play/match.ts";
import type { Scene } from "../play/trace.ts";
import type { EventVerb, Role, Sighting, StateVerb } from "../verb.ts";

/** Makes a verb's `seenIn` from one kind of event. */
export function on<K extends EventKind>(
  kind: K,
  read: (event: GameEvent<K>, game: Game) => Sighting | Sighting[] | false,
): EventVerb["seenIn"] {
  const isOfKind = (event: GameEvent): event is GameEvent & GameEvent<K> => event.kind === kind;
  return ({ notice, game }) =>
    notice.kind === "events" ? notice.moment.events.filter(isOfKind).flatMap((event) => read(event, game) || []) : [];
}

/** Makes a verb's `seenIn` from a change to a permanent that is no event. Whatever last resolved is its source. */
export function onChange(read: (before: Game, now: Game, id: ObjectId) => Sighting | false): EventVerb["seenIn"] {
  return ({ game, earlier, cause }) => {
    if (!earlier) return [];
    const source = cause ?? earlier.cause;
    const player = source === undefined ? undefined : controllerOf(game, source);
    const stayed = permanents(game).filter((id) => permanents(earlier.game).includes(id));
    return stayed.flatMap((object) => {
      const seen = read(earlier.game, game, object);
      return seen ? { object, source, player, ...seen } : [];
    });
  };
}

export const PERMANENT: Role = { wants: "permanent", zones: ["battlefield"], holder: "either" };

export function everyObject(game: Game): ObjectId[] {
  return ZONES.flatMap((zone) => objectsIn(game, zone));
}

/** 117.4: the last player passes, with something on the stack. */
export function isAboutToResolve({ notice, game }: Scene): boolean {
  const playing = game.state.players.filter(({ status }) => status === "playing").length;
  return notice.kind === "passes" && game.state.passes === playing - 1 && objectsIn(game, "stack").length > 0;
}

export const TARGET: EventVerb = {
  name: "target",
  roles: { object: { zones: ["battlefield", "graveyard", "exile"], holder: "either" } },
  says: "{source} targets {object}",
  rule: "115.1",
  seenIn: on("target", ({ target, by, player }) => ({ object: target, source: by, player })),
};

export const RESOLVE: EventVerb = {
  name: "resolve",
  roles: { object: { wants: "spell" } },
  says: "{object} resolves",
  rule: "608.2",
  ways: (stage, draft, clause) => stage.resolve(draft, clause),
  // The name of a card that was cast means the spell, and not one of its abilities.
  fits: ({ object, position: { game } }, clause) => {
    if (object === undefined) return true;
    const { nature, stack } = objectOf(game, object);
    if (clause.object?.kind !== "things" || nature !== "ability" || !stack) return true;
    const { origin } = objectOf(game, stack.frame.source);
    return !game.state.objects.some(
      (each) => each.zone === "stack" && each.nature === "card" && each.origin === origin,
    );
  },
  seenIn: ({ notice, game }) =>
    notice.kind === "resolving" ? [{ object: notice.object, player: controllerOf(game, notice.object) }] : [],
};

/** Its turn to resolve has come, whether or not it then does (608.2b). */
export const IS_NEXT: EventVerb = {
  ...RESOLVE,
  name: "be next to resolve",
  ways: undefined,
  seenIn: (scene) =>
    isAboutToResolve(scene)
      ? objectsIn(scene.game, "stack")
          .slice(-1)
          .map((object) => ({ object }))
      : [],
};

/** For what can be told of a game, but not read off it. */
export function onlyTold(isSo: (clause: Clause<Referent>) => boolean = () => true): NonNullable<StateVerb["answers"]> {
  return (_stage, _draft, clause) => {
    if (isSo(clause)) throw new NotUnderstood("That can be told of a game, but it is not understood as a question.");
    return undefined;
  };
}

/** The clause's `qualities` say what. */
export const IS: StateVerb = {
  name: "be",
  roles: { object: { wants: "permanent" } },
  says: "{object} is so",
  ways: (stage, draft, clause) => stage.makeSo(draft, clause),
  holdsIn: (game) => everyObject(game).map((object) => ({ object })),
};

/** The same verb, seen only where the test holds too. `words` say what that adds. */
export function narrowed(verb: EventVerb, words: string, test: (match: Match) => boolean): EventVerb {
  return {
    ...verb,
    says: `${verb.says} ${words}`,
    fits: (match, clause) => verb.fits?.(match, clause) !== false && test(match),
    effect: undefined,
  };
}
