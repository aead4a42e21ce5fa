import type { Sound } from '#audio/sound';
import type { Hero } from '#game/hero/hero';
import type { World } from '#game/world/world';
import type { Input } from '#input/input';
import { SoundCaptions } from '#screens/hud/sound-captions';
import { pictureHeight, pictureWidth } from '#shared/units';
import type { View } from '#view/view';
import { musicOf } from './soundtrack';

interface FeedbackParts {
  readonly input: Pick<Input, 'rumble'>;
  readonly view: Pick<View, 'toWorld'>;
  readonly sound: Pick<Sound, 'hear' | 'setMusic' | 'setCombat' | 'setMuffle'>;
}

/** What the players hear and feel of a run: its sounds and their captions, its music, and the pads' rumble. */
export class Feedback {
  readonly captions = new SoundCaptions();
  private calledLastTick: readonly Hero[] = [];

  constructor(private readonly parts: FeedbackParts) {}

  afterTick(world: World): void {
    const { input, view, sound } = this.parts;
    // An echo that has just ended is out of the world already.
    const bodies = [...world.heroes, ...world.registry.called, ...this.calledLastTick];
    input.rumble(world.events, (id) => bodies.find((body) => body.id === id)?.player);
    this.calledLastTick = [...world.registry.called];
    const listener = view.toWorld(pictureWidth / 2, pictureHeight / 2);
    this.captions.hear(world, listener);
    sound.hear(world.events, listener);
    sound.setMusic(musicOf(world));
    sound.setCombat(world.inCombat);
    sound.setMuffle(world.party.leader.inWater ? 'water' : 'none');
  }
}
