import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { canBeAttacked } from "../../../engine/combat/state.ts";
import { type Context, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { opponentsOf } from "../../../engine/state/players.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { DEFENDING_PLAYER } from "../../combat/attacking/ir.ts";
import "./ir.ts";

function createMyriad(ctx: Context): Outcome {
  const { game, controller: player } = ctx;
  const defending = selectPlayers(ctx, DEFENDING_PLAYER);
  const effects = flatMap(
    opponentsOf(game, player).filter((opponent) => !defending.includes(opponent)),
    (opponent): Effect[] => {
      const about = (): string =>
        `whether to have a copy of ${nameOf(game, ctx.source)} attack ${nameOf(game, opponent)}`;
      if (!askYesNo(game, { purpose: "may", player, about, rule: "702.116a" })) return [];
      const planeswalkers = permanentsOf(game, opponent).filter(
        (id) => hasType(game, id, "Planeswalker") && canBeAttacked(game, id),
      );
      const name = `attacked for ${opponent}`;
      remember(ctx, name, outcomeOf([opponent, ...planeswalkers]));
      return [
        {
          kind: "create",
          count: 1,
          tokens: [{ copyOf: SELF, except: [] }],
          tapped: true,
          attacking: recalling(name),
        },
      ];
    },
  );
  return effects.length > 0 ? execute(ctx, { kind: "simultaneously", effects }) : outcomeOf([]);
}

export const myriad = { effects: { createMyriad: { run: createMyriad, phrase: null } } } satisfies Mechanic;
