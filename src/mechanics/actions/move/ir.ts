import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";

/** How an object is when it gets where it is going. */
export interface Arrival {
  readonly tapped?: true;
  /** What it attacks, if that is said (508.4). */
  readonly attacking?: true | Selector;
  /** 509.4 */
  readonly blocking?: Selector;
  readonly transformed?: true;
  /** 110.5b */
  readonly flipped?: true;
  /** In exile (406.3). */
  readonly faceDown?: true;
  /** By default the player who moves it (110.2a). */
  readonly controller?: Selector | "owner";
  readonly attachedTo?: Selector;
  readonly counters?: readonly {
    readonly counter: string;
    readonly amount: Amount;
    /** It gets these only if it fits this as it enters. */ readonly onlyIf?: Filter;
  }[];
}

export interface Destination extends Arrival {
  readonly to: Zone;
  /** In a library: how many cards lie above it. By default none. */
  readonly position?: Amount | "bottom" | "top or bottom" | "second or bottom" | "shuffled";
  /** Who arranges several cards in a library. By default their owner (401.4). */
  readonly order?: "any" | "random";
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** Put, return, exile, shuffle into. */
    move: Destination & {
      objects: Selector;
      /** Where the words say that they are, if their description does not. */
      from?: readonly Zone[];
      /** They come back as soon as this permanent leaves the battlefield (610.3). */
      untilLeaves?: Selector;
      /** Or as soon as this happens. */
      until?: Pattern;
    };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It was this player who exiled it. */
    exiledByPlayer: { player: Selector };
    /** 607.2a */
    exiledWith: {
      source: Selector;
      /** The words of the linked abilities, where the source has others that exile cards too (607.1). */
      by?: readonly string[];
    };
    /** It is what one of these cards became as it left its zone. */
    cameFrom: { cards: Selector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** Those of some cards that no instruction has picked out or moved yet. */
    rest: { of: Selector };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many cards the source has exiled, whether or not they are still in exile. */
    everExiledWith: NoFields;
  }
}
