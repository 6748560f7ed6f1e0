import { mayCastNow, offerFrom } from "../../../engine/casting/resolving.ts";
import { cardsWith } from "../../../engine/characteristics/by-trait.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { ownIn } from "../../../engine/characteristics/own-effects.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { asActor, type Context, copyContext } from "../../../engine/context.ts";
import { askOption } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import { trait } from "../../../engine/state/traits.ts";
import { markGame } from "../../../engine/state/write.ts";
import { recalling } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Filter } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import { movesIn } from "../move/moving.ts";
import { movesTo } from "../move/rules.ts";

/** What effects do to a player who is searching their own library. */

const CASTS_WHILE_SEARCHING = trait(({ abilities }) => ownIn(abilities, "castWhileSearching").length > 0);

/** The cards that the player can see in their library and may cast from there are offered before anything is found. */
export function offerCasts(ctx: Context, seen: ReadonlySet<Id>): void {
  for (const card of cardsWith(ctx.game, "library", ctx.actor, CASTS_WHILE_SEARCHING))
    if (seen.has(card) && exists(ctx.game, card)) mayCastNow(ctx, card, offerFrom(ctx, undefined, undefined));
}

/** 723.2: has the search made by whoever controls the player during it. */
export function underControl<T>({ game, actor }: Context, work: () => T): T {
  // 723.1a: the latest effect wins.
  const [latest] = inForce(game, "controlSearches")
    .filter(({ ctx, node }) => includes(ctx, node.players, actor))
    .toSorted((a, b) => b.timestamp - a.timestamp);
  if (!latest) return work();
  const before = game.state.marks.playerControllers ?? {};
  const by = latest.ctx.controller;
  game.log?.say(`${nameOf(game, by)} controls ${nameOf(game, actor)} during the search.`, "723.2");
  markGame(game, { playerControllers: { ...before, [actor]: by } });
  const result = work();
  markGame(game, { playerControllers: before });
  return result;
}

/** The searching spell or ability does not follow the cards into exile. */
export function exileFinds({ game, actor: player }: Context, found: readonly Id[]): void {
  const options = inForce(game, "exileFinds")
    .filter(({ ctx, node }) => includes(ctx, node.players, player))
    .map((effect) => ({ effect, label: nameOf(game, effect.ctx.source), source: effect.ctx.source }));
  if (options.length === 0 || found.length === 0) return;
  const about = (): string => "which effect exiles what was found";
  const { ctx: standing, node } = askOption(game, { purpose: "replacement", player, about, options }).effect;
  const ctx = copyContext(standing, { cantChoose: false });
  const moves = movesIn(
    game,
    perform(
      game,
      asActor(ctx, player, () => movesTo(ctx, found, { to: "exile" })),
    ),
  );
  const exiled = withRoles(ctx, { object: moves.map(({ arriving }) => arriving) });
  const card: Filter = { kind: "is", of: recalling("object") };
  beginEffects(exiled, [{ kind: "mayPlay", player: YOU, card, what: "both", manner: node.manner }], INDEFINITELY);
}
