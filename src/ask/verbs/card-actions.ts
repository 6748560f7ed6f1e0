/** Exiling, discarding, drawing and milling cards. */

import type { Text } from "../../oracle/declarations.ts";
import { doing, transitive } from "../grammar/frames.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { movedBy, moves } from "./zone-changes.ts";

const cards = ({ object }: Clause<Referent>): string => {
  const count = entitiesOf(object).reduce((sum, { count: each = 1 }) => sum + each, 0);
  return count > 1 ? `${count} cards` : "a card";
};

export const EXILE: EventVerb = {
  name: "exile",
  roles: { object: { wants: "object", zones: ["battlefield", "graveyard", "hand", "library"], holder: "either" } },
  says: "{object} is exiled",
  rule: "701.13a",
  seenIn: moves(({ to }) => to === "exile"),
  effect: ({ from }) =>
    from === "graveyard"
      ? "Exile target card from a graveyard."
      : from === undefined
        ? "Exile target permanent."
        : undefined,
};

export const DISCARD: EventVerb = {
  name: "discard",
  roles: { object: { wants: "object", zones: ["hand"] } },
  says: "{player} discards {object}",
  rule: "701.9a",
  seenIn: movedBy("discard"),
  effect: (clause) => `Discard ${cards(clause)}.`,
};

export const DRAW: EventVerb = {
  name: "draw",
  roles: { object: { wants: "object", zones: ["library"] } },
  says: "{player} draws {amount:card}",
  rule: "121.1",
  seenIn: movedBy("draw"),
  effect: (clause) => `Draw ${cards(clause)}.`,
};

export const MILL: EventVerb = {
  ...DRAW,
  name: "mill",
  says: "{player} mills {amount:card}",
  rule: "701.17a",
  seenIn: movedBy("mill"),
  effect: (clause) => `Mill ${cards(clause)}.`,
};

export const cardActions: Text = [
  transitive(EXILE, "exile|imprint"),
  transitive(DISCARD, "discard"),
  transitive(DRAW, "draw"),
  doing(DRAW, "draw"),
  transitive(MILL, "mill"),
];
