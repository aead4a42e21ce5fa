import './theme.css';
import './pixel-art.css';
import './panel.css';
import './items.css';
import './legibility.css';

export { Button, type ButtonProps } from './button';
export { ConfirmButton } from './confirm-button';
export { Choice, Slider, Toggle } from './fields';
export { Hint } from './hint';
export { Icon, type IconName } from './icon';
export { Dialog, Menu } from './menu';
export { Heading, Note, Panel, Row } from './panel';
export { type Bitmap, PixelArt } from './pixel-art';
export { Scroll } from './scroll';
export { Sentence } from './sentence';
export { Tabs } from './tabs';
