import { expect, it } from "vitest";
import { runScenarios } from "../../src/scenario/run.ts";
import { describeShared, sharedCards } from "../support/shared.ts";
import { BIG_BOARDS, tenthOf } from "./boards.ts";
import { PAST_LIMITS } from "./past-limits.ts";

const run = (text) => [...runScenarios(text, "q.yaml", sharedCards())];

describeShared("a scenario past a limit", () => {
  it.each(PAST_LIMITS.filter(({ isSlow }) => !isSlow))("names it: $what", ({ text, status, words }) => {
    expect(run(text())).toMatchObject([{ status, message: expect.stringContaining(words) }]);
  });
});

describeShared("a big board", () => {
  it.each(
    BIG_BOARDS.map((board) =>
      board.size > 100
        ? [board.what(tenthOf(board)), board.scenario(tenthOf(board))]
        : [board.what(board.size), board.scenario(board.size)],
    ),
  )("is played right: %s", (_what, scenario) => {
    const [{ message, status }] = run(JSON.stringify(scenario));
    expect(message ?? status).toBe("passed");
  });
});
