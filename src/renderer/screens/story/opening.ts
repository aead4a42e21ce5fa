import { lerp } from '#view/art/numbers';
import { during } from '#view/cast/keepers/figure';
import { msg } from '#words';
import { alongTheTower, closeUp, drawHero, keeperIn } from './scenes';
import { narrate, type Shot, say } from './shot';

const settingOut = keeperIn('foundry', 'ladle', (painter, time) => {
  const gone = Math.max(0, (time.share - 0.72) / 0.28);
  const x = Math.round(lerp(222, closeUp.width + 24, gone));
  drawHero(painter, [x, closeUp.floor], gone > 0 ? 1 : -1, gone > 0 ? 'Run' : 'Idle', time);
  painter.glow(x, closeUp.floor - 14, 30, 0xffc15e, 0.3 * during(time.share, 0, 0.3));
});

// Translators: the opening, in order. Each keeper is cut off in mid-sentence. Keep each to two short lines.
export const opening: readonly Shot[] = [
  narrate(
    msg('They built the tower downward, and each floor relied on the floor below.'),
    alongTheTower('night', 0, 0),
  ),
  narrate(
    msg('One morning the top floor had a Question. So it asked below, and waited.'),
    alongTheTower('night', 0, 0.3),
  ),
  say('ladle', msg("It's just coming to the boil, so all I need to know is—"), keeperIn('foundry', 'ladle')),
  say('sluice', msg("That's one for me, and then however many—"), keeperIn('cistern', 'sluice')),
  say('folio', msg('According to my records, the figure is exactly—'), keeperIn('archive', 'folio')),
  say('tally', msg('And if there is nobody under me, then that makes—'), keeperIn('overflow', 'tally')),
  narrate(msg('That was four hundred years ago.'), alongTheTower('night', 0.85, 1)),
  say('ladle', msg('Somebody had better go and ask again. Are you wound up, dear? Down you go.'), settingOut),
];
