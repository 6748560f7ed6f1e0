/** A network in which the most profitable flow is found, by successive best paths. */

export interface Junction {
  readonly pipes: Pipe[];
  profit: number;
  busy: boolean;
  next: number;
}

export interface Pipe {
  readonly to: Junction;
  readonly profit: number;
  room: number;
  /** The opposite pipe, whose room is the flow through this one. */
  back: Pipe | null;
}

/** Is told of the work as it is done, and throws when there has been too much. */
export type Spend = (steps: number) => void;

export function junction(): Junction {
  return { pipes: [], profit: 0, busy: false, next: 0 };
}

export function connect(from: Junction, to: Junction, room: number, profit: number): Pipe {
  const pipe: Pipe = { to, profit, room, back: null };
  pipe.back = { to: from, profit: -profit, room: 0, back: pipe };
  from.pipes.push(pipe);
  to.pipes.push(pipe.back);
  return pipe;
}

export function flowThrough(pipe: Pipe): number {
  return pipe.back?.room ?? 0;
}

function findBestPaths(all: readonly Junction[], source: Junction, spend: Spend): void {
  for (const each of all) Object.assign(each, { profit: -Infinity, busy: false, next: 0 });
  source.profit = 0;
  const queue = [source];
  for (const from of queue) {
    from.busy = false;
    spend(from.pipes.length);
    for (const { to, room, profit } of from.pipes) {
      if (room <= 0 || from.profit + profit <= to.profit) continue;
      to.profit = from.profit + profit;
      if (!to.busy) queue.push(to);
      to.busy = true;
    }
  }
}

/** Sends one unit along a best path, if one is still open. */
function send(from: Junction, sink: Junction): boolean {
  if (from === sink) return true;
  from.busy = true;
  for (let pipe = from.pipes[from.next]; pipe; pipe = from.pipes[++from.next]) {
    if (pipe.room <= 0 || pipe.to.busy || from.profit + pipe.profit !== pipe.to.profit || !send(pipe.to, sink))
      continue;
    pipe.room -= 1;
    if (pipe.back) pipe.back.room += 1;
    from.busy = false;
    return true;
  }
  from.busy = false;
  return false;
}

/** Sends flow for as long as more of it gains something. */
export function maximizeProfit(all: readonly Junction[], source: Junction, sink: Junction, spend: Spend): void {
  for (findBestPaths(all, source, spend); sink.profit > 0; findBestPaths(all, source, spend)) {
    while (send(source, sink));
  }
}
