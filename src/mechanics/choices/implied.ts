import { type Effect, inOrder } from "../../ir/effect.ts";
import { contains, isKind, rewrite } from "../../oracle/index.ts";
import { isBranch } from "../../oracle/tree.ts";
import type { WordChoice } from "./ir.ts";

/** Marks a node that speaks of "the color of your choice", so that the choice is made just before its instruction. */
export function afterChoosing<T extends object>(choice: WordChoice, node: T): T {
  return { ...node, implied: { kind: "chooseWord", choice } };
}

function impliedIn(effect: Effect): Effect[] {
  const found: Effect[] = [];
  contains(effect, ({ implied }) => {
    if (isKind<Effect<"chooseWord">>(implied, "chooseWord")) found.push(implied);
    return false;
  });
  return found;
}

function unmarked<T>(tree: T): T {
  return rewrite(tree, (node) => {
    if (!isBranch(node.implied)) return undefined;
    const { implied: _implied, ...rest } = node;
    return rest;
  });
}

/** 608.2d */
export function withImpliedChoices(effect: Effect): Effect {
  const [choice] = impliedIn(effect);
  if (!choice) return effect;
  if (effect.kind === "sequence") return inOrder(...effect.effects.map(withImpliedChoices));
  if (effect.kind === "may") return { ...effect, effect: withImpliedChoices(effect.effect) };
  if (effect.kind === "if" && impliedIn({ ...effect, ifSo: inOrder(), otherwise: undefined }).length === 0) {
    const otherwise = effect.otherwise && withImpliedChoices(effect.otherwise);
    return { ...effect, ifSo: withImpliedChoices(effect.ifSo), ...(otherwise ? { otherwise } : {}) };
  }
  return inOrder(choice, unmarked(effect));
}
