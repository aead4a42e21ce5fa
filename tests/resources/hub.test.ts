import { describe, expect, it } from 'vitest';
import { loadLevel } from '#cli/level-files';
import { entrance } from '#game/props/entrance';
import { keeper } from '#game/props/keeper';
import { trophy } from '#game/props/trophy';
import { campaignOrder } from '#level/campaign';
import { duetIds } from '#level/duets';
import { footOf } from '#level/geometry';
import { hubId } from '#level/hub';
import { trialIds } from '#level/trials';
import { cogsInCampaign } from '#saves/trial-progress';
import { command } from '#shared/command';
import { playDesk } from '#support/play-desk';
import { findingCogs, finishing, spending, winningAll } from '#support/won';
import { pins } from '#view/cast/trophies/wheel';

const hub = loadLevel(hubId);
const doors = hub.objects.filter(entrance.owns);
const footOfDoor = (id) => footOf(doors.find(({ level }) => level === id));
/** The middles of the hatches and of the draughts. */
const [hatchX, draughtX] = ['door', 'current'].map(
  (name) => footOf(hub.objects.find(({ type }) => type === name)).x,
);

const galleries = trialIds.map((id) => footOfDoor(id).y);
const trophyOf = (shows) => hub.objects.filter(trophy.owns).find((each) => each.shows === shows);

function visitAfter(changes, from?: string) {
  const desk = playDesk();
  desk.profile.record(...changes);
  return desk.openHub(hub, from);
}

/** In the hub, having passed every level before `next`. */
function visit(next: string | undefined, from?: string) {
  const passed = next === undefined ? campaignOrder : campaignOrder.slice(0, campaignOrder.indexOf(next));
  return visitAfter(finishing(...passed), from);
}

/** Heads for a place as a player would: by the hatch, by the draught, and then along the floor. Returns the seconds taken. */
function headFor({ play }, target, players = 1) {
  const { world } = play.run;
  const [hero] = world.heroes;
  let footing = hero.y;
  for (let tick = 0; tick < 20 * 60; tick++) {
    if (hero.onFloor) footing = hero.y;
    const rise = footing - target.y;
    if (hero.onFloor && rise === 0 && Math.abs(hero.x - target.x) < 8) return tick / 60;
    const isAbove = rise < 0 && target.y - hero.y > 90;
    const goal = isAbove ? hatchX : rise > 0 ? draughtX : target.x;
    const way = Math.abs(goal - hero.x) < 6 ? 0 : Math.sign(goal - hero.x);
    const mustCrossHatch = !isAbove && way * (hatchX - hero.x) > 0 && Math.abs(hatchX - hero.x) < 36;
    const jumps = hero.onFloor
      ? tick % 2 === 0 && (mustCrossHatch || (rise > 0 && way === 0))
      : hero.vy < -150;
    const held = [
      way < 0 && 'left',
      way > 0 && 'right',
      Math.abs(goal - hero.x) > 20 && 'run',
      jumps && 'jump',
    ];
    play.advance(play.run, [command(...held.filter(Boolean)), command()].slice(0, players));
  }
  return Number.POSITIVE_INFINITY;
}

/** The same, and up to a gallery by the step beside the shaft. */
function walkTo(desk, target, players = 1) {
  if (!galleries.includes(target.y)) return headFor(desk, target, players);
  // A jump over the hatch may land on the step, so first get down to the floor beyond it.
  const columns = target.x < hatchX ? [24, 26.5] : [39, 37.5];
  const toStep = columns.reduce(
    (seconds, column) => seconds + headFor(desk, { x: column * 16, y: target.y + 6 * 16 }),
    0,
  );
  desk.press('10', '25 jump', '15', '25 jump', '15');
  return toStep + 90 / 60 + headFor(desk, target);
}

describe('the hub', () => {
  it('has one door to each level of the campaign, to Training and to each trial and duet', () => {
    expect(doors.map(({ level }) => level).sort()).toEqual(
      [...campaignOrder, ...trialIds, ...duetIds, 'training'].sort(),
    );
  });

  it('opens at the door just left, or else at the next one', () => {
    const placeIn = ({ play }) => ({ x: play.run.world.heroes[0].x, y: play.run.world.heroes[0].y });
    expect(placeIn(visit('cistern-2', 'foundry-3'))).toEqual(footOfDoor('foundry-3'));
    expect(placeIn(visit('cistern-2', 'custom:mine.tmx'))).toEqual(footOfDoor('cistern-2'));
  });

  it('takes a player through an open door on a tap of Up, and not through a locked one', () => {
    const desk = visit('foundry-2');
    walkTo(desk, footOfDoor('foundry-3'));
    expect(desk.press('10', '1 up').play.onward).toBeUndefined();
    walkTo(desk, footOfDoor('foundry-2'));
    expect(desk.press('10', '1 up').play.onward.id).toBe('foundry-2');
  });

  it('reads a level in any letter case, and opens whatever a door is said to lead to', () => {
    const levelOf = (level) => entrance.carry({ level, whenOpen: [], whenPassed: [] }).level;
    expect([' Foundry-1', 'custom:Mine.tmx'].map(levelOf)).toEqual(['foundry-1', 'custom:Mine.tmx']);
    const objects = hub.objects.map((each) =>
      entrance.owns(each) ? { ...each, level: 'constructor' } : each,
    );
    expect(() => playDesk().openHub({ ...hub, objects })).not.toThrow();
  });

  it.each([
    ['foundy-1', /Did you mean "foundry-1"/],
    ['My Level.tmx', /write custom: and its path/],
  ])('is told of a door to %s when the map is read', (level, remedy) => {
    expect(entrance.check({ level }, [])?.[1]).toMatch(remedy);
  });

  it('is not left at once by an Up that is still held from a menu', () => {
    expect(visit('foundry-1').press('30 up').play.onward).toBeUndefined();
  });

  it.each([
    ['foundry-boss', 'cistern-1'],
    ['cistern-boss', 'archive-1'],
    ['archive-boss', 'overflow-1'],
  ])('keeps the way down shut until %s is passed', (boss, below) => {
    expect(walkTo(visit(boss), footOfDoor(below))).toBe(Number.POSITIVE_INFINITY);
    expect(walkTo(visit(below, boss), footOfDoor(below))).toBeLessThan(6);
  });

  it('has every door within ten seconds of the deepest, there and back', () => {
    const desk = visit(undefined, 'overflow-boss');
    const trips = doors.flatMap((door) =>
      [footOf(door), footOfDoor('overflow-boss')].map((place) => [door.level, walkTo(desk, place)]),
    );
    expect(trips.filter(([, seconds]) => seconds > 10)).toEqual([]);
    expect(desk.play.run.deaths).toBe(0);
  });

  it('lets a player who has come out of a level far ahead of their progress climb to the top', () => {
    expect(walkTo(visit('foundry-1', 'overflow-3'), footOfDoor('foundry-1'))).toBeLessThan(10);
  });

  it('brings a second player along, who can take a door too', () => {
    const desk = visit(undefined, 'foundry-1');
    const { run } = desk.play;
    walkTo(desk, footOfDoor('overflow-2'), 2);
    const [first, second] = run.world.heroes;
    expect(second.y).toBe(first.y);
    for (let tick = 0; tick < 200 && !desk.play.onward; tick++)
      desk.play.advance(run, [command(), tick % 10 < 8 ? command('left') : command('up')]);
    expect(desk.play.onward.id).toMatch(/^overflow-/);
  });

  it('stirs the keepers as the bosses fall, and wakes each after their floor of the Return', () => {
    const stirs = (next) => {
      const { world } = visit(next).play.run;
      return hub.objects.filter(keeper.owns).map(({ id }) => world.entity(id).stir);
    };
    expect(stirs('foundry-boss')).toEqual([0, 0, 0, 0]);
    expect(stirs('archive-1')).toEqual([2 / 5, 1 / 4, 0, 0]);
    expect(stirs('return-3')).toEqual([4 / 5, 3 / 4, 1, 1]);
    for (const { channels, speeches } of hub.objects.filter(keeper.owns))
      expect(speeches).toHaveLength(channels.length + 1);
  });
});

describe("the hub's rewards", () => {
  it('bar a trial until there are cogs enough', () => {
    const [cheap, dear] = [trialIds[4], trialIds[5]];
    const desk = visitAfter(findingCogs(6));
    expect(walkTo(desk, footOfDoor(dear))).toBeLessThan(10);
    expect(desk.press('10', '1 up').play.onward).toBeUndefined();
    const again = visitAfter(findingCogs(6));
    walkTo(again, footOfDoor(cheap));
    expect(again.press('10', '1 up').play.onward.id).toBe(cheap);
  });

  it('open the way down to a trial that was finished before it had a price', () => {
    expect(walkTo(visitAfter(finishing('trial-10')), footOfDoor('trial-10'))).toBeLessThan(10);
  });

  it('have a pin on the wheel for each cog', () => {
    expect(pins).toHaveLength(cogsInCampaign);
  });

  it('are shown on the trophies and on the doors', () => {
    const [first, second] = trialIds;
    const { world } = visitAfter([
      ...findingCogs(2),
      ...finishing(first, second, 'duet-02', 'cistern-boss'),
      spending(second, 1, 1),
      { type: 'medal', level: 'foundry-3', medal: 'silver' },
    ]).play.run;
    const shown = (shows) => [0, 1, 2].map((place) => world.entity(trophyOf(shows).id).gradeAt(place));
    expect(['cogs', 'trials', 'duets', 'bosses', 'medals'].map(shown)).toEqual([
      [1, 1, 0],
      [1, 2, 0],
      [0, 1, 0],
      [0, 1, 0],
      [0, 0, 2],
    ]);
    const standing = (id) => world.entity(doors.find(({ level }) => level === id).id).standing();
    expect([first, second, 'foundry-3'].map(standing)).toMatchObject([
      { madePar: false },
      { madePar: true },
      { medal: 2 },
    ]);
  });

  it('bring a player who has won everything to the wheel, which starts only for them, and as often as they like', () => {
    const tap = (desk) => desk.press('10', '1 up').play.onward === 'Finale';
    expect(tap(visitAfter(winningAll, 'trial-40'))).toBe(true);
    const seen = visitAfter([...winningAll, { type: 'finale-seen' }], 'foundry-1');
    expect(seen.play.run.world.heroes[0].x).toBe(footOfDoor('foundry-1').x);
    walkTo(seen, footOf(trophyOf('cogs')));
    expect(tap(seen)).toBe(true);
    expect(tap(visitAfter(winningAll.slice(1)))).toBe(false);
  });
});
