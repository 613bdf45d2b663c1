import {play} from './game.js';
import * as THREE from './three/three.module.min.js';

const match = play();

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('stage'));
const renderer = new THREE.WebGLRenderer({canvas, antialias: true});
const camera = new THREE.PerspectiveCamera(45);
const scene = new THREE.Scene();
scene.background = new THREE.Color('#0b0e1a');
const sun = new THREE.DirectionalLight('#fff', 2.2);
sun.position.set(4, 10, 6);
const table = new THREE.Mesh(new THREE.CylinderGeometry(9, 8.4, 0.8, 48), new THREE.MeshLambertMaterial({color: '#2b3a78'}));
table.position.y = -0.4;
scene.add(sun, table, new THREE.HemisphereLight('#bcd0ff', '#241a38', 1.4));

const scores = document.body.appendChild(document.createElement('pre'));
scores.style.cssText = 'position:fixed; top:0; right:14px; font:600 15px/1.5 system-ui; text-align:right; white-space:pre-wrap; max-width:45%; pointer-events:none';
let hint = 'Arrows or drag to roll · Space or tap to hop · 1, 2, 3 to polish';

const SHAPES = {marble: new THREE.IcosahedronGeometry(0.5, 1), gem: new THREE.OctahedronGeometry(0.4)};
const SHADOW = new THREE.CircleGeometry(0.4, 16).rotateX(-Math.PI / 2);
const SHADE = new THREE.MeshBasicMaterial({color: '#000', transparent: true, opacity: 0.35});
const SHINE = {GLASS: '#000', STEEL: '#556', GOLD: '#a70'};

/** Each entity's body and shadow. */
const meshes = new Map();

match.onFrame(view => {
  for (const entity of view.removed) {
    scene.remove(...meshes.get(entity));
    meshes.get(entity)[0].material.dispose();
    meshes.delete(entity);
  }
  for (const entity of view.added) {
    const color = entity.prefab === 'gem' ? '#fff3b0' : entity.ownerColor;
    const body = new THREE.Mesh(SHAPES[entity.prefab], new THREE.MeshPhongMaterial({color, flatShading: true}));
    meshes.set(entity, [body, new THREE.Mesh(SHADOW, SHADE)]);
    scene.add(...meshes.get(entity));
  }
  for (const entity of [...view.entities.marble, ...view.entities.gem]) {
    const [body, shadow] = meshes.get(entity);
    body.position.copy(entity.pos);
    body.scale.lerp(new THREE.Vector3(1, 1, 1), 0.15);
    shadow.position.set(entity.pos.x, 0.01, entity.pos.z);
    shadow.visible = entity.pos.y > 0 && shadow.position.length() < 8.8;
    if (entity.prefab === 'marble') {
      body.quaternion.copy(entity.turn);
      body.material.emissive.set(SHINE[entity.finish]);
    } else {
      body.rotation.y = view.tick / 30;
    }
  }
  scores.textContent = [...view.players.map(player => `${player.mine ? '▸ ' : ''}${player.name}  ${player.score}`), view.me ? hint : ''].join('\n');
  render();
});

function render() {
  if (canvas.width !== innerWidth || canvas.height !== innerHeight) {
    renderer.setSize(innerWidth, innerHeight, false);
    camera.aspect = innerWidth / innerHeight;
    camera.position.set(0, 13, 16).multiplyScalar(Math.max(1, 1.2 / camera.aspect));
    camera.lookAt(0, -1, 0);
    camera.updateProjectionMatrix();
  }
  renderer.render(scene, camera);
}

/** @param {number} id @param {number} x @param {number} y */
function squash(id, x, y) {
  meshes.forEach(([body], entity) => entity.id === id && body.scale.set(x, y, x));
}

match.on('hopped', event => squash(event.subject, 0.7, 1.5));
match.on('collected', event => squash(event.subject, 0, 0));
match.onRefused(refusal => hint = refusal.reason);

const down = new Set();
/** @param {string[]} codes */
const held = (...codes) => Number(codes.some(code => down.has(code)));
/** @type {Record<string, import('./game.js').Actions['polish']['finish']>} */
const FINISHES = {Digit1: 'GLASS', Digit2: 'STEEL', Digit3: 'GOLD'};

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.type === 'keyup' || event.target instanceof HTMLInputElement) {
    down.delete(event.code);
  } else if (FINISHES[event.code]) {
    match.act('polish', {finish: FINISHES[event.code]});
  } else {
    down.add(event.code);
    hint = '';
  }
  const roll = {
    x: held('ArrowRight', 'KeyD') - held('ArrowLeft', 'KeyA'),
    y: held('ArrowDown', 'KeyS') - held('ArrowUp', 'KeyW'),
  };
  match.setInput({roll, hop: down.has('Space')});
}

addEventListener('keydown', onKey);
addEventListener('keyup', onKey);
addEventListener('blur', () => down.clear());

let grip = {x: 0, y: 0};
canvas.addEventListener('pointerdown', event => {
  grip = {x: event.clientX, y: event.clientY};
  hint = '';
  canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener('pointermove', event => {
  if (canvas.hasPointerCapture(event.pointerId)) {
    match.setInput({roll: {x: (event.clientX - grip.x) / 40, y: (event.clientY - grip.y) / 40}});
  }
});
canvas.addEventListener('lostpointercapture', event => {
  match.setInput({roll: {x: 0, y: 0}, hop: Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < 10});
  match.setInput({hop: false});
});
