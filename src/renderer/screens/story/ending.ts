import type { KeeperName } from '#game/props/keeper';
import { ticksPerSecond } from '#shared/units';
import { lerp } from '#view/art/numbers';
import { during } from '#view/cast/keepers/figure';
import { type Message, msg } from '#words';
import { alongTheTower } from './scenes';
import { narrate, type Shot, say } from './shot';
import { cupPlaces, type Party, pouringReach, teaParty } from './tea-party';

const laid: Party = {
  eyes: 'open',
  ladle: { x: 98, facing: 1, hand: 'pot' },
  guests: [
    ['folio', 290],
    ['sluice', 258],
    ['tally', 226],
  ],
  guestsHand: 'down',
  cups: 4,
  full: 0,
};
const arrived: Party = { ...laid, hero: { x: 50, clip: 'Idle' } };
const noticed: Party = { ...arrived, eyes: 'wide', ladle: { x: 98, facing: -1, hand: 'pot' } };
const served: Party = {
  eyes: 'glad',
  ladle: { x: 108, facing: 1, hand: 'cup' },
  guests: [
    ['folio', 56],
    ['sluice', 272],
    ['tally', 222],
  ],
  guestsHand: 'cup',
  cups: 0,
  full: 0,
  hero: { x: 162, clip: 'Idle', isOnTable: true },
};

function speaks(
  who: KeeperName,
  words: Message,
  party: Party,
  change?: (share: number) => Partial<Party>,
): Shot {
  return say(
    who,
    words,
    teaParty((share) => ({ ...party, talker: who, ...change?.(share) })),
  );
}

/** Ladle steps back along the table, and fills each cup in turn. */
function pouring(share: number): Party {
  const turn = Math.min(cupPlaces.length - 0.01, share * cupPlaces.length);
  const [index, within] = [Math.floor(turn), turn % 1];
  const to = cupPlaces[index] as number;
  const x = Math.round(lerp(cupPlaces[index - 1] ?? to, to, during(within, 0, 0.3))) - pouringReach;
  return {
    ...arrived,
    eyes: 'glad',
    ladle: { x, facing: 1, hand: within > 0.3 ? 'pouring' : 'pot' },
    cups: cupPlaces.length,
    full: index + Number(within > 0.7),
  };
}

const toast: Party = { ...served, ladle: { ...served.ladle, hand: 'toast' }, guestsHand: 'toast' };

// Translators: the ending, in order. The keepers counted the cups for tea, and were off by one.
export const ending: readonly Shot[] = [
  narrate(
    msg('None. One. Two. Three. Four. Floor by floor, the tower took up where it had left off.'),
    alongTheTower('dawn', 1, 0),
  ),
  speaks(
    'ladle',
    msg('One for Tally, one for Folio, one for Sluice and one for me. Four cups.'),
    laid,
    (share) => ({
      cups: Math.min(4, Math.ceil(share * 7)),
    }),
  ),
  speaks('folio', msg('The figure has been checked at every level. It cannot be wrong.'), laid, (share) => ({
    hero: { x: Math.round(lerp(-12, 50, Math.min(1, share / 0.6))), clip: share < 0.6 ? 'Walk' : 'Idle' },
  })),
  speaks('tally', msg("Um. I don't want to be a nuisance. Did anybody count the Question?"), arrived),
  { scene: teaParty(() => noticed), ticks: 2 * ticksPerSecond },
  speaks('folio', msg('Off by one.'), noticed),
  speaks('sluice', msg("Four hundred years, and it's off by one."), noticed),
  speaks(
    'ladle',
    msg('It generally is. Come in, dear. You have come a very long way for a cup of tea.'),
    { ...noticed, eyes: 'glad' },
    (share) => (share < 0.6 ? {} : { ladle: laid.ladle, cups: 5 }),
  ),
  { scene: teaParty(pouring), ticks: 5 * ticksPerSecond },
  narrate(
    msg('The answer was five.'),
    teaParty(() => toast),
  ),
  speaks('ladle', msg('Now then. Does anyone take sugar?'), served),
  speaks('tally', msg("I'll just ask below."), served),
  speaks('ladle', msg('No, dear.'), { ...served, eyes: 'wide' }),
  { scene: teaParty(() => toast), ticks: 3 * ticksPerSecond },
];
