/** Other clauses that say what one does, for when no game is found for it as it stands. Each is checked by playing it. */

import { KEYWORDS } from "../../compile/keywords.ts";
import { contains } from "../../oracle/tree.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesIn,
  entitiesOf,
  player,
  type Referent,
  things,
} from "../meaning.ts";
import { isKnownAs, isPermanentCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { HELP_PAY, PAY_OPTIONAL_COST } from "../verbs/announcing.ts";
import { ACTIVATE, CAST, USE } from "../verbs/casting.ts";
import { ATTACK } from "../verbs/combat.ts";
import { BECOME_COPY } from "../verbs/copies.ts";
import { TARGET } from "../verbs/core.ts";
import { SACRIFICE } from "../verbs/dying.ts";
import { TAP_TO_PAY } from "../verbs/keyword-verbs.ts";
import { PAY_WITH } from "../verbs/paying.ts";
import { CONTROL, HOLD, IS_IN } from "../verbs/states.ts";
import { faceOf, hasCost, hasManaAbility, modalIn, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { type Draft, opponentIn, placementOf } from "./draft.ts";
import type { Stage } from "./stage.ts";
import { standIn } from "./stand-ins.ts";
import { withEntity } from "./told-past.ts";

type Bound = Clause<Referent>;
type Restatement = (clause: Bound, draft: Draft) => Iterable<readonly Bound[]>;

const isAction = ({ verb }: Bound): boolean => verb === CAST || verb === ACTIVATE || verb === USE;

/** "Discards it to Noor's Mind Rot": the card is another player's to use. */
const byAnothersCard: Restatement = function* (clause, draft) {
  const [[card], actor] = [entitiesOf(clause.means), actorOf(clause)];
  if (!card?.card || actor === undefined || isAction(clause) || isState(clause.verb) || clause.details) return;
  const user = placementOf(draft, card)?.player ?? card.whose ?? opponentIn(draft, actor);
  const isSuffered = /^(discard|sacrifice|lose life|mill|draw|reveal)$/.test(clause.verb.name);
  if (user !== actor && (isSuffered || card.whose !== undefined))
    yield [{ verb: USE, doer: player(user), object: clause.means, purposes: [{ ...clause, means: undefined }] }];
};

/** "Deals 8 damage with Fireball" tells what X is. */
const withX: Restatement = function* (clause) {
  const [card] = entitiesOf(clause.means ?? clause.doer);
  const x = typeof clause.amount === "number" ? clause.amount : entitiesOf(clause.object)[0]?.count;
  const hasX = card && contains(faceOf(card), ({ symbol }) => symbol === "x");
  if (hasX && x !== undefined && clause.manner?.x === undefined && !isAction(clause))
    yield [{ ...clause, manner: { ...clause.manner, x } }];
};

/** "Taps it for mana to cast Opt", "activates it to attack with it": the one deed is done, and then the other. */
const oneThenAnother: Restatement = function* (clause) {
  const { purposes = [], details = [] } = clause;
  const isApart = (each: Bound): boolean => isAction(each) || /^(attack|block)$/.test(each.verb.name);
  const [deed, second] = purposes;
  if (deed && !second && isApart(deed) && clause.verb === ACTIVATE) {
    const source =
      clause.object?.kind === "ability" && clause.object.which.sort === "mana" ? clause.object.of : undefined;
    if (source && details.length === 0)
      yield [{ verb: PAY_WITH, doer: clause.doer, object: deed.object, means: source }];
    yield [{ ...clause, purposes: undefined }, deed];
  }
  const results = details.filter((each) => isState(each.verb) || each.times?.length);
  if (isAction(clause) && results.length > 0 && results.every(({ verb }) => verb !== TARGET))
    yield [{ ...clause, details: details.filter((each) => !results.includes(each)) }, ...results];
};

/** 118.6: a card without a mana cost that is said to be cast is cast without paying one. */
const forFree: Restatement = function* (clause) {
  const [face] = entitiesOf(clause.object).map(faceOf);
  if (clause.verb === CAST && face && !face.manaCost && !face.types.includes("Land") && !clause.manner?.using)
    yield [{ ...clause, manner: { ...clause.manner, using: "free" } }];
};

/** "Crews it and attacks", among several creatures, is with the one that they have just acted on. */
const withLastActedOn: Restatement = function* (clause, draft) {
  const { activate, cast, targets, by } = draft.steps.findLast((step) => step.by !== undefined) ?? {};
  if (clause.verb !== ATTACK || clause.object || by !== actorOf(clause)) return;
  for (const label of [targets, activate, cast].flat()) {
    const own = draft.placed.find((each) => each.label === label && each.player === by && each.entity.key >= 0);
    if (own) yield [{ ...clause, object: things(own.entity) }];
  }
};

const withoutDeeds = (entity: Entity): Entity => ({
  ...entity,
  relatives: entity.relatives.filter(({ verb }) => isState(verb)),
});
const deedsOf = ({ relatives }: Entity): Bound[] => relatives.filter(({ verb }) => !isState(verb));

/** "Attacks with two Bears, which deal damage": what is said of them in passing comes of the deed. */
const thenWhatIsSaid: Restatement = function* (clause, draft) {
  const told = entitiesIn(clause).find((entity) => !placementOf(draft, entity) && deedsOf(entity).length > 0);
  if (told && /^(attack|block)$/.test(clause.verb.name))
    yield [clause, ...deedsOf(told)].map((each) => withEntity(each, withoutDeeds(told)));
};

/** "Casts Spell Queller, exiling Noor's Opt": a card that can act on a spell finds that one on the stack. */
const againstASpell: Restatement = function* (clause, draft) {
  const [source] = entitiesOf(clause.means ?? clause.object);
  const actor = actorOf(clause);
  const slots = targetSlotsIn(source && faceOf(source)?.abilities);
  const spell = entitiesIn(clause).find((each) => each !== source && each.card && !placementOf(draft, each));
  if (!spell || actor === undefined || !zonesIn(slots).includes("stack")) return;
  const x = spell.relatives.find(({ verb }) => verb.name === "have been cast with X")?.amount;
  const [told = { verb: CAST, object: things(spell), manner: typeof x === "number" ? { x } : undefined }, more] =
    deedsOf(spell);
  const bare = { ...spell, relatives: x === undefined ? withoutDeeds(spell).relatives : [] };
  const cast = { ...told, doer: told.doer ?? player(spell.whose ?? opponentIn(draft, actor)), times: undefined };
  if (told.verb === CAST && !more)
    yield [cast, { ...clause, times: [{ kind: "response" as const }] }].map((each) => withEntity(each, bare));
};

/** What is told as going with an action may be what it is for, which shows its targets, and which a rule may foil. */
const asItsPurpose: Restatement = function* (clause) {
  const { details = [] } = clause;
  const results = details.filter(({ verb }) =>
    /^(move|enter|return|destroy|exile|become|become a copy|get|gain control|deal damage|draw|counter)$/.test(
      verb.name,
    ),
  );
  if (isAction(clause) && results.length > 0 && !clause.purposes)
    yield [{ ...clause, details: details.filter((each) => !results.includes(each)), purposes: results }];
};

/** "Controls a land that they played this turn": a set-up can't say so, and so it is played. */
const playedThisTurn: Restatement = function* (clause, draft) {
  const isPlayed = ({ verb, word }: Bound): boolean => verb.name === "be new" && word === "cast";
  const all = clause.verb.name === "control" ? entitiesOf(clause.object) : [];
  const told = all.find(
    (entity) => !placementOf(draft, entity) && entity.relatives.length === 1 && entity.relatives.every(isPlayed),
  );
  const others = all.filter((each) => each !== told);
  if (told)
    yield [
      ...(others.length > 0 ? [{ ...clause, object: things(...others) }] : []),
      { verb: CAST, doer: clause.doer, object: things({ ...told, relatives: [] }) },
    ];
};

/** "Exiles Simian Spirit Guide from their hand" names the cost of its own ability. */
const asItsOwnCost: Restatement = function* (clause) {
  const [entity, second] = entitiesOf(clause.object);
  const word = `${clause.verb.name} this`;
  if (!second && !clause.means && /^(exile|discard|reveal)$/.test(clause.verb.name) && hasCost(entity?.card, word))
    yield [
      {
        ...clause,
        verb: ACTIVATE,
        object: { kind: "ability", of: clause.object, which: { word } },
        details: [{ ...clause, times: undefined }],
      },
    ];
};

/** "Cycles a card": one that has just that keyword. */
const withPlainKeyword: Restatement = function* (clause, draft) {
  const { object } = clause;
  const [entity, second] = entitiesOf(object);
  const word = object?.kind === "ability" ? object.which.word : clause.manner?.using;
  if (!entity || second || entity.card || placementOf(draft, entity) || !isAction(clause) || !KEYWORDS.has(word ?? ""))
    return;
  const isSpell = isKnownAs(entity, { kind: "type", type: "Instant" }) || word === "flashback";
  const card = standIn(
    `${word} card`,
    isSpell ? "Instant" : "Creature",
    `${word?.charAt(0).toUpperCase()}${word?.slice(1)} {2}`,
  );
  const of = things({ ...entity, card, qualities: [] });
  yield [{ ...clause, object: object?.kind === "ability" ? { ...object, of } : of }];
};

/** 707.2: to "copy" a permanent with another is to have that one become a copy of it. */
const byBecomingIt: Restatement = function* ({ verb, doer, object, means }) {
  if (verb.name === "copy" && object?.kind === "things" && means?.kind === "things")
    yield [{ verb: USE, doer, object: means, purposes: [{ verb: BECOME_COPY, object: means, other: object }] }];
};

/** "Copies Noor's Shock": a spell that is first spoken of as another acts on it has been cast. */
const afterItIsCast: Restatement = function* (clause, draft) {
  const [[spell, second], actor] = [entitiesOf(clause.object), actorOf(clause)];
  const isSpell = spell?.card && !second && !isPermanentCard(spell.card) && !placementOf(draft, spell);
  if (clause.verb.name === "copy" && isSpell && actor !== undefined)
    yield [
      { verb: CAST, doer: player(spell.whose ?? actor), object: clause.object },
      { ...clause, times: [{ kind: "response" }] },
    ];
};

/** "Pays 2 life for Watery Grave" is a choice that comes with playing it. */
const asItIsPlayed: Restatement = function* (clause, draft) {
  const [card, second] = entitiesOf(clause.means);
  if (clause.verb.name === "pay life" && card?.card && !second && !placementOf(draft, card))
    yield [
      { verb: CAST, doer: clause.doer, object: clause.means },
      { ...clause, means: undefined },
    ];
};

/** 506.2: whoever's planeswalker is attacked, it is an opponent who attacks. */
const byTheOpponent: Restatement = function* (clause, draft) {
  const [attacked] = entitiesOf(clause.other);
  const holder = attacked && (placementOf(draft, attacked)?.player ?? attacked.whose);
  if (clause.verb === ATTACK && !clause.doer && holder !== undefined)
    yield [{ ...clause, doer: player(opponentIn(draft, holder)) }];
};

/** "Choosing artifacts and enchantments" names modes by the types that each of them alone speaks of. */
const withModesByType: Restatement = function* (clause) {
  const [detail, second] = [...(clause.details ?? []), ...(clause.purposes ?? [])];
  const texts = modalIn(entitiesOf(clause.object).map(faceOf))?.modes.map(({ text }) => text.toLowerCase()) ?? [];
  const named = second || !/^(choose|destroy|exile)$/.test(detail?.verb.name ?? "") ? [] : entitiesOf(detail?.object);
  const modes = named.flatMap(({ card, count, qualities: [type, more] }) => {
    const isBare = !card && count === undefined && !more && type?.kind === "type";
    const [text, other] = isBare ? texts.filter((each) => each.includes(`all ${type.type.toLowerCase()}s`)) : [];
    return text === undefined || other !== undefined ? [] : texts.indexOf(text) + 1;
  });
  if (isAction(clause) && modes.length > 0 && modes.length === named.length)
    yield [{ ...clause, details: undefined, purposes: undefined, manner: { ...clause.manner, modes } }];
};

/** "Casts Nausea using Quicken": the spell that helps is cast first. A source of mana pays for it. */
const withHelp: Restatement = function* (clause) {
  const use = clause.details?.find(({ verb, purposes }) => verb === USE && !purposes);
  const { doer, means = use?.object } = clause;
  const helpers = entitiesOf(means);
  if (!isAction(clause) || helpers.length === 0 || means?.kind !== "things") return;
  const details = clause.details?.filter((each) => each !== use || clause.means) ?? [];
  const rest = { ...clause, means: undefined, details };
  if (helpers.every(({ card }) => card && !isPermanentCard(card))) yield [{ verb: CAST, doer, object: means }, rest];
  if (!helpers.every((each) => hasManaAbility(faceOf(each)) || isKnownAs(each, { kind: "type", type: "Land" }))) return;
  const tapping: Bound = { verb: ACTIVATE, doer, object: { kind: "ability", of: means, which: { sort: "mana" } } };
  yield [{ ...rest, details: [...details, tapping, { verb: PAY_WITH, means }] }];
};

/** "Has lands in their hand": a plural without a number brings some in, wherever they are said to be. */
const asSome: Restatement = function* (clause, draft) {
  const some = entitiesIn(clause).filter(
    (each) => each.isGiven && each.count === undefined && !placementOf(draft, each),
  );
  const isPlain = some.every(
    ({ qualities }) => qualities.length > 0 && qualities.every(({ kind }) => /^(type|subtype|card)$/.test(kind)),
  );
  const isElsewhere = entitiesOf(clause.object).some(({ relatives }) => relatives.some(({ verb }) => verb === IS_IN));
  const verb = clause.verb === CONTROL && isElsewhere ? HOLD : clause.verb;
  if (clause.verb.roles.object?.introduces && isState(verb) && isPlain && (some.length > 0 || verb !== clause.verb))
    yield [some.reduce<Bound>((sofar, each) => withEntity(sofar, { ...each, isGiven: false }), { ...clause, verb })];
};

/** "Taps two lands to cast it" and "casts it by tapping two creatures" say what it is paid with. */
const asPayment: Restatement = function* (clause) {
  const { verb, doer, object, purposes: [action, more] = [], details = [] } = clause;
  if (action && !more && isAction(action) && (verb.name === "tap" || verb === HELP_PAY)) {
    yield [{ ...action, details: [...(action.details ?? []), { verb: HELP_PAY, object }] }];
    if (!action.details && !action.manner) yield [{ verb: PAY_WITH, doer, object: action.object, means: object }];
  }
  const helping = details.map((each) =>
    /^(tap|exile)$/.test(each.verb.name) ? { verb: HELP_PAY, object: each.object } : each,
  );
  if (verb === CAST && helping.some((each) => !details.includes(each))) yield [{ ...clause, details: helping }];
};

/** "Casts Rite of Replication, which is kicked": what is said of the spell in passing is how it is cast. */
const withMannerInPassing: Restatement = function* (clause, draft) {
  const [spell, second] = entitiesOf(clause.object);
  const ofCasting = spell?.relatives.filter(({ verb }) => verb === PAY_OPTIONAL_COST || verb === TARGET) ?? [];
  if (clause.verb !== CAST || !spell || second || ofCasting.length === 0 || placementOf(draft, spell)) return;
  const bare = { ...spell, relatives: spell.relatives.filter((each) => !ofCasting.includes(each)) };
  yield [withEntity({ ...clause, details: [...(clause.details ?? []), ...ofCasting] }, bare)];
};

/** "Casts Twincast targeting Fireball, where X is 5": X is of the spell that has one. */
const withXOfTarget: Restatement = function* (clause, draft) {
  const { x, ...manner } = clause.manner ?? {};
  const hasX = (entity: Entity): boolean => contains(faceOf(entity), ({ symbol }) => symbol === "x");
  const spell = entitiesIn(clause).find((each) => hasX(each) && !placementOf(draft, each));
  if (x !== undefined && spell && !entitiesOf(clause.object).some(hasX))
    yield [
      withEntity({ ...clause, manner }, { ...spell, relatives: [...spell.relatives, { verb: CAST, manner: { x } }] }),
    ];
};

/** "Sacrifices it for mana", of what has no mana ability: it is the cost of another permanent's. */
const asAnothersCost: Restatement = function* (clause, draft) {
  const { object } = clause;
  const fodder = object?.kind === "ability" && object.which.sort === "mana" ? object.of : undefined;
  if (clause.verb !== ACTIVATE || !fodder || entitiesOf(fodder).some((each) => hasManaAbility(faceOf(each)))) return;
  for (const { entity } of draft.placed.filter(
    (card) => card.player === actorOf(clause) && hasManaAbility(faceOf({ card })),
  ))
    for (const verb of [SACRIFICE, TAP_TO_PAY]) {
      const details = [...(clause.details ?? []), { verb, object: fodder }];
      yield [{ ...clause, object: { kind: "ability", of: things(entity), which: { sort: "mana" } }, details }];
    }
};

/** These supply nothing, and so serve a question of what can be done too. */
const REWORDINGS: readonly Restatement[] = [withX, oneThenAnother, asPayment, withMannerInPassing, asAnothersCost];

const RESTATEMENTS = [
  withHelp,
  withMannerInPassing,
  withXOfTarget,
  asAnothersCost,
  asSome,
  asPayment,
  withModesByType,
  byTheOpponent,
  byBecomingIt,
  afterItIsCast,
  asItIsPlayed,
  withPlainKeyword,
  byAnothersCard,
  withX,
  oneThenAnother,
  forFree,
  withLastActedOn,
  thenWhatIsSaid,
  againstASpell,
  asItsPurpose,
  playedThisTurn,
  asItsOwnCost,
];

export function* restated(stage: Stage, draft: Draft, said: Bound): Generator<Draft> {
  const clause = { ...said, times: said.times?.filter(({ kind }) => kind === "response") };
  for (const restatement of said.negated ? [] : RESTATEMENTS)
    for (const clauses of stage.maySupplyCause || REWORDINGS.includes(restatement) ? restatement(clause, draft) : [])
      for (const told of stage.tellAll(draft, clauses))
        yield {
          ...told,
          episode: clauses.length > 1 ? { from: Math.min(told.episode.from, draft.steps.length) } : told.episode,
        };
}
