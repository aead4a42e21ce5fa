import { objectForm } from '#level/object-form';
import type { Roles } from '../roles';
import { AreaProp } from './area';
import { defineProp } from './prop';

const scopeForm = objectForm({
  type: 'scope',
  colour: '#ffc98a',
  since: 2,
  shape: 'area',
  size: [10, 6],
  fields: {},
});

/** A push made inside also banks everything else in it, and popping that echo puts it all back. */
export class Scope extends AreaProp {
  override enlist(roles: Roles): void {
    super.enlist(roles);
    roles.scopes.push(this);
  }
}

export const scope = defineProp(scopeForm, Scope);
