import * as z from "zod/mini";
import { expecting, fields, list, name, refined } from "./fields.ts";

export interface Attack {
  readonly card: string;
  readonly defender?: string;
}

export interface Block {
  readonly card: string;
  /** More than one for a creature that can block additional creatures. */
  readonly attacker: readonly string[];
}

const attack = z.union(
  [
    refined(name, (card): Attack => ({ card })),
    refined(fields("an attacker", { card: name, defender: name }), ({ card, defender }, reject): Attack => {
      return card === undefined ? reject('Say which creature attacks, with "card".') : { card, defender };
    }),
  ],
  expecting("a name, or {card, defender}"),
);

const block = refined(
  fields("a block such as {card: BLOCKER, attacker: ATTACKER}", { card: name, attacker: list("names", name) }),
  ({ card, attacker }, reject): Block =>
    card && attacker?.length ? { card, attacker } : reject('A block needs both "card" and "attacker".'),
);

export const DECLARATION_FIELDS = {
  attack: list("attackers", attack),
  block: list("blocks such as {card: BLOCKER, attacker: ATTACKER}", block),
};
