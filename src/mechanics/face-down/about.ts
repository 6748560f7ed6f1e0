import { type About, ifWorded, onTrigger } from "../../about/about.ts";

export const about = {
  kinds: {
    turnedFaceDown: { page: "708.2", events: [] },
    manifest: {
      page: ({ as }, at) => at.cite(as.abilities.length > 0 ? ["701.58a", "701.58b"] : ["701.40a", "701.40b"]),
      does: ["face-down", "put-onto-battlefield"],
    },
    manifestDread: { page: ["701.62a", "701.40a", "701.40b"], does: ["face-down", "put-onto-battlefield"] },
    turnFaceDown: { page: ["708.2", "708.2b"], does: ["face-down"] },
    turnFaceUp: { page: "708.8", does: ["face-up"] },
    turnedFaceUp: { page: onTrigger("708.8"), events: ["face-up"] },
    faceDown: { page: ifWorded("708.2", /\bface-down (?:creature|permanent|spell)/i) },
    asTurnedFaceUp: { page: ["614.1e", "708.11"], does: [] },
    putFaceDown: { page: ["708.2", "708.3"], does: ["face-down", "put-onto-battlefield"] },
  },
  withoutFacts: ["ownTurnUp"],
  unreadWords: [
    [/\bmanifests? dread\b/i, "701.62a"],
    [/\bmanifests? (?:the|a|those|one)\b/i, "701.40a"],
    [/\bcloaks? (?:the|a|those|one|two)\b/i, "701.58a"],
  ],
  terms: {
    does: { "face-down": "puts or turns a permanent face down", "face-up": "turns a permanent face up" },
    events: { "face-up": "a permanent is turned face up" },
  },
} satisfies About;
