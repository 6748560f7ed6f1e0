import { withCandidate } from "../../context.ts";
import type { Mechanic } from "../../rulebook.ts";
import { isObject, isPlayer } from "../../state/ids.ts";
import { areOpponents } from "../../state/players.ts";
import { objectOf } from "../../state/read.ts";
import { hasKeyword } from "../abilities.ts";
import { characteristicsOf, controllerOf } from "../view.ts";
import { amountOf, compare, holds, measureOf } from "./amount.ts";
import { includes } from "./fits.ts";
import { inspect } from "./select.ts";

export const filters = {
  filters: {
    is: (ctx, node, id) => includes(ctx, node.of, id),
    suchThat: (ctx, node, id) => withCandidate(ctx, id, () => holds(ctx, node.condition)),
    doer: (ctx, node, id) => isPlayer(id) && (ctx.memory[node.name]?.doers?.includes(id) ?? false),
    opponent: (ctx, node, id) =>
      isPlayer(id) && inspect(ctx, node.of).some((other) => isPlayer(other) && areOpponents(ctx.game, other, id)),
    spell: (ctx, _node, id) =>
      isObject(id) && objectOf(ctx.game, id).zone === "stack" && objectOf(ctx.game, id).nature !== "ability",
    ability: (ctx, node, id) => isObject(id) && objectOf(ctx.game, id).stack?.ability?.kind === node.sort,
    // 709.4a: a split card has both its halves' names.
    named: (ctx, node, id) => characteristicsOf(ctx.game, id).name.split(" // ").includes(node.name),
    keyword: (ctx, node, id) => hasKeyword(ctx.game, id, node.keyword),
    controlledBy: (ctx, node, id) => isObject(id) && includes(ctx, node.player, controllerOf(ctx.game, id)),
    ownedBy: (ctx, node, id) => isObject(id) && includes(ctx, node.player, objectOf(ctx.game, id).owner),
    tapped: (ctx, _node, id) => isObject(id) && objectOf(ctx.game, id).tapped,
    attachedTo: (ctx, node, id) => {
      const host = isObject(id) ? objectOf(ctx.game, id).attachedTo : null;
      return host !== null && includes(ctx, node.host, host);
    },
    measures: (ctx, node, id) => {
      const value = measureOf(ctx, node.measure, id);
      return value !== null && compare(value, node.comparison, amountOf(ctx, node.amount));
    },
  },
} satisfies Mechanic;
