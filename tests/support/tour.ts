/** A tour of every screen and dialog, for tests that look at each: for its layout, its access or its leaks. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { loadLevel } from '#cli/level-files';
import { activeBoss } from '#game/enemies/bosses/boss';
import { record, type Span, ticksOf } from '#game/replay/replay';
import { World } from '#game/world/world';
import { campaignOrder } from '#level/campaign';

import { formatSave } from '#saves/exported-save';
import { versionOf } from '#saves/level-version';
import type { Screen } from '#screens/chart';
import { puzzleAt } from '#solver/way-through';
import { openSaves } from './memory-store';
import { playRoute, routeOf, routeToCheckpoint } from './play-route';
import { releasedSave } from './save-slots';
import { drop } from './screens';
import { padIds } from './simulated-pad';
import type { Tourist } from './tourist';
import { progressAfter, winningAll } from './won';

export interface Leg {
  readonly name: string;
  /** The screens that it stops at. */
  readonly screens: readonly Screen[];
  walk(tourist: Tourist): Promise<void>;
}

const minutes = 3600;
const long = { ticks: 12.5 * minutes, ghost: 'none' };
const starter = () => readFileSync('resources/levels/starter.tmx', 'utf8');

/** A finished campaign, with every sort of record that a list can show. */
function finishedSave() {
  const levels = Object.fromEntries(campaignOrder.map((id) => [id, { finished: true, medal: 'silver' }]));
  const version = versionOf(loadLevel('foundry-1'));
  const { savePoint } = routeToCheckpoint('foundry-1').world;
  const records = { [version]: { assisted: long }, earlier: { plain: long } };
  return {
    openingSeen: true,
    levels: {
      ...levels,
      'foundry-1': { finished: true, records, checkpoint: { version, savePoint } },
      starter: { records: { earlier: { plain: long, assisted: long } } },
    },
  };
}

/** A level's route, for as long as it takes something to come about. */
function routeUntil(id: string, hasArrived: (world: World) => unknown) {
  const world = new World(loadLevel(id));
  const spans: Span[] = [];
  for (const commands of ticksOf(routeOf(id).spans)) {
    if (hasArrived(world)) break;
    record(spans, commands);
    world.step(commands);
  }
  return spans;
}

/** A time attack that has reached the last lamp of the last level, and the input from there to the exit. */
function nearlyFinishedRun() {
  const last = campaignOrder.at(-1);
  const world = new World(loadLevel(last));
  let [spans, { savePoint }] = [[] as Span[], world];
  for (const commands of ticksOf(routeOf(`proofs/${last}`).spans)) {
    if (world.finished) break;
    world.step(commands);
    if (world.events.some(({ type }) => type === 'respawn')) [spans, savePoint] = [[], world.savePoint];
    record(spans, commands);
  }
  const splits = campaignOrder.map((level) => {
    return { level, version: versionOf(loadLevel(level)), ticks: 3 * minutes, deaths: 12, isBest: false };
  });
  const foothold = { version: splits.at(-1).version, savePoint, ticks: minutes, deaths: 2 };
  const attempt = {
    category: 'plain',
    isPractice: false,
    splits: splits.slice(0, -1),
    foothold,
    holder: null,
  };
  return { spans, campaign: { attempts: 2, attempt, bests: [{ category: 'plain', splits }] } };
}

/** Dropping a file that the game cannot open brings up a notice of two lines or more. */
export function raiseNotice(page: Page) {
  return drop(page, { 'a picture of a cat, which has rather a long name.png': '' });
}

export const tour: readonly Leg[] = [
  {
    name: 'the first run',
    screens: ['Welcome'],
    async walk(tourist) {
      await tourist.arriveNew();
      await tourist.keys('ArrowDown', 'ArrowDown', 'ArrowLeft', 'ArrowUp');
      await tourist.look('welcome');
    },
  },
  {
    name: 'the title and its menus',
    screens: ['Title', 'Credits', 'Slots', 'Levels'],
    async walk(tourist) {
      const { page } = tourist;
      await tourist.arrive('/', 'Title', finishedSave());
      await tourist.look('title');
      await tourist.peek('New game');
      await tourist.peek('Credits');
      await tourist.press('Save slots');
      await tourist.look('slots');
      await tourist.peek('Erase slot 1');
      await drop(page, { 'a.pdsave': formatSave(openSaves(releasedSave()).progress.export()) });
      await tourist.look('import');
      await tourist.peek('Import into slot 1');
      await tourist.keys('Escape');
      await tourist.plug(0, padIds.xbox);
      await tourist.peek('Name slot 1');
      await tourist.keys('Escape');
      await tourist.press('Levels');
      await tourist.everyTab('levels');
      await tourist.tab('campaign');
      await tourist.peek('The Foundry - I');
    },
  },
  {
    name: 'the settings',
    screens: ['Settings', 'PadSetup'],
    async walk(tourist) {
      await tourist.arrive('/', 'Title');
      await tourist.press('Settings');
      await tourist.everyTab('settings');
      await tourist.tab('controls');
      await tourist.peek('Reset keyboard and mouse');
      await tourist.press('Jump, first binding');
      await tourist.look('rebind');
      await tourist.keys('KeyQ');
      await tourist.look('rebound');
      await tourist.press('OK');
      await tourist.plug(0, padIds.xbox);
      await tourist.tab('video');
      await tourist.tab('controls');
      await tourist.look('pad');
      await tourist.plug(1, padIds.raw);
      await tourist.look('pad set-up');
    },
  },
  {
    name: 'the Workshop and the editor',
    screens: ['Editor', 'Testing', 'Problems'],
    async walk(tourist) {
      const { page } = tourist;
      await tourist.arrive('/', 'Title');
      await drop(page, {
        'a.tmx': starter().replace('tilewidth="16"', 'tilewidth="8"').replace(/exit/g, 'exot'),
      });
      await tourist.reach('Problems');
      await tourist.look('problems');
      await tourist.press('Back');
      await tourist.reach('Levels');
      await tourist.tab('workshop');
      await tourist.look('own levels');
      for (const name of ['Delete a.tmx', 'Edit a copy', 'Paste a code']) await tourist.peek(name);
      await tourist.press('New level');
      await tourist.reach('Editor');
      await tourist.look('editor');
      for (const name of ['Shortcuts', 'Share']) await tourist.peek(name);
      await tourist.keys('Shift+P');
      await tourist.look('test run');
      await tourist.keys('Escape');
      for (const [at, kind] of ['Switch', 'Scenery', 'Recursor'].entries()) {
        await tourist.press(kind);
        await page.mouse.click((0.3 + at / 7) * page.viewportSize().width, 0.3 * page.viewportSize().height);
        await tourist.look(`editor ${kind}`);
      }
      await page.evaluate(() => {
        IDBDatabase.prototype.transaction = () => {
          throw new DOMException('', 'QuotaExceededError');
        };
      });
      await tourist.keys('Control+Z');
      await tourist.peek('Workshop');
    },
  },
  {
    name: 'a level',
    screens: ['Play', 'Pause', 'Moves', 'Study', 'Ghosts', 'Hints', 'HintGhost', 'Hub', 'NoPicture'],
    async walk(tourist) {
      const { page } = tourist;
      await tourist.arrive('/?level=foundry-1', 'Play');
      await tourist.run(60);
      await tourist.look('card');
      await tourist.arrive('/?level=foundry-1', 'Play');
      await playRoute(
        tourist.clock,
        routeUntil('foundry-1', ({ level, party }) => puzzleAt(level, party.leader)),
      );
      await tourist.look('play');
      await tourist.keys('Escape');
      await tourist.look('pause');
      for (const name of ['Moves', 'Survey', 'Ghost']) await tourist.peek(name);
      await tourist.press('Hint');
      await tourist.press('Tell me the plan');
      await tourist.look('hints');
      await tourist.peek('Show me');
      await tourist.keys('Escape');
      await tourist.press('Back to the tower');
      await tourist.reach('Hub');
      await tourist.run(30);
      await tourist.look('hub');
      await tourist.keys('Escape');
      await tourist.look('hub pause');
      await tourist.keys('Escape');
      await page.evaluate(() => {
        document
          .querySelector('canvas')
          .getContext('webgl2')
          .getExtension('WEBGL_lose_context')
          .loseContext();
      });
      await tourist.reach('NoPicture');
      await tourist.look('no picture');
    },
  },
  {
    name: 'a boss, the inspector and the results',
    screens: ['Hold', 'Complete', 'Loading'],
    async walk(tourist) {
      const { page } = tourist;
      await tourist.arrive('/?level=foundry-boss', 'Play', finishedSave());
      await playRoute(tourist.clock, routeUntil('foundry-boss', activeBoss));
      await tourist.run(60);
      await tourist.look('boss');
      await tourist.keys('F1');
      await tourist.waitFor('#inspector');
      await tourist.keys('Escape');
      await tourist.look('inspector');
      await tourist.arrive('/?level=starter', 'Play');
      await playRoute(tourist.clock, routeOf('starter').spans);
      await tourist.reach('Complete');
      await tourist.look('complete');
      await raiseNotice(page);
      await tourist.run(60);
      await tourist.look('notice');
      await tourist.press('Quit to title');
      await tourist.reach('Title');
      await page.route('**/hub*.tmx', () => {});
      await tourist.press('The tower');
      await tourist.reach('Loading');
      await tourist.look('loading');
    },
  },
  {
    name: 'time attack',
    screens: ['TimeAttack', 'Splits', 'FinalTable'],
    async walk(tourist) {
      const { spans, campaign } = nearlyFinishedRun();
      await tourist.arrive('/', 'Title', { ...finishedSave(), timeAttack: { campaign } });
      await tourist.press('Time attack');
      await tourist.waitFor('.figures');
      await tourist.everyTab('time attack');
      await tourist.tab('campaign');
      for (const name of ['Restart run', 'Abandon run']) await tourist.peek(name);
      await tourist.press('Continue run');
      await tourist.reach('Play');
      await tourist.look('live splits');
      await tourist.keys('Escape');
      await tourist.look('run pause');
      await tourist.peek('Splits');
      await tourist.press('Resume');
      await playRoute(tourist.clock, spans);
      await tourist.reach('FinalTable');
      await tourist.look('final table');
    },
  },
  {
    name: 'trials, duets and trophies',
    screens: ['PartnerWanted', 'TwoPlayers', 'Finale'],
    async walk(tourist) {
      await tourist.arrive('/?level=hub', 'Hub', progressAfter(winningAll));
      await tourist.run(10);
      await tourist.look('trophy');
      await tourist.keys('KeyW');
      await tourist.reach('Finale');
      await tourist.run(120);
      await tourist.look('finale');
      await tourist.arrive('/?level=trial-01', 'Play');
      await tourist.look('trial');
      await playRoute(tourist.clock, routeOf('trial-01').spans);
      await tourist.reach('Complete');
      await tourist.look('trial complete');
      await tourist.arrive('/?level=duet-01', 'PartnerWanted');
      await tourist.look('partner wanted');
      await tourist.press('Share the keyboard');
      await tourist.look('two players');
      await tourist.press('Play');
      await tourist.run(5);
      await tourist.look('duet');
      await tourist.keys('Escape');
      await tourist.look('duet pause');
      await tourist.peek('Two players');
    },
  },
  {
    name: 'the story',
    screens: ['News', 'Ending', 'Totals', 'Opening'],
    async walk(tourist) {
      const levels = Object.fromEntries(campaignOrder.map((id) => [id, { finished: true }]));
      await tourist.arrive('/', 'Title', { levels, hasNews: true });
      await tourist.reach('News');
      await tourist.look('news');
      await tourist.keys('Escape');
      await tourist.press('See the ending');
      await tourist.reach('Ending');
      await tourist.run(150);
      await tourist.look('ending');
      await tourist.keys('Escape');
      await tourist.reach('Totals');
      await tourist.look('totals');
      await tourist.run(60);
      await tourist.press('Back to the title');
      await tourist.reach('Title');
      await tourist.press('New game');
      await tourist.press('Begin');
      await tourist.reach('Opening');
      for (let shot = 0; shot < 7; shot++) await tourist.keys('Enter');
      await tourist.run(120);
      await tourist.look('opening');
    },
  },
];
