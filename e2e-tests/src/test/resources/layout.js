// Finds what a player could not see or press. It also keeps the place of each text that a canvas drew in its last frame.
(() => {
  let texts = [];
  let lastTexts = [];
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    const size = this.measureText(text);
    const [from, to] = [[-size.actualBoundingBoxLeft, -size.actualBoundingBoxAscent], [size.actualBoundingBoxRight, size.actualBoundingBoxDescent]]
      .map(([dx, dy]) => this.getTransform().transformPoint({x: x + dx, y: y + dy}));
    if (this.canvas.id === 'stage' && text) texts.push({text, box: {left: from.x, top: from.y, right: to.x, bottom: to.y}});
    fillText.call(this, text, x, y);
  };
  const endFrame = () => {
    requestAnimationFrame(endFrame);
    [lastTexts, texts] = [texts, []];
  };
  endFrame();

  const shown = selector => [...document.querySelectorAll(selector)].filter(each => each.checkVisibility({opacityProperty: true}));
  const name = element => element.id || element.textContent.trim() || element.className;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const inside = (a, b) => a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;

  // `needed` matches the game's own texts that must be in sight, unless the player has opened a card over them.
  window.layoutFaults = (leastPx, needed) => {
    const screen = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
    const controls = shown('a, button, input:not([type=checkbox]), select, .touch-button, .touch-base');
    const parts = shown('.card, .menu, #feed li, #scores, #hint');
    const faults = [];
    for (const control of controls) {
      const box = control.getBoundingClientRect();
      if (Math.min(box.width, box.height) < leastPx - 0.5) faults.push(`${name(control)} is small`);
      if (!inside(box, screen) || !inside(box, control.closest('.card, .menu')?.getBoundingClientRect() ?? screen)) faults.push(`${name(control)} is cut off`);
      for (const other of [...controls, ...parts]) {
        if (!other.contains(control) && !other.matches('#scores, #hint') && overlap(box, other.getBoundingClientRect())) faults.push(`${name(other)} is over ${name(control)}`);
      }
    }
    if (!shown('.panel').length) {
      const own = [...lastTexts, ...shown('#scores').map(each => ({text: each.textContent, box: each.getBoundingClientRect()}))]
        .filter(each => new RegExp(needed).test(each.text));
      if (!own.length) faults.push(`nothing like ${needed} is drawn`);
      for (const {text, box} of own) {
        if (!inside(box, screen)) faults.push(`"${text}" is cut off`);
        [...controls, ...shown('.card, #feed li')].filter(part => overlap(box, part.getBoundingClientRect())).forEach(part => faults.push(`${name(part)} is over "${text}"`));
      }
    }
    return faults;
  };
})();
