/** Tries what the question does not say the other way, since an answer may not rest on an assumption. */

import type { Filter } from "../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { COLORS } from "../../ir/terms.ts";
import { hasKind } from "../../oracle/tree.ts";
import { guardsGraveyards } from "../pairs/traits.ts";
import { faceOf } from "../stage/card-facts.ts";
import {
  asCard,
  type Draft,
  opponentIn,
  type Placement,
  replacing,
  unnamed,
  withEntry,
  withSetUp,
} from "../stage/draft.ts";
import { partsOf, plainCard } from "../stage/plain-cards.ts";
import { guessedCounters, placed } from "../stage/provide.ts";
import { soughtBy, soughtLands } from "../stage/sought.ts";
import type { Stage } from "../stage/stage.ts";
import { supplied } from "../stage/stock.ts";

export interface Supposition {
  readonly draft: Draft;
  /** To follow "It depends on". */
  readonly on: string;
  /** What is so in the plain draft, and in this one. */
  readonly plainly: string;
  readonly otherwise: string;
  /** It changes no names, so an answer in words that differs is another answer. */
  readonly keepsNames?: boolean;
}

const OTHER_CARDS = { hand: 2, library: 25 };
const LANDS_BELOW = 4;
const LARGE = 7;

/** Hands are empty and libraries hold lands, unless the question says what they hold. */
function withOtherCards(stage: Stage, draft: Draft): Supposition {
  const filled = draft.players
    .flatMap((player) => (["hand", "library"] as const).map((zone) => ({ player, zone })))
    .filter(({ player, zone }) => draft.setUps[player]?.[zone] === undefined)
    .reduce((sofar, where) => {
      const emptied =
        where.zone === "library"
          ? withSetUp(sofar, where.player, { library: soughtLands(draft, where.player) })
          : sofar;
      const cards = placed(stage, emptied, { ...unnamed(sofar), count: OTHER_CARDS[where.zone] }, where);
      // Any deck has basic lands to search for.
      const lands = {
        ...unnamed(cards),
        qualities: [{ kind: "subtype", subtype: "Forest" } as const],
        count: LANDS_BELOW,
      };
      return where.zone === "library" ? placed(stage, cards, lands, where) : cards;
    }, draft);
  return {
    draft: filled,
    on: "cards that the question does not name",
    plainly: "the hands hold nothing else and the libraries hold lands",
    otherwise: "the hands and libraries hold creature cards",
  };
}

export const measuring = (amount: number, ...kinds: readonly ("power" | "toughness" | "manaValue")[]): Filter[] =>
  kinds.map((kind) => ({ kind: "measures", measure: { kind }, comparison: "=", amount }));

/** Other traits for a plain thing. Those that the question gives come first, and so prevail. */
function otherTraits({ entity: { qualities }, zone }: Placement): Filter[][] {
  const kinds = partsOf(qualities).map(({ kind }) => kind);
  const isOpen =
    !partsOf(qualities).some((each) => each.kind === "measures" && each.measure.kind === "power") &&
    !hasKind(qualities, "type", "subtype", "commander");
  // Five colours take five mana symbols, which a mana value that is given may not allow.
  const isPriced = partsOf(qualities).some((each) => each.kind === "measures" && each.measure.kind === "manaValue");
  const colors = kinds.includes("color") || isPriced ? [] : COLORS.map((color): Filter => ({ kind: "color", color }));
  return [
    [...measuring(LARGE, "power", "toughness", "manaValue"), ...colors],
    measuring(1, "power", "toughness", "manaValue"),
    ...(isOpen ? [[{ kind: "type", type: zone === "battlefield" ? "Artifact" : "Instant" } as const]] : []),
    ...(isOpen ? [[{ kind: "type", type: "Land" } as const]] : []),
  ];
}

/** "A creature" may be of any size and colour, and "a card" of any type. */
function withOtherTraits(stage: Stage, draft: Draft): Supposition[] {
  return draft.placed
    .filter(({ isPlain, entity }) => isPlain && entity.key >= 0)
    .flatMap((plain) =>
      otherTraits(plain).flatMap((traits) => {
        const { printed, isInvented } = plainCard(stage.cards, [...plain.entity.qualities, ...traits]);
        if (!isInvented || JSON.stringify(printed) === JSON.stringify(plain.printed)) return [];
        const described = ({ name, mana_cost }: Placement["printed"]): string =>
          `it is a plain ${name
            .replace(/^Plain /, "")
            .toLowerCase()
            .replace("white blue black red green", "five-color")}${mana_cost ? ` that costs ${mana_cost}` : ""}`;
        const other = { ...printed, name: `${printed.name} ${draft.placed.indexOf(plain) + 1}` };
        return {
          draft: asCard(draft, plain.entity, other),
          on: "what the unnamed card is",
          plainly: described(plain.printed),
          otherwise: described(printed),
        };
      }),
    );
}

export const guessedHolder = (name: string, player: string): string => `${name} is ${player}'s.`;

/** A named card whose controller was a guess. */
export function withOtherHolders(draft: Draft): Supposition[] {
  return draft.placed
    .filter(
      ({ name, player, entry, listed }) =>
        !entry.gone && !listed && draft.assumed.includes(guessedHolder(name, player)),
    )
    .map(({ entity, name, player }) => ({
      draft: replacing(draft, entity, () => ({ player: opponentIn(draft, player) })),
      on: `whose ${name} it is`,
      plainly: `it is on ${player}'s side`,
      otherwise: `it is on ${opponentIn(draft, player)}'s side`,
    }));
}

/** A token whose size is not said may be larger, or live only by what is attached to it. */
function withOtherSizes(draft: Draft): Supposition[] {
  return draft.placed
    .filter(
      ({ isPlain, printed, entity }) => isPlain && entity.key >= 0 && printed.type_line?.startsWith("Token Creature"),
    )
    .filter(({ entity }) => partsOf(entity.qualities).every(({ kind }) => kind !== "measures"))
    .flatMap(({ entity, printed }) =>
      ["0", "2"].map((size) => ({
        draft: asCard(draft, entity, { ...printed, power: size, toughness: size }),
        on: "how big the token is",
        plainly: `it is a ${printed.power}/${printed.toughness}`,
        otherwise: `it is a ${size}/${size}`,
        keepsNames: true,
      })),
    );
}

/** A creature whose counters were a guess. */
function withOtherCounters(draft: Draft): Supposition[] {
  return draft.placed
    .filter(({ name }) => draft.assumed.includes(guessedCounters(name)))
    .flatMap(({ entity, name }) =>
      [1, LARGE].map((amount) => ({
        draft: withEntry(draft, entity, { counters: { "+1/+1": amount } }),
        on: `how many counters ${name} has`,
        plainly: guessedCounters(name).replace(/\.$/, ""),
        otherwise: `it has ${amount}`,
        keepsNames: true,
      })),
    );
}

/** A permanent that was given counters to pay with may have had just enough, or many more. */
function withOtherStock(draft: Draft): Supposition[] {
  return draft.placed.flatMap(({ entity, name, spent }) =>
    [0, LARGE].flatMap((left) =>
      spent
        ? {
            draft: withEntry(draft, entity, { counters: { [spent.counter]: spent.amount + left } }),
            on: `how many ${spent.counter} counters ${name} has`,
            plainly: `it has ${spent.amount + 1}`,
            otherwise: `it has ${spent.amount + left}`,
          }
        : [],
    ),
  );
}

/** What was supplied to meet a condition just meets it. */
function withMoreThanNeeded(draft: Draft): Supposition[] {
  return (draft.margins ?? []).map(({ on, least, withAmount }) => ({
    draft: withAmount(draft, least + LARGE),
    on,
    plainly: `that is ${least}`,
    otherwise: `that is ${least + LARGE}`,
    keepsNames: true,
  }));
}

/** What targets all of a group targets one that is added to it too. */
function withOneMoreTarget(draft: Draft, label: string, count: number): Draft {
  const steps = draft.steps.map((step) => {
    const { targets } = step;
    const isAtAll = count > 1 && Array.isArray(targets) && targets.filter((each) => each === label).length === count;
    return isAtAll ? { ...step, targets: [...targets, label] } : step;
  });
  return { ...draft, steps };
}

/** "Some creatures" may be any number of them. */
function withOtherCounts(draft: Draft): Supposition[] {
  return draft.placed
    .filter(({ entity }) => entity.key >= 0 && entity.count === undefined)
    .map(({ entity, count, label }) => ({
      draft: replacing(withOneMoreTarget(draft, label, count), entity, () => ({ count: count + 1 })),
      on: "how many of them there are",
      plainly: `there are ${count}`,
      otherwise: `there are ${count + 1}`,
    }));
}

/** A creature that counts what is in graveyards, where nothing is said of them. */
function withFullGraveyards(stage: Stage, draft: Draft): Supposition[] {
  const counts = ({ entity }: Placement): boolean =>
    (faceOf(entity)?.abilities ?? []).some(
      (each) => each.kind === "static" && each.defining && /graveyard/.test(each.text),
    );
  const isTold =
    draft.placed.some(({ zone }) => zone === "graveyard") ||
    draft.expected.some(({ clause }) => clause.word === "graveyard");
  if (isTold || !draft.placed.some(counts) || draft.placed.some(({ entity }) => guardsGraveyards(entity.card)))
    return [];
  const filled = draft.players.reduce(
    (all, player) =>
      (["Creature", "Land", "Sorcery"] as const).reduce(
        (sofar, type) =>
          placed(
            stage,
            sofar,
            { ...unnamed(sofar), qualities: [{ kind: "type", type }] },
            { zone: "graveyard", player },
          ),
        all,
      ),
    draft,
  );
  return [
    {
      draft: filled,
      on: "what is in the graveyards",
      plainly: "they start empty",
      otherwise: "each has a creature, a land and a sorcery",
      keepsNames: true,
    },
  ];
}

/** 613.7: the order in which permanents are listed need not be that of their timestamps. */
function inOtherOrder(draft: Draft): Supposition[] {
  const modifies = ({ zone, entity }: Placement): boolean =>
    zone === "battlefield" &&
    (faceOf(entity)?.abilities ?? []).some(
      (each) => each.kind === "static" && each.effects.some(({ kind }) => kind === "modify"),
    );
  const sources = draft.placed.filter(modifies);
  const [first, last] = [sources[0], sources.at(-1)];
  if (draft.isOrderTold || !first || !last || sources.every(({ name }) => name === first.name)) return [];
  const reversed = draft.placed.map((each) =>
    modifies(each) ? (sources.at(-1 - sources.indexOf(each)) ?? each) : each,
  );
  return [
    {
      draft: { ...draft, placed: reversed },
      on: "the order in which the permanents entered",
      plainly: `${first.name} entered before ${last.name}`,
      otherwise: `${last.name} entered before ${first.name}`,
      keepsNames: true,
    },
  ];
}

/** A library that is not told may hold what its owner's cards search for. Lands are there already. */
function withSoughtCards(stage: Stage, draft: Draft): Supposition[] {
  const isUntold = (player: string): boolean =>
    draft.setUps[player]?.library === undefined &&
    !draft.placed.some((each) => each.player === player && each.zone === "library");
  const isOtherKind = (filter: Filter): boolean => {
    const parts = partsOf([filter]);
    const isLand = (part: Filter): boolean =>
      (part.kind === "type" && part.type === "Land") || (part.kind === "subtype" && BASIC_LAND_TYPES.has(part.subtype));
    return parts.some(({ kind }) => kind !== "card" && kind !== "in") && !parts.some(isLand);
  };
  return draft.players.filter(isUntold).flatMap((player) =>
    soughtBy(draft, player)
      .filter(isOtherKind)
      .map((filter) => ({
        draft: supplied(stage, draft, filter, 1, "library", player),
        on: "what is in the library",
        plainly: "it holds no card of the kind that is searched for",
        otherwise: "it holds one",
      })),
  );
}

/** An effect may find nothing to act on only because the question names nothing. */
export function withOtherPermanents(stage: Stage, draft: Draft): Supposition {
  const filled = draft.players.reduce(
    (sofar, player) => placed(stage, sofar, unnamed(sofar), { zone: "battlefield", player }),
    draft,
  );
  return {
    draft: filled,
    on: "permanents that the question does not name",
    plainly: "there are none",
    otherwise: "each player has another creature",
  };
}

/** Whether a player loses turns on a life total that the question may not have told. */
export function withLowLife(draft: Draft): Supposition[] {
  return draft.players
    .filter((player) => draft.setUps[player]?.life === undefined)
    .map((player) => ({
      draft: withSetUp(draft, player, { life: 1 }),
      on: `${player}'s life total`,
      plainly: "it is the starting life total",
      otherwise: "it is 1",
    }));
}

export function suppositions(stage: Stage, draft: Draft): Supposition[] {
  return [
    withOtherCards(stage, draft),
    ...withSoughtCards(stage, draft),
    ...withOtherSizes(draft),
    ...withOtherTraits(stage, draft),
    ...withOtherHolders(draft),
    ...withOtherCounters(draft),
    ...withOtherCounts(draft),
    ...withOtherStock(draft),
    ...withMoreThanNeeded(draft),
    ...withFullGraveyards(stage, draft),
    ...inOtherOrder(draft),
  ];
}
