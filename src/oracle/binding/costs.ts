/** Instructions of which later words ask whether they were carried out. */
import type { Effect } from "../../ir/effect.ts";
import { contains, isBranch } from "../tree.ts";
import type { Links } from "./links.ts";
import { nearest, type Site } from "./sites.ts";

const triggers = (effect: unknown): boolean =>
  isBranch(effect) && (effect.kind === "reflexive" || (effect.kind === "if" && triggers(effect.ifSo)));

/** "If you do" makes a cost of it (118.12). "When you do" (603.12) and "each player who can't" only ask about it. */
export function askedInFull(instruction: Site, links: Links): Pick<Effect<"remember">, "inFull"> {
  const { kind, effect } = instruction.node;
  // One action that can't be done in full is never offered (608.2d).
  if (kind === "may" && !(isBranch(effect) && effect.kind === "sequence")) return {};
  const askers = [...links].flatMap(([site, found]) => {
    const wanted = site.facts.pronoun;
    const asks = wanted?.wants === "outcome" && !wanted.done && !wanted.like;
    return asks && "identity" in found && found.site.phrase === instruction.phrase ? [site] : [];
  });
  if (askers.length === 0) return {};
  const makesCost = (site: Site): boolean =>
    site.node.kind === "did" && !triggers(nearest(site, ({ key }) => key === "condition")?.parent?.node);
  return { inFull: kind === "may" || askers.some(makesCost) ? "or not at all" : "to count" };
}

/**
 * How many of the instructions before this one in a sequence are parts of the same cost, as in "discard a card and
 * sacrifice a creature. If you do". What follows a "then" or a search is a step of its own.
 */
export function costBefore(instruction: Site, text: string): number {
  const parts = instruction.parent?.children.slice(0, instruction.parent.children.indexOf(instruction)) ?? [];
  const isApart = ({ node, end }: Site): boolean =>
    /\.|\bthen\b/.test(text.slice(end, instruction.at)) ||
    contains(node, ({ kind }) => kind === "search" || kind === "may");
  const isJoined = /\band $/.test(text.slice(0, instruction.at)) && instruction.node.kind !== "may";
  return isJoined ? parts.length - 1 - parts.findLastIndex(isApart) : 0;
}
