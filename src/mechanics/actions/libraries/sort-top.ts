import { listed, nameOf, namesOf, shownTo } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, type Outcome } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { Stage } from "../../../engine/effects/stages.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { topOfLibrary } from "../../../engine/state/read.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { chooseOrder, rearrange } from "../move/to-library.ts";

/**
 * The actor looks at the top of a library, and says which cards leave it and in what order the others stay. The cards
 * move only when all who do this at once have decided (701.22c).
 */
export function sortTop(ctx: Context, owner: PlayerId, count: number, where: string, rule: RuleNumber): Stage {
  const { game, actor: player } = ctx;
  const candidates = topOfLibrary(game, owner, count);
  const about = (): string => `which cards to put ${where}`;
  const leaving = askEntities(game, { purpose: "choose", player, about, candidates, min: 0, max: count, rule });
  const gone = where === BOTTOM ? chooseOrder(game, player, leaving, "bottom") : leaving;
  const staying = chooseOrder(
    game,
    player,
    candidates.filter((id) => !leaving.includes(id)),
    0,
  );
  if (game.log) {
    const library = owner === player ? "their library" : `${nameOf(game, owner)}'s library`;
    const deeds = shownTo(game, player, () => [
      `looks at the top ${count === 1 ? "card" : `${count} cards`} of ${library}`,
      ...(staying.length > 0 ? [`keeps ${namesOf(game, staying.toReversed())} on top`] : []),
      ...(gone.length > 0 ? [`puts ${namesOf(game, gone)} ${where}`] : []),
    ]);
    game.log.say(`${nameOf(game, player)} ${listed(deeds)}.`, rule);
  }
  const next = (): Outcome => {
    rearrange(game, owner, staying, 0);
    if (where === BOTTOM) rearrange(game, owner, gone, "bottom");
    return { ...DONE, amount: staying.length };
  };
  const events = where === BOTTOM ? [] : gone.map((id) => moveEvent(game, id, "graveyard", movedBy(ctx)));
  return { events, settled: [], next };
}

export const BOTTOM = "on the bottom";
