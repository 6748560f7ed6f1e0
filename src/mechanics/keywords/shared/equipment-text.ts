import { ofType } from "../../../oracle/nouns/vocabulary.ts";

export const CREATURE = ofType("Creature");
export const withToken = (token: string): string =>
  `When ~ enters, create a ${token} creature token, then attach ~ to it.`;
