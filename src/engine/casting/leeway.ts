import type { Selector } from "../../ir/selector.ts";
import { indexOf, possiblyInForce, viewOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import { needOf } from "../mana/need.ts";
import type { PlayerId } from "../state/ids.ts";
import { changesSpell, easesCost, mayQuicken } from "./least.ts";
import { castingMayBeEased } from "./proposal.ts";

/** What the effects in force may allow a player beyond the rules. */
export interface Leeway {
  readonly ofTime: boolean;
  /** It may cost anything, or be another spell. */
  readonly ofCost: boolean;
  /** Otherwise, the most generic mana that may be taken off. */
  readonly discount: number;
  readonly ofZone: boolean;
  /** No effect can raise the cost of a spell or forbid it. */
  readonly isUnhindered: boolean;
  readonly mayTargetAnything: boolean;
}

function mayMean(ctx: Context, players: Selector, player: PlayerId): boolean {
  return players.kind !== "you" || ctx.controller === player;
}

function isOnlyYours(spells: Selector): boolean {
  if (spells.kind !== "each" || spells.filter.kind !== "and") return false;
  return spells.filter.of.some((part) => part.kind === "controlledBy" && part.player.kind === "you");
}

function workOutLeeway(game: Game, player: PlayerId): Leeway {
  const isEased = castingMayBeEased(game);
  let ofTime = isEased;
  let ofCost = isEased;
  let ofZone = false;
  let discount = 0;
  if (indexOf(game).statics) {
    for (const { ctx, node } of [...possiblyInForce(game, "mayPlay"), ...possiblyInForce(game, "alternativeCost")]) {
      if (!mayMean(ctx, node.player, player)) continue;
      const { manner = {} } = node;
      ofZone ||= node.kind === "mayPlay";
      ofTime ||= mayQuicken(manner);
      ofCost ||= changesSpell(manner) || easesCost(manner) || manner.cost !== undefined;
    }
    ofTime ||= possiblyInForce(game, "asThoughFlash").some(({ ctx, node }) => mayMean(ctx, node.player, player));
    for (const { ctx, node } of possiblyInForce(game, "spellCostChange")) {
      const { change, affected } = node;
      if (change.change !== "less" || (ctx.controller !== player && isOnlyYours(affected))) continue;
      const isGeneric = !change.manaCostOf && change.mana.every(({ symbol }) => symbol === "generic");
      ofCost ||= !isGeneric;
      discount += change.times === undefined ? needOf(change.mana).amount : Infinity;
    }
  }
  const { prohibitions } = indexOf(game);
  const isRaised = possiblyInForce(game, "spellCostChange").some(({ node }) => node.change.change !== "less");
  const isUnhindered = !isRaised && !prohibitions.has("cast") && !isEased;
  return { ofTime, ofCost, discount, ofZone, isUnhindered, mayTargetAnything: !prohibitions.has("target") };
}

export function leewayOf(game: Game, player: PlayerId): Leeway {
  const view = viewOf(game);
  view.leeways ??= game.state.players.map(() => undefined);
  view.leeways[player] ??= workOutLeeway(game, player);
  return view.leeways[player];
}
