/** Sentences that repeat or reverse the one before them: "The same is true for …", "Otherwise, it …". */

import type { Ability, KeywordAbility } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  allOrNone,
  anyOf,
  contains,
  isKind,
  keyword,
  keywordName,
  line,
  list,
  objects,
  oneOf,
  phrase,
  rewrite,
  rider,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { negated, objectState } from "../../../oracle/nouns/conditions.ts";
import { hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import type { KeywordFamily } from "./ir.ts";
import { LANDWALKS } from "./ir.ts";

/** One copy of the tree for each keyword, in place of the only keyword that it speaks of. */
function forEachKeyword<T>(tree: T, others: readonly (KeywordAbility | KeywordFamily)[]): T[] | undefined {
  const spoken = new Set<unknown>();
  contains(tree, (node) => node.kind === "keyword" && spoken.add(node.keyword) && "skip");
  if (spoken.size !== 1) return undefined;
  const all = others.map((other) =>
    typeof other === "string" ? withVariantsOf(tree, other) : withKeyword(tree, other),
  );
  return allOrNone(all);
}

function withKeyword<T>(tree: T, other: KeywordAbility): T | undefined {
  if (other.keyword === "hexproof") return withVariantsOf(tree, "hexproof") ?? withPlainKeyword(tree, other);
  return withPlainKeyword(tree, other);
}

const withPlainKeyword = <T>(tree: T, other: KeywordAbility): T =>
  rewrite(tree, (node) => {
    if (!isKind<Ability>(node, "keyword")) return undefined;
    return "abilities" in node ? other : { kind: "keyword", keyword: other.keyword };
  });

/** What is gained is each variant that the objects which are asked about have. */
function withVariantsOf<T>(tree: T, family: KeywordFamily): T | undefined {
  const names = family === "landwalk" ? LANDWALKS : [family];
  const asking = rewrite(tree, (node) =>
    node.kind === "gainAbilities"
      ? node
      : node.kind === "keyword"
        ? anyOf(...names.map((name): Filter => ({ kind: "keyword", keyword: name })))
        : undefined,
  );
  const models: Selector[] = [];
  contains(asking, (node) => isKind<Condition<"exists">>(node, "exists") && models.push(node.of) < 0);
  const [of, another] = models;
  if (!of || another) return undefined;
  return rewriteSome(asking, (node) =>
    node.kind === "gainAbilities" ? { kind: "gainAbilitiesOf", of, sorts: [family] } : undefined,
  );
}

const likewise = phrase(
  t`the same is true for ${list(oneOf<KeywordAbility | KeywordFamily>(keyword, words({ protection: "protection", landwalk: "landwalk" })), "and", 2)}`,
  (others) => others,
);

export const repetitions: Text = [
  rule(rider, t`${likewise}`, (others) => (before) => {
    const more = forEachKeyword(before, others);
    return more && inOrder(before, ...more);
  }),
  rule(line, t`${staticAbility}. ${likewise}`, (first, others) => {
    const more = forEachKeyword(first, others);
    return more && [first, ...more];
  }),
  rule(staticAbility, t`${staticAbility}. the same is true for ${objects}`, (found, others) => {
    const [only, more] = found.effects;
    if (only?.kind !== "modify" || more) return undefined;
    return { ...found, effects: [{ ...only, affected: { kind: "union", of: [only.affected, others] } }] };
  }),
  rule(objectState, t`has ${keywordName} and ~ doesn't`, (name) =>
    allOf(
      { kind: "keyword", keyword: name },
      suchThat(negated({ kind: "fits", subject: SELF, filter: { kind: "keyword", keyword: name } })),
    ),
  ),
  rule(rider, t`(do the same|repeat this process) for ${list(keyword, "and", 2)}`, (others) => (before) => {
    if (before.kind !== "if" || before.ifSo.kind !== "putCounters" || !hasKind(before.condition, "keyword"))
      return undefined;
    const put = before.ifSo;
    return inOrder(
      before,
      ...others.map((other) => withPlainKeyword({ ...before, ifSo: { ...put, counter: other.keyword } }, other)),
    );
  }),
];
