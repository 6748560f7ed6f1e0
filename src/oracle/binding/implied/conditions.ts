/** The things and the numbers that a condition or a description has tested, and that later words go on to use. */

import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR } from "../../../ir/selector.ts";
import { difference, measured } from "../../nouns/amounts.ts";
import type { Pronoun } from "../../said.ts";
import { contains, rewrite } from "../../tree.ts";
import type { Antecedent } from "../antecedents.ts";
import { sortOf } from "../knowledge.ts";
import { isWithin, nearest, type Site } from "../sites.ts";
import { referenceTo } from "../written.ts";
import { childAt, conditionsOver, conjunctsAt, eachPlayerBeside, impliedBy, type Question, suits } from "./question.ts";

type AmountQuestion = Question<Pronoun & { wants: "amount" }>;

function countedIn(test: Site): Site | undefined {
  const left = test.node.kind === "compare" ? childAt(test, "left") : undefined;
  return test.node.kind === "exists"
    ? childAt(test, "of")
    : left?.node.kind === "count"
      ? childAt(left, "of")
      : undefined;
}

/** "If there are cards exiled with ~, put them …", "as long as you control exactly one creature, that creature …". */
export function whatWasCounted({ site, wanted }: Question): Antecedent | undefined {
  if (wanted.done || wanted.otherThan) return undefined;
  const [only, another] = conditionsOver(site).flatMap((test) => {
    const things = countedIn(test);
    if (!things || !isKind<Selector<"each">>(things.node, "each")) return [];
    const known = things.node.filter;
    const plural = test.node.comparison !== "=" || test.node.right !== 1;
    const isMeant = sortOf(known) === "object" && suits(wanted, known) && wanted.plural === plural;
    return isMeant ? [{ ...impliedBy(things, { known, plural }), identity: things.phrase }] : [];
  });
  return another ? undefined : only;
}

/** "If that Equipment was attached to a creature, … that creature". */
export function whatItIsAttachedTo({ site, wanted }: Question): Antecedent | undefined {
  for (const test of wanted.noun && !wanted.plural && !wanted.done ? conditionsOver(site) : []) {
    if (!isKind<Condition<"fits">>(test.node, "fits")) continue;
    const { subject, filter } = test.node;
    const known = filter.kind === "attachedTo" && filter.host.kind === "each" ? filter.host.filter : undefined;
    if (suits(wanted, known))
      return impliedBy(test, { written: { kind: "hostOf", of: subject }, known, plural: false });
  }
  return undefined;
}

interface Compared extends Omit<Condition<"compare">, "kind"> {
  readonly site: Site;
}

function comparisonsOf(subject: Selector, filter: Site | undefined): Compared[] {
  return (filter ? conjunctsAt(filter) : []).flatMap((site) => {
    if (!isKind<Filter<"measures">>(site.node, "measures")) return [];
    const { measure, comparison, amount } = site.node;
    return [{ site, left: measured(measure, subject), comparison, right: amount }];
  });
}

/** "Each opponent who controls more lands than you". */
function comparedOfEach(players: Antecedent | undefined): Compared[] {
  const filter = childAt(players?.site, "filter");
  return (filter ? conjunctsAt(filter) : []).flatMap((site) => {
    const test = site.node.kind === "suchThat" ? site.node.condition : undefined;
    if (!players || !isKind<Condition<"compare">>(test, "compare")) return [];
    if (contains(test, ({ kind }) => kind === "suchThat")) return [];
    return [{ ...rewrite(test, ({ kind }) => (kind === "candidate" ? referenceTo(players) : undefined)), site }];
  });
}

/** "Each player who controls fewer lands than the player who controls the most": of the one who is acting. */
function comparedOfActor(site: Site): Compared[] {
  const filter = childAt(
    childAt(
      nearest(site, ({ node }) => node.kind === "by"),
      "players",
    ),
    "filter",
  );
  return (filter ? conjunctsAt(filter) : []).flatMap((part) => {
    const test = part.node.condition;
    if (
      !isKind<Condition<"compare">>(test, "compare") ||
      (typeof test.right === "object" && test.right.kind !== "extreme")
    )
      return [];
    return [
      { ...test, left: rewrite(test.left, ({ kind }) => (kind === "candidate" ? ACTOR : undefined)), site: part },
    ];
  });
}

/** What has been compared on the way to a site: by its conditions, its "for each" and its event. The nearest comes first. */
function comparisonsOver({ site, visible, all }: AmountQuestion): Compared[] {
  const asked = conditionsOver(site).flatMap((test): Compared[] => {
    const { node } = test;
    if (isKind<Condition<"compare">>(node, "compare")) return [{ ...node, site: test }];
    if (isKind<Condition<"prime">>(node, "prime"))
      return [{ site: test, left: node.number, comparison: ">=", right: 2 }];
    if (isKind<Condition<"fits">>(node, "fits")) return comparisonsOf(node.subject, childAt(test, "filter"));
    if (!isKind<Condition<"exists">>(node, "exists") || !/\bone or more\b/.test(all.text.slice(test.at, test.end)))
      return [];
    return [{ site: test, left: { kind: "count", of: node.of }, comparison: ">=", right: 1 }];
  });
  const described = visible.flatMap((each) => {
    if (each.via || each.asPronoun) return [];
    if (each.from === "role") {
      const filter = each.plural ? undefined : all.sites.find(({ node }) => node === each.known);
      return comparisonsOf(referenceTo(each), filter);
    }
    const isRound =
      each.site.key === "of" && each.site.parent?.node.kind === "forEach" && isWithin(site, each.site.parent);
    return isRound ? comparisonsOf(referenceTo(each), childAt(each.site, "filter")) : [];
  });
  return [...comparedOfEach(eachPlayerBeside(site, visible)), ...comparedOfActor(site), ...asked, ...described];
}

/** "If you gained life this turn" asks whether it happened, and "that much" is then how much in all. */
function sizeOf(amount: Amount): Amount | undefined {
  if (typeof amount === "number" || ["sum", "depending", "asCast", "tallied"].includes(amount.kind)) return undefined;
  if (amount.kind !== "occurred") return amount;
  const isOfLife = amount.event.kind === "gainsLife" || amount.event.kind === "losesLife";
  return isOfLife ? { ...amount, take: "amount" } : amount;
}

/** "If it had one or more counters on it, put that many …". Of a list of conditions, it is the last that has a number. */
export function theNumberAskedFor(question: AmountQuestion): Antecedent | undefined {
  if (question.wanted.unit || question.wanted.done) return undefined;
  const [last] = comparisonsOver(question)
    .filter(
      ({ comparison, right, site: { node } }) =>
        comparison === ">=" || (comparison === "=" && typeof right !== "number") || node.kind !== "measures",
    )
    .sort((a, b) => b.site.end - a.site.end);
  const written = last && sizeOf(last.left);
  return last && written !== undefined ? impliedBy(last.site, { written }) : undefined;
}

/** "If it had power greater than ~'s power, … equal to the difference". */
export function theDifference(question: AmountQuestion): Antecedent | undefined {
  const [only, another] = question.wanted.unit === "difference" ? comparisonsOver(question) : [];
  return only && !another ? impliedBy(only.site, { written: difference(only.left, only.right) }) : undefined;
}

/** "Tap any number of artifacts. When you do, ~ deals that much damage". */
export function howManyWereChosen({ wanted, visible }: AmountQuestion): Antecedent | undefined {
  const chosen = visible.find(({ from, aside }) => from === "noun" && !aside && !wanted.unit && !wanted.done);
  const picked = visible.find(({ site: { node } }) => node.kind === "choose" && node.max === "any");
  return picked && (chosen === picked || chosen?.identity === "self")
    ? impliedBy(picked.site, { written: { kind: "count", of: referenceTo(picked) } })
    : undefined;
}

/** "Deals X damage to target player and that much damage to target creature". */
export function theAmountBeside({ site, wanted }: AmountQuestion): Antecedent | undefined {
  const part = nearest(site, ({ parent }) => parent?.node.kind === "simultaneously");
  const [first] = part?.parent?.children ?? [];
  if (!first || first === part || first.node.kind !== part?.node.kind || wanted.done) return undefined;
  const amount = childAt(first, "amount");
  return amount && isKind<Amount & object>(amount.node, String(amount.node.kind))
    ? impliedBy(amount, { written: amount.node })
    : undefined;
}
