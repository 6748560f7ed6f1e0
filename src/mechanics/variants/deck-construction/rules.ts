export const deckConstruction = { statics: { copiesInDeck: { phrase: null } } } satisfies Mechanic;
