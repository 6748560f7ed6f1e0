import { hasPermanentType } from "../../ir/card.ts";
import { whyNotDestroyed } from "../characteristics/abilities.ts";
import { asOf, controllerOf, hasSubtype, lastKnownInformation, viewOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { askEntities, askWord } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { type Id, isObject, type ObjectId } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { exists, isIn, objectOf, objectsIn, permanents } from "../state/read.ts";
import { markObject, nextTimestamp, placeObject, removeObject, updateObject } from "../state/write.ts";
import { canAttach, enchantFilters } from "./attach.ts";
import { putsIn } from "./entering-counters.ts";
import { becauseText, type GameEvent } from "./event.ts";
import { likeMove } from "./lookalikes.ts";
import { isStrandedToken, type Move } from "./move.ts";
import { explainMoves, wouldMove } from "./move-text.ts";
import { commit } from "./perform.ts";
import { whyForbidden } from "./prohibitions.ts";
import { amendRecord } from "./record.ts";
import { replaced, replacedTogether } from "./replace.ts";

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** What it was attached to left first, so it was attached to nothing as it last existed. */
    outlivedHost: boolean;
  }
}

/** Takes an object out of its zone, keeping what it was just before this batch of events (704.8). */
export function depart(game: Game, id: ObjectId, next: ObjectId | null): void {
  const before = game.batch?.before ?? viewOf(game).appearances;
  const since = nextTimestamp(game);
  const known =
    before === game.view?.appearances
      ? lastKnownInformation(game, id, since)
      : asOf(game, before, () => lastKnownInformation(game, id, since));
  removeObject(game, id, { known, next });
}

function canMove(game: Game, event: Move): boolean {
  const { presence, zone } = objectOf(game, event.object);
  if (event.from === null) {
    // 111.5
    const { types } = objectOf(game, event.arriving).base;
    return exists(game, event.player) && !types.includes("Instant") && !types.includes("Sorcery");
  }
  if (presence !== "present") return false;
  if (isStrandedToken(game, event.object)) return false;
  const protection = event.verb === "destroy" && whyNotDestroyed(game, event.object);
  if (protection) {
    game.log?.didNot(`${nameOf(game, event.object)} ${protection.text}, so it is not destroyed.`, ...protection.rules);
    return false;
  }
  if (event.to !== "battlefield") return true;
  const { base, faceDown, defaultController } = objectOf(game, event.arriving);
  if (zone === "battlefield" || !exists(game, defaultController)) return false;
  if (faceDown || hasPermanentType(base)) return true;
  game.log?.didNot(`${nameOf(game, event.object)} is not a permanent card, so it stays where it is.`, "400.4a");
  return false;
}

/** Why an Aura that is entering can't enchant that, where an effect or the other's own entering is the cause. */
function whyNotHost(game: Game, aura: ObjectId, host: Id): Refusal | undefined {
  const cannot = `${nameOf(game, aura)} can't enchant ${nameOf(game, host)}`;
  const why = whyForbidden(game, () => canAttach(game, aura, host));
  if (why) return refusal(`${cannot}, because ${why.text}.`, ...why.rules.toReversed());
  const isAway = isObject(host) && !isIn(game, host, "battlefield") && objectOf(game, host).zone !== "graveyard";
  return isAway ? refusal(`${cannot}, which is not on the battlefield when that is chosen.`, "303.4f") : undefined;
}

/** 303.4f, 303.4g, 303.4i, 301.5e: settles what it enters attached to. False if it can't enter for want of that. */
function settleAttachment(game: Game, event: Move): boolean {
  const id = event.arriving;
  const { attachedTo, defaultController } = objectOf(game, id);
  if (attachedTo !== null && canAttach(game, id, attachedTo)) return true;
  if (!hasSubtype(game, id, "Aura") || enchantFilters(game, id).length === 0) {
    if (attachedTo !== null) updateObject(game, id, { attachedTo: null });
    return true;
  }
  const everything = [...permanents(game), ...apnapOrder(game), ...objectsIn(game, "graveyard")];
  const hosts =
    attachedTo === null ? everything.filter((host) => host !== event.object && canAttach(game, id, host)) : [];
  const [host] = askEntities(game, {
    purpose: "choose",
    player: defaultController,
    about: () => `what ${nameOf(game, id)} enchants`,
    candidates: hosts,
    min: 1,
    max: 1,
    rule: "303.4f",
    whyNot: (other) => whyNotHost(game, id, other),
  });
  if (host === undefined)
    game.log?.didNot(`${nameOf(game, id)} has nothing to enchant, so it does not enter.`, "303.4g");
  else updateObject(game, id, { attachedTo: host });
  return host !== undefined;
}

/** 704.7: one object that several events would move at once moves once. Its controller says where, if they differ. */
function oneMoveEach(game: Game, proposed: readonly Move[]): Set<Move> {
  const byObject = new Map<ObjectId, Move[]>();
  for (const event of proposed) byObject.set(event.object, [...(byObject.get(event.object) ?? []), event]);
  return new Set(
    flatMap([...byObject], ([object, moves]) => {
      const zones = [...new Set(moves.map(({ to }) => to))];
      const about = (): string => `where ${nameOf(game, object)} goes`;
      const zone = zones.length > 1 ? askWord(game, controllerOf(game, object), about, zones) : zones[0];
      return moves.find(({ to }) => to === zone) ?? [];
    }),
  );
}

function commitMoves(game: Game, proposed: readonly Move[]): void {
  const chosen = proposed.length > 1 ? oneMoveEach(game, proposed) : undefined;
  const events = proposed.filter((event) => {
    const fresh = (chosen?.has(event) ?? true) && objectOf(game, event.object).presence !== "gone";
    if (fresh && (event.to !== "battlefield" || settleAttachment(game, event))) return true;
    amendRecord(game, event, []);
    return false;
  });
  for (const { copying } of events) copying?.triggerLinked?.();
  const counters = flatMap(events, (event) => arrivingCounters(game, event));
  for (const { sacrifices } of events) if (sacrifices) commit(game, flat(replacedTogether(game, sacrifices)));
  if (game.log) asOf(game, game.batch?.before ?? viewOf(game).appearances, () => explainMoves(game, events));
  for (const { object } of events) {
    const host = objectOf(game, object).attachedTo;
    if (host !== null && !exists(game, host)) markObject(game, object, { outlivedHost: true });
  }
  for (const event of events) if (event.from !== null) depart(game, event.object, event.arriving);
  for (const { arriving, to, position } of events) {
    // 111.6: until it ceases to exist, a token must not be taken for a library's top card.
    placeObject(game, arriving, to === "library" && objectOf(game, arriving).nature !== "card" ? "bottom" : position);
  }
  commit(game, counters);
  commit(
    game,
    flatMap(events, ({ arriving: object }): GameEvent[] => {
      const host = objectOf(game, object).attachedTo;
      return host === null ? [] : [{ kind: "attach", object, host }];
    }),
  );
}

export const moves = {
  events: {
    move: {
      movesObjects: true,
      subject: (event) => (event.to === "battlefield" ? event.arriving : event.object),
      occurs: canMove,
      would: wouldMove,
      commit: commitMoves,
      lookalikes: likeMove,
    },
    ceaseToExist: {
      subject: (event) => event.object,
      occurs: (game, event) => objectOf(game, event.object).presence === "present",
      commit: (game, events) => {
        for (const { object, because } of events) {
          if (because) game.log?.say(`${nameOf(game, object)} ceases to exist${becauseText(because)}.`, because.rule);
          if (objectOf(game, object).presence === "present") depart(game, object, null);
        }
      },
      would: null,
    },
  },
} satisfies Mechanic;

/** The counters that it arrives with. They are replaced before anything arrives, so what enters at the same time can't change them. */
function arrivingCounters(game: Game, event: Move): readonly GameEvent[] {
  return flatMap(putsIn(game, event), (put) =>
    replaced(game, put, [...game.replacing, ...(event.countersChangedBy ?? [])]),
  );
}
