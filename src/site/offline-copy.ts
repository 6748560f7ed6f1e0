/**
 * The whole site in a few dozen packs, for a browser to keep. A pack is files that are each gzipped and then joined, so
 * the service worker can cut one out without reading the rest. A browser's kept listing outlives releases.
 */
import type { Site } from "./pieces.ts";

/** At the site's root, since a service worker answers only for its own folder. */
export const SERVICE_WORKER = "judgecall-offline.js";
export const PACKS_FOLDER = "data/offline/";
export const LISTING: string = `${PACKS_FOLDER}listing.json`;
/** A request with this query is for what the host has now, and is answered with null if that can't be had. */
export const LATEST = "latest";

export interface Pack {
  /** It is named by its content, so an update keeps the packs that have not changed. */
  readonly path: string;
  readonly bytes: number;
  /** For `fetch`, which refuses other content. */
  readonly integrity: string;
  /** In order, each with its packed length. */
  readonly files: readonly (readonly [path: string, bytes: number])[];
}

export interface Listing {
  /** The `release` of its `site.json`. */
  readonly release: string;
  readonly packs: readonly Pack[];
}

/** Several sites may share an origin, and with it the browser's caches. */
export const cacheNameFor = (root: string): string => `judgecall ${new URL(root).pathname}`;

export const bytesIn = (packs: readonly Pack[]): number => packs.reduce((sum, { bytes }) => sum + bytes, 0);

/** For a server, which makes the packs only when they are wanted. The bytes for a card are those of the real ones. */
export function likelyBytes({ cards, rules, rulings, printings }: Site): number {
  return (rules ? 1_700_000 : 1_100_000) + cards * (500 + (rulings ? 210 : 0) + (printings ? 100 : 0));
}
