import { defaultPadBindings } from '#controls/bindings';
import { type Controls, defaultControls } from '#controls/controls';
import { Seats } from '#controls/seats';
import type { Hero } from '#game/hero/hero';
import { Input } from '#input/input';
import type { InputEvent, InputMode } from '#input/input-event';
import { actions, bit } from '#shared/command';
import { padIds, restingPad, setButton } from './simulated-pad';

type Button = Parameters<typeof setButton>[1];

const frameMs = 1000 / 60;

/** The real `Input` and the real seats, with simulated devices and a clock of their own. */
export class Desk {
  readonly settings = {
    // Running takes a button on every device, so that a tick shows only what was pressed.
    controls: {
      ...defaultControls,
      alwaysRun: false,
      otherPads: { ...defaultPadBindings, run: ['rightStickPress'], retry: [] },
    } as Controls,
    toggles: { run: false, block: false, charge: false },
    rumble: 1,
  };
  readonly gamepads: (ReturnType<typeof restingPad> | null)[] = [null, null, null, null];
  readonly page = { cursor: '' };
  readonly input;
  mode: InputMode = 'play';
  /** The heroes that the commands are for, where a test has any. */
  heroes: readonly Hero[] = [];
  /** How long the host takes to answer, as it does from another process. */
  hostDelayFrames = 0;
  readonly window;
  private now = 0;
  private readonly seats = new Seats();
  private readonly keysDown = new Set<string>();

  constructor(layout?: Record<string, string>) {
    const keyboard = layout && { getLayoutMap: async () => new Map(Object.entries(layout)) };
    this.window = Object.assign(new EventTarget(), {
      navigator: { getGamepads: () => this.gamepads, keyboard },
      document: { documentElement: { dataset: this.page } },
      closest: () => null,
    });
    this.input = new Input({
      window: this.window as unknown as Window,
      // The picture at twice its size, with a bar on its left.
      picture: { getBoundingClientRect: () => ({ left: 100, top: 0, width: 1280, height: 720 }) } as Element,
      send: async (message) => {
        for (let frame = 0; frame < this.hostDelayFrames; frame++) await new Promise(setImmediate);
        return this.seats.handle(message);
      },
      settings: () => this.settings,
    });
  }

  /** Returns whether the browser would go on to act on the event. */
  fire(type: string, fields = {}) {
    return this.window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  }

  keyDown(code: string, fields = {}) {
    this.keysDown.add(code);
    return this.fire('keydown', { code, key: code, ...fields });
  }

  keyUp(code: string) {
    this.keysDown.delete(code);
    this.fire('keyup', { code, shiftKey: [...this.keysDown].some((key) => key.startsWith('Shift')) });
  }

  tapKey(code: string) {
    this.keyDown(code);
    this.keyUp(code);
  }

  /** Lets frames pass, and returns what the screens would hear. */
  async frames(count = 1) {
    const events: InputEvent[] = [];
    for (let frame = 0; frame < count; frame++) {
      this.now += frameMs;
      events.push(...this.input.poll(this.now, this.mode));
      await new Promise(setImmediate);
    }
    return events;
  }

  /** The same, by name: a menu event goes by its action. */
  async heard(count = 1) {
    return (await this.frames(count)).map((event) => (event.type === 'menu' ? event.action : event.type));
  }

  /** One tick's commands, with every hero in the middle of the picture. */
  commands() {
    return this.input.commands(() => ({ x: 320, y: 180 }), this.heroes);
  }

  /** What each player holds in one tick, as a replay would write it. */
  tick() {
    return this.commands()
      .map(({ held }) => actions.filter((action) => held & bit[action]).join(' '))
      .join('|');
  }

  /** A frame, and then a tick. */
  async play() {
    await this.frames();
    return this.tick();
  }

  async plug(index: number, id = padIds.xbox, axes?: number[]) {
    const rumbles: object[] = [];
    const vibrationActuator = { playEffect: async (_: string, effect: object) => rumbles.push(effect) };
    const state = Object.assign(restingPad(index, id, axes), { vibrationActuator });
    this.gamepads[index] = state;
    const hold = (button: Button, value = 1) => setButton(state, button, value);
    const release: typeof hold = (button) => hold(button, 0);
    const tap = async (button: Button) => {
      hold(button);
      const heard = await this.heard();
      release(button);
      return [...heard, ...(await this.heard(6))];
    };
    return { state, axes: state.axes, rumbles, hold, release, tap, arrival: await this.frames(2) };
  }

  unplug(index: number) {
    this.gamepads[index] = null;
    return this.frames(2);
  }

  /** One tap that several pads report, each `lag` frames after the one before. Returns what was heard. */
  async tapOnAll(pads: Pick<Awaited<ReturnType<Desk['plug']>>, 'hold'>[], button: Button, lag = 1) {
    const heard: string[] = [];
    for (const value of [1, 0]) {
      for (const pad of pads) {
        pad.hold(button, value);
        heard.push(...(await this.heard(lag)));
      }
      heard.push(...(await this.heard(6)));
    }
    return heard;
  }
}
