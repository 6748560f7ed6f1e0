import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FoundCard } from "../../src/site/lookups.ts";

/** The layouts whose second face is on the back. */
const TWO_SIDED = ["transform", "modal_dfc", "double_faced_token", "reversible_card"];

/** Scryfall's picture of each side. The starter set has no ids, and asks by name. */
export function picturesOf({ id, name, layout }: FoundCard["card"]): string[] {
  if (!id)
    return [
      `https://api.scryfall.com/cards/named?${new URLSearchParams({ exact: name, format: "image", version: "normal" })}`,
    ];
  const path = [id.charAt(0), id.charAt(1), `${id}.jpg`].map(encodeURIComponent).join("/");
  const sides = TWO_SIDED.includes(layout) ? ["front", "back"] : ["front"];
  return sides.map((side) => `https://cards.scryfall.io/normal/${side}/${path}`);
}

export interface PictureProps {
  readonly url: string;
  readonly name: string;
  readonly onLoad: () => void;
}

/** It takes no room until it has arrived, so that the page is whole where Scryfall can't be reached. */
export function Picture({ url, name, onLoad }: PictureProps): JSX.Element {
  const [hasArrived, setArrived] = useState(false);
  const show = (): void => {
    setArrived(true);
    onLoad();
  };
  return <img class="card-picture" src={url} alt={`${name}, as printed`} hidden={!hasArrived} onLoad={show} />;
}
