import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { act } from "../../../engine/events/perform.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isPlayer } from "../../../engine/state/ids.ts";
import { apnapOrder, areOpponents } from "../../../engine/state/players.ts";
import { counterCount, countersOn, permanents } from "../../../engine/state/read.ts";
import { putEvent } from "../counters/verbs.ts";
import { chooseAny } from "../keyword-action/permanents.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.34 */
function proliferate(ctx: Context): Outcome {
  const { game, actor: player } = ctx;
  const kindsOn = (id: Id): string[] =>
    Object.keys(countersOn(game, id)).filter((kind) => counterCount(game, id, kind) > 0);
  const candidates = [...permanents(game), ...apnapOrder(game)].filter((id) => kindsOn(id).length > 0);
  const chosen = chooseAny(ctx, candidates, "what to proliferate");
  const teammateFirst = (id: Id, at: number): boolean =>
    chosen.slice(0, at).some((other) => isPlayer(other) && !areOpponents(game, id, other));
  game.log?.say(`${nameOf(game, player)} proliferates.`, "701.34a");
  const events = flatMap(chosen, (id, at) =>
    flatMap(kindsOn(id), (kind) =>
      kind === "poison" && isPlayer(id) && teammateFirst(id, at) ? [] : [putEvent(ctx, id, kind, 1)],
    ),
  );
  const given = act(ctx, events);
  return outcomeOf(chosen.filter((id) => given.some((event) => event.kind === "putCounters" && event.on === id)));
}

export const proliferateRules = {
  effects: { proliferate: asAction<"proliferate">("proliferate", { run: proliferate, phrase: () => "proliferate" }) },
} satisfies Mechanic;
