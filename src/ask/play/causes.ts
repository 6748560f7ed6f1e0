/** Whether one event of a playing comes of another. */

import { objectOf } from "../../engine/state/read.ts";
import type { Match } from "./match.ts";
import type { Scene } from "./trace.ts";

function* backFrom(scene: Scene | undefined): Generator<Scene> {
  for (let then = scene; then; then = then.earlier) yield then;
}

/** The events that made an ability trigger, or else those of the scene itself. */
const eventsAt = (scene: Scene): Scene | undefined =>
  [...backFrom(scene)].find(({ notice }) => notice.kind === "events");

/** Each time that the ability which is resolving has triggered. */
function triggerings(scene: Scene): Scene[] {
  const stack = scene.cause === undefined ? null : objectOf(scene.game, scene.cause).stack;
  return [...backFrom(scene)].filter(
    ({ notice }) =>
      notice.kind === "triggered" &&
      notice.triggered.ability === stack?.ability &&
      notice.triggered.frame.source === stack.frame.source,
  );
}

/** The rule by which a state-based action (704.5) moves that object or has that player lose. */
export function stateBasedRule({ scene, object, player }: Match): string | undefined {
  const events = scene?.notice.kind === "events" ? scene.notice.moment.events : [];
  const rules = events.flatMap((event) =>
    (event.kind === "move" && event.object === object) || (event.kind === "loseGame" && event.player === player)
      ? (event.because?.rule ?? [])
      : [],
  );
  return rules.find((number) => number.startsWith("704."));
}

/** It is part of one of the causes, triggers on it, is done by what does, or is the state-based action that follows it. */
export function comesOf(match: Match, causes: readonly Match[]): boolean {
  const { scene } = match;
  const isCause = (then: Scene): boolean => causes.some((each) => each.scene === eventsAt(then));
  if (!scene || isCause(scene)) return true;
  if (scene.notice.kind === "triggered") return false;
  const earlier = [...backFrom(scene)];
  const since = earlier.slice(
    0,
    earlier.findIndex(({ notice }) => notice.kind === "passes"),
  );
  const victim = match.object ?? match.player;
  if (stateBasedRule(match) !== undefined)
    return causes.some((each) => each.scene && since.includes(each.scene) && (each.other ?? each.player) === victim);
  const times = triggerings(scene);
  return times.length > 0 && times.every(isCause);
}
