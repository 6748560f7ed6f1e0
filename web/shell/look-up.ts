import { Engine } from "../worker/engine.ts";
import type { Lookups } from "../worker/lookup.worker.ts";
import { fetchJson, site } from "./fetching.ts";

const worker = new Engine<Lookups>("lookup");

/** Asks the server's API, or in an exported site or an offline copy a worker that gives the same answers. */
export async function lookUp<K extends keyof Lookups>(
  what: K,
  input: Parameters<Lookups[K]>[0],
): Promise<Awaited<ReturnType<Lookups[K]>>> {
  const { served, kept } = await site();
  if (!served || kept) return worker.call(what, input, { seconds: 120 });
  const params = Object.entries(input).map(([name, value]) => [name, String(value)]);
  // A browser logs any status of 400 or more as an error, and a slip in a search is none of the app's.
  return fetchJson<Awaited<ReturnType<Lookups[K]>>>(`api/${what}?${new URLSearchParams(params)}&lenient=true`);
}
