/** What a card counts, supplied so that it does what it is told to. Each is only a guess. */

import type { Filter } from "../../ir/filter.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { triggersOf } from "../pairs/traits.ts";
import { isState } from "../verb.ts";
import { nodesIn, printedNodes, zonesIn } from "./card-facts.ts";
import { meetingAll } from "./conditions.ts";
import type { Draft } from "./draft.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

type Bound = Clause<Referent>;

const MOST_SUPPLIED = 20;

const isCount = (node: object): node is { filter: Filter } =>
  "filter" in node && "kind" in node && node.kind === "each";

/** "Taps it for six green mana", of an ability that adds one for each of something. */
function forMana(stage: Stage, draft: Draft, clause: Bound): Draft[] {
  const [entity] = entitiesOf(clause.object);
  const adding = clause.details?.find(({ verb }) => verb.name === "add mana");
  const [count, actor] = [adding?.manner?.mana?.length ?? adding?.amount, actorOf(clause)];
  if (typeof count !== "number" || count > MOST_SUPPLIED || actor === undefined) return [];
  return printedNodes(entity?.card, "addMana")
    .flatMap(({ amount }) => nodesIn(amount, isCount))
    .flatMap(({ filter }) =>
      // The source may be one of them.
      [count, count - 1].filter(Boolean).map((more) => supplied(stage, draft, filter, more, zonesIn(filter)[0], actor)),
    );
}

/** 603.4: "attacks with it, exiling a card" does not name the ability whose condition has to hold. */
function forAttackers(stage: Stage, draft: Draft): Draft[] {
  const attack = JSON.stringify(draft.steps.findLast((step) => step.attack)?.attack ?? []);
  return draft.placed
    .filter(({ label }) => attack.includes(`"${label}"`))
    .map((source) =>
      meetingAll(
        draft,
        { stage, source },
        triggersOf(source).flatMap(({ interveningIf }) => interveningIf ?? []),
      ),
    )
    .filter((met) => met !== draft);
}

export function withCountsSupplied(stage: Stage, draft: Draft, clause: Bound): Draft[] {
  if (!stage.maySupplyCause || clause.negated || isState(clause.verb)) return [];
  return [...forMana(stage, draft, clause), ...("stacks" in clause.verb ? [] : forAttackers(stage, draft))];
}
