import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NameBox } from "../parts/name-box.tsx";
import { cardHref, navigate } from "../shell/router.ts";

export function SearchPage(): JSX.Element {
  const [text, setText] = useState("");
  return (
    <div class="page">
      <h1>Search</h1>
      <NameBox label="Card name" value={text} onInput={setText} onPick={(name) => navigate(cardHref(name))} />
    </div>
  );
}
