import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { counterCount, objectsIn } from "../../../engine/state/read.ts";
import { putEvent } from "../counters/verbs.ts";
import { chooseAny } from "../keyword-action/permanents.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.56a */
function timeTravel(ctx: Context): Proposal {
  const { game, actor } = ctx;
  const suspended = objectsIn(game, "exile", actor).filter((id) =>
    abilitiesOf(game, id).keywords.some((name: string) => name === "suspend"),
  );
  const candidates = [...permanentsOf(game, actor), ...suspended].filter((id) => counterCount(game, id, "time") > 0);
  game.log?.say(`${nameOf(game, actor)} time travels.`, "701.56a");
  const events = chooseAny(ctx, candidates, "what travels in time").map(
    (id): GameEvent =>
      askWord(game, actor, () => `whether to add or remove a time counter of ${nameOf(game, id)}`, [
        "remove",
        "add",
      ]) === "add"
        ? putEvent(ctx, id, "time", 1)
        : { kind: "removeCounters", from: id, counter: "time", amount: 1 },
  );
  return { events };
}

export const timeTravelRules = {
  effects: { timeTravel: asAction<"timeTravel">("time travel", { run: timeTravel, phrase: () => "time travel" }) },
} satisfies Mechanic;
