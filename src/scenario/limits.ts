/** The bounds on what a scenario may ask for. Each is named in the message of the scenario that passes it. */
export const LIMITS = {
  /** Characters in one scenario's text. */
  length: 1_000_000,
  nesting: 40,
  /** Values in one scenario, with each alias counted as all that it stands for. */
  values: 100_000,
  aliases: 1_000,
  /** Characters of rules text on all the cards that a scenario defines. */
  cardText: 100_000,
  players: 6,
  /** Cards in the set-up, all players together. */
  cards: 5_000,
  /** Steps, with each `repeat` written out. */
  steps: 10_000,
  turns: 1_000,
  /** Events in one game. */
  events: 100_000,
  /** The size of any other number. */
  number: 1_000_000_000,
} as const;
