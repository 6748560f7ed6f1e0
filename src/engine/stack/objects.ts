import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import { allOf } from "../../ir/filter.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { withScratchRecords } from "../casting/proposal.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { hasSubtype, indexOf } from "../characteristics/view.ts";
import { type Context, copyContext, frameOf } from "../context.ts";
import { watchDurations } from "../effects/lapsed.ts";
import { enchantFilters } from "../events/attach.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import { placeObject, reserveObject, updateObject } from "../state/write.ts";

/** 602.2a, 603.3: makes the ability an object on the stack, and the context's `stackObject`. */
export function putAbilityOnStack(ctx: Context, ability: ActivatedAbility | TriggeredAbility): ObjectId {
  const id = reserveAbility(ctx, ability);
  placeObject(ctx.game, id);
  return id;
}

function reserveAbility(ctx: Context, ability: ActivatedAbility | TriggeredAbility): ObjectId {
  const { game, controller } = ctx;
  const id = reserveObject(game, {
    zone: "stack",
    nature: "ability",
    owner: controller,
    card: null,
    base: NO_CHARACTERISTICS,
  });
  ctx.stackObject = id;
  updateObject(game, id, { stack: { ability, frame: frameOf(ctx), parts: [] } });
  return id;
}

/** Before the ability is on the stack. "Can't be the target of spells or abilities" asks about the one that it will be. */
export function asIfOnStack<T>(
  outer: Context,
  ability: ActivatedAbility | TriggeredAbility,
  work: (ctx: Context) => T,
): T {
  if (outer.game.usesCaches && !indexOf(outer.game).prohibitions.has("target")) return work(outer);
  return withScratchRecords(outer.game, () => {
    const ctx = copyContext(outer);
    reserveAbility(ctx, ability);
    return work(ctx);
  });
}

/** Stores, on the context's spell or ability, what was announced and all that the context remembers so far. */
export function recordOnStack(ctx: Context, parts: readonly Part[]): void {
  if (ctx.stackObject === null) throw new Error("Nothing is on the stack to record the announcement on.");
  const ability = objectOf(ctx.game, ctx.stackObject).stack?.ability ?? null;
  updateObject(ctx.game, ctx.stackObject, { stack: { ability, frame: frameOf(ctx), parts } });
  watchDurations(ctx.game, ctx.stackObject, parts);
}

/** What must be announced for a spell: its spell abilities, or an Aura's target (303.4a). */
export function spellBodies(game: Game, spell: ObjectId): (Instructions | Modal)[] {
  const filters = hasSubtype(game, spell, "Aura") ? enchantFilters(game, spell) : [];
  if (filters.length === 0) return abilitiesOf(game, spell).spell.map((ability) => ability.body);
  return [{ targets: [{ filter: allOf(...filters), min: 1, max: 1 }], effect: { kind: "sequence", effects: [] } }];
}
