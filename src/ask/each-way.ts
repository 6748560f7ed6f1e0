/** Where the story could mean several things, it is played with each, and answered if that makes no difference. */

import { Misfit, Undecided } from "./not-understood.ts";
import type { Stage } from "./stage/stage.ts";

const MOST_DOUBTS = 2;

export function eachWay<T>(stage: Stage, play: () => T, gistOf: (played: T) => string): T {
  try {
    return play();
  } catch (doubt) {
    if (!(doubt instanceof Undecided) || stage.picks.size >= MOST_DOUBTS) throw doubt;
    const all = Array.from({ length: doubt.ways }, (_, pick): T[] => {
      stage.picks.set(doubt.message, pick);
      try {
        return [eachWay(stage, play, gistOf)];
      } catch (error) {
        // The rest of the story shows that it is not that one.
        if (error instanceof Misfit) return [];
        throw error;
      } finally {
        stage.picks.delete(doubt.message);
      }
    }).flat();
    const [first] = all;
    if (first === undefined || new Set(all.map(gistOf)).size > 1) throw doubt;
    return first;
  }
}
