import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, type Entity, entitiesIn, entitiesOf, type Referent, things } from "../meaning.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { Verb } from "../verb.ts";
import { HELP_PAY } from "../verbs/announcing.ts";
import { RESOLVE } from "../verbs/core.ts";
import { faceOf, hasManaAbility, hasPrinted, printedNodes } from "./card-facts.ts";
import { atTimes } from "./clock.ts";
import { type Draft, expecting, placementOf } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { withChoices } from "./stock.ts";
import { flattened, manaSourcesIn } from "./taking.ts";

type Bound = Clause<Referent>;
type Verbs = Readonly<Record<"CAST" | "ACTIVATE" | "PAY", Verb>>;

/** The index of the latest step that casts or activates it. */
function stepFor(draft: Draft, payee: Referent | undefined): number {
  const [entity] = entitiesOf(payee);
  const names = entity && [placementOf(draft, entity)?.label, entity.card?.name];
  return draft.steps.findLastIndex(({ cast, activate }) => {
    const name = cast ?? activate;
    return typeof name === "string" && (!names || names.includes(name));
  });
}

/** The lists of mana sources that the deeds may mean. An empty one makes them part of the cost itself. */
function sourceLists(draft: Draft, clause: Bound): string[][] {
  const deeds = clause.details ?? [];
  const named = manaSourcesIn(draft, deeds, undefined);
  if (named.length > 0) return [named];
  const own = draft.placed.filter(
    (each) =>
      (each.zone === "battlefield" || deeds.flatMap(entitiesIn).includes(each.entity)) &&
      each.player === (actorOf(clause) ?? each.player) &&
      hasManaAbility(faceOf({ card: each })),
  );
  return [[], ...own.map(({ label }) => [label])];
}

/** 601.2g: the step that is paid for gets the mana abilities, and their mana must be seen to be spent on it. */
function* amended(stage: Stage, draft: Draft, clause: Bound, at: number): Generator<Draft> {
  for (const sources of sourceLists(draft, clause)) {
    const steps = draft.steps.map((step, index) =>
      index === at && sources.length > 0 ? { ...step, manaFrom: [...[step.manaFrom ?? []].flat(), ...sources] } : step,
    );
    const spent = draft.placed
      .filter(({ label }) => sources.includes(label))
      .map(({ entity }): Bound => ({ verb: clause.verb, means: things(entity) }));
    const paying = expecting({ ...draft, steps }, [...flattened(clause.details), ...spent], { from: at });
    // A source may have a cost of its own, such as a creature to sacrifice.
    const stocked = draft.placed
      .filter(({ label }) => sources.includes(label) && (clause.details ?? []).every(({ verb }) => "stacks" in verb))
      .reduce((sofar, card) => withChoices(stage, sofar, printedNodes(card, "activated"), card.player), paying);
    for (const each of new Set([paying, stocked])) yield* stage.check(each);
  }
}

/** What asks for mana as it resolves is paid for with mana that is made just before. */
function* asItResolves(stage: Stage, draft: Draft, clause: Bound, { PAY }: Verbs): Generator<Draft> {
  const { doer, object, details = [] } = clause;
  for (const then of atTimes(stage, draft, [{ kind: "before", clause: { verb: RESOLVE, object } }]))
    for (const made of stage.tellAll(
      then,
      details.map((deed) => ({ ...deed, times: [{ kind: "response" }] })),
    )) {
      const spent = { verb: clause.verb, doer, object };
      yield* stage.check(expecting(made, [{ verb: PAY, doer, object }, spent], { from: then.steps.length }));
    }
}

function actionFor(draft: Draft, payee: Referent | undefined, { ACTIVATE, CAST }: Verbs): Verb {
  const isPermanent = entitiesOf(payee).some((entity) => placementOf(draft, entity)?.zone === "battlefield");
  return payee?.kind === "ability" || isPermanent ? ACTIVATE : CAST;
}

/** 702.51a, 702.126a: the spell lets permanents be tapped in the place of mana, and these make none of their own. */
function isHelpedBy(spell: Entity, helpers: Referent): boolean {
  const allows = contains(faceOf(spell)?.abilities, ({ kind, by }) => kind === "helpsPay" && by === "tapping");
  return allows && entitiesOf(helpers).every((each) => !hasManaAbility(faceOf(each)));
}

/** What a player pays with is theirs. */
function asOwn({ verb, ...deed }: Bound): Bound {
  return { ...deed, verb: { ...verb, roles: { ...verb.roles, object: { ...verb.roles.object, holder: undefined } } } };
}

export function* paidWith(stage: Stage, draft: Draft, said: Bound, verbs: Verbs): Generator<Draft> {
  const { doer, object, means } = said;
  const [maker] = entitiesOf(means);
  // Mana that comes of a spell, or of an ability that uses the stack, is made beforehand.
  if (maker?.card && hasPrinted(maker.card, "addMana") && !hasManaAbility(faceOf(maker)) && !said.details) {
    const making = {
      verb: isPermanentCard(maker.card) ? verbs.ACTIVATE : verbs.CAST,
      doer,
      object:
        means && isPermanentCard(maker.card)
          ? ({ kind: "ability", of: means, which: { word: "add" } } as const)
          : means,
    };
    const isMade = draft.steps.some(
      ({ cast, activate }) => (cast ?? activate) === (placementOf(draft, maker)?.label ?? ""),
    );
    for (const made of isMade ? [draft] : stage.tell(draft, making))
      for (const begun of stage.tell(made, { verb: actionFor(made, object, verbs), doer, object, from: said.from }))
        yield* stage.check(expecting(begun, [{ ...said, from: undefined }], { from: made.steps.length }));
    return;
  }
  const tapping: Bound = {
    verb: verbs.ACTIVATE,
    doer,
    object: { kind: "ability", of: means, which: { sort: "mana" } },
  };
  const details = [...(means ? [tapping] : []), ...(said.details ?? [])];
  const clause = { ...said, details };
  const [entity] = entitiesOf(object);
  // "That mana" is what the story has put into their pool.
  if (details.length === 0 && entity && !clause.negated && !clause.purposes) {
    for (const begun of stage.tell(draft, { verb: actionFor(draft, object, verbs), doer, object }))
      yield* stage.check(expecting(begun, [clause], { from: 0 }));
    return;
  }
  if (clause.negated || clause.purposes || clause.repeats || details.length === 0) return;
  const helpers = means ?? (details[0]?.verb.name === "tap" ? details[0].object : undefined);
  if (helpers && entity && stepFor(draft, object) < 0 && isHelpedBy(entity, helpers))
    return yield* stage.tell(draft, { verb: verbs.CAST, doer, object, details: [{ verb: HELP_PAY, object: helpers }] });
  for (const ready of [...provide(stage, draft, { verb: clause.verb, doer, details: details.map(asOwn) })].slice(
    0,
    1,
  )) {
    const at = stepFor(ready, object);
    const isTrigger = object?.kind === "ability" && object.which.sort === "triggered";
    const isOwn = at >= 0 && ready.steps[at]?.by === (actorOf(clause) ?? ready.steps[at]?.by);
    if (isOwn && !isTrigger) yield* amended(stage, ready, clause, at);
    if (ready.steps.length > 0 && !(isOwn && !isTrigger)) yield* asItResolves(stage, ready, clause, verbs);
    if (at >= 0 || isTrigger || !entity) continue;
    const [begun] = stage.tell(ready, { verb: actionFor(ready, object, verbs), doer, object, from: said.from });
    if (begun) yield* amended(stage, begun, clause, stepFor(begun, object));
  }
}
