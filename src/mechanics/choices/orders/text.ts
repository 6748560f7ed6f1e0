import { chooseExactly, controlledBy, doneBy } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, conjunctsOf } from "../../../ir/filter.ts";
import { ACTOR } from "../../../ir/selector.ts";
import {
  anyOf,
  each,
  inZone,
  list,
  number,
  ordinal,
  phrase,
  plural,
  rule,
  sentences,
  separated,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const MOST_TYPES = 4;

const permutations = <T>(items: readonly T[]): T[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, at) => permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest]));

const sacrifice = phrase(
  t`sacrifices ${number} [permanent|permanents] of their choice of the ${ordinal} type`,
  (size, nth) => ({ size, nth }),
);

/** An order that is chosen for some types, in which things of each are then sacrificed. */
export const orders: Text = [
  rule(
    sentences,
    t`choose a order for ${list(plural, "and", 2)}. each player ${separated(sacrifice, "(,|, then)")}`,
    (nouns, steps) => {
      const types = nouns.flatMap((noun) =>
        conjunctsOf(noun).flatMap((part) => (part.kind === "type" ? [part.type] : [])),
      );
      if (types.length !== nouns.length || types.length !== steps.length || types.length > MOST_TYPES) return undefined;
      if (steps.some(({ nth }, at) => nth !== at + 1) || nouns.some((noun) => conjunctsOf(noun).length > 2))
        return undefined;
      const all = permutations(types);
      const options = all.map((order) => order.join(", "));
      const sacrifices = steps.map(({ size }, at): Effect => {
        const ofType = all.flatMap((order) =>
          order
            .slice(at, at + 1)
            .map((type) => allOf(suchThat({ kind: "chose", option: order.join(", ") }), { kind: "type", type })),
        );
        const filter = allOf(inZone("battlefield"), controlledBy(ACTOR), anyOf(...ofType));
        return doneBy(each({ kind: "player" }), {
          kind: "sacrifice",
          objects: chooseExactly(size, filter),
        });
      });
      return inOrder({ kind: "chooseWord", choice: { slot: "option", what: "an order", options } }, ...sacrifices);
    },
  ),
];
