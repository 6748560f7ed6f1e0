import { listed } from "../../../engine/characteristics/words/names.ts";
import { groupText } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/characteristics/words/wording.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";

export const devotionWording = {
  amounts: {
    manaSymbols: (ctx, { colors, among }) =>
      factIfWorded(
        whole`the number of ${listed(
          colors.map((color) => COLOR_NAMES[color]),
          "or",
        )} mana symbols among ${groupText(ctx, among)}`,
        "700.5",
      ),
  },
} satisfies Partial<Wording>;
