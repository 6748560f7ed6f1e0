/** What a permanent is as it enters, and what its entering counts as. */

import { hasLandPlay } from "../../../engine/casting/lands.ts";
import { fit } from "../../../engine/characteristics/evaluate/patterns.ts";
import { baseOf, characteristicsOf, controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { typeLine } from "../../../engine/characteristics/words/layer-words.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import type { Sentence } from "../../../engine/explanation.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { hasKind, isOwnArrival } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { article } from "../say.ts";
import { castOf, eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

const changesEntering = (ability: Ability): boolean =>
  ability.kind === "static" &&
  ability.effects.some((node) => node.kind === "replace" && node.event.kind === "enters" && !isOwnArrival(node.event));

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
    .slice(0, watchers.length > 0 || lands.some(({ player }) => !hasLandPlay(game, player)) ? 1 : 0)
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

/** 614.12: what it says of how permanents enter would fit the very one that has it. */
function notItself(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "move").flatMap((event) => {
    const { arriving, to } = event;
    const own = to === "battlefield" ? characteristicsOf(game, arriving).abilities.filter(changesEntering) : [];
    const fitsItself = (ability: Ability): boolean =>
      ability.kind === "static" &&
      ability.effects.some(
        (node) =>
          node.kind === "replace" &&
          !hasKind(node.event, "self") &&
          fit(contextFor(game, arriving, controllerOf(game, arriving), ability), node.event, event),
      );
    if (!own.some(fitsItself)) return [];
    const text = `the effect of ${nameOf(game, arriving)} on how permanents in general enter does not exist until it is on the battlefield, so it does not apply to itself`;
    return groundAt(scene, "deciding", [arriving], text, "614.12");
  });
}

/** 616.1g: one replacement effect changes the creating of tokens, and another how they enter. */
function createdFirst({ entries }: Trace, { to }: Stretch, scene: Scene): Ground[] {
  const { notice, game, said } = scene;
  const isOfEntering = ({ rules: [rule] }: Sentence): boolean =>
    rule === "614.1c" || rule === "614.1d" || rule === "707.5";
  const start = entries.slice(0, said).findLastIndex(({ sort }) => sort === "replacement");
  const later =
    notice.kind === "replaced" && notice.event.kind === "create"
      ? entries.slice(start, to).find(isOfEntering)
      : undefined;
  if (!later || notice.kind !== "replaced") return [];
  const text = `entering is a part of being created, so the effect of ${nameOf(game, notice.by)} on creating tokens applies before any on how each enters`;
  return [
    { ...groundAt(scene, "deciding", [notice.by, ...later.about], text, "616.1g"), at: undefined, isOfBystander: true },
  ];
}

/** 603.6d: a named card stops or repeats enters triggers, and a permanent changes how it enters. */
function notTriggered(trace: Trace): Ground[] {
  const { entries, final } = trace;
  const card = [...castOf(trace).named].find((id) =>
    hasKind(objectOf(final, id).base.abilities, "triggersNothing", "triggersAgain"),
  );
  const change = entries.find(
    ({ rules: [rule], about }) =>
      (rule === "614.1c" || rule === "614.1d" || rule === "707.5") && about.some((id) => id !== card),
  );
  if (card === undefined || !change) return [];
  const text = `How a permanent enters is changed by a replacement effect, which is no triggered ability, so ${nameOf(final, card)} has no say in it.`;
  const hasActed = entries.some(({ rules }) => rules.includes("603.2d"));
  return [
    {
      text,
      rules: ["603.6d", "614.1c"],
      about: [card, ...change.about],
      force: hasActed ? "story" : "deciding",
      isOfBystander: true,
    },
  ];
}

export function enteringGrounds(trace: Trace): Ground[] {
  const arrivals = stretchesOf(trace).flatMap((stretch) =>
    stretch.scenes.flatMap((scene) => [
      ...entering(trace, stretch, scene),
      ...enteringCounters(trace, stretch, scene),
      ...putAndNotPlayed(trace, scene),
      ...notItself(scene),
      ...createdFirst(trace, stretch, scene),
    ]),
  );
  return [...arrivals, ...notTriggered(trace)];
}
