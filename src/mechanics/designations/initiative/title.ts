import type { TitleFacts } from "../titles/ir.ts";

export const INITIATIVE: TitleFacts = {
  name: "The Initiative",
  verb: "takes the initiative",
  plainVerb: "take the initiative",
  takenBy: "726.1",
  rule: "726.2",
  text: [
    "At the beginning of your upkeep, venture into Undercity.",
    "Whenever you take the initiative, venture into Undercity.",
    "Whenever one or more creatures a player controls deal combat damage to you, that player takes the initiative.",
  ].join("\n"),
  // 726.5
  canBeRetaken: true,
};
