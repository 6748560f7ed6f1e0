/** Why something can't be had in the way that is asked about: it is settled otherwise, or settled too soon. */

import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import type { Manner } from "../../../ir/casting.ts";
import { manaCostText, manaValueOfCost } from "../../../ir/mana-cost.ts";
import { actorOf, entitiesOf, playersOf, things } from "../../meaning.ts";
import { denoted, denotes } from "../../play/denote.ts";
import { eventMatches } from "../../play/match.ts";
import { faceOf, nodesIn, targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { flattened } from "../../stage/taking.ts";
import { ENTER, MOVE } from "../../verbs/zones.ts";
import type { Explanation } from "./attempt.ts";

/** 110.2a: the story puts it onto the battlefield, and no choice gives it to that player. */
export const underOtherControl: Explanation = ({ trace, unmet }, { draft, failures }) => {
  const { verb, object, other, negated } = unmet?.clause ?? {};
  const [asked] = playersOf(other);
  if (!unmet || verb !== ENTER || asked === undefined || negated || draft.expected.includes(unmet)) return [];
  if (trace.draft.steps.length > draft.steps.length || failures.some(({ isCertain }) => !isCertain)) return [];
  const [entry, second] = eventMatches(trace, { verb, object }, unmet.span);
  if (entry?.result === undefined || entry.other === undefined || second) return [];
  const { game } = entry.position;
  const text = `${nameOf(game, entry.result)} enters under ${nameOf(game, entry.other)}'s control, and nobody has a choice about that.`;
  return [{ text, rules: ["110.2a"] }];
};

/** 303.4f: the host comes onto the battlefield with the Aura, so it is not there when that is chosen. */
export const hostNotThere: Explanation = ({ trace, unmet }, { draft, clause }) => {
  const host = flattened([clause]).find(({ verb }) => verb.name === "attach")?.other;
  const [aura] = entitiesOf(clause.object);
  if (
    !unmet ||
    !host ||
    !aura?.card?.printed.type_line?.includes("Aura") ||
    trace.draft.steps.length > draft.steps.length
  )
    return [];
  const [entry] = eventMatches(trace, { verb: ENTER, object: host }, draft.episode);
  if (entry?.result === undefined || !entry.scene) return [];
  const isTogether = eventMatches(trace, { verb: ENTER, object: things(aura) }, draft.episode).some(
    ({ scene }) => scene === entry.scene,
  );
  const said = trace.entries.slice(entry.scene.earlier?.said, entry.scene.said);
  if (!isTogether && !said.some(({ rules }) => rules.includes("303.4g"))) return [];
  const text = `What ${aura.card.name} will enchant is chosen as it enters, and ${nameOf(entry.position.game, entry.result)} is not on the battlefield yet: they enter at the same time.`;
  return [{ text, rules: ["303.4f"] }];
};

/** 603.3d: the trigger that is to do it has its targets before the card comes to where it looks. */
export const targetsChosenBefore: Explanation = ({ trace, unmet, isCertain }, { draft, clause }) => {
  const named = [clause.means, ...(clause.details ?? []).map(({ object }) => object)].find(
    (each) => each?.kind === "ability",
  );
  const { object } = unmet?.clause ?? {};
  if (!unmet || !object || !named || !isCertain || unmet.clause.negated || draft.expected.includes(unmet)) return [];
  const { names } = trace;
  const [scene, second] = trace.scenes.filter(
    ({ notice, game }) =>
      notice.kind === "triggered" &&
      denotes({ game, names, draft: trace.draft }, named, notice.triggered.frame.source, notice.triggered.ability),
  );
  const stacked =
    scene && trace.scenes.slice(trace.scenes.indexOf(scene)).find(({ notice }) => notice.kind === "passes");
  if (scene?.notice.kind !== "triggered" || second || !stacked) return [];
  const [zone, otherZone] = zonesIn(targetSlotsIn(scene.notice.triggered.ability));
  const isThereIn = (game: typeof stacked.game): boolean =>
    zone !== undefined &&
    denoted({ game, names, draft: trace.draft }, object).some((id) => isObject(id) && isIn(game, id, zone));
  const name = entitiesOf(object)[0]?.card?.name;
  if (
    otherZone ||
    name === undefined ||
    isThereIn(stacked.game) ||
    !trace.scenes.slice(trace.scenes.indexOf(stacked)).some(({ game }) => isThereIn(game))
  )
    return [];
  const text = `The ability's targets are chosen as it is put on the stack, before anyone can act, and ${name} is not yet where it looks for them.`;
  return [{ text, rules: ["603.3d", "601.2c"] }];
};

/** The mana that is asked about is as much as the cost, and with nothing else to pay with, the spell is refused. */
export const manaNotSpendable: Explanation = ({ trace, unmet, isCertain }, _attempt, stage) => {
  const mana = unmet?.clause.verb.name === "spend" && !unmet.clause.negated ? unmet.clause.manner?.mana : undefined;
  const {
    game: { mana: _enough, ...game },
    steps,
  } = trace.draft;
  const paying = trace.scenes.findLast(
    ({ notice, step }) => notice.kind === "paying" && step === steps.length - 1,
  )?.notice;
  if (!mana || !isCertain || paying?.kind !== "paying" || !`${steps.at(-2)?.effect}`.startsWith("Add ")) return [];
  if (manaValueOfCost(paying.total.mana) !== manaValueOfCost(mana)) return [];
  const [isPaid] = stage.check({ ...trace.draft, game, expected: [] });
  const failure = isPaid ? undefined : stage.failures.pop();
  const refusal = failure?.trace.before.has(steps.length - 1) ? failure.refusal : undefined;
  return refusal ? [{ ...refusal, text: `With just ${manaCostText(mana)} to spend, ${refusal.text}` }] : [];
};

/** 118.9a: it can be cast only for one alternative cost, and what is asked for is another. */
export const secondAlternative: Explanation = ({ trace, unmet }, { clause, failures }) => {
  const { verb, object, manner, details = [] } = clause;
  if (!unmet || verb.name !== "cast" || clause.negated || failures.some(({ isCertain }) => !isCertain)) return [];
  const casts = eventMatches(trace, { verb, object }, unmet.span);
  const spells = casts.flatMap(({ object: id, position: { game } }) => (id === undefined ? [] : objectOf(game, id)));
  const [spell] = spells;
  const isWay = (node: object): node is { manner: Manner } => "kind" in node && node.kind === "ownWay";
  const asked = nodesIn(spell?.base.abilities, isWay).find(({ manner: { word, cost } }) =>
    manner?.using
      ? cost && manner.using === (word ?? "alternative")
      : word === undefined &&
        details.length > 0 &&
        details.every(({ verb: { name } }) => /^(return|move|sacrifice|exile|discard|pay life)$/.test(name)),
  );
  const ways = spells.map(({ cast }) =>
    cast?.paid?.free ? "without paying its mana cost" : cast?.paid?.flashback ? "with flashback" : undefined,
  );
  if (!spell || !asked || ways.includes(undefined)) return [];
  const text = `${spell.base.name} can be cast only ${ways[0]}, which is an alternative cost, and only one alternative cost can apply to a spell.`;
  return [{ text, rules: ["118.9a"] }];
};

/** 601.2c: it goes to the graveyard only as the cost is paid, which is after the targets there are chosen. */
export const paidAfterTargets: Explanation = ({ trace }, { draft, clause }) => {
  const at = draft.steps.length - 1;
  const { cast, activate } = draft.steps[at] ?? {};
  const source = draft.placed.find(({ label }) => label === (cast ?? activate));
  const abilities = faceOf({ card: source })?.abilities.filter(({ kind }) => kind === (cast ? "spell" : "activated"));
  const isOfIt = entitiesOf(clause.means).every(({ key }) => key === source?.entity.key);
  if (
    clause.verb.name !== "target" ||
    clause.times?.length ||
    !isOfIt ||
    zonesIn(targetSlotsIn(abilities)).join() !== "graveyard"
  )
    return [];
  if ((actorOf(clause) ?? source?.player) !== source?.player) return [];
  const [paid] = eventMatches(trace, { verb: MOVE, object: clause.object, word: "graveyard" }, { from: at }).filter(
    ({ scene }) => scene?.step === at,
  );
  if (paid?.object === undefined) return [];
  const text = `Targets are chosen before costs are paid, so ${nameOf(paid.position.game, paid.object)} is not in the graveyard yet.`;
  return [{ text, rules: ["601.2c", "601.2h", ...(activate ? ["602.2b"] : [])] }];
};
