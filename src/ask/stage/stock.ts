/** Supplies what a spell or ability needs and the question does not mention: something to target, or to pay with. */

import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { choicesIn, faceOf, nodesIn, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { holderFor, traitsOf } from "./described.ts";
import { assuming, type Draft, opponentIn, unnamed, withEntry } from "./draft.ts";
import type { Timing } from "./moments.ts";
import { partsOf } from "./plain-cards.ts";
import { placed } from "./provide.ts";
import type { Stage } from "./stage.ts";

/** "Has no cards in hand", or none but those that are named. */
export function isToldEmpty({ setUps, placed: all }: Draft, zone: Zone, player: string): boolean {
  const isHeld = all.some(
    (each) => each.zone === zone && each.player === player && each.count > 0 && !each.entity.card,
  );
  return zone !== "library" && setUps[player]?.[zone] !== undefined && !isHeld;
}

/** 704.5m: an Aura on the battlefield enchants something, and so does whatever is described as attached. */
function withHostFor(stage: Stage, draft: Draft, filter: Filter, zone: Zone, player: string): [Draft, string?] {
  const parts = partsOf([filter]);
  const { host } = parts.find((part) => part.kind === "attachedTo") ?? {};
  const isAura = parts.some((part) => part.kind === "subtype" && part.subtype === "Aura");
  if (zone !== "battlefield" || !(isAura || host?.kind === "each")) return [draft];
  const next = supplied(
    stage,
    draft,
    host?.kind === "each" ? host.filter : { kind: "type", type: "Creature" },
    1,
    zone,
    player,
  );
  return [next, next.placed.at(-1)?.label];
}

/** Adds plain cards with the printed traits that the filter asks for. */
export function supplied(
  stage: Stage,
  draft: Draft,
  filter: Filter,
  count: number,
  zone: Zone | undefined,
  player: string,
): Draft {
  if (zone === undefined || zone === "stack" || isToldEmpty(draft, zone, player)) return draft;

  const [hosted, host] = withHostFor(stage, draft, filter, zone, player);
  const entity = { ...unnamed(hosted), qualities: traitsOf(filter), count };
  const there = placed(stage, hosted, entity, { zone, player });
  const size = ({ placed: all }: Draft): number => all.reduce((sum, each) => sum + each.count, 0);
  // A hand whose size is told has no more cards than that.
  if (zone === "hand" && draft.setUps[player]?.hand !== undefined && size(there) > size(hosted)) return draft;
  const next = host === undefined ? there : withEntry(there, entity, { attachedTo: host });
  return assuming(
    next,
    `${player} has ${count > 1 ? `${count} × ` : ""}${next.placed.at(-1)?.name}${zone === "battlefield" ? "" : ` in their ${zone}`}.`,
  );
}

/** 303.4a: an Aura spell targets what it can enchant. */
const hostsIn = (source: unknown): { filter: Filter; min: number }[] =>
  nodesIn(source, (node): node is { filter: Filter } => "kind" in node && node.kind === "enchant").map(
    ({ filter }) => ({ filter, min: 1 }),
  );

/** Adds something for each use of the word "target". */
export function withTargets(stage: Stage, draft: Draft, source: unknown, actor: string): Draft {
  return [...targetSlotsIn(source), ...hostsIn(source)].reduce((sofar, { filter, min }) => {
    const [zone] = zonesIn(filter);
    const holder = holderFor(sofar, filter, actor) ?? (zone === "battlefield" ? opponentIn(draft, actor) : actor);
    return supplied(stage, sofar, filter, typeof min === "number" ? Math.max(1, min) : 1, zone, holder);
  }, draft);
}

/** Adds something for each choice that a cost in the text has a player make. */
export function withChoices(stage: Stage, draft: Draft, text: unknown, actor: string): Draft {
  return choicesIn(text).reduce((sofar, { verb, filter, count }) => {
    const zone = zonesIn(filter)[0] ?? (/discard|reveal/.test(verb) ? "hand" : "battlefield");
    return supplied(stage, sofar, filter, count, zone, holderFor(sofar, filter, actor) ?? actor);
  }, draft);
}

/** Drafts with more in their set-up, the least first. */
export function* stocked(stage: Stage, draft: Draft, { source, actor }: Timing): Generator<Draft> {
  const forCosts = withChoices(stage, draft, source, actor);
  // Another permanent may grant a way to cast it, or add to its cost.
  const statics = draft.placed
    .filter(({ zone }) => zone === "battlefield")
    .flatMap(({ entity }) => faceOf(entity)?.abilities.filter(({ kind }) => kind === "static") ?? []);
  const forAllCosts = withChoices(stage, forCosts, statics, actor);
  const aimed = [...new Set([draft, forCosts, forAllCosts])].map((each) => withTargets(stage, each, source, actor));
  yield* new Set([forCosts, forAllCosts, ...aimed].filter((way) => way !== draft));
}
