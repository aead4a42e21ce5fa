import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatSave, parseSave, SaveError } from '#saves/exported-save';
import { defaultProgress } from '#saves/progress';
import { isEmpty, tidyName } from '#saves/slots';
import { openSaves } from '#support/memory-store';
import { releasedSave } from '#support/save-slots';

const fixtures = `${import.meta.dirname}/../../fixtures`;
const read = (path: string) => readFileSync(`${fixtures}/${path}`, 'utf8');

/** Every progress file of every release, as `version-N/NAME`. */
const released = readdirSync(fixtures, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^version-\d+\/progress-/.test(path));

const finish = (level: string) => ({ type: 'finish', level });
const list = (saves) => saves.handle({ type: 'list' });
const use = (saves, slot) => saves.handle({ type: 'use', slot });
const shown = (saves, slot) => ({ slot, revision: list(saves).slots[slot - 1].revision });
const erase = (saves, slot) => saves.handle({ type: 'erase', ...shown(saves, slot) });
const bringIn = (saves, slot, text) => saves.handle({ type: 'import', ...shown(saves, slot), text });
const exported = (files, slot = 1) => formatSave(openSaves(files).saves.slot(slot).export());
const finishedIn = (files) =>
  list(openSaves(files).saves).slots.map(({ progress }) => Object.keys(progress.levels));

/** Each ghost that the slot in use has a time for, and can load. */
function ghostsOf(saves) {
  const records = Object.values(saves.progress.value.levels).flatMap((level) => Object.values(level.records));
  return records.flatMap(({ plain }) => (plain && saves.loadGhost(plain.ghost)) ?? []).sort();
}

describe.each(released)('%s', (path) => {
  it('is the first slot, and nothing is written to make it so', () => {
    const files = releasedSave(path);
    const { saves, notices } = openSaves(files);
    const { inUse, slots } = list(saves);
    expect([inUse, slots.map(isEmpty), notices]).toEqual([1, [false, true, true], []]);
    expect(files).toEqual(releasedSave(path));
  });

  it('arrives whole in a slot on another computer', () => {
    const [from, files] = [openSaves(releasedSave(path)).saves, {}];
    const text = exported(releasedSave(path));
    expect(bringIn(openSaves(files).saves, 3, text).failure).toBeUndefined();
    const to = openSaves(files).saves;
    use(to, 3);
    expect(to.progress.value).toEqual(from.progress.value);
    expect(ghostsOf(to)).toEqual(ghostsOf(from));
    expect(JSON.parse(exported(files, 3))).toEqual(JSON.parse(text));
  });
});

describe('slots', () => {
  it('count the best runs of an earlier release as time played', () => {
    const levels = Object.values(JSON.parse(read('version-1/progress-late.json')).levels);
    const sum = levels.reduce((ticks, { bestTicks }) => ticks + (bestTicks ?? 0), 0);
    expect(sum).toBeGreaterThan(0);
    expect(openSaves(releasedSave()).progress.value.ticksPlayed).toBe(sum);
  });

  it('keep their progress, names and ghosts apart, and the next launch takes the one last chosen', () => {
    const files = {};
    const { saves } = openSaves(files);
    for (const slot of [3, 1, 2]) {
      use(saves, slot);
      saves.progress.change([finish(`level-${slot}`)]);
      saves.saveGhost('best', `ghost ${slot}`);
      saves.handle({ type: 'name', slot, name: `Player ${slot}` });
    }
    const next = openSaves(files).saves;
    expect(list(next)).toMatchObject({ inUse: 2, slots: [1, 2, 3].map((n) => ({ name: `Player ${n}` })) });
    expect(finishedIn(files)).toEqual([['level-1'], ['level-2'], ['level-3']]);
    expect([1, 2, 3].map((slot) => use(next, slot) && next.loadGhost('best'))).toEqual([
      'ghost 1',
      'ghost 2',
      'ghost 3',
    ]);
  });

  it('are erased with their ghosts and name, one at a time', () => {
    const files = releasedSave();
    const { saves } = openSaves(files);
    bringIn(saves, 2, exported(files));
    saves.handle({ type: 'name', slot: 1, name: 'Ada' });
    expect(erase(saves, 1).slots.map(isEmpty)).toEqual([true, false, true]);
    expect(Object.keys(files).filter((name) => name.startsWith('ghosts'))).toEqual([]);
    use(saves, 2);
    expect(ghostsOf(saves)).toHaveLength(2);
    files['progress.json'] = 'damaged';
    expect(openSaves(files).saves.slot(1).value).toEqual(defaultProgress);
  });

  it("keep the first release's default controls for a player who erases that save", () => {
    const files = releasedSave();
    const { saves, settings } = openSaves(files);
    use(saves, 2);
    erase(saves, 1);
    expect(openSaves(files).settings.value).toEqual(settings.value);
    expect(settings.value).not.toEqual(openSaves({}).settings.value);
  });

  it('are named when their file is damaged', () => {
    expect(openSaves({ 'slot-3/progress.json': '{' }).notices).toEqual([
      expect.stringMatching(/Your slot 3 progress file was damaged.*slot-3\/progress.damaged-1.json/),
    ]);
  });

  it('write what could not be saved into the slot that it was played in, and export it meanwhile', () => {
    const [files, disk] = [{}, { writable: false }];
    const { saves } = openSaves(files, disk);
    saves.progress.change([finish('one')]);
    use(saves, 2);
    expect(parseSave(formatSave(saves.slot(1).export())).progress.levels.one.finished).toBe(true);
    disk.writable = true;
    saves.flush();
    expect(finishedIn(files)).toEqual([['one'], [], []]);
  });

  it.each([
    ['  Ada \n Lovelace\0 ', 'Ada Lovelace'],
    ['Zoe\u0308', 'Zo\u00eb'],
    ['<b>{name}</b>', '<b>{name}</b>'],
    ['🙂'.repeat(40), '🙂'.repeat(16)],
  ])('take %j as the name %j', (typed, name) => expect(tidyName(typed)).toBe(name));
});

describe('two tabs', () => {
  function twoTabs() {
    const files = {};
    openSaves(files).progress.change([finish('old')]);
    return { files, here: openSaves(files).saves, there: openSaves(files).saves };
  }

  it('each stay in their own slot', () => {
    const { files, here, there } = twoTabs();
    use(there, 2);
    there.progress.change([finish('theirs')]);
    expect(list(here).inUse).toBe(1);
    here.progress.change([finish('ours')]);
    here.saveGhost('best', 'ours');
    expect(finishedIn(files)).toEqual([['old', 'ours'], ['theirs'], []]);
    expect(there.loadGhost('best')).toBeNull();
  });

  it('keep a name that the other gave', () => {
    const { here, there } = twoTabs();
    there.handle({ type: 'name', slot: 1, name: 'Ada' });
    here.progress.change([finish('ours')]);
    expect(list(there).slots[0]).toMatchObject({ name: 'Ada', progress: { levels: { ours: {} } } });
  });

  it.each([
    ['erased', (saves) => erase(saves, 1)],
    ['imported over', (saves) => bringIn(saves, 1, exported(releasedSave()))],
  ])('put nothing of the old game into a slot that the other has %s', (_, replace) => {
    const { files, here, there } = twoTabs();
    replace(there);
    const before = { ...files };
    here.saveGhost('best', 'stale');
    here.progress.change([finish('stale')]);
    here.flush();
    expect([here.progress.wasReplaced, files]).toEqual([true, before]);
    use(here, 1);
    here.progress.change([finish('fresh')]);
    expect(finishedIn(files)[0].filter((id) => /old|stale|fresh/.test(id))).toEqual(['fresh']);
  });

  it('do not erase or import over what the other has played since the slot was shown', () => {
    const { files, here, there } = twoTabs();
    const empty = shown(here, 2);
    use(there, 2);
    there.progress.change([finish('theirs')]);
    for (const request of [{ type: 'erase' }, { type: 'import', text: exported(files) }]) {
      expect(here.handle({ ...request, ...empty }).failure).toContain('another tab');
    }
    expect(finishedIn(files)[1]).toEqual(['theirs']);
  });
});

describe('an exported save', () => {
  const good = exported(releasedSave());
  const edited = (change) => {
    const json = JSON.parse(good);
    change(json);
    return JSON.stringify(json);
  };

  it('carries fields that this release does not know, and leaves behind values that it has put right', () => {
    const levels = { one: { finished: 'yes', stars: 3 } };
    const text = exported({ 'progress.json': JSON.stringify({ version: 3, hats: ['top'], levels }) });
    const files = {};
    bringIn(openSaves(files).saves, 1, text);
    expect(JSON.parse(files['progress.json'])).toMatchObject({
      hats: ['top'],
      levels: { one: { finished: false, stars: 3 } },
    });
  });

  it('may hold progress of an earlier version', () => {
    const path = 'version-2/progress-overflow.json';
    const text = formatSave({ name: '', progress: JSON.parse(read(path)), ghosts: {} });
    expect(bringIn(openSaves({}).saves, 1, text).slots[0].progress).toEqual(
      openSaves(releasedSave(path)).progress.value,
    );
  });

  it.each([
    ['a BOM and CRLF', `\uFEFF${good.replaceAll('\n', '\r\n')}\r\n`],
    ['tabs', JSON.stringify(JSON.parse(good), null, '\t')],
    [
      'its keys in another order',
      edited((json) => (json.progress = Object.fromEntries(Object.entries(json.progress).reverse()))),
    ],
    ['one line', JSON.stringify(JSON.parse(good))],
  ])('reads the same with %s', (_, text) => expect(parseSave(text)).toEqual(parseSave(good)));

  it('is refused wherever it is cut short', () => {
    for (let end = 0; end < good.length - 1; end += 97) {
      expect(() => parseSave(good.slice(0, end))).toThrow(SaveError);
    }
  });

  const deep = JSON.parse(`${'['.repeat(50)}${']'.repeat(50)}`);
  it.each([
    ['is empty', ' \n'],
    ['cut short', good.slice(0, -200)],
    ['not a Pushdown save', read('version-2/my-level.replay')],
    ['not a Pushdown save', read('version-2/settings.json')],
    ['not a Pushdown save', 'null'],
    ['newer Pushdown', JSON.stringify({ format: 'pushdown-save', version: 2 })],
    ['newer Pushdown', edited((json) => json.progress.version++)],
    ['at version.', edited((json) => (json.version = 0))],
    ['at progress.', edited((json) => delete json.progress)],
    ['at progress.levels.', edited((json) => (json.progress.levels = []))],
    [
      'at progress.levels.foundry-1.finished.',
      edited((json) => (json.progress.levels['foundry-1'].finished = 1)),
    ],
    ['at progress.levels.foundry-2.', edited((json) => (json.progress.levels['foundry-2'] = null))],
    ['.cogs.', good.replace(/"cogs": \[\s+\d+/, '"cogs": [-1')],
    ['at progress.', edited((json) => (json.progress.extra = deep))],
    ['changed since', good.replace('"foundry-2"', '"foundry-Z"')],
    ['at ghosts.1.', edited((json) => (json.ghosts[1].text += 'x'))],
    ['at ghosts.0.file.', edited((json) => (json.ghosts[0].file = '../settings-0.json'))],
  ])('that is bad changes nothing, and says "%s" (%#)', (why, text) => {
    const files = releasedSave();
    expect(bringIn(openSaves(files).saves, 1, text).failure).toContain(why);
    expect(files).toEqual(releasedSave());
  });

  describe('is imported whole or not at all', () => {
    function used() {
      const files = releasedSave('version-2/progress-cistern.json');
      openSaves(files).saves.handle({ type: 'name', slot: 1, name: 'Ada' });
      return files;
    }
    const [before, after] = [exported(used()), good].map((text) => JSON.parse(text));
    // The two ghosts, the progress file, and its copy.
    const outcomes = [before, before, before, after];

    it.each([0, 1, 2, 3])('when storage is full after %i writes', (allowed) => {
      const files = used();
      let writes = 0;
      const beforeWrite = () => {
        if (writes++ >= allowed) throw new DOMException('Full', 'QuotaExceededError');
      };
      const { saves } = openSaves(files, { writable: true, beforeWrite });
      const { failure } = bringIn(saves, 1, good);
      expect(JSON.parse(exported(files))).toEqual(outcomes[allowed]);
      expect(JSON.parse(formatSave(saves.progress.export()))).toEqual(outcomes[allowed]);
      if (outcomes[allowed] === after) expect(failure).toBeUndefined();
      else expect([failure, files]).toEqual([expect.stringContaining('not enough room'), used()]);
    });

    it('when the power fails before any of its writes', () => {
      const [files, moments] = [used(), []];
      const beforeWrite = () => moments.push({ ...files });
      bringIn(openSaves(files, { writable: true, beforeWrite }).saves, 1, good);
      expect(moments.map((moment) => JSON.parse(exported(moment)))).toEqual(outcomes);
      // What was half written does not turn up in the next save to take the slot.
      erase(openSaves(moments[2]).saves, 1);
      expect(JSON.parse(exported(moments[2])).ghosts).toEqual([]);
    });

    it('when the disk is read-only', () => {
      const files = used();
      expect(bringIn(openSaves(files, { writable: false }).saves, 1, good).failure).toContain('read-only');
      expect(files).toEqual(used());
    });
  });
});
