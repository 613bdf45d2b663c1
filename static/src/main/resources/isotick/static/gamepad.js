// Works the page's buttons from a gamepad: the cross moves, A presses, and B goes back to the game. Start does either.
const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
const page = document.body.dataset;
let before = new Set();

function held() {
  const down = new Set();
  for (const pad of navigator.getGamepads()) {
    if (pad?.mapping === 'standard') {
      pad.buttons.forEach((button, index) => button.pressed && down.add(index));
      if (page.state !== 'playing' || 'padInMenu' in page) {
        [-pad.axes[1], pad.axes[1], -pad.axes[0], pad.axes[0]].forEach((push, way) => push > 0.6 && down.add(UP + way));
      }
    }
  }
  return down;
}

function press(button) {
  const all = [...document.querySelectorAll('#shell :is(a, button, input, select)')].filter(each => each.offsetParent);
  const focused = document.activeElement;
  const at = all.indexOf(focused);
  const step = button === UP || button === LEFT ? -1 : button === DOWN || button === RIGHT ? 1 : 0;
  const focus = control => {
    control?.focus({focusVisible: true});
    page.padInMenu = '';
  };
  if (at < 0) {
    // In a match, a button that the game reads is the game's.
    if (page.state === 'playing' ? (step || button === START) && !(`padButton${button}` in page) : button !== B) {
      focus(all.find(each => each.matches('.primary')) ?? all.find(each => each.closest('.menu')) ?? all[0]);
    }
  } else if (button >= LEFT && focused.matches('select, [type=range]')) {
    if (focused.matches('select')) {
      focused.selectedIndex = (focused.selectedIndex + step + focused.length) % focused.length;
    } else {
      focused.stepUp(step);
    }
    focused.dispatchEvent(new Event('input', {bubbles: true}));
  } else if (step) {
    focus(all.at((at + step) % all.length));
  } else if (button === A) {
    page.padInMenu = '';
    focused.click();
  } else if (button === B || button === START) {
    focused.blur();
  }
}

function poll() {
  requestAnimationFrame(poll);
  const down = held();
  down.forEach(button => before.has(button) || press(button));
  before = down;
  // The game gets the pad back only once the button that closed the menu is up.
  if (!down.size && !document.activeElement.closest('#shell')?.offsetHeight) {
    delete page.padInMenu;
  }
}

poll();
