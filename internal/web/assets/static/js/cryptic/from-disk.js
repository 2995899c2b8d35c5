// A browser runs no module from a file on disk, so this is a classic script. It shows the notice that says what to do.
if (location.protocol === "file:") document.getElementById("from-disk")?.removeAttribute("hidden");
