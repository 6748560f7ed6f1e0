declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** In secret, one that this ability has not had chosen before. */
    pickNewNumber: { min: number; max: number };
    /** The actor guesses at it, and it is revealed. It is done if they are right, and its amount is their guess. */
    guessNumber: { min: number; max: number };
  }
}
