import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { NtExecutable, NtExecutableResource, Resource } from 'resedit';

/** The marker that the fuse tool looks for, the wire's version and length, and Electron's own defaults. */
const fuseWire = Buffer.from('dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09101100011');

const plist =
  '<?xml version="1.0"?><plist version="1.0"><dict><key>CFBundleIconFile</key><string>electron.icns</string></dict></plist>';

function windowsExecutable() {
  const executable = NtExecutable.createEmpty(false, false);
  const resources = NtExecutableResource.from(executable);
  const language = { lang: 1033, codepage: 1200 };
  const version = Resource.VersionInfo.create(language.lang, {}, [
    { ...language, values: { ProductName: 'Placeholder' } },
  ]);
  version.outputToResourceEntries(resources.entries);
  resources.entries.push({ type: 10, id: 1, bin: Uint8Array.from(fuseWire).buffer, ...language });
  resources.outputResource(executable);
  return Buffer.from(executable.generate());
}

const files = {
  linux: () => ({ electron: fuseWire, 'locales/en-US.pak': '', 'locales/fr.pak': '', 'resources/.keep': '' }),
  win: () => ({
    'electron.exe': windowsExecutable(),
    'locales/en-US.pak': '',
    'locales/fr.pak': '',
    'resources/.keep': '',
  }),
  mac: () => ({
    'Electron.app/Contents/Info.plist': plist,
    'Electron.app/Contents/MacOS/Electron': '',
    'Electron.app/Contents/Resources/electron.icns': '',
    'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/Info.plist': plist,
    'Electron.app/Contents/Frameworks/Electron Helper.app/Contents/MacOS/Electron Helper': '',
    'Electron.app/Contents/Frameworks/Electron Framework.framework/Electron Framework': fuseWire,
    'Electron.app/Contents/Frameworks/Electron Framework.framework/Versions/A/Resources/en.lproj/locale.pak':
      '',
  }),
};

/** Just enough of the shape of Electron's runtime for electron-builder to pack around. It cannot run. */
export function writePlaceholderRuntime(system: keyof typeof files, folder: string) {
  for (const [name, content] of Object.entries(files[system]())) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
