import type { Device, PadInfo, Player } from '#controls/seating';

export type MenuAction = 'up' | 'down' | 'left' | 'right' | 'confirm' | 'back' | 'previousTab' | 'nextTab';

/** Whether presses are meant for the heroes or for a menu. */
export type InputMode = 'play' | 'menu';

/** What devices tell the screens. What they tell the rules is a `Command`. */
export type InputEvent =
  | { readonly type: 'menu'; readonly action: MenuAction; readonly device: Device }
  | { readonly type: 'pause' | 'inspector' | 'focus-lost' | 'joined' | 'left' }
  | { readonly type: 'pad-lost' | 'pad-back'; readonly player: Player }
  | { readonly type: 'pad-needs-setup'; readonly pad: PadInfo };
