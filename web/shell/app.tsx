import "./app.css";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Icon } from "../parts/icon.tsx";
import { Loading, Problem } from "../parts/notice.tsx";
import { pages } from "../routes.ts";
import { messageOf, unreachable } from "./failure.ts";
import { hasDataChanged } from "./fetching.ts";
import { href, type PageProps, useRoute, useTitle } from "./router.ts";
import { useKeptScroll } from "./scroll.ts";
import { ThemeButton } from "./theme.tsx";
import { useAsync } from "./use-async.ts";

export function App(): JSX.Element {
  const route = useRoute();
  const under = pages.find(({ name }) => name === route.page)?.under;
  const main = useRef<HTMLElement>(null);
  const place = `${route.page}/${route.rest}`;
  // Each query, and each page of its results, has a place of its own to come back to.
  useKeptScroll(`${place}?${route.params.get("q")}&${route.params.get("page")}`);
  const left = useRef(place);
  useEffect(() => {
    if (left.current === place) return;
    left.current = place;
    // The workers hold the old data, and between two pages a reload loses nothing.
    void hasDataChanged().then((has) => has && location.reload());
    // A screen reader and the Tab key go on from the new page, and not from the link that led to it.
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [place]);
  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="assets/icon.svg" alt="" width="28" height="28" />
          judgecall
        </a>
        <nav class="tabs" aria-label="Pages">
          {pages.map(
            ({ name, tab }) =>
              tab && (
                <a
                  key={name}
                  href={href(name)}
                  aria-current={name === route.page ? "page" : name === under || undefined}
                >
                  <Icon name={tab.icon} />
                  {tab.label}
                </a>
              ),
          )}
        </nav>
        <ThemeButton />
      </header>
      <main ref={main} tabIndex={-1}>
        <Outlet key={route.page} route={route} />
      </main>
      <footer class="colophon">
        judgecall is unofficial Fan Content, and is not approved or endorsed by Wizards of the Coast. Card text, symbols
        and the rules are © Wizards of the Coast. Card data and images come from Scryfall.
      </footer>
    </>
  );
}

function Outlet({ route }: PageProps): JSX.Element {
  const [crash, reset] = useErrorBoundary();
  useEffect(() => reset(), [route]);
  const page = pages.find(({ name }) => name === route.page);
  const { value: Page, error } = useAsync(
    async () => (page ? page.load().catch(() => Promise.reject(unreachable())) : NoSuchPage),
    [page],
  );
  const problem = crash ? messageOf(crash) : error;
  if (problem === undefined) return Page ? <Page route={route} /> : <Loading />;
  return (
    <div class="page">
      <h1>This page could not be shown</h1>
      <Problem>{problem}</Problem>
      <p>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    </div>
  );
}

function NoSuchPage(): JSX.Element {
  useTitle("No such page");
  return (
    <div class="page">
      <h1>There is no such page</h1>
      <p>
        The link may be cut short. <a href="#/">Ask a question, or search for a card or a rule.</a>
      </p>
    </div>
  );
}
