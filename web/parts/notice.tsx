import type { ComponentChildren, JSX } from "preact";

/** An error, shown where it belongs. Line breaks in it are kept. */
export function Problem({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="notice bad" role="alert">
      {children}
    </div>
  );
}

/** It fades in late, so that a quick answer does not flicker. */
export function Loading({ children = "Loading…" }: { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}

/** A request that failed, and may not the next time. */
export function Failed({
  children,
  onRetry,
}: {
  readonly children: string;
  readonly onRetry: () => void;
}): JSX.Element {
  return (
    <div class="failed">
      <Problem>{children}</Problem>
      <button type="button" onClick={onRetry}>
        Try again
      </button>
    </div>
  );
}
