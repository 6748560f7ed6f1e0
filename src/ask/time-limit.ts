/** Bounds the time of one question. Answering never yields, so each loop that can be long looks at the clock itself. */

/** No `NotUnderstood`, which is caught in order to try something else. */
export class OutOfTime extends Error {
  constructor() {
    super("It takes too long to try all the ways in which this could be meant or could go. Try a smaller case.");
  }
}

let deadline = Number.POSITIVE_INFINITY;

export function checkTime(): void {
  if (performance.now() > deadline) throw new OutOfTime();
}

export function withinSeconds<T>(seconds: number, work: () => T): T {
  deadline = performance.now() + 1000 * seconds;
  try {
    return work();
  } finally {
    deadline = Number.POSITIVE_INFINITY;
  }
}
