import { type About, onTrigger } from "../../about/about.ts";

export const about = {
  kinds: {
    turnedFaceDown: { page: ["708.2", /\bturned face down\b/], events: [] },
    manifest: {
      page(_, at) {
        at.clause(["701.40a", "701.40b"], /\bmanifests?\b(?! dread)/i);
        at.clause(["701.58a", "701.58b"], /\bcloaks?\b/i);
      },
      does: ["face-down", "put-onto-battlefield"],
    },
    manifestDread: {
      page: [["701.62a", "701.40a", "701.40b"], /\bmanifests? dread\b/i],
      does: ["face-down", "put-onto-battlefield"],
    },
    turnFaceDown: { page: [["708.2", "708.2b"], /\bface down\b/], does: ["face-down"] },
    turnFaceUp: { page: ["708.8", /\bface up\b/], does: ["face-up"] },
    turnedFaceUp: { page: onTrigger("708.8", /\bface up\b/), events: ["face-up"] },
    faceDown: { page: ["708.2", /\bface-down (?:creature|permanent|spell)/i] },
    asTurnedFaceUp: { page: [["614.1e", "708.11"], /\bis turned face up\b/], does: [] },
    putFaceDown: { page: [["708.2", "708.3"], /\bface down\b/], does: ["face-down", "put-onto-battlefield"] },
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
