/** What a game asks of its players, and what they answer, as plain data. */

/** Something to do with priority. Take one from the question's `actions`: the other fields depend on the kind. */
export interface Action {
  readonly kind: string;
  readonly object?: number;
}

export interface Attacks {
  readonly attacks: readonly { readonly attacker: number; readonly defender: number }[];
  /** Leave out what is illegal and add what is required, where otherwise the answer would be refused. */
  readonly orLegalPart?: boolean;
}

export interface Blocks {
  readonly blocks: readonly { readonly blocker: number; readonly attacker: number }[];
  /** As for attacks. */
  readonly orLegalPart?: boolean;
}

export type Answer = Action | boolean | number | string | readonly number[] | Attacks | Blocks;

export interface Choice {
  readonly label: string;
  readonly answer: Answer;
}

/** A player or an object. They share one range of ids, in which a player's id is their seat. */
export interface Candidate {
  readonly id: number;
  readonly label: string;
}

/** Each kind's comment says what its answer is. */
export type Asking =
  /** One of `actions`, of which the first is to pass. */
  | { readonly kind: "priority"; readonly actions: readonly { readonly label: string; readonly answer: Action }[] }
  /** A boolean. */
  | { readonly kind: "yesNo" }
  /** A whole number. Where the rules set no greatest, `max` is the greatest that can be paid for, or a round figure. */
  | { readonly kind: "number"; readonly min: number; readonly max: number }
  /** An index into `options`. With `payment`, they are the ways to pay mana that take more than tapping. */
  | { readonly kind: "option"; readonly options: readonly string[]; readonly payment?: true }
  /** A list of indexes into `options`, each of them among `legal`. */
  | {
      readonly kind: "modes";
      readonly options: readonly string[];
      readonly legal: readonly number[];
      readonly min: number;
      readonly max: number;
      readonly mayRepeat: boolean;
    }
  /** A list of ids. For `order` it is all of them, in the order in which they are put. */
  | {
      readonly kind: "target" | "choose" | "order";
      readonly candidates: readonly Candidate[];
      readonly min: number;
      readonly max: number;
    }
  /** A list of shares, in the order of `among`. */
  | { readonly kind: "divide"; readonly among: readonly Candidate[]; readonly total: number; readonly atLeast: number }
  /** `Attacks` or `Blocks`. Each creature comes with what it could attack, or block, by itself. */
  | {
      readonly kind: "attackers" | "blockers";
      readonly creatures: readonly (Candidate & { readonly against: readonly Candidate[] })[];
    }
  /** The name of any card that fits. `known` holds those that the player knows of. */
  | { readonly kind: "cardName"; readonly known: readonly string[] };

export type Question = Asking & {
  /** Who answers. */
  readonly player: number;
  readonly prompt: string;
  readonly rule?: string;
  /** A legal answer that does little: to pass, to keep, the first candidates. */
  readonly assumed: Answer;
};

/** Why a game did not come to its end. */
export interface Stop {
  readonly cause: "limit" | "crash";
  readonly message: string;
}
