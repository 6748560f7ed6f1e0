import { isKind } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { contains } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { ifWorded } from "../about.ts";
import { isSelf } from "../described.ts";
import type { Site } from "../site.ts";
import { conditional, resolves } from "./effect.ts";

/** A number that is read off the game as the effect is applied. */
function information(_: unknown, at: Site): void {
  const isRule = at.inNode("continuous") && !at.inNode("modify");
  if (resolves(at) && !isRule && !at.inField("condition", "filter")) {
    at.clause("608.2h", /\b(?:equal to|for each|where X is)\b/i);
  }
}

const entersItself = (tree: unknown): boolean =>
  contains(tree, (node) => isKind<Pattern<"enters">>(node, "enters") && isSelf(node.object));

function announcedX(_: unknown, at: Site): void {
  const { ability, path } = at;
  if (path.some(({ node }) => contains(node, ({ choosesX }) => choosesX === true))) return;
  const replaced = at.steps.find(({ node }) => node.kind === "replace")?.node.event;
  if (at.isOwn && entersItself(ability.kind === "triggered" ? ability.event : replaced)) {
    if (!at.cite("107.3m") && at.isImplied) at.whole("107.3m");
  } else if (path[0]?.node.kind === "spell" && path.some(({ node }) => node.kind === "delayed")) at.cite("107.3n");
}

export const about = {
  kinds: {
    depending: {
      page(_, at) {
        if (!at.inNode("continuous")) conditional(at, true);
      },
    },
    x: { page: announcedX },
    count: { page: information },
    measured: { page: information },
    occurred: {
      page(_, at) {
        if (resolves(at))
          at.clause("608.2i", /(?<!(?:attack|block|blocked|dealt|cast|play|card)) (?:this|last) turn\b/);
        at.clause("700.11", /\bdescended\b/);
      },
    },
    quotient: { page: ifWorded("107.1a", /\bround(?:ed)? (?:up|down)\b/i) },
    colors: {
      page(_, at) {
        at.words("105.2a", /\bmonocolored\b/i);
        at.words("105.2b", /\bmulticolored\b/i);
        at.words("105.2c", /\bcolorless\b(?! mana| \w+ (?:artifact |creature |enchantment )+token)/i);
      },
    },
    manaValue: {
      page(_, at) {
        at.words("202.3", /\bmana values?\b/);
      },
    },
  },
  // biome-ignore format: a list of names
  withoutFacts: [
    "power", "toughness", "life", "startingLife", "counters", "recalled", "sum", "product", "exponential",
    "atLeastZero",
  ],
} satisfies About;
