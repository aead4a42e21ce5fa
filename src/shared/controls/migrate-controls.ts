import * as v from 'valibot';
import { isRecord } from '#shared/json';
import { defaultPadBindings } from './bindings';
import { type PadLayout, padProfileSchema } from './controls';
import { usualConfirmButton } from './pad-controls';

const opposites = (['dpad', 'leftStick', 'rightStick'] as const).flatMap(
  (part) =>
    [
      [`${part}Left`, `${part}Right`],
      [`${part}Right`, `${part}Left`],
      [`${part}Up`, `${part}Down`],
      [`${part}Down`, `${part}Up`],
    ] as const,
);

/** The set-up of version 1 took a direction that was held for long to rest there. Returns those, put right. */
function backwardsDirections(layout: PadLayout): PadLayout {
  const repaired: PadLayout = {};
  for (const [direction, opposite] of opposites) {
    const [source, other] = [layout[direction], layout[opposite]];
    // An axis that serves both ways rests in the middle.
    if (
      source?.kind === 'axis' &&
      source.rest !== 0 &&
      other?.index === source.index &&
      other.kind === 'axis'
    ) {
      repaired[direction] = { ...source, rest: 0, full: Math.sign(source.rest) };
    }
  }
  return repaired;
}

/** The default pad bindings of version 1, which had no call, Survey or Retry. */
const { call: _call, survey: _survey, retry: _retry, ...unchanged } = defaultPadBindings;
const firstPadBindings = { ...unchanged, run: ['rightTrigger'] };

function migrateProfile(stored: unknown): unknown {
  if (!isRecord(stored)) return stored;
  const { glyphs, layout } = v.parse(padProfileSchema, stored);
  return {
    ...stored,
    bindings: { run: firstPadBindings.run, ...(isRecord(stored.bindings) && stored.bindings) },
    // In version 1 the choice of button pictures also chose the button that confirms.
    ...(glyphs && { confirm: usualConfirmButton[glyphs] }),
    ...(layout &&
      isRecord(stored.layout) && { layout: { ...stored.layout, ...backwardsDirections(layout) } }),
  };
}

/** Turns a stored `controls` section of version 1 into version 2, in which the player's habits still work. */
export function migrateControls(stored: unknown): unknown {
  const controls = { ...(isRecord(stored) && stored), alwaysRun: false, otherPads: firstPadBindings };
  if (!isRecord(stored) || !isRecord(stored.pads)) return controls;
  const pads = Object.entries(stored.pads).map(([model, profile]) => [model, migrateProfile(profile)]);
  return { ...controls, pads: Object.fromEntries(pads) };
}
