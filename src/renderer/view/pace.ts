/** Frames judged at a time. */
const sampleFrames = 60;
/** A frame that takes longer than this, in milliseconds, has missed a 60 Hz display's refresh. */
const lateMilliseconds = 22;
/** A gap longer than this is a pause or a load, and says nothing of drawing. */
const stallMilliseconds = 250;
const mostLateFrames = 6;

/** Watches the frames go by, and says when the machine cannot keep up with the full effects. */
export class Pace {
  /** Once true it stays so, since going back and forth would look worse than either. */
  isBehind = false;
  private last = -Infinity;
  private frames = 0;
  private late = 0;

  frame(milliseconds: number): void {
    const gap = milliseconds - this.last;
    this.last = milliseconds;
    if (gap > stallMilliseconds) return;
    if (gap > lateMilliseconds && ++this.late > mostLateFrames) this.isBehind = true;
    if (++this.frames < sampleFrames) return;
    this.frames = 0;
    this.late = 0;
  }
}
