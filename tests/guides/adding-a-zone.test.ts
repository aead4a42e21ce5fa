import { expect, test } from 'vitest';
import { followGuide } from '#support/guide';

test('the guide gives a map a zone with its own picture, colours and music', () => {
  const project = followGuide('docs/adding-a-zone.md');
  expect(project.pushdown('check', 'starter')).toMatch(/Zone +glacier/);
  const seen = project.evaluate(`
    import { renderScore } from '#audio/music/render-score';
    import { scores } from '#audio/music/scores/index';
    import { loadLevel } from '#cli/level-files';
    import { World } from '#game/world/world';
    import { campaignZones } from '#level/campaign';
    import { zoneColours } from '#screens/zone-colours';
    import { HeadlessView } from '#support/headless-view';
    const level = loadLevel('starter');
    const [own, borrowed] = ['glacier', 'cistern'].map((zone) => new HeadlessView(new World({ ...level, zone })).frame().data);
    console.log(JSON.stringify({
      differs: own.filter((byte, at) => byte !== borrowed[at]).length / own.length,
      colour: zoneColours(level.zone)['--zone-5'],
      isInCampaign: campaignZones.includes(level.zone),
      peak: renderScore(scores.glacier).base[0].reduce((most, sample) => Math.max(most, sample), 0),
    }));`);
  expect(seen).toMatchObject({ colour: '#f2f7f0', isInCampaign: false });
  expect(seen.differs).toBeGreaterThan(0.5);
  expect(seen.peak).toBeGreaterThan(0.05);
}, 180_000);
