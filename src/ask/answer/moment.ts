/** The moment at which an object's characteristics are read, where it has left the battlefield or the stack by the end. */

import type { Game } from "../../engine/game.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { isInPlay } from "../../game/describe.ts";
import { contains } from "../../oracle/tree.ts";
import { type Clause, entitiesOf, type Referent, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import type { Finding } from "./finding.ts";

/** The answer without the zone that it names. */
const gistOf = ({ key }: Finding): string => key.replace(/ \(\w+\)/g, "");
const frozen = (trace: Trace, game: Game): Trace => ({ ...trace, resolved: game, final: game });

/** Whether the clause is about what an object is, and not where it is or what it is doing. */
export function isOfCharacteristics({ verb, qualities = [] }: Clause<Referent>): boolean {
  const isOfCombat = contains(qualities, ({ kind }) => /^(attacking|blocking|blocked)$/.test(`${kind}`));
  return !isOfCombat && /^(be|get|have ability|keep an ability|have counters|be a copy)$/.test(verb.name);
}

/**
 * Puts the question at the moment that it means. Where two may be meant, they have to agree.
 * With `isOfSpellsToo`, a permanent that was just cast is told of as a spell as well.
 */
export function atTheMomentMeant(
  trace: Trace,
  of: Referent | undefined,
  told: readonly Time<Referent>[] | undefined,
  ask: (trace: Trace) => Finding,
  isOfSpellsToo = false,
): Finding {
  const { names, draft, scenes } = trace;
  const times = told ?? [];
  const entities = of?.kind === "things" ? entitiesOf(of) : [];
  const zonesIn = (game: Game): string[] =>
    (of && entities.length > 0 ? denoted({ game, names, draft }, of) : [])
      .filter(isObject)
      .map((id) => objectOf(game, id))
      .flatMap((object) => (isInPlay(object) && object.nature !== "ability" ? object.zone : []));
  const isThere = (game: Game): boolean => zonesIn(game).length > 0;
  const [own] = times.flatMap((time) =>
    time.kind === "as" &&
    !isState(time.clause.verb) &&
    entitiesOf(time.clause.object).some((each) => entities.includes(each))
      ? time.clause
      : [],
  );
  const scene = own?.verb.name === "enter" ? eventMatches(trace, own, { from: 0 }).at(-1)?.scene : undefined;
  if (scene && isThere(scene.game)) return ask(frozen(trace, scene.game));
  // It may have come back since, as a new object (400.7).
  const departure = own && eventMatches(trace, own, { from: 0 }).findLast(({ from }) => from === "battlefield");
  if (departure?.scene?.earlier && isThere(trace.resolved)) return ask(frozen(trace, departure.scene.earlier.game));
  const spell = scenesIn(trace, draft.episode).findLast(({ game }) => zonesIn(game).includes("stack"))?.game;
  if (
    isOfSpellsToo &&
    // Of something that enters as a copy, it is the copy that is meant.
    trace.entries.every(({ rules }) => !rules.includes("707.5")) &&
    entities.length === 1 &&
    spell &&
    isThere(trace.resolved) &&
    times.every(({ kind }) => kind === "as")
  ) {
    const [before, after] = [ask(frozen(trace, spell)), ask(trace)];
    const text = `${before.text} ${after.text?.replace(/\.$/, "")} on the battlefield.`;
    return gistOf(before) === gistOf(after) ? after : { ...after, text, key: text };
  }
  const last = scenes.findLast(({ game }) => isThere(game))?.game;
  if (!last || isThere(trace.resolved) || times.some(({ kind }) => /^(after|afterwards|step|turn)$/.test(kind)))
    return ask(trace);
  // 608.2h: it is as it last was. A spell is spoken of as a spell.
  const then = ask(frozen(trace, last));
  if (own || zonesIn(last).includes("stack")) return then;
  const now = ask(trace);
  if (gistOf(now) === gistOf(then)) return then.verdict === undefined ? then : now;
  const [zone] = of
    ? denoted({ game: trace.resolved, names, draft }, of)
        .filter(isObject)
        .map((id) => objectOf(trace.resolved, id).zone)
    : [];
  if (
    then.verdict !== undefined ||
    then.text === undefined ||
    zone !== "graveyard" ||
    entities.length > 1 ||
    draft.players.includes(ME)
  )
    throw new NotUnderstood(
      "It has left the battlefield by then, and it is not clear whether that or how it last was is meant.",
    );
  const text = `${then.text.replace(/\.$/, "")} on the battlefield, and is then put into the graveyard.`;
  return { ...then, key: text, text, value: undefined };
}
