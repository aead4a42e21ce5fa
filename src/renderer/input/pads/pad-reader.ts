import type { Bindings } from '#controls/bindings';
import { defaultPadProfile, type PadLayout, type PadProfile } from '#controls/controls';
import { type PadControl, type PadFamily, padButtons, usualConfirmButton } from '#controls/pad-controls';
import type { PadInfo } from '#controls/seating';
import type { Point } from '#level/level';
import { type MenuControls, padMenuControls } from '../menu-controls';
import { aimToward, type Source, type Tilt } from '../source';
import { Switches } from '../switches';
import {
  guessedButtons,
  guessedLayout,
  type PadSample,
  standardLayout,
  travel,
  usableLayout,
  worksMenus,
} from './layout';
import { RawPresses } from './raw-presses';

const triggerPoint = 0.4;
const firmTilt = 0.6;
const fullTilt = 0.88;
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
  readonly raw = new RawPresses();
  tilt: Tilt | undefined;
  aim: number | null = null;
  private readonly tilts: Record<Stick, Point> = { leftStick: centred, rightStick: centred };
  private profile = defaultPadProfile;
  /** What to go by where the set-up has not said otherwise. */
  private usualLayout: PadLayout;

  constructor(
    readonly pad: PadInfo,
    public gamepad: Gamepad,
  ) {
    this.usualLayout = pad.standard ? standardLayout : guessedButtons;
  }

  get device(): number {
    return this.pad.index;
  }

  get family(): PadFamily {
    return this.profile.glyphs ?? this.pad.family;
  }

  get bindings(): Bindings<PadControl> {
    return this.profile.bindings;
  }

  get menuControls(): MenuControls {
    return padMenuControls[this.profile.confirm ?? usualConfirmButton[this.pad.family]];
  }

  /** False if the names of its controls are a guess. */
  get layoutIsKnown(): boolean {
    return this.pad.standard || worksMenus(this.profile.layout ?? {});
  }

  /** A raw device does nothing until the player has set it up or declined to: it may be no gamepad at all. */
  get needsSetup(): boolean {
    return !this.pad.standard && !this.profile.layout && !this.profile.setupDeclined;
  }

  read(gamepad: Gamepad, profile: PadProfile): void {
    this.gamepad = gamepad;
    this.profile = profile;
    this.raw.read(gamepad);
    if (!this.pad.standard && this.showsStick(gamepad)) this.usualLayout = guessedLayout;
    const layout = usableLayout(profile.layout, this.usualLayout);
    for (const button of padButtons) {
      const isDown = passes(travel(gamepad, layout[button]), triggerPoint, this.controls.down.has(button));
      this.controls.set(button, isDown);
      this.deliberate.set(button, isDown);
    }
    for (const stick of sticks) this.readStick(stick, gamepad, layout);
    this.controls.latch();
    this.deliberate.latch();

    this.tilt = profile.tiltToRun ? this.readTilt() : undefined;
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

  private readTilt(): Tilt | undefined {
    const { tilt: last, profile } = this;
    const { x, y } = this.tiltFor('moving');
    const reach = Math.hypot(x, y);
    if (passes(reach, fullTilt, last === 'full')) return 'full';
    if (passes(reach, firmTilt, last === 'full' || last === 'firm')) return 'firm';
    return passes(reach, profile.moveDeadZone, last !== undefined) ? 'gentle' : undefined;
  }

  /** Pedals have no buttons and rest at one end, though they too read 0 until they are first pressed. */
  private showsStick({ axes: [x = 0, y = 0] }: PadSample): boolean {
    return this.raw.pressed === 'button' && Math.hypot(x, y) < menuTilt;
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
