/** A result, as a judge would tell it. */

import type { Step } from "../../ir/terms.ts";
import { printable } from "../../text/printable.ts";
import type { Derivation, Exploration, ScenarioResult, Totals } from "../result.ts";
import { type Board, type CheckResult, type ExplainedEvent, type Pile, STATUSES } from "../result.ts";
import { counted, type Style, wrap } from "./style.ts";
import { ONE_SHUFFLE } from "./unvaried.ts";

export const STEP_NAMES: Readonly<Record<Step, string>> = {
  untap: "untap step",
  upkeep: "upkeep",
  draw: "draw step",
  main1: "first main phase",
  "begin-combat": "beginning of combat",
  attackers: "declare attackers step",
  blockers: "declare blockers step",
  "first-strike": "first-strike damage step",
  damage: "combat damage step",
  "end-combat": "end of combat",
  main2: "second main phase",
  end: "end step",
  cleanup: "cleanup step",
};

const STATUS_COLOURS = { passed: "green", failed: "red", invalid: "red", unsupported: "yellow" } as const;

export function paragraph(text: string, indent: number, style: Style, hang?: number): string[] {
  return printable(text)
    .split("\n")
    .flatMap((line) => wrap(line, indent, style.width, hang));
}

export function sentence(text: string, rules: readonly string[], indent: number, style: Style): string[] {
  const cited = rules.length > 0 ? `${text} [${rules.join(", ")}]` : text;
  const lines = paragraph(cited, indent, style).join("\n");
  const start = rules.length > 0 ? lines.lastIndexOf("[") : lines.length;
  return (lines.slice(0, start) + (start < lines.length ? style.paint("dim", lines.slice(start)) : "")).split("\n");
}

function checkLines({ held, expected, actual, because, line }: CheckResult, style: Style): string[] {
  if (held)
    return paragraph(`✓ ${expected}${because ? `: ${because}` : ""}`, 2, style).map((text) =>
      style.paint("green", text),
    );
  const lines = [`✗ The check on line ${line} does not hold.`, `  Expected: ${expected}`, `  Actual:   ${actual}`];
  return lines.flatMap((text) => paragraph(text, 2, style, 12)).map((text) => style.paint("red", text));
}

export function story({ events, checks }: Pick<ScenarioResult, "events" | "checks">, style: Style): string[] {
  const lines: string[] = [];
  let last: ExplainedEvent | undefined;
  const byPlace = new Map<number, string[]>();
  for (const check of checks)
    byPlace.set(check.after, [...(byPlace.get(check.after) ?? []), ...checkLines(check, style)]);
  const checksAfter = (count: number): string[] => byPlace.get(count) ?? [];
  const isRepeat = (index: number): boolean => {
    const [event, before] = [events[index], events[index - 1]];
    return !!event && event.text === before?.text && event.step === before.step && !byPlace.has(index);
  };
  for (const [index, event] of events.entries()) {
    if (isRepeat(index)) continue;
    let times = 1;
    while (isRepeat(index + times)) times += 1;
    lines.push(...checksAfter(index));
    if (event.routine && !style.verbose) continue;
    if (event.turn !== last?.turn || event.step !== last.step) {
      if (lines.length > 0) lines.push("");
      lines.push(style.paint("cyan", printable(`Turn ${event.turn} (${event.active}), ${STEP_NAMES[event.step]}`)));
    }
    const told = sentence(times > 1 ? `${event.text} (${times} times)` : event.text, event.rules, 2, style);
    lines.push(...(event.assumed ? told.map((line) => style.paint("yellow", line)) : told));
    last = event;
  }
  return [...lines, ...checksAfter(events.length)];
}

export function pileText({ name, count, details }: Pile): string {
  return `${count > 1 ? `${count} ` : ""}${name}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

export function boardLines({ turn, step, timeOfDay, players, stack }: Board, style: Style): string[] {
  const zone = (name: string, piles: readonly Pile[], indent: number): string[] =>
    paragraph(`${name}: ${piles.map(pileText).join("; ")}`, indent, style);
  return [
    style.paint("cyan", `Final board (turn ${turn}, ${STEP_NAMES[step]}${timeOfDay ? `, ${timeOfDay}` : ""})`),
    ...(stack.length > 0 ? zone("stack, from the top", stack, 2) : []),
    ...players.flatMap(({ name, life, details, zones, library }) => [
      ...paragraph(
        `${name}: ${[`${life} life`, ...details, `${counted(library, "card")} in library`].join(", ")}`,
        2,
        style,
      ),
      ...Object.entries(zones).flatMap(([name, piles]) => zone(name, piles, 4)),
    ]),
  ];
}

function whyLines(heading: string, { reasons }: Derivation, style: Style): string[] {
  const lines = reasons.flatMap(({ text, rules }) => sentence(text, rules, 2, style));
  return [style.paint("cyan", printable(heading)), ...lines];
}

function outcomeLines({ outcomes, playings, bound, complete, shuffled }: Exploration, style: Style): string[] {
  const unvaried = shuffled ? ` ${ONE_SHUFFLE}` : "";
  const answers = complete
    ? `Every combination of answers was tried, in ${counted(playings, "game")}.`
    : `Not every combination of answers was tried: ${playings} were, with a bound of ${bound}. There may be more outcomes.`;
  const tried = answers + unvaried;
  if (outcomes.length <= 1) {
    const finding =
      playings === 1 && complete ? `No choice is left open.${unvaried}` : `The outcome is the same each time. ${tried}`;
    return [style.paint("cyan", "Does it depend?"), ...paragraph(finding, 2, style)];
  }
  const lines = outcomes.flatMap(({ choices, isAssumed, differences, stopped, checksHold }, index) => {
    const how = `${choices.join(". Then ")}${isAssumed ? " (as assumed)" : ""}.`;
    const checks = checksHold === undefined ? "" : checksHold ? " The checks hold." : " The checks do not hold.";
    const what = stopped
      ? `The steps can't all be taken. ${stopped}`
      : `${differences.join("; ") || "Nothing that the others have"}.${checks}`;
    return [...paragraph(`${index + 1}. ${how}`, 2, style, 3), ...paragraph(what, 5, style, 0)];
  });
  return [style.paint("cyan", `It depends: ${outcomes.length} outcomes`), ...lines, ...paragraph(tried, 2, style)];
}

function verdict({ status, message, checks }: ScenarioResult, style: Style): string[] {
  const held = ["the check holds", "both checks hold"][checks.length - 1] ?? `all ${checks.length} checks hold`;
  const why = message ?? (checks.length > 0 ? `it plays out as written, and ${held}.` : "it plays out as written.");
  const [first = "", ...rest] = paragraph(`${status}: ${why}`, 0, { ...style, width: Number.POSITIVE_INFINITY });
  const label = style.paint(STATUS_COLOURS[status], `${status[0]?.toUpperCase()}${status.slice(1)}`);
  return [label + first.slice(status.length), ...rest.map((line) => `  ${line}`)];
}

/** `extras` are further sections, which go between the board and the verdict. */
export function answer(result: ScenarioResult, style: Style, extras: readonly (readonly string[])[] = []): string {
  const title = printable(result.id === undefined ? result.title : `${result.title} (${result.id})`);
  const warnings = result.warnings.flatMap((warning) => paragraph(`Warning: ${warning}`, 0, style));
  const sections = [
    [style.paint("bold", title), ...(result.note ? paragraph(result.note, 0, style, 0) : [])],
    story(result, style),
    result.board ? boardLines(result.board, style) : [],
    ...(result.why ?? []).map((derivation) => whyLines(`Why ${derivation.subject} is what it is`, derivation, style)),
    result.whyNot?.reasons.length ? whyLines(`Why not: ${result.whyNot.subject}`, result.whyNot, style) : [],
    result.exploration ? outcomeLines(result.exploration, style) : [],
    ...extras,
    [...warnings.map((line) => style.paint("yellow", line)), ...verdict(result, style)],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** One line, for a run in which only the faults matter. */
export function brief({ status, id, title, message = "" }: ScenarioResult, style: Style): string {
  const text = printable(`${id === undefined ? "" : `${id} `}${title}: ${message}`).replaceAll("\n", " ");
  return `${style.paint(STATUS_COLOURS[status], status)} ${text}`;
}

export function totalsLine(totals: Totals): string {
  const all = STATUSES.reduce((sum, status) => sum + totals[status], 0);
  const parts = STATUSES.filter((status) => totals[status] > 0).map((status) => `${totals[status]} ${status}`);
  return `${counted(all, "scenario")}: ${parts.join(", ")}.`;
}
