import type { ComponentChildren, JSX } from "preact";
import { badgesOf } from "../../src/board/objects.ts";
import type { ObjectView, View } from "../../src/game/seen.ts";
import type { Reason } from "../../src/scenario/result.ts";
import { CardFrame } from "../parts/card-frame.tsx";
import { Symbols } from "../parts/mana.tsx";
import { Cited } from "./lines.tsx";

/** The object as it is now, with what effects have made of it. */
export function CardFace({ view, object }: { readonly view: View; readonly object: ObjectView }): JSX.Element {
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

export function Offered({ label, onClick }: { readonly label: string; readonly onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="primary wordy" onClick={onClick}>
      <span>
        <Symbols text={label} />
      </span>
    </button>
  );
}

export function Refused({ label, ...reason }: Reason & { readonly label?: string }): JSX.Element {
  return (
    <p class="refused">
      {label && (
        <b>
          <Symbols text={label} />
        </b>
      )}
      <Cited text={reason.text.replaceAll(` (“${label}”)`, "")} rules={reason.rules} />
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
