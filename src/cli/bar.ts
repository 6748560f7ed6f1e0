const WIDTH = 30;

/** One bar of a chart whose longest is `most`. Only nothing is drawn as nothing. */
export function bar(count: number, most: number): string {
  return "█".repeat(count === 0 ? 0 : Math.max(1, Math.round((WIDTH * count) / most)));
}
