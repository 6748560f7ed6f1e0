/** What an object is or becomes: "a legendary 4/4 black Zombie creature with menace in addition to its other types". */

import type { Ability } from "../../../ir/ability.ts";
import { gain, ofType } from "../../../ir/build.ts";
import type { Modification } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { type CardType, COLORS, type Color, type Supertype } from "../../../ir/terms.ts";
import {
  abilities,
  type Category,
  cardName,
  color,
  flag,
  list,
  many,
  oneOf,
  opt,
  phrase,
  powerToughness,
  subtype,
  supertype,
  t,
  typeWord,
  words,
} from "../../../oracle/index.ts";
import { basePowerToughness } from "../power/bases.ts";

type Changes = readonly Modification[];

/** What of its former self it keeps beside what it is given. */
export interface Kept {
  readonly types?: true;
  readonly colors?: true;
}

export const inAddition: Category<Kept> = words({
  "in addition to its|their|his|her other [creature|land] types": { types: true },
  "in addition to its|their|his|her other colors": { colors: true },
  "in addition to its|their|his|her other (colors and types|types and colors|colors and creature types)": {
    types: true,
    colors: true,
  },
});

/** 205.1b */
export function keeping(changes: Changes, kept: Kept | null): Changes {
  return changes.map((change): Modification => {
    if (kept?.colors && change.kind === "setColors") return { kind: "addColors", colors: change.colors };
    if (kept?.types && change.kind === "setCardTypes") return { kind: "addTypes", types: change.types };
    return kept?.types && change.kind === "setSubtypes" ? { kind: "addTypes", subtypes: change.subtypes } : change;
  });
}

const colors: Category<readonly Color[]> = oneOf<readonly Color[]>(
  phrase(t`${list(color, "and")}`, (some) => COLORS.filter((each) => some.includes(each))),
  words({ colorless: [], "all colors": COLORS }),
);

const attribute = oneOf<Modification>(
  phrase(t`${powerToughness}`, (size) => ({ kind: "setPowerToughness", ...size })),
  phrase(t`${colors}`, (some) => ({ kind: "setColors", colors: some })),
  phrase(t`${list(supertype, "and")}`, (supertypes: readonly Supertype[]) => ({ kind: "addTypes", supertypes })),
);

const typeLine: Category<Changes> = phrase(t`${many(typeWord, 1)}`, (nouns) => {
  const types = nouns.flatMap(({ filter }): CardType[] => (filter.kind === "type" ? [filter.type] : []));
  const subtypes = nouns.flatMap(({ filter }) => (filter.kind === "subtype" ? [filter.subtype] : []));
  if (types.length + subtypes.length < nouns.length) return undefined;
  const changes: Modification[] = [];
  // 205.1b: an "artifact creature" keeps its other card types.
  const isArtifactCreature = types.includes("Artifact") && types.includes("Creature");
  if (types.length > 0)
    changes.push(isArtifactCreature ? { kind: "addTypes", types } : { kind: "setCardTypes", types });
  if (subtypes.length > 0) changes.push({ kind: "setSubtypes", subtypes });
  return changes;
});

const EVERY_CREATURE_TYPE: Modification = { kind: "everySubtype", of: "Creature" };
const gained = phrase(t`${abilities}`, (some: readonly Ability[]): Changes => [gain(some)]);
const single = oneOf<Modification>(basePowerToughness, words({ "all creature types": EVERY_CREATURE_TYPE }));

/** What follows "with". */
const features: Category<Changes> = oneOf<Changes>(
  gained,
  phrase(t`${single}`, (only) => [only]),
  phrase(t`${gained} [,] and ${single}`, (first, last) => [...first, last]),
  phrase(t`${single} (and|,|, and) ${gained}`, (first, rest) => [first, ...rest]),
);

const named = phrase(t`named ${cardName}`, (name): Changes => [{ kind: "setName", name }]);
const tail = oneOf<Changes>(
  t`with ${features}`,
  named,
  phrase(t`with ${features} ${named}`, (first, name) => [...first, ...name]),
  phrase(t`${named} with ${features}`, (name, rest) => [...name, ...rest]),
);

export const stillItself: Category<true> = phrase(
  t`still [a] ${oneOf(
    typeWord,
    phrase(t`${typeWord} land`, ({ filter, number }) =>
      filter.kind === "subtype" ? { filter: ofType("Land"), number } : undefined,
    ),
  )}`,
  ({ filter }) => (filter.kind === "type" || filter.kind === "subtype" ? true : undefined),
);

const kept = oneOf<Kept>(
  inAddition,
  phrase(t`(that's|that is|that are) ${stillItself}`, (types) => ({ types })),
);

const head: Category<Changes> = oneOf<Changes>(
  phrase(t`${flag("a")} ${many(attribute)} ${typeLine}`, (_article, attributes, types) => [...attributes, ...types]),
  phrase(t`a ${list(subtype, "and", 2)}`, (subtypes) => [{ kind: "setSubtypes", subtypes }]),
  phrase(t`${attribute}`, (only) => [only]),
  phrase(t`a ${powerToughness}`, (size) => [{ kind: "setPowerToughness", ...size }]),
);

const BASIC = [...BASIC_LAND_TYPES.keys()];
/** The change that gives every such land type. */
export const landTypes: Category<Modification> = words<Modification>({
  basic: { kind: "addTypes", subtypes: BASIC },
  nonbasic: { kind: "everySubtype", of: "Land", but: BASIC },
});

export const newCharacteristics: Category<Changes> = oneOf<Changes>(
  phrase(t`${head} ${opt(tail)} ${opt(kept)}`, (first, more, keeps) => keeping([...first, ...(more ?? [])], keeps)),
  phrase(t`${head} that's no longer a ${subtype}`, (first, lost) => [
    ...first,
    { kind: "loseTypes", subtypes: [lost] },
  ]),
  phrase(t`${head} ${inAddition} with ${features}`, (first, keeps, more) => keeping([...first, ...more], keeps)),
  phrase(t`every|all ${words({ creature: "Creature", land: "Land" })} type(s) ${opt(inAddition)}`, (of, _kept) => [
    { kind: "everySubtype", of },
  ]),
  phrase(t`every ${landTypes} land type ${opt(inAddition)}`, (change, keeps) =>
    // Only a basic land type would take the land's text away (305.7).
    keeps || change.kind === "everySubtype" ? [change] : undefined,
  ),
  phrase(t`${head} and ${typeLine} ${inAddition}`, (first, second, keeps) =>
    first.some(({ kind }) => kind === "setCardTypes") ? keeping([...first, ...second], keeps) : undefined,
  ),
);

/** What an object "isn't": "legendary", "a creature". */
export const lostType: Category<Modification> = oneOf<Modification>(
  phrase(t`${supertype}`, (lost) => ({ kind: "loseTypes", supertypes: [lost] })),
  phrase(t`[a] ${typeWord}`, ({ filter }) => {
    if (filter.kind === "type") return { kind: "loseTypes", types: [filter.type] };
    return filter.kind === "subtype" ? { kind: "loseTypes", subtypes: [filter.subtype] } : undefined;
  }),
);

const lostKind = words({ abilities: "abilities", "card types": "types", "creature|land types": "subtypes" });

/** "Loses all other card types and abilities", as a change to what was said before it. */
export const losesOthers: Category<(changes: Changes) => Changes | undefined> = phrase(
  t`lose(s) all other ${list(lostKind, "and")}`,
  (lost) =>
    lost.every((each) => each === "abilities")
      ? undefined
      : (changes: Changes): Changes | undefined => {
          const exact = changes.map((change): Modification => {
            const isAdded = change.kind === "addTypes" && lost.includes("types");
            return isAdded && change.types ? { kind: "setCardTypes", types: change.types } : change;
          });
          const has = (kind: Modification["kind"]): boolean => exact.some((change) => change.kind === kind);
          if (lost.includes("types") && !has("setCardTypes")) return undefined;
          if (lost.includes("subtypes") && !has("setSubtypes")) return undefined;
          return lost.includes("abilities") ? [...exact, { kind: "loseAllAbilities" }] : exact;
        },
);
