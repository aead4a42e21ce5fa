import type { Bitmap } from '#ui';
import type { toolCommands } from '../commands';

const bitmap = (rows: string): Bitmap => rows.split(' ').map((row) => row.replaceAll('.', ' '));

export const toolBitmaps: Readonly<Record<keyof typeof toolCommands, Bitmap>> = {
  Select: bitmap('w...... ww..... www.... wwww... wwwww.. wwwwww. wwwwwww wwww... w.ww... ...ww.. ...ww..'),
  Region: bitmap('ww.www.ww w.......w ......... w...bb..w w...bb..w w.bbbbb.w ..bbbbb.. w.......w ww.www.ww'),
  Brush: bitmap(
    '........bb .......bbb ......bbb. .....bbb.. ....ssb... ..wwss.... .wwww..... .wwww..... wwww......',
  ),
  Rectangle: bitmap(
    'wwwwwwwwww wbbbbbbbbw wbbbbbbbbw wbbbbbbbbw wbbbbbbbbw wbbbbbbbbw wbbbbbbbbw wwwwwwwwww',
  ),
  Fill: bitmap(
    '...w...... ...ww..... ..w..w.... .w....w... wbbbbbbw.. .wbbbbw.h. ..wbbw..h. ...ww..hhh .......hhh',
  ),
  Erase: bitmap('.....pp... ....pppp.. ...pppppp. ..wpppppp. .wwwpppp.. wwwwwpp... .wwwww.... ..www.ssss'),
  Wire: bitmap(
    'hhh....... hhhwww.... hhh...w... ......w... ....ww.... ...w...... ...w...hhh ....wwwhhh .......hhh',
  ),
};

export const undoBitmap = bitmap(
  '..x...... .xx...... xxxxxxx.. .xx....x. ..x.....x ........x .......x. ...xxxx..',
);
export const redoBitmap: Bitmap = undoBitmap.map((row) => [...row].reverse().join(''));
