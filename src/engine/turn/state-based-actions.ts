import type { RuleNumber } from "../../rules/numbers.ts";
import { askEntities } from "../decisions.ts";
import { canAttach } from "../events/attach.ts";
import type { Because, GameEvent } from "../events/event.ts";
import { moveEvent } from "../events/move.ts";
import { perform } from "../events/perform.ts";
import { prohibition } from "../events/replace.ts";
import { nameOf } from "../explain.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { HISTORY, POOL, TAPPED, TURN, TURN_MARKS } from "../state/aspects.ts";
import { isObject, type ObjectId, type PlayerId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { apnapOrder } from "../state/players.ts";
import { counterCount, objectOf, objectsIn, permanents, playerOf } from "../state/read.ts";
import { markPlayer, updateObject } from "../state/write.ts";
import { hasKeyword } from "../view/abilities.ts";
import { permanentsWith, subtypeTrait, traitsOf } from "../view/census.ts";
import { trait } from "../view/makeup.ts";
import { characteristicsOf, controllerOf, viewOf } from "../view/view.ts";

const MORTAL = trait(({ types }) => types.includes("Creature") || types.includes("Planeswalker"));
const AURA = subtypeTrait("Aura");
const LEGENDARY = trait(({ supertypes }) => supertypes.includes("Legendary"));
const WORLD = trait(({ supertypes }) => supertypes.includes("World"));

/** Of the state-based actions, only what may be attached to what can turn on these. */
const HARMLESS = TURN | TURN_MARKS | HISTORY | TAPPED | POOL;

export function toGraveyard(game: Game, id: ObjectId, reason: string, rule: RuleNumber): GameEvent {
  return moveEvent(game, id, "graveyard", { because: { reason, rule } });
}

/** An effect may lift one reason to lose and leave the others, so the first that is not forbidden counts. */
function losses(game: Game, player: PlayerId): GameEvent[] {
  const { life, marks } = playerOf(game, player);
  const teams = game.state.format === "two-headed-giant";
  const poison = counterCount(game, player, "poison");
  if (life > 0 && poison < 10 && !marks.drewFromEmptyLibrary) return [];
  const reasons: Because[] = [];
  if (marks.drewFromEmptyLibrary) {
    markPlayer(game, player, { drewFromEmptyLibrary: false });
    reasons.push({ reason: "they had to draw from an empty library", rule: "704.5b" });
  }
  if (life <= 0) reasons.push({ reason: `their life total is ${life}`, rule: teams ? "704.6a" : "704.5a" });
  if (poison >= (teams ? 15 : 10))
    reasons.push({ reason: `they have ${poison} poison counters`, rule: teams ? "704.6b" : "704.5c" });
  const events = reasons.map((because): GameEvent => ({ kind: "loseGame", player, because }));
  return events.filter((event) => !prohibition(game, event)).slice(0, 1);
}

function death(game: Game, id: ObjectId): GameEvent | undefined {
  const { types, toughness } = characteristicsOf(game, id);
  const { damage, deathtouched } = objectOf(game, id);
  if (types.includes("Creature") && (toughness ?? 0) <= 0)
    return toGraveyard(game, id, `its toughness is ${toughness ?? 0}`, "704.5f");
  if (types.includes("Planeswalker") && counterCount(game, id, "loyalty") === 0)
    return toGraveyard(game, id, "it has no loyalty", "704.5i");
  const lethal = damage >= (toughness ?? 0);
  if (!types.includes("Creature") || !(lethal || deathtouched) || hasKeyword(game, id, "indestructible"))
    return undefined;
  const because = lethal
    ? { reason: "of lethal damage", rule: "704.5g" as const }
    : { reason: "of damage from a source with deathtouch", rule: "704.5h" as const };
  return moveEvent(game, id, "graveyard", { verb: "destroy", because });
}

function detachment(game: Game, id: ObjectId): GameEvent | undefined {
  const host = objectOf(game, id).attachedTo;
  const { subtypes, types } = characteristicsOf(game, id);
  const aura = subtypes.includes("Aura");
  if (host === null ? !aura : canAttach(game, id, host)) return undefined;
  if (host !== null && isObject(host) && objectOf(game, host).phasedOut) return undefined;
  if (
    host !== null &&
    game.log &&
    prohibition(game, { kind: "attach", object: id, host })?.ctx.ability?.rule === "702.16c"
  )
    game.log.say(`${nameOf(game, host)} has protection from ${nameOf(game, id)}.`, aura ? "702.16c" : "702.16d");
  if (host !== null && game.rules.hooks.survivesIllegalHost.some((hook) => hook(game, id)))
    return { kind: "unattach", object: id, host, because: { reason: "it can't enchant that", rule: "702.103f" } };
  if (aura && (host === null || !types.includes("Creature")))
    return toGraveyard(game, id, "it has nothing legal to enchant", "704.5m");
  const rule =
    !types.includes("Creature") && (subtypes.includes("Equipment") || subtypes.includes("Fortification"))
      ? "704.5n"
      : "704.5p";
  return host === null
    ? undefined
    : { kind: "unattach", object: id, host, because: { reason: "it can't be attached there", rule } };
}

/** 704.5q */
function annihilation(game: Game, id: ObjectId): GameEvent[] {
  const amount = Math.min(counterCount(game, id, "+1/+1"), counterCount(game, id, "-1/-1"));
  if (amount === 0) return [];
  const because = { reason: "+1/+1 and -1/-1 counters cancel out", rule: "704.5q" as const };
  return ["+1/+1", "-1/-1"].map((counter) => ({ kind: "removeCounters", from: id, counter, amount, because }));
}

/** 704.5j */
function legendRule(game: Game): GameEvent[] {
  const legends = permanentsWith(game, LEGENDARY);
  if (legends.length < 2 || new Set(legends.map((id) => characteristicsOf(game, id).name)).size === legends.length)
    return [];
  return flatMap(apnapOrder(game), (player) => {
    const own = legends.filter(
      (id) => controllerOf(game, id) === player && !game.rules.hooks.ignoresLegendRule.some((hook) => hook(game, id)),
    );
    return flatMap([...new Set(own.map((id) => characteristicsOf(game, id).name))], (name) => {
      const candidates = own.filter((id) => characteristicsOf(game, id).name === name);
      if (name === "" || candidates.length < 2) return [];
      const about = (): string => `which ${name} stays`;
      const kept = askEntities(game, { purpose: "choose", player, about, candidates, min: 1, max: 1, rule: "704.5j" });
      return candidates
        .filter((id) => !kept.includes(id))
        .map((id) => toGraveyard(game, id, "of the legend rule", "704.5j"));
    });
  });
}

/** 704.5k */
function worldRule(game: Game): GameEvent[] {
  const worlds = permanentsWith(game, WORLD);
  return worlds.slice(0, -1).map((id) => toGraveyard(game, id, "a newer permanent is a world", "704.5k"));
}

/** 704.5d, 704.5e */
function strays(game: Game): GameEvent[] {
  return flatMap(
    game.state.watched.concat(objectsIn(game, "stack")).filter((id) => objectOf(game, id).nature !== "card"),
    (object): GameEvent[] => {
      const { nature, zone, marks } = objectOf(game, object);
      if (nature === "token")
        return [
          {
            kind: "ceaseToExist",
            object,
            because: { reason: "it is a token that is not on the battlefield", rule: "704.5d" },
          },
        ];
      if (nature !== "copy" || zone === "stack" || marks.staysAsCopy) return [];
      return [
        { kind: "ceaseToExist", object, because: { reason: "it is a copy that is not on the stack", rule: "704.5e" } },
      ];
    },
  );
}

/** 704.3: performs those that are due, as one event. Returns whether any were. */
export function stateBasedActions(game: Game): boolean {
  const view = viewOf(game);
  if ((view.unchecked & ~HARMLESS) === 0) return false;
  const all = permanents(game);
  const due: GameEvent[] = [];
  const add = (events: readonly GameEvent[]): void => {
    for (const event of events) due.push(event);
  };
  let anyAttached = false;
  for (const id of all) {
    const traits = traitsOf(game, id);
    const attaches = (traits & AURA) !== 0 || objectOf(game, id).attachedTo !== null;
    const event = (traits & MORTAL ? death(game, id) : undefined) ?? (attaches ? detachment(game, id) : undefined);
    if (event) due.push(event);
    anyAttached ||= attaches;
  }
  add(legendRule(game));
  add(worldRule(game));
  add(strays(game));
  for (const hook of game.rules.hooks.stateBasedActions) add(hook(game));
  for (const id of all) {
    const { counters, deathtouched } = objectOf(game, id);
    if (counters !== NO_COUNTERS) add(annihilation(game, id));
    if (deathtouched) updateObject(game, id, { deathtouched: false });
  }
  for (const player of apnapOrder(game)) add(losses(game, player));
  if (due.length === 0) {
    if (!anyAttached) view.unchecked = 0;
    return false;
  }
  const allowed = due.filter((event) => !prohibition(game, event));
  // A replacement that leaves nothing to happen would only be met again, so it does not count.
  return allowed.length > 0 && perform(game, allowed).length > 0;
}
