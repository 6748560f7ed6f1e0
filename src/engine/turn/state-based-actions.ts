import { whyNotDestroyed } from "../characteristics/abilities.ts";
import { permanentsWith } from "../characteristics/by-trait.ts";
import { characteristicsOf, controllerOf, viewOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { sayOnce } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import { explainOldDamage } from "../combat/reasons.ts";
import { askEntities } from "../decisions/ask.ts";
import { canAttach } from "../events/attach.ts";
import { lethalTotal } from "../events/damage.ts";
import type { Because, GameEvent } from "../events/event.ts";
import { moveEvent } from "../events/move.ts";
import { perform } from "../events/perform.ts";
import { prohibition } from "../events/prohibitions.ts";
import { mayApply } from "../events/schedule.ts";
import { toGraveyard } from "../events/state-based.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { explainNamesakes, explainSpared } from "../reasons/resolution.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { apnapOrder, teamOf } from "../state/players.ts";
import { counterCount, objectOf, objectsIn, playerOf } from "../state/read.ts";
import type { Player } from "../state/state.ts";
import { markPlayer, updateObject } from "../state/write.ts";
import { beginCheck, doLegendsShareName, isAuraOrAttached, LEGENDARY, noteNoneDue } from "./state-based-cache.ts";

function mayLose({ life, counters, marks, status }: Player): boolean {
  return status !== "lost" && (life <= 0 || counters !== NO_COUNTERS || marks.drewFromEmptyLibrary === true);
}

/** 704.5a to 704.5c. An effect may lift one reason to lose and leave the others, so each is an event. */
function lossesOf(game: Game, player: PlayerId): GameEvent[] {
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
  return reasons.map((because) => ({ kind: "loseGame", player, because }));
}

/** 704.5f to 704.5i: too little toughness, lethal damage, or no loyalty. */
function deathOf(game: Game, id: ObjectId): GameEvent | undefined {
  const { types, toughness } = characteristicsOf(game, id);
  const { damage, deathtouched } = objectOf(game, id);
  if (types.includes("Creature") && (toughness ?? 0) <= 0)
    return toGraveyard(game, id, `its toughness is ${toughness ?? 0}`, "704.5f");
  if (types.includes("Planeswalker") && counterCount(game, id, "loyalty") === 0)
    return toGraveyard(game, id, "it has no loyalty", "704.5i");
  const lethal = damage > 0 && damage >= lethalTotal(game, id);
  if (!types.includes("Creature") || !(lethal || deathtouched)) return undefined;
  const protection = whyNotDestroyed(game, id);
  if (protection) {
    const harm = lethal ? "lethal damage" : "damage from a source with deathtouch";
    if (game.log)
      sayOnce(
        game,
        fact(
          `${nameOf(game, id)} ${protection.text}, so ${harm} does not destroy it`,
          ...protection.rules,
          lethal ? "704.5g" : "704.5h",
        ),
      );
    return undefined;
  }
  if (game.log && lethal) explainOldDamage(game, id);
  const because = lethal
    ? { reason: "of lethal damage", rule: "704.5g" as const }
    : { reason: "of damage from a source with deathtouch", rule: "704.5h" as const };
  return moveEvent(game, id, "graveyard", { verb: "destroy", because });
}

/** 704.5m, 704.5n, 704.5p */
function illegalAttachment(game: Game, id: ObjectId): GameEvent | undefined {
  if (!isAuraOrAttached(game, id)) return undefined;
  const host = objectOf(game, id).attachedTo;
  const { subtypes, types } = characteristicsOf(game, id);
  const aura = subtypes.includes("Aura");
  if (host === null ? !aura : canAttach(game, id, host)) return undefined;
  if (host !== null) {
    const [because] = flatMap(game.rules.hooks.onIllegalHost, (hook) => hook(game, id, host) ?? []);
    if (because) return { kind: "unattach", object: id, host, because };
  }
  if (aura && (host === null || !types.includes("Creature")))
    return toGraveyard(game, id, "it has nothing legal to enchant", "704.5m");
  const rule =
    !types.includes("Creature") && (subtypes.includes("Equipment") || subtypes.includes("Fortification"))
      ? "704.5n"
      : "704.5p";
  const reason =
    rule === "704.5n"
      ? "it can't legally be attached there"
      : types.includes("Creature")
        ? "it is a creature"
        : "it is not an Aura, Equipment or Fortification";
  return host === null ? undefined : { kind: "unattach", object: id, host, because: { reason, rule } };
}

/** 704.5q */
function opposingCounters(game: Game, id: ObjectId): GameEvent[] {
  if (objectOf(game, id).counters === NO_COUNTERS) return [];
  const amount = Math.min(counterCount(game, id, "+1/+1"), counterCount(game, id, "-1/-1"));
  if (amount === 0) return [];
  const because = { reason: "+1/+1 and -1/-1 counters cancel out", rule: "704.5q" as const };
  return ["+1/+1", "-1/-1"].map((counter) => ({ kind: "removeCounters", from: id, counter, amount, because }));
}

/** 704.5j */
function legendRule(game: Game): GameEvent[] {
  if (!doLegendsShareName(game)) return [];
  const legends = permanentsWith(game, LEGENDARY);
  if (game.log) explainNamesakes(game, legends);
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

/** 704.5d, 704.5e */
function tokensAndCopiesOutOfPlace(game: Game): GameEvent[] {
  const isNoCard = (id: ObjectId): boolean =>
    objectOf(game, id).nature === "token" || objectOf(game, id).nature === "copy";
  const stack = objectsIn(game, "stack");
  if (!game.state.watched.some(isNoCard) && !stack.some(isNoCard)) return [];
  return flatMap(game.state.watched.concat(stack).filter(isNoCard), (object): GameEvent[] => {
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
  });
}

/**
 * The events of all the state-based actions that are due (704.5, 704.6). `toCheck` limits only the checks of death,
 * attachment and counters. It may ask a player, and it clears the marks of deathtouch and of drawing from an empty library.
 */
function dueActions(game: Game, toCheck: readonly ObjectId[]): GameEvent[] {
  const due: GameEvent[] = [];
  for (const id of toCheck) {
    const event = deathOf(game, id) ?? illegalAttachment(game, id);
    if (event) due.push(event);
  }
  due.push(...legendRule(game));
  for (const event of tokensAndCopiesOutOfPlace(game)) due.push(event);
  // Those of mechanics: sagas, battles, commanders and so on.
  for (const each of game.rules.schedule.stateBasedActions) if (mayApply(game, each)) due.push(...each.hook(game));
  for (const id of toCheck) {
    due.push(...opposingCounters(game, id));
    // 704.5h counts only the damage that was dealt since the last check.
    if (objectOf(game, id).deathtouched) updateObject(game, id, { deathtouched: false });
  }
  if (game.state.players.some(mayLose)) for (const player of apnapOrder(game)) due.push(...lossesOf(game, player));
  return due;
}

/** 704.7, 810.8a: a player or a team that loses for several reasons at once loses once, so one replacement covers all. */
function withOneLossEach(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const losing: PlayerId[] = [];
  return events.filter((event) => {
    if (event.kind !== "loseGame") return true;
    if (losing.includes(event.player)) return false;
    losing.push(...teamOf(game, event.player));
    return true;
  });
}

/**
 * 704.3: checks once, and performs all the state-based actions that are due as one event. Returns whether any were
 * performed, in which case the caller checks again.
 */
export function stateBasedActions(game: Game): boolean {
  const view = viewOf(game);
  const toCheck = beginCheck(game, view);
  if (!toCheck) return false;
  const due = dueActions(game, toCheck);
  if (due.length === 0) {
    noteNoneDue(view);
    return false;
  }
  if (game.log) explainSpared(game, due);
  const allowed = withOneLossEach(
    game,
    due.filter((event) => !prohibition(game, event)),
  );

  // If replacement effects leave nothing to happen, that is no action, or the check would repeat for ever.
  return allowed.length > 0 && perform(game, allowed).length > 0;
}
