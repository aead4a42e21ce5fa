import { type IpcMainInvokeEvent, ipcMain, type WebContents } from 'electron';
import * as v from 'valibot';
import { padMessageSchema } from '#controls/seating';
import { logLevels } from '#host/host';
import { maxReplayBytes } from '#host/replay-file';
import { maxFileBytes } from '#level/limits';
import { progressChangeSchema } from '#saves/progress-change';
import { settingsSchema } from '#saves/settings';
import { slotNumberSchema, slotRequestSchema } from '#saves/slots';
import { isRecord } from '#shared/json';
import { log } from '../files/log';
import { isGameUrl } from '../page';
import { type Calls, callChannel } from './channels';

const name = v.pipe(v.string(), v.maxLength(4096));
const text = v.pipe(v.string(), v.maxLength(maxReplayBytes));
const mapText = v.pipe(v.string(), v.maxLength(maxFileBytes));
const nothing = v.strictTuple([]);

/** Requires every section. The stored schemas fill in defaults, which here would wipe the player's file. */
function complete<Value>(schema: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value> {
  const sections = Object.keys(v.parse(schema, {}) as object);
  const isComplete = (value: unknown): boolean => isRecord(value) && sections.every((key) => key in value);
  return v.pipe(v.unknown(), v.check(isComplete), schema);
}

/** A call with no schema for its arguments does not compile. */
const argumentSchemas: { [Name in keyof Calls]: v.GenericSchema<unknown, Parameters<Calls[Name]>> } = {
  start: nothing,
  saveSettings: v.strictTuple([complete(settingsSchema)]),
  changeProgress: v.strictTuple([v.array(progressChangeSchema)]),
  loadGhost: v.strictTuple([name]),
  saveGhost: v.strictTuple([name, text]),
  slots: v.strictTuple([slotRequestSchema]),
  exportSlot: v.strictTuple([slotNumberSchema]),
  openSave: nothing,
  setFullscreen: v.strictTuple([v.boolean()]),
  setPlaying: v.strictTuple([v.boolean()]),
  quit: nothing,
  pads: v.strictTuple([padMessageSchema]),
  listCustomLevels: nothing,
  readCustomLevel: v.strictTuple([name]),
  openLevelsFolder: nothing,
  openMap: v.strictTuple([name]),
  saveMap: v.strictTuple([text, mapText, v.nullable(v.strictObject({ id: name, revision: name }))]),
  deleteLevel: v.strictTuple([name]),
  exportMap: v.strictTuple([text, mapText]),
  addLevelFromCode: v.strictTuple([text]),
  linkTo: v.strictTuple([text]),
  copyText: v.strictTuple([text]),
  pasteCode: nothing,
  openDropped: v.strictTuple([v.array(name)]),
  saveReplay: v.strictTuple([name, text]),
  openReplay: nothing,
  saveCrashReplay: v.strictTuple([text]),
  whyItFailed: nothing,
  log: v.strictTuple([v.picklist(logLevels), text]),
};

/**
 * Answers the game's own page, in the top frame of its own window, and nobody else.
 * A call of the game's that fails goes to `onFailure`, and the preload answers it with a fallback.
 */
export function serveHost(
  host: Calls,
  contents: WebContents,
  onFailure: (call: keyof Calls, error: unknown) => void,
): void {
  const isTheGame = ({ sender, senderFrame }: IpcMainInvokeEvent): boolean =>
    sender === contents && senderFrame?.parent === null && isGameUrl(senderFrame.url);

  for (const call of Object.keys(argumentSchemas) as (keyof Calls)[]) {
    ipcMain.handle(callChannel(call), async (event, ...given: unknown[]) => {
      if (!isTheGame(event)) refuse(`${call} from a page that is not the game`);
      try {
        const { success, output } = v.safeParse(argumentSchemas[call], given);
        if (!success) refuse(`${call} with the wrong arguments`);
        return await Reflect.apply(host[call], host, output as unknown[]);
      } catch (error) {
        onFailure(call, error);
        throw error;
      }
    });
  }
}

function refuse(what: string): never {
  log.warn(`Refused ${what}.`);
  throw new Error(`Refused ${what}.`);
}
