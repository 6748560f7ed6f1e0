/** Answers "when can they…?" by trying it at each moment of a round of turns. */

import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { COMBAT_STEPS, type Step } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import { actorOf, type Clause, player, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, opponentIn } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { canFinding, supposed } from "./can.ts";
import { type Conclusion, settledBy } from "./finding.ts";
import { sentence } from "./say.ts";
import { stepText } from "./timing.ts";

type Bound = Clause<Referent>;

const TRIED: readonly Step[] = ["upkeep", "draw", "main1", "begin-combat", "main2", "end"];

/** What is aimed at a spell or ability can be done just while that is on the stack. */
function whileOnTheStack(stage: Stage, draft: Draft, clause: Bound): Conclusion | undefined {
  const [aim] = [...(clause.purposes ?? []), ...(clause.details ?? [])].flatMap(({ object }) => object ?? []);
  const finding = aim && canFinding(stage, draft, clause);
  const { draft: done, before } = finding?.trace ?? {};
  const at = done?.steps.findLastIndex(({ by }) => by) ?? -1;
  const scene = finding?.trace.scenes.find(({ step, notice }) => step === at && notice.kind === "paying");
  const game = before?.get(at);
  if (!aim || !finding?.verdict || !done || !game || !scene) return undefined;
  const target = objectsIn(game, "stack").find((id) =>
    denotes({ game, names: finding.trace.names, draft: done }, aim, id),
  );
  if (target === undefined) return undefined;
  const told = stage.trace(draft) ?? finding.trace;
  const text = sentence(`${stepText(scene, told)}, while ${nameOf(game, target)} is on the stack`);
  return settledBy({ ...finding, key: text, verdict: undefined, text });
}

export function whenPossible(stage: Stage, draft: Draft, asked: Bound): Conclusion {
  const [then, clause] = supposed(stage, draft, { ...asked, timing: undefined });
  const actor = actorOf(clause);
  const aimed = clause.times?.length ? undefined : whileOnTheStack(stage, then, clause);
  if (aimed) return aimed;
  if (
    actor === undefined ||
    clause.times?.length ||
    then.steps.length > 0 ||
    !/^(cast|activate|use)$/.test(clause.verb.name)
  )
    throw new NotUnderstood("It is not clear which moments are asked about.");
  const turns = [actor, opponentIn(then, actor)].map((whose) => ({
    whose,
    findings: TRIED.map((step) =>
      canFinding(stage, then, { ...clause, times: [{ kind: "step", step, whose: player(whose) }] }),
    ),
  }));
  const all = turns.flatMap(({ findings }) => findings);
  const shown = all.find(({ verdict }) => verdict);
  // It may be possible in a step of combat, which these games do not have.
  const isOfCombat = then.placed
    .concat(shown?.trace.draft.placed ?? [])
    .some(({ entity }) =>
      contains(
        faceOf(entity)?.abilities,
        ({ steps }) => Array.isArray(steps) && steps.some((step) => COMBAT_STEPS.includes(step)),
      ),
    );
  if (!shown || isOfCombat) throw new NotUnderstood("It is not clear which moments are asked about.");
  const parts = turns.flatMap(({ whose, findings }) => {
    const steps = TRIED.filter((_, at) => findings[at]?.verdict).map((step) => STEP_NAMES[step]);
    return steps.length === TRIED.length
      ? `in ${whose}'s turn`
      : steps.length > 0
        ? `in ${whose}'s ${listed(steps, "or")}`
        : [];
  });
  const refused = all.find(({ verdict }) => !verdict);
  const text = refused
    ? sentence(`only ${listed(parts, "or")}`)
    : `Whenever ${actor} has priority, in any player's turn.`;
  return settledBy({
    ...shown,
    key: text,
    verdict: undefined,
    text,
    reasons: refused?.reasons ?? [],
    rules: ["117.1"],
  });
}
