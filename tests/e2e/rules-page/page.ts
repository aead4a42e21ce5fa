import { playBout } from '#support/playground';

Reflect.set(window, 'playBout', playBout);
