/** A network in which the most profitable flow is found, by successive best paths. */

export interface Vertex {
  readonly edges: Edge[];
  profit: number;
  busy: boolean;
  next: number;
}

export interface Edge {
  readonly to: Vertex;
  readonly profit: number;
  room: number;
  /** The opposite edge, whose room is the flow through this one. */
  back: Edge | null;
}

/** Is told of the work as it is done, and throws when there has been too much. */
export type Spend = (steps: number) => void;

export function vertex(): Vertex {
  return { edges: [], profit: 0, busy: false, next: 0 };
}

export function connect(from: Vertex, to: Vertex, room: number, profit: number): Edge {
  const edge: Edge = { to, profit, room, back: null };
  edge.back = { to: from, profit: -profit, room: 0, back: edge };
  from.edges.push(edge);
  to.edges.push(edge.back);
  return edge;
}

export function flowThrough(edge: Edge): number {
  return edge.back?.room ?? 0;
}

function findBestPaths(all: readonly Vertex[], source: Vertex, spend: Spend): void {
  for (const each of all) Object.assign(each, { profit: -Infinity, busy: false, next: 0 });
  source.profit = 0;
  const queue = [source];
  for (const from of queue) {
    from.busy = false;
    spend(from.edges.length);
    for (const { to, room, profit } of from.edges) {
      if (room <= 0 || from.profit + profit <= to.profit) continue;
      to.profit = from.profit + profit;
      if (!to.busy) queue.push(to);
      to.busy = true;
    }
  }
}

/** Sends one unit along a best path, if one is still open. */
function send(from: Vertex, sink: Vertex): boolean {
  if (from === sink) return true;
  from.busy = true;
  for (let edge = from.edges[from.next]; edge; edge = from.edges[++from.next]) {
    if (edge.room <= 0 || edge.to.busy || from.profit + edge.profit !== edge.to.profit || !send(edge.to, sink))
      continue;
    edge.room -= 1;
    if (edge.back) edge.back.room += 1;
    from.busy = false;
    return true;
  }
  from.busy = false;
  return false;
}

/** Sends flow for as long as more of it gains something. */
export function maximizeProfit(all: readonly Vertex[], source: Vertex, sink: Vertex, spend: Spend): void {
  for (findBestPaths(all, source, spend); sink.profit > 0; findBestPaths(all, source, spend)) {
    while (send(source, sink));
  }
}
