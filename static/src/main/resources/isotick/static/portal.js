// Tells the site that hosts an exported page when loading ends, and when play starts and stops.
{
  let last = 'loading';
  const tell = type => {
    dispatchEvent(new Event(type));
    parent.postMessage({type}, '*');
  };
  new MutationObserver(() => {
    const state = document.body.dataset.state;
    if (last === 'loading' && state !== 'loading' && state !== 'stopped') tell('game-loaded');
    if ((last === 'playing') !== (state === 'playing')) tell(state === 'playing' ? 'play-started' : 'play-stopped');
    last = state;
  }).observe(document.body, {attributeFilter: ['data-state']});
}
