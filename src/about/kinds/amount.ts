import { isKind } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { type Branch, contains } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { isSelf } from "../described.ts";
import type { Site } from "../site.ts";
import { wordingOf } from "../site.ts";
import { conditional, resolves } from "./effect.ts";

/** A number that is read off the game as the effect is applied. */
function information(_: unknown, at: Site): void {
  const isRule = at.inNode("continuous") && !at.inNode("modify");
  if (resolves(at) && !isRule && !at.inField("condition", "filter")) at.cite("608.2h");
}

const entersItself = (tree: unknown): boolean =>
  contains(tree, (node) => isKind<Pattern<"enters">>(node, "enters") && isSelf(node.object));

function announcedX(_: unknown, at: Site): void {
  const { ability, path } = at;
  if (path.some(({ node }) => contains(node, ({ choosesX }) => choosesX === true))) return;
  const replaced = at.steps.find(({ node }) => node.kind === "replace")?.node.event;
  if (at.isOwn && entersItself(ability.kind === "triggered" ? ability.event : replaced)) {
    at.citeEvenIfImplied("107.3m");
  } else if (path[0]?.node.kind === "spell" && path.some(({ node }) => node.kind === "delayed")) at.cite("107.3n");
}

function definedX(node: Branch, at: Site): void {
  if (!wordingOf(node).definesX || at.abilityKind === "static") return;
  at.cite(at.abilityKind === "triggered" ? "107.3" : "107.3c");
}

export const about = {
  kinds: {
    depending: {
      page({ condition }, at) {
        if (!at.inNode("continuous")) conditional(condition, condition, at);
      },
    },
    x: { page: announcedX },
    count: { page: information },
    measured: { page: information },
    occurred: { page: (_, at) => resolves(at) && at.cite("608.2i") },
    quotient: { page: "107.1a" },
    loyaltyNumber: { page: "306.5c" },
    manaValue: { page: (_, at) => at.quote("202.3") },
  },
  records: definedX,
  // biome-ignore format: a list of names
  withoutFacts: [
    "power", "toughness", "life", "startingLife", "counters", "recalled", "sum", "product", "exponential",
    "atLeastZero", "colors",
  ],
} satisfies About;
