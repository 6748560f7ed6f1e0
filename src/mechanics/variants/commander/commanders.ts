import type { Game } from "../../../engine/game.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { CompiledCard } from "../../../ir/card.ts";
import { colorsOfCost, parseManaCost } from "../../../ir/mana-cost.ts";
import { kindsIn } from "../../../ir/node.ts";
import { COLORS, type Color } from "../../../ir/terms.ts";
import { memoized } from "../../../text/memoized.ts";

/** 903.3: the designation belongs to the card, and so is kept under its `origin`. */
export interface Commander {
  readonly origin: ObjectId;
  readonly owner: PlayerId;
  /** 903.8 */
  readonly casts: number;
  /** 903.4b */
  readonly color?: Color | undefined;
  /** 903.10a: the combat damage that it has dealt to each player. */
  readonly damage: Readonly<Record<PlayerId, number>>;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    commanders: readonly Commander[];
    /** A commander's colour is still to be chosen (903.4b). */
    awaitsPregameColor: boolean;
  }
}

export function commandersIn(game: Game): readonly Commander[] {
  return game.state.marks.commanders ?? [];
}

export function commanderOf(game: Game, id: Id): Commander | undefined {
  const all = game.state.marks.commanders;
  if (!all || !isObject(id)) return undefined;
  const { origin, marks } = objectOf(game, id);
  // 903.3c
  return all.find((each) => each.origin === origin || marks.components?.some((part) => part.origin === each.origin));
}

/** Designates a card as a commander, or changes what is recorded of one. */
export function setCommander(
  game: Game,
  id: ObjectId,
  facts: Partial<Pick<Commander, "casts" | "damage" | "color">> = {},
): void {
  const { origin, owner } = objectOf(game, id);
  const old = commanderOf(game, id);
  const others = commandersIn(game).filter((each) => each !== old);
  markGame(game, { commanders: [...others, { ...(old ?? { origin, owner, casts: 0, damage: {} }), ...facts }] });
  if (!old && picksColor(game, id)) markGame(game, { awaitsPregameColor: true });
}

export const picksColor = (game: Game, id: ObjectId): boolean =>
  objectOf(game, id).card?.whole.abilities.some((ability) => kindsIn(ability).has("becomePregameColor")) ?? false;

/** The object that a commander is now. */
export function currentObject(game: Game, { origin }: Commander): ObjectId {
  let id = origin;
  for (let next = objectOf(game, id).next; next !== null; next = objectOf(game, id).next) id = next;
  return id;
}

/** 903.4: the colours of its mana symbols and colour indicators, on every face. */
export const colorIdentity = memoized((card: CompiledCard): readonly Color[] => {
  const colors = card.faces.flatMap((face) => {
    const symbols = face.abilities.flatMap((ability) => ability.text.match(/\{[^{}]+\}/g) ?? []);
    return [
      ...face.colors,
      ...colorsOfCost([...(face.manaCost ?? []), ...symbols.flatMap((text) => parseManaCost(text) ?? [])]),
    ];
  });
  return COLORS.filter((color) => colors.includes(color));
});

/** 702.124c. Empty for a player who has no commander (903.4f). */
export function commanderIdentity(game: Game, player: PlayerId): readonly Color[] {
  let colors: readonly Color[] = [];
  for (const { origin, owner, color: picked } of commandersIn(game)) {
    const card = owner === player ? objectOf(game, origin).card : null;
    if (!card) continue;
    const [own, others] = [
      picked ? COLORS.filter((each) => each === picked || colorIdentity(card).includes(each)) : colorIdentity(card),
      colors,
    ];
    colors = others.length === 0 ? own : COLORS.filter((color) => own.includes(color) || others.includes(color));
  }
  return colors;
}
