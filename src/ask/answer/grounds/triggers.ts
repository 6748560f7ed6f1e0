/** When an ability triggers, how often, and when it goes on the stack (603). */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { isTested } from "../../../engine/characteristics/evaluate/patterns.ts";
import { characteristicsOf, controllerOf, viewOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import type { Triggered } from "../../../engine/state/state.ts";
import { kindsIn } from "../../../ir/node.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { withoutQuotes } from "../../../scenario/force.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { timesText } from "../say.ts";
import { eventsIn, originsOf, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";
import { nearThingGrounds } from "./near-things.ts";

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
  const [token] = moves.filter(
    ({ from, to, object }) => from === "battlefield" && to === "graveyard" && objectOf(game, object).nature === "token",
  );
  if (token && left.length === 1 && isTested(game, ability.event, "back")) {
    const text = "a token does go to the graveyard before it ceases to exist, so it dies and abilities trigger on that";
    return [groundAt(scene, "usual", [source, token.object], text, "111.7", "700.4")];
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
    return [
      groundAt(
        scene,
        isAlone ? (left.includes(source) ? "usual" : "story") : "particular",
        [source, ...left],
        text,
        "603.10a",
      ),
    ];
  }
  const newcomer = moves.find(({ arriving }) =>
    viewOf(game).effects.some(
      ({ ctx, affected }) => ctx.source === arriving && affected?.some((id) => id !== arriving),
    ),
  );
  const before = cause.earlier?.game;
  if (moves.length === 0 && eventsIn(cause, "stepBegins").length > 0) return [];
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
  const text = `${nameOf(game, source)} has triggered already when state-based actions remove ${namesOf(game, removed)}, and its ability goes on the stack after that`;
  return [
    groundAt(scene, removed.includes(source) ? "particular" : "usual", [source, ...removed], text, "603.3", "704.3"),
  ];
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
    .filter(({ tone, routine, sort }) => tone === "happened" && !routine && sort !== "unnamed effect");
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
  const name = nameOf(scene.game, source);
  const gains = kindsIn(ability.event).has("gainsLife") ? scenes.flatMap((each) => eventsIn(each, "gainLife")) : [];
  if (gains.filter((each) => each.source !== undefined).length > 1)
    return [
      groundAt(
        scene,
        "deciding",
        [source],
        `each source with lifelink causes a separate gain of life, so ${name} triggers for each`,
        "702.15e",
        "603.2c",
      ),
    ];
  const count = scenes.filter(
    ({ notice }) =>
      notice.kind === "triggered" && notice.triggered.ability === ability && notice.triggered.frame.source === source,
  ).length;
  const instances = abilitiesOf(scene.game, source).triggered.filter((each) => each.text === ability.text).length;
  if (instances > 1)
    return [
      groundAt(
        scene,
        "deciding",
        [source],
        `${name} has that ability ${timesText(instances)}, and each instance triggers`,
        "113.2c",
        "603.2",
      ),
    ];
  const text = `${name} triggers ${timesText(count)}, once for each thing that meets its condition`;
  return [groundAt(scene, "particular", [source], text, "603.2c")];
}

/** 603.2c: "one or more" takes in what happens at once, and not what happens one after another. */
function oneOrMore(
  scenes: readonly Scene[],
  scene: Scene,
  { ability, frame: { source, memory } }: Triggered,
): Ground[] {
  if (ability.event.kind !== "oneOrMore" || !ability.text.includes("one or more")) return [];
  const name = nameOf(scene.game, source);
  const earlier = scenes.slice(0, scenes.indexOf(scene));
  const last = earlier.findLastIndex(
    ({ notice }) =>
      notice.kind === "triggered" && notice.triggered.ability === ability && notice.triggered.frame.source === source,
  );
  if (last >= 0 && earlier.slice(last).some(({ notice }) => notice.kind === "events")) {
    const isOfCosts = scene.cause === undefined && earlier.some(({ notice }) => notice.kind === "paying");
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

/** 603.3a, 303.4a: whose ability it is, and how an Aura comes to trigger it. */
function particulars(scene: Scene, cause: Scene, { frame: { source, controller }, ability }: Triggered): Ground[] {
  const { game } = scene;
  const name = nameOf(game, source);
  const [aura] = eventsIn(cause, "target").filter(({ by }) => characteristicsOf(game, by).subtypes.includes("Aura"));
  if (aura && hasKind(ability.event, "targeted"))
    return [
      groundAt(
        scene,
        "deciding",
        [source, aura.by],
        `an Aura spell targets what it will enchant, so ${name} triggers`,
        "303.4a",
        "115.1b",
      ),
    ];
  const { owner, presence } = objectOf(game, source);
  const text = `${nameOf(game, controller)} controlled ${name} as it triggered, and so controls the ability, whoever owns the card`;
  return owner !== controller && presence === "gone" ? [groundAt(scene, "deciding", [source], text, "603.3a")] : [];
}

function triggering(trace: Trace, stretch: Stretch): Ground[] {
  const { scenes } = stretch;
  return scenes.flatMap((scene, at) => {
    if (scene.notice.kind !== "triggered") return [];
    const { triggered } = scene.notice;
    const cause = scenes.slice(0, at).findLast(({ notice }) => notice.kind === "events");
    return [
      ...(cause
        ? [
            ...seenAt(scene, cause, triggered),
            ...triggeredBy(trace, scene, cause, triggered),
            ...particulars(scene, cause, triggered),
          ]
        : []),
      ...forEach(trace, scenes, scene, triggered),
      ...delayed(trace, stretch, scene, triggered),
      ...despiteMay(scenes, scene, triggered),
      ...oneOrMore(scenes, scene, triggered),
      ...onEnteringCounters(scene, scenes.slice(0, at), triggered),
      ...waitedFor(scene, scenes.slice(at + 1), triggered.frame.source),
    ];
  });
}

export function triggerGrounds(trace: Trace): Ground[] {
  return [...stretchesOf(trace).flatMap((each) => triggering(trace, each)), ...nearThingGrounds(trace)];
}
