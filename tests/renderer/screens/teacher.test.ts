import { describe, expect, it } from 'vitest';
import { World } from '#game/world/world';
import { Teacher } from '#screens/hud/teacher';
import { room, script, thing } from '#support/scene';

/** What the caption says after each line of a replay. */
function captions(things, ...lines) {
  const world = new World(room({ things }));
  const teacher = new Teacher();
  return lines.map((line) => {
    for (const commands of script(line)) {
      world.step(commands);
      teacher.watch(world);
    }
    return teacher.lesson?.title ?? teacher.lesson?.text;
  });
}

const sign = thing('sign', [20, 19], { text: 'Mind the gap' });

describe('the caption', () => {
  it('shows a sign while it is near, and lingers for a hero who runs past', () => {
    expect(captions([sign], '600', '60 right run', '120')).toEqual([
      'Mind the gap',
      'Mind the gap',
      undefined,
    ]);
  });

  it('keeps a long sign up until there has been time to read it', () => {
    const text = 'Mind the gap. '.repeat(7);
    expect(captions([thing('sign', [20, 19], { text })], '60 right run', '360', '120')).toEqual([
      text,
      text,
      undefined,
    ]);
  });

  it('shows a sign of 800 characters a page at a time, and starts again for a hero who stays', () => {
    const said = captions(
      [thing('sign', [20, 19], { text: 'Mind the gap, please. '.repeat(37).trim() })],
      ...new Array(90).fill('60'),
    );
    const turns = said.filter((title, at) => title !== said[at - 1]);
    expect(turns.slice(0, 7)).toEqual(['1/6', '2/6', '3/6', '4/6', '5/6', '6/6', '1/6']);
  });

  it('says that a called echo keeps its slot, when that is why a push is refused', () => {
    const threePushes = ['1 push', '9', '1 push', '9', '1 push', '9'];
    expect(captions([], ...threePushes, '1 call', '9', '1 push').at(-1)).toBe('Slot in use');
  });

  it('says how to clear a full stack when a push is refused, and nothing when a pop is', () => {
    const threePushes = ['1 push', '9', '1 push', '9', '1 push', '9'];
    const said = captions([], '1 pop', '9', ...threePushes, '1 push');
    expect(said.pop()).toBe('Full stack');
    expect(said.filter(Boolean)).toEqual([]);
  });

  it("lets a pickup's lesson be read before the sign beside it", () => {
    const pickup = thing('pickup', [20, 19], { grants: 'dive' });
    expect(captions([sign, pickup], '120', '120')).toEqual(['Dive', 'Mind the gap']);
    expect(captions([sign, pickup], '60 right run', '150')).toEqual(['Dive', 'Mind the gap']);
  });
});
