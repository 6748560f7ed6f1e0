import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DRAFT_FIELDS, type Draft } from "../../src/site/draft.ts";
import { currentRoute, href, navigate } from "../shell/router.ts";
import { recall, remember } from "../shell/stored.ts";

/** The address's card, or else the last one typed. */
function draftIn(params: URLSearchParams): Draft {
  const source = params.size > 0 ? params : new URLSearchParams(recall("custom"));
  return Object.fromEntries(DRAFT_FIELDS.map((field) => [field, source.get(field) ?? ""]));
}

export interface Drafting {
  readonly draft: Draft;
  change(next: Draft): void;
  /** Empties the form in a new entry of the history, so that the back button brings the card back. */
  clear(): void;
}

/** The card being typed. The address holds it, so it can be shared, and so does the browser's storage. */
export function useDraft(params: URLSearchParams): Drafting {
  const [draft, setDraft] = useState(() => draftIn(params));
  const written = useRef(location.hash);
  const timer = useRef<number | undefined>(undefined);
  const write = useRef(() => {});
  useLayoutEffect(() => {
    if (location.hash === written.current) return;
    written.current = location.hash;
    setDraft(draftIn(params));
  }, [params]);
  useEffect(() => {
    // A link may be followed before the pause is over.
    const flush = (): void => write.current();
    for (const event of ["click", "beforeunload"]) addEventListener(event, flush, true);
    return () => {
      for (const event of ["click", "beforeunload"]) removeEventListener(event, flush, true);
    };
  }, []);

  const change = (next: Draft): void => {
    setDraft(next);
    const address = href("custom", "", next);
    remember("custom", address.split("?")[1] ?? "");
    write.current = () => {
      write.current = () => {};
      if (currentRoute().page !== "custom") return;
      written.current = address;
      navigate(address, { replace: true });
    };
    // Safari limits how often the history may be written.
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => write.current(), 300);
  };
  const clear = (): void => {
    change(draft);
    write.current();
    remember("custom", "");
    navigate(href("custom"));
  };
  return { draft, change, clear };
}
