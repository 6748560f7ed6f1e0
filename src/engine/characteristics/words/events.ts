import type { Filter } from "../../../ir/filter.ts";
import type { Context } from "../../context.ts";
import { someone } from "./nouns.ts";
import { type EventWords, whole } from "./wording.ts";
/** Patterns of events as clauses. */

/** For a pattern with a part that its words would leave out, so that they would not be true. */
export const NO_WORDS: EventWords = [undefined, undefined, undefined];

/** "A creature", "block a Wall", "blocked a Wall". Without a `subject` it is any player. */
export function doing(
  ctx: Context,
  subject: Filter | undefined,
  toDo: string,
  did: string,
  object?: Filter,
): EventWords {
  const rest = object ? whole` ${someone(ctx, object)}` : "";
  return [subject ? someone(ctx, subject) : "a player", whole`${toDo}${rest}`, whole`${did}${rest}`];
}
