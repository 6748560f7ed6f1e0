/** The pronouns of a story that could stand for another player or thing than the likeliest. */

import type { Gender } from "../meaning.ts";

export interface Doubt {
  /** Of the clause that it is in. */
  readonly quote: string | undefined;
  /** It is taken for the less likely one. */
  readonly isOther: boolean;
  readonly player?: string;
  readonly gender?: Gender;
  /** It has a player respond to their own deed, or use what is another's. */
  readonly isUnlikely: boolean;
}

export class Doubts {
  readonly all: Doubt[] = [];
  /** Of the clause that is being bound. */
  quote: string | undefined;
  readonly #others: number;

  /** Each bit of `others` has one pronoun, in the order of binding, taken for the less likely one. */
  constructor(others = 0) {
    this.#others = others;
  }

  get #isOther(): boolean {
    return Boolean((this.#others >> this.all.length) & 1);
  }

  thing<T>(likeliest: T, other: T): T {
    const isOther = this.#isOther;
    this.all.push({ quote: this.quote, isOther, isUnlikely: false });
    return isOther ? other : likeliest;
  }

  player(likeliest: string, other: string, gender: Gender | undefined, isResponse: boolean): string {
    const isOther = this.#isOther;
    const player = isOther ? other : likeliest;
    this.all.push({ quote: this.quote, isOther, player, gender, isUnlikely: isResponse && !isOther });
    return player;
  }

  /** The pronoun at that place has a player use what is another's. */
  mistrust(at: number): void {
    const doubt = this.all[at];
    if (doubt) this.all[at] = { ...doubt, isUnlikely: true };
  }

  /** An earlier "he" or "she" has shown which of the two this one is. */
  tellsApart(gender: Gender | undefined): boolean {
    return gender !== undefined && this.all.slice(0, -1).some((each) => each.gender !== undefined);
  }
}
