import type { ManaType } from "../../ir/terms.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { indexOf } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { type Context, contextOf } from "../context.ts";
import { carryOut } from "../effects/carry-out.ts";
import type { GameEvent } from "../events/event.ts";
import { noticeChanges, perform } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { Part } from "../state/object.ts";
import type { History, Triggered } from "../state/state.ts";
import { isManaAbility, tapsForMana } from "./abilities.ts";

function producedSince(ctx: Context, start: History | null, byTapping: boolean): ManaType[] {
  const types: ManaType[] = [];
  for (let moment = ctx.game.state.history; moment && moment !== start; moment = moment.earlier) {
    for (const event of moment.events) {
      if (event.kind === "addMana" && (event.tapped || !byTapping) && event.source === ctx.source)
        types.push(...event.types);
    }
  }
  return types;
}

function noticeResolved(ctx: Context, start: History | null): void {
  if (!indexOf(ctx.game).watchers.has("manaAbilityResolved")) return;
  perform(ctx.game, [
    { kind: "manaAbilityResolved", object: ctx.source, amount: producedSince(ctx, start, false).length },
  ]);
}

/** 605.3b: an activated mana ability, once paid for, resolves without the stack. */
export function resolveManaAbility(ctx: Context, parts: readonly Part[]): void {
  const { game, source, controller } = ctx;
  const start = game.state.history;
  ctx.isPaying = false;
  carryOut(ctx, parts);
  noticeResolved(ctx, start);
  if (tapsForMana(ctx.ability)) {
    const types = producedSince(ctx, start, true);
    if (types.length > 0) perform(game, [{ kind: "tappedForMana", player: controller, object: source, types }]);
    else if (game.log && indexOf(game).watchers.has("tappedForMana")) {
      game.log.didNot(
        `${nameOf(game, source)} produced no mana, so nothing triggers for its being tapped for mana.`,
        "106.12a",
      );
    }
  }
  noticeChanges(game);
}

/** 605.4a. Returns whether it was one. */
export function resolveTriggeredManaAbility(game: Game, triggered: Triggered, events: readonly GameEvent[]): boolean {
  const { ability, frame } = triggered;
  const tapping = events.find((event) => event.kind === "tappedForMana");
  if (tapping)
    game.log?.say(`${nameOf(game, frame.source)} sees ${nameOf(game, tapping.object)} tapped for mana.`, "106.12a");
  if (!isManaAbility(ability)) return false;
  const ctx = contextOf(game, frame);
  game.log?.say(`${sourceOf(ctx)} triggers, and as a mana ability resolves at once.`, "605.1b", "605.4a");
  game.log?.listener?.({ kind: "triggered", triggered });
  if (ability.interveningIf && !holds(ctx, ability.interveningIf)) return true;

  const start = game.state.history;
  carryOut(ctx, game.rules.procedures.announce(ctx, [ability.body]));
  noticeResolved(ctx, start);
  return true;
}
