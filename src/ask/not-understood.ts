/** The words were read, but what they mean could not be settled or played. It is never an answer. */
export class NotUnderstood extends Error {}

/** The story itself can't be told of those cards, which suggests that a short name means another. */
export class Misfit extends NotUnderstood {
  /** The words of the clause that could not be made true. */
  readonly quote: string | undefined;

  constructor(message: string, quote?: string) {
    super(message);
    this.quote = quote;
  }
}

/** The words could mean that many things, which `eachWay` tries in turn. */
export class Undecided extends NotUnderstood {
  readonly ways: number;

  constructor(message: string, ways: number) {
    super(message);
    this.ways = ways;
  }
}

/** No other reading of the words is to be answered in the place of this one. */
export class Ambiguous extends NotUnderstood {}
