import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { controlsSchema, defaultControls, defaultPadProfile, withProfile } from '#controls/controls';

test('any JSON at all gives usable controls', () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (keyboard, profile) => {
      const controls = v.parse(controlsSchema, { keyboard, pads: { model: profile } });
      expect(controls.keyboard.jump).not.toHaveLength(0);
      expect(controls.pads.model?.bindings.pause).not.toHaveLength(0);
    }),
    { seed: 1 },
  );
  expect(v.parse(controlsSchema, null)).toEqual(defaultControls);
});

test('one bad field loses only that field', () => {
  const south = { kind: 'button', index: 2 };
  const controls = v.parse(controlsSchema, {
    keyboard: { jump: ['KeyZ'], fire: null, pause: [] },
    pads: {
      model: {
        moveDeadZone: 7,
        aimDeadZone: 0.5,
        bindings: { jump: ['elbow'], pop: ['leftStickPress'] },
        layout: { south, east: { kind: 'button', index: -1 } },
      },
    },
  });
  expect(controls.keyboard).toEqual({ ...defaultControls.keyboard, jump: ['KeyZ'] });
  expect(controls.pads.model).toEqual({
    ...defaultPadProfile,
    aimDeadZone: 0.5,
    bindings: { ...defaultPadProfile.bindings, pop: ['leftStickPress'], survey: ['leftTrigger'] },
    layout: { south },
  });
});

test('a profile comes back whole from JSON', () => {
  const controls = withProfile(defaultControls, '054c:0ce6', {
    glyphs: 'nintendo',
    layout: {
      dpadUp: { kind: 'hat', index: 9, position: 0 },
      leftTrigger: { kind: 'axis', index: 2, rest: -1, full: 1 },
    },
  });
  expect(v.parse(controlsSchema, JSON.parse(JSON.stringify(controls)))).toEqual(controls);
});
