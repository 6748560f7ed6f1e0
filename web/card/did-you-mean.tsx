import type { JSX } from "preact";
import { cardHref } from "../shell/router.ts";

export function DidYouMean({ names }: { readonly names: readonly string[] }): JSX.Element | null {
  if (names.length === 0) return null;
  return (
    <p>
      Did you mean{" "}
      {names.map((name, at) => [
        at > 0 && " or ",
        <a key={name} href={cardHref(name)}>
          {name}
        </a>,
      ])}
      ?
    </p>
  );
}
