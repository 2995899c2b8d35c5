/** The most teams that a room may have. */
export const MAX_TEAMS = 12;
