import { factsOf } from "../said.ts";
import { contains } from "../tree.ts";
import type { Setting } from "./links.ts";
import { nearest, type Site, scopeOf } from "./sites.ts";

export const mentionsX = (tree: unknown): boolean => contains(tree, (node) => node.kind === "x" || node.symbol === "x");

const mentionsSelf = (tree: unknown): boolean => contains(tree, ({ kind }) => kind === "self");

/** Whether a player announces this X: in its own ability's cost (107.3a), or as the card is cast (107.3m). */
export function isAnnounced(site: Site, { announcesX, hasSeveralXCosts, selfIsSpell }: Setting): boolean {
  const root = nearest(site, ({ parent }) => !parent)?.node;
  const choosesX = (tree: unknown): boolean =>
    contains(tree, (node) => node !== site.node && node.choosesX === true && (factsOf(node).end ?? 0) <= site.at);
  // Targets are chosen before an X that is paid as the same instructions resolve.
  const slot = nearest(site, ({ key }) => key === "said");
  if (choosesX(root)) return !(slot && choosesX(scopeOf(slot)?.node));
  // 107.3d
  const action = nearest(site, ({ node }) => node.kind === "specialAction");
  if (action && mentionsX(action.node.cost)) return true;
  if (root?.kind === "activated") return mentionsX(root.cost);
  // A discount for an additional cost counts that cost's X, which no other cost may share.
  if (
    nearest(site, ({ node }) => node.kind === "ownCostChange") &&
    contains(root, (node) => node.kind === "ownAdditionalCost" && mentionsX(node))
  )
    return !hasSeveralXCosts;
  if (root?.kind === "spell" || selfIsSpell) return announcesX;
  if (nearest(site, ({ key }) => key === "cost")) return root?.kind !== "triggered";
  const holder = nearest(site, ({ node }) => mentionsSelf(node.event) && node.kind !== "occurred");
  return announcesX && holder !== undefined && !contains(holder.node.event, ({ kind }) => kind === "attacks");
}
