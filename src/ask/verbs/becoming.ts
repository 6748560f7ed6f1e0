/** What continuous effects make of a permanent: its types, its size and its abilities. */

import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { traceLayers } from "../../engine/characteristics/layers/foresee.ts";
import { baseOf, characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn, permanents } from "../../engine/state/read.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { CREATURE_TYPES } from "../../ir/subtypes.ts";
import { keywordName, typeWord } from "../../oracle/categories.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { digits } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { active, adjunct, bareNoun, noun, passive, qualities, whose } from "../grammar/categories.ts";
import { cardName } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT, type Thing } from "../meaning.ts";
import { hasQualities } from "../play/denote.ts";
import { settled } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { becomingText } from "../stage/plain-cards.ts";
import { byItself, byItsMeans, byUnnamedEffect, byWaiting } from "../stage/tell.ts";
import type { EventVerb, Sighting, StateVerb, Verb } from "../verb.ts";
import { IS, onChange, PERMANENT } from "./core.ts";
import { byEffect, fromThePast } from "./from-the-past.ts";

const CREATURE: readonly Filter[] = [{ kind: "type", type: "Creature" }];

/** The clause's `qualities` say what. With no cause named, the permanent's own ability may do it. */
export const BECOME: EventVerb = {
  name: "become",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{object} changes",
  seenIn: onChange(() => ({})),
  fits: ({ scene, object }, clause) =>
    scene?.earlier !== undefined &&
    object !== undefined &&
    !hasQualities(scene.earlier.game, object, clause.qualities ?? []),
  result: IS,
  effect: ({ qualities = [] }) => becomingText(qualities),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* byItself(stage, draft, clause);
    yield* byItsMeans(stage, draft, clause);
    if (stage.maySupplyCause) yield* byWaiting(stage, draft, clause);
    if (!clause.means && clause.doer?.kind !== "things")
      yield* byItsMeans(stage, draft, { ...clause, means: clause.object });
    if (stage.maySupplyCause && settled(stage, draft) === draft) yield* byUnnamedEffect(stage, draft, clause);
  },
};

const signed = (amount: number): string => (amount < 0 ? `${amount}` : `+${amount}`);

/** What each effect of layer 7c adds to it (613.4c). */
function boostsOf(game: Game): (Sighting & { readonly key: string })[] {
  const { steps } = traceLayers(game);
  return steps.flatMap(({ layer, effect, object, result }, at) => {
    if (layer !== "7c") return [];
    const before =
      steps.slice(0, at).findLast((each) => each.object === object)?.result ?? baseOf(objectOf(game, object));
    const gain = (stat: "power" | "toughness"): string => signed((result[stat] ?? 0) - (before[stat] ?? 0));
    const { source, controller: player } = effect.ctx;
    return { object, source, player, words: [`${gain("power")}/${gain("toughness")}`], key: `${effect.key} ${object}` };
  });
}

/** A creature that dies of it at once is never seen with it, but its last known information shows it. */
function fatalBoosts(before: Game, now: Game): Sighting[] {
  const gone = permanents(before).filter((id) => !permanents(now).includes(id));
  return now.state.effects
    .filter((effect) => !before.state.effects.includes(effect))
    .flatMap(({ affected, frame }) =>
      gone
        .filter((id) => affected.includes(id))
        .map((object) => {
          const gain = (stat: "power" | "toughness"): string =>
            signed((characteristicsOf(now, object)[stat] ?? 0) - (characteristicsOf(before, object)[stat] ?? 0));
          return {
            object,
            source: frame.source,
            player: frame.controller,
            words: [`${gain("power")}/${gain("toughness")}`],
          };
        }),
    );
}

export const HAS_BOOST: StateVerb = {
  name: "get",
  roles: { object: PERMANENT },
  says: "{object} gets {word}",
  rule: "613.4c",
  holdsIn: boostsOf,
  ways: fromThePast(byEffect()),
};

const GET_BOOST: EventVerb = {
  name: "get",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: HAS_BOOST.says,
  rule: HAS_BOOST.rule,
  seenIn: ({ game, earlier }) => {
    const old = earlier ? boostsOf(earlier.game).map(({ key }) => key) : undefined;
    return earlier && old
      ? [...boostsOf(game).filter(({ key }) => !old.includes(key)), ...fatalBoosts(earlier.game, game)]
      : [];
  },
  effect: ({ word }) => word && `Target creature gets ${word} until end of turn.`,
  result: HAS_BOOST,
};

const switchesOf = (game: Game, id: ObjectId): number =>
  traceLayers(game).steps.filter(({ layer, object }) => layer === "7d" && object === id).length;

const SWITCH: EventVerb = {
  name: "switch",
  roles: GET_BOOST.roles,
  says: "{object}'s power and toughness are switched",
  rule: "613.4d",
  seenIn: onChange((before, now, id) => switchesOf(now, id) > switchesOf(before, id) && {}),
  effect: () => "Switch target creature's power and toughness until end of turn.",
};

const keywordsOf = (game: Game, id: ObjectId): readonly string[] => abilitiesOf(game, id).keywords;
const gained = (before: Game, now: Game, id: ObjectId): Sighting | false => {
  const words = keywordsOf(now, id).filter((word) => !keywordsOf(before, id).includes(word));
  return words.length > 0 && { words };
};

export const GAIN_ABILITY: EventVerb = {
  name: "gain an ability",
  roles: GET_BOOST.roles,
  says: "{object} gains {word}",
  rule: "613.1f",
  // A card in a graveyard may be given flashback or the like.
  seenIn: (scene) => [
    ...onChange(gained)(scene),
    ...objectsIn(scene.game, "graveyard").flatMap((object) => {
      const seen =
        scene.earlier &&
        objectsIn(scene.earlier.game, "graveyard").includes(object) &&
        gained(scene.earlier.game, scene.game, object);
      const source = scene.cause ?? scene.earlier?.cause;
      return seen && source !== undefined ? { ...seen, object, source, player: controllerOf(scene.game, source) } : [];
    }),
  ],
  effect: ({ word }) => word && `Target creature gains ${word} until end of turn.`,
  isPresumed: true,
};

const KEEP_ABILITY: StateVerb = {
  name: "keep an ability",
  roles: { object: { wants: "permanent" } },
  says: "{object} has {word}",
  holdsIn: (game) => permanents(game).map((object) => ({ object, words: keywordsOf(game, object) })),
};

const LOSE_ABILITY: EventVerb = {
  name: "lose an ability",
  roles: GET_BOOST.roles,
  says: "{object} loses {word}",
  rule: GAIN_ABILITY.rule,
  seenIn: onChange((before, now, id) => gained(now, before, id)),
  effect: ({ word }) => word && `Target creature loses ${word} until end of turn.`,
  result: {
    ...KEEP_ABILITY,
    says: "{object} loses {word}",
    holdsIn: (game) =>
      permanents(game).map((object) => ({
        object,
        words: baseOf(objectOf(game, object))
          .abilities.flatMap((each) => (each.kind === "keyword" ? each.keyword : []))
          .filter((word) => !keywordsOf(game, object).includes(word)),
      })),
  },
};

const creatureTypesOf = (game: Game, id: ObjectId): number =>
  characteristicsOf(game, id).subtypes.filter((each) => CREATURE_TYPES.includes(each)).length;

const LOSE_TYPES: EventVerb = {
  name: "lose all creature types",
  roles: GET_BOOST.roles,
  says: "{object} loses all creature types",
  rule: "613.1d",
  seenIn: onChange((before, now, id) => creatureTypesOf(before, id) > 0 && creatureTypesOf(now, id) === 0 && {}),
  isPresumed: true,
};

const isGoaded = (game: Game, id: ObjectId): boolean => hasQualities(game, id, [{ kind: "goaded" }]);
const GOAD: EventVerb = {
  name: "goad",
  roles: { object: { wants: "creature", zones: ["battlefield"], holder: "opponent" } },
  says: "{object} is goaded",
  rule: "701.15a",
  seenIn: onChange((before, now, id) => isGoaded(now, id) && !isGoaded(before, id) && {}),
  effect: () => "Goad target creature.",
};

const modifier = phrase(t`${words({ "+": 1, "-": -1 })}${digits}`, (sign, size) => signed(sign * size));
const boost = phrase(t`${modifier}/${modifier}`, (power, toughness) => `${power}/${toughness}`);
const isStatus = (said: readonly Filter[]): boolean =>
  contains(said, ({ kind }) => kind === "tapped" || kind === "faceDown");
const becoming = (said: readonly Filter[], object: Noun = SUBJECT): Clause | undefined =>
  isStatus(said)
    ? undefined
    : { verb: BECOME, object, qualities: said, ...(object === SUBJECT ? {} : { doer: SUBJECT }) };
const animated = (determiner: Thing["determiner"], card: NamedCard, owner?: Noun): Noun => ({
  kind: "thing",
  determiner,
  card,
  whose: owner,
  qualities: [],
  count: 1,
  relatives: [{ verb: BECOME, object: SUBJECT, qualities: CREATURE }],
});
const lasts = ({ verb }: { verb: Verb }): boolean =>
  /^(become|become a copy|switch|lose an ability|get|gain an ability|have ability|gain control)$/.test(verb.name);

export const becomingVerbs: Text = [
  rule(active, t`(become|turn into|change into) ${qualities}`, (said) => becoming(said)),
  rule(active, t`turn|make|change ${bareNoun} [into] ${qualities}`, (object, said) => becoming(said, object)),
  rule(active, t`turn|change ${noun} into ${qualities}`, (object, said) =>
    object.kind === "thing" && object.relatives.length > 0 ? becoming(said, object) : undefined,
  ),
  rule(active, t`(stop being|cease to be|cease being) ${qualities}`, (said) =>
    becoming([{ kind: "not", of: allOf(...said) }]),
  ),
  rule(active, t`animate ${noun}`, (object) => becoming(CREATURE, object)),
  rule(passive, t`animate`, () => becoming(CREATURE)),
  rule(bareNoun, t`${words({ a: "a", "the|that": "the" })} animated ${cardName}`, (determiner, card) =>
    animated(determiner, card),
  ),
  rule(bareNoun, t`${whose} animated ${cardName}`, (owner, card) => animated("the", card, owner)),
  rule(active, t`get|gain|receive [the] ${boost}`, (word) => ({ verb: GET_BOOST, object: SUBJECT, word })),
  rule(active, t`give|grant ${noun} ${boost}`, (object, word) => ({ verb: GET_BOOST, doer: SUBJECT, object, word })),
  rule(active, t`give|grant ${boost} to ${noun}`, (word, object) => ({ verb: GET_BOOST, doer: SUBJECT, object, word })),
  rule(active, t`pump|buff ${noun}`, (object) => ({ verb: GET_BOOST, doer: SUBJECT, object })),
  rule(active, t`give|grant ${noun} ${keywordName}`, (object, word) => ({
    verb: GAIN_ABILITY,
    doer: SUBJECT,
    object,
    word,
  })),
  rule(active, t`give|grant ${keywordName} to ${noun}`, (word, object) => ({
    verb: GAIN_ABILITY,
    doer: SUBJECT,
    object,
    word,
  })),
  rule(passive, t`give|grant ${keywordName}`, (word) => ({ verb: GAIN_ABILITY, object: SUBJECT, word })),
  rule(active, t`${words<Verb>({ "keep|retain": KEEP_ABILITY, lose: LOSE_ABILITY })} ${keywordName}`, (verb, word) => ({
    verb,
    object: SUBJECT,
    word,
  })),
  rule(
    adjunct,
    t`(until end of turn|until the end of the turn|until the end of turn|for the turn)`,
    () => (said) => (lasts(said) ? said : undefined),
  ),

  rule(active, t`goad ${noun}`, (object) => ({ verb: GOAD, doer: SUBJECT, object })),
  rule(
    active,
    t`(get|keep|retain|have|receive) (the|its|a) [exalted|prowess] ${opt(boost)} (bonus|boost|buff|pump) ${opt(t`from|of ${bareNoun}`)}`,
    (word, means) => ({ verb: HAS_BOOST, object: SUBJECT, word: word ?? undefined, means: means ?? undefined }),
  ),
  rule(active, t`(keep|retain|have) [the|its] ${boost} ${opt(t`from|of ${bareNoun}`)}`, (word, means) => ({
    verb: HAS_BOOST,
    object: SUBJECT,
    word,
    means: means ?? undefined,
  })),
  rule(active, t`give|grant ${noun} ${boost} and ${keywordName}`, (object, word, keyword) => ({
    verb: GET_BOOST,
    doer: SUBJECT,
    object,
    word,
    details: [{ verb: GAIN_ABILITY, word: keyword }],
  })),
  rule(active, t`make ${bareNoun} indestructible`, (object) => ({
    verb: GAIN_ABILITY,
    doer: SUBJECT,
    object,
    word: "indestructible",
  })),
  rule(active, t`lose all [of] [its|their] abilities`, () => becoming([{ kind: "noAbilities" }])),
  rule(
    active,
    t`switch|swap ${oneOf(t`${whose} power and toughness`, t`the power and toughness of ${bareNoun}`)}`,
    (object) => ({ verb: SWITCH, doer: SUBJECT, object }),
  ),
  rule(
    active,
    t`change ${whose} (color|creature type|type|land type) to ${oneOf<readonly Filter[]>(
      qualities,
      phrase(t`${typeWord}`, ({ filter }) => [filter]),
    )}`,
    (object, said) => becoming(said, object),
  ),
  rule(active, t`lose all [its] creature types`, () => ({ verb: LOSE_TYPES, object: SUBJECT })),
];
