/**
 * Runs in the page, before its own scripts. Frames come when the browser gives them, but the game is told that
 * each is one tick after the last, so that a late one cannot lead a route astray.
 */
export function installFrameTimer() {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map<number, FrameRequestCallback>();
  let [lastId, frames] = [0, 0];
  let beforeFrame: ((now: number) => void) | undefined;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  realFrame(function frame(now) {
    realFrame(frame);
    beforeFrame?.(now);
    const callbacks = [...waiting.values()];
    waiting.clear();
    frames++;
    for (const callback of callbacks) callback((frames * 1000) / 60);
  });

  const press = (type: string, codes: string[] = [], but: string[] = []) => {
    for (const code of codes) if (!but.includes(code)) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  /** Goes to a level, holds the keys given for each tick, and gives the time of each frame. */
  const play = (id: string, keys: string[][]) =>
    new Promise((resolve) => {
      const times: number[] = [];
      Reflect.get(window, 'app').screens.send('travel', { id });
      beforeFrame = (now) => {
        const tick = times.length;
        if (tick === 0 && document.body.dataset.screen !== 'play') return;
        times.push(now);
        press('keyup', keys[tick - 1], keys[tick]);
        press('keydown', keys[tick], keys[tick - 1]);
        if (tick < keys.length) return;
        beforeFrame = undefined;
        resolve(times);
      };
    });
  Reflect.set(window, 'playAndTime', play);
}
