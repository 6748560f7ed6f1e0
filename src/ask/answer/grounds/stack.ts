/** When an ability triggers, when it goes on the stack, and what it needs in order to resolve (603). */

import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { isTested } from "../../../engine/characteristics/evaluate/patterns.ts";
import { controllerOf, viewOf } from "../../../engine/characteristics/view.ts";
import { conditionFact } from "../../../engine/characteristics/words/facts.ts";
import { listed, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { contextOf } from "../../../engine/context.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import type { Triggered } from "../../../engine/state/state.ts";
import { kindsIn } from "../../../ir/node.ts";
import { withoutQuotes } from "../../../scenario/force.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { eventsIn, originsOf, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** 603.10: the moment at which the game looks for it. */
function seenAt(scene: Scene, cause: Scene, { ability, frame: { source, controller } }: Triggered): Ground[] {
  const { game } = scene;
  const name = nameOf(game, source);
  const moves = eventsIn(cause, "move");
  const left = moves.filter(({ from }) => from === "battlefield").map(({ object }) => object);
  if (left.some((id) => objectOf(game, id).next === source) && !isTested(game, ability.event, "back")) {
    const text = `${name} has a “from anywhere” ability, which is checked just after the event, in the zone that it has gone to`;
    return [groundAt(scene, "particular", [source], text, "603.10", "603.6c")];
  }
  if (left.length > 0 && isTested(game, ability.event, "back")) {
    // That matters only if the ability, or something else that bears on it, leaves too.
    const isAlone =
      left.length === 1 &&
      (left[0] === source || objectOf(game, left[0] ?? source).base.abilities.every(({ kind }) => kind !== "static"));
    const others = left.filter((id) => id !== source);
    const text =
      left.includes(source) && others.length > 0
        ? `${name} leaves the battlefield at the same time as ${namesOf(game, others)}, but looks back and so sees them all go`
        : `the ability of ${name} looks back in time, to just before ${left.includes(source) ? "it" : namesOf(game, left)} left the battlefield`;
    return [groundAt(scene, isAlone ? "usual" : "particular", [source, ...left], text, "603.10a")];
  }
  const newcomer = moves.find(({ arriving }) =>
    viewOf(game).effects.some(
      ({ ctx, affected }) => ctx.source === arriving && affected?.some((id) => id !== arriving),
    ),
  );
  const before = cause.earlier?.game;
  if (!before || !objectsIn(before, "battlefield").includes(source) || controllerOf(before, source) === controller) {
    if (!newcomer) return [];
    const text = `the effect of ${nameOf(game, newcomer.arriving)} applies as soon as it is on the battlefield, which is before the game looks for what triggers`;
    return [groundAt(scene, "particular", [source, newcomer.arriving], text, "603.10", "611.3c")];
  }
  const text = `${name} triggers just after the event, when ${nameOf(game, controller)} controls it already`;
  return [groundAt(scene, "deciding", [source, ...moves.map(({ object }) => object)], text, "603.10", "603.3a")];
}

/** 117.5: what comes between its triggering and its going on the stack. */
function waitedFor(scene: Scene, later: readonly Scene[], source: ObjectId): Ground[] {
  const removed = later
    .flatMap((each) => eventsIn(each, "move"))
    .filter(({ because }) => because?.rule.startsWith("704"))
    .map(({ object }) => object);
  const game = later.at(-1)?.game;
  if (!game || removed.length === 0) return [];
  const text = `state-based actions remove ${namesOf(game, removed)} before the ability of ${nameOf(game, source)} goes on the stack`;
  return [groundAt(scene, "particular", [source, ...removed], text, "704.3", "603.3")];
}

/** Before the ability resolves, a spell or ability of another player's does. */
function isUndone({ scenes }: Trace, triggering: Scene, { ability, frame }: Triggered): boolean {
  const resolving = scenes
    .slice(scenes.indexOf(triggering))
    .flatMap(({ notice, game }) => (notice.kind === "resolving" ? (objectOf(game, notice.object).stack ?? []) : []));
  const at = resolving.findIndex((stack) => stack.ability === ability);
  return resolving
    .slice(0, Math.max(0, at))
    .some((stack) => stack.frame.controller !== frame.controller && stack.ability?.kind !== "triggered");
}

/** 603.5: an optional ability has gone on the stack with a target, on which something else triggers. */
function despiteMay(scenes: readonly Scene[], scene: Scene, { ability: waiting }: Triggered): Ground[] {
  const { game } = scene;
  const targeting = kindsIn(waiting.event).has("targeted")
    ? scenes.slice(0, scenes.indexOf(scene)).flatMap((each) => eventsIn(each, "target"))
    : [];
  return targeting.flatMap(({ by, source, target }) => {
    const ability = objectOf(game, by).stack?.ability;
    if (ability?.kind !== "triggered" || !kindsIn(ability.body).has("may")) return [];
    const text = `the ability of ${nameOf(game, source)} needs a target as it goes on the stack, and its “may” is decided only as it resolves`;
    return groundAt(scene, "deciding", [source, target], text, "603.5", "603.3d");
  });
}

/** 603.2: the event that it triggers on, where the explanation tells just one. */
function triggeredBy(trace: Trace, scene: Scene, cause: Scene, triggered: Triggered): Ground[] {
  const {
    ability,
    frame: { source },
  } = triggered;
  const { entries, scenes } = trace;
  const told = entries
    .slice(cause.earlier?.said ?? 0, cause.said)
    .filter(({ tone, routine }) => tone === "happened" && !routine);
  const event = told.at(-1);
  const [cast] = eventsIn(cause, "cast");
  if ((!cast && told.length !== 1) || ability.event.kind === "state" || ability.event.kind === "stepBegins") return [];
  const { game } = scene;
  const what = cast
    ? `${nameOf(game, controllerOf(game, cast.spell))} casts ${nameOf(game, cast.spell)}`
    : withoutQuotes(event?.text ?? "")
        .replace(/(, targeting .*|, and has .*| under .* control)?\.$/, "")
        .replace(/^(A|An|The) /, (word) => word.toLowerCase());

  const isCountered = scenes.some(
    (each) =>
      eventsIn(each, "move").some(({ object, verb }) => verb === "counter" && object === cast?.spell) &&
      (each.cause === undefined || objectOf(each.game, each.cause).stack?.ability !== ability),
  );
  const [after, rule] = isCountered
    ? ([", and a spell that is countered has still been cast", "701.6a"] as const)
    : ([isUndone(trace, scene, triggered) ? ", and what happens in response does not undo that" : ""] as const);
  const isTargeting = eventsIn(cause, "target").length > 0 || kindsIn(ability.event).has("targeted");
  const text = `${nameOf(game, source)} (“${ability.text}”) triggers when ${what}${after}`;
  const rules = [rule, ability.rule, isTargeting ? ("601.2c" as const) : undefined].flatMap((each) => each ?? []);
  const about = [source, ...(cast ? [cast.spell] : (event?.about ?? []))];
  const isOwn = originsOf(trace, about).size === 1;
  return [groundAt(scene, after ? "particular" : isOwn ? "story" : "usual", about, text, "603.2", ...rules)];
}

/** 603.2c: several things at once each trigger it. */
function forEach(
  { entries }: Trace,
  scenes: readonly Scene[],
  scene: Scene,
  { ability, frame: { source } }: Triggered,
): Ground[] {
  const { earlier } = scene;
  const isAgain =
    earlier?.notice.kind === "triggered" &&
    earlier.notice.triggered.ability === ability &&
    earlier.notice.triggered.frame.source === source;
  if (!isAgain || entries.slice(scenes[0]?.said, scene.said).some(({ rules }) => rules[0] === "603.2d")) return [];
  const text = `${nameOf(scene.game, source)} triggers separately for each thing that meets its condition, even at the same time`;
  return [groundAt(scene, "particular", [source], text, "603.2c")];
}

/** 603.2c: "one or more" takes in what happens at once, and not what happens one after another. */
function oneOrMore(
  scenes: readonly Scene[],
  scene: Scene,
  { ability, frame: { source, memory } }: Triggered,
): Ground[] {
  if (ability.event.kind !== "oneOrMore") return [];
  const name = nameOf(scene.game, source);
  const earlier = scenes.slice(0, scenes.indexOf(scene));
  const last = earlier.findLastIndex(
    ({ notice }) =>
      notice.kind === "triggered" && notice.triggered.ability === ability && notice.triggered.frame.source === source,
  );
  if (last >= 0 && earlier.slice(last).some(({ notice }) => notice.kind === "events")) {
    const isOfCosts = earlier.some(({ notice }) => notice.kind === "paying");
    const text = `${isOfCosts ? "the parts of a cost are paid" : "those things happen"} one after another and not at once, so ${name} triggers for each`;
    return [groundAt(scene, "deciding", [source], text, "603.2c", isOfCosts ? "601.2h" : "608.2c")];
  }
  const text = `${name} says “one or more”, so it triggers once for all that happen at the same time`;
  return last < 0 && (memory.object?.entities.length ?? 0) > 1
    ? [groundAt(scene, "particular", [source], text, "603.2c")]
    : [];
}

/** 122.6: it triggers on the counters that a permanent enters with. */
function onEnteringCounters(
  scene: Scene,
  earlier: readonly Scene[],
  { ability, frame: { source } }: Triggered,
): Ground[] {
  const arrivals = kindsIn(ability.event).has("countersPut") ? earlier.flatMap((each) => eventsIn(each, "move")) : [];
  return arrivals
    .filter(({ arriving }) =>
      earlier.some(
        (each) =>
          eventsIn(each, "putCounters").some(({ on }) => on === arriving) &&
          eventsIn(each, "move").some((move) => move.arriving === arriving),
      ),
    )
    .map(({ arriving }) =>
      groundAt(
        scene,
        "deciding",
        [source, arriving],
        `the counters that ${nameOf(scene.game, arriving)} enters with count as being put on it, so ${nameOf(scene.game, source)} triggers`,
        "122.6",
        "603.10",
      ),
    );
}

/** 603.3, 603.7: it is made long before it triggers, or triggers well before it goes on the stack. */
function delayed(
  trace: Trace,
  { scenes, resolving }: Stretch,
  scene: Scene,
  { ability, frame: { source } }: Triggered,
): Ground[] {
  const { game } = scene;
  const name = nameOf(game, source);
  const made = scenes[0]?.game.state.delayed.find((each) => each.ability === ability);
  if (made) {
    const resolves = trace.scenes.some(
      ({ notice, game: then }) =>
        notice.kind === "resolving" && objectOf(then, notice.object).stack?.ability === ability,
    );
    const isSpent = made.once && !resolves && objectsIn(trace.final, "stack").length === 0;
    const text = `that part of ${name} is a delayed triggered ability, which ${isSpent ? "uses the stack, and triggers only once even if it never resolves" : "triggers later and uses the stack"}`;
    return [
      groundAt(
        scene,
        isSpent ? "deciding" : "usual",
        [source],
        text,
        isSpent ? "603.7b" : "603.7",
        ...(ability.rule ? [ability.rule] : []),
      ),
    ];
  }
  if (ability.rule === "603.12") {
    const text = `that part of ${name} is a reflexive triggered ability, which goes on the stack only after the rest has resolved`;
    return [groundAt(scene, "usual", [source], text, "603.12")];
  }
  const goesOn = scenes
    .slice(scenes.indexOf(scene))
    .some((each) => eventsIn(each, "move").some(({ object, because }) => object !== resolving && !because));
  if (resolving === undefined || !goesOn) return [];
  const text = `${name} triggers while ${nameOf(game, resolving)} resolves, but goes on the stack only once that has finished`;
  return [groundAt(scene, "particular", [source, resolving], text, "603.3", "117.2a")];
}

function triggering(trace: Trace, stretch: Stretch): Ground[] {
  const { scenes } = stretch;
  return scenes.flatMap((scene, at) => {
    if (scene.notice.kind !== "triggered") return [];
    const { triggered } = scene.notice;
    const cause = scenes.slice(0, at).findLast(({ notice }) => notice.kind === "events");
    return [
      ...(cause ? [...seenAt(scene, cause, triggered), ...triggeredBy(trace, scene, cause, triggered)] : []),
      ...forEach(trace, scenes, scene, triggered),
      ...delayed(trace, stretch, scene, triggered),
      ...despiteMay(scenes, scene, triggered),
      ...oneOrMore(scenes, scene, triggered),
      ...onEnteringCounters(scene, scenes.slice(0, at), triggered),
      ...waitedFor(scene, scenes.slice(at + 1), triggered.frame.source),
    ];
  });
}

/** The one does something to the other, or to a card that the other has to do with. */
function doesOrderMatter(trace: Trace, top: ObjectId, under: ObjectId): boolean {
  const concerned = (id: ObjectId): Set<ObjectId> => {
    const { from = 0, to = 0 } = stretchesOf(trace).find(({ resolving }) => resolving === id) ?? {};
    const targets = objectOf(trace.final, id).stack?.parts.flatMap((part) => part.targets.flat()) ?? [];
    return originsOf(trace, [
      ...targets,
      ...trace.entries.slice(from + 1, to).flatMap(({ about, rules }) => (rules[0]?.startsWith("608.2") ? [] : about)),
    ]);
  };
  const first = concerned(top);
  const later = concerned(under);
  const isRemoval = trace.scenes.some(
    (scene) => scene.cause === top && eventsIn(scene, "move").some(({ object }) => object === under),
  );
  const isMade = trace.scenes.some(({ notice }) => notice.kind === "resolving" && notice.object === under);
  return !isRemoval && ([...first].some((id) => later.has(id)) || (!isMade && first.size > 0));
}

/** 113.7a, 405.5: how it stands with its source, and with what is under it. */
function resolving(trace: Trace, scene: Scene): Ground[] {
  const { notice, game } = scene;
  if (notice.kind !== "resolving") return [];
  const id = notice.object;
  const { stack } = objectOf(game, id);
  const source = stack?.frame.source ?? id;
  const name = nameOf(game, id);
  const grounds: Ground[] = [];
  const under = objectsIn(game, "stack")
    .filter((each) => nameOf(game, each) !== name)
    .at(-1);
  if (under !== undefined) {
    const text = `${name} goes on the stack above ${nameOf(game, under)}, and so resolves first`;
    const isTriggered = stack?.ability?.kind === "triggered";
    grounds.push(
      groundAt(
        scene,
        doesOrderMatter(trace, id, under) ? "usual" : "story",
        [id, under],
        text,
        "405.5",
        isTriggered ? "603.3" : "608.1",
      ),
    );
  }
  if (!stack?.ability) return grounds;
  if (game.state.turn.step === "cleanup") {
    const text = `${name} triggers in the cleanup step, so players get priority, and another cleanup step follows`;
    if (stack.ability.kind === "triggered") grounds.push(groundAt(scene, "deciding", [source], text, "514.3a"));
  }
  const holders = [stack.frame.controller, controllerOf(game, source)];
  if (objectsIn(game, "battlefield").includes(source) && holders[0] !== holders[1]) {
    const [ofAbility, ofSource] = holders.map((each) => nameOf(game, each));
    const text = listed(
      [`${ofSource} controls ${nameOf(game, source)}`, `${ofAbility} still controls its ability`],
      "but",
    );
    grounds.push(groundAt(scene, "deciding", [source], text, "113.8", "113.7a"));
  }
  if (stack.ability.kind === "triggered" && stack.ability.interveningIf) {
    const so = conditionFact(contextOf(game, stack.frame, true), stack.ability.interveningIf);
    const text = `the intervening “if” of ${name} is true both as it triggers and as it resolves${so ? `, because ${so.text}` : ""}`;
    grounds.push(
      groundAt(scene, stack.ability.rule ? "story" : "particular", [source], text, "603.4", ...(so?.rules ?? [])),
    );
  }
  return grounds;
}

/** 117.4: a player acts while something waits on the stack. */
function responding(scene: Scene): Ground[] {
  const { game } = scene;
  const [waiting] = objectsIn(game, "stack").slice(0, -1).slice(-1);
  return eventsIn(scene, "cast").flatMap(({ spell }) => {
    if (waiting === undefined || scene.cause !== undefined) return [];
    const text = `${nameOf(game, waiting)} resolves only once all players have passed in succession, so ${nameOf(game, controllerOf(game, spell))} gets priority before it does`;
    // To respond to an opponent is what everyone expects.
    const isOwn = controllerOf(game, waiting) === controllerOf(game, spell);
    return [groundAt(scene, isOwn ? "usual" : "story", [waiting], text, "117.4", "117.3c")];
  });
}

/** 702.61b: something is done or triggers while a spell with split second is on the stack. */
function despiteSplitSecond(scene: Scene): Ground[] {
  const { notice, game } = scene;
  const acts =
    notice.kind === "triggered"
      ? [notice.triggered.frame.source]
      : [
          ...eventsIn(scene, "activate").map(({ source }) => source),
          ...eventsIn(scene, "turnFaceUp").map(({ object }) => object),
        ];
  const spell =
    acts.length > 0 ? objectsIn(game, "stack").find((id) => hasKeyword(game, id, "split second")) : undefined;
  if (spell === undefined || scene.cause === spell) return [];
  const text = "split second does not stop mana abilities, special actions or triggered abilities";
  return [groundAt(scene, "deciding", [spell, ...acts], text, "702.61b")];
}

export function stackGrounds(trace: Trace): Ground[] {
  return [
    ...stretchesOf(trace).flatMap((each) => triggering(trace, each)),
    ...trace.scenes.flatMap((scene) => [
      ...resolving(trace, scene),
      ...responding(scene),
      ...despiteSplitSecond(scene),
    ]),
  ];
}
