/** A spell that is said to be cast for less than its mana cost is given what its own text reduces that with. */

import type { CostChange } from "../../ir/casting.ts";
import type { Filter } from "../../ir/filter.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import { type Clause, entitiesOf, type Referent, things } from "../meaning.ts";
import { HELP_PAY } from "../verbs/announcing.ts";
import { CAST } from "../verbs/casting.ts";
import { SPEND } from "../verbs/paying.ts";
import { faceOf, nodesIn, zonesIn } from "./card-facts.ts";
import { meeting } from "./conditions.ts";
import { type Draft, placementOf } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { supplied } from "./stock.ts";

type Bound = Clause<Referent>;

const isHelp = (node: object): node is { helpers: Filter } => "kind" in node && node.kind === "helpsPay";
const isOwnChange = (node: object): node is { change: CostChange } => "kind" in node && node.kind === "ownCostChange";

export function* discounted(stage: Stage, draft: Draft, said: Bound): Generator<Draft> {
  const [entity, second] = entitiesOf(said.object);
  const face = entity && faceOf(entity);
  if (said.verb !== CAST || !face || second || said.negated || said.intended || !stage.maySupplyCause) return;
  const isFree = said.manner?.using === "free";
  const clause = isFree
    ? {
        ...said,
        manner: { ...said.manner, using: undefined },
        details: [...(said.details ?? []), { verb: SPEND, amount: 0 }],
      }
    : said;
  const spent = clause.details?.find(({ verb }) => verb === SPEND)?.amount;
  const saved = typeof spent === "number" ? face.manaValue - spent : 0;
  const [ready] =
    saved > 0 ? provide(stage, draft, { verb: CAST, doer: clause.doer, object: clause.object, from: clause.from }) : [];
  const source = ready && placementOf(ready, entity);
  if (!ready || !source) return;
  const cast = (from: Draft, ...more: Bound[]): Iterable<Draft> =>
    from === ready
      ? []
      : (CAST.ways?.(stage, from, { ...clause, details: [...(clause.details ?? []), ...more] }) ?? []);
  for (const { helpers } of nodesIn(face.abilities, isHelp)) {
    const stocked = supplied(stage, ready, helpers, saved, zonesIn(helpers)[0], source.player);
    yield* cast(stocked, { verb: HELP_PAY, object: things(...stocked.placed.slice(-1).map((each) => each.entity)) });
  }
  for (const { change } of nodesIn(face.abilities, isOwnChange))
    if (change.change === "less" && change.times !== undefined) {
      const right = Math.ceil(saved / manaValueOfCost(change.mana));
      yield* cast(meeting(ready, { stage, source }, { kind: "compare", left: change.times, comparison: "=", right }));
    }
}
