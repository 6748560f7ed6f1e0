import type { RuleNumber } from "../../rules/numbers.ts";
import { fit } from "../characteristics/evaluate/patterns.ts";
import { indexOf, isActiveNow } from "../characteristics/view.ts";
import { sourceOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { refusal } from "../illegal.ts";
import type { GameEvent } from "./event.ts";

/** A refusal for each effect that says that the action can't be taken (101.2). */
export function prohibitionsOf(game: Game, event: GameEvent, what: () => string, rule: RuleNumber): Refusal[] {
  return (indexOf(game).prohibitions.get(event.kind) ?? [])
    .filter((effect) => fit(effect.ctx, effect.node.event, event) !== undefined && isActiveNow(effect))
    .map(({ ctx }) => refusal(`${sourceOf(ctx)} keeps ${what()}.`, ctx.ability?.rule, rule, "101.2"));
}
