/** The state that an event of the past has left a card or a permanent in. */

import type { Clause, Referent } from "../meaning.ts";
import { actorOf, things } from "../meaning.ts";
import { HAS_KEYWORD } from "./abilities.ts";
import { HAS_BOOST } from "./becoming.ts";
import { HAS_CHOSEN } from "./chosen.ts";
import { IS_COPY, IS_CREATED_BY } from "./copies.ts";
import { IS } from "./core.ts";
import { IS_EXILED_WITH } from "./exiled-with.ts";
import { WAS_TARGETED } from "./from-the-past.ts";
import { IS_PHASED_OUT, IS_TURNED_DOWN } from "./made-so.ts";
import { IS_PAIRED } from "./paired.ts";
import { IS_STOLEN } from "./stolen.ts";

type Bound = Clause<Referent>;

/** What an event that is told of a thing in passing has left so. */
export function stateLeftBy(clause: Bound): Bound | undefined {
  const { verb, object, other, doer, word, qualities: said } = clause;
  const means = clause.means ?? (doer?.kind === "things" ? doer : undefined);
  if (
    clause.negated ||
    clause.details ||
    clause.purposes ||
    clause.repeats ||
    clause.times?.some(({ kind }) => kind !== "earlier")
  )
    return undefined;
  const states: Readonly<Record<string, Bound | undefined>> = {
    exile: means && { verb: IS_EXILED_WITH, object, other: means },
    "gain control": {
      verb: IS_STOLEN,
      doer: other,
      object,
      means:
        means?.kind === "things"
          ? things(...means.entities.map((each) => ({ ...each, whose: each.whose ?? actorOf(clause) })))
          : means,
    },
    become: { verb: IS, object, qualities: said, means },
    "gain an ability": { verb: HAS_KEYWORD, object, word, means },
    copy: means && { verb: IS_COPY, object: means, other: object },
    create: means && { verb: IS_CREATED_BY, object, means },
    "turn face down": { verb: IS_TURNED_DOWN, object, means },
    "phase out": { verb: IS_PHASED_OUT, object, means },
    choose: word === undefined ? undefined : { verb: HAS_CHOSEN, word },
    target: means && { verb: WAS_TARGETED, object, means },
    goad: { verb: IS, object, qualities: [{ kind: "goaded" }], means },
    pair: { verb: IS_PAIRED, object, other },
    get: means && word !== undefined ? { verb: HAS_BOOST, object, word, means } : undefined,
  };
  return states[verb.name];
}
