// Random plugging, doubling and pressing, against a model that knows only real pads and two seats.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Desk } from '#support/desk';
import { padIds, restingPad, setButton } from '#support/simulated-pad';

const ids = [
  padIds.playstation,
  padIds.nintendo,
  'Arcade Stick (STANDARD GAMEPAD Vendor: 0f0d Product: 0084)',
];

/** `lag` is how many frames after the pad its copy reports; below zero, the copy is the first. */
const realPad = fc.record({ doubled: fc.boolean(), lag: fc.integer({ min: -2, max: 2 }) });
const step = fc.record({
  kind: fc.constantFrom('plug', 'walk', 'walk', 'start', 'start', 'menu', 'stray', 'together', 'leave'),
  pad: fc.nat(ids.length - 1),
});

/** A seat names a real pad, and goes on naming it while it is unplugged. */
class Model {
  readonly plugged = new Set(ids.keys());
  first: number | undefined;
  second: number | undefined;

  /** Returns the player that the pad drives. */
  press(pad: number) {
    if (pad === this.second) return 1;
    if (!this.plugged.has(this.first)) this.first = pad;
    return 0;
  }

  /** Returns what the screens should hear. */
  start(pad: number) {
    const joins = this.plugged.has(this.first) && pad !== this.first && !this.plugged.has(this.second);
    if (!joins) {
      this.press(pad);
      return ['pause'];
    }
    const heard = this.second === undefined ? ['joined'] : [];
    this.second = pad;
    return heard;
  }
}

/** The real input, with each real pad at an index of its own and its copy at the next. */
class Room {
  readonly desk = new Desk();

  constructor(private readonly pads: { doubled: boolean; lag: number }[]) {}

  plug(pad: number, plugged: boolean) {
    const { gamepads } = this.desk;
    gamepads[2 * pad] = plugged ? restingPad(2 * pad, ids[pad]) : null;
    gamepads[2 * pad + 1] = plugged && this.pads[pad].doubled ? restingPad(2 * pad + 1) : null;
    return this.desk.frames(8);
  }

  /** Taps a button on some real pads at once. Returns what the screens heard, and whose heroes went left. */
  async tap(pads: number[], button: 'dpadLeft' | 'start' | 'west', alsoOnCopies = true) {
    const heard: string[] = [];
    const moved = new Set<number>();
    for (let frame = -2; frame < 20; frame++) {
      for (const pad of pads) {
        for (const [view, since] of [frame, frame - this.pads[pad].lag].entries()) {
          const gamepad = this.desk.gamepads[2 * pad + view];
          if (gamepad && (view === 0 || alsoOnCopies)) setButton(gamepad, button, +(since >= 0 && since < 9));
        }
      }
      heard.push(...(await this.desk.heard()));
      for (const [player, held] of this.desk.tick().split('|').entries())
        if (held === 'left') moved.add(player);
    }
    return { heard: heard.filter((event) => event !== 'pad-back'), moved: [...moved].sort() };
  }
}

async function check(pads, steps, hostDelayFrames: number) {
  const room = new Room(pads);
  const { desk } = room;
  const model = new Model();
  desk.hostDelayFrames = hostDelayFrames;
  for (const pad of ids.keys()) await room.plug(pad, true);
  // A press is what makes a browser show a pad.
  for (const pad of ids.keys()) await room.tap([pad], 'west');
  model.press(0);

  for (const { kind, pad } of steps) {
    const { first, second, plugged } = model;
    if (kind === 'leave') {
      desk.input.leave();
      await desk.frames(4);
      model.second = undefined;
    } else if (!plugged.has(pad)) {
      await room.plug(pad, true);
      plugged.add(pad);
    } else if (kind === 'plug') {
      const events = await room.plug(pad, false);
      plugged.delete(pad);
      const player = [first, second].indexOf(pad);
      if (player >= 0) expect(events).toContainEqual({ type: 'pad-lost', player });
    } else if (kind === 'walk') {
      expect(await room.tap([pad], 'dpadLeft')).toEqual({ heard: [], moved: [model.press(pad)] });
    } else if (kind === 'start') {
      expect((await room.tap([pad], 'start')).heard).toEqual(model.start(pad));
    } else if (kind === 'menu') {
      desk.mode = 'menu';
      expect((await room.tap([pad], 'dpadLeft')).heard).toEqual(['left']);
      desk.mode = 'play';
      model.press(pad);
    } else if (kind === 'stray' && second === undefined && plugged.has(first)) {
      expect((await room.tap([pad], 'west', false)).heard).toEqual([]);
    } else if (kind === 'together' && plugged.has(first) && plugged.has(second)) {
      expect(await room.tap([first, second], 'dpadLeft')).toEqual({ heard: [], moved: [0, 1] });
    }
    expect(desk.commands()).toHaveLength(model.second === undefined ? 1 : 2);
  }
}

test('whatever is plugged, doubled and pressed, each press acts once and for the right player', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(realPad, { minLength: ids.length, maxLength: ids.length }),
      fc.array(step, { maxLength: 24, size: 'max' }),
      fc.nat(2),
      check,
    ),
    { seed: 11, numRuns: 150 },
  );
}, 60_000);
