import { type About, when } from "../../../about/about.ts";

export const about = {
  kinds: {
    endEarly: {
      page({ what }, at) {
        at.clause(what === "turn" ? "724.1" : "724.2", /\bends? the\b/i);
      },
      does: ["end-turn"],
    },
    extraTurn: {
      page(node, at) {
        if ("count" in node) at.clause("500.7", /\bextra turns?\b/);
      },
      does: ["extra-turn"],
    },
    addSteps: {
      page({ after, steps, ownTurn }, at) {
        const added = /\badditional [\w ]*(?:phase|step)s?\b/;
        at.clause(
          after === "step" ? "500.9" : steps.length === 1 && at.says(/\badditional \w+ steps?\b/) ? "500.10" : "500.8",
          added,
        );
        if (ownTurn) at.clause("500.10a", /\byou get\b/i);
        if (steps.includes("main2")) at.clause("505.1a", /\badditional main phase/);
      },
      does: ({ steps }) => ["extra-step", ...when(steps.includes("begin-combat"), "extra-combat")],
    },
    drawsInStepOf: { page: ["504.1", /\bdraw step\b/], does: ["draw"] },
    skipOnce: { page: [["614.1b", "614.10"], /\bskips?\b/i], does: [] },
    skipNext: { page: [["614.1b", "614.10", "614.10a"], /\bskips?\b/i], does: ["skip"] },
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
