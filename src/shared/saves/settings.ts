import * as v from 'valibot';
import { controlsSchema } from '#controls/controls';
import { migrateControls } from '#controls/migrate-controls';
import { isRecord } from '#shared/json';
import { between, field, oneOf, section } from '#shared/lenient';

export const scalings = ['fit', 'whole-pixels'] as const;
export const effectLevels = ['auto', 'full', 'light'] as const;
export const textSizes = ['normal', 'large', 'largest'] as const;
/** `friend` is a replay that the player has given the level. */
export const ghostChoices = ['none', 'best', 'route', 'friend'] as const;
export type GhostChoice = (typeof ghostChoices)[number];

const share = between(0, 1);
const off = field(v.boolean(), false);
const on = field(v.boolean(), true);

/** Never fails: whatever is missing or out of range takes its default. */
export const settingsSchema = section({
  video: section({
    scaling: field(oneOf(scalings), 'fit'),
    /** `auto` lightens the effects when frames come late. */
    effects: field(oneOf(effectLevels), 'auto'),
  }),
  audio: section({
    master: field(share, 0.8),
    music: field(share, 0.7),
    effects: field(share, 1),
  }),
  assists: section({
    speed: field(between(0.5, 1), 1),
    wideParry: off,
    invulnerable: off,
    strongAim: off,
    safeFloor: off,
    slowAfterEcho: off,
    levelSkip: off,
    /** Each of these makes one press start what would otherwise be held, and the next press end it. */
    toggleRun: off,
    toggleBlock: off,
    toggleCharge: off,
  }),
  comfort: section({
    shake: field(share, 1),
    flash: field(share, 1),
    rumble: field(share, 1),
    highContrast: off,
    soundCaptions: off,
    textSize: field(oneOf(textSizes), 'normal'),
    /** A language tag, or null to follow the system. */
    language: field(v.nullable(v.pipe(v.string(), v.maxLength(35))), null),
  }),
  controls: controlsSchema,
  hud: section({ timer: off, ghost: field(oneOf(ghostChoices), 'best'), stateStack: on }),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings: Settings = v.parse(settingsSchema, {});

/** Turns a stored file of version 1 into version 2. Whatever it does not know is left as it is. */
export function migrateSettings(stored: Record<string, unknown>): Record<string, unknown> {
  return { ...stored, controls: migrateControls(stored.controls) };
}

/** In version 2 the ghost was on or off, and was always of the player's best. */
function nameTheGhost(stored: Record<string, unknown>): Record<string, unknown> {
  const { hud } = stored;
  if (!isRecord(hud) || typeof hud.ghost !== 'boolean') return stored;
  return { ...stored, hud: { ...hud, ghost: hud.ghost ? 'best' : 'none' } };
}

export const settingsMigrations = [migrateSettings, nameTheGhost];
