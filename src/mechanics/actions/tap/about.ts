import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    tap: { page: "701.26a", does: ["tap"], cost: ["tap"] },
    untap: { page: "701.26b", does: ["untap"], cost: ["untap"] },
    doesNotUntap: { page: "502.3", does: ["freeze"] },
    asYouUntap: { page: "502.3", does: [] },
    untapsOneType: { page: "502.3", does: ["freeze"] },
    mayNotUntap: { page: "502.3", does: [] },
    missUntap: { page: "502.3", does: ["freeze"] },
    untapLimit: { page: "502.3", does: ["freeze"] },
    untapsWithOthers: { page: "502.3", does: ["untap"] },
    becomesTapped: {
      page: ({ player }, at) => !player && at.role === "trigger" && at.cite("603.2e"),
      events: ["tapped"],
    },
    becomesUntapped: {
      page: ({ player }, at) => !player && at.role === "trigger" && at.cite("603.2e"),
      events: ["untapped"],
    },
  },
  terms: {
    does: { freeze: "keeps a permanent from untapping", tap: "taps a permanent", untap: "untaps a permanent" },
    events: { tapped: ["a permanent becomes tapped", "tap"], untapped: ["a permanent becomes untapped", "untap"] },
  },
} satisfies About;
