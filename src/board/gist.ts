/** What matters most of a step, for where the whole explanation is out of sight. */
import type { Sentence } from "../engine/explanation.ts";
import { FORCE, forceOf, PROCEDURE } from "../scenario/force.ts";
import type { PlayedScenario } from "./played-scenario.ts";
import type { Gist, LifeChange } from "./scene.ts";

/** These only tidy up after what matters: a token that has died ceases to exist, and a spell leaves the stack. */
const TIDYING: readonly string[] = ["704.5d", "704.5e", "608.2n", "111.7"];

function weightOf(entry: Sentence): number {
  const [rule = ""] = entry.rules;
  if (TIDYING.includes(rule)) return -2;
  const force = FORCE[forceOf(entry)];
  return force === FORCE.story && PROCEDURE.has(rule) ? -1 : force;
}

/** Of reasons the first, since it leads to the others, and of plain events the last. */
function weightiest(entries: readonly Sentence[]): Sentence | undefined {
  const told = entries.filter(({ routine, tone }) => !routine && tone !== "assumed");
  const most = told.reduce((weight, entry) => Math.max(weight, weightOf(entry)), -Infinity);
  const best = told.filter((entry) => weightOf(entry) === most);
  return most > FORCE.story ? best[0] : best.at(-1);
}

/** `stops` are the numbers of steps after which the board has been shown so far. A step that tells nothing is passed over. */
export function gistOf(
  { playing, transcript: { starts }, steps }: PlayedScenario,
  stops: readonly number[],
): Gist | undefined {
  const entries = playing.table.game.log?.entries ?? [];
  const ends = [0, ...stops.map((stop) => starts[stop] ?? 0)];
  const chapter = ends.findLastIndex((end, at) => at > 0 && weightiest(entries.slice(ends[at - 1], end)));
  const now = chapter < 0 ? undefined : weightiest(entries.slice(ends[chapter - 1], ends[chapter]));
  const isAtEnd = stops.at(-1) === steps.length && !playing.stop;
  const ahead = isAtEnd ? weightiest(entries.slice(ends.at(-1))) : undefined;
  const weight = Math.max(FORCE.story, now ? weightOf(now) : 0);
  if (ahead && weightOf(ahead) > weight) return { text: ahead.text, rules: ahead.rules, when: "ahead" };
  // Where the last step only plays the rest of the turn out, what decided it came before.
  const earlier =
    isAtEnd && !ahead ? weightiest(entries.slice(ends[1]).filter(({ turn }) => turn === now?.turn)) : undefined;
  if (earlier && weight <= FORCE.usual && weightOf(earlier) === FORCE.deciding)
    return { text: earlier.text, rules: earlier.rules, when: "earlier" };
  return now && { text: now.text, rules: now.rules, when: "now" };
}

export function lifeChangesOf(
  { transcript: { lives }, prepared }: PlayedScenario,
  stops: readonly number[],
): LifeChange[] {
  const [before, after] = [lives[stops.at(-2) ?? -1], lives[stops.at(-1) ?? -1]];
  return prepared.scenario.players.flatMap(({ name }, player) => {
    const [from, to] = [before?.[player], after?.[player]];
    return from === undefined || to === undefined || from === to ? [] : { name, from, to };
  });
}
