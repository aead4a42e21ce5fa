import { expect, test } from 'vitest';
import { followGuide } from '#support/guide';

test('two new files and two lines make a hopper that plays, is drawn and is in the Tiled kit', () => {
  const project = followGuide('docs/adding-an-enemy.md');
  expect([project.created.length, project.newLines]).toEqual([2, [1, 1]]);
  expect(project.pushdown('check', 'hopper.tmx')).toContain('1 hopper');
  const lines = project.pushdown('replay', 'hopper.replay', '--trace').trim().split('\n');
  expect(JSON.parse(lines.at(-2)).players[0].health).toBe(4);
  const seen = project.evaluate(`
    import { loadLevel } from '#cli/level-files';
    import { World } from '#game/world/world';
    import { kinds } from '#game/world/kinds';
    import { kitFiles } from '#level/kit';
    import { HeadlessView } from '#support/headless-view';
    const level = loadLevel('hopper.tmx');
    const bare = { ...level, objects: level.objects.map((each) => (each.id === 3 ? { ...each, type: 'none' } : each)) };
    const [drawn, empty] = [level, bare].map((each) => new HeadlessView(new World(each)).frame().data);
    console.log(JSON.stringify({
      differs: drawn.filter((byte, at) => byte !== empty[at]).length,
      template: kitFiles(kinds).get('templates/hopper.tx'),
    }));`);
  expect(seen.differs).toBeGreaterThan(300);
  expect(seen.template).toContain('name="facing"');
}, 180_000);
