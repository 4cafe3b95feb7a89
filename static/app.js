// What the markup's hx-* attributes cannot say. It keeps to ES2015, so that a
// browser too old for htmx still reads it.
(() => {
  'use strict';

  /** @type {(selector: string, root?: ParentNode) => any[]} */
  const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
  /** @type {(id: string) => any} */
  const byId = (id) => document.getElementById(id);
  /** @type {(type: string, listener: (event: any) => void) => void} */
  const on = (type, listener) => addEventListener(type, listener, true);
  /** @type {(event: Event) => void} */
  const cancel = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  // Slips. A control that has just appeared under the pointer, the finger or
  // the focus is deaf for a while, unless the player aims anew.

  /** @type {{clientX: number, clientY: number} | undefined} Where the player aims, unless by keyboard. */
  let aim;
  let deafUntil = 0;

  /** Names the control aimed at, alike for as long as it means the same. */
  function aimedAt() {
    const element = aim ? document.elementFromPoint(aim.clientX, aim.clientY) : document.activeElement;
    const control = element && element.closest('button,a,summary,label');
    return control && (control.id || control.outerHTML) + !control.closest('[data-setting]');
  }

  // Looking under the pointer would delay a frame, so it waits for the next touch or key.

  /** @type {unknown} What was aimed at when last looked. */
  let aimed;
  /** Zero while that still holds. Else it is when a change since then stops mattering. */
  let waryUntil = 0;

  function checkAim() {
    const before = aimed;
    aimed = aimedAt();
    if (aimed !== before && waryUntil > deafUntil) deafUntil = waryUntil;
    waryUntil = 0;
  }

  /** Call before the page changes. */
  function watchAim() {
    if (waryUntil || !aim) checkAim();
    waryUntil = Date.now() + 1500;
  }

  for (const type of ['pointerdown', 'pointermove', 'keydown', 'click']) on(type, () => waryUntil && checkAim());
  on('scroll', () => waryUntil++); // Scrolling moves the aim; any value but zero forces a new look.

  for (const type of ['pointerdown', 'pointermove']) {
    on(type, (event) => {
      if (!aim || Math.hypot(event.clientX - aim.clientX, event.clientY - aim.clientY) > 30) deafUntil = 0;
      if (deafUntil < Date.now()) aim = event;
      checkAim();
    });
  }

  on('keydown', (event) => {
    const pressing = event.key === 'Enter' || event.key === ' ';
    if (aim || !pressing) deafUntil = 0;
    aim = undefined;
    if (pressing && event.repeat && event.target.matches('button,a,summary')) cancel(event);
  });

  on('click', (event) => {
    if (Date.now() < deafUntil) {
      deafUntil = Math.max(deafUntil, Date.now() + 500); // For as long as a finger drums.
      cancel(event);
    } else if (event.target.closest('summary')) {
      watchAim();
    }
  });

  // A plain form leads to a new page, which inherits the aim.
  try {
    const kept = sessionStorage.aimed;
    delete sessionStorage.aimed;
    on('submit', (event) => event.target.matches('[hx-post],[hx-get]') || (aim && (sessionStorage.aimed = JSON.stringify([aim.clientX, aim.clientY, aimedAt()]))));
    const [clientX, clientY, before] = JSON.parse(kept);
    aim = { clientX, clientY };
    aimed = before;
    watchAim();
  } catch (none) {} // No form led here, or storage is blocked.

  // The wire holds what the server must know of this page: its revision and what it shows.
  const wire = byId('wire');
  const preview = byId('preview');
  const htmx = /** @type {any} */ (window).htmx;
  const address = () => wire.getAttribute('hx-get');
  if (!wire) return;
  if (!htmx) {
    if (wire.hasAttribute('data-waiting')) setTimeout(() => location.replace(address()), 4000);
    return;
  }
  const revision = () => all('[name=rev]', wire)[0].value;

  // Clicks. hx-sync queues them, but would send each with the button clicked
  // last, and cannot tell a double click from two quick ones.

  /** @type {HTMLButtonElement} */
  let clicked;
  /** @type {any[]} The submit events that await their reply, each with its button. */
  let waiting = [];
  let patched = false;
  let refreshing = false;
  let revisionSent = '';

  on('click', (event) => {
    const button = event.target.closest('form[hx-post] button,form[hx-get] button');
    if (button && clicked && event.detail === 2 && button.id === clicked.id) return cancel(event);
    clicked = button;
    all('audio').forEach(unlock);
  });

  on('submit', (event) => {
    if (!clicked) return;
    const last = waiting[waiting.length - 1];
    if (last && last.button.name === clicked.name && last.button.value === clicked.value) return cancel(event);
    event.button = clicked;
    clicked.dataset.pressed = '';
    waiting.push(event);
  });

  on('htmx:configRequest', (event) => {
    const { elt, formData, target, triggeringEvent: cause } = event.detail;
    if (target !== wire) return;
    if (cause && cause.button) {
      if (waiting.indexOf(cause) < 0) return cancel(event);
      for (const button of all('button', elt)) formData.delete(button.name);
      formData.set(cause.button.name, cause.button.value);
    }
    if (elt === wire) refreshing = false;
    patched = false;
    revisionSent = revision();
  });

  on('htmx:afterRequest', (event) => {
    const { requestConfig, target, xhr } = event.detail;
    if (target === preview) look(lookingAt);
    if (target !== wire) return;
    const cause = requestConfig.triggeringEvent;
    const background = waiting.indexOf(cause) < 0;
    const lost = !patched && xhr.status !== 204; // 204 sends the browser to another page.
    if (lost) byId('message').textContent = preview.dataset.offline;
    if (lost || (background && all('[data-failed]')[0])) htmx.trigger(wire, 'failed');
    const boardGone = background && revisionSent !== revision();
    waiting = waiting.filter((click) => {
      const { target: form, button } = click;
      if (!lost && click !== cause && form.isConnected && !(boardGone && button.dataset.square)) return true;
      delete button.dataset.pressed;
      if (form.isConnected) return false;
      // htmx's queue would stop for good at a form that has left the page.
      form.textContent = '';
      preview.append(form);
      return false;
    });
  });

  // The swap style "patch" updates an element in place, and only the children that
  // differ. That keeps the focus, the live region and any motion under way.

  /** @param {any} fresh */
  function patch(fresh) {
    const old = byId(fresh.id);
    const children = Array.from(fresh.childNodes);
    for (const name of old.getAttributeNames()) {
      if (name !== 'tabindex' && !fresh.hasAttribute(name)) old.removeAttribute(name);
    }
    for (const name of fresh.getAttributeNames()) {
      const value = fresh.getAttribute(name);
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    }
    if (fresh.hasAttribute('data-shell')) return children.forEach(patch);
    while (old.childNodes[children.length]) old.lastChild.remove();
    children.forEach((child, i) => {
      const former = old.childNodes[i];
      if (!former) old.append(child);
      else if (!former.isEqualNode(child)) former.replaceWith(child);
    });
  }

  /** @type {any[]} A reply's elements go in together, since the browser recounts a form's buttons after each change. */
  const arrived = [];

  htmx.defineExtension('patch', {
    isInlineSwap: (/** @type {string} */ style) => style === 'patch',
    /** @type {(style: string, old: any, fragment: any) => unknown} */
    handleSwap: (style, old, fragment) => style === 'patch' && arrived.push(fragment.firstChild),
  });

  /** @type {Element | null} */
  let focused = document.body;
  let shownAddress = address();

  wire.addEventListener('htmx:beforeSwap', () => {
    focused = document.activeElement;
    watchAim();
    look();
  });

  wire.addEventListener('htmx:afterSwap', () => {
    for (const fresh of arrived.splice(0)) {
      const old = byId(fresh.id);
      patch(fresh);
      if (old.id === 'message') patched = true;
      if (old.load) old.load();
      if (old.load && old.src) play(old);
      // Squares wait until they are looked at.
      if (old.id !== 'board' && old.querySelector('[hx-get],[hx-post]')) htmx.process(old);
    }
    settle(focused);
    if (streamPath !== wire.dataset.stream) listen();
    if (shownAddress === address()) return;
    htmx.process(wire);
    // A reload, or another language, then opens on the same step.
    history.replaceState(null, '', (shownAddress = address()));
    for (const link of all('.languages a')) link.search = location.search + '&lang=' + link.lang;
  });

  // Sound. WebKit allows it only to an element that has been played during a click.

  /** @param {HTMLAudioElement} audio */
  function play(audio) {
    audio.play().catch(() => {});
  }

  /** @param {any} audio */
  function unlock(audio) {
    if (audio.unlocked) return;
    audio.unlocked = true;
    play(audio);
    if (!audio.loop) audio.pause();
  }

  // Focus: the board is one tab stop, and a dialog borrows the focus.

  let stopId = '';
  let dialogId = '';

  /** @param {HTMLElement} square */
  function makeStop(square) {
    if (byId(stopId)) byId(stopId).tabIndex = -1;
    square.tabIndex = 0;
    stopId = square.id;
  }

  /** @param {any} focused */
  function settle(focused) {
    const fresh = all('button[data-square]:not([tabindex])');
    for (const square of fresh) square.tabIndex = -1;
    // On a new board the old place could give a trap away.
    if (fresh.length) makeStop(all('[data-selected],[data-placeable]')[0] || fresh.pop());
    const [dialog] = all('[role=dialog]');
    let next = dialog && dialog.id !== dialogId && all('button', dialog)[0];
    dialogId = dialog && dialog.id;
    if (!focused.isConnected) next = next || (!focused.dataset.square && byId(focused.id)) || byId(stopId) || byId('do-start');
    if (next) next.focus();
    for (const step of all('#steps [aria-current]')) byId('steps').scrollTop = step.offsetTop - byId('steps').clientHeight / 2 + 16; // A review's list follows its board.
  }

  // Keys. Escape closes a fold, any key presses the control that names it in
  // data-key, and otherwise the arrows move over the squares.

  on('keydown', (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const fold = key === 'Escape' && all('[open]>summary').pop();
    const control = fold || (!target.matches('input,textarea,select') && all('[data-key]').find((each) => each.dataset.key === key));
    const arrow = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'].indexOf(key);
    if (control) {
      cancel(event);
      if (fold) fold.focus();
      control.click();
    } else if (arrow >= 0 && target.dataset.square) {
      cancel(event);
      const cell = target.parentNode;
      const row = cell.closest('table').rows[cell.parentNode.rowIndex + [0, -1, 0, 1][arrow]];
      const next = row && row.cells[cell.cellIndex + [-1, 0, 1, 0][arrow]];
      if (next && next.firstElementChild) next.firstElementChild.focus();
    }
  });

  // A drag is two clicks: one as the piece leaves its square, one where it drops.

  /** @type {any} The pointerdown event, while it holds a piece. */
  let grip;
  /** @type {(event: PointerEvent) => any} */
  const squareAt = (event) => document.elementsFromPoint(event.clientX, event.clientY).find((element) => element.matches('[data-square]'));

  on('pointerdown', (event) => {
    if (event.isPrimary) grip = !event.button && event.target.matches('[data-drag=first] .first,[data-drag=second] .second') && event;
  });

  on('pointermove', (event) => {
    if (!grip || !event.isPrimary) return;
    const from = grip.target;
    from.parentNode.style.cssText = `--drag:${event.clientX - grip.clientX}px ${event.clientY - grip.clientY}px`;
    if (grip.left || squareAt(event) === from) return;
    grip.left = true;
    if (!from.hasAttribute('data-selected')) from.click();
  });

  for (const type of ['pointerup', 'pointercancel']) {
    on(type, (event) => {
      if (!grip || !event.isPrimary) return;
      const to = type === 'pointerup' && grip.left && squareAt(event);
      grip.target.parentNode.removeAttribute('style');
      if (to && to !== grip.target) {
        to.parentNode.dataset.dropped = '';
        setTimeout(() => delete to.parentNode.dataset.dropped, 700);
        to.click();
      }
      grip = undefined;
    });
  }

  // The preview narrows the blue squares to what one move captures.

  /** @type {HTMLElement | undefined} */
  let lookingAt;
  /** @type {HTMLElement[] | undefined} The targets that the board had before the preview. */
  let targets;

  /** @param {HTMLElement[]} squares */
  function markTargets(squares) {
    for (const square of all('[data-target]')) delete square.dataset.target;
    for (const square of squares) square.dataset.target = '';
  }

  /** @param {HTMLElement} [square] */
  function look(square) {
    lookingAt = square;
    if (square && !square.matches(':active')) htmx.process(square);
    if (targets) markTargets(targets);
    const [reply] = square ? all(`#preview>[data-to="${square.dataset.square}"][data-rev="${revision()}"]`) : [];
    targets = reply && all('[data-target]');
    if (reply) markTargets(reply.dataset.captures.split(' ').map((/** @type {string} */ name) => byId('s' + name)).filter(Boolean));
  }

  on('htmx:confirm', (event) => {
    const { elt, target } = event.detail;
    if (target === preview && (waiting.length || elt.parentNode !== lookingAt)) cancel(event);
  });

  on('mouseenter', () => {}); // Firefox sends none until there is a listener, and a square gets its own too late.
  for (const type of ['mouseover', 'focusin']) on(type, (event) => look(event.target.closest('[data-hint]')));
  for (const type of ['mouseout', 'focusout']) on(type, () => look());
  on('focusin', ({ target }) => target.dataset.square && makeStop(target));

  // A shared page listens for changes. A browser has six connections, so only
  // its latest tab keeps a stream; the others, and any whose stream is silent, poll.

  /** @type {EventSource | undefined} */
  let stream;
  let streamPath = '';
  let heard = 0;
  let redial = 0;

  /** One waiting request covers any number of changes. */
  function refresh() {
    if (refreshing || document.hidden) return;
    refreshing = true;
    htmx.trigger(wire, 'changed');
  }

  function hangUp() {
    if (stream) stream.close();
    clearTimeout(redial);
    heard = 0;
  }

  function listen() {
    hangUp();
    streamPath = wire.dataset.stream;
    if (document.hidden || !streamPath) return;
    try {
      localStorage.stream = Math.random();
    } catch (blocked) {
      return;
    }
    stream = new EventSource(streamPath);
    // The browser's own retries end for good at a proxy's 502.
    stream.onerror = () => {
      hangUp();
      redial = setTimeout(listen, 5000);
    };
    stream.onmessage = (event) => {
      heard = Date.now();
      if (event.data === 'changed') refresh();
    };
  }

  function wake() {
    listen();
    refresh();
  }

  on('storage', (event) => event.key === 'stream' && hangUp());
  on('pagehide', hangUp);
  on('pageshow', (event) => event.persisted && wake());
  on('visibilitychange', wake);
  on('online', wake);
  setInterval(() => streamPath && Date.now() - heard > 30000 && refresh(), 2000);

  settle(document.body);
  on('DOMContentLoaded', listen); // By when htmx listens for "changed".
})();
