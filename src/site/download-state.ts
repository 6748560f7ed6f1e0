/** How the server's download of all the data stands. */
export type DownloadState =
  | { readonly state: "idle" | "starting" | "storing" | "done" }
  | {
      readonly state: "downloading";
      readonly kind: "cards" | "rulings" | "rules";
      /** In bytes. */
      readonly received: number;
      readonly total: number | null;
    }
  | { readonly state: "retrying" | "failed"; readonly problem: string };

export function isUnderWay({ state }: DownloadState): boolean {
  return state !== "idle" && state !== "done" && state !== "failed";
}
