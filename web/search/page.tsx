import "./search.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Box } from "../ask/box.tsx";
import { OfflineOffer } from "../offline/offer.tsx";
import { type PageProps, useTitle } from "../shell/router.ts";
import { DownloadOffer } from "./download.tsx";
import { Help } from "./help.tsx";
import { Results } from "./results.tsx";
import { Examples, Ways } from "./welcome.tsx";

/** Without a query, this is the home page. */
export function SearchPage({ route: { params } }: PageProps): JSX.Element {
  const query = params.get("q")?.trim() ?? "";
  const page = Math.min(10_000, Math.max(1, Math.floor(Number(params.get("page"))) || 1));
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries(tries + 1);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    // On a phone, the keyboard would cover the page.
    if (!query && matchMedia("(pointer: fine)").matches) box.current?.focus({ preventScroll: true });
  }, []);
  useTitle(query);
  return (
    <div class={`page search-page${query ? "" : " home"}`}>
      {query ? (
        <h1 class="unseen">Search</h1>
      ) : (
        <div class="hero">
          <h1>What happens, and why?</h1>
          <p class="muted">Ask a Magic rules question as you would at the table, or look up a card or a rule.</p>
        </div>
      )}
      <Box shown={query} onAgain={retry} boxRef={box} />
      <Help key={query} />
      {query ? <Results key={`${tries} ${page} ${query}`} query={query} page={page} onRetry={retry} /> : <Examples />}
      <DownloadOffer key={tries} />
      {!query && <OfflineOffer />}
      {!query && <Ways />}
    </div>
  );
}
