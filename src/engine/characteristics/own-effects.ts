import type { Ability, StaticAbility } from "../../ir/ability.ts";
import type { Static, StaticKinds } from "../../ir/static.ts";
import { type Context, contextFor } from "../context.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { sortAbilities } from "../state/sorted-abilities.ts";
import { abilitiesOf } from "./abilities.ts";

/** What one of a card's or spell's own abilities says about casting it (113.6d, 113.6e). */
export interface Own<K extends keyof StaticKinds> {
  readonly node: Static<K>;
  readonly ability: StaticAbility;
}

const NONE: readonly never[] = [];

export function ownIn<K extends keyof StaticKinds>(abilities: readonly Ability[], kind: K): readonly Own<K>[] {
  return ownAmong(sortAbilities(abilities).static, kind);
}

function ownAmong<K extends keyof StaticKinds>(abilities: readonly StaticAbility[], kind: K): readonly Own<K>[] {
  if (abilities.length === 0) return NONE;
  const isWanted = (node: Static): node is Static & Static<K> => node.kind === kind;
  const found: Own<K>[] = [];
  for (const ability of abilities)
    for (const node of ability.effects) if (isWanted(node)) found.push({ node, ability });
  return found;
}

export function ownOf<K extends keyof StaticKinds>(game: Game, id: ObjectId, kind: K): readonly Own<K>[] {
  return ownAmong(abilitiesOf(game, id).static, kind);
}

/** For a card that has no controller, "you" is the player who would cast it (109.5). */
export function ownContext(game: Game, id: ObjectId, player: PlayerId, ability: Ability): Context {
  const ctx = contextFor(game, id, player, ability);
  ctx.candidate = id;
  return ctx;
}
