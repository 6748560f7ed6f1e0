import type { JSX } from "preact";
import { type Badge, badgesOf } from "../../src/board/objects.ts";
import type { ObjectView, View } from "../../src/game/seen.ts";
import { frameClass } from "../parts/card-frame.tsx";
import { Glyph, Symbols } from "../parts/mana.tsx";

/** `open` can be chosen or used now, and `picked` has been chosen. */
export type Mark = "open" | "picked" | undefined;

export interface TileProps {
  readonly view: View;
  readonly object: ObjectView;
  readonly count: number;
  readonly mark: Mark;
  /** One line, for lands and for cards that are out of play. */
  readonly isSlim?: boolean;
  readonly blanks?: readonly string[];
  readonly onClick: () => void;
}

const GLYPHS = ["Creature", "Planeswalker", "Land", "Instant", "Sorcery", "Enchantment", "Artifact"];
const LAND_COLOURS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

function coloursOf({ colors, typeLine }: ObjectView): readonly string[] {
  const ofLand = Object.entries(LAND_COLOURS).flatMap(([type, colour]) => (typeLine.includes(type) ? colour : []));
  return colors.length > 0 ? colors : ofLand;
}

export function Tile({ view, object, count, mark, isSlim, blanks, onClick }: TileProps): JSX.Element {
  const { name, manaCost, power, toughness, tapped, types, typeLine, nature, abilities } = object;
  const isBlank = blanks?.includes(object.card ?? "");
  const badges: Badge[] = [...badgesOf(view, object), ...(isBlank ? [{ text: "blank", tone: "blank" } as const] : [])];
  const size = power === null || isSlim ? undefined : `${power}/${toughness}`;
  const glyph = GLYPHS.find((type) => types.includes(type))?.toLowerCase();
  const classes = ["tile", frameClass(coloursOf(object), typeLine), isSlim && "slim", tapped && "tapped", mark];
  return (
    <button type="button" class={classes.filter(Boolean).join(" ")} onClick={onClick}>
      <span class="tile-name">
        {count > 1 && <span class="tile-count">{count}× </span>}
        {name}
      </span>
      {nature === "ability" && (
        <span class="tile-text">
          <Symbols text={abilities.join(" ")} />
        </span>
      )}
      <span class="tile-foot">
        {size && <b>{size}</b>}
        {!isSlim && nature !== "ability" && badges.length === 0 && (
          <span class="tile-cost" aria-hidden="true">
            {manaCost ? <Symbols text={manaCost} /> : glyph && <Glyph name={glyph} />}
          </span>
        )}
        {badges.map(({ text, tone }) =>
          tone === "tapped" ? (
            <span key={text}>
              <span aria-hidden="true">
                <Symbols text="{T}" />
              </span>
              <span class="unseen">{text}</span>
            </span>
          ) : (
            <span key={text} class={`tile-badge ${tone ?? ""}`}>
              {text}
            </span>
          ),
        )}
      </span>
      {mark === "picked" && <span class="unseen">chosen</span>}
    </button>
  );
}
