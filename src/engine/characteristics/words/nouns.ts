/** Filters and selectors as noun phrases. */

import type { Measure, MeasureKinds } from "../../../ir/amount.ts";
import type { Filter, FilterKinds } from "../../../ir/filter.ts";
import { allOf, isSelf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Comparison } from "../../../ir/terms.ts";
import { PERMANENT_TYPES } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import { amountOf, quantity } from "../evaluate/amount.ts";
import { listed, nameOf, namesOf } from "./names.ts";
import { type Quality, quietly, standsFor, type Words, whole } from "./wording.ts";
import { whereIn } from "./zones.ts";

const BOUNDS: Readonly<Record<Comparison, (value: number) => string>> = {
  "<": (value) => `less than ${value}`,
  "<=": (value) => `${value} or less`,
  "=": (value) => `${value}`,
  ">=": (value) => `${value} or more`,
  ">": (value) => `more than ${value}`,
};

const isAnother = (filter: Filter): boolean => filter.kind === "not" && isSelf(filter.of);

/** What must all be so. "This or another creature you control" is read as "a creature you control". */
export function clausesOf(filter: Filter): readonly Filter[] {
  if (filter.kind === "and") return flatMap(filter.of, clausesOf);
  const [other, more] = filter.kind === "or" && filter.of.some(isSelf) ? filter.of.filter((each) => !isSelf(each)) : [];
  return other && !more && clausesOf(other).some(isAnother)
    ? clausesOf(other).filter((each) => !isAnother(each))
    : [filter];
}

export function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) && !/^Uni/.test(noun) ? "an" : "a"} ${noun}`;
}

function pluralOf(noun: string): string {
  const [, first, last] = /^(.+ or )(\S+)$/.exec(noun) ?? [];
  if (first && last) return first.replace(/\w+(?=,| or )/g, pluralOf) + pluralOf(last);
  if (noun.endsWith("Mouse")) return noun.replace(/Mouse$/, "Mice");
  if (/(s|folk|fish|Equipment)$/i.test(noun)) return noun;
  return `${noun
    .replace(/(?<=[lr])f$/, "ve")
    .replace(/(?<=[^aeiou])y$/, "ie")
    .replace(/(x|ch)$/, "$1e")}s`;
}

export function measureText<K extends keyof MeasureKinds>(ctx: Context, measure: Measure<K>, value: string): Words {
  return ctx.game.rules.measures[measure.kind].words?.(measure, value);
}

export function qualityOf<K extends keyof FilterKinds>(ctx: Context, filter: Filter<K>): Quality | undefined {
  return ctx.game.rules.filters[filter.kind].words?.(ctx, filter);
}

/** What a selector stands for, by name. Undefined if that is nothing. */
export function namesFor(ctx: Context, selector: Selector, conjunction = "and"): Words {
  const ids = standsFor(ctx, selector);
  if (!ids?.length) return undefined;
  if (conjunction === "and") return namesOf(ctx.game, ids);
  return listed([...new Set(ids.map((id) => nameOf(ctx.game, id)))], conjunction);
}

/** The word for a filter that can be the noun of a phrase. */
export function nounIn(filter: Filter): Words {
  if (filter.kind === "type") return filter.type.toLowerCase();
  if (filter.kind === "subtype") return filter.subtype;
  if (filter.kind === "ability") return `${filter.sort} ability`;
  if (
    filter.kind === "or" &&
    PERMANENT_TYPES.every((type) => filter.of.some((each) => each.kind === "type" && each.type === type))
  )
    return filter.of.length === PERMANENT_TYPES.length ? "permanent" : undefined;
  const { kind } = filter;
  return kind === "card" || kind === "token" || kind === "spell" || kind === "player" ? kind : undefined;
}

/** Where a clause stands in its phrase, and its words. */
type Placed = readonly [place: "before" | "noun" | "after", words: Words];

function placeQuality([verb, words]: Quality, isDenied: boolean, isPlural: boolean): Placed {
  if (verb === "adjective") return ["before", whole`${isDenied ? "non" : ""}${words}`];
  if (verb === "has") return ["after", whole`${isDenied ? "without" : "with"} ${words}`];
  const not = isDenied ? "not " : "";
  return ["after", verb === "is" ? whole`${not}${words}` : whole`that ${isPlural ? "were" : "was"} ${not}${words}`];
}

function placeDenied(ctx: Context, filter: Filter, isPlural: boolean): Placed {
  const noun = nounIn(filter);
  if (noun) return ["before", `non${filter.kind === "subtype" ? "-" : ""}${noun}`];
  if (filter.kind === "tapped") return ["before", "untapped"];
  if (filter.kind === "is") return ["after", whole`other than ${namesFor(ctx, filter.of)}`];
  if (filter.kind === "controlledBy") return ["after", whole`that ${namesFor(ctx, filter.player)} does not control`];
  const quality = qualityOf(ctx, filter);
  return quality ? placeQuality(quality, true, isPlural) : ["after", undefined];
}

function placeAlternatives(ctx: Context, filters: readonly Filter[], isPlural: boolean): Placed {
  const parts = filters.map((part) => place(ctx, part, isPlural));
  const [where = "after"] = parts[0] ?? [];
  const words = flatMap(parts, ([own, each]) => (own === where && each !== undefined ? [each] : []));
  return [where, words.length === parts.length ? listed(words, "or") : undefined];
}

function place(ctx: Context, filter: Filter, isPlural: boolean): Placed {
  const noun = nounIn(filter);
  if (noun) return ["noun", noun];
  switch (filter.kind) {
    case "not":
      return placeDenied(ctx, filter.of, isPlural);
    case "or":
      return placeAlternatives(ctx, filter.of, isPlural);
    case "in":
      return ["after", whereIn(filter.zone)];
    case "is":
      return ["after", filter.of.kind === "each" ? whole`among ${groupText(ctx, filter.of)}` : "among those"];
    case "opponent":
      return ["after", whole`of ${namesFor(ctx, filter.of)}`];
    case "controlledBy":
      return ["after", whole`that ${namesFor(ctx, filter.player, "or")} controls`];
    case "ownedBy":
      return ["after", whole`that ${namesFor(ctx, filter.player, "or")} owns`];
    case "measures": {
      const value = quietly(ctx, filter.amount, (copy) => amountOf(copy, filter.amount));
      const bound = value === undefined ? undefined : BOUNDS[filter.comparison](value);
      return ["after", whole`with ${bound && measureText(ctx, filter.measure, bound)}`];
    }
    default: {
      const quality = qualityOf(ctx, filter);
      return quality ? placeQuality(quality, false, isPlural) : ["after", undefined];
    }
  }
}

const NOUN_ORDER: readonly Filter["kind"][] = ["subtype", "or", "type", "token", "card", "spell"];

/** "red creature card in A's graveyard", without an article. */
export function description(ctx: Context, filter: Filter, isPlural = false): Words {
  if (filter.kind === "is") return undefined;
  if (filter.kind === "or" && !nounIn(filter) && clausesOf(filter).includes(filter)) {
    const parts = filter.of.map((part) => description(ctx, part, isPlural));
    return parts.every((part) => part !== undefined) ? listed(parts, "or") : undefined;
  }
  const all = clausesOf(filter);
  const zone = all.find((each) => each.kind === "in");
  const isOwnZone = zone?.zone === "graveyard" || zone?.zone === "hand" || zone?.zone === "library";
  const owner = isOwnZone ? all.find((each) => each.kind === "ownedBy") : undefined;
  const isPermanent = zone?.zone === "battlefield";
  const placed = all
    .filter((each) => !(each === owner || (each === zone && (isPermanent || owner))))
    .toSorted((a, b) => NOUN_ORDER.indexOf(a.kind) - NOUN_ORDER.indexOf(b.kind))
    .map((each) => place(ctx, each, isPlural));
  if (owner) placed.push(["after", whole`in ${namesFor(ctx, owner.player, "or")}'s ${zone?.zone}`]);
  if (placed.some(([, words]) => words === undefined)) return undefined;
  const at = (where: Placed[0]): Words[] => placed.filter(([own]) => own === where).map(([, words]) => words);
  const plain = isPermanent ? "permanent" : zone && zone.zone !== "stack" ? "card" : "object";
  const noun = all.some(({ kind }) => kind === "opponent") ? "opponent" : [...new Set(at("noun"))].join(" ") || plain;
  return [...at("before"), isPlural ? pluralOf(noun) : noun, ...at("after")].join(" ");
}

/** "a creature that A controls", or the names of the very ones that are meant. */
export function someone(ctx: Context, filter: Filter): Words {
  if (filter.kind === "is") return namesFor(ctx, filter.of, "or");
  const noun = description(ctx, filter);
  return noun && withArticle(noun);
}

/** "1 creature", "3 creatures", "no creatures". */
export function soMany(ctx: Context, count: number, filter: Filter): Words {
  return whole`${count === 0 ? "no" : count} ${description(ctx, filter, count !== 1)}`;
}

/** Like `selectorText`, but a choice is described and not made: "up to 2 creatures that A controls". */
export function choiceText(ctx: Context, selector: Selector): string {
  if (selector.kind === "bind") return choiceText(ctx, selector.of);
  if (selector.kind === "union") return listed(selector.of.map((part) => choiceText(ctx, part)));
  if (selector.kind !== "choose")
    return selectorText(ctx, selector) ?? (selector.kind === "each" ? "each of those" : "anything");
  const { min, max } = selector;
  // That they are the chooser's own goes without saying.
  const isOwn = (each: Filter): boolean =>
    (each.kind === "controlledBy" || each.kind === "ownedBy") && ["you", "actor"].includes(each.player.kind);
  const all = clausesOf(selector.filter);
  const zone = all.find((each) => each.kind === "in")?.zone;
  const from = (zone === "hand" || zone === "graveyard") && all.some(isOwn) ? ` from their ${zone}` : "";
  const clauses = all.filter((each) => !isOwn(each) && each.kind !== "is" && !(from && each.kind === "in"));
  const filter = allOf(
    ...clauses,
    ...(from && !clauses.some(({ kind }) => kind === "card") ? [{ kind: "card" } as const] : []),
  );
  const count = max === "any" ? undefined : quantity(ctx, max);
  const noun = clauses.length > 0 || from ? description(ctx, filter, count !== 1) : undefined;
  if (count === 1 && min !== 0) return noun ? `${withArticle(noun)}${from}` : "one of them";
  const many = count === undefined ? "any number" : `${min === 0 ? "up to " : ""}${count}`;
  return `${many}${count === undefined || !noun ? " of" : ""} ${noun ?? "them"}${from}`;
}

/** "creatures that B controls", or the names of what the selector stands for. */
export function groupText(ctx: Context, selector: Selector): Words {
  if (selector.kind === "bind") return groupText(ctx, selector.of);
  return selector.kind === "each" ? description(ctx, selector.filter, true) : namesFor(ctx, selector);
}

/** "each creature that B controls", or the names of what the selector stands for. */
export function selectorText(ctx: Context, selector: Selector): Words {
  if (selector.kind === "bind") return selectorText(ctx, selector.of);
  return selector.kind === "each" ? whole`each ${description(ctx, selector.filter)}` : namesFor(ctx, selector);
}
