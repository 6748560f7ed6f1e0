/** The page's own requests. All are relative, so that the app works from any folder. */
import { SITE_PIECE, type Site } from "../../src/site/pieces.ts";
import { UserError } from "../../src/text/user-error.ts";
import { unreachable } from "./failure.ts";

export async function fetchJson<T>(url: string, init?: RequestInit): Promise<T> {
  const response = await fetch(url, init).catch(() => Promise.reject(unreachable()));
  const body = await response.json().catch(() => Promise.reject(unreachable(response.status)));
  if (response.ok) return body;
  throw typeof body?.error === "string" ? new UserError(body.error) : unreachable(response.status);
}

const pieces = new Map<string, Promise<unknown>>();

function once<T>(path: string, load: () => Promise<T>): Promise<T> {
  // The path settles the type: see src/site/pieces.ts.
  const loading = (pieces.get(path) as Promise<T> | undefined) ?? load();
  pieces.set(path, loading);
  loading.catch(() => pieces.delete(path));
  return loading;
}

export function site(): Promise<Site> {
  return once(SITE_PIECE, () => fetchJson<Site>(`data/${SITE_PIECE}`, { cache: "no-cache" }));
}

export function piece<T>(path: string): Promise<T> {
  return once(path, async () => fetchJson<T>(`data/${path}?${(await site()).stamp}`));
}
