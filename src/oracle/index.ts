/** Everything that a mechanic's text.ts needs. */

export * from "../ir/build.ts";
export { isKind } from "../ir/node.ts";
export * from "./build.ts";
export * from "./categories.ts";
export * from "./combinators.ts";
export * from "./declarations.ts";
export * from "./keywords.ts";
export { type Category, category, rule, type Span, specific, t } from "./rule.ts";
export { citing, didSo, factsOf, pronoun, said, target, thatMuch } from "./said.ts";
export * from "./terminals.ts";
export { amend, contains, hasKind, hasPronoun, hasTarget, rewrite, rewriteSome, withPronounAs } from "./tree.ts";
export * from "./verbs.ts";
