/** What the Decks page keeps in the browser. Each value is stored with the version of its format. */
import { useState } from "preact/hooks";
import type { Duel } from "../../src/board/duel.ts";
import { recall, remember } from "../shell/stored.ts";
import { Engine } from "../worker/engine.ts";
import type { Run } from "./chart.tsx";
import type { DecksApi } from "./decks.worker.ts";

export const engine: Engine<DecksApi> = new Engine<DecksApi>("decks");

const VERSION = 1;

interface Kept {
  lists: { readonly texts: readonly [string, string]; readonly format: string; readonly blanks: boolean };
  run: Run;
  duel: Duel;
}

function kept<K extends keyof Kept>(key: K): Kept[K] | undefined {
  try {
    const stored: { version?: number; value?: Kept[K] } | null = JSON.parse(recall(`decks.${key}`) ?? "null");
    return stored?.version === VERSION ? stored.value : undefined;
  } catch {
    return undefined;
  }
}

/** The latest values, for a browser that refuses to store them. */
const held: Partial<Kept> = {};

export function keep<K extends keyof Kept>(key: K, value: Kept[K] | undefined): void {
  const isStored = remember(`decks.${key}`, JSON.stringify({ version: VERSION, value }));
  held[key] = isStored ? undefined : value;
}

export function useKept<K extends keyof Kept>(key: K): [Kept[K] | undefined, (value: Kept[K] | undefined) => void] {
  const [value, setValue] = useState(() => held[key] ?? kept(key));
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
