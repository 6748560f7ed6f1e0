import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf, shownTo } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { Move } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectsIn } from "../../../engine/state/read.ts";
import type { Replacement } from "../../../ir/static.ts";
import { familyOf } from "../../../ir/subtypes.ts";
import { reveal } from "../../actions/reveal/rules.ts";
import { enteringWith } from "../shared/entering-rules.ts";
import "./ir.ts";

function amplify({ game, source, controller: player }: Context, { each }: Replacement<"amplify">, move: Move): number {
  const types = characteristicsOf(game, source).subtypes.filter((type) =>
    familyOf(type, game.newSubtypes).includes("Creature"),
  );
  const candidates = objectsIn(game, "hand", player).filter(
    (id) => id !== move.object && characteristicsOf(game, id).subtypes.some((type) => types.includes(type)),
  );
  const about = (): string => `what to reveal for ${nameOf(game, source)}`;
  const shown = askEntities(game, { purpose: "choose", player, about, candidates, min: 0, max: candidates.length });
  if (shown.length > 0)
    game.log?.say(`${nameOf(game, player)} reveals ${shownTo(game, "all", () => namesOf(game, shown))}.`, "701.20a");
  reveal(game, player, shown);
  return shown.length * each;
}

export const amplifyRules = { replacements: { amplify: enteringWith<"amplify">(amplify) } } satisfies Mechanic;
