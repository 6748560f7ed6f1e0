/** Answers the app's requests from the copy that `keep.ts` has downloaded. The rest go to the network. */
import { getMimeType } from "hono/utils/mime";
import { cacheNameFor, LATEST, LISTING, type Listing, PACKS_FOLDER } from "../../src/site/offline-copy.ts";
import { CONTENT_POLICY } from "../../src/site/policy.ts";

/** The pages' types and a service worker's can't be loaded together. */
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { readonly request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

type Places = ReadonlyMap<string, { readonly pack: string; readonly start: number; readonly end: number }>;

const root = self.registration.scope;
let known: { readonly release: string | null; readonly places: Promise<Places> } | undefined;

function placesIn({ packs }: Listing): Places {
  return new Map(
    packs.flatMap(({ path: pack, files }) => {
      let end = 0;
      return files.map(([path, bytes]) => {
        end += bytes;
        return [path, { pack, start: end - bytes, end }] as const;
      });
    }),
  );
}

async function kept(path: string): Promise<Response | undefined> {
  const cacheName = cacheNameFor(root);
  const listing = await caches.match(root + LISTING, { cacheName });
  if (!listing) return undefined;
  const release = listing.headers.get("ETag");
  if (known?.release !== release) known = { release, places: listing.json().then(placesIn) };
  const place = (await known.places).get(path);
  const pack = place && (await caches.match(root + place.pack, { cacheName }));
  if (!place || !pack) return undefined;
  const packed = (await pack.blob()).slice(place.start, place.end);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")), {
    headers: {
      "Content-Type": getMimeType(path) ?? "text/plain",
      "Content-Security-Policy": `${CONTENT_POLICY}; frame-ancestors 'none'`,
      "X-Content-Type-Options": "nosniff",
    },
  });
}

async function latest(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  return response?.ok ? response : Response.json(null);
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, searchParams } = new URL(request.url);
  const address = origin + pathname;
  const path = address.slice(root.length) || "index.html";
  const isOwn = address.startsWith(root) && /^(index\.html$|assets\/|data\/)/.test(path);
  if (request.method !== "GET" || !isOwn || path.startsWith(PACKS_FOLDER)) return;
  event.respondWith(searchParams.has(LATEST) ? latest(request) : kept(path).then((own) => own ?? fetch(request)));
});
