import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { filterOf, narrowed, zonesOf } from "../build.ts";
import { factsOf, said } from "../said.ts";
import { contains, hasKind } from "../tree.ts";

const isBare = (selector: Selector): boolean => selector.kind === "each" && factsOf(selector).bare === true;

export const saysOther = (tree: unknown): boolean =>
  contains(tree, (node) => "otherThan" in (factsOf(node).pronoun ?? {}));

/** In "a creature card and a land card from your graveyard", both are from there. */
export function inOnePlace(parts: readonly Selector[]): readonly Selector[] {
  const last = parts.at(-1);
  const filter = last && filterOf(last);
  const isWhere = (part: Filter): boolean =>
    zonesOf(part).length > 0 || part.kind === "ownedBy" || (part.kind === "is" && part.of.kind !== "self");
  const where =
    filter?.kind === "and" && filter.of.some(({ kind }) => kind === "card") ? filter.of.filter(isWhere) : [];
  return parts.map((part) => {
    const own = filterOf(part);
    const isLoose =
      own && part.kind !== "among" && hasKind(own, "card") && !(own.kind === "and" ? own.of : [own]).some(isWhere);
    if (isLoose && last?.kind === "among" && part.kind === "each")
      return said<Selector>({ kind: "among", of: last.of, filter: own }, factsOf(part));
    return isLoose && where.length > 0 ? narrowed(part, allOf(...where)) : part;
  });
}

export function union(of: readonly Selector[]): Selector | undefined {
  // "All artifacts and enchantments you control" is one description, and not two.
  const isOneNoun = of.some((part, index) => {
    const before = of[index - 1];
    return (
      isBare(part) &&
      !saysOther(part) &&
      !(index > 1 && before && isBare(before)) &&
      before !== undefined &&
      (!("filter" in before) ? !!factsOf(before).slot : !factsOf(before).modified || !!factsOf(before.filter).closed)
    );
  });
  return isOneNoun ? undefined : said<Selector>({ kind: "union", of: inOnePlace(of) }, { plural: true });
}
