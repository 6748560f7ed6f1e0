import { listed } from "../../engine/characteristics/words/names.ts";
import { namesFor } from "../../engine/characteristics/words/nouns.ts";
import { factIfWorded, type Wording, whole } from "../../engine/characteristics/words/wording.ts";

export const manaWording = {
  amounts: {
    manaSpent: (ctx, { on, take, types, snow, ...others }) => {
      if (snow || take === "commonest color" || Object.keys(others).length > 1) return undefined;
      const what =
        take === "colors"
          ? "number of colors"
          : `amount of ${
              types
                ? listed(
                    types.map((type) => `{${type}}`),
                    "or",
                  )
                : "mana"
            }`;
      return factIfWorded(whole`the ${what} spent to cast ${namesFor(ctx, on)}`, "601.2h");
    },
  },
} satisfies Partial<Wording>;
