/** The order of what a spell or ability does, and what a permanent is as it enters. */
import { nameOf, namesOf } from "../../../engine/explain.ts";
import { typeLine } from "../../../engine/reasons/layer-words.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { baseOf, characteristicsOf } from "../../../engine/view/view.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { article } from "../say.ts";
import { castOf, eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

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
  if (resolving === undefined) return [];
  const deeds = scenes.filter((scene) => isInstructed(scene, resolving));
  return deeds.slice(0, -1).flatMap((scene) => {
    const { game } = scene;
    const gone = eventsIn(scene, "move")
      .filter(({ from, object }) => from === "battlefield" && castOf(trace).named.has(objectOf(game, object).origin))
      .map(({ object }) => object);
    if (gone.length === 0) return [];
    const text = `the instructions of ${nameOf(game, resolving)} are followed in order, so ${namesOf(game, gone)} ${gone.length > 1 ? "have" : "has"} left the battlefield before the next is carried out`;
    return [groundAt(scene, "particular", [resolving, ...gone], text, "608.2c")];
  });
}

/** 614.12: a replacement effect changed how it enters, and it is not what is printed on it. */
function entering({ entries }: Trace, { from }: Stretch, scene: Scene): Ground[] {
  const { game, said } = scene;
  const changes = entries.slice(from, said).filter(({ rules }) => rules[0] === "614.1c" || rules[0] === "614.1d");
  return eventsIn(scene, "move").flatMap(({ to, arriving, object }) => {
    if (to !== "battlefield" || !changes.some(({ about }) => about.includes(arriving))) return [];
    const now = typeLine(characteristicsOf(game, arriving));
    const printed = typeLine(baseOf(objectOf(game, object)));
    if (now === printed) return [];
    const text = `replacement effects see ${nameOf(game, arriving)} as it will be on the battlefield, where it is ${article(now)}`;
    return [groundAt(scene, "deciding", [arriving, ...changes.flatMap(({ about }) => about)], text, "614.12")];
  });
}

export function resolvingGrounds(trace: Trace): Ground[] {
  return stretchesOf(trace).flatMap((stretch) => [
    ...inOrder(trace, stretch),
    ...stretch.scenes.flatMap((scene) => entering(trace, stretch, scene)),
  ]);
}
