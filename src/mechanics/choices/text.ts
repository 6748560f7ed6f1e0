import type { Ability } from "../../ir/ability.ts";
import {
  chooseExactly,
  chooseOne,
  controlledBy,
  doneBy,
  gain,
  modify,
  onEntering,
  recalling,
  selectAs,
} from "../../ir/build.ts";
import { type Effect, inOrder } from "../../ir/effect.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { SELF, type Selector } from "../../ir/selector.ts";
import type { Modification } from "../../ir/static.ts";
import { BASIC_LAND_TYPES, CREATURE_TYPES, LAND_TYPES, PLANESWALKER_TYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES, type CardType, COLOR_NAMES, COLORS, PERMANENT_TYPES } from "../../ir/terms.ts";
import {
  ability,
  action,
  anyOf,
  asFilter,
  type Category,
  cardType,
  color,
  contains,
  continuous,
  didSo,
  digits,
  duration,
  each,
  effect,
  expansion,
  factsOf,
  feature,
  imperative,
  inZone,
  its,
  line,
  linked,
  list,
  many,
  modification,
  not,
  number,
  objects,
  oneOf,
  opt,
  outcome,
  perEach,
  phrase,
  players,
  postModifier,
  pronoun,
  quality,
  rewrite,
  rule,
  said,
  sentence,
  sentences,
  singular,
  statics,
  subtype,
  type Text,
  t,
  thatMuch,
  token,
  worded,
  words,
} from "../../oracle/index.ts";
import { countOf, measured, simpleAmount } from "../../oracle/nouns/amounts.ts";
import { compare } from "../../oracle/nouns/conditions.ts";
import { bareNoun, object } from "../../oracle/nouns/objects.ts";
import { holder, OPPONENT } from "../../oracle/nouns/players.ts";
import { CARD } from "../../oracle/nouns/vocabulary.ts";
import { hasKind } from "../../oracle/tree.ts";
import { inAddition } from "../continuous/types/characteristics.ts";
import { wouldEvent } from "../replacement/text.ts";
import { suchThat } from "../triggers/looking-back.ts";
import { afterChoosing } from "./implied.ts";
import type { WordChoice } from "./ir.ts";
import { chooseOption } from "./ir.ts";

const COLOR: WordChoice = { slot: "color", what: "a color", options: COLORS.map((each) => COLOR_NAMES[each]) };
const ofTypes = (what: string, options: readonly string[]): WordChoice => ({ slot: "type", what, options });
const subtypesOf = (of: CardType, options: readonly string[]): WordChoice => ({
  ...ofTypes(`a ${of.toLowerCase()} type`, options),
  newSubtypes: { of, but: [] },
});

const sort: Category<WordChoice> = words({
  color: COLOR,
  "creature type": subtypesOf("Creature", CREATURE_TYPES),
  "land type": subtypesOf("Land", [...new Set([...BASIC_LAND_TYPES.keys(), ...LAND_TYPES])]),
  "basic land type": ofTypes("a basic land type", [...BASIC_LAND_TYPES.keys()]),
  "nonbasic land type": {
    ...subtypesOf(
      "Land",
      LAND_TYPES.filter((name) => !BASIC_LAND_TYPES.has(name)),
    ),
    what: "a nonbasic land type",
  },
  "planeswalker type": subtypesOf("Planeswalker", PLANESWALKER_TYPES),
  "card type": ofTypes("a card type", CARD_TYPES),
  "permanent type": ofTypes("a permanent type", PERMANENT_TYPES),
});

const colorWord = phrase(t`${color}`, (each) => COLOR_NAMES[each]);
const typeName = oneOf<string>(cardType, subtype);

const wordChoice: Category<WordChoice> = oneOf<WordChoice>(
  t`a ${sort}`,
  phrase(t`a ${sort} other than ${list(oneOf(colorWord, typeName), "or")}`, (choice, barred) => ({
    ...choice,
    options: choice.options.filter((option) => !barred.includes(option)),
    ...(choice.newSubtypes && { newSubtypes: { ...choice.newSubtypes, but: barred } }),
  })),
  phrase(t`${number} colors`, (count) => ({ ...COLOR, count })),
  phrase(t`${list(colorWord, "or", 2)}`, (options) => ({ ...COLOR, options })),
  phrase(t`${list(typeName, "or", 2)}`, (options) => ofTypes("a type", options)),
  words({ "odd or even": { slot: "option", what: "odd or even", options: ["odd", "even"] } }),
);

const nameOf = (filter: Filter): Effect => ({ kind: "chooseName", of: filter });

const oneChoice: Category<Effect> = oneOf<Effect>(
  phrase(t`${wordChoice}`, (choice) => ({ kind: "chooseWord", choice })),
  phrase(t`a ${singular} name ${opt(t`other than a ${singular} name`)}`, (filter, barred) =>
    nameOf(barred ? allOf(filter, not(barred)) : filter),
  ),
  words({ "a number [0 or greater]": { kind: "chooseNumber", min: 0, max: "any" } }),
  phrase(t`a number greater than ${digits}`, (least) => ({ kind: "chooseNumber", min: least + 1, max: "any" })),
  phrase(t`${list(digits, "or", 2)} at random`, (all) => {
    const [min = 0] = all;
    const isRange = all.every((each, at) => each === min + at);
    return isRange ? { kind: "chooseNumber", min, max: min + all.length - 1, atRandom: true } : undefined;
  }),
  phrase(t`a number between ${digits} and ${digits}`, (min, max) => ({ kind: "chooseNumber", min, max })),
);

function slotOf(choice: Effect): string {
  return choice.kind === "chooseWord" ? choice.choice.slot : choice.kind;
}

type Chosen = Filter<"chosen">;
const chosen = (slot: Chosen["slot"]): Chosen => ({ kind: "chosen", slot });
const that = (slot: Chosen["slot"]): Chosen => ({ ...chosen(slot), made: didSo(`${slot} chosen`) });
const slot = words({ "color(s)": "color", "[creature|land|card] type": "type", "name(s)": "name" });

/** "The chosen color", "that type", "the creature type of your choice". */
const chosenWord: Category<Chosen> = oneOf<Chosen>(
  phrase(t`the [last] chosen ${slot}`, chosen),
  phrase(t`that ${slot}`, that),
  phrase(t`a|the ${slot} chosen this way`, (which) => ({ ...chosen(which), byAnyone: true })),
  phrase(t`the|a ${sort} of your choice`, (choice) =>
    choice.slot === "option" ? undefined : afterChoosing(choice, chosen(choice.slot)),
  ),
  words({ "the color or colors of your choice": afterChoosing({ ...COLOR, count: "one or more" }, chosen("color")) }),
);

const CHOSEN_PLAYER = said<Selector>({ kind: "chosen", slot: "player" }, { known: { kind: "player" } });

/** What follows "protection from" or "hexproof from". */
export const chosenQuality: Category<Filter> = oneOf<Filter>(
  // A granted ability is bound apart from the instruction that made the choice.
  phrase(t`${chosenWord}`, ({ made: _made, ...filter }) => filter),
  words({
    "the chosen card name": chosen("name"),
    "the chosen player": controlledBy({ kind: "chosen", slot: "player" }),
  }),
);

const anchorWord = token("anchor word", ({ text }) => (/^\p{Lu}\p{L}+$/u.test(text) ? text : undefined));
const anchored = phrase(t`¶ • ${anchorWord} — ${ability}`, (word, granted) =>
  granted.kind === "spell" ? undefined : { word, granted },
);

/** 614.12c */
function withAnchors(
  options: readonly string[],
  all: readonly { word: string; granted: Ability }[],
): Ability[] | undefined {
  if (all.map(({ word }) => word).join() !== options.join()) return undefined;
  const choice: WordChoice = { slot: "option", what: options.join(" or "), options };
  const first = { kind: "first", effect: { kind: "chooseWord", choice } } as const;
  return [
    {
      kind: "static",
      text: `As this enters, choose ${choice.what}.`,
      effects: [onEntering(first)],
    },
    ...all.map(
      ({ word, granted }): Ability => ({
        kind: "static",
        text: word,
        rule: "614.12c",
        condition: { kind: "chose", option: word },
        effects: modify(SELF, gain([granted])),
      }),
    ),
  ];
}

function forEachWord(choice: WordChoice, does: Effect): Effect | undefined {
  // Targets are chosen beforehand, and permanents must enter at the same time.
  const isApart = !contains(
    does,
    (node) => !!factsOf(node).slot || node.to === "battlefield" || node.kind === "continuous",
  );
  const bound = rewrite(does, (node) =>
    node.kind === "chosen" && node.made && node.slot === choice.slot ? { kind: "chosen", slot: node.slot } : undefined,
  );
  return isApart && bound !== does ? { kind: "forEachWord", choice, effect: bound } : undefined;
}

/** "Choose left or right". */
export const chooseBetween = (...options: string[]): Text => [
  rule(effect, t([`choose(s) ${options.join(" or ")}`]), () => chooseOption(options)),
];

export const choices: Text = [
  rule(effect, t`choose(s) ${list(oneChoice, "and")}`, (all) =>
    new Set(all.map(slotOf)).size === all.length ? inOrder(...all) : undefined,
  ),
  rule(effect, t`choose(s) ${oneChoice} and ${players}`, (first, who) =>
    who.kind === "choose" ? inOrder(first, { kind: "select", of: who }) : undefined,
  ),
  rule(effect, t`choose(s) a opponent and ${oneChoice}`, (second) =>
    inOrder({ kind: "select", of: chooseOne(OPPONENT) }, second),
  ),
  rule(sentence, t`for each ${sort}, ${sentence}`, forEachWord),
  outcome("chooseWord", ({ choice }) => ({ done: `${choice.slot} chosen` })),
  outcome("chooseName", () => ({ done: "name chosen" })),
  outcome("chooseNumber", () => ({ amount: "number" })),
  rule(line, t`as ~ enters, choose ${list(anchorWord, "or", 2)} ${many(anchored, 1)}`, withAnchors),

  rule(postModifier, t`of ${chosenWord}`, (filter) => (filter.slot === "name" ? undefined : filter)),
  rule(quality, t`[of] ${chosenWord}`, (filter) => (filter.slot === "name" ? undefined : filter)),
  rule(feature, t`${chosenWord}`, (filter) => (filter.slot === "name" ? filter : undefined)),
  rule(feature, t`[a] mana value of (the chosen|that) quality`, () => ({ kind: "chosenParity" })),
  rule(simpleAmount, t`the [last] chosen number`, () => ({ kind: "chosenNumber" })),
  rule(players, t`the [last] chosen player|opponent`, () => CHOSEN_PLAYER),
  linked("chosen", { kind: "chosen", slot: "object" }),

  rule(
    modification,
    t`(is|are|'s|become|becomes|has) ${chosenWord} ${opt(inAddition)}`,
    (word, kept): Modification[] | undefined => {
      const { kind: _kind, slot: which, byAnyone, ...rest } = word;
      const kind = which === "color" ? "becomeChosenColor" : "becomeChosenType";
      return which === "name" || byAnyone ? undefined : [{ kind, ...rest, ...(kept ? { adds: true } : {}) }];
    },
  ),
  rule(
    action,
    t`gain(s) protection from the color of its controller's choice ${duration}`,
    (lasts) => (affected) =>
      factsOf(affected).plural
        ? undefined
        : inOrder(
            doneBy({ kind: "controllerOf", of: affected }, { kind: "chooseWord", choice: COLOR }),
            continuous(modify(affected, gain([expansion("Protection from the chosen color")])), lasts),
          ),
  ),
  rule(perEach, t`of the chosen colors ${objects} is`, (of) => measured({ kind: "chosenColors" }, of)),
  rule(statics, t`${its} name and creature type are the last chosen name and creature type`, (affected) =>
    modify(affected, { kind: "takeChosenName" }, { kind: "becomeChosenType" }),
  ),
  rule(players, t`${number} players`, (size) =>
    said<Selector>(chooseExactly(size, { kind: "player" }), { plural: true }),
  ),
  rule(
    wouldEvent,
    t`a source controlled by one of the chosen players would deal damage to the other chosen player or a permanent that player controls`,
    () => {
      const theirs = controlledBy(CHOSEN_PLAYER);
      const parties: Selector = { kind: "union", of: ["object", "other"].map((name) => recalling(name)) };
      return {
        kind: "while",
        of: {
          kind: "damage",
          source: theirs,
          to: anyOf(asFilter(CHOSEN_PLAYER), allOf(inZone("battlefield"), theirs)),
        },
        condition: compare(countOf({ kind: "controllerOf", of: parties }), { comparison: "=", amount: 2 }),
      };
    },
  ),
  rule(feature, t`a name chosen for ~`, () => ({ kind: "everNamed" })),

  rule(quality, t`only the color its controller chose`, () => ({ kind: "onlyControllersColor" })),
  rule(simpleAmount, t`the number`, () => thatMuch({ unit: "number" })),
  rule(effect, t`choose(s) any card name`, () => nameOf(CARD)),
  rule(object, t`the last chosen card`, () =>
    said<Selector>({ kind: "chosen", slot: "object" }, { plural: false, known: CARD }),
  ),
  rule(effect, t`choose to ${imperative}`, (does) => (does.kind === "move" ? does : undefined)),
  rule(holder, t`one of the chosen players`, () => CHOSEN_PLAYER),
  rule(players, t`the other chosen player`, () => {
    const filter = not({ kind: "is", of: pronoun({ wants: "player", plural: false }) });
    return said<Selector>(
      { kind: "among", of: { kind: "chosen", slot: "player" }, filter },
      { known: { kind: "player" } },
    );
  }),
  // The lands are found before the second choice takes the place of the first.
  rule(
    sentence,
    t`choose a ${sort} and a ${sort}. each ${bareNoun} of the first chosen type becomes the second chosen type ${duration}`,
    (first, second, { noun }, lasts) =>
      first.slot === "type" && second.slot === "type"
        ? inOrder(
            { kind: "chooseWord", choice: first },
            selectAs("of the first type", each(allOf(noun, chosen("type")))),
            { kind: "chooseWord", choice: second },
            continuous(modify(recalling("of the first type"), { kind: "becomeChosenType" }), lasts),
          )
        : undefined,
  ),
  // An option that is more than a type is chosen by its words.
  rule(sentences, t`${players} chooses ${list(worded(singular), "or", 2)}. ${sentence}`, (who, all, does) => {
    if (factsOf(who).plural || !hasKind(all, "not")) return undefined;
    if (all.some(({ text }) => /,| or /.test(text))) return undefined;
    const options = all.map(({ text }) => text);
    const fitsChoice = anyOf(...all.map(({ text, value }) => allOf(value, suchThat({ kind: "chose", option: text }))));
    const bound = rewrite(does, (node) => (node.kind === "chosen" && node.slot === "type" ? fitsChoice : undefined));
    const choice: WordChoice = { slot: "option", what: "a type", options };
    return bound === does ? undefined : inOrder(doneBy(who, { kind: "chooseWord", choice }), bound);
  }),
];
