import type { Amount } from "../../../ir/amount.ts";
import { YOU } from "../../../ir/selector.ts";
import {
  amount,
  anything,
  type Category,
  category,
  count,
  counterKind,
  factsOf,
  list,
  number,
  objects,
  oneOf,
  opt,
  ordinal,
  perEach,
  phrase,
  placedAs,
  players,
  pronoun,
  rule,
  type Text,
  t,
  thatMuch,
  times,
  words,
} from "../../../oracle/index.ts";
import { measured, rounding } from "../../../oracle/nouns/amounts.ts";
import type { Arrival, Destination } from "./ir.ts";

/** One thing about how a permanent enters: "tapped", "under your control". */
export const manner = category<Arrival>("manner of entering");
/** "Into your hand", "onto the battlefield tapped". */
export const destination = category<Destination>("destination");

/** 400.3: whoever's zone is named, a card goes to its owner's. */
const owners = words({
  "(your|their|its owner's|their owner's|their owners'|his owner's|her owner's|that player's|the player's|that|the)": true,
});
const zone = <T>(name: string, value: T): Category<T> =>
  phrase(t`${owners} ${words({ [name]: value })}`, (owned, read) => (owned ? read : undefined));

export const library = zone("library(ies)", { to: "library" } as const);
const handOrGraveyard = oneOf<Destination>(zone("hand(s)", { to: "hand" }), zone("graveyard(s)", { to: "graveyard" }));

type Counters = NonNullable<Arrival["counters"]>[number];
const counters = phrase(
  t`${count} [additional] ${counterKind} counter(s)`,
  (size, counter): Counters => ({ counter, amount: size }),
);

export const withCounters: Category<Arrival> = oneOf<Arrival>(
  phrase(t`with ${list(counters)} on it|them|him|her`, (all) => ({ counters: all })),
  phrase(t`with ${number} fewer ${counterKind} counter(s) on it|him|her`, (fewer, counter) => {
    const had = measured({ kind: "counters", counter }, pronoun({ wants: "object", plural: false, possessive: true }));
    return { counters: [{ counter, amount: { kind: "sum", of: [had, -fewer] } }] };
  }),
  phrase(t`with half that many ${counterKind} counters on it ${rounding}`, (counter, round) => ({
    counters: [{ counter, amount: { kind: "quotient", of: thatMuch(), by: 2, round } }],
  })),
  phrase(t`with ${list(counters)} on each of them`, (all) => ({ counters: all })),
  phrase(t`with ${counters} on it|them for each ${perEach}`, (each, factor) => ({
    counters: [{ ...each, amount: times(each.amount, factor) }],
  })),
  phrase(t`with a number of ${counterKind} counters on it|them equal to ${amount}`, (counter, size) => ({
    counters: [{ counter, amount: size }],
  })),
);

/** Any number of `manner`s, of which no two are about the same thing. */
export const manners = category<Arrival>("manners of entering");

const both = (first: Arrival, second: Arrival): Arrival | undefined =>
  Object.keys(second).some((key) => key in first) ? undefined : { ...first, ...second };

const their = placedAs("noun", words({ their: pronoun({ wants: "player", plural: true, possessive: true }) }));

const order = opt(words({ "in any order": "any", "in a random order": "random" }));
const end = words<Destination["position"] & {}>({
  "on [the] top": 0,
  "on the bottom": "bottom",
  "on (your choice of|their choice of) the top or bottom": "top or bottom",
  "on the top or bottom": "top or bottom",
});

function inLibrary(position: Destination["position"] & {}, arranged: "any" | "random" | null): Destination {
  return { to: "library", ...(position === 0 ? {} : { position }), ...(arranged ? { order: arranged } : {}) };
}

const at = (where: Destination, position: Amount): Destination => ({ ...where, position });

export const destinations: Text = [
  rule(manner, t`tapped`, () => ({ tapped: true })),
  rule(manner, t`attacking`, () => ({ attacking: true })),
  rule(manner, t`attacking ${anything}`, (attacking) => (factsOf(attacking).plural ? undefined : { attacking })),
  rule(manner, t`transformed|converted`, () => ({ transformed: true })),
  rule(manner, t`under your control`, () => ({ controller: YOU })),
  rule(manner, t`under (its owner's|their owner's|their owners'|his owner's|her owner's) control`, () => ({
    controller: "owner",
  })),
  rule(manner, t`under ${their} control`, (controller) => ({ controller })),
  rule(manner, t`under ${players}'s control`, (controller) =>
    controller.kind === "ownerOf" || factsOf(controller).plural ? undefined : { controller },
  ),
  rule(manner, t`under the control of ${players}`, (controller) =>
    controller.kind === "ownerOf" ? { controller } : undefined,
  ),
  rule(manner, t`attached to ${anything}`, (attachedTo) => (factsOf(attachedTo).plural ? undefined : { attachedTo })),
  rule(manner, t`${withCounters}`, (arrival) => arrival),
  rule(manners, t`${manner}`, (only) => only),
  rule(manners, t`${manners} [and] ${manner}`, both),

  rule(destination, t`to|onto the battlefield ${opt(manners)}`, (arrival) => ({ to: "battlefield", ...arrival })),
  rule(destination, t`to|into ${handOrGraveyard}`, (where) => where),
  rule(destination, t`to|into the command zone`, () => ({ to: "command" })),
  rule(destination, t`[back] ${end} of ${library} ${order}`, (position, where, arranged) => ({
    ...where,
    ...inLibrary(position, arranged),
  })),
  rule(destination, t`[back] ${end} ${order}`, inLibrary),
  rule(destination, t`back ${order}`, (arranged) => inLibrary(0, arranged)),
  rule(destination, t`into ${library} ${ordinal} from the top`, (where, nth) => at(where, nth - 1)),
  rule(destination, t`into ${library} just beneath the top ${count} cards of that library`, at),
  rule(destination, t`into ${library} second from the top or on the bottom`, (where) => ({
    ...where,
    position: "second or bottom",
  })),
  rule(manner, t`blocking ${objects}`, (blocking) => (factsOf(blocking).plural ? undefined : { blocking })),
  rule(destination, t`${ordinal} from the top`, (nth) => inLibrary(nth - 1, null)),
  // 110.5b
  rule(manner, t`face up`, () => ({})),
];
