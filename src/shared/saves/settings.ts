import * as v from 'valibot';
import { controlsSchema } from '#controls/controls';
import { migrateControls } from '#controls/migrate-controls';
import { isRecord } from '#shared/json';
import { between, field, oneOf, section } from '#shared/lenient';

export const scalings = ['fit', 'whole-pixels'] as const;
export const effectLevels = ['auto', 'full', 'light'] as const;
export const textSizes = ['normal', 'large', 'largest'] as const;
/** `system` follows the system's own setting for reduced motion. */
const motions = ['system', 'reduced', 'full'] as const;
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
    voices: field(share, 1),
    mono: off,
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
    /** Reduced motion overrules `shake` and `flash`, which keep their values. */
    motion: field(oneOf(motions), 'system'),
    shake: field(share, 1),
    flash: field(share, 1),
    rumble: field(share, 1),
    highContrast: off,
    soundCaptions: off,
    plainFont: off,
    /** A line of speech stays until the player goes on. */
    speechWaits: off,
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

/** A strength of shake or flashes that a player chose in version 2 is not overruled by their system. */
function keepChosenMotion(stored: Record<string, unknown>): Record<string, unknown> {
  const { comfort } = stored;
  const isChosen = (strength: unknown): boolean =>
    typeof strength === 'number' && strength > 0 && strength < 1;
  if (!isRecord(comfort) || ![comfort.shake, comfort.flash].some(isChosen)) return stored;
  return { ...stored, comfort: { ...comfort, motion: 'full' } };
}

/** In version 2 the voices were among the effects. */
function partTheVoices(stored: Record<string, unknown>): Record<string, unknown> {
  const { audio } = stored;
  if (!isRecord(audio) || typeof audio.effects !== 'number') return stored;
  return { ...stored, audio: { ...audio, voices: audio.effects } };
}

function toVersion3(stored: Record<string, unknown>): Record<string, unknown> {
  return [nameTheGhost, keepChosenMotion, partTheVoices].reduce((settings, step) => step(settings), stored);
}

export const settingsMigrations = [migrateSettings, toVersion3];
