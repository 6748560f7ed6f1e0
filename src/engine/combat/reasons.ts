/** What combat damage, and death by damage, rest on. */

import { characteristicsIn, characteristicsOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { sayOnce } from "../characteristics/words/say.ts";
import { fact } from "../characteristics/words/wording.ts";
import { lethalTotal } from "../events/damage.ts";
import type { Game } from "../game.ts";
import { MOST_EXAMINED } from "../reasons/near-misses.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { blockObstacles } from "./block-rules.ts";
import { blockedBy } from "./state.ts";

/** 506.4a, 506.4b: call before combat damage. Tells of blocks that could not be declared now. */
export function explainStandingBlocks(game: Game, blockers: readonly ObjectId[]): void {
  const obstacles = blockObstacles(game);
  for (const actor of blockers.slice(0, MOST_EXAMINED)) {
    const target = blockedBy(game, actor).find((attacker) => obstacles({ actor, target: attacker }).length > 0);
    if (target === undefined) continue;
    const name = nameOf(game, actor);
    const told = objectOf(game, actor).tapped
      ? fact(`${name} is tapped, but it is still blocking and deals its combat damage`, "506.4b")
      : fact(
          `${name} could not be declared to block ${nameOf(game, target)} now, but it is blocking already`,
          "506.4a",
          "509.1b",
        );
    sayOnce(game, told);
  }
}

/** 120.6: call for a creature with lethal damage. Tells if that was not lethal when it was dealt. */
export function explainOldDamage(game: Game, id: ObjectId): void {
  const object = objectOf(game, id);
  if (lethalTotal(game, id) !== characteristicsOf(game, id).toughness) {
    sayOnce(
      game,
      fact(
        `An effect measures the damage on ${nameOf(game, id)} against its power, and not its toughness`,
        "704.5g",
        "101.1",
      ),
    );
    return;
  }
  let moment = game.state.history;
  while (moment && !moment.events.some((event) => event.kind === "damage" && event.to === id)) moment = moment.earlier;
  if (!moment || (characteristicsIn(moment.after, object).toughness ?? 0) <= object.damage) return;
  const { toughness } = characteristicsOf(game, id);
  sayOnce(
    game,
    fact(
      `${nameOf(game, id)} still has ${object.damage} damage on it, and its toughness is now ${toughness}`,
      "120.6",
      "704.5g",
    ),
  );
}
