/** Thompson's construction: a regular expression's syntax tree becomes steps that are all followed at once. */
import type { AST } from "@eslint-community/regexpp";

export type Edge = "start" | "end" | "word" | "not-word";

export type Step =
  | { readonly kind: "match" }
  | { readonly kind: "fork"; readonly next: number[] }
  | { readonly kind: "character"; readonly set: RegExp; readonly next: number }
  | { readonly kind: "edge"; readonly edge: Edge; readonly next: number }
  /** `look` is a place in the program's `looks`. */
  | { readonly kind: "look"; readonly look: number; readonly negate: boolean; readonly next: number };

export interface Program {
  readonly steps: readonly Step[];
  readonly start: number;
  /** A lookahead is found by reading the text from its end, which marks every place where it starts. */
  readonly isBackward: boolean;
  readonly looks: readonly Program[];
}

/** A pattern that is valid, but can't be matched in bounded time. */
export class Refused extends Error {}

const MAX_WORK = 20_000;
const MAX_LOOKS = 12;

export function compileProgram(
  alternatives: readonly AST.Alternative[],
  isBackward = false,
  budget: { left: number } = { left: MAX_WORK },
): Program {
  const steps: Step[] = [{ kind: "match" }];
  const looks: Program[] = [];
  const lookPlaces = new Map<AST.Node, number>();
  const sets = new Map<string, RegExp>();
  const add = (step: Step): number => steps.push(step) - 1;

  const either = (choices: readonly AST.Alternative[], next: number): number => {
    const sequence = ({ elements }: AST.Alternative): number =>
      (isBackward ? elements : elements.toReversed()).reduce((rest, node) => element(node, rest), next);
    return add({ kind: "fork", next: choices.map(sequence) });
  };

  const repeated = ({ min, max, element: body }: AST.Quantifier, next: number): number => {
    let rest = next;
    if (max === Number.POSITIVE_INFINITY) {
      const ways = [next];
      rest = add({ kind: "fork", next: ways });
      ways.push(element(body, rest));
    } else for (let count = min; count < max; count++) rest = add({ kind: "fork", next: [element(body, rest), next] });
    for (let count = 0; count < min; count++) rest = element(body, rest);
    return rest;
  };

  const assertion = (node: AST.Assertion, next: number): number => {
    if (node.kind === "word") return add({ kind: "edge", edge: node.negate ? "not-word" : "word", next });
    if (!("alternatives" in node)) {
      return add({ kind: "edge", edge: (node.kind === "start") === isBackward ? "end" : "start", next });
    }
    const look =
      lookPlaces.get(node) ?? looks.push(compileProgram(node.alternatives, node.kind === "lookahead", budget)) - 1;
    if (look >= MAX_LOOKS) throw new Refused(`it has more than ${MAX_LOOKS} lookaheads and lookbehinds`);
    lookPlaces.set(node, look);
    return add({ kind: "look", look, negate: node.negate, next });
  };

  const element = (node: AST.Element, next: number): number => {
    if (budget.left-- <= 0) throw new Refused("it repeats too much. Use + or * for a large count");
    switch (node.type) {
      case "Backreference":
        throw new Refused(`a backreference such as ${node.raw} can take too long to match`);
      case "Group":
      case "CapturingGroup":
        return either(node.alternatives, next);
      case "Quantifier":
        return repeated(node, next);
      case "Assertion":
        return assertion(node, next);
      default: {
        // JavaScript's own engine says which single characters match, and that is always quick.
        const source = node.type === "Character" ? `\\u${node.value.toString(16).padStart(4, "0")}` : node.raw;
        const set = sets.get(source) ?? new RegExp(source, "i");
        sets.set(source, set);
        return add({ kind: "character", set, next });
      }
    }
  };

  return { steps, start: either(alternatives, 0), isBackward, looks };
}
