/** Other clauses that say what one does, for when no game is found for it as it stands. Each is checked by playing it. */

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
import { isPermanentCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { ACTIVATE, CAST, USE } from "../verbs/casting.ts";
import { ATTACK } from "../verbs/combat.ts";
import { BECOME_COPY } from "../verbs/copies.ts";
import { TARGET } from "../verbs/core.ts";
import { PAY_WITH } from "../verbs/paying.ts";
import { CONTROL, HOLD, IS_IN } from "../verbs/states.ts";
import { faceOf, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { type Draft, opponentIn, placementOf } from "./draft.ts";
import {
  asAnothersCost,
  asItIsPlayed,
  asItsOwnCost,
  asPayment,
  forFree,
  isAction,
  type Restatement,
  withHelp,
  withMannerInPassing,
  withModesByType,
  withPlainKeyword,
  withX,
  withXOfTarget,
} from "./restated-actions.ts";
import { withResultsAsAims } from "./retellings.ts";
import type { Stage } from "./stage.ts";
import { withEntity } from "./told-past.ts";

type Bound = Clause<Referent>;

/** "Discards it to Noor's Mind Rot": the card is another player's to use. */
const byAnothersCard: Restatement = function* (clause, draft) {
  const [[card], actor] = [entitiesOf(clause.means), actorOf(clause)];
  if (!card?.card || actor === undefined || isAction(clause) || isState(clause.verb) || clause.details) return;
  const user = placementOf(draft, card)?.player ?? card.whose ?? opponentIn(draft, actor);
  const isSuffered = /^(discard|sacrifice|lose life|mill|draw|reveal)$/.test(clause.verb.name);
  if (user !== actor && (isSuffered || card.whose !== undefined))
    yield [{ verb: USE, doer: player(user), object: clause.means, purposes: [{ ...clause, means: undefined }] }];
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
const asItsPurpose: Restatement = (clause) => withResultsAsAims(clause).map((aimed) => [aimed]);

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

/** 506.2: whoever's planeswalker is attacked, it is an opponent who attacks. */
const byTheOpponent: Restatement = function* (clause, draft) {
  const [attacked] = entitiesOf(clause.other);
  const holder = attacked && (placementOf(draft, attacked)?.player ?? attacked.whose);
  if (clause.verb === ATTACK && !clause.doer && holder !== undefined)
    yield [{ ...clause, doer: player(opponentIn(draft, holder)) }];
};

/** "Has lands in their hand": a plural without a number brings some in, wherever they are said to be. */
const asSome: Restatement = function* (clause, draft) {
  const some = entitiesIn(clause).filter(
    (each) => each.isGiven && each.count === undefined && !placementOf(draft, each),
  );
  const isPlain = some.every(
    ({ qualities }) => qualities.length > 0 && qualities.every(({ kind }) => /^(type|subtype|card|not)$/.test(kind)),
  );
  const isElsewhere = entitiesOf(clause.object).some(({ relatives }) => relatives.some(({ verb }) => verb === IS_IN));
  const verb = clause.verb === CONTROL && isElsewhere ? HOLD : clause.verb;
  const isTyped = some.every(({ qualities }) => qualities.some(({ kind }) => kind !== "not"));
  const targets = clause.details?.flatMap((each) => (each.verb === TARGET ? entitiesOf(each.object) : [])) ?? [];
  const bringsIn = isState(verb)
    ? verb.roles.object?.introduces
    : some.every((each) => targets.includes(each) && each.whose);
  if (bringsIn && isTyped && isPlain && (some.length > 0 || verb !== clause.verb))
    yield [some.reduce<Bound>((sofar, each) => withEntity(sofar, { ...each, isGiven: false }), { ...clause, verb })];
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
