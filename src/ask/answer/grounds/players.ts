/** Who has or decides what: in a variant, under another player's control, or after control of a permanent has changed. */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { controllerOf, hasSubtype } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { isObject, isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import { teamOf } from "../../../engine/state/players.ts";
import { objectOf, permanents, playerOf } from "../../../engine/state/read.ts";
import { STARTING_LIFE } from "../../../engine/state/setup.ts";
import { contains } from "../../../oracle/tree.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { castOf, eventsIn } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** 903.7, 810.4: a life total that is told as a reason is the one that the variant starts with. */
function startingLife({ final: { state }, entries }: Trace): Ground[] {
  const life = STARTING_LIFE[state.format];
  const told = entries.find(({ tone, text }) => tone !== "happened" && text.includes(` has ${life} life`));
  if (!told || life === STARTING_LIFE.duel) return [];
  const [text, rule] =
    state.format === "commander"
      ? [`In Commander, each player starts with ${life} life.`, "903.7"]
      : [`In Two-Headed Giant, each team starts with ${life} life.`, "810.4"];
  return [{ text, rules: [rule], about: told.about, force: "deciding" }];
}

/** 810.5: something passes between teammates, or one thing is aimed at both. */
function teammates(scene: Scene): Ground[] {
  const { game } = scene;
  const targets = eventsIn(scene, "target").flatMap(({ target }) => (isPlayer(target) ? target : []));
  const pairs = [...eventsIn(scene, "controlChange").map(({ from, to }) => [from, to]), targets];
  const isOfTeam = pairs.some(
    ([one, other]) => one !== undefined && other !== undefined && one !== other && teamOf(game, one).includes(other),
  );
  const text = "teammates share a life total and their turns, but each is a separate player";
  const about = eventsIn(scene, "controlChange").map(({ object }) => object);
  return isOfTeam ? [groundAt(scene, about.length > 0 ? "usual" : "deciding", about, text, "810.5")] : [];
}

/** 723.5: a choice is made while one player controls another. */
function controlled({ scenes, entries }: Trace): Ground[] {
  // The explanation says so itself where the control lasts for less than a turn.
  if (entries.some(({ rules }) => rules.includes("723.2"))) return [];
  const scene = scenes.findLast(
    ({ notice, game }) => notice.kind === "chose" && Object.keys(game.state.marks.playerControllers ?? {}).length > 0,
  );
  return Object.entries(scene?.game.state.marks.playerControllers ?? {}).flatMap(([player, by]): Ground[] => {
    const [own, other] = [Number(player), by].map((id) => scene?.game.state.players[id]?.name);
    const text = `${other} controls ${own} for that whole turn, and makes all of ${own}'s choices.`;
    return [{ text, rules: ["723.1", "723.5"], about: [], force: "deciding" }];
  });
}

/** 303.4e, 301.5d: control of an attachment changes without that of its host, or the other way round. */
function apart(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "controlChange").flatMap(({ object, from }) =>
    permanents(game).flatMap((id) => {
      const host = objectOf(game, id).attachedTo;
      if (host === null || !isObject(host) || (id !== object && host !== object)) return [];
      const other = id === object ? host : id;
      if (controllerOf(game, other) !== from || hasKind(objectOf(game, id).base.abilities, "control")) return [];
      const text = `control of ${nameOf(game, id)} is separate from control of ${nameOf(game, host)}, so ${nameOf(game, from)} keeps ${nameOf(game, other)}`;
      return groundAt(scene, "particular", [id, host], text, hasSubtype(game, id, "Aura") ? "303.4e" : "301.5d");
    }),
  );
}

/** 111.2: a token goes to an owner who did not control it. */
function tokenOwners(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "controlChange").flatMap(({ object, to }) => {
    const { nature, owner, defaultController } = objectOf(game, object);
    const text = `${nameOf(game, owner)} created ${nameOf(game, object)} and so owns it, whoever it entered under`;
    return nature === "token" && to === owner && owner !== defaultController
      ? groundAt(scene, "deciding", [object], text, "111.2")
      : [];
  });
}

/** 109.5: an attachment speaks of "you" or of an opponent, and another player controls its host. */
function whoseYou({ resolved: game }: Trace, named: ReadonlySet<ObjectId>): Ground[] {
  return permanents(game).flatMap((id): Ground[] => {
    const { attachedTo: host, base, origin } = objectOf(game, id);
    const own = base.abilities.filter(({ kind }) => kind !== "keyword");
    const speaks = contains(own, ({ kind }) =>
      kind === "gainAbilities" ? "skip" : kind === "you" || kind === "opponent",
    );
    const grants = contains(
      own,
      ({ kind, abilities }) =>
        kind === "gainAbilities" && Array.isArray(abilities) && abilities.some((each) => each.kind !== "keyword"),
    );
    if (
      host === null ||
      !isObject(host) ||
      !named.has(origin) ||
      !(speaks || grants) ||
      controllerOf(game, host) === controllerOf(game, id)
    )
      return [];
    const text = speaks
      ? `“You” on ${nameOf(game, id)} means its own controller, ${nameOf(game, controllerOf(game, id))}, and not the controller of ${nameOf(game, host)}.`
      : `${nameOf(game, id)} gives the ability to ${nameOf(game, host)}, so it is ${nameOf(game, controllerOf(game, host))} who controls it.`;
    return [{ text, rules: ["109.5"], about: [id, host], force: "particular" }];
  });
}

/** 500.7: two extra turns are to come. */
function extraTurns({ scenes }: Trace): Ground[] {
  const text = "The extra turn that was created most recently is taken first.";
  return scenes.some(({ game }) => new Set(game.state.extraTurns).size > 1)
    ? [{ text, rules: ["500.7"], about: [], force: "deciding" }]
    : [];
}

/** 119.3: the loss is of more life than there is. */
function belowZero(scene: Scene): Ground[] {
  const { game, cause } = scene;
  const isUsed =
    cause !== undefined && objectOf(game, cause).base.abilities.some(({ text }) => text.includes("life lost"));
  return eventsIn(scene, "loseLife")
    .filter(({ player }) => isUsed && playerOf(game, player).life < 0)
    .map(({ player, amount }) => {
      const text = `a player can lose more life than they have, so ${nameOf(game, player)} loses all ${amount}`;
      return groundAt(scene, "deciding", [player, ...(cause === undefined ? [] : [cause])], text, "119.3", "107.1b");
    });
}

/** 109.5: a permanent whose static ability speaks of its controller gets another one. */
function newYou(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "controlChange").flatMap(({ object, to }) => {
    const speaks = abilitiesOf(game, object).static.some(
      ({ effects, rule }) => !rule && hasKind(effects, "you", "opponent"),
    );
    const text = `“you” on ${nameOf(game, object)} means whoever controls it at the time, which is now ${nameOf(game, to)}`;
    return speaks
      ? { ...groundAt(scene, "deciding", [object], text, "109.5", "611.3a"), at: undefined, isOfBystander: true }
      : [];
  });
}

export function playerGrounds(trace: Trace): Ground[] {
  return [
    ...whoseYou(trace, castOf(trace).named),
    ...extraTurns(trace),
    ...startingLife(trace),
    ...controlled(trace),
    ...trace.scenes.flatMap((scene) => [
      ...teammates(scene),
      ...apart(scene),
      ...newYou(scene),
      ...tokenOwners(scene),
      ...belowZero(scene),
    ]),
  ];
}
