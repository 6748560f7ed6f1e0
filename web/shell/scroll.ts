import { useLayoutEffect } from "preact/hooks";

/** How long a page may take to grow back to the height at which it was left. */
const PATIENCE_MS = 3000;

/** A new page starts at its top, and one that is gone back to or reloaded is where it was, once its data is in. */
export function useKeptScroll(place: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const top = Number(history.state?.top) || 0;
    const left = new AbortController();
    const { signal } = left;
    const growth = new ResizeObserver(() => {
      scrollTo(0, top);
      if (Math.abs(scrollY - top) < 2) growth.disconnect();
    });
    scrollTo(0, top);
    if (top > 0) growth.observe(document.body);
    const patience = window.setTimeout(() => growth.disconnect(), PATIENCE_MS);

    const keep = (): void => history.replaceState({ ...history.state, top: scrollY }, "");
    // Safari limits how often the history may be written.
    let still: number | undefined;
    const keepSoon = (): void => {
      clearTimeout(still);
      still = window.setTimeout(keep, 300);
    };
    addEventListener("scroll", keepSoon, { signal });
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keep(), { signal });
    return () => {
      left.abort();
      growth.disconnect();
      clearTimeout(patience);
      clearTimeout(still);
    };
  }, [place]);
}
