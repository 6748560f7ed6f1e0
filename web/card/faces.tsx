import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "../../src/search/applies/applied-rule.ts";
import type { FoundCard } from "../../src/site/lookups.ts";
import { CardFrame } from "../parts/card-frame.tsx";
import { Symbols } from "../parts/mana.tsx";
import { covers, isSame, named, stretchesOf } from "./phrases.ts";
import { Picture, picturesOf } from "./picture.tsx";

export interface FacesProps {
  readonly card: FoundCard["card"];
  readonly lit: readonly Place[];
  readonly chosen: Place | undefined;
  readonly onPoint: (phrase: Place | undefined) => void;
  readonly onChoose: (phrase: Place | undefined) => void;
}

/** The card, with each phrase that brings in a rule to point at. */
export function Faces({ card, lit, chosen, onPoint, onChoose }: FacesProps): JSX.Element {
  const [hasPicture, setHasPicture] = useState(false);
  const places = card.rules.flatMap((rule) => rule.places);
  const draw = (words: Place): ComponentChildren =>
    stretchesOf(words, places).map(({ phrase, ...stretch }) => {
      const face = card.faces[stretch.face];
      const text = named(face?.[stretch.field]?.slice(stretch.start, stretch.end) ?? "", face?.name ?? card.name);
      const drawn = <Symbols key={stretch.start} text={text} />;
      if (!phrase) return drawn;
      const classes = `phrase${lit.some((place) => covers(place, stretch)) ? " lit" : ""}`;
      // The spaces and commas between phrases are no stop for the Tab key.
      if (!/[\p{L}\d*]/u.test(text))
        return (
          <span key={stretch.start} class={classes}>
            {drawn}
          </span>
        );
      const isChosen = chosen !== undefined && isSame(chosen, phrase);
      const choose = (): void => onChoose(isChosen ? undefined : phrase);
      return (
        // biome-ignore lint/a11y/useSemanticElements: a button can't wrap from line to line
        <span
          key={stretch.start}
          class={classes}
          role="button"
          tabIndex={0}
          aria-pressed={isChosen}
          onPointerEnter={() => onPoint(phrase)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onPoint(phrase)}
          onBlur={() => onPoint(undefined)}
          onClick={choose}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            choose();
          }}
        >
          {drawn}
        </span>
      );
    });
  return (
    <div class="faces stack">
      <div class="pictures" hidden={!hasPicture}>
        {picturesOf(card).map((url, side) => (
          <Picture key={url} url={url} name={card.faces[side]?.name ?? card.name} onLoad={() => setHasPicture(true)} />
        ))}
      </div>
      {card.faces.map((printed, face) => (
        <CardFrame
          key={face}
          face={printed}
          compact={hasPicture || card.faces.length > 1}
          draw={(field, start, end) => draw({ face, field, start, end })}
        />
      ))}
    </div>
  );
}
