/** What the text of an ability requires before it can be used as the story says, which the story leaves out. */

import type { Ability } from "../../ir/ability.ts";
import type { Amount, AmountNode } from "../../ir/amount.ts";
import { OWN_KINDS } from "../../ir/casting.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, type Entity, entitiesIn, entitiesOf, type Referent, things } from "../meaning.ts";
import { USUAL_X } from "../play/chooser.ts";
import { isState } from "../verb.ts";
import { faceOf, nodesIn, targetSlotsIn } from "./card-facts.ts";
import { conditionsWithin, meetingAll, type Reader, withCounters } from "./conditions.ts";
import { type Draft, placementOf } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { supplied, withChoices, withTargets } from "./stock.ts";

type Bound = Clause<Referent>;

const unfolded = (abilities: readonly Ability[]): Ability[] =>
  abilities.flatMap((each) => (each.kind === "keyword" ? unfolded(each.abilities) : each));

function conditionsOf(ability: Ability): Condition[] {
  const ofTargets = conditionsWithin(targetSlotsIn(ability));
  switch (ability.kind) {
    case "activated":
      return [...(ability.onlyIf ? [ability.onlyIf] : []), ...ofTargets];
    case "triggered": {
      const hasCondition = (node: object): node is Pattern<"while" | "state"> =>
        "kind" in node && (node.kind === "while" || node.kind === "state");
      const ofEvent = nodesIn(ability.event, hasCondition).map(({ condition }) => condition);
      return [...ofEvent, ...(ability.interveningIf ? [ability.interveningIf] : []), ...ofTargets];
    }
    case "static":
      return ability.condition ? [ability.condition] : [];
    default:
      return ofTargets;
  }
}

/** 205.4e */
const HAS_LEGEND: Condition = {
  kind: "exists",
  of: {
    kind: "each",
    filter: allOf(
      { kind: "in", zone: "battlefield" },
      { kind: "supertype", supertype: "Legendary" },
      { kind: "type", type: "Creature" },
    ),
  },
};

const isEnergy = (node: object): node is { amount: Amount } =>
  "counter" in node && node.counter === "energy" && "amount" in node;

function withEnergy(draft: Draft, reader: Reader, ability: Ability): Draft {
  const [cost] = ability.kind === "activated" ? nodesIn(ability.cost, isEnergy) : [];
  const amount = typeof cost?.amount === "number" ? cost.amount : USUAL_X;
  return cost ? withCounters(draft, reader, { kind: "you" }, "energy", amount) : draft;
}

const isIf = (node: object): node is { condition: Condition } => "kind" in node && node.kind === "if";
const isCount = (node: object): node is AmountNode<"count"> => "kind" in node && node.kind === "count";
const isOptional = (node: object): node is { effect: { kind: string } } =>
  "kind" in node && node.kind === "may" && "effect" in node;

/** Has an ability do all that it can: its conditions hold, it has some of what it counts, and what it offers can be done. */
function furnished(draft: Draft, reader: Reader, ability: Ability): Draft {
  const body = "body" in ability ? ability.body : undefined;
  const conditions = nodesIn(body, isIf).map(({ condition }) => condition);
  const counts = nodesIn(body, isCount)
    .filter((count) => !contains(conditions, (node) => Object.is(node, count)))
    .map((left): Condition => ({ kind: "compare", left, comparison: ">=", right: USUAL_X }));
  const offers = nodesIn(body, isOptional).map(({ effect }) => ({ kind: "action", effect }));
  return withChoices(reader.stage, meetingAll(draft, reader, [...conditions, ...counts]), offers, reader.source.player);
}

/** 113.6 */
function zoneOf(ability: Ability): Zone {
  const isOfCasting = ability.kind === "static" && ability.effects.some(({ kind }) => OWN_KINDS.has(kind));
  if (isOfCasting || ability.kind === "spell") return "hand";
  return ("zones" in ability && ability.zones?.[0]) || "battlefield";
}

/** The cards whose text the clause relies on. */
function sourcesIn({ verb, object, means, doer }: Bound): Entity[] {
  const isOfAbility = object?.kind === "ability" || (!isState(verb) && verb.stacks !== undefined);
  return [isOfAbility ? object : undefined, means, doer].flatMap(entitiesOf).filter(({ card }) => card);
}

/** A draft for each ability of those cards that has a requirement which could be met. */
export function* withRequirementsMet(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (!stage.maySupplyCause || clause.negated || clause.intended || isState(clause.verb)) return;
  const doer = clause.doer?.kind === "players" ? clause.doer : undefined;
  // What is told next may be of a trigger of the card that has just been cast.
  const latest = draft.placed.filter(({ label }) => label === draft.steps.at(-1)?.cast).map(({ entity }) => entity);
  for (const entity of new Set([...sourcesIn(clause), ...latest]))
    for (const ability of unfolded(faceOf(entity)?.abilities ?? [])) {
      const isCast = clause.verb.name === "cast" && entitiesOf(clause.object).includes(entity);
      const zones = isCast ? [clause.from ?? "hand"] : [zoneOf(ability)];
      const verb = { ...clause.verb, roles: { object: { zones } } };
      const [ready] = provide(stage, draft, { verb, doer, object: things(entity) });
      const source = ready && placementOf(ready, entity);
      if (!ready || !source) continue;
      const reader = { stage, source };
      const isLegendary = ability.kind === "spell" && faceOf(entity)?.supertypes.includes("Legendary");
      const conditions = [...conditionsOf(ability), ...(isLegendary ? [HAS_LEGEND] : [])];
      const met = withEnergy(meetingAll(ready, reader, conditions), reader, ability);
      const isElsewhere = ability.kind === "triggered" && ready !== draft && !isCast && source.zone !== "battlefield";
      if (met !== ready || isElsewhere) yield met;
      // 603.3d: a trigger with nothing to target does not stay on the stack.
      const aimed = ability.kind === "triggered" && !isCast ? withTargets(stage, met, ability, source.player) : met;
      if (aimed !== met) yield aimed;
      const full = isCast && ability.kind !== "spell" ? aimed : furnished(aimed, reader, ability);
      if (full !== aimed) yield full;
    }
  // 303.4g: an Aura that is put onto the battlefield needs something to enchant.
  const cast = clause.verb.stacks ? entitiesOf(clause.object) : [];
  for (const aura of entitiesIn(clause).filter((each) => !cast.includes(each))) {
    const enchant = faceOf(aura)?.abilities.find((each) => each.kind === "keyword" && each.keyword === "enchant");
    const [host] = nodesIn(enchant, (node): node is Filter<"type"> => "kind" in node && node.kind === "type");
    if (host) yield supplied(stage, draft, host, 1, "battlefield", actorOf(clause) ?? draft.players[0] ?? "");
  }
}
