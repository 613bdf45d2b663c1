import {play} from './game.js';
import * as THREE from './three/three.module.min.js';

const match = play();

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById('stage'));
const context = canvas.getContext('webgl2', {antialias: true});
const renderer = context && new THREE.WebGLRenderer({canvas, context});
const camera = new THREE.PerspectiveCamera(45);
const scene = new THREE.Scene();
scene.background = new THREE.Color('#0b0e1a');
const sun = new THREE.DirectionalLight('#fff', 2.2);
sun.position.set(4, 10, 6);
const table = new THREE.Mesh(new THREE.CylinderGeometry(9, 8.4, 0.8, 48), new THREE.MeshLambertMaterial({color: '#2b3a78'}));
table.position.y = -0.4;
scene.add(sun, table, new THREE.HemisphereLight('#bcd0ff', '#241a38', 1.4));

const scores = document.body.appendChild(Object.assign(document.createElement('pre'), {id: 'scores'}));
const hint = document.body.appendChild(Object.assign(document.createElement('p'), {id: 'hint'}));
const pointer = new THREE.Mesh(new THREE.ConeGeometry(0.28, 0.55).rotateX(Math.PI), new THREE.MeshBasicMaterial({color: '#fff'}));
scene.add(pointer);

const HINT_MS = 12_000;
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
  const mine = view.entities.marble.find(marble => marble.mine);
  pointer.visible = !!mine;
  if (mine) pointer.position.set(mine.pos.x, mine.pos.y + 1.25 + 0.1 * Math.sin(view.tick / 8), mine.pos.z);
  canvas.ariaLabel = mine ? 'Marbles. Yours is under the white pointer.' : 'Marbles';

  scores.textContent = view.players.map(player => `${player.mine ? '▸ ' : ''}${player.name}  ${player.score}`).join('\n');
  hint.textContent = !renderer ? 'Marbles needs WebGL, which this browser lacks or has turned off.'
    : !mine || performance.now() > HINT_MS ? ''
    : match.usingTouch() ? 'Yours is under the white pointer' : 'Arrows roll · Space hops · 1, 2, 3 polish';
  place(scores, innerWidth - scores.offsetWidth - 14, 10);
  place(hint, (innerWidth - hint.offsetWidth) / 2, renderer ? innerHeight - 40 : innerHeight / 2);
  render();
});

/** @param {HTMLElement} element @param {number} left @param {number} top */
function place(element, left, top) {
  const spot = match.freeSpot(left, top, element.offsetWidth, element.offsetHeight);
  element.style.translate = `${spot.left}px ${spot.top}px`;
}

function render() {
  if (!renderer) return;
  if (canvas.width !== Math.floor(innerWidth * devicePixelRatio) || canvas.height !== Math.floor(innerHeight * devicePixelRatio)) {
    renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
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

match.bind('roll', ['arrows', 'wasd', 'gamepad', 'touch']);
match.bind('hop', ['Space', 'gamepad:0', 'touch:Hop']);
match.bind('polish', 'Digit1', {args: {finish: 'GLASS'}});
match.bind('polish', 'Digit2', {args: {finish: 'STEEL'}});
match.bind('polish', 'Digit3', {args: {finish: 'GOLD'}});
