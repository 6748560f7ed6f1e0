/** Tries what the question does not say the other way, since an answer may not rest on an assumption. */
import { objectsIn } from "../../engine/state/read.ts";
import { type Draft, withGame, withSetUp } from "../stage/draft.ts";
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

/** Where the question gives a player sources of mana, it may be about whether they are enough. */
export function withManaCounted(stage: Stage, draft: Draft, player: string): Supposition | undefined {
  const game = stage.trace(draft)?.paused;
  const makesMana = draft.placed.some(
    ({ player: holder, zone, printed }) =>
      holder === player &&
      zone === "battlefield" &&
      (/\bLand\b/.test(printed.type_line ?? "") || /\b[Aa]dd\b/.test(printed.oracle_text ?? "")),
  );
  if (!game || !makesMana || objectsIn(game, "battlefield").length === 0) return undefined;
  const others = draft.players
    .filter((name) => name !== player)
    .reduce((sofar, name) => withSetUp(sofar, name, { mana: "enough" }), draft);
  const { mana: _, ...rest } = others.game;
  return {
    draft: withGame({ ...others, game: rest }, {}),
    on: `${player}'s mana`,
    plainly: `${player} has other mana too`,
    otherwise: `${player} has only the mana that is named`,
  };
}

export function suppositions(stage: Stage, draft: Draft): Supposition[] {
  return [withOtherCards(stage, draft)];
}
