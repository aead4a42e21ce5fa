/** What happens when everything has been won, and the Mainwheel is set going. */
import type { KeeperName } from '#game/props/keeper';
import type { Winnings } from '#game/props/trophy';
import { isComplete } from '#saves/winnings';
import { ticksPerSecond } from '#shared/units';
import { during, type Eyes } from '#view/cast/keepers/figure';
import { times } from '#view/cast/rig/geometry';
import { type Message, msg } from '#words';
import { narrate, type Shot, type ShotSound, say } from '../shot';
import { hall } from './hall';
import { type Lawn, lawn } from './lawn';
import { type Outside, outside, storeys } from './outside';

const seconds = (count: number): number => count * ticksPerSecond;
const bangs = times(5, (bang): ShotSound => [(bang + 0.4) / 5, 'shotBurst']);

function winding(winnings: Winnings): Shot[] {
  const speaks = (who: KeeperName, words: Message, eyes: Eyes, speed: number): Shot => ({
    ...say(who, words, hall(winnings, { talker: who, eyes, speed })),
    sounds: times(Math.ceil(4 * speed), (tick) => [tick / Math.ceil(4 * speed), 'timerTick']),
  });
  return [
    speaks(
      'ladle',
      msg('Every cog on its pin, and every cup on its shelf. I have always wondered what it does.'),
      'glad',
      0.4,
    ),
    speaks(
      'folio',
      msg('I have the plans here. "Whatever is pushed down must, in due course..."'),
      'open',
      0.9,
    ),
    speaks('sluice', msg("Must what? Read a bit quicker. That's not a noise I know."), 'open', 1.8),
    speaks('folio', msg('It just says "pop".'), 'wide', 3.4),
  ];
}

function rising({ medals }: Winnings): Shot[] {
  const risen: Outside = { risen: storeys };
  const lit: Outside = { ...risen, litStoreys: storeys };
  const dressed: Outside = { ...lit, medals };
  return [
    { scene: outside(() => ({ risen: 0 })), ticks: seconds(1.5), sounds: [[0, 'surge']] },
    {
      scene: outside((share) => ({ risen: storeys * share })),
      ticks: seconds(1.6 * storeys),
      sounds: times(storeys, (storey) => storey / storeys).flatMap((share): ShotSound[] => [
        [share, 'echoPop'],
        [share, 'bossSlam'],
      ]),
    },
    narrate(
      msg('They had built the tower downward, so nobody had ever seen it from the side.'),
      outside(() => risen),
    ),
    {
      scene: outside((share) => ({
        ...risen,
        litStoreys: Math.min(storeys, Math.floor(share * (storeys + 1)) + 1),
      })),
      ticks: seconds(3),
      sounds: times(storeys, (storey) => [storey / (storeys + 1), 'checkpoint']),
    },
    say(
      'sluice',
      msg('Well. That explains the plumbing.'),
      outside((share) => ({ ...lit, steam: 0.4 * share })),
    ),
    {
      scene: outside(() => ({ ...lit, steam: 1 })),
      ticks: seconds(2.5),
      sounds: [
        [0, 'kettleWhistle'],
        [0.3, 'kettleSteam'],
      ],
    },
    {
      ...say(
        'ladle',
        msg('There. I said it was just coming to the boil. Hold the cup still, dear.'),
        outside((share) => ({ ...dressed, poured: during(share, 0.05, 0.5) })),
      ),
      sounds: [
        [0.05, 'floodStart'],
        [0.5, 'splash'],
      ],
    },
  ];
}

function teatime(hasFriend: boolean): Shot[] {
  const party: Lawn = { view: 'table', eyes: 'glad', hand: 'cup', hasFriend: false };
  const speaks = (who: KeeperName, words: Message, change: Partial<Lawn> = {}): Shot =>
    say(who, words, lawn({ ...party, hasFriend, talker: who, ...change }));
  const friendArrives = [
    speaks('tally', msg('Um. There are two Questions now. That makes ten.'), { from: 'right', eyes: 'wide' }),
    speaks('folio', msg('Off by one. Again.'), { eyes: 'open' }),
    speaks('ladle', msg('Never mind. Any friend of yours, dear. I believe we have enough in the pot.')),
  ];
  return [
    say('forgemaster', msg('I KEPT IT WARM.'), lawn({ ...party, view: 'left' })),
    say(
      'leviathan',
      msg('Four hundred years in the pot. You may want milk.'),
      lawn({ ...party, view: 'left' }),
    ),
    say(
      'redactor',
      msg('I have been through this evening twice, and I can find nothing to take out.'),
      lawn({ ...party, from: 'left', view: 'right' }),
    ),
    say(
      'recursor',
      msg('How many are we? One moment. No. I can see everybody from here. Nine.'),
      lawn({ ...party, view: 'right' }),
    ),
    ...(hasFriend ? friendArrives : []),
    speaks(
      'ladle',
      msg('Now then. I never did find out. Does anyone take sugar?'),
      hasFriend ? {} : { from: 'right' },
    ),
    speaks('tally', msg("I'll just ask below."), { eyes: 'open' }),
    speaks('sluice', msg("That's grass, Tally."), { eyes: 'open' }),
    { scene: lawn({ ...party, hasFriend, eyes: 'wide' }), ticks: seconds(1.5) },
    speaks('tally', msg("Oh. Then I suppose it's up to me. Two, please."), { eyes: 'open' }),
    { scene: lawn({ ...party, hasFriend, hand: 'toast' }), ticks: seconds(3), sounds: bangs },
  ];
}

/** It has the player's own medals in it, and player two as well if every duet is finished. */
export function finale(winnings: Winnings): Shot[] {
  const hasFriend = isComplete(winnings, 'duets');
  const night = outside(() => ({
    risen: storeys,
    litStoreys: storeys,
    steam: 0.45,
    medals: winnings.medals,
    fireworks: { inPairs: hasFriend },
  }));
  return [
    ...winding(winnings),
    ...rising(winnings),
    ...teatime(hasFriend),
    {
      ...narrate(
        msg('Every question had come back with its answer, and nobody was waiting for anybody.'),
        night,
      ),
      sounds: bangs,
    },
    { scene: night, ticks: seconds(5), sounds: bangs },
  ];
}
