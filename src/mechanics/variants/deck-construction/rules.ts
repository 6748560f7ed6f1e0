import type { Mechanic } from "../../../engine/rulebook.ts";

export const deckConstruction = { statics: { copiesInDeck: { phrase: null } } } satisfies Mechanic;
