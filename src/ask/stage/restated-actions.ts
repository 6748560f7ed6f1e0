/** Other clauses that say how a spell is cast or an ability activated, and what it is paid with. */

import { KEYWORDS } from "../../compile/keywords.ts";
import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, type Entity, entitiesIn, entitiesOf, type Referent, things } from "../meaning.ts";
import { isKnownAs, isPermanentCard } from "../story/discourse.ts";
import { HELP_PAY, PAY_OPTIONAL_COST } from "../verbs/announcing.ts";
import { ACTIVATE, CAST, USE } from "../verbs/casting.ts";
import { TARGET } from "../verbs/core.ts";
import { SACRIFICE } from "../verbs/dying.ts";
import { TAP_TO_PAY } from "../verbs/keyword-verbs.ts";
import { PAY_WITH } from "../verbs/paying.ts";
import { faceOf, hasCost, hasManaAbility, modalIn } from "./card-facts.ts";
import { type Draft, placementOf } from "./draft.ts";
import { standIn } from "./stand-ins.ts";
import { withEntity } from "./told-past.ts";

type Bound = Clause<Referent>;

export type Restatement = (clause: Bound, draft: Draft) => Iterable<readonly Bound[]>;

export const isAction = ({ verb }: Bound): boolean => verb === CAST || verb === ACTIVATE || verb === USE;

/** "Deals 8 damage with Fireball" tells what X is. */
export const withX: Restatement = function* (clause) {
  const [card] = entitiesOf(clause.means ?? clause.doer);
  const x = typeof clause.amount === "number" ? clause.amount : entitiesOf(clause.object)[0]?.count;
  const hasX = card && contains(faceOf(card), ({ symbol }) => symbol === "x");
  if (hasX && x !== undefined && clause.manner?.x === undefined && !isAction(clause))
    yield [{ ...clause, manner: { ...clause.manner, x } }];
};

/** 118.6: a card without a mana cost that is said to be cast is cast without paying one. */
export const forFree: Restatement = function* (clause) {
  const [face] = entitiesOf(clause.object).map(faceOf);
  if (clause.verb === CAST && face && !face.manaCost && !face.types.includes("Land") && !clause.manner?.using)
    yield [{ ...clause, manner: { ...clause.manner, using: "free" } }];
};

/** "Exiles Simian Spirit Guide from their hand" names the cost of its own ability. */
export const asItsOwnCost: Restatement = function* (clause) {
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

/** "Pays 2 life for Watery Grave" is a choice that comes with playing it. */
export const asItIsPlayed: Restatement = function* (clause, draft) {
  const [card, second] = entitiesOf(clause.means);
  if (clause.verb.name === "pay life" && card?.card && !second && !placementOf(draft, card))
    yield [
      { verb: CAST, doer: clause.doer, object: clause.means },
      { ...clause, means: undefined },
    ];
};

/** "Choosing artifacts and enchantments" names modes by the types that each of them alone speaks of. */
export const withModesByType: Restatement = function* (clause) {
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
export const withHelp: Restatement = function* (clause) {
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

/** "Taps two lands to cast it" and "casts it by tapping two creatures" say what it is paid with. */
export const asPayment: Restatement = function* (clause) {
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
export const withMannerInPassing: Restatement = function* (clause, draft) {
  const [spell, second] = entitiesOf(clause.object);
  const ofCasting = spell?.relatives.filter(({ verb }) => verb === PAY_OPTIONAL_COST || verb === TARGET) ?? [];
  if (clause.verb !== CAST || !spell || second || ofCasting.length === 0 || placementOf(draft, spell)) return;
  const bare = { ...spell, relatives: spell.relatives.filter((each) => !ofCasting.includes(each)) };
  yield [withEntity({ ...clause, details: [...(clause.details ?? []), ...ofCasting] }, bare)];
};

/** "Casts Twincast targeting Fireball, where X is 5": X is of the spell that has one. */
export const withXOfTarget: Restatement = function* (clause, draft) {
  const { x, ...manner } = clause.manner ?? {};
  const hasX = (entity: Entity): boolean => contains(faceOf(entity), ({ symbol }) => symbol === "x");
  const spell = entitiesIn(clause).find((each) => hasX(each) && !placementOf(draft, each));
  if (x !== undefined && spell && !entitiesOf(clause.object).some(hasX))
    yield [
      withEntity({ ...clause, manner }, { ...spell, relatives: [...spell.relatives, { verb: CAST, manner: { x } }] }),
    ];
};

/** "Sacrifices it for mana", of what has no mana ability: it is the cost of another permanent's. */
export const asAnothersCost: Restatement = function* (clause, draft) {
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

/** "Cycles a card": one that has just that keyword. */
export const withPlainKeyword: Restatement = function* (clause, draft) {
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
