/** A named card waits for one thing, and what happens is another that looks like it. */

import { hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf, permanents } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { Branch } from "../../../oracle/tree.ts";
import { contains, hasKind } from "../../../oracle/tree.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { isOwnArrival } from "../../pairs/traits.ts";
import type { Trace } from "../../play/trace.ts";
import { castOf, eventsIn } from "../stretches.ts";
import type { Ground } from "./ground.ts";

type Fact = readonly [subject: ObjectId, text: string, ...rules: RuleNumber[]];

function notEntering({ scenes, resolved }: Trace): Fact[] {
  const start = scenes[0]?.game ?? resolved;
  return permanents(resolved).flatMap((id): Fact[] => {
    const name = nameOf(resolved, id);
    if (!permanents(start).includes(id)) return [];
    if (objectOf(resolved, id).marks.components && !objectOf(start, id).marks.components)
      return [
        [
          id,
          "A mutating spell merges with a permanent that is there already, and does not enter",
          "702.140c",
          "730.2b",
        ],
      ];
    return hasType(resolved, id, "Creature") && !hasType(start, id, "Creature")
      ? [[id, `${name} is on the battlefield already, and becoming a creature is not entering`, "603.6a"]]
      : [];
  });
}

function notTurnedUp({ scenes }: Trace): Fact[] {
  const text = "A face-down permanent is revealed as it leaves the battlefield, which is not turning it face up";
  return scenes.flatMap((scene) =>
    eventsIn(scene, "move")
      .filter(({ object, from }) => from === "battlefield" && objectOf(scene.game, object).faceDown)
      .map(({ object }): Fact => [object, text, "708.9"]),
  );
}

function notDamage({ scenes }: Trace): Fact[] {
  if (scenes.some((scene) => eventsIn(scene, "damage").length > 0)) return [];
  return scenes.flatMap((scene) =>
    eventsIn(scene, "loseLife").flatMap(({ player }): Fact[] => {
      const { game, cause } = scene;
      if (cause === undefined) return [];
      const text = `${nameOf(game, cause)} makes ${nameOf(game, player)} lose life, and loss of life is not damage`;
      return [[cause, text, "119.3", "120.3"]];
    }),
  );
}

function notCast({ scenes }: Trace): Fact[] {
  return scenes.flatMap((scene) => [
    ...eventsIn(scene, "playLand").map(
      ({ land }): Fact => [land, "A land is played, which is not casting a spell", "305.1"],
    ),
    ...eventsIn(scene, "move")
      .filter(({ from, to, verb }) => to === "battlefield" && from !== "stack" && from !== null && verb !== "play")
      .filter(({ arriving }) => !hasType(scene.game, arriving, "Land"))
      .map(
        ({ arriving }): Fact => [
          arriving,
          `${nameOf(scene.game, arriving)} is put onto the battlefield, which is not casting it`,
          "601.2",
          "701.5a",
        ],
      ),
  ]);
}

function notInCombat({ entries }: Trace): Fact[] {
  const [fighter] = entries.find(({ rules }) => rules[0] === "701.14a")?.about.filter(isObject) ?? [];
  return fighter === undefined
    ? []
    : [[fighter, "The damage of a fight is equal to power, and is not combat damage", "701.14a", "701.14d"]];
}

function notToPlayer({ scenes }: Trace): Fact[] {
  const hits = scenes.flatMap((scene) => eventsIn(scene, "damage").map((event) => ({ ...event, game: scene.game })));
  return hits.flatMap(({ to, game }): Fact[] =>
    isObject(to) && hasType(game, to, "Planeswalker") && hits.every((each) => isObject(each.to))
      ? [[to, `The damage is dealt to ${nameOf(game, to)}, and a planeswalker is not a player`, "120.3c", "120.3a"]]
      : [],
  );
}

function notCountered({ scenes }: Trace): Fact[] {
  const text = "To take a spell off the stack in another way is not to counter it";
  return scenes.flatMap((scene) =>
    eventsIn(scene, "move")
      .filter(
        ({ from, verb, object }) =>
          from === "stack" && verb !== "counter" && scene.cause !== undefined && scene.cause !== object,
      )
      .map(({ object }): Fact => [object, text, "701.6a"]),
  );
}

const waitsFor = (ability: Ability, test: (node: Branch) => boolean): boolean =>
  ability.kind === "triggered" && !isOwnArrival(ability.event) && contains(ability.event, test);
const isCombatDamage = ({ kind, combat }: Branch): boolean => kind === "damage" && combat === true;
const isDamageToPlayer = ({ kind, to }: Branch): boolean =>
  kind === "damage" && hasKind(to, "player", "opponent", "you") && !hasKind(to, "type");

/** Abilities, each with the things that look like what it waits for. */
const AWAITED: readonly (readonly [isOne: (ability: Ability) => boolean, find: (trace: Trace) => Fact[]])[] = [
  [(ability) => waitsFor(ability, ({ kind }) => kind === "enters"), notEntering],
  [(ability) => waitsFor(ability, ({ kind }) => kind === "turnedFaceUp"), notTurnedUp],
  [(ability) => waitsFor(ability, ({ kind }) => kind === "casts"), notCast],
  [(ability) => waitsFor(ability, isDamageToPlayer), notToPlayer],
  [(ability) => ability.kind === "static" && contains(ability.effects, ({ verb }) => verb === "counter"), notCountered],
  [
    (ability) => ability.kind !== "spell" && ability.kind !== "activated" && contains(ability, isCombatDamage),
    notInCombat,
  ],
  [(ability) => ability.kind === "static" && contains(ability.effects, isDamageToPlayer), notDamage],
];

export function nearThingGrounds(trace: Trace): Ground[] {
  const { final, scenes } = trace;
  const { named } = castOf(trace);
  const cards = final.state.objects.filter(
    ({ id, nature }) => named.has(id) || (nature === "emblem" && isIn(final, id, "command")),
  );
  const triggered = scenes.flatMap(({ notice }) => (notice.kind === "triggered" ? notice.triggered.ability.text : []));
  return AWAITED.flatMap(([isOne, find]) => {
    const waiting = cards.filter(({ base }) =>
      base.abilities
        .flatMap((each) => (each.kind === "keyword" ? each.abilities : each))
        .some((each) => isOne(each) && !triggered.includes(each.text)),
    );
    return (waiting.length > 0 ? find(trace) : []).map(
      ([subject, text, ...rules]): Ground => ({
        text: `${text}.`,
        rules,
        about: [subject, ...waiting.map(({ id }) => id)],
        force: "deciding",
        isNegative: true,
        isOfBystander: true,
      }),
    );
  });
}
