/** What the Decks page keeps in the browser. Each value is stored with the version of its format. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type BotGame, fromFirstRelease, fromSecondFormat } from "../../src/board/game/moves.ts";
import { recall, remember } from "../shell/stored.ts";
import { Engine } from "../worker/engine.ts";
import type { DecksApi } from "./decks.worker.ts";
import type { ComparisonRun } from "./lab/compare.tsx";
import type { Run } from "./lab/matchup.tsx";

export const engine: Engine<DecksApi> = new Engine<DecksApi>("decks");

export interface Lists {
  /** The person's, and then one for each opponent. */
  readonly texts: readonly string[];
  readonly format: string;
  readonly blanks: boolean;
  readonly bot?: BotGame["bot"];
  /** Without it, three for a deck with a commander, and otherwise one. */
  readonly opponents?: number;
  /** The version of the person's list that it is compared with. */
  readonly changed?: string;
}

export interface Kept {
  lists: Lists;
  run: Run;
  comparison: ComparisonRun;
  /** The game against bots, however many there are. */
  duel: BotGame & { readonly isOver?: boolean };
}

function withoutCardFigures(run: Run): Run {
  const none = { cards: [], unused: [], mulligans: [], winTurns: [], losses: {} };
  return { ...run, summary: { ...run.summary, decks: run.summary.decks.map((deck) => ({ ...deck, ...none })) } };
}

const VERSIONS: Readonly<Record<keyof Kept, number>> = { lists: 1, run: 2, comparison: 1, duel: 3 };
const UPGRADES: { readonly [K in keyof Kept]?: Readonly<Record<number, (value: Kept[K]) => Kept[K]>> } = {
  run: { 1: withoutCardFigures },
  duel: { 1: fromFirstRelease, 2: fromSecondFormat },
};

/** The latest values, for a browser that refuses to store them. */
const held: Partial<Kept> = {};

/** As it is now, which another tab may have changed. */
export function kept<K extends keyof Kept>(key: K): Kept[K] | undefined {
  if (held[key]) return held[key];
  try {
    const stored: { version?: number; value?: Kept[K] } | null = JSON.parse(recall(`decks.${key}`) ?? "null");
    if (stored?.version === VERSIONS[key]) return stored.value;
    return stored?.version && stored.value ? UPGRADES[key]?.[stored.version]?.(stored.value) : undefined;
  } catch {
    return undefined;
  }
}

export function keep<K extends keyof Kept>(key: K, value: Kept[K] | undefined): void {
  const isStored = remember(`decks.${key}`, JSON.stringify({ version: VERSIONS[key], value }));
  held[key] = isStored ? undefined : value;
}

/** Calls `look` at first, and whenever another tab may have stored something. A tab in the history hears nothing. */
export function useOtherTabs(look: () => void): void {
  useLayoutEffect(() => {
    look();
    for (const event of ["storage", "pageshow"]) addEventListener(event, look);
    return () => {
      for (const event of ["storage", "pageshow"]) removeEventListener(event, look);
    };
  }, []);
}

export function useKept<K extends keyof Kept>(key: K): [Kept[K] | undefined, (value: Kept[K] | undefined) => void] {
  const [value, setValue] = useState(() => kept(key));
  useOtherTabs(() => setValue(kept(key)));
  return [
    value,
    (next) => {
      keep(key, next);
      setValue(next);
    },
  ];
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
