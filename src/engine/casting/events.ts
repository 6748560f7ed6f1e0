import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Zone } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { fit } from "../characteristics/evaluate/patterns.ts";
import { indexOf, isActiveNow } from "../characteristics/view.ts";
import { sourceOf } from "../characteristics/words/names.ts";
import type { GameEvent } from "../events/event.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";

declare module "../events/event.ts" {
  /** These change nothing. They are there for triggers, prohibitions and the turn's history to see. */
  interface EventKinds {
    /** 601.2i */
    cast: { spell: ObjectId; player: PlayerId; from: Zone };
    /** 602.2. `object` is the ability on the stack, which a mana ability never is. */
    activate: { source: ObjectId; object: ObjectId | null; ability: ActivatedAbility; player: PlayerId };
    /** 305.1 */
    playLand: { card: ObjectId; land: ObjectId; player: PlayerId; from: Zone };
  }
}

/** A refusal for each effect that says that the action can't be taken (101.2). */
export function prohibitionsOf(game: Game, event: GameEvent, what: () => string, rule: RuleNumber): Refusal[] {
  return (indexOf(game).prohibitions.get(event.kind) ?? [])
    .filter((effect) => fit(effect.ctx, effect.node.event, event) !== undefined && isActiveNow(effect))
    .map(({ ctx }) => refusal(`${sourceOf(ctx)} keeps ${what()}.`, ctx.ability?.rule, rule, "101.2"));
}
