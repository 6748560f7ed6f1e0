declare global {
  interface WindowEventMap {
    beforeinstallprompt: Event & { prompt(): Promise<unknown> };
  }
}

/** Settles once the browser would install the app, which only some let a page ask for. That may be before any page is open. */
export const installPrompt: Promise<WindowEventMap["beforeinstallprompt"]> = new Promise((resolve) =>
  addEventListener("beforeinstallprompt", resolve),
);
