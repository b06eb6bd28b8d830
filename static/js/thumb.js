// When a player's roll makes a list grow on the Storyteller's page, what is under her thumb stays put.
const TAPPABLE = "#main :is(a, button, input, select, summary):not(.dock *)";

// From the top of the page, less the strip: what appears there is meant to be seen.
const placeOf = (control) => control.getBoundingClientRect().top - document.getElementById("main").getBoundingClientRect().top;

function underThumb() {
  const inReach = ({ top, height }) => height > 0 && top > innerHeight / 2 && top < innerHeight;
  return [...document.querySelectorAll(TAPPABLE)].find((control) => inReach(control.getBoundingClientRect()));
}

// Before Python hears the wire, and then once it has painted.
addEventListener(
  "dramatics:wire",
  () => {
    const control = document.querySelector("#strip[data-steady]") && underThumb();
    if (!control) return;
    const [before, scrolled] = [placeOf(control), scrollY];
    queueMicrotask(() => {
      const moved = control.isConnected ? placeOf(control) - before : 0;
      if (Math.abs(moved) > 1) scrollTo(scrollX, scrolled + moved);
    });
  },
  { capture: true },
);
