/** The abilities that a permanent has, and the features that a plain card is described by. */

import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { keywordName } from "../../oracle/categories.ts";
import { flag, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { category, rule, t } from "../../oracle/rule.ts";
import { color, manaCost, number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, comma, relative } from "../grammar/categories.ts";
import { cardName, head, quotation, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { asCard, type Draft, placementOf } from "../stage/draft.ts";
import { firstThatHolds, mayBeSet } from "../stage/facts.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands, byItsMeans, byUnnamedEffect } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { GAIN_ABILITY } from "./becoming.ts";
import { everyObject, IS, onlyTold } from "./core.ts";

type Bound = Clause<Referent>;

/** A plain creature has it printed. A card that lacks it has got it from its cause, or from an unnamed effect. */
function* granted(stage: Stage, draft: Draft, told: Bound, text: string): Generator<Draft> {
  const [[subject], [cause]] = [entitiesOf(told.object), entitiesOf(told.means)];
  for (const ready of subject ? provide(stage, draft, { verb: IS, object: told.object }) : []) {
    const own = subject && placementOf(ready, subject);
    if (!own) continue;
    yield ready;
    for (const [next, source] of cause ? withCause(stage, ready, cause, [own.player]) : []) {
      yield next;
      for (const recalled of recalling(next, source, { chose: [own.label] })) yield recalled.draft;
    }
    if (cause) continue;
    const oracle_text = [own.printed.oracle_text ?? [], text].flat().join("\n");
    const printed = {
      ...own.printed,
      name: `${own.name} with ${text.endsWith(".") ? "an ability" : text}`,
      oracle_text,
    };
    if (own.isInvented) yield asCard(ready, own.entity, printed, { isPlain: false });
    else
      yield* byEarlierEffect(
        stage,
        ready,
        `Target permanent gains ${text.endsWith(".") ? `"${text}"` : `${text}.`}`,
        own.player,
        [own.label],
      );
  }
}

function waysToHave(textOf: (clause: Bound) => string): NonNullable<StateVerb["ways"]> {
  return function* (stage, draft, told): Generator<Draft> {
    const said = { ...told, means: undefined };
    const isSettable = mayBeSet(stage, said) && (draft.steps.length === 0 || draft.describing !== undefined);
    if (isSettable) return yield* firstThatHolds(stage, granted(stage, draft, told, textOf(told)), said);
    for (const ready of provide(stage, draft, said)) yield* asItStands(stage, ready, said);
    yield* byItsMeans(stage, draft, told);
    // "It gains hexproof in response".
    if (told.times?.some(({ kind }) => kind === "response") && told.word !== undefined && mayBeSet(stage, told))
      yield* byUnnamedEffect(stage, draft, { ...told, verb: GAIN_ABILITY });
  };
}

export const HAS_KEYWORD: StateVerb = {
  name: "have ability",
  roles: { object: { wants: "permanent" } },
  says: "{object} has {word}",
  holdsIn: (game) =>
    everyObject(game).flatMap((object) =>
      abilitiesOf(game, object).keywords.map((word) => ({ object, words: [word] })),
    ),
  ways: waysToHave(({ word = "" }) => word),
  answers: onlyTold(({ means }) => means !== undefined),
};

/** Older wordings add {1} for {C}, and call a token by its type. */
const bare = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[{}]/g, "")
    .replace("add 1", "add c")
    .replace(/this (token|artifact|permanent)/g, "this creature");

/** "Ward 2", "protection from red". Other words after that keyword may or may not cover these, so they settle nothing. */
function hasWorded(word: string, text: string): Clause {
  const textsOn = (game: Game, id: ObjectId): string[] =>
    characteristicsOf(game, id).abilities.flatMap((each) =>
      each.kind === "keyword" && each.keyword === word ? bare(each.text) : [],
    );
  const isNumbered = (each: string): boolean => /^\D+ \d+$/.test(each);
  const verb: StateVerb = {
    ...HAS_KEYWORD,
    name: "have ability",
    says: `{object} has ${text.replace(/[{}]/g, "")}`,
    fits: ({ object, position: { game } }) => {
      const texts = object === undefined ? [] : textsOn(game, object);
      if (texts.includes(bare(text))) return true;
      if (texts.every(isNumbered)) return false;
      throw new NotUnderstood(`It is not clear whether “${texts[0]}” counts as “${text}”.`);
    },
    ways: waysToHave(() => text),
  };
  return { verb, object: SUBJECT, word };
}

/** An ability that is quoted in full. */
function hasQuoted(quote: string): Clause {
  const text = quote.replace(/[.,]?$/, ".");
  const verb: StateVerb = {
    ...HAS_KEYWORD,
    says: `{object} has “${text.replace(/[{}]/g, "")}”`,
    holdsIn: (game) =>
      permanents(game).flatMap((object) =>
        characteristicsOf(game, object).abilities.some((each) => bare(each.text) === bare(text)) ? { object } : [],
      ),
    answers: onlyTold(),
    ways: waysToHave(() => text),
  };
  return { verb, object: SUBJECT };
}

const HAS_NO_ABILITIES: Clause = { verb: IS, object: SUBJECT, qualities: [{ kind: "noAbilities" }] };

/** Each ability that is printed on `other`, or each of its activated abilities. */
function hasAbilitiesOf(other: Noun, isActivated: boolean): Clause {
  const printedOn = (game: Game, id: ObjectId): readonly Ability[] =>
    (objectOf(game, id).card?.faces[0]?.abilities ?? []).filter((each) =>
      isActivated ? each.kind === "activated" : !("zones" in each) || each.zones?.includes("battlefield") !== false,
    );
  const verb: StateVerb = {
    name: isActivated ? "have the activated abilities of" : "have the abilities of",
    roles: IS.roles,
    says: "{object} has the abilities of {other}",
    rule: "113.1",
    holdsIn: (game) =>
      permanents(game).flatMap((object) => everyObject(game).map((source) => ({ object, other: source }))),
    fits: ({ object = 0, other: source = 0, position: { game } }) => {
      const own = characteristicsOf(game, object).abilities.map(({ text }) => text);
      const wanted = printedOn(game, source);
      const had = wanted.filter(({ text }) => own.includes(text));
      if (wanted.length === 0 || (had.length > 0 && had.length < wanted.length))
        throw new NotUnderstood("It is not clear which abilities are meant.");
      return had.length > 0;
    },
  };
  return { verb, object: SUBJECT, other };
}

const keywords = category<readonly Filter[]>("keywords");
const keywordFilter = phrase(t`${keywordName}`, (word): Filter => ({ kind: "keyword", keyword: word }));
const warded = oneOf<string>(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  words(
    Object.fromEntries(
      "creatures artifacts enchantments instants everything multicolored monocolored"
        .split(" ")
        .map((word) => [word, word]),
    ),
  ),
);
const worded = oneOf<Clause>(
  phrase(t`${words({ protection: "protection", hexproof: "hexproof" })} from ${warded}`, (word, from) =>
    hasWorded(word, `${word} from ${from}`),
  ),
  phrase(t`${keywordName} ${manaCost}`, (word, cost) => hasWorded(word, `${word} ${manaCostText(cost)}`)),
  phrase(t`${keywordName} ${number}`, (word, size) =>
    hasWorded(word, word === "ward" ? `ward {${size}}` : `${word} ${size}`),
  ),
);
const having = oneOf<Clause>(
  worded,
  phrase(t`${quotation}`, hasQuoted),
  phrase(t`${keywordName}`, (word) => ({ verb: HAS_KEYWORD, object: SUBJECT, word })),
  phrase(t`[both] ${keywords} and ${keywordFilter}`, (before, last) => ({
    verb: IS,
    object: SUBJECT,
    qualities: [...before, last],
  })),
  words({
    "no abilities": HAS_NO_ABILITIES,
    "(any abilities|abilities)": { ...HAS_NO_ABILITIES, qualities: [{ kind: "not", of: { kind: "noAbilities" } }] },
  }),
);
/** What a plain card can be printed with. */
const printable = oneOf<Filter>(
  keywordFilter,
  phrase(
    t`[a] ${words({ power: "power", toughness: "toughness", "(mana value|cmc|mv|converted mana cost)": "manaValue" })} [of] ${number} ${words({ "": "=", "or (greater|more|higher)": ">=", "or (less|lower)": "<=" })}`,
    (kind, amount, comparison): Filter => ({ kind: "measures", measure: { kind }, comparison, amount }),
  ),
);
const features = oneOf<readonly Filter[]>(
  phrase(t`${printable}`, (only) => [only]),
  phrase(t`${printable} and ${printable}`, (first, second) => [first, second]),
  phrase(t`${number} ${words({ power: "power", toughness: "toughness" })}`, (amount, kind) => [
    { kind: "measures", measure: { kind }, comparison: "=", amount },
  ]),
);

export const abilityVerbs: Text = [
  rule(keywords, t`${keywordFilter}`, (only) => [only]),
  rule(keywords, t`${keywords} ${comma} ${keywordFilter}`, (before, _comma, next) => [...before, next]),
  rule(active, t`have|gain|get ${having}`, (said) => said),
  rule(active, t`have ${features}`, (said) =>
    said.some(({ kind }) => kind === "keyword") ? undefined : { verb: IS, object: SUBJECT, qualities: said },
  ),
  rule(relative, t`with ${having}`, (said) => said),
  rule(relative, t`and ${quotation}`, hasQuoted),
  rule(head, t`${head} with ${features}`, (rest, said) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, ...said] },
  ),
  rule(head, t`${head} without ${keywordFilter}`, (rest, of) =>
    rest.card ? undefined : { ...rest, qualities: [...rest.qualities, { kind: "not", of }] },
  ),
  rule(head, t`${words({ flyer: "one", flier: "one", "flyers|fliers": "many" })}`, (count) => ({
    qualities: [
      { kind: "type", type: "Creature" },
      { kind: "keyword", keyword: "flying" },
    ],
    number: count,
  })),
  rule(head, t`${keywordFilter} ${head}`, (filter, rest) =>
    rest.card || !contains(rest.qualities, ({ type }) => type === "Creature")
      ? undefined
      : { ...rest, qualities: [filter, ...rest.qualities] },
  ),
  rule(head, t`vanilla ${head}`, (rest) =>
    rest.card ? undefined : { ...rest, qualities: [{ kind: "noAbilities" }, ...rest.qualities] },
  ),
  rule(active, t`have|gain|get ${keywordName} (from|due to|because of|thanks to) ${cardName}`, (word, card) => ({
    verb: HAS_KEYWORD,
    object: SUBJECT,
    word,
    means: thing("bare", { card, qualities: [], number: "one" }),
  })),
];

export const abilitiesOfAnother: Text = [
  rule(active, t`have|gain|get [all] the ${flag("activated")} abilities of ${bareNoun}`, (isActivated, other) =>
    hasAbilitiesOf(other, isActivated),
  ),
  rule(active, t`have|gain|get ${bareNoun}'s ${flag("activated")} abilities`, hasAbilitiesOf),
];
