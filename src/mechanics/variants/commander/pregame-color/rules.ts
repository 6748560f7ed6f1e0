import { nameOf } from "../../../../engine/characteristics/words/names.ts";
import { askWord } from "../../../../engine/decisions/ask.ts";
import type { Game } from "../../../../engine/game.ts";
import { onlyWhen } from "../../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../../engine/rulebook.ts";
import { markGame } from "../../../../engine/state/write.ts";
import { COLOR_NAMES, COLORS } from "../../../../ir/terms.ts";
import { commanderOf, commandersIn, currentObject, picksColor, setCommander } from "../commanders.ts";
import "./ir.ts";

/** Nothing can have asked for the colour before the first step. */
function chooseColors(game: Game): void {
  if (!game.state.marks.awaitsPregameColor) return;
  markGame(game, { awaitsPregameColor: false });
  for (const commander of commandersIn(game)) {
    const { origin, owner } = commander;
    if (!picksColor(game, origin) || commander.color) continue;
    const name = (): string => nameOf(game, currentObject(game, commander));
    const word = askWord(game, owner, () => `a color for ${name()}`, Object.values(COLOR_NAMES));
    game.log?.say(`Before the game, ${nameOf(game, owner)} chose ${word} for ${name()}.`, "903.4b");
    setCommander(game, origin, { color: COLORS.find((each) => COLOR_NAMES[each] === word) });
  }
}

export const pregameColor = {
  modifications: {
    becomePregameColor: {
      reads: ["source", "marks"],
      changes: ["colors"],
      layer: "5",
      apply: ({ game }, _node, old, id) => {
        const color = commanderOf(game, id)?.color;
        return color ? { ...old, colors: [color] } : old;
      },
      phrase: () => "is the color that was chosen for it",
    },
  },
  hooks: { stepOpens: onlyWhen({ marks: ["awaitsPregameColor"] }, chooseColors) },
} satisfies Mechanic;
