/** The deck lab's results as lines of text, for the command line and the MCP server. */

import { counted } from "../scenario/report/style.ts";
import { columns } from "../text/columns.ts";
import type { Comparison } from "./compare.ts";
import { medianWinTurn } from "./deck-use.ts";
import { LOSSES } from "./losses.ts";
import { wholePercent } from "./mana/remarks.ts";
import type { ManaCheck } from "./mana/report.ts";
import { percent, type Rate } from "./rate.ts";
import type { DeckResult } from "./summary.ts";

const withInterval = ({ games, rate, low, high }: Rate): string =>
  games === 0 ? "-" : `${wholePercent(rate)} (${Math.round(low * 100)}-${Math.round(high * 100)})`;

/** Mulligans, how its games ended, and a row for each card. */
export function deckUseLines(deck: DeckResult): string[] {
  const mulligans = deck.mulligans.map(
    ({ taken, games, rate }) => `${taken || "none"} in ${counted(games, "game")} (${wholePercent(rate)} won)`,
  );
  const counts: Readonly<Record<string, number>> = deck.losses;
  const losses = Object.entries(LOSSES).flatMap(([cause, words]) => (counts[cause] ? `${counts[cause]} ${words}` : []));
  const rows = deck.cards.map(({ name, drawn, used, meanTurn, whenDrawn, whenNotDrawn }) => [
    name,
    `${drawn}`,
    `${used}`,
    meanTurn?.toFixed(1) ?? "-",
    withInterval(whenDrawn),
    withInterval(whenNotDrawn),
  ]);
  return [
    `Mulligans: ${mulligans.join(", ")}.`,
    ...(deck.wins > 0 ? [`Half of its wins came by its own turn ${medianWinTurn(deck, deck.wins)}.`] : []),
    ...(losses.length > 0 ? [`Losses: ${losses.join(", ")}.`] : []),
    ...columns([["Card", "Drawn", "Used", "Turn", "Won if drawn", "Won if not"], ...rows], [1, 2, 3, 4, 5]),
  ];
}

export function comparisonLines(comparison: Comparison, oldName: string, newName: string): string[] {
  const { conclusion, changes, games, errors } = comparison;
  const row = (name: string, { wins, rate, low, high }: Rate): string[] => [
    name,
    `${wins}`,
    percent(rate),
    `${percent(low)} to ${percent(high)}`,
  ];
  const rows = [row(`Old: ${oldName}`, comparison.old), row(`New: ${newName}`, comparison.new)];
  return [
    conclusion,
    "",
    ...columns([["List", `Wins of ${games}`, "Win rate", "95% interval"], ...rows], [1, 2, 3]),
    ...(changes.length > 0 ? ["", ...changes.map(({ name, count }) => `${count > 0 ? "+" : ""}${count} ${name}`)] : []),
    ...(errors > 0 ? ["", `Left out: ${counted(errors, "deal")} in which a game crashed or reached a limit.`] : []),
  ];
}

export function manaLines(mana: ManaCheck): string[] {
  if ("notChecked" in mana) return `Not checked. ${mana.notChecked}`.split("\n");
  const { remarks, colors, tappedLands, turns, spells } = mana;
  const tapped = tappedLands.cards.map(({ name, share }) => (share < 1 ? `${name} (${wholePercent(share)})` : name));
  const sources = colors.map(({ color, pips, lands, otherSources }) => [
    `{${color}}`,
    `${pips}`,
    `${lands}`,
    `${otherSources}`,
  ]);
  const byTurn = [
    ["Turn", ...turns.map(({ turn }) => `${turn}`)],
    ["As many lands", ...turns.map(({ landDrops }) => wholePercent(landDrops))],
    ["As much mana", ...turns.map(({ enoughMana }) => wholePercent(enoughMana))],
  ];
  const odds = spells.map(({ name, turn, onCurve }) => [name, `${turn}`, wholePercent(onCurve)]);
  return [
    ...(remarks.length > 0 ? [...remarks, ""] : []),
    ...columns([["Color", "Pips", "Lands", "Other sources"], ...sources], [1, 2, 3]),
    "",
    ...columns(
      byTurn,
      turns.map(({ turn }) => turn),
    ),
    tapped.length > 0
      ? `${wholePercent(tappedLands.share)} of the lands entered tapped: ${tapped.join("; ")}.`
      : "No land entered tapped.",
    ...(odds.length > 0 ? ["", ...columns([["Spell", "Turn", "Mana cost can be paid"], ...odds], [1, 2])] : []),
  ];
}
