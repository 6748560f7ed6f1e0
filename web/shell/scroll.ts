import { useLayoutEffect } from "preact/hooks";

/** A new page starts at its top, and one that is gone back to or reloaded is where it was, once its data is in. */
export function useKeptScroll(place: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const top = Number(history.state?.top) || 0;
    const left = new AbortController();
    const { signal } = left;
    let isReturning = top > 0;
    const arrive = (): void => {
      isReturning = false;
      growth.disconnect();
    };
    const growth = new ResizeObserver(() => {
      scrollTo(0, top);
      if (Math.abs(scrollY - top) < 2) arrive();
    });
    scrollTo(0, top);
    if (isReturning) growth.observe(document.body);
    // Somebody who has started on the page is not to be moved.
    for (const event of ["wheel", "pointerdown", "keydown"]) addEventListener(event, arrive, { signal, passive: true });

    const keep = (): void => {
      if (!isReturning) history.replaceState({ ...history.state, top: scrollY }, "");
    };
    // Safari limits how often the history may be written.
    let still: ReturnType<typeof setTimeout> | undefined;
    const keepSoon = (): void => {
      clearTimeout(still);
      still = setTimeout(keep, 300);
    };
    addEventListener("scroll", keepSoon, { signal });
    addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && keep(), { signal });
    return () => {
      left.abort();
      arrive();
      clearTimeout(still);
    };
  }, [place]);
}
