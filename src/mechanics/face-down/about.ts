import { type About, onTrigger } from "../../about/about.ts";
import { contains } from "../../oracle/tree.ts";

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
    faceDown: {
      page: (_, at) => !at.inNode("not") && !contains(at.holder, ({ zone }) => zone === "exile") && at.cite("708.2"),
    },
    asTurnedFaceUp: { page: ["614.1e", "708.11"], does: [] },
    putFaceDown: { page: ["708.2", "708.3"], does: ["face-down", "put-onto-battlefield"] },
  },
  withoutFacts: ["ownTurnUp"],
  terms: {
    does: { "face-down": "puts or turns a permanent face down", "face-up": "turns a permanent face up" },
    events: { "face-up": "a permanent is turned face up" },
  },
} satisfies About;
