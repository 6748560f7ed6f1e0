import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { factsOf, isKind, rewrite } from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";

const asksOfEmerge = ({ condition }: Effect<"if">): boolean =>
  condition.kind === "fits" &&
  condition.subject.kind === "self" &&
  isKind<Filter<"paid">>(condition.filter, "paid") &&
  condition.filter.word === "emerge";

/** 702.119c: "If its emerge cost was paid, … the sacrificed creature", where the text itself sacrifices nothing. */
export function withEmergedFrom(effect: Effect): Effect {
  if (hasKind(effect, "sacrifice")) return effect;
  return rewrite(effect, (node) =>
    isKind<Effect<"if">>(node, "if") && asksOfEmerge(node)
      ? rewrite(node, (part) =>
          factsOf(part).pronoun?.done === "sacrificed" ? { kind: "chosenAsCast", name: "announced" } : undefined,
        )
      : undefined,
  );
}
