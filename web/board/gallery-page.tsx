import "./gallery.css";
import type { JSX } from "preact";
import { frameClass } from "../parts/card-frame.tsx";
import { ManaSymbol } from "../parts/mana.tsx";
import { href, useTitle } from "../shell/router.ts";
import { TOPICS } from "./examples.ts";

export function GalleryPage(): JSX.Element {
  useTitle("Classic questions");
  return (
    <div class="page gallery">
      <h1>Twenty classic questions</h1>
      <p class="muted">
        Make up your mind, then open one to step through it on the board. Or{" "}
        <a href={href("board", "", { new: "1" })}>set up your own</a>.
      </p>
      {TOPICS.map(({ name, colour, examples }) => (
        <section key={name} class={frameClass([colour])}>
          <h2>
            <span aria-hidden="true">
              <ManaSymbol symbol={colour} />
            </span>
            {name}
          </h2>
          <ul class="plain-list">
            {examples.map(({ id, title }) => (
              <li key={id}>
                <a href={href("board", "", { example: id })}>{title}</a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
