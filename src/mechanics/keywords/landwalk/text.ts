import type { Ability, KeywordAbility, KeywordName } from "../../../ir/ability.ts";
import { controlledBy, gain, modify, ofSubtype, ofType, when, withEffects } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { BASIC_LAND_TYPES, LAND_TYPES } from "../../../ir/subtypes.ts";
import {
  action,
  adjective,
  continuous,
  declareKeyword,
  duration,
  each,
  expansion,
  inZone,
  keyword,
  keywordAbility,
  keywordName,
  objects,
  oneOf,
  plural,
  predicate,
  rule,
  statics,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { DEFENDING_PLAYER } from "../../combat/attacking/ir.ts";

const LAND: Filter = ofType("Land");

const BASIC_WALKS = {
  Plains: "plainswalk",
  Island: "islandwalk",
  Swamp: "swampwalk",
  Mountain: "mountainwalk",
  Forest: "forestwalk",
} as const;

const basicWalk = words<{ readonly name: KeywordName; readonly type: string }>(
  Object.fromEntries(Object.entries(BASIC_WALKS).map(([type, name]) => [name, { name, type }])),
);

const otherLands = oneOf<Filter>(
  t`${adjective} landwalk`,

  words<Filter>({ "artifact landwalk": ofType("Artifact"), desertwalk: ofSubtype("Desert") }),
);

/** 702.14c */
const landwalk = (land: Filter): Ability[] => [
  withEffects([{ kind: "cantBeBlocked", affected: SELF }], {
    condition: {
      kind: "exists",
      of: each(allOf(inZone("battlefield"), LAND, land, controlledBy(DEFENDING_PLAYER))),
    },
  }),
];

const chosenWalk = (...qualities: Filter[]): KeywordAbility => ({
  ...keywordAbility("landwalk", "702.14c", landwalk(allOf(...qualities, { kind: "chosen", slot: "type" }))),
  byChosenType: BASIC_WALKS,
});

function walkOf(type: string): Ability {
  const text = `${type}walk`;
  return BASIC_LAND_TYPES.has(type)
    ? expansion(text)
    : { ...keywordAbility("landwalk", "702.14c", landwalk(ofSubtype(type))), text };
}

export const landwalkText: Text = [
  // Landwalk itself is any that is not for one basic land type.
  (["landwalk", "plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk"] as const).map((name) =>
    declareKeyword(name, { rules: ["702.14c", "702.14a"], isSearchedByName: true }),
  ),
  rule(keyword, t`${basicWalk}`, ({ name, type }) => keywordAbility(name, "702.14c", landwalk(ofSubtype(type)))),
  // Snow islandwalk is a kind of islandwalk, for whatever asks for that or takes it away.
  rule(keyword, t`${adjective} ${basicWalk}`, (filter, { name, type }) =>
    filter.kind === "supertype" ? keywordAbility(name, "702.14c", landwalk(allOf(filter, ofSubtype(type)))) : undefined,
  ),
  rule(keywordName, t`${basicWalk}`, ({ name }) => name),
  rule(keyword, t`${otherLands}`, (land) => keywordAbility("landwalk", "702.14c", landwalk(land))),
  rule(statics, t`${plural} can be blocked as though they didn't have ${basicWalk}`, (filter, { name }) => [
    { kind: "blockedDespiteLandwalk", affected: each(filter), name },
  ]),
  rule(statics, t`creatures with landwalk abilities can be blocked as though they didn't have those abilities`, () => [
    { kind: "blockedDespiteLandwalk", affected: each(inZone("battlefield")) },
  ]),
  rule(keyword, t`landwalk of the chosen type`, () => chosenWalk()),
  rule(keyword, t`snow landwalk of the chosen type`, () => chosenWalk({ kind: "supertype", supertype: "Snow" })),
  rule(
    action,
    t`gain(s) landwalk of each of the land types of ${objects} ${duration}`,
    (subject, lasts) => (affected) =>
      inOrder(
        ...[...new Set([...BASIC_LAND_TYPES.keys(), ...LAND_TYPES])].map((type) =>
          when(
            { kind: "fits", subject, filter: ofSubtype(type) },
            continuous(modify(affected, gain([walkOf(type)])), lasts),
          ),
        ),
      ),
  ),
  rule(
    predicate,
    t`can block creatures with landwalk abilities as though they didn't have those abilities`,
    () => (affected) => [{ kind: "blocksDespiteLandwalk", affected }],
  ),
];
