/** The page's own requests. All are relative, so that the app works from any folder. */
import { PIECES_VERSION, SITE_PIECE, type Site } from "../../src/site/pieces.ts";
import { UserError } from "../../src/text/user-error.ts";
import { unreachable } from "./failure.ts";

export async function fetchJson<T>(url: string, init?: RequestInit): Promise<T> {
  const response = await fetch(url, init).catch(() => Promise.reject(unreachable()));
  const body = await response.json().catch(() => Promise.reject(unreachable(response.status)));
  if (response.status !== 404 && typeof body?.error === "string" && Object.keys(body).length === 1)
    throw new UserError(body.error);
  if (response.ok) return body;
  throw typeof body?.limit === "string" ? new UserError(body.error) : unreachable(response.status);
}

const pieces = new Map<string, Promise<unknown>>();

function once<T>(path: string, load: () => Promise<T>): Promise<T> {
  // The path settles the type: see src/site/pieces.ts.
  const loading = (pieces.get(path) as Promise<T> | undefined) ?? load();
  pieces.set(path, loading);
  loading.catch(() => pieces.delete(path));
  return loading;
}

async function fetchSite(): Promise<Site> {
  const fetched = await fetchJson<Site>(`data/${SITE_PIECE}`, { cache: "no-cache" });
  if (fetched.version === PIECES_VERSION) return fetched;
  throw new UserError("The data is for another version of this app. Reload the page.");
}

export function site(): Promise<Site> {
  return once(SITE_PIECE, fetchSite);
}

/** Whether there has been a download, an import, another export or another offline copy since the app was opened. */
export async function hasDataChanged(): Promise<boolean> {
  const [old, now] = await Promise.all([site(), fetchSite()]).catch(() => []);
  return old?.stamp !== now?.stamp || old?.release !== now?.release || old?.kept !== now?.kept;
}

export function piece<T>(path: string): Promise<T> {
  return once(path, async () => fetchJson<T>(`data/${path}?${(await site()).stamp}`));
}
