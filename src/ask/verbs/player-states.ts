/** What the verbs for a player's states have in common. */
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import { many } from "../../oracle/combinators.ts";
import { time } from "../grammar/categories.ts";
import type { StateVerb } from "../verb.ts";

export const OF_PLAYER: StateVerb["roles"] = { doer: { wants: "player" } };
export const MOST_SYMBOLS = 60;
export const seatsIn = (game: Game): PlayerId[] => game.state.players.map(({ id }) => id);

export const when = many(time);
