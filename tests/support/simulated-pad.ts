import type { Page } from '@playwright/test';
import { padButtons } from '#controls/pad-controls';

type Button = (typeof padButtons)[number] | number;

/** Ids as Chromium words them. */
export const padIds = {
  xbox: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
  playstation: 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)',
  nintendo: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)',
  raw: 'USB Joystick (Vendor: 0079 Product: 0006)',
};

/** The plain part of a `Gamepad`, at rest. */
export function restingPad(index: number, id = padIds.xbox, axes = [0, 0, 0, 0]) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  return { index, id, mapping: id.includes('STANDARD') ? 'standard' : '', connected: true, buttons, axes };
}

export function setButton(pad: ReturnType<typeof restingPad>, button: Button, value: number) {
  pad.buttons[typeof button === 'number' ? button : padButtons.indexOf(button)] = {
    pressed: value > 0.1,
    value,
  };
}

/**
 * A stand-in for a gamepad, put behind the page's `navigator.getGamepads`. Plug it in after the page has
 * loaded. Each method resolves once the page has had two frames to notice.
 */
export class SimulatedPad {
  private readonly state;

  constructor(
    private readonly page: Page,
    index = 0,
    id = padIds.xbox,
    axes?: number[],
  ) {
    this.state = restingPad(index, id, axes);
  }

  async plug() {
    this.state.connected = true;
    await this.publish();
    // The page reads a new pad only once the host has answered.
    await this.publish();
    return this;
  }

  unplug() {
    this.state.connected = false;
    return this.publish();
  }

  hold(button: Button) {
    setButton(this.state, button, 1);
    return this.publish();
  }

  release(button: Button) {
    setButton(this.state, button, 0);
    return this.publish();
  }

  async tap(button: Button) {
    await this.hold(button);
    await this.release(button);
  }

  /** Axes 0 and 1 are the left stick, and 2 and 3 the right one. Down and right are positive. */
  tilt(axis: number, value: number) {
    this.state.axes[axis] = value;
    return this.publish();
  }

  /** The effects that the page has asked this pad to play. */
  rumbles() {
    return this.page.evaluate((index) => Reflect.get(window, 'padSockets').rumbles[index], this.state.index);
  }

  private publish() {
    return this.page.evaluate(async (state) => {
      const sockets = Reflect.get(window, 'padSockets') ?? {
        pads: [null, null, null, null],
        rumbles: [[], [], [], []],
      };
      Reflect.set(window, 'padSockets', sockets);
      navigator.getGamepads = () => [...sockets.pads];
      const vibrationActuator = {
        async playEffect(_type: string, effect: object) {
          sockets.rumbles[state.index].push(effect);
        },
      };
      sockets.pads[state.index] = state.connected ? { ...state, vibrationActuator } : null;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }, this.state);
  }
}
