// The game's audio on a page of its own, with a meter on what reaches the speakers.
import { createSound } from '#audio/create-sound';
import { type EventType, eventTypes } from '#game/events';

let meter: AnalyserNode | undefined;
let sides: AnalyserNode[] = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (this: AudioNode, target) {
  if (target instanceof AudioDestinationNode) {
    meter = new AnalyserNode(this.context, { fftSize: 8192 });
    connect.call(this, meter);
    const splitter = new ChannelSplitterNode(this.context, { numberOfOutputs: 2 });
    // As the speakers do, this plays a single channel on both sides.
    const stereo = new GainNode(this.context, { channelCountMode: 'explicit' });
    connect.call(connect.call(this, stereo), splitter);
    sides = [0, 1].map((side) =>
      connect.call(splitter, new AnalyserNode(this.context, { fftSize: 8192 }), side),
    );
  }
  return connect.call(this, target);
};

function peak(of = meter) {
  if (!of) return 0;
  const samples = new Float32Array(of.fftSize);
  of.getFloatTimeDomainData(samples);
  return Math.max(...samples.map(Math.abs));
}

/** The level of the strongest frequency above the one given, in decibels. */
function above(hertz: number) {
  if (!meter) return -Infinity;
  const bins = new Float32Array(meter.frequencyBinCount);
  meter.smoothingTimeConstant = 0;
  meter.getFloatFrequencyData(bins);
  return Math.max(...bins.subarray(Math.round((hertz / meter.context.sampleRate) * meter.fftSize)));
}

const sound = createSound({ autoplay: false });

function hear(types: readonly EventType[] = eventTypes) {
  const here = { x: 0, y: 0 };
  sound.hear(
    types.map((type) => ({ type, source: 1, ...here, dx: 0, dy: 0 })),
    here,
  );
}

/** A headless page is never really hidden, so this stands in for minimising the window. */
function setHidden(hidden: boolean) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
}

/** Does what Chromium does when the audio device fails: an error event, and then the context is suspended. */
function failDevice() {
  const context = meter?.context as AudioContext;
  context.dispatchEvent(new Event('error'));
  return context.suspend();
}

// Asked for here, since Playwright's `evaluate` counts as a press.
sound.setMusic('boss');
sound.playMenu('move');
hear();

const probe = {
  sound,
  hear,
  peak,
  /** How much louder the right speaker is than the left. */
  lean: () => peak(sides[1]) / peak(sides[0]),
  above,
  setHidden,
  nodesBeforePress: sound.liveNodes(),
  failDevice,
  state: () => meter?.context.state,
};
Object.assign(window, { probe });

export type Probe = typeof probe;
