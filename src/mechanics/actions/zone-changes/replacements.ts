/** The words for sending an object somewhere else instead. */

import { onEntering, recalling, YOU_CONTROL } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { leavesOf, type Pattern } from "../../../ir/pattern.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  anyOf,
  body,
  type Category,
  clause,
  flag,
  inZone,
  not,
  oneOf,
  opt,
  phrase,
  postModifier,
  rule,
  sentence,
  staticSentence,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { hasTarget } from "../../../oracle/tree.ts";
import { insteadOf, optionallyInsteadOf } from "../../replacement/text.ts";
import { destination, library, withCounters } from "../move/destinations.ts";
import type { Destination } from "../move/ir.ts";
import "./ir.ts";

const IT = "(it|them|him|her|~|that card|that creature|that permanent|that spell|those cards|that creature card)";
const withIt = <T>(before: string, part: Category<T>): Category<T> => oneOf(t([`${before} ${IT}`, ""], part));

const elsewhere: Category<Redirection> = oneOf<Redirection>(
  phrase(
    t`${withIt("(exile|that player exiles|they exile)", opt(withCounters))}`,
    (counters): Destination => ({ to: "exile", ...counters }),
  ),
  withIt("put|return", destination),
  phrase(
    t`${flag("reveal ~|it and")} ${withIt("shuffle", oneOf(t`into ${library}`))}`,
    (isRevealed, where): Redirection => ({ ...where, position: "shuffled", ...(isRevealed ? { isRevealed } : {}) }),
  ),
);

type Redirection = Omit<Replacement<"moveElsewhere">, "kind" | "also">;

const INSTEAD = words<Pick<Redirection, "insteadOf">>({
  "instead [of putting it anywhere else|of putting them anywhere else]": {},
  "instead of putting it into (your|its owner's) graveyard": { insteadOf: "graveyard" },
});

function redirect(where: Redirection, also: Effect | null): (event: Pattern) => Replacement | undefined {
  return (event) => {
    const isMove = leavesOf(event).every(({ kind }) => kind === "moves" || kind === "enters");
    if (!isMove || hasTarget(also)) return undefined;
    return { kind: "moveElsewhere", ...where, ...(also ? { also } : {}) };
  };
}

export const zoneReplacements: Text = [
  rule(insteadOf, t`${elsewhere} ${INSTEAD}`, (where, said) => redirect({ ...where, ...said }, null)),
  // 603.12
  rule(insteadOf, t`${elsewhere} instead. when you do, ${worded(body)}`, (where, { value, text }) =>
    redirect(where, { kind: "reflexive", body: value, text }),
  ),
  rule(insteadOf, t`instead ${elsewhere} ${opt(t`(and|, then) ${sentence}`)}`, redirect),
  // Only a permanent or a spell has a controller (108.4).
  rule(postModifier, t`you didn't control`, () =>
    not(allOf(anyOf(inZone("battlefield"), inZone("stack")), YOU_CONTROL)),
  ),
  rule(staticSentence, t`if ~ would enter, instead ${clause}, then put ~ onto the battlefield`, (effect) => [
    onEntering({ kind: "first", effect }),
  ]),
  rule(optionallyInsteadOf, t`you may reveal that card and put it ${destination} ${INSTEAD}`, (where, said) =>
    redirect({ ...where, ...said }, { kind: "reveal", objects: recalling("object") }),
  ),

  rule(optionallyInsteadOf, t`you may ${elsewhere} ${INSTEAD}`, (where, said) => redirect({ ...where, ...said }, null)),
  rule(
    staticSentence,
    t`if ~ would enter, ${sentence} instead. if you do, put ~ onto the battlefield. if you don't, put it into its owner's graveyard`,
    (effect) => [onEntering({ kind: "entersOnlyIf", effect })],
  ),
  rule(insteadOf, t`instead that card is revealed and put ${destination}`, (where) => redirect(where, null)),
];
