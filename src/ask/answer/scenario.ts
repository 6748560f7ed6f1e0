/** A playing as a scenario that `run` plays to the same result. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { type Decision, deciderFor } from "../../engine/decisions/ask.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { isWritten, rewrite, type Value, type Written } from "../../scenario/write/written.ts";
import type { Trace } from "../play/trace.ts";
import { type Placement, withSetUp } from "../stage/draft.ts";
import { writtenOf } from "../stage/write.ts";
import { checksOf } from "./checks.ts";
import type { Finding } from "./finding.ts";

function chanceIn({ scenes }: Trace): Written {
  const events = scenes.flatMap(({ notice }) => (notice.kind === "events" ? notice.moment.events : []));
  const flips = events.flatMap((event) => (event.kind === "flip" ? event.result : []));
  const rolls = events.flatMap((event) => (event.kind === "roll" ? event.natural : []));
  return { ...(flips.length > 0 ? { flips } : {}), ...(rolls.length > 0 ? { rolls } : {}) };
}

/** A way to cast that a card allows takes an answer that names that card, even where it is the only way. */
function takesAnswer(decision: Decision): boolean {
  const isAllowed =
    decision.kind === "option" &&
    decision.purpose === "way" &&
    decision.options.some(({ source }) => source !== undefined);
  return !decision.forced || isAllowed;
}

/** The ids of the cards that go by one name throughout, which nothing else has. */
function plainlyNamed({ draft, final, names, scenes }: Trace): Map<string, string> {
  const games = [...scenes.filter(({ notice }) => notice.kind !== "passes").map(({ game }) => game), final];
  const bearers = new Map<string, Set<string | undefined>>();
  const renamed = new Set<string | undefined>();
  for (const game of games) {
    for (const id of [...objectsIn(game, "battlefield"), ...objectsIn(game, "stack")]) {
      const [label, { name }] = [names.labelOf(game, id), characteristicsOf(game, id)];
      if (objectOf(game, id).nature === "ability") continue;
      bearers.set(name, (bearers.get(name) ?? new Set()).add(label));
      if (draft.placed.some((each) => each.label === label && each.name !== name)) renamed.add(label);
    }
  }
  const isOnly = ({ label, name, printed }: Placement): boolean =>
    !renamed.has(label) &&
    printed.name === name &&
    [...(bearers.get(name) ?? [])].every((each) => each === label) &&
    final.state.objects.every(
      ({ id, base, nature, presence }) =>
        base.name !== name || nature === "ability" || presence === "arriving" || names.labelOf(final, id) === label,
    );
  return new Map(draft.placed.filter(isOnly).map(({ label, name }) => [label, name]));
}

/** Writes those cards' names for their ids. */
function byNames(written: Written, names: ReadonlyMap<string, string>): Written {
  const named = (value: Value): Value => {
    if (typeof value === "string") return value.replace(/[\w-]+-\d+/g, (label) => names.get(label) ?? label);
    if (Array.isArray(value)) return value.map(named);
    if (!isWritten(value)) return value;
    const own = byNames(value, names);
    const isBare = value.id !== undefined && Object.keys(own).length === 1;
    return (isBare ? own.card : undefined) ?? own;
  };
  return Object.fromEntries(
    Object.entries(written).flatMap(([key, value]) =>
      value === undefined || (key === "id" && names.has(String(value))) ? [] : [[names.get(key) ?? key, named(value)]],
    ),
  );
}

export function scenarioOf(trace: Trace, findings: readonly Finding[], title: string): string {
  const { scenes, final, paused, playing } = trace;
  const chosen = scenes.flatMap(({ notice, game }) =>
    notice.kind === "chose" && takesAnswer(notice.decision)
      ? { ...notice, by: deciderFor(game, notice.decision.player) }
      : [],
  );
  const draft = trace.draft.players.reduce((sofar, player, seat) => {
    const own = chosen.filter(({ by }) => by === seat);
    // An answer goes to the first question that it fits, so those before it are written too.
    const choices = own
      .slice(
        0,
        own.findLastIndex(({ isDefault, written, decision }) => !isDefault && !decision.forced && written.length > 0) +
          1,
      )
      .flatMap(({ written }) => written);
    return choices.length > 0 ? withSetUp(sofar, player, { choices }) : sofar;
  }, trace.draft);
  const { number, step } = final.state.turn;
  const isLater = number !== paused.state.turn.number || step !== paused.state.turn.step;
  const expect = findings
    .filter((each) => each.trace.final === playing.table.game && each.trace.playing === playing)
    .flatMap(checksOf);
  const refused = playing.stop && draft.steps.at(-1);
  const steps: Written[] = refused
    ? [...draft.steps.slice(0, -1), { ...refused, attempt: true }]
    : [
        ...draft.steps,
        ...(isLater ? [{ at: `turn ${number} ${step}` }] : []),
        ...(expect.length > 0 ? [{ resolve: "all" }, { expect }] : []),
      ];
  return rewrite("", { title, ...chanceIn(trace), ...byNames(writtenOf({ ...draft, steps }), plainlyNamed(trace)) });
}
