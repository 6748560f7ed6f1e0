/** 611.2b: a "for as long as" that ended while its ability was on the stack is over, even if it holds again. */
import type { Condition } from "../../ir/condition.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Context } from "../context.ts";
import { objectOf } from "../state/read.ts";

/** Whether the source was untapped, or left its controller, since the ability whose duration asks that went on the stack. */
export function hasLapsed({ game, source, controller, ability, stackObject }: Context, condition: Condition): boolean {
  if (!ability || stackObject === null || condition.kind !== "still" || condition.subject.kind !== "self") return false;
  const asked = kindsIn(condition.filter);
  const wasTapped = asked.has("tapped") && ability.kind === "activated" && kindsIn(ability.cost).has("tapSymbol");
  const since = objectOf(game, stackObject).timestamp;
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    for (const event of moment.events) {
      if (event.kind === "activate" && event.object === stackObject) return false;
      if (event.kind === "untap" && event.object === source && wasTapped) return true;
      const isLost = event.kind === "controlChange" && event.object === source && event.from === controller;
      if (isLost && asked.has("controlledBy") && moment.after.clock > since) return true;
    }
  }
  return false;
}
