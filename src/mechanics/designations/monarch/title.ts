import type { TitleFacts } from "../titles/ir.ts";

export const MONARCH: TitleFacts = {
  name: "The Monarch",
  verb: "becomes the monarch",
  plainVerb: "become the monarch",
  takenBy: "725.1",
  rule: "725.2",
  text: "At the beginning of your end step, draw a card.\nWhenever a creature deals combat damage to you, that creature's controller becomes the monarch.",
};
