import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bindables, defaultKeyBindings, defaultPadBindings, optionalActions } from '#controls/bindings';
import { padControls } from '#controls/pad-controls';
import { rebind } from '#controls/rebind';

test("taking another action's only key gives it the key replaced", () => {
  expect(rebind(defaultKeyBindings, 'jump', 0, 'KeyL')).toEqual({
    outcome: 'swapped',
    rival: 'dodge',
    bindings: { ...defaultKeyBindings, jump: ['KeyL'], dodge: ['Space'] },
  });
});

test('an action with two keys gives one up and keeps the other', () => {
  expect(rebind(defaultKeyBindings, 'jump', 1, 'KeyW')).toMatchObject({
    outcome: 'taken',
    bindings: { jump: ['Space', 'KeyW'], up: ['ArrowUp'] },
  });
});

test('an empty slot cannot take the last key of another action', () => {
  expect(rebind(defaultKeyBindings, 'jump', 1, 'Escape')).toEqual({ outcome: 'refused', rival: 'pause' });
});

test('putting the second key first swaps the two', () => {
  expect(rebind(defaultKeyBindings, 'left', 0, 'ArrowLeft')).toMatchObject({
    bindings: { left: ['ArrowLeft', 'KeyA'] },
  });
});

test('no run of rebindings leaves a needed action without a button, or a button with two actions', () => {
  const change = fc.tuple(fc.constantFrom(...bindables), fc.nat(1), fc.constantFrom(...padControls));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
      let bindings = defaultPadBindings;
      for (const [action, slot, control] of changes) {
        const result = rebind(bindings, action, slot, control);
        if (result.outcome === 'refused') continue;
        bindings = result.bindings;
        expect(bindings[action]).toContain(control);
      }
      const all = Object.values(bindings);
      expect(all.every(({ length }) => length <= 2)).toBe(true);
      expect(optionalActions).toEqual(expect.arrayContaining(bindables.filter((each) => !bindings[each][0])));
      expect(new Set(all.flat()).size).toBe(all.flat().length);
    }),
    { seed: 1 },
  );
});

test('on a full pad, an action with no button can take that of an optional one, and of no other', () => {
  expect(rebind(defaultPadBindings, 'run', 0, 'select')).toMatchObject({
    outcome: 'swapped',
    bindings: { run: ['select'], inspector: [] },
  });
  expect(rebind(defaultPadBindings, 'run', 0, 'rightTrigger')).toEqual({ outcome: 'refused', rival: 'call' });
});
