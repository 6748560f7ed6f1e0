import type { Amount } from "../../../ir/amount.ts";
import { recalling } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { contains, factsOf, isKind, rewrite, said, times } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { type Branch, hasKind, rewriteSome } from "../../../oracle/tree.ts";

const isGranted = (node: Branch): boolean => Array.isArray(node.abilities);
const isKeyword = (node: Branch): boolean => node.kind === "keyword";
const isFreeX = (node: Branch): boolean => node.kind === "x" && factsOf(node).definition === undefined;

/** Notes on each X of a sentence what "where X is" says. Undefined if it has none. */
export function whereXIs<T>(tree: T, definition: Amount): T | undefined {
  return rewriteSome(tree, (node) => {
    if (isFreeX(node)) return said(node, { definition });
    if (node.choosesX) {
      const { choosesX: _chosen, cost, ...rest } = node;
      return { ...rest, cost: whereXIs(cost, definition) ?? cost };
    }
    // "Pay {X}" is then so much generic mana.
    const isOnlyX =
      node.kind === "mana" && Array.isArray(node.mana) && node.mana.length === 1 && node.mana[0].symbol === "x";
    if (isOnlyX)
      return {
        ...node,
        mana: [{ symbol: "generic", amount: 1 }],
        times: said({ kind: "x" }, { definition }),
        isX: true,
      };
    return isGranted(node) && node.kind !== "keyword" && !contains(node.abilities, isKeyword) ? node : undefined;
  });
}

const asDefinition = (amount: Amount | undefined): Amount | undefined =>
  typeof amount === "object" ? said(amount, { definesX: true }) : amount;

/** Puts its definition in the place of each X. */
export function substituted<T>(tree: T): T {
  return rewrite(tree, (node) => (node.kind === "x" ? asDefinition(factsOf(node).definition) : undefined));
}

function defineOnce(effect: Effect, definition: Amount): Effect {
  const isUse = (node: Branch): boolean => node.kind === "x" && factsOf(node).definition === definition;
  // A target's description is needed before anything is worked out, and so has the definition itself.
  const uses = (tree: unknown): boolean => contains(tree, (node) => (factsOf(node).slot ? "skip" : isUse(node)));
  const recalled = (tree: Effect): Effect =>
    rewrite(tree, (node) => (factsOf(node).slot ? node : isUse(node) ? { kind: "recalled", name: "X" } : undefined));
  const define: Effect = { kind: "define", name: "X", amount: asDefinition(definition) ?? definition };
  if (effect.kind === "sequence") {
    const users = effect.effects.filter(uses);
    const effects = effect.effects.flatMap((each) => {
      if (users.length === 1) return [users.includes(each) ? defineOnce(each, definition) : each];
      return each === users[0] ? [define, recalled(each)] : [recalled(each)];
    });
    return { ...effect, effects };
  }
  if (effect.kind === "by" || effect.kind === "may")
    return { ...effect, effect: defineOnce(effect.effect, definition) };
  if (effect.kind === "if" && !uses(effect.otherwise)) return { ...effect, ifSo: defineOnce(effect.ifSo, definition) };
  if (effect.kind === "reflexive" && "effect" in effect.body) {
    return { ...effect, body: { ...effect.body, effect: defineOnce(effect.body.effect, definition) } };
  }
  return effect.kind === "repeat" && uses(effect.effect) ? inOrder(define, recalled(effect)) : effect;
}

/** 608.2h: an X that several instructions use is worked out once, before the first of them. */
export function withDefinitions(effect: Effect): Effect {
  const definitions = new Set<Amount>();
  contains(effect, (node) => {
    const { definition } = factsOf(node);
    if (definition !== undefined) definitions.add(definition);
    return false;
  });
  const [only, another] = definitions;
  if (only === undefined) return effect;
  let result = another === undefined ? (whereXIs(effect, only) ?? effect) : effect;
  for (const definition of definitions) result = defineOnce(result, definition);
  return substituted(result);
}

/** "… for each …": multiplies the one number that an instruction has. */
export function scaled(effect: Effect, factor: Amount): Effect | undefined {
  if (isKind<Effect<"pay">>(effect, "pay")) return undefined;
  const node: Branch = { ...effect };
  const field = ["amount", "count"].find((name) => typeof node[name] === "number");
  const size = field && node[field];
  if (!field || typeof size !== "number") return undefined;
  return rewrite(effect, () => ({ ...node, [field]: times(size, factor) }));
}

/** 107.3e: after "whenever you cast a spell with {X} in its mana cost", X is that spell's. */
export function withXOfEvent<T>(tree: T, event: Pattern): T {
  if (!hasKind(event, "xInManaCost")) return tree;
  const x: Amount = measured({ kind: "announcedX" }, recalling("object"));
  return substituted(whereXIs(tree, x) ?? tree);
}
