import { edit } from "../../src/board/edit.ts";
import { inspect, whyNothingHappened } from "../../src/board/inspect.ts";
import { packScenario, unpackScenario } from "../../src/board/link.ts";
import { playableText } from "../../src/board/older-links.ts";
import { outcomesOf } from "../../src/board/outcomes.ts";
import type { Edit, Place, Showing } from "../../src/board/scene.ts";
import { show } from "../../src/board/show.ts";
import { tryCard, tryCustomCard } from "../../src/board/try-card.ts";
import { renumbered } from "../../src/rules/renumber.ts";
import { cards } from "../worker/data.ts";
import { expose } from "../worker/expose.ts";

/** Where a scenario's text comes from. */
export type Source =
  { readonly text: string } | { readonly link: string } | { readonly card: string } | { readonly custom: string };

export interface Opened {
  readonly place: Place;
  /** The text as it stands in a link. */
  readonly link: string;
  readonly showing: Showing;
}

async function textOf(source: Source): Promise<string> {
  if ("link" in source) return playableText(await unpackScenario(source.link), cards);
  if ("card" in source) return tryCard(source.card, cards);
  return "custom" in source ? tryCustomCard(source.custom, cards) : source.text;
}

async function opened(place: Place): Promise<Opened> {
  const showing = renumbered(show(place, cards), cards);
  const scene = "scene" in showing ? showing.scene : undefined;
  const settled = { text: place.text, at: scene?.at, asking: scene?.question ? place.asking : undefined };
  return { place: settled, showing, link: await packScenario(place.text) };
}

const api = {
  open: async ({ source, ...point }: { source: Source; at?: number; asking?: number }) =>
    opened({ text: await textOf(source), ...point }),
  edit: ({ place, change }: { place: Place; change: Edit }) => opened(edit(place, change, cards)),
  inspect: ({ place, id }: { place: Place; id: number }) => renumbered(inspect(place, id, cards), cards),
  whyNot: ({ place, id }: { place: Place; id: number }) => renumbered(whyNothingHappened(place, id, cards), cards),
  outcomes: (text: string) => renumbered(outcomesOf(text, cards), cards),
};

export type BoardApi = typeof api;
expose(api);
