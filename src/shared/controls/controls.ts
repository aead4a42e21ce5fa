import * as v from 'valibot';
import { type Action, actions } from '#shared/command';
import { between, count, field, oneOf, section } from '#shared/lenient';
import {
  type Bindable,
  type Bindings,
  bindables,
  defaultKeyBindings,
  defaultPadBindings,
  optionalActions,
  slotsPerAction,
} from './bindings';
import { completeBindings, spareKeys, sparePadButtons } from './complete-bindings';
import { confirmButtons, padControls, padFamilies } from './pad-controls';
import { defaultSharedKeyboard } from './shared-keyboard';

/** Shares of a stick's travel. */
export const deadZoneRange = { min: 0.05, max: 0.6 } as const;

function slotsSchema<Control extends string>(
  control: v.GenericSchema<Control>,
  action: Bindable,
): v.GenericSchema<Control[]> {
  const least = optionalActions.includes(action) ? 0 : 1;
  return v.pipe(v.array(control), v.minLength(least), v.maxLength(slotsPerAction));
}

function bindingsSchema<Control extends string>(
  control: v.GenericSchema<Control>,
  defaults: Bindings<Control>,
  spares: readonly Control[],
): v.GenericSchema<unknown, Bindings<Control>> {
  const entries = bindables.map((action) => [
    action,
    field(v.optional(slotsSchema(control, action)), undefined),
  ]);
  const completed = v.pipe(
    v.object(
      Object.fromEntries(entries) as Record<Bindable, v.GenericSchema<unknown, Control[] | undefined>>,
    ),
    v.transform((stored) => completeBindings(stored, defaults, spares)),
  );
  return field(completed, defaults);
}

const padBindingsSchema = bindingsSchema(v.picklist(padControls), defaultPadBindings, sparePadButtons);

const keyCode = v.pipe(v.string(), v.regex(/^[A-Z][A-Za-z0-9]{1,31}$/));
const axisValue = between(-1, 1);
const deadZone = between(deadZoneRange.min, deadZoneRange.max);

const rawSourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('button'), index: count }),
  // Half of a stick's axis rests at 0, and a trigger at one end.
  v.object({ kind: v.literal('axis'), index: count, rest: axisValue, full: axisValue }),
  // A whole D-pad on one axis. Its eight positions count clockwise from up.
  v.object({ kind: v.literal('hat'), index: count, position: v.pipe(count, v.maxValue(7)) }),
]);

/** Where one control is to be found among the numbers that a pad reports. */
export type RawSource = v.InferOutput<typeof rawSourceSchema>;

const layoutSchema = v.object(
  v.entriesFromList(padControls, v.fallback(v.optional(rawSourceSchema), undefined)),
);

export type PadLayout = v.InferOutput<typeof layoutSchema>;

export const padProfileSchema = section({
  bindings: padBindingsSchema,
  moveDeadZone: field(deadZone, 0.25),
  aimDeadZone: field(deadZone, 0.35),
  /** Whether the stick's tilt chooses between walking and running. */
  tiltToRun: field(v.boolean(), true),
  /** Null goes by the pad's name. */
  glyphs: field(v.nullable(oneOf(padFamilies)), null),
  /** The face button that confirms in menus; the other goes back. Null goes by the pad's make. */
  confirm: field(v.nullable(oneOf(confirmButtons)), null),
  /** What the press-each-button set-up found. Null until it has been run. */
  layout: field(v.nullable(layoutSchema), null),
  /** The player was offered the set-up and did not finish it, so it is not offered again. */
  setupDeclined: field(v.boolean(), false),
});

export type PadProfile = v.InferOutput<typeof padProfileSchema>;

const secondsKeys = Object.fromEntries(
  actions.map((action) => [
    action,
    field(slotsSchema(keyCode, action), defaultSharedKeyboard.second[action]),
  ]),
) as Record<Action, v.GenericSchema<unknown, string[]>>;

const sharedKeyboardSchema = section({
  first: bindingsSchema(keyCode, defaultSharedKeyboard.first, []),
  second: section(secondsKeys),
});

/** The `controls` section of the settings. It accepts anything: a bad field gets its default. */
export const controlsSchema = section({
  /** The hero runs unless the run control is held. */
  alwaysRun: field(v.boolean(), true),
  keyboard: bindingsSchema(keyCode, defaultKeyBindings, spareKeys),
  sharedKeyboard: sharedKeyboardSchema,
  mouseAim: field(v.boolean(), true),
  /** By model, for those that differ from the defaults. */
  pads: field(v.record(v.string(), padProfileSchema), {}),
  /** The bindings of any model that `pads` does not list. */
  otherPads: padBindingsSchema,
});

export type Controls = v.InferOutput<typeof controlsSchema>;

export const defaultControls: Controls = v.parse(controlsSchema, {});

export const defaultPadProfile: PadProfile = v.parse(padProfileSchema, {});

export function profileFor(controls: Controls, model: string): PadProfile {
  return controls.pads[model] ?? { ...defaultPadProfile, bindings: controls.otherPads };
}

export function withProfile(controls: Controls, model: string, change: Partial<PadProfile>): Controls {
  return { ...controls, pads: { ...controls.pads, [model]: { ...profileFor(controls, model), ...change } } };
}
