import { expect, test } from 'vitest';
import { nameOf, subjectOf, subjectsInView } from '#inspector/subjects';
import { scene, thing } from '#support/scene';

const view = { toPicture: (x, y) => ({ x, y }) };

test('called echoes can be picked, each under its caller’s name, and crates cannot', () => {
  const { world } = scene({ things: [thing('crate', [25, 18, 2, 2])] }).play(
    '5 |',
    '1 push | push',
    '1 call | call',
  );
  const subjects = subjectsInView(world, view);
  expect(subjects.map(nameOf)).toEqual(['hero', 'second hero', 'called echo', "second hero's echo"]);
  expect(subjects.map(({ id }) => subjectOf(world, id))).toEqual(subjects);
  expect(subjectOf(world, 10)).toBeUndefined();
});
