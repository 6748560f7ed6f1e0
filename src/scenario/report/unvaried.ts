export const ONE_SHUFFLE = "Shuffles were not varied, and another order of the cards may give another outcome.";
