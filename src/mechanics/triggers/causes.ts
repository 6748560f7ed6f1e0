import { fit } from "../../engine/characteristics/evaluate/patterns.ts";
import type { Context } from "../../engine/context.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import { flatMap } from "../../engine/lists.ts";
import type { Pattern } from "../../ir/pattern.ts";

/** The simple patterns within a pattern that an event fits. */
function partsMet(ctx: Context, pattern: Pattern, event: GameEvent): Pattern[] {
  if (pattern.kind === "anyOf") return flatMap(pattern.of, (part) => partsMet(ctx, part, event));
  const holdsOne = pattern.kind === "oneOrMore" || pattern.kind === "while" || pattern.kind === "nthThisTurn";
  if (holdsOne) return partsMet(ctx, pattern.of, event);
  return fit(ctx, pattern, event) ? [pattern] : [];
}

/**
 * Whether an event triggers an ability by being what `cause` describes. One zone change can be several things: a
 * creature's dying is not what triggers "whenever you sacrifice", nor a token's entering "whenever you create".
 */
export function isTriggeredAs(
  cause: { readonly ctx: Context; readonly pattern: Pattern },
  ability: { readonly ctx: Context; readonly pattern: Pattern },
  event: GameEvent,
): boolean {
  const causes = partsMet(cause.ctx, cause.pattern, event);
  if (causes.length === 0 || event.kind !== "move") return causes.length > 0;
  return partsMet(ability.ctx, ability.pattern, event).some((part) =>
    causes.some(({ kind }) => kind === part.kind && !(part.kind === "moves" && part.verb)),
  );
}
