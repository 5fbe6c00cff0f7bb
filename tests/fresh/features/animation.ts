const KEYFRAMES = `@keyframes spin { to { transform: rotate(360deg) } } @keyframes fade { to { opacity: 0 } }
  @keyframes grow { from { width: 10px; padding-top: 0 } to { width: 90px; padding-top: 2em } }
  @keyframes enter { from { translate: -260px 20px; scale: .5 } } @keyframes tint { to { color: red; background: var(--tint, gold) } }
  @keyframes glow { 50% { box-shadow: 0 0 4px 30px teal } } @keyframes blink { 50% { visibility: hidden; font-size: 20px } }
  @property --gap { syntax: '<length>'; inherits: true; initial-value: 1px } @keyframes widen { to { --gap: 12px } }`;

const SCRIPTED = [{ opacity: [0.2, 1] }, { transform: ['none', 'translateY(-190px) rotate(40deg)'] }, { marginLeft: ['0px', '30%'] }];
const ACTIONS = ['pause', 'play', 'cancel'];

const wait = (page, element, number) => page.clock.advance(number);

/** Times are state: the fresh page gets each animation at the time that it has reached. */
export default {
  css: KEYFRAMES,
  declarations: [
    'animation:spin 2s linear infinite', 'animation:fade 1s alternate infinite', 'animation:grow 1.5s both', 'animation:enter 2s .2s backwards',
    'animation:tint 3s steps(5),spin 1s', 'animation:glow 2s infinite', 'animation:blink 1s infinite', 'animation:widen 2s forwards',
    'animation-play-state:paused', 'animation:none', 'transition:all 1s', 'transition:opacity 1s .3s,color 2s', 'padding-left:var(--gap)',
    '--tint:pink', 'opacity:0', 'visibility:hidden', 'visibility:visible', 'height:0;overflow:hidden', 'margin-top:170px',
    'position:fixed;left:-150px;width:90px', 'position:absolute',
    'animation-composition:add',
  ],
  rules: ['.a{transition:opacity 1s;@starting-style{opacity:0}}', '@keyframes spin{to{scale:2}}'],
  actions: {
    wait,
    waitAgain: wait,
    waitOnceMore: wait,
    animate: (page, element, number) => element.animate(SCRIPTED[number % 3], { duration: 1200, fill: number % 2 ? 'both' : 'none' }),
    control: (page, element, number) => element.getAnimations({ subtree: true })[0]?.[ACTIONS[number % 3]](),
  },
};
