import type { About } from "../about.ts";

export const about = {
  kinds: {
    choose: {
      page({ max }, at) {
        if (max === "any") at.cite("107.1c");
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
    "self", "attached", "you", "actor", "activePlayer", "target", "each", "bind", "recall", "candidate", "controllerOf",
    "ownerOf", "union", "among", "topOfLibrary",
  ],
} satisfies About;
