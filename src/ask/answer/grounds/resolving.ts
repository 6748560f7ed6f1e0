/** The order of what a spell or ability does, and what a permanent is as it enters. */

import { baseOf, characteristicsOf, hasType } from "../../../engine/characteristics/view.ts";
import { typeLine } from "../../../engine/characteristics/words/layer-words.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { happeningsIn } from "../happenings.ts";
import { article } from "../say.ts";
import { castOf, eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

const MOST_IN_A_ROW = 5;

/** It is part of the resolution itself, and not the spell's leaving or the state-based actions after it. */
function isInstructed({ notice }: Scene, resolving: number): boolean {
  const events = notice.kind === "events" ? notice.moment.events : [];
  return events.some((event) => {
    if (event.kind === "move") return event.object !== resolving && !event.because;
    return !["ceaseToExist", "target", "shuffle", "loseGame"].includes(event.kind);
  });
}

/** 608.2c: a permanent comes or goes by one instruction, and another follows. */
function inOrder(trace: Trace, { scenes, resolving }: Stretch): Ground[] {
  // A permanent spell has no instructions: what leaves as it resolves does so as part of its entering.
  const enters = (scene: Scene): boolean =>
    eventsIn(scene, "move").some(({ object, to }) => object === resolving && to === "battlefield");
  if (resolving === undefined || scenes.some(enters)) return [];
  const deeds = scenes.filter((scene) => isInstructed(scene, resolving));
  return deeds.slice(0, -1).flatMap((scene) => {
    const { game } = scene;
    const gone = eventsIn(scene, "move")
      .filter(({ from, object }) => from === "battlefield" && castOf(trace).named.has(objectOf(game, object).origin))
      .map(({ object }) => object);
    const come = eventsIn(scene, "move").flatMap(({ to, arriving }) =>
      to === "battlefield" &&
      castOf(trace).named.has(objectOf(game, arriving).origin) &&
      characteristicsOf(game, arriving).abilities.some(({ kind }) => kind === "static")
        ? arriving
        : [],
    );
    if (come.length > 0 && gone.length === 0) {
      const text = `the instructions of ${nameOf(game, resolving)} are followed in order, so ${namesOf(game, come)} ${come.length > 1 ? "are" : "is"} on the battlefield before the next is carried out`;
      return [groundAt(scene, "usual", [resolving, ...come], text, "608.2c")];
    }
    const after = deeds.slice(deeds.indexOf(scene) + 1).flatMap((each) => eventsIn(each, "move"));
    const isBack = after.some(({ object }) => gone.some((id) => objectOf(game, id).next === object));
    if (gone.length === 0 || isBack) return [];
    const matters =
      after.some(({ from }) => from === "battlefield") ||
      gone.some((id) => objectOf(game, id).base.abilities.some(({ kind }) => kind === "static"));
    const text = `the instructions of ${nameOf(game, resolving)} are followed in order, so ${namesOf(game, gone)} ${gone.length > 1 ? "have" : "has"} left the battlefield before the next is carried out`;
    return [groundAt(scene, matters ? "particular" : "story", [resolving, ...gone], text, "608.2c")];
  });
}

const changesEntering = (ability: Ability): boolean =>
  ability.kind === "static" &&
  !ability.text.startsWith("This ") &&
  ability.effects.some((node) => node.kind === "replace" && node.event.kind === "enters");

/** 614.12: a replacement effect looks at how it enters, and it is not what is printed on it. */
function entering(trace: Trace, { from, scenes }: Stretch, scene: Scene): Ground[] {
  const { entries } = trace;
  const { game, said } = scene;
  const changes = entries.slice(from, said).filter(({ rules }) => rules[0] === "614.1c" || rules[0] === "614.1d");
  // What it is now shows what it would have been only if nothing has left since the effects looked at it.
  const gone = scenes
    .filter((each) => each.said <= said && changes.some((change) => entries.indexOf(change) < each.said))
    .flatMap((each) => eventsIn(each, "move"))
    .flatMap((move) => (move.from === "battlefield" ? move.object : []));
  return eventsIn(scene, "move").flatMap(({ to, arriving }) => {
    if (to !== "battlefield") return [];
    const changers = permanents(game).filter(
      (id) =>
        id !== arriving &&
        castOf(trace).named.has(objectOf(game, id).origin) &&
        characteristicsOf(game, id).abilities.some(changesEntering),
    );
    if (changers.length === 0 && !changes.some(({ about }) => about.includes(arriving))) return [];
    const now = typeLine(characteristicsOf(game, arriving));
    const printed = typeLine(baseOf(objectOf(game, arriving)));
    if (now === printed) return [];
    const seen = `replacement effects see ${nameOf(game, arriving)} as it`;
    const text =
      gone.length > 0
        ? `${seen} would be with ${namesOf(game, gone)} still on the battlefield`
        : `${seen} will be on the battlefield, where it is ${article(now)}`;
    return [
      groundAt(scene, "deciding", [arriving, ...changers, ...changes.flatMap(({ about }) => about)], text, "614.12"),
    ];
  });
}

/** 608.2c: one resolution does several things to a card that is asked about. */
function oneAfterAnother(trace: Trace, stretch: Stretch, asked: ReadonlySet<ObjectId>): Ground[] {
  const { resolving, scenes } = stretch;
  const deeds = resolving === undefined ? [] : scenes.filter((scene) => isInstructed(scene, resolving));
  const [first] = deeds;
  if (resolving === undefined || !first || deeds.length < 2 || asked.has(objectOf(first.game, resolving).origin))
    return [];
  const own = happeningsIn(trace, [stretch]).filter(
    ({ about, isMinor }) => !isMinor && [...about].some((id) => asked.has(id)),
  );
  const wasThere = objectsIn(first.earlier?.game ?? first.game, "battlefield").some((id) =>
    asked.has(objectOf(first.game, id).origin),
  );
  if (
    own.length < 2 ||
    own.length > MOST_IN_A_ROW ||
    !wasThere ||
    !deeds.some((scene) => eventsIn(scene, "damage").length > 0)
  )
    return [];
  const text = `the instructions of ${nameOf(first.game, resolving)} are followed in order, and only then is damage checked: ${own.map((each) => each.text).join("; ")}`;
  return [groundAt(first, "deciding", [resolving, ...asked], text, "608.2c", "704.3")];
}

/** 608.2n: a spell that is asked about leaves the stack only after what it has removed. */
function leavesLast(trace: Trace, { scenes, resolving }: Stretch, asked: ReadonlySet<ObjectId>): Ground[] {
  const at = scenes.findIndex((scene) => eventsIn(scene, "move").some(({ object }) => object === resolving));
  const scene = scenes[at];
  if (!scene || resolving === undefined || !asked.has(objectOf(scene.game, resolving).origin)) return [];
  const { game } = scene;
  const [move] = eventsIn(scene, "move").filter(({ object }) => object === resolving);
  const gone = scenes
    .slice(0, at)
    .flatMap((each) => eventsIn(each, "move"))
    .flatMap(({ from, object }) =>
      from === "battlefield" && castOf(trace).named.has(objectOf(game, object).origin) ? object : [],
    );
  const name = nameOf(game, resolving);
  if (move?.to === "hand" || move?.to === "library")
    return trace.entries[scene.said - 1]?.rules.length
      ? []
      : [
          groundAt(
            scene,
            "deciding",
            [resolving],
            `${name} moves itself while it resolves, and so is not put into a graveyard as the last step`,
            "608.2n",
          ),
        ];
  if (move?.to !== "graveyard" || gone.length === 0) return [];
  return [
    groundAt(
      scene,
      "deciding",
      [resolving, ...gone],
      `${name} goes to the graveyard as the last step of resolving, when ${namesOf(game, gone)} ${gone.length > 1 ? "have" : "has"} left already`,
      "608.2n",
    ),
  ];
}

/** 122.6: an effect on the putting of counters meets those that a permanent enters with. */
function enteringCounters({ entries }: Trace, { from }: Stretch, scene: Scene): Ground[] {
  return eventsIn(scene, "move").flatMap(({ to, arriving }) => {
    const change = entries
      .slice(from, scene.said)
      .find(({ about, text }) => about.includes(arriving) && / would get .* counters?, but /.test(text));
    if (to !== "battlefield" || !change) return [];
    const text = `the counters that ${nameOf(scene.game, arriving)} enters with count as being put on it`;
    return groundAt(scene, "usual", change.about, text, "122.6");
  });
}

/** 305.4: a land is put onto the battlefield, and a named card speaks of playing one. */
function putAndNotPlayed(trace: Trace, scene: Scene): Ground[] {
  const { game } = scene;
  const lands = eventsIn(scene, "move").filter(
    ({ to, verb, arriving }) => to === "battlefield" && verb === "put" && hasType(game, arriving, "Land"),
  );
  const watchers = [...(lands.length > 0 ? castOf(trace).named : [])].filter((id) =>
    hasKind(objectOf(game, id).base.abilities, "playsLand", "beingPlayed"),
  );
  return lands
    .slice(0, watchers.length > 0 ? 1 : 0)
    .map(({ arriving }) =>
      groundAt(
        scene,
        "deciding",
        [arriving, ...watchers],
        `${nameOf(game, arriving)} is put onto the battlefield, which is not playing it`,
        "305.4",
      ),
    );
}

export function resolvingGrounds(trace: Trace, asked: ReadonlySet<ObjectId>): Ground[] {
  return stretchesOf(trace).flatMap((stretch) => [
    ...inOrder(trace, stretch),
    ...oneAfterAnother(trace, stretch, asked),
    ...leavesLast(trace, stretch, asked),
    ...stretch.scenes.flatMap((scene) => [
      ...entering(trace, stretch, scene),
      ...enteringCounters(trace, stretch, scene),
      ...putAndNotPlayed(trace, scene),
    ]),
  ]);
}
