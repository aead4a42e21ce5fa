import { combatRecipes } from './combat-recipes';
import { echoRecipes } from './echo-recipes';
import { movementRecipes } from './movement-recipes';
import { propRecipes } from './prop-recipes';
import type { Recipes } from './recipe';

/** Events with no recipe are shown by the figure itself, as a wind-up is. */
export const recipes: Recipes = { ...movementRecipes, ...combatRecipes, ...echoRecipes, ...propRecipes };
