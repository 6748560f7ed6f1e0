import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    facesChoiceAgain: { page: "701.55c", does: [] },
    villainousChoice: { page: ["701.55a", "701.55b"], does: [] },
    vote: { page: "701.38a", does: ["vote"] },
    extraVote: { page: "701.38d", does: [] },
  },
  withoutFacts: ["votes", "winsVote", "mostVotes", "votesReceived", "voters", "votingEnds", "choosesVotes"],
  terms: { does: { vote: "has players vote" } },
} satisfies About;
