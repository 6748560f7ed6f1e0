/** Guesses at what the nouns and numbers of an effect will stand for. */
import { flatMap } from "../../engine/lists.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import type { Amount } from "../../ir/amount.ts";
import type { Selector } from "../../ir/selector.ts";
import { bestFirst, sum, untappedLands, worth } from "./worth.ts";

/** An effect as the bot imagines it resolving. */
export interface Prospect {
  readonly sight: Sight;
  readonly source: ObjectId;
  /** Who carries the instruction out. */
  readonly actor: PlayerId;
  readonly targets: readonly (readonly Id[])[];
  readonly names: Map<string, readonly Id[]>;
}

export function prospectOf(sight: Sight, source: ObjectId, targets: Prospect["targets"] = []): Prospect {
  return { sight, source, actor: sight.player, targets, names: new Map() };
}

/** Nothing, where it can't be told beforehand. */
export function subjects(prospect: Prospect, selector: Selector): readonly Id[] {
  const { sight, source, actor } = prospect;
  switch (selector.kind) {
    case "self":
      return [source];
    case "you":
      return [sight.player];
    case "actor":
      return [actor];
    case "target":
      return prospect.targets[selector.slot] ?? [];
    case "attached": {
      const host = sight.status(source).attachedTo;
      return host === null ? (prospect.names.get("attached") ?? []) : [host];
    }
    case "each":
      return sight.fitting(source, selector.filter, { actor });
    case "choose": {
      const cheapest = bestFirst(sight.fitting(source, selector.filter, { actor }), (id) => -worth(sight, id));
      return cheapest.slice(0, guess(prospect, selector.min));
    }
    case "bind": {
      const ids = subjects(prospect, selector.of);
      prospect.names.set(selector.name, ids);
      return ids;
    }
    case "recall":
      return prospect.names.get(selector.name) ?? [];
    case "controllerOf":
    case "ownerOf":
      return subjects(prospect, selector.of).map((id) => sight.holder(id));
    case "union":
      return flatMap(selector.of, (each) => subjects(prospect, each));
    default:
      return [];
  }
}

/** For a number that is not known yet. */
const USUAL = 2;

export function guess(prospect: Prospect, amount: Amount): number {
  if (typeof amount === "number") return amount;
  const { sight, source } = prospect;
  switch (amount.kind) {
    case "x":
      return Math.max(0, untappedLands(sight).length - sight.characteristics(source).manaValue);
    case "count":
      return subjects(prospect, amount.of).length;
    case "sum":
      return sum(amount.of, (each) => guess(prospect, each));
    case "product":
      return amount.of.reduce((product: number, each) => product * guess(prospect, each), 1);
    case "depending":
      return guess(prospect, amount.otherwise);
    case "measured": {
      const { kind } = amount.measure;
      const [first] = subjects(prospect, amount.of);
      const isKnown = first !== undefined && !isPlayer(first) && (kind === "power" || kind === "toughness");
      return isKnown ? (sight.characteristics(first)[kind] ?? 0) : USUAL;
    }
    default:
      return USUAL;
  }
}

/** Adds up what is good for each subject's controller, as it is good for the bot. */
export function forEach(prospect: Prospect, selector: Selector, gain: (id: Id) => number): number {
  return sum(subjects(prospect, selector), (id) => (prospect.sight.isHostile(id) ? -gain(id) : gain(id)));
}
