/** What the Decks page keeps in the browser. Each value is stored with the version of its format. */
import { useLayoutEffect, useState } from "preact/hooks";
import { type Duel, fromFirstRelease } from "../../src/board/moves.ts";
import { recall, remember } from "../shell/stored.ts";
import { Engine } from "../worker/engine.ts";
import type { Run } from "./chart.tsx";
import type { DecksApi } from "./decks.worker.ts";

export const engine: Engine<DecksApi> = new Engine<DecksApi>("decks");

export interface Kept {
  lists: { readonly texts: readonly [string, string]; readonly format: string; readonly blanks: boolean };
  run: Run;
  duel: Duel & { readonly isOver?: boolean };
}

const VERSIONS: Readonly<Record<keyof Kept, number>> = { lists: 1, run: 1, duel: 2 };
const FROM_VERSION_1: { readonly [K in keyof Kept]?: (value: Kept[K]) => Kept[K] } = { duel: fromFirstRelease };

/** The latest values, for a browser that refuses to store them. */
const held: Partial<Kept> = {};

/** As it is now, which another tab may have changed. */
export function kept<K extends keyof Kept>(key: K): Kept[K] | undefined {
  if (held[key]) return held[key];
  try {
    const stored: { version?: number; value?: Kept[K] } | null = JSON.parse(recall(`decks.${key}`) ?? "null");
    if (stored?.version === VERSIONS[key]) return stored.value;
    return stored?.version === 1 && stored.value ? FROM_VERSION_1[key]?.(stored.value) : undefined;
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
