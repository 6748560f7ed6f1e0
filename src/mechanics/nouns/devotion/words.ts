import { listed } from "../../../engine/explain.ts";
import { groupText } from "../../../engine/reasons/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../../engine/reasons/wording.ts";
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
