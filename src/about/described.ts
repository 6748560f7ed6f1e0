import type { Amount } from "../ir/amount.ts";
import type { Filter } from "../ir/filter.ts";
import type { Instructions, Modal } from "../ir/instructions.ts";
import { isKind, walk } from "../ir/node.ts";
import type { Selector } from "../ir/selector.ts";
import { LAND_TYPES } from "../ir/subtypes.ts";
import { type Branch, contains, isAbility } from "../oracle/tree.ts";
import type { Kind } from "./about.ts";
import type { Site } from "./site.ts";

export const isInstructions = <T extends object>(node: T): node is T & Instructions =>
  "targets" in node && Array.isArray(node.targets) && "effect" in node;

export const isModal = <T extends object>(node: T): node is T & Modal => "modes" in node && Array.isArray(node.modes);

/** The first node of one of these kinds in a tree, outside the abilities that it grants or sets up. */
export function first(tree: unknown, ...kinds: readonly Kind[]): Branch | undefined {
  let found: Branch | undefined;
  contains(tree, (node) => {
    if (node !== tree && isAbility(node)) return "skip";
    if (kinds.some((kind) => node.kind === kind)) found = node;
    return found !== undefined;
  });
  return found;
}

export const has = (tree: unknown, ...kinds: readonly Kind[]): boolean => first(tree, ...kinds) !== undefined;

/** The description that a noun phrase was picked by, through any pronoun. */
export function descriptionOf(selector: Selector, at: Site): Filter | undefined {
  if (selector.kind === "each" || selector.kind === "choose" || selector.kind === "among") return selector.filter;
  if (selector.kind === "bind") return descriptionOf(selector.of, at);
  if (selector.kind === "target") {
    return at.path.map(({ node }) => node).findLast(isInstructions)?.targets[selector.slot]?.filter;
  }
  if (selector.kind !== "recall") return undefined;
  let bound: Selector | undefined;
  walk(at.ability, (node) => {
    if (isKind<Selector<"bind">>(node, "bind") && node.name === selector.name) bound ??= node.of;
  });
  return bound?.kind === "recall" ? undefined : bound && descriptionOf(bound, at);
}

/** Whether some alternative of a description passes the test. */
export function allows(filter: Filter | undefined, test: (part: Filter) => boolean): boolean {
  if (filter?.kind === "and" || filter?.kind === "or") return filter.of.some((part) => allows(part, test));
  return filter !== undefined && test(filter);
}

/** 607.2d: "the chosen color" is linked to another ability, unless the same one makes the choice. */
export const isLinkedChoice = ({ path }: Site): boolean =>
  !contains(path[0]?.node, ({ kind }) => kind === "chooseWord" || kind === "chooseName" || kind === "select");

export const includesLands = (filter: Filter | undefined): boolean =>
  allows(filter, (part) =>
    part.kind === "type" ? part.type === "Land" : part.kind === "subtype" && LAND_TYPES.includes(part.subtype),
  );

export const isBattle = (part: Filter): boolean => part.kind === "type" && part.type === "Battle";

/** 115.4 */
export const isAnyTarget = (filter: Filter | undefined): boolean =>
  allows(filter, isBattle) && allows(filter, ({ kind }) => kind === "player");

export const isSelf = (filter: Filter | undefined): boolean =>
  allows(filter, (part) => part.kind === "is" && part.of.kind === "self");

/** Whether an amount can be negative (-1), zero or positive (1). One that is read off the game counts as positive. */
export function signsOf(amount: Amount): number[] {
  if (typeof amount === "number") return [Math.sign(amount)];
  if (amount.kind === "depending") return [amount.ifSo, amount.otherwise].flatMap(signsOf);
  if (amount.kind === "sum") return amount.of.flatMap(signsOf);
  return amount.kind === "product"
    ? [amount.of.reduce<number>((sign, factor) => sign * (signsOf(factor)[0] ?? 1), 1)]
    : [1];
}
