/** What is so, of the things that a filter, a condition or an amount asks about. */

import type { Amount, AmountKinds, AmountNode, Measure } from "../../../ir/amount.ts";
import type { Condition, ConditionKinds } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { type Context, copyContext } from "../../context.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import { type Id, isPlayer, type ObjectId } from "../../state/ids.ts";
import { objectOf } from "../../state/read.ts";
import { amountOf, holds, measureOf } from "../evaluate/amount.ts";
import { domainOf, fits } from "../evaluate/fits.ts";
import type { SimpleKind } from "../evaluate/patterns.ts";
import { isSimple, patternHandlerOf } from "../evaluate/patterns.ts";
import { objectsToMeasure } from "../evaluate/select.ts";
import { characteristicsOf, controllerOf, manaValueOf } from "../view.ts";
import { isConcealed, listed, nameOf } from "./names.ts";
import { clausesOf, groupText, measureText, namesFor, nounIn, qualityOf, soMany, someone } from "./nouns.ts";
import type { Facts } from "./wording.ts";
import { type EventWords, type Fact, fact, factIfWorded, quietly, standsFor, type Words, whole } from "./wording.ts";
import { whereIn } from "./zones.ts";

export type Tense = "present" | "past";

const VERBS = {
  present: { is: "is", has: "has", lacks: "does not have" },
  past: { is: "was", has: "had", lacks: "did not have" },
} as const;

function together(facts: readonly (Fact | undefined)[]): Fact | undefined {
  if (facts.length === 0 || !facts.every((each) => each !== undefined)) return undefined;
  return fact(listed([...new Set(facts.map(({ text }) => text))]), ...flatMap(facts, ({ rules }) => rules));
}

/** The parts of an "and" or an "or" that settle it: the first that does so alone, or else all. */
function settling<T>(kind: "and" | "or", parts: readonly T[], isTrue: (part: T) => boolean): readonly T[] {
  const decisive = parts.find((part) => isTrue(part) === (kind === "or"));
  return decisive ? [decisive] : parts;
}

/** Why an object has the mana value that it has, where that is not plain from its cost. */
function manaValueBasis(game: Game, id: ObjectId): readonly [string, ...RuleNumber[]] {
  const { manaCost, manaValue, name } = characteristicsOf(game, id);
  const { face, zone, cast } = objectOf(game, id);
  if (!manaCost && manaValue > 0) return face > 0 ? [" from its front face", "202.3b", "712.8e"] : ["", "202.3b"];
  if (!manaCost) {
    const isBack = game.state.objects.some(({ card }) => card?.layout === "transform" && card.faces[1]?.name === name);
    return isBack ? [" as a copy of a back face", "202.3b", "712.8e"] : ["", "202.3a"];
  }
  if (manaCost.some(({ symbol }) => symbol === "x"))
    return [zone === "stack" ? ` with X as ${cast?.x ?? 0} on the stack` : " with X as 0 off the stack", "202.3e"];
  return name.includes(" // ") ? [" from both halves together", "202.3d", "709.4b"] : ["", "202.3"];
}

export function manaValueFact(game: Game, id: ObjectId, tense: Tense): Fact {
  const [basis, ...rules] = manaValueBasis(game, id);
  return fact(`${nameOf(game, id)} ${VERBS[tense].has} mana value ${manaValueOf(game, id)}${basis}`, ...rules);
}

function hasLeft(game: Game, id: Id): boolean {
  return !isPlayer(id) && objectOf(game, id).presence === "gone";
}

function measureFact(ctx: Context, measure: Measure, id: Id, tense: Tense): Fact | undefined {
  const { game } = ctx;
  const value = measureOf(ctx, measure, id);
  if (value === null) return undefined;
  if (measure.kind === "manaValue" && !isPlayer(id)) return manaValueFact(game, id, tense);
  return factIfWorded(whole`${nameOf(game, id)} ${VERBS[tense].has} ${measureText(ctx, measure, `${value}`)}`);
}

function qualityFact(ctx: Context, filter: Filter, id: Id, tense: Tense): Fact | undefined {
  const name = nameOf(ctx.game, id);
  const isTrue = fits(ctx, filter, id);
  const { is, has, lacks } = VERBS[tense];
  const not = isTrue ? "" : "not ";
  if (nounIn(filter) || filter.kind === "or") return factIfWorded(whole`${name} ${is} ${not}${someone(ctx, filter)}`);
  const [verb, words, rule] = qualityOf(ctx, filter) ?? [];
  const predicate = verb === "has" ? `${isTrue ? has : lacks} ` : `${verb === "was" ? "was" : is} ${not}`;
  return factIfWorded(whole`${name} ${predicate}${words}`, rule);
}

/** What is so of an object or player, on the point that makes it fit the filter or not. */
export function filterFact(ctx: Context, filter: Filter, id: Id, tense: Tense = "present"): Fact | undefined {
  const { game } = ctx;
  if (isConcealed(game, id)) return undefined;
  const so = (words: Words, ...rules: RuleNumber[]): Fact | undefined =>
    factIfWorded(whole`${nameOf(game, id)} ${VERBS[tense].is} ${words}`, ...rules);
  const not = fits(ctx, filter, id) ? "" : "not ";
  if (filter.kind === "and" || filter.kind === "or") {
    const asOne = filter.kind === "or" && not ? qualityFact(ctx, filter, id, tense) : undefined;
    const all = settling(filter.kind, filter.of, (part) => fits(ctx, part, id));
    const telling = all.filter(({ kind }) => kind !== "card" && kind !== "in");
    const parts = telling.length > 0 ? telling : all;
    return asOne ?? together(parts.map((part) => filterFact(ctx, part, id, tense)));
  }
  if (filter.kind === "not") return filterFact(ctx, filter.of, id, tense);
  if (filter.kind === "suchThat") return conditionFact(copyContext(ctx, { candidate: id }), filter.condition);
  if (filter.kind === "measures")
    return together([measureFact(ctx, filter.measure, id, tense), ...amountFacts(ctx, filter.amount)]);
  const player = `the player ${VERBS[tense].is} ${nameOf(game, id)}`;
  if (filter.kind === "opponent" && id === ctx.controller)
    return fact(`${nameOf(game, id)} is its controller, and not an opponent`, "109.5", "102.2");
  if (filter.kind === "opponent" && isPlayer(id))
    return fact(`${player}, who is ${not}an opponent of ${nameOf(game, ctx.controller)}`, "109.5", "102.2");
  if (filter.kind === "is" && isPlayer(id))
    return factIfWorded(not ? whole`${player}, not ${namesFor(ctx, filter.of, "or")}` : player);
  if (filter.kind === "is" && not) return so(whole`not ${namesFor(ctx, filter.of, "or")}`);
  if (filter.kind === "is")
    return filter.of.kind === "self"
      ? fact(`it says “another”, and that ${VERBS[tense].is} ${nameOf(game, id)} itself`)
      : undefined;
  if (isPlayer(id)) return filter.kind === "in" ? so("a player") : qualityFact(ctx, filter, id, tense);
  const { zone, owner, nature } = objectOf(game, id);
  if (filter.kind === "in") return so(whereIn(zone));
  if (filter.kind === "controlledBy") return so(`controlled by ${nameOf(game, controllerOf(game, id))}`, "109.5");
  if (filter.kind === "ownedBy")
    return so(
      `owned by ${nameOf(game, owner)}`,
      nature === "token" ? "111.2" : "108.3",
      ...(zone === "graveyard" || hasLeft(game, id) ? (["400.3"] as const) : []),
    );
  if (filter.kind === "card" && nature === "token") return so("a token, which is not a card", "111.6");
  return qualityFact(ctx, filter, id, tense);
}

/** "A controls 3 creatures", "there are no cards in B's hand". */
export function countFact(ctx: Context, selector: Selector): Fact | undefined {
  if (selector.kind === "bind") return countFact(ctx, selector.of);
  const count = standsFor(ctx, selector)?.length;
  if (count === undefined || selector.kind !== "each") return undefined;
  const clauses = clausesOf(selector.filter);
  if (clauses.some((each) => each.kind === "is" && each.of.kind !== "each")) return undefined;
  const isHidden = domainOf(selector.filter).some((place) => place === "hand" || place === "library");
  const isSize = clauses.every(({ kind }) => kind === "in" || kind === "ownedBy" || kind === "card");
  if (isHidden && !isSize && typeof ctx.game.log?.reader === "number") return undefined;
  const control = clauses.find((each) => each.kind === "controlledBy");
  const [player, other] = (control && standsFor(ctx, control.player)) ?? [];
  if (player === undefined || other !== undefined)
    return factIfWorded(whole`there ${count === 1 ? "is" : "are"} ${soMany(ctx, count, selector.filter)}`);
  const rest = allOf(...clauses.filter((each) => each !== control));
  return factIfWorded(whole`${nameOf(ctx.game, player)} controls ${soMany(ctx, count, rest)}`);
}

/** Of one that may have left, and is then known as it last was (608.2h). */
function asLastKnown(game: Game, id: Id, factIn: (tense: Tense) => Fact | undefined): Fact | undefined {
  if (!hasLeft(game, id)) return factIn("present");
  const last = factIn("past");
  return last && fact(`${last.text} when it was last ${whereIn(objectOf(game, id).zone)}`, "608.2h", ...last.rules);
}

export function measuredFact(ctx: Context, node: AmountNode<"measured">, value: number): Fact | undefined {
  const ids = standsFor(ctx, node.of) ? objectsToMeasure(ctx, node.of, node.measure) : [];
  const [id] = ids;
  if (id === undefined) return fact("there is nothing to measure", "107.2");
  if (ids.some((each) => isConcealed(ctx.game, each))) return undefined;
  if (ids.length === 1) return asLastKnown(ctx.game, id, (tense) => measureFact(ctx, node.measure, id, tense));
  const among = groupText(ctx, node.of);
  const measure = measureText(ctx, node.measure, `${value}`);
  return factIfWorded(
    node.take === "total"
      ? whole`${among} have ${measure} in all`
      : whole`among ${among}, the ${node.take} ${measure?.replace(/ (-?\d+)$/, " is $1")}`,
  );
}

export function eventWordsOf(ctx: Context, pattern: Pattern): EventWords | undefined {
  return isSimple(pattern) ? patternHandlerOf<SimpleKind>(ctx.game, pattern).words?.(ctx, pattern) : undefined;
}

/** "no creature died", "A did not cast a spell". */
export function neverDone(ctx: Context, pattern: Pattern): Words {
  if (pattern.kind === "oneOrMore") return neverDone(ctx, pattern.of);
  const [who, toDo, did] = eventWordsOf(ctx, pattern) ?? [];
  return who && /^an? /.test(who) ? whole`${who.replace(/^an?/, "no")} ${did}` : whole`${who} did not ${toDo}`;
}

export function occurredFact(
  ctx: Context,
  { event, when, take }: AmountNode<"occurred">,
  value: number,
): Fact | undefined {
  if (value === 0) return factIfWorded(whole`${neverDone(ctx, event)} ${when}`);
  const [who, , did] = eventWordsOf(ctx, event) ?? [];
  const often =
    take === "events"
      ? value > 1
        ? `, ${value} times`
        : ""
      : take === "amount"
        ? `, ${value} in all`
        : take === "objects"
          ? `, ${value} of them`
          : `, ${value} at most`;
  return factIfWorded(whole`${who} ${did} ${when}${often}`);
}

function amountWords<K extends keyof AmountKinds>(ctx: Context, node: AmountNode<K>, value: number): Facts {
  const said = ctx.game.rules.amounts[node.kind].words?.(ctx, node, value);
  return Array.isArray(said) ? said : [said && { ...said, text: `${said.text} is ${value}` }];
}

/** One for each part of an amount that comes from the game. */
export function amountFacts(ctx: Context, amount: Amount): Facts {
  if (typeof amount === "number") return [];
  const value = quietly(ctx, amount, (copy) => amountOf(copy, amount));
  return value === undefined ? [undefined] : amountWords(ctx, amount, value);
}

export function factsOfAll(ctx: Context, { of }: AmountNode<"sum" | "product">): Facts {
  return flatMap(of, (part) => amountFacts(ctx, part));
}

/** Where an amount comes from. Undefined for a printed number. */
export function amountFact(ctx: Context, amount: Amount): Fact | undefined {
  return together(amountFacts(ctx, amount));
}

export function subjectFact(ctx: Context, { kind, subject, filter }: Condition<"fits" | "still">): Fact | undefined {
  const { game } = ctx;
  const ids = standsFor(ctx, subject) ?? [];
  const id = ids.find((each) => !fits(ctx, filter, each)) ?? ids[0];
  if (id === undefined) return undefined;
  if (kind === "still" && hasLeft(game, id))
    return fact(`${nameOf(game, id)} is no longer ${whereIn(objectOf(game, id).zone)}`, "400.7");
  return asLastKnown(game, id, (tense) => filterFact(ctx, filter, id, tense));
}

function conditionWords<K extends keyof ConditionKinds>(ctx: Context, node: Condition<K>): Facts {
  const said = ctx.game.rules.conditions[node.kind].words?.(ctx, node);
  return Array.isArray(said) ? said : [said];
}

const truthOf = (ctx: Context, condition: Condition): boolean | undefined =>
  quietly(ctx, condition, (copy) => holds(copy, condition));

export function conditionFacts(ctx: Context, condition: Condition): Facts {
  return truthOf(ctx, condition) === undefined ? [undefined] : conditionWords(ctx, condition);
}

export function decidingFacts(ctx: Context, { kind, of }: Condition<"and" | "or">): Facts {
  return flatMap(
    settling(kind, of, (part) => truthOf(ctx, part) === true),
    (part) => conditionFacts(ctx, part),
  );
}

/** What is so, on the point that makes the condition true or false. */
export function conditionFact(ctx: Context, condition: Condition): Fact | undefined {
  return together(conditionFacts(ctx, condition));
}
