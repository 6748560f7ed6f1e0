import { type About, when } from "../../../about/about.ts";

export const about = {
  kinds: {
    endEarly: { page: ({ what }, at) => at.cite(what === "turn" ? "724.1" : "724.2"), does: ["end-turn"] },
    extraTurn: {
      page(node, at) {
        if ("count" in node) at.cite("500.7");
      },
      does: ["extra-turn"],
    },
    addSteps: {
      page({ after, steps, ownTurn }, at) {
        at.cite(after === "step" ? "500.9" : steps.length === 1 && !steps[0]?.startsWith("main") ? "500.10" : "500.8");
        if (ownTurn) at.cite("500.10a");
        if (steps.includes("main2")) at.cite("505.1a");
      },
      does: ({ steps }) => ["extra-step", ...when(steps.includes("begin-combat"), "extra-combat")],
    },
    drawsInStepOf: { page: "504.1", does: ["draw"] },
    skipOnce: { page: ["614.1b", "614.10"], does: [] },
    skipNext: { page: ["614.1b", "614.10", "614.10a"], does: ["skip"] },
    turnBegins: { events: ["turn"] },
  },
  withoutFacts: ["addedPhase"],
  terms: {
    does: {
      "end-turn": "ends the turn or the combat phase",
      "extra-combat": "adds a combat phase",
      "extra-step": "adds a step or phase",
      "extra-turn": "gives an extra turn",
      skip: "skips a step, phase or turn",
    },
    events: { turn: "a turn begins" },
  },
} satisfies About;
