/** What was asked about did not happen, but something did that is easily taken for it. */

import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Id, isObject, isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { type Clause, type Referent, things } from "../../meaning.ts";
import { type Scene, scenesIn, type Trace } from "../../play/trace.ts";
import { everDenoted } from "../facts.ts";
import { producersOf } from "../producers.ts";
import { eventsIn } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

type Lookalike = readonly [subject: Id, predicate: string, ...rules: RuleNumber[]];

const moves = (scene: Scene): ReturnType<typeof eventsIn<"move">> => eventsIn(scene, "move");

/** 704.5g: a creature is dealt damage, and is still there at the end, with less of it than its toughness. */
function notLethal(scene: Scene, { final }: Trace): Lookalike[] {
  return eventsIn(scene, "damage").flatMap(({ to: target }): Lookalike[] => {
    if (!isObject(target) || !isIn(final, target, "battlefield")) return [];
    const { damage } = objectOf(scene.game, target);
    const [then, later] = [scene.game, final].map((game) => characteristicsOf(game, target).toughness ?? 0);
    const isSpared =
      damage > 0 && damage < Math.min(then ?? 0, later ?? 0) && damage === objectOf(final, target).damage;
    return isSpared
      ? [[target, `has been dealt ${damage} damage, which is not lethal with toughness ${then}`, "704.5g"]]
      : [];
  });
}

function comesBack({ final }: Trace, id: ObjectId): boolean {
  const { next } = objectOf(final, id);
  return next !== null && objectOf(final, next).zone === "battlefield";
}

/** By the rule that defines what was asked. */
const LOOKALIKES: Readonly<Record<string, (scene: Scene, trace: Trace) => Lookalike[]>> = {
  "120": (scene) =>
    eventsIn(scene, "loseLife")
      .filter(({ how }) => how !== "damage")
      .map(({ player, amount }) => [player, `loses ${amount} life, but loss of life is not damage`, "120.3", "119.3"]),
  "121": (scene) =>
    moves(scene)
      .filter(({ from, to, verb }) => from === "library" && to === "hand" && verb !== "draw")
      .map(({ player }) => [player, "puts a card into their hand, which is not drawing it", "121.5"]),
  "400.6": (scene, { entries }) =>
    moves(scene)
      .filter(
        ({ object }) => !entries.some(({ text, about }) => text.includes("does not resolve") && about.includes(object)),
      )
      .filter(({ from, to, verb }) => from === "stack" && to === "graveyard" && verb !== "counter")
      .map(({ object }) => [object, "goes to the graveyard, like any spell that has resolved", "608.2n"]),
  "601": (scene) =>
    moves(scene)
      .filter(({ from, to }) => to === "battlefield" && from !== "stack" && from !== null)
      .map(({ arriving }) => [arriving, "enters without being cast", "601.2"]),
  "700.4": (scene, trace) => [
    ...notLethal(scene, trace),
    ...moves(scene)
      .filter(({ from, to, arriving }) => from === "battlefield" && to !== "graveyard" && !comesBack(trace, arriving))
      .map(
        ({ object }): Lookalike => [
          object,
          "leaves the battlefield without going to a graveyard, and so does not die",
          "700.4",
        ],
      ),
  ],
  "701.8": (scene) =>
    moves(scene)
      .filter(({ from, verb }) => from === "battlefield" && verb !== "destroy")
      .map(({ object }) => [object, "leaves the battlefield, but not by being destroyed", "701.8b"]),
};

export function lookalikeGrounds(trace: Trace, rule: string | undefined, asked: ReadonlySet<Id>): Ground[] {
  const isAsked = ([subject]: Lookalike): boolean =>
    isPlayer(subject) || asked.size === 0 || asked.has(objectOf(trace.final, subject).origin);
  const [, find] = Object.entries(LOOKALIKES).find(([start]) => rule?.startsWith(start)) ?? [];
  return scenesIn(trace, trace.draft.episode).flatMap((scene) =>
    (find?.(scene, trace) ?? []).filter(isAsked).map(([subject, predicate, ...rules]) => ({
      ...groundAt(
        scene,
        rules[0] === "704.5g" ? "usual" : "deciding",
        [subject],
        `${nameOf(scene.game, subject)} ${predicate}`,
        ...rules,
      ),
      isNegative: true,
    })),
  );
}

/** An activated ability that would do what is asked about, and that nobody activates. */
export function unusedMeans(trace: Trace, clause: Clause<Referent>): Ground[] {
  const used = trace.scenes.flatMap((scene) => eventsIn(scene, "activate").map(({ ability }) => ability.text));
  return producersOf(trace, clause).flatMap(({ entity, card, ability }): Ground[] => {
    if (ability.kind !== "activated" || used.includes(ability.text) || !ability.text.includes(":")) return [];
    const text = `That is a part of an activated ability of ${card.name}, which is not activated: “${ability.text}”`;
    return [
      {
        text,
        rules: ["602.1"],
        about: everDenoted(trace, things(entity)).slice(0, 1),
        force: "story",
        isText: true,
        isUnprovoked: true,
      },
    ];
  });
}
