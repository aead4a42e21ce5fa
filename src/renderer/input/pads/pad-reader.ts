import type { Bindings } from '#controls/bindings';
import { defaultPadProfile, type PadLayout, type PadProfile } from '#controls/controls';
import { type PadControl, type PadFamily, padButtons } from '#controls/pad-controls';
import type { Pad } from '#controls/roster';
import type { Point } from '../pointer';
import { aimToward, type Source } from '../source';
import { Switches } from '../switches';
import { guessedLayout, type PadSample, standardLayout, travel } from './layout';

const triggerPoint = 0.4;
const runTilt = 0.88;
const menuTilt = 0.6;

/** Once past a threshold, a control stays on down to this share of it, so that a tremor does not chatter. */
const releaseShare = 0.8;

/** The share of a stick's tilt that must lie along an axis. Up and down ask more: nobody crouches by accident. */
const sidewaysShare = 0.4;
const uprightShare = 0.62;

const sticks = ['leftStick', 'rightStick'] as const;

type Stick = (typeof sticks)[number];

const centred: Point = { x: 0, y: 0 };

function passes(value: number, threshold: number, wasOn: boolean): boolean {
  return value > (wasOn ? threshold * releaseShare : threshold);
}

/** Reads one pad through its model's layout and dead zones. */
export class PadReader implements Source {
  readonly controls = new Switches();
  readonly deliberate = new Switches();
  fullTilt = false;
  aim: number | null = null;
  private readonly tilts: Record<Stick, Point> = { leftStick: centred, rightStick: centred };
  private profile = defaultPadProfile;

  constructor(
    readonly pad: Pad,
    public gamepad: Gamepad,
  ) {}

  get device(): number {
    return this.pad.index;
  }

  get family(): PadFamily {
    return this.profile.glyphs ?? this.pad.family;
  }

  get bindings(): Bindings<PadControl> {
    return this.profile.bindings;
  }

  read(gamepad: Gamepad, profile: PadProfile): void {
    this.gamepad = gamepad;
    this.profile = profile;
    const layout = profile.layout ?? (this.pad.standard ? standardLayout : guessedLayout);
    for (const button of padButtons) {
      const isDown = passes(travel(gamepad, layout[button]), triggerPoint, this.controls.down.has(button));
      this.controls.set(button, isDown);
      this.deliberate.set(button, isDown);
    }
    for (const stick of sticks) this.readStick(stick, gamepad, layout);
    this.controls.latch();
    this.deliberate.latch();

    const moving = this.tiltFor('moving');
    this.fullTilt = profile.tiltToRun && passes(Math.hypot(moving.x, moving.y), runTilt, this.fullTilt);
    const { x, y } = this.tiltFor('aiming');
    this.aim = passes(Math.hypot(x, y), profile.aimDeadZone, this.aim !== null) ? aimToward(x, y) : null;
  }

  /** The stick bound to walking moves, and one with nothing bound to it aims, so the two can trade places. */
  tiltFor(job: 'moving' | 'aiming'): Point {
    const bound = Object.values(this.bindings).flat();
    const stick = sticks.findLast((stick) =>
      job === 'moving'
        ? this.bindings.right.includes(`${stick}Right`)
        : !bound.some((control) => isDirectionOf(stick, control)),
    );
    return stick ? this.tilts[stick] : centred;
  }

  private readStick(stick: Stick, sample: PadSample, layout: PadLayout): void {
    const x = travel(sample, layout[`${stick}Right`]) - travel(sample, layout[`${stick}Left`]);
    const y = travel(sample, layout[`${stick}Down`]) - travel(sample, layout[`${stick}Up`]);
    this.tilts[stick] = { x, y };
    this.readDirection(`${stick}Left`, -x, y, sidewaysShare);
    this.readDirection(`${stick}Right`, x, y, sidewaysShare);
    this.readDirection(`${stick}Up`, -y, x, uprightShare);
    this.readDirection(`${stick}Down`, y, x, uprightShare);
  }

  private readDirection(control: PadControl, along: number, across: number, share: number): void {
    const reach = Math.hypot(along, across);
    const wasOn = this.controls.down.has(control);
    const isOn = passes(reach, this.profile.moveDeadZone, wasOn) && passes(along / reach, share, wasOn);
    this.controls.set(control, isOn);
    const wasFirm = this.deliberate.down.has(control);
    this.deliberate.set(
      control,
      passes(along, menuTilt, wasFirm) && passes(along, Math.abs(across), wasFirm),
    );
  }
}

function isDirectionOf(stick: Stick, control: PadControl): boolean {
  return control.startsWith(stick) && !control.endsWith('Press');
}
