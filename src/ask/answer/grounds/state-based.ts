/** When state-based actions are checked, and that they all happen at once (704.3). */

import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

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

/** 704.5b: a library is empty, and its owner was told to do something other than draw from it. */
function emptyLibraries({ final, entries, draft }: Trace): Ground[] {
  if (entries.some(({ rules }) => rules[0] === "121.4" || rules.includes("614.11"))) return [];
  return final.state.players
    .filter(
      ({ id, name, status }) =>
        status === "playing" &&
        draft.setUps[name]?.library !== undefined &&
        objectsIn(final, "library", id).length === 0,
    )
    .map(({ id, name }) => ({
      text: `${name} does not lose, because only having to draw from an empty library loses the game.`,
      rules: ["704.5b", "104.3c", "121.5"],
      about: [id],
      force: "particular",
      isOfBystander: true,
    }));
}

/** 704.5q: a permanent has counters that would seem to offset each other. */
function countersThatStay({ resolved: game }: Trace): Ground[] {
  return permanents(game).flatMap((id): Ground[] => {
    const kinds = Object.entries(objectOf(game, id).counters).flatMap(([kind, count]) => (count > 0 ? kind : []));
    const text = `Only +1/+1 and -1/-1 counters cancel out, so the others stay on ${nameOf(game, id)}.`;
    return ["+", "-"].every((sign) => kinds.some((kind) => kind.startsWith(sign)))
      ? [{ text, rules: ["704.5q", "122.3"], about: [id], force: "deciding", isOfBystander: true }]
      : [];
  });
}

export function stateBasedGrounds(trace: Trace): Ground[] {
  return [
    ...emptyLibraries(trace),
    ...countersThatStay(trace),
    ...stretchesOf(trace).flatMap((each) => [...stillThere(trace, each), ...tooLate(trace, each)]),
    ...trace.scenes.flatMap(atOnce),
  ];
}
