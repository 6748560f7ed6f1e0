import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { badgesOf } from "../../src/board/objects.ts";
import type { ObjectView, View } from "../../src/game/seen.ts";
import type { Reason } from "../../src/scenario/result.ts";
import { CardFrame } from "../parts/card-frame.tsx";
import { Cited } from "../parts/citation.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Problem } from "../parts/notice.tsx";
import { useAsync } from "../shell/use-async.ts";

/** The object as it is now, with what effects have made of it. */
function CardFace({ view, object }: { readonly view: View; readonly object: ObjectView }): JSX.Element {
  const { name, manaCost, typeLine, abilities, colors, power, toughness, nature, controller } = object;
  const face = {
    name,
    colors,
    mana_cost: manaCost,
    type_line: typeLine || (nature === "ability" ? "Ability" : ""),
    oracle_text: abilities.join("\n"),
    power: power?.toString(),
    toughness: toughness?.toString(),
  };
  return (
    <div class="stack card-face">
      <CardFrame face={face} compact />
      <div class="row">
        {[`${view.players[controller]?.name}'s`, ...badgesOf(view, object).map(({ text }) => text)].map((text) => (
          <span key={text} class="chip">
            {text}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The same in a few lines, for the dock. */
export function CardText({ object }: { readonly object: ObjectView }): JSX.Element {
  const { name, manaCost, typeLine, power, toughness, abilities } = object;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keys
    <p class="card-text" tabIndex={0}>
      <b>{name}</b> <Symbols text={manaCost} />{" "}
      <span class="muted">
        {typeLine} {power !== null && `${power}/${toughness}`}
      </span>
      <Symbols text={abilities.map((text) => `\n${text}`).join("")} />
    </p>
  );
}

/** Reasons that are folded away. `load` is called once it is opened. */
export function Reasons({
  title,
  load,
}: {
  readonly title: string;
  readonly load: () => Promise<readonly Reason[]>;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { value, error } = useAsync(async () => (isOpen ? load() : undefined), [isOpen, load]);
  return (
    <details class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {error && <Problem>{error}</Problem>}
      <ol class="plain-list lines">
        {value?.map((reason, at) => (
          <li key={at}>
            <Cited {...reason} />
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Offered({ label, onClick }: { readonly label: string; readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="primary wordy" onClick={onClick}>
      <span>
        <Symbols text={label} />
      </span>
    </button>
  );
}

export function Refused({
  label,
  children,
  ...reason
}: Reason & { readonly label?: string; readonly children?: ComponentChildren }): JSX.Element {
  return (
    <p class="refused">
      {label && (
        <b>
          <Symbols text={label} />
        </b>
      )}
      <Cited text={reason.text.replaceAll(` (“${label}”)`, "")} rules={reason.rules} />
      {children}
    </p>
  );
}

/** The face beside what can be done with it, or under that on a phone. */
export function CardSheet({
  children,
  ...face
}: Parameters<typeof CardFace>[0] & { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="card-sheet">
      <div class="stack">{children}</div>
      <CardFace {...face} />
    </div>
  );
}
