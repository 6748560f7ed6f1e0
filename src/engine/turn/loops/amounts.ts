/**
 * Watches the amounts that abilities work out on a fork of the game, such as "the number of creatures you control", and
 * supposes them to be far greater. That stands in for the billions of tokens which a loop would come to make.
 */
import type { AmountKinds, AmountNode } from "../../../ir/amount.ts";
import { amountOf, compare } from "../../characteristics/evaluate/amount.ts";
import type { Context } from "../../context.ts";
import type { Rulebook } from "../../rulebook.ts";
import { isPlayer } from "../../state/ids.ts";

export interface Reading {
  /** Which words were read, and for whom. */
  readonly key: string;
  readonly value: number;
  /** The value is how far the two sides of an "exactly" were apart. */
  readonly isGap: boolean;
}

export interface Shift {
  readonly from: number;
  readonly by: number;
}

export class WatchedAmounts {
  /** The rules by which the fork is to be played. */
  readonly rules: Rulebook;
  readonly readings: Reading[] = [];
  /** By a reading's key. */
  readonly shifts: Map<string, Shift> = new Map();
  readonly #numbers = new Map<object, number>();

  constructor(rules: Rulebook) {
    const read = <K extends keyof AmountKinds>(ctx: Context, node: AmountNode<K>): number =>
      this.#read(this.#keyOf(ctx, node), rules.amounts[node.kind].value(ctx, node));
    const watched: Rulebook["conditions"]["compare"]["holds"] = (ctx, node) => {
      const [left, right] = [amountOf(ctx, node.left), amountOf(ctx, node.right)];
      if (node.comparison === "=")
        this.readings.push({ key: this.#keyOf(ctx, node), value: Math.abs(left - right), isGap: true });
      // The rules' own handler stops counting once it has enough, and so would not read the amount.
      const isCount = typeof node.left === "object" && node.left.kind === "count";
      return isCount ? compare(left, node.comparison, right) : rules.conditions.compare.holds(ctx, node);
    };
    const reading = Object.entries(rules.amounts).map(([kind, handler]) => [kind, { ...handler, value: read }]);
    const amounts = { ...rules.amounts, ...Object.fromEntries(reading) };
    this.rules = {
      ...rules,
      amounts,
      conditions: { ...rules.conditions, compare: { ...rules.conditions.compare, holds: watched } },
    };
  }

  #keyOf({ controller, actor, candidate }: Context, node: object): string {
    if (!this.#numbers.has(node)) this.#numbers.set(node, this.#numbers.size);
    return `${this.#numbers.get(node)} ${controller} ${actor} ${candidate !== null && isPlayer(candidate) && candidate}`;
  }

  #read(key: string, value: number): number {
    this.readings.push({ key, value, isGap: false });
    const shift = this.shifts.get(key);
    // It may have come that far already, through its parts or the tallies that it reads.
    return shift && Math.abs(value - shift.from) < Math.abs(shift.by) / 2 ? value + shift.by : value;
  }
}

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly isGap: boolean;
}

export function rangesOf(readings: readonly Reading[]): Map<string, Range> {
  const ranges = new Map<string, Range>();
  for (const { key, value, isGap } of readings) {
    const { least = value, most = value } = ranges.get(key) ?? {};
    ranges.set(key, { least: Math.min(least, value), most: Math.max(most, value), isGap });
  }
  return ranges;
}
