import type { Ability, StaticAbility } from "../../ir/ability.ts";
import { kindsIn } from "../../ir/node.ts";
import type { StaticKinds } from "../../ir/static.ts";
import { memoized } from "../../text/memoized.ts";
import { type Context, contextFor } from "../context.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf, objectsIn, permanents } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import { abilitiesOf } from "./abilities.ts";
import { controllerOf, type Grant, type InForce, viewOf } from "./view.ts";

/** Every object that may have an ability at work. */
export function abilitySources(game: Game): ObjectId[] {
  const ids = permanents(game).slice();
  for (const id of objectsIn(game, "stack")) ids.push(id);
  for (const id of game.state.watched) ids.push(id);
  const { grants } = viewOf(game).appearances;
  if (grants.size === 0) return ids;
  for (const id of grants.keys()) {
    const { zone, presence } = objectOf(game, id);
    if (zone !== "battlefield" && presence === "present" && !ids.includes(id)) ids.push(id);
  }
  return ids;
}

function holdsAbility(outer: Ability, inner: Ability): boolean {
  return outer === inner || (outer.kind === "keyword" && outer.abilities.some((each) => holdsAbility(each, inner)));
}

/** An ability that a copy has by an exception may name its card, and then means the copy (201.5b). */
function namedIn(game: Game, id: ObjectId, ability: Ability): Grant | undefined {
  return kindsIn(ability).has("grantor")
    ? { ability, grantor: objectOf(game, id).marks.createdBy ?? id, timestamp: 0 }
    : undefined;
}

/** The effect that gave an object the ability at `index` of one of its sorted lists, if any did. */
export function grantOf(game: Game, id: ObjectId, list: readonly Ability[], index: number): Grant | undefined {
  const grants = viewOf(game).appearances.grants.get(id);
  const ability = list[index];
  if (!ability) return undefined;
  if (!grants) return namedIn(game, id, ability);
  // Granted instances come after printed ones, so they are matched from the end.
  const later = list.slice(index + 1).filter((other) => other === ability).length;
  return grants.filter((grant) => holdsAbility(grant.ability, ability)).at(-1 - later) ?? namedIn(game, id, ability);
}

export function abilityContext(game: Game, id: ObjectId, ability: Ability, grant: Grant | undefined): Context {
  const ctx = contextFor(game, id, controllerOf(game, id), ability);
  ctx.cantChoose = true;
  ctx.grantor = grant?.grantor ?? null;
  return ctx;
}

/** For each effect of each of these abilities, what follows the object's id in its key. */
const keysOf = memoized((list: readonly StaticAbility[]) =>
  list.map(({ text, effects }, index) => {
    const instance = list.slice(0, index).filter((other) => other.text === text).length;
    return effects.map((_node, part) => `.${instance}.${part}.${text}`);
  }),
);

/**
 * 113.6. A static ability that functions off the battlefield is one of "this card", which a token there is not (108.2b).
 * It only keeps what defines it.
 */
export function isAtWork(game: Game, id: ObjectId, ability: StaticAbility): boolean {
  const { zone, nature } = objectOf(game, id);
  if (nature === "token" && zone !== "battlefield" && !ability.defining) return false;
  return nature === "emblem" || functions(ability, zone);
}

/** The effects of those of an object's static abilities that are wanted. */
export function staticEffectsOf(game: Game, id: ObjectId, wanted: (ability: StaticAbility) => boolean): InForce[] {
  const list = abilitiesOf(game, id).static;
  const effects: InForce[] = [];
  for (let index = 0; index < list.length; index++) {
    const ability = list[index];
    if (!ability || !wanted(ability)) continue;
    const grant = grantOf(game, id, list, index);
    const ctx = abilityContext(game, id, ability, grant);
    // 613.7a
    const timestamp = Math.max(objectOf(game, id).timestamp, grant?.timestamp ?? 0);
    const keys = keysOf(list)[index] ?? [];
    let part = 0;
    for (const node of ability.effects)
      effects.push({ node, ctx, condition: ability.condition, timestamp, key: `${id}${keys[part++]}` });
  }
  return effects;
}

export function isOfKind<K extends keyof StaticKinds>(effect: InForce, kind: K): effect is InForce & InForce<K> {
  return effect.node.kind === kind;
}

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** Of an emblem: the object that its text names (201.5a). */
    createdBy: ObjectId;
  }
}
