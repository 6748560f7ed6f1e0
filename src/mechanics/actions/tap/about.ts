import { type About, onTrigger } from "../../../about/about.ts";

export const about = {
  kinds: {
    tap: { page: ["701.26a", /\btap(?:s|ping)?\b/i], does: ["tap"], cost: ["tap"] },
    untap: { page: ["701.26b", /\buntaps?\b(?! step)/i], does: ["untap"], cost: ["untap"] },
    doesNotUntap: { page: ["502.3", /\buntap step/], does: ["freeze"] },
    asYouUntap: { page: ["502.3", /\buntap step/], does: [] },
    untapsOneType: { page: ["502.3", /\buntap step/], does: ["freeze"] },
    mayNotUntap: { page: ["502.3", /\buntap step/], does: [] },
    missUntap: { page: ["502.3", /\buntap step/], does: ["freeze"] },
    untapLimit: { page: ["502.3", /\buntap step/], does: ["freeze"] },
    untapsWithOthers: { page: ["502.3", /\buntap step/], does: ["untap"] },
    becomesTapped: { page: onTrigger("603.2e", /\bbecomes? tapped\b/), events: ["tapped"] },
    becomesUntapped: { page: onTrigger("603.2e", /\bbecomes? untapped\b/), events: ["untapped"] },
  },
  terms: {
    does: { freeze: "keeps a permanent from untapping", tap: "taps a permanent", untap: "untaps a permanent" },
    events: { tapped: ["a permanent becomes tapped", "tap"], untapped: ["a permanent becomes untapped", "untap"] },
  },
} satisfies About;
