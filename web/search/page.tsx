import "./search.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { NameBox } from "../parts/name-box.tsx";
import { cardHref, navigate, type PageProps, ruleHref, searchHref, useTitle } from "../shell/router.ts";
import { DownloadOffer } from "./download.tsx";
import { Help } from "./help.tsx";
import { isPlain, Results } from "./results.tsx";
import { Welcome } from "./welcome.tsx";

/** "603.4", "CR 702.19b", "rule 106". */
const RULE_NUMBER = /^(?:(?:cr|rule|§) ?)?([1-9]\d\d(?:\.\d+[a-z]{0,2})?)\.?$/i;

export function SearchPage({ route: { params } }: PageProps): JSX.Element {
  const query = params.get("q")?.trim() ?? "";
  const page = Math.min(10_000, Math.max(1, Math.floor(Number(params.get("page"))) || 1));
  // What is typed belongs to the history's entry, so that going back or reloading finds it.
  const typedHere = (): string => history.state?.typed ?? query;
  const [text, setText] = useState(typedHere);
  useLayoutEffect(() => setText(typedHere()), [query]);
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState({ ...history.state, typed: text }, ""), 300);
    return () => clearTimeout(timer);
  }, [text, query]);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // On a phone, the keyboard would cover the page.
    if (!query && matchMedia("(pointer: fine)").matches) input.current?.focus({ preventScroll: true });
  }, []);
  useTitle(query);

  const go = (address: string): void => {
    // Coming back, the box says what the results are for.
    history.replaceState({ ...history.state, typed: undefined }, "");
    navigate(address);
  };
  const submit = (typed: string): void => {
    const number = RULE_NUMBER.exec(typed.trim())?.[1];
    go(number ? ruleHref(number.toLowerCase()) : searchHref(typed.trim()));
  };
  return (
    <div class={`page search-page${query ? "" : " home"}`}>
      {query ? (
        <h1 class="unseen">Search</h1>
      ) : (
        <div class="hero">
          <h1>What happens, and why?</h1>
          <p class="muted">Look up a Magic card or a rule, or set up the board and let the rules play it out.</p>
        </div>
      )}
      <search class="search-bar">
        <NameBox
          label="Search cards and rules"
          placeholder="A card, a rule or a keyword"
          value={text}
          inputRef={input}
          onInput={setText}
          onPick={(name) => go(cardHref(name))}
          onSubmit={submit}
          nameIn={(typed) => (isPlain(typed) ? typed : "")}
        />
        <button type="button" class="primary" aria-label="Search" onClick={() => submit(text)}>
          <Icon name="search" />
        </button>
      </search>
      <Help key={query} />
      {query && <Results key={`${page} ${query}`} query={query} page={page} />}
      <DownloadOffer />
      {!query && <Welcome />}
    </div>
  );
}
