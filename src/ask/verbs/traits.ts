/** What else is so of one permanent: its abilities, its damage, its owner, its choices, and how long it has been there. */
import { WORD_BREAK } from "../../engine/effects/chosen.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import { abilitiesOf } from "../../engine/view/abilities.ts";
import { characteristicsOf, hasType } from "../../engine/view/view.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { keywordName } from "../../oracle/categories.ts";
import { flag, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { category, rule, specific, t } from "../../oracle/rule.ts";
import { color, manaCost, number, subtype } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import {
  active,
  bareNoun,
  clause,
  comma,
  complement,
  noun,
  qualities,
  quantity,
  relative,
  someone,
  whose,
} from "../grammar/categories.ts";
import { cardName, head, thing } from "../grammar/nouns.ts";
import { actorOf, type Clause, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { asCard, type Draft, type Placement, placementOf, replacing, withEntry, withItem } from "../stage/draft.ts";
import { confirmed, firstThatHolds, mayBeSet, setting } from "../stage/facts.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands, byItsMeans } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject, IS, onlyTold } from "./core.ts";
import { CONTROL, fromTheStart } from "./states.ts";

type Bound = Clause<Referent>;

const withEntries = (draft: Draft, { object }: Bound, keys: Parameters<typeof withEntry>[2]): Draft =>
  entitiesOf(object).reduce((sofar, entity) => withEntry(sofar, entity, keys), draft);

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
    const printed = { ...own.printed, name: `${own.name} with ${text}`, oracle_text };
    if (own.isInvented) yield asCard(ready, own.entity, printed, { isPlain: false });
    else yield* byEarlierEffect(stage, ready, `Target permanent gains ${text}.`, own.player, [own.label]);
  }
}

function waysToHave(textOf: (clause: Bound) => string): NonNullable<StateVerb["ways"]> {
  return function* (stage, draft, told): Generator<Draft> {
    const said = { ...told, means: undefined };
    const isSettable = mayBeSet(stage, said) && (draft.steps.length === 0 || draft.describing !== undefined);
    if (isSettable) return yield* firstThatHolds(stage, granted(stage, draft, told, textOf(told)), said);
    for (const ready of provide(stage, draft, said)) yield* asItStands(stage, ready, said);
    yield* byItsMeans(stage, draft, told);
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
};

const bare = (text: string): string => text.toLowerCase().replace(/[{}]/g, "");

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

const HAS_NO_ABILITIES: Clause = { verb: IS, object: SUBJECT, qualities: [{ kind: "noAbilities" }] };

/** The choice is of the permanent that is being described, or else of the last one that has a choice to make. */
export const HAS_CHOSEN: StateVerb = {
  name: "have chosen",
  roles: IS.roles,
  says: "{word} is chosen for {object}",
  rule: "607.2d",
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      Object.values(objectOf(game, object).marks.chosen ?? {}).map(({ word }) => ({
        object,
        words: word?.split(WORD_BREAK),
      })),
    ),
  *ways(stage, draft, said): Generator<Draft> {
    const { word = "" } = said;
    const chooses = ({ zone, printed }: Placement): boolean =>
      zone === "battlefield" && /\bchooses?\b/i.test(printed.oracle_text ?? "");
    const chooser = draft.describing ? placementOf(draft, draft.describing) : draft.placed.findLast(chooses);
    if (draft.steps.length > 0) yield* asItStands(stage, draft, said);
    if (chooser?.zone !== "battlefield" || !mayBeSet(stage, said)) return;
    // Some choose as they enter, and others as an ability resolves. A set-up with a choice that is not made does not play.
    const guesses = [
      withEntry(draft, chooser.entity, { chose: [chooser.entry.chose ?? [], word].flat() }),
      ...[...recalling(draft, chooser, { chose: [word] })].map((each) => each.draft),
    ];
    const found = guesses.find((guess) => stage.trace({ ...guess, steps: [] })?.isWhole);
    if (found) yield* confirmed(stage, found);
  },
};

/** The X that a permanent was cast with shows in the counters that it entered with. */
const WAS_CAST_FOR: StateVerb = {
  ...IS,
  name: "have been cast with X",
  answers: onlyTold(),
  *ways(stage, draft, { amount }): Generator<Draft> {
    const own = draft.describing && placementOf(draft, draft.describing);
    const kind = own?.printed.oracle_text?.match(/\benters with X (\S+) counters on it\./)?.[1];
    if (own?.zone === "battlefield" && kind !== undefined && typeof amount === "number")
      yield* confirmed(stage, withEntry(draft, own.entity, { counters: { [kind]: amount } }));
  },
};

/** Each ability that is printed on `other`, or each of its activated abilities. */
function hasAbilitiesOf(other: Noun, isActivated: boolean): Clause {
  const printedOn = (game: Game, id: ObjectId): readonly Ability[] =>
    (objectOf(game, id).card?.faces[0]?.abilities ?? []).filter(({ kind }) => !isActivated || kind === "activated");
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

const HAS_DAMAGE: StateVerb = {
  name: "have damage",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} has {amount} damage marked on it",
  rule: "120.3e",
  isSettledByCombat: true,
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      objectOf(game, object).damage > 0 ? { object, amount: objectOf(game, object).damage } : [],
    ),
  ways: setting((_stage, draft, said) =>
    typeof said.amount === "number" ? withEntries(draft, said, { damage: said.amount }) : undefined,
  ),
};

const IS_SUMMONING_SICK: StateVerb = {
  name: "be summoning sick",
  roles: HAS_DAMAGE.roles,
  says: "{object} is summoning sick",
  rule: "302.6",
  holdsIn: (game) =>
    permanents(game)
      .filter((id) => objectOf(game, id).summoningSick && hasType(game, id, "Creature"))
      .flatMap((object) => (abilitiesOf(game, object).keywords.includes("haste") ? [] : { object })),
  ways: setting((_stage, draft, said) => withEntries(draft, said, { new: true })),
};

/** The set-up gives it no moment of entering, so this holds only where no card looks back for one. */
const IS_NEW: StateVerb = {
  name: "be new",
  roles: HAS_DAMAGE.roles,
  says: "{object} entered this turn",
  answers: onlyTold(),
  holdsIn(game) {
    const looksBack = (id: ObjectId): boolean =>
      characteristicsOf(game, id).abilities.some(({ text }) =>
        /\b(entered|enter the battlefield under|played a land)\b/.test(text),
      );
    const fresh = permanents(game).filter((id) => objectOf(game, id).summoningSick);
    return everyObject(game).some(looksBack) ? [] : fresh.map((object) => ({ object, words: ["cast"] }));
  },
  ways: setting((_stage, draft, said) => {
    const casts =
      said.word === "cast" ? entitiesOf(said.object).flatMap((entity) => placementOf(draft, entity) ?? []) : [];
    return casts.reduce(
      (sofar, { player, name }) => withItem(sofar, player, "castThisTurn", name),
      withEntries(draft, said, { new: true }),
    );
  }),
};

const OWN: StateVerb = {
  name: "own",
  roles: { doer: { wants: "player" }, object: { wants: "object", introduces: true } },
  says: "{player} owns {object}",
  rule: "108.3",
  holdsIn: (game) => everyObject(game).map((object) => ({ object, player: objectOf(game, object).owner })),
  *ways(stage, draft, said): Generator<Draft> {
    const owner = actorOf(said) ?? "";
    if (entitiesOf(said.object).some((entity) => !placementOf(draft, entity)))
      return yield* fromTheStart(stage, draft, said, () => [{ zone: "battlefield", player: owner }]);
    const owning = (sofar: Draft, entity: Parameters<typeof placementOf>[1]): Draft =>
      replacing(sofar, entity, ({ zone, entry }) =>
        zone === "battlefield" ? { entry: { ...entry, owner } } : { player: owner },
      );
    yield* setting((_stage, ready) => entitiesOf(said.object).reduce(owning, ready))(stage, draft, said);
  },
};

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
const choice = oneOf(
  phrase(t`${color}`, (each) => COLOR_NAMES[each]),
  subtype,
  phrase(t`${cardName}`, ({ name }) => name),
);
const chosen = "chosen|named [creature|land|card|basic land] (color|type|name|card)";
const choosing = (word: string): Clause => ({ verb: HAS_CHOSEN, word });
const damage = phrase(
  t`${opt(quantity)} damage [marked] [on it]`,
  (amount): Clause => ({ verb: HAS_DAMAGE, object: SUBJECT, amount: amount ?? undefined }),
);
const LONG =
  "(for several turns|for a few turns|for many turns|for multiple turns|since their last turn|since last turn|since my last turn|since the turn began|since the beginning of the turn|since the start of the turn|since the beginning of their turn|for several turns|for a few turns)";
export const SICK: Clause = { verb: IS_SUMMONING_SICK, object: SUBJECT };
const owned = (doer: Noun): Clause => ({ verb: OWN, doer, object: SUBJECT });

export const traitVerbs: Text = [
  rule(keywords, t`${keywordFilter}`, (only) => [only]),
  rule(keywords, t`${keywords} ${comma} ${keywordFilter}`, (before, _comma, next) => [...before, next]),
  rule(active, t`have|gain|get ${having}`, (said) => said),
  rule(active, t`have ${features}`, (said) =>
    said.some(({ kind }) => kind === "keyword") ? undefined : { verb: IS, object: SUBJECT, qualities: said },
  ),
  rule(relative, t`with ${having}`, (said) => said),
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

  rule(relative, t([`with`, `(as|for) the|its ${chosen}`], choice), choosing),
  rule(relative, t`with ${choice} (chosen|named)`, choosing),
  rule(relative, t`(set to|that named|which named|that has named|which has named) ${choice}`, choosing),
  rule(clause, t([`the|its ${chosen} be`, ""], choice), choosing),

  rule(active, t`have ${damage}`, (said) => said),
  rule(relative, t`with ${damage}`, (said) => said),
  rule(complement, t`(summoning sick|summoning-sick|affected by summoning sickness)`, () => SICK),
  rule(active, t`have summoning sickness`, () => SICK),
  rule(relative, t`with summoning sickness`, () => SICK),
  rule(bareNoun, t`a (summoning sick|summoning-sick) ${head}`, (rest) => thing("a", rest, { relatives: [SICK] })),
  // Whatever is in the set-up has been there that long.
  rule(active, t(["control|have", `[continuously] ${LONG}`], noun), (object) => ({
    verb: CONTROL,
    doer: SUBJECT,
    object,
  })),

  rule(active, t`own ${noun}`, (object) => ({ verb: OWN, doer: SUBJECT, object })),
  rule(complement, t`owned by ${someone}`, owned),
  rule(relative, t`owned by ${someone}`, owned),
  rule(relative, t`[that|which] ${someone} own`, owned),
  rule(qualities, t`${whose} commander`, (owner) =>
    owner.kind === "pronoun" || owner.kind === "player" ? [{ kind: "commander" }] : undefined,
  ),
  rule(relative, t`(with x =|cast with x =|cast for x =|that was cast with x =|on|set to) ${number}`, (amount) => ({
    verb: WAS_CAST_FOR,
    object: SUBJECT,
    amount,
  })),
  rule(active, t`have|gain|get [all] the ${flag("activated")} abilities of ${bareNoun}`, (isActivated, other) =>
    hasAbilitiesOf(other, isActivated),
  ),
  rule(active, t`have|gain|get ${bareNoun}'s ${flag("activated")} abilities`, hasAbilitiesOf),
  // A basic land's name is its type, so it needs no article.
  rule(bareNoun, t`${subtype}`, (name) =>
    BASIC_LAND_TYPES.has(name)
      ? thing("bare", { qualities: [{ kind: "subtype", subtype: name }], number: "one" }, { isName: true })
      : undefined,
  ),
  rule(relative, t`(that|which) (entered|entered the battlefield|came in|came into play) [earlier] this turn`, () => ({
    verb: IS_NEW,
    object: SUBJECT,
  })),
  rule(relative, t`(that they|which they|they|that i|i|that was|which was) cast [earlier] this turn`, () => ({
    verb: IS_NEW,
    object: SUBJECT,
    word: "cast",
  })),
  rule(
    relative,
    t([`[that|which] have been (under their control|under my control|on the battlefield|in play|out) ${LONG}`]),
    () => ({
      ...SICK,
      negated: true,
    }),
  ),
  rule(relative, t`[that be|which be] cast (face down|face-down|with morph|as a morph|with disguise)`, () => ({
    verb: IS,
    object: SUBJECT,
    qualities: [{ kind: "faceDown" }],
  })),
  specific(
    rule(
      relative,
      t`[that|which] (they|i) [have] cast (face down|face-down|with morph|using morph|as a morph|with disguise)`,
      () => ({
        verb: IS,
        object: SUBJECT,
        qualities: [{ kind: "faceDown" }],
      }),
    ),
  ),
  rule(relative, t([`[that|which] (they|i) have (controlled|had) [continuously] ${LONG}`]), () => ({
    ...SICK,
    negated: true,
  })),
];
