/** A slow link and a slow processor. Chromium's own throttling leaves workers out, where the app does its work. */
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser } from "playwright-core";
import type { Send } from "../test/support/static-host.ts";

/** "Fast 4G" in Chrome's developer tools. */
const [BYTES_A_MILLISECOND, LATENCY_MS] = [(9e6 * 0.9) / 8 / 1000, 165];
const CHUNK_BYTES = 16_384;
const SLOWDOWN = 4;
const SLICE_MS = 4;

/** Sends files gzipped, over one link that all responses share. */
export function over4G(): Send {
  const packed = new Map<string, Buffer>();
  let freeAt = 0;
  return async (response, file, path) => {
    const latency = sleep(LATENCY_MS);
    const body = packed.get(path) ?? gzipSync(file);
    packed.set(path, body);
    await latency;
    // GitHub Pages lets a browser keep a file for as long.
    response.writeHead(200, { "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    for (let at = 0; at < body.length; at += CHUNK_BYTES) {
      const chunk = body.subarray(at, at + CHUNK_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + chunk.length / BYTES_A_MILLISECOND;
      await sleep(freeAt - performance.now());
      response.write(chunk);
    }
    response.end();
  };
}

/** During `work`, the browser's renderers, which hold the pages and their workers, are paused three quarters of the time. */
export async function onSlowProcessor<T>(browser: Browser, work: () => Promise<T>): Promise<T> {
  const session = await browser.newBrowserCDPSession();
  const signal = (ids: readonly number[], name: "SIGSTOP" | "SIGCONT"): void => {
    for (const id of ids) {
      try {
        process.kill(id, name);
      } catch {
        // It has ended since it was listed.
      }
    }
  };
  let isWorking = true;
  const pausing = (async (): Promise<void> => {
    while (isWorking) {
      const start = performance.now();
      const [{ processInfo }] = await Promise.all([session.send("SystemInfo.getProcessInfo"), sleep(SLICE_MS)]);
      const renderers = processInfo.flatMap(({ type, id }) => (type === "renderer" ? id : []));
      signal(renderers, "SIGSTOP");
      await sleep((performance.now() - start) * (SLOWDOWN - 1));
      signal(renderers, "SIGCONT");
    }
  })();
  try {
    return await work();
  } finally {
    isWorking = false;
    await pausing;
  }
}
