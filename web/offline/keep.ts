/** Downloads the copy that the service worker answers from. */
import {
  bytesIn,
  cacheNameFor,
  LATEST,
  LISTING,
  type Listing,
  type Pack,
  SERVICE_WORKER,
} from "../../src/site/offline-copy.ts";
import { SITE_PIECE, type Site } from "../../src/site/pieces.ts";
import { UserError } from "../../src/text/user-error.ts";
import { fetchJson } from "../shell/fetching.ts";

const AT_ONCE = 3;

const root = new URL(".", location.href).href;
const cacheName = cacheNameFor(root);

/** Browsers keep a site only if it comes over HTTPS or from this very machine, and some not in a private window. */
export const canKeep: boolean = "serviceWorker" in navigator;

export interface Progress {
  readonly received: number;
  readonly total: number;
}

export type Standing = "none" | "begun" | "kept";

/** A site in a folder further up may have one too. */
async function ownRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === root ? registration : undefined;
}

async function missingOf({ packs }: Listing, cache: Cache): Promise<Pack[]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return packs.filter(({ path }) => !held.has(root + path));
}

export async function standing(): Promise<Standing> {
  if (!(await caches.has(cacheName))) return "none";
  const cache = await caches.open(cacheName);
  const listing: Listing | undefined = await (await cache.match(LISTING))?.json();
  if (!listing || !(await ownRegistration()) || (await missingOf(listing, cache)).length > 0) return "begun";
  return "kept";
}

/** What the host has now, if it can be reached and that is not what is kept. */
export async function newerSite(): Promise<Site | undefined> {
  const kept = await caches.match(LISTING, { cacheName });
  const site = await fetchJson<Site | null>(`data/${SITE_PIECE}?${LATEST}`, { cache: "no-cache" }).catch(() => null);
  return site?.release && site.release !== kept?.headers.get("ETag") ? site : undefined;
}

async function fetchPack({ path, integrity }: Pack, signal: AbortSignal): Promise<Response> {
  try {
    const response = await fetch(path, { integrity, signal, cache: "no-store" });
    return new Response(await response.blob());
  } catch {
    throw new UserError("The download was cut off. What has arrived is kept.");
  }
}

async function download(signal: AbortSignal, onProgress: (progress: Progress) => void): Promise<void> {
  // Once it is registered, the browser keeps it up to date.
  if (!(await ownRegistration())) {
    await navigator.serviceWorker.register(SERVICE_WORKER).catch(() => {
      throw new UserError("The download could not start. Check the connection, and that this browser may store data.");
    });
  }
  const listing = await fetchJson<Listing>(LISTING, { cache: "no-cache", signal });
  const cache = await caches.open(cacheName);
  const missing = await missingOf(listing, cache);
  const total = bytesIn(listing.packs);
  let received = total - bytesIn(missing);
  onProgress({ received, total });
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (let pack = missing.shift(); pack; pack = missing.shift()) {
      await cache.put(pack.path, await fetchPack(pack, signal));
      received += pack.bytes;
      onProgress({ received, total });
    }
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === "rejected") throw lane.reason;
  await navigator.serviceWorker.ready;
  // The service worker goes by the listing alone, so an earlier copy stays whole up to this write.
  await cache.put(LISTING, Response.json(listing, { headers: { ETag: listing.release } }));
  const wanted = new Set([LISTING, ...listing.packs.map(({ path }) => path)].map((path) => root + path));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

/** Fetches the packs that are not here yet. */
export async function keep(signal: AbortSignal, onProgress: (progress: Progress) => void): Promise<void> {
  // Otherwise a browser that is short of room may clear the copy. Some ask the user, and nothing waits for that.
  void navigator.storage.persist();
  try {
    await navigator.locks.request(cacheName, { signal }, () => download(signal, onProgress));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw isFull ? new UserError("This device has no room for it. Make some, and continue.") : error;
  }
}

/** Decks, games and boards are stored elsewhere, and stay. */
export async function remove(): Promise<void> {
  await caches.delete(cacheName);
  await (await ownRegistration())?.unregister();
}
