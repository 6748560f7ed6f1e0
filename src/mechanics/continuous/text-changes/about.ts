import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    exchangeTextBoxes: { page: [["612.5", "613.1c"], /\btext boxes\b/], does: [] },
    takeFullText: { page: [["612.6", "613.1c"], /\bfull text\b/], does: [] },
    changeText: { page: [["612.1", "612.2", "612.3", "613.1c"], /\bchange the text\b/i], does: [] },
  },
  withoutFacts: ["takeTextBox", "replaceWord"],
} satisfies About;
