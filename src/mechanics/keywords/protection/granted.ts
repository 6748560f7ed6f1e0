import { controlledBy } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { anyOf, isKind, rewrite } from "../../../oracle/index.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const GRANTOR: Selector = { kind: "grantor" };

/** 109.5: in the words of an effect that gives protection, "you" is that effect's controller, and not the creature's. */
export function asGranted(filter: Filter): Filter {
  const isPrinted = suchThat({ kind: "not", of: { kind: "exists", of: GRANTOR } });
  return rewrite(filter, (node) =>
    isKind<Filter<"controlledBy">>(node, "controlledBy") && node.player.kind === "you"
      ? anyOf(controlledBy({ kind: "controllerOf", of: GRANTOR }), allOf(isPrinted, node))
      : undefined,
  );
}
