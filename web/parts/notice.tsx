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
