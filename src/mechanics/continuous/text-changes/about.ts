import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    exchangeTextBoxes: { page: ["612.5", "613.1c"], does: [] },
    takeFullText: { page: ["612.6", "613.1c"], does: [] },
    changeText: { page: ["612.1", "612.2", "612.3", "613.1c"], does: [] },
  },
  withoutFacts: ["takeTextBox", "replaceWord"],
} satisfies About;
