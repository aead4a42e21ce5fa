/** Props and enemies ask what a thing can do, so a body of a class that they have never heard of works with them. */
import { expect, test } from 'vitest';
import { Body } from '#game/physics/body';
import { floorY, scene, thing } from '#support/scene';

class Dummy extends Body {
  kind = 'dummy';
  hits = 0;

  constructor(world, id) {
    super(world, id);
    this.width = 14;
    this.height = 26;
  }

  enlist(roles) {
    super.enlist(roles);
    roles.others.push(this);
    roles.targetable.push(this);
  }

  step() {
    this.fall();
    this.move();
  }

  takeHit(hit) {
    hit.outcome = 'landed';
    this.hits++;
  }

  crush() {}
}

function withDummy(things, column, y = floorY) {
  const s = scene({ things, spawn: [2, 19] });
  const dummy = new Dummy(s.world, s.world.registry.nextId());
  dummy.placeAt(column * 16 + 8, y);
  s.world.registry.add(dummy);
  return { s, dummy };
}

test('whatever has weight holds a plate down', () => {
  const { s, dummy } = withDummy([thing('switch', [20, 19], { style: 'plate', channel: 'a' })], 20);
  expect(s.play('20').thing().on).toBe(true);
  Object.defineProperty(dummy, 'hasWeight', { value: false });
  expect(s.play('20').thing().on).toBe(false);
});

test('whatever wears ledges brings one down', () => {
  const { s, dummy } = withDummy([thing('crumble', [19, 16, 3, 0.5])], 20, 16 * 16);
  expect(s.play('60').count('crumbled')).toBe(0);
  Object.defineProperty(dummy, 'wearsLedges', { value: true });
  expect(s.play('60').count('crumbled')).toBe(1);
});

test.each(['sentry', 'duelist', 'bulwark', 'wisp'])(
  'a %s goes for whatever can be targeted, and hits it',
  (kind) => {
    const { s, dummy } = withDummy([thing(kind, [30, 19])], 26);
    s.play('240');
    expect([s.thing().target.kind, dummy.hits > 0]).toEqual(['dummy', true]);
  },
);
