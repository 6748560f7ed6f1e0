import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    phaseIn: { page: "702.26c", does: [] },
    phaseOut: {
      page: ({ until }, at) => at.cite(until ? ["702.26b", "702.26d", "610.4"] : ["702.26b", "702.26d", "502.1"]),
      does: ["phase-out"],
    },
    phases: {
      page({ way }, at) {
        if (at.role === "trigger") at.cite(way === "out" ? "603.10b" : "702.26c");
      },
      events: ["phase"],
    },
  },
  withoutFacts: ["phasedOutBySource"],
  terms: { does: { "phase-out": "phases a permanent out" }, events: { phase: "a permanent phases in or out" } },
} satisfies About;
