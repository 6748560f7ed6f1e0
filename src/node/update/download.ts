import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../../text/user-error.ts";
import { errorCode } from "../system-error.ts";

export interface DownloadOptions {
  readonly userAgent: string;
  /** How long the server may stay silent. A slow download that keeps moving never times out. */
  readonly timeoutMs: number;
  readonly retries: number;
  readonly onProgress?: (received: number, total: number | undefined) => void;
  readonly onRetry?: (problem: string, waitMs: number) => void;
  /** Stands in for the pause between attempts. */
  readonly wait?: (ms: number) => Promise<void>;
}

interface Failure {
  readonly problem: string;
  /** Whether trying again is pointless. */
  readonly lasting?: boolean;
  readonly waitMs?: number;
}

/** What Scryfall asks of a client that it has told to slow down. */
const RATE_LIMIT_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 120_000;
/** Several times the largest bulk file that is asked for. It keeps an endless reply from filling the disk. */
const MAX_BYTES = 2 ** 30;

/** Saves what is at `url` to `path`, and returns the address that it came from after redirects. */
export async function download(url: string, path: string, options: DownloadOptions): Promise<string> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UserError(`"${url}" is not a web address. It must start with https:// or http://.`);
  }
  for (let tries = 1; ; tries++) {
    const result = await attempt(url, path, options);
    if (typeof result === "string") return result;
    const waitMs = result.waitMs ?? Math.min(500 * 2 ** tries, RATE_LIMIT_WAIT_MS);
    if (result.lasting || tries > options.retries || waitMs > LONGEST_WAIT_MS) {
      throw new UserError(
        `Cannot download ${url}: ${result.problem}${tries > 1 ? ` (tried ${tries} times)` : ""}. ` +
          'Try again later, or fetch the files yourself and use "judgecall data import".',
      );
    }
    options.onRetry?.(`${url}: ${result.problem}`, waitMs);
    await (options.wait ?? sleep)(waitMs);
  }
}

async function attempt(url: string, path: string, options: DownloadOptions): Promise<string | Failure> {
  const file = await open(path, "w");
  const controller = new AbortController();
  const silence = setTimeout(() => controller.abort(), options.timeoutMs);
  try {
    const headers = { "User-Agent": options.userAgent, Accept: "application/json;q=0.9,*/*;q=0.8" };
    const response = await fetch(url, { headers, signal: controller.signal });
    if (!response.ok) return refusal(response);
    // The length counts packed bytes, where `fetch` unpacks them on the way.
    const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    let received = 0;
    silence.refresh();
    for await (const chunk of response.body ?? []) {
      received += chunk.length;
      if (received > MAX_BYTES) return { problem: "the reply is larger than 1 GB", lasting: true };
      await file.appendFile(chunk);
      silence.refresh();
      options.onProgress?.(received, length || undefined);
    }
    return received < length ? { problem: "the download was cut short" } : response.url;
  } catch (error) {
    if (controller.signal.aborted) return { problem: `the server was silent for ${options.timeoutMs / 1000} s` };
    // `fetch` reports every failure of the network as a TypeError. Anything else is from the disk.
    if (error instanceof TypeError) return { problem: networkProblem(error) };
    throw error;
  } finally {
    clearTimeout(silence);
    controller.abort();
    await file.close();
  }
}

function refusal({ status, statusText, headers }: Response): Failure {
  const problem = `the server answered ${status} ${statusText}`.trim();
  const asked = headers.get("retry-after") ?? "";
  const askedMs = (/^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now()) || 0;
  if (status === 429) return { problem, waitMs: Math.max(askedMs, RATE_LIMIT_WAIT_MS) };
  return { problem, lasting: status < 500 && status !== 408, waitMs: askedMs > 0 ? askedMs : undefined };
}

function networkProblem(error: TypeError): string {
  const code = errorCode(error.cause);
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "the server's name was not found; check your connection";
  if (code === "ECONNREFUSED") return "the connection was refused";
  if (error.message === "terminated") return "the download was cut short";
  return `the connection failed (${(error.cause instanceof Error && error.cause.message) || code || error.message})`;
}
