/** Guesses at a set-up in which a condition of a card's text holds. The caller checks the guess by playing it. */

import type { Amount, AmountNode } from "../../ir/amount.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { CardType, Comparison } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { isKnownAs } from "../story/discourse.ts";
import { nodesIn, zonesIn } from "./card-facts.ts";
import {
  assuming,
  type Draft,
  type Margin,
  opponentIn,
  replacing,
  startingWith,
  withEntry,
  withSetUp,
} from "./draft.ts";
import { eventsFitting, type Source } from "./occasions.ts";
import { partsOf } from "./plain-cards.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

const MOST_EVENTS = 7;

/** The card whose text it is, which is "you" to its player. A player that the text tests is taken for their opponent. */
export interface Reader {
  readonly stage: Stage;
  readonly source: Source;
}

function playerIn(draft: Draft, { source }: Reader, words: unknown): string {
  const isOther = contains(
    words,
    ({ kind }) => kind === "opponent" || kind === "candidate" || kind === "defendingPlayer",
  );
  return isOther ? opponentIn(draft, source.player) : source.player;
}

function holderIn(draft: Draft, reader: Reader, filter: Filter): string {
  const holdings = partsOf([filter]).filter(({ kind }) => kind === "controlledBy" || kind === "ownedBy");
  return playerIn(draft, reader, holdings);
}

/** How many cards of the set-up are known to fit. */
function countIn(draft: Draft, reader: Reader, filter: Filter): number {
  const [[zone], holder] = [zonesIn(filter), holderIn(draft, reader, filter)];
  const parts = partsOf([filter]);
  const traits = parts.filter(({ kind }) => !/^(in|card|controlledBy|ownedBy|not)$/.test(kind));
  const isOthers = parts.some((part) => part.kind === "not" && part.of.kind === "is");
  return draft.placed
    .filter((each) => each.zone === zone && each.player === holder && !(isOthers && each.label === reader.source.label))
    .filter(({ entity }) => traits.every((trait) => isKnownAs(entity, trait)))
    .reduce((sum, { count }) => sum + count, 0);
}

function valueIn(draft: Draft, reader: Reader, amount: Amount): number {
  if (typeof amount === "number") return amount;
  return amount.kind === "count" && amount.of.kind === "each" ? countIn(draft, reader, amount.of.filter) : 0;
}

/** The conditions that a description has in it: "a player who controls an Island". */
export function conditionsWithin(description: unknown): Condition[] {
  const isTest = (node: object): node is Filter<"suchThat"> => "kind" in node && node.kind === "suchThat";
  return nodesIn(description, isTest).map(({ condition }) => condition);
}

const withMargin = (draft: Draft, margin: Margin): Draft => ({ ...draft, margins: [...(draft.margins ?? []), margin] });

function withCount(draft: Draft, reader: Reader, of: Selector, least: number): Draft {
  if (of.kind !== "each") return draft;
  const [[zone], holder] = [zonesIn(of.filter), holderIn(draft, reader, of.filter)];
  const isOfPlayers = partsOf([of.filter]).some(({ kind }) => kind === "player" || kind === "opponent");
  if (isOfPlayers) return meetingAll(draft, reader, conditionsWithin(of.filter));
  const lacking = least - countIn(draft, reader, of.filter);
  const isCounted = zone === "hand" && draft.setUps[holder]?.hand !== undefined;
  const next = lacking > 0 && !isCounted ? supplied(reader.stage, draft, of.filter, lacking, zone, holder) : draft;
  const added = next.placed[draft.placed.length];
  return added
    ? withMargin(next, {
        on: `how many ${holder} has of what ${reader.source.name} counts`,
        least,
        withAmount: (later, amount) => replacing(later, added.entity, () => ({ count: lacking + amount - least })),
      })
    : draft;
}

export function withCounters(draft: Draft, reader: Reader, on: Selector, counter: string, amount: number): Draft {
  const { entity, entry, name } = reader.source;
  const holder = playerIn(draft, reader, on);
  const isTold = (on.kind === "self" ? entry : draft.setUps[holder])?.counters !== undefined;
  if (isTold || !/^(self|you|actor|candidate)$/.test(on.kind)) return draft;
  const withAmount = (later: Draft, count: number): Draft => {
    const counters = { [counter]: count };
    return on.kind === "self" ? withEntry(later, entity, { counters }) : withSetUp(later, holder, { counters });
  };
  const who = on.kind === "self" ? name : holder;
  const next = assuming(withAmount(draft, amount), `${who} has ${amount} ${counter} counters.`);
  return withMargin(next, { on: `how many ${counter} counters ${who} has`, least: amount, withAmount });
}

function withMeasure(draft: Draft, reader: Reader, { measure, of }: AmountNode<"measured">, value: number): Draft {
  if (measure.kind === "counters" && measure.counter) return withCounters(draft, reader, of, measure.counter, value);
  if (of.kind === "each" && measure.kind !== "life") {
    const sized = allOf(of.filter, { kind: "measures", measure, comparison: "=", amount: value });
    return supplied(reader.stage, draft, sized, 1, zonesIn(sized)[0], holderIn(draft, reader, sized));
  }
  const holder = playerIn(draft, reader, of);
  if (measure.kind !== "life" || draft.setUps[holder]?.life !== undefined) return draft;
  const withAmount = (later: Draft, life: number): Draft => withSetUp(later, holder, { life });
  const next = assuming(withAmount(draft, value), `${holder} has ${value} life.`);
  return withMargin(next, { on: `${holder}'s life total`, least: value, withAmount });
}

/** The commonest first. Which types they are may matter, so the rarest are tried too. */
const TYPES: readonly CardType[] = [
  "Land",
  "Instant",
  "Creature",
  "Sorcery",
  "Enchantment",
  "Planeswalker",
  "Artifact",
];

function withPowers(draft: Draft, reader: Reader, { among }: AmountNode<"variety">, count: number): Draft {
  if (among.kind !== "each") return draft;
  const holder = holderIn(draft, reader, among.filter);
  return Array.from(
    { length: count },
    (_, at): Filter => ({ kind: "measures", measure: { kind: "power" }, comparison: "=", amount: at + 1 }),
  ).reduce((sofar, size) => supplied(reader.stage, sofar, allOf(among.filter, size), 1, "battlefield", holder), draft);
}

function withCardTypes(draft: Draft, reader: Reader, { trait, among }: AmountNode<"variety">, count: number): Draft {
  const [zone] = zonesIn(among);
  if (
    trait !== "card type" ||
    among.kind !== "each" ||
    zone !== "graveyard" ||
    draft.placed.some((each) => each.zone === zone)
  )
    return draft;
  const doubt = "The answer turns on which card types are in the graveyard, and the question does not say.";
  return reader.stage
    .either([TYPES, TYPES.toReversed()], doubt)
    .flatMap((types) => types.slice(0, count))
    .reduce(
      (sofar, type) =>
        supplied(reader.stage, sofar, { kind: "type", type }, 1, zone, holderIn(draft, reader, among.filter)),
      draft,
    );
}

/** It has happened that often in the turn in which the story begins. */
function withHistory(draft: Draft, reader: Reader, { event, when }: AmountNode<"occurred">, times: number): Draft {
  if (when !== "this turn" || times > MOST_EVENTS) return draft;
  const doer = {
    ...reader.source,
    player: contains(event, ({ kind }) => kind === "candidate")
      ? opponentIn(draft, reader.source.player)
      : reader.source.player,
  };
  let before: Draft = { ...draft, steps: [] };
  for (let time = 0; time < times; time++) [before = before] = eventsFitting(reader.stage, before, doer, event);
  if (before.steps.length === 0) return draft;
  const history = [...draft.history, ...before.steps, { resolve: "all" }];
  return assuming(
    { ...before, history, steps: draft.steps },
    `What ${reader.source.name} looks back on has happened this turn, in the plainest way.`,
  );
}

function withAmount(draft: Draft, reader: Reader, left: Amount, comparison: Comparison, right: Amount): Draft {
  const isBelow = comparison === "<" || comparison === "<=";
  if (isBelow && typeof right !== "number")
    return withAmount(draft, reader, right, comparison === "<" ? ">" : ">=", left);
  const value = valueIn(draft, reader, right) + Number(comparison === ">") - Number(comparison === "<");
  if (typeof left === "number") return draft;
  if (left.kind === "measured") return withMeasure(draft, reader, left, value);
  if (isBelow) return draft;
  if (left.kind === "variety" && left.trait === "power") return withPowers(draft, reader, left, value);
  if (left.kind === "variety") return withCardTypes(draft, reader, left, value);
  if (left.kind === "occurred") return withHistory(draft, reader, left, value);
  return left.kind === "count" ? withCount(draft, reader, left.of, value) : draft;
}

function withTrait(draft: Draft, reader: Reader, subject: Selector, trait: Filter): Draft {
  const { entity, entry, name } = reader.source;
  if (trait.kind === "measures") {
    const measured: Amount = { kind: "measured", measure: trait.measure, of: subject, take: "total" };
    return withAmount(draft, reader, measured, trait.comparison, trait.amount);
  }
  return trait.kind === "tapped" && subject.kind === "self" && entry.tapped === undefined
    ? assuming(withEntry(draft, entity, { tapped: true }), `${name} is tapped.`)
    : draft;
}

function inTurn(draft: Draft, player: string): Draft {
  const isFree = draft.steps.length === 0 && draft.game.start === undefined && draft.players[0] !== player;
  return isFree ? assuming(startingWith(draft, player), `It is ${player}'s turn.`) : draft;
}

/** The draft itself, where there is no guess. */
export function meeting(draft: Draft, reader: Reader, condition: Condition): Draft {
  switch (condition.kind) {
    case "and":
      return meetingAll(draft, reader, condition.of);
    case "or":
      return condition.of.map((each) => meeting(draft, reader, each)).find((next) => next !== draft) ?? draft;
    case "not": {
      const { of } = condition;
      if (of.kind === "not") return meeting(draft, reader, of.of);
      const isOfTurn = of.kind === "during" && of.turnOf && !of.steps;
      return isOfTurn ? inTurn(draft, opponentIn(draft, playerIn(draft, reader, of.turnOf))) : draft;
    }
    case "exists":
      return withCount(draft, reader, condition.of, 1);
    case "compare":
      return withAmount(draft, reader, condition.left, condition.comparison, condition.right);
    case "fits":
      return partsOf([condition.filter]).reduce(
        (sofar, each) => withTrait(sofar, reader, condition.subject, each),
        draft,
      );
    case "during":
      return condition.turnOf ? inTurn(draft, playerIn(draft, reader, condition.turnOf)) : draft;
    default:
      return draft;
  }
}

export function meetingAll(draft: Draft, reader: Reader, conditions: readonly Condition[]): Draft {
  return conditions.reduce((sofar, each) => meeting(sofar, reader, each), draft);
}
