import type { MachineSnapshot } from '#state';
import type { ScopeBank } from '../echoes/scope-bank';
import type { SavedState } from '../saved-state';
import type { Hero, Rewound } from './hero';
import type { InputBuffer } from './input-buffer';

/** A hero as it was at a push, with both machines and their timers. */
export interface Echo {
  readonly hero: Rewound;
  readonly moves: MachineSnapshot;
  readonly gear: MachineSnapshot;
  readonly input: SavedState<InputBuffer>;
  /** The buttons that the move depends on, as bits. */
  readonly needs: number;
  /** The world's tick when it was pushed. No two of a hero's echoes share it. */
  readonly tick: number;
  /** What else it holds, if it was pushed inside a scope. */
  readonly bank: ScopeBank | null;
}

/** Erases echoes from a hero's stack. */
export function eraseEchoes(hero: Hero, doomed: (echo: Echo) => boolean = () => true): void {
  for (const { hero: image } of hero.echoes.filter(doomed)) {
    const y = image.y - image.height / 2;
    hero.world.events.push({ type: 'echoErased', source: hero.id, x: image.x, y, dx: 0, dy: 0 });
  }
  hero.echoes = hero.echoes.filter((echo) => !doomed(echo));
}
