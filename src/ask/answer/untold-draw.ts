/** A story begins in the main phase, as if no card had been drawn in the turn. That may not settle an answer. */

import { objectsIn } from "../../engine/state/read.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { type Branch, contains, hasKind } from "../../oracle/tree.ts";
import type { Story } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import type { Trace } from "../play/trace.ts";
import { DRAW } from "../verbs/card-actions.ts";

const DRAWS: Pattern["kind"] = "draws";

const countsDraws = ({ kind, event, of }: Branch): boolean =>
  (kind === "occurred" || kind === "nthThisTurn") && contains([event, of], (node) => node.kind === DRAWS);

/** False if it watches only the draws of its controller, or only those of opponents, and this player is not that. */
function countsFor(ability: Ability, isController: boolean): boolean {
  const watches = (kind: string): boolean =>
    contains(ability, (node) => node.kind === DRAWS && hasKind(node.player, kind));
  return contains(ability, countsDraws) && (watches("opponent") ? !isController : isController || !watches("you"));
}

/** 504.1: by their main phase the active player has most often drawn a card, but not always. */
export function requireDrawsTold({ draft, scenes, names }: Trace, story: Story): void {
  const start = scenes[0]?.game.state.turn;
  const isTold =
    draft.earlier.length > 0 || story.asked.some(({ statements }) => statements.some(({ verb }) => verb === DRAW));
  if (isTold || !start || ["untap", "upkeep", "draw"].includes(start.step)) return;
  const draws = scenes.filter(
    ({ notice, game }) =>
      game.state.turn.number === start.number &&
      notice.kind === "events" &&
      notice.moment.events.some((event) => event.kind === "draw" && event.player === start.active),
  );
  const counter = draft.placed.find(
    ({ entity, label, player, zone }) =>
      zone === "battlefield" &&
      abilitiesIn(entity.card).some((each) => countsFor(each, player === draft.players[0])) &&
      draws.some(({ game }) => objectsIn(game, "battlefield").some((id) => names.labelOf(game, id) === label)),
  );
  if (counter)
    throw new NotUnderstood(
      `${counter.name} counts the cards drawn in a turn. Say whether one has been drawn already.`,
    );
}
