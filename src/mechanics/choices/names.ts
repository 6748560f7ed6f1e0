/** Choosing a card name (201.4). */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { type Context, copyContext } from "../../engine/context.ts";
import { ask } from "../../engine/decisions/ask.ts";
import { forkGame, type Game } from "../../engine/game.ts";
import { refusal, refuse } from "../../engine/illegal.ts";
import { flat } from "../../engine/lists.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { objectOf } from "../../engine/state/read.ts";
import { reserveObject } from "../../engine/state/write.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";

declare module "../../engine/decisions/ask.ts" {
  interface DecisionKinds {
    /** The answer is the name of any card (201.4) that `allows` does not rule out. */
    cardName: {
      question: {
        allows: (name: string) => boolean;
        /** The same, for whoever has card data that the game lacks. */
        allowsBy: (reference: Rulebook["faceNamed"], name: string) => boolean;
      };
      answer: string;
    };
  }
}

declare module "../../engine/rulebook.ts" {
  interface Rulebook {
    /** 108.1: the card or face of that name, in the game or not. A game that is played without card data lacks it. */
    faceNamed?(name: string): Characteristics | undefined;
  }
}

/** Stands for the name of some card that fits, and that nothing in the game has. */
export const NO_SUCH_CARD = "a card that is not in the game";

/** The names of an object that can have been chosen. A token that is named for its subtypes has no card's name (111.4). */
export function cardNamesOf({ name, manaCost, types, subtypes }: Characteristics): string[] {
  const isTokenName = name.endsWith(" Token") || (name === subtypes.join(" ") && !types.includes("Land"));
  return manaCost === null && isTokenName ? [] : name.split(" // ");
}

function facesInGame(game: Game): Map<string, Characteristics> {
  const faces = new Map<string, Characteristics>();
  for (const id of flat(game.state.zones)) {
    const { card, nature } = objectOf(game, id);
    for (const face of card?.faces ?? [])
      if (nature === "card" || game.rules.faceNamed?.(face.name)) faces.set(face.name.toLowerCase(), face);
  }
  return faces;
}

/** Without card data, a name that no card in the game has is taken on trust. Undefined if there is no name to choose. */
export function chooseName(ctx: Context, filter: Filter): string | undefined {
  const { game, actor } = ctx;
  const inGame = facesInGame(game);
  const faceOf = (name: string, reference = game.rules.faceNamed): Characteristics | undefined =>
    inGame.get(name.toLowerCase()) ?? reference?.(name);
  const trial = forkGame(game);
  const mustBeInGame = filter.kind === "shares" && filter.trait === "name";
  const allowsBy = (reference: Rulebook["faceNamed"], name: string): boolean => {
    const base = faceOf(name, reference);
    if (!base) return !mustBeInGame && (name === NO_SUCH_CARD || !reference);
    const id = reserveObject(trial, { zone: "outside", nature: "card", owner: actor, card: null, base });
    return fits(copyContext(ctx, { game: trial }), filter, id);
  };
  const allows = (name: string): boolean => allowsBy(game.rules.faceNamed, name);
  const about = (): string => `a card name for ${nameOf(game, ctx.source)}`;
  const assumed = [...inGame.values()].find(({ name }) => allows(name))?.name ?? NO_SUCH_CARD;
  if (!allows(assumed)) return undefined;
  const name = ask<"cardName">(
    game,
    { kind: "cardName", player: actor, about, allows, allowsBy, assumed, forced: false, rule: "201.4" },
    String,
  );
  if (!allows(name)) refuse(refusal(`${name} is not a name that ${nameOf(game, actor)} may choose here.`, "201.4a"));
  return faceOf(name)?.name ?? name;
}
