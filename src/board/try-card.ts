/** A board on which a card is ready to use: in hand, with the lands to pay for it and something to aim it at. */

import type { CardSource, PrintedCard } from "../cards/printed.ts";
import { orCouldNotTell } from "../engine/could-not-tell.ts";
import { COLORS, type ManaType } from "../ir/terms.ts";
import { whyNot } from "../scenario/play/act.ts";
import { isToken } from "../scenario/prepare/card-list.ts";
import { customCard } from "../scenario/read/custom-card.ts";
import { customValue, type Value, type Written, writeAnew } from "../scenario/write/written.ts";
import { UserError } from "../text/user-error.ts";

import { PlayedScenario } from "./played-scenario.ts";

const LANDS: Readonly<Record<ManaType, string>> = {
  W: "Plains",
  U: "Island",
  B: "Swamp",
  R: "Mountain",
  G: "Forest",
  C: "Wastes",
};
const X = 3;
/** For each cost, so that {1000000} does not fill the board. */
const MOST_LANDS = 16;

/** Enough for the dearest face, and then for the dearest cost in its text. */
function landsFor(card: PrintedCard): string[] {
  const faces = card.card_faces ?? [card];
  const symbols = (cost: string): string[] => Array.from(cost.matchAll(/\{([^{}]+)\}/g), ([, inside = ""]) => inside);
  const typeIn = (symbol: string): ManaType | undefined =>
    [...COLORS, "C" as const].find((type) => symbol.includes(type));
  const paid = (text = ""): string[] => text.replace(/\badds? [^.]*/gi, "").match(/(?:\{[^{}]+\})+/g) ?? [];
  const groups = [faces.map(({ mana_cost = "" }) => mana_cost), faces.flatMap(({ oracle_text }) => paid(oracle_text))];
  const filler = groups.flat().flatMap(symbols).map(typeIn).find(Boolean) ?? "C";
  const mana = (cost: string): ManaType[] =>
    symbols(cost)
      .flatMap((symbol) => {
        const type = typeIn(symbol);
        return (
          type ?? Array.from({ length: Math.min(MOST_LANDS, symbol === "X" ? X : Number(symbol) || 0) }, () => filler)
        );
      })
      .slice(0, MOST_LANDS);
  return [...COLORS, "C" as const].flatMap((type) => {
    const most = (costs: string[]): number =>
      Math.max(0, ...costs.map((cost) => mana(cost).filter((each) => each === type).length));
    const count = groups.reduce((sum, costs) => sum + most(costs), 0);
    return count === 0 ? [] : [count > 1 ? `${count} ${LANDS[type]}` : LANDS[type]];
  });
}

type Side = Readonly<Record<string, readonly Value[]>>;
interface Stage {
  readonly A?: Side;
  readonly B?: Side;
  readonly rest?: Written;
}

const GRAVEYARD = ["Savannah Lions", "Shock", "Divination", "Ornithopter", "Forest", "Glorious Anthem"];

/** What is added to two creatures, from the plainest on. The first on which the card can be cast is taken. */
const STAGES: readonly Stage[] = [
  {},
  {
    A: { battlefield: ["Ornithopter"], hand: ["Forest"] },
    B: { battlefield: ["Sol Ring", "Glorious Anthem", "Serra Angel", "Reflecting Pool"] },
  },
  { A: { graveyard: GRAVEYARD }, B: { graveyard: GRAVEYARD.slice(0, 2) } },
  {
    B: { battlefield: ["Mountain"], hand: ["Shock"] },
    rest: { steps: [{ cast: "Shock", targets: ["A's Grizzly Bears"] }] },
  },
  {
    B: { battlefield: ["Plains"], hand: ["Savannah Lions"] },
    rest: { start: "turn 2", steps: [{ cast: "Savannah Lions" }] },
  },
  { rest: { start: "turn 2", steps: [{ attack: ["Hill Giant"] }] } },
];

function side(base: Side, more: Side = {}): Written {
  const lists = [...new Set([...Object.keys(base), ...Object.keys(more)])];
  return Object.fromEntries(lists.map((list) => [list, [...(base[list] ?? []), ...(more[list] ?? [])]]));
}

/** A card that is not understood gets its board too, which says what is not. */
export function tryCard(wanted: string | PrintedCard, cards: CardSource): string {
  const card = typeof wanted === "string" ? cards.find(wanted) : wanted;
  if (!card) throw new UserError(`There is no card named "${wanted}". ${cards.howToGetMore ?? "Check the spelling."}`);
  const name = card.card_faces?.[0] && card.layout !== "split" ? card.card_faces[0].name : card.name;
  const battlefield = [...landsFor(card), "Grizzly Bears"];
  const own: Side = isToken(card) ? { battlefield: [...battlefield, name] } : { battlefield, hand: [name] };
  const texts = STAGES.map(({ A, B, rest }) =>
    writeAnew({
      title: `Try ${card.name}`,
      mana: "enough",
      cards: typeof wanted === "string" ? undefined : [customValue(wanted)],
      players: { A: side(own, A), B: side({ battlefield: ["Hill Giant"] }, B) },
      ...rest,
    }),
  );
  const isReady = (text: string): boolean => {
    const played = PlayedScenario.of(text, cards);
    const table = played.tableAt(played.reach);
    return (["cast", "play"] as const).some(
      (verb) => !orCouldNotTell(() => whyNot(table, { verb, card: name, by: "A" })),
    );
  };
  try {
    return texts.find(isReady) ?? texts[0] ?? "";
  } catch (error) {
    if (error instanceof UserError) return texts[0] ?? "";
    throw error;
  }
}

/** `json` comes from a link, and so may be anything. */
export function tryCustomCard(json: string, cards: CardSource): string {
  const damaged = "The card in this link is cut short or damaged.";
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new UserError(damaged);
  }
  const { data, error } = customCard.safeParse(value);
  if (!data) throw new UserError(`${damaged} ${error?.issues[0]?.message}`);
  return tryCard(data, cards);
}
