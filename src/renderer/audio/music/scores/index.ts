import type { Music } from '../../sound';
import type { Score } from '../score';
import { boss } from './boss';
import { cistern } from './cistern';
import { ending } from './ending';
import { foundry } from './foundry';
import { overflow } from './overflow';
import { title } from './title';

export const scores: Readonly<Record<Music, Score>> = { title, foundry, cistern, overflow, boss, ending };
