/** Late frames are counted in batches of this many frames. */
const sampleFrames = 60;
/** A frame that takes longer than this, in milliseconds, has missed a 60 Hz display's refresh. */
const lateMilliseconds = 22;
/** A gap longer than this is a pause or a load, and says nothing of drawing. */
const stallMilliseconds = 250;
const maxLateFrames = 6;

/** Counts late frames, to tell when the computer cannot keep up with the full effects. */
export class FrameRateMonitor {
  /** Once true it stays so, since going back and forth would look worse than either. */
  isTooSlow = false;
  private lastTime = -Infinity;
  private frames = 0;
  private lateFrames = 0;

  recordFrame(milliseconds: number): void {
    const gap = milliseconds - this.lastTime;
    this.lastTime = milliseconds;
    if (gap > stallMilliseconds) return;
    if (gap > lateMilliseconds && ++this.lateFrames > maxLateFrames) this.isTooSlow = true;
    if (++this.frames < sampleFrames) return;
    this.frames = 0;
    this.lateFrames = 0;
  }
}
