// The keys and the drawing. The build makes game.js from the rules, with its types in game.d.ts.
import {play} from './game.js';

const WIDTH = 32;
const HEIGHT = 18;

const match = play();
const canvas = document.getElementById('stage');
const pen = canvas.getContext('2d');

match.bind('move', ['arrows', 'wasd', 'gamepad', 'touch']);
match.onFrame(view => {
  // Setting a canvas's size also clears it.
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const unit = Math.min(canvas.width / WIDTH, canvas.height / HEIGHT);
  pen.setTransform(unit, 0, 0, unit, (canvas.width - unit * WIDTH) / 2, (canvas.height - unit * HEIGHT) / 2);

  for (const square of view.entities.square) {
    pen.fillStyle = square.ownerColor;
    pen.fillRect(square.pos.x - 0.5, square.pos.y - 0.5, 1, 1);
  }
});
