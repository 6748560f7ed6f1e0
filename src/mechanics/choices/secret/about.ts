import type { About } from "../../../about/about.ts";

export const about = {
  withoutFacts: ["secretly", "revealChoices", "revealOwnChoice", "guess", "playerChose", "numberChosen"],
} satisfies About;
