import type { Sound } from '#audio/sound';
import type { Screens } from '#screens/chart';

/** Sets the sound for a screen that has just come up. Play chooses its own, tick by tick. */
export function scoreScreens(screens: Screens, sound: Sound): void {
  if (screens.holds('Play')) {
    if (screens.holds('Pause') || screens.holds('Hold')) sound.setMuffle('pause');
    if (screens.isIn('Pause') && screens.previous === 'Play') sound.playMenu('pause');
    if (screens.isIn('Complete') && screens.previous === 'Outro') sound.playMenu('levelComplete');
  } else if (!screens.isIn('Curtain')) {
    sound.setMuffle('none');
    sound.setCombat(false);
    sound.setMusic(screens.holds('Ending') ? 'ending' : 'title');
  }
}
