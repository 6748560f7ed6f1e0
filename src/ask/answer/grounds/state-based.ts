/** When state-based actions are checked, and that they all happen at once (704.3). */

import { characteristicsOf, hasType } from "../../../engine/characteristics/view.ts";
import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Game } from "../../../engine/game.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

function withoutToughness(game: Game): Id[] {
  return permanents(game).filter(
    (id) => hasType(game, id, "Creature") && (characteristicsOf(game, id).toughness ?? 0) <= 0,
  );
}

function withoutLife({ state }: Game): Id[] {
  return state.players.filter(({ life, status }) => life <= 0 && status === "playing").map(({ id }) => id);
}

/** It would have been too late for them at some point of a resolution, and is not by its end. */
function spared({ scenes, resolving }: Stretch): Ground[] {
  const last = scenes.at(-1);
  if (resolving === undefined || !last) return [];
  return (
    [
      [withoutToughness, "toughness"],
      [withoutLife, "life"],
    ] as const
  ).flatMap(([doomed, what]) => {
    const isFine = (id: Id): boolean =>
      !doomed(last.game).includes(id) &&
      (permanents(last.game).includes(id) || last.game.state.players[id]?.status === "playing");
    const scene = scenes.slice(1).find(({ game }) => doomed(game).some(isFine));
    const ids = scene ? doomed(scene.game).filter(isFine) : [];
    if (!scene) return [];
    const text = `${namesOf(scene.game, ids)} ${ids.length > 1 ? "have" : "has"} no ${what} for a moment, but state-based actions are not checked until ${nameOf(scene.game, resolving)} has finished resolving`;
    return [groundAt(scene, "deciding", [resolving, ...ids], text, "704.3", "704.4")];
  });
}

function atOnce(scene: Scene): Ground[] {
  const { game } = scene;
  const losers = eventsIn(scene, "loseGame")
    .filter(({ because }) => because)
    .map(({ player }) => player);
  const gone = eventsIn(scene, "move")
    .filter(({ because }) => because?.rule.startsWith("704"))
    .map(({ object }) => object);
  const speaking = gone.filter((id) => objectOf(game, id).base.abilities.length > 0);
  if (losers.length === 0 || losers.length + speaking.length < 2) return [];
  const parts = [
    ...losers.map((id) => `${nameOf(game, id)} loses`),
    ...(gone.length > 0 ? [`${namesOf(game, gone)} ${gone.length > 1 ? "leave" : "leaves"} the battlefield`] : []),
  ];
  return [
    groundAt(
      scene,
      "deciding",
      [...losers, ...gone],
      `state-based actions happen all at once, so ${listed(parts)} at the same time`,
      "704.3",
    ),
  ];
}

/** 704.3: a permanent that a spell has doomed is still there, and its ability at work, until that spell has resolved. */
function stillThere({ entries }: Trace, { scenes, resolving, from }: Stretch): Ground[] {
  return scenes.flatMap((scene) =>
    eventsIn(scene, "move").flatMap(({ object, because }) => {
      if (resolving === undefined || !because || !/^704\.5[f-i]/.test(because.rule)) return [];
      const { game } = scene;
      const name = nameOf(game, object);
      const told = entries.slice(from, scene.said);
      const harm = told.findIndex(({ tone, about }) => tone === "happened" && about.includes(object));
      const deed = told
        .slice(harm + 1)
        .find(({ text, idle }) => !idle && text.includes(`${name} (“`) && !text.endsWith("triggers."));
      const text = `${name} stays on the battlefield until state-based actions are checked, after ${nameOf(game, resolving)} has finished resolving, so its ability still applies`;
      return harm >= 0 && deed
        ? {
            ...groundAt(scene, "deciding", [object, ...deed.about], text, "704.3", because.rule),
            at: entries.indexOf(deed),
          }
        : [];
    }),
  );
}

/** 704.3: the game is lost while an ability that has triggered is not yet on the stack. */
function tooLate({ final }: Trace, { scenes }: Stretch): Ground[] {
  const at = scenes.findIndex((scene) => eventsIn(scene, "loseGame").some(({ because }) => because));
  const scene = scenes[at];
  const { notice } = scenes.slice(0, at).findLast((each) => each.notice.kind === "triggered") ?? {};
  if (!scene || notice?.kind !== "triggered" || !final.state.over) return [];
  const { source } = notice.triggered.frame;
  const losers = eventsIn(scene, "loseGame").map(({ player }) => player);
  const text = `${namesOf(scene.game, losers)} ${losers.length > 1 ? "lose" : "loses"} to a state-based action before the triggered ability of ${nameOf(scene.game, source)} can go on the stack`;
  return [{ ...groundAt(scene, "deciding", [source, ...losers], text, "704.3", "704.5a"), isOfBystander: true }];
}

export function stateBasedGrounds(trace: Trace): Ground[] {
  const isUntold = ({ from, to }: Stretch): boolean =>
    !trace.entries.slice(from, to).some(({ rules }) => rules.includes("704.4"));
  return [
    ...stretchesOf(trace).filter(isUntold).flatMap(spared),
    ...stretchesOf(trace).flatMap((each) => [...stillThere(trace, each), ...tooLate(trace, each)]),
    ...trace.scenes.flatMap(atOnce),
  ];
}
