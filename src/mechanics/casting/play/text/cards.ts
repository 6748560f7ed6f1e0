import type { Amount } from "../../../../ir/amount.ts";
import {
  asCost,
  CANDIDATE,
  chooseOne,
  controlledBy,
  gain,
  modify,
  ofType,
  onEntering,
  paying,
  when,
} from "../../../../ir/build.ts";
import type { Manner } from "../../../../ir/casting.ts";
import type { Condition } from "../../../../ir/condition.ts";
import type { Cost } from "../../../../ir/cost.ts";
import { THIS_TURN } from "../../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../../ir/effect.ts";
import { allOf, conjunctsOf, type Filter } from "../../../../ir/filter.ts";
import { ACTOR, SELF, type Selector } from "../../../../ir/selector.ts";
import { PERMANENT_TYPES } from "../../../../ir/terms.ts";
import {
  abilities,
  anyOf,
  asFilter,
  type Category,
  continuous,
  description,
  factsOf,
  filterOf,
  flag,
  inPlace,
  keywordName,
  list,
  manaCost,
  narrowed,
  objects,
  oneOf,
  payment,
  phrase,
  place,
  pronoun,
  singular,
  t,
  whose,
  worded,
  words,
  zonesOf,
} from "../../../../oracle/index.ts";
import { measured } from "../../../../oracle/nouns/amounts.ts";
import { features } from "../../../../oracle/nouns/modifiers.ts";
import { bareNoun, isChoicePerOwner, range } from "../../../../oracle/nouns/objects.ts";
import { CARD } from "../../../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../../../oracle/tree.ts";
import { someCounters } from "../../../actions/counters/text/verbs.ts";
import { laterWayOfEntering } from "../../../actions/entering/text.ts";
import { suchThat } from "../../../triggers/looking-back.ts";
import { discarding, exiling, payingLife, sacrificing } from "../../costs/ir.ts";
import { forTheSpell } from "../../costs/text.ts";
import { isSpells } from "../../spells/text/nouns.ts";
import { FREE } from "../ir.ts";
import "../ir.ts";

/** What is cast or played: particular cards, or some from a place. */
export interface Played {
  readonly what: "spells" | "lands" | "both";
  readonly cards: Selector;
  readonly spell?: Filter;
}

/** A description that says nothing of where its objects are. */
const isUnplaced = (filter: Filter): boolean =>
  conjunctsOf(filter).every((part) => !["is", "card", "wasCast", "exiledWith"].includes(part.kind)) &&
  conjunctsOf(filter).filter((part) => zonesOf(part).length > 0).length <= 1;

const spellNoun = phrase(t`${description}`, (spell) => (isSpells(spell) && isUnplaced(spell) ? spell : undefined));

const landNoun = phrase(t`${description}`, (land) =>
  zonesOf(land)[0] === "battlefield" && isUnplaced(land) ? land : undefined,
);

const oneSource: Category<Filter> = oneOf<Filter>(
  phrase(
    t`the top of ${whose} graveyard`,
    (player): Filter => ({ kind: "is", of: { kind: "endOfGraveyard", player, fitting: CARD, count: 1, end: "top" } }),
  ),
  phrase(t`${place}`, inPlace),
  phrase(
    t`the top of ${whose} library`,
    (player): Filter => ({ kind: "is", of: { kind: "topOfLibrary", player, count: 1 } }),
  ),
  phrase(t`among ${objects} this turn`, (group) =>
    group.kind === "each" && hasKind(group, "exiledWith") ? allOf(group.filter, { kind: "arrived" }) : undefined,
  ),
  phrase(t`among ${objects}`, (group) => (group.kind === "choose" ? undefined : asFilter(group))),
  words<Filter>({ "one of those piles": { kind: "is", of: { kind: "everyPile", picked: true } } }),
);

/** What follows "from". */
const source = phrase(t`${list(oneOf(t`[from] ${oneSource}`), "or")}`, (places) => anyOf(...places));

const ANY_NUMBER = { min: 0, max: "any" } as const;
const quantity = oneOf<{ readonly min: Amount; readonly max: Amount | "any" }>(range, words({ "": ANY_NUMBER }));

const plain = (spell: Filter): { spell?: Filter } => (spell.kind === "spell" ? {} : { spell });

const someSpells = oneOf<Played>(
  phrase(t`${quantity} ${spellNoun} from ${source}`, (size, spell, filter): Played | undefined =>
    isChoicePerOwner(filter, size)
      ? undefined
      : {
          what: "spells",
          cards: { kind: "choose", filter, ...size },
          ...plain(spell),
        },
  ),
  phrase(
    t`${quantity} ${spellNoun} from ${oneOf(
      phrase(t`${place}`, inPlace),
      phrase(t`among ${objects}`, (group) => (factsOf(group).pronoun ? asFilter(group) : undefined)),
    )} with ${features}`,
    (size, spell, where, more): Played => ({
      what: "spells",
      cards: { kind: "choose", filter: where, ...size },
      spell: allOf(spell, more),
    }),
  ),
);

/** Cards, as against spells or permanents. */
const cardObjects = oneOf<Selector>(
  phrase(t`${objects} from ${place}`, (of, where): Selector | undefined =>
    factsOf(of).pronoun && factsOf(of).plural === false
      ? { kind: "among", of, filter: suchThat({ kind: "still", subject: CANDIDATE, filter: inPlace(where) }) }
      : undefined,
  ),
  phrase(t`${worded(objects)}`, ({ value: some, text }) => {
    if (/^(?!that spell|this spell)((?!card).)*\bspells?\b/i.test(text)) return undefined;
    if (some.kind === "choose" && (some.together || some.atRandom || some.chooser)) return undefined;
    const filter = filterOf(some);
    if (
      some.kind === "union" ||
      (filter && some.kind !== "among" && (isSpells(filter) || zonesOf(filter).includes("battlefield")))
    )
      return undefined;
    // A card that is nowhere in particular would be any card in the game.
    const isLoose = filter && (some.kind === "each" || some.kind === "choose") && zonesOf(filter).length === 0;
    return isLoose && !hasKind(filter, "is", "exiledWith") ? undefined : some;
  }),
  phrase(
    t`${range} [of] the copies`,
    (size): Selector => ({
      kind: "choose",
      filter: { kind: "is", of: pronoun({ wants: "object", done: "copied", plural: true }) },
      ...size,
    }),
  ),
);

/** A verb with its object. "Play lands and cast spells from …" makes two. */
export const played: Category<readonly Played[]> = oneOf<readonly Played[]>(
  phrase(t`${words({ "cast(s)": "spells", "play(s)": "both" })} ${cardObjects}`, (what, cards) => [{ what, cards }]),
  phrase(t`cast(s) ${someSpells}`, (some) => [some]),
  phrase(t`play(s) cards from the top of ${whose} library`, (player): Played[] => [
    { what: "both", cards: { kind: "topOfLibrary", player, count: 1 } },
  ]),
  phrase(
    t`play(s) a land and cast(s) a ${spellNoun} ${flag("of each permanent type")} from ${source}`,
    (spell, eachType, filter): Played[] => {
      const cards: Selector = chooseOne(filter);
      const types = PERMANENT_TYPES.filter((type) => type !== "Land");
      const spells = eachType ? types.map((type) => allOf(spell, ofType(type))) : [spell];
      return [{ what: "lands", cards }, ...spells.map((each): Played => ({ what: "spells", cards, spell: each }))];
    },
  ),
  phrase(
    t`play(s) a ${landNoun} from ${place} or cast(s) a ${spellNoun} from ${place}`,
    (land, first, spell, second): Played[] | undefined =>
      first.zones.join() === second.zones.join() && first.owner?.kind === "you" && second.owner?.kind === "you"
        ? [
            {
              what: "both",
              cards: chooseOne(inPlace(first)),
              spell: anyOf(land, spell),
            },
          ]
        : undefined,
  ),
  phrase(t`cast(s) ${spellNoun} and ${spellNoun} from ${source}`, (first, second, filter): Played[] | undefined =>
    factsOf(first).modified
      ? [{ what: "spells", cards: { kind: "choose", filter, ...ANY_NUMBER }, spell: anyOf(first, second) }]
      : undefined,
  ),
  phrase(t`play(s) ${quantity} ${landNoun} from ${source}`, (size, spell, filter): Played[] => [
    { what: "lands", cards: { kind: "choose", filter, ...size }, spell },
  ]),
  phrase(t`play(s) ${landNoun} and cast(s) ${spellNoun} from ${source}`, (land, spell, filter): Played[] => [
    { what: "both", cards: { kind: "choose", filter, ...ANY_NUMBER }, spell: anyOf(land, spell) },
  ]),
  phrase(t`play(s) a ${landNoun} or cast(s) a ${spellNoun} from ${source}`, (land, spell, filter): Played[] => [
    { what: "both", cards: chooseOne(filter), spell: anyOf(land, spell) },
  ]),
);

const gerundCost = oneOf<Cost>(
  phrase(t`discarding ${objects}`, (some) => discarding(narrowed(some, inPlace({ zones: ["hand"], owner: ACTOR })))),
  phrase(t`sacrificing ${objects}`, (some) => sacrificing(narrowed(some, controlledBy(ACTOR)))),
  phrase(t`exiling ${objects}`, exiling),
  phrase(t`removing ${someCounters} from among ${objects}`, (some, from) =>
    asCost({ kind: "removeCounters", from, among: true, ...some }),
  ),
  phrase(t`removing ${someCounters} from ${objects}`, (some, from) =>
    asCost({ kind: "removeCounters", from, ...some }),
  ),
  phrase(t`tapping ${objects}`, (what) =>
    what.kind === "choose" && hasKind(what, "tapped") ? asCost({ kind: "tap", what }) : undefined,
  ),
  words({ foraging: asCost({ kind: "forage" }) }),
);
/** A cost after "by": "paying 2 life and discarding a card". */
const byDoing = phrase(t`${list(oneOf<Cost>(t`paying ${payment}`, gerundCost), "and")}`, (parts) =>
  forTheSpell(parts.flat()),
);

/** How the spell is paid for. */
export const castBy: Category<Manner> = oneOf<Manner>(
  words<Manner>({
    "if able without paying (its mana cost|their mana costs)": FREE,
    "without paying (its mana cost|their mana costs) if able": FREE,
  }),
  words({ "without paying (its mana cost|their mana costs|that card's mana cost)": FREE }),
  phrase(t`using its|their ${keywordName} ability(ies)`, (using): Manner => ({ using })),
  phrase(t`by ${byDoing} rather than [paying] (its mana cost|their mana costs)`, (cost): Manner => ({ cost })),
  phrase(t`by ${byDoing} in addition to [paying] its|their other costs`, (additional): Manner => ({ additional })),
);

const THEM = "(it|them|that spell|those spells|that card|those cards|spells this way|a spell this way)";
const anyMana = words({ color: "color", type: "type" });

const thePermanent = oneOf(
  words({ it: true }),
  phrase(t`that ${bareNoun}`, ({ noun, plural }) => (plural || noun.kind === "spell" ? undefined : true)),
);

/** What is so of the permanent that a spell becomes. */
const whatItBecomes = oneOf<Effect>(
  phrase(t`${thePermanent} enters ${laterWayOfEntering}`, (_it, change) => continuous([onEntering(change)], THIS_TURN)),
  phrase(t`${thePermanent} gains ${abilities} until end of turn`, (_it, granted) =>
    continuous(modify(SELF, gain(granted)), THIS_TURN),
  ),
);

/** A later clause or sentence about how such spells are cast. */
export const castingRider: Category<Manner> = oneOf<Manner>(
  phrase(t`that copy costs ${manaCost} less to cast`, (mana): Manner => ({ discount: { change: "less", mana } })),
  phrase(
    t`(a spell|each spell|spells) cast this way cost(s) ${manaCost} more to cast`,
    (mana): Manner => ({ additional: paying(mana) }),
  ),
  // 400.7h: the abilities are the spell's, and the card does not have them before it is cast.
  phrase(t`that spell has ${abilities}`, (granted): Manner => ({ changes: [gain(granted)] })),
  phrase(t`if you cast a ${singular} this way, ${whatItBecomes}`, (spell, ifSo): Manner | undefined => {
    const parts = conjunctsOf(spell).filter(({ kind }) => kind !== "spell");
    if (parts.length === 0) return { onResolution: ifSo };
    const condition: Condition = { kind: "fits", subject: SELF, filter: allOf(...parts) };
    // It is asked as the spell resolves, and so only of what the spell still has.
    return parts.every(({ kind }) => kind === "type" || kind === "subtype") && parts.length < conjunctsOf(spell).length
      ? { onResolution: when(condition, ifSo, inOrder()) }
      : undefined;
  }),
  phrase(
    t`you|they may spend mana as though it were mana of any ${anyMana} to cast ${words({ [THEM]: true })}`,
    (kind, it) => (it ? { anyMana: kind } : undefined),
  ),
  phrase(t`mana of any ${anyMana} can be spent to cast ${words({ [THEM]: true })}`, (kind, it) =>
    it ? { anyMana: kind } : undefined,
  ),
  phrase(
    t`if you cast a spell this way, (you may spend mana as though it were mana of any|mana of any) ${anyMana} [can be spent] to cast it`,
    (kind): Manner => ({ anyMana: kind }),
  ),
  words<Manner>({
    "if (that spell|those spells|a spell cast this way|a spell cast from your graveyard this way|that card) would be put into your graveyard [this turn], exile it|them instead":
      { exile: "instead of your graveyard" },
    "if (that spell|those spells|a spell cast this way|that card) would be put into (a|its owner's|their) graveyard [this turn], exile it|them instead":
      {
        exile: "instead of graveyard",
      },
    "if you cast a spell this way, you may cast it as though it had flash": { flash: true },
    "you may cast it|them as though it|they had flash": { flash: true },
    "if you cast ~|it this way and it would be put into your graveyard, exile it instead": {
      exile: "instead of your graveyard",
    },
    "if you cast a spell this way, pay life equal to (its|that spell's) mana value rather than pay|paying its mana cost":
      {
        cost: payingLife(measured({ kind: "manaValue" }, CANDIDATE)),
      },
  }),
);
