/** Two versions of a list, each played on the same deals against the same opponents. */

import type { CardCount, GameFormat, Seat } from "../game/setup.ts";
import type { Plan } from "./batch.ts";
import { type PlanOptions, planFor } from "./plan.ts";
import { type Rate, rateOf, Z_95 } from "./rate.ts";
import { formatFor } from "./seats.ts";
import { type Players, type Progress, simulate } from "./simulate.ts";

export interface Comparison {
  /** The deals that both lists played to the end. */
  readonly games: number;
  /** The deals that are left out, because a game crashed or reached a limit. */
  readonly errors: number;
  readonly old: Rate;
  readonly new: Rate;
  /** The new list's win rate less the old one's, with the ends of its 95% interval. */
  readonly difference: { readonly rate: number; readonly low: number; readonly high: number };
  readonly verdict: "better" | "worse" | "unclear";
  /** If it is unclear: the deals in all that would show a difference of this size four times in five. */
  readonly gamesNeeded: number | null;
  /** The copies that the new list has more or, below 0, fewer. */
  readonly changes: readonly { readonly name: string; readonly count: number }[];
  /** The verdict in a sentence. */
  readonly conclusion: string;
}

/** By which of the lists won a deal. */
type Deals = Record<"both" | "onlyOld" | "onlyNew" | "neither" | "errors", number>;

const copiesOf = (list: readonly CardCount[] = []): CardCount[] =>
  list.flatMap((entry) => Array.from({ length: entry.count }, () => ({ ...entry, count: 1 })));

/** The cards that stay take the old list's places, so that a seed shuffles them alike and only the change tells. */
function inPlacesOf(old: Seat, changed: Seat): Seat {
  const left = copiesOf(changed.main);
  const places = copiesOf(old.main).map(({ card }) => {
    const at = left.findIndex((each) => each.card.name === card.name);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  });
  return { ...changed, main: [...places.flatMap((kept) => kept ?? left.shift() ?? []), ...left] };
}

function changesOf(old: Seat, changed: Seat): Comparison["changes"] {
  const counts = new Map<string, number>();
  for (const [{ commanders = [], main = [] }, sign] of [
    [changed, 1],
    [old, -1],
  ] as const) {
    for (const { card, count } of [...commanders, ...main])
      counts.set(card.name, (counts.get(card.name) ?? 0) + sign * count);
  }
  return [...counts]
    .flatMap(([name, count]) => (count === 0 ? [] : { name, count }))
    .sort((one, other) => other.count - one.count);
}

/** Bonett and Price's interval for paired rates, which stays right when few deals differ. */
function differenceOf({ onlyOld, onlyNew }: Deals, games: number): Comparison["difference"] {
  const [lost, gained] = [(onlyOld + 1) / (games + 2), (onlyNew + 1) / (games + 2)];
  const middle = gained - lost;
  const half = Z_95 * Math.sqrt((gained + lost - middle ** 2) / (games + 2));
  const rate = (onlyNew - onlyOld) / Math.max(1, games);
  return { rate, low: Math.max(-1, Math.min(rate, middle - half)), high: Math.min(1, Math.max(rate, middle + half)) };
}

const Z_FOUR_IN_FIVE = 0.841621;
const points = (share: number): string => (100 * share).toFixed(1);

function conclusionOf({ difference, verdict, gamesNeeded, changes, games }: Omit<Comparison, "conclusion">): string {
  const { rate, low, high } = difference;
  const interval = `95% interval ${points(low)} to ${points(high)}`;
  const more = `the new list won ${points(Math.abs(rate))} points ${rate > 0 ? "more" : "less"} (${interval})`;
  if (verdict !== "unclear") return `The change ${verdict === "better" ? "helped" : "hurt"}: ${more}.`;
  if (changes.length === 0) return "No difference: the lists have the same cards.";
  if (games === 0) return "No deal was played to its end by both lists.";
  if (gamesNeeded === null) return `No difference showed: both lists won as often (${interval}).`;
  return `Too close to tell: ${more}. A difference of that size takes about ${gamesNeeded} games for each list to show.`;
}

export function comparisonOf(deals: Deals, changes: Comparison["changes"]): Comparison {
  const { both, onlyOld, onlyNew, neither, errors } = deals;
  const games = both + onlyOld + onlyNew + neither;
  const difference = differenceOf(deals, games);
  const { rate, low, high } = difference;
  const verdict = low > 0 ? "better" : high < 0 ? "worse" : "unclear";
  const variance = (onlyOld + onlyNew) / games - rate ** 2;
  const needed = Math.max(2 * games, ((Z_95 + Z_FOUR_IN_FIVE) ** 2 * variance) / rate ** 2);
  const gamesNeeded = verdict === "unclear" && rate !== 0 ? Math.ceil(Number(needed.toPrecision(2))) : null;
  const rates = { old: rateOf(both + onlyOld, games), new: rateOf(both + onlyNew, games) };
  const figures = { games, errors, ...rates, difference, verdict, gamesNeeded, changes } as const;
  return { ...figures, conclusion: conclusionOf(figures) };
}

export interface ComparisonPlan {
  /** For each opponent, the old list's games and the new one's. */
  readonly pairs: readonly (readonly [Plan, Plan])[];
  readonly changes: Comparison["changes"];
  readonly format: GameFormat;
}

/** Throws what is wrong with the decks or the bots, before any game is played. */
export function planComparison(
  old: Seat,
  changed: Seat,
  opponents: readonly Seat[],
  options: PlanOptions,
): ComparisonPlan {
  const { format = formatFor([old, ...opponents.slice(0, 1)]) } = options;
  const placed = inPlacesOf(old, changed);
  const pairs = opponents.map(
    (opponent) => [planFor([old, opponent], options), planFor([placed, opponent], options)] as const,
  );
  return { pairs, changes: changesOf(old, changed), format };
}

export interface ComparisonProgress extends Pick<Progress, "signal" | "onFailure"> {
  /** After each deal that both lists have played. */
  onDeal?(soFar: () => Comparison): void;
}

/** `games` is for each list against each opponent. Both lists play at once, so one that is stopped has results too. */
export async function compare(
  { pairs, changes }: ComparisonPlan,
  games: number,
  players: Players,
  { signal, onFailure, onDeal }: ComparisonProgress = {},
): Promise<Comparison> {
  const deals: Deals = { both: 0, onlyOld: 0, onlyNew: 0, neither: 0, errors: 0 };
  const soFar = (): Comparison => comparisonOf(deals, changes);
  for (const plans of pairs) {
    /** By deal, the result of the list that has played it first. */
    const waiting = new Map<number, boolean | null>();
    const take = (isNew: boolean, index: number, hasWon: boolean | null): void => {
      const other = waiting.get(index);
      if (other === undefined) {
        waiting.set(index, hasWon);
        return;
      }
      waiting.delete(index);
      if (hasWon === null || other === null) deals.errors++;
      else if (hasWon === other) deals[hasWon ? "both" : "neither"]++;
      else deals[hasWon === isNew ? "onlyNew" : "onlyOld"]++;
      onDeal?.(soFar);
    };
    await Promise.all(
      plans.map((plan, at) =>
        simulate(plan, games, players, { signal, onFailure, onGame: (index, hasWon) => take(at === 1, index, hasWon) }),
      ),
    );
  }
  return soFar();
}
