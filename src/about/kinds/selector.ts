import type { About } from "../about.ts";

export const about = {
  kinds: {
    choose: {
      page({ max }, at) {
        if (max === "any") at.clause("107.1c", /\bany number of\b/i);
      },
    },
    attached: {
      page(_, at) {
        at.words("301.5f", /\bequipped creature\b/i);
        at.words("303.4m", /\benchanted [\w-]+/i);
      },
    },
    grantor: {
      page(_, at) {
        // Protection uses the same noun to spare the Aura that grants it.
        if (at.ability.kind !== "static" && !at.isImplied) at.whole("201.5a");
      },
    },
  },
  // biome-ignore format: a list of names
  withoutFacts: [
    "self", "you", "actor", "activePlayer", "target", "each", "bind", "recall", "candidate", "controllerOf",
    "ownerOf", "union", "among", "topOfLibrary",
  ],
} satisfies About;
