/** Text that outlasts a reload. A browser may refuse storage, and the app works without it. */

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(`judgecall.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was kept. */
export function remember(key: string, text: string): boolean {
  try {
    localStorage.setItem(`judgecall.${key}`, text);
    return true;
  } catch {
    return false;
  }
}
