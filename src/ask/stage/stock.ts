/** Supplies what a spell or ability needs and the question does not mention: something to target, or to pay with. */

import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { nextAfter } from "../story/players.ts";
import { choicesIn, faceOf, nodesIn, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { assuming, type Draft } from "./draft.ts";
import type { Timing } from "./moments.ts";
import { partsOf } from "./plain-cards.ts";
import { placed } from "./provide.ts";
import type { Stage } from "./stage.ts";

const INTRINSIC: ReadonlySet<Filter["kind"]> = new Set([
  "type",
  "subtype",
  "supertype",
  "color",
  "keyword",
  "token",
  "tapped",
  "commander",
]);

/** "Has no cards in hand", or none but those that are named. */
export function isToldEmpty({ setUps, placed: all }: Draft, zone: Zone, player: string): boolean {
  const isHeld = all.some(
    (each) => each.zone === zone && each.player === player && each.count > 0 && !each.entity.card,
  );
  return zone !== "library" && setUps[player]?.[zone] !== undefined && !isHeld;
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
  const isPlain = (part: Filter): boolean =>
    INTRINSIC.has(part.kind === "not" ? part.of.kind : part.kind) ||
    (part.kind === "measures" && typeof part.amount === "number");
  const entity = {
    key: -1 - draft.placed.length,
    qualities: partsOf([filter]).filter(isPlain),
    count,
    isGiven: false,
    relatives: [],
  };
  const next = placed(stage, draft, entity, { zone, player });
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
    const isOwn =
      zone !== "battlefield" ||
      partsOf([filter]).some(
        (part) =>
          part.kind === "controlledBy" &&
          contains(part.player, ({ kind }) => kind === "you") &&
          !contains(part, ({ kind }) => kind === "opponent"),
      );
    return supplied(
      stage,
      sofar,
      filter,
      typeof min === "number" ? Math.max(1, min) : 1,
      zone,
      isOwn ? actor : nextAfter(draft.players, actor),
    );
  }, draft);
}

/** Drafts with more in their set-up, the least first. */
export function* stocked(stage: Stage, draft: Draft, { source, actor }: Timing): Generator<Draft> {
  const payable = (start: Draft, text: unknown): Draft =>
    choicesIn(text).reduce((sofar, { verb, filter, count }) => {
      const zone = zonesIn(filter)[0] ?? (/discard|reveal/.test(verb) ? "hand" : "battlefield");
      return supplied(stage, sofar, filter, count, zone, actor);
    }, start);
  const forCosts = payable(draft, source);
  // Another permanent may grant a way to cast it, or add to its cost.
  const statics = draft.placed
    .filter(({ zone }) => zone === "battlefield")
    .flatMap(({ entity }) => faceOf(entity)?.abilities.filter(({ kind }) => kind === "static") ?? []);
  const forAllCosts = payable(forCosts, statics);
  const aimed = [...new Set([draft, forCosts, forAllCosts])].map((each) => withTargets(stage, each, source, actor));
  yield* new Set([forCosts, forAllCosts, ...aimed].filter((way) => way !== draft));
}
