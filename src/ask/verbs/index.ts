import type { Text } from "../../oracle/declarations.ts";
import { playersWording } from "../chat/index.ts";
import { tableTalk } from "../chat/table-talk.ts";
import { attachments } from "../grammar/attachments.ts";
import { causing } from "../grammar/causing.ts";
import { clefts } from "../grammar/clefts.ts";
import { ellipses } from "../grammar/ellipses.ts";
import { keywordNames } from "../grammar/keyword-names.ts";
import { listedCards } from "../grammar/listed-cards.ts";
import { possibilities } from "../grammar/possibilities.ts";
import { abilitiesOfAnother, abilityVerbs } from "./abilities.ts";
import { abilityWordVerbs } from "./ability-words.ts";
import { arrivalWords, castForX } from "./arrival.ts";
import { aspects } from "./aspects.ts";
import { alsoAttached, attachedWords } from "./attached.ts";
import { basicLandNames } from "./basic-lands.ts";
import { becomingVerbs } from "./becoming.ts";
import { cardActions } from "./card-actions.ts";
import { castingVerbs } from "./casting.ts";
import { chanceVerbs } from "./chance.ts";
import { choiceVerbs } from "./choices.ts";
import { chosenWords } from "./chosen.ts";
import { circumstances } from "./circumstances.ts";
import { combatVerbs } from "./combat.ts";
import { commanderVerbs } from "./commanders.ts";
import { concedingVerbs } from "./conceding.ts";
import { copyVerbs } from "./copies.ts";
import { copyCount } from "./copy-count.ts";
import { counteringVerbs } from "./countering.ts";
import { havingCounters } from "./counters.ts";
import { decidingVerbs } from "./deciding.ts";
import { describedWhere } from "./described-where.ts";
import { descriptions } from "./descriptions.ts";
import { designationVerbs } from "./designations.ts";
import { devotionVerbs } from "./devotion.ts";
import { dividingVerbs } from "./dividing.ts";
import { durations } from "./durations.ts";
import { dyingVerbs } from "./dying.ts";
import { emblemVerbs } from "./emblems.ts";
import { exiledWith } from "./exiled-with.ts";
import { faceVerbs } from "./faces.ts";
import { gameStates } from "./game-states.ts";
import { inOrderWords } from "./in-order.ts";
import { influenceVerbs } from "./influence.ts";
import { instanceWords } from "./instances.ts";
import { keepingVerbs } from "./keeping.ts";
import { keywordActions } from "./keyword-actions.ts";
import { keywordCauses } from "./keyword-causes.ts";
import { keywordGrants } from "./keyword-grants.ts";
import { keywordVerbs } from "./keyword-verbs.ts";
import { landDrops } from "./land-drops.ts";
import { leavingVerbs } from "./leaving.ts";
import { legalTargets } from "./legal-targets.ts";
import { legendRuleVerbs } from "./legend-rule.ts";
import { lifeVerbs } from "./life.ts";
import { havingLife, lifeTotalIs, twoLifeTotals } from "./life-totals.ts";
import { losingWords } from "./losing.ts";
import { animatedEarlier, classLevels, madeSoWords } from "./made-so.ts";
import { manaVerbs } from "./mana.ts";
import { manaPoolVerbs } from "./mana-pool.ts";
import { manaSources } from "./mana-sources.ts";
import { mannerWords } from "./manner.ts";
import { markedDamage } from "./marked-damage.ts";
import { mergedWords } from "./merged.ts";
import { namedMoves } from "./named-moves.ts";
import { nothingElse } from "./nothing-else.ts";
import { nthCounterVerbs } from "./nth-counter.ts";
import { nthSpellWords } from "./nth-spell.ts";
import { openChoices } from "./open-choices.ts";
import { openingHandVerbs } from "./opening-hands.ts";
import { oraclePredicates } from "./oracle-predicates.ts";
import { ownershipVerbs } from "./ownership.ts";
import { pairedWords } from "./paired.ts";
import { payingEachTime } from "./paying-each-time.ts";
import { payingWords } from "./paying-words.ts";
import { priorityVerbs } from "./priority.ts";
import { repeatingVerbs } from "./repeating.ts";
import { resolvingOrder } from "./resolving-order.ts";
import { restartingVerbs } from "./restarting.ts";
import { searchingVerbs } from "./searching.ts";
import { seeingVerbs } from "./seeing.ts";
import { stackVerbs } from "./stack.ts";
import { beingSo, stateVerbs, zoneContents } from "./states.ts";
import { statusVerbs } from "./status.ts";
import { stolenWords } from "./stolen.ts";
import { summoningSickness } from "./summoning-sickness.ts";
import { textChanges } from "./text-changes.ts";
import { tokenVerbs } from "./tokens.ts";
import { topCardVerbs } from "./top-card.ts";
import { triggerVerbs } from "./triggers.ts";
import { turnVerbs } from "./turns.ts";
import { underWayWords } from "./under-way.ts";
import { utmostWords } from "./utmost.ts";
import { valueWords } from "./values.ts";
import { commanderInZone, stayingExiled, whereaboutsWords } from "./whereabouts.ts";
import { whichCard } from "./which-card.ts";
import { zoneVerbs } from "./zones.ts";

// Ties between readings may turn on this order.
// biome-ignore format: one family a line, so that additions merge
export const VERBS: Text = [
  abilityWordVerbs,
  aspects,
  becomingVerbs,
  castingVerbs,
  chanceVerbs,
  choiceVerbs,
  circumstances,
  combatVerbs,
  commanderVerbs,
  concedingVerbs,
  copyVerbs,
  copyCount,
  decidingVerbs,
  descriptions,
  dividingVerbs,
  ellipses,
  influenceVerbs,
  faceVerbs,
  gameStates,
  keepingVerbs,
  keywordActions,
  causing,
  attachments,
  describedWhere,
  durations,
  leavingVerbs,
  oraclePredicates,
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
  exiledWith,
  madeSoWords,
  pairedWords,
  mergedWords,
  animatedEarlier,
  stolenWords,
  classLevels,
  payingWords,
  manaSources,
  playersWording,
  devotionVerbs,
  manaPoolVerbs,
  designationVerbs,
  nothingElse,
  topCardVerbs,
  whereaboutsWords,
  emblemVerbs,
  commanderInZone,
  stayingExiled,
  possibilities,
  priorityVerbs,
  resolvingOrder,
  stackVerbs,
  stateVerbs,
  havingLife,
  havingCounters,
  lifeTotalIs,
  attachedWords,
  beingSo,
  alsoAttached,
  zoneContents,
  twoLifeTotals,
  statusVerbs,
  abilityVerbs,
  chosenWords,
  markedDamage,
  summoningSickness,
  ownershipVerbs,
  castForX,
  abilitiesOfAnother,
  basicLandNames,
  arrivalWords,
  tableTalk,
  triggerVerbs,
  turnVerbs,
  underWayWords,
  utmostWords,
  listedCards,
  restartingVerbs,
  openingHandVerbs,
  seeingVerbs,
  repeatingVerbs,
  openChoices,
  inOrderWords,
  instanceWords,
  textChanges,
  payingEachTime,
  losingWords,
  landDrops,
  clefts,
  whichCard,
  valueWords,
  dyingVerbs,
  cardActions,
  counteringVerbs,
  tokenVerbs,
  namedMoves,
  searchingVerbs,
  zoneVerbs,
];
