import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Context } from "../context.ts";
import { domainOf, fits } from "./fits.ts";
import { inspect } from "./select.ts";

/** Whether it can hold only because of something that has happened. */
function needsAnEvent(condition: Condition): boolean {
  if (condition.kind === "and") return condition.of.some(needsAnEvent);
  if (condition.kind === "or") return condition.of.every(needsAnEvent);
  if (condition.kind !== "compare") return false;
  const { left, comparison } = condition;
  return typeof left === "object" && left.kind === "occurred" && (comparison === ">=" || comparison === ">");
}

function looksBack(filter: Filter): boolean {
  if (filter.kind === "and") return filter.of.some(looksBack);
  if (filter.kind === "or") return filter.of.every(looksBack);
  return filter.kind === "suchThat" && needsAnEvent(filter.condition);
}

/** How many a selector stands for. 800.4i: "opponents who lost life this turn" counts those who have since left the game. */
export function tally(ctx: Context, selector: Selector): number {
  const present = inspect(ctx, selector).length;
  const described = selector.kind === "bind" ? selector.of : selector;
  if (described.kind !== "each") return present;
  const { filter } = described;
  if (!looksBack(filter) || !domainOf(filter).includes("players")) return present;
  return present + ctx.game.state.players.filter(({ id, status }) => status === "lost" && fits(ctx, filter, id)).length;
}
