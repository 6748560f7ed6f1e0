/** Makes a permanent able to pay the cost that it is said to: with counters to remove, tapped, or attached. */
import type { Cost, CostPart } from "../../ir/cost.ts";
import { nodesIn } from "./card-facts.ts";
import { assuming, type Draft, type Placement, replacing, unnamed, withEntry } from "./draft.ts";
import { placed } from "./provide.ts";
import type { Stage } from "./stage.ts";

function countersSpent(part: CostPart): Placement["spent"] {
  if (part.kind === "loyalty")
    return typeof part.change === "number" && part.change < 0
      ? { counter: "loyalty", amount: -part.change }
      : undefined;
  if (part.kind !== "action" || part.effect.kind !== "removeCounters") return undefined;
  const { from, counter, amount } = part.effect;
  return from.kind === "self" && typeof counter === "string" && typeof amount === "number"
    ? { counter, amount }
    : undefined;
}

function ableToPay(stage: Stage, draft: Draft, source: Placement, part: CostPart): Draft {
  const { entity, entry, name, player } = source;
  const spent = countersSpent(part);
  if (spent && entry.counters === undefined) {
    const amount = spent.amount + 1;
    const stocked = withEntry(draft, entity, { counters: { [spent.counter]: amount } });
    return assuming(
      replacing(stocked, entity, () => ({ spent })),
      `${name} has ${amount} ${spent.counter} counters.`,
    );
  }
  if (part.kind === "untapSymbol" && entry.tapped === undefined)
    return assuming(withEntry(draft, entity, { tapped: true }), `${name} is tapped.`);
  if (part.kind !== "action" || part.effect.kind !== "unattach" || entry.attachedTo !== undefined) return draft;
  const next = placed(stage, draft, unnamed(draft), { zone: "battlefield", player });
  const host = next.placed.at(-1);
  return assuming(withEntry(next, entity, { attachedTo: host?.label }), `${name} is attached to ${host?.name}.`);
}

/** `ability` is the IR of what is activated. Nothing but loyalty is supplied to a permanent that the story has used already. */
export function readied(stage: Stage, draft: Draft, label: unknown, ability: unknown): Draft {
  const source = draft.placed.find((each) => each.label === label && each.zone === "battlefield");
  const isUsed = draft.steps.some((step) => JSON.stringify(step).includes(`"${source?.label}"`));
  if (!source) return draft;
  const isActivated = (node: object): node is { cost: Cost } => "kind" in node && node.kind === "activated";
  const [{ cost } = { cost: [] }] = nodesIn(ability, isActivated);
  return cost
    .filter(({ kind }) => !isUsed || kind === "loyalty")
    .reduce((sofar, part) => ableToPay(stage, sofar, source, part), draft);
}
