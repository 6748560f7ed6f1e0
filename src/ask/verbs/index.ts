import type { Text } from "../../oracle/declarations.ts";
import { playersWording } from "../chat/index.ts";
import { ellipses } from "../grammar/ellipses.ts";
import { keywordNames } from "../grammar/keyword-names.ts";
import { otherTurns } from "../grammar/other-turns.ts";
import { possibilities } from "../grammar/possibilities.ts";
import { aspects } from "./aspects.ts";
import { becomingVerbs } from "./becoming.ts";
import { castingVerbs } from "./casting.ts";
import { chanceVerbs } from "./chance.ts";
import { choiceVerbs } from "./choices.ts";
import { combatVerbs } from "./combat.ts";
import { commanderVerbs } from "./commanders.ts";
import { concedingVerbs } from "./conceding.ts";
import { copyVerbs } from "./copies.ts";
import { descriptions } from "./descriptions.ts";
import { dividingVerbs } from "./dividing.ts";
import { faceVerbs } from "./faces.ts";
import { gameStates } from "./game-states.ts";
import { influenceVerbs } from "./influence.ts";
import { keepingVerbs } from "./keeping.ts";
import { keywordActions } from "./keyword-actions.ts";
import { keywordCauses } from "./keyword-causes.ts";
import { keywordGrants } from "./keyword-grants.ts";
import { keywordVerbs } from "./keyword-verbs.ts";
import { legalTargets } from "./legal-targets.ts";
import { legendRuleVerbs } from "./legend-rule.ts";
import { lifeVerbs } from "./life.ts";
import { manaVerbs } from "./mana.ts";
import { mannerWords } from "./manner.ts";
import { nthCounterVerbs } from "./nth-counter.ts";
import { nthSpellWords } from "./nth-spell.ts";
import { originVerbs } from "./origins.ts";
import { payingVerbs } from "./paying.ts";
import { playerStates } from "./player-states.ts";
import { priorityVerbs } from "./priority.ts";
import { stackVerbs } from "./stack.ts";
import { stateVerbs } from "./states.ts";
import { statusVerbs } from "./status.ts";
import { traitVerbs } from "./traits.ts";
import { triggerVerbs } from "./triggers.ts";
import { turnVerbs } from "./turns.ts";
import { underWayWords } from "./under-way.ts";
import { whichCard } from "./which-card.ts";
import { zoneVerbs } from "./zones.ts";

// biome-ignore format: one family a line, so that additions merge
export const VERBS: Text = [
  aspects,
  becomingVerbs,
  castingVerbs,
  chanceVerbs,
  choiceVerbs,
  combatVerbs,
  commanderVerbs,
  concedingVerbs,
  copyVerbs,
  descriptions,
  dividingVerbs,
  ellipses,
  influenceVerbs,
  faceVerbs,
  gameStates,
  keepingVerbs,
  keywordActions,
  keywordCauses,
  keywordGrants,
  keywordVerbs,
  keywordNames,
  legalTargets,
  legendRuleVerbs,
  lifeVerbs,
  nthSpellWords,
  manaVerbs,
  mannerWords,
  nthCounterVerbs,
  originVerbs,
  otherTurns,
  payingVerbs,
  playersWording,
  playerStates,
  possibilities,
  priorityVerbs,
  stackVerbs,
  stateVerbs,
  statusVerbs,
  traitVerbs,
  triggerVerbs,
  turnVerbs,
  underWayWords,
  whichCard,
  zoneVerbs,
];
