import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { bytesIn, LISTING, type Listing, PACKS_FOLDER, type Pack, SERVICE_WORKER } from "../site/offline-copy.ts";
import { SITE_PIECE, type Site } from "../site/pieces.ts";
import type { SiteFile } from "./site-files.ts";

/** A cut download loses the packs that were on their way, and no more. */
const PACK_BYTES = 1_000_000;

/** Gathers a site's files into the packs of its offline copy. */
export class Packer {
  readonly #packs: Pack[] = [];
  readonly #packed: [path: string, content: Uint8Array<ArrayBuffer>][] = [];
  #waiting: (readonly [path: string, content: Uint8Array])[] = [];
  #waitingBytes = 0;
  #kind = "";

  add([path, content]: SiteFile): void {
    // The browser keeps the service worker by itself.
    if (path === SERVICE_WORKER) return;
    // With a pack for each kind of file, a new release of the app does not bring the cards again.
    const kind = /^data\/[^/]+/.exec(path)?.[0] ?? "app";
    if (kind !== this.#kind || this.#waitingBytes >= PACK_BYTES) this.#close();
    const packed = gzipSync(content);
    this.#kind = kind;
    this.#waiting.push([path, packed]);
    this.#waitingBytes += packed.length;
  }

  /** The packs and their listing, by path, and the size of the download. */
  finish(site: Site): { readonly files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>; readonly bytes: number } {
    this.add([`data/${SITE_PIECE}`, JSON.stringify({ ...site, kept: true } satisfies Site)]);
    this.#close();
    const listing: Listing = { release: site.release ?? site.stamp, packs: this.#packs };
    const files = new Map([...this.#packed, [LISTING, new TextEncoder().encode(JSON.stringify(listing))]]);
    return { files, bytes: bytesIn(this.#packs) };
  }

  #close(): void {
    if (this.#waiting.length === 0) return;
    const content = new Uint8Array(Buffer.concat(this.#waiting.map(([, packed]) => packed)));
    const digest = createHash("sha256").update(content).digest();
    const path = `${PACKS_FOLDER}${digest.toString("hex").slice(0, 20)}.bin`;
    const files = this.#waiting.map(([name, { length }]) => [name, length] as const);
    this.#packs.push({ path, bytes: content.length, integrity: `sha256-${digest.toString("base64")}`, files });
    this.#packed.push([path, content]);
    this.#waiting = [];
    this.#waitingBytes = 0;
  }
}
