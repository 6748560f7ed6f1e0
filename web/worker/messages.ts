/** What a page and its worker say to each other. */

export interface Call {
  readonly id: number;
  readonly method: string;
  readonly input: unknown;
}

export type Reply =
  | { readonly id: number; readonly kind: "progress" | "result"; readonly value: unknown }
  | { readonly id: number; readonly kind: "error"; readonly message: string; readonly isUsers: boolean };

/** A worker's functions. Each takes one plain value, may report progress, and returns a plain value. */
export type Methods = Readonly<Record<string, (input: never, report: (progress: unknown) => void) => unknown>>;
