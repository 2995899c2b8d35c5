/** Gives the answer to a refused form the address of the form's own page, so that a reload opens that and posts nothing. */
const form = document.referrer.startsWith(`${location.origin}/`) ? document.referrer : "/";
history.replaceState(null, "", form + location.hash);
