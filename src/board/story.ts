/** The explanation, step by step, with each choice and check in its place. */
import { listed } from "../engine/characteristics/words/names.ts";
import { explained } from "../game/board.ts";
import type { ScenarioStep } from "../scenario/read/step.ts";
import { STEP_NAMES } from "../scenario/report/answer.ts";
import { plainly } from "./plain-words.ts";
import type { PlayedScenario } from "./played-scenario.ts";
import type { Chapter, Line } from "./scene.ts";

const VERBS = { cast: "Cast", play: "Play", activate: "Activate" } as const;

function deedTitle(step: ScenarioStep): string | undefined {
  switch (step.kind) {
    case "act":
      return `${VERBS[step.action.verb]} ${step.action.card}${step.respond ? " in response" : ""}`;
    case "effect":
      return step.text;
    case "attack":
      return `Attack with ${listed(step.attacks.map(({ card }) => card))}`;
    case "block":
      return `Block with ${listed(step.blocks.map(({ card }) => card))}`;
    case "concede":
      return `${step.player} concedes`;
    case "resolve":
      if (step.count === "all") return "Resolve the stack";
      return step.count === 1 ? "Resolve the top of the stack" : `Resolve the top ${step.count}`;
    case "repeat":
      return `Repeat ${step.times} times`;
    default:
      return undefined;
  }
}

function titleOf(step: ScenarioStep): string {
  const deed = deedTitle(step);
  if (!step.at) return deed ?? "Check";
  const moment = `${step.at.turn ? `turn ${step.at.turn}, ` : "the "}${STEP_NAMES[step.at.step]}`;
  return deed ? `${deed} (${moment})` : `Go to ${moment}`;
}

/** A check that takes no time belongs with the step before it. */
export function isMereCheck(step: ScenarioStep | undefined): boolean {
  return step?.kind === "expect" && !step.at;
}

/** Each line with the index of the step that it belongs to. */
function placedLines({ playing, transcript, steps, prepared }: PlayedScenario): { step: number; line: Line }[] {
  const { game } = playing.table;
  const events = explained(game, game.log?.entries ?? []);
  const stepAt = (index: number): number => transcript.starts.findLastIndex((start) => start <= index);
  const told = new Set<number>();
  const choices = transcript.heard.flatMap(({ step, after, prompt, words, rule, isAssumed, isForced }, number) => {
    if (isForced) return [];
    // The choice stands in for the sentence that says it was assumed.
    for (let index = step < 0 ? 0 : after; isAssumed && index <= after; index++) {
      if (!events[index]?.assumed || told.has(index)) continue;
      told.add(index);
      break;
    }
    const line: Line = { kind: "choice", number, text: `${prompt}: ${words}.`, isAssumed, rules: rule ? [rule] : [] };
    return [{ order: after - 0.25, step, line }];
  });
  const lines = steps.map((_, index) => prepared.scenario.lineOf(["steps", index]));
  const checks = playing.checks.map((check) => {
    const own = steps.findLastIndex(
      ({ kind }, index) => (kind === "expect" || kind === "repeat") && (lines[index] ?? 0) <= check.line,
    );
    const line: Line = { kind: "check", check };
    return { order: check.after - 0.5, step: Math.min(own, stepAt(check.after)), line };
  });
  const happened = events.flatMap((event, index) => {
    const line: Line = { kind: "event", event, times: 1 };
    return told.has(index) || event.routine ? [] : [{ order: index, step: stepAt(index), line }];
  });
  return [...choices, ...checks, ...happened].sort((a, b) => a.order - b.order);
}

/** The same sentence several times running is told once. */
export function withoutRepeats(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const last = kept.at(-1);
    const isRepeat = line.kind === "event" && last?.kind === "event" && last.event.text === line.event.text;
    if (isRepeat && last.event.step === line.event.step && last.event.turn === line.event.turn)
      kept[kept.length - 1] = { ...last, times: last.times + 1 };
    else kept.push(line);
  }
  return kept;
}

export function chaptersOf(played: PlayedScenario): Chapter[] {
  const { steps, reach, playing } = played;
  const byStep = new Map<number, Line[]>();
  for (const { step, line } of placedLines(played)) {
    if (!byStep.has(step)) byStep.set(step, []);
    byStep.get(step)?.push(line);
  }
  const linesOf = (step: number): Line[] => withoutRepeats(byStep.get(step) ?? []);
  const chapters: Chapter[] = [{ title: "Set-up", at: 0, lines: linesOf(-1) }];
  for (const [index, step] of steps.slice(0, reach).entries()) {
    const last = isMereCheck(step) ? chapters.pop() : undefined;
    chapters.push({
      title: last?.title ?? titleOf(step),
      at: index + 1,
      lines: [...(last?.lines ?? []), ...linesOf(index)],
    });
  }
  const [refused, lines, failure] = [steps[reach], linesOf(reach), playing.stop && plainly(playing.stop.message)];
  if (lines.length > 0 || failure)
    chapters.push({ title: refused ? titleOf(refused) : "Then, if everyone passes", lines, failure });
  return chapters;
}
