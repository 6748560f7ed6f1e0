/** What a deed comes to in one playing, in a form in which two playings can be compared. */

import { traceLayers } from "../../engine/characteristics/layers/foresee.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer, type ObjectId } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { StaticAbility } from "../../ir/ability.ts";
import { PERMANENT_TYPES, type Step } from "../../ir/terms.ts";
import { contains, isAbility } from "../../oracle/tree.ts";
import type { Entity } from "../meaning.ts";
import { abilityBehind, isEntity } from "../play/denote.ts";
import type { Scene, Trace } from "../play/trace.ts";
import type { Deed } from "./deeds.ts";
import { hasKind } from "./traits.ts";

/** How much there is of each sort of result. A sort is a word, and after a space whom or what it is for. */
export type Results = ReadonlyMap<string, number>;

export const RESOLVES = "resolves";
export const TRIGGERS = "triggers";
export const sortOf = (key: string): string => key.split(" ")[0] ?? key;

function moveKey({ verb, from, to, object }: GameEvent<"move">, game: Game): string {
  const { owner } = objectOf(game, object);
  if (verb === "create" || verb === "draw") return `${verb} ${owner}`;
  if (to === "battlefield") return `enter ${owner}`;
  return from === "battlefield" || from === "stack" ? `remove ${owner}` : `move ${owner} ${from} ${to}`;
}

function resultOf(event: GameEvent, game: Game): [string, number][] {
  switch (event.kind) {
    case "move":
      return [[moveKey(event, game), 1]];
    case "damage":
      return [[`damage ${isPlayer(event.to) ? event.to : "permanent"}`, event.amount]];
    case "gainLife":
    case "loseLife":
      return event.kind === "loseLife" && event.how === "damage"
        ? []
        : [[`${event.kind} ${event.player}`, event.amount]];
    case "putCounters":
      return [[event.kind, event.amount]];
    case "addMana":
      return [[event.kind, event.types.length]];
    case "search":
      return [[`search ${event.depth}`, 1]];
    case "cast":
    case "copied":
    case "tap":
    case "untap":
    case "attach":
    case "winGame":
    case "loseGame":
    case "keywordAction":
      return [[event.kind, 1]];
    default:
      return [];
  }
}

const STEPS_OF_DAMAGE: readonly Step[] = ["first-strike", "damage"];

/** `besides` is a card whose own fate is no result. */
export function resultsOf(trace: Trace, entity: Entity, deed: Deed, besides?: Entity): Results {
  const { names, draft, final } = trace;
  const is = (one: Entity | undefined, id: Id | undefined): boolean =>
    one !== undefined && id !== undefined && isEntity({ game: final, names, draft }, one, id);
  const text = deed.kind === "ability" && deed.ability.kind !== "spell" ? deed.ability.text : undefined;
  const isOwn = ({ cause, game }: Scene): boolean => {
    if (deed.kind === "combat") return cause === undefined && STEPS_OF_DAMAGE.includes(game.state.turn.step);
    const ability = cause === undefined ? undefined : abilityBehind(game, cause);
    return deed.kind === "arrival" ? !ability : is(entity, cause) && ability?.text === text;
  };
  const counts = (event: GameEvent, scene: Scene): boolean => {
    // 605.3b: a mana ability does not go on the stack.
    if (event.kind === "addMana" && text !== undefined && event.ability?.text === text) return is(entity, event.source);
    if (event.kind !== "move") return isOwn(scene) && (deed.kind !== "arrival" || event.kind === "putCounters");
    if (deed.kind === "arrival") return event.to === "battlefield" && is(entity, event.arriving);
    return isOwn(scene) && !is(besides, event.object) && !(event.from === "stack" && event.object === scene.cause);
  };
  const all: [string, number][] =
    deed.kind === "standing"
      ? standingResults(final, deed.ability, (id) => is(entity, id))
      : trace.scenes.flatMap((scene): [string, number][] => {
          const { notice, game } = scene;
          const isBareSpell =
            deed.kind === "arrival" &&
            is(entity, scene.cause) &&
            notice.kind === "resolving" &&
            characteristicsOf(game, notice.object).types.some((type) => !PERMANENT_TYPES.includes(type));
          // One that triggers twice may have its target only once.
          if (notice.kind === "triggered")
            return notice.triggered.ability.text === text && is(entity, notice.triggered.frame.source)
              ? [[TRIGGERS, 1]]
              : [];
          if (notice.kind === "resolving")
            return isBareSpell || (deed.kind === "ability" && isOwn(scene)) ? [[RESOLVES, 1]] : [];
          const events = notice.kind === "events" ? notice.moment.events : [];
          return events.flatMap((event) => (counts(event, scene) ? resultOf(event, game) : []));
        });
  const lasting = deed.kind === "ability" ? changesBy(final, (id) => is(entity, id)) : [];
  const results = new Map<string, number>();
  for (const [key, amount] of [...all, ...lasting]) if (amount > 0) results.set(key, (results.get(key) ?? 0) + amount);
  return results;
}

/** What that source's continuous effects change, layer by layer (613.1). */
function changesBy(game: Game, isSource: (id: Id) => boolean): [string, number][] {
  return traceLayers(game).steps.flatMap(({ layer, effect }): [string, number][] =>
    isSource(effect.ctx.source) ? [[`change ${layer}`, 1]] : [],
  );
}

/** An effect may go on although its ability is lost in a later layer (613.6). */
function standingResults(game: Game, ability: StaticAbility, isSource: (id: Id) => boolean): [string, number][] {
  if (ability.effects.every(({ kind }) => kind === "modify")) return changesBy(game, isSource);
  const hasIt = (id: ObjectId): boolean =>
    isSource(id) && characteristicsOf(game, id).abilities.some(({ text }) => text === ability.text);
  return [["ability", permanents(game).filter(hasIt).length]];
}

/** The sort of result by which each kind of instruction shows. */
const SHOWN_BY: Readonly<Record<string, string>> = {
  destroy: "remove",
  sacrifice: "remove",
  counter: "remove",
  create: "create",
  draw: "draw",
  discard: "move",
  mill: "move",
  dealDamage: "damage",
  gainLife: "gainLife",
  loseLife: "loseLife",
  putCounters: "putCounters",
  proliferate: "putCounters",
  addMana: "addMana",
  winGame: "winGame",
  play: "cast",
  cascade: "cast",
  copySpell: "copied",
  modify: "change",
};

/** Whether all that the deed says it does was seen, so that nothing which could have been stopped was left untried. */
export function isInFull(deed: Deed, results: Results): boolean {
  if (deed.kind === "standing")
    return results.size > 0 && !deed.ability.defining && deed.ability.effects.every(({ kind }) => kind === "modify");
  if (deed.kind !== "ability") return results.size > 0;
  const seen = new Set([...results.keys()].map(sortOf));
  return !contains(deed.body.effect, (node) => {
    const { kind, to, effects } = node;
    if (isAbility(node)) return "skip";
    if (kind === "continuous") return Array.isArray(effects) && effects.some((each) => !hasKind(each, "modify"));
    const sort = kind === "move" && to === "battlefield" ? "enter" : SHOWN_BY[`${kind}`];
    // What a creature was changed into no longer shows once it has died of that.
    return sort !== undefined && !seen.has(sort) && !(sort === "change" && seen.has("remove"));
  });
}
