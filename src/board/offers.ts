/** What can be done with an object, and why not. */

import { activationsOf } from "../engine/casting/offered-actions.ts";
import { hasType } from "../engine/characteristics/view.ts";
import { nameOf, plainNameOf } from "../engine/characteristics/words/names.ts";
import { CouldNotTell, orCouldNotTell } from "../engine/could-not-tell.ts";
import { isActive } from "../engine/state/players.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import { legalActions } from "../engine/turn/actions.ts";
import { holderOf, isInPlay } from "../game/describe.ts";
import { whyNoPriority, whyNot } from "../scenario/play/act.ts";
import { playWithForesight } from "../scenario/play/payments.ts";
import type { Table } from "../scenario/play/table.ts";
import type { Action } from "../scenario/read/action.ts";
import { steps as stepsShape } from "../scenario/read/step.ts";
import type { Reason } from "../scenario/result.ts";
import { nameAmong } from "../scenario/write/naming.ts";
import { openingWords } from "../scenario/write/phrases.ts";
import type { Written } from "../scenario/write/written.ts";
import { prospectOf } from "./declarations.ts";
import { answerOf, type Pair, pairsOf } from "./pairs.ts";
import type { PlayedScenario } from "./played-scenario.ts";
import type { DeclarationKind, Offer } from "./scene.ts";

export interface Looking {
  readonly played: PlayedScenario;
  readonly at: number;
  readonly table: Table;
  readonly id: number;
}

/** Why the scenario could not go on with that step, even with its earlier payments made in another way. */
function whyNotStep(played: PlayedScenario, at: number, written: Written): Reason | undefined {
  const [step] = stepsShape.parse(JSON.parse(JSON.stringify([written])));
  const playing = step && playWithForesight(played.branch(at, step));
  if (!playing?.stop || !playing.troubles.some((trouble) => trouble.step === at)) return undefined;
  const [, text = "", rules] = /^(?:.*? is not legal\. )?(.*?)(?: \[([^[\]]+)\])?$/s.exec(playing.stop.message) ?? [];
  return { text, rules: rules?.split(", ") ?? [] };
}

/** A name that means this object and no other. */
function exactName({ table: { game, names }, id }: Looking, name: string, use: "card" | "source" | "any"): string {
  const all = names.everywhere(game, name, use);
  return all.length > 1 && all.includes(id) ? `${name} #${all.indexOf(id) + 1}` : name;
}

function offerOf(looking: Looking, label: string, deed: Omit<Action, "card">): Offer {
  const { played, at, table, id } = looking;
  const { game, names } = table;
  const use = deed.verb === "activate" ? "source" : "card";
  const common = nameAmong(game, names, id, [id], use);
  const refusalFor = (object: number): ReturnType<typeof whyNot> => {
    const card = exactName({ ...looking, id: object }, common, use);
    const why = orCouldNotTell(() => whyNot(table, { ...deed, card }));
    return why instanceof CouldNotTell ? { reason: why.message, rules: [] } : why;
  };
  const refused = (table.clock.isInStep ? whyNoPriority(game) : undefined) ?? refusalFor(id);
  // A step takes the first object that works, so only those that would need to be told apart.
  const rivals = names
    .everywhere(game, common, use)
    .filter((other) => other === id || refused || (objectOf(game, other).zone !== "library" && !refusalFor(other)));
  const step: Written = {
    [deed.verb]: nameAmong(game, names, id, rivals, use),
    ability: deed.ability,
    by: deed.by,
    respond: objectsIn(game, "stack").length > 0 || undefined,
  };
  // 118.3: lands that were tapped for an earlier step may be exchanged for others.
  const mayPayOtherwise = refused?.rules.includes("118.3") && table.agent.payments.length > 0;
  const exact = { ...step, [deed.verb]: exactName(looking, common, use) };
  if (!refused) return { label, edit: { kind: "step", step } };
  if (mayPayOtherwise && !whyNotStep(played, at, exact)) return { label, edit: { kind: "step", step: exact } };
  return { label, refused: { text: refused.reason, rules: refused.rules } };
}

function actionOffers(looking: Looking): Offer[] {
  const { table, id } = looking;
  const { game } = table;
  const object = objectOf(game, id);
  const name = plainNameOf(game, id);
  const faces = isInPlay(object) ? [] : (object.card?.faces ?? []);
  const texts = [...new Set(activationsOf(game, id).map(({ labels }) => labels.at(-1) ?? ""))];
  const deeds: [string, Omit<Action, "card">][] = texts.map((text) => [
    text,
    { verb: "activate", ability: texts.length > 1 ? openingWords(text, texts) : undefined },
  ]);
  if (faces.some(({ types }) => !types.includes("Land"))) deeds.unshift([`Cast ${name}`, { verb: "cast" }]);
  const land = faces.find(({ types }) => types.includes("Land"));
  if (land) deeds.unshift([`Play ${land.name}`, { verb: "play" }]);
  const others = game.state.players.filter(
    (player) =>
      deeds.length > 0 &&
      player.id !== holderOf(game, id) &&
      player.status === "playing" &&
      legalActions(game, player.id).some((action) => "object" in action && action.object === id),
  );
  return deeds.flatMap(([label, deed]) => [
    offerOf(looking, label, deed),
    ...others.map(({ name: by }) => offerOf(looking, `${by}: ${label}`, { ...deed, by })).filter(({ edit }) => edit),
  ]);
}

function combatOffers({ played, at, table, id }: Looking): Offer[] {
  const { game } = table;
  if (objectOf(game, id).zone !== "battlefield" || !hasType(game, id, "Creature")) return [];
  const what: DeclarationKind = isActive(game, holderOf(game, id)) ? "attackers" : "blockers";
  const verb = what === "attackers" ? "Attack" : "Block";
  const prospect = prospectOf(played, at, table, what);
  if (!prospect) {
    const refused =
      what === "attackers"
        ? { text: "This turn has no further declare attackers step.", rules: ["508.1"] }
        : {
            text: "It can attack only in its controller's turn, and block only as blockers are declared against an attack.",
            rules: ["508.1a", "509.1a"],
          };
    return game.state.over ? [] : [{ label: what === "attackers" ? verb : "Attack or block", refused }];
  }
  if (!prospect.present.includes(id)) {
    const text = `If everyone passes, it leaves the battlefield before ${what} are declared.`;
    return [{ label: verb, refused: { text, rules: [] } }];
  }
  const declared = pairsOf(prospect.declared);
  const others = declared.filter(([creature]) => creature !== id);
  const offer = (label: string, pairs: readonly Pair[]): Offer => {
    const refused = whyNotStep(played, prospect.at, prospect.stepFor(pairs));
    return refused ? { label, refused } : { label, edit: { kind: "declare", what, answer: answerOf(what, pairs) } };
  };
  const able = prospect.creatures.find((creature) => creature.id === id)?.against.map((each) => each.id);
  const open = (able ?? prospect.against.slice(0, 1)).filter(
    (against) => !declared.some((pair) => pair[0] === id && pair[1] === against),
  );
  return [
    ...open.map((against) => offer(`${verb} ${nameOf(game, against)}`, [...others, [id, against]])),
    ...(others.length < declared.length ? [offer(`Do not ${verb.toLowerCase()} after all`, others)] : []),
  ];
}

export function offersFor(looking: Looking): Offer[] {
  const isAbility = objectOf(looking.table.game, looking.id).nature === "ability";
  return isAbility ? [] : [...combatOffers(looking), ...actionOffers(looking)];
}
