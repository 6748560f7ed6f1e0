/** Wordings with "each" or "an opponent" whose IR would say something else. */

import type { AmountNode } from "../../ir/amount.ts";
import { conjunctsOf } from "../../ir/filter.ts";
import { isKind } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import { factsOf } from "../said.ts";
import { nearest, type Site } from "./sites.ts";

/** "Target creature each opponent controls" would be read as one creature that any of them controls. */
function isOneOfEach({ node, facts }: Site): boolean {
  const choice = isKind<Selector<"choose">>(node, "choose") && !node.perOwner ? node : undefined;
  const picked = facts.slot?.forEach ? undefined : (facts.slot ?? choice);
  if (!picked || picked.max === "any") return false;
  return conjunctsOf(picked.filter).some((part) => {
    const holder =
      part.kind === "attachedTo"
        ? part.host
        : part.kind === "controlledBy" || part.kind === "ownedBy"
          ? part.player
          : undefined;
    return holder?.kind === "each" && factsOf(holder).distributive;
  });
}

/** "If each opponent's life total is 10 or less" would be read of their sum. Only counters on each are meant to be added up. */
function isAddedUp(site: Site): boolean {
  if (site.node.kind !== "each" || !site.facts.distributive) return false;
  const around = site.parent?.node;
  if (
    around &&
    isKind<AmountNode<"measured">>(around, "measured") &&
    around.take === "total" &&
    around.measure.kind !== "counters"
  )
    return true;
  return nearest(site, ({ key, parent }) => key === "left" && parent?.node.kind === "compare") !== undefined;
}

/** "Shares a color with each creature you control" would be read as with any of them. "Different than each" is read rightly. */
const isSharedWithEach = ({ node, facts, parent }: Site): boolean =>
  node.kind === "each" &&
  facts.distributive === true &&
  parent?.node.kind === "shares" &&
  parent.parent?.node.kind !== "not";

/** "Exile all cards from an opponent's graveyard", or "from a graveyard", would be done to every one of them. */
function isAllOfSomeone({ node, facts, parent }: Site): boolean {
  if (!isKind<Selector<"each">>(node, "each") || facts.distributive || parent?.facts.as !== "instruction") return false;
  return conjunctsOf(node.filter).some(
    (part) => factsOf(part.kind === "controlledBy" || part.kind === "ownedBy" ? part.player : part).indefinite,
  );
}

/** Why the noun at this site can't be read as it stands, if it can't. */
export function faultOfQuantifier(site: Site): string | undefined {
  if (isOneOfEach(site)) return 'it needs one for each: begin with "for each …"';
  if (isAddedUp(site) || isSharedWithEach(site)) return "it is asked of each by itself";
  return isAllOfSomeone(site) ? "it does not say whose they are" : undefined;
}
