/** What a deck builder would want to be told of the mana. */
import type { ManaFigures } from "./report.ts";

const COLOR_NAMES: Readonly<Record<string, string>> = {
  W: "white",
  U: "blue",
  B: "black",
  R: "red",
  G: "green",
  C: "colorless",
};
/** Of the games with enough mana for a spell. */
const ITS_COLORS_OFTEN_ENOUGH = 0.75;
const MANA_OFTEN_ENOUGH = 0.6;
const MANY_TAPPED = 0.3;
/** With fewer games in which there was enough mana, chance would decide. */
const FEWEST_GAMES = 40;

export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;

export function remarksOn({ games, colors, tappedLands, turns, spells, blanks }: ManaFigures): string[] {
  const missing = colors.filter(({ pips, lands, otherSources }) => pips > 0 && lands + otherSources === 0);
  const shortOfColors = spells.flatMap(({ name, turn, onCurve }) => {
    const enough = turns[turn - 1]?.enoughMana ?? 0;
    const isShort = enough * games >= FEWEST_GAMES && onCurve < ITS_COLORS_OFTEN_ENOUGH * enough;
    return isShort ? `${name} (${wholePercent(1 - onCurve / enough)})` : [];
  });
  const thin = turns
    .slice(0, 3)
    .find(({ turn, enoughMana }) => enoughMana < MANA_OFTEN_ENOUGH && spells.some((spell) => spell.turn === turn));
  return [
    ...missing.map(
      ({ color, pips }) =>
        `No land or other permanent makes ${COLOR_NAMES[color]} mana, and the costs have {${color}} ${pips === 1 ? "once" : `${pips} times`}.`,
    ),
    ...(shortOfColors.length > 0
      ? [`With enough mana on curve, these often lack their colors: ${shortOfColors.join("; ")}.`]
      : []),
    ...(thin ? [`Only ${wholePercent(thin.enoughMana)} of games have ${thin.turn} mana on turn ${thin.turn}.`] : []),
    ...(tappedLands.share > MANY_TAPPED ? [`${wholePercent(tappedLands.share)} of the lands enter tapped.`] : []),
    ...(blanks.length > 0 ? [`Any mana from these unsupported cards is not counted: ${blanks.join("; ")}.`] : []),
  ];
}
