/** 732.2a: a group of steps that is taken a number of times. Every round is played in full. */
import type { Sentence } from "../../engine/explanation.ts";
import type { Path } from "../problem.ts";
import type { ScenarioStep } from "../read/step.ts";
import type { Used } from "./choices.ts";
import type { Table } from "./table.ts";

type Steps = Generator<[ScenarioStep, Path]>;

/** The same for two rounds that differ only in their numbers. */
function gist(entries: readonly Sentence[]): string {
  return entries.map(({ text }) => text.replace(/-?\d+/g, "")).join("\n");
}

function* rounds(table: Table, { times, steps }: ScenarioStep & { kind: "repeat" }, path: Path): Steps {
  const { game, agent } = table;
  const entries = game.log?.entries ?? [];
  const brevity = times > 2 ? " Rounds that go like the one before are left out, but for the last." : "";
  if (times > 1) game.log?.say(`These steps are taken ${times} times.${brevity}`, "732.2a");
  let before: string | undefined;
  let answers: readonly Used[] = [];
  for (let round = 1; round <= times && !game.state.over; round++) {
    const start = entries.length;
    if (times > 1) game.log?.say(`Round ${round} of ${times}.`, "732.2a");
    const endRound = agent.sheet.beginRound(answers);
    yield* writtenOut(table, steps, path);
    answers = endRound();
    const told = entries.slice(start);
    const now = gist(told);
    if (now === before && round < times && !game.state.over)
      for (const [at, entry] of told.entries()) entries[start + at] = { ...entry, routine: true };
    before = now;
  }
}

/** Each step to be taken, with its place in the file. The caller takes it before asking for the next. */
export function* writtenOut(table: Table, steps: readonly ScenarioStep[], path: Path): Steps {
  for (const [index, step] of steps.entries()) {
    yield [step, [...path, index]];
    if (step.kind === "repeat") yield* rounds(table, step, [...path, index, "steps"]);
  }
}
