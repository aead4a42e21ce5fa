let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** The browser takes the lock back when the tab is hidden, but that pauses the game, which asks anew. */
export function stayAwake(awake: boolean): void {
  void lock?.then((sentinel) => sentinel?.release());
  // Refused on low battery, and absent from pages served without TLS. The game plays the same.
  lock = awake ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
}
