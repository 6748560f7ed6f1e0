/**
 * One try in a search that runs the same work again and again with other answers. At each fork the work asks which
 * branch to take. The first try takes branch 0 everywhere.
 */
export class Try {
  /** Whether each fork met so far has a further branch. */
  readonly #more: boolean[] = [];
  readonly path: readonly number[];

  constructor(path: readonly number[]) {
    this.path = path;
  }

  /** `hasBranch` is asked only about the branch after the one that is taken. */
  branch(hasBranch: (index: number) => boolean): number {
    const index = this.path[this.#more.length] ?? 0;
    this.#more.push(hasBranch(index + 1));
    return index;
  }

  /** One of a list that is not empty. */
  oneOf<T>(branches: readonly T[]): T | undefined {
    return branches[this.branch((index) => index < branches.length)];
  }

  /** The paths that differ from this one by one step, each reached from one parent only. */
  successors(): number[][] {
    const paths: number[][] = [];
    for (let fork = this.#more.length - 1; fork >= Math.max(0, this.path.length - 1); fork--) {
      if (!this.#more[fork]) continue;
      paths.push(Array.from({ length: fork + 1 }, (_, at) => (this.path[at] ?? 0) + (at === fork ? 1 : 0)));
    }
    return paths;
  }
}

/** Tries paths until one succeeds, those nearest to the first before the others. */
export function search(mostTries: number, succeeds: (attempt: Try) => boolean): "found" | "none" | "gave up" {
  const queue: (readonly number[])[] = [[]];
  for (const [tries, path] of queue.entries()) {
    if (tries >= mostTries) return "gave up";
    const attempt = new Try(path);
    if (succeeds(attempt)) return "found";
    queue.push(...attempt.successors());
  }
  return "none";
}
