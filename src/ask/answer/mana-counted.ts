/** A player has enough mana unless the question says what they have. Where it may be about that, theirs is counted. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Filter } from "../../ir/filter.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { assuming, type Draft, type Placement, withSetUp } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { focusOf } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";

type Bound = Clause<Referent>;

/** Roughly how much mana it makes. */
function yieldOf({ printed: { type_line = "", oracle_text = "" }, count }: Placement): number {
  const runs = [...oracle_text.matchAll(/\b[Aa]dds? (?:an additional )?((?:\{\w\})*)/g)].map(([, run = ""]) =>
    Math.max(1, run.length / 3),
  );
  return count * Math.max(Number(/\bLand\b/.test(type_line)), ...runs);
}

/** The least that the asker can think is needed: each cost as it is, or as it is printed. */
function manaNeeded(trace: Trace, from: number): number {
  return scenesIn(trace, { from }).reduce((sum, { notice, game }) => {
    if (notice.kind !== "paying") return sum;
    const printed = notice.purpose.for === "cast" ? characteristicsOf(game, notice.source).manaCost : null;
    return sum + Math.min(manaValueOfCost(notice.total.mana), printed ? manaValueOfCost(printed) : Infinity);
  }, 0);
}

function takesInLands(filter: Filter): boolean {
  if (filter.kind === "or") return filter.of.some(takesInLands);
  if (filter.kind === "not") return filter.of.kind !== "type";
  return filter.kind === "type" ? filter.type === "Land" : filter.kind === "in" && filter.zone === "battlefield";
}

/** "No other permanents", "no lands". */
function isAllTold(draft: Draft, player: string): boolean {
  const isNone = (clause: Bound): boolean =>
    entitiesOf(clause.object).some(
      (entity) => entity.count === 0 && entity.qualities.every(takesInLands) && entity.qualities.length > 0,
    );
  return draft.expected.some(({ clause }) => (actorOf(clause) ?? player) === player && isNone(clause));
}

function withOnlyTheirOwn(draft: Draft, player: string): Draft {
  const others = draft.players
    .filter((name) => name !== player)
    .reduce((sofar, name) => withSetUp(sofar, name, { mana: "enough" }), draft);
  const { mana: _, ...game } = others.game;
  return assuming({ ...others, game }, `${player} has only the mana that is named.`);
}

/** `able` is the finding that they can, with enough mana. */
export function withinTheirMana(stage: Stage, story: Draft, clause: Bound, able: Finding): Conclusion {
  const { draft } = able.trace;
  const player = actorOf(clause) ?? draft.steps.at(-1)?.by;
  if (typeof player !== "string" || draft.game.mana !== "enough") return settledBy(able);
  const sources = draft.placed.filter(
    (each) => each.player === player && each.zone === "battlefield" && yieldOf(each) > 0,
  );
  const isClosed = isAllTold(story, player) || typeof story.setUps[player]?.mana === "string";
  const needed = manaNeeded(able.trace, story.steps.length);
  // A source whose own ability is being paid for is named for that ability.
  const isPaidFor = ({ label, count }: Placement): boolean =>
    count === 1 && draft.steps.at(-1)?.activate === label && needed > 0;
  const available = sources.reduce((sum, each) => sum + (isPaidFor(each) ? 0 : yieldOf(each)), 0);

  const isShort = available < needed;
  // Other sources may be named for what else they do, but a basic land is most often named for its mana.
  const areBasic = sources.every(({ printed }) => printed.type_line?.startsWith("Basic "));
  const isIncidental = available === 0 || (isShort && !areBasic) || sources.some(({ isInvented }) => isInvented);
  const isOneSourceAsked =
    sources.length === 1 &&
    sources[0]?.count === 1 &&
    (draft.steps.at(-1)?.manaFrom !== undefined || draft.steps.at(-1)?.activate === sources[0].label);
  if (!isClosed && (isIncidental || isOneSourceAsked)) return settledBy(able);
  const shownBy = (trace: Trace): Partial<Finding> => ({ trace, focus: focusOf(trace, clause), scenes: [] });
  const counted = withOnlyTheirOwn(draft, player);
  const [storyPaid] = stage.check({ ...counted, steps: story.steps, expected: story.expected });
  const [done] = storyPaid ? stage.check(counted) : [];
  const [trace, failure] = [done && stage.trace(done), stage.failures.at(-1)];
  if (!storyPaid || trace) return settledBy({ ...able, ...(trace ? shownBy(trace) : {}) });
  const isCounted = isClosed || (!isShort && sources.reduce((sum, { count }) => sum + count, 0) > 1);
  // What the story has paid for may have been paid in another way, which leaves other sources untapped.
  if (
    isCounted &&
    failure?.refusal &&
    failure.isCertain &&
    manaNeeded(able.trace, 0) === needed &&
    draft.steps.length - story.steps.length <= (isClosed ? 3 : 2)
  )
    return settledBy({
      ...able,
      ...shownBy(failure.trace),
      key: "false",
      verdict: false,
      reasons: [failure.refusal],
    });
  return {
    finding: able,
    dependsOn: `${player}'s mana`,
    outcomes: [
      { answer: "Yes.", when: [`${player} has other mana too`] },
      { answer: "No.", when: [`${player} has only the mana that is named`] },
    ],
  };
}
