import { seeded } from "../engine/state/random.ts";

/** Seeded random numbers for bots and searches, apart from the game's own. It is sfc32 too, but changes in place. */
export class Dice {
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  /** Each `stream` of a seed gives other numbers, and none gives those of a game with that seed. */
  constructor(seed: number, stream = 0) {
    const [a, b, c, d] = seeded(seed);
    this.#a = a ^ Math.imul(stream + 1, 0x9e3779b9);
    this.#b = b;
    this.#c = c;
    this.#d = d;
    for (let round = 0; round < 12; round++) this.fraction();
  }

  /** From 0 up to but not including 1. */
  fraction(): number {
    const sum = (((this.#a + this.#b) | 0) + this.#d) | 0;
    const c = this.#c;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + sum) | 0;
    this.#d = (this.#d + 1) | 0;
    return (sum >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to but not including `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(items.length)];
  }

  /** `count` of the items, in a random order. */
  some<T>(items: readonly T[], count: number): T[] {
    const left = items.slice();
    const taken: T[] = [];
    while (taken.length < count && left.length > 0) taken.push(...left.splice(this.below(left.length), 1));
    return taken;
  }
}
