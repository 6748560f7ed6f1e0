/** Tries what the question does not say the other way, since an answer may not rest on an assumption. */
import { type Draft, withSetUp } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";

export interface Supposition {
  readonly draft: Draft;
  /** To follow "It depends on". */
  readonly on: string;
  /** What is so in the plain draft, and in this one. */
  readonly plainly: string;
  readonly otherwise: string;
}

const OTHER_CARDS = { hand: 2, library: 25 };

/** Hands are empty and libraries hold lands, unless the question says what they hold. */
function withOtherCards(stage: Stage, draft: Draft): Supposition {
  const filled = draft.players
    .flatMap((player) => (["hand", "library"] as const).map((zone) => ({ player, zone })))
    .filter(({ player, zone }) => draft.setUps[player]?.[zone] === undefined)
    .reduce((sofar, where) => {
      const entity = {
        key: -1 - sofar.placed.length,
        qualities: [],
        count: OTHER_CARDS[where.zone],
        isGiven: false,
        relatives: [],
      };
      return placed(
        stage,
        where.zone === "library" ? withSetUp(sofar, where.player, { library: [] }) : sofar,
        entity,
        where,
      );
    }, draft);
  return {
    draft: filled,
    on: "cards that the question does not name",
    plainly: "the hands hold nothing else and the libraries hold lands",
    otherwise: "the hands and libraries hold creature cards",
  };
}

export function suppositions(stage: Stage, draft: Draft): Supposition[] {
  return [withOtherCards(stage, draft)];
}
