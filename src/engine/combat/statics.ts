/** How the effects on combat are told as they begin. The rules that they change ask for them with `affecting`. */

import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { select } from "../characteristics/evaluate/select.ts";
import { counted, listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import { description, selectorText } from "../characteristics/words/nouns.ts";
import type { Context } from "../context.ts";
import type { Mechanic } from "../rulebook.ts";

export function affectedText(ctx: Context, affected: Selector): string {
  const general = affected.kind === "each" || (affected.kind === "bind" && affected.of.kind === "each");
  if (general)
    return `${selectorText(ctx, affected)?.replace(/^e/, "E") ?? `Each creature that ${nameOf(ctx.game, ctx.source)} affects`}, now or later,`;
  const ids = select(ctx, affected);
  if (ids.length > 0) return namesOf(ctx.game, ids);
  const later = affected.kind === "among" ? select(ctx, affected.of) : [];
  return later.length > 0
    ? `${namesOf(ctx.game, later)}, when ${nameOf(ctx.game, ctx.source)} says so,`
    : "Nothing that is still there";
}

function whom(ctx: Context, filter: Filter | undefined, preposition = ""): string {
  if (!filter) return "";
  const parts = (filter.kind === "or" && !description(ctx, filter, true) ? filter.of : [filter]).map((part) => {
    const ids = part.kind === "is" ? select(ctx, part.of) : undefined;
    if (!ids) return description(ctx, part, true) ?? "certain creatures";
    return ids.length > 0 ? namesOf(ctx.game, ids) : "one that is not there";
  });
  return ` ${preposition}${listed(parts, "or")}`;
}

export const combatStatics = {
  statics: {
    cantAttack: {
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} can't attack${whom(ctx, node.defender)}`,
    },
    cantBlock: { phrase: (ctx, node) => `${affectedText(ctx, node.affected)} can't block${whom(ctx, node.attacker)}` },
    cantBeBlocked: {
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} can't be blocked${whom(ctx, node.by, "by ")}`,
    },
    mustAttack: {
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must attack${whom(ctx, node.defender)} if able`,
    },
    mustBlock: {
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must block${whom(ctx, node.attacker)} if able`,
    },
    mustBeBlocked: { phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must be blocked if able` },
    lure: { phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must be blocked by all that can block it` },
    attacksDespite: {
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} can attack despite ${node.obstacle}`,
    },
    blocksMore: {
      lock: (ctx, node) => (node.extra === "any" ? node : { ...node, extra: quantity(ctx, node.extra) }),
      phrase: (ctx, node) => `${affectedText(ctx, node.affected)} can block more than one creature`,
    },
    choosesBlocks: { phrase: (ctx) => `${nameOf(ctx.game, ctx.controller)} chooses how creatures block` },
    blockerCount: {
      phrase: (ctx, { affected, min, max }) =>
        `${affectedText(ctx, affected)} can't be blocked ${min === undefined ? `by more than ${counted(max ?? 0, "creature")}` : `except by ${min} or more creatures`}`,
    },
    blockedOnlyByAll: { phrase: null },
    mustBeBlockedBy: { phrase: null },
    mustAttackWithOne: { phrase: null },
    choosesAttackers: { phrase: (ctx) => `${nameOf(ctx.game, ctx.controller)} chooses which creatures attack` },
    attacksWithoutTapping: { phrase: (ctx, { affected }) => `${affectedText(ctx, affected)} will not tap to attack` },
    lethalByPower: { phrase: null },
    keepsDamage: { phrase: null },
    needsOthers: { phrase: null },
    attacksOnlyAlone: { phrase: null },
    mostAttackers: { phrase: null },
    mostBlockers: { phrase: (_ctx, { max }) => `No more than ${counted(max, "creature")} can block` },
    combatCost: {
      phrase: (ctx, { affected, role }) => `${affectedText(ctx, affected)} can ${role} only if a cost is paid`,
    },
    asItAttacks: { phrase: null },
    blocksDespite: { phrase: null },
    assignsDamage: {
      phrase: (ctx, { affected, how }) =>
        `${affectedText(ctx, affected)} will assign ${how === "none" ? "no combat damage" : `combat damage ${how}`}`,
    },
  },
} satisfies Mechanic;
