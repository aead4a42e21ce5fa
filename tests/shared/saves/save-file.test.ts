import fc from 'fast-check';
import { expect, it } from 'vitest';
import { defaultProgress, progressIn, recordsIn, unknownVersion } from '#saves/progress';
import { defaultSettings } from '#saves/settings';
import { openSaves as open } from '#support/memory-store';

function change(file, changes) {
  file.value = { ...file.value, ...changes };
  file.save();
}

it('starts from the defaults, and writes nothing until something changes', () => {
  const files = {};
  const { settings, progress, notices } = open(files);
  settings.save();
  expect([settings.value, progress.value, notices, files]).toEqual([
    defaultSettings,
    defaultProgress,
    [],
    {},
  ]);
});

it.each([[null], [7], [-1], ['loud'], [[]], [{}]])('loses only the one setting that is %j', (bad) => {
  const { settings } = open({
    'settings.json': JSON.stringify({ version: 2, audio: { music: bad, master: 0.3 } }),
  });
  expect(settings.value).toEqual({ ...defaultSettings, audio: { ...defaultSettings.audio, master: 0.3 } });
});

it('takes a number that was typed in quotes', () => {
  expect(open({ 'settings.json': '{"audio":{"music":"0.25"}}' }).settings.value.audio.music).toBe(0.25);
});

it('takes a word in any letter case', () => {
  expect(open({ 'settings.json': '{"video":{"effects":" Light"}}' }).settings.value.video.effects).toBe(
    'light',
  );
});

it('loses only the one cog that is bad', () => {
  const { value } = open({ 'progress.json': '{"levels":{"one":{"cogs":[4,null,"9"]}}}' }).progress;
  expect(recordsIn(value, 'one', unknownVersion).cogs).toEqual([4, 9]);
});

it("loses only the one part of a level's progress that is bad", () => {
  const levels = { one: { finished: true, cogs: [4], bestTicks: -5 }, two: null, three: { skipped: true } };
  const { value } = open({
    'progress.json': JSON.stringify({ levels, resume: 3, openingSeen: true }),
  }).progress;
  expect(value).toMatchObject({ openingSeen: true, place: null, levels: { three: { skipped: true } } });
  expect(progressIn(value, 'one')).toMatchObject({
    finished: true,
    skipped: false,
    checkpoint: null,
    records: { unknown: { cogs: [4], plain: null, assisted: null } },
  });
});

it('loads any JSON at all, and what it then saves loads the same', () => {
  const stored = fc.dictionary(
    fc.constantFrom('audio', 'controls', 'levels', 'resume', 'place', 'version'),
    fc.jsonValue(),
  );
  const property = fc.property(stored, (value) => {
    const files = { 'settings.json': JSON.stringify(value), 'progress.json': JSON.stringify(value) };
    const { settings, progress } = open(files);
    change(settings, { audio: { master: 0, music: 0, effects: 0 } });
    progress.change([{ type: 'opening-seen' }]);
    expect(open(files)).toMatchObject({
      settings: { value: settings.value },
      progress: { value: progress.value },
    });
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

it('keeps unknown fields at any depth', () => {
  const levels = { one: { finished: true, medal: 'gold' } };
  const files = { 'progress.json': JSON.stringify({ version: 1, hats: ['top'], levels }) };
  const { progress } = open(files);
  progress.change([{ type: 'cogs', level: 'one', version: 'a', cogs: [7] }]);
  const stored = JSON.parse(files['progress.json']);
  expect(stored).toMatchObject({
    hats: ['top'],
    levels: { one: { medal: 'gold', records: { a: { cogs: [7] } } } },
  });
});

it("keeps a newer version's number, the values it alone understands, and a copy from before", () => {
  const newer = { version: 4, video: { scaling: 'curved' }, audio: { music: { day: 1, night: 0 } } };
  const files = { 'settings.json': JSON.stringify(newer) };
  const { settings, notices } = open(files);
  for (const master of [0.1, 0.2]) change(settings, { audio: { ...settings.value.audio, master } });
  expect(JSON.parse(files['settings.json'])).toMatchObject({
    ...newer,
    audio: { ...newer.audio, master: 0.2 },
  });
  expect(JSON.parse(files['settings.version-4.json'])).toEqual(newer);
  expect(notices).toEqual([expect.stringContaining('newer Pushdown')]);
});

it('keeps the settings that each of two tabs changed', () => {
  const files = {};
  const [one, other] = [open(files), open(files)];
  change(one.settings, { audio: { ...defaultSettings.audio, music: 0.1 } });
  change(other.settings, { audio: { ...defaultSettings.audio, master: 0.2 } });
  expect(open(files).settings.value.audio).toMatchObject({ music: 0.1, master: 0.2 });
});

it.each(['', '{"audio": {', '[]', 'null'])(
  'sets %j aside under a new name each time, and says so once',
  (damage) => {
    const files = { 'settings.json': damage, 'settings.damaged-1.json': 'earlier' };
    expect(open(files).notices).toEqual([
      expect.stringMatching(/JSON.*settings\.damaged-2\.json.*no good copy/),
    ]);
    expect(files).toMatchObject({ 'settings.damaged-1.json': 'earlier', 'settings.damaged-2.json': damage });
    expect(open(files).notices).toEqual([]);
  },
);

it('sets a damaged copy aside too', () => {
  const files = { 'settings.json': 'one', 'settings.last-good.json': 'other' };
  open(files);
  expect(files).toMatchObject({
    'settings.damaged-1.json': 'one',
    'settings.last-good.damaged-1.json': 'other',
  });
});

it('plays on from a read-only disk, and still sets the damaged file aside before it writes', () => {
  const files = { 'progress.json': 'damaged', 'progress.last-good.json': '{"openingSeen":true}' };
  const disk = { writable: false };
  const { progress, notices } = open(files, disk);
  expect(progress.change([{ type: 'finish', level: 'one' }]).levels.one.finished).toBe(true);
  expect(notices).toEqual([
    expect.stringContaining('read-only'),
    expect.stringMatching(/damaged.*left as it is/),
  ]);
  expect(notices.join()).not.toContain('set aside');
  disk.writable = true;
  progress.save();
  expect(files['progress.damaged-1.json']).toBe('damaged');
  expect(JSON.parse(files['progress.json'])).toMatchObject({
    openingSeen: true,
    levels: { one: { finished: true } },
  });
});

it('says once that ghosts cannot be saved, until one has been', () => {
  const disk = { writable: false };
  const { saves, notices } = open({}, disk);
  for (const writable of [false, false, true, false]) {
    disk.writable = writable;
    saves.saveGhost('one', 'text');
  }
  expect(notices).toEqual(Array(2).fill(expect.stringContaining('ghost could not be saved')));
});
