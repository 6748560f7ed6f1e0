/** Addresses look like `#/card/Sol%20Ring` and `#/search?q=goblin`. After the `#`, a static host needs no set-up. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PrintedCard } from "../../src/cards/printed.ts";
import { enter } from "./sheets.ts";

export interface Route {
  readonly page: string;
  /** What follows the page's name and a slash, decoded. */
  readonly rest: string;
  readonly params: URLSearchParams;
}

export interface PageProps {
  readonly route: Route;
}

const MOVED = "judgecall-moved";

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function currentRoute(): Route {
  const [, page, rest = "", query] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { page: page || "search", rest: decoded(rest), params: new URLSearchParams(query) };
}

/** Empty parameters are left out. */
export function href(page: string, rest = "", params: Readonly<Record<string, string | undefined>> = {}): string {
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(params)) if (value) query.set(key, value);
  return `#/${page}${rest && `/${encodeURIComponent(rest)}`}${String(query) && `?${query}`}`;
}

/** `id` is the `oracle_id`, for a card that may share its name. */
export const cardHref = (name: string, id?: string): string => href("card", name, { id });
export const ruleHref = (numberOrTerm: string): string => href("rule", numberOrTerm);
export const searchHref = (q: string): string => href("search", "", { q });
export const askHref = (q: string): string => href("ask", "", { q });
export const tryHref = (name: string): string => href("board", "", { try: name });
export const tryCustomHref = (card: PrintedCard): string => href("board", "", { custom: JSON.stringify(card) });

/** With `replace`, the back button skips the address that is left. */
export function navigate(to: string, { replace = false }: { readonly replace?: boolean } = {}): void {
  if (to === location.hash) return;
  enter(to, replace);
  dispatchEvent(new Event(MOVED));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const update = (): void => setRoute(currentRoute());
    for (const event of [MOVED, "hashchange"]) addEventListener(event, update);
    return () => {
      for (const event of [MOVED, "hashchange"]) removeEventListener(event, update);
    };
  }, []);
  return route;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · judgecall` : "judgecall";
  }, [title]);
}
