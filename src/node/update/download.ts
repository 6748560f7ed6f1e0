import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Dispatcher, RetryHandler } from "undici";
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

/** What Scryfall asks of a client that it has told to slow down. */
const RATE_LIMIT_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 120_000;
/** Several times the largest bulk file that is asked for. It keeps an endless reply from filling the disk. */
const MAX_BYTES = 2 ** 31;
const PASSING_FAULTS = [408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524];

/** Saves what is at `url` to `path`, and returns the address that it came from after redirects. */
export async function download(url: string, path: string, options: DownloadOptions): Promise<string> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UserError(`"${url}" is not a web address. It must start with https:// or http://.`);
  }
  // Only a download loads undici.
  const [{ RetryAgent }, { connection }] = await Promise.all([import("undici"), import("./connection.ts")]);
  let tries = 1;
  let finalFailure: Error | undefined;
  const retry: RetryHandler.RetryCallback = (error, _context, proceed) => {
    const waitMs = pauseAfter(error, tries);
    if (tries > options.retries || waitMs > LONGEST_WAIT_MS) {
      finalFailure = error;
      proceed(error);
    } else {
      tries++;
      options.onRetry?.(`${url}: ${problemIn(error, options)}`, waitMs);
      void (options.wait ?? sleep)(waitMs).then(() => proceed(null));
    }
    return null;
  };
  const dispatcher = new RetryAgent(connection(options.timeoutMs), { retry, statusCodes: PASSING_FAULTS });
  const saved = async (): Promise<string> => {
    const triesBefore = tries;
    try {
      return await save(url, path, dispatcher, options);
    } catch (error) {
      // `fetch` reports every failure of the network as a TypeError. Anything else is from the disk.
      if (!(error instanceof TypeError || error instanceof UserError)) throw error;
      const cause = finalFailure ?? error.cause ?? error;
      // A retry asks for the rest of the file. A server that can't give a part is asked for the whole.
      if (errorCode(cause) === "UND_ERR_REQ_RETRY" && tries > triesBefore && !finalFailure) return saved();
      throw new UserError(
        `Cannot download ${url}: ${problemIn(cause, options)}${tries > 1 ? ` (tried ${tries} times)` : ""}. ` +
          'Try again later, or fetch the files yourself and use "judgecall data import".',
      );
    }
  };
  return saved().finally(() => dispatcher.destroy());
}

async function save(url: string, path: string, dispatcher: Dispatcher, options: DownloadOptions): Promise<string> {
  const { fetch } = await import("undici");
  const headers = { "User-Agent": options.userAgent, Accept: "application/json;q=0.9,*/*;q=0.8" };
  const response = await fetch(url, { headers, dispatcher });
  if (!response.ok) throw new UserError(`the server answered ${response.status} ${response.statusText}`.trim());
  // The length counts packed bytes, where `fetch` unpacks them on the way.
  const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  const file = await open(path, "w");
  try {
    let received = 0;
    for await (const chunk of response.body ?? []) {
      received += chunk.length;
      if (received > MAX_BYTES) throw new UserError("the reply is larger than 2 GB");
      await file.appendFile(chunk);
      options.onProgress?.(received, length || undefined);
    }
    return response.url;
  } finally {
    await file.close();
  }
}

/** The status and `Retry-After` of a reply that is worth another try. */
function refusalIn(error: unknown): { readonly status?: unknown; readonly retryAfter?: unknown } {
  if (!(error instanceof Error && "statusCode" in error && "headers" in error)) return {};
  return { status: error.statusCode, retryAfter: Reflect.get(Object(error.headers), "retry-after") };
}

function pauseAfter(error: Error, tries: number): number {
  const { status, retryAfter } = refusalIn(error);
  const askedMs = Number(retryAfter) * 1000 || Date.parse(String(retryAfter)) - Date.now() || 0;
  return Math.max(askedMs, status === 429 ? RATE_LIMIT_WAIT_MS : Math.min(500 * 2 ** tries, RATE_LIMIT_WAIT_MS));
}

function problemIn(error: unknown, { timeoutMs }: DownloadOptions): string {
  const [code = "", { status }] = [errorCode(error), refusalIn(error)];
  if (error instanceof UserError) return error.message;
  if (status) return `the server answered ${status}`;
  if (code.endsWith("_TIMEOUT")) return `the server was silent for ${timeoutMs / 1000} s`;
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "the server's name was not found; check your connection";
  if (code === "ECONNREFUSED") return "the connection was refused";
  if (/^(UND_ERR_SOCKET|ECONNRESET)$|LENGTH_MISMATCH$/.test(code)) return "the download was cut short";
  return `the connection failed (${(error instanceof Error && error.message) || code})`;
}
