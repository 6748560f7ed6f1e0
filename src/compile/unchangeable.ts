import type { Ability } from "../ir/ability.ts";
import { isKind, walk } from "../ir/node.ts";
import { leavesOf } from "../ir/pattern.ts";
import type { Static } from "../ir/static.ts";
import type { Language } from "./language.ts";

/** Why these abilities can't be played, if one of them replaces or forbids an event that would happen all the same. */
export function unchangeableEvent(abilities: readonly Ability[], { events }: Language): string | undefined {
  let reason: string | undefined;
  walk(abilities, (node) => {
    if (isKind<Static<"replace">>(node, "replace")) {
      if (!leavesOf(node.event).every((leaf) => events.get(leaf.kind)?.canBeReplaced(leaf)))
        reason = "replacing that kind of event is not supported";
    } else if (isKind<Static<"cant">>(node, "cant")) {
      if (!leavesOf(node.event).every((leaf) => events.get(leaf.kind)?.canBeForbidden(leaf)))
        reason = "forbidding that kind of event is not supported";
    }
  });
  return reason;
}
