export interface Rate {
  readonly wins: number;
  readonly games: number;
  /** From 0 to 1, with the ends of its 95% confidence interval. */
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959964;

/** Wilson's score interval, which stays right for few games and for rates near 0 or 1. */
export function rateOf(wins: number, games: number): Rate {
  if (games === 0) return { wins, games, rate: 0, low: 0, high: 1 };
  const rate = wins / games;
  const pull = Z_95 ** 2 / games;
  const middle = (rate + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { wins, games, rate, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
