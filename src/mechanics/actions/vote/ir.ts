import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.38: each player votes, starting with the controller, for a word or for something that fits. */
    vote: {
      for: readonly string[] | Filter;
      /** The votes are revealed only once all are cast. */
      secretly?: true;
      /** "Up to one": a player may vote for nothing. */
      optional?: true;
    };
    /** 701.55 */
    villainousChoice: { options: readonly { readonly text: string; readonly effect: Effect }[] };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    votesReceived: NoFields;
  }
  interface AmountKinds {
    votes: { for: string };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** It got more votes than any other word or, with `orTied`, no fewer. */
    winsVote: { word: string; orTied: boolean };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** "With the most votes or tied for most votes". */
    mostVotes: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** Its controller gets, or with `optional` may take, one more vote (701.38d). */
    extraVote: { optional: boolean };
    /** Its controller chooses how each player votes. */
    choosesVotes: NoFields;
    /** 701.55c */
    facesChoiceAgain: { player: Filter };
  }
}
declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** A player for each vote for that word, so one who voted for it twice is there twice. */
    voters: { for: string };
  }
}
declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player` with those who voted for something that you did, and `other` with those who did for something else. */
    votingEnds: NoFields;
  }
}
