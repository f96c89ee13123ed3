/* The pieces that the player owns, which go with them from battle to battle. */

export function startOwned() {}
