// Browsers run no module from file://, so only a plain script can say what is wrong.

if (location.protocol === "file:") document.getElementById("loading")?.setAttribute("data-state", "from-disk");
